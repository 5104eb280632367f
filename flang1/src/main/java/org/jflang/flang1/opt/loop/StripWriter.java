package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Address;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstToAst;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToAst;

/** Writes the strips of {@link OuterLoopVectorization}, each of which does a trip in every lane. */
final class StripWriter {
  private final Compilation comp;
  private final Ast ast;
  private final Ops ops;
  private final LoopAnalyses analyses;
  private final LoopBuilder make;
  private final LaneCandidate nest;
  private final LoopStmt outer;
  private final LaneSchedule schedule;

  private final @AstId int[] assignedScalars;

  /** The strides that the strips take to have their likely values. */
  private final AstToAst likelyStrides = new AstToAst();

  /** The ACCESS of each work array's copies, and of each scalar's that outlives a run. */
  private final SymToAst copies = new SymToAst();

  private final List<Stmt> starts = new ArrayList<>();
  private final List<Stmt> ends = new ArrayList<>();
  private @AstId int strip = NONE;
  private int lanes;

  StripWriter(LoopPass pass, LaneCandidate nest, LaneSchedule schedule) {
    this.nest = nest;
    this.schedule = schedule;

    comp = pass.comp;
    ast = comp.ast;
    ops = pass.ops;
    analyses = pass.analyses;
    make = pass.make;
    outer = nest.outer;
    assignedScalars = analyses.effects(schedule.body).assignedScalars();
  }

  /** The condition that arrays whose first subscript follows the lanes have no gaps. */
  RuntimeCondition areGapless() {
    RuntimeCondition all = RuntimeCondition.ALWAYS;
    for (MemoryReference use : nest.references.all()) {
      int element = Address.of(comp, ast.memoryAddress(use.memory())).base();
      if (use.place() != null
          && ast.is(element, AstKind.ELEMENT)
          && schedule.varies(comp.asd.subscript(ast.elementSubscripts(element), 0))) {
        int array = ast.elementArray(element);
        int stride = comp.astli.item(ast.accessStrides(array), 0);
        int likely = ast.accessLikelyStride(array);
        if (likely != NONE
            && nest.references.isInvariant(stride)
            && analyses.speculation().isSafe(stride)) {
          likelyStrides.put(stride, likely);
          all =
              all.and(
                  RuntimeCondition.of(
                      new RuntimeCondition.Equal(Affine.term(stride), Affine.of(comp, likely))));
        }
      }
    }
    return all;
  }

  /**
   * Runs whole strips from the trip in one variable on, and leaves there the first that remains.
   */
  List<Stmt> write(int width, @AstId int next, @AstId int last) {
    lanes = width;
    starts.clear();
    ends.clear();
    int index = comp.types.index;
    strip = make.variable("strip", index);
    for (LaneCandidate.WorkArray array : nest.workArrays) {
      allocate(array.variable(), array.type(), array.extents());
    }
    List<Stmt> lastValues = new ArrayList<>();
    List<TripScalars> uses = schedule.runs.stream().map(this::scalarsOf).toList();
    for (int scalar : assignedScalars) {
      boolean isLive = analyses.isLiveAfter(outer, scalar);
      if (isOwnToLane(scalar)
          && (isLive || !uses.stream().allMatch(run -> run.isPrivate(scalar)))) {
        allocate(ast.identSym(scalar), ast.type(scalar));
        if (isLive) {
          lastValues.add(make.assign(outer, scalar, copyOf(scalar, comp.build.index(lanes - 1))));
        }
      }
    }
    long step = nest.bounds.step();
    long further = nest.leavesWorkArrays ? lanes : lanes - 1;
    int first = ops.convert(next, index);
    int lastStart = ops.plusConstant(ops.convert(last, index), -further * step);
    int stripStep = comp.build.index(lanes * step);
    int head = make.head(strip, first, lastStart, stripStep, LoopOrder.SEQUENTIAL);
    List<Stmt> code = new ArrayList<>(starts);
    code.add(new LoopStmt(outer.row, head, write(schedule.steps), outer.endRow));
    code.add(make.assign(outer, next, strip));
    code.addAll(lastValues);
    code.addAll(ends);
    return make.branch(
        outer, ops.binary(step > 0 ? Operator.LE : Operator.GE, first, lastStart), code, List.of());
  }

