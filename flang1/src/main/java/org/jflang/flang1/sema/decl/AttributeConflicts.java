package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;

/** Attributes that an entity may not have together, or in the kind of scope that declares it. */
final class AttributeConflicts {
  private final Compilation comp;
  private final Sym syms;
  private final ConstraintMessages messages;
  private final @SymId int owner;

  AttributeConflicts(DeclarationContext context, Scope scope) {
    comp = context.comp;
    syms = context.syms;
    messages = context.constraints;
    owner = scope.owner();
  }

  void check(Entity entity) {
    int sym = entity.sym;
    if (entity.has(SynAttribute.INTENT_IN)) {
      refuse(entity, "INTENT(IN)", SynAttribute.VOLATILE); // C870
    }
    if (entity.inCommon) {
      refuse(entity, "in COMMON", SynAttribute.SAVE, SynAttribute.PROTECTED); // C858, C862
    }
    if (entity.inCommon && comp.dtypes.is(syms.type(sym), DtypeKind.UNLIMITED)) {
      messages.conflict(entity.position, syms.name(sym), "in COMMON", "CLASS(*)");
    }
    if (entity.has(SynAttribute.EXTERNAL)
        && syms.has(owner, SymFlag.INTERFACE_BODY)
        && !syms.has(sym, SymFlag.DUMMY)
        && !syms.has(sym, SymFlag.RESULT)
        && syms.name(sym).equals(syms.name(owner))) {
      messages.conflict(
          entity.position, syms.name(sym), "what this interface body declares", "EXTERNAL in it");
    }
    if (syms.has(sym, SymFlag.ABSTRACT) && entity.interfaceBody != null) {
      refuse(entity, "an abstract interface", SynAttribute.POINTER);
    }
    if (entity.inEquivalence) {
      refuse(entity, "in EQUIVALENCE", SynAttribute.TARGET); // C8112
    }
    if ((entity.inCommon || entity.inEquivalence) && !syms.has(sym, SymFlag.POINTER)) {
      checkStorageType(entity);
    }
    if (!syms.has(sym, SymFlag.DUMMY)
        && !syms.has(sym, SymFlag.RESULT)
        && hasUnknownLength(syms.type(sym))
        && !comp.symbols.isPointerOrAllocatable(sym)
        && comp.symbols.is(sym, SymKind.VARIABLE)) {
      messages.conflict(
          entity.position,
          syms.name(sym),
          "a plain variable",
          "given '*' or ':' for a type parameter");
    }
    if (syms.has(sym, SymFlag.RESULT)) {
      refuse(entity, "a function result", SynAttribute.BIND); // C819
    }
    if (comp.symbols.is(owner, SymKind.BLOCK_DATA)) {
      refuse(entity, "in BLOCK DATA", SynAttribute.ALLOCATABLE); // C1416
    }
    if (syms.has(sym, SymFlag.RESULT)
        && comp.types.hasLengthForm(syms.type(sym), LengthForm.ASSUMED)) {
      String reason = whyLengthIsNeeded(sym);
      if (!reason.isEmpty()) {
        messages.assumedLengthFunction(entity.position, syms.name(owner), reason);
      }
    }
    if (syms.form(sym) == ArrayForm.ASSUMED_SIZE && syms.intent(sym) == Intent.OUT) {
      String reason = whySizeIsNeeded(syms.type(sym));
      if (!reason.isEmpty()) {
        messages.assumedSizeOut(entity.position, syms.name(sym), reason);
      }
    }
  }

  private void refuse(Entity entity, String role, SynAttribute... attributes) {
    for (SynAttribute attribute : attributes) {
      if (entity.has(attribute)) {
        messages.conflict(
            entity.position, syms.name(entity.sym), role, CheckAttributes.spelling(attribute));
      }
    }
  }

  private void checkStorageType(Entity entity) {
    int declared = syms.type(entity.sym);
    int type =
        comp.types.isDerived(declared) && !comp.types.isCPointer(declared)
            ? comp.dtypes.derivedSym(declared)
            : NONE;
    String name = syms.name(entity.sym);
    if (syms.has(type, SymFact.OWNS_STORAGE)) {
      messages.unfitForStorage(
          entity.position,
          name,
          entity.inCommon ? "COMMON" : "EQUIVALENCE",
          "an allocatable component");
    } else if (entity.inCommon && syms.value(type) != NONE && !syms.has(type, SymFlag.BIND_C)) {
      messages.unfitForStorage(entity.position, name, "COMMON", "default values");
    }
  }

  private String whyLengthIsNeeded(@SymId int result) {
    if (syms.has(owner, SymFlag.INTERFACE_BODY)) {
      return "";
    }
    if (syms.owner(owner) != NONE) {
      return "not an external function";
    }
    if (syms.shape(result) != NONE || syms.has(result, SymFlag.POINTER)) {
      return "an array or a pointer";
    }
    return syms.has(owner, SymFlag.PURE)
            || syms.has(owner, SymFlag.ELEMENTAL)
            || syms.has(owner, SymFlag.RECURSIVE)
        ? "PURE, ELEMENTAL or RECURSIVE"
        : "";
  }

  private String whySizeIsNeeded(@DtypeId int type) {
    int derived = comp.types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE;
    if (comp.types.isPolymorphic(type)) {
      return "be polymorphic";
    }
    if (syms.has(derived, SymFact.FINALIZABLE)) {
      return "be finalizable";
    }
    return syms.value(derived) != NONE && !comp.types.isCPointer(type)
        ? "have default values or allocatable components"
        : "";
  }

  private boolean hasUnknownLength(@DtypeId int type) {
    for (int length :
        comp.argt.arguments(comp.types.isDerived(type) ? comp.dtypes.derivedLengths(type) : NONE)) {
      if (length == NONE) {
        return true;
      }
    }
    return false;
  }
}
