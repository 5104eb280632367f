package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jflang.flang1.abi.ArgumentPassing;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.options.Check;

/**
 * Passes the actual arguments of one call. Copies are made here, and copied back when the cleanup
 * scope ends.
 */
public final class ArgumentAssociation extends AbstractExpander {
  private final ArgumentPassing passing;
  private final @SymId int described;
  private final boolean bindC;
  private final @AstId int[] actuals;
  private final SymMap<Value> passed = new SymMap<>();
  private final SymMap<Integer> places = new SymMap<>();
  private final AstList arguments = new AstList();
  private final AstList lengths = new AstList();
  private final AstList resultLengths = new AstList();

  ArgumentAssociation(Expansion expansion, @SymId int described, @AstId int[] actuals) {
    super(expansion);
    this.described = described;
    this.actuals = actuals;
    passing = new ArgumentPassing(comp, described);
    bindC = syms.has(described, SymFlag.BIND_C);
  }

  /** The storage of a function's result, and its length or NONE. */
  void addResult(@AstId int address, @AstId int length) {
    arguments.add(address);
    if (length != NONE) {
      arguments.add(ops.convert(length, passing.lengthType()));
    }
  }

  @AstId
  int[] all() {
    AstList all = new AstList();
    all.addAll(arguments.toArray());
    all.addAll(lengths.toArray());
    all.addAll(resultLengths.toArray());
    return all.toArray();
  }

  /** The object that a binding or procedure component has certainly been passed, or null. */
  View passedObject(@SymId int procedure) {
    return syms.passed(procedure) == 0 ? null : (View) passed.get(passedDummy(procedure));
  }

  private @SymId int passedDummy(@SymId int procedure) {
    return syms.membersAt(comp.symbols.interfaceOf(procedure), syms.passed(procedure) - 1);
  }

  /** The argument that stands for that object. */
  @AstId
  int passedDescriptor(@SymId int binding) {
    return all()[places.get(passedDummy(binding))];
  }

  /** All arguments, with another in the place of that one. */
  @AstId
  int[] allWith(@SymId int binding, @AstId int descriptor) {
    @AstId int[] all = all();
    all[places.get(passedDummy(binding))] = descriptor;
    return all;
  }

  /** The dummy is NONE if the interface is implicit, and the actual is NONE if it is absent. */
  void add(@SymId int declared, @AstId int actual) {
    int dummy = bindC && syms.inC(declared) != NONE ? syms.inC(declared) : declared;
    if (ast.is(actual, AstKind.LABEL_REF)) {
      return;
    }
    if (comp.symbols.isProcedure(dummy)
        || (actual != NONE && expansion.calls.isProcedure(actual))) {
      addProcedure(dummy, actual);
    } else if (actual == NONE) {
      addData(dummy, build.logical(false), null, false);
    } else if (isWrapped(actual, Operator.VAL)) {
      arguments.add(byValue(value(actual)));
    } else if (isWrapped(actual, Operator.REF)) {
      int operand = ast.unaryOperand(actual);
      arguments.add(
          expansion.temporaries.contiguous(value(operand), mayChange(NONE, operand)).address());
    } else if (comp.symbols.isPointerOrAllocatable(dummy)) {
      addSlot(dummy, actual);
    } else if (ast.is(actual, AstKind.PARENS) && ast.alias(actual) != NONE && dummy == NONE) {
      // Old programs put a constant in parentheses so that the callee may change it.
      addData(NONE, build.logical(true), () -> expansion.temporaries.copy(value(actual)), false);
    } else if (expansion.assumedRank.isOpaque(actual)) {
      addOpaque(dummy, actual);
    } else if (comp.symbols.isScattered(actual)) {
      boolean mayChange = mayChange(dummy, actual);
      addData(dummy, build.logical(true), () -> gathered(actual, mayChange), mayChange);
    } else if (mayLackDescriptor(dummy, actual)) {
      addUnlessAbsent(dummy, actual);
    } else {
      addData(
          dummy,
          presence(dummy, actual),
          () -> expansion.lengths.ofArgument(actual, dataOf(actual, mayChange(dummy, actual))),
          mayChange(dummy, actual));
    }
  }

  /** Old programs pass an absent argument on to a dummy that is not optional, and is not used. */
  private boolean mayLackDescriptor(@SymId int dummy, @AstId int actual) {
    return dummy != NONE
        && !syms.has(dummy, SymFlag.OPTIONAL)
        && !syms.has(dummy, SymFlag.VALUE)
        && syms.form(dummy) != ArrayForm.ASSUMED_RANK
        && ast.is(actual, AstKind.IDENT)
        && syms.has(ast.identSym(actual), SymFlag.OPTIONAL)
        && (comp.layout.representation(dummy) == Representation.DESCRIPTOR
            || comp.layout.representation(ast.identSym(actual)) != Representation.DIRECT);
  }

