package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.CallEffect;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Optimization;

/**
 * Gives each innermost loop over assumed-shape or pointer arrays a second version, for when their
 * first dimensions have no gaps. There the strides are constants, so LLVM can vectorise it.
 *
 * <pre>
 * do i = 1, n; a(i) = 0        if (stride of a == 4) then
 *                                do i = 1, n; a(i) = 0    ! with the stride 4
 *                              else ...
 * </pre>
 *
 * It is legal if the loop cannot change the strides, and they can be read before it.
 */
public final class StrideVersioning extends LoopPass {
  private StrideVersioning(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.STRIDE_VERSIONING, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new StrideVersioning(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt loop)
        || !loop.isInnermost()
        || !costs.isShortEnough(loop)) {
      return false;
    }
    @AstId int[] elements = AstWalker.all(ast, this::hasLikelyStride, Stmt.nodes(loop.body));
    if (elements.length == 0) {
      return false;
    }
    Effects effects = analyses.effects(loop);
    if (effects.hasEntry() || (effects.writesAnything() && !mayLoseItsCalls(loop))) {
      return false;
    }
    RuntimeCondition gapless = RuntimeCondition.ALWAYS;
    Cloner fast = new Cloner(comp);
    for (int element : elements) {
      int array = ast.elementArray(element);
      int stride = origin(loop, comp.astli.item(ast.accessStrides(array), 0));
      if (!effects.isInvariant(comp.asd.subscript(ast.elementSubscripts(element), 0))
          && effects.isInvariant(stride)
          && analyses.speculation().isSafe(stride)) {
        int likely = ast.accessLikelyStride(array);
        fast.replace(stride, likely);
        gapless =
            gapless.and(
                RuntimeCondition.of(
                    new RuntimeCondition.Equal(Affine.term(stride), Affine.of(comp, likely))));
      }
    }
    if (gapless.isAlways() || !tryApply(loop)) {
      return false;
    }
    // Vectors of elements that lie apart repay their gathering, and their compiling, only by costly
    // operations.
    boolean staysScalar =
        costs.isLight(loop) && !effects.hasHint() && ast.is(loop.node, AstKind.LOOP);
    LoopStmt withGaps = staysScalar ? make.inScalars(loop) : loop;
    List<Stmt> versions =
        new LoopVersioning(comp, ops, make, costs)
            .choose(loop, gapless, fast.duplicate(List.of(loop)), List.of(withGaps));
    replace(siblings, at, at + 1, finish(versions));
    return true;
  }

  /** Whether it calls only module or internal procedures of scalars, which may be inlined later. */
  private boolean mayLoseItsCalls(LoopStmt loop) {
    boolean hasCall = false;
    for (int node : Stmt.nodes(loop.body)) {
      int call = CallEffect.callIn(ast, node);
      if (call != NONE
          && (!ast.is(call, AstKind.PLAIN_CALL) || !isOfScalars(ast.plainCallProcedure(call)))) {
        return false;
      }
      hasCall |= call != NONE;
    }
    return hasCall && comp.optimizations.isOn(Optimization.LOOP_CALL_INLINING);
  }

  private boolean isOfScalars(@SymId int procedure) {
    if (!comp.syms.has(procedure, SymFlag.EXPLICIT_INTERFACE)
        || comp.syms.has(procedure, SymFlag.INTERFACE_BODY)
        || comp.syms.has(procedure, SymFlag.NEVER_INLINE)) {
      return false;
    }
    for (int dummy : comp.syms.members(procedure)) {
      if (!comp.symbols.is(dummy, SymKind.VARIABLE)
          || comp.syms.shape(dummy) != NONE
          || !comp.types.fitsRegister(comp.syms.type(dummy))) {
        return false;
      }
    }
    return true;
  }

  private boolean hasLikelyStride(@AstId int node) {
    return ast.is(node, AstKind.ELEMENT) && ast.accessLikelyStride(ast.elementArray(node)) != NONE;
  }

  /** What a stride is copied from, if the loop itself saves it. */
  private @AstId int origin(LoopStmt loop, @AstId int stride) {
    for (int node : Stmt.nodes(loop.body)) {
      if (ast.is(node, AstKind.ASSIGN)
          && ast.is(stride, AstKind.IDENT)
          && ast.assignTarget(node) == stride) {
        return ast.assignValue(node);
      }
    }
    return stride;
  }
}
