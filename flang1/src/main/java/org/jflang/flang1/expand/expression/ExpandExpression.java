package org.jflang.flang1.expand.expression;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.emit.Cleanups;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/** Evaluates expressions, emitting whatever must be done before their elements can be had. */
public final class ExpandExpression extends AbstractExpander {
  public ExpandExpression(Expansion expansion) {
    super(expansion);
  }

  public Value evaluate(@AstId int expr) {
    int outer = expansion.remarks.blame(expr);
    Value value = byKind(expr);
    expansion.remarks.blame(outer);
    if (!value.isScalar()) {
      comp.shapeUses.create(emit.position(), expansion.body.procedure(), expr, value.shape());
    }
    return value;
  }

  private Value byKind(@AstId int expr) {
    if (ast.alias(expr) != NONE) {
      return constant(expr);
    }
    return switch (ast.kind(expr)) {
      case IDENT, SUBSCRIPT, MEMBER, SUBSTRING, COMPLEX_PART, COINDEXED ->
          expansion.designators.evaluate(expr);
      case UNARY -> unary(expr);
      case BINARY -> binary(expr);
      case PARENS -> parenthesised(value(ast.parensOperand(expr)));
      case CONVERT -> converted(value(ast.convertOperand(expr)), ast.type(expr));
      case CALL -> expansion.calls.function(expr);
      case INTRINSIC -> intrinsic(expr);
      case GUARD_NUMBER -> expansion.dynamicTypes.guardNumber(expr);
      case RANK_GUARD -> expansion.assumedRank.guard(expr);
      case CONDITIONAL -> conditional(expr);
      case ARRAY_CONSTRUCTOR -> expansion.constructors.array(expr);
      case STRUCTURE_CONSTRUCTOR -> expansion.constructors.structure(expr);
      default -> register(expr);
    };
  }

  /** Evaluates an expression of which only the shape and length matter, so it need have no data. */
  public Value described(@AstId int expr) {
    if (comp.symbols.isCoindexed(expr)) {
      return expansion.designators.place(expr);
    }
    return comp.symbols.isPointerOrAllocatable(comp.symbols.whole(expr))
        ? expansion.designators.viewEvenIfNull(expr)
        : value(expr);
  }

  /**
   * Evaluates scalars, any of which may be NONE, and ends their temporaries, so that a branch on
   * them leaves nothing behind.
   */
  public @AstId int[] detached(@AstId int... exprs) {
    @AstId int[] results = new @AstId int[exprs.length];
    List<Runnable> cleanups =
        expansion.cleanups.collect(
            () -> {
              for (int i = 0; i < exprs.length; i++) {
                results[i] = scalar(exprs[i]);
              }
            });
    @AstId int[] kept = cleanups.isEmpty() ? results : emit.saveAll(results);
    Cleanups.runBackwards(cleanups);
    return kept;
  }

  /** A constant expression. A whole named constant or component keeps its lower bounds. */
  public Value constant(@AstId int expr) {
    int constant = ast.alias(expr);
    int type = comp.consts.type(constant);
    int shape = comp.consts.is(constant, ConstKind.ARRAY) ? comp.consts.arrayShape(constant) : NONE;
    if (shape == NONE && types.fitsRegister(type) && !comp.consts.is(constant, ConstKind.BYTES)) {
      return register(build.constant(constant));
    }
    int length = types.isCharacter(type) ? build.index(types.constantLength(type)) : NONE;
    int whole = comp.symbols.whole(expr);
    int uniform = comp.constants.uniformValue(constant);
    if (shape != NONE && uniform != NONE && whole == NONE) {
      return new Elements(
          type, shape, length, List.of(), indices -> constant(build.constant(uniform)));
    }
    View view =
        expansion.values.contiguous(
            type, ops.addressOfConstant(constant), length, shape, Origin.PRIVATE);
    boolean hasOwnBounds = shape != NONE && syms.shape(whole) == ast.shape(expr);
    return hasOwnBounds ? view.withLowers(comp.shd.lowers(syms.shape(whole))) : view;
  }

