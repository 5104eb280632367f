package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstMap;

/**
 * What integer and address variables hold at one place, as a walk through the statements finds:
 * forward substitution. After {@code t = n - 1}, {@code t} stands for {@code n - 1} until either is
 * assigned. Each body that the walk enters has an object of its own.
 */
public final class Definitions {
  private static final int MOST_SUBSTITUTIONS_DEEP = 8;

  /**
   * A value that depends on shared storage is forgotten after so many statements that write any.
   */
  private static final int MOST_WRITES_PASSED = 64;

  /** How many of the latest CONFORMANCE statements count. */
  private static final int MOST_CONFORMANCES = 64;

  private static final int BEFORE_ALL = -1;

  /** The time counts the statements passed, and the leaves are the lvalues that the value reads. */
  private record Definition(@AstId int value, @AstId int[] leaves, int time) {}

  private record Write(Effects effects, int time) {}

  private record Search(int writesSeen, int found) {}

  private final LoopAnalyses analyses;
  private final Compilation comp;
  private final Ast ast;
  private final Definitions outer;
  private final List<Stmt> passed = new ArrayList<>();
  private final AstMap<Definition> definitions = new AstMap<>();
  private final AstMap<Integer> lastAssigned = new AstMap<>();
  private final List<Write> sharedWrites = new ArrayList<>();
  private final AstMap<Search> searches = new AstMap<>();
  private final AstList conformances = new AstList();
  private int lastEntry = BEFORE_ALL;
  private int time;
  private boolean isNoting;

  Definitions(LoopAnalyses analyses, Compilation comp, Definitions outer) {
    this.analyses = analyses;
    this.comp = comp;
    this.outer = outer;
    ast = comp.ast;
  }

  /** Moves on to the place after a statement. */
  public void pass(Stmt stmt) {
    passed.add(stmt);
  }

  /** For a walk that starts here, such as that of an arm of an IF construct. */
  public Definitions fork() {
    return new Definitions(analyses, comp, this);
  }

  /** What holds throughout some constructs that start here, such as in every trip of a loop. */
  public Definitions throughout(List<? extends Stmt> constructs) {
    Definitions inner = fork();
    constructs.forEach(inner::pass);
    return inner;
  }

  /** Most walks never ask, so statements are looked at only when one does. */
  private void catchUp() {
    if (isNoting) {
      return;
    }
    isNoting = true;
    for (; time < passed.size(); time++) {
      note(passed.get(time));
    }
    isNoting = false;
  }

  private void note(Stmt stmt) {
    Effects effects = analyses.effects(stmt);
    Definition definition =
        ast.is(stmt.node, AstKind.ASSIGN) && !effects.isOpaque() ? definitionBy(stmt.node) : null;
    for (int scalar : effects.assignedScalars()) {
      lastAssigned.put(scalar, time);
    }
    if (effects.writesSharedStorage()) {
      sharedWrites.add(new Write(effects, time));
    }
    if (effects.hasEntry()) {
      lastEntry = time;
      conformances.clear();
    }
    if (definition != null) {
      definitions.put(ast.assignTarget(stmt.node), definition);
    } else if (ast.is(stmt.node, AstKind.CONFORMANCE)) {
      conformances.add(stmt.node);
    }
  }

  private Definition definitionBy(@AstId int assignment) {
    int target = ast.assignTarget(assignment);
    int value = ast.assignValue(assignment);
    if (!ast.is(target, AstKind.IDENT)
        || ast.has(value, AstFlag.CALLS)
        || !(comp.types.isInteger(ast.type(target)) || ast.type(target) == comp.types.address)) {
      return null;
    }
    int variable = ast.identSym(target);
    if (comp.syms.has(variable, SymFact.GENERATED) && !comp.constancy.settled(variable)) {
      // A counter of the compiler's own, or a value that a pass has saved so as not to repeat it.
      return null;
    }
    if (AstWalker.mentions(ast, value, target)) {
      // A bound is saved, and then raised. What a loop does to a counter is of no use.
      int before = comp.constancy.settled(variable) ? valueOf(target) : NONE;
      if (before == NONE) {
        return null;
      }
      value = new Cloner(comp).replace(target, before).copy(value);
    }
    @AstId int[] leaves = AstWalker.all(ast, ast::isLvalue, value);
    for (int leaf : leaves) {
      if (leaf == target
          || (analyses.escapes.mayHaveOtherName(target)
              && analyses.aliasing.mayAlias(leaf, target))) {
        return null;
      }
    }
    return new Definition(value, leaves, time);
  }

