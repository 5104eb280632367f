package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;

/**
 * A loop whose costly arm is taken out of it. The front packs what the arm needs of each trip that
 * takes it; the back runs the arm for just these trips, and so has no branch.
 */
final class PackedTrips {
  /** After the IF construct; both arms get a copy. */
  private static final int MOST_FOLLOWING_STATEMENTS = 8;

  private final Compilation comp;
  private final Ast ast;
  private final Ops ops;
  private final LoopBuilder make;
  private final LoopAnalyses analyses;
  private final LoopStmt loop;
  private final List<Stmt> prefix;
  private final IfStmt branch;
  private final boolean isThen;
  private final List<Stmt> arm;
  private final List<Stmt> otherArm;
  private final @AstId int count;
  private final List<Stmt> packing = new ArrayList<>();

  /** The index of the back. */
  final @AstId int place;

  private PackedTrips(LoopPass pass, LoopStmt loop, int at, boolean isThen) {
    this.loop = loop;
    comp = pass.comp;
    ast = comp.ast;
    ops = pass.ops;
    make = pass.make;
    analyses = pass.analyses;
    prefix = loop.body.subList(0, at);
    branch = (IfStmt) loop.body.get(at);
    this.isThen = isThen;
    List<Stmt> rest = loop.body.subList(at + 1, loop.body.size());
    arm = LoopBuilder.join(isThen ? branch.then : branch.otherwise, rest);
    otherArm =
        new Cloner(comp).copy(LoopBuilder.join(isThen ? branch.otherwise : branch.then, rest));
    count = make.variable("count", comp.types.index);
    place = make.variable("packed", comp.types.index);
  }

  /** Null unless one arm near the end calls a function, and may fall behind the rest. */
  static PackedTrips of(LoopPass pass, LoopStmt loop, Definitions before) {
    int following = 0;
    for (int at = loop.body.size() - 1; at >= 0 && following <= MOST_FOLLOWING_STATEMENTS; at--) {
      if (loop.body.get(at) instanceof IfStmt branch
          && callsFunction(pass, branch.then) != callsFunction(pass, branch.otherwise)) {
        PackedTrips packed = new PackedTrips(pass, loop, at, callsFunction(pass, branch.then));
        return packed.scalarsMayPart() && packed.referencesMayPart(before) ? packed : null;
      }
      following += loop.body.get(at).size();
    }
    return null;
  }

  private static boolean callsFunction(LoopPass pass, List<Stmt> arm) {
    return AstWalker.any(pass.ast, pass.costs.vectors::isFunction, Stmt.nodes(arm));
  }

  private List<Stmt> front(List<Stmt> ifTaken) {
    return LoopBuilder.join(prefix, List.of(choice(ifTaken)));
  }

  private Stmt choice(List<Stmt> ifTaken) {
    return isThen ? branch.withArms(ifTaken, otherArm) : branch.withArms(otherArm, ifTaken);
  }

  /** What the arm assigns is either its own, or does not outlast a trip. */
  private boolean scalarsMayPart() {
    Effects inFront = analyses.effects(front(List.of()));
    TripScalars scalars = analyses.scalarsOf(loop);
    for (int scalar : analyses.effects(arm).assignedScalars()) {
      if (inFront.uses(scalar)
          && (!scalars.isPrivate(scalar) || analyses.isLiveAfter(loop, scalar))) {
        return false;
      }
    }
    return true;
  }

  private boolean referencesMayPart(Definitions before) {
    Set<Stmt> inArm = new HashSet<>();
    Stmt.forEach(arm, inArm::add);
    LoopReferences references = analyses.references(before, loop.withBody(front(arm)));
    Dependence dependence = new Dependence(comp, analyses, references);
    return references.tellAll()
        && dependence
            .forAllPairs(
                (store, other) ->
                    inArm.contains(store.statement()) == inArm.contains(other.statement())
                        ? RuntimeCondition.ALWAYS
                        : dependence.unless(
                            store, other, 1, distances -> Dependence.isZero(distances.get(0))),
                store -> {})
            .isAlways();
  }