  private Value unary(@AstId int expr) {
    Operator operator = ast.unaryOperator(expr);
    int operand = ast.unaryOperand(expr);
    return switch (operator) {
      case LOC -> register(ops.convert(addressOf(operand), ast.type(expr)));
      case REF, VAL -> value(operand);
      default ->
          expansion.values.arithmetic(
              ast.type(expr), operands -> ops.unary(operator, operands[0]), value(operand));
    };
  }

  /** Where a variable's data or a procedure is; null for a pointer that has no target. */
  public @AstId int addressOf(@AstId int expr) {
    return expansion.calls.isProcedure(expr)
        ? expansion.calls.procedureAddress(expr)
        : expansion.designators.viewEvenIfNull(expr).address();
  }

  /** Walks down the left side in a loop, since {@code a+b+c+...} may be very long. */
  private Value binary(@AstId int expr) {
    if (ast.binaryOperator(expr) == Operator.CAT) {
      return expansion.strings.concatenation(ast.type(expr), expansion.strings.operandsOf(expr));
    }
    AstList chain = new AstList();
    int leftmost = expr;
    while (ast.is(leftmost, AstKind.BINARY)
        && ast.binaryOperator(leftmost) != Operator.CAT
        && ast.alias(leftmost) == NONE) {
      chain.add(leftmost);
      leftmost = ast.binaryLeft(leftmost);
    }
    Value result = expansion.strings.unpadded(leftmost);
    while (!chain.isEmpty()) {
      int operation = chain.removeLast();
      result =
          operate(
              ast.binaryOperator(operation),
              ast.type(operation),
              result,
              expansion.strings.unpadded(ast.binaryRight(operation)));
    }
    return result;
  }

  /** Any binary operation but concatenation. */
  public Value operate(Operator operator, @DtypeId int type, Value left, Value right) {
    if (types.isCharacter(left.type())) {
      return expansion.values.elemental(
          type,
          NONE,
          pair -> register(expansion.strings.compare(operator, (View) pair[0], (View) pair[1])),
          left,
          right);
    }
    return expansion.values.arithmetic(
        type, pair -> ops.binary(operator, pair[0], pair[1]), left, right);
  }

  private Value parenthesised(Value operand) {
    int type = operand.type();
    if (types.isReal(type) || types.isComplex(type)) {
      return expansion.values.arithmetic(type, operands -> build.parens(operands[0]), operand);
    }
    if (types.fitsRegister(type)) {
      return expansion.values.arithmetic(type, operands -> operands[0], operand);
    }
    if (operand.reads().isEmpty()) {
      return operand instanceof View view
          ? view.withLowers(comp.shd.lowers(view.shape()))
          : operand;
    }
    return expansion.values.elemental(
        type, operand.length(), scalars -> expansion.temporaries.copy(scalars[0]), operand);
  }

  /** Converts each element to another type or kind. */
  public Value converted(Value operand, @DtypeId int type) {
    if (types.sameTypeAndKind(operand.type(), type)) {
      return operand;
    }
    if (types.isCharacter(type)) {
      return expansion.values.elemental(
          type,
          operand.length(),
          scalars -> expansion.strings.convertKind((View) scalars[0], type),
          operand);
    }
    return expansion.values.arithmetic(type, operands -> ops.convert(operands[0], type), operand);
  }

  private Value conditional(@AstId int expr) {
    int type = ast.type(expr);
    if (ast.shape(expr) != NONE || types.hasVariableLength(type) || types.isPolymorphic(type)) {
      return new VaryingChoice(expansion, expr).evaluate();
    }
    int length = types.isCharacter(type) ? build.index(types.constantLength(type)) : NONE;
    return expansion.values.choose(
        scalar(ast.conditionalCondition(expr)),
        type,
        length,
        () -> value(ast.conditionalIfTrue(expr)),
        () -> value(ast.conditionalIfFalse(expr)));
  }

  private Value intrinsic(@AstId int reference) {
    Intrinsic id = ast.intrinsicId(reference);
    Value result = expansion.intrinsics.apply(id.expander()).function(id, reference);
    if (result == null) {
      throw expansion.unsupported("the intrinsic " + id);
    }
    return result;
  }

