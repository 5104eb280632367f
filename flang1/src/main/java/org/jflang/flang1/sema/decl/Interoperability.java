package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynSet;

/** What BIND(C) asks of variables, types and procedures. */
final class Interoperability extends DeclarationCheck {
  private final ConstraintMessages messages;
  private final @SymId int owner;

  Interoperability(DeclarationContext context, Scope scope) {
    super(context);
    messages = context.constraints;
    owner = scope.owner();
  }

  void checkEntity(Entity entity) {
    int sym = entity.sym;
    if (!comp.symbols.is(sym, SymKind.VARIABLE)) {
      checkProcedure(entity);
    } else if (entity.has(SynAttribute.BIND) && !comp.symbols.is(owner, SymKind.MODULE)) {
      messages.outOfPlace(entity.position, "a BIND(C) variable", "outside a module"); // C819
    } else if (entity.has(SynAttribute.BIND)) {
      report(sym, entity.position, "BIND(C)", whyNotData(sym)); // C820
    } else if (syms.has(owner, SymFlag.BIND_C) && syms.has(sym, SymFlag.RESULT)) {
      report(sym, entity.position, "the result of a BIND(C) function", whyNotResult(sym)); // C1562
    } else if (syms.has(owner, SymFlag.BIND_C)
        && syms.has(sym, SymFlag.DUMMY)
        && syms.ignored(sym).isEmpty()) {
      // C1563, C1565
      report(sym, entity.position, "an argument of a BIND(C) procedure", whyNotDummy(sym));
    }
  }

  private void checkProcedure(Entity entity) {
    int sym = entity.sym;
    if (entity.has(SynAttribute.BIND)
        && entity.has(SynAttribute.EXTERNAL)
        && entity.interfaceBody == null) {
      if (!syms.has(comp.symbols.interfaceOf(sym), SymFlag.BIND_C)) {
        report(sym, entity.position, "BIND(C)", "without a BIND(C) interface"); // C1521
      } else if (syn.attributeValue(entity.bindAttribute) != NONE
          && (syms.has(sym, SymFlag.DUMMY) || syms.has(sym, SymFlag.POINTER))) {
        // C1520
        messages.conflict(
            entity.position,
            syms.name(sym),
            "a dummy procedure or a pointer",
            "given a binding label");
      }
    }
  }

  void checkLabels(Collection<Entity> entities) {
    Set<String> labels = new HashSet<>();
    SynSet attributes = new SynSet();
    for (Entity entity : entities) {
      String label = syms.linkName(entity.sym);
      if (comp.symbols.is(entity.sym, SymKind.VARIABLE)
          && !label.isEmpty()
          && attributes.add(entity.bindAttribute)
          && !labels.add(label)) {
        messages.repeated(entity.position, "the binding label '" + label + "'");
      }
    }
  }

  void checkComponents(@SymId int type) {
    for (int component : syms.members(type)) {
      if (!syms.has(component, SymFact.ERRONEOUS) && !syms.has(component, SymFact.PARENT)) {
        report(
            component,
            syms.position(component),
            "a component of a BIND(C) type",
            whyNotData(component));
      }
    }
  }

  void checkCommonMember(@SymId int member, @Position int position) {
    report(member, position, "in a BIND(C) block", whyNotData(member));
  }

  private void report(@SymId int sym, @Position int position, String role, String reason) {
    if (!reason.isEmpty()) {
      messages.notInteroperable(position, syms.name(sym), role, reason);
    }
  }

  private String whyNotData(@SymId int object) {
    return comp.symbols.isPointerOrAllocatable(object)
        ? "a POINTER or ALLOCATABLE"
        : whyNotType(syms.type(object));
  }

  private String whyNotResult(@SymId int result) {
    if (syms.shape(result) != NONE) {
      return "an array";
    }
    return isLongString(syms.type(result)) ? "a string whose length is not 1" : whyNotData(result);
  }

  private String whyNotDummy(@SymId int dummy) {
    int type = syms.type(dummy);
    if (syms.has(dummy, SymFlag.VALUE)
        && (syms.has(dummy, SymFlag.OPTIONAL) || syms.shape(dummy) != NONE)) {
      return "VALUE, and OPTIONAL or an array"; // C869, C1568
    }
    if (syms.has(dummy, SymFlag.POINTER) && syms.has(dummy, SymFlag.CONTIGUOUS)) {
      return "a CONTIGUOUS pointer";
    }
    if (comp.symbols.corank(dummy) == 0 && comp.symbols.isPointerOrAllocatable(dummy)) {
      if (types.isCharacter(type) && !types.hasLengthForm(type, LengthForm.DEFERRED)) {
        return "a POINTER or ALLOCATABLE string whose length is not deferred"; // C1564
      }
      if (types.isDerived(type)
          && !types.isCPointer(type)
          && syms.value(comp.dtypes.derivedSym(type)) != NONE
          && whyNotType(type).isEmpty()) {
        return "a POINTER or ALLOCATABLE whose type has default values"; // C1566
      }
    }
    boolean isDescribed =
        syms.form(dummy) == ArrayForm.ASSUMED_SHAPE || syms.form(dummy) == ArrayForm.ASSUMED_RANK;
    return types.hasLengthForm(type, LengthForm.EXPLICIT) && isLongString(type) && !isDescribed
        ? "a string whose length is not 1"
        : whyNotType(type);
  }

  private boolean isLongString(@DtypeId int type) {
    return types.isCharacter(type) && types.constantLength(type) != 1;
  }

  private String whyNotType(@DtypeId int type) {
    if (types.isPolymorphic(type)) {
      return "polymorphic";
    }
    int derived = types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE;
    return derived == NONE || syms.has(derived, SymFlag.BIND_C) || types.isCPointer(type)
        ? ""
        : "of a type without BIND(C)";
  }
}
