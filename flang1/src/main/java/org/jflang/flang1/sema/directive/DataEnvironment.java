package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.sema.expr.LocalCopies;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.ClauseForm;
import org.jflang.flang1.tables.ClauseTrait;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.ModifierGroup;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SymToSym;
import org.jflang.shared.ids.SynId;

/**
 * How one construct shares its variables. Names are looked up as usual, and then {@link #seenAs}
 * swaps in the private copy; so a variable that no clause lists is dealt with when it is first
 * used.
 */
final class DataEnvironment implements Scope.Sharing {
  /** That of the block whose locals are the copies. */
  final Scope scope;

  private final DirectiveContext context;
  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final OpenMpConstruct construct;
  private final Clauses clauses;
  private final Scope outer;
  private final OpenMpConstruct team;
  private final Set<String> indexNames;
  private final SymSet indices = new SymSet();

  /** What stands for each variable that has been decided about. */
  private final SymToSym seen = new SymToSym();

  private final SymToSym targets = new SymToSym();
  private final SymMap<Clause> listedIn = new SymMap<>();
  private final Map<Clause, AstList> implicit = new EnumMap<>(Clause.class);
  private final SymSet implicitlyShared = new SymSet();

  /** Null, or what decides about the variables that no clause lists. */
  private Scope.Sharing unlisted;

  DataEnvironment(DirectiveContext context, Scope outer, OpenMpConstruct construct) {
    this.context = context;
    this.outer = outer;
    this.construct = construct;
    comp = context.comp;
    ast = comp.ast;
    syms = comp.syms;
    clauses = construct.clauses(comp);
    team = context.team();
    indexNames =
        construct.has(DirectiveTrait.GENERATES)
            ? ConstructContents.loopIndices(context.syn, construct)
            : Set.of();
    scope = outer.child(comp.symbols.create("", SymKind.BLOCK, outer.owner(), context.position));
    scope.shareBy(this);
    construct.given.stream().filter(clause -> remakes(clause.kind())).forEach(this::apply);
    for (int item : clauses.items(Clause.MAP, Clause.HAS_DEVICE_ADDR, Clause.IS_DEVICE_PTR)) {
      share(comp.symbols.root(item));
    }
    construct.passedInwards.stream()
        .filter(clause -> clause.kind() != Clause.FIRSTPRIVATE)
        .forEach(this::passInwards);
    construct.passedInwards.stream()
        .filter(clause -> clause.kind() == Clause.FIRSTPRIVATE)
        .forEach(this::passInwards);
  }

  /** Whether the REGION gets such a clause from here, with the copies in it. */
  static boolean remakes(Clause kind) {
    return Directives.has(kind, ClauseTrait.SHARING)
        || kind == Clause.DETACH
        || kind == Clause.USES_ALLOCATORS;
  }

  /** A task's copies are made by the thread that makes it, and all else by the one that runs it. */
  Scope inside() {
    return construct.has(DirectiveTrait.DEFERS)
        ? scope.child(comp.symbols.create("", SymKind.BLOCK, scope.owner(), context.position))
        : scope;
  }

  private void share(@SymId int variable) {
    if (variable != NONE && !seen.containsKey(variable)) {
      seen.put(variable, variable);
    }
  }

  /** A variable of a clause, as the leaves around this one see it. */
  @SymId
  int original(@AstId int item) {
    SymList seenOutside = new SymList();
    context.naming(
        true, () -> seenOutside.add(outer.asSeen(comp.symbols.root(item), context.position)));
    return seenOutside.last();
  }

  /** A TARGET that runs later must have taken the first values when it was made. */
  private void passInwards(OpenMpConstruct.Given clause) {
    for (int item : clauses.itemsOf(clause.node())) {
      int variable = original(item);
      if (seen.containsKey(variable)) {
        continue;
      }
      if (construct.leaf == Directive.TARGET
          && clause.kind() == Clause.FIRSTPRIVATE
          && obstacleTo(variable).isEmpty()) {
        privatizeImplicitly(variable, Clause.FIRSTPRIVATE, context.position);
      } else {
        share(variable);
        if (clause.kind() != Clause.PRIVATE) {
          implicitlyShared.add(variable);
        }
      }
    }
  }

