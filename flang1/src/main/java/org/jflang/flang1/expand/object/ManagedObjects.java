package org.jflang.flang1.expand.object;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Supplier;
import org.jflang.flang1.abi.TypeParts;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.DtypeList;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.AssignOption;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.runtime.TypeTrait;

/**
 * Hands objects whose type {@linkplain Types#isManaged is managed} to the runtime's work queue. An
 * operation that gives a status leaves the failure to its caller; the others end the program.
 */
public final class ManagedObjects extends AbstractExpander {
  private final TypeParts parts;
  private final FlatObjects flat;

  public ManagedObjects(Expansion expansion, TypeParts parts) {
    super(expansion);
    this.parts = parts;
    flat = new FlatObjects(expansion, parts);
  }

  /** Whether a copy of a value's bytes would share storage with it. */
  public boolean mayOwnStorage(@DtypeId int type) {
    return types.isPolymorphic(type)
        || (types.isDerived(type) && syms.has(comp.dtypes.derivedSym(type), SymFlag.OWNS_STORAGE));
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
  @AstId
  public int isInert(View objects) {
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
        expansion.dynamicTypes.hasTrait(object.type(), traits),
        () -> emit.assign(status, call.get()),
        otherwise);
    return emit.settle(status);
  }

  private @AstId int describe(View object) {
    return expansion.descriptors.describeWithType(object);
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
    if (!types.isPolymorphic(dummy.type()) && !types.hasLengths(dummy.type())) {
      end(dummy);
      expansion.lifetimes.initialize(dummy);
    } else {
      require(emit.runtime(RuntimeEntry.OBJECT_RESET, describe(dummy)), dummy);
    }
  }

  /** The same for an assumed-rank dummy. */
  void reset(Slot dummy) {
    require(
        emit.runtime(RuntimeEntry.OBJECT_RESET, expansion.assumedRank.describeWithType(dummy)),
        expansion.variables.view(dummy));
  }

  public @AstId int tryClone(View raw, View source) {
    return ifTypeHas(
        raw,
        TypeTrait.OWNS_STORAGE.code(),
        () -> emit.runtime(RuntimeEntry.OBJECT_CLONE, describe(raw), describeLike(raw, source)),
        () -> emit.copyBytes(raw.address(), source.address(), expansion.values.bytes(raw), false));
  }

  /**
   * Neither object may hold the other.
   *
   * @param sourceEnds whether nothing reads the source again but the cleanup that ends it
   */
  public void assign(View target, View source, @AstId int finalizesFirst, boolean sourceEnds) {
    boolean moves =
        sourceEnds && mayOwnStorage(target.type()) && applies(Optimization.MOVE_ELISION);
    if (flat.canAssign(target) && applies(Optimization.INLINE_OBJECTS)) {
      flat.assign(
          expansion.values.pin(target), expansion.values.pin(source), finalizesFirst, moves);
      return;
    }
    if (moves && isAlwaysInert(target.type()) && expansion.moves.isAlike(target, source)) {
      View to = expansion.values.pin(target);
      discard(to);
      expansion.moves.move(to, source);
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

  /** Whether the end of an object's life may take any work. */
  public boolean needsEnding(@DtypeId int type) {
    return mayOwnStorage(type)
        || (types.isDerived(type) && syms.has(comp.dtypes.derivedSym(type), SymFlag.FINALIZABLE));
  }

  /** Whether the end of an object's life may call a final subroutine, for it or what it owns. */
  public boolean mayFinalize(@DtypeId int type) {
    SymSet seen = new SymSet();
    DtypeList pending = new DtypeList();
    pending.add(type);
    while (!pending.isEmpty()) {
      int next = pending.removeLast();
      int sym = types.isDerived(next) ? comp.dtypes.derivedSym(next) : NONE;
      if (types.isPolymorphic(next) || syms.has(sym, SymFlag.FINALIZABLE)) {
        return true;
      }
      if (syms.has(sym, SymFlag.OWNS_STORAGE) && seen.add(sym)) {
        for (int component : syms.members(sym)) {
          if (!syms.has(component, SymFlag.POINTER)) {
            pending.add(syms.type(component));
          }
        }
      }
    }
    return false;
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
    if (needsEnding(object.type())) {
      require(tryEnd(object), object);
    }
  }

  /** The same for an assumed-rank dummy. */
  void end(Slot dummy) {
    require(
        emit.runtime(
            RuntimeEntry.OBJECT_DESTROY, expansion.assumedRank.describeWithType(dummy), build.one),
        expansion.variables.view(dummy));
  }

  /** Frees what a copy of the compiler's own holds; the program never sees that finalized. */
  public void discard(View copy) {
    if (mayOwnStorage(copy.type())) {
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
                expansion.checks.nameOf(object.origin().designator()),
                emit.file(),
                emit.line()));
  }
}
