package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.CallGraph;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RealSigns;
import org.jflang.flang1.analysis.RunningExtreme;
import org.jflang.flang1.analysis.RunningExtreme.StepForm;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;

/**
 * Lets a loop that keeps a minimum or a maximum of reals run in vectors. LLVM does that only where
 * no operand is a NaN and either zero may win, so the loop finds such a partial result instead.
 *
 * <pre>
 * do i = 1, n                     best = -infinity
 *   s = max(s, abs(a(i)))         do i = 1, n
 *                                   best = max(best, abs(a(i)), with -infinity for a NaN)
 *                                 if (best &gt; s) s = best
 * </pre>
 *
 * The order of the terms matters only among zeros of both signs and, for {@code max(x, s)}, after a
 * NaN. Where either may occur, the loop runs in strips and keeps its terms. A strip in which the
 * order does matter goes through them again, one by one. So the result has the same bits.
 *
 * <p>That is legal if nothing else in the loop uses the extreme, under any name.
 */
public final class ExtremeReduction extends LoopPass {
  private final StripBuffers buffers;

  private ExtremeReduction(Compilation comp, KeptAnalyses kept, CallGraph callGraph, Body body) {
    super(Optimization.EXTREME_REDUCTION, comp, kept, body);
    buffers = new StripBuffers(this, callGraph.mayNestDeeply(body.procedure()));
  }

  public static void run(Compilation comp, KeptAnalyses kept, CallGraph callGraph, Body body) {
    if (!comp.options.has(Switch.ORDERED_REDUCTIONS)) {
      new ExtremeReduction(comp, kept, callGraph, body).run();
    }
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    LoopStmt loop = vectorCandidate(siblings.get(at));
    List<RunningExtreme> extremes =
        loop == null ? List.of() : RunningExtreme.in(comp, loop, analyses.effects(loop));
    if (extremes.isEmpty()) {
      return false;
    }
    LoopReferences references = analyses.references(before, loop);
    AstSet targets = new AstSet();
    extremes.forEach(extreme -> targets.add(extreme.target()));
    if (!suitsStrips(references, loop)
        || !extremes.stream().allMatch(extreme -> isSeparable(extreme, references, loop))
        || !costs.vectors.mayVectorize(references, loop, targets::contains)) {
      return false;
    }
    RealSigns signs = new RealSigns(comp, analyses, loop);
    List<Partial> partials = extremes.stream().map(each -> new Partial(each, signs)).toList();
    boolean needsStrips = partials.stream().anyMatch(Partial::keepsTerms);
    if ((needsStrips && !buffers.areAllowed()) || !tryApply(loop)) {
      return false;
    }
    Strips strips =
        needsStrips ? new Strips(this, loop, references.bounds(loop), VectorCosts.STRIP) : null;
    buffers.release();
    List<Stmt> code = new ArrayList<>();
    List<Stmt> after = new ArrayList<>();
    List<Stmt> body = loop.body;
    for (Partial partial : partials) {
      code.addAll(partial.start());
      body = partial.rewritten(body, strips);
      after.addAll(partial.end(strips));
    }
    code.add(needsStrips ? strips.over(body) : loop.withBody(body));
    code.addAll(after);
    if (needsStrips) {
      code = costs.isLight(loop) ? strips.unlessShort(strips.around(code)) : strips.around(code);
    }
    replace(siblings, at, at + 1, finish(code));
    return true;
  }

  private boolean isSeparable(RunningExtreme extreme, LoopReferences references, LoopStmt loop) {
    if (extreme.isUsedOtherwise() || hasOtherName(extreme.target(), references)) {
      comp.optimizations.missed(
          Optimization.EXTREME_REDUCTION,
          comp.std.position(loop.row),
          (reasons, position, pass) ->
              reasons.missedForOtherUse(position, pass, nameOf(extreme.target())));
      return false;
    }
    // The other forms have no term that could stand for a skipped step.
    return (extreme.form() == StepForm.KEEPS_EARLIER
            || (extreme.steps().size() == 1
                && loop.body.contains(extreme.steps().get(0).statement())))
        && costs.vectors.fitsLane(ast.type(extreme.target()));
  }

  private boolean hasOtherName(@AstId int target, LoopReferences references) {
    Dependence dependence = new Dependence(comp, analyses, references);
    for (MemoryReference store : references.all()) {
      for (MemoryReference other : references.all()) {
        if (store.isWrite()
            && store.memory() == target
            && other.memory() != target
            && !dependence.unless(store, other, 1, distances -> false).isAlways()) {
          return true;
        }
      }
    }
    return false;
  }

