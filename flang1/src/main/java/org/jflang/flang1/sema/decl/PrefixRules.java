package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** What the prefixes and the suffix of one subprogram ask of each other, and of its place. */
final class PrefixRules extends DeclarationCheck {
  private final ConstraintMessages messages;
  private final @SymId int procedure;
  private final Set<SynAttribute> given = EnumSet.noneOf(SynAttribute.class);

  PrefixRules(DeclarationContext context, @SymId int procedure) {
    super(context);
    this.procedure = procedure;
    messages = context.constraints;
  }

  void check(@SynId int heading) {
    for (int attribute : syn.headingAttributes(heading)) {
      if (!given.add(syn.attributeWhich(attribute))) {
        messages.repeated(
            syn.position(attribute), "the prefix " + syn.attributeWhich(attribute).name());
      }
    }
    exclude(SynAttribute.PURE, SynAttribute.IMPURE); // C1553
    exclude(SynAttribute.SIMPLE, SynAttribute.IMPURE); // C1553
    exclude(SynAttribute.RECURSIVE, SynAttribute.NON_RECURSIVE); // C1554
    exclude(SynAttribute.ELEMENTAL, SynAttribute.BIND); // C1555
    String name = syms.name(procedure);
    int host = syms.owner(procedure);
    boolean isInternal =
        !syms.has(procedure, SymFlag.INTERFACE_BODY)
            && host != NONE
            && !comp.symbols.is(host, SymKind.MODULE);
    if (isInternal && syms.has(host, SymFlag.PURE) && !syms.has(procedure, SymFlag.PURE)) {
      messages.pureNeeded(syms.position(procedure), name, "an internal procedure");
    } else if (isInternal
        && syms.has(host, SymFlag.SIMPLE)
        && !syms.has(procedure, SymFlag.SIMPLE)) {
      messages.simpleNeeded(syms.position(procedure), name, "an internal procedure");
    }
    if (syms.has(procedure, SymFlag.ABSTRACT)
        && CheckDerivedType.INTRINSIC_TYPE_NAMES.contains(name)) {
      messages.conflict(
          syms.position(procedure), name, "an intrinsic type", "an abstract interface");
    }
    int bind = context.find(syn.headingAttributes(heading), SynAttribute.BIND);
    if (bind != NONE
        && syn.attributeValue(bind) != NONE
        && (isInternal
            || syms.has(procedure, SymFlag.ABSTRACT)
            || syms.has(procedure, SymFlag.DUMMY))) {
      // C1561
      messages.conflict(
          syn.position(bind), name, "internal, abstract or a dummy", "given a binding label");
    }
    for (int dummy : syn.headingDummies(heading)) {
      if (syn.is(dummy, SynKind.STAR) && (given.contains(SynAttribute.ELEMENTAL) || bind != NONE)) {
        // C1563, C15118
        messages.outOfPlace(
            syn.position(dummy), "an alternate return", "in an ELEMENTAL or BIND(C) subroutine");
      }
    }
  }

  private void exclude(SynAttribute one, SynAttribute other) {
    if (given.contains(one) && given.contains(other)) {
      messages.conflict(
          syms.position(procedure),
          syms.name(procedure),
          CheckAttributes.spelling(one),
          CheckAttributes.spelling(other));
    }
  }
}
