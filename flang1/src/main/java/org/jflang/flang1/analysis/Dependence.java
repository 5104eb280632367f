package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;

/**
 * Whether two references in loops may touch the same bytes, and in which trips. Old programs run
 * past declared extents, so an answer may hold only under a condition on the subscripts' ranges.
 */
public final class Dependence {
  /**
   * What is known of two references.
   *
   * @param distances for each level, by how much the second reference's index exceeds the first's
   *     when they meet, or null where that varies. The whole list is null if they never meet
   * @param condition under which this is so
   */
  public record Answer(List<Affine> distances, RuntimeCondition condition) {
    private static final Answer INDEPENDENT = new Answer(null, RuntimeCondition.ALWAYS);

    public boolean mayMeet() {
      return distances != null;
    }
  }

  private final Compilation comp;
  private final LoopAnalyses analyses;
  private final LoopReferences references;

  public Dependence(Compilation comp, LoopAnalyses analyses, LoopReferences references) {
    this.comp = comp;
    this.analyses = analyses;
    this.references = references;
  }

  /** Whether a distance is known to be 0. */
  public static boolean isZero(Affine distance) {
    return distance != null && distance.is(0);
  }

  /**
   * The condition under which two references either never meet, or only at harmless distances.
   *
   * @param levels as in {@link #between}
   */
  public RuntimeCondition unless(
      MemoryReference one, MemoryReference other, int levels, Predicate<List<Affine>> isHarmless) {
    Answer answer = between(one, other, levels);
    return !answer.mayMeet() || isHarmless.test(answer.distances())
        ? answer.condition()
        : disjoint(one, other);
  }

  /**
   * The condition under which two references never meet in trips that are ordered so.
   *
   * @param orders for their outermost loops, which both have: how the first one's trip stands to
   *     the second's
   */
  RuntimeCondition excludes(MemoryReference one, MemoryReference other, List<TripOrder> orders) {
    Answer answer = between(one, other, orders.size());
    boolean isExcluded =
        !answer.mayMeet()
            || (areComparable(one, other)
                && !new IterationSpace(one, other, references::isInvariant).mayMeet(orders));
    return isExcluded ? answer.condition() : disjoint(one, other);
  }

  private boolean areComparable(MemoryReference one, MemoryReference other) {
    return one.place() != null
        && other.place() != null
        && one.place().array().equals(other.place().array())
        && !subscriptsDecide(one, other).isNever();
  }

  /**
   * Where two references meet in different trips of their outermost loop, and one of them always in
   * the same trip: the index there. Otherwise null.
   */
  public Affine onlyTrip(MemoryReference one, MemoryReference other) {
    if (!one.isRegular()
        || !other.isRegular()
        || !one.place().array().equals(other.place().array())) {
      return null;
    }
    int index = one.bounds().get(0).index();
    for (int dim = 0; dim < one.place().array().rank(); dim++) {
      Affine first = one.place().subscripts().get(dim);
      Affine second = other.place().subscripts().get(dim);
      Affine gap = first.minus(second);
      long slope = gap.coefficient(index);
      if (Math.abs(slope) == 1
          && (references.isInvariant(first) || references.isInvariant(second))) {
        Affine trip = gap.substitute(index, Affine.ZERO).times(-slope);
        Answer answer = between(one, other, 1);
        if (references.isInvariant(trip)
            && answer.mayMeet()
            && !isZero(answer.distances().get(0))) {
          return trip;
        }
      }
    }
    return null;
  }

  public RuntimeCondition outerTripsAreIndependent(Consumer<MemoryReference> obstacle) {
    return forAllPairs(
        (store, other) -> unless(store, other, 1, distances -> isZero(distances.get(0))), obstacle);
  }

  /**
   * The condition under which the outermost loop may go below so many others, which hold all the
   * references: no later trip of it meets an earlier trip of theirs.
   */
  public RuntimeCondition allowsSinking(int levels) {
    RuntimeCondition all = RuntimeCondition.ALWAYS;
    for (int level = 1; level <= levels; level++) {
      List<TripOrder> orders = new ArrayList<>(TripOrder.at(level, TripOrder.LATER));
      orders.set(0, TripOrder.EARLIER);
      all =
          all.and(
              forAllPairs(
                  (store, other) ->
                      excludes(store, other, orders).and(excludes(other, store, orders)),
                  store -> {}));
    }
    return all;
  }

  /** For each store with each reference. {@code obstacle} is told of a store that makes it fail. */
  public RuntimeCondition forAllPairs(
      BiFunction<MemoryReference, MemoryReference, RuntimeCondition> condition,
      Consumer<MemoryReference> obstacle) {
    RuntimeCondition.Conjunction all = new RuntimeCondition.Conjunction();
    for (MemoryReference store : references.all()) {
      for (MemoryReference other :
          store.isWrite() ? references.all() : List.<MemoryReference>of()) {
        if (!all.add(condition.apply(store, other))) {
          obstacle.accept(store);
          return RuntimeCondition.NEVER;
        }
      }
    }
    return all.result();
  }

