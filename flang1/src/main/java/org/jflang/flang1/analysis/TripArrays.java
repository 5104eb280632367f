package org.jflang.flang1.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.SymId;

/**
 * How one trip of a loop uses a work array: whether it stores each element before it loads it, so
 * that every trip could have a copy of its own. A walk through the body collects the boxes of
 * elements that are sure to have been stored. The answers may be evaluated only under {@link
 * Dependence#mayEvaluate} of all references.
 */
public final class TripArrays {
  /** More boxes than this are forgotten. */
  private static final int MOST_BOXES = 100;

  /** The elements between two corners; none if a low is above its high. */
  private record Box(List<Affine> lows, List<Affine> highs) {
    Box with(int dim, Affine low, Affine high) {
      Box box = new Box(new ArrayList<>(lows), new ArrayList<>(highs));
      box.lows.set(dim, low);
      box.highs.set(dim, high);
      return box;
    }
  }

  private final Compilation comp;

  private final LoopReferences references;
  private final List<MemoryReference> uses;
  private final Map<Stmt, List<MemoryReference>> usesBy = new HashMap<>();
  private final Map<LoopStmt, List<Box>> storedByTrip = new HashMap<>();
  private final List<Box> storedAtEnd;
  private RuntimeCondition areLoadsCovered = RuntimeCondition.ALWAYS;

  /**
   * @param trip the body of a loop, or some loops that follow each other
   * @param uses those of the statements, as {@link #usesOf} gives them
   */
  public TripArrays(
      Compilation comp, LoopReferences references, List<Stmt> trip, List<MemoryReference> uses) {

    this.comp = comp;

    this.references = references;
    this.uses = uses;
    uses.forEach(use -> usesBy.computeIfAbsent(use.statement(), any -> new ArrayList<>()).add(use));
    storedAtEnd = follow(trip, new ArrayList<>(), true);
  }

  /**
   * The references to a variable's data; none unless all are whole elements of one array, with
   * affine subscripts.
   */
  public static List<MemoryReference> usesOf(
      Compilation comp, List<MemoryReference> all, @SymId int variable) {
    Ast ast = comp.ast;
    List<MemoryReference> uses =
        all.stream()
            .filter(
                use ->
                    ast.memoryVariable(use.memory()) == variable
                        && !ast.memoryIsDescriptor(use.memory()))
            .toList();
    boolean areAlike =
        uses.stream()
            .allMatch(
                use ->
                    use.isRegular()
                        && ast.is(ast.memoryAddress(use.memory()), AstKind.ELEMENT)
                        && ast.type(use.memory()) == ast.type(uses.get(0).memory())
                        && use.place().array().equals(uses.get(0).place().array()));
    return areAlike ? uses : List.of();
  }

  /** Whether each trip of a loop loads only elements of an array that it has stored itself. */
  public static boolean isOwnToEachTrip(
      Compilation comp, LoopReferences references, LoopStmt loop, @SymId int array) {
    List<MemoryReference> uses = usesOf(comp, references.in(loop), array);
    return !uses.isEmpty()
        && new TripArrays(comp, references, loop.body, uses).isPrivate().isAlways();
  }

  /** The condition under which no trip loads an element that it has not stored itself. */
  public RuntimeCondition isPrivate() {
    return areLoadsCovered;
  }

  /** The condition under which the last trip stores every element that any trip stores. */
  public RuntimeCondition isOverwritten() {
    List<Box> always = storedAtEnd.stream().filter(this::isInvariant).toList();
    RuntimeCondition all = RuntimeCondition.ALWAYS;
    for (MemoryReference use : uses) {
      all = use.isWrite() ? all.and(liesInAny(use, always)) : all;
    }
    return all;
  }

  private boolean isInvariant(Box box) {
    return Stream.concat(box.lows.stream(), box.highs.stream()).allMatch(references::isInvariant);
  }

