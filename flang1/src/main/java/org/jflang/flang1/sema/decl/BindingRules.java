package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jflang.flang1.calls.Characteristics;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/** What the types of one scope ask of their procedures, put off until those have interfaces. */
final class BindingRules extends DeclarationCheck {
  private final BindingMessages messages;
  private final Scope scope;
  private final Deque<Runnable> pending = new ArrayDeque<>();
  private boolean due;

  BindingRules(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
    messages = context.bindingMessages;
  }

  /** A parameterized type may be given its parameters at any later time. */
  void checkIfDue() {
    if (due) {
      check();
    }
  }

  void check() {
    due = true;
    while (!pending.isEmpty()) {
      pending.remove().run();
    }
  }

  /** Finds the passed-object dummy of a binding or procedure component when it is first needed. */
  void addPassing(@SymId int procedure, @SynId int[] attributes) {
    int pass = context.find(attributes, SynAttribute.PASS);
    boolean passes = context.find(attributes, SynAttribute.NOPASS) == NONE;
    String dummyName = pass == NONE ? "" : context.text(syn.attributeValue(pass));
    if (pass != NONE && !passes) {
      context.nameMessages.attributesConflict(
          syn.position(pass), syms.name(procedure), "PASS", "NOPASS");
    }
    scope.completeOnDemand(procedure, () -> complete(procedure, passes, dummyName));
    pending.add(() -> scope.complete(procedure));
    pending.add(() -> checkPassedObject(procedure));
  }

  private void complete(@SymId int procedure, boolean passes, String dummyName) {
    int model = syms.model(procedure);
    scope.complete(model);
    if (syms.has(procedure, SymFact.ERRONEOUS)) {
      return;
    }
    int described = comp.symbols.interfaceOf(procedure);
    int position = syms.position(procedure);
    if (comp.symbols.is(procedure, SymKind.BINDING)
        && (described == NONE
            || (syms.has(model, SymFlag.ABSTRACT) && !syms.has(procedure, SymFlag.ABSTRACT)))) {
      messages.notBindable(position, syms.name(model));
      syms.set(procedure, SymFact.ERRONEOUS);
    } else if (passes) {
      syms.setPassed(procedure, placeOf(described, dummyName));
      if (syms.passed(procedure) == 0) {
        messages.noPassedObject(position, syms.name(procedure));
        syms.set(procedure, SymFact.ERRONEOUS);
      }
    }
  }

  /** Counted from 1, or 0. With no name it is the first. */
  private int placeOf(@SymId int described, String dummyName) {
    for (int i = 0; i < syms.membersCount(described); i++) {
      if (dummyName.isEmpty() || syms.name(syms.membersAt(described, i)).equals(dummyName)) {
        return i + 1;
      }
    }
    return 0;
  }

  private void checkPassedObject(@SymId int procedure) {
    if (syms.passed(procedure) == 0) {
      return;
    }
    int type = syms.owner(procedure);
    int dummy = syms.membersAt(comp.symbols.interfaceOf(procedure), syms.passed(procedure) - 1);
    int needed = context.isExtensible(type) ? types.polymorphic(type) : types.derived(type);
    if (!syms.has(dummy, SymFact.ERRONEOUS)
        && (!isPlainData(dummy, needed) || syms.form(dummy) != ArrayForm.SCALAR)) {
      messages.passedObject(
          syms.position(procedure), syms.name(dummy), syms.name(procedure), types.describe(needed));
      syms.set(procedure, SymFact.ERRONEOUS);
    } else {
      requireAssumedLengths(dummy);
    }
  }

  private void requireAssumedLengths(@SymId int dummy) {
    if (TypeRules.givesLength(comp, syms.type(dummy))) {
      context.constraints.conflict(
          syms.position(dummy),
          syms.name(dummy),
          "the object of a bound procedure",
          "given a length parameter other than '*'");
    }
  }

  private boolean isPlainData(@SymId int dummy, @DtypeId int type) {
    return !comp.symbols.isProcedure(dummy)
        && haveOneDefinition(syms.type(dummy), type)
        && types.isPolymorphic(syms.type(dummy)) == types.isPolymorphic(type)
        && !comp.symbols.isPointerOrAllocatable(dummy);
  }