  /** Emits a call of an intrinsic subroutine. */
  public void intrinsicSubroutine(@AstId int reference) {
    for (int actual : comp.argt.arguments(ast.intrinsicArguments(reference))) {
      if (comp.symbols.isScattered(actual)) {
        throw expansion.unsupported(
            "an intrinsic subroutine on an array's components that a LEN parameter sizes");
      }
    }
    Intrinsic id = ast.intrinsicId(reference);
    if (!expansion.intrinsics.apply(id.expander()).subroutine(id, reference)) {
      throw expansion.unsupported("the intrinsic " + id);
    }
  }

  /**
   * Whether an argument for an optional dummy is there at run time. It is not if it is NONE, an
   * absent dummy, or a pointer or allocatable that has no data.
   */
  public @AstId int presence(@AstId int actual) {
    if (actual == NONE || isNullPointer(actual)) {
      return build.logical(false);
    }
    int whole = comp.symbols.whole(actual);
    int passed =
        (ast.is(actual, AstKind.IDENT) && syms.has(whole, SymFlag.OPTIONAL))
            ? ops.notNull(ops.addressOf(whole))
            : build.logical(true);
    if (!comp.symbols.isPointerOrAllocatable(whole)) {
      return passed;
    }
    int present = emit.variableHolding("present", build.logical(false));
    emit.ifThen(
        passed,
        () ->
            emit.assign(
                present,
                ops.notNull(expansion.descriptors.base(expansion.designators.slot(actual)))));
    return emit.settle(present);
  }

  /** Whether an expression is a reference to NULL. */
  public boolean isNullPointer(@AstId int expr) {
    return comp.consts.is(ast.alias(expr), ConstKind.NULL)
        || (ast.is(expr, AstKind.INTRINSIC) && ast.intrinsicId(expr) == Intrinsic.NULL);
  }

  /** An argument that may be absent, evaluated only if it is not. */
  public MaybeAbsent optional(@AstId int actual) {
    int present = emit.save(presence(actual));
    Value[] evaluated = new Value[1];
    emit.when(present, () -> evaluated[0] = pinned(value(actual)));
    return new MaybeAbsent(present, evaluated[0]);
  }

  private Value pinned(Value value) {
    return value instanceof View view ? expansion.values.pin(view) : value;
  }

  /**
   * An argument that may be absent.
   *
   * @param present a settled test
   * @param value to be used only where the test holds; null if it never does
   */
  public record MaybeAbsent(@AstId int present, Value value) {}

  /** A scalar number or logical that may be absent, in the type of its default; settled. */
  public @AstId int scalarOr(@AstId int actual, @AstId int otherwise) {
    int present = presence(actual);
    if (ast.alias(present) != NONE) {
      return emit.save(
          comp.constants.is(present, true)
              ? ops.convert(scalar(actual), ast.type(otherwise))
              : otherwise);
    }
    int chosen = emit.variableHolding("option", otherwise);
    emit.ifThen(present, () -> emit.assign(chosen, scalar(actual)));
    return emit.settle(chosen);
  }

  /**
   * An argument of an elemental operation that may be absent, in which case each element is {@code
   * otherwise}, a scalar of its type and length. An array takes the shape of the other arguments.
   */
  public Value valueOr(@AstId int actual, Value otherwise, @ShdId int shape) {
    MaybeAbsent given = optional(actual);
    if (ast.alias(given.present()) != NONE) {
      return given.value() == null ? otherwise : given.value();
    }
    Value fallback = expansion.values.settle(otherwise);
    Elements.Formula chosen =
        indices ->
            expansion.values.choose(
                given.present(),
                otherwise.type(),
                otherwise.length(),
                () -> converted(at(given.value(), indices), otherwise.type()),
                () -> fallback);
    return given.value().isScalar()
        ? chosen.at(new @AstId int[0])
        : new Elements(otherwise.type(), shape, otherwise.length(), given.value().reads(), chosen);
  }
}
