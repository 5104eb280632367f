package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Read;
import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.expression.ExpandExpression;
import org.jflang.flang1.expand.memory.GrowingBuffer;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.ShiftInterior;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;

/** One reference to an elemental procedure that has arrays among its arguments. */
final class ElementalCall extends AbstractExpander {
  private final @AstId int call;
  private final @SymId int[] dummies;
  private final @AstId int[] presence;

  /** Null where an argument is absent. */
  private final Value[] operands;

  private final @ShdId int shape;

  ElementalCall(Expansion expansion, @AstId int call) {
    super(expansion);
    this.call = call;
    dummies = syms.members(expansion.calls.interfaceOf(call));
    @AstId int[] actuals = expansion.calls.actuals(call);
    presence = new @AstId int[dummies.length];
    operands = new Value[dummies.length];
    Value[] certain = new Value[dummies.length];
    for (int i = 0; i < dummies.length; i++) {
      if (syms.has(dummies[i], SymFlag.OPTIONAL)) {
        ExpandExpression.MaybeAbsent given = expansion.evaluator.optional(actuals[i]);
        presence[i] = given.present();
        operands[i] = given.value();
      } else {
        presence[i] = build.logical(true);
        operands[i] = expansion.values.settle(value(actuals[i]));
      }
      certain[i] = comp.constants.is(presence[i], true) ? operands[i] : null;
    }
    int certainShape = expansion.values.commonShape(certain);
    shape = certainShape != NONE ? certainShape : expansion.values.shapeIfPresent(operands);
  }

  private void addElements(ArgumentAssociation list, @AstId int[] indices) {
    for (int i = 0; i < dummies.length; i++) {
      Value operand = operands[i];
      list.addData(dummies[i], presence[i], () -> at(operand, indices), false);
    }
  }

  Value function() {
    int type = ast.type(call);
    List<Read> reads = new ArrayList<>(List.of(new Read(ast.callCallee(call), false)));
    for (Value operand : operands) {
      if (operand != null) {
        reads.addAll(operand.reads());
      }
    }
    Elements.Formula formula = formula(type);
    int length = expansion.calls.callersLength(call);
    if (types.isCharacter(type) && length == NONE) {
      return collect(type, formula);
    }
    Elements result = new Elements(type, shape, length, reads, ShiftInterior.of(operands), formula);
    return syms.has(expansion.calls.interfaceOf(call), SymFlag.PURE)
        ? result
        : expansion.temporaries.copy(result);
  }

  private Elements.Formula formula(@DtypeId int type) {
    if (expansion.objects.mayFinalize(type) && !types.isPolymorphic(type)) {
      KeptResults kept = new KeptResults(expansion, type);
      return indices -> kept.call(call, list -> addElements(list, indices));
    }
    return indices -> expansion.calls.function(call, list -> addElements(list, indices));
  }

  /** Only a call tells the length, so every element is computed now. */
  private View collect(@DtypeId int type, Elements.Formula formula) {
    GrowingBuffer buffer = new GrowingBuffer(expansion);
    int length = emit.variableHolding("length", build.zero);
    emit.forEach(
        shape,
        indices -> {
          View element = (View) formula.at(indices);
          int bytes = expansion.values.elementBytes(element);
          emit.assign(length, element.length());
          emit.copyBytes(buffer.append(bytes), element.address(), bytes, false);
        });
    return expansion.values.contiguous(
        type, buffer.contents(), emit.save(length), shape, Origin.PRIVATE);
  }

  void subroutine() {
    for (int i = 0; i < dummies.length; i++) {
      int input = i;
      if (operands[i] != null && !isDefined(i) && isOverwritten(operands[i])) {
        emit.when(presence[i], () -> operands[input] = expansion.temporaries.copy(operands[input]));
      }
    }
    emit.forEach(
        shape, indices -> expansion.calls.invoke(call, NONE, list -> addElements(list, indices)));
  }

  private boolean isDefined(int argument) {
    return operands[argument] != null
        && syms.intent(dummies[argument]) != Intent.IN
        && !syms.has(dummies[argument], SymFlag.VALUE);
  }

  /** Whether calls in array element order might change an input before they have used it. */
  private boolean isOverwritten(Value input) {
    if (input instanceof Elements && input.reads().stream().anyMatch(this::hasSideEffectOn)) {
      return true;
    }

    for (int i = 0; i < dummies.length; i++) {
      if (isDefined(i) && !mayGoForwards(operands[i], input)) {
        return true;
      }
    }
    return false;
  }

  /** An expression is evaluated before the first call, whereas a variable is passed as it is. */
  private boolean hasSideEffectOn(Read read) {
    int callee = expansion.calls.calleeOf(call);
    for (int i = 0; i < dummies.length; i++) {
      int defined = isDefined(i) ? operands[i].type() : NONE;
      if (expansion.aliasing.mayHaveSideEffectOn(callee, defined, read.designator())) {
        return true;
      }
    }
    return false;
  }

  private boolean mayGoForwards(Value output, Value input) {
    SweepOrder order =
        expansion.dependence.safeOrder(comp.shapes.rank(shape), output.reads(), input.reads());
    return order != null && order.isForwards();
  }
}
