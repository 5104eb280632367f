package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.analysis.DesignatorDependence;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynLocality;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/**
 * One DO CONCURRENT under {@code -stdpar=multicore}: a parallel region that divides the values of
 * the last index. The standard lets iterations use any variable as scratch space, so a local scalar
 * is private, and a loop that might so use anything else runs on one thread.
 */
final class ParallelDoConcurrent {
  private final DirectiveContext context;
  private final Compilation comp;
  private final Syn syn;
  private final Ast ast;
  private final Sym syms;
  private final Aliasing aliasing;
  private final DesignatorDependence dependence;
  private final @SynId int loop;
  private final @SynId int divided;
  private final SymSet declaredShared = new SymSet();
  private final AstList scalars = new AstList();

  ParallelDoConcurrent(DirectiveContext context, @SynId int loop) {
    this.context = context;
    this.loop = loop;
    comp = context.comp;
    syn = comp.syn;
    ast = comp.ast;
    syms = comp.syms;
    aliasing = new Aliasing(comp);
    dependence = new DesignatorDependence(comp, aliasing);
    int header = syn.doConcurrentHeader(loop);
    divided = syn.concurrentHeaderControlsAt(header, syn.concurrentHeaderControlsCount(header) - 1);
  }

  void check(Scope scope, CheckOpenMp.Iterations iterations) {
    int first = limit(scope, syn.concurrentControlFirst(divided));
    int last = limit(scope, syn.concurrentControlLast(divided));
    int step =
        syn.concurrentControlStep(divided) == NONE
            ? context.build.one
            : limit(scope, syn.concurrentControlStep(divided));
    List<OpenMpConstruct> leaves =
        new DirectiveRules(context).split(scope, directive(), new @SynId int[0]);
    OpenMpConstruct parallel = leaves.get(0);
    for (int shared : parallel.clauses(comp).items(Clause.SHARED)) {
      declaredShared.add(comp.symbols.whole(shared));
    }
    DataEnvironment data = new DataEnvironment(context, scope, parallel);
    if (!namesInnerProcedure(scope)) {
      data.shareUnlistedBy(
          (variable, position) ->
              isPlainLocal(variable, scope) ? copy(variable, data, position) : variable);
    }
    parallel.data = data;
    parallel.inside = data.scope.owner();
    OpenMpConstruct divider =
        new OpenMpConstruct(Directive.DO, Directive.PARALLEL_DO, parallel.body);
    divider.opens = true;
    divider.inside = parallel.inside;
    context.region(
        parallel,
        () -> {
          int before = context.list.body().last();
          context.region(divider, () -> iterations.check(data.scope, first, last, step));
          boolean isDivisible =
              !comp.diagnostics.hasErrors() && hasNoSharedScratch(before, parallel.inside);
          parallel.added.add(Clauses.clause(comp, Clause.IF, context.build.logical(isDivisible)));
          parallel.added.add(
              Clauses.clause(comp, Clause.LASTPRIVATE, Modifier.IF_CHANGED, scalars.toArray()));
          data.close();
        });
  }

  private boolean isPlainLocal(@SymId int variable, Scope scope) {
    return syms.shape(variable) == NONE
        && comp.types.fitsRegister(syms.type(variable))
        && comp.symbols.unitOf(variable) == scope.procedure()
        && !syms.has(variable, SymFlag.ALLOCATABLE)
        && !syms.has(variable, SymFlag.OPTIONAL)
        && !aliasing.mayHaveOtherName(variable);
  }

  private @SymId int copy(@SymId int variable, DataEnvironment data, @Position int position) {
    int copy = data.copyOf(variable, NONE, position);
    scalars.add(
        ast.newPrivateCopy(NONE, NONE, context.build.ident(variable), context.build.ident(copy)));
    return copy;
  }

  private @AstId int limit(Scope scope, @SynId int written) {
    return context.save(scope, context.exprs.scalarInteger(scope, written));
  }

