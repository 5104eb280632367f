package org.jflang.flang1.transform.expand;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.DesignatorDependence;
import org.jflang.flang1.emit.Cleanups;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.IntrinsicExpander;

/** The mechanisms that turn one procedure into the scalar form; they all call on each other. */
public final class Expansion {
  public final Compilation comp;
  public final Body body;
  public final Cleanups cleanups = new Cleanups();
  public final Ops ops;
  public final Emitter emit;
  public final Values values;
  public final Temporaries temporaries;
  public final TemporaryRemarks remarks;
  public final Descriptors descriptors;
  public final Variables variables;
  public final Designators designators;
  public final Evaluator evaluator;
  public final Strings strings;
  public final Aliasing aliasing;
  public final DesignatorDependence dependence;
  public final Addressing addressing;
  public final ScratchStorage scratch;
  public final KnownShapes shapes;
  public final Assignments assignments;
  public final Calls calls;
  public final LengthParameters lengths;
  public final Lifetimes lifetimes;
  public final RuntimeChecks checks;
  public final DynamicTypes dynamicTypes;
  public final ManagedObjects objects;
  public final AssumedRank assumedRank;
  public final Coarrays coarrays;
  public final Coindexed coindexed;
  public final Moves moves;
  final Dispatch dispatch;
  final ResultReserves offers;
  final Constructors constructors;
  final Function<IntrinsicExpander, IntrinsicFamily> intrinsics;

  public Expansion(
      Compilation comp,
      Body body,
      FileContext file,
      BiFunction<IntrinsicExpander, Expansion, IntrinsicFamily> newFamily) {
    this.comp = comp;
    this.body = body;
    ops = new Ops(comp);
    emit = new Emitter(comp, ops, body, cleanups);
    values = new Values(this);
    temporaries = new Temporaries(this);
    remarks = new TemporaryRemarks(this);
    offers = new ResultReserves(this);
    scratch = new ScratchStorage(comp, ops, emit, body.procedure(), file.frames);
    addressing = new Addressing(comp, ops, emit);
    shapes = new KnownShapes(this);
    descriptors = new Descriptors(this, file);
    variables = new Variables(this, file);
    designators = new Designators(this);
    evaluator = new Evaluator(this);
    strings = new Strings(this);
    aliasing = file.aliasing;
    dependence = new DesignatorDependence(comp, aliasing);
    assignments = new Assignments(this);
    calls = new Calls(this);
    lifetimes = new Lifetimes(this);
    lengths = new LengthParameters(this);
    checks = new RuntimeChecks(this);
    dynamicTypes = new DynamicTypes(this, file.typeTables);
    objects = new ManagedObjects(this, file.typeTables.parts);
    moves = new Moves(this);
    dispatch = new Dispatch(this, file.likelyTargets, file.callGraph);
    assumedRank = new AssumedRank(this);
    coarrays = new Coarrays(this);
    coindexed = new Coindexed(this);
    constructors = new Constructors(this);
    intrinsics = expander -> newFamily.apply(expander, this);
  }

  /** Reports the feature at the current statement; the caller throws what this gives. */
  public Unsupported unsupported(String feature) {
    comp.messages.notImplemented(emit.position(), feature);
    return new Unsupported();
  }

  /** Abandons a procedure after a message. */
  public static final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
