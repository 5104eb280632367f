package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmCondition;

/** Two counted loops that follow each other, and the ways of running them as one. */
final class LoopPair {
  final LoopStmt first;
  final LoopStmt second;
  final LoopReferences references;
  final Dependence dependence;

  private final Compilation comp;
  private final Ast ast;
  private final Ops ops;
  private final LoopAnalyses analyses;
  private final LoopBuilder make;
  private final LoopBounds one;
  private final LoopBounds other;

  /** The reference that made {@link #lag} fail. */
  MemoryReference obstacle;

  /** That no subscript passes its extent, as far as {@link #lagUnderCondition} needs it. */
  RuntimeCondition condition = RuntimeCondition.ALWAYS;

  LoopPair(LoopPass pass, LoopStmt first, LoopStmt second, Definitions before) {
    this.first = first;
    this.second = second;
    comp = pass.comp;
    ast = comp.ast;
    ops = pass.ops;
    analyses = pass.analyses;
    make = pass.make;
    references = analyses.references(before, first, second);
    dependence = new Dependence(comp, analyses, references);
    one = references.bounds(first);
    other = references.bounds(second);
  }

  /** Whether their trips may alternate, as far as anything but arrays can tell. */
  boolean mayInterleave() {
    if (one == null
        || other == null
        || one.step() != other.step()
        || !one.hasUnitStep()
        || !references.tellAll()) {
      return false;
    }
    for (LoopStmt loop : List.of(first, second)) {
      if (!references.isInvariant(make.first(loop)) || !references.isInvariant(make.last(loop))) {
        return false;
      }
    }
    Effects earlier = analyses.effects(first.body);
    Effects later = analyses.effects(second.body);
    if (one.index() != other.index() && (later.uses(one.index()) || earlier.uses(other.index()))) {
      return false;
    }
    TripScalars inFirst = analyses.scalarsOf(first);
    TripScalars inSecond = analyses.scalarsOf(second);
    for (int scalar : references.effects.assignedScalars()) {
      boolean isShared =
          earlier.uses(scalar)
              && later.uses(scalar)
              && scalar != one.index()
              && scalar != other.index();
      if (isShared
          && (!inFirst.isPrivate(scalar)
              || !inSecond.isPrivate(scalar)
              || analyses.isLiveAfter(second, scalar))) {
        return false;
      }
    }
    return true;
  }

  /**
   * The two may come from outer loops that are being merged, and the first's next trip may read it.
   */
  private boolean isLiveAfterEither(@AstId int index) {
    return analyses.isLiveAfter(first, index) || analyses.isLiveAfter(second, index);
  }

  boolean haveEqualTrips() {
    return references.invariants.areEqualCounts(one.count(), other.count());
  }

  /** By how many trips the first loop is ahead of the second when two references meet, or null. */
  Affine lead(Affine indexDistance) {
    return indexDistance == null
        ? null
        : other.first().minus(one.first()).minus(indexDistance).times(one.step());
  }

  /**
   * The second loop must stay behind the first by the greatest of these numbers of trips, and by
   * none if there is none. Null if no number will do.
   *
   * @param matters picks the references of the first loop that count
   */
  Set<Affine> lag(Predicate<MemoryReference> matters) {
    return lag(matters, RuntimeCondition::isAlways);
  }

  /** The same under {@link #condition}. */
  Set<Affine> lagUnderCondition() {
    return lag(any -> true, any -> true);
  }

  private Set<Affine> lag(
      Predicate<MemoryReference> matters, Predicate<RuntimeCondition> isAllowed) {
    Set<Affine> lags = new LinkedHashSet<>();
    for (MemoryReference earlier : references.in(first).stream().filter(matters).toList()) {
      for (MemoryReference later : references.in(second)) {
        Dependence.Answer answer = dependence.between(earlier, later, 1);
        Affine lead = answer.mayMeet() ? lead(answer.distances().get(0)) : Affine.ZERO;
        if (lead == null || !isAllowed.test(answer.condition()) || !isSafeEarly(lead)) {
          obstacle = earlier;
          return null;
        }
        condition = condition.and(answer.condition());
        if (!lead.times(-1).isNonNegative(comp)) {
          lags.add(lead);
        }
      }
    }
    return lags;
  }

  private boolean isSafeEarly(Affine value) {
    return analyses.speculation().isSafe(value.terms());
  }