  /**
   * Two loads never depend on each other.
   *
   * @param levels how many of the loops around them to compare, from the outermost. At each level
   *     the two have one loop, or two that are to be fused
   */
  public Answer between(MemoryReference one, MemoryReference other, int levels) {
    Aliasing.Relation relation =
        one.isWrite() || other.isWrite()
            ? analyses.aliasing.relation(one.memory(), other.memory())
            : Aliasing.Relation.APART;
    if (relation == Aliasing.Relation.APART) {
      return Answer.INDEPENDENT;
    }
    Answer unknown = new Answer(Collections.nCopies(levels, null), RuntimeCondition.ALWAYS);
    ArrayPlace first = one.place();
    ArrayPlace second = other.place();
    if (first == null || second == null) {
      return unknown;
    }
    if (!first.array().equals(second.array())) {
      boolean staysHome =
          relation == Aliasing.Relation.NEIGHBOURS
              && ((isWithinBounds(one) && isWithinBounds(other))
                  || liesBelow(one, other)
                  || liesBelow(other, one));
      return staysHome || areOtherComponents(first, second) ? Answer.INDEPENDENT : unknown;
    }
    if (first.offset() + first.bytes() <= second.offset()
        || second.offset() + second.bytes() <= first.offset()) {
      return Answer.INDEPENDENT;
    }
    RuntimeCondition condition = subscriptsDecide(one, other);
    return condition.isNever() ? unknown : new Answer(distances(one, other, levels), condition);
  }

  /** Whether one stays in its member of a COMMON block, and the other cannot run back into that. */
  private boolean liesBelow(MemoryReference one, MemoryReference other) {
    int lower = comp.ast.memoryVariable(one.memory());
    int upper = comp.ast.memoryVariable(other.memory());
    return comp.syms.container(lower) == comp.syms.container(upper)
        && comp.syms.offset(lower) + comp.layout.storageBytes(lower) <= comp.syms.offset(upper)
        && isWithinBounds(one)
        && isBin(other);
  }

  /** Whether a vector's subscript is a magnitude, as in a histogram, and so not below its bound. */
  private boolean isBin(MemoryReference reference) {
    Ast ast = comp.ast;
    int element = ast.memoryAddress(reference.resolved());
    if (reference.place().array().rank() != 1 || !ast.is(element, AstKind.ELEMENT)) {
      return false;
    }
    Affine position =
        Affine.of(comp, comp.asd.subscript(ast.elementSubscripts(element), 0))
            .minus(
                Affine.of(comp, comp.astli.item(ast.accessLowers(ast.elementArray(element)), 0)));
    RealSigns signs = new RealSigns(comp, analyses, reference.innermost());
    for (int term : position.terms()) {
      if (position.coefficient(term) < 0
          || !ast.is(term, AstKind.CONVERT)
          || !signs.isNeverNegative(ast.convertOperand(term))) {
        return false;
      }
    }
    return position.constant() >= 0;
  }

  private boolean isWithinBounds(MemoryReference reference) {
    return reference.place().inBounds() || staysWithinExtents(reference).isAlways();
  }

  /**
   * The condition that a regular reference stays within its array's extents. It may be evaluated
   * only where the reference's subscripts and bounds may.
   */
  public RuntimeCondition staysWithinExtents(MemoryReference reference) {
    ArrayPlace place = reference.place();
    RuntimeCondition all = RuntimeCondition.ALWAYS;
    for (int dim = 0; dim < place.array().rank(); dim++) {
      Affine subscript = place.subscripts().get(dim);
      Affine extent = place.array().extents().get(dim);
      if (!hasRange(reference, subscript) || extent.is(-1)) {
        return RuntimeCondition.NEVER;
      }
      Affine spare = extent.minus(reference.greatest(subscript)).plus(-1);
      all =
          all.and(RuntimeCondition.nonNegative(comp, reference.least(subscript)))
              .and(RuntimeCondition.nonNegative(comp, spare));
    }
    return all;
  }

