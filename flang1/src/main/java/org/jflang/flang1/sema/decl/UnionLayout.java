package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Layout;
import org.jflang.shared.ids.SymId;

/**
 * Places the components of a type that has a UNION. Those of every MAP are members of the type
 * itself, and overlap.
 */
final class UnionLayout {
  /** A component, or else a UNION with the parts of each of its maps. */
  record Part(@SymId int component, List<List<Part>> maps) {}

  private final Compilation comp;

  UnionLayout(Compilation comp) {
    this.comp = comp;
  }

  void place(@SymId int type, List<Part> parts) {
    comp.syms.setAlignment(type, alignment(parts));
    comp.syms.setBytes(type, placeFrom(0, parts));
  }

  /** Gives the offset after the parts and their padding. */
  private long placeFrom(long start, List<Part> parts) {
    long end = start;
    for (Part part : parts) {
      long offset = Layout.roundUp(end, alignment(part));
      end = offset;
      if (part.component() != NONE) {
        comp.syms.setOffset(part.component(), offset);
        end += Math.max(0, comp.layout.storageBytes(part.component()));
      }
      for (List<Part> map : part.maps()) {
        end = Math.max(end, Layout.roundUp(placeFrom(offset, map), alignment(part)));
      }
    }
    return Layout.roundUp(end, alignment(parts));
  }

  private int alignment(List<Part> parts) {
    return parts.stream().mapToInt(this::alignment).max().orElse(1);
  }

  private int alignment(Part part) {
    return part.component() != NONE
        ? comp.layout.storageAlignment(part.component())
        : part.maps().stream().mapToInt(this::alignment).max().orElse(1);
  }
}