  /** Adds to the boxes what some statements are sure to store. */
  private List<Box> follow(List<Stmt> statements, List<Box> stored, boolean checksLoads) {
    for (Stmt stmt : statements) {
      for (MemoryReference use : usesBy.getOrDefault(stmt, List.of())) {
        if (use.isWrite() && use.isRegular()) {
          add(stored, new Box(use.place().subscripts(), use.place().subscripts()));
        } else if (!use.isWrite() && checksLoads) {
          areLoadsCovered = areLoadsCovered.and(liesInAny(use, stored));
        }
      }
      if (stmt instanceof LoopStmt loop) {
        followLoop(loop, stored, checksLoads);
      } else if (stmt instanceof IfStmt branch) {
        List<Box> ifTrue = follow(branch.then, new ArrayList<>(stored), checksLoads);
        List<Box> ifFalse = follow(branch.otherwise, new ArrayList<>(stored), checksLoads);
        for (Box box : ifTrue) {
          if (ifFalse.stream().anyMatch(other -> contains(other, box))) {
            add(stored, box);
          }
        }
      }
    }
    return stored;
  }

  private void followLoop(LoopStmt loop, List<Box> stored, boolean checksLoads) {
    LoopBounds bounds = references.bounds(loop);
    boolean isKnown = bounds != null && bounds.hasUnitStep() && hasFixedLimits(loop, bounds);
    if (!storedByTrip.containsKey(loop)) {
      storedByTrip.put(loop, isKnown ? follow(loop.body, new ArrayList<>(), false) : List.of());
    }
    if (checksLoads) {
      List<Box> atTop = new ArrayList<>(stored);
      for (Box box : storedByTrip.get(loop)) {
        addTrips(atTop, box, bounds, Affine.term(bounds.index()).plus(-bounds.step()));
      }
      follow(loop.body, atTop, true);
    }
    for (Box box : storedByTrip.get(loop)) {
      addTrips(stored, box, bounds, bounds.last());
    }
  }

  /** Whether the limits depend on nothing that changes but the indices of the loops around. */
  private boolean hasFixedLimits(LoopStmt loop, LoopBounds bounds) {
    return uses.stream()
        .filter(use -> use.loops().contains(loop))
        .findFirst()
        .filter(
            use ->
                references.isInvariant(use.least(bounds.first()))
                    && references.isInvariant(use.least(bounds.last())))
        .isPresent();
  }

  /** Adds what the trips of a loop store, up to some value of its index, if each stores a box. */
  private void addTrips(List<Box> stored, Box box, LoopBounds loop, Affine upTo) {
    int index = loop.index();
    int[] moving =
        IntStream.range(0, box.lows.size())
            .filter(
                dim ->
                    box.lows.get(dim).coefficient(index) != 0
                        || box.highs.get(dim).coefficient(index) != 0)
            .toArray();
    if (moving.length == 0 && upTo.minus(loop.first()).times(loop.step()).isNonNegative(comp)) {
      add(stored, box);
    } else if (moving.length == 1) {
      Affine subscript = box.lows.get(moving[0]);
      long slope = subscript.coefficient(index) * loop.step();
      if (Math.abs(slope) == 1 && subscript.equals(box.highs.get(moving[0]))) {
        Affine start = subscript.substitute(index, loop.first());
        Affine end = subscript.substitute(index, upTo);
        add(stored, box.with(moving[0], slope > 0 ? start : end, slope > 0 ? end : start));
      }
    }
  }

  /** Adds a box, and those that it forms with its neighbours. */
  private void add(List<Box> stored, Box box) {
    if (stored.size() >= MOST_BOXES || stored.stream().anyMatch(other -> contains(other, box))) {
      return;
    }
    stored.removeIf(other -> contains(box, other));
    List<Box> others = List.copyOf(stored);
    stored.add(box);
    for (Box other : others) {
      for (Box both : new Box[] {joined(other, box), joined(box, other)}) {
        if (both != null) {
          add(stored, both);
        }
      }
    }
  }

