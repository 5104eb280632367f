package org.jflang.flang1.passes;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.CallGraph;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.emit.ComponentFields;
import org.jflang.flang1.emit.FrameBudget;
import org.jflang.flang1.expand.ExpandPass;
import org.jflang.flang1.instrument.Instrumentation;
import org.jflang.flang1.opt.call.ProcedureInlining;
import org.jflang.flang1.opt.call.ProcedureSpecialization;
import org.jflang.flang1.opt.loop.ArrayContraction;
import org.jflang.flang1.opt.loop.AutoParallelization;
import org.jflang.flang1.opt.loop.BoundaryPeeling;
import org.jflang.flang1.opt.loop.CommonSeparation;
import org.jflang.flang1.opt.loop.ComplexInterleaving;
import org.jflang.flang1.opt.loop.ExceptionMasking;
import org.jflang.flang1.opt.loop.ExtremeReduction;
import org.jflang.flang1.opt.loop.Flatten;
import org.jflang.flang1.opt.loop.IfConversion;
import org.jflang.flang1.opt.loop.IndependenceVersioning;
import org.jflang.flang1.opt.loop.IndexSetSplitting;
import org.jflang.flang1.opt.loop.LoopAnnotation;
import org.jflang.flang1.opt.loop.LoopCollapsing;
import org.jflang.flang1.opt.loop.LoopFusion;
import org.jflang.flang1.opt.loop.LoopInterchange;
import org.jflang.flang1.opt.loop.LoopSplitting;
import org.jflang.flang1.opt.loop.LoopTiling;
import org.jflang.flang1.opt.loop.LoopUnswitching;
import org.jflang.flang1.opt.loop.OuterLoopVectorization;
import org.jflang.flang1.opt.loop.ProcessorDispatch;
import org.jflang.flang1.opt.loop.RegisterBlocking;
import org.jflang.flang1.opt.loop.StrideVersioning;
import org.jflang.flang1.opt.loop.TemporaryContraction;
import org.jflang.flang1.opt.loop.UnrollAndJam;
import org.jflang.flang1.opt.loop.UnrollPrevention;
import org.jflang.flang1.opt.loop.Wavefront;
import org.jflang.flang1.parallel.host.DirectTasks;
import org.jflang.flang1.parallel.host.Outline;
import org.jflang.flang1.parallel.host.Privatize;
import org.jflang.flang1.parallel.host.SelectVariants;
import org.jflang.flang1.parallel.host.ShareWork;
import org.jflang.flang1.parallel.host.Synchronize;
import org.jflang.flang1.parallel.host.TransformLoops;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Optimizations;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Optimization.Place;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;

/** The passes, which take every procedure of a checked file to the scalar form. */
public final class Pipeline {
  /** Stands for the state that checking leaves. */
  public static final String CHECK = "check";

  public static final String EXPAND = "expand";

  /** The step after the last pass, which leaves ILM. */
  public static final String LOWER = "lower";

  /** Sees each procedure after each pass that runs, before the verifier does. */
  public interface Observer {
    void after(String pass, @SymId int procedure);
  }

  private record Pass(
      String name, Predicate<Options> isWanted, Form leaves, Consumer<Pipeline> action) {
    boolean runs(Options options) {
      return isWanted.test(options);
    }
  }

  private interface LoopAction {
    void run(Compilation comp, KeptAnalyses kept, Body body);
  }

  /** That of a pass which adds arrays to the frame, and so must know of recursion. */
  private interface LoopActionWithCalls {
    void run(Compilation comp, KeptAnalyses kept, CallGraph callGraph, Body body);
  }