  /** The condition that a reference stays within so many bytes from the start of a variable. */
  public RuntimeCondition staysWithin(MemoryReference reference, @SymId int variable, long room) {
    ArrayPlace place = reference.place();
    if (!reference.isRegular()) {
      return RuntimeCondition.NEVER;
    }
    Address base = Address.of(comp, place.array().base());
    if (!comp.ast.is(base.base(), AstKind.ADDRESS_OF)
        || comp.ast.addressOfSym(base.base()) != variable
        || !place.array().strides().stream().allMatch(Affine::isConstant)) {
      return RuntimeCondition.NEVER;
    }
    Affine start = Affine.of(base.offset() + place.offset());
    for (int dim = 0; dim < place.array().rank(); dim++) {
      start =
          start.plus(
              place.subscripts().get(dim).times(place.array().strides().get(dim).constant()));
    }
    if (!hasRange(reference, start)) {
      return RuntimeCondition.NEVER;
    }
    RuntimeCondition condition = RuntimeCondition.nonNegative(comp, reference.least(start));
    if (room != CommonMembers.UNLIMITED) {
      Affine spare = Affine.of(room - place.bytes()).minus(reference.greatest(start));
      condition = condition.and(RuntimeCondition.nonNegative(comp, spare));
    }
    return condition.isAlways() ? condition : mayEvaluate(reference).and(condition);
  }

  /** Whether two arrays or scalars of constant size lie side by side in one structure. */
  private boolean areOtherComponents(ArrayPlace one, ArrayPlace other) {
    Address first = Address.of(comp, one.array().base());
    Address second = Address.of(comp, other.array().base());
    long ahead = second.offset() - first.offset();
    return first.base() == second.base()
        && (endsBefore(one, other, ahead) || endsBefore(other, one, -ahead));
  }

  private static boolean endsBefore(ArrayPlace one, ArrayPlace other, long ahead) {
    return hasConstantSize(one) && hasConstantSize(other) && end(one) <= ahead + other.offset();
  }

  private static boolean hasConstantSize(ArrayPlace place) {
    return Stream.concat(place.array().extents().stream(), place.array().strides().stream())
        .allMatch(number -> number.isConstant() && number.constant() > 0);
  }

  private static long end(ArrayPlace place) {
    long end = place.offset() + place.bytes();
    for (int dim = 0; dim < place.array().rank(); dim++) {
      end +=
          (place.array().extents().get(dim).constant() - 1)
              * place.array().strides().get(dim).constant();
    }
    return end;
  }

  /**
   * The condition under which two references to one array meet only where all their subscripts are
   * equal: in each dimension but the last, those differ by less than the extent.
   */
  private RuntimeCondition subscriptsDecide(MemoryReference one, MemoryReference other) {
    RuntimeCondition condition = RuntimeCondition.ALWAYS;
    boolean areTrusted = one.place().inBounds() && other.place().inBounds();
    for (int dim = 0; dim < lastThatMayDiffer(one, other) && !areTrusted; dim++) {
      Affine first = one.place().subscripts().get(dim);
      Affine second = other.place().subscripts().get(dim);
      if (!hasRange(one, first) || !hasRange(other, second)) {
        return RuntimeCondition.NEVER;
      }
      Affine room = one.place().array().extents().get(dim).plus(-1);
      for (Affine gap :
          List.of(
              one.greatest(first).minus(other.least(second)),
              other.greatest(second).minus(one.least(first)))) {
        // Where the references are made, the array has elements.
        boolean isPlain = gap.isConstant() && gap.constant() <= 0;
        condition =
            isPlain
                ? condition
                : condition.and(RuntimeCondition.nonNegative(comp, room.minus(gap)));
      }
    }
    return condition.isAlways()
        ? condition
        : mayEvaluate(one).and(mayEvaluate(other)).and(condition);
  }

  /** In each later dimension both references have one subscript, and the same, throughout. */
  private int lastThatMayDiffer(MemoryReference one, MemoryReference other) {
    int dim = one.place().array().rank() - 1;
    for (; dim > 0; dim--) {
      Affine subscript = one.place().subscripts().get(dim);
      if (subscript == null
          || !subscript.equals(other.place().subscripts().get(dim))
          || !references.isInvariant(subscript)) {
        break;
      }
    }
    return dim;
  }

  private boolean hasRange(MemoryReference reference, Affine subscript) {
    return subscript != null
        && references.isInvariant(reference.least(subscript))
        && references.isInvariant(reference.greatest(subscript));
  }

  /** Where the subscripts alone leave a distance open, the loops' limits may yet settle it. */
  private List<Affine> distances(MemoryReference one, MemoryReference other, int levels) {
    List<Affine> distances =
        SubscriptTest.distances(side(one, levels), side(other, levels), references::isInvariant);
    if (distances == null
        || (levels > 0 && distances.stream().allMatch(each -> each != null && each.isConstant()))) {
      return distances;
    }
    IterationSpace space = new IterationSpace(one, other, references::isInvariant);
    if (!space.mayMeet(List.of())) {
      return null;
    }
    for (int level = 0; level < levels; level++) {
      if (distances.get(level) == null
          && one.loops().get(level).equals(other.loops().get(level))
          && !space.mayMeet(TripOrder.at(level, TripOrder.EARLIER))
          && !space.mayMeet(TripOrder.at(level, TripOrder.LATER))) {
        distances.set(level, Affine.ZERO);
      }
    }
    return distances;
  }

