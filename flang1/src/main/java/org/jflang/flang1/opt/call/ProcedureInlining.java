package org.jflang.flang1.opt.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.MissedReasons;
import org.jflang.flang1.tables.Optimizations.CalleeReason;
import org.jflang.flang1.tables.Std;
import org.jflang.flang1.tables.StorageObjects;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SymToSym;
import org.jflang.shared.options.LocalInitialization;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;

/**
 * Puts a subroutine's checked statements in the place of a call, where the loop passes gain by
 * seeing its loops beside the caller's: in a loop that hands it one line of an array after another,
 * or next to a statement that works on the same array. Other calls are left to LLVM.
 *
 * <pre>
 * do j = 1, m                      block; real :: work(n)
 *   call solve(n, a(:, j))           do j = 1, m
 *                                      do k = 2, n; work(k) = ... a(k, j) ...
 * </pre>
 *
 * {@link InlineCandidate} and {@link ArgumentBinding} say when that is legal. The copy would have
 * no frame or names of its own, so nothing is inlined for a debugger, or under run-time checks.
 */
public final class ProcedureInlining {
  private static final Optimization NAME = Optimization.PROCEDURE_INLINING;

  /** What one procedure may gain. */
  private static final int MOST_ADDED_STATEMENTS = 400;

  /** A longer callee is unlikely to be one nest, which could be fused with its neighbour. */
  private static final int MOST_FUSED_STATEMENTS = 8;

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Std std;
  private final Aliasing aliasing;
  private final StorageObjects objects;
  private final Map<String, Body> externals = new HashMap<>();
  private final SymMap<Optional<InlineCandidate>> candidates = new SymMap<>();

  public ProcedureInlining(Compilation comp, Aliasing aliasing) {
    this.comp = comp;
    this.aliasing = aliasing;
    ast = comp.ast;
    syms = comp.syms;
    std = comp.std;
    objects = new StorageObjects(comp);
    for (int unit : comp.units.toArray()) {
      if (comp.symbols.is(unit, SymKind.PROCEDURE) && syms.linkName(unit).isEmpty()) {
        externals.put(syms.name(unit), new Body(comp, unit));
      }
    }
  }

  public void run(@SymId int[] procedures) {
    Options options = comp.options;
    if (options.has(Switch.DEBUG)
        || options.has(Switch.NO_INLINE)
        || !options.checks().isEmpty()
        || !options.initialValues().equals(LocalInitialization.NONE)) {
      return;
    }
    for (int procedure : procedures) {
      if (!comp.symbols.observesExceptions(procedure)) {
        new Caller(new Body(comp, procedure)).inlineCalls();
      }
    }
  }

  /** NONE unless this file has the statements of what a call names. */
  private @SymId int definitionOf(@AstId int call) {
    int callee = ast.is(ast.callCallee(call), AstKind.IDENT) ? comp.symbols.calleeOf(call) : NONE;
    if (!comp.symbols.is(callee, SymKind.PROCEDURE)
        || syms.has(callee, SymFlag.DUMMY)
        || syms.has(callee, SymFlag.POINTER)) {
      return NONE;
    }
    if (syms.first(callee) != NONE) {
      return syms.has(callee, SymFlag.ENTRY) ? NONE : callee;
    }
    Body external =
        objects.host(callee) == NONE && syms.linkName(callee).isEmpty()
            ? externals.get(syms.name(callee))
            : null;
    return external == null ? NONE : external.procedure();
  }

  private final class Caller {
    private final Body body;
    private final StdList constructs = new StdList();
    private final SymList scopes = new SymList();
    private final Map<Integer, Hoisted> hoisted = new HashMap<>();
    private int allowance = MOST_ADDED_STATEMENTS;

    /** The arrays of the statement before, if it was a call that was inlined. */
    private SymSet justUsed = new SymSet();

    /** The BLOCK that has been put round a loop. */
    private record Hoisted(@SymId int block) {}

    Caller(Body body) {
      this.body = body;
      constructs.add(NONE);
      scopes.add(body.procedure());
    }

