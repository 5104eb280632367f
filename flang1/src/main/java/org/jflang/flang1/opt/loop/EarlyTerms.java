package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.AstSet;

/**
 * The costly terms of a loop that depend on nothing which an earlier trip computes, so that another
 * loop can work them out beforehand. Only those that every trip evaluates count.
 */
final class EarlyTerms {
  private final Compilation comp;
  private final Ast ast;
  private final LoopBuilder make;
  private final VectorCosts costs;
  private final LoopReferences references;
  private final Dependence dependence;
  private final TripScalars scalars;

  /** The scalars whose values, at the statement that has been reached, the early loop has too. */
  private final Set<@AstId Integer> known = new HashSet<>();

  private final AstMap<Boolean> earlyLoads = new AstMap<>();
  private final List<Stmt> early = new ArrayList<>();
  private final List<Stmt> late = new ArrayList<>();
  private final StripBuffers buffers;
  private final @AstId int place;
  private int count;

  /** {@code place} is the subscript of a trip in the buffers. */
  EarlyTerms(
      LoopPass pass,
      LoopStmt loop,
      LoopReferences references,
      StripBuffers buffers,
      @AstId int place) {
    this.references = references;
    this.buffers = buffers;
    this.place = place;
    comp = pass.comp;
    ast = comp.ast;
    make = pass.make;
    costs = pass.costs.vectors;
    dependence = new Dependence(comp, pass.analyses, references);
    scalars = pass.analyses.scalarsOf(loop);
    known.add(references.bounds(loop).index());
    for (Stmt stmt : loop.body) {
      if (ast.is(stmt.node, AstKind.ASSIGN)) {
        separate(stmt);
      } else {
        late.add(stmt);
        if (stmt instanceof IfStmt && isEarlyChoice(stmt)) {
          early.add(stmt);
        } else {
          for (int scalar : pass.analyses.effects(stmt).assignedScalars()) {
            known.remove(scalar);
          }
        }
      }
    }
  }

  /** The body that fills the buffers, with just the statements that this needs. */
  List<Stmt> early() {
    List<Stmt> needed = new ArrayList<>();
    AstSet read = new AstSet();
    for (int at = early.size() - 1; at >= 0; at--) {
      @AstId int[] nodes = Stmt.nodes(early.subList(at, at + 1));
      boolean isNeeded = false;
      for (int node : nodes) {
        int target = Effects.targetOf(ast, node);
        isNeeded |= ast.is(target, AstKind.MEMORY) || read.contains(target);
      }
      if (isNeeded) {
        needed.add(0, early.get(at));
        for (int scalar : AstWalker.all(ast, node -> ast.is(node, AstKind.IDENT), nodes)) {
          read.add(scalar);
        }
      }
    }
    return needed;
  }

  /** The whole body, which takes these terms from the buffers. */
  List<Stmt> late() {
    return late;
  }

  boolean pay() {
    return count > 0 && costs.shouldSplit(references, early(), late);
  }

  private void separate(Stmt stmt) {
    int target = ast.assignTarget(stmt.node);
    boolean isEarly = isPrivate(target) && isEarly(ast.assignValue(stmt.node));
    int node =
        new Cloner(comp, term -> term == target ? term : buffered(stmt, term)).copy(stmt.node);
    late.add(make.statement(stmt, node));
    if (isEarly) {
      early.add(stmt);
      known.add(target);
    } else {
      known.remove(target);
    }
  }

  /** The element that holds a term, or NONE. */
  private @AstId int buffered(Stmt stmt, @AstId int term) {
    if (count == VectorCosts.MOST_BUFFERS
        || !comp.types.isReal(ast.type(term))
        || !costs.isWorthABuffer(references.effects, term)
        || !isEarly(term)) {
      return NONE;
    }
    count++;
    int element = buffers.take(ast.type(term)).at(place);
    early.add(make.assign(stmt, element, term));
    return element;
  }

  /** An IF construct that does no more than choose among scalars, which both loops can do. */
  private boolean isEarlyChoice(Stmt stmt) {
    Set<@AstId Integer> assigned = new HashSet<>();
    for (int node : Stmt.nodes(List.of(stmt))) {
      int target = Effects.targetOf(ast, node);
      if (!(ast.is(node, AstKind.IF_THEN) || isPrivate(target))
          || !isEarly(Effects.operandsOf(ast, node))
          || AstWalker.any(
              ast, part -> ast.is(part, AstKind.MEMORY) || costs.ownWork(part) > 1, node)) {
        return false;
      }
      assigned.add(target);
    }
    IfStmt branch = (IfStmt) stmt;
    assigned.removeIf(
        scalar -> !assigns(branch.then, scalar) || !assigns(branch.otherwise, scalar));
    known.addAll(assigned);
    return true;
  }

  private boolean assigns(List<Stmt> arm, @AstId int scalar) {
    return scalar != NONE
        && arm.stream().anyMatch(stmt -> Effects.targetOf(ast, stmt.node) == scalar);
  }

  private boolean isPrivate(@AstId int target) {
    return ast.is(target, AstKind.IDENT) && scalars.isPrivate(target);
  }

  private boolean isEarly(@AstId int... exprs) {
    return costs.haveVectorForms(exprs) && !AstWalker.any(ast, this::isLate, exprs);
  }

  private boolean isLate(@AstId int node) {
    return ast.is(node, AstKind.MEMORY)
        ? !isEarlyLoad(node)
        : references.effects.assigns(node) && !known.contains(node);
  }

  /** Whether the loop stores there, if at all, only after the load. */
  private boolean isEarlyLoad(@AstId int memory) {
    if (!earlyLoads.containsKey(memory)) {
      List<MemoryReference> all = references.all();
      boolean isEarly = true;
      for (int at = 0; at < all.size() && isEarly; at++) {
        MemoryReference load = all.get(at);
        for (int next = 0;
            load.memory() == memory && !load.isWrite() && next < all.size();
            next++) {
          isEarly &= !all.get(next).isWrite() || comesFirst(load, all.get(next), at < next);
        }
      }
      earlyLoads.put(memory, isEarly);
    }
    return earlyLoads.get(memory);
  }

  private boolean comesFirst(MemoryReference load, MemoryReference store, boolean isWrittenFirst) {
    long step = load.bounds().get(0).step();
    Predicate<List<Affine>> isLater =
        distances ->
            distances.get(0) != null
                && distances.get(0).isConstant()
                && distances.get(0).constant() * step >= (isWrittenFirst ? 0 : 1);
    return dependence.unless(load, store, 1, isLater).isAlways();
  }
}
