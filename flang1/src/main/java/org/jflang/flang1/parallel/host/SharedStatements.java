package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.DesignatorDependence;
import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicNature;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Std;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdList;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * WORKSHARE. Each thread takes a slice of the last dimension of an array assignment, a WHERE or a
 * reduction, and some values of a FORALL's last index. One thread runs anything else. A barrier
 * parts two statements, unless each element that both use is the same thread's in both.
 */
final class SharedStatements {
  /** For each reduction that is shared, the one that joins the threads' results. */
  private static final Map<Intrinsic, Intrinsic> JOINED_BY =
      Map.of(
          Intrinsic.SUM,
          Intrinsic.SUM,
          Intrinsic.PRODUCT,
          Intrinsic.PRODUCT,
          Intrinsic.MAXVAL,
          Intrinsic.MAXVAL,
          Intrinsic.MINVAL,
          Intrinsic.MINVAL,
          Intrinsic.COUNT,
          Intrinsic.SUM,
          Intrinsic.DOT_PRODUCT,
          Intrinsic.SUM,
          Intrinsic.ANY,
          Intrinsic.ANY,
          Intrinsic.ALL,
          Intrinsic.ALL);

  /** The slices are null for a statement that may use any element. */
  private record Use(ArraySlices slices, @AstId int[] targets) {}

  private final RegionWriter out;
  private final Compilation comp;
  private final Ast ast;
  private final Std std;
  private final DirectiveRegion region;
  private final Aliasing aliasing;

  /** The statements that wait for one thread to run them. */
  private final StdList serial = new StdList();

  /** What the statements since the last barrier have used. */
  private final List<Use> unsettled = new ArrayList<>();

  private @AstId int first = NONE;
  private @AstId int last = NONE;

  SharedStatements(RegionWriter out, DirectiveRegion region) {
    this.out = out;
    this.region = region;
    comp = out.comp;
    ast = comp.ast;
    std = comp.std;
    aliasing = new Aliasing(comp);
  }

  void divide() {
    @StdId int[] statements = region.statements();
    out.atEnd(region);
    first = out.variable("first", out.count);
    last = out.variable("last", out.count);
    if (assignsPrivate(statements)) {
      serial.addAll(statements);
    } else {
      units(statements);
    }
    runSerial();
    if (TeamSchedule.waits(region)) {
      out.barrier();
    }
  }

  /** Only the thread that defines a private variable can go on to use it. */
  private boolean assignsPrivate(@StdId int[] statements) {
    DirectiveRegion team = region.enclosing(around -> around.has(DirectiveTrait.TEAM));
    for (int stmt : statements) {
      int root =
          ast.is(std.ast(stmt), AstKind.ASSIGN)
              ? comp.symbols.root(ast.assignTarget(std.ast(stmt)))
              : NONE;
      boolean isShared =
          root == NONE
              || comp.syms.has(root, SymFact.GENERATED)
              || comp.syms.has(root, SymFlag.DUMMY)
              || comp.layout.isStatic(root)
              || !comp.symbols.liesIn(root, team == null ? out.body.procedure() : team.copies());
      if (!isShared) {
        return true;
      }
    }
    return false;
  }

  private void units(@StdId int[] statements) {
    for (int start = 0; start < statements.length; ) {
      int end = NestedLoop.endOf(comp, statements, start) + 1;
      @StdId int[] unit = NestedLoop.range(statements, start, end);
      int node = std.ast(unit[0]);
      if (ast.is(node, AstKind.BLOCK) && comp.syms.localsCount(ast.blockScope(node)) == 0) {
        out.body.remove(unit[0]);
        out.body.remove(unit[unit.length - 1]);
        units(NestedLoop.range(unit, 1, unit.length - 1));
      } else if (!isShared(unit, node)) {
        serial.addAll(unit);
      }
      start = end;
    }
  }

  private boolean isShared(@StdId int[] unit, @AstId int node) {
    for (int stmt : unit) {
      if (AstWalker.any(ast, this::isImpure, std.ast(stmt))) {
        return false;
      }
    }
    return switch (ast.kind(node)) {
      case ASSIGN -> assignment(unit[0]);
      case WHERE -> where(unit);
      case FORALL -> forall(unit);
      default -> false;
    };
  }

  private boolean isImpure(@AstId int node) {
    return (ast.is(node, AstKind.CALL)
            && !comp.syms.has(comp.symbols.calleeInterface(node), SymFlag.PURE))
        || (ast.is(node, AstKind.INTRINSIC)
            && ast.intrinsicId(node).nature() == IntrinsicNature.IMPURE)
        || ast.is(node, AstKind.DEFINED_ASSIGN)
        || ast.is(node, AstKind.POINTER_ASSIGN);
  }

