package org.jflang.flang1.modfile;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.parse.ModuleRecords;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;

/** Answers the parser's questions about records from module files. */
public final class RecordNames implements ModuleRecords {
  private final Compilation comp;
  private final Sym syms;
  private final ModuleFiles files;

  public RecordNames(Compilation comp, ModuleFiles files) {
    this.comp = comp;
    this.files = files;
    syms = comp.syms;
  }

  @Override
  public Set<String> namesWithin(Use use, String name) {
    Set<String> names = new HashSet<>();
    for (int sym : entities(use, name)) {
      switch (syms.kind(sym)) {
        case TYPE -> addFields(sym, names);
        case VARIABLE, CONSTANT -> addFields(structureOf(sym), names);
        case GENERIC -> names.add(name);
        default -> {}
      }
    }
    return names;
  }

  private @SymId int[] entities(Use use, String name) {
    SymList found = new SymList();
    found.addAll(peek(use, use.module(), name));
    if (use.isParent()) {
      for (int ancestor : peek(use, use.module(), ModuleExports.PRIVATE_MARK)) {
        found.addAll(peek(use, syms.name(ancestor), name));
        found.addAll(peek(use, syms.name(ancestor), ModuleExports.PRIVATE_MARK + name));
      }
    }
    return found.toArray();
  }

  private @SymId int[] peek(Use use, String module, String name) {
    return files.peek(module, use.nature(), use.position(), name);
  }

  private void addFields(@SymId int type, Set<String> names) {
    if (syms.has(type, SymFlag.SEQUENCE)) {
      for (int field : syms.members(type)) {
        if (structureOf(field) != NONE && names.add(syms.name(field))) {
          addFields(structureOf(field), names);
        }
      }
    }
  }

  private @SymId int structureOf(@SymId int object) {
    int type = syms.type(object);
    return comp.types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE;
  }
}
