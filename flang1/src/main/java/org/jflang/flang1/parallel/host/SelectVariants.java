package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.ContextMatch;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;

/** Makes each call of a procedure that has DECLARE VARIANT call the variant for its context. */
public final class SelectVariants {
  /** The condition is NONE in the last. */
  private record Callee(@AstId int condition, @AstId int procedure) {}

  private final Compilation comp;
  private final Ast ast;
  private final Build build;
  private final Body body;
  private final List<Directive> around = new ArrayList<>();

  /** Those of the DISPATCH before the present statement, or null. */
  private Clauses dispatch;

  public SelectVariants(Compilation comp, Body body) {
    this.comp = comp;
    this.body = body;
    ast = comp.ast;
    build = comp.build;
  }

  public void run() {
    for (int stmt : body.statements()) {
      int node = comp.std.ast(stmt);
      if (ast.is(node, AstKind.REGION) && ast.regionOpens(node)) {
        around.add(ast.regionDirective(node));
        dispatch = ast.regionDirective(node) == Directive.DISPATCH ? Clauses.of(comp, node) : null;
      } else if (ast.is(node, AstKind.END_REGION)) {
        around.remove(around.size() - 1);
        dispatch = null;
      } else if (ast.has(node, AstFlag.CALLS) && AstWalker.any(ast, this::hasVariants, node)) {
        statement(stmt, node);
      }
    }
  }

  private boolean hasVariants(@AstId int node) {
    return ast.is(node, AstKind.CALL) && !variantsOf(node).isEmpty();
  }

  private List<Clauses> variantsOf(@AstId int call) {
    List<Clauses> variants = new ArrayList<>();
    for (int directive :
        comp.syms.directives(
            ast.is(ast.callCallee(call), AstKind.IDENT) ? comp.symbols.calleeOf(call) : NONE)) {
      if (ast.regionDirective(directive) == Directive.DECLARE_VARIANT) {
        variants.add(Clauses.of(comp, directive));
      }
    }
    return variants;
  }

  private void statement(@StdId int stmt, @AstId int node) {
    if (!ast.is(node, AstKind.EVALUATE) || !hasVariants(ast.evaluateCall(node))) {
      int dispatched =
          ast.is(node, AstKind.ASSIGN) ? withoutConversion(ast.assignValue(node)) : NONE;
      comp.std.setAst(stmt, withVariants(node, dispatched));
      return;
    }
    int call = ast.evaluateCall(node);
    List<Callee> callees = callees(call, true);
    comp.std.setAst(stmt, ast.newContinue(NONE, NONE));
    int last = stmt;
    for (Callee callee : callees) {
      if (callee.condition() != NONE) {
        last = body.addAfter(last, build.finish(ast.newIfThen(NONE, NONE, callee.condition())));
      }
      last = body.addAfter(last, build.finish(ast.newEvaluate(NONE, NONE, callOf(callee, call))));
      if (callee.condition() != NONE) {
        last = body.addAfter(last, ast.newElse(NONE, NONE));
        body.addAfter(last, ast.newEndIf(NONE, NONE));
      }
    }
  }

  private @AstId int withoutConversion(@AstId int value) {
    return ast.is(value, AstKind.CONVERT) ? ast.convertOperand(value) : value;
  }

  /** A subroutine that is called for a defined assignment takes its last choice. */
  private @AstId int withVariants(@AstId int root, @AstId int dispatched) {
    return new Cloner(comp, node -> hasVariants(node) ? function(node, node == dispatched) : NONE)
        .copy(root);
  }

  private @AstId int function(@AstId int call, boolean isDispatched) {
    List<Callee> callees = callees(call, isDispatched);
    int value = callOf(callees.get(callees.size() - 1), call);
    for (int i = callees.size() - 2; i >= 0 && ast.type(call) != NONE; i--) {
      value =
          build.finish(
              ast.newConditional(
                  ast.type(call),
                  ast.shape(call),
                  callees.get(i).condition(),
                  callOf(callees.get(i), call),
                  value));
    }
    return value;
  }

  private @AstId int callOf(Callee callee, @AstId int call) {
    AstList arguments = new AstList();
    for (int actual : comp.symbols.actuals(call)) {
      arguments.add(withVariants(actual, NONE));
    }
    return build.call(ast.type(call), ast.shape(call), callee.procedure(), arguments.toArray());
  }

  private List<Callee> callees(@AstId int call, boolean isDispatched) {
    if (dispatch == null) {
      return choices(call, around);
    }
    List<Callee> plain = choices(call, around.subList(0, around.size() - 1));
    if (!isDispatched) {
      return plain;
    }
    List<Callee> callees = new ArrayList<>();
    if (dispatch.has(Clause.NOVARIANTS)) {
      callees.add(new Callee(dispatch.value(Clause.NOVARIANTS), ast.callCallee(call)));
    }
    if (dispatch.has(Clause.NOCONTEXT)) {
      int noContext = build.convert(dispatch.value(Clause.NOCONTEXT), comp.types.defaultLogical);
      for (Callee each : plain) {
        callees.add(
            new Callee(
                each.condition() == NONE
                    ? noContext
                    : build.binary(Operator.LAND, noContext, each.condition()),
                each.procedure()));
      }
    }
    callees.addAll(choices(call, around));
    return callees;
  }

  /** A condition may name the base procedure's dummies. */
  private List<Callee> choices(@AstId int call, List<Directive> context) {
    List<Clauses> variants = variantsOf(call);
    List<@AstId int[]> selectors = new ArrayList<>();
    variants.forEach(variant -> selectors.add(variant.items(Clause.MATCH)));
    Cloner onActuals = new Cloner(comp);
    @SymId int[] dummies = comp.syms.members(comp.symbols.calleeInterface(call));
    for (int i = 0; i < dummies.length; i++) {
      if (comp.symbols.is(dummies[i], SymKind.VARIABLE)) {
        onActuals.replace(build.ident(dummies[i]), comp.symbols.actuals(call)[i]);
      }
    }
    List<Callee> callees = new ArrayList<>();
    for (ContextMatch.Choice choice :
        new ContextMatch(comp, body.procedure(), context).choose(selectors)) {
      int condition =
          choice.condition() == NONE
              ? NONE
              : build.convert(onActuals.copy(choice.condition()), comp.types.defaultLogical);
      callees.add(new Callee(condition, variants.get(choice.index()).value(Clause.VARIANT)));
    }
    if (callees.isEmpty() || callees.get(callees.size() - 1).condition() != NONE) {
      callees.add(new Callee(NONE, ast.callCallee(call)));
    }
    return callees;
  }
}
