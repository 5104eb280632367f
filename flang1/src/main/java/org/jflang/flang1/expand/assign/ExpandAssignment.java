package org.jflang.flang1.expand.assign;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jflang.flang1.analysis.Read;
import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.idiom.AppendInPlace;
import org.jflang.flang1.expand.idiom.ResultsInPlace;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ElementLoops;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;

/** Intrinsic assignment: one loop nest, with a temporary only where the two sides may overlap. */
public final class ExpandAssignment extends AbstractExpander {
  private static final int SHORT_COPY = 16;

  /** What is done with each pair of scalars. */
  public interface Sink {
    void accept(View target, Value value);
  }

  public ExpandAssignment(Expansion expansion) {
    super(expansion);
  }

  /** An assignment statement. */
  public void statement(@AstId int target, @AstId int source) {
    if (new ResultsInPlace(expansion).tryAssign(target, source)) {
      return;
    }
    if (comp.symbols.isCoindexed(target)) {
      expansion.coindexed.assign(target, value(source));
      return;
    }
    if (!passesOnStatus(target, source)) {
      assignValue(target, source);
      return;
    }
    emit.ifElse(
        ops.isNull(expansion.descriptors.base(expansion.designators.slot(source))),
        () -> {
          Slot slot = expansion.designators.slot(target);
          expansion.lifetimes.release(slot);
          expansion.descriptors.nullify(slot);
        },
        () -> assignValue(target, source));
  }

  /** In Classic Flang, assigning an array that is not allocated deallocates the target. */
  public boolean passesOnStatus(@AstId int target, @AstId int source) {
    return comp.options.has(Switch.PERMISSIVE)
        && isAllocatableArray(target)
        && isAllocatableArray(source)
        && reallocates(comp.symbols.whole(target));
  }

  private boolean isAllocatableArray(@AstId int expr) {
    int whole = comp.symbols.whole(expr);
    return syms.has(whole, SymFlag.ALLOCATABLE)
        && !syms.has(whole, SymFlag.SIZED_BY_LENGTH)
        && !syms.has(whole, SymFlag.ASSOCIATE_NAME)
        && !ast.has(expr, AstFlag.CALLS)
        && !comp.symbols.isCoindexed(expr)
        && comp.symbols.rank(whole) > 0;
  }

  private void assignValue(@AstId int target, @AstId int source) {
    if (new AppendInPlace(expansion).tryAssign(target, source)) {
      return;
    }
    Value given =
        pads(target)
            ? expansion.strings.unpadded(unconverted(source))
            : expansion.strings.borrowed(unconverted(source));
    int whole = comp.symbols.whole(target);
    boolean isPolymorphic = types.isPolymorphic(ast.type(target));
    if (syms.has(whole, SymFlag.ALLOCATABLE)
        && !syms.has(whole, SymFlag.SIZED_BY_LENGTH)
        && comp.symbols.corank(whole) == 0
        && (isPolymorphic || (rank(given) == comp.symbols.rank(whole) && reallocates(whole)))
        && !(expansion.shapes.alreadyFits(target, source)
            && applies(Optimization.REALLOCATION_ELISION))) {
      new Reallocation(expansion, expansion.designators.slot(target), given).assign(target, source);
      return;
    }
    Value value =
        source == unconverted(source)
            ? given
            : expansion.evaluator.converted(given, ast.type(source));
    Value variable = value(target);
    if (types.isManaged(variable.type()) && variable instanceof View view) {
      expansion.checks.conformance(view, value);
      new ManagedAssignment(expansion, target, value, expansion.moves.isTemporary(source)).to(view);
    } else {
      assign(
          variable,
          value,
          null,
          this::assignScalar,
          read -> hasSideEffectOn(variable.type(), read));
    }
  }

  /** Whether an assignment to a variable may do more than store bytes where it is now. */
  public boolean isMoreThanStore(@AstId int target, @AstId int source) {
    int whole = comp.symbols.whole(target);
    return types.isManaged(ast.type(target))
        || mayReallocate(target, source)
        || (syms.has(whole, SymFlag.ALLOCATABLE)
            && (ast.shape(target) == NONE
                || types.hasLengthForm(syms.type(whole), LengthForm.DEFERRED)));
  }

  /** Whether assigning numbers or logicals to an array may give it another shape. */
  public boolean mayReallocate(@AstId int target, @AstId int source) {
    int whole = comp.symbols.whole(target);
    return syms.has(whole, SymFlag.ALLOCATABLE)
        && !syms.has(whole, SymFlag.SIZED_BY_LENGTH)
        && comp.symbols.corank(whole) == 0
        && ast.shape(source) != NONE
        && reallocates(whole)
        && !expansion.shapes.alreadyFits(target, source);
  }

