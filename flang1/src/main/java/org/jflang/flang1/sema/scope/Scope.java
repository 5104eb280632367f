package org.jflang.flang1.sema.scope;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.modfile.IntrinsicModules;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynMap;

/**
 * The names of one scoping unit, and the compiler's only name lookup: local names, then USE, then
 * the host.
 *
 * <p>A name that has been given no more than a type, or is only a dummy argument, has the kind
 * UNKNOWN until its use tells what it is.
 */
public final class Scope {
  private static final @SymId int[] NOTHING = {};

  private final Compilation comp;
  private final Sym syms;
  private final ScopeMessages messages;
  private final @SymId int owner;
  private final Scope host;
  private final Scope unit;
  private final boolean isConstruct;
  private final ImplicitRules implicitRules;
  private final UsedModules used = new UsedModules();
  private final Map<String, @SymId int[]> names = new LinkedHashMap<>();
  private final Map<String, @SymId Integer> commons = new HashMap<>();
  private final LabelTable labels;
  private final SymSet declared = new SymSet();
  private final SynMap<@SymId Integer> entries = new SynMap<>();

  /** One for a whole program unit. */
  private final SymMap<Runnable> incomplete;

  private final Set<String> imported = new HashSet<>();
  private boolean importsAll = true;

  /** Null unless this is the scope of an OpenMP construct. */
  private Sharing sharing;

  /** The innermost scope, this one included, that has a {@link Sharing}; or null. */
  private Scope sharer;

  /** Puts private copies in the place of variables that are declared outside a scope. */
  public interface Sharing {
    @SymId
    int seenAs(@SymId int variable, @Position int position);

    /** The same, but it makes no new copy. */
    default @SymId int seenSoFarAs(@SymId int variable) {
      return variable;
    }
  }

  private enum Form {
    UNIT,
    INTERFACE_BODY,
    BLOCK,
    CONSTRUCT
  }

  /** The scope of a program unit. */
  public Scope(Compilation comp, @SymId int unit) {
    this(comp, unit, null, Form.UNIT);
  }

  private Scope(Compilation comp, @SymId int owner, Scope host, Form form) {
    this.comp = comp;
    this.owner = owner;
    this.host = host;
    syms = comp.syms;
    messages = new ScopeMessages(comp.diagnostics);
    isConstruct = form == Form.CONSTRUCT;
    sharer = host == null ? null : host.sharer;
    incomplete = host == null ? new SymMap<>() : host.incomplete;
    unit = form == Form.UNIT || form == Form.INTERFACE_BODY ? this : host.unit;
    labels = unit == this ? new LabelTable(comp, owner) : unit.labels;
    implicitRules =
        switch (form) {
          case UNIT -> new ImplicitRules(comp, host == null ? null : host.implicitRules);
          case INTERFACE_BODY -> new ImplicitRules(comp, null);
          case BLOCK, CONSTRUCT -> host.implicitRules;
        };
  }

  /** The scope of a BLOCK or ASSOCIATE construct, a contained procedure or a submodule. */
  public Scope child(@SymId int owner) {
    return new Scope(
        comp, owner, this, comp.symbols.is(owner, SymKind.BLOCK) ? Form.BLOCK : Form.UNIT);
  }

  /** The scope of an interface body, which sees only what it imports. */
  public Scope interfaceBody(@SymId int procedure) {
    Scope body = new Scope(comp, procedure, this, Form.INTERFACE_BODY);
    body.importsAll = false;
    return body;
  }

  /**
   * A scope for the indices of FORALL or an implied DO, or a statement function's dummies. What is
   * declared in it is GENERATED, and is not among its owner's locals.
   */
  public Scope construct() {
    return new Scope(comp, owner, this, Form.CONSTRUCT);
  }

  /** The innermost unit or block. */
  public @SymId int owner() {
    return owner;
  }

  /** The innermost procedure or program unit. */
  public @SymId int procedure() {
    return unit.owner;
  }

  /** The scope of {@link #procedure}, to which implicitly declared names belong. */
  public Scope unit() {
    return unit;
  }

  /** The scope around this one; null for a program unit. */
  public Scope host() {
    return host;
  }

