package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynUnitForm;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.options.Switch;

/** The SUBROUTINE or FUNCTION statement of one subprogram, and its ENTRY statements. */
final class CheckHeadings extends DeclarationCheck {
  private final Scope scope;
  private final @SymId int procedure;
  private final @SynId int unit;
  private final SymList entries = new SymList();
  private final SynList entryStatements = new SynList();

  /** Notes what the headings alone tell, which is needed before the declarations are checked. */
  CheckHeadings(DeclarationContext context, Scope scope, @SynId int unit) {
    super(context);
    this.scope = scope;
    this.unit = unit;
    procedure = scope.owner();
    if (syn.unitHeading(unit) != NONE) {
      describe(procedure);
    }
    findEntries(syn.unitSpecifications(unit));
    findEntries(syn.unitExecutables(unit));
  }

  private void describe(@SymId int sym) {
    syms.set(sym, SymFlag.EXPLICIT_INTERFACE);
    syms.set(sym, isFunction() ? SymFlag.FUNCTION : SymFlag.SUBROUTINE);
    Set<SynAttribute> prefixes = EnumSet.noneOf(SynAttribute.class);
    for (int attribute : syn.headingAttributes(syn.unitHeading(unit))) {
      prefixes.add(syn.attributeWhich(attribute));
    }
    if (prefixes.contains(SynAttribute.RECURSIVE)) {
      syms.set(sym, SymFlag.RECURSIVE);
    }
    syms.setNonRecursive(sym, prefixes.contains(SynAttribute.NON_RECURSIVE));
    if (prefixes.contains(SynAttribute.SIMPLE)) {
      syms.set(sym, SymFlag.SIMPLE);
    }
    if (prefixes.contains(SynAttribute.ELEMENTAL)) {
      syms.set(sym, SymFlag.ELEMENTAL);
    }
    if (prefixes.contains(SynAttribute.PURE)
        || prefixes.contains(SynAttribute.SIMPLE)
        || (prefixes.contains(SynAttribute.ELEMENTAL) && !prefixes.contains(SynAttribute.IMPURE))) {
      syms.set(sym, SymFlag.PURE);
    }
    if (bindAttribute(syn.unitHeading(unit)) != NONE && sym == procedure) {
      syms.set(sym, SymFlag.BIND_C);
    }
  }

  private boolean isFunction() {
    return syn.unitForm(unit) == SynUnitForm.FUNCTION;
  }

  private @SynId int bindAttribute(@SynId int heading) {
    return context.find(syn.headingAttributes(heading), SynAttribute.BIND);
  }

  private void findEntries(@SynId int[] statements) {
    for (int written : statements) {
      int statement = syn.is(written, SynKind.LABELED) ? syn.labeledStatement(written) : written;
      if (!syn.is(statement, SynKind.ENTRY)) {
        continue;
      }
      int owner = syms.owner(procedure);
      if (syn.unitHeading(unit) == NONE
          || syms.has(procedure, SymFlag.INTERFACE_BODY)
          || (owner != NONE && !comp.symbols.is(owner, SymKind.MODULE))) {
        context.procedureMessages.entryMisplaced(syn.position(statement));
      } else {
        entryStatements.add(statement);
      }
    }
  }

  /** Makes the entries' symbols: among a module's names, or global with null for those. */
  @SymId
  int[] createEntries(DeclaredEntities moduleNames) {
    for (int statement : entryStatements.toArray()) {
      int name = syn.entryName(statement);
      int entry =
          moduleNames == null
              ? comp.symbols.create(context.text(name), SymKind.PROCEDURE, NONE, syn.position(name))
              : moduleNames.declare(name, SymKind.PROCEDURE);
      describe(entry);
      syms.set(entry, SymFlag.ENTRY);
      syms.setContainer(entry, procedure);
      scope.addEntry(statement, entry);
      entries.add(entry);
    }
    return entries.toArray();
  }