  /** An allocatable takes its bounds from this, though it takes the converted value. */
  public @AstId int unconverted(@AstId int source) {
    return ast.is(source, AstKind.CONVERT) ? ast.convertOperand(source) : source;
  }

  /** Whether a variable is a string that keeps its length. */
  private boolean pads(@AstId int target) {
    int whole = comp.symbols.whole(target);
    return types.isCharacter(ast.type(target))
        && !types.isKanji(ast.type(target))
        && !(syms.has(whole, SymFlag.ALLOCATABLE)
            && types.hasLengthForm(syms.type(whole), LengthForm.DEFERRED));
  }

  private boolean reallocates(@SymId int allocatable) {
    return comp.options.has(Switch.REALLOCATE_ON_ASSIGNMENT)
        || types.hasLengthForm(syms.type(allocatable), LengthForm.DEFERRED);
  }

  /**
   * Whether the final subroutines and defined assignments that an intrinsic assignment calls may
   * change what is read.
   */
  public boolean hasSideEffectOn(@DtypeId int assignedType, Read read) {
    return !expansion.objects.isAlwaysInert(assignedType)
        && expansion.aliasing.mayHaveSideEffectOn(NONE, assignedType, read.designator());
  }

  /** Assigns values that may overlap, where a mask, which may be null, is true. */
  public void assign(Value target, Value source, Value mask, Sink sink) {
    assign(target, source, mask, sink, read -> false);
  }

  /** The same for a sink that may change some of the reads, apart from storing to the target. */
  public void assign(Value target, Value source, Value mask, Sink sink, Predicate<Read> isChanged) {
    if (target.isScalar()) {
      sink.accept((View) target, source);
      return;
    }
    Value value = expansion.values.settle(source);
    int shape = expansion.values.commonShape(target, value, mask);
    List<Read> reads = new ArrayList<>(value.reads());
    if (mask != null) {
      reads.addAll(mask.reads());
    }
    if (reads.stream().anyMatch(isChanged)) {
      throughTemporary(shape, target, value, mask, sink);
      return;
    }
    // One element of a managed type may own the value that it is given.
    SweepOrder order =
        expansion.dependence.safeOrder(
            rank(target),
            target.reads(),
            types.isManaged(target.type()) ? Read.inAnyOrder(reads) : reads);
    if (order == null) {
      throughTemporary(shape, target, value, mask, sink);
      return;
    }
    boolean isPlain = target instanceof View && types.fitsRegister(target.type());
    forEachPair(
        shape,
        new SweepOrder(order.backwards(), order.isFree() && isPlain),
        target,
        value,
        mask,
        sink);
  }

  /** One nest saves the mask and the values, so that {@code temporary-contraction} finds a pair. */
  private void throughTemporary(
      @ShdId int shape, Value target, Value value, Value mask, Sink sink) {
    View savedMask =
        mask == null
            ? null
            : expansion.temporaries.allocate(mask.type(), NONE, mask.isScalar() ? NONE : shape);
    View saved =
        expansion.temporaries.allocate(
            value.type(), value.length(), value.isScalar() ? NONE : shape);
    SweepOrder forwards = SweepOrder.forwards(rank(target));
    if (mask == null || mask.isScalar() || value.isScalar()) {
      if (mask != null) {
        store(savedMask, mask);
      }
      forEachPair(
          saved.shape(),
          SweepOrder.forwards(saved.rank()),
          saved,
          value,
          value.isScalar() ? null : savedMask,
          this::storeScalar);
    } else {
      Emitter.NestBody save =
          indices -> {
            int isChosen = emit.save(load(at(mask, indices)));
            emit.assign(load(at(savedMask, indices)), isChosen);
            emit.ifThen(isChosen, () -> storeScalar((View) at(saved, indices), at(value, indices)));
          };
      new ElementLoops(expansion).sweep(shape, forwards, save, value, mask);
    }
    forEachPair(shape, forwards, target, saved, savedMask, sink);
  }

  public void forEachPair(
      @ShdId int shape, SweepOrder order, Value target, Value value, Value mask, Sink sink) {
    Emitter.NestBody body =
        indices ->
            emit.ifThen(
                mask == null ? build.logical(true) : load(at(mask, indices)),
                () -> {
                  Value element = at(value, indices);
                  sink.accept((View) at(target, indices), element);
                });
    if (mask == null && isShortCopy(shape, order, value) && applies(Optimization.COPY_UNROLLING)) {
      emit.forEachUnrolled(shape, body);
    } else {
      new ElementLoops(expansion).sweep(shape, order, body, target, value, mask);
    }
  }

