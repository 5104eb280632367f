package org.jflang.flang1.expand.idiom;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.assign.AssignmentIdiom;
import org.jflang.flang1.expand.assign.Reallocation;
import org.jflang.flang1.expand.expression.ExpandArrayConstructor;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.StringExpressions;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Assignments that add to the end of a variable: {@code s = s // x}, {@code s = trim(s) // x} and
 * {@code a = [a, x]}. What the variable holds stays where it is for as long as there is room.
 */
public final class AppendInPlace extends AbstractExpander implements AssignmentIdiom {
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Strings strings;
  private final ManagedObjects objects;
  private final Stores stores;
  private final Temporaries temporaries;
  private final StringExpressions stringExpressions;
  private final Reallocation reallocation;
  private final ExpandArrayConstructor arrayConstructors;

  public AppendInPlace(
      ProcedureContext context,
      ArrayValues values,
      Descriptors descriptors,
      Strings strings,
      ManagedObjects objects,
      Stores stores,
      Temporaries temporaries,
      StringExpressions stringExpressions,
      Reallocation reallocation,
      ExpandArrayConstructor arrayConstructors) {
    super(context);
    this.values = values;
    this.descriptors = descriptors;
    this.strings = strings;
    this.objects = objects;
    this.stores = stores;
    this.temporaries = temporaries;
    this.stringExpressions = stringExpressions;
    this.reallocation = reallocation;
    this.arrayConstructors = arrayConstructors;
  }

  @Override
  public boolean tryAssign(@AstId int target, @AstId int source) {
    if (ast.has(target, AstFlag.CALLS)
        || comp.symbols.isCoindexed(target)
        || ast.alias(source) != NONE) {
      return false;
    }
    if (ast.is(source, AstKind.ARRAY_CONSTRUCTOR)) {
      return tryArray(target, source);
    }
    return ast.is(source, AstKind.BINARY)
        && types.isCharacter(ast.type(target))
        && ast.shape(target) == NONE
        && tryString(target, stringExpressions.operandsOf(source));
  }

  private boolean isAllocatable(@AstId int target) {
    int whole = comp.symbols.whole(target);
    return syms.has(whole, SymFlag.ALLOCATABLE)
        && !syms.has(whole, SymFact.SIZED_BY_LENGTH)
        && !syms.has(whole, SymFlag.ASSOCIATE_NAME)
        && comp.symbols.corank(whole) == 0;
  }

  private boolean tryString(@AstId int target, @AstId int[] operands) {
    int first = operands[0];
    @AstId int[] rest = afterFirst(operands);
    if (first == target && isAllocatable(target) && strings.mayGrow(target)) {
      append(target, stringExpressions.pieces(rest));
      return true;
    }
    if (stringExpressions.isTrim(first)
        && argument(first, 0) == target
        && !strings.mayGrow(target)
        && applies(Optimization.APPEND_IN_PLACE)) {
      overwriteBlanks(target, (View) stringExpressions.concatenation(ast.type(first), rest));
      return true;
    }
    return false;
  }

  private void overwriteBlanks(@AstId int target, View text) {
    View string = values.pin(view(target));
    int kind = types.kind(string.type());
    int kept = strings.trimmedLength(string);
    emit.copyBytes(
        ops.offset(string.address(), ops.timesConstant(kept, kind)),
        text.address(),
        ops.timesConstant(ops.min(text.length(), ops.minus(string.length(), kept)), kind),
        true);
  }

  private void append(@AstId int target, Value[] pieces) {
    View old = values.pin(view(target));
    int kept = unlessNull(old, old.length());
    int length = emit.save(ops.plus(kept, stringExpressions.totalLength(pieces)));
    if (!applies(Optimization.APPEND_IN_PLACE)) {
      View whole = temporaries.allocate(old.type(), length, NONE);
      int keptBytes = values.elementBytes(old.type(), kept);
      emit.copyBytes(whole.address(), old.address(), keptBytes, false);
      stringExpressions.copyPieces(ops.offset(whole.address(), keptBytes), pieces);
      reallocation.of(slotOf(target), whole).assign(target, NONE);
      return;
    }
    View grown = View.scalar(old.type(), build.nullAddress, length, Origin.PRIVATE);
    extend(
        target,
        old,
        values.elementBytes(old.type(), kept),
        grown,
        end -> stringExpressions.copyPieces(end, pieces));
  }

  /** Programs count on an allocatable that has no data being empty. */
  private @AstId int unlessNull(View old, @AstId int size) {
    return emit.save(ops.select(ops.isNull(old.address()), build.zero, size));
  }

  private interface Filler {
    void fill(@AstId int address);
  }

  /** The old storage is freed last, since what is added may be read from it. */
  private void extend(
      @AstId int target, View old, @AstId int keptBytes, View grown, Filler filler) {
    Slot slot = slotOf(target);
    int bytes = values.bytes(grown);
    int address =
        emit.runtime(
            RuntimeEntry.EXTEND, old.address(), keptBytes, bytes, emit.file(), emit.line());
    filler.fill(ops.offset(address, keptBytes));
    emit.ifThen(
        ops.binary(Operator.NE, address, old.address()),
        () -> emit.runtime(RuntimeEntry.FREE, old.address()));
    descriptors.associate(slot, grown.movedTo(address));
  }

  private boolean tryArray(@AstId int target, @AstId int constructor) {
    int type = ast.type(target);
    @AstId int[] items = comp.astli.items(ast.arrayConstructorItems(constructor));
    if (items.length < 2
        || items[0] != target
        || !isAllocatable(target)
        || !comp.options.has(Switch.REALLOCATE_ON_ASSIGNMENT)
        || !objects.mayBeInert(type)
        || types.isPolymorphic(type)
        || (types.isCharacter(type) && !haveOneLength(type, ast.type(constructor)))) {
      return false;
    }
    View added = arrayConstructors.array(constructor, afterFirst(items));
    View old = view(target);
    int kept = unlessNull(old, values.size(old));
    View head = withExtent(old, kept);
    int extent = emit.save(ops.plus(kept, values.size(added)));
    View grown = withExtent(old, extent);
    // The bounds change only with the shape.
    int keepsShape = ops.and(ops.notNull(old.address()), ops.equal(extent, kept));
    @AstId int[] lowers = {emit.save(ops.select(keepsShape, old.lowers()[0], build.one))};
    int keptBytes = emit.save(values.bytes(head));
    emit.ifElse(
        applies(Optimization.APPEND_IN_PLACE)
            ? ops.and(objects.isInert(head), objects.isInert(added))
            : build.logical(false),
        () ->
            extend(
                target,
                old,
                keptBytes,
                grown.withLowers(lowers),
                end -> objects.move(added.movedTo(end), added)),
        () -> {
          View whole = temporaries.allocate(type, old.length(), grown.shape());
          stores.store(head.movedTo(whole.address()), head);
          stores.store(added.movedTo(emit.save(ops.offset(whole.address(), keptBytes))), added);
          reallocation.of(slotOf(target), whole).assign(target, constructor);
        });
    return true;
  }

  private boolean haveOneLength(@DtypeId int one, @DtypeId int other) {
    return !types.hasVariableLength(one)
        && !types.hasVariableLength(other)
        && types.constantLength(one) == types.constantLength(other);
  }

  private View withExtent(View vector, @AstId int extent) {
    return values.contiguous(
        vector.type(),
        vector.address(),
        vector.length(),
        comp.shapes.ofExtents(extent),
        Origin.PRIVATE);
  }

  private static @AstId int[] afterFirst(@AstId int[] all) {
    @AstId int[] rest = new @AstId int[all.length - 1];
    System.arraycopy(all, 1, rest, 0, rest.length);
    return rest;
  }
}
