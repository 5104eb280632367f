package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLocalId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/**
 * Where the locals of a procedure lie once it is cut. A piece has its own copy of each that carries
 * no value into a piece. The others go into one of two blocks in the procedure's frame.
 */
@SuppressWarnings("subtyping") // Operations are counted and compared.
final class SharedLocals {
  /** Storage that the procedure passes to its pieces. */
  enum Block {
    /** Only loads and stores at fixed places reach it, so a piece is told that it has no alias. */
    SEALED,
    OPEN
  }

  record Place(Block block, long offset) {}

  /** How a local is used; each takes in those before it. */
  private enum Use {
    SCALAR,
    FIXED_PARTS,
    INDEXED,
    ESCAPES
  }

  private static final class Local {
    Use use = Use.SCALAR;
    IlmType type;
    Piece firstUser;
    boolean hasSeveralUsers;
    boolean isLiveAtEntry;
    Place place;
  }

  private final IlmModule ilm;
  private final Ilm ops;
  private final Regions regions;
  private final Int2ObjectMap<Local> locals = new Int2ObjectLinkedOpenHashMap<>();

  /** For each value that is used beyond its basic block, the new local that holds it. */
  private final Int2IntMap cells = new Int2IntOpenHashMap();

  /** Nothing lies at 0, so that every address in a block is an INDEX. */
  private final long[] bytes = {1, 1};

  private final int[] alignments = {1, 1};

  SharedLocals(IlmModule ilm, List<Piece> pieces, Regions regions) {
    this.ilm = ilm;
    this.regions = regions;
    ops = ilm.ops();
    pieces.forEach(this::findUses);
    pieces.forEach(this::findLiveScalars);
    for (Int2ObjectMap.Entry<Local> entry : locals.int2ObjectEntrySet()) {
      if (isShared(entry.getValue())) {
        place(entry.getIntKey(), entry.getValue());
      }
    }
  }

  /** Whether a value is simply made again wherever it is used. */
  static boolean isName(Ilm ops, @IlmId int op) {
    return switch (ops.kind(op)) {
      case CONSTANT, PARAMETER, STATIC_ADDRESS, FRAME_ADDRESS -> true;
      default -> false;
    };
  }

  /** The row that an address is an offset from. */
  static @IlmId int baseOf(Ilm ops, @IlmId int address) {
    while (ops.is(address, IlmKind.INDEX)) {
      address = ops.indexBase(address);
    }
    return address;
  }

  private void findUses(Piece piece) {
    int blockStart = piece.run.first();
    for (int op : piece.run.operations()) {
      blockStart = ops.is(op, IlmKind.LABEL) ? op : blockStart;
      int start = blockStart;
      if (!ops.is(op, IlmKind.DECLARE)) {
        ops.forEachChild(
            op,
            operand -> {
              boolean isKept = operand < start && !isName(ops, operand);
              if (isKept) {
                keep(operand);
              }
              noteUse(piece, op, operand, isKept);
            });
      }
    }
  }

  private void keep(@IlmId int value) {
    if (!cells.containsKey(value)) {
      Local local = new Local();
      local.type = ops.type(value) == IlmType.TRUTH ? IlmType.I8 : ops.type(value);
      int size = IlmTypes.bytes(local.type, ilm.target());
      cells.put(
          value, ilm.locals().create("kept", size, IlmTypes.alignment(local.type, ilm.target())));
      locals.put(cells.get(value), local);
    }
  }

  private void noteUse(Piece piece, @IlmId int user, @IlmId int operand, boolean isKept) {
    int base = baseOf(ops, operand);
    if (!ops.is(base, IlmKind.FRAME_ADDRESS)) {
      return;
    }
    Local local = locals.computeIfAbsent(ops.frameAddressLocal(base), unused -> new Local());
    local.firstUser = local.firstUser == null ? piece : local.firstUser;
    local.hasSeveralUsers |= local.firstUser != piece;
    Use use = isKept ? Use.ESCAPES : useBy(user, operand, local);
    local.use = use.compareTo(local.use) > 0 ? use : local.use;
  }

  private Use useBy(@IlmId int user, @IlmId int address, Local local) {
    return switch (ops.kind(user)) {
      case LOAD -> access(local, ops.type(user), ops.loadIsVolatile(user));
      case STORE ->
          ops.storeValue(user) == address
              ? Use.ESCAPES
              : access(local, ops.type(ops.storeValue(user)), ops.storeIsVolatile(user));
      case INDEX -> partsAt(ops.indexOffset(user));
      case COPY -> partsAt(ops.copyBytes(user));
      case FILL -> partsAt(ops.fillBytes(user));
      default -> Use.ESCAPES;
    };
  }

