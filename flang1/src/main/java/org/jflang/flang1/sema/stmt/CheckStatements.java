package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.body.StatementList;
import org.jflang.flang1.sema.directive.CheckOpenMp;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.io.CheckIo;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SynId;

/** Hands each statement of one procedure to the checker of its family. */
final class CheckStatements implements CheckOpenMp.Host {
  final Compilation comp;
  final CheckExpressions exprs;
  final StatementList list;
  final StatementMessages messages;
  final OpenConstructs constructs;
  final CheckAssignment assignments;
  final CheckLoops loops;
  final LoopDirectives hints;
  final CheckBlocks blocks;
  final ContextRules contexts;

  private final Syn syn;
  private final CheckBranches branches;
  private final CheckIfAndCase choices;
  private final CheckWhereAndForall masks;

  private final CheckAllocate allocations;
  private final CheckIo io;
  final CheckOpenMp openMp;

  CheckStatements(
      Compilation comp,
      CheckExpressions exprs,
      StatementList list,
      CheckExecutionPart.BlockDeclarer declarer) {
    this.comp = comp;
    this.exprs = exprs;
    this.list = list;
    syn = comp.syn;
    messages = new StatementMessages(comp.diagnostics);
    constructs = new OpenConstructs(this);
    contexts = new ContextRules(this);
    assignments = new CheckAssignment(this);
    loops = new CheckLoops(this);
    hints = new LoopDirectives(this);
    branches = new CheckBranches(this);
    choices = new CheckIfAndCase(this);
    masks = new CheckWhereAndForall(this);
    blocks = new CheckBlocks(this, declarer);
    allocations = new CheckAllocate(this);
    openMp = new CheckOpenMp(comp, exprs, list, this);
    io = new CheckIo(comp, exprs, list);
  }

  @Override
  public @AstId int assignment(Scope scope, @SynId int statement) {
    return assignments.checked(scope, statement);
  }

  @Override
  public void checkAll(Scope scope, @SynId int[] statements) {
    for (int statement : statements) {
      check(scope, statement);
    }
  }

  /** Picks out what concerns the statement list in a specification part. */
  void specifications(Scope scope, @SynId int[] statements) {
    for (int statement : statements) {
      if (syn.is(statement, SynKind.ENTRY)
          || syn.is(statement, SynKind.LABELED)
          || CheckOpenMp.standsAnywhere(syn, statement)) {
        check(scope, statement);
      }
    }
  }

  void check(Scope scope, @SynId int statement) {
    comp.diagnostics.workingOn(syn.position(statement));
    hints.note(scope, statement);
    openMp.note(statement);
    switch (syn.kind(statement)) {
      case LABELED -> labeled(scope, statement);
      case ENTRY -> entry(scope, statement);
      case CONTINUE -> add(comp.ast.newContinue(NONE, NONE), statement);
      case ASSIGNMENT -> assignments.assign(scope, statement);
      case POINTER_ASSIGNMENT -> assignments.point(scope, statement);
      case NULLIFY -> assignments.nullify(scope, statement);
      case CALL -> branches.call(scope, statement);
      case RETURN -> branches.returning(scope, statement);
      case STOP -> branches.stop(scope, statement);
      case GO_TO -> branches.goTo(statement);
      case COMPUTED_GO_TO -> branches.computed(scope, statement);
      case ASSIGNED_GO_TO -> branches.assigned(scope, statement);
      case ASSIGN_LABEL -> branches.assignLabel(scope, statement);
      case ARITHMETIC_IF -> branches.arithmeticIf(scope, statement);
      case EXIT -> constructs.exit(statement);
      case CYCLE -> constructs.cycle(statement);
      case IF -> choices.ifConstruct(scope, statement);
      case SELECT_CASE -> choices.selectCase(scope, statement);
      case DO -> loops.counted(scope, statement);
      case DO_WHILE -> loops.doWhile(scope, statement);
      case DO_CONCURRENT -> loops.concurrent(scope, statement);
      case WHERE -> masks.where(scope, statement);
      case FORALL -> masks.forall(scope, statement);
      case BLOCK -> blocks.block(scope, statement);
      case ASSOCIATE -> blocks.associate(scope, statement);
      case ALLOCATE -> allocations.allocate(scope, statement);
      case DEALLOCATE -> allocations.deallocate(scope, statement);
      case IO -> contexts.check(io.check(scope, statement), syn.position(statement));
      case FORMAT -> {}
      case SELECT_TYPE -> new CheckSelectType(this, scope, statement).check();
      case SELECT_RANK -> new CheckSelectRank(this, scope, statement).check();
      case IMAGE_CONTROL -> new CheckImageControl(this, scope, statement).simple();
      case CRITICAL -> new CheckImageControl(this, scope, statement).critical();
      case CHANGE_TEAM -> new CheckImageControl(this, scope, statement).changeTeam();
      case OPENMP -> openMp.check(scope, statement);
      default -> {
        // Declarations have been checked, and a compiler directive is only a hint.
        assert syn.isSpecification(statement) : syn.kind(statement);
      }
    }
  }

  private void labeled(Scope scope, @SynId int labeled) {
    int statement = syn.labeledStatement(labeled);
    if (!syn.is(statement, SynKind.FORMAT)) {
      placeLabel(labeled);
    }
    check(scope, statement);
  }

  void placeLabel(@SynId int labeled) {
    list.place(list.labels.symbol(syn.labeledLabel(labeled)), syn.position(labeled));
  }

  private void entry(Scope scope, @SynId int statement) {
    if (constructs.anyOpen()) {
      messages.notAllowedIn(syn.position(statement), "a construct");
    } else if (scope.entry(statement) != NONE) {
      add(comp.ast.newEntry(NONE, NONE, scope.entry(statement)), statement);
    }
  }

  /** Appends a checked statement at the place of a parsed one. */
  void add(@AstId int statement, @SynId int source) {
    contexts.check(statement, syn.position(source));
    list.add(statement, syn.position(source));
  }

  void notImplemented(@SynId int node, String feature) {
    comp.messages.notImplemented(syn.position(node), feature);
  }
}
