package org.jflang.flang1.expand.io;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.check.SanitizedAccesses;
import org.jflang.flang1.expand.check.ValueChecks;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.CountedLoops;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.RuntimeEntry;

/** Transfers item lists. Each item is evaluated just before its transfer. */
public final class ExpandIoItems extends AbstractExpander {
  private final RuntimeChecks checks;
  private final ArrayValues values;
  private final CountedLoops loops;
  private final Descriptors descriptors;
  private final Variables variables;

  public ExpandIoItems(
      ProcedureContext context,
      RuntimeChecks checks,
      ArrayValues values,
      CountedLoops loops,
      Descriptors descriptors,
      Variables variables) {
    super(context);
    this.checks = checks;
    this.values = values;
    this.loops = loops;
    this.descriptors = descriptors;
    this.variables = variables;
  }

  /**
   * Starts the item list of a statement.
   *
   * @param copies null for input
   * @param survivesFailure whether the statement handles some error or end of file
   * @param refreshFormat null unless the format has variable expressions
   */
  public ItemList start(
      @AstId int handle,
      DefinedTransfers defined,
      OutputCopies copies,
      boolean survivesFailure,
      Runnable refreshFormat) {
    return new ItemList(handle, defined, copies, survivesFailure, refreshFormat);
  }

  /** The item list of one statement. */
  public final class ItemList {
    private final @AstId int handle;
    private final DefinedTransfers defined;
    private final OutputCopies copies;
    private final boolean survivesFailure;
    private final Runnable refreshFormat;
    private @SymId int afterItems = NONE;

    private ItemList(
        @AstId int handle,
        DefinedTransfers defined,
        OutputCopies copies,
        boolean survivesFailure,
        Runnable refreshFormat) {
      this.handle = handle;
      this.defined = defined;
      this.copies = copies;
      this.refreshFormat = refreshFormat;
      this.survivesFailure = survivesFailure;
    }

    void transferAll(@AstliId int items) {
      transferEach(items);
      if (afterItems != NONE) {
        emit.place(afterItems);
      }
      refreshFormat();
    }

    private void refreshFormat() {
      if (refreshFormat != null) {
        cleanups.scope(refreshFormat);
      }
    }

    private void transferEach(@AstliId int items) {
      for (int item : comp.astli.items(items)) {
        if (ast.is(item, AstKind.IMPLIED_DO)) {
          impliedDo(item);
        } else {
          refreshFormat();
          cleanups.scope(() -> transferItem(value(item)));
        }
      }
    }

    private void impliedDo(@AstId int loop) {
      // After a failure, programs look at the index to see how far they got, so that needs a loop.
      int dim = survivesFailure || refreshFormat != null ? -1 : sectionDimension(loop);
      if (dim >= 0) {
        cleanups.scope(() -> transferAsSection(loop, dim));
        return;
      }
      loops.run(
          ast.impliedDoControl(loop),
          () -> {
            transferEach(ast.impliedDoItems(loop));
            if (survivesFailure) {
              leaveIfFailed();
            }
          });
    }

    private void leaveIfFailed() {
      if (afterItems == NONE) {
        afterItems = emit.newLabel();
      }
      int failed = emit.runtime(RuntimeEntry.IO_FAILED, handle);
      emit.ifThen(ops.less(ops.number(ast.type(failed), 0), failed), () -> emit.jump(afterItems));
    }

    /** For a loop like {@code (a(i,j), i=1,n)}, the dimension that it runs along; otherwise -1. */
    private int sectionDimension(@AstId int loop) {
      int items = ast.impliedDoItems(loop);
      int index = ast.loopControlIndex(ast.impliedDoControl(loop));
      int element = comp.astli.count(items) == 1 ? comp.astli.item(items, 0) : NONE;
      if (!types.isInteger(ast.type(index))
          || !ast.is(element, AstKind.SUBSCRIPT)
          || !ast.is(ast.subscriptArray(element), AstKind.IDENT)
          || ast.shape(element) != NONE) {
        return -1;
      }
      @AstId int[] subscripts = comp.asd.subscripts(ast.subscriptSubscripts(element));
      int found = -1;
      for (int dim = 0; dim < subscripts.length; dim++) {
        int subscript = subscripts[dim];
        int plain = ast.is(subscript, AstKind.CONVERT) ? ast.convertOperand(subscript) : subscript;
        if (plain == index && found < 0) {
          found = dim;
        } else if (plain == index || !(ast.is(plain, AstKind.IDENT) || ast.alias(plain) != NONE)) {
          return -1;
        }
      }
      return found;
    }

    private void transferAsSection(@AstId int loop, int dim) {
      int control = ast.impliedDoControl(loop);
      int first = index(ast.loopControlFirst(control));
      int last = index(ast.loopControlLast(control));
      int step =
          ast.loopControlStep(control) == NONE
              ? build.one
              : emit.save(checks.step(index(ast.loopControlStep(control))));
      int element = comp.astli.item(ast.impliedDoItems(loop), 0);
      @AstId int[] subscripts = comp.asd.subscripts(ast.subscriptSubscripts(element));
      subscripts[dim] = build.triplet(first, last, step);
      Value section = value(build.subscript(ast.subscriptArray(element), subscripts));
      transferItem(section);
      int passed = ops.times(values.size(section), step);
      emit.assign(scalar(ast.loopControlIndex(control)), ops.plus(first, passed));
    }

    private void transferItem(Value item) {
      new SanitizedAccesses(context, values).announce(item, copies == null);
      transfer(item);
      if (copies == null) {
        new ValueChecks(context, checks, values, variables).noteInput(item, handle);
      }
    }

    private void transfer(Value item) {
      if (types.isDerived(item.type()) && !defined.any() && item instanceof View objects) {
        emit.runtime(
            RuntimeEntry.IO_TRANSFER_DERIVED, handle, descriptors.describeWithType(objects));
      } else if (item.isScalar()) {
        transferScalar(item);
      } else if (!(item instanceof View array) || types.isDerived(item.type())) {
        emit.forEach(item.shape(), indices -> transferScalar(at(item, indices)));
      } else if (array.contiguous()) {
        transferRun(array);
      } else {
        emit.runtime(RuntimeEntry.IO_TRANSFER_ARRAY, handle, descriptors.describe(array));
      }
    }

    private void transferScalar(Value scalar) {
      View place = copies == null ? (View) scalar : copies.inMemory(scalar);
      if (!types.isDerived(scalar.type())) {
        transferRun(place);
        return;
      }
      View structure = values.pin(place);
      if (defined.exists(scalar.type())) {
        defined.transfer(structure, () -> transferComponents(structure));
      } else if (defined.any()) {
        transferComponents(structure);
      } else {
        transfer(structure);
      }
    }

    /** The runtime's own walk would not know the procedures of the components. */
    private void transferComponents(View structure) {
      for (int component : syms.members(comp.dtypes.derivedSym(structure.type()))) {
        View part = variables.view(variables.slot(structure, component));
        if (syms.has(component, SymFact.PARENT)) {
          transferComponents(part);
        } else if (!syms.has(component, SymFact.LENGTH_PARAMETER)) {
          transfer(part);
        }
      }
    }

    private void transferRun(View run) {
      emit.runtime(
          RuntimeEntry.IO_TRANSFER,
          handle,
          run.address(),
          descriptors.typeCode(run.type()),
          values.elementBytes(run),
          values.size(run));
    }
  }
}
