package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.abi.LinkNames;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.StorageObjects;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.ConstToGlobal;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmGlobalList;
import org.jflang.shared.ids.IlmGlobalMap;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymToGlobal;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmGlobalKind;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeAttribute;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Gives procedures, static storage and constants their ILM globals, each when it is first named.
 */
final class Globals {
  static final int CACHE_LINE = 64;

  /** From this size on, optimised storage starts a cache line, which vectors are quick to load. */
  static final int ALIGNED_BYTES = 2048;

  private static final int WIDEST_SCALAR = 16;

  private record Named(@IlmGlobalId int global) {}

  private record Alias(String name, @IlmGlobalId int procedure) {}

  private record Contents(@SymId int sym, DataImage image) {}

  private long initialBytesLeft = IlmModule.INITIAL_BYTES_LIMIT;
  private final Compilation comp;
  private final Sym syms;
  private final IlmModule ilm;
  private final IlmGlobal globals;
  private final LoweringMessages messages;
  private final StorageObjects objects;
  private final Signatures signatures;
  private final LinkNames names;
  private final InitialValues initialValues;

  private final Map<String, Named> byLinkName = new HashMap<>();
  private final SymToGlobal bySym = new SymToGlobal();
  private final ConstToGlobal byConstant = new ConstToGlobal();
  private final IlmGlobalList fileLocals = new IlmGlobalList();
  private final List<Alias> aliases = new ArrayList<>();
  private final SymList toInitialize = new SymList();
  private final IlmGlobalMap<Contents> contents = new IlmGlobalMap<>();
  private final SymToGlobal keepers = new SymToGlobal();
  private @IlmGlobalId int zeros = NONE;

  Globals(ModuleContext module, Signatures signatures) {
    this.signatures = signatures;

    comp = module.comp;
    syms = comp.syms;
    ilm = module.ilm;
    globals = ilm.globals();
    messages = module.messages;
    objects = module.objects;
    names = new LinkNames(comp, objects);
    initialValues = new InitialValues(comp, objects, this);
  }

  /** A procedure that is called or passed. Unless this file defines it, it keeps this signature. */
  @IlmGlobalId
  int procedure(@SymId int procedure, @IlmInterfaceId int signature) {
    if (!bySym.containsKey(procedure)) {
      bySym.put(
          procedure,
          isLocal(procedure)
              ? localProcedure(names.ofLocalProcedure(procedure), signature)
              : external(names.ofProcedure(procedure), signature));
    }
    return bySym.get(procedure);
  }

  private boolean isLocal(@SymId int procedure) {
    return objects.isInternal(procedure) || comp.specializations.variant(procedure);
  }

  /** The global of a procedure whose body is about to be made. */
  @IlmGlobalId
  int define(@SymId int procedure, @IlmInterfaceId int signature) {
    int global = procedure(procedure, signature);
    if (!globals.is(global, IlmGlobalKind.PROCEDURE) || globals.procedureFirst(global) != NONE) {
      reportClash(procedure, global);
      return localProcedure("", signature);
    }
    globals.setProcedureSignature(global, signature);
    if (syms.has(procedure, SymFlag.NEVER_INLINE)) {
      globals.set(global, IlmTrait.NEVER_INLINE);
    } else if (syms.has(procedure, SymFlag.ALWAYS_INLINE)) {
      globals.set(global, IlmTrait.ALWAYS_INLINE);
    }
    if (!isLocal(procedure)) {
      globals.setLinkage(global, IlmLinkage.EXPORTED);
    }
    if (!names.classicAlias(procedure).isEmpty()) {
      aliases.add(new Alias(names.classicAlias(procedure), global));
    }
    return global;
  }

  /** A procedure that only this file sees. Its name may get a suffix. */
  @IlmGlobalId
  int localProcedure(String name, @IlmInterfaceId int signature) {
    int global = fileLocal(globals.newProcedure(), name, IlmLinkage.INTERNAL);
    globals.setProcedureSignature(global, signature);
    return global;
  }

  @IlmGlobalId
  int runtime(RuntimeEntry entry, @IlmInterfaceId int signature) {
    int global = external(entry.symbol(), signature);
    for (RuntimeAttribute attribute : entry.attributes()) {
      globals.set(
          global,
          switch (attribute) {
            case NORETURN -> IlmTrait.NO_RETURN;
            case PURE -> IlmTrait.READS_ARGUMENTS_ONLY;
            case CONSTANT -> IlmTrait.NO_MEMORY;
            case HEAP -> IlmTrait.HEAP_ONLY;
          });
    }
    return global;
  }

