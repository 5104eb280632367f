package org.jflang.flang1.expand.object;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Supplier;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.ArgtId;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Gives new objects the values of their LEN parameters, and storage for the components whose size
 * depends on those. From then on they are copied and ended like any that have allocatable ones.
 *
 * <p>An array keeps the values in its elements. One that has none has a <em>sample</em> instead, if
 * its first stride is 0: at its address lie the bytes of an element, which own nothing.
 */
public final class LengthParameters extends AbstractExpander {
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Variables variables;
  private final Stores stores;
  private final Temporaries temporaries;
  private final Lifetimes lifetimes;

  public LengthParameters(
      ProcedureContext context,
      ArrayValues values,
      Descriptors descriptors,
      Variables variables,
      Stores stores,
      Temporaries temporaries,
      Lifetimes lifetimes) {
    super(context);
    this.values = values;
    this.descriptors = descriptors;
    this.variables = variables;
    this.stores = stores;
    this.temporaries = temporaries;
    this.lifetimes = lifetimes;
  }

  /** Evaluates the lengths that a type-spec gives. */
  public Value[] specified(@DtypeId int type) {
    return evaluate(comp.dtypes.derivedLengths(type));
  }

  private Value[] evaluate(@ArgtId int lengths) {
    Value[] evaluated = new Value[comp.argt.count(lengths)];
    for (int i = 0; i < evaluated.length; i++) {
      int length = comp.argt.argument(lengths, i);
      if (length == NONE) {
        throw unsupported("an assumed or deferred LEN parameter with no object to take it from");
      }
      evaluated[i] = values.settle(value(length));
    }
    return evaluated;
  }

  /** The lengths in the declaration of a whole variable or component. */
  public Value[] declared(@AstId int designator) {
    int object = comp.symbols.whole(designator);
    if (ast.is(designator, AstKind.IDENT)) {
      return declaredFor(object);
    }
    View parent = view(ast.memberParent(designator));
    return variables.withBindings(
        variables.parametersOf(parent),
        variables.lengthsOf(parent),
        () -> specified(syms.type(object)));
  }

  public Value[] declaredFor(@SymId int variable) {
    return comp.specifications.savedLengths(variable) != NONE
        ? evaluate(comp.specifications.savedLengths(variable))
        : specified(syms.type(variable));
  }

  /** The same array, with its first element at the address of a sample if a condition holds. */
  private View withSample(View array, @AstId int condition, @AstId int sample) {
    int holds = emit.save(condition);
    @AstId int[] strides = array.strides().clone();
    for (int dim = 0; dim < strides.length; dim++) {
      strides[dim] = emit.save(ops.select(holds, build.zero, strides[dim]));
    }
    return new View(
        array.type(),
        emit.save(ops.select(holds, sample, array.address())),
        array.length(),
        array.shape(),
        array.lowers(),
        strides,
        array.contiguous(),
        array.origin());
  }

  private boolean needsSample(Value value) {
    return value instanceof View && !value.isScalar() && types.hasLengths(value.type());
  }

  /** An empty section takes its sample from the whole array. */
  public Value ofSection(Value section, View whole) {
    if (!needsSample(section)) {
      return section;
    }
    View view = (View) section;
    return withSample(
        view, ops.and(values.isEmpty(view), values.hasElementOrSample(whole)), whole.address());
  }

  /**
   * An empty array that is computed takes one from the variable that it is made of, or from its
   * type.
   */
  public Value ofResult(@AstId int reference, Value result) {
    if (result.isScalar() || ast.isLvalue(reference) || !types.hasLengths(result.type())) {
      return result;
    }
    int source = reference;
    while (sourceOf(source) != NONE) {
      source = sourceOf(source);
    }
    int type = ast.type(source);
    if (!ast.isLvalue(source) && areGiven(source)) {
      return withSampleOf(temporaries.inMemory(result), () -> specified(type));
    }
    if (!ast.isLvalue(source)) {
      return result;
    }
    // Subscripts may hold the index of an implied DO, or be out of bounds.
    source = ast.is(source, AstKind.SUBSCRIPT) ? ast.subscriptArray(source) : source;
    if (!isWhole(source) || !(value(source) instanceof View model)) {
      return result;
    }
    return ofSection(temporaries.inMemory(result), (View) ofArgument(source, model));
  }

