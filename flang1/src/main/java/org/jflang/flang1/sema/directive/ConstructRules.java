package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Objects;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.ModifierGroup;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;

/** The restrictions on one leaf that concern its variables, values and surroundings. */
final class ConstructRules {
  private final DirectiveContext context;
  private final Compilation comp;
  private final Syn syn;
  private final Ast ast;
  private final Sym syms;
  private final Scope scope;
  private final OpenMpConstruct construct;
  private final Clauses clauses;

  ConstructRules(DirectiveContext context, Scope scope, OpenMpConstruct construct) {
    this.context = context;
    this.scope = scope;
    this.construct = construct;
    comp = context.comp;
    syn = comp.syn;
    ast = comp.ast;
    syms = comp.syms;
    clauses = construct.clauses(comp);
  }

  void check() {
    construct.given.forEach(this::clause);
    switch (construct.leaf) {
      case CRITICAL -> critical();
      case ORDERED -> ordered();
      case CANCEL, CANCELLATION_POINT -> cancellation();
      case LOOP -> bind();
      case SECTION -> misplaced("directly inside SECTIONS");
      case SCAN -> scan();
      case WORKSHARE -> workshare();
      case TARGET -> target();
      case DISPATCH -> dispatch();
      case ERROR -> error();
      default -> {}
    }
  }

  private void misplaced(String place) {
    context.messages.directiveMisplaced(
        context.position, Directives.fullTitle(construct.leaf), place);
  }

  private void require(boolean holds, OpenMpConstruct.Given clause, String expected) {
    if (!holds) {
      context.malformed(clause.written(), expected);
    }
  }

  private void clause(OpenMpConstruct.Given clause) {
    int node = clause.node();
    @AstId int[] items = clauses.itemsOf(node);
    Modifier choice = clauses.modifierOf(node, ModifierGroup.CHOICE);
    switch (clause.kind()) {
      case SCHEDULE ->
          require(
              items.length == 0 || (choice != Modifier.RUNTIME && choice != Modifier.AUTO),
              clause,
              "no chunk size with RUNTIME or AUTO");
      case SIMDLEN ->
          require(
              clauses.constantOr(Clause.SIMDLEN, 1)
                  <= clauses.constantOr(Clause.SAFELEN, Integer.MAX_VALUE),
              clause,
              "no more than SAFELEN");
      case ORDERED ->
          require(
              clauses.constantOr(Clause.ORDERED, Integer.MAX_VALUE)
                  >= clauses.constantOr(Clause.COLLAPSE, 1),
              clause,
              "no fewer loops than COLLAPSE");
      case HINT ->
          require(ast.alias(items[0]) != NONE || context.exprs.failed(items), clause, "a constant");
      case PRIORITY ->
          require(
              !comp.constants.isInteger(items[0]) || comp.constants.longOf(items[0]) >= 0,
              clause,
              "no negative number");
      case DEFAULTMAP -> defaultmap(clause);
      case DEPEND -> depend(clause, choice, items);
      case DETACH, OBJECT, DESTROY, INIT, USE -> handles(clause, items);
      case MAP, TO, FROM -> mapped(clause, items);
      case USES_ALLOCATORS ->
          require(
              context.exprs.failed(items)
                  || ast.is(items[0], AstKind.IDENT)
                  || ast.alias(items[0]) != NONE,
              clause,
              "predefined allocators and whole variables");
      case COPYIN -> copyin(clause, items);
      case COPYPRIVATE -> copyprivate(clause, items);
      default -> {}
    }
  }

  private void defaultmap(OpenMpConstruct.Given clause) {
    Modifier category = categoryOf(clause);
    for (OpenMpConstruct.Given earlier : construct.all(Clause.DEFAULTMAP)) {
      if (earlier.equals(clause)) {
        return;
      }
      Modifier other = categoryOf(earlier);
      require(
          other != category && other != Modifier.ALL && category != Modifier.ALL,
          clause,
          "each category once");
    }
  }

  private Modifier categoryOf(OpenMpConstruct.Given clause) {
    return Objects.requireNonNullElse(
        clauses.modifierOf(clause.node(), ModifierGroup.CATEGORY), Modifier.ALL);
  }

  private void depend(OpenMpConstruct.Given clause, Modifier type, @AstId int[] items) {
    if (type == Modifier.DEPOBJ) {
      handles(clause, items);
    }
    require(construct.leaf != Directive.DEPOBJ || items.length <= 1, clause, "one item on DEPOBJ");
    for (int item : items) {
      require(
          !ast.is(item, AstKind.NAMED) || type == Modifier.OUT || type == Modifier.INOUT,
          clause,
          "OMP_ALL_MEMORY only with OUT or INOUT");
    }
  }