  private static SubscriptTest.Side side(MemoryReference reference, int levels) {
    @AstId int[] indices = new @AstId int[levels];
    for (int level = 0; level < levels; level++) {
      LoopBounds loop = reference.bounds().get(level);
      indices[level] = loop == null ? NONE : loop.index();
    }
    return new SubscriptTest.Side(reference.place().subscripts(), indices);
  }

  /** The condition that no byte which one reference touches, in any trip, is touched by another. */
  public RuntimeCondition disjoint(MemoryReference one, MemoryReference other) {
    RuntimeCondition.Footprint first = footprint(one);
    RuntimeCondition.Footprint second = footprint(other);
    if (first == null || second == null || surelyOverlap(first, second)) {
      return RuntimeCondition.NEVER;
    }
    return mayEvaluate(one)
        .and(mayEvaluate(other))
        .and(RuntimeCondition.of(new RuntimeCondition.Disjoint(first, second)));
  }

  private RuntimeCondition.Footprint footprint(MemoryReference reference) {
    ArrayPlace place = reference.place();
    if (place == null || !place.subscripts().stream().allMatch(each -> hasRange(reference, each))) {
      return null;
    }
    return new RuntimeCondition.Footprint(
        place.array(),
        place.subscripts().stream().map(reference::least).toList(),
        place.subscripts().stream().map(reference::greatest).toList(),
        place.offset(),
        place.offset() + place.bytes());
  }

  /** Whether, by constants, no high corner of one part is below the low corner of another. */
  private static boolean reaches(RuntimeCondition.Footprint one, RuntimeCondition.Footprint other) {
    return IntStream.range(0, one.array().rank())
        .mapToObj(dim -> one.highs().get(dim).minus(other.lows().get(dim)))
        .allMatch(gap -> gap.isConstant() && gap.constant() >= 0);
  }

  /** Parts of one array whose last subscripts start near each other are not worth a test. */
  private static boolean surelyOverlap(
      RuntimeCondition.Footprint one, RuntimeCondition.Footprint other) {
    if (!one.array().equals(other.array())) {
      return false;
    }
    if (one.start() == other.start()
        && (one.lows().equals(other.lows()) || (reaches(one, other) && reaches(other, one)))) {
      return true;
    }
    for (int dim = one.array().rank() - 1; dim >= 0; dim--) {
      Affine low = one.lows().get(dim);
      boolean isOneValue =
          low.equals(one.highs().get(dim)) && other.lows().get(dim).equals(other.highs().get(dim));
      Affine ahead = low.minus(other.lows().get(dim));
      if (!isOneValue || !ahead.is(0)) {
        return !isOneValue && ahead.isConstant() && !low.minus(one.highs().get(dim)).isConstant();
      }
    }
    return true;
  }

  /**
   * The condition under which the parts of a reference's place and of its loops' limits may be
   * evaluated before the loops, where the program itself might never have done so.
   */
  public RuntimeCondition mayEvaluate(MemoryReference reference) {
    ArrayPlace place = reference.place();
    List<Affine> parts = new ArrayList<>(List.of(Affine.term(place.array().base())));
    parts.addAll(place.array().extents());
    parts.addAll(place.array().strides());
    place.subscripts().stream().filter(Objects::nonNull).forEach(parts::add);
    for (LoopBounds loop : reference.bounds().subList(1, reference.bounds().size())) {
      if (loop != null) {
        parts.addAll(List.of(loop.first(), loop.last()));
      }
    }
    if (parts.stream().allMatch(part -> analyses.speculation().isSafe(part.terms()))) {
      return RuntimeCondition.ALWAYS;
    }
    LoopBounds outermost = reference.bounds().get(0);
    if (!reference.isSure() && outermost != null && references.effects.isStraight()) {
      SymSet existing = CertainUses.ofEveryTrip(comp, reference.loops().get(0));
      if (parts.stream()
          .allMatch(part -> analyses.speculation().isSafeGiven(existing, part.terms()))) {
        return RuntimeCondition.nonNegative(comp, outermost.count().plus(-1));
      }
    }
    RuntimeCondition isMade = reference.isSure() ? RuntimeCondition.ALWAYS : RuntimeCondition.NEVER;
    for (LoopBounds loop : reference.bounds()) {
      if (loop == null || !references.isInvariant(loop.count())) {
        return RuntimeCondition.NEVER;
      }
      isMade = isMade.and(RuntimeCondition.nonNegative(comp, loop.count().plus(-1)));
    }
    return isMade;
  }

  /** The same for several references. */
  public RuntimeCondition mayEvaluate(List<MemoryReference> all) {
    return all.stream()
        .map(this::mayEvaluate)
        .reduce(RuntimeCondition.ALWAYS, RuntimeCondition::and);
  }
}