  /**
   * The loop over the packed trips of a strip; null if they need too much, or what may not exist.
   */
  LoopStmt back(LoopReferences references, StripBuffers buffers) {
    Cloner renamed = new Cloner(comp);
    List<Stmt> unpacking = new ArrayList<>();
    int index = references.bounds(loop).index();
    for (MemoryReference load : references.all()) {
      if (isCarriedAlong(load, references) && !isPacked(load.memory())) {
        renamed.replace(load.memory(), pack(load.memory(), buffers, unpacking));
      }
    }
    List<Stmt> body = renamed.copy(arm);
    renamed = new Cloner(comp);
    Effects inArm = analyses.effects(body);
    TripScalars scalars = analyses.scalarsOf(loop.withBody(body));
    TripScalars inPrefix = analyses.scalarsOf(loop.withBody(prefix));
    AstList changing = new AstList();
    changing.add(index);
    changing.addAll(analyses.effects(front(List.of())).assignedScalars());
    for (int scalar : changing.toArray()) {
      if (inArm.uses(scalar) && !scalars.isPrivate(scalar)) {
        if (!inPrefix.isAlwaysAssigned(scalar)
            && scalar != index
            && !analyses.speculation().isSafe(scalar)) {
          return null;
        }
        renamed.replace(scalar, pack(scalar, buffers, unpacking));
      }
    }
    int head =
        make.head(place, comp.build.zero, ops.plusConstant(count, -1), NONE, LoopOrder.SEQUENTIAL);
    return packing.size() > VectorCosts.MOST_BUFFERS
        ? null
        : new LoopStmt(
            loop.row, head, LoopBuilder.join(unpacking, renamed.copy(body)), loop.endRow);
  }

  /** An element that the test has just loaded, and that the arm would have to gather. */
  private boolean isCarriedAlong(MemoryReference load, LoopReferences references) {
    int index = references.bounds(loop).index();
    return load.statement().equals(branch)
        && load.isSure()
        && !references.isInvariant(load.memory())
        && !references.effects.mayWrite(load.memory())
        && !AstWalker.any(
            ast,
            part -> ast.isLvalue(part) && part != index && !references.isInvariant(part),
            ast.memoryAddress(load.memory()))
        && AstWalker.any(ast, node -> node == load.memory(), Stmt.nodes(arm));
  }

  private boolean isPacked(@AstId int value) {
    return packing.stream().anyMatch(stmt -> ast.assignValue(stmt.node) == value);
  }

  private @AstId int pack(@AstId int value, StripBuffers buffers, List<Stmt> unpacking) {
    StripBuffers.Buffer buffer = buffers.take(ast.type(value));
    int copy = make.variable("unpacked", ast.type(value));
    packing.add(make.assign(branch, buffer.at(count), value));
    unpacking.add(make.assign(branch, copy, buffer.at(place)));
    return copy;
  }

  /** What goes before the first strip. */
  Stmt start() {
    return make.assign(loop, count, comp.build.index(VectorCosts.STRIP));
  }

  /**
   * Packs one strip. Unless few trips of the last one took the arm, it packs every trip and counts
   * only those that do, since a branch would often be mispredicted.
   */
  List<Stmt> front(Strips strips) {
    Stmt reset = make.assign(loop, count, comp.build.zero);
    Stmt advance = make.assign(branch, count, ops.plusConstant(count, 1));
    List<Stmt> branching =
        List.of(
            reset, make.inScalars(strips.over(front(LoopBuilder.join(packing, List.of(advance))))));
    if (!otherArm.isEmpty()) {
      return branching;
    }
    List<Stmt> body = LoopBuilder.join(prefix, packing);
    body.add(choice(List.of(advance)));
    int isSparse = ops.less(count, comp.build.index(VectorCosts.FEW_OF_A_STRIP));
    return make.branch(
        loop, isSparse, branching, List.of(reset, make.inScalars(strips.over(body))));
  }
}
