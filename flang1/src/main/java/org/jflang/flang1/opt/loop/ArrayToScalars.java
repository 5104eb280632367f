package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripArrays;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;

/**
 * Replaces by scalars the local arrays of which a trip of a loop uses only a few elements, each
 * stored before it is loaded, and that nothing else reads.
 */
final class ArrayToScalars {
  private static final int MOST_SCALARS = 128;

  private final LoopPass pass;
  private final Compilation comp;
  private final Ast ast;
  private final SymSet contracted = new SymSet();

  ArrayToScalars(LoopPass pass) {
    this.pass = pass;
    comp = pass.comp;
    ast = comp.ast;
  }

  /** How many arrays are gone. */
  int count() {
    return contracted.size();
  }

  boolean isContracted(MemoryReference use) {
    return isData(use.memory()) && contracted.contains(ast.memoryVariable(use.memory()));
  }

  private boolean isData(@AstId int node) {
    return ast.is(node, AstKind.MEMORY) && !ast.memoryIsDescriptor(node);
  }

  /**
   * @param references of the loop, or of one around it
   * @param body that of the loop, with no loops left in it
   */
  List<Stmt> contract(LoopReferences references, LoopStmt loop, List<Stmt> body) {
    Cloner cloner = new Cloner(comp);
    SymSet seen = new SymSet();
    for (MemoryReference store : references.in(loop)) {
      int variable = ast.memoryVariable(store.memory());
      if (store.isWrite()
          && seen.add(variable)
          && pass.analyses.isReadOnlyBy(loop.body, variable)
          && TripArrays.isOwnToEachTrip(comp, references, loop, variable)) {
        replace(variable, body, cloner);
      }
    }
    return cloner.copy(body);
  }

  private void replace(@SymId int variable, List<Stmt> body, Cloner cloner) {
    @AstId
    int[] uses =
        AstWalker.all(
            ast, node -> isData(node) && ast.memoryVariable(node) == variable, Stmt.nodes(body));
    Map<ElementPlace, @AstId Integer> scalars = new LinkedHashMap<>();
    for (int use : uses) {
      scalars.put(ElementPlace.of(comp, use), NONE);
    }
    if (scalars.size() <= MOST_SCALARS && areApart(List.copyOf(scalars.keySet()))) {
      scalars.replaceAll(
          (place, none) -> pass.make.variable(comp.syms.name(variable), place.type()));
      for (int use : uses) {
        cloner.replace(use, scalars.get(ElementPlace.of(comp, use)));
      }
      contracted.add(variable);
    }
  }

  /** Whether the places differ only by constants, which lead to different addresses. */
  private boolean areApart(List<ElementPlace> places) {
    Set<Long> distances = new HashSet<>();
    for (ElementPlace place : places) {
      long bytes = 0;
      for (int dim = 0; dim < place.subscripts().size(); dim++) {
        Affine gap = place.subscripts().get(dim).minus(places.get(0).subscripts().get(dim));
        Affine stride = Affine.of(comp, comp.astli.item(ast.accessStrides(place.array()), dim));
        if (place.array() != places.get(0).array()
            || !(gap.is(0) || (gap.isConstant() && stride.isConstant()))) {
          return false;
        }
        bytes += gap.constant() * stride.constant();
      }
      if (!distances.add(bytes)) {
        return false;
      }
    }
    return true;
  }
}
