package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripArrays;
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;

/** An outer loop, and whether its trips may run side by side, each with its own work arrays. */
final class LaneCandidate {
  /**
   * An array that each trip stores before it loads.
   *
   * @param extents of the part that is used
   */
  record WorkArray(@SymId int variable, @DtypeId int type, @AstId int[] extents) {}

  /** With its integer variables substituted. */
  final LoopStmt outer;

  final LoopReferences references;
  final LoopBounds bounds;
  final List<WorkArray> workArrays = new ArrayList<>();

  /** The scalars that pass from trip to trip. */
  final AstSet carried = new AstSet();

  /** Whether the last trip must be left to the original loop, for what it leaves in work arrays. */
  boolean leavesWorkArrays;

  /** The reference that made {@link #condition} fail. */
  MemoryReference obstacle;

  private final Compilation comp;
  private final Ast ast;
  private final LoopPass pass;
  private final Dependence dependence;
  private final SymSet workVariables = new SymSet();
  private RuntimeCondition arePrivate = RuntimeCondition.ALWAYS;

  private LaneCandidate(LoopPass pass, LoopStmt outer, Definitions before) {
    this.pass = pass;
    this.outer = outer;
    comp = pass.comp;
    ast = comp.ast;
    references = pass.analyses.references(before, outer);
    bounds = references.bounds(outer);
    dependence = new Dependence(comp, pass.analyses, references);
  }

  /** Null unless the loop is counted, and only computes. */
  static LaneCandidate of(LoopPass pass, LoopStmt written, Definitions before) {
    LoopStmt loop = PlainLoops.substituted(pass, written, before);
    if (loop == null) {
      return null;
    }
    LaneCandidate nest = new LaneCandidate(pass, loop, before);
    return nest.bounds != null
            && nest.references.tellAll()
            && nest.references.isInvariant(nest.bounds.count())
        ? nest
        : null;
  }

  /** Null if the loop's scalars keep its trips from running side by side. */
  LaneSchedule schedule(List<Stmt> plainBody) {
    findWorkArrays();
    TripScalars scalars = pass.analyses.scalarsOf(outer);
    @AstId int[] assigned = pass.analyses.effects(outer.body).assignedScalars();
    for (int scalar : assigned) {
      if (!scalars.isPrivate(scalar)) {
        carried.add(scalar);
      }
    }
    LaneSchedule schedule =
        new LaneSchedule(pass, bounds.index(), plainBody, workVariables, carried);
    for (int scalar : assigned) {
      if (!carried.contains(scalar)
          && schedule.varies(scalar)
          && !scalars.isAlwaysAssigned(scalar)
          && pass.analyses.isLiveAfter(outer, scalar)) {
        return null;
      }
    }
    return schedule.keepsCarriedScalarsInOrder() ? schedule : null;
  }

  private void findWorkArrays() {
    SymSet seen = new SymSet();
    for (MemoryReference store : references.all()) {
      int variable = ast.memoryVariable(store.memory());
      if (store.isWrite() && variable != NONE && seen.add(variable)) {
        List<MemoryReference> uses = TripArrays.usesOf(comp, references.all(), variable);
        if (uses.contains(store)
            && uses.stream().noneMatch(use -> use.movesWith(0))
            && store.place().array().rank() < Shapes.MAX_RANK) {
          addIfPrivate(variable, uses);
        }
      }
    }
  }

  private boolean isDataOf(MemoryReference use, @SymId int variable) {
    return ast.memoryVariable(use.memory()) == variable && !ast.memoryIsDescriptor(use.memory());
  }

  private void addIfPrivate(@SymId int variable, List<MemoryReference> uses) {
    TripArrays trip = new TripArrays(comp, references, outer.body, uses);
    // A later run of this loop may fail the test of privacy, and load what this one has left.
    boolean isLive =
        !pass.analyses.isReadOnlyBy(List.of(outer), variable) || !trip.isPrivate().isAlways();
    RuntimeCondition condition =
        dependence
            .mayEvaluate(uses)
            .and(trip.isPrivate())
            .and(trip.staysInColumns())
            .and(isLive ? trip.isOverwritten() : RuntimeCondition.ALWAYS);
    List<Affine> lastExtents = condition.isNever() ? null : trip.lastExtents();
    if (lastExtents == null) {
      return;
    }
    List<Affine> declared = uses.get(0).place().array().extents();
    @AstId int[] extents = new @AstId int[declared.size()];
    int last = comp.build.index(1);
    for (Affine each : lastExtents) {
      last = pass.ops.max(pass.make.value(each), last);
    }
    for (int dim = 0; dim < extents.length; dim++) {
      extents[dim] = dim < extents.length - 1 ? pass.make.value(declared.get(dim)) : last;
    }
    workArrays.add(new WorkArray(variable, ast.type(uses.get(0).memory()), extents));
    workVariables.add(variable);
    leavesWorkArrays |= isLive;
    arePrivate = arePrivate.and(condition);
  }

  /** The bytes of one trip's work arrays. */
  @AstId
  int workBytes() {
    int bytes = comp.build.zero;
    for (WorkArray array : workArrays) {
      int count = pass.ops.product(array.extents);
      bytes =
          pass.ops.plus(bytes, pass.ops.timesConstant(count, comp.layout.elementBytes(array.type)));
    }
    return bytes;
  }

  /** The condition under which no trip uses memory that another stores, but for work arrays. */
  RuntimeCondition condition() {
    RuntimeCondition all = arePrivate;
    for (MemoryReference store : references.all()) {
      for (MemoryReference other :
          store.isWrite() ? references.all() : List.<MemoryReference>of()) {
        all = all.and(condition(store, other));
        if (all.isNever()) {
          obstacle = store;
          return all;
        }
      }
    }
    return all;
  }

  private RuntimeCondition condition(MemoryReference store, MemoryReference other) {
    boolean isWork = isWork(store) || isWork(other);
    if (isWork && isDataOf(other, ast.memoryVariable(store.memory()))) {
      return RuntimeCondition.ALWAYS;
    }
    return dependence.unless(
        store, other, 1, distances -> !isWork && Dependence.isZero(distances.get(0)));
  }

  private boolean isWork(MemoryReference use) {
    int variable = ast.memoryVariable(use.memory());
    return workVariables.contains(variable) && isDataOf(use, variable);
  }
}