  /** A dummy's descriptor may be read at any time, so an empty one stands in for what is absent. */
  private void addUnlessAbsent(@SymId int dummy, @AstId int actual) {
    boolean mayChange = mayChange(dummy, actual);
    addData(dummy, isPassed(actual), () -> dataOf(actual, mayChange), mayChange);
    if (comp.layout.representation(dummy) == Representation.DESCRIPTOR) {
      emit.ifThen(
          ops.isNull(arguments.last()),
          () -> {
            int empty = expansion.descriptors.temporaryLike(dummy).address();
            emit.fillBytes(empty, 0, build.index(comp.layout.storageBytes(dummy)));
            emit.assign(arguments.last(), empty);
          });
    }
  }

  private View gathered(@AstId int actual, boolean copyBack) {
    Value parts = expansion.values.settle(value(actual));
    View copy = expansion.temporaries.raw(parts.type(), parts.length(), parts.shape());
    emit.forEach(
        parts.shape(),
        indices ->
            expansion.assignments.moveBytes((View) at(copy, indices), (View) at(parts, indices)));
    if (copyBack) {
      expansion.cleanups.add(
          () ->
              emit.forEach(
                  parts.shape(),
                  indices ->
                      expansion.assignments.moveBytes(
                          (View) at(parts, indices), (View) at(copy, indices))));
    }
    return copy;
  }

  private boolean isWrapped(@AstId int actual, Operator operator) {
    return ast.is(actual, AstKind.UNARY) && ast.unaryOperator(actual) == operator;
  }

  /** Old programs pass arrays that are not allocated to procedures that will not touch them. */
  private Value dataOf(@AstId int actual, boolean mayChange) {
    if (comp.symbols.isCoindexed(actual)) {
      return expansion.coindexed.fetch(actual, mayChange);
    }
    return syms.has(comp.symbols.whole(actual), SymFlag.ALLOCATABLE)
            && !comp.options.has(Check.POINTER)
        ? expansion.designators.viewEvenIfNull(actual)
        : value(actual);
  }

  private @AstId int presence(@SymId int dummy, @AstId int actual) {
    boolean isPassedOn =
        dummy == NONE
            && ast.is(actual, AstKind.IDENT)
            && syms.has(ast.identSym(actual), SymFlag.OPTIONAL);
    return syms.has(dummy, SymFlag.OPTIONAL) || isPassedOn
        ? expansion.evaluator.presence(actual)
        : build.logical(true);
  }

  private boolean mayChange(@SymId int dummy, @AstId int actual) {
    int root = comp.symbols.root(actual);
    boolean isReadOnly = syms.intent(root) == Intent.IN && !expansion.aliasing.isIndirect(actual);
    return syms.intent(dummy) != Intent.IN && comp.symbols.isVariable(actual) && !isReadOnly;
  }

  /** A data object, which is evaluated only if it is present. */
  void addData(@SymId int dummy, @AstId int present, Supplier<Value> actual, boolean mayChange) {
    if (comp.constants.is(present, true)) {
      Value value = actual.get();
      passed.put(dummy, value);
      places.put(dummy, arguments.size());
      arguments.add(passing.isByValue(dummy) ? byValue(value) : addressOf(dummy, value, mayChange));
      addLength(dummy, value.length());
    } else if (comp.constants.is(present, false)) {
      arguments.add(build.nullAddress);
      addLength(dummy, build.zero);
    } else {
      int address = emit.variableHolding("argument", build.nullAddress);
      int length = emit.variableHolding("length", build.zero);
      emit.when(
          present,
          () -> {
            Value value = actual.get();
            emit.assign(address, addressOf(dummy, value, mayChange));
            if (value.length() != NONE) {
              emit.assign(length, value.length());
            }
            addLength(dummy, value.length() == NONE ? NONE : length);
          });
      arguments.add(address);
    }
  }

  private void addOpaque(@SymId int dummy, @AstId int actual) {
    int address = emit.variableHolding("argument", build.nullAddress);
    emit.when(
        presence(dummy, actual),
        () ->
            emit.assign(
                address,
                expansion.assumedRank.pass(dummy, actual, bindC, mayChange(dummy, actual))));
    arguments.add(address);
    addLength(dummy, lengthOf(actual));
  }

  /** That of an argument which may be absent, or have no data; NONE for a type that has none. */
  private @AstId int lengthOf(@AstId int actual) {
    int type = ast.type(actual);
    if (!types.hasVariableLength(type) || !ast.isLvalue(actual)) {
      return types.isCharacter(type) ? build.index(Math.max(0, types.constantLength(type))) : NONE;
    }
    int length = emit.variableHolding("length", build.zero);
    emit.ifThen(
        isPassed(actual),
        () -> emit.assign(length, expansion.designators.viewEvenIfNull(actual).length()));
    return length;
  }

