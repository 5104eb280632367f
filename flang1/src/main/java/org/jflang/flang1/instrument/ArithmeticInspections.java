package org.jflang.flang1.instrument;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Inspection;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.options.Check;

/** Finds the operations of a program that may have no integer result. */
final class ArithmeticInspections {
  private final Compilation comp;
  private final Ast ast;
  private final Types types;
  private final boolean overflow;
  private final boolean division;
  private final boolean conversion;
  private final SymSet statementFunctions = new SymSet();
  private final Cloner cloner;

  ArithmeticInspections(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    types = comp.types;
    overflow = comp.options.has(Check.OVERFLOW);
    division = comp.options.has(Check.DIVISION);
    conversion = comp.options.has(Check.CONVERSION);
    cloner = new Cloner(comp, this::replacement);
  }

  void run(Body body) {
    if (overflow || division || conversion) {
      for (int stmt : body.statements()) {
        comp.std.setAst(stmt, cloner.copy(comp.std.ast(stmt)));
      }
    }
  }

  private @AstId int replacement(@AstId int node) {
    // An indivisible step must stay one, and machine operations are the compiler's own.
    if (ast.alias(node) != NONE
        || ast.is(node, AstKind.ATOMIC)
        || ast.is(node, AstKind.MACHINE_BINARY)) {
      return node;
    }
    int callee = ast.is(node, AstKind.CALL) ? comp.symbols.calleeOf(node) : NONE;
    if (comp.symbols.is(callee, SymKind.STATEMENT_FUNCTION) && statementFunctions.add(callee)) {
      comp.syms.setDefinition(callee, cloner.copy(comp.syms.definition(callee)));
    }
    if (!types.isInteger(ast.type(node))) {
      return NONE;
    }
    return switch (ast.kind(node)) {
      case UNARY -> overflow && ast.unaryOperator(node) == Operator.NEG ? operation(node) : NONE;
      case BINARY ->
          overflow || (division && ast.binaryOperator(node) == Operator.DIV)
              ? operation(node)
              : NONE;
      case CONVERT ->
          Instrumentation.convertsWhole(comp, node)
              ? NONE
              : withOperand(node, ast.convertOperand(node), Inspection.RANGE);
      case INTRINSIC -> intrinsic(node);
      default -> NONE;
    };
  }

  private @AstId int operation(@AstId int node) {
    return Instrumentation.inspected(
        comp, Inspection.ARITHMETIC, comp.build.finish(ast.rewrite(node, cloner::copy)));
  }

  private @AstId int intrinsic(@AstId int node) {
    @AstId int[] arguments = comp.argt.arguments(ast.intrinsicArguments(node));
    return switch (ast.intrinsicId(node)) {
      case ABS -> overflow ? withOperand(node, arguments[0], Inspection.MAGNITUDE) : NONE;
      case MOD, MODULO -> division ? withOperand(node, arguments[1], Inspection.DIVISOR) : NONE;
      case NINT, FLOOR, CEILING -> withOperand(node, arguments[0], Inspection.RANGE);
      default -> NONE;
    };
  }

  private @AstId int withOperand(@AstId int node, @AstId int operand, Inspection inspection) {
    int type = ast.type(operand);
    if (ast.alias(operand) != NONE
        || (inspection == Inspection.RANGE && !(conversion && types.isReal(type)))) {
      return NONE;
    }
    int inspected =
        comp.build.finish(
            ast.newInspected(
                type, ast.shape(operand), inspection, cloner.copy(operand), ast.type(node)));
    return comp.build.finish(
        ast.rewrite(node, child -> child == operand ? inspected : cloner.copy(child)));
  }
}