  /** The procedures of a parameterized type each serve one set of its KIND values. */
  private boolean haveOneDefinition(@DtypeId int given, @DtypeId int type) {
    int template = syms.template(comp.dtypes.derivedSym(type));
    return (template != NONE && types.isDerived(given))
        ? syms.template(comp.dtypes.derivedSym(given)) == template
        : types.sameTypeAndKind(given, type);
  }

  void addOverride(@SymId int binding, @SymId int overridden) {
    pending.add(
        () -> {
          scope.complete(overridden);
          if (!syms.has(binding, SymFact.ERRONEOUS) && !syms.has(overridden, SymFact.ERRONEOUS)) {
            String reason = whyNotOverriding(binding, overridden);
            if (!reason.isEmpty()) {
              messages.cannotOverride(
                  syms.position(binding),
                  syms.name(binding),
                  syms.name(syms.owner(overridden)),
                  reason);
            }
          }
        });
  }

  private String whyNotOverriding(@SymId int binding, @SymId int overridden) {
    if (syms.has(overridden, SymFlag.NON_OVERRIDABLE)) {
      return "that is NON_OVERRIDABLE"; // C790
    }
    if (syms.has(binding, SymFlag.ABSTRACT) && !syms.has(overridden, SymFlag.ABSTRACT)) {
      return "that is not DEFERRED"; // C789
    }
    if (syms.has(binding, SymFlag.PRIVATE) && !syms.has(overridden, SymFlag.PRIVATE)) {
      return "that is PUBLIC";
    }
    if (syms.passed(binding) != syms.passed(overridden)) {
      return "they do not pass the object in the same way";
    }
    return new Characteristics(comp)
        .difference(
            comp.symbols.interfaceOf(binding),
            comp.symbols.interfaceOf(overridden),
            syms.passed(binding));
  }

  void addGeneric(@SymId int generic) {
    pending.add(
        () -> {
          GenericRules rules = new GenericRules(context, generic);
          rules.check();
          int parent = types.parentOf(syms.owner(generic));
          if (parent != NONE) {
            rules.checkAgainst(
                context.expressions.bindings.specifics(
                    scope, types.derived(parent), syms.name(generic)));
          }
        });
  }

  void addFinal(@SymId int type, @SymId int procedure, @Position int position) {
    pending.add(
        () -> {
          scope.complete(procedure);
          if (!canFinalize(type, procedure)) {
            messages.notFinal(position, syms.name(procedure), syms.name(type));
            return;
          }
          if (!types.sameTypeAndKind(
              syms.type(syms.membersAt(procedure, 0)), types.derived(type))) {
            return;
          }
          requireAssumedLengths(syms.membersAt(procedure, 0));
          SymList finals = new SymList();
          finals.addAll(syms.finals(type));
          for (int other : finals.toArray()) {
            if (rankFinalized(other) == rankFinalized(procedure)
                || takesAnyRank(other)
                || takesAnyRank(procedure)) {
              messages.finalRepeated(position, syms.name(procedure), syms.name(other));
            }
          }
          finals.add(procedure);
          syms.setFinals(type, finals.toArray());
        });
  }

  private boolean canFinalize(@SymId int type, @SymId int procedure) {
    if (!syms.has(procedure, SymFlag.SUBROUTINE) || syms.membersCount(procedure) != 1) {
      return false;
    }
    int dummy = syms.membersAt(procedure, 0);
    return syms.has(dummy, SymFact.ERRONEOUS)
        || (isPlainData(dummy, types.derived(type))
            && !syms.has(dummy, SymFlag.OPTIONAL)
            && comp.symbols.corank(dummy) == 0
            && !syms.has(dummy, SymFlag.VALUE)
            && syms.intent(dummy) != Intent.OUT);
  }

  private int rankFinalized(@SymId int procedure) {
    return comp.symbols.rank(syms.membersAt(procedure, 0));
  }

  private boolean takesAnyRank(@SymId int procedure) {
    return syms.form(syms.membersAt(procedure, 0)) == ArrayForm.ASSUMED_RANK;
  }
}
