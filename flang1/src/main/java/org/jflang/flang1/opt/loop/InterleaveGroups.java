package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.SymSet;

/**
 * Finds where LLVM would misorder one trip of a loop whose trips are promised to be independent. It
 * then takes no two references to depend on each other, and joins those with a small stride into
 * groups, with the loads early and the stores late.
 *
 * <pre>
 * x = a(1, j); a(k, j) = 0; y = a(2, j)      x, y = a(1:2, j); a(k, j) = 0      ! wrong if k is 2
 * </pre>
 */
final class InterleaveGroups {
  /** LLVM's limit on the stride of a group, in elements. */
  private static final int MOST_MEMBERS = 8;

  /** Of two MEMORY nodes: whether they may lie in one array. */
  interface StorageTest {
    boolean mayShare(@AstId int one, @AstId int other);
  }

  /** {@code stride} is in bytes per trip; the place and the stride are null if not known. */
  private record Use(@AstId int memory, boolean isWrite, ElementPlace place, Long stride) {}

  private final Compilation comp;
  private final Ast ast;
  private final LoopStmt loop;
  private final AstSet varying = new AstSet();
  private final List<Use> uses = new ArrayList<>();

  /** For an innermost counted loop. */
  InterleaveGroups(Compilation comp, LoopStmt loop) {
    this.comp = comp;
    this.loop = loop;
    ast = comp.ast;
    for (int node : Stmt.nodes(List.of(loop))) {
      if (ast.is(Effects.targetOf(ast, node), AstKind.IDENT)) {
        varying.add(Effects.targetOf(ast, node));
      }
    }
    for (int node : Stmt.nodes(loop.body)) {
      for (int load : AstWalker.all(ast, this::isMemory, Effects.operandsOf(ast, node))) {
        add(load, false);
      }
      if (isMemory(Effects.targetOf(ast, node))) {
        add(Effects.targetOf(ast, node), true);
      }
    }
  }

  private boolean isMemory(@AstId int node) {
    return ast.is(node, AstKind.MEMORY) && !ast.memoryIsDescriptor(node);
  }

  private void add(@AstId int memory, boolean isWrite) {
    ElementPlace place = ElementPlace.of(comp, memory);
    uses.add(new Use(memory, isWrite, place, place == null ? null : strideOf(place)));
  }

  private boolean varies(@AstId int... exprs) {
    return AstWalker.any(ast, varying::contains, exprs);
  }

  private Long strideOf(ElementPlace place) {
    int index = Effects.targetOf(ast, loop.node);
    int step = ast.loopControlStep(ast.loopControl(loop.node));
    int array = place.array();
    Affine bytes = Affine.ZERO;
    for (int dim = 0; dim < place.subscripts().size(); dim++) {
      Affine subscript = place.subscripts().get(dim);
      if (varies(subscript.substitute(index, Affine.ZERO).terms())) {
        return null;
      }
      int stride =
          dim == 0 && ast.accessLikelyStride(array) != NONE
              ? ast.accessLikelyStride(array)
              : comp.astli.item(ast.accessStrides(array), dim);
      bytes = bytes.plus(Affine.of(comp, stride).times(subscript.coefficient(index)));
    }
    Affine steps = step == NONE ? Affine.of(1) : Affine.of(comp, step);
    return bytes.isConstant() && steps.isConstant() && !varies(array)
        ? Long.valueOf(Math.abs(bytes.constant() * steps.constant()))
        : null;
  }

  /** The same as {@link #misordered(StorageTest)}, where different variables are known apart. */
  SymSet misordered() {
    return misordered(this::areOfOneVariable);
  }

  /** The variables that may have a group which passes a reference that it depends on. */
  SymSet misordered(StorageTest storage) {
    SymSet found = new SymSet();
    for (int at = 0; at < uses.size(); at++) {
      Use moved = uses.get(at);
      // A store moves towards the end of the trip, and a load towards its start.
      int direction = moved.isWrite() ? 1 : -1;
      boolean hasPassed = false;
      boolean mayMove = mayBeStrided(moved);
      for (int to = at + direction; mayMove && to >= 0 && to < uses.size(); to += direction) {
        Use other = uses.get(to);
        if (hasPassed && mayJoin(moved, other)) {
          found.add(ast.memoryVariable(moved.memory()));
        }
        hasPassed |=
            (moved.isWrite() || other.isWrite())
                && storage.mayShare(moved.memory(), other.memory())
                && mayMeet(moved, other);
      }
    }
    return found;
  }

  private boolean areOfOneVariable(@AstId int one, @AstId int other) {
    return ast.memoryVariable(one) == ast.memoryVariable(other);
  }

  private long bytes(Use use) {
    return comp.layout.elementBytes(ast.type(use.memory()));
  }

  private boolean isComplex(Use use) {
    return comp.types.isComplex(ast.type(use.memory()));
  }

  /** LLVM may come to know a stride that is not constant here. */
  private boolean mayBeStrided(Use use) {
    return use.stride() == null
        ? varies(ast.memoryAddress(use.memory()))
        : hasSmallGaps(use) || (isComplex(use) && use.stride() == bytes(use));
  }

  private boolean hasSmallGaps(Use use) {
    return use.stride() != null
        && use.stride() > bytes(use)
        && use.stride() <= MOST_MEMBERS * bytes(use);
  }

  private boolean mayJoin(Use one, Use other) {
    if (one.isWrite() != other.isWrite() || !areOfOneVariable(one.memory(), other.memory())) {
      return false;
    }
    if (!areInOneArray(one, other)) {
      return true;
    }
    // Of a complex value, each of two loads may be left with one part.
    return one.place().equals(other.place())
        ? isComplex(one) && !one.isWrite()
        : gaps(one, other).allMatch(Affine::isConstant);
  }

  /** LLVM forwards a stored value to a load of the same address, but not past every store. */
  private boolean mayMeet(Use one, Use other) {
    if (!areInOneArray(one, other)) {
      return true;
    }
    long ahead = other.place().offset() - one.place().offset();
    return one.place().equals(other.place())
        ? hasSmallGaps(one)
        : ahead < bytes(one)
            && -ahead < bytes(other)
            && gaps(one, other).noneMatch(gap -> gap.isConstant() && !gap.is(0));
  }

  private static boolean areInOneArray(Use one, Use other) {
    return one.place() != null
        && other.place() != null
        && one.place().array() == other.place().array();
  }

  private static Stream<Affine> gaps(Use one, Use other) {
    List<Affine> subscripts = one.place().subscripts();
    return IntStream.range(0, subscripts.size())
        .mapToObj(dim -> subscripts.get(dim).minus(other.place().subscripts().get(dim)));
  }
}
