package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.ids.SynMap;

/**
 * The loops that a directive applies to. Their indices are private, and their limits name the
 * variables around the construct, but for the outer indices.
 */
final class AssociatedLoops {
  private final DirectiveContext context;
  private final Compilation comp;
  private final Syn syn;
  private final Ast ast;
  private final OpenMpConstruct construct;
  private final Clauses clauses;
  private final int depth;

  /** Outermost first. They include those that a TILE or UNROLL inside will replace. */
  private final SynList loops = new SynList();

  private final SynMap<@AstId Integer> controls = new SynMap<>();
  private boolean isPerfect = true;

  /** The construct is the leaf that divides the iterations. */
  AssociatedLoops(DirectiveContext context, OpenMpConstruct construct) {
    this.context = context;
    this.construct = construct;
    comp = context.comp;
    syn = comp.syn;
    ast = comp.ast;
    clauses = construct.clauses(comp);
    depth =
        Math.max(
            Math.max(clauses.constantOr(Clause.COLLAPSE, 1), clauses.constantOr(Clause.ORDERED, 1)),
            clauses.items(Clause.SIZES).length);
    if (!find(construct.body, depth)) {
      context.messages.needsLoops(context.position, depth);
      loops.clear();
    }
  }

  private boolean find(@SynId int[] statements, int wanted) {
    int found = NONE;
    for (int written : statements) {
      int statement = ConstructContents.unlabeled(syn, written);
      if (syn.is(statement, SynKind.DO) || syn.is(statement, SynKind.OPENMP)) {
        if (found != NONE) {
          return false;
        }
        found = statement;
      } else if (!syn.is(statement, SynKind.CONTINUE) && !syn.is(statement, SynKind.DIRECTIVE)) {
        isPerfect = false;
      }
    }
    if (syn.is(found, SynKind.DO)) {
      loops.add(found);
      return wanted == 1 || find(syn.doBody(found), wanted - 1);
    }
    int generated = found == NONE ? 0 : loopsLeftBy(found);

    return wanted <= generated && find(syn.openmpBody(found), generated);
  }

  /** A transformation leaves as many loops that a directive can apply to as it takes. */
  private int loopsLeftBy(@SynId int directive) {
    for (int clause : syn.openmpClauses(directive)) {
      if (syn.directiveClauseClause(clause) == Clause.SIZES) {
        return syn.directiveClauseArgumentsCount(clause);
      } else if (syn.directiveClauseClause(clause) == Clause.PARTIAL) {
        return 1;
      }
    }
    return 0;
  }

  boolean includes(@SynId int loop) {
    return loops.contains(loop);
  }

  /** NONE unless it is one of these loops. */
  @AstId
  int controlOf(@SynId int loop) {
    return controls.containsKey(loop) ? controls.get(loop) : NONE;
  }

  /** Checks the limits in the scope around the dividing leaf, and makes the indices private. */
  void prepare(Scope outer) {
    Scope limits = outer.construct();
    SymSet indices = new SymSet();
    boolean isRectangular = true;
    for (int loop : loops.toArray()) {
      int control = decidedOutside(loop);
      if (control != NONE && construct.leaf == Directive.UNROLL) {
        construct.added.add(Clauses.clause(comp, Clause.PARTIAL, Modifier.ASSOCIATED));
      }
      if (control == NONE) {
        int name = syn.doVariable(loop);
        int index =
            construct.data == null
                ? context.exprs.loops.variable(outer, name)
                : construct.data.index(name);
        control =
            context.exprs.loops.control(
                limits, index, syn.doFirst(loop), syn.doLast(loop), syn.doStep(loop));
        if (!context.exprs.failed(index) && limits.lookupLocal(syn.nameText(name)) == NONE) {
          limits.bind(syn.nameText(name), ast.identSym(index));
        }
      }
      controls.put(loop, control);
      if (ast.is(control, AstKind.LOOP_CONTROL)) {
        isRectangular &=
            !AstWalker.any(
                ast,
                node -> ast.is(node, AstKind.IDENT) && indices.contains(ast.identSym(node)),
                control);
        indices.add(ast.identSym(ast.loopControlIndex(control)));
        checkControl(control);
      }
    }
    checkNest(isRectangular);
  }

