package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmKind;

/** A run of a huge procedure's operations, and how control comes into it and leaves it. */
@SuppressWarnings("subtyping") // Operations are counted and compared.
final class Piece {
  final Region run;

  /** A label for its first row, which the procedure need not have had. */
  final int start;

  /** The labels that other pieces jump to, one for each place; {@link #start} is the first. */
  final IntSet entries = new IntLinkedOpenHashSet();

  /** The labels that it jumps to elsewhere, by the entry that is in their place. */
  final Int2ObjectMap<IntSet> exits = new Int2ObjectLinkedOpenHashMap<>();

  /** The rows, counted from its first, that lie in a loop of its own. */
  final BitSet inLoop = new BitSet();

  /** Whether one call of the procedure may come to it more than once. */
  boolean repeats;

  /** The label of what follows it; NONE for the last. */
  int next = NONE;

  /** Where a label is, and the first of those that stand there together. */
  private record Place(Piece piece, @IlmId int row, int entry) {}

  private Piece(Region run, int start) {
    this.run = run;
    this.start = start;
    entries.add(start);
  }

  /** One for each of some runs, which make up a body. */
  static List<Piece> of(Ilm ops, List<Region> runs, Regions regions) {
    List<Piece> pieces = new ArrayList<>();
    Int2ObjectMap<Place> places = new Int2ObjectOpenHashMap<>();
    for (Region run : runs) {
      Piece piece = new Piece(run, regions.highestLabel() + 1 + pieces.size());
      pieces.add(piece);
      int entry = piece.start;
      for (int op : run.operations()) {
        if (ops.is(op, IlmKind.LABEL)) {
          entry = entry == NONE ? ops.labelNumber(op) : entry;
          places.put(ops.labelNumber(op), new Place(piece, op, entry));
        } else {
          entry = NONE;
        }
      }
    }
    int earliestTarget = Integer.MAX_VALUE;
    int next = NONE;
    for (int i = pieces.size() - 1; i >= 0; i--) {
      Piece piece = pieces.get(i);
      for (int op : piece.run.operations()) {
        regions.forEachTarget(op, label -> piece.jump(op, label, places.get(label)));
      }
      for (IntSet labels : piece.exits.values()) {
        earliestTarget = Math.min(earliestTarget, places.get(labels.iterator().nextInt()).row());
      }
      piece.repeats = earliestTarget <= piece.run.last();
      piece.next = next;
      if (next != NONE) {
        piece.exitsTo(next).add(next);
      }
      next = piece.start;
    }
    return pieces;
  }

  private void jump(@IlmId int from, int label, Place to) {
    if (to.piece() != this) {
      exitsTo(to.entry()).add(label);
      to.piece().entries.add(to.entry());
    } else if (to.row() < from) {
      inLoop.set(to.row() - run.first(), from - run.first());
    }
  }

  private IntSet exitsTo(int entry) {
    return exits.computeIfAbsent(entry, unused -> new IntLinkedOpenHashSet());
  }

  /** Whether control can leave it only at its end. */
  boolean onlyGoesOn() {
    return exits.size() == 1 && exits.containsKey(next);
  }

  boolean isInLoop(@IlmId int op) {
    return inLoop.get(op - run.first());
  }
}
