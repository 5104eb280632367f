package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.calls.Characteristics;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Association;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.ClauseForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Layout;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/** The directives of a specification part, checked after its declarations. */
public final class CheckDeclarativeDirectives {
  /** A public name that no program can spell. Its symbol hands a module's REQUIRES to its users. */
  public static final String REQUIREMENTS = "requires()";

  private final Compilation comp;
  private final CheckExpressions exprs;
  private final Syn syn;
  private final Sym syms;
  private final Scope scope;
  private final OpenMpMessages messages;
  private final DirectiveContext context;

  public CheckDeclarativeDirectives(Compilation comp, CheckExpressions exprs, Scope scope) {
    this.comp = comp;
    this.exprs = exprs;
    this.scope = scope;
    syn = comp.syn;
    syms = comp.syms;
    context = new DirectiveContext(comp, exprs, null, null);
    messages = context.messages;
  }

  /** Those that may stand anywhere are checked with the unit's statements, if it can have any. */
  public void check(@SynId int directive) {
    Directive kind = syn.openmpDirective(directive);
    context.position = syn.position(directive);
    if (kind.association() == Association.ANYWHERE
        && !comp.symbols.is(scope.owner(), SymKind.MODULE)
        && !comp.symbols.is(scope.owner(), SymKind.BLOCK_DATA)) {
      return;
    }
    if (kind == Directive.THREADPRIVATE && syn.openmpClausesCount(directive) == 1) {
      for (int item : syn.directiveClauseArguments(syn.openmpClausesAt(directive, 0))) {
        threadprivate(item);
      }
      return;
    }
    int mapped = kind == Directive.DECLARE_MAPPER ? written(directive, Clause.MAPPED_TYPE) : NONE;
    Scope inner = mapped == NONE ? scope : scope.construct();
    int mapper = mapped == NONE ? NONE : mapper(inner, syn.directiveClauseArguments(mapped));
    OpenMpConstruct construct =
        new DirectiveRules(context).split(inner, directive, syn.openmpBody(directive)).get(0);
    new ConstructRules(context, inner, construct).check();
    switch (kind) {
      case DECLARE_REDUCTION ->
          reduction(written(directive, Clause.COMBINER), written(directive, Clause.INITIALIZER));
      case DECLARE_MAPPER -> attach(mapper, construct.node(comp));
      case DECLARE_TARGET -> declareTarget(construct);
      case DECLARE_VARIANT -> variant(written(directive, Clause.VARIANT), construct);
      case DECLARE_SIMD -> declareSimd(construct);
      case REQUIRES -> require(construct.node(comp));
      case ALLOCATE -> new CheckAllocators(context).directive(scope, construct);
      default -> {}
    }
  }

  private @SynId int written(@SynId int directive, Clause kind) {
    for (int clause : syn.openmpClauses(directive)) {
      if (syn.directiveClauseClause(clause) == kind) {
        return clause;
      }
    }
    return NONE;
  }

  private void attach(@SymId int sym, @AstId int region) {
    if (sym != NONE) {
      AstList all = new AstList();
      all.addAll(syms.directives(sym));
      all.add(comp.build.finish(region));
      syms.setDirectives(sym, all.toArray());
    }
  }

  /** For what a used module has by the name {@link #REQUIREMENTS}. */
  public void inherit(@SymId int[] requirements) {
    for (int holder : requirements) {
      for (int directive : syms.directives(holder)) {
        require(directive);
      }
    }
  }

  private void require(@AstId int directive) {
    for (int known : syms.directives(scope.procedure())) {
      if (known == directive) {
        return;
      }
    }
    attach(scope.procedure(), directive);
    if (comp.symbols.is(scope.owner(), SymKind.MODULE)) {
      int holder = scope.lookupLocal(REQUIREMENTS);
      attach(
          holder != NONE
              ? holder
              : scope.declare(REQUIREMENTS, SymKind.GENERIC, syms.position(scope.owner())),
          directive);
    }
  }

