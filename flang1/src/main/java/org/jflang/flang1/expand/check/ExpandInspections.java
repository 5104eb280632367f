package org.jflang.flang1.expand.check;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.Inspection;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.runtime.RuntimeEntry;

/** Hands each node that the pass {@code instrument} has made to its check. */
public final class ExpandInspections extends AbstractExpander {
  private final ValueChecks valueChecks;
  private final ValueMarking marking;
  private final PointerChecks pointerChecks;
  private final ArithmeticChecks arithmeticChecks;
  private final EntryChecks entryChecks;

  public ExpandInspections(
      ProcedureContext context, RuntimeChecks checks, ArrayValues values, Variables variables) {
    super(context);
    valueChecks = new ValueChecks(context, checks, values, variables);
    marking = new ValueMarking(context, values, variables);
    pointerChecks = new PointerChecks(context, checks, values);
    arithmeticChecks = new ArithmeticChecks(context, checks, values);
    entryChecks = new EntryChecks(context, values, variables);
  }

  public Value expression(@AstId int node) {
    Inspection inspection = ast.inspectedInspection(node);
    int operand = ast.inspectedOperand(node);
    return switch (inspection) {
      case ARITHMETIC -> arithmeticChecks.operation(operand);
      case DIVISOR, MAGNITUDE, RANGE ->
          arithmeticChecks.operand(inspection, operand, ast.inspectedAs(node));
      case TARGET -> inquiry(operand);
      default -> valueChecks.inspected(inspection, value(operand), operand);
    };
  }

  private Value inquiry(@AstId int reference) {
    int pointer = argument(reference, 0);
    if (ast.isLvalue(pointer)
        && !ast.has(pointer, AstFlag.CALLS)
        && !comp.symbols.namesProcedure(pointer)
        && !comp.symbols.isCoindexed(pointer)
        && !syms.has(comp.symbols.root(pointer), SymFlag.OPTIONAL)
        && syms.form(comp.symbols.whole(pointer)) != ArrayForm.ASSUMED_RANK) {
      pointerChecks.use(pointer, viewEvenIfNull(pointer));
    }
    return value(reference);
  }

  public void statement(@AstId int node) {
    switch (ast.kind(node)) {
      case DISTRUST ->
          emit.runtime(RuntimeEntry.MARKS_DISTRUST, build.index(ast.distrustMarks(node)));
      case ANSWER -> entryChecks.answer(ast.answerProcedure(node));
      case MEASURE -> entryChecks.measure(ast.measureProcedure(node));
      default -> inspect(ast.inspectInspection(node), ast.inspectObject(node), ast.inspectAs(node));
    }
  }

  private void inspect(Inspection inspection, @AstId int object, @DtypeId int dynamicType) {
    if (inspection == Inspection.MARK_POINTER) {
      Slot pointer = slotOf(object);
      emit.ifThen(ops.notNull(pointer.address()), () -> marking.markPointer(pointer));
      return;
    }
    emit.ifThen(
        presence(object),
        () -> {
          Value data = described(object);
          if (!(data instanceof View view)) {
            return;
          }
          switch (inspection) {
            case TARGET -> pointerChecks.use(object, view);
            case MARK ->
                mark(
                    object,
                    types.isDerived(dynamicType)
                        ? view.retyped(dynamicType, NONE, view.contiguous())
                        : view);
            default -> {
              pointerChecks.use(object, view);
              valueChecks.inspect(inspection, view, object);
            }
          }
        });
  }

  /** Old programs pass no storage for a dummy that is not used. */
  private void mark(@AstId int object, View data) {
    boolean isDummy = syms.has(comp.symbols.whole(object), SymFlag.DUMMY);
    emit.ifThen(
        isDummy ? ops.notNull(data.address()) : build.logical(true), () -> marking.mark(data));
  }
}
