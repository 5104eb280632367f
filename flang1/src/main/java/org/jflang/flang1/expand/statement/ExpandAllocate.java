package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.runtime.AllocationError;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * ALLOCATE and DEALLOCATE. After a failure that STAT= catches, the other objects still get their
 * turn.
 */
public final class ExpandAllocate extends AbstractExpander {
  /** No address space holds more; products are compared with this as reals, which cannot wrap. */
  private static final double MOST_BYTES = 0x1p62;

  /** Gives raw storage its value. The result is a status, or NONE where nothing can fail. */
  private interface Definition {
    @AstId
    int define(View data);
  }

  public ExpandAllocate(Expansion expansion) {
    super(expansion);
  }

  public void allocate(@AstId int node) {
    Outcome outcome = new Outcome(ast.allocateStat(node), ast.allocateMessage(node));
    int model =
        ast.allocateSource(node) != NONE ? ast.allocateSource(node) : ast.allocateMold(node);
    @AstId int[] allocations = comp.astli.items(ast.allocateAllocations(node));
    Value evaluated =
        model == NONE
            ? null
            : ast.allocateSource(node) == NONE
                ? expansion.evaluator.described(model)
                : expansion.values.settle(value(model));
    Value source =
        allocations.length > 1 && evaluated instanceof Elements
            ? expansion.temporaries.copy(evaluated)
            : evaluated;
    int length =
        ast.allocateLength(node) == NONE
            ? NONE
            : emit.save(ops.max(index(ast.allocateLength(node)), build.zero));
    for (int allocation : allocations) {
      int object = ast.allocationObject(allocation);
      Slot slot = expansion.designators.slot(object);
      View wanted =
          describe(
              slot,
              dynamicType(slot, ast.allocateDynamicType(node), source),
              ast.allocationBounds(allocation),
              length,
              source);
      Value[] lengths = source == null ? lengthsFor(node, object, wanted) : null;
      int isTaken =
          syms.has(slot.object(), SymFlag.ALLOCATABLE)
              ? ops.notNull(expansion.descriptors.base(slot))
              : build.logical(false);
      emit.ifElse(
          isTaken,
          () -> outcome.fail(AllocationError.ALREADY_ALLOCATED, object),
          () -> {
            boolean isMold = ast.allocateSource(node) == NONE;
            boolean sourceEnds =
                !isMold
                    && allocations.length == 1
                    && ast.allocationBounds(allocation) == NONE
                    && expansion.moves.isTemporary(model);
            Runnable failure = () -> outcome.fail(AllocationError.NO_MEMORY, object);
            Runnable define =
                () ->
                    emit.ifElse(
                        sourceEnds
                            ? expansion.moves.canAdopt(wanted, source)
                            : build.logical(false),
                        () -> expansion.moves.adopt(slot, wanted, source),
                        () ->
                            obtain(
                                slot,
                                wanted,
                                data ->
                                    source == null || isMold
                                        ? initialize(data, source, lengths)
                                        : copy(data, source, sourceEnds),
                                failure));
            expansion.lengths.keepingSample(slot, wanted, lengths, source, define);
            if (ast.allocationCobounds(allocation) != NONE) {
              emit.ifThen(
                  ops.notNull(expansion.descriptors.base(slot)),
                  () ->
                      outcome.note(
                          expansion.coarrays.register(
                              slot, wanted, ast.allocationCobounds(allocation))));
            }
          });
    }
    outcome.finish();
  }

  /** The LEN parameters of an object that has no SOURCE= or MOLD=; null if its type has none. */
  private Value[] lengthsFor(@AstId int node, @AstId int object, View wanted) {
    if (!types.hasLengths(wanted.type())) {
      return null;
    }
    return ast.allocateDynamicType(node) != NONE
        ? expansion.lengths.specified(ast.allocateDynamicType(node))
        : expansion.lengths.declared(object);
  }

  private @DtypeId int dynamicType(Slot slot, @DtypeId int specified, Value model) {
    int declared = syms.type(slot.object());
    if (!types.isPolymorphic(declared) || (specified == NONE && model == null)) {
      return expansion.dynamicTypes.declared(declared);
    }
    return specified != NONE ? specified : model.type();
  }

  /** The view that an object will have, but for its address. */
  private View describe(
      Slot slot, @DtypeId int type, @AstliId int bounds, @AstId int givenLength, Value model) {
    int declared = syms.type(slot.object());
    int length = givenLength;
    if (!types.hasLengthForm(declared, LengthForm.DEFERRED)
        && !(types.isPolymorphic(declared) && types.isCharacter(type))) {
      length = expansion.variables.lengthIn(slot);
    } else if (length == NONE) {
      length = model.length();
    }
    int rank = comp.symbols.rank(slot.object());
    if (bounds == NONE || rank == 0) {
      View view =
          expansion.values.contiguous(
              type, build.nullAddress, length, rank == 0 ? NONE : model.shape(), Origin.PRIVATE);
      return rank > 0 && model instanceof View whole ? view.withLowers(whole.lowers()) : view;
    }
    @AstId int[] lowers = new @AstId int[rank];
    @AstId int[] extents = new @AstId int[rank];
    for (int dim = 0; dim < rank; dim++) {
      int pair = comp.astli.item(bounds, dim);
      lowers[dim] = ast.tripletLower(pair) == NONE ? build.one : index(ast.tripletLower(pair));
      extents[dim] = emit.save(ops.extent(lowers[dim], index(ast.tripletUpper(pair)), build.one));
    }
    return expansion
        .values
        .contiguous(type, build.nullAddress, length, comp.shapes.ofExtents(extents), Origin.PRIVATE)
        .withLowers(lowers);
  }