  /** Declares the dummies and results, and the procedure's own names. */
  void enter(DeclaredEntities entities) {
    if (syn.unitHeading(unit) != NONE) {
      enter(procedure, syn.unitName(unit), syn.unitHeading(unit), entities);
    }
    for (int i = 0; i < entries.size(); i++) {
      int statement = entryStatements.get(i);
      enter(entries.get(i), syn.entryName(statement), syn.entryHeading(statement), entities);
    }
  }

  private void enter(
      @SymId int sym, @SynId int name, @SynId int heading, DeclaredEntities entities) {
    int resultName = syn.headingResult(heading);
    if (context.text(resultName).equals(syms.name(sym))) {
      if (comp.options.has(Switch.PERMISSIVE)) {
        context.procedureMessages.resultIgnored(syn.position(resultName), syms.name(sym));
      } else {
        context.procedureMessages.resultName(syn.position(resultName), syms.name(sym));
      }
      resultName = NONE;
    }
    // A contained procedure finds itself in its host, together with any generic of its name.
    boolean isExternal = syms.owner(sym) == NONE;
    if (isExternal && (!isFunction() || resultName != NONE)) {
      scope.bind(syms.name(sym), sym);
    }
    if (isFunction()) {
      declareResult(sym, resultName == NONE ? name : resultName, heading, entities);
    }
    SymSet dummies = new SymSet();
    for (int written : syn.headingDummies(heading)) {
      int dummy = dummy(written, entities);
      syms.set(dummy, SymFlag.DUMMY);
      if (!dummies.add(dummy)) {
        context.nameMessages.dummyRepeated(syn.position(written), syms.name(dummy));
      }
    }
    syms.setMembers(sym, dummies.toArray());
  }

  private void declareResult(
      @SymId int function, @SynId int name, @SynId int heading, DeclaredEntities entities) {
    Entity result = entities.result(name);
    syms.set(result.sym, SymFlag.RESULT);
    syms.setResult(function, result.sym);
    if (syn.headingType(heading) != NONE) {
      new CheckAttributes(context).setType(result, syn.headingType(heading), name);
    }
  }

  private @SymId int dummy(@SynId int written, DeclaredEntities entities) {
    int position = syn.position(written);
    if (syn.is(written, SynKind.NAME)) {
      int dummy = entities.named(written).sym;
      if (syms.has(dummy, SymFlag.RESULT)) {
        context.redefined(dummy, position);
      }
      return dummy;
    }
    if (isFunction()) {
      context.procedureMessages.alternateReturnInFunction(position);
    }
    return comp.symbols.create("*", SymKind.ALTERNATE_RETURN, procedure, position);
  }

  /** The dummies of the procedure and of all its entries. */
  @SymId
  int[] dummies() {
    SymList dummies = new SymList();
    dummies.addAll(syms.members(procedure));
    for (int entry : entries.toArray()) {
      dummies.addAll(syms.members(entry));
    }
    return dummies.toArray();
  }

  /** For when the declarations are complete. */
  void complete() {
    if (syn.unitHeading(unit) != NONE) {
      bind(procedure, syn.unitHeading(unit));
      new PrefixRules(context, procedure).check(syn.unitHeading(unit));
    }
    for (int i = 0; i < entries.size(); i++) {
      bind(entries.get(i), syn.entryHeading(entryStatements.get(i)));
      checkEntry(entryStatements.get(i));
    }
    if (isFunction() && !entries.isEmpty()) {
      associateResults();
    }
    describeDummiesForC();
  }

  private void checkEntry(@SynId int statement) {
    int position = syn.position(statement);
    String name = context.text(syn.entryName(statement));
    if (syms.has(procedure, SymFlag.SIMPLE) || syms.has(procedure, SymFlag.SEPARATE)) {
      context.constraints.outOfPlace(position, "ENTRY", "in a SIMPLE or separate module procedure");
    } else if (syms.has(procedure, SymFlag.ELEMENTAL)
        && bindAttribute(syn.entryHeading(statement)) != NONE) {
      context.constraints.conflict(position, name, "ELEMENTAL", "BIND(C)");
    } else if (!isFunction() && syn.headingResult(syn.entryHeading(statement)) != NONE) {
      context.constraints.outOfPlace(position, "RESULT", "in an entry of a subroutine");
    } else if (name.equals(context.text(syn.headingResult(syn.unitHeading(unit))))) {
      context.constraints.conflict(position, name, "a function's RESULT", "an entry");
    }
  }

