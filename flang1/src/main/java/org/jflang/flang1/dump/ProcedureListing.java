package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.source.Location;

/** The statements of a procedure as Fortran, indented by construct. */
final class ProcedureListing {
  private static final int MOST_INDENTATION = 40;

  /** One statement. The text starts with its indentation, and has no label. */
  record Line(@StdId int stmt, @AstId int node, Location place, String label, String text) {}

  private ProcedureListing() {}

  static List<Line> of(Compilation comp, Unparser unparser, @SymId int procedure) {
    List<Line> lines = new ArrayList<>();
    int depth = 0;
    for (int stmt : new Body(comp, procedure).statements()) {
      int node = comp.std.ast(stmt);
      AstKind kind = comp.ast.kind(node);
      boolean closes = kind.name().startsWith("END_");
      depth = Math.max(0, closes ? depth - 1 : depth);
      int level = isFrame(kind) ? 0 : isBranch(kind) ? depth : depth + 1;
      depth += opens(kind) || (kind == AstKind.REGION && comp.ast.regionOpens(node)) ? 1 : 0;
      int label = comp.std.label(stmt);
      lines.add(
          new Line(
              stmt,
              node,
              comp.files.locate(comp.std.position(stmt)),
              label == NONE ? "" : unparser.name(label),
              "  ".repeat(Math.min(level, MOST_INDENTATION)) + unparser.of(node)));
    }
    return lines;
  }

  private static boolean isFrame(AstKind kind) {
    return kind == AstKind.ENTRY || kind == AstKind.END;
  }

  private static boolean isBranch(AstKind kind) {
    return switch (kind) {
      case ELSE, ELSE_IF, CASE, ELSEWHERE -> true;
      default -> false;
    };
  }

  private static boolean opens(AstKind kind) {
    return switch (kind) {
      case IF_THEN, DO, LOOP, DO_WHILE, DO_CONCURRENT, SELECT_CASE, WHERE, FORALL, BLOCK -> true;
      default -> false;
    };
  }
}