  /** The extreme of the numbers among the terms, of the whole loop or of one strip. */
  private final class Partial {
    private final RunningExtreme extreme;
    private final Stmt like;
    private final @AstId int target;
    private final @DtypeId int type;
    private final boolean isMaximum;
    private final boolean mayMixZeros;
    private final @AstId int loser;
    private final @AstId int best;

    /** What one trip contributes. */
    private final @AstId int term;

    /** Not 0 once a term has been a NaN; NONE where that does not matter. */
    private final @AstId int nans;

    private StripBuffers.Buffer kept;

    Partial(RunningExtreme extreme, RealSigns signs) {
      this.extreme = extreme;
      like = extreme.steps().get(0).statement();
      target = extreme.target();
      type = ast.type(target);
      isMaximum = extreme.operator() == IlmBinary.MAXIMUM;
      mayMixZeros =
          !extreme.steps().stream()
              .allMatch(step -> step.terms().stream().allMatch(signs::isNeverNegative));
      loser = ops.real(type, isMaximum ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
      best = make.variable("best", type);
      term = make.variable("term", type);
      nans =
          extreme.form() == StepForm.RESTARTS_AT_NAN
              ? make.variable("nans", comp.types.integer(comp.types.kind(type)))
              : NONE;
    }

    boolean keepsTerms() {
      return mayMixZeros || nans != NONE;
    }

    List<Stmt> start() {
      Stmt first = make.assign(like, best, loser);
      return nans == NONE ? List.of(first) : List.of(first, make.assign(like, nans, flag(0)));
    }

    private @AstId int flag(int value) {
      return comp.build.integer(ast.type(nans), value);
    }

    List<Stmt> rewritten(List<Stmt> body, Strips strips) {
      List<Stmt> code = new ArrayList<>();
      if (extreme.form() == StepForm.KEEPS_EARLIER) {
        code.add(make.assign(like, term, ops.opaque(loser)));
      }
      code.addAll(LoopBuilder.rewritten(body, this::collecting));
      int number = term;
      if (extreme.form() != StepForm.KEEPS_EARLIER) {
        number = ops.machine(extreme.operator(), term, ops.opaque(loser));
      }
      code.add(
          make.assign(
              like, best, ops.machine(extreme.operator(), best, number, IlmLicence.REORDER)));
      if (nans != NONE) {
        int mark = ops.select(ops.equal(term, term), flag(0), flag(-1));
        code.add(make.assign(like, nans, ops.machine(IlmBinary.OR, nans, mark)));
      }
      if (keepsTerms()) {
        kept = buffers.take(type);
        code.add(make.assign(like, kept.at(strips.place()), term));
      }
      return code;
    }

    /** What stands for a step; null for any other statement. */
    private List<Stmt> collecting(Stmt stmt) {
      for (RunningExtreme.Step step : extreme.steps()) {
        if (step.statement().equals(stmt)) {
          int value = term;
          for (int each : step.terms()) {
            value =
                extreme.form() == StepForm.KEEPS_EARLIER
                    ? ops.machine(extreme.operator(), each, value)
                    : each;
          }
          return List.of(make.assign(stmt, term, value));
        }
      }
      return null;
    }

    List<Stmt> end(Strips strips) {
      List<Stmt> atOnce = step(best);
      if (keepsTerms()) {
        int zero = ops.number(type, 0);
        int matters = comp.build.logical(false);
        if (mayMixZeros) {
          int mayWin =
              extreme.form() == StepForm.KEEPS_EARLIER
                  ? beats(zero, target)
                  : ops.not(beats(target, zero));
          matters = ops.and(ops.equal(best, zero), mayWin);
        }
        if (nans != NONE) {
          matters = ops.or(ops.not(ops.equal(nans, flag(0))), matters);
        }
        LoopStmt again = make.inScalars(strips.over(step(kept.at(strips.place()))));
        atOnce = make.branch(like, matters, List.of(again), atOnce);
      }
      // A loop that has made no step may have no target. An infinity that loses changes nothing.
      return nans == NONE ? make.branch(like, beats(best, loser), atOnce, List.of()) : atOnce;
    }

    private @AstId int beats(@AstId int one, @AstId int other) {
      return ops.binary(isMaximum ? Operator.GT : Operator.LT, one, other);
    }

    /** A step of the source's form, with another term. */
    private List<Stmt> step(@AstId int value) {
      if (extreme.form() == StepForm.RESTARTS_AT_NAN) {
        return List.of(make.assign(like, target, ops.machine(extreme.operator(), target, value)));
      }
      int wins =
          extreme.form() == StepForm.KEEPS_EARLIER
              ? beats(value, target)
              : ops.binary(isMaximum ? Operator.GE : Operator.LE, value, target);
      return make.branch(like, wins, List.of(make.assign(like, target, value)), List.of());
    }
  }
}
