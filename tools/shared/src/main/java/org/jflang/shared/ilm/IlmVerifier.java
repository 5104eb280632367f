package org.jflang.shared.ilm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.TableVerifier;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmGlobalMap;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ids.IlmPieceId;

/** Checks that a module is one that flang2 can translate. */
public final class IlmVerifier {
  private final IlmModule ilm;
  private final List<String> faults = new ArrayList<>();

  private IlmVerifier(IlmModule ilm) {
    this.ilm = ilm;
  }

  /** Describes each fault; the list is empty if there is none. */
  public static List<String> check(IlmModule ilm) {
    IlmVerifier verifier = new IlmVerifier(ilm);
    for (Arena table : ilm.tables().all()) {
      verifier.faults.addAll(TableVerifier.check(table));
    }
    if (verifier.faults.isEmpty()) {
      verifier.checkInterfaces();
      verifier.checkPieces();
      new DebugVerifier(ilm, verifier.faults).check();
    }
    if (verifier.faults.isEmpty()) {
      verifier.checkGlobals();
    }
    return verifier.faults;
  }

  private void checkInterfaces() {
    IlmInterface table = ilm.interfaces();
    for (int row : table.rows()) {
      if (!isSound(table, row)) {
        faults.add("IlmInterface " + row + " has the wrong type or layout");
      }
    }
  }

  private boolean isSound(IlmInterface table, @IlmInterfaceId int row) {
    return switch (table.kind(row)) {
      case MEMBER -> IlmTypes.isStorable(table.memberType(row));
      case SLOT ->
          table.slotRecord(row) == Ids.NONE
              ? IlmTypes.isStorable(table.slotType(row))
              : table.slotType(row) == IlmType.RECORD;
      case RECORD -> isLaidOut(table, row);
      case PROMISES, SIGNATURE -> true;
    };
  }

  private boolean isLaidOut(IlmInterface table, @IlmInterfaceId int record) {
    long bytes = table.recordBytes(record);
    for (int member : table.recordMembers(record)) {
      IlmType type = table.memberType(member);
      int offset = table.memberOffset(member);
      if (!IlmTypes.isStorable(type)
          || offset < 0
          || offset > bytes - IlmTypes.bytes(type, ilm.target())) {
        return false;
      }
    }
    return bytes >= 0
        && bytes <= Integer.MAX_VALUE
        && Integer.bitCount(table.recordAlignment(record)) == 1;
  }

  private void checkPieces() {
    IlmPiece pieces = ilm.pieces();
    IlmGlobalMap<Long> ends = new IlmGlobalMap<>();
    long room = IlmModule.INITIAL_BYTES_LIMIT;
    for (int piece : pieces.rows()) {
      int owner = pieces.owner(piece);
      if (!fitsIn(piece, room)) {
        faults.add(
            "IlmPiece " + piece + " has a negative count, or makes an initial value too large");
        return;
      }
      room -= bytes(piece);
      long start = pieces.offset(piece);
      long end = start + bytes(piece);
      if (start < (ends.containsKey(owner) ? ends.get(owner) : 0)
          || end < start
          || end > ilm.globals().storageBytes(owner)) {
        faults.add("IlmPiece " + piece + " overlaps another or lies outside its storage");
      }
      ends.put(owner, end);
    }
  }

  private boolean fitsIn(@IlmPieceId int piece, long room) {
    IlmPiece pieces = ilm.pieces();
    if (!pieces.is(piece, IlmPieceKind.RUN)) {
      return bytes(piece) <= room;
    }
    int length = pieces.runPattern(piece).length();
    return pieces.runCount(piece) >= 0 && pieces.runCount(piece) <= room / Math.max(1, length);
  }

  private long bytes(@IlmPieceId int piece) {
    IlmPiece pieces = ilm.pieces();
    return pieces.is(piece, IlmPieceKind.RUN)
        ? pieces.runPattern(piece).length() * pieces.runCount(piece)
        : ilm.target().pointerBytes();
  }

  private void checkGlobals() {
    IlmGlobal globals = ilm.globals();
    Set<String> names = new HashSet<>();
    for (int global : globals.rows()) {
      if (!names.add(globals.name(global))) {
        faults.add("two globals are named '" + globals.name(global) + "'");
      }
      if (globals.is(global, IlmGlobalKind.PROCEDURE)) {
        checkProcedure(global);
      }
    }
  }

  private void checkProcedure(@IlmGlobalId int procedure) {
    IlmGlobal globals = ilm.globals();
    if (globals.procedureFirst(procedure) == Ids.NONE) {
      return;
    }
    if (globals.procedureLast(procedure) < globals.procedureFirst(procedure)
        || globals.linkage(procedure) == IlmLinkage.IMPORTED
        || globals.linkage(procedure) == IlmLinkage.OPTIONAL) {
      faults.add("procedure '" + globals.name(procedure) + "' is only partly defined");
    } else {
      new BodyVerifier(ilm, procedure, faults).check();
    }
  }
}