  private @AstId int decidedOutside(@SynId int loop) {
    for (OpenMpConstruct outer : context.open) {
      if (outer.loops != null && outer.loops.controlOf(loop) != NONE) {
        return outer.loops.controlOf(loop);
      }
    }
    return NONE;
  }

  private void checkControl(@AstId int control) {
    if (!context.types.isInteger(ast.type(ast.loopControlIndex(control)))) {
      context.messages.needsLoops(context.position, depth);
    }
    int step = ast.loopControlStep(control);
    if (construct.has(Clause.FULL)
        && (ast.alias(ast.loopControlFirst(control)) == NONE
            || ast.alias(ast.loopControlLast(control)) == NONE
            || (step != NONE && ast.alias(step) == NONE))) {
      context.messages.unknownTrips(context.position);
    }
  }

  private void checkNest(boolean isRectangular) {
    boolean isDoacross = clauses.value(Clause.ORDERED) != NONE;
    boolean isScan = clauses.items(Clause.REDUCTION, Modifier.INSCAN).length > 0;
    String strict =
        isDoacross ? "ORDERED(n)" : isScan ? "INSCAN" : construct.has(Clause.SIZES) ? "TILE" : "";
    if (!strict.isEmpty() && !isPerfect) {
      context.messages.imperfectNest(context.position, strict);
    } else if (!strict.isEmpty() && !isRectangular) {
      context.messages.notRectangular(context.position, strict);
    }
    if (loops.isEmpty()) {
      return;
    }
    if (isScan && directivesInBody(Directive.SCAN).size() != 1) {
      context.messages.scanForm(context.position);
    }
    SynList ordered = directivesInBody(Directive.ORDERED);
    if (construct.has(Clause.ORDERED)
        && !isDoacross
        && ordered.size() > 1
        && !ConstructContents.jumps(syn, construct.body)) {
      context.messages.orderedTwice(syn.position(ordered.get(1)));
    }
    if (isDoacross
        && ConstructContents.hasModifier(syn, construct.body, Modifier.SINK)
        && !ConstructContents.hasModifier(syn, construct.body, Modifier.SOURCE)) {
      context.messages.sinkWithoutSource(context.position);
    }
  }

  private SynList directivesInBody(Directive wanted) {
    SynList found = new SynList();
    for (int statement : syn.doBody(loops.last())) {
      if (ConstructContents.is(syn, statement, wanted)) {
        found.add(statement);
      }
    }
    return found;
  }

  /** Whether the SCAN that is being checked lists these variables rightly. */
  boolean scans(@AstId int[] listed) {
    SymSet expected = new SymSet();
    for (int item : clauses.items(Clause.REDUCTION, Modifier.INSCAN)) {
      expected.add(construct.data.scope.asSeenSoFar(comp.symbols.root(item)));
    }
    SymSet given = new SymSet();
    for (int item : listed) {
      given.add(comp.symbols.root(item));
      expected.add(comp.symbols.root(item));
    }
    SynList scans = loops.isEmpty() ? new SynList() : directivesInBody(Directive.SCAN);
    return listed.length == clauses.items(Clause.REDUCTION, Modifier.INSCAN).length
        && given.size() == expected.size()
        && !scans.isEmpty()
        && syn.position(scans.get(0)) == context.position;
  }

  /** Nothing may leave an associated loop, not even for the next trip of the one around it. */
  void check(@SynId int loop, CheckOpenMp.CountedLoop check) {
    context.list.flushLabel();
    int before = context.list.body().last();
    check.check(controlOf(loop));
    int last = context.list.body().last();
    new StructuredBlock(context, construct.leaf)
        .checkJumps(
            before, ast.is(comp.std.ast(last), AstKind.END_DO) ? last : comp.std.previous(last));
  }
}
