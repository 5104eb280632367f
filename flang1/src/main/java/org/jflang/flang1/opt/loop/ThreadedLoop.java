package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.LoopTree;
import org.jflang.flang1.analysis.Reduction;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.emit.RegionProcedures;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.ClosurePart;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.runtime.OmpBinding;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Moves a loop of independent trips into a region, where each thread takes some of its chunks.
 *
 * <p>The chunks depend on the number of trips alone. A trip then falls to the vector loop or to its
 * remainder, which may round differently, whatever the number of threads.
 */
final class ThreadedLoop {
  private static final int MOST_CHUNKS = 64;

  /** The trips of a chunk fill whole vectors or, in a nest, whole groups of jammed trips. */
  private static final int INNERMOST_GROUP = 64;

  private final Compilation comp;
  private final Ast ast;
  private final Ops ops;
  private final LoopBuilder inHost;
  private final LoopBuilder make;
  private final ParallelLoop outer;
  private final LoopStmt loop;
  private final List<Reduction> reductions;
  private final @SymId int host;
  private final @SymId int region;
  private final List<Stmt> call = new ArrayList<>();

  ThreadedLoop(LoopPass pass, ParallelLoop outer, List<Reduction> reductions) {
    this.outer = outer;
    this.reductions = reductions;
    comp = pass.comp;
    ast = comp.ast;
    ops = pass.ops;
    inHost = pass.make;
    loop = outer.loop;
    host = pass.analyses.procedure;
    region = RegionProcedures.create(comp, "concur", host, comp.std.position(loop.row));
    comp.dispatches.setWide(region, comp.dispatches.wide(host));
    make = new LoopBuilder(comp, ops, region);
  }

  /** Gives what takes the loop's place. The loop must have trips. */
  List<Stmt> write() {
    Cloner privates = privates();
    List<Stmt> code = new ArrayList<>();
    code.add(make.statement(loop, ast.newEntry(NONE, NONE, region)));
    for (Reduction reduction : reductions) {
      code.add(make.assign(loop, privates.copy(reduction.target()), neutral(reduction)));
    }
    addChunks(privates, code);
    addCombination(privates, code);
    code.add(make.statement(loop, ast.newEnd(NONE, NONE)));
    LoopTree.writeCopy(comp, new Body(comp, region), code);

    SymList regions = new SymList();
    regions.addAll(comp.syms.regions(host));
    regions.add(region);
    comp.syms.setRegions(host, regions.toArray());
    call.add(
        runtime(
            RuntimeEntry.OMP_PARALLEL,
            RegionProcedures.closure(comp, region, ClosurePart.CODE),
            RegionProcedures.closure(comp, region, ClosurePart.DATA),
            number(1),
            number(0),
            number(OmpBinding.DEFAULT.code())));
    return call;
  }

  private Cloner privates() {
    Cloner cloner = new Cloner(comp);
    for (int scalar : outer.references.effects.assignedScalars()) {
      int copy = make.copyOf(scalar);
      comp.constancy.setSettled(ast.identSym(copy), comp.constancy.settled(ast.identSym(scalar)));
      cloner.replace(scalar, copy);
    }
    return cloner;
  }

  /** What leaves a result as it is. Where taking a value twice does no harm, that is its own. */
  private @AstId int neutral(Reduction reduction) {
    int type = ast.type(reduction.target());
    return switch (reduction.operator()) {
      case ADD -> ops.convert(comp.build.zero, type);
      case MULTIPLY -> ops.convert(comp.build.one, type);
      case XOR -> combined(reduction, given(reduction.target()), given(reduction.target()));
      default -> given(reduction.target());
    };
  }

