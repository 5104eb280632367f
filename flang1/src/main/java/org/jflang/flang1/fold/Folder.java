package org.jflang.flang1.fold;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Folding;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.SymToConst;

/** The constant folder. */
public final class Folder implements Folding {
  /** A table of more slow functions than this is left to run time, unless it must be constant. */
  private static final int EAGER_FUNCTIONS = 128;

  private final Compilation comp;
  private final Ast ast;
  private final IntrinsicFolding intrinsics;
  private final FoldOperations operations;
  private final ConstantArrays arrays;
  private final ConstantConversions values;
  private final FoldDesignators designators;
  private final FoldConstructors constructors;
  private final ConstantEvaluator byAliases;
  private int functionsLeft;

  public Folder(Compilation comp, IntrinsicFolding intrinsics) {
    this.comp = comp;
    this.intrinsics = intrinsics;
    ast = comp.ast;
    operations = new FoldOperations(comp);
    arrays = new ConstantArrays(comp);
    values = new ConstantConversions(comp);
    designators = new FoldDesignators(comp);
    constructors = new FoldConstructors(comp);
    byAliases = new ConstantEvaluator(this, ast, null, Targets.NOWHERE);
  }

  @Override
  public @ConstId int fold(@AstId int expr) {
    functionsLeft = EAGER_FUNCTIONS;
    return fold(expr, byAliases);
  }

  boolean affordsFunction() {
    return functionsLeft-- > 0;
  }

  @Override
  public @ConstId int evaluate(@AstId int expr, SymToConst bindings) {
    return new ConstantEvaluator(this, ast, bindings, Targets.NOWHERE).valueOf(expr);
  }

  @Override
  public @ConstId int evaluate(@AstId int expr, Targets targets) {
    return new ConstantEvaluator(this, ast, new SymToConst(), targets).valueOf(expr);
  }

  @ConstId
  int fold(@AstId int expr, ConstantEvaluator evaluation) {
    return switch (ast.kind(expr)) {
      case IDENT -> named(expr);
      case PARENS -> evaluation.valueOf(ast.parensOperand(expr));
      case UNARY -> unary(expr, evaluation);
      case BINARY -> binary(expr, evaluation);
      case CONVERT -> convert(expr, evaluation);
      case CONDITIONAL -> conditional(expr, evaluation);
      case SUBSCRIPT -> designators.subscript(expr, evaluation);
      case MEMBER -> designators.member(expr, evaluation);
      case SUBSTRING -> designators.substring(expr, evaluation);
      case COMPLEX_PART -> designators.complexPart(expr, evaluation);
      case ARRAY_CONSTRUCTOR -> constructors.array(expr, evaluation);
      case STRUCTURE_CONSTRUCTOR -> constructors.structure(expr, evaluation);
      case INTRINSIC -> intrinsics.fold(expr, evaluation);
      default -> NONE;
    };
  }

  private @ConstId int named(@AstId int ident) {
    int sym = ast.identSym(ident);
    return comp.symbols.is(sym, SymKind.CONSTANT) ? comp.syms.value(sym) : NONE;
  }

  /** The value of an operand, unless it is a null pointer, which has none to compute with. */
  private @ConstId int operand(@AstId int expr, ConstantEvaluator evaluation) {
    int value = evaluation.valueOf(expr);
    return comp.consts.is(value, ConstKind.NULL) ? NONE : value;
  }

  private @ConstId int unary(@AstId int expr, ConstantEvaluator evaluation) {
    Operator operator = ast.unaryOperator(expr);
    int operand = operand(ast.unaryOperand(expr), evaluation);
    if (operand == NONE || (operator != Operator.NEG && operator != Operator.LNOT)) {
      return NONE;
    }
    return arrays.map(ast.type(expr), one -> operations.unary(operator, one[0]), operand);
  }

  private @ConstId int binary(@AstId int expr, ConstantEvaluator evaluation) {
    int left = operand(ast.binaryLeft(expr), evaluation);
    int right = left == NONE ? NONE : operand(ast.binaryRight(expr), evaluation);
    if (right == NONE) {
      return NONE;
    }
    Operator operator = ast.binaryOperator(expr);
    return arrays.map(
        ast.type(expr),
        pair ->
            operator != Operator.XTOX || evaluation.affordsFunction()
                ? operations.binary(operator, pair[0], pair[1])
                : NONE,
        left,
        right);
  }

  private @ConstId int convert(@AstId int expr, ConstantEvaluator evaluation) {
    int operand = operand(ast.convertOperand(expr), evaluation);
    return operand == NONE ? NONE : values.convert(operand, ast.type(expr));
  }

  private @ConstId int conditional(@AstId int expr, ConstantEvaluator evaluation) {
    int condition = evaluation.valueOf(ast.conditionalCondition(expr));
    if (!comp.consts.is(condition, ConstKind.LOGICAL)) {
      return NONE;
    }
    boolean first = comp.consts.logicalTruth(condition);
    return evaluation.valueOf(first ? ast.conditionalIfTrue(expr) : ast.conditionalIfFalse(expr));
  }
}