  /** Each entity gets a directive of its own, whose ENTER or LINK lists nothing. */
  private void declareTarget(OpenMpConstruct construct) {
    Clauses clauses = construct.clauses(comp);
    AstList entered = new AstList();
    entered.addAll(clauses.items(Clause.ENTITIES, Clause.ENTER));
    if (!clauses.has(Clause.ENTITIES, Clause.ENTER, Clause.LINK)
        && comp.symbols.isProcedure(scope.procedure())) {
      entered.add(comp.build.ident(scope.procedure()));
    }
    for (Clause how : List.of(Clause.ENTER, Clause.LINK)) {
      AstList kept = new AstList();
      kept.add(Clauses.clause(comp, how));
      kept.addAll(clauses.all(Clause.DEVICE_TYPE, Clause.INDIRECT));
      for (int entity : how == Clause.ENTER ? entered.toArray() : clauses.items(Clause.LINK)) {
        int sym = comp.symbols.whole(entity);
        if (comp.symbols.is(sym, SymKind.VARIABLE)
            && !comp.layout.keepsValue(sym)
            && syms.container(sym) == NONE
            && !comp.symbols.is(syms.owner(sym), SymKind.PROGRAM)) {
          messages.notStatic(context.position, syms.name(sym));
        }
        attach(
            sym,
            comp.ast.newRegion(
                NONE,
                NONE,
                Directive.DECLARE_TARGET,
                comp.astli.create(kept.toArray()),
                false,
                false,
                NONE,
                NONE));
      }
    }
  }

  /** No vector variant is made: LLVM vectorises the calls that it can inline. */
  private void declareSimd(OpenMpConstruct construct) {
    for (OpenMpConstruct.Given clause : construct.given) {
      for (int item : comp.astli.items(comp.ast.clauseItems(clause.node()))) {
        if (clause.kind().form() == ClauseForm.VARIABLES
            && !syms.has(comp.symbols.whole(item), SymFlag.DUMMY)) {
          context.malformed(clause.written(), "dummy arguments on DECLARE SIMD");
        }
      }
    }
  }

  private void variant(@SynId int clause, OpenMpConstruct construct) {
    if (clause == NONE) {
      return;
    }
    @SynId int[] names = syn.directiveClauseArguments(clause);
    int base = names.length == 1 ? scope.procedure() : procedure(names[0]);
    int variant = procedure(names[names.length - 1]);
    if (!comp.symbols.isProcedure(base)
        || variant == NONE
        || base == variant
        || !areAlike(base, variant)) {
      messages.badVariant(
          context.position,
          syn.nameText(names[names.length - 1]),
          names.length == 1 ? syms.name(base) : syn.nameText(names[0]));
      return;
    }
    construct.given.removeIf(given -> given.kind() == Clause.VARIANT);
    construct.added.add(Clauses.clause(comp, Clause.VARIANT, comp.build.ident(variant)));
    attach(base, construct.node(comp));
  }

  /** An interface body may name its host's procedures here. NONE if the name is no procedure's. */
  private @SymId int procedure(@SynId int name) {
    for (Scope each = scope; each != null; each = each.host()) {
      int sym = each.lookupNonGeneric(syn.nameText(name), syn.position(name));
      if (comp.symbols.is(sym, SymKind.PROCEDURE)) {
        return sym;
      }
    }
    return NONE;
  }

  private boolean areAlike(@SymId int base, @SymId int variant) {
    int one = comp.symbols.interfaceOf(base);
    int other = comp.symbols.interfaceOf(variant);
    return one == NONE
        || other == NONE
        || new Characteristics(comp).differenceAsTarget(other, one).isEmpty();
  }

  /** The parts are the identifier, the variable and the type. */
  private @SymId int mapper(Scope inner, @SynId int[] parts) {
    int type = exprs.typeSpec(scope, parts[2]);
    int mapper = declareFor("mapper", syn.nameText(parts[0]), SymKind.MAPPER, type);
    int variable = inner.declare(syn.nameText(parts[1]), SymKind.VARIABLE, syn.position(parts[1]));
    syms.setType(variable, type);
    syms.setMembers(mapper, new @SymId int[] {variable});
    return mapper;
  }

  private @SymId int declareFor(String family, String identifier, SymKind kind, @DtypeId int type) {
    String name = genericName(family, identifier);
    int generic =
        scope.lookupLocal(name) != NONE
            ? scope.lookupLocal(name)
            : scope.declare(name, SymKind.GENERIC, context.position);
    SymList members = new SymList();
    for (int member : syms.members(generic)) {
      members.add(member);
      if (syms.type(member) == type && type != comp.types.error) {
        messages.reductionRedeclared(context.position, name, comp.types.describe(type));
      }
    }
    members.add(comp.symbols.create(name, kind, scope.owner(), context.position));
    syms.setType(members.last(), type);
    syms.setMembers(generic, members.toArray());
    return members.last();
  }

