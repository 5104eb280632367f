package org.jflang.flang1.transform.fusion;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.transform.expand.Course;
import org.jflang.flang1.transform.expand.Emitter;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.Mechanism;
import org.jflang.flang1.transform.expand.Overlap;
import org.jflang.flang1.transform.expand.Reallocation;
import org.jflang.flang1.transform.expand.Sweeps;
import org.jflang.flang1.transform.expand.Value;
import org.jflang.flang1.transform.expand.View;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.options.Optimization;

/** Emits a {@link Group} of array assignments, so that their data passes through the cache once. */
public final class Fusion extends Mechanism {
  /** Slabs of fewer elements are not worth taking turns for. */
  private static final long LEAST_SLAB = 16;

  private record Store(@Position int position, View target, Value value) {}

  /** A band whose operands have been evaluated. */
  private record Nest(Group.Band band, @ShdId int shape, List<Store> stores) {
    Value[] operands() {
      return stores.stream()
          .flatMap(store -> Stream.of(store.target(), store.value()))
          .toArray(Value[]::new);
    }
  }

  /** What is done for each of so many slabs, so many turns after the first. */
  private record Turn(@AstId int lag, @AstId int slabs, Emitter.LoopBody action) {}

  private final Sweeps sweeps;

  public Fusion(Expansion expansion) {
    super(expansion);
    sweeps = new Sweeps(expansion);
  }

  /** Expands the group that starts at a statement, and gives its length; 0 if there is none. */
  public int tryExpand(@StdId int first) {
    if (!comp.optimizations.isOn(Optimization.LOOP_FUSION)) {
      return 0;
    }
    Group group = new Group(expansion, first);
    if (group.members.size() < 2 && !delays(group)) {
      return 0;
    }
    emit.replace(first, () -> expand(group));
    group.members.stream().skip(1).forEach(member -> expansion.body.remove(member.stmt));
    return group.members.size();
  }

  private static boolean delays(Group group) {
    return group.bands.stream().anyMatch(band -> band.delay() != Group.DIRECT);
  }

  private void expand(Group group) {
    List<Nest> nests = new ArrayList<>();
    for (Group.Band band : group.bands) {
      List<Store> stores = new ArrayList<>();
      for (Member member : band.members()) {
        stores.add(evaluate(member, group.reshaping.contains(member)));
      }
      Store first = stores.get(0);
      nests.add(
          new Nest(band, expansion.values.commonShape(first.target(), first.value()), stores));
    }
    if (delays(group) || (nests.size() > 1 && !nests.stream().allMatch(this::hasPoorSlabs))) {
      inTurns(group, nests);
      return;
    }
    for (Nest nest : nests) {
      sweeps.sweep(
          nest.shape(), nest.band().backwards(), indices -> store(nest, indices), nest.operands());
    }
  }

  private Store evaluate(Member member, boolean reshapes) {
    emit.attributeTo(comp.std.position(member.stmt));
    expansion.remarks.blame(comp.std.ast(member.stmt));
    int unconverted = expansion.assignments.unconverted(member.source);
    Value given = expansion.values.settle(value(unconverted));
    if (reshapes) {
      new Reallocation(expansion, expansion.designators.slot(member.target), given).reshape();
    }
    View target = (View) value(member.target);
    Value value = expansion.values.settle(expansion.evaluator.converted(given, target.type()));
    expansion.values.commonShape(target, value);
    return new Store(emit.position(), target, value);
  }

  /** A contiguous matrix is better taken in one loop, since its columns may be short. */
  private boolean hasPoorSlabs(Nest nest) {
    long size = comp.shapes.constantSize(slabShape(nest));
    return size == Shapes.UNKNOWN
        ? comp.shapes.rank(nest.shape()) == 2 && Course.of(nest.operands()).isLinear()
        : size < LEAST_SLAB;
  }

  private @ShdId int slabShape(Nest nest) {
    return comp.shapes.ofExtents(Shapes.without(comp.shd.uppers(nest.shape()), lastDim(nest)));
  }

  private int lastDim(Nest nest) {
    return comp.shapes.rank(nest.shape()) - 1;
  }

  private @AstId int slabs(Nest nest) {
    return comp.shd.upper(nest.shape(), lastDim(nest));
  }

