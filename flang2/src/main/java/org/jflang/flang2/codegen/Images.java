package org.jflang.flang2.codegen;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmGlobalMap;
import org.jflang.shared.ids.IlmPieceId;
import org.jflang.shared.ids.IlmPieceList;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmPiece;
import org.jflang.shared.ilm.IlmPieceKind;

/** Spells the initial values of static storage as LLVM constants. */
final class Images {
  /** Fewer zeros than this are cheaper inside a string than as a member of their own. */
  private static final int SHORT_GAP = 16;

  /** Spelt out only in the final text, since it may take hundreds of megabytes. */
  private record Repeat(String text, long count) {}

  private final IlmModule ilm;
  private final IlmPiece pieces;
  private final IlmGlobalMap<IlmPieceList> piecesByOwner = new IlmGlobalMap<>();

  Images(IlmModule ilm) {
    this.ilm = ilm;
    pieces = ilm.pieces();
    for (int piece : pieces.rows()) {
      if (piecesByOwner.get(pieces.owner(piece)) == null) {
        piecesByOwner.put(pieces.owner(piece), new IlmPieceList());
      }
      piecesByOwner.get(pieces.owner(piece)).add(piece);
    }
  }

  /** Appends the storage's type and value. */
  void write(@IlmGlobalId int storage, StringBuilder text) {
    long bytes = ilm.globals().storageBytes(storage);
    IlmPieceList own = piecesByOwner.get(storage);
    if (own == null) {
      text.append(LlvmSyntax.bytes(bytes)).append(" zeroinitializer");
      return;
    }
    Members members = new Members();
    for (int piece : own.toArray()) {
      members.skipTo(pieces.offset(piece));
      members.add(piece);
    }
    members.skipTo(bytes);
    members.write(text);
  }

  /** The members of a packed structure: strings, zeros and addresses. */
  private final class Members {
    private final List<String> types = new ArrayList<>();
    private final List<List<Repeat>> values = new ArrayList<>();
    private final List<Repeat> string = new ArrayList<>();
    private long stringStart;
    private long end;

    void skipTo(long offset) {
      long gap = offset - end;
      if (gap < SHORT_GAP) {
        string.add(new Repeat("\\00", gap));
        end = offset;
      } else {
        addMember(LlvmSyntax.bytes(gap), "zeroinitializer", gap);
      }
    }

    void add(@IlmPieceId int piece) {
      if (pieces.is(piece, IlmPieceKind.RUN)) {
        String pattern = pieces.runPattern(piece);
        string.add(new Repeat(LlvmSyntax.escaped(pattern), pieces.runCount(piece)));
        end += pattern.length() * pieces.runCount(piece);
        return;
      }
      String target = LlvmSyntax.global(ilm.globals().name(pieces.relocationTarget(piece)));
      long addend = pieces.relocationAddend(piece);
      addMember(
          "ptr",
          addend == 0 ? target : "getelementptr (i8, ptr " + target + ", i64 " + addend + ")",
          ilm.target().pointerBytes());
    }

    void write(StringBuilder text) {
      closeString();
      if (types.size() == 1) {
        writeMember(0, text);
        return;
      }
      text.append("<{ ").append(String.join(", ", types)).append(" }> <{ ");
      for (int i = 0; i < types.size(); i++) {
        writeMember(i, text.append(i == 0 ? "" : ", "));
      }
      text.append(" }>");
    }

    private void writeMember(int index, StringBuilder text) {
      text.append(types.get(index)).append(' ');
      for (Repeat part : values.get(index)) {
        for (long i = 0; i < part.count(); i++) {
          text.append(part.text());
        }
      }
    }

    private void addMember(String type, String value, long bytes) {
      closeString();
      types.add(type);
      values.add(List.of(new Repeat(value, 1)));
      end += bytes;
      stringStart = end;
    }

    private void closeString() {
      if (end > stringStart) {
        types.add(LlvmSyntax.bytes(end - stringStart));
        string.add(0, new Repeat("c\"", 1));
        string.add(new Repeat("\"", 1));
        values.add(List.copyOf(string));
        stringStart = end;
      }
      string.clear();
    }
  }
}