  private boolean isOwnToLane(@AstId int scalar) {
    return schedule.varies(scalar) && !nest.carried.contains(scalar);
  }

  private TripScalars scalarsOf(LaneSchedule.Run run) {
    return analyses.scalarsOf(outer.withBody(run.statements()));
  }

  /** The copies lie side by side: the lane is the first subscript. */
  private void allocate(@SymId int variable, @DtypeId int type, @AstId int... extents) {
    AstList all = new AstList();
    all.add(comp.build.index(lanes));
    for (int extent : extents) {
      all.add(make.saved(outer, "extent", extent, starts));
    }
    copies.put(
        variable,
        make.temporary(outer, comp.syms.name(variable), type, all.toArray(), starts, ends));
  }

  private @AstId int copyOf(@AstId int scalar, @AstId int lane) {
    return make.inTemporary(copies.get(ast.identSym(scalar)), ast.type(scalar), lane);
  }

  private List<Stmt> write(List<LaneSchedule.Step> steps) {
    List<Stmt> code = new ArrayList<>();
    for (LaneSchedule.Step step : steps) {
      if (step instanceof LaneSchedule.Uniform uniform) {
        code.add(uniform.assignment());
      } else if (step instanceof LaneSchedule.SharedLoop shared) {
        code.add(
            make.withOrder(shared.loop(), LoopOrder.SEQUENTIAL).withBody(write(shared.body())));
      } else if (step instanceof LaneSchedule.SharedIf shared) {
        code.add(shared.branch().withArms(write(shared.then()), write(shared.otherwise())));
      } else {
        code.add(write((LaneSchedule.Run) step));
      }
    }
    return code;
  }

  /** A lane's scalars are loaded at the start of a run and stored at its end, under no mask. */
  private Stmt write(LaneSchedule.Run run) {
    int lane = make.variable("lane", comp.types.index);
    Stmt like = run.statements().get(0);
    Cloner inLane = inLane(lane);
    Effects effects = analyses.effects(run.statements());
    TripScalars scalars = scalarsOf(run);
    List<Stmt> body = new ArrayList<>();
    List<Stmt> stores = new ArrayList<>();
    for (int scalar : assignedScalars) {
      if (isOwnToLane(scalar) && effects.uses(scalar)) {
        int value = make.variable("value", ast.type(scalar));
        inLane.replace(scalar, value);
        if (copies.containsKey(ast.identSym(scalar))) {
          if (!scalars.isPrivate(scalar) || !scalars.isAlwaysAssigned(scalar)) {
            body.add(make.assign(like, value, copyOf(scalar, lane)));
          }
          if (effects.assigns(scalar)) {
            stores.add(make.assign(like, copyOf(scalar, lane), value));
          }
        }
      }
    }
    Affine trip = Affine.term(strip).plus(Affine.term(lane).times(nest.bounds.step()));
    body.addAll(inLane.copy(make.substituting(nest.bounds.index(), trip).copy(run.statements())));
    body.addAll(stores);
    int head =
        make.head(lane, comp.build.zero, comp.build.index(lanes - 1), NONE, LoopOrder.SEQUENTIAL);
    LoopStmt loop = new LoopStmt(like.row, head, body, like.row);
    return run.isSerial()
        ? make.withHint(loop, LoopAdvice.DO_NOT_UNROLL)
        : make.inVectors(loop, lanes);
  }

  /** A cloner that takes the elements of work arrays from a lane's copies. */
  private Cloner inLane(@AstId int lane) {
    Cloner[] cloner = new Cloner[1];
    cloner[0] =
        new Cloner(
            comp,
            node -> {
              if (!schedule.isInWorkArray(node)) {
                return likelyStrides.get(node);
              }
              int element = cloner[0].copy(ast.memoryAddress(node));
              AstList subscripts = new AstList();
              subscripts.add(lane);
              subscripts.addAll(
                  ops.minusEach(
                      comp.asd.subscripts(ast.elementSubscripts(element)),
                      comp.astli.items(ast.accessLowers(ast.elementArray(element)))));
              return make.inTemporary(
                  copies.get(ast.memoryVariable(node)), ast.type(node), subscripts.toArray());
            });
    return cloner[0];
  }
}
