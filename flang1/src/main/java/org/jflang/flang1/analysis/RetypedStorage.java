package org.jflang.flang1.analysis;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;

/**
 * Finds storage that EQUIVALENCE or COMMON gives two types. It may be passed under each in turn, so
 * that once the callees are inlined, even assumed-shape arrays of different types overlap.
 */
public final class RetypedStorage {
  private record Span(long start, long end, String type) {}

  private final Compilation comp;
  private final Sym syms;
  private final Aliasing aliasing;
  private final Map<String, Set<Span>> spansOfGroups = new HashMap<>();

  private RetypedStorage(Compilation comp, Aliasing aliasing) {
    this.comp = comp;
    this.aliasing = aliasing;
    syms = comp.syms;
  }

  /** Whether the file, or a module that it uses, declares any. */
  public static boolean isIn(Compilation comp, Aliasing aliasing) {
    RetypedStorage storage = new RetypedStorage(comp, aliasing);
    for (int sym : comp.syms.rows()) {
      if (comp.symbols.is(sym, SymKind.COMMON)) {
        storage.add("/" + comp.syms.name(sym), sym);
      } else if (comp.symbols.is(sym, SymKind.EQUIVALENCE)) {
        storage.add(Integer.toString(sym), sym);
      }
    }
    return storage.spansOfGroups.values().stream().anyMatch(RetypedStorage::hasTwoTypesAtOnePlace);
  }

  private void add(String key, @SymId int group) {
    Set<Span> spans = spansOfGroups.computeIfAbsent(key, unused -> new HashSet<>());
    for (int member : syms.members(group)) {
      int type = syms.type(member);
      String name =
          comp.types.isDerived(type)
              ? "type " + syms.name(comp.dtypes.derivedSym(type))
              : aliasing.classOf(type);
      if (!name.isEmpty() && !syms.has(member, SymFlag.RESULT)) {
        long start = syms.offset(member);
        spans.add(new Span(start, start + comp.layout.storageBytes(member), name));
      }
    }
  }

  private static boolean hasTwoTypesAtOnePlace(Set<Span> spans) {
    Span farthest = new Span(0, 0, "");
    for (Span span : spans.stream().sorted(Comparator.comparingLong(Span::start)).toList()) {
      if (span.start() < farthest.end() && !span.type().equals(farthest.type())) {
        return true;
      }
      farthest = span.end() > farthest.end() ? span : farthest;
    }
    return false;
  }
}