  /** LLVM would make such a loop a memcpy, and then no longer see which values it stores. */
  private boolean isShortCopy(@ShdId int shape, SweepOrder order, Value value) {
    long size = comp.shapes.constantSize(shape);
    return value instanceof View
        && types.fitsRegister(value.type())
        && size != Shapes.UNKNOWN
        && size <= SHORT_COPY
        && order.isForwards();
  }

  /** Copies a value into storage that owns nothing yet, and that it does not overlap. */
  public void store(Value target, Value source) {
    Value value = target.isScalar() ? source : expansion.values.settle(source);
    if (target instanceof View to
        && value instanceof View from
        && expansion.objects.mayOwnStorage(to.type())) {
      expansion.objects.require(expansion.objects.tryClone(to, from), to);
    } else if (target instanceof View to && value instanceof View from && isBlockCopy(to, from)) {
      emit.copyBytes(to.address(), from.address(), expansion.values.bytes(to), false);
    } else {
      forEachPair(
          target.shape(),
          SweepOrder.forwards(rank(target)),
          target,
          value,
          null,
          this::storeScalar);
    }
  }

  private boolean isBlockCopy(View target, View source) {
    return !source.isScalar()
        && target.contiguous()
        && source.contiguous()
        && expansion.values.elementBytes(target) == expansion.values.elementBytes(source)
        && types.sameTypeAndKind(target.type(), source.type());
  }

  /** Copies the bytes of each element, or of a scalar to each, and so shares what they own. */
  public void moveBytes(View target, View source) {
    forEachPair(
        target.shape(), SweepOrder.forwards(target.rank()), target, source, null, this::copyScalar);
  }

  /** Like {@link #store}. */
  public void storeScalar(View target, Value value) {
    if (expansion.objects.mayOwnStorage(target.type())) {
      store(target, value);
    } else {
      copyScalar(target, value);
    }
  }

  /** Intrinsic assignment to a scalar that does not own the value. */
  public void assignScalar(View target, Value value) {
    if (types.isManaged(target.type())) {
      expansion.objects.assign(target, (View) value, build.logical(true), false);
    } else {
      copyScalar(target, value);
    }
  }

  private void copyScalar(View target, Value value) {
    if (types.fitsRegister(target.type())) {
      emit.assign(load(target), load(value));
    } else if (types.isCharacter(target.type())) {
      expansion.strings.assign(target, (View) value);
    } else {
      emit.copyBytes(
          target.address(), ((View) value).address(), expansion.values.elementBytes(target), false);
    }
  }

  /**
   * A pointer assignment; {@code bounds} holds the TRIPLETs that follow the pointer, or is NONE.
   */
  public void pointTo(Slot pointer, @AstId int target, @AstliId int bounds) {
    if (expansion.evaluator.isNullPointer(target)) {
      expansion.descriptors.nullify(pointer);
    } else if (comp.symbols.isProcedure(pointer.object())) {
      emit.assign(expansion.descriptors.base(pointer), expansion.calls.procedureAddress(target));
    } else if (ast.is(target, AstKind.CONSTANT)) {
      // A component's default, which has the form of the pointer's own storage.
      emit.copyBytes(
          pointer.address(),
          ops.addressOfConstant(ast.alias(target)),
          build.index(comp.layout.storageBytes(pointer.object())),
          false);
    } else {
      View whole = expansion.values.pin(expansion.designators.viewEvenIfNull(target));
      View view = (View) expansion.dynamicTypes.partOfType(whole, syms.type(pointer.object()));
      expansion.checks.contiguity(pointer.object(), view);
      expansion.descriptors.associate(
          pointer, bounds == NONE ? view : rebound(view, comp.astli.items(bounds)));
    }
  }

  private View rebound(View target, @AstId int[] bounds) {
    @AstId int[] lowers = new @AstId int[bounds.length];
    @AstId int[] extents = new @AstId int[bounds.length];
    @AstId int[] strides = new @AstId int[bounds.length];
    for (int dim = 0; dim < bounds.length; dim++) {
      lowers[dim] = index(ast.tripletLower(bounds[dim]));
    }
    if (ast.tripletUpper(bounds[0]) == NONE) {
      return target.withLowers(lowers);
    }
    for (int dim = 0; dim < bounds.length; dim++) {
      extents[dim] =
          emit.save(ops.extent(lowers[dim], index(ast.tripletUpper(bounds[dim])), build.one));
      strides[dim] =
          dim == 0 ? target.strides()[0] : emit.save(ops.times(strides[dim - 1], extents[dim - 1]));
    }
    return new View(
        target.type(),
        target.address(),
        target.length(),
        comp.shapes.ofExtents(extents),
        lowers,
        strides,
        false,
        target.origin());
  }
}