  /** Gives a BLOCK DATA a symbol, through which an EXTERNAL statement takes it from a library. */
  void nameBlockData(@SymId int unit) {
    if (!syms.name(unit).isEmpty()) {
      new IlmBuilder(ilm, define(unit, signatures.unknown())).leave(NONE);
    }
  }

  private @IlmGlobalId int external(String name, @IlmInterfaceId int signature) {
    if (!byLinkName.containsKey(name)) {
      globals.setProcedureSignature(exported(globals.newProcedure(), name), signature);
    }
    return byLinkName.get(name).global();
  }

  /** The storage of a static variable that is its own root, or of a COMMON or EQUIVALENCE. */
  @IlmGlobalId
  int storage(@SymId int root) {
    if (!bySym.containsKey(root)) {
      int global = newStorage(root);
      bySym.put(root, global);
      long bytes = comp.layout.storageBytes(root);
      int alignment = objects.alignment(root);
      boolean isUsersArray = syms.shape(root) != NONE && !syms.has(root, SymFact.GENERATED);
      // Another file may define a COMMON block, or a variable with a binding label, and align it
      // less. An instruction that counted on more would then fault.
      boolean isOwnArray =
          bytes >= (isUsersArray ? CACHE_LINE : ALIGNED_BYTES)
              && !comp.symbols.is(root, SymKind.COMMON)
              && syms.linkName(root).isEmpty();
      if (!isImported(root)
          && ((comp.options.has(Switch.CACHE_ALIGN) && bytes >= CACHE_LINE)
              || (isOwnArray
                  && comp.optimizations.tryApply(
                      Optimization.ARRAY_ALIGNMENT, syms.position(root))))) {
        alignment = Math.max(alignment, CACHE_LINE);
      }
      globals.setStorageBytes(global, Math.max(bytes, globals.storageBytes(global)));
      globals.setStorageAlignment(global, Math.max(alignment, globals.storageAlignment(global)));
      if (syms.has(root, SymFlag.THREADPRIVATE) && comp.options.has(Switch.OPENMP)) {
        globals.set(global, IlmTrait.THREAD_LOCAL);
      }
      if (!isImported(root)) {
        toInitialize.add(root);
      }
    }
    return bySym.get(root);
  }

  /** The roots of the static storage that this file has defined so far. */
  SymList definedStorage() {
    return toInitialize;
  }

  private @IlmGlobalId int newStorage(@SymId int root) {
    if (comp.placements.table(root)) {
      return newTable(root);
    }
    boolean isCommon = comp.symbols.is(root, SymKind.COMMON);
    if (!isCommon && !comp.symbols.is(syms.owner(root), SymKind.MODULE)) {
      return fileLocal(globals.newStorage(), names.ofLocal(root), IlmLinkage.INTERNAL);
    }
    String name = names.ofStorage(root);
    if (!byLinkName.containsKey(name)) {
      exported(globals.newStorage(), name);
    }
    int global = byLinkName.get(name).global();
    if (!globals.is(global, IlmGlobalKind.STORAGE)) {
      reportClash(root, global);
      return fileLocal(globals.newStorage(), "", IlmLinkage.INTERNAL);
    }
    // A variable with a binding label may be defined in C as well.
    if (isCommon || (!isImported(root) && !syms.linkName(root).isEmpty())) {
      globals.setLinkage(global, IlmLinkage.COMMON);
    } else if (!isImported(root)) {
      globals.setLinkage(global, IlmLinkage.EXPORTED);
    }
    return global;
  }

  /** One that each thread has is written by the program. */
  private @IlmGlobalId int newTable(@SymId int table) {
    if (syms.has(table, SymFlag.THREADPRIVATE) && byLinkName.containsKey(syms.linkName(table))) {
      return byLinkName.get(syms.linkName(table)).global();
    }
    int global = globals.newStorage();
    globals.set(
        global,
        syms.has(table, SymFlag.THREADPRIVATE) ? IlmTrait.THREAD_LOCAL : IlmTrait.READ_ONLY);
    if (syms.linkName(table).isEmpty()) {
      return fileLocal(global, ".table", IlmLinkage.INTERNAL);
    }
    globals.setLinkage(exported(global, syms.linkName(table)), IlmLinkage.MERGED);
    return global;
  }