  private void handles(OpenMpConstruct.Given clause, @AstId int[] items) {
    String expected = "a scalar integer variable of the kind that omp_lib has for such handles";
    require(items.length <= 1 || clause.kind() == Clause.DEPEND, clause, expected);
    for (int item : items) {
      require(ast.type(item) == context.types.index && ast.shape(item) == NONE, clause, expected);
    }
  }

  private void mapped(OpenMpConstruct.Given clause, @AstId int[] items) {
    int mapper = clauses.operandOr(clause.node(), Modifier.MAPPER, NONE);
    for (int item : items) {
      require(
          syms.form(comp.symbols.whole(item)) != ArrayForm.ASSUMED_SIZE,
          clause,
          "only sections of an assumed-size array");
      require(
          !context.isThreadprivate(comp.symbols.root(item)), clause, "no THREADPRIVATE variable");
      if (clause.kind() == Clause.MAP) {
        checkExtension(clause, item);
      }
      if (mapper != NONE
          && !ast.namedText(mapper).equals("default")
          && CheckDeclarativeDirectives.findMapper(
                  comp, scope, ast.namedText(mapper), ast.type(item))
              == NONE) {
        context.messages.unknownMapper(syn.position(clause.written()), ast.namedText(mapper));
      }
    }
  }

  /** It sees only sections whose bounds are constant. */
  private void checkExtension(OpenMpConstruct.Given clause, @AstId int item) {
    for (OpenMpConstruct outer : context.open) {
      for (int mapped : outer.clauses(comp).items(Clause.MAP)) {
        long[] old = constantRange(mapped);
        long[] now = constantRange(item);
        if (outer.leaf == Directive.TARGET_DATA
            && old.length > 0
            && now.length > 0
            && comp.symbols.parent(mapped) == comp.symbols.parent(item)
            && (now[0] < old[0] || now[1] > old[1])) {
          context.messages.mapExtends(
              syn.position(clause.written()), syms.name(comp.symbols.root(item)));
        }
      }
    }
  }

  /** Empty unless the item is such a section of a vector. */
  private long[] constantRange(@AstId int item) {
    if (!ast.is(item, AstKind.SUBSCRIPT)
        || comp.shapes.rankOf(ast.subscriptArray(item)) != 1
        || comp.shapes.constantSize(ast.shape(item)) <= 0
        || ast.shape(item) == NONE) {
      return new long[0];
    }
    return new long[] {
      comp.constants.longOf(comp.shd.lower(ast.shape(item), 0)),
      comp.constants.longOf(comp.shd.upper(ast.shape(item), 0))
    };
  }

  private void copyin(OpenMpConstruct.Given clause, @AstId int[] items) {
    for (int item : items) {
      if (!context.isThreadprivate(ast.identSym(item))) {
        context.messages.notThreadprivate(
            syn.position(clause.written()), syms.name(ast.identSym(item)));
      }
    }
  }

  private void copyprivate(OpenMpConstruct.Given clause, @AstId int[] items) {
    OpenMpConstruct team = context.team();
    for (int item : items) {
      int variable = ast.identSym(item);
      if (team != null
          && !context.isThreadprivate(variable)
          && !comp.symbols.liesIn(variable, team.data.scope.owner())) {
        context.messages.notPrivateOutside(syn.position(clause.written()), syms.name(variable));
      }
    }
  }

  private void critical() {
    for (OpenMpConstruct outer : context.open) {
      if (outer.leaf == Directive.CRITICAL
          && outer.clauses(comp).value(Clause.NAME) == clauses.value(Clause.NAME)) {
        context.messages.criticalInItself(context.position);
      }
    }
  }

  private void ordered() {
    OpenMpConstruct loop =
        context.withinTeam().stream()
            .filter(each -> each.leaf == Directive.DO)
            .findFirst()
            .orElse(null);
    int depth = loop == null ? 0 : loop.clauses(comp).constantOr(Clause.ORDERED, 0);
    boolean isInSimd = context.innermost() != null && context.innermost().leaf == Directive.SIMD;
    if (construct.has(Clause.DOACROSS)) {
      doacross(depth);
    } else if (construct.has(Clause.SIMD) && !construct.has(Clause.THREADS)) {
      return;
    } else if (loop == null ? isInSimd : (!loop.has(Clause.ORDERED) || depth > 0)) {
      misplaced("inside a loop that has an ORDERED clause without a number");
    }
  }