    void inlineCalls() {
      for (int stmt : body.statements()) {
        int node = std.ast(stmt);
        SymSet before = justUsed;
        justUsed = before.isEmpty() ? before : new SymSet();
        switch (ast.kind(node)) {
          case IF_THEN, DO, DO_WHILE, DO_CONCURRENT, SELECT_CASE -> constructs.add(stmt);
          case END_IF, END_DO, END_SELECT -> constructs.removeLast();
          case BLOCK -> scopes.add(ast.blockScope(node));
          case END_BLOCK -> scopes.removeLast();
          case EVALUATE -> binding(stmt).ifPresent(call -> consider(stmt, call, before));
          default -> {}
        }
      }
    }

    private Optional<ArgumentBinding> binding(@StdId int stmt) {
      int call = ast.is(std.ast(stmt), AstKind.EVALUATE) ? ast.evaluateCall(std.ast(stmt)) : NONE;
      int callee = ast.is(call, AstKind.CALL) ? definitionOf(call) : NONE;
      if (callee == NONE) {
        return Optional.empty();
      }
      if (!candidates.containsKey(callee)) {
        candidates.put(callee, InlineCandidate.of(comp, aliasing, callee));
      }
      return candidates
          .get(callee)
          .filter(this::seesItsVariables)
          .flatMap(found -> ArgumentBinding.of(comp, aliasing, found, call));
    }

    /** A parallel region is given only the variables of its host that it names. */
    private boolean seesItsVariables(InlineCandidate callee) {
      for (int variable : callee.outsiders.toArray()) {
        if (!comp.symbols.is(comp.symbols.unitOf(variable), SymKind.MODULE)
            && syms.has(body.procedure(), SymFact.REGION)) {
          return false;
        }
      }
      return true;
    }

    private void consider(@StdId int stmt, ArgumentBinding call, SymSet before) {
      InlineCandidate callee = call.callee;
      Optional<CallingLoop> loop =
          CallingLoop.of(comp, aliasing, body, constructs.last(), stmt)
              .filter(
                  around ->
                      around.walksThrough(call)
                          && (callee.loopDepth > 0
                              || call.hasStridedArray()
                              || fillsWorkArray(call)));
      if (loop.isEmpty() && !mayBeFused(stmt, call, before)) {
        return;
      }
      @AstId int[] bounds = automaticBounds(call);
      if (callee.statements.length > allowance) {
        missed(stmt, callee, MissedReasons::missedForCodeSize);
      } else if (bounds.length > 0
          && loop.filter(around -> around.canHoist(call, bounds)).isEmpty()) {
        missed(stmt, callee, MissedReasons::missedForWorkArray);
      } else if (comp.optimizations.tryApply(NAME, std.position(stmt))) {
        allowance -= callee.statements.length;
        int block =
            bounds.length == 0
                ? NONE
                : hoisted
                    .computeIfAbsent(
                        constructs.last(),
                        head -> new Hoisted(loop.orElseThrow().enclose(scopes.last())))
                    .block();
        replace(stmt, call, block);
        justUsed = call.arrays;
      }
    }

    /** Such an array may be contracted, once the statements that store it are in sight. */
    private boolean fillsWorkArray(ArgumentBinding call) {
      for (int array : call.arrays.toArray()) {
        if (call.written.contains(array)
            && !syms.has(array, SymFlag.DUMMY)
            && !syms.has(array, SymFlag.ALLOCATABLE)
            && aliasing.isLocalTo(body.procedure(), array)) {
          return true;
        }
      }
      return false;
    }

    private void missed(@StdId int stmt, InlineCandidate callee, CalleeReason reason) {
      comp.optimizations.missed(NAME, std.position(stmt), reason, syms.name(callee.procedure));
    }

    private boolean mayBeFused(@StdId int stmt, ArgumentBinding call, SymSet before) {
      if (!isOneNest(call.callee)) {
        return false;
      }
      Optional<ArgumentBinding> next =
          binding(std.next(stmt)).filter(other -> isOneNest(other.callee));
      for (int array : call.arrays.toArray()) {
        if (before.contains(array)
            || next.filter(other -> other.arrays.contains(array)).isPresent()
            || isArrayStatementOn(std.previous(stmt), array)
            || isArrayStatementOn(std.next(stmt), array)) {
          return true;
        }
      }
      return false;
    }