  private void addChunks(Cloner privates, List<Stmt> code) {
    int low = given(inHost.value(outer.bounds.low()));
    int count = given(inHost.value(outer.bounds.count()));
    int size = given(chunkSize(count));
    int chunks = given(dividedUp(count, size));
    int thread = asked(RuntimeEntry.OMP_THREAD, code);
    int threads = asked(RuntimeEntry.OMP_THREADS, code);
    int chunk = make.variable("chunk", comp.types.index);

    List<Stmt> each = new ArrayList<>();
    int start = make.saved(loop, "start", ops.times(chunk, size), each);
    int end = ops.plusConstant(ops.min(ops.plus(start, size), count), -1);
    int index = privates.copy(outer.bounds.index());
    int first = make.saved(loop, "first", ops.convert(ops.plus(low, start), ast.type(index)), each);
    int last = make.saved(loop, "last", ops.convert(ops.plus(low, end), ast.type(index)), each);
    int head = make.head(index, first, last, NONE, ast.loopOrder(loop.node));
    each.add(new LoopStmt(loop.row, head, privates.copy(loop.body), loop.endRow));

    int own =
        hasUnevenTrips()
            ? make.head(chunk, thread, ops.plusConstant(chunks, -1), threads, LoopOrder.SEQUENTIAL)
            : make.head(
                chunk,
                ops.divide(ops.times(chunks, thread), threads),
                ops.plusConstant(
                    ops.divide(ops.times(chunks, ops.plusConstant(thread, 1)), threads), -1),
                NONE,
                LoopOrder.SEQUENTIAL);
    code.add(new LoopStmt(loop.row, own, each, loop.endRow));
  }

  private @AstId int chunkSize(@AstId int count) {
    int least = given(dividedUp(count, comp.build.index(MOST_CHUNKS)));
    int group = comp.build.index(loop.isInnermost() ? INNERMOST_GROUP : LoopCostModel.JAMMED_TRIPS);
    // Few trips are better spread evenly than kept in groups.
    return ops.min(ops.times(dividedUp(least, group), group), ops.times(least, least));
  }

  private @AstId int dividedUp(@AstId int dividend, @AstId int divisor) {
    return ops.divide(ops.plusConstant(ops.plus(dividend, divisor), -1), divisor);
  }

  /** Whether the nest is triangular, so that the threads should take the chunks in turn. */
  private boolean hasUnevenTrips() {
    return outer.references.all().stream()
        .flatMap(reference -> reference.bounds().stream())
        .anyMatch(
            bounds -> bounds != null && bounds.count().coefficient(outer.bounds.index()) != 0);
  }

  private void addCombination(Cloner privates, List<Stmt> code) {
    if (reductions.isEmpty()) {
      return;
    }
    code.add(runtime(RuntimeEntry.OMP_REDUCTION_BEGIN));
    for (Reduction reduction : reductions) {
      int shared = reduction.target();
      code.add(make.assign(loop, shared, combined(reduction, shared, privates.copy(shared))));
    }
    code.add(runtime(RuntimeEntry.OMP_REDUCTION_END));
  }

  private @AstId int combined(Reduction reduction, @AstId int one, @AstId int other) {
    if (!comp.types.isLogical(ast.type(one))) {
      return ops.machine(reduction.operator(), one, other);
    }
    Operator operator =
        switch (reduction.operator()) {
          case AND -> Operator.LAND;
          case OR -> Operator.LOR;
          default -> Operator.LNEQV;
        };
    return ops.binary(operator, one, other);
  }

  /** A value that the host works out, and the region gets a copy of. */
  private @AstId int given(@AstId int value) {
    int saved = inHost.saved(loop, "given", value, call);
    if (saved != value) {
      comp.constancy.setSettled(ast.identSym(saved), true);
    }
    return saved;
  }

  private @AstId int asked(RuntimeEntry entry, List<Stmt> code) {
    int answer = make.saved(loop, "answer", called(comp.types.integer(Integer.BYTES), entry), code);
    return ops.convert(answer, comp.types.index);
  }

  private Stmt runtime(RuntimeEntry entry, @AstId int... arguments) {
    return make.statement(loop, ast.newEvaluate(NONE, NONE, called(NONE, entry, arguments)));
  }

  private @AstId int called(@DtypeId int type, RuntimeEntry entry, @AstId int... arguments) {
    return comp.build.finish(ast.newRuntimeCall(type, NONE, entry, comp.argt.create(arguments)));
  }

  private @AstId int number(int value) {
    return comp.build.integer(comp.types.integer(Integer.BYTES), value);
  }
}
