package org.jflang.flang1.expand.object;

import java.util.function.Supplier;
import org.jflang.flang1.abi.TypeParts;
import org.jflang.flang1.expand.memory.AssumedRank;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Ownership;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.TypeWalker;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.AssignOption;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.runtime.TypeTrait;

/**
 * Hands objects whose type {@linkplain Types#isManaged is managed} to the runtime's work queue. An
 * operation that gives a status leaves the failure to its caller; the others end the program.
 */
public final class ManagedObjects extends AbstractExpander implements Ownership {
  private final RuntimeChecks checks;
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Variables variables;
  private final AssumedRank assumedRank;
  private final TypeParts parts;
  private final FlatObjects flat;

  public ManagedObjects(
      ProcedureContext context,
      RuntimeChecks checks,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Descriptors descriptors,
      Variables variables,
      AssumedRank assumedRank,
      TypeParts parts) {
    super(context);
    this.checks = checks;
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.descriptors = descriptors;
    this.variables = variables;
    this.assumedRank = assumedRank;
    this.parts = parts;
    flat = new FlatObjects(context, values, variables, this, parts);
  }

  /** False if objects of a type are never {@linkplain #isInert inert}. */
  public boolean mayBeInert(@DtypeId int type) {
    return !types.isDerived(type) || parts.isRegular(comp.dtypes.derivedSym(type));
  }

  /** Whether copying and ending objects of a type never calls a procedure of the user's. */
  public boolean isAlwaysInert(@DtypeId int type) {
    return !types.isPolymorphic(type)
        && (!types.isDerived(type) || parts.isInert(comp.dtypes.derivedSym(type)));
  }

  /** A test that copying and ending some objects would call no procedure of the user's. */
  public @AstId int isInert(View objects) {
    int type = objects.type();
    if (isAlwaysInert(type) || !mayBeInert(type)) {
      return build.logical(mayBeInert(type));
    }
    int answer = emit.runtime(RuntimeEntry.OBJECT_IS_INERT, describe(objects));
    return ops.not(ops.equal(answer, build.integer(ast.type(answer), 0)));
  }

  /** Whether two inert scalars of a derived type are always either one object or wholly apart. */
  public boolean neverNests(@DtypeId int type) {
    return types.isDerived(type)
        && isAlwaysInert(type)
        && !parts.ownsItself(comp.dtypes.derivedSym(type));
  }

  /** Spares a polymorphic scalar the call unless its type has one of some traits. */
  private @AstId int ifTypeHas(
      View object, int traits, Supplier<@AstId Integer> call, Runnable otherwise) {
    if (!types.isPolymorphic(object.type()) || !object.isScalar()) {
      return call.get();
    }
    int status = emit.variableHolding("status", build.integer(types.integer(4), 0));
    emit.ifElse(
        dynamicTypes.hasTrait(object.type(), traits),
        () -> emit.assign(status, call.get()),
        otherwise);
    return emit.settle(status);
  }

  private @AstId int describe(View object) {
    return descriptors.describeWithType(object);
  }

  /** The source's elements may be of an extension. */
  private @AstId int describeLike(View target, View source) {
    return describe(source.retyped(target.type(), target.length(), false));
  }

  public @AstId int tryInitialize(View raw) {
    return emit.runtime(RuntimeEntry.OBJECT_INITIALIZE, describe(raw));
  }

  public @AstId int tryInitializeLike(View raw, View mold) {
    return emit.runtime(
        RuntimeEntry.OBJECT_INITIALIZE_LIKE, describe(raw), describeLike(raw, mold));
  }

  /** What INTENT(OUT) does. */
  void reset(View dummy) {
    require(emit.runtime(RuntimeEntry.OBJECT_RESET, describe(dummy)), dummy);
  }

  /** The same for an assumed-rank dummy. */
  void reset(Slot dummy) {
    require(
        emit.runtime(RuntimeEntry.OBJECT_RESET, assumedRank.describeWithType(dummy)),
        variables.view(dummy));
  }

  public @AstId int tryClone(View raw, View source) {
    return ifTypeHas(
        raw,
        TypeTrait.OWNS_STORAGE.code(),
        () -> emit.runtime(RuntimeEntry.OBJECT_CLONE, describe(raw), describeLike(raw, source)),
        () -> emit.copyBytes(raw.address(), source.address(), values.bytes(raw), false));
  }