  /** If only some entries are BIND(C), the body sees each dummy as the others receive it. */
  private void describeDummiesForC() {
    int interoperable = syms.has(procedure, SymFlag.BIND_C) ? procedure : NONE;
    boolean hasPlain = interoperable == NONE;
    for (int entry : entries.toArray()) {
      interoperable = syms.has(entry, SymFlag.BIND_C) ? entry : interoperable;
      hasPlain |= !syms.has(entry, SymFlag.BIND_C);
    }
    if (interoperable == NONE || !hasPlain) {
      return;
    }
    for (int dummy : dummies()) {
      if (comp.layout.needsDescriptorInC(dummy) && syms.inC(dummy) == NONE) {
        syms.setInC(dummy, copyFor(interoperable, dummy));
      }
    }
  }

  private @SymId int copyFor(@SymId int entry, @SymId int dummy) {
    int copy = comp.symbols.create(syms.name(dummy), syms.kind(dummy), entry, syms.position(dummy));
    syms.setFlags(copy, syms.flags(dummy));
    syms.setFacts(copy, syms.facts(dummy));
    syms.setType(copy, syms.type(dummy));
    syms.setShape(copy, syms.shape(dummy));
    syms.setForm(copy, syms.form(dummy));
    syms.setIntent(copy, syms.intent(dummy));
    return copy;
  }

  private void bind(@SymId int sym, @SynId int heading) {
    if (bindAttribute(heading) != NONE) {
      context.bind(scope, sym, bindAttribute(heading));
    }
  }

  private void associateResults() {
    SymList distinct = new SymList();
    distinct.add(syms.result(procedure));
    for (int entry : entries.toArray()) {
      int result = syms.result(entry);
      int alike = firstAlike(distinct, result);
      if (alike != NONE) {
        scope.merge(result, alike);
        syms.setResult(entry, alike);
      } else if (canOverlay(result) && canOverlay(distinct.get(0))) {
        distinct.add(result);
      } else if (!syms.has(result, SymFact.ERRONEOUS)
          && !syms.has(distinct.get(0), SymFact.ERRONEOUS)) {
        context.procedureMessages.entryResult(
            syms.position(entry), syms.name(entry), syms.name(procedure));
      }
    }
    if (distinct.size() > 1) {
      overlay(distinct.toArray());
    }
  }

  private @SymId int firstAlike(SymList results, @SymId int result) {
    for (int other : results.toArray()) {
      if (syms.type(other) == syms.type(result)
          && syms.shape(other) == syms.shape(result)
          && syms.has(other, SymFlag.POINTER) == syms.has(result, SymFlag.POINTER)
          && syms.has(other, SymFlag.ALLOCATABLE) == syms.has(result, SymFlag.ALLOCATABLE)) {
        return other;
      }
    }
    return NONE;
  }

  private boolean canOverlay(@SymId int result) {
    return types.fitsRegister(syms.type(result))
        && syms.shape(result) == NONE
        && !comp.symbols.isPointerOrAllocatable(result);
  }

  private void overlay(@SymId int[] results) {
    int group = comp.symbols.create("", SymKind.EQUIVALENCE, procedure, syms.position(procedure));
    syms.setMembers(group, results);
    for (int result : results) {
      syms.setContainer(result, group);
      syms.setBytes(group, Math.max(syms.bytes(group), comp.layout.storageBytes(result)));
      syms.setAlignment(
          group, Math.max(syms.alignment(group), comp.layout.storageAlignment(result)));
    }
    scope.own(group);
  }
}