  /** Whether this is the scope of a unit or block, or has that among its hosts. */
  public boolean liesIn(@SymId int outer) {
    Scope scope = this;
    while (scope != null && scope.owner != outer) {
      scope = scope.host;
    }
    return scope != null;
  }

  /** Those of the enclosing procedure. */
  public LabelTable labels() {
    return labels;
  }

  public UsedModules used() {
    return used;
  }

  public ImplicitRules implicitRules() {
    return implicitRules;
  }

  /** Says whether all the host's names are seen, or only those given to {@link #importName}. */
  public void importAll(boolean all) {
    importsAll = all;
  }

  public void importName(String name) {
    imported.add(name);
  }

  // ---- Lookup

  /**
   * The entity that a name stands for, with its declaration complete; or NONE. Where a generic
   * shares the name with a type or a specific, this is the generic.
   */
  public @SymId int lookup(String name, @Position int position) {
    @SymId int[] entities = visible(name);
    for (int entity : entities) {
      if (isGeneric(entity)) {
        return entity;
      }
    }
    return asSeen(single(entities, name, position), position);
  }

  public void shareBy(Sharing rules) {
    sharing = rules;
    sharer = this;
  }

  /**
   * A variable's private copy, if a construct around this scope has one; any other symbol stays.
   */
  public @SymId int asSeen(@SymId int sym, @Position int position) {
    if (sharer == null
        || !(comp.symbols.is(sym, SymKind.VARIABLE) || syms.has(sym, SymFlag.POINTER))
        || isDeclaredWithin(sym, sharer)) {
      return sym;
    }
    return sharer.sharing.seenAs(sharer.host.asSeen(sym, position), position);
  }

  /** For a variable that the construct reaches without naming it: the copy that it has by now. */
  public @SymId int asSeenSoFar(@SymId int sym) {
    return sharer == null ? sym : sharer.sharing.seenSoFarAs(sharer.host.asSeenSoFar(sym));
  }

  public boolean hasPrivateCopies() {
    return sharer != null;
  }

  private boolean isDeclaredWithin(@SymId int sym, Scope outer) {
    for (Scope scope = this; scope != outer.host; scope = scope.host) {
      if (scope.owner == syms.owner(sym)) {
        return true;
      }
    }
    return false;
  }

  /** The same, but it looks past generics, for the type or specific that has their name. */
  public @SymId int lookupNonGeneric(String name, @Position int position) {
    for (Scope scope = this; scope != null; scope = scope.hostOf(name)) {
      int entity = single(scope.entities(name), name, position);
      if (entity != NONE) {
        scope.complete(entity);
        return entity;
      }
    }
    return NONE;
  }

  /** The same, but the entity's declaration may not be complete yet. */
  public @SymId int peek(String name, @Position int position) {
    for (Scope scope = this; scope != null; scope = scope.hostOf(name)) {
      int entity = single(scope.entities(name), name, position);
      if (entity != NONE) {
        return entity;
      }
    }
    return NONE;
  }

  /** Whether anything has this name here. It completes no declaration. */
  public boolean isVisible(String name) {
    for (Scope scope = this; scope != null; scope = scope.hostOf(name)) {
      if (scope.entities(name).length > 0) {
        return true;
      }
    }
    return false;
  }

  /** The visible generics of one name, innermost first. */
  public @SymId int[] generics(String name) {
    SymList generics = new SymList();
    for (Scope scope = this; scope != null; scope = scope.hostOf(name)) {
      @SymId int[] entities = scope.completed(name);
      boolean hidesHost = entities.length > 0;
      for (int entity : entities) {
        hidesHost &= !isGeneric(entity);
        if (isGeneric(entity) && !generics.contains(entity)) {
          generics.add(entity);
        }
      }
      if (hidesHost) {
        break;
      }
    }
    return generics.toArray();
  }

  /**
   * What this very scope declares by a name, as far as it is declared yet; or NONE. It is a generic
   * only if nothing else has the name.
   */
  public @SymId int lookupLocal(String name) {
    int found = NONE;
    for (int entity : names.getOrDefault(name, NOTHING)) {
      if (found == NONE || isGeneric(found)) {
        found = entity;
      }
    }
    return found;
  }