  /** From the start of one to the end of the next, if that starts just behind it; else null. */
  private static Box joined(Box one, Box next) {
    for (int dim = 0; dim < one.lows.size(); dim++) {
      if (next.lows.get(dim).minus(one.highs.get(dim)).is(1)
          && one.with(dim, next.lows.get(dim), next.highs.get(dim)).equals(next)) {
        return one.with(dim, one.lows.get(dim), next.highs.get(dim));
      }
    }
    return null;
  }

  private boolean contains(Box outer, Box inner) {
    return IntStream.range(0, outer.lows.size())
        .allMatch(
            dim ->
                inner.lows.get(dim).minus(outer.lows.get(dim)).isNonNegative(comp)
                    && outer.highs.get(dim).minus(inner.highs.get(dim)).isNonNegative(comp));
  }

  /** Of boxes that need a test, the latest is taken: it has grown out of the others. */
  private RuntimeCondition liesInAny(MemoryReference use, List<Box> boxes) {
    RuntimeCondition best = RuntimeCondition.NEVER;
    for (Box box : use.isRegular() ? boxes : List.<Box>of()) {
      RuntimeCondition condition = liesIn(use, box);
      if (condition.isAlways()) {
        return condition;
      }
      best = condition.isNever() ? best : condition;
    }
    return best;
  }

  private RuntimeCondition liesIn(MemoryReference use, Box box) {
    RuntimeCondition all = RuntimeCondition.ALWAYS;
    for (int dim = 0; dim < box.lows.size(); dim++) {
      Affine subscript = use.place().subscripts().get(dim);
      all =
          all.and(isNeverNegative(use, subscript.minus(box.lows.get(dim))))
              .and(isNeverNegative(use, box.highs.get(dim).minus(subscript)));
    }
    return all;
  }

  private RuntimeCondition isNeverNegative(MemoryReference use, Affine value) {
    Affine least = use.least(value);
    boolean rises = least.isConstant();
    for (int term : least.terms()) {
      rises |= least.coefficient(term) > 0;
    }
    // A test that falls with the limits would hold only for the shortest loops.
    return rises ? isAtLeastZero(least) : RuntimeCondition.NEVER;
  }

  /**
   * The condition under which each store has subscripts from 0 on, and within the extents of all
   * dimensions but the last.
   */
  public RuntimeCondition staysInColumns() {
    RuntimeCondition all = RuntimeCondition.ALWAYS;
    for (MemoryReference use : uses.stream().filter(MemoryReference::isWrite).toList()) {
      if (!use.isRegular()) {
        return RuntimeCondition.NEVER;
      }
      List<Affine> subscripts = use.place().subscripts();
      for (int dim = 0; dim < subscripts.size() && !use.place().inBounds(); dim++) {
        all = all.and(isAtLeastZero(use.least(subscripts.get(dim))));
        if (dim < subscripts.size() - 1) {
          Affine extent = use.place().array().extents().get(dim);
          all = all.and(isAtLeastZero(extent.minus(use.greatest(subscripts.get(dim))).plus(-1)));
        }
      }
    }
    return all;
  }

  private RuntimeCondition isAtLeastZero(Affine value) {
    return references.isInvariant(value)
        ? RuntimeCondition.nonNegative(comp, value)
        : RuntimeCondition.NEVER;
  }

  /**
   * The greatest of these is above the last subscript of every store. Null if that cannot be worked
   * out before the loop.
   */
  public List<Affine> lastExtents() {
    List<Affine> extents = new ArrayList<>();
    for (MemoryReference use : uses.stream().filter(MemoryReference::isWrite).toList()) {
      List<Affine> subscripts = use.place().subscripts();
      Affine extent = use.greatest(subscripts.get(subscripts.size() - 1)).plus(1);
      if (!references.isInvariant(extent)) {
        return null;
      }
      if (extents.stream().noneMatch(other -> other.minus(extent).isNonNegative(comp))) {
        extents.removeIf(other -> extent.minus(other).isNonNegative(comp));
        extents.add(extent);
      }
    }
    return extents;
  }
}