  private static final List<Pass> PASSES =
      List.of(
          required(CHECK, Form.CHECKED, all -> {}),
          onDirectives("variants", (comp, body) -> new SelectVariants(comp, body).run()),
          onDirectives("transformations", (comp, body) -> new TransformLoops(comp, body).run()),
          onDirectives("worksharing", (comp, body) -> new ShareWork(comp, body).run()),
          onDirectives("synchronize", (comp, body) -> new Synchronize(comp, body).run()),
          onDirectives("privatize", (comp, body) -> new Privatize(comp, body).run()),
          new Pass("outline", Pipeline::hasDirectives, Form.CHECKED, Pipeline::outline),
          optional(
              Optimization.PROCEDURE_INLINING,
              Form.CHECKED,
              all -> new ProcedureInlining(all.comp, all.aliasing).run(all.procedures())),
          required("order", Form.ORDERED, each((all, body) -> new OrderPass(all.comp, body).run())),
          required(
              "entry",
              Form.ORDERED,
              each((all, body) -> new EntryPass(all.comp, body, all.callGraph).run())),
          new Pass(
              "instrument",
              Options::isInstrumented,
              Form.ORDERED,
              all -> new Instrumentation(all.comp).run(all.procedures())),
          required(EXPAND, Form.LOOPS, Pipeline::expand),
          onLoops(Optimization.PROCESSOR_DISPATCH, ProcessorDispatch::run),
          onLoops(Optimization.TEMPORARY_CONTRACTION, TemporaryContraction::run),
          onLoopsWithCalls(Optimization.LOOP_INTERCHANGE, LoopInterchange::run),
          onLoops(Optimization.ARRAY_CONTRACTION, ArrayContraction::run),
          onLoops(Optimization.LOOP_FUSION, LoopFusion::run),
          onLoops(Optimization.LOOP_COLLAPSING, LoopCollapsing::run),
          optional(Optimization.AUTO_PARALLELIZATION, Form.LOOPS, Pipeline::parallelize),
          onLoops(Optimization.INDEX_SET_SPLITTING, IndexSetSplitting::run),
          onLoops(Optimization.LOOP_UNSWITCHING, LoopUnswitching::run),
          onLoops(Optimization.LOOP_TILING, LoopTiling::run),
          onLoops(Optimization.REGISTER_BLOCKING, RegisterBlocking::run),
          onLoops(Optimization.OUTER_LOOP_VECTORIZATION, OuterLoopVectorization::run),
          onLoops(Optimization.WAVEFRONT, Wavefront::run),
          onLoops(Optimization.UNROLL_AND_JAM, UnrollAndJam::run),
          onLoops(Optimization.STRIDE_VERSIONING, StrideVersioning::run),
          onLoops(Optimization.BOUNDARY_PEELING, BoundaryPeeling::run),
          onLoopsWithCalls(Optimization.EXTREME_REDUCTION, ExtremeReduction::run),
          onLoops(Optimization.COMPLEX_INTERLEAVING, ComplexInterleaving::run),
          onLoops(Optimization.IF_CONVERSION, IfConversion::run),
          onLoopsWithCalls(Optimization.LOOP_SPLITTING, LoopSplitting::run),
          onLoops(Optimization.LOOP_ANNOTATION, LoopAnnotation::run),
          onLoops(Optimization.INDEPENDENCE_VERSIONING, IndependenceVersioning::run),
          onLoops(Optimization.UNROLL_PREVENTION, UnrollPrevention::run),
          onLoops(Optimization.COMMON_SEPARATION, CommonSeparation::run),
          onLoops(Optimization.EXCEPTION_MASKING, ExceptionMasking::run),
          new Pass(
              "flatten",
              Optimizations::isAnyLoopPassOn,
              Form.SCALAR,
              each((all, body) -> new Flatten(all.comp, body, all.frames).run())),
          optional(
              Optimization.SPECIALIZE,
              Form.SCALAR,
              all ->
                  new ProcedureSpecialization(all.comp, all.aliasing, all.componentFields)
                      .run(all.procedures())),
          new Pass(
              Optimization.DIRECT_TASKS.flagName(),
              options -> hasDirectives(options) && options.has(Optimization.DIRECT_TASKS),
              Form.SCALAR,
              each((all, body) -> new DirectTasks(all.comp).run(body))));

  private final Compilation comp;
  private final Observer observer;
  private CallGraph callGraph;
  private Aliasing aliasing;
  private KeptAnalyses loopAnalyses;
  private FrameBudget frames;
  private final ComponentFields componentFields = new ComponentFields();
  private ExpandPass expandPass;

  public Pipeline(Compilation comp, Observer observer) {
    this.comp = comp;
    this.observer = observer;
    if (!hasDirectives(comp.options)) {
      surveyProcedures();
    }
  }

  /** What is known of the whole file can be worked out only when its regions are procedures. */
  private void surveyProcedures() {
    callGraph = new CallGraph(comp, procedures());
    aliasing = new Aliasing(comp);
    loopAnalyses = new KeptAnalyses(comp, aliasing);
    frames = new FrameBudget(callGraph::needsSmallFrame);
    expandPass = new ExpandPass(comp, callGraph, aliasing, frames, componentFields);
  }

