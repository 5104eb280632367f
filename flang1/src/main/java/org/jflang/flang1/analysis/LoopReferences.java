package org.jflang.flang1.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.AstliId;

/** The loads and stores of some neighbouring loops, with affine subscripts where they have any. */
public final class LoopReferences {
  /** Dependence analysis compares references in pairs. */
  static final int MOST_REFERENCES = 400;

  public final Effects effects;

  /** What holds throughout the loops. */
  public final Definitions invariants;

  private final Compilation comp;
  private final Ast ast;
  private final int limit;
  private final LoopAnalyses analyses;
  private final List<MemoryReference> all = new ArrayList<>();
  private final Map<LoopStmt, LoopBounds> boundsOf = new HashMap<>();
  private final List<LoopStmt> loops = new ArrayList<>();
  private final List<LoopBounds> bounds = new ArrayList<>();
  private final AstMap<Boolean> invariance = new AstMap<>();

  LoopReferences(
      Compilation comp,
      LoopAnalyses analyses,
      Definitions before,
      List<LoopStmt> region,
      int limit) {
    this.limit = limit;
    this.comp = comp;
    this.analyses = analyses;
    ast = comp.ast;
    effects = region.size() == 1 ? analyses.effects(region.get(0)) : analyses.effects(region);
    invariants = before.throughout(region);
    follow(region, invariants.fork(), effects.isStraight());
  }

  /**
   * Whether these references and the named scalars are all that the loops use, so that a pass may
   * change the order of trips as far as their dependences allow.
   */
  public boolean tellAll() {
    return !effects.isOpaque()
        && effects.isStraight()
        && all.size() <= MOST_REFERENCES
        && effects.hasDistinctScalars();
  }

  /** In the order of the text, with a statement's loads before its store. */
  public List<MemoryReference> all() {
    return all;
  }

  public List<MemoryReference> in(LoopStmt loop) {
    return all.stream().filter(reference -> reference.loops().contains(loop)).toList();
  }

  /** Of one of the loops, or of any inside them; null if it is not counted. */
  public LoopBounds bounds(LoopStmt loop) {
    return boundsOf.get(loop);
  }

  public boolean isInvariant(@AstId int expr) {
    if (!invariance.containsKey(expr)) {
      invariance.put(expr, effects.isInvariant(expr));
    }
    return invariance.get(expr);
  }

  public boolean isInvariant(Affine value) {
    for (int term : value.terms()) {
      if (!isInvariant(term)) {
        return false;
      }
    }
    return true;
  }

  private void follow(List<? extends Stmt> statements, Definitions here, boolean isSure) {
    for (Stmt stmt : statements) {
      for (int load :
          AstWalker.all(
              ast, node -> ast.is(node, AstKind.MEMORY), Effects.operandsOf(ast, stmt.node))) {
        // Only the first operand of a condition is sure to be evaluated.
        add(load, false, stmt, here, isSure && !isShortCircuit(stmt));
      }
      int target = Effects.targetOf(ast, stmt.node);
      if (ast.is(target, AstKind.MEMORY)) {
        add(target, true, stmt, here, isSure);
      }
      if (stmt instanceof LoopStmt loop) {
        boundsOf.put(loop, LoopBounds.of(comp, analyses, loop, here));
        loops.add(loop);
        bounds.add(boundsOf.get(loop));
        follow(loop.body, here.throughout(List.of(loop)), isSure);
        loops.remove(loops.size() - 1);
        bounds.remove(bounds.size() - 1);
      } else if (stmt instanceof IfStmt branch) {
        follow(branch.then, here.fork(), false);
        follow(branch.otherwise, here.fork(), false);
      }
      here.pass(stmt);
    }
  }

  private boolean isShortCircuit(Stmt stmt) {
    return stmt instanceof IfStmt
        && AstWalker.any(
            ast,
            node ->
                ast.is(node, AstKind.BINARY)
                    && comp.types.isLogical(ast.type(ast.binaryLeft(node))),
            stmt.node);
  }

  private void add(
      @AstId int memory, boolean isWrite, Stmt stmt, Definitions here, boolean isSure) {
    if (all.size() <= limit && !loops.isEmpty()) {
      int resolved = here.resolve(memory);
      all.add(
          new MemoryReference(
              memory,
              resolved,
              isWrite,
              stmt,
              List.copyOf(loops),
              new ArrayList<>(bounds),
              isSure,
              ast.is(stmt.node, AstKind.END_TEMPORARY) || ast.is(stmt.node, AstKind.RELEASE)
                  ? null
                  : placeOf(resolved)));
    }
  }

  private ArrayPlace placeOf(@AstId int memory) {
    Address address = Address.of(comp, ast.memoryAddress(memory));
    long bytes = comp.layout.elementBytes(ast.type(memory));
    if (!ast.is(address.base(), AstKind.ELEMENT)) {
      ArrayPlace.Geometry scalar = new ArrayPlace.Geometry(address.base(), List.of(), List.of());
      return isInvariant(address.base())
          ? new ArrayPlace(scalar, List.of(), address.offset(), bytes, true)
          : null;
    }
    int element = address.base();
    int array = ast.elementArray(element);
    if (!isInvariant(array)) {
      return null;
    }
    List<Affine> lowers = affines(ast.accessLowers(array));
    List<Affine> subscripts = new ArrayList<>();
    for (int subscript : comp.asd.subscripts(ast.elementSubscripts(element))) {
      Affine value = Affine.of(comp, subscript).minus(lowers.get(subscripts.size()));
      subscripts.add(isAffineInIndices(value) ? value : null);
    }
    return new ArrayPlace(
        new ArrayPlace.Geometry(
            ast.accessBase(array),
            affines(ast.accessExtents(array)),
            affines(ast.accessStrides(array))),
        subscripts,
        address.offset(),
        bytes,
        ast.elementInBounds(element));
  }

  private List<Affine> affines(@AstliId int list) {
    List<Affine> values = new ArrayList<>();
    for (int item : comp.astli.items(list)) {
      values.add(Affine.of(comp, item));
    }
    return values;
  }

  private boolean isAffineInIndices(Affine value) {
    for (int term : value.terms()) {
      if (!isInvariant(term)
          && bounds.stream().noneMatch(loop -> loop != null && loop.index() == term)) {
        return false;
      }
    }
    return true;
  }
}