  private void threadprivate(@SynId int item) {
    if (syn.is(item, SynKind.COMMON_NAME)) {
      String name = syn.nameText(syn.commonNameName(item));
      if (scope.findCommon(name) == NONE) {
        messages.unknownCommon(syn.position(item), name);
      } else {
        syms.set(scope.findCommon(name), SymFlag.THREADPRIVATE);
      }
    } else if (syn.is(item, SynKind.NAME)) {
      int sym = scope.lookupData(syn.nameText(item), syn.position(item));
      boolean isObject = comp.symbols.is(sym, SymKind.VARIABLE) || syms.has(sym, SymFlag.POINTER);
      if (!isObject
          || syms.owner(sym) != scope.owner()
          || syms.has(sym, SymFlag.DUMMY)
          || syms.has(sym, SymFlag.RESULT)
          || syms.container(sym) != NONE
          || comp.layout.storageBytes(sym) == Layout.UNKNOWN) {
        messages.badThreadprivate(syn.position(item), syn.nameText(item));
      } else {
        syms.set(sym, SymFlag.THREADPRIVATE);
        syms.set(sym, SymFlag.SAVE);
      }
    } else {
      messages.notAVariable(syn.position(item));
    }
  }

  /**
   * No Fortran name is spelt like this, but it passes through hosts and modules as a generic does.
   */
  private static String genericName(String family, String identifier) {
    return family + "(" + identifier + ")";
  }

  /** The REDUCTION symbol for an operation and a type, or NONE. */
  static @SymId int findReduction(
      Compilation comp, Scope scope, String operation, @DtypeId int type) {
    return find(comp, scope, genericName("reduction", operation), type);
  }

  /** The MAPPER symbol for an identifier and a type, or NONE. */
  static @SymId int findMapper(
      Compilation comp, Scope scope, String identifier, @DtypeId int type) {
    return find(comp, scope, genericName("mapper", identifier), type);
  }

  private static @SymId int find(Compilation comp, Scope scope, String name, @DtypeId int type) {
    for (int generic : scope.generics(name)) {
      for (int declared : comp.syms.members(generic)) {
        if (comp.types.sameTypeAndKind(comp.syms.type(declared), type)) {
          return declared;
        }
      }
    }
    return NONE;
  }

  /** The first clause holds the operation, the combiner and the types. */
  private void reduction(@SynId int clause, @SynId int initializer) {
    @SynId int[] parts = clause == NONE ? new @SynId int[0] : syn.directiveClauseArguments(clause);
    for (int i = 2; i < parts.length; i++) {
      int declared =
          declareFor(
              "reduction",
              syn.nameText(parts[0]),
              SymKind.REDUCTION,
              exprs.references.valueType(exprs.typeSpec(scope, parts[i])));
      SymList names = new SymList();
      AstList actions = new AstList();
      actions.add(action(declared, parts[1], List.of("omp_out", "omp_in"), names));
      if (initializer != NONE) {
        actions.add(
            action(
                declared,
                syn.directiveClauseArgumentsAt(initializer, 0),
                List.of("omp_priv", "omp_orig"),
                names));
      }
      syms.setMembers(declared, names.toArray());
      syms.setActions(declared, actions.toArray());
    }
  }

  private @AstId int action(
      @SymId int declared, @SynId int statement, List<String> operands, SymList names) {
    Scope inner = scope.construct();
    for (String operand : operands) {
      names.add(inner.declare(operand, SymKind.VARIABLE, syn.position(statement)));
      syms.setType(names.last(), syms.type(declared));
    }

    if (syn.is(statement, SynKind.CALL)) {
      return comp.ast.newEvaluate(
          NONE,
          NONE,
          exprs.references.subroutine(
              inner, syn.callProcedure(statement), syn.callArguments(statement)));
    }
    int position = syn.position(statement);
    int target = exprs.variable(inner, syn.assignmentTarget(statement));
    int value = exprs.check(inner, syn.assignmentValue(statement));
    int call =
        exprs.failed(target, value)
            ? NONE
            : exprs.definedAssignment(
                inner,
                ActualArgument.positional(target, position),
                ActualArgument.positional(value, position));
    if (call != NONE) {
      return comp.ast.newDefinedAssign(NONE, NONE, call);
    }
    if (comp.ast.shape(target) == NONE) {
      value = exprs.asScalar(value, position);
    } else {
      exprs.checkConformance(comp.ast.shape(target), comp.ast.shape(value), position);
    }
    return comp.ast.newAssign(
        NONE, NONE, target, exprs.convertForAssignment(value, comp.ast.type(target), position));
  }
}
