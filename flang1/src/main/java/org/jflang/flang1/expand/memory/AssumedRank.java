package org.jflang.flang1.expand.memory;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.DimensionLayout;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Dummies whose rank is assumed. As a value such a dummy is a view of its first element, which has
 * its type and length; all else comes from its descriptor. So does the type of a TYPE(*) array.
 */
public final class AssumedRank extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Variables variables;

  public AssumedRank(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Descriptors descriptors,
      Variables variables) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.descriptors = descriptors;
    this.variables = variables;
  }

  public boolean isNamedBy(@AstId int expr) {
    return ast.is(expr, AstKind.IDENT) && syms.form(ast.identSym(expr)) == ArrayForm.ASSUMED_RANK;
  }

  /** Whether only an expression's descriptor can describe it. */
  public boolean isOpaque(@AstId int expr) {
    return isNamedBy(expr)
        || (ast.is(expr, AstKind.IDENT)
            && comp.dtypes.is(ast.type(expr), DtypeKind.ASSUMED)
            && syms.form(ast.identSym(expr)) == ArrayForm.ASSUMED_SHAPE);
  }

  /** The value of an inquiry that only a descriptor can answer; null for any other. */
  public Value inquire(Intrinsic id, @AstId int reference) {
    int object = argument(reference, 0);
    boolean needsDescriptor =
        (id == Intrinsic.SIZEOF || id == Intrinsic.IS_CONTIGUOUS)
            ? isOpaque(object)
            : isNamedBy(object);
    if (!needsDescriptor && !(id == Intrinsic.ASSOCIATED && isNamedBy(argument(reference, 1)))) {
      return null;
    }
    Slot slot = slotOf(object);
    int type = ast.type(reference);
    int second = argument(reference, 1);
    return switch (id) {
      case RANK -> result(type, descriptors.rank(slot));
      case SHAPE -> forDimensions(slot, type, NONE, dim -> extent(slot, dim));
      case LBOUND -> forDimensions(slot, type, second, dim -> lower(slot, dim));
      case UBOUND ->
          forDimensions(
              slot,
              type,
              second,
              dim -> ops.plusConstant(ops.plus(lower(slot, dim), extent(slot, dim)), -1));
      case SIZE ->
          second != NONE
              ? forDimensions(slot, type, second, dim -> extent(slot, dim))
              : result(type, size(slot));
      case SIZEOF -> result(type, ops.times(size(slot), descriptors.elementBytes(slot)));
      case IS_CONTIGUOUS ->
          truth(type, emit.runtime(RuntimeEntry.DESCRIPTOR_IS_CONTIGUOUS, slot.address()));
      case ASSOCIATED ->
          second == NONE || comp.symbols.isNullPointer(second)
              ? null
              : truth(
                  type,
                  emit.runtime(
                      RuntimeEntry.DESCRIPTOR_ASSOCIATED,
                      descriptorOf(object),
                      descriptorOf(second)));
      default -> null;
    };
  }

  private Value result(@DtypeId int type, @AstId int expr) {
    return register(ops.convert(expr, type));
  }

  private Value truth(@DtypeId int type, @AstId int zeroOrOne) {
    return result(type, ops.less(build.zero, build.toIndex(zeroOrOne)));
  }

  private @AstId int descriptorOf(@AstId int expr) {
    return isNamedBy(expr) ? slotOf(expr).address() : descriptors.describe(viewEvenIfNull(expr));
  }

  private @AstId int size(Slot slot) {
    return emit.runtime(RuntimeEntry.DESCRIPTOR_SIZE, slot.address());
  }

  private @AstId int extent(Slot slot, @AstId int dim) {
    return descriptors.field(slot, dim, DimensionLayout.EXTENT);
  }

  private @AstId int lower(Slot slot, @AstId int dim) {
    return comp.symbols.isPointerOrAllocatable(slot.object())
        ? ops.select(
            ops.equal(extent(slot, dim), build.zero),
            build.one,
            descriptors.field(slot, dim, DimensionLayout.LOWER))
        : build.one;
  }

  private interface PerDimension {
    @AstId
    int of(@AstId int dim);
  }

  /** For the dimension that a DIM argument gives, or with NONE for each. */
  private Value forDimensions(Slot slot, @DtypeId int type, @AstId int dim, PerDimension answer) {
    if (dim != NONE) {
      return result(type, answer.of(emit.save(ops.plusConstant(index(dim), -1))));
    }
    int shape = comp.shapes.ofExtents(emit.save(descriptors.rank(slot)));
    return new Elements(
        type, shape, NONE, List.of(), indices -> result(type, answer.of(indices[0])));
  }

  /** What a RANK_GUARD gives. */
  public Value guard(@AstId int node) {
    Slot slot = slotOf(ast.rankGuardObject(node));
    int rank = emit.save(descriptors.rank(slot));
    int guard = emit.variableHolding("rank", rank);
    if (!comp.symbols.isPointerOrAllocatable(slot.object())) {
      emit.ifThen(
          ops.less(build.zero, rank),
          () ->
              emit.ifThen(
                  ops.less(extent(slot, ops.plusConstant(rank, -1)), build.zero),
                  () -> emit.assign(guard, build.index(-1))));
    }
    return result(ast.type(node), guard);
  }

  /** Binds the associate name of one case of a SELECT RANK. */
  public void bind(@SymId int name, @AstId int selector) {
    Slot slot = slotOf(selector);
    if (comp.symbols.isPointerOrAllocatable(name) || syms.form(name) == ArrayForm.ASSUMED_RANK) {
      comp.specifications.setSavedLength(name, comp.specifications.savedLength(slot.object()));
      variables.alias(name, slot);
      return;
    }
    View first = values.pin(view(selector));
    View whole =
        syms.form(name) == ArrayForm.ASSUMED_SIZE
            ? values.contiguous(
                first.type(),
                first.address(),
                first.length(),
                comp.shapes.ofExtents(build.index(-1)),
                first.origin())
            : descriptors.read(
                slot,
                first.type(),
                first.length(),
                comp.symbols.rank(name),
                syms.has(slot.object(), SymFlag.CONTIGUOUS),
                first.origin());
    variables.bind(name, variables.settle(whole.withLowers(comp.shd.lowers(whole.shape()))));
  }

  /** What an opaque argument gives to a dummy that is no pointer or allocatable. */
  public @AstId int pass(@SymId int dummy, @AstId int actual, boolean bindC, boolean mayChange) {
    int type = dummy == NONE ? ast.type(actual) : syms.type(dummy);
    Slot given = forward(slotOf(actual), type, bindC ? build.zero : build.one);
    boolean needsDescriptor =
        dummy != NONE && comp.layout.representation(dummy) == Representation.DESCRIPTOR;
    if (needsDescriptor && !syms.has(dummy, SymFlag.CONTIGUOUS)) {
      return given.address();
    }
    Slot packed = forward(given, NONE, bindC ? build.zero : build.one);
    emit.runtime(RuntimeEntry.DESCRIPTOR_PACK, packed.address(), emit.file(), emit.line());
    cleanups.add(
        () ->
            emit.runtime(
                RuntimeEntry.DESCRIPTOR_UNPACK,
                given.address(),
                packed.address(),
                mayChange ? build.one : build.zero));
    return needsDescriptor ? packed.address() : dataAddress(packed);
  }

  /** A new descriptor, for an object of a type, which may be NONE. */
  private Slot forward(Slot from, @DtypeId int type, @AstId int lower) {
    int declared = syms.type(from.object());
    Slot to = descriptors.temporaryOfAnyRank();
    boolean isNarrowed = types.isDerived(type) && !types.isPolymorphic(type);
    boolean isKnown =
        type != NONE
            && !types.isPolymorphic(declared)
            && !comp.dtypes.is(declared, DtypeKind.ASSUMED);
    int table =
        types.isManaged(type) && (isNarrowed || isKnown)
            ? dynamicTypes.table(isNarrowed ? type : declared)
            : build.nullAddress;
    int bytes = build.index(isNarrowed ? comp.layout.elementBytes(type) : -1);
    emit.runtime(
        RuntimeEntry.DESCRIPTOR_FORWARD, to.address(), from.address(), lower, table, bytes);
    return to;
  }

  /** The whole of a dummy, with its type, for the work queue. */
  public @AstId int describeWithType(Slot slot) {
    int type = syms.type(slot.object());
    return forward(slot, types.isPolymorphic(type) ? type : types.polymorphic(NONE), build.one)
        .address();
  }
}
