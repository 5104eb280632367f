package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/**
 * The CONTAINS part of one derived type. It only names procedures, since their interfaces need the
 * type; {@link BindingRules} looks at those later.
 */
final class CheckTypeBoundProcedures extends DeclarationCheck {
  private static final Set<SynAttribute> BINDING_ATTRIBUTES =
      Set.of(
          SynAttribute.DEFERRED,
          SynAttribute.NON_OVERRIDABLE,
          SynAttribute.NOPASS,
          SynAttribute.PASS,
          SynAttribute.PRIVATE,
          SynAttribute.PUBLIC);

  private final BindingMessages messages;
  private final Scope scope;
  private final @SymId int type;
  private final BindingRules rules;
  private final Set<String> componentNames;
  private final SymList table = new SymList();
  private final Map<String, Integer> places = new HashMap<>();
  private final Map<String, @SymId Integer> generics = new LinkedHashMap<>();
  private boolean privateByDefault;

  CheckTypeBoundProcedures(
      DeclarationContext context,
      Scope scope,
      @SymId int type,
      BindingRules rules,
      Set<String> componentNames) {
    super(context);
    this.scope = scope;
    this.type = type;
    this.rules = rules;
    this.componentNames = componentNames;
    messages = context.bindingMessages;
  }

  void define(@SynId int[] statements) {
    inherit();
    for (int statement : statements) {
      privateByDefault |= syn.is(statement, SynKind.ATTRIBUTE_STATEMENT);
    }
    if (statements.length > 0 && !context.isExtensible(type)) {
      messages.bindingsInFixedType(syn.position(statements[0]), syms.name(type));
    }
    for (int statement : statements) {
      if (syn.is(statement, SynKind.BINDINGS)) {
        for (int item : syn.bindingsEntities(statement)) {
          addSpecific(statement, item);
        }
      } else if (syn.is(statement, SynKind.FINAL)) {
        addFinals(statement);
      }
    }
    syms.setBindings(type, table.toArray());
    for (int statement : statements) {
      if (syn.is(statement, SynKind.GENERIC)) {
        addGeneric(statement);
      }
    }
    SymList own = new SymList();
    for (int generic : generics.values()) {
      own.add(generic);
    }
    syms.setGenerics(type, own.toArray());
    checkNoneDeferred();
  }

  private void inherit() {
    for (int binding : syms.bindings(types.parentOf(type))) {
      if (!context.expressions.isHidden(scope, binding)) {
        places.put(syms.name(binding), table.size());
      }
      table.add(binding);
    }
  }

  private void addSpecific(@SynId int statement, @SynId int item) {
    String name = context.text(syn.entityName(item));
    int position = syn.position(item);
    int place = places.getOrDefault(name, table.size());
    int overridden = place < table.size() ? table.get(place) : NONE;
    if (componentNames.contains(name) || syms.owner(overridden) == type) {
      messages.bindingRepeated(position, name, syms.name(type));
      return;
    }
    int binding = comp.symbols.create(name, SymKind.BINDING, type, position);
    syms.setOffset(binding, place);
    places.put(name, place);
    if (overridden == NONE) {
      table.add(binding);
    } else {
      table.set(place, binding);
    }
    @SynId int[] attributes = syn.bindingsAttributes(statement);
    applyAttributes(binding, attributes);
    int written = syn.bindingsModel(statement);
    if (syms.has(binding, SymFlag.ABSTRACT) != (written != NONE)) {
      messages.deferredInterface(position, name);
      syms.set(binding, SymFact.ERRONEOUS);
    }
    if (written == NONE) {
      written = syn.entityInitial(item) == NONE ? syn.entityName(item) : syn.entityInitial(item);
    }
    syms.setModel(binding, procedureNamed(written));
    if (syms.model(binding) == NONE) {
      syms.set(binding, SymFact.ERRONEOUS);
    }
    rules.addPassing(binding, attributes);
    if (overridden != NONE) {
      rules.addOverride(binding, overridden);
    }
  }

