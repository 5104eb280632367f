package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Read;
import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.GrowingBuffer;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.ShiftInterior;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;

/** References to elemental procedures that have arrays among their arguments. */
public final class ElementalCall extends AbstractExpander {
  private final ArrayValues values;
  private final ManagedObjects objects;
  private final Temporaries temporaries;
  private final OptionalArguments optionals;
  private final CallSequence callSequence;
  private final FunctionResults results;
  private final KeptResults keptResults;

  public ElementalCall(
      ProcedureContext context,
      ArrayValues values,
      ManagedObjects objects,
      Temporaries temporaries,
      OptionalArguments optionals,
      CallSequence callSequence,
      FunctionResults results,
      KeptResults keptResults) {
    super(context);
    this.values = values;
    this.objects = objects;
    this.temporaries = temporaries;
    this.optionals = optionals;
    this.callSequence = callSequence;
    this.results = results;
    this.keptResults = keptResults;
  }

  public Operands evaluate(@AstId int call) {
    return new Operands(call);
  }

  /** The evaluated arguments of one reference. */
  public final class Operands {
    private final @AstId int call;
    private final @SymId int[] dummies;
    private final @AstId int[] presence;

    /** Null where an argument is absent. */
    private final Value[] operands;

    private final @ShdId int shape;

    private Operands(@AstId int call) {
      this.call = call;
      dummies = syms.members(comp.symbols.calleeInterface(call));
      @AstId int[] actuals = comp.symbols.actuals(call);
      presence = new @AstId int[dummies.length];
      operands = new Value[dummies.length];
      Value[] certain = new Value[dummies.length];
      for (int i = 0; i < dummies.length; i++) {
        if (syms.has(dummies[i], SymFlag.OPTIONAL)) {
          OptionalArguments.MaybeAbsent given = optionals.optional(actuals[i]);
          presence[i] = given.present();
          operands[i] = given.value();
        } else {
          presence[i] = build.logical(true);
          operands[i] = values.settle(value(actuals[i]));
        }
        certain[i] = comp.constants.is(presence[i], true) ? operands[i] : null;
      }
      int certainShape = values.commonShape(certain);
      shape = certainShape != NONE ? certainShape : values.shapeIfPresent(operands);
    }

    private void addElements(ArgumentAssociation.Arguments list, @AstId int[] indices) {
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
      int length = results.callersLength(call);
      if (types.isCharacter(type) && length == NONE) {
        return collect(type, formula);
      }
      Elements result =
          new Elements(type, shape, length, reads, ShiftInterior.of(operands), formula);
      return syms.has(comp.symbols.calleeInterface(call), SymFlag.PURE)
          ? result
          : temporaries.copy(result);
    }

    private Elements.Formula formula(@DtypeId int type) {
      if (objects.mayFinalize(type) && !types.isPolymorphic(type)) {
        KeptResults.Batch kept = keptResults.open(type);
        return indices -> kept.call(call, list -> addElements(list, indices));
      }
      return indices -> results.resultOf(call, list -> addElements(list, indices));
    }

    /** Only a call tells the length, so every element is computed now. */
    private View collect(@DtypeId int type, Elements.Formula formula) {
      GrowingBuffer buffer = new GrowingBuffer(context, temporaries);
      int length = emit.variableHolding("length", build.zero);
      emit.forEach(
          shape,
          indices -> {
            View element = (View) formula.at(indices);
            int bytes = values.elementBytes(element);
            emit.assign(length, element.length());
            emit.copyBytes(buffer.append(bytes), element.address(), bytes, false);
          });
      return values.contiguous(type, buffer.contents(), emit.save(length), shape, Origin.PRIVATE);
    }

    void subroutine() {
      for (int i = 0; i < dummies.length; i++) {
        int input = i;
        if (operands[i] != null && !isDefined(i) && isOverwritten(operands[i])) {
          emit.when(presence[i], () -> operands[input] = temporaries.copy(operands[input]));
        }
      }
      emit.forEach(
          shape, indices -> callSequence.invoke(call, NONE, list -> addElements(list, indices)));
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
      int callee = comp.symbols.calleeOf(call);
      for (int i = 0; i < dummies.length; i++) {
        int defined = isDefined(i) ? operands[i].type() : NONE;
        if (context.aliasing().mayHaveSideEffectOn(callee, defined, read.designator())) {
          return true;
        }
      }
      return false;
    }

    private boolean mayGoForwards(Value output, Value input) {
      SweepOrder order =
          context.dependence().safeOrder(comp.shapes.rank(shape), output.reads(), input.reads());
      return order != null && order.isForwards();
    }
  }
}
