package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jflang.flang1.sema.body.StatementList;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** What the checkers of one procedure's directives share. */
final class DirectiveContext {
  final Compilation comp;
  final Syn syn;
  final Ast ast;
  final Sym syms;
  final Types types;
  final Build build;
  final CheckExpressions exprs;
  final OpenMpMessages messages;

  /** Both are null in a specification part. */
  final StatementList list;

  final CheckOpenMp.Host host;

  /** The constructs around the present statement, innermost first. */
  final Deque<OpenMpConstruct> open = new ArrayDeque<>();

  /** Whether a name that is looked up is only being named, so that DEFAULT(NONE) lets it pass. */
  boolean isNaming;

  /** Where the statements that are made now are said to stand. */
  @Position int position = NONE;

  DirectiveContext(
      Compilation comp, CheckExpressions exprs, StatementList list, CheckOpenMp.Host host) {
    this.comp = comp;
    this.exprs = exprs;
    this.list = list;
    this.host = host;
    syn = comp.syn;
    ast = comp.ast;
    syms = comp.syms;
    types = comp.types;
    build = comp.build;
    messages = new OpenMpMessages(comp.diagnostics);
  }

  void add(@AstId int statement) {
    list.add(statement, position);
  }

  @AstId
  int variable(Scope scope, String purpose, @DtypeId int type) {
    return build.ident(comp.symbols.temporary(purpose, type, scope.owner()));
  }

  void assign(@AstId int target, @AstId int value) {
    add(ast.newAssign(NONE, NONE, target, build.convert(value, ast.type(target))));
  }

  /** Evaluates a scalar now, if there are statements. Regions capture the result by value. */
  @AstId
  int save(Scope scope, @AstId int value) {
    if (value == NONE || list == null || ast.alias(value) != NONE || exprs.failed(value)) {
      return build.folded(value);
    }
    int saved = variable(scope, "omp", ast.type(value));
    comp.constancy.setSettled(ast.identSym(saved), true);
    assign(saved, value);
    return saved;
  }

  /** Runs lookups that are no references. */
  void naming(boolean isOnlyNamed, Runnable lookups) {
    boolean before = isNaming;
    isNaming = isOnlyNamed;
    lookups.run();
    isNaming = before;
  }

  /** Adds a REGION, what {@code inside} adds and the END_REGION; the clauses may grow meanwhile. */
  void region(OpenMpConstruct construct, Runnable inside) {
    int outer = position;
    list.flushLabel();
    add(ast.newContinue(NONE, NONE));
    int opening = list.body().last();
    if (construct.opens) {
      open.push(construct);
      inside.run();
      open.pop();
      position = outer;
      list.flushLabel();
      add(ast.newEndRegion(NONE, NONE));
    }
    comp.std.setAst(opening, build.finish(construct.node(comp)));
  }

  /** The innermost construct, looking through those that are transparent; or null. */
  OpenMpConstruct innermost() {
    return open.stream()
        .filter(each -> !each.has(DirectiveTrait.TRANSPARENT))
        .findFirst()
        .orElse(null);
  }

  /** The constructs between here and the innermost team, innermost first. */
  List<OpenMpConstruct> withinTeam() {
    return open.stream().takeWhile(each -> !each.has(DirectiveTrait.TEAM)).toList();
  }

  /** The innermost PARALLEL, TEAMS or TARGET; or null. */
  OpenMpConstruct team() {
    return open.stream().filter(each -> each.has(DirectiveTrait.TEAM)).findFirst().orElse(null);
  }

  boolean isThreadprivate(@SymId int variable) {
    return syms.has(variable, SymFlag.THREADPRIVATE)
        || syms.has(syms.container(variable), SymFlag.THREADPRIVATE);
  }

  void malformed(@SynId int clause, String expected) {
    messages.clauseForm(
        syn.position(clause), Directives.title(syn.directiveClauseClause(clause)), expected);
  }
}
