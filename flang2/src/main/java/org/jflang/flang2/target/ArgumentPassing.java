package org.jflang.flang2.target;

import java.util.List;
import java.util.stream.Collectors;

/** How one argument or result crosses a call. */
public sealed interface ArgumentPassing {
  /** A scalar that LLVM passes by itself; {@code attribute} is its extension, or empty. */
  record Direct(String type, String attribute) implements ArgumentPassing {
    @Override
    public String toString() {
      return (type + " " + attribute).strip();
    }
  }

  /** The value's bytes, read as some LLVM values. With no pieces, nothing is passed. */
  record InPieces(List<Piece> pieces) implements ArgumentPassing {
    public InPieces {
      pieces = List.copyOf(pieces);
    }

    static InPieces whole(String type, long bytes) {
      return new InPieces(List.of(new Piece(type, 0, bytes)));
    }

    /** The extent of the bytes that the pieces cover, which may pass the value's end. */
    public long bytes() {
      return pieces.stream().mapToLong(piece -> piece.offset() + piece.bytes()).max().orElse(0);
    }

    @Override
    public String toString() {
      return pieces.isEmpty()
          ? "nothing"
          : pieces.stream()
              .map(piece -> piece.type() + " from byte " + piece.offset())
              .collect(Collectors.joining(", "));
    }
  }

  /** An argument that is copied into the stack's argument area. */
  record OnStack(int alignment) implements ArgumentPassing {
    @Override
    public String toString() {
      return "on the stack, aligned to " + alignment;
    }
  }

  /** The address of memory that the caller owns: a copy of an argument, or room for a result. */
  record ByAddress() implements ArgumentPassing {
    @Override
    public String toString() {
      return "by the address of the caller's memory";
    }
  }

  /** Part of a value, as one LLVM argument or one member of an LLVM result. */
  record Piece(String type, long offset, long bytes) {}
}