  /** The PARALLEL directive that says what the loop's localities do. */
  private @SynId int directive() {
    @SynId int[] none = {};
    SynList clauses = new SynList();
    for (int locality : syn.doConcurrentLocality(loop)) {
      @SynId int[] variables = syn.localityVariables(locality);
      int position = syn.position(locality);
      if (syn.localityWhich(locality) == SynLocality.REDUCE) {
        @SynId int[] operation = {syn.localityOperation(locality)};
        @SynId int[] modifiers = {syn.newModifier(position, Modifier.OPERATION, operation)};
        clauses.add(syn.newDirectiveClause(position, Clause.REDUCTION, modifiers, variables));
      } else if (syn.localityWhich(locality) == SynLocality.SHARED) {
        clauses.add(syn.newDirectiveClause(position, Clause.SHARED, none, variables));
      }
    }
    return syn.newOpenmp(syn.position(loop), Directive.PARALLEL, clauses.toArray(), none);
  }

  /** Such a procedure would not see private copies. */
  private boolean namesInnerProcedure(Scope scope) {
    SymList inner = new SymList();
    inner.addAll(syms.contained(scope.procedure()));
    for (int sym : scope.unit().declared()) {
      if (comp.symbols.is(sym, SymKind.STATEMENT_FUNCTION)
          || comp.symbols.is(sym, SymKind.NAMELIST)) {
        inner.add(sym);
      }
    }
    for (int sym : inner.toArray()) {
      if (ConstructContents.names(syn, loop, syms.name(sym))) {
        return true;
      }
    }
    return false;
  }

  private boolean hasNoSharedScratch(@StdId int before, @SymId int region) {
    for (int stmt = comp.std.next(before); stmt != NONE; stmt = comp.std.next(stmt)) {
      for (int target : defined(comp.std.ast(stmt)).toArray()) {
        int root = comp.symbols.root(target);
        boolean isPrivate =
            comp.symbols.liesIn(root, region)
                && !syms.has(root, SymFlag.ASSOCIATE_NAME)
                && !syms.has(root, SymFlag.POINTER);
        if (root != NONE
            && !isPrivate
            && !declaredShared.contains(root)
            && !dependence.isChosenBy(target, this::isDividedIndex)) {
          context.messages.runsOnOneThread(comp.std.position(stmt), syms.name(root));
          return false;
        }
      }
    }
    return true;
  }

  /** The designators that a statement may define. */
  private AstList defined(@AstId int statement) {
    AstList targets = new AstList();
    switch (ast.kind(statement)) {
      case ASSIGN -> targets.add(ast.assignTarget(statement));
      case POINTER_ASSIGN -> targets.add(ast.pointerAssignPointer(statement));
      case DO -> targets.add(ast.loopControlIndex(ast.doControl(statement)));
      case DEFINED_ASSIGN ->
          targets.add(comp.argt.argument(ast.callArguments(ast.definedAssignCall(statement)), 0));
      case EVALUATE -> addArguments(ast.evaluateCall(statement), targets);
      case ALLOCATE, DEALLOCATE, IO -> addDesignators(statement, targets);
      default -> {}
    }
    return targets;
  }

  private void addArguments(@AstId int call, AstList targets) {
    if (!ast.is(call, AstKind.CALL)) {
      addDesignators(call, targets);
      return;
    }
    @SymId
    int[] dummies =
        syms.members(comp.symbols.interfaceOf(comp.symbols.whole(ast.callCallee(call))));
    for (int i = 0; i < dummies.length; i++) {
      if (syms.intent(dummies[i]) != Intent.IN && !syms.has(dummies[i], SymFlag.VALUE)) {
        targets.add(comp.argt.argument(ast.callArguments(call), i));
      }
    }
  }

  private void addDesignators(@AstId int node, AstList targets) {
    AstWalker.walk(
        ast,
        (part, walk) -> {
          if (part == node || !ast.isExpr(part)) {
            walk.enter(part);
          } else if (comp.symbols.isVariable(part)) {
            targets.add(part);
          }
        },
        node);
  }

  private boolean isDividedIndex(@AstId int node) {
    return ast.is(node, AstKind.IDENT)
        && syms.name(ast.identSym(node))
            .equals(syn.nameText(syn.concurrentControlVariable(divided)));
  }
}