  /** What this scope declares by a name, then what its USE statements bring. */
  public @SymId int[] entities(String name) {
    @SymId int[] local = names.getOrDefault(name, NOTHING);
    @SymId int[] foreign = used.find(name);
    if (local.length == 0 || foreign.length == 0) {
      return local.length == 0 ? foreign : local;
    }
    // An external procedure may use a module that has an interface for it: its own name wins.
    boolean hides = !isGeneric(lookupLocal(name));
    SymList all = new SymList();
    all.addAll(local);
    for (int entity : foreign) {
      if (!hides || isGeneric(entity)) {
        all.add(entity);
      }
    }
    return all.toArray();
  }

  /** The names that this very scope declares. */
  public Set<String> localNames() {
    return Collections.unmodifiableSet(names.keySet());
  }

  /** Every name that has {@link #entities}. */
  public Set<String> names() {
    Set<String> all = new LinkedHashSet<>(names.keySet());
    all.addAll(used.names());
    return all;
  }

  private @SymId int[] visible(String name) {
    for (Scope scope = this; scope != null; scope = scope.hostOf(name)) {
      @SymId int[] entities = scope.completed(name);
      if (entities.length > 0) {
        return entities;
      }
    }
    return NOTHING;
  }

  private Scope hostOf(String name) {
    return importsAll || imported.contains(name) ? host : null;
  }

  private @SymId int[] completed(String name) {
    @SymId int[] entities = entities(name);
    for (int entity : entities) {
      complete(entity);
    }
    return entities;
  }

  /** The entity that is no generic, or NONE. If there are several, the name is ambiguous. */
  private @SymId int single(@SymId int[] entities, String name, @Position int position) {
    int found = NONE;
    for (int entity : entities) {
      if (isGeneric(entity)) {
        continue;
      }
      if (found == NONE || IntrinsicModules.yields(syms, found)) {
        found = entity;
      } else if (!areInterchangeable(found, entity) && !IntrinsicModules.yields(syms, entity)) {
        messages.ambiguous(
            position, name, syms.name(syms.owner(found)), syms.name(syms.owner(entity)));
        break;
      }
    }
    return found;
  }

  /** Two modules may each declare one intrinsic, external procedure or SEQUENCE type. */
  private boolean areInterchangeable(@SymId int one, @SymId int other) {
    if (syms.kind(one) != syms.kind(other) || !syms.name(one).equals(syms.name(other))) {
      return false;
    }
    return switch (syms.kind(one)) {
      case INTRINSIC -> true;
      case PROCEDURE -> isExternal(one) && isExternal(other);
      case TYPE -> comp.types.sameTypeAndKind(comp.types.derived(one), comp.types.derived(other));
      default -> false;
    };
  }

  private boolean isExternal(@SymId int procedure) {
    return syms.has(procedure, SymFlag.EXTERNAL) && !syms.has(procedure, SymFlag.POINTER);
  }

  private boolean isGeneric(@SymId int entity) {
    return syms.kind(entity) == SymKind.GENERIC;
  }

  // ---- Declaring

  /** Makes a symbol in this very scope. The caller has seen to it that the name is free. */
  public @SymId int declare(String name, SymKind kind, @Position int position) {
    int sym = comp.symbols.create(name, kind, owner, position);
    bind(name, sym);
    if (isConstruct) {
      syms.set(sym, SymFact.GENERATED);
    } else {
      own(sym);
    }
    return sym;
  }

  /** Makes a symbol for a name that nothing declares, in the scope of the enclosing procedure. */
  public @SymId int declareImplicitly(String name, SymKind kind, @Position int position) {
    return unit.declare(name, kind, position);
  }

  /** Gives an existing symbol a name in this scope. */
  public void bind(String name, @SymId int sym) {
    SymList all = new SymList();
    all.addAll(names.getOrDefault(name, NOTHING));
    all.add(sym);
    names.put(name, all.toArray());
  }

  /** Makes a symbol's name stand for another symbol, as for entries that share their result. */
  public void merge(@SymId int sym, @SymId int into) {
    if (sym != into) {
      names.put(syms.name(sym), new @SymId int[] {into});
      declared.remove(sym);
    }
  }