    private boolean isOneNest(InlineCandidate callee) {
      for (int local : callee.locals.toArray()) {
        if (syms.shape(local) != NONE) {
          return false;
        }
      }
      boolean hasLoop = callee.loopDepth > 0;
      for (int stmt : callee.statements) {
        hasLoop |= isArrayStatement(std.ast(stmt));
      }
      return hasLoop && callee.statements.length <= MOST_FUSED_STATEMENTS;
    }

    private boolean isArrayStatement(@AstId int node) {
      return ast.is(node, AstKind.ASSIGN) && ast.shape(ast.assignTarget(node)) != NONE;
    }

    private boolean isArrayStatementOn(@StdId int stmt, @SymId int array) {
      return isArrayStatement(std.ast(stmt))
          && AstWalker.mentions(ast, std.ast(stmt), comp.build.ident(array));
    }

    private @AstId int[] automaticBounds(ArgumentBinding call) {
      AstList bounds = new AstList();
      for (int local : call.callee.locals.toArray()) {
        if (call.callee.isAutomatic(local)) {
          int shape = shapeOnEntry(local, call);
          bounds.addAll(comp.shd.lowers(shape));
          bounds.addAll(comp.shd.uppers(shape));
        }
      }
      return bounds.toArray();
    }

    private @ShdId int shapeOnEntry(@SymId int local, ArgumentBinding call) {
      Cloner cloner = call.onEntry();
      @AstId int[] lowers = comp.shd.lowers(syms.shape(local));
      @AstId int[] uppers = comp.shd.uppers(syms.shape(local));
      for (int dim = 0; dim < lowers.length; dim++) {
        lowers[dim] = comp.build.folded(cloner.copy(lowers[dim]));
        uppers[dim] = comp.build.folded(cloner.copy(uppers[dim]));
      }
      return comp.shapes.ofBounds(lowers, uppers);
    }

    /** The call's row stays, for its label. Automatic arrays go into the block. */
    private void replace(@StdId int stmt, ArgumentBinding call, @SymId int block) {
      InlineCandidate callee = call.callee;
      std.setAst(stmt, ast.newContinue(NONE, NONE));
      int last = stmt;
      SymToSym variables = new SymToSym();
      for (int local : callee.locals.toArray()) {
        variables.put(
            local, declare(local, callee.isAutomatic(local) ? block : body.procedure(), call));
      }
      for (int dummy : syms.members(callee.procedure)) {
        if (call.valueOf(dummy) != NONE) {
          variables.put(dummy, declare(dummy, body.procedure(), call));
          last =
              body.addAfter(
                  last,
                  ast.newAssign(
                      NONE, NONE, comp.build.ident(variables.get(dummy)), call.valueOf(dummy)));
        }
      }
      Cloner cloner = call.cloner(variables);
      for (int original : callee.statements) {
        // The copies keep their lines, so that remarks name the loops where they are written.
        last = body.addAfter(last, cloner.copy(std.ast(original)), std.position(original));
      }
      if (std.label(stmt) == NONE) {
        body.remove(stmt);
      }
    }

    private @SymId int declare(@SymId int model, @SymId int scope, ArgumentBinding call) {
      String name = syms.name(model) + "$" + syms.name(call.callee.procedure);
      int variable = comp.symbols.create(name, SymKind.VARIABLE, scope, syms.position(model));
      syms.setType(variable, syms.type(model));
      syms.setForm(variable, syms.form(model));
      syms.setShape(variable, syms.shape(model) == NONE ? NONE : shapeOnEntry(model, call));
      syms.set(variable, SymFlag.AUTOMATIC);
      SymList locals = new SymList();
      locals.addAll(syms.locals(scope));
      locals.add(variable);
      syms.setLocals(scope, locals.toArray());
      return variable;
    }
  }
}