  /** The expression with each variable whose definition still holds replaced by that. */
  public @AstId int resolve(@AstId int expr) {
    return resolve(expr, MOST_SUBSTITUTIONS_DEEP);
  }

  private @AstId int resolve(@AstId int expr, int depth) {
    if (depth == 0 || ast.is(expr, AstKind.CONSTANT)) {
      return expr;
    }
    if (ast.is(expr, AstKind.IDENT)) {
      int value = valueOf(expr);
      return value == NONE ? expr : resolve(value, depth - 1);
    }
    return new Cloner(comp, node -> ast.is(node, AstKind.IDENT) ? resolve(node, depth) : NONE)
        .copy(expr);
  }

  public Affine affine(@AstId int expr) {
    return Affine.of(comp, resolve(expr));
  }

  private @AstId int valueOf(@AstId int variable) {
    for (Definitions home = this; home != null; home = home.outer) {
      home.catchUp();
      Definition definition = home.definitions.get(variable);
      if (definition != null) {
        return holds(variable, definition, home) ? definition.value() : NONE;
      }
    }
    return NONE;
  }

  private boolean holds(@AstId int variable, Definition definition, Definitions home) {
    for (Definitions scope = this; scope != home.outer; scope = scope.outer) {
      int since = scope == home ? definition.time() : BEFORE_ALL;
      if (scope.mayHaveChanged(variable, since)
          || (scope.lastEntry > since && !holdsEverywhere(variable, definition))) {
        return false;
      }
      for (int leaf : definition.leaves()) {
        if (scope.mayHaveChanged(leaf, since)) {
          return false;
        }
      }
    }
    return true;
  }

  /** A settled variable is used only where its definition has been passed, whatever the jumps. */
  private boolean holdsEverywhere(@AstId int variable, Definition definition) {
    return comp.constancy.settled(ast.identSym(variable))
        && analyses.ofProcedure().isInvariant(definition.value());
  }

  private boolean mayHaveChanged(@AstId int lvalue, int since) {
    Integer assigned = lastAssigned.get(lvalue);
    if (assigned != null && assigned > since) {
      return true;
    }
    if (!analyses.escapes.mayHaveOtherName(lvalue)) {
      return false;
    }
    int forgotten = sharedWrites.size() - 1 - MOST_WRITES_PASSED;
    return (forgotten >= 0 && sharedWrites.get(forgotten).time() > since)
        || lastSharedWrite(lvalue, forgotten + 1) > since;
  }

  /** The time of the latest of {@link #sharedWrites}, from some on, that may change an lvalue. */
  private int lastSharedWrite(@AstId int lvalue, int first) {
    Search earlier =
        searches.containsKey(lvalue) ? searches.get(lvalue) : new Search(0, BEFORE_ALL);
    if (earlier.writesSeen() == sharedWrites.size()) {
      return earlier.found();
    }
    int found = earlier.found();
    for (int i = sharedWrites.size() - 1; i >= Math.max(first, earlier.writesSeen()); i--) {
      if (sharedWrites.get(i).effects().mayWrite(lvalue)) {
        found = sharedWrites.get(i).time();
        break;
      }
    }
    searches.put(lvalue, new Search(sharedWrites.size(), found));
    return found;
  }

  /** Whether two counts, of trips or of elements, are equal or else both less than one. */
  public boolean areEqualCounts(Affine one, Affine other) {
    Set<Affine> equal = new HashSet<>(Set.of(one.ifPositive(comp)));
    Affine wanted = other.ifPositive(comp);
    if (equal.contains(wanted)) {
      return true;
    }
    List<Set<Affine>> groups = conformingExtents();
    int known = 0;
    while (known < equal.size()) {
      known = equal.size();
      for (Set<Affine> group : groups) {
        if (!Collections.disjoint(group, equal)) {
          equal.addAll(group);
        }
      }
    }
    return equal.contains(wanted);
  }

  private List<Set<Affine>> conformingExtents() {
    List<Set<Affine>> groups = new ArrayList<>();
    for (Definitions scope = this; scope != null; scope = scope.outer) {
      scope.catchUp();
      for (int i = scope.conformances.size() - 1;
          i >= 0 && groups.size() < MOST_CONFORMANCES;
          i--) {
        Set<Affine> group = new HashSet<>();
        for (int extent : comp.astli.items(ast.conformanceExtents(scope.conformances.get(i)))) {
          group.add(affine(extent).ifPositive(comp));
        }
        groups.add(group);
      }
      if (scope.lastEntry != BEFORE_ALL) {
        break;
      }
    }
    return groups;
  }
}
