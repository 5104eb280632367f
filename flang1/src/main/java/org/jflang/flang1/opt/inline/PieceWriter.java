package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import org.jflang.flang1.opt.inline.OperationCopier.Renaming;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLocalId;
import org.jflang.shared.ids.IlmLoopId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmLoop;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmType;

/** Copies the operations of a piece into a procedure, with its variables in their new places. */
@SuppressWarnings("subtyping") // It translates the ids of all tables alike.
final class PieceWriter {
  /** Gives the values that the cut procedure has by name, as the new one reaches them. */
  interface Names {
    @IlmId
    int parameter(int index);

    @IlmId
    int block(SharedLocals.Block block);
  }

  private static final Renaming UNCHANGED = new Renaming((field, id) -> id);

  private final IlmModule ilm;
  private final Ilm ops;
  private final Piece piece;
  private final SharedLocals locals;
  private final PieceAliases aliases;
  private final Names names;
  private final IlmBuilder code;
  private final OperationCopier copier;

  /** The shared scalars that its loops store. It works on copies, which can stay in registers. */
  private final IntSet copied = new IntLinkedOpenHashSet();

  private final Int2IntMap labelRows = new Int2IntOpenHashMap();
  private @IlmId int lastOpenScalarStore = NONE;

  PieceWriter(
      IlmModule ilm,
      @IlmGlobalId int target,
      Piece piece,
      SharedLocals locals,
      PieceAliases aliases,
      Names names) {
    this.ilm = ilm;
    this.piece = piece;
    this.locals = locals;
    this.aliases = aliases;
    this.names = names;
    ops = ilm.ops();
    code = new IlmBuilder(ilm, target);
    copier = new OperationCopier(ilm, ilm, target);
    code.locate(ops.file(piece.run.first()), ops.line(piece.run.first()));
    for (int op : piece.run.operations()) {
      int local = ops.is(op, IlmKind.STORE) ? locals.localAt(ops.storeAddress(op)) : NONE;
      if (piece.isInLoop(op) && locals.placeOf(local) != null && locals.isScalar(local)) {
        copied.add(local);
      }
    }
  }

  void copyIn() {
    copied.forEach(local -> move(local, sharedAddress(local), code.frameAddress(local)));
  }

  void copyOut() {
    copied.forEach(local -> move(local, code.frameAddress(local), sharedAddress(local)));
  }

  private void move(@IlmLocalId int scalar, @IlmId int from, @IlmId int to) {
    code.store(to, code.load(locals.typeOf(scalar), from, access(scalar)), access(scalar));
  }

  private Access access(@IlmLocalId int local) {
    return Access.plain(ilm.locals().alignment(local));
  }

  /** Ends with a jump to what follows, or with the piece's own. */
  void write() {
    for (int op : piece.run.operations()) {
      if (!SharedLocals.isName(ops, op)
          && !ops.is(op, IlmKind.DECLARE)
          && !ops.is(op, IlmKind.ENTER_SCOPE)) {
        code.locate(ops.file(op), ops.line(op));
        ops.forEachChild(op, this::provide);
        write(op);
        if (locals.cellOf(op) != NONE) {
          int cell = locals.cellOf(op);
          code.store(
              address(cell), code.convert(copier.copyOf(op), locals.typeOf(cell)), access(cell));
        }
      }
    }
    if (piece.next == NONE) {
      code.unreachable();
    } else {
      code.jump(piece.next);
    }
  }

  private void write(@IlmId int op) {
    switch (ops.kind(op)) {
      case LOAD -> {
        Access access =
            new Access(
                ops.loadAlignment(op),
                ops.loadIsVolatile(op),
                ops.loadAliasClass(op),
                aliases.refined(op));
        copier.substitute(op, code.load(ops.type(op), copier.copyOf(ops.loadAddress(op)), access));
      }
      case STORE -> store(op);
      case JUMP -> code.closeLoop(ops.jumpLabel(op), hints(op));
      case LABEL -> {
        labelRows.put(ops.labelNumber(op), op);
        code.place(ops.labelNumber(op));
      }
      default -> copier.copy(op, UNCHANGED);
    }
  }

  private void store(@IlmId int op) {
    int address = copier.copyOf(ops.storeAddress(op));
    if (ops.is(address, IlmKind.INDEX) && !ops.is(ops.storeAddress(op), IlmKind.INDEX)) {
      lastOpenScalarStore = op;
    }
    code.store(
        address,
        copier.copyOf(ops.storeValue(op)),
        new Access(
            ops.storeAlignment(op),
            ops.storeIsVolatile(op),
            ops.storeAliasClass(op),
            aliases.refined(op)));
  }

  /** A loop's independence speaks of stores through an INDEX, which a scalar's may now be. */
  private @IlmLoopId int hints(@IlmId int jump) {
    int loop = ops.jumpLoop(jump);
    if (loop == NONE || !labelRows.containsKey(ops.jumpLabel(jump))) {
      return NONE;
    }
    IlmLoop loops = ilm.loops();
    return lastOpenScalarStore < labelRows.get(ops.jumpLabel(jump))
        ? loop
        : loops.create(
            loops.vectorize(loop),
            loops.vectorWidth(loop),
            loops.unroll(loop),
            loops.unrollCount(loop),
            false,
            0);
  }

  private void provide(@IlmId int operand) {
    int cell = locals.cellOf(operand);
    if (cell != NONE) {
      int kept = code.load(locals.typeOf(cell), address(cell), access(cell));
      copier.substitute(
          operand,
          ops.type(operand) == IlmType.TRUTH
              ? code.compare(IlmCondition.NOT_EQUAL, kept, code.zero(IlmType.I8))
              : kept);
    } else if (ops.is(operand, IlmKind.FRAME_ADDRESS)) {
      copier.substitute(operand, address(ops.frameAddressLocal(operand)));
    } else if (ops.is(operand, IlmKind.PARAMETER)) {
      copier.substitute(operand, names.parameter(ops.parameterIndex(operand)));
    } else if (SharedLocals.isName(ops, operand)) {
      copier.copy(operand, UNCHANGED);
    }
  }

  private @IlmId int address(@IlmLocalId int local) {
    return locals.placeOf(local) == null || copied.contains(local)
        ? code.frameAddress(local)
        : sharedAddress(local);
  }

  private @IlmId int sharedAddress(@IlmLocalId int local) {
    SharedLocals.Place place = locals.placeOf(local);
    return code.offset(names.block(place.block()), place.offset());
  }
}
