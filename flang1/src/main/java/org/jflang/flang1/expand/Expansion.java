package org.jflang.flang1.expand;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.DesignatorDependence;
import org.jflang.flang1.emit.Cleanups;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.assign.ExpandAssignment;
import org.jflang.flang1.expand.call.ExpandCall;
import org.jflang.flang1.expand.designator.CoindexedAccess;
import org.jflang.flang1.expand.designator.ExpandDesignator;
import org.jflang.flang1.expand.expression.ExpandConstructor;
import org.jflang.flang1.expand.expression.ExpandExpression;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.idiom.DirectDispatch;
import org.jflang.flang1.expand.idiom.KnownShapes;
import org.jflang.flang1.expand.idiom.MoveElision;
import org.jflang.flang1.expand.memory.AssumedRank;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.ResultReserves;
import org.jflang.flang1.expand.memory.RuntimeChecks;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.TemporaryRemarks;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.object.LengthParameters;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.value.Addressing;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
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
  public final ArrayValues values;
  public final Temporaries temporaries;
  public final TemporaryRemarks remarks;
  public final Descriptors descriptors;
  public final Variables variables;
  public final ExpandDesignator designators;
  public final ExpandExpression evaluator;
  public final Strings strings;
  public final Aliasing aliasing;
  public final DesignatorDependence dependence;
  public final Addressing addressing;
  public final ScratchStorage scratch;
  public final KnownShapes shapes;
  public final ExpandAssignment assignments;
  public final ExpandCall calls;
  public final LengthParameters lengths;
  public final Lifetimes lifetimes;
  public final RuntimeChecks checks;
  public final DynamicTypes dynamicTypes;
  public final ManagedObjects objects;
  public final AssumedRank assumedRank;
  public final CoarrayStorage coarrays;
  public final CoindexedAccess coindexed;
  public final MoveElision moves;
  public final DirectDispatch dispatch;
  public final ResultReserves offers;
  public final ExpandConstructor constructors;
  public final Function<IntrinsicExpander, IntrinsicFamily> intrinsics;

  public Expansion(
      Compilation comp,
      Body body,
      FileContext file,
      BiFunction<IntrinsicExpander, Expansion, IntrinsicFamily> newFamily) {
    this.comp = comp;
    this.body = body;
    ops = new Ops(comp);
    emit = new Emitter(comp, ops, body, cleanups);
    values = new ArrayValues(this);
    temporaries = new Temporaries(this);
    remarks = new TemporaryRemarks(this);
    offers = new ResultReserves(this);
    scratch = new ScratchStorage(comp, ops, emit, body.procedure(), file.frames);
    addressing = new Addressing(comp, ops, emit);
    shapes = new KnownShapes(this);
    descriptors = new Descriptors(this, file);
    variables = new Variables(this, file);
    designators = new ExpandDesignator(this);
    evaluator = new ExpandExpression(this);
    strings = new Strings(this);
    aliasing = file.aliasing;
    dependence = new DesignatorDependence(comp, aliasing);
    assignments = new ExpandAssignment(this);
    calls = new ExpandCall(this);
    lifetimes = new Lifetimes(this);
    lengths = new LengthParameters(this);
    checks = new RuntimeChecks(this);
    dynamicTypes = new DynamicTypes(this, file.typeTables);
    objects = new ManagedObjects(this, file.typeTables.parts);
    moves = new MoveElision(this);
    dispatch = new DirectDispatch(this, file.likelyTargets, file.callGraph);
    assumedRank = new AssumedRank(this);
    coarrays = new CoarrayStorage(this);
    coindexed = new CoindexedAccess(this);
    constructors = new ExpandConstructor(this);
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
