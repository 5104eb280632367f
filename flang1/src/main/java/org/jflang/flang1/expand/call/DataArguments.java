package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jflang.flang1.expand.designator.CoindexedAccess;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.options.Check;

/** The address or value that stands for an actual argument, with any copy that its dummy needs. */
public final class DataArguments extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Variables variables;
  private final Stores stores;
  private final Temporaries temporaries;
  private final CoindexedAccess coindexed;

  public DataArguments(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Descriptors descriptors,
      Variables variables,
      Stores stores,
      Temporaries temporaries,
      CoindexedAccess coindexed) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.descriptors = descriptors;
    this.variables = variables;
    this.stores = stores;
    this.temporaries = temporaries;
    this.coindexed = coindexed;
  }

  public View gathered(@AstId int actual, boolean copyBack) {
    Value parts = values.settle(value(actual));
    View copy = temporaries.raw(parts.type(), parts.length(), parts.shape());
    emit.forEach(
        parts.shape(),
        indices -> stores.moveBytes((View) at(copy, indices), (View) at(parts, indices)));
    if (copyBack) {
      cleanups.add(
          () ->
              emit.forEach(
                  parts.shape(),
                  indices ->
                      stores.moveBytes((View) at(parts, indices), (View) at(copy, indices))));
    }
    return copy;
  }

  /** Old programs pass arrays that are not allocated to procedures that will not touch them. */
  Value dataOf(@AstId int actual, boolean mayChange) {
    if (comp.symbols.isCoindexed(actual)) {
      return coindexed.fetch(actual, mayChange);
    }
    return syms.has(comp.symbols.whole(actual), SymFlag.ALLOCATABLE)
            && !comp.options.has(Check.POINTER)
        ? viewEvenIfNull(actual)
        : value(actual);
  }

  /** C is told the extents that a dummy declares, which may name other arguments of this call. */
  private @ShdId int declaredShape(@SymId int described, @AstId int[] actuals, @SymId int dummy) {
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
              : variables.withBindings(
                  names.toArray(),
                  values.toArray(Value[]::new),
                  () -> emit.save(ops.extent(index(lower), index(upper), build.one)));
    }
    return comp.shapes.ofExtents(extents);
  }

  @AstId
  int byValue(Value value) {
    if (value instanceof View string && types.isCharacter(value.type())) {
      return ops.memory(
          types.character(types.kind(value.type()), 1), string.address(), string.origin());
    }
    return load(dynamicTypes.partOfType(value, dynamicTypes.declared(value.type())));
  }

  /** {@code described} is the interface of the call, and {@code actuals} are all its arguments. */
  @AstId
  int addressOf(
      @SymId int described,
      @AstId int[] actuals,
      @SymId int dummy,
      Value actual,
      boolean mayChange) {
    boolean bindC = syms.has(described, SymFlag.BIND_C);

    boolean keepsOwnType =
        dummy == NONE
            || (syms.ignored(dummy).contains("t") && !types.isPolymorphic(syms.type(dummy)));
    int type = keepsOwnType ? dynamicTypes.declared(actual.type()) : syms.type(dummy);
    Value part = dynamicTypes.partOfType(actual, type);
    Value value = syms.has(dummy, SymFlag.VALUE) ? temporaries.copy(part) : part;
    if (dummy == NONE || comp.layout.representation(dummy) != Representation.DESCRIPTOR) {
      return temporaries.contiguous(value, mayChange).address();
    }
    boolean isSequence =
        syms.form(dummy) == ArrayForm.EXPLICIT || syms.form(dummy) == ArrayForm.ASSUMED_SIZE;
    if (isSequence && types.isPolymorphic(type)) {
      View sequence = temporaries.contiguous(value, mayChange);
      return descriptors.describeWithType(sequence.elementAt(sequence.address()));
    }
    View view =
        isSequence || syms.has(dummy, SymFlag.CONTIGUOUS)
            ? temporaries.contiguous(value, mayChange)
            : temporaries.inMemory(value);
    if (isSequence) {
      view =
          values.contiguous(
              view.type(),
              view.address(),
              view.length(),
              declaredShape(described, actuals, dummy),
              view.origin());
    }
    if (!bindC && isDescribedAlike(view, dummy)) {
      return variables.slot(view.origin().variable()).address();
    }
    if (types.isPolymorphic(type)) {
      return descriptors.describeWithType(view);
    }
    @AstId int[] zeros = new @AstId int[view.rank()];
    Arrays.fill(zeros, build.zero);
    return descriptors.describe(bindC ? view.withLowers(zeros) : view);
  }

  /** Whether a view is of a whole dummy, whose descriptor will do for another. */
  private boolean isDescribedAlike(View view, @SymId int dummy) {
    int whole = view.origin().variable();
    return ast.is(view.origin().designator(), AstKind.IDENT)
        && ast.identSym(view.origin().designator()) == whole
        && syms.has(whole, SymFlag.DUMMY)
        && variables.binding(whole) == null
        && isPlainlyDescribed(whole)
        && isPlainlyDescribed(dummy)
        && (syms.type(whole) == syms.type(dummy)
            || (isClassOfType(syms.type(whole)) && isClassOfType(syms.type(dummy))))
        && view.rank() == comp.symbols.rank(whole)
        && view.rank() == comp.symbols.rank(dummy);
  }

  private boolean isClassOfType(@DtypeId int type) {
    return types.isPolymorphic(type) && types.isDerived(type);
  }

  /** Of assumed shape, or a polymorphic scalar. */
  private boolean isPlainlyDescribed(@SymId int dummy) {
    return (syms.form(dummy) == ArrayForm.ASSUMED_SHAPE
            || (types.isPolymorphic(syms.type(dummy))
                && syms.shape(dummy) == NONE
                && syms.form(dummy) != ArrayForm.ASSUMED_RANK))
        && !comp.symbols.isPointerOrAllocatable(dummy)
        && !types.isCharacter(syms.type(dummy))
        && !syms.has(dummy, SymFlag.VALUE)
        && !syms.has(dummy, SymFlag.CONTIGUOUS)
        && comp.symbols.corank(dummy) == 0;
  }
}