  private void store(Nest nest, @AstId int[] indices) {
    for (Store store : nest.stores()) {
      emit.attributeTo(store.position());
      Value element = at(store.value(), indices);
      expansion.assignments.storeScalar((View) at(store.target(), indices), element);
    }
  }

  private void inTurns(Group group, List<Nest> nests) {
    List<Turn> turns = new ArrayList<>();
    AstList finalLags = new AstList();
    int lag = build.zero;
    for (Nest nest : nests) {
      for (int i = 0; i < finalLags.size(); i++) {
        lag = emit.save(ops.max(lag, ops.plus(finalLags.get(i), lead(group, nests.get(i), nest))));
      }
      int delay = nest.band().delay();
      if (delay == Group.DIRECT) {
        turns.add(
            new Turn(
                lag, slabs(nest), slab -> sweepSlab(nest, slab, indices -> store(nest, indices))));
      } else {
        addDelayedTurns(nest, lag, turns);
        lag = ops.plusConstant(lag, delay);
      }
      finalLags.add(lag);
    }
    int count = build.zero;
    for (Turn turn : turns) {
      count = ops.max(count, ops.plus(turn.lag(), turn.slabs()));
    }
    emit.loop(
        emit.save(count),
        round -> {
          for (Turn turn : turns) {
            int slab = emit.save(ops.minus(round, turn.lag()));
            emit.ifThen(
                ops.machine(IlmCondition.BELOW, slab, turn.slabs()), () -> turn.action().run(slab));
          }
        });
  }

  /** By how many slabs one nest must be ahead of a later one: at most all that it has. */
  private @AstId int lead(Group group, Nest earlier, Nest later) {
    int lead = build.zero;
    for (Member one : earlier.band().members()) {
      for (Member other : later.band().members()) {
        for (Group.Conflict conflict : group.conflicts(one, other)) {
          long known = expansion.overlap.lastDistance(conflict.earlier(), conflict.later());
          int distance =
              known != Overlap.VARIES
                  ? build.index(known)
                  : ops.minus(firstSlab(conflict.later()), firstSlab(conflict.earlier()));
          lead = emit.save(ops.max(lead, distance));
        }
      }
    }
    return ops.min(lead, slabs(earlier));
  }

  /** The subscript at which the last dimension of a section starts. */
  private @AstId int firstSlab(@AstId int designator) {
    Overlap overlap = expansion.overlap;
    int range = overlap.lastRange(designator);
    return range != NONE && ast.tripletLower(range) != NONE
        ? index(ast.tripletLower(range))
        : view(overlap.arrayOf(designator)).lowers()[overlap.lastRangeDim(designator)];
  }

  /** The results wait in a ring of slabs, until the old values of their own have been read. */
  private void addDelayedTurns(Nest nest, @AstId int lag, List<Turn> turns) {
    Store store = nest.stores().get(0);
    int last = lastDim(nest);
    int places = build.index(nest.band().delay() + 1L);
    emit.attributeTo(store.position());
    View ring =
        expansion.temporaries.allocate(
            store.target().type(),
            NONE,
            comp.shapes.ofExtents(Shapes.with(comp.shd.uppers(slabShape(nest)), last, places)));
    for (boolean fills : new boolean[] {true, false}) {
      Emitter.LoopBody action =
          slab -> {
            int place = emit.save(ops.remainder(slab, places));
            sweepSlab(
                nest,
                slab,
                indices -> {
                  Value waiting = at(ring, Shapes.with(Shapes.without(indices, last), last, place));
                  expansion.assignments.storeScalar(
                      (View) (fills ? waiting : at(store.target(), indices)),
                      fills ? at(store.value(), indices) : waiting);
                });
          };
      turns.add(
          new Turn(ops.plusConstant(lag, fills ? 0 : nest.band().delay()), slabs(nest), action));
    }
  }

  private void sweepSlab(Nest nest, @AstId int slab, Emitter.NestBody body) {
    int last = lastDim(nest);
    emit.attributeTo(nest.stores().get(0).position());
    sweeps.sweep(
        slabShape(nest),
        Arrays.copyOf(nest.band().backwards(), last),
        indices -> body.run(Shapes.with(indices, last, slab)),
        nest.operands());
  }
}
