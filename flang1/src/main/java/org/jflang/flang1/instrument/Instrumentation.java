package org.jflang.flang1.instrument;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.abi.Marks;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Inspection;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Check;
import org.jflang.shared.options.Options;

/**
 * Adds the inspections that the options ask for to a file's procedures, after the pass {@code
 * entry}.
 */
public final class Instrumentation {
  private final Compilation comp;
  private final Ast ast;

  public Instrumentation(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
  }

  public void run(@SymId int[] procedures) {
    Options options = comp.options;
    int inConstants = options.has(Check.UNDEFINED) ? new Marks(comp).inConstants() : 0;
    ArithmeticInspections arithmetic = new ArithmeticInspections(comp);
    UseInspections uses = new UseInspections(comp);
    for (int procedure : procedures) {
      Body body = new Body(comp, procedure);
      if (options.has(Check.UNDEFINED)) {
        uses.unnoted = inConstants;
        new StatementInspections(comp, body, uses).run();
        new UndefinedMarking(comp, body, uses).run();
      }
      if (options.has(Check.UNDEFINED) || options.has(Check.DANGLING)) {
        inspectPointers(body);
      }
      if (options.has(Check.UNDEFINED) || options.has(Check.CALLS)) {
        inspectEntries(body);
      }
      arithmetic.run(body);
    }
  }

  /** These are the uses of a pointer that do not reach its target's data. */
  private void inspectPointers(Body body) {
    Cloner inquiries =
        new Cloner(
            comp, node -> asksAboutTarget(node) ? inspected(comp, Inspection.TARGET, node) : NONE);
    for (int stmt : body.statements()) {
      int node = comp.std.ast(stmt);
      int objects =
          switch (ast.kind(node)) {
            case DEALLOCATE -> ast.deallocateObjects(node);
            case BLOCK -> ast.blockSelectors(node);
            default -> NONE;
          };
      for (int object : comp.astli.items(objects)) {
        if (comp.symbols.isPointer(object) && isRepeatable(comp, object)) {
          body.addBefore(stmt, ast.newInspect(NONE, NONE, Inspection.TARGET, object, NONE));
        }
      }
      comp.std.setAst(stmt, inquiries.copy(node));
    }
  }

  private boolean asksAboutTarget(@AstId int node) {
    return ast.is(node, AstKind.INTRINSIC)
        && ast.alias(node) == NONE
        && switch (ast.intrinsicId(node)) {
          case ASSOCIATED, SIZE, SHAPE, LBOUND, UBOUND ->
              comp.symbols.isPointer(comp.argt.argument(ast.intrinsicArguments(node), 0));
          default -> false;
        };
  }

  private void inspectEntries(Body body) {
    int entry = NONE;
    for (int stmt : body.statements()) {
      int node = comp.std.ast(stmt);
      if (ast.is(node, AstKind.ENTRY)) {
        entry = ast.entryProcedure(node);
        body.addAfter(stmt, ast.newAnswer(NONE, NONE, entry));
      } else if (ast.is(node, AstKind.CREATE) && ast.createScope(node) == body.procedure()) {
        body.addBefore(stmt, ast.newMeasure(NONE, NONE, entry));
      }
    }
  }

  static @AstId int inspected(Compilation comp, Inspection inspection, @AstId int operand) {
    Ast ast = comp.ast;
    return comp.build.finish(
        ast.newInspected(ast.type(operand), ast.shape(operand), inspection, operand, NONE));
  }

  /** Whether an expression is a designator that may be evaluated once more, to be inspected. */
  static boolean isRepeatable(Compilation comp, @AstId int expr) {
    return comp.ast.isLvalue(expr)
        && comp.symbols.isVariable(expr)
        && !comp.ast.has(expr, AstFlag.CALLS)
        && !comp.symbols.isCoindexed(expr)
        && comp.syms.form(comp.symbols.whole(expr)) != ArrayForm.ASSUMED_RANK
        && comp.syms.form(comp.symbols.whole(expr)) != ArrayForm.ASSUMED_SIZE;
  }

  /**
   * Such a conversion hands on its operand's bounds and allocation status, which an inspection
   * would hide.
   */
  static boolean convertsWhole(Compilation comp, @AstId int expr) {
    int whole =
        comp.ast.is(expr, AstKind.CONVERT)
            ? comp.symbols.whole(comp.ast.convertOperand(expr))
            : NONE;
    return whole != NONE
        && (comp.ast.shape(expr) != NONE || comp.syms.has(whole, SymFlag.ALLOCATABLE));
  }
}