  private void apply(OpenMpConstruct.Given clause) {
    Clause kind = clause.kind();
    if (kind == Clause.REDUCTION || kind == Clause.IN_REDUCTION) {
      construct.added.add(new CheckReductions(context, outer, this).clause(clause));
      return;
    }
    int position = context.syn.position(clause.written());
    AstList items = new AstList();
    for (int item : clauses.itemsOf(clause.node())) {
      int variable =
          comp.symbols.isVariable(item) || comp.symbols.namesProcedure(item)
              ? original(item)
              : NONE;
      if (variable == NONE || !list(variable, kind, position)) {
        continue;
      }
      if (kind == Clause.SHARED) {
        share(variable);
        items.add(context.build.ident(variable));
      } else if (kind == Clause.LINEAR
          && (!context.types.isInteger(syms.type(variable)) || syms.shape(variable) != NONE)) {
        context.malformed(clause.written(), "scalar integer variables");
      } else if (copyOf(variable, NONE, position) != variable) {
        items.add(pair(variable));
      }
    }
    construct.added.add(
        ast.newClause(
            NONE,
            NONE,
            kind,
            ast.clauseModifiers(clause.node()),
            Clauses.listOf(comp, items.toArray())));
  }

  boolean isListedIn(@SymId int variable, Clause kind) {
    return listedIn.get(variable) == kind;
  }

  /** The storage that the copy of a reduced pointer points to. */
  @SymId
  int targetOf(@SymId int copy, @SymId int pointer, @Position int position) {
    if (!targets.containsKey(copy)) {
      int target = new LocalCopies(context.exprs).declare(scope, pointer, position);
      syms.clear(target, SymFlag.POINTER);
      syms.clear(target, SymFlag.CONTIGUOUS);
      syms.set(target, SymFlag.ALLOCATABLE);
      syms.set(target, SymFlag.TARGET);
      targets.put(copy, target);
    }
    return targets.get(copy);
  }

  /** Notes that a clause lists a variable; false, after a message, if it cannot. */
  boolean list(@SymId int variable, Clause kind, @Position int position) {
    Clause earlier = listedIn.get(variable);
    if (earlier != null
        && !EnumSet.of(earlier, kind).equals(EnumSet.of(Clause.FIRSTPRIVATE, Clause.LASTPRIVATE))) {
      context.messages.sharedTwice(position, syms.name(variable));
      return false;
    }
    listedIn.put(variable, kind);
    if (kind == Clause.SHARED) {
      return true;
    }
    String objection = objectionTo(variable, kind);
    if (!objection.isEmpty()) {
      context.messages.shouldNotBePrivate(position, syms.name(variable), objection);
    } else if (kind != Clause.PRIVATE && kind != Clause.LINEAR && isPrivateInTeam(variable)) {
      context.messages.privateInTeam(position, syms.name(variable), Directives.title(kind));
    }
    return true;
  }

  private String objectionTo(@SymId int variable, Clause kind) {
    if (syms.has(variable, SymFlag.ASSOCIATE_NAME)) {
      return "an associate name";
    }
    if (construct.whole == construct.leaf
        && kind != Clause.IN_REDUCTION
        && isWholeItem(variable, Clause.MAP, Clause.COPYPRIVATE)) {
      return construct.leaf == Directive.TARGET ? "in MAP too" : "in COPYPRIVATE too";
    }
    if (kind == Clause.FIRSTPRIVATE
        && Directives.leaves(construct.whole).contains(Directive.DISTRIBUTE)
        && isWholeItem(variable, Clause.LASTPRIVATE)) {
      return "LASTPRIVATE too, and teams cannot wait for each other";
    }
    boolean isDefined = kind != Clause.PRIVATE && kind != Clause.FIRSTPRIVATE;
    if (syms.intent(variable) == Intent.IN
        && isDefined
        && !(syms.has(variable, SymFlag.POINTER) && kind.form() == ClauseForm.REDUCED)) {
      return "INTENT(IN), and would be given a value";
    }
    for (Scope each = outer.unit(); each != null; each = each.host()) {
      for (int group : each.declared()) {
        if (comp.symbols.is(group, SymKind.NAMELIST) && isMember(variable, group)) {
          return "in a namelist group";
        }
      }
    }
    return "";
  }