  /**
   * Neither object may hold the other.
   *
   * @param sourceEnds whether nothing reads the source again but the cleanup that ends it
   */
  public void assign(View target, View source, @AstId int finalizesFirst, boolean sourceEnds) {
    boolean moves =
        sourceEnds && types.mayOwnStorage(target.type()) && applies(Optimization.MOVE_ELISION);
    if (flat.canAssign(target) && applies(Optimization.INLINE_OBJECTS)) {
      flat.assign(values.pin(target), values.pin(source), finalizesFirst, moves);
      return;
    }
    if (moves && isAlwaysInert(target.type()) && isAlike(target, source)) {
      View to = values.pin(target);
      discard(to);
      move(to, source);
      return;
    }
    int move = moves ? AssignOption.MOVE.code() : 0;
    int options =
        ops.select(
            finalizesFirst, build.index(move | AssignOption.FINALIZE.code()), build.index(move));
    require(
        emit.runtime(
            RuntimeEntry.OBJECT_ASSIGN, describe(target), describeLike(target, source), options),
        target);
  }

  public @AstId int tryEnd(View object) {
    return tryDestroy(object, true);
  }

  private @AstId int tryDestroy(View object, boolean finalizes) {
    return flat.canEnd(object) && applies(Optimization.INLINE_OBJECTS)
        ? flat.tryEnd(object, finalizes)
        : tryDestroyAtRunTime(object, finalizes);
  }

  @AstId
  int tryDestroyAtRunTime(View object, boolean finalizes) {
    return ifTypeHas(
        object,
        TypeTrait.OWNS_STORAGE.code() | TypeTrait.FINALIZABLE.code(),
        () ->
            emit.runtime(
                RuntimeEntry.OBJECT_DESTROY, describe(object), finalizes ? build.one : build.zero),
        () -> {});
  }

  /** Ends the life of a variable or function result: finalizes it, and frees what it owns. */
  public void end(View object) {
    if (types.needsEnding(object.type())) {
      require(tryEnd(object), object);
    }
  }

  /** The same for an assumed-rank dummy. */
  void end(Slot dummy) {
    require(
        emit.runtime(RuntimeEntry.OBJECT_DESTROY, assumedRank.describeWithType(dummy), build.one),
        variables.view(dummy));
  }

  @Override
  public void copyDeeply(View raw, View source) {
    require(tryClone(raw, source), raw);
  }

  @Override
  public void discard(View copy) {
    if (types.mayOwnStorage(copy.type())) {
      require(tryDestroy(copy, false), copy);
    }
  }

  /** Ends the program unless a status is 0. */
  public void require(@AstId int status, View object) {
    emit.ifThen(
        ops.not(ops.equal(status, build.integer(ast.type(status), 0))),
        () ->
            emit.runtime(
                RuntimeEntry.FAIL_ALLOCATION,
                status,
                checks.nameOf(object.origin().designator()),
                emit.file(),
                emit.line()));
  }

  /** Whether a temporary's bytes can be moved to a target as they are. */
  public boolean isAlike(View target, Value temporary) {
    return temporary instanceof View view
        && view.contiguous()
        && target.contiguous()
        && view.rank() == target.rank()
        && view.length() == target.length()
        && ((types.isPolymorphic(view.type()) || types.isPolymorphic(target.type()))
            ? view.type() == target.type()
            : types.sameTypeAndKind(view.type(), target.type()));
  }

  /** Leaves the temporary owning nothing. */
  public void move(View raw, Value temporary) {
    int from = ((View) temporary).address();
    int bytes = emit.save(values.bytes(temporary));
    emit.copyBytes(raw.address(), from, bytes, false);
    if (types.mayOwnStorage(temporary.type())) {
      emit.fillBytes(from, 0, bytes);
    }
  }

  /** Whether the end of an object's life may call a final subroutine, for it or what it owns. */
  public boolean mayFinalize(@DtypeId int type) {
    return TypeWalker.any(
        comp,
        type,
        component -> !syms.has(component, SymFlag.POINTER),
        held ->
            types.isPolymorphic(held)
                || (types.isDerived(held)
                    && syms.has(comp.dtypes.derivedSym(held), SymFact.FINALIZABLE)));
  }
}