  /** The operand from which an expression has its type; NONE if it has none. */
  private @AstId int sourceOf(@AstId int expr) {
    return switch (ast.kind(expr)) {
      case PARENS -> ast.parensOperand(expr);
      case INTRINSIC -> argument(expr, ast.intrinsicId(expr) == Intrinsic.TRANSFER ? 1 : 0);
      case ARRAY_CONSTRUCTOR -> firstOf(ast.arrayConstructorItems(expr));
      case IMPLIED_DO -> firstOf(ast.impliedDoItems(expr));
      default -> NONE;
    };
  }

  private boolean isWhole(@AstId int designator) {
    return ast.is(designator, AstKind.MEMBER)
        ? isWhole(ast.memberParent(designator))
        : ast.is(designator, AstKind.IDENT);
  }

  private @AstId int firstOf(@AstliId int items) {
    return comp.astli.count(items) == 0 ? NONE : comp.astli.item(items, 0);
  }

  /** Whether all the lengths in an expression's type can be evaluated here. */
  private boolean areGiven(@AstId int expr) {
    @AstId int[] lengths = comp.argt.arguments(comp.dtypes.derivedLengths(ast.type(expr)));
    boolean areAll = lengths.length > 0 && !types.isPolymorphic(ast.type(expr));
    for (int length : lengths) {
      areAll &=
          ast.is(expr, AstKind.ARRAY_CONSTRUCTOR) ? length != NONE : ast.alias(length) != NONE;
    }
    return areAll;
  }

  /** An empty actual argument takes one from its declaration, for the time of the call. */
  public Value ofArgument(@AstId int actual, Value value) {
    return needsSample(value) && !types.isPolymorphic(value.type()) && areDeclared(actual)
        ? withSampleOf((View) value, () -> declaredFor(wholeOf(actual)))
        : value;
  }

  private View withSampleOf(View array, Supplier<Value[]> lengths) {
    View sample = temporaries.raw(array.type(), NONE, NONE);
    int isLacking = emit.save(ops.not(values.hasElementOrSample(array)));
    emit.ifThen(isLacking, () -> record(sample, lengths.get()));
    return withSample(array, isLacking, sample.address());
  }

  private @SymId int wholeOf(@AstId int array) {
    return comp.symbols.whole(ast.is(array, AstKind.SUBSCRIPT) ? ast.subscriptArray(array) : array);
  }

  private boolean areDeclared(@AstId int array) {
    @AstId int[] saved = comp.argt.arguments(comp.specifications.savedLengths(wholeOf(array)));
    boolean areAll = saved.length > 0;
    for (int length : saved) {
      areAll &= length != NONE;
    }
    return areAll;
  }

  /**
   * Runs what gives a pointer or allocatable its data, and adds a sample if there are no elements.
   * The sample has the lengths or, if they are null, is like the model.
   */
  public void keepingSample(Slot slot, View data, Value[] lengths, Value model, Runnable define) {
    if (!needsSample(data)) {
      define.run();
      return;
    }
    int sample = emit.variableHolding("sample", build.nullAddress);
    int bytes = values.elementBytes(data);
    int isKnown =
        model instanceof View view
            ? values.hasElementOrSample(view)
            : build.logical(lengths != null);
    emit.ifThen(
        ops.and(values.isEmpty(data), isKnown),
        () -> {
          emit.assign(sample, scratch.onHeap(bytes));
          if (model instanceof View view) {
            emit.copyBytes(sample, view.address(), bytes, false);
          } else {
            record(data.elementAt(sample), lengths);
          }
        });
    define.run();
    int base = dataAddress(slot);
    emit.ifThen(
        values.isEmpty(data),
        () -> {
          View described = withSample(data.movedTo(base), ops.notNull(sample), sample);
          emit.ifThen(ops.notNull(sample), () -> emit.runtime(RuntimeEntry.FREE, base));
          descriptors.associate(slot, described);
        });
  }

