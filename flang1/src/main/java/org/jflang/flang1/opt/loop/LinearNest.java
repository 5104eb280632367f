package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.SymSet;

/**
 * A perfect nest in whose successive trips every array element that moves is the next in memory.
 */
final class LinearNest {
  /** The outermost first. */
  final List<LoopStmt> loops;

  final List<LoopBounds> bounds = new ArrayList<>();

  /** The ELEMENT nodes that move. Nothing else names an index. */
  final AstList elements = new AstList();

  private final Compilation comp;
  private final Ast ast;
  private final Effects effects;
  private final Definitions throughout;

  private LinearNest(Compilation comp, LoopAnalyses analyses, LoopStmt outer, Definitions before) {
    this.comp = comp;
    ast = comp.ast;
    loops = outer.perfectNest();
    effects = analyses.effects(outer);
    throughout = before.throughout(List.of(outer));
  }

  /** Null if a loop is not the outermost of such a nest, or the nest is better left as it is. */
  static LinearNest of(
      Compilation comp, LoopAnalyses analyses, LoopStmt outer, Definitions before) {
    int depth = outer.perfectNest().size();
    if (depth < 2 || depth > Shapes.MAX_RANK) {
      return null;
    }
    LinearNest nest = new LinearNest(comp, analyses, outer, before);
    return nest.isRectangular(analyses) && nest.walksInOrder() && nest.readsOnlyWhereItWrites()
        ? nest
        : null;
  }

  private boolean isRectangular(LoopAnalyses analyses) {
    for (LoopStmt loop : loops) {
      LoopBounds each = LoopBounds.of(comp, analyses, loop, throughout);
      if (each == null || each.step() != 1 || analyses.isLiveAfter(loops.get(0), each.index())) {
        return false;
      }
      int control = ast.loopControl(loop.node);
      @AstId int[] limits = {ast.loopControlFirst(control), ast.loopControlLast(control)};
      // With no outer trip, the program would not have evaluated the inner limits.
      if (!effects.isInvariant(limits[0])
          || !effects.isInvariant(limits[1])
          || !(bounds.isEmpty() || analyses.speculation().isSafe(limits))) {
        return false;
      }
      bounds.add(each);
    }
    return !effects.hasEntry() && !effects.hasHint();
  }

  private boolean walksInOrder() {
    boolean namesIndexOtherwise =
        AstWalker.walk(
            ast,
            (node, walk) -> {
              if (isIndex(node)) {
                walk.stop();
              } else if (ast.is(node, AstKind.ELEMENT) && isLinear(node)) {
                elements.add(node);
              } else {
                walk.enter(node);
              }
            },
            Stmt.nodes(loops.get(loops.size() - 1).body));
    return !namesIndexOtherwise && !elements.isEmpty();
  }

  private boolean isIndex(@AstId int node) {
    return bounds.stream().anyMatch(loop -> loop.index() == node);
  }

  private boolean isLinear(@AstId int element) {
    int array = ast.elementArray(element);
    @AstId int[] subscripts = comp.asd.subscripts(ast.elementSubscripts(element));
    if (!ast.accessContiguous(array)
        || subscripts.length < loops.size()
        || !effects.isInvariant(array)) {
      return false;
    }
    for (int dim = 0; dim < subscripts.length; dim++) {
      Affine rest = Affine.of(comp, subscripts[dim]);
      int level = loops.size() - 1 - dim;
      if (level >= 0) {
        rest = rest.minus(Affine.term(bounds.get(level).index()));
      }
      for (int term : rest.terms()) {
        if (!effects.isInvariant(term)) {
          return false;
        }
      }
      if (level > 0
          && !throughout.areEqualCounts(
              bounds.get(level).count(),
              throughout.affine(comp.astli.item(ast.accessExtents(array), dim)))) {
        return false;
      }
    }
    return true;
  }

  /** A dependence from column to column would keep the one loop from being vectorised. */
  private boolean readsOnlyWhereItWrites() {
    AstMap<Affine> lastSubscripts = new AstMap<>();
    SymSet written = new SymSet();
    for (int node : Stmt.nodes(loops.get(loops.size() - 1).body)) {
      if (ast.is(node, AstKind.ASSIGN) && ast.is(ast.assignTarget(node), AstKind.MEMORY)) {
        written.add(ast.memoryVariable(ast.assignTarget(node)));
      }
    }
    for (int element : elements.toArray()) {
      int array = ast.elementArray(element);
      if (written.contains(ast.accessVariable(array))) {
        Affine subscript =
            throughout.affine(comp.asd.subscript(ast.elementSubscripts(element), loops.size() - 1));
        int base = throughout.resolve(ast.accessBase(array));
        if (lastSubscripts.containsKey(base) && !lastSubscripts.get(base).equals(subscript)) {
          return false;
        }
        lastSubscripts.put(base, subscript);
      }
    }
    return true;
  }
}
