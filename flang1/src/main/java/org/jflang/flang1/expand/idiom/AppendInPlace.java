package org.jflang.flang1.expand.idiom;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.assign.Reallocation;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Operator;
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
public final class AppendInPlace extends AbstractExpander {
  public AppendInPlace(Expansion expansion) {
    super(expansion);
  }

  /** False, with nothing emitted, if the assignment is not of such a form. */
  public boolean tryAssign(@AstId int target, @AstId int source) {
    if (ast.has(target, AstFlag.CALLS) || ast.alias(source) != NONE) {
      return false;
    }
    if (ast.is(source, AstKind.ARRAY_CONSTRUCTOR)) {
      return tryArray(target, source);
    }
    return ast.is(source, AstKind.BINARY)
        && types.isCharacter(ast.type(target))
        && ast.shape(target) == NONE
        && tryString(target, expansion.strings.operandsOf(source));
  }

  private boolean isAllocatable(@AstId int target) {
    int whole = comp.symbols.whole(target);
    return syms.has(whole, SymFlag.ALLOCATABLE)
        && !syms.has(whole, SymFlag.SIZED_BY_LENGTH)
        && !syms.has(whole, SymFlag.ASSOCIATE_NAME)
        && comp.symbols.corank(whole) == 0;
  }

  private boolean tryString(@AstId int target, @AstId int[] operands) {
    int first = operands[0];
    @AstId int[] rest = afterFirst(operands);
    if (first == target && isAllocatable(target) && expansion.strings.mayGrow(target)) {
      append(target, expansion.strings.pieces(rest));
      return true;
    }
    if (expansion.strings.isTrim(first)
        && argument(first, 0) == target
        && !expansion.strings.mayGrow(target)
        && applies(Optimization.APPEND_IN_PLACE)) {
      overwriteBlanks(target, (View) expansion.strings.concatenation(ast.type(first), rest));
      return true;
    }
    return false;
  }

  private void overwriteBlanks(@AstId int target, View text) {
    View string = expansion.values.pin(view(target));
    int kind = types.kind(string.type());
    int kept = expansion.strings.trimmedLength(string);
    emit.copyBytes(
        ops.offset(string.address(), ops.timesConstant(kept, kind)),
        text.address(),
        ops.timesConstant(ops.min(text.length(), ops.minus(string.length(), kept)), kind),
        true);
  }

  private void append(@AstId int target, Value[] pieces) {
    View old = expansion.values.pin(view(target));
    int kept = unlessNull(old, old.length());
    int length = emit.save(ops.plus(kept, expansion.strings.totalLength(pieces)));
    if (!applies(Optimization.APPEND_IN_PLACE)) {
      View whole = expansion.temporaries.allocate(old.type(), length, NONE);
      int keptBytes = expansion.values.elementBytes(old.type(), kept);
      emit.copyBytes(whole.address(), old.address(), keptBytes, false);
      expansion.strings.copyPieces(ops.offset(whole.address(), keptBytes), pieces);
      new Reallocation(expansion, expansion.designators.slot(target), whole).assign(target, NONE);
      return;
    }
    View grown = View.scalar(old.type(), build.nullAddress, length, Origin.PRIVATE);
    extend(
        target,
        old,
        expansion.values.elementBytes(old.type(), kept),
        grown,
        end -> expansion.strings.copyPieces(end, pieces));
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
    Slot slot = expansion.designators.slot(target);
    int bytes = expansion.values.bytes(grown);
    int address =
        emit.runtime(
            RuntimeEntry.EXTEND, old.address(), keptBytes, bytes, emit.file(), emit.line());
    filler.fill(ops.offset(address, keptBytes));
    emit.ifThen(
        ops.binary(Operator.NE, address, old.address()),
        () -> emit.runtime(RuntimeEntry.FREE, old.address()));
    expansion.descriptors.associate(slot, grown.movedTo(address));
  }

  private boolean tryArray(@AstId int target, @AstId int constructor) {
    int type = ast.type(target);
    @AstId int[] items = comp.astli.items(ast.arrayConstructorItems(constructor));
    if (items.length < 2
        || items[0] != target
        || !isAllocatable(target)
        || !comp.options.has(Switch.REALLOCATE_ON_ASSIGNMENT)
        || !expansion.objects.mayBeInert(type)
        || types.isPolymorphic(type)
        || (types.isCharacter(type) && !haveOneLength(type, ast.type(constructor)))) {
      return false;
    }
    View added = expansion.constructors.array(constructor, afterFirst(items));
    View old = view(target);
    int kept = unlessNull(old, expansion.values.size(old));
    View head = withExtent(old, kept);
    int extent = emit.save(ops.plus(kept, expansion.values.size(added)));
    View grown = withExtent(old, extent);
    // The bounds change only with the shape.
    int keepsShape = ops.and(ops.notNull(old.address()), ops.equal(extent, kept));
    @AstId int[] lowers = {emit.save(ops.select(keepsShape, old.lowers()[0], build.one))};
    int keptBytes = emit.save(expansion.values.bytes(head));
    emit.ifElse(
        applies(Optimization.APPEND_IN_PLACE)
            ? ops.and(expansion.objects.isInert(head), expansion.objects.isInert(added))
            : build.logical(false),
        () ->
            extend(
                target,
                old,
                keptBytes,
                grown.withLowers(lowers),
                end -> expansion.moves.move(added.movedTo(end), added)),
        () -> {
          View whole = expansion.temporaries.allocate(type, old.length(), grown.shape());
          expansion.assignments.store(head.movedTo(whole.address()), head);
          expansion.assignments.store(
              added.movedTo(emit.save(ops.offset(whole.address(), keptBytes))), added);
          new Reallocation(expansion, expansion.designators.slot(target), whole)
              .assign(target, constructor);
        });
    return true;
  }

  private boolean haveOneLength(@DtypeId int one, @DtypeId int other) {
    return !types.hasVariableLength(one)
        && !types.hasVariableLength(other)
        && types.constantLength(one) == types.constantLength(other);
  }

  private View withExtent(View vector, @AstId int extent) {
    return expansion.values.contiguous(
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
