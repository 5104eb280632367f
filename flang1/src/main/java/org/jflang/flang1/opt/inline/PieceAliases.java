package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmInterface;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmModule;

/**
 * Tells the variables of a piece apart. LLVM knows that the locals and the unaliased parameters of
 * a procedure are distinct, but a piece gets mere addresses, and may find others of the same
 * variables in what an earlier piece has stored. So each variable that it reaches directly becomes
 * a part of the region of all storage.
 */
@SuppressWarnings("subtyping") // It treats the ids of all tables alike.
final class PieceAliases {
  /** The second stage heeds only so many parts, with those of COMMON blocks. */
  private static final int MOST_PARTS = 48;

  private record Variable(IlmKind kind, int id) {}

  private final IlmModule ilm;
  private final Ilm ops;
  private final @IlmGlobalId int procedure;
  private final SharedLocals locals;
  private final Map<Variable, Integer> parts = new HashMap<>();

  PieceAliases(IlmModule ilm, @IlmGlobalId int procedure, Piece piece, SharedLocals locals) {
    this.ilm = ilm;
    this.procedure = procedure;
    this.locals = locals;
    ops = ilm.ops();
    Set<Variable> inLoops = new LinkedHashSet<>();
    Set<Variable> elsewhere = new LinkedHashSet<>();
    Set<Variable> divided = new HashSet<>();
    int lowest = Access.ALL_STORAGE;
    for (int op : piece.run.operations()) {
      int region = regionOf(op);
      lowest = Math.min(lowest, region);
      if (region < Access.ALL_STORAGE) {
        divided.add(variableOf(op));
      } else if (region == Access.ALL_STORAGE) {
        (piece.isInLoop(op) ? inLoops : elsewhere).add(variableOf(op));
      }
    }
    // A part that is reached through a saved address may lie in any COMMON block.
    boolean mayDivideStatics = !divided.contains(null);
    inLoops.addAll(elsewhere);
    for (Variable variable : inLoops) {
      if (variable != null
          && !divided.contains(variable)
          && (mayDivideStatics || variable.kind() != IlmKind.STATIC_ADDRESS)
          && parts.size() < MOST_PARTS) {
        parts.put(variable, --lowest);
      }
    }
  }

  /** The region that a LOAD or STORE has in the piece. */
  int refined(@IlmId int access) {
    return regionOf(access) == Access.ALL_STORAGE
        ? parts.getOrDefault(variableOf(access), Access.ALL_STORAGE)
        : regionOf(access);
  }

  private int regionOf(@IlmId int op) {
    return switch (ops.kind(op)) {
      case LOAD -> ops.loadRegion(op);
      case STORE -> ops.storeRegion(op);
      default -> 0;
    };
  }

  /** Null if it is unknown, or LLVM needs no help with it. */
  private Variable variableOf(@IlmId int access) {
    int base =
        SharedLocals.baseOf(
            ops, ops.is(access, IlmKind.LOAD) ? ops.loadAddress(access) : ops.storeAddress(access));
    IlmKind kind = ops.kind(base);
    return switch (kind) {
      case STATIC_ADDRESS -> new Variable(kind, ops.staticAddressGlobal(base));
      case FRAME_ADDRESS -> {
        SharedLocals.Place place = locals.placeOf(ops.frameAddressLocal(base));
        boolean isOpen = place != null && place.block() == SharedLocals.Block.OPEN;
        yield isOpen ? new Variable(kind, ops.frameAddressLocal(base)) : null;
      }
      case PARAMETER ->
          hasNoAlias(ops.parameterIndex(base))
              ? new Variable(kind, ops.parameterIndex(base))
              : null;
      default -> null;
    };
  }

  private boolean hasNoAlias(int parameter) {
    IlmInterface table = ilm.interfaces();
    int signature = ilm.globals().procedureSignature(procedure);
    int promises = table.slotPromises(table.signatureParametersAt(signature, parameter));
    return promises != NONE && table.promisesNoAlias(promises);
  }
}