  private @AstId int isPassed(@AstId int actual) {
    int whole = comp.symbols.whole(actual);
    return syms.has(whole, SymFlag.OPTIONAL)
        ? ops.notNull(ops.addressOf(whole))
        : build.logical(true);
  }

  private void addLength(@SymId int dummy, @AstId int length) {
    if (dummy == NONE ? length != NONE : passing.hasLength(dummy)) {
      lengths.add(ops.convert(length == NONE ? build.zero : length, passing.lengthType()));
    }
  }

  /** C is told the extents that a dummy declares, which may name other arguments of this call. */
  private @ShdId int declaredShape(@SymId int dummy) {
    SymList names = new SymList();
    List<Value> values = new ArrayList<>();
    @SymId int[] dummies = syms.members(described);
    for (int i = 0; i < actuals.length; i++) {
      if (types.isInteger(syms.type(dummies[i]))
          && !syms.has(dummies[i], SymFlag.OPTIONAL)
          && !ast.has(actuals[i], AstFlag.CALLS)) {
        names.add(dummies[i]);
        values.add(value(actuals[i]));
      }
    }
    int shape = syms.shape(dummy);
    @AstId int[] extents = comp.shd.uppers(shape);
    for (int dim = 0; dim < extents.length; dim++) {
      int lower = comp.shd.lower(shape, dim);
      int upper = extents[dim];
      extents[dim] =
          upper == NONE
              ? build.index(-1)
              : expansion.variables.withBindings(
                  names.toArray(),
                  values.toArray(Value[]::new),
                  () -> emit.save(ops.extent(index(lower), index(upper), build.one)));
    }
    return comp.shapes.ofExtents(extents);
  }

  private @AstId int byValue(Value value) {
    if (value instanceof View string && types.isCharacter(value.type())) {
      return ops.memory(
          types.character(types.kind(value.type()), 1), string.address(), string.origin());
    }
    return load(
        expansion.dynamicTypes.partOfType(value, expansion.dynamicTypes.declared(value.type())));
  }

  private @AstId int addressOf(@SymId int dummy, Value actual, boolean mayChange) {
    Temporaries temporaries = expansion.temporaries;
    boolean keepsOwnType =
        dummy == NONE
            || (syms.ignored(dummy).contains("t") && !types.isPolymorphic(syms.type(dummy)));
    int type = keepsOwnType ? expansion.dynamicTypes.declared(actual.type()) : syms.type(dummy);
    Value part = expansion.dynamicTypes.partOfType(actual, type);
    Value value = syms.has(dummy, SymFlag.VALUE) ? temporaries.copy(part) : part;
    if (dummy == NONE || comp.layout.representation(dummy) != Representation.DESCRIPTOR) {
      return temporaries.contiguous(value, mayChange).address();
    }
    boolean isSequence =
        syms.form(dummy) == ArrayForm.EXPLICIT || syms.form(dummy) == ArrayForm.ASSUMED_SIZE;
    if (isSequence && types.isPolymorphic(type)) {
      View sequence = temporaries.contiguous(value, mayChange);
      return expansion.descriptors.describeWithType(sequence.elementAt(sequence.address()));
    }
    View view =
        isSequence || syms.has(dummy, SymFlag.CONTIGUOUS)
            ? temporaries.contiguous(value, mayChange)
            : temporaries.inMemory(value);
    if (isSequence) {
      view =
          expansion.values.contiguous(
              view.type(), view.address(), view.length(), declaredShape(dummy), view.origin());
    }
    if (types.isPolymorphic(type)) {
      return expansion.descriptors.describeWithType(view);
    }
    if (isDescribedAlike(view, dummy)) {
      return expansion.variables.slot(view.origin().variable()).address();
    }
    @AstId int[] zeros = new @AstId int[view.rank()];
    Arrays.fill(zeros, build.zero);
    return expansion.descriptors.describe(bindC ? view.withLowers(zeros) : view);
  }

  /** Whether a view is of a whole assumed-shape dummy, whose descriptor will do for another. */
  private boolean isDescribedAlike(View view, @SymId int dummy) {
    int whole = view.origin().variable();
    return !bindC
        && ast.is(view.origin().designator(), AstKind.IDENT)
        && ast.identSym(view.origin().designator()) == whole
        && syms.has(whole, SymFlag.DUMMY)
        && expansion.variables.binding(whole) == null
        && isPlainAssumedShape(whole)
        && isPlainAssumedShape(dummy)
        && syms.type(whole) == syms.type(dummy)
        && view.rank() == comp.symbols.rank(dummy);
  }

