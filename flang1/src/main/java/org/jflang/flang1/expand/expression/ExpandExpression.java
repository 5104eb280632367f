package org.jflang.flang1.expand.expression;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.call.ExpandCall;
import org.jflang.flang1.expand.call.FunctionResults;
import org.jflang.flang1.expand.check.ExpandInspections;
import org.jflang.flang1.expand.designator.ExpandDesignator;
import org.jflang.flang1.expand.memory.AssumedRank;
import org.jflang.flang1.expand.memory.TemporaryRemarks;
import org.jflang.flang1.expand.object.LengthParameters;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.Evaluate;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.shared.ids.AstId;

/** Evaluates expressions, emitting whatever must be done before their elements can be had. */
public final class ExpandExpression extends AbstractExpander implements Evaluate {
  private final DynamicTypes dynamicTypes;
  private final TemporaryRemarks remarks;
  private final AssumedRank assumedRank;
  private final ExpandDesignator designators;
  private final FunctionResults results;
  private final ExpandCall calls;
  private final ExpandArrayConstructor arrayConstructors;
  private final ExpandStructureConstructor structureConstructors;
  private final ExpandOperator operators;
  private final ExpandIntrinsic intrinsics;
  private final LengthParameters lengthParameters;
  private final ExpandInspections inspections;

  public ExpandExpression(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      TemporaryRemarks remarks,
      AssumedRank assumedRank,
      ExpandDesignator designators,
      FunctionResults results,
      ExpandCall calls,
      ExpandArrayConstructor arrayConstructors,
      ExpandStructureConstructor structureConstructors,
      ExpandOperator operators,
      ExpandIntrinsic intrinsics,
      LengthParameters lengthParameters,
      ExpandInspections inspections) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.remarks = remarks;
    this.assumedRank = assumedRank;
    this.designators = designators;
    this.results = results;
    this.calls = calls;
    this.arrayConstructors = arrayConstructors;
    this.structureConstructors = structureConstructors;
    this.operators = operators;
    this.intrinsics = intrinsics;
    this.lengthParameters = lengthParameters;
    this.inspections = inspections;
  }

  @Override
  public Value asValue(@AstId int expr) {
    int outer = remarks.blame(expr);
    Value value = lengthParameters.ofResult(expr, byKind(expr));
    remarks.blame(outer);
    if (!value.isScalar()) {
      comp.shapeUses.create(emit.position(), emit.procedure(), expr, value.shape());
    }
    return value;
  }

  private Value byKind(@AstId int expr) {
    if (ast.alias(expr) != NONE) {
      return designators.constant(expr);
    }
    return switch (ast.kind(expr)) {
      case IDENT, SUBSCRIPT, MEMBER, SUBSTRING, COMPLEX_PART, COINDEXED ->
          designators.evaluate(expr);
      case UNARY -> operators.unary(expr);
      case BINARY -> operators.binary(expr);
      case PARENS -> operators.parenthesised(value(ast.parensOperand(expr)));
      case CONVERT -> operators.conversion(expr);
      case CALL -> calls.function(expr);
      case INTRINSIC -> intrinsics.function(expr);
      case INSPECTED -> inspections.expression(expr);
      case GUARD_NUMBER -> dynamicTypes.guardNumber(expr);
      case RANK_GUARD -> assumedRank.guard(expr);
      case CONDITIONAL -> operators.conditional(expr);
      case ARRAY_CONSTRUCTOR -> arrayConstructors.array(expr);
      case STRUCTURE_CONSTRUCTOR -> structureConstructors.structure(expr);
      default -> register(expr);
    };
  }

  @Override
  public View asView(@AstId int expr) {
    return designators.inMemory(expr);
  }

  @Override
  public View asViewEvenIfNull(@AstId int expr) {
    return ast.is(expr, AstKind.CALL) && comp.symbols.isPointer(expr)
        ? results.pointerTarget(expr)
        : designators.evenIfNull(expr);
  }

  @Override
  public Value asPlace(@AstId int designator) {
    return designators.place(designator);
  }

  @Override
  public Slot asSlot(@AstId int designator) {
    return ast.is(designator, AstKind.CALL)
        ? results.resultSlot(designator)
        : designators.slot(designator);
  }

  @Override
  public @AstId int asProcedure(@AstId int procedure) {
    return designators.procedure(procedure);
  }
}
