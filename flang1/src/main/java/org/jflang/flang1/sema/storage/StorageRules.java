package org.jflang.flang1.sema.storage;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Layout;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;

/** Which variables may be in COMMON, EQUIVALENCE and DATA. Each check reports what it refuses. */
final class StorageRules {
  private final Compilation comp;
  private final Sym syms;
  private final StorageMessages messages;

  StorageRules(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
    messages = new StorageMessages(comp.diagnostics);
  }

  boolean forCommon(Scope scope, @SymId int sym, @Position int position) {
    String reason = withoutFixedStorage(scope, sym);
    if (reason.isEmpty() && syms.has(sym, SymFlag.BIND_C)) {
      reason = "BIND(C)";
    }
    if (reason.isEmpty() && comp.symbols.is(scope.owner(), SymKind.BLOCK)) {
      reason = "declared in a BLOCK";
    }
    if (reason.isEmpty() && !syms.has(sym, SymFlag.POINTER)) {
      reason = withoutStorageSequence(sym);
    }
    return accept(sym, "COMMON", reason, position);
  }

  boolean forEquivalence(Scope scope, @SymId int sym, @Position int position) {
    String reason = withoutFixedStorage(scope, sym);
    if (reason.isEmpty() && syms.has(sym, SymFlag.POINTER)) {
      reason = "a POINTER";
    }
    if (reason.isEmpty() && comp.symbols.corank(sym) > 0) {
      reason = "a coarray";
    }
    if (reason.isEmpty() && syms.has(sym, SymFlag.BIND_C)) {
      reason = "BIND(C)";
    }
    return accept(
        sym, "EQUIVALENCE", reason.isEmpty() ? withoutStorageSequence(sym) : reason, position);
  }

  boolean forData(Scope scope, @SymId int sym, @Position int position) {
    String reason = withoutFixedStorage(scope, sym);
    if (reason.isEmpty() && syms.has(sym, SymFlag.AUTOMATIC)) {
      reason = "AUTOMATIC";
    }
    if (reason.isEmpty() && syms.has(scope.procedure(), SymFlag.PURE)) {
      reason = "a variable of a pure procedure";
    }
    return accept(sym, "DATA", reason, position);
  }

  private boolean accept(@SymId int sym, String statement, String reason, @Position int position) {
    if (syms.has(sym, SymFact.ERRONEOUS) || syms.type(sym) == comp.types.error) {
      return false;
    }
    if (!reason.isEmpty()) {
      messages.notAllowed(position, syms.name(sym), statement, reason);
    }
    return reason.isEmpty();
  }

  private String withoutFixedStorage(Scope scope, @SymId int sym) {
    if (!comp.symbols.is(sym, SymKind.VARIABLE) && !syms.has(sym, SymFlag.POINTER)) {
      return "not a variable";
    } else if (syms.owner(sym) != scope.owner()) {
      return "a variable of '" + syms.name(comp.symbols.unitOf(sym)) + "'";
    } else if (syms.has(sym, SymFlag.DUMMY)) {
      return "a dummy argument";
    } else if (syms.has(sym, SymFlag.RESULT)) {
      return "a function's result";
    } else if (syms.has(sym, SymFlag.ALLOCATABLE)) {
      return "ALLOCATABLE";
    } else if (syms.has(sym, SymFlag.CRAY_POINTEE)) {
      return "a Cray pointee";
    }
    return comp.layout.storageBytes(sym) == Layout.UNKNOWN ? "not of constant size" : "";
  }

  private String withoutStorageSequence(@SymId int sym) {
    if (!comp.types.isDerived(syms.type(sym))) {
      return "";
    }

    int type = comp.dtypes.derivedSym(syms.type(sym));
    return syms.has(type, SymFlag.SEQUENCE) || syms.has(type, SymFlag.BIND_C)
        ? ""
        : "of a type that has neither SEQUENCE nor BIND(C)";
  }
}