  private boolean isWholeItem(@SymId int variable, Clause... kinds) {
    for (int item : clauses.items(kinds)) {
      if (ast.is(item, AstKind.IDENT) && outer.asSeenSoFar(ast.identSym(item)) == variable) {
        return true;
      }
    }
    return false;
  }

  private boolean isMember(@SymId int variable, @SymId int group) {
    for (int member : syms.members(group)) {
      if (member == variable) {
        return true;
      }
    }
    return false;
  }

  /** The threads that share work must have one original to start from and to give back to. */
  private boolean isPrivateInTeam(@SymId int variable) {
    return EnumSet.of(Directive.DO, Directive.SECTIONS, Directive.SINGLE).contains(construct.leaf)
        && context.innermost() == team
        && team != null
        && team.leaf == Directive.PARALLEL
        && team.data.listedIn.containsKey(team.data.originalOf(variable))
        && syms.owner(variable) == team.data.scope.owner();
  }

  private @SymId int originalOf(@SymId int copy) {
    for (int variable : listedIn.keys()) {
      if (seen.get(variable) == copy) {
        return variable;
      }
    }
    return NONE;
  }

  private @AstId int pair(@SymId int variable) {
    return ast.newPrivateCopy(
        NONE, NONE, context.build.ident(variable), context.build.ident(seen.get(variable)));
  }

  /**
   * Gives the variable itself if it cannot have a copy.
   *
   * @param lastBound NONE, or the last upper bound that the copy of an assumed-size array gets
   */
  @SymId
  int copyOf(@SymId int variable, @AstId int lastBound, @Position int position) {
    if (!seen.containsKey(variable)) {
      String obstacle = lastBound == NONE ? obstacleTo(variable) : "";
      if (!obstacle.isEmpty()) {
        context.messages.cannotBePrivate(position, syms.name(variable), obstacle);
      }
      seen.put(
          variable,
          obstacle.isEmpty() && !syms.has(variable, SymFlag.CRAY_POINTEE)
              ? new LocalCopies(context.exprs).declare(scope, variable, lastBound, position)
              : variable);
    }
    return seen.get(variable);
  }

  private @SymId int privatizeImplicitly(@SymId int variable, Clause kind, @Position int position) {
    if (copyOf(variable, NONE, position) != variable) {
      implicit.computeIfAbsent(kind, key -> new AstList()).add(pair(variable));
    }
    return seen.get(variable);
  }

  private String obstacleTo(@SymId int variable) {
    if (context.isThreadprivate(variable)) {
      return "THREADPRIVATE";
    }
    return switch (syms.form(variable)) {
      case ASSUMED_SIZE -> "of assumed size";
      case ASSUMED_RANK -> "of assumed rank";
      default -> "";
    };
  }

  /** Makes the index of an associated loop private; that of SIMD or LOOP keeps its last value. */
  @AstId
  int index(@SynId int name) {
    int position = context.syn.position(name);
    AstList named = new AstList();
    context.naming(true, () -> named.add(context.exprs.entity(outer, name)));
    int variable = comp.symbols.whole(named.last());
    Clause listed = listedIn.get(variable);
    if (listed == Clause.FIRSTPRIVATE || (listed != null && listed.form() == ClauseForm.REDUCED)) {
      context.messages.indexSharing(position, syms.name(variable), Directives.title(listed));
    }
    if (comp.symbols.is(variable, SymKind.VARIABLE)
        && (!seen.containsKey(variable) || seen.get(variable) == variable)) {
      seen.remove(variable);
      boolean keepsValue =
          construct.leaf == Directive.LOOP
              || Directives.leaves(construct.whole).contains(Directive.SIMD);
      privatizeImplicitly(variable, keepsValue ? Clause.LASTPRIVATE : Clause.PRIVATE, position);
    }
    named.clear();
    context.naming(true, () -> named.add(context.exprs.loops.variable(scope, name)));
    return named.last();
  }