  /** Stores the lengths of a sample, and of the components that lie within it. */
  private void record(View sample, Value[] lengths) {
    @SymId int[] parameters = variables.parametersOf(sample);
    for (int i = 0; i < parameters.length; i++) {
      emit.assign(load(variables.lengthParameter(sample, parameters[i])), load(lengths[i]));
    }
    variables.withBindings(parameters, lengths, () -> recordComponents(sample));
  }

  private View recordComponents(View sample) {
    for (int component : syms.members(comp.dtypes.derivedSym(sample.type()))) {
      if (types.hasLengths(syms.type(component))
          && !comp.symbols.isPointerOrAllocatable(component)) {
        View part = variables.view(variables.slot(sample, component));
        if (syms.has(component, SymFact.PARENT)) {
          recordComponents(part);
        } else {
          Value[] lengths = specified(syms.type(component));
          emit.forEach(part.shape(), indices -> record((View) at(part, indices), lengths));
        }
      }
    }
    return sample;
  }

  /** `array%n`. */
  public Value inquire(@AstId int array, int place) {
    int whole = wholeOf(array);
    int saved =
        comp.argt.count(comp.specifications.savedLengths(whole)) > place
            ? comp.argt.argument(comp.specifications.savedLengths(whole), place)
            : NONE;
    if (saved != NONE) {
      return value(saved);
    }
    View object = temporaries.inMemory(value(array));
    emit.ifThen(
        ops.not(values.hasElementOrSample(object)),
        () ->
            emit.fail(
                "This array has no elements, and nothing that it was made of tells its LEN parameters"));
    return variables.lengthsOf(object)[place];
  }

  /** For data that has just been given its type's default value. */
  public void establish(View data, Value[] lengths) {
    @SymId int[] parameters = variables.parametersOf(data);
    values.forEachElement(
        data,
        element -> {
          for (int i = 0; i < parameters.length; i++) {
            emit.assign(load(variables.lengthParameter(element, parameters[i])), load(lengths[i]));
          }
          variables.withBindings(parameters, lengths, () -> establishComponents(element));
        });
  }

  private View establishComponents(View element) {
    for (int component : syms.members(comp.dtypes.derivedSym(element.type()))) {
      Slot slot = variables.slot(element, component);
      boolean isSized = syms.has(component, SymFact.SIZED_BY_LENGTH);
      if (isSized) {
        allocate(slot, syms.template(component));
      }
      if (!types.hasLengths(syms.type(component))
          || (!isSized && comp.symbols.isPointerOrAllocatable(component))) {
        continue;
      }
      View part = variables.view(slot);
      int initial = comp.symbols.ownDefault(component);
      if (syms.has(component, SymFact.PARENT)) {
        establishComponents(part);
      } else if (initial != NONE) {
        stores.store(part, value(build.constant(initial)));
      } else {
        establish(part, specified(syms.type(component)));
      }
    }
    return element;
  }

  private void allocate(Slot slot, @SymId int declared) {
    int type = syms.type(declared);
    int length =
        types.isCharacter(type)
            ? emit.save(ops.max(index(comp.dtypes.characterLength(type)), build.zero))
            : NONE;
    @AstId int[] lowers = comp.shd.lowers(syms.shape(declared));
    @AstId int[] extents = comp.shd.uppers(syms.shape(declared));
    for (int dim = 0; dim < lowers.length; dim++) {
      lowers[dim] = index(lowers[dim]);
      extents[dim] = emit.save(ops.extent(lowers[dim], index(extents[dim]), build.one));
    }
    View wanted =
        values
            .contiguous(
                type, build.nullAddress, length, comp.shapes.ofExtents(extents), Origin.PRIVATE)
            .withLowers(lowers);
    View data = wanted.movedTo(scratch.onHeap(values.bytes(wanted)));
    descriptors.associate(slot, data);
    if (syms.value(declared) != NONE && !types.hasLengths(type)) {
      stores.store(data, value(build.constant(syms.value(declared))));
    } else {
      lifetimes.initialize(data);
    }
  }
}
