package org.jflang.flang1.expand.assign;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.check.PointerChecks;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Check;

/** Points a data or procedure pointer at a target. */
public final class PointerAssignment extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Descriptors descriptors;

  public PointerAssignment(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Descriptors descriptors) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.descriptors = descriptors;
  }

  /**
   * A pointer assignment; {@code bounds} holds the TRIPLETs that follow the pointer, or is NONE.
   */
  public void pointTo(Slot pointer, @AstId int target, @AstliId int bounds) {
    if (comp.symbols.isNullPointer(target)) {
      descriptors.nullify(pointer);
    } else if (comp.symbols.isProcedure(pointer.object())) {
      emit.assign(dataAddress(pointer), procedureAddress(target));
    } else if (ast.is(target, AstKind.CONSTANT)) {
      // A component's default, which has the form of the pointer's own storage.
      emit.copyBytes(
          pointer.address(),
          ops.addressOfConstant(ast.alias(target)),
          build.index(comp.layout.storageBytes(pointer.object())),
          false);
    } else {
      View whole = values.pin(viewEvenIfNull(target));
      View view = (View) dynamicTypes.partOfType(whole, syms.type(pointer.object()));
      checkContiguity(pointer.object(), view);
      PointerChecks.watch(comp, emit, view);
      descriptors.associate(
          pointer, bounds == NONE ? view : rebound(view, comp.astli.items(bounds)));
    }
  }

  private View rebound(View target, @AstId int[] bounds) {
    @AstId int[] lowers = new @AstId int[bounds.length];
    @AstId int[] extents = new @AstId int[bounds.length];
    @AstId int[] strides = new @AstId int[bounds.length];
    for (int dim = 0; dim < bounds.length; dim++) {
      lowers[dim] = index(ast.tripletLower(bounds[dim]));
    }
    if (ast.tripletUpper(bounds[0]) == NONE) {
      return target.withLowers(lowers);
    }
    for (int dim = 0; dim < bounds.length; dim++) {
      extents[dim] =
          emit.save(ops.extent(lowers[dim], index(ast.tripletUpper(bounds[dim])), build.one));
      strides[dim] =
          dim == 0 ? target.strides()[0] : emit.save(ops.times(strides[dim - 1], extents[dim - 1]));
    }
    return new View(
        target.type(),
        target.address(),
        target.length(),
        comp.shapes.ofExtents(extents),
        lowers,
        strides,
        false,
        target.origin());
  }

  /** Checks the target that a CONTIGUOUS pointer is given. */
  private void checkContiguity(@SymId int pointer, View target) {
    if (comp.options.has(Check.CONTIGUOUS) && syms.has(pointer, SymFlag.CONTIGUOUS)) {
      int hasData =
          ops.and(ops.notNull(target.address()), ops.less(build.zero, values.size(target)));
      emit.ifThen(
          ops.and(hasData, ops.not(values.isContiguous(target))),
          () ->
              emit.fail(
                  "the target of the CONTIGUOUS pointer "
                      + syms.name(pointer)
                      + " is not contiguous"));
    }
  }
}
