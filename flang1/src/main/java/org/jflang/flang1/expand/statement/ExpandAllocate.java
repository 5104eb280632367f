package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.object.LengthParameters;
import org.jflang.flang1.expand.object.Moves;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.runtime.AllocationError;

/** ALLOCATE. After a failure that STAT= catches, the other objects still get their turn. */
public final class ExpandAllocate extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Variables variables;
  private final Temporaries temporaries;
  private final Moves moves;
  private final LengthParameters lengthParameters;
  private final CoarrayStorage coarrays;
  private final AllocationOutcomes outcomes;
  private final AllocatedData allocatedData;

  public ExpandAllocate(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Variables variables,
      Temporaries temporaries,
      Moves moves,
      LengthParameters lengthParameters,
      CoarrayStorage coarrays,
      AllocationOutcomes outcomes,
      AllocatedData allocatedData) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.variables = variables;
    this.temporaries = temporaries;
    this.moves = moves;
    this.lengthParameters = lengthParameters;
    this.coarrays = coarrays;
    this.outcomes = outcomes;
    this.allocatedData = allocatedData;
  }

  public void allocate(@AstId int node) {
    AllocationOutcomes.Outcome outcome =
        outcomes.start(ast.allocateStat(node), ast.allocateMessage(node));
    int model =
        ast.allocateSource(node) != NONE ? ast.allocateSource(node) : ast.allocateMold(node);
    @AstId int[] allocations = comp.astli.items(ast.allocateAllocations(node));
    Value evaluated =
        model == NONE
            ? null
            : ast.allocateSource(node) == NONE ? described(model) : values.settle(value(model));
    Value source =
        allocations.length > 1 && evaluated instanceof Elements
            ? temporaries.copy(evaluated)
            : evaluated;
    int length =
        ast.allocateLength(node) == NONE
            ? NONE
            : emit.save(ops.max(index(ast.allocateLength(node)), build.zero));
    for (int allocation : allocations) {
      int object = ast.allocationObject(allocation);
      Slot slot = slotOf(object);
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
              ? ops.notNull(dataAddress(slot))
              : build.logical(false);
      emit.ifElse(
          isTaken,
          () -> outcome.fail(AllocationError.ALREADY_ALLOCATED, object),
          () -> {
            boolean isMold = ast.allocateSource(node) == NONE;
            boolean sourceEnds =
                !isMold
                    && allocations.length == 1
                    && ast.allocationAllocator(allocation) == NONE
                    && ast.allocationBounds(allocation) == NONE
                    && comp.symbols.isTemporary(model);
            Runnable failure = () -> outcome.fail(AllocationError.NO_MEMORY, object);
            Runnable define =
                () ->
                    emit.ifElse(
                        sourceEnds ? moves.canAdopt(wanted, source) : build.logical(false),
                        () -> moves.adopt(slot, wanted, source),
                        () ->
                            allocatedData.obtain(
                                slot,
                                wanted,
                                ast.allocationAllocator(allocation),
                                data ->
                                    source == null || isMold
                                        ? allocatedData.initialize(data, source, lengths)
                                        : allocatedData.copy(data, source, sourceEnds),
                                failure));
            lengthParameters.keepingSample(slot, wanted, lengths, source, define);
            if (ast.allocationCobounds(allocation) != NONE) {
              emit.ifThen(
                  ops.notNull(dataAddress(slot)),
                  () ->
                      outcome.note(
                          coarrays.register(slot, wanted, ast.allocationCobounds(allocation))));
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
        ? lengthParameters.specified(ast.allocateDynamicType(node))
        : lengthParameters.declared(object);
  }

  private @DtypeId int dynamicType(Slot slot, @DtypeId int specified, Value model) {
    int declared = syms.type(slot.object());
    if (!types.isPolymorphic(declared) || (specified == NONE && model == null)) {
      return dynamicTypes.declared(declared);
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
      length = variables.lengthIn(slot);
    } else if (length == NONE) {
      length = model.length();
    }
    int rank = comp.symbols.rank(slot.object());
    if (bounds == NONE || rank == 0) {
      View view =
          values.contiguous(
              type, build.nullAddress, length, rank == 0 ? NONE : model.shape(), Origin.PRIVATE);
      return rank > 0 && model instanceof View whole ? view.withLowers(whole.lowers()) : view;
    }
    @AstId int[] lowers = new @AstId int[rank];
    @AstId int[] extents = new @AstId int[rank];
    for (int dim = 0; dim < rank; dim++) {
      int pair = comp.astli.item(bounds, dim);
      AstList misfits = new AstList();
      lowers[dim] =
          ast.tripletLower(pair) == NONE ? build.one : bound(ast.tripletLower(pair), misfits);
      int extent = ops.extent(lowers[dim], bound(ast.tripletUpper(pair), misfits), build.one);
      for (int misfit : misfits.toArray()) {
        extent =
            ops.select(
                misfit,
                build.index(Long.MAX_VALUE >> (Long.SIZE - Byte.SIZE * types.kind(types.index))),
                extent);
      }
      extents[dim] = emit.save(extent);
    }
    return values
        .contiguous(type, build.nullAddress, length, comp.shapes.ofExtents(extents), Origin.PRIVATE)
        .withLowers(lowers);
  }

  /**
   * For a bound of a kind wider than an address, it notes the condition that no array can have it.
   */
  private @AstId int bound(@AstId int expr, AstList misfits) {
    int given = ast.is(expr, AstKind.CONVERT) ? ast.convertOperand(expr) : expr;
    if (!types.isInteger(ast.type(given))
        || types.kind(ast.type(given)) <= types.kind(types.index)) {
      return index(expr);
    }
    int wide = emit.save(scalar(given));
    int narrow = emit.save(ops.convert(wide, types.index));
    misfits.add(ops.not(ops.equal(ops.convert(narrow, ast.type(wide)), wide)));
    return narrow;
  }
}