  private void doacross(int depth) {
    if (depth == 0) {
      misplaced("inside a loop with ORDERED(n), to have DOACROSS");
      return;
    }
    for (OpenMpConstruct.Given clause : construct.all(Clause.DOACROSS)) {
      @AstId int[] items = clauses.itemsOf(clause.node());
      boolean isNamed = AstWalker.any(ast, item -> ast.is(item, AstKind.NAMED), items);
      boolean isPrevious = isNamed && items.length == 1 && ast.namedText(items[0]).endsWith("1");
      require(
          clauses.modifies(clause.node(), Modifier.SOURCE)
              ? items.length == 0 || (items.length == 1 && isNamed && !isPrevious)
              : isPrevious || (!isNamed && items.length == depth),
          clause,
          "SOURCE, or SINK: and a value for each ordered loop");
    }
  }

  private void cancellation() {
    OpenMpConstruct around = context.innermost();
    Clause innermost =
        around == null
            ? null
            : switch (around.leaf) {
              case PARALLEL -> Clause.PARALLEL;
              case DO -> Clause.DO;
              case SECTION -> Clause.SECTIONS;
              case TASK, TASKLOOP -> Clause.TASKGROUP;
              default -> null;
            };
    if (!construct.has(innermost)
        && clauses.has(Clause.PARALLEL, Clause.DO, Clause.SECTIONS, Clause.TASKGROUP)) {
      misplaced("directly inside the one construct that it names");
    }
  }

  /** It leaves every LOOP with a BIND clause. */
  private void bind() {
    OpenMpConstruct around = context.innermost();
    Modifier implied =
        around == null
            ? Modifier.THREAD
            : switch (around.leaf) {
              case TEAMS -> Modifier.TEAMS;
              case PARALLEL -> Modifier.PARALLEL;
              default -> Modifier.THREAD;
            };
    if (!construct.has(Clause.BIND)) {
      construct.added.add(Clauses.clause(comp, Clause.BIND, implied));
      if (around == null) {
        misplaced("inside another construct, or have a BIND clause");
      }
    } else if (around != null
        && clauses.choiceOr(Clause.BIND, implied) == Modifier.TEAMS
        && implied != Modifier.TEAMS) {
      misplaced("directly inside TEAMS, to have BIND(TEAMS)");
    }
  }

  private void scan() {
    OpenMpConstruct loop = context.open.peek();
    if (loop == null
        || loop.loops == null
        || !loop.loops.scans(clauses.items(Clause.INCLUSIVE, Clause.EXCLUSIVE))) {
      context.messages.scanForm(context.position);
    }
  }

  private void workshare() {
    for (int written : construct.body) {
      switch (syn.kind(ConstructContents.unlabeled(syn, written))) {
        case ASSIGNMENT, WHERE, FORALL, OPENMP, BLOCK, CONTINUE, DIRECTIVE -> {}
        default -> context.messages.notWorkshared(syn.position(written));
      }
    }
  }

  private void target() {
    int others = 0;
    boolean hasTeams = false;
    for (int statement : construct.body) {
      boolean isTeams =
          syn.is(statement, SynKind.OPENMP)
              && Directives.leaves(syn.openmpDirective(statement)).get(0) == Directive.TEAMS;
      others += (isTeams && !hasTeams) || syn.is(statement, SynKind.DIRECTIVE) ? 0 : 1;
      hasTeams |= isTeams;
    }
    if (hasTeams && others > 0) {
      context.messages.teamsNotAlone(context.position);
    }
  }

  private void dispatch() {
    int statement =
        construct.body.length == 0 ? NONE : ConstructContents.unlabeled(syn, construct.body[0]);
    if (!syn.is(statement, SynKind.CALL)
        && !(syn.is(statement, SynKind.ASSIGNMENT)
            && syn.is(syn.assignmentValue(statement), SynKind.APPLY))) {
      misplaced("directly before a CALL, or the assignment of a function's result");
    }
  }

  private void error() {
    if (clauses.choiceOr(Clause.AT, Modifier.COMPILATION) == Modifier.EXECUTION) {
      if (context.list == null || syms.has(scope.procedure(), SymFlag.PURE)) {
        misplaced("among the statements of a procedure that is not pure, to have AT(EXECUTION)");
      }
      return;
    }
    int message = clauses.valueOr(Clause.MESSAGE, context.build.string("the directive is reached"));
    if (ast.alias(message) == NONE) {
      require(
          context.exprs.failed(message),
          construct.all(Clause.MESSAGE).get(0),
          "a constant, unless the directive has AT(EXECUTION)");
    } else if (clauses.choiceOr(Clause.SEVERITY, Modifier.FATAL) == Modifier.FATAL) {
      context.messages.userError(context.position, comp.consts.characterBytes(ast.alias(message)));
    } else {
      context.messages.userWarning(
          context.position, comp.consts.characterBytes(ast.alias(message)));
    }
  }
}