  /** The size, or -1 if it is too large to compute. */
  private @AstId int checkedBytes(View wanted) {
    int real = types.real(8);
    int estimate = ops.convert(expansion.values.elementBytes(wanted), real);
    for (int extent : extents(wanted)) {
      estimate = ops.binary(Operator.MUL, estimate, ops.convert(extent, real));
    }
    double most =
        Math.min(MOST_BYTES, Math.scalb(1.0, 8 * comp.options.target().pointerBytes() - 1));
    return ops.select(
        ops.less(estimate, ops.real(real, most)), expansion.values.bytes(wanted), build.index(-1));
  }

  /** Running out of memory for its components leaves the object without data. */
  private void obtain(Slot slot, View wanted, Definition definition, Runnable failure) {
    int address = emit.runtime(RuntimeEntry.TRY_ALLOCATE, checkedBytes(wanted));
    emit.ifElse(
        ops.isNull(address),
        failure,
        () -> define(slot, wanted.movedTo(address), definition, failure));
  }

  private void define(Slot slot, View data, Definition definition, Runnable failure) {
    int status = definition.define(data);
    if (status == NONE) {
      expansion.descriptors.associate(slot, data);
      return;
    }
    emit.ifElse(
        ops.equal(status, build.integer(ast.type(status), 0)),
        () -> expansion.descriptors.associate(slot, data),
        () -> {
          emit.runtime(RuntimeEntry.FREE, data.address());
          failure.run();
        });
  }

  private @AstId int initialize(View data, Value mold, Value[] lengths) {
    if (mold != null
        && (types.hasLengths(data.type())
            || (types.isPolymorphic(data.type()) && mold instanceof View))) {
      return expansion.objects.tryInitializeLike(data, expansion.temporaries.inMemory(mold));
    }
    expansion.lifetimes.initialize(data);
    if (lengths != null) {
      expansion.lengths.establish(data, lengths);
    }
    return NONE;
  }

  private @AstId int copy(View data, Value source, boolean sourceEnds) {
    expansion.checks.conformance(data, source);
    if (expansion.objects.mayOwnStorage(data.type())) {
      int status = emit.variableHolding("status", build.zero);
      emit.ifElse(
          sourceEnds ? expansion.moves.canMove(data, source) : build.logical(false),
          () -> expansion.moves.move(data, source),
          () ->
              emit.assign(
                  status,
                  expansion.objects.tryClone(data, expansion.temporaries.inMemory(source))));
      return status;
    }
    expansion.assignments.store(data, source);
    return NONE;
  }

  public void deallocate(@AstId int node) {
    Outcome outcome = new Outcome(ast.deallocateStat(node), ast.deallocateMessage(node));
    for (int object : comp.astli.items(ast.deallocateObjects(node))) {
      Slot slot = expansion.designators.slot(object);
      emit.ifElse(
          ops.isNull(expansion.descriptors.base(slot)),
          () -> outcome.fail(AllocationError.NOT_ALLOCATED, object),
          () -> {
            if (comp.symbols.corank(slot.object()) > 0) {
              outcome.note(expansion.coarrays.release(slot));
            } else {
              expansion.coarrays.leave(slot);
            }
            release(slot, () -> outcome.fail(AllocationError.NO_MEMORY, object));
          });
    }
    outcome.finish();
  }

  /**
   * Deeply linked data needs memory to be taken down. Without that, what is left stays allocated.
   */
  private void release(Slot slot, Runnable failure) {
    int base = expansion.descriptors.base(slot);
    Runnable free =
        () -> {
          emit.runtime(RuntimeEntry.FREE, base);
          emit.assign(base, build.nullAddress);
        };
    if (expansion.objects.needsEnding(syms.type(slot.object()))) {
      int status = expansion.objects.tryEnd(expansion.variables.view(slot));
      emit.ifElse(ops.equal(status, build.integer(ast.type(status), 0)), free, failure);
    } else {
      free.run();
    }
  }

  /** Where the failures of one statement go. */
  private final class Outcome {
    private final @AstId int stat;
    private final @AstId int message;
    private final @AstId int status;

    Outcome(@AstId int stat, @AstId int message) {
      this.stat = stat;
      this.message = message;
      status = stat == NONE ? NONE : emit.variableHolding("status", build.zero);
    }

    void fail(AllocationError error, @AstId int object) {
      int code = build.index(error.code());
      int name = expansion.checks.nameOf(object);
      if (stat == NONE) {
        emit.runtime(RuntimeEntry.FAIL_ALLOCATION, code, name, emit.file(), emit.line());
        return;
      }
      emit.assign(status, code);
      if (expansion.strings.mayGrow(message)) {
        expansion.strings.grow(
            message,
            emit.runtime(
                RuntimeEntry.ALLOCATION_MESSAGE, code, name, build.nullAddress, build.zero));
      }
      if (message != NONE) {
        View text = view(message);
        emit.runtime(RuntimeEntry.ALLOCATION_MESSAGE, code, name, text.address(), text.length());
      }
    }

    /** What the synchronization for a coarray has given. */
    void note(@AstId int imageStatus) {
      emit.ifThen(
          expansion.coarrays.isFailure(imageStatus),
          () -> {
            expansion.coarrays.report(imageStatus, stat, message);
            if (stat != NONE) {
              emit.assign(status, imageStatus);
            }
          });
    }

    void finish() {
      if (stat != NONE) {
        emit.assign(scalar(stat), status);
      }
    }
  }
}