  private static Pass required(String name, Form leaves, Consumer<Pipeline> action) {
    return new Pass(name, options -> true, leaves, action);
  }

  private static boolean hasDirectives(Options options) {
    return options.has(Switch.OPENMP) || options.has(Switch.PARALLEL_CONCURRENT);
  }

  private static Pass onDirectives(String name, BiConsumer<Compilation, Body> action) {
    return new Pass(
        name,
        Pipeline::hasDirectives,
        Form.CHECKED,
        each((all, body) -> action.accept(all.comp, body)));
  }

  private static Pass optional(Optimization optimization, Form leaves, Consumer<Pipeline> action) {
    return new Pass(optimization.flagName(), options -> options.has(optimization), leaves, action);
  }

  private static Pass onLoops(Optimization optimization, LoopAction action) {
    return optional(
        optimization,
        Form.LOOPS,
        each((all, body) -> action.run(all.comp, all.loopAnalyses, body)));
  }

  private static Pass onLoopsWithCalls(Optimization optimization, LoopActionWithCalls action) {
    return optional(
        optimization,
        Form.LOOPS,
        each((all, body) -> action.run(all.comp, all.loopAnalyses, all.callGraph, body)));
  }

  /** The action of a pass that takes one procedure at a time. */
  private static Consumer<Pipeline> each(BiConsumer<Pipeline, Body> action) {
    return all -> {
      for (int procedure : all.procedures()) {
        action.accept(all, all.workOn(procedure));
      }
    };
  }

  /** The names of all passes, then {@link #LOWER} and the optimisations that run inside others. */
  public static List<String> allNames() {
    return Stream.of(
            PASSES.stream().map(Pass::name), Stream.of(LOWER), Optimization.flagNames().stream())
        .flatMap(names -> names)
        .distinct()
        .toList();
  }

  /**
   * The step whose result shows what one of {@link #allNames} did: the one that it runs in or, if
   * it is a pass that is off, the last before it that runs.
   */
  public static String stepOf(String name, Options options) {
    String latest = CHECK;
    for (Pass pass : PASSES) {
      latest = pass.runs(options) ? pass.name() : latest;
      if (pass.name().equals(name)) {
        return latest;
      }
    }
    return Optimization.named(name).filter(row -> row.place() == Place.EXPAND).isPresent()
        ? EXPAND
        : LOWER;
  }

  /** The names of the passes that run under some options, in order. */
  public static List<String> passNames(Options options) {
    return PASSES.stream().filter(pass -> pass.runs(options)).map(Pass::name).toList();
  }

  /** A pass sees all procedures before the next starts. None starts after an error. */
  public void run() {
    Verifier verifier = new Verifier(comp);
    for (Pass pass : PASSES) {
      if (pass.runs(comp.options) && !comp.diagnostics.hasErrors()) {
        pass.action().accept(this);
        for (int procedure : procedures()) {
          Body body = workOn(procedure);
          observer.after(pass.name(), procedure);
          if (comp.options.has(Switch.VERIFY) && !comp.diagnostics.hasErrors()) {
            verifier.check(body, pass.name(), pass.leaves());
          }
        }
      }
    }
  }

  private void outline() {
    for (int procedure : procedures()) {
      new Outline(comp, workOn(procedure)).run();
    }
    surveyProcedures();
  }

  private void parallelize() {
    if (comp.options.has(Switch.AUTO_PARALLEL)) {
      AutoParallelization.run(comp, loopAnalyses, procedures());
      callGraph = new CallGraph(comp, procedures());
    }
  }

  private void expand() {
    for (int procedure : procedures()) {
      expandPass.run(workOn(procedure));
    }
    if (!comp.diagnostics.hasErrors()) {
      expandPass.finish();
    }
  }

  private Body workOn(@SymId int procedure) {
    comp.diagnostics.workingOn(comp.syms.position(procedure));
    return new Body(comp, procedure);
  }

  /** All that have statements by now, hosts first. */
  private @SymId int[] procedures() {
    SymList procedures = new SymList();
    collect(comp.units.toArray(), procedures);
    return procedures.toArray();
  }

  private void collect(@SymId int[] units, SymList procedures) {
    for (int unit : units) {
      if (comp.syms.first(unit) != NONE) {
        procedures.add(unit);
        procedures.addAll(comp.specializations.variants(unit));
      }
      procedures.addAll(comp.syms.regions(unit));
      collect(comp.syms.contained(unit), procedures);
    }
  }
}