  private void applyAttributes(@SymId int binding, @SynId int[] attributes) {
    for (int attribute : attributes) {
      SynAttribute which = syn.attributeWhich(attribute);
      if (!BINDING_ATTRIBUTES.contains(which)) {
        context.nameMessages.attributeMisplaced(
            syn.position(attribute), CheckAttributes.spelling(which), "on a binding");
      } else if (which == SynAttribute.DEFERRED) {
        syms.set(binding, SymFlag.ABSTRACT);
      } else if (which == SynAttribute.NON_OVERRIDABLE) {
        syms.set(binding, SymFlag.NON_OVERRIDABLE);
      }
    }
    if (syms.has(binding, SymFlag.ABSTRACT) && syms.has(binding, SymFlag.NON_OVERRIDABLE)) {
      context.nameMessages.attributesConflict(
          syms.position(binding), syms.name(binding), "DEFERRED", "NON_OVERRIDABLE");
    }
    if (context.isPrivate(attributes, privateByDefault)) {
      syms.set(binding, SymFlag.PRIVATE);
    }
  }

  /** NONE after a message. */
  private @SymId int procedureNamed(@SynId int name) {
    int procedure = scope.peek(context.text(name), syn.position(name));
    if (comp.symbols.is(procedure, SymKind.PROCEDURE)
        && !syms.has(procedure, SymFlag.POINTER)
        && !syms.has(procedure, SymFlag.DUMMY)) {
      if (!syms.has(procedure, SymFlag.EXTERNAL)
          && syms.owner(procedure) != NONE
          && !comp.symbols.is(syms.owner(procedure), SymKind.MODULE)) {
        context.constraints.internalBound(syn.position(name), context.text(name));
      }
      return procedure;
    }
    if (!syms.has(procedure, SymFact.ERRONEOUS)) {
      context.procedureMessages.notAnInterface(syn.position(name), context.text(name));
    }
    return NONE;
  }

  private void addFinals(@SynId int statement) {
    syms.set(type, SymFact.FINALIZABLE);
    for (int name : syn.finalProcedures(statement)) {
      int procedure = procedureNamed(name);
      if (procedure != NONE) {
        rules.addFinal(type, procedure, syn.position(name));
      }
    }
  }

  private void addGeneric(@SynId int statement) {
    String name = context.text(syn.genericName(statement));
    int position = syn.position(syn.genericName(statement));
    if (componentNames.contains(name) || places.containsKey(name)) {
      messages.bindingRepeated(position, name, syms.name(type));
      return;
    }
    boolean isPrivate = context.isPrivate(syn.genericAttributes(statement), privateByDefault);
    if (generics.containsKey(name) && syms.has(generics.get(name), SymFlag.PRIVATE) != isPrivate) {
      // C776
      context.constraints.conflict(
          position, name, isPrivate ? "PUBLIC" : "PRIVATE", isPrivate ? "PRIVATE" : "PUBLIC");
    }
    int generic = genericNamed(name, position);
    if (isPrivate) {
      syms.set(generic, SymFlag.PRIVATE);
    }
    SymList specifics = new SymList();
    specifics.addAll(syms.members(generic));
    for (int written : syn.genericSpecifics(statement)) {
      String text = context.text(written);
      if (!places.containsKey(text)) {
        messages.notABinding(syn.position(written), text, syms.name(type));
      } else if (specifics.contains(table.get(places.get(text)))) {
        context.procedureMessages.specificRepeated(syn.position(written), text, name);
      } else if (!syms.has(table.get(places.get(text)), SymFact.ERRONEOUS)) {
        specifics.add(table.get(places.get(text)));
      }
    }
    syms.setMembers(generic, specifics.toArray());
  }

  private @SymId int genericNamed(String name, @Position int position) {
    if (!generics.containsKey(name)) {
      int generic = comp.symbols.create(name, SymKind.GENERIC, type, position);
      generics.put(name, generic);
      rules.addGeneric(generic);
    }
    return generics.get(name);
  }

  private void checkNoneDeferred() {
    for (int binding : table.toArray()) {
      if (syms.has(binding, SymFlag.ABSTRACT)
          && !syms.has(binding, SymFact.ERRONEOUS)
          && !syms.has(type, SymFlag.ABSTRACT)) {
        messages.stillDeferred(syms.position(type), syms.name(type), syms.name(binding));
        return;
      }
    }
  }
}