  /** Whether the second loop reads an element in a later trip than the first has stored it in. */
  boolean forwardsAcrossTrips() {
    for (MemoryReference store : references.in(first)) {
      for (MemoryReference later : references.in(second)) {
        Dependence.Answer answer = dependence.between(store, later, 1);
        if (store.isWrite()
            && answer.mayMeet()
            && !Dependence.isZero(lead(answer.distances().get(0)))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * One loop with both bodies, for loops of equal trips with no lag, and then whatever gives the
   * index that it lacks its last value. Null if that cannot be done.
   */
  List<Stmt> merged() {
    boolean keepsFirst = precedence(one.index()) >= precedence(other.index());
    LoopStmt kept = keepsFirst ? first : second;
    LoopBounds keptBounds = keepsFirst ? one : other;
    LoopBounds lostBounds = keepsFirst ? other : one;
    int index = keptBounds.index();
    int lost = lostBounds.index();
    Affine shift = lostBounds.first().minus(keptBounds.first());
    Affine value = shift.plus(Affine.term(index));
    boolean isSame = lost == index && shift.is(0);
    boolean needsLastValue = !isSame && isLiveAfterEither(lost);
    // The limits of a falling loop that has no trips are not exact.
    if (needsLastValue && one.step() < 0) {
      return null;
    }
    Cloner shifted = make.substituting(lost, value);
    List<Stmt> body =
        keepsFirst
            ? LoopBuilder.join(first.body, shifted.copy(second.body))
            : LoopBuilder.join(shifted.copy(first.body), second.body);
    int head = ast.newLoop(NONE, NONE, ast.loopControl(kept.node), LoopOrder.SEQUENTIAL);
    List<Stmt> code = new ArrayList<>(List.of(new LoopStmt(first.row, head, body, second.endRow)));
    if (needsLastValue) {
      code.add(make.assign(second, lost, make.value(value)));
    }
    return code;
  }

  /** The user's index is kept rather than the compiler's, and a narrow one rather than a wide. */
  private int precedence(@AstId int index) {
    boolean isGenerated = comp.syms.has(ast.identSym(index), SymFact.GENERATED);
    return (isGenerated ? 0 : Byte.MAX_VALUE) - comp.types.kind(ast.type(index));
  }

  /** Whether {@link #inTurns}, which leaves the indices with no useful values, may be used. */
  boolean mayTakeTurns() {
    return !isLiveAfterEither(one.index()) && !analyses.isLiveAfter(second, other.index());
  }

  /** One loop in which the second body runs some trips behind the first; its setup comes before. */
  List<Stmt> inTurns(Set<Affine> lags) {
    List<Stmt> code = new ArrayList<>();
    int lag = comp.build.zero;
    for (Affine each : lags) {
      lag = ops.max(lag, make.value(each));
    }
    int firstTrips = make.saved(first, "trips", trips(one), code);
    int secondTrips = make.saved(second, "trips", trips(other), code);
    // With a greater lag, the first loop would end long before the second starts.
    boolean isShort = comp.constants.isInteger(lag) && comp.constants.longOf(lag) < Byte.MAX_VALUE;
    lag = make.saved(second, "lag", isShort ? lag : ops.min(lag, firstTrips), code);
    int round = make.variable("round", comp.types.index);
    List<Stmt> body =
        LoopBuilder.join(
            turn(first, one, round, firstTrips),
            turn(second, other, ops.minus(round, lag), secondTrips));
    int last = ops.plusConstant(ops.max(firstTrips, ops.plus(lag, secondTrips)), -1);
    int head = make.head(round, comp.build.zero, last, NONE, LoopOrder.SEQUENTIAL);
    code.add(new LoopStmt(first.row, head, body, second.endRow));
    return code;
  }

  private @AstId int trips(LoopBounds bounds) {
    return ops.max(make.value(bounds.count()), comp.build.zero);
  }

  private List<Stmt> turn(LoopStmt loop, LoopBounds bounds, @AstId int trip, @AstId int trips) {
    Affine index = bounds.first().plus(Affine.of(comp, trip).times(bounds.step()));
    List<Stmt> body = make.substituting(bounds.index(), index).copy(loop.body);
    return make.branch(loop, ops.machine(IlmCondition.BELOW, trip, trips), body, List.of());
  }
}