  private void onOneThread(Runnable statements) {
    out.ifThen(
        out.operate(out.ask(out.count, RuntimeEntry.OMP_THREAD), Operator.EQ, out.number(0)),
        statements);
  }

  private void runSerial() {
    if (!serial.isEmpty()) {
      separate(null);
      onOneThread(() -> out.move(serial.toArray()));
      serial.clear();
    }
  }

  private void separate(ArraySlices slices, @AstId int... targets) {
    Use next = new Use(slices, targets);
    if (unsettled.stream()
        .anyMatch(earlier -> disturbs(earlier, next) || disturbs(next, earlier))) {
      out.barrier();
      unsettled.clear();
    }
    unsettled.add(next);
  }

  private boolean disturbs(Use writer, Use other) {
    boolean disturbs = writer.slices() == null || other.slices() == null;
    for (int target : writer.targets()) {
      disturbs = disturbs || isUsedOutOfStep(target, other.slices());
    }
    return disturbs;
  }

  private void startUnit(ArraySlices slices, @AstId int... targets) {
    runSerial();
    separate(slices, targets);
  }

  /** Sets this thread's first and last positions among so many. */
  private void takePart(@AstId int total) {
    out.part(
        out.ask(out.count, RuntimeEntry.OMP_THREAD),
        out.ask(out.count, RuntimeEntry.OMP_THREADS),
        out.save(total),
        (from, to) -> {
          out.assign(first, from);
          out.assign(last, to);
        });
  }

  private ArraySlices slices() {
    return new ArraySlices(out, first, last);
  }

  private boolean assignment(@StdId int stmt) {
    shareReductions(stmt);
    int node = std.ast(stmt);
    int target = ast.assignTarget(node);
    int value = ast.assignValue(node);
    int type = ast.type(target);
    int rank = comp.shapes.rankOf(target);
    ArraySlices slices = slices();
    int part = slices.of(target);
    if (rank == 0
        || comp.types.isManaged(type)
        || comp.types.isPolymorphic(type)
        || comp.types.hasLengthForm(type, LengthForm.DEFERRED)
        || isRead(target, slices.others.toArray())) {
      return false;
    }
    int partOfValue = slices.of(value);
    if (slices.hasFailed()) {
      return false;
    }
    startUnit(slices, target);
    boolean mayReallocate =
        comp.syms.has(comp.symbols.whole(target), SymFlag.ALLOCATABLE) && ast.shape(value) != NONE;
    Runnable shared =
        () -> {
          takePart(slices.extent(target, rank));
          boolean waits = isUsedOutOfStep(target, slices);
          int evaluated =
              !waits
                  ? partOfValue
                  : ast.shape(value) == NONE
                      ? saveScalar(value)
                      : out.associate(comp.build.parens(partOfValue));
          if (waits) {
            out.barrier();
          }
          out.move(stmt, ast.newAssign(NONE, NONE, part, evaluated), mayReallocate);
          if (waits) {
            out.close();
          }
        };
    if (mayReallocate) {
      out.ifElse(
          keepsItsShape(target, value),
          shared,
          () -> {
            out.barrier();
            onOneThread(() -> out.move(stmt));
            out.barrier();
          });
    } else {
      shared.run();
    }
    return true;
  }

  /** Opens a block, as for an array. */
  private @AstId int saveScalar(@AstId int value) {
    int block = out.newBlock();
    int saved = new Combining(out).like(block, value);
    out.open(block);
    out.assign(saved, value);
    return saved;
  }

  private @AstId int keepsItsShape(@AstId int target, @AstId int value) {
    int logical = comp.types.defaultLogical;
    int keeps =
        out.variableHolding(
            "keeps", comp.build.intrinsic(logical, NONE, Intrinsic.ALLOCATED, target));
    for (int dim = 1; dim <= comp.shapes.rankOf(target); dim++) {
      int isSame =
          out.operate(slices().extent(target, dim), Operator.EQ, slices().extent(value, dim));
      out.ifThen(keeps, () -> out.assign(keeps, isSame));
    }
    return keeps;
  }

  /** Puts its result in the place of each reduction that the statement is certain to evaluate. */
  private void shareReductions(@StdId int stmt) {
    Cloner replacer =
        new Cloner(
            comp,
            node ->
                switch (ast.kind(node)) {
                  case CONDITIONAL, IMPLIED_DO -> node;
                  case INTRINSIC -> reduction(node);
                  default -> NONE;
                });
    std.setAst(stmt, replacer.copy(std.ast(stmt)));
  }