  private static Use access(Local local, IlmType type, boolean isVolatile) {
    local.type = local.type == null ? type : local.type;
    return local.type == type && !isVolatile ? Use.SCALAR : Use.FIXED_PARTS;
  }

  private Use partsAt(@IlmId int bytes) {
    return ops.is(bytes, IlmKind.CONSTANT) ? Use.FIXED_PARTS : Use.INDEXED;
  }

  /** Finds the scalars that a piece may load before it has stored them. */
  private void findLiveScalars(Piece piece) {
    Int2IntMap numbers = new Int2IntOpenHashMap();
    Int2ObjectMap<BitSet> storedAtLabels = new Int2ObjectOpenHashMap<>();
    piece.entries.forEach(label -> storedAtLabels.put(label, new BitSet()));
    boolean[] changed = {true};
    while (changed[0]) {
      changed[0] = false;
      // Null stands for code that control has not been seen to reach.
      BitSet stored = new BitSet();
      for (int op : piece.run.operations()) {
        if (ops.is(op, IlmKind.LABEL)) {
          meet(storedAtLabels, ops.labelNumber(op), stored);
          BitSet known = storedAtLabels.get(ops.labelNumber(op));
          stored = known == null ? null : (BitSet) known.clone();
        } else if (stored != null) {
          BitSet now = stored;
          follow(op, now, numbers);
          regions.forEachTarget(op, label -> changed[0] |= meet(storedAtLabels, label, now));
          stored = endsBlock(op) ? null : stored;
        }
      }
    }
  }

  private boolean endsBlock(@IlmId int op) {
    return switch (ops.kind(op)) {
      case JUMP, BRANCH, SWITCH, UNREACHABLE -> true;
      default -> false;
    };
  }

  /** Tells whether what is known at the label has changed. */
  private static boolean meet(Int2ObjectMap<BitSet> storedAtLabels, int label, BitSet stored) {
    if (stored == null) {
      return false;
    }
    BitSet known = storedAtLabels.get(label);
    if (known == null) {
      storedAtLabels.put(label, (BitSet) stored.clone());
      return true;
    }
    int before = known.cardinality();
    known.and(stored);
    return known.cardinality() != before;
  }

  private void follow(@IlmId int op, BitSet stored, Int2IntMap numbers) {
    IntUnaryOperator bit = local -> numbers.computeIfAbsent(local, unused -> numbers.size());
    IntConsumer read =
        local -> {
          if (local != NONE && !stored.get(bit.applyAsInt(local))) {
            locals.get(local).isLiveAtEntry = true;
          }
        };
    ops.forEachChild(op, operand -> read.accept(cellOf(operand)));
    if (ops.is(op, IlmKind.LOAD)) {
      read.accept(localAt(ops.loadAddress(op)));
    }
    int written = ops.is(op, IlmKind.STORE) ? localAt(ops.storeAddress(op)) : cellOf(op);
    if (written != NONE) {
      stored.set(bit.applyAsInt(written));
    }
  }

  private static boolean isShared(Local local) {
    return switch (local.use) {
      case SCALAR -> local.isLiveAtEntry;
      case FIXED_PARTS, INDEXED -> local.hasSeveralUsers || local.firstUser.repeats;
      case ESCAPES -> true;
    };
  }

  private void place(@IlmLocalId int id, Local local) {
    Block block = local.use.compareTo(Use.INDEXED) < 0 ? Block.SEALED : Block.OPEN;
    int alignment = Math.max(1, ilm.locals().alignment(id));
    long offset = (bytes(block) + alignment - 1) / alignment * alignment;
    local.place = new Place(block, offset);
    bytes[block.ordinal()] = offset + Math.max(1, ilm.locals().bytes(id));
    alignments[block.ordinal()] = Math.max(alignment(block), alignment);
  }

  /** The local whose very address this is, or NONE. */
  @IlmLocalId
  int localAt(@IlmId int address) {
    return ops.is(address, IlmKind.FRAME_ADDRESS) ? ops.frameAddressLocal(address) : NONE;
  }

  /** NONE for a value that is used only in its own basic block. */
  @IlmLocalId
  int cellOf(@IlmId int value) {
    return cells.getOrDefault(value, NONE);
  }

  /** Null if each piece has a copy of its own. */
  Place placeOf(@IlmLocalId int local) {
    return locals.containsKey(local) ? locals.get(local).place : null;
  }

  /** Whether it is only ever loaded and stored whole, as a {@link #typeOf}. */
  boolean isScalar(@IlmLocalId int local) {
    return locals.get(local).use == Use.SCALAR;
  }

  IlmType typeOf(@IlmLocalId int scalar) {
    return locals.get(scalar).type;
  }

  long bytes(Block block) {
    return bytes[block.ordinal()];
  }

  int alignment(Block block) {
    return alignments[block.ordinal()];
  }
}