  private boolean isPlainAssumedShape(@SymId int dummy) {
    return syms.form(dummy) == ArrayForm.ASSUMED_SHAPE
        && !types.isCharacter(syms.type(dummy))
        && !syms.has(dummy, SymFlag.VALUE)
        && !syms.has(dummy, SymFlag.CONTIGUOUS)
        && comp.symbols.corank(dummy) == 0;
  }

  /**
   * A pointer or allocatable goes as its own storage; a target, or NULL(), through a new pointer.
   */
  private void addSlot(@SymId int dummy, @AstId int actual) {
    int whole =
        ast.is(actual, AstKind.CALL) ? comp.symbols.resultOf(actual) : comp.symbols.whole(actual);
    boolean isOwnStorage =
        syms.has(whole, syms.has(dummy, SymFlag.POINTER) ? SymFlag.POINTER : SymFlag.ALLOCATABLE);
    if (comp.symbols.isCoindexed(actual)) {
      arguments.add(expansion.coindexed.allocatableCopy(dummy, actual).address());
    } else if (expansion.assumedRank.isNamedBy(actual)
        && !comp.symbols.isPointerOrAllocatable(whole)) {
      addOpaque(dummy, actual);
      return;
    } else if (expansion.assumedRank.isNamedBy(actual)
        || (isOwnStorage && isHeldAlike(whole, dummy) && !bindC)) {
      arguments.add(expansion.designators.slot(actual).address());
    } else {
      int address = emit.variableHolding("argument", build.nullAddress);
      emit.when(
          isPassed(actual),
          () ->
              emit.assign(
                  address, standIn(dummy, actual, isOwnStorage && ast.isLvalue(actual)).address()));
      arguments.add(address);
    }
    if (passing.hasLength(dummy)) {
      addLength(dummy, lengthOf(actual));
    }
  }

  private boolean isHeldAlike(@SymId int object, @SymId int dummy) {
    return syms.form(dummy) != ArrayForm.ASSUMED_RANK
        && comp.layout.representation(object) == comp.layout.representation(dummy)
        && types.isPolymorphic(syms.type(object)) == types.isPolymorphic(syms.type(dummy));
  }

  /** New storage in the dummy's form. What the callee leaves there may go back to the argument. */
  private Slot standIn(@SymId int dummy, @AstId int actual, boolean isVariable) {
    Slot slot = expansion.descriptors.temporaryLike(withRank(dummy, comp.shapes.rankOf(actual)));
    if (!isVariable) {
      expansion.assignments.pointTo(slot, actual, NONE);
      return slot;
    }
    Slot original = expansion.designators.slot(actual);
    if (bindC && syms.intent(dummy) == Intent.OUT && syms.has(dummy, SymFlag.ALLOCATABLE)) {
      expansion.lifetimes.release(original);
    }
    View before = expansion.variables.view(original);
    expansion.descriptors.associate(
        slot, (View) expansion.dynamicTypes.partOfType(before, syms.type(dummy)));
    if (syms.intent(dummy) != Intent.IN) {
      int length =
          types.hasLengthForm(syms.type(dummy), LengthForm.DEFERRED) ? NONE : before.length();
      expansion.cleanups.add(
          () ->
              expansion.descriptors.associate(
                  original, expansion.variables.resultView(slot, length)));
    }
    return slot;
  }

  /** A dummy that is like one of assumed rank, but has the rank of its argument. */
  private @SymId int withRank(@SymId int dummy, int rank) {
    if (syms.form(dummy) != ArrayForm.ASSUMED_RANK) {
      return dummy;
    }
    int ranked = comp.symbols.temporary(syms.name(dummy), syms.type(dummy), syms.owner(dummy));
    syms.set(ranked, syms.has(dummy, SymFlag.POINTER) ? SymFlag.POINTER : SymFlag.ALLOCATABLE);
    syms.setForm(ranked, ArrayForm.DEFERRED);
    syms.setShape(ranked, comp.shapes.deferred(rank));
    return ranked;
  }

  private void addProcedure(@SymId int dummy, @AstId int actual) {
    if (actual == NONE) {
      arguments.add(build.nullAddress);
    } else if (!syms.has(dummy, SymFlag.POINTER)) {
      arguments.add(expansion.calls.procedureAddress(actual));
    } else if (comp.symbols.isPointer(actual)) {
      arguments.add(expansion.designators.slot(actual).address());
    } else {
      Slot slot = expansion.descriptors.temporaryLike(dummy);
      expansion.assignments.pointTo(slot, actual, NONE);
      arguments.add(slot.address());
    }
    int procedure = comp.symbols.whole(actual);
    if (passing.hasResultLength(dummy == NONE ? procedure : dummy)) {
      int type = passing.resultType(procedure);
      int length = syms.savedLength(procedure);
      if (length == NONE) {
        length = build.index(types.isCharacter(type) ? Math.max(0, types.constantLength(type)) : 0);
      }
      resultLengths.add(ops.convert(length, passing.lengthType()));
    }
  }
}
