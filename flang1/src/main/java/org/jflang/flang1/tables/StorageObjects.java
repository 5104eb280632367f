package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.shared.ids.SymId;

/** Finds the object in which a variable lies: itself, or its COMMON block or EQUIVALENCE group. */
public final class StorageObjects {
  private static final int VECTOR_ALIGNMENT = 16;
  private static final int LARGE_BYTES = 256;

  private final Compilation comp;
  private final Sym syms;

  public StorageObjects(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
  }

  public boolean isGroup(@SymId int sym) {
    return comp.symbols.is(sym, SymKind.COMMON) || comp.symbols.is(sym, SymKind.EQUIVALENCE);
  }

  public @SymId int root(@SymId int variable) {
    return isGroup(syms.container(variable)) ? syms.container(variable) : variable;
  }

  /** The distance from the start of the root. */
  public long offset(@SymId int variable) {
    return root(variable) == variable ? 0 : syms.offset(variable);
  }

  /** Whether a name stands for code, rather than for a dummy or a pointer that leads to some. */
  public boolean isCode(@SymId int sym) {
    return comp.symbols.is(sym, SymKind.PROCEDURE)
        && !syms.has(sym, SymFlag.DUMMY)
        && !syms.has(sym, SymFlag.POINTER);
  }

  /** The module or procedure whose CONTAINS part defines a procedure; NONE for an external one. */
  public @SymId int host(@SymId int procedure) {
    int holder = syms.has(procedure, SymFlag.ENTRY) ? syms.container(procedure) : procedure;
    boolean isContained =
        syms.has(holder, SymFlag.EXPLICIT_INTERFACE)
            && (!syms.has(holder, SymFlag.INTERFACE_BODY) || syms.has(holder, SymFlag.SEPARATE))
            && !syms.has(holder, SymFlag.EXTERNAL);
    return isContained ? comp.symbols.unitOf(holder) : NONE;
  }

  /** The procedure of which a variant is a copy; any other is its own original. */
  public @SymId int original(@SymId int procedure) {
    return comp.specializations.variant(procedure) ? syms.container(procedure) : procedure;
  }

  public boolean isInternal(@SymId int sym) {
    return isCode(sym) && host(sym) != NONE && !comp.symbols.is(host(sym), SymKind.MODULE);
  }

  /** Large objects are aligned for vector instructions, unless C may have defined them. */
  public int alignment(@SymId int root) {
    boolean large =
        comp.layout.storageBytes(root) >= LARGE_BYTES && !syms.has(root, SymFlag.BIND_C);
    int natural = Math.max(comp.layout.storageAlignment(root), large ? VECTOR_ALIGNMENT : 1);
    return Math.max(natural, syms.alignment(root));
  }
}
