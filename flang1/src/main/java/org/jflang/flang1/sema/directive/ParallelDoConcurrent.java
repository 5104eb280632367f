package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.DesignatorDependence;
import org.jflang.flang1.sema.expr.LocalCopies;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynLocality;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.runtime.OmpBinding;

/**
 * One DO CONCURRENT under {@code -stdpar=multicore}: a parallel region that divides the values of
 * the last index. The standard lets iterations use any variable as scratch space, so a local scalar
 * is private, and a loop that might so use anything else runs on one thread.
 */
final class ParallelDoConcurrent {
  /** {@code before} is saved before the threads start, since one may end before another begins. */
  private record Scalar(@AstId int original, @AstId int copy, @AstId int before) {}

  private final DirectiveContext context;
  private final Compilation comp;
  private final Syn syn;
  private final Ast ast;
  private final Sym syms;
  private final Aliasing aliasing;
  private final DesignatorDependence dependence;
  private final @SynId int loop;
  private final @SynId int divided;
  private final Set<String> declaredShared = new HashSet<>();
  private final List<Scalar> scalars = new ArrayList<>();
  private boolean isDivisible;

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

  void check(
      Scope scope,
      CheckRegions regions,
      CheckWorksharing worksharing,
      CheckOpenMp.Iterations iterations) {
    int first = limit(scope, syn.concurrentControlFirst(divided));
    int last = limit(scope, syn.concurrentControlLast(divided));
    int step =
        syn.concurrentControlStep(divided) == NONE
            ? context.number(1)
            : limit(scope, syn.concurrentControlStep(divided));
    int count =
        context.operate(
            context.operate(context.operate(last, Operator.SUB, first), Operator.ADD, step),
            Operator.DIV,
            step);
    int trips = context.save(scope, context.intrinsic("max", count, context.number(0)));
    CheckClauses clauses =
        CheckClauses.split(context, directive(), List.of(LeafDirective.PARALLEL)).get(0);
    int region =
        regions.outline(
            scope,
            clauses,
            construct ->
                inRegion(
                    scope,
                    construct,
                    clauses,
                    data ->
                        worksharing.inBlocks(
                            data,
                            trips,
                            (from, to) ->
                                iterations.check(
                                    data.scope,
                                    valueAt(first, from, step),
                                    valueAt(first, to, step),
                                    step))));
    for (Scalar scalar : scalars) {
      context.assign(scalar.before(), scalar.original());
    }
    regions.fork(region, context.build.logical(isDivisible), context.number(0), OmpBinding.DEFAULT);
  }

  private void inRegion(
      Scope scope,
      OpenMpConstruct construct,
      CheckClauses clauses,
      Consumer<DataEnvironment> work) {
    DataEnvironment data = new DataEnvironment(context, scope, construct.region, clauses);
    if (!namesInnerProcedure(scope)) {
      data.shareUnlistedBy(
          (variable, position) ->
              isPlainLocal(variable, scope) ? copy(variable, scope, data, position) : variable);
    }
    context.within(construct, () -> work.accept(data));
    isDivisible = !comp.diagnostics.hasErrors() && hasNoSharedScratch(construct.region);
    data.combineReductions(data.scope);
    scalars.forEach(this::storeIfChanged);
    data.close();
  }

  private boolean isPlainLocal(@SymId int variable, Scope scope) {
    return syms.shape(variable) == NONE
        && comp.types.fitsRegister(syms.type(variable))
        && comp.symbols.unitOf(variable) == scope.procedure()
        && !syms.has(variable, SymFlag.ALLOCATABLE)
        && !syms.has(variable, SymFlag.OPTIONAL)
        && !aliasing.mayHaveOtherName(variable);
  }

  private @SymId int copy(
      @SymId int variable, Scope outer, DataEnvironment data, @Position int position) {
    int copy = new LocalCopies(context.exprs).declare(data.scope, variable, position);
    int before = context.variable(outer, "before", syms.type(variable));
    comp.constancy.setSettled(ast.identSym(before), true);
    data.addFirst(ast.newAssign(NONE, NONE, context.build.ident(copy), before));
    scalars.add(new Scalar(context.build.ident(variable), context.build.ident(copy), before));
    return copy;
  }

  /** A variable that just one iteration defines keeps that value after the loop. */
  private void storeIfChanged(Scalar scalar) {
    int differs =
        context.build.binary(Operator.NE, bytesOf(scalar.copy()), bytesOf(scalar.before()));
    context.ifThen(
        context.intrinsic("any", differs), () -> context.assign(scalar.original(), scalar.copy()));
  }

  private @AstId int bytesOf(@AstId int value) {
    return context.intrinsic(
        "transfer",
        value,
        context.build.integer(comp.types.integer(1), 0),
        context.number(comp.layout.elementBytes(ast.type(value))));
  }

  private @AstId int limit(Scope scope, @SynId int written) {
    return context.save(
        scope, context.build.convert(context.exprs.scalarInteger(scope, written), context.count));
  }

  private @AstId int valueAt(@AstId int first, @AstId int trip, @AstId int step) {
    return context.operate(first, Operator.ADD, context.operate(trip, Operator.MUL, step));
  }

  /** The PARALLEL directive that says what the loop's localities do. */
  private @SynId int directive() {
    @SynId int[] none = {};
    SynList clauses = new SynList();
    for (int locality : syn.doConcurrentLocality(loop)) {
      @SynId int[] variables = syn.localityVariables(locality);
      if (syn.localityWhich(locality) == SynLocality.REDUCE) {
        clauses.add(
            syn.newClause(
                syn.position(locality),
                "reduction",
                new @SynId int[] {syn.localityOperation(locality)},
                variables));
      } else if (syn.localityWhich(locality) == SynLocality.SHARED) {
        clauses.add(syn.newClause(syn.position(locality), "shared", none, variables));
        for (int variable : variables) {
          declaredShared.add(syn.nameText(variable));
        }
      }
    }
    return syn.newOpenmp(syn.position(loop), "parallel", none, clauses.toArray(), none);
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

  private boolean hasNoSharedScratch(@SymId int region) {
    for (int stmt : new Body(comp, region).statements()) {
      for (int target : defined(comp.std.ast(stmt)).toArray()) {
        int root = comp.symbols.root(target);
        boolean isPrivate =
            comp.symbols.liesIn(root, region)
                && !syms.has(root, SymFlag.ASSOCIATE_NAME)
                && !syms.has(root, SymFlag.POINTER);
        if (root != NONE
            && !isPrivate
            && !declaredShared.contains(syms.name(root))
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