  /** NONE if it is no such reduction. */
  private @AstId int reduction(@AstId int node) {
    Intrinsic id = ast.intrinsicId(node);
    int type = ast.type(node);
    if (!JOINED_BY.containsKey(id)
        || ast.shape(node) != NONE
        || ast.alias(node) != NONE
        || !comp.types.fitsRegister(type)
        || (id == Intrinsic.DOT_PRODUCT && comp.types.isLogical(type))) {
      return NONE;
    }
    ArraySlices slices = slices();
    @AstId int[] arguments = comp.argt.arguments(ast.intrinsicArguments(node));
    @AstId int[] parts = slices.all(arguments);
    if (slices.hasFailed()) {
      return NONE;
    }
    startUnit(slices);
    takePart(slices.extent(arguments[0], comp.shapes.rankOf(arguments[0])));
    int result = out.variable("total", type);
    int all = out.gather(region, comp.build.intrinsic(type, NONE, id, parts));
    out.assign(
        result,
        comp.types.isLogical(type)
            ? comp.build.intrinsic(type, NONE, JOINED_BY.get(id), all, NONE)
            : comp.build.intrinsic(type, NONE, JOINED_BY.get(id), all, NONE, NONE));
    out.close();
    unsettled.clear();
    return result;
  }

  private boolean where(@StdId int[] unit) {
    ArraySlices slices = slices();
    AstList parts = new AstList();
    for (int stmt : unit) {
      parts.add(comp.build.finish(ast.rewrite(std.ast(stmt), slices::of)));
    }
    for (int target : targetsIn(unit)) {
      if (slices.hasFailed() || isUsedOutOfStep(target, slices)) {
        return false;
      }
    }
    if (slices.hasFailed()) {
      return false;
    }
    startUnit(slices, targetsIn(unit));
    int mask = ast.whereMask(std.ast(unit[0]));
    takePart(slices.extent(mask, comp.shapes.rankOf(mask)));
    for (int i = 0; i < unit.length; i++) {
      out.move(unit[i], parts.get(i), false);
    }
    return true;
  }

  private boolean forall(@StdId int[] unit) {
    AstList nodes = new AstList();
    for (int stmt : unit) {
      nodes.add(std.ast(stmt));
    }
    @AstId int[] controls = comp.astli.items(ast.forallControls(nodes.get(0)));
    int divided = controls[controls.length - 1];
    DesignatorDependence dependence = new DesignatorDependence(comp, aliasing);
    for (int target : targetsIn(unit)) {
      if (!dependence.isChosenBy(target, node -> node == ast.loopControlIndex(divided))) {
        return false;
      }
      for (int read : readsIn(nodes.toArray())) {
        if (read != target && aliasing.mayOverlap(target, read)) {
          return false;
        }
      }
    }
    startUnit(null);
    takePart(out.trips(divided));
    out.move(unit);
    std.setAst(
        unit[0],
        new Cloner(comp)
            .replace(divided, comp.build.finish(out.narrowed(divided, first, last)))
            .copy(nodes.get(0)));
    return true;
  }

  private @AstId int[] targetsIn(@StdId int[] unit) {
    AstList targets = new AstList();
    for (int stmt : unit) {
      if (ast.is(std.ast(stmt), AstKind.ASSIGN)) {
        targets.add(ast.assignTarget(std.ast(stmt)));
      }
    }
    return targets.toArray();
  }

  /** Whether one thread may read what another stores. */
  private boolean isUsedOutOfStep(@AstId int target, ArraySlices slices) {
    for (int other : slices.inStep.toArray()) {
      if (other != ArraySlices.plain(comp, target) && aliasing.mayOverlap(target, other)) {
        return true;
      }
    }
    return isRead(target, slices.others.toArray());
  }

  private boolean isRead(@AstId int target, @AstId int[] exprs) {
    for (int read : readsIn(exprs)) {
      if (aliasing.mayOverlap(target, read)) {
        return true;
      }
    }
    return false;
  }

  /** The whole designators, and the names of functions. */
  private @AstId int[] readsIn(@AstId int[] roots) {
    AstList reads = new AstList();
    AstWalker.walk(
        ast,
        (node, walk) -> {
          if (ast.isLvalue(node) && comp.symbols.root(node) != NONE) {
            reads.add(node);
            walk.add(comp.symbols.subscriptsOf(node).toArray());
          } else {
            walk.enter(node);
          }
        },
        roots);
    return reads.toArray();
  }
}