  /**
   * For the index of a sequential loop that the scope around the construct may have no name for.
   */
  void noteIndex(Scope inner, @SynId int name) {
    int variable = inner.peek(context.syn.nameText(name), context.syn.position(name));
    if (variable != NONE
        && outer.peek(context.syn.nameText(name), context.syn.position(name)) != variable) {
      indices.add(outer.asSeenSoFar(variable));
    }
  }

  private boolean isIndex(@SymId int variable, @Position int position) {
    return indices.contains(variable)
        || (syms.shape(variable) == NONE
            && indexNames.stream()
                .anyMatch(name -> outer.asSeenSoFar(outer.peek(name, position)) == variable));
  }

  @Override
  public @SymId int seenAs(@SymId int variable, @Position int position) {
    if (syms.has(variable, SymFlag.CRAY_POINTEE)) {
      return pointee(variable, position);
    }
    if (seen.containsKey(variable)) {
      return seen.get(variable);
    }
    if (!obstacleTo(variable).isEmpty()
        || syms.has(variable, SymFlag.ASSOCIATE_NAME)
        || syms.has(variable, SymFact.ERRONEOUS)
        || !construct.has(DirectiveTrait.GENERATES)
        || comp.symbols.liesIn(variable, scope.owner())) {
      return variable;
    }
    if (unlisted != null) {
      seen.put(variable, unlisted.seenAs(variable, position));
      return seen.get(variable);
    }
    Modifier rule = isIndex(variable, position) ? Modifier.PRIVATE : ruleFor(variable);
    if (rule == Modifier.PRIVATE || rule == Modifier.FIRSTPRIVATE) {
      return privatizeImplicitly(
          variable, rule == Modifier.PRIVATE ? Clause.PRIVATE : Clause.FIRSTPRIVATE, position);
    }
    if (!context.isNaming && !isPrivateFurtherIn(variable)) {
      implicitlyShared.add(variable);
      share(variable);
      if (rule == Modifier.NONE) {
        context.messages.needsSharing(
            position,
            syms.name(variable),
            construct.leaf == Directive.TARGET ? "DEFAULTMAP" : "DEFAULT");
      }
    }
    return variable;
  }

  @Override
  public @SymId int seenSoFarAs(@SymId int variable) {
    return seen.containsKey(variable) ? seen.get(variable) : variable;
  }

  void shareUnlistedBy(Scope.Sharing rule) {
    unlisted = rule;
  }

  private boolean isPrivateFurtherIn(@SymId int variable) {
    return context.open.stream()
        .takeWhile(inner -> inner != construct)
        .anyMatch(inner -> inner.data != null && inner.data.seenSoFarAs(variable) != variable);
  }

  /** A Cray pointee goes where its pointer goes. */
  private @SymId int pointee(@SymId int variable, @Position int position) {
    int pointer = seenAs(syms.container(variable), position);
    if (pointer != syms.container(variable) && seenSoFarAs(variable) == variable) {
      int copy = scope.declare(syms.name(variable), SymKind.VARIABLE, position);
      syms.set(copy, SymFlag.CRAY_POINTEE);
      syms.setType(copy, syms.type(variable));
      syms.setForm(copy, syms.form(variable));
      syms.setShape(copy, syms.shape(variable));
      syms.setContainer(copy, pointer);
      seen.put(variable, copy);
    }
    return seenSoFarAs(variable);
  }