  public void addEntry(@SynId int statement, @SymId int entry) {
    entries.put(statement, entry);
  }

  /** The procedure that an ENTRY statement defines; NONE if the statement is out of place. */
  public @SymId int entry(@SynId int statement) {
    return entries.containsKey(statement) ? entries.get(statement) : NONE;
  }

  /** Adds a symbol that has no name in this scope, such as an EQUIVALENCE, to {@link #declared}. */
  public void own(@SymId int sym) {
    declared.add(sym);
  }

  /** The symbols that this scope has made or owns, in order, without its labels. */
  public @SymId int[] declared() {
    return declared.toArray();
  }

  /** This scope's symbol for a common block, made on first mention. Blank common's name is "". */
  public @SymId int common(String name, @Position int position) {
    if (!commons.containsKey(name)) {
      int block = comp.symbols.create(name, SymKind.COMMON, owner, position);
      commons.put(name, block);
      own(block);
    }
    return commons.get(name);
  }

  /** The common block that this scope or a host declares by a name, or NONE. */
  public @SymId int findCommon(String name) {
    for (Scope scope = this; scope != null; scope = scope.host) {
      if (scope.commons.containsKey(name)) {
        return scope.commons.get(name);
      }
    }
    return NONE;
  }

  /** Puts off the rest of a symbol's declaration until the symbol is first looked up. */
  public void completeOnDemand(@SymId int sym, Runnable completion) {
    incomplete.put(sym, completion);
  }

  /** Does what has been put off. A declaration that names its own symbol sees it half done. */
  public void complete(@SymId int sym) {
    Runnable completion = incomplete.get(sym);
    if (completion != null) {
      incomplete.remove(sym);
      completion.run();
    }
  }

  // ---- Implicit typing

  /** The type that the implicit rules give to a name, or NONE. */
  public @DtypeId int implicitType(String name) {
    return implicitRules.typeOf(name.charAt(0));
  }

  /** Types a symbol that has no type by the rules of the scope that declares it, or complains. */
  public void applyImplicitType(@SymId int sym, @Position int position) {
    if (syms.type(sym) != NONE) {
      return;
    }
    int type = declaring(sym).implicitType(syms.name(sym));
    if (type == NONE) {
      messages.undeclared(position, syms.name(sym));
      suggestFor(syms.name(sym), position);
      syms.set(sym, SymFact.ERRONEOUS);
      type = comp.types.error;
    }
    syms.setType(sym, type);
    syms.set(sym, SymFact.IMPLICIT_TYPE);
  }

  /** Follows a message about an unknown name with the visible one that may have been meant. */
  public void suggestFor(String name, @Position int position) {
    comp.notes.spelling(position, name, this::visibleNames);
  }

  private Collection<String> visibleNames() {
    List<String> visible = new ArrayList<>();
    for (Scope scope = this; scope != null; scope = scope.importsAll ? scope.host : null) {
      for (String name : scope.names()) {
        if (!syms.has(scope.lookupLocal(name), SymFact.ERRONEOUS)) {
          visible.add(name);
        }
      }
    }
    return visible;
  }

  private Scope declaring(@SymId int sym) {
    for (Scope scope = this; scope != null; scope = scope.host) {
      if (scope.owner == syms.owner(sym)) {
        return scope;
      }
    }
    return this;
  }

  /**
   * Looks up a name that is used as data. If nothing has told what it is, it becomes a variable
   * with a type; the caller refuses any other kind that does not fit.
   */
  public @SymId int lookupData(String name, @Position int position) {
    int sym = lookup(name, position);
    boolean wasVariable = comp.symbols.is(sym, SymKind.VARIABLE) || syms.has(sym, SymFlag.POINTER);
    if (sym == NONE) {
      sym = declareImplicitly(name, SymKind.VARIABLE, position);
    }
    if (syms.kind(sym) == SymKind.UNKNOWN) {
      syms.setKind(sym, SymKind.VARIABLE);
    }
    if (syms.kind(sym) == SymKind.VARIABLE) {
      applyImplicitType(sym, position);
    }
    return wasVariable ? sym : asSeen(sym, position);
  }
}