  private boolean isImported(@SymId int root) {
    return syms.has(root, SymFact.IMPORTED) || syms.has(syms.owner(root), SymFact.IMPORTED);
  }

  /** A read-only copy of a constant. */
  @IlmGlobalId
  int constant(@ConstId int value) {
    if (!byConstant.containsKey(value)) {
      int global = fileLocal(globals.newStorage(), ".constant", IlmLinkage.PRIVATE);
      byConstant.put(value, global);
      if (!comp.options.has(Switch.WRITABLE_CONSTANTS)) {
        globals.set(global, IlmTrait.READ_ONLY);
      }
      globals.setStorageBytes(global, initialValues.bytesOfCopy(value));
      globals.setStorageAlignment(global, initialValues.alignmentOfCopy(value));
      initialValues.copy(value, imageOf(global, NONE));
    }
    return byConstant.get(value);
  }

  /** Zeros enough for any real or integer. */
  @IlmGlobalId
  int zeros() {
    if (zeros == NONE) {
      zeros = scratch(".zeros", WIDEST_SCALAR);
    }
    return zeros;
  }

  /** Where the address of an allocatable's data is kept in sight of leak checkers. */
  @IlmGlobalId
  int keeper(@SymId int allocatable) {
    if (!keepers.containsKey(allocatable)) {
      keepers.put(allocatable, scratch(".kept", ilm.target().pointerBytes()));
    }
    return keepers.get(allocatable);
  }

  private @IlmGlobalId int scratch(String name, int bytes) {
    int global = fileLocal(globals.newStorage(), name, IlmLinkage.INTERNAL);
    globals.setStorageBytes(global, bytes);
    globals.setStorageAlignment(global, bytes);
    return global;
  }

  /** Writes the initial values, and names what other files cannot see. */
  void finish() {
    // An initial value may name more storage, which lengthens the list.
    for (int i = 0; i < toInitialize.size(); i++) {
      int root = toInitialize.get(i);
      if (initialValues.exist(root)) {
        initialValues.write(root, imageOf(bySym.get(root), root));
      }
    }
    for (int global : contents.keys()) {
      writeContents(global, contents.get(global));
    }
    for (Alias alias : aliases) {
      if (!byLinkName.containsKey(alias.name())) {
        int global = exported(globals.newAlias(alias.procedure()), alias.name());
        globals.setLinkage(global, IlmLinkage.WEAK);
      }
    }
    Set<String> taken = new HashSet<>(byLinkName.keySet());
    for (int global : fileLocals.toArray()) {
      if (!taken.add(globals.name(global))) {
        globals.setName(global, globals.name(global) + "." + global);
      }
    }
  }

  private void writeContents(@IlmGlobalId int global, Contents filled) {
    if (filled.image().speltBytes() <= initialBytesLeft) {
      initialBytesLeft -= filled.image().speltBytes();
    } else {
      String name = filled.sym() == NONE ? "a constant" : names.sourceName(filled.sym());
      messages.initialValueTooLarge(
          syms.position(filled.sym()), name, IlmModule.INITIAL_BYTES_LIMIT);
    }
    if (globals.linkage(global) == IlmLinkage.COMMON) {
      globals.setLinkage(global, IlmLinkage.EXPORTED);
    }
    filled.image().writeTo(ilm.pieces(), global);
  }

  private DataImage imageOf(@IlmGlobalId int global, @SymId int sym) {
    if (!contents.containsKey(global)) {
      contents.put(global, new Contents(sym, new DataImage(ilm.target().pointerBytes())));
    }
    return contents.get(global).image();
  }

  /** The global to which the address of a procedure or of a static variable's root refers. */
  @IlmGlobalId
  int target(@SymId int sym) {
    return objects.isCode(sym) ? procedure(sym, signatures.unknown()) : storage(objects.root(sym));
  }

  private @IlmGlobalId int exported(@IlmGlobalId int global, String name) {
    globals.setName(global, name);
    byLinkName.put(name, new Named(global));
    return global;
  }

  private @IlmGlobalId int fileLocal(@IlmGlobalId int global, String name, IlmLinkage linkage) {
    globals.setName(global, name);
    globals.setLinkage(global, linkage);
    fileLocals.add(global);
    return global;
  }

  private void reportClash(@SymId int sym, @IlmGlobalId int global) {
    messages.linkNameTaken(syms.position(sym), syms.name(sym), globals.name(global));
  }
}