  /** One of the keywords of DEFAULT. */
  private Modifier ruleFor(@SymId int variable) {
    if (construct.leaf == Directive.TARGET) {
      return isDeclaredTarget(variable) ? Modifier.SHARED : mappingOf(variable);
    }
    boolean isCopied = construct.has(DirectiveTrait.DEFERS) && !isSharedByTeam(variable);
    return clauses.choiceOr(Clause.DEFAULT, isCopied ? Modifier.FIRSTPRIVATE : Modifier.SHARED);
  }

  private boolean isDeclaredTarget(@SymId int variable) {
    for (int directive : syms.directives(variable)) {
      if (ast.regionDirective(directive) == Directive.DECLARE_TARGET) {
        return true;
      }
    }
    return false;
  }

  private Modifier categoryOf(@SymId int variable) {
    if (syms.has(variable, SymFlag.POINTER)) {
      return Modifier.POINTER;
    }
    if (syms.has(variable, SymFlag.ALLOCATABLE)) {
      return Modifier.ALLOCATABLE;
    }
    return syms.shape(variable) == NONE && context.types.fitsRegister(syms.type(variable))
        ? Modifier.SCALAR
        : Modifier.AGGREGATE;
  }

  /** What DEFAULTMAP says of a variable. */
  private Modifier behaviourOf(@SymId int variable) {
    for (int clause : clauses.all(Clause.DEFAULTMAP)) {
      Modifier category = clauses.modifierOf(clause, ModifierGroup.CATEGORY);
      Modifier behaviour = clauses.modifierOf(clause, ModifierGroup.MAP_TYPE);
      if (behaviour != null
          && (category == null || category == Modifier.ALL || category == categoryOf(variable))) {
        return behaviour;
      }
    }
    return Modifier.DEFAULT_MAP;
  }

  private Modifier mappingOf(@SymId int variable) {
    return switch (behaviourOf(variable)) {
      case FIRSTPRIVATE_MAP -> Modifier.FIRSTPRIVATE;
      case NONE_MAP -> Modifier.NONE;
      case DEFAULT_MAP ->
          categoryOf(variable) == Modifier.SCALAR && !syms.has(variable, SymFlag.TARGET)
              ? Modifier.FIRSTPRIVATE
              : Modifier.SHARED;
      default -> Modifier.SHARED;
    };
  }

  /**
   * Static variables are, and so is whatever is declared outside the innermost team's construct.
   */
  private boolean isSharedByTeam(@SymId int variable) {
    if (syms.has(variable, SymFlag.SAVE)
        || syms.container(variable) != NONE
        || syms.initial(variable) != NONE
        || comp.symbols.is(syms.owner(variable), SymKind.MODULE)) {
      return true;
    }
    return !comp.symbols.liesIn(
        variable, team == null ? scope.procedure() : team.data.scope.owner());
  }

  /** Writes down what has been decided, as clauses with the modifier IMPLICIT. */
  void close() {
    syms.setLocals(scope.owner(), scope.declared());
    implicit.forEach(
        (kind, items) ->
            construct.added.add(Clauses.clause(comp, kind, Modifier.IMPLICIT, items.toArray())));
    Map<Modifier, AstList> shared = new EnumMap<>(Modifier.class);
    for (int variable : implicitlyShared.toArray()) {
      shared
          .computeIfAbsent(behaviourOf(variable), key -> new AstList())
          .add(context.build.ident(variable));
    }
    shared.forEach((behaviour, items) -> construct.added.add(sharing(behaviour, items.toArray())));
  }

  private @AstId int sharing(Modifier behaviour, @AstId int[] items) {
    if (construct.leaf != Directive.TARGET) {
      return Clauses.clause(comp, Clause.SHARED, Modifier.IMPLICIT, items);
    }
    Modifier type =
        switch (behaviour) {
          case TO, FROM, ALLOC -> behaviour;
          case PRESENT_MAP -> Modifier.PRESENT;
          default -> Modifier.TOFROM;
        };
    @AstId
    int[] modifiers = {
      ast.newModifier(NONE, NONE, Modifier.IMPLICIT, NONE), ast.newModifier(NONE, NONE, type, NONE)
    };
    return Clauses.clause(comp, Clause.MAP, modifiers, items);
  }
}
