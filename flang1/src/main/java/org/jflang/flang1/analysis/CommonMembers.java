package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;

/** The bytes of its COMMON block that belong to a variable. */
public final class CommonMembers {
  /** The room of a block's last array, which old programs declare with one element. */
  public static final long UNLIMITED = Long.MAX_VALUE / 2;

  private final Compilation comp;
  private final Sym syms;

  public CommonMembers(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
  }

  /** The same for all declarations of one block; empty for a variable that is in none. */
  public String blockOf(@SymId int variable) {
    int block = syms.container(variable);
    return comp.symbols.is(block, SymKind.COMMON) ? "/" + syms.name(block) + "/" : "";
  }

  /** How many bytes from a member's start are its own. */
  public long room(@SymId int member) {
    long bytes = comp.layout.storageBytes(member);
    boolean isLast =
        syms.offset(member) + bytes >= comp.layout.storageBytes(syms.container(member));
    return isLast && syms.shape(member) != NONE ? UNLIMITED : bytes;
  }
}
