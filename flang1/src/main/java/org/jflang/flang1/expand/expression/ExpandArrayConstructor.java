package org.jflang.flang1.expand.expression;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.call.KeptResults;
import org.jflang.flang1.expand.memory.GrowingBuffer;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.object.Moves;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.CountedLoops;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;

/** Builds the value of an array constructor in a temporary. */
public final class ExpandArrayConstructor extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final CountedLoops loops;
  private final ManagedObjects objects;
  private final Temporaries temporaries;
  private final Moves moves;
  private final KeptResults keptResults;
  private final ItemCount itemCount;

  public ExpandArrayConstructor(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      CountedLoops loops,
      ManagedObjects objects,
      Temporaries temporaries,
      Moves moves,
      KeptResults keptResults,
      ItemCount itemCount) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.loops = loops;
    this.objects = objects;
    this.temporaries = temporaries;
    this.moves = moves;
    this.keptResults = keptResults;
    this.itemCount = itemCount;
  }

  public View array(@AstId int constructor) {
    @AstId int[] items = comp.astli.items(ast.arrayConstructorItems(constructor));
    long size = comp.shapes.constantSize(ast.shape(constructor));
    return size == Shapes.UNKNOWN
        ? array(constructor, items)
        : new ArrayBuilder(constructor, build.index(size)).build(items);
  }

  /** The array that some of a constructor's items make. */
  public View array(@AstId int constructor, @AstId int[] items) {
    return new ArrayBuilder(constructor, itemCount.of(items)).build(items);
  }

  /**
   * Stores items one after another: in storage of the right size if that is known, else in a
   * buffer.
   */
  private final class ArrayBuilder {
    private final @DtypeId int type;
    private final @AstId int length;
    private final boolean lengthFromItems;
    private final @AstId int count = emit.variableHolding("count", build.zero);
    private final View fixed;
    private final GrowingBuffer buffer;

    /** Null unless function results among the items may be finalized, which must wait. */
    private final KeptResults.Batch kept;

    /** The size is settled, or NONE. */
    ArrayBuilder(@AstId int constructor, @AstId int size) {
      type = dynamicTypes.declared(ast.type(constructor));
      int specified = ast.arrayConstructorLength(constructor);
      lengthFromItems = types.hasVariableLength(type) && specified == NONE;
      if (lengthFromItems) {
        length = emit.variableHolding("length", build.zero);
      } else if (types.hasVariableLength(type)) {
        length = emit.save(ops.max(index(specified), build.zero));
      } else {
        length = types.isCharacter(type) ? build.index(types.constantLength(type)) : NONE;
      }
      boolean known = size != NONE && !lengthFromItems;
      fixed = known ? temporaries.allocate(type, length, comp.shapes.ofExtents(size)) : null;
      buffer = known ? null : new GrowingBuffer(context, temporaries);
      kept = objects.mayFinalize(type) ? keptResults.open(type) : null;
    }

    View build(@AstId int[] items) {
      addAll(items);
      if (fixed != null) {
        return fixed;
      }
      View grown =
          values.contiguous(
              type,
              buffer.contents(),
              emit.save(length),
              comp.shapes.ofExtents(emit.save(count)),
              Origin.PRIVATE);
      if (types.mayOwnStorage(type)) {
        cleanups.add(() -> objects.discard(grown));
      }
      return grown;
    }

    private void addAll(@AstId int[] items) {
      for (int item : items) {
        if (ast.is(item, AstKind.IMPLIED_DO)) {
          loops.run(
              ast.impliedDoControl(item), () -> addAll(comp.astli.items(ast.impliedDoItems(item))));
        } else if (kept == null) {
          cleanups.scope(() -> add(value(item), comp.symbols.isTemporary(item)));
        } else if (kept.canKeep(item) && ast.shape(item) == NONE) {
          add(kept.call(item), true);
        } else {
          add(value(item), comp.symbols.isTemporary(item));
        }
      }
    }

    private void add(Value item, boolean itemEnds) {
      if (lengthFromItems) {
        emit.ifThen(ops.equal(count, build.zero), () -> emit.assign(length, item.length()));
      }
      int itemLength = emit.save(length);
      int size = emit.save(values.size(item));
      int elementBytes = values.elementBytes(type, itemLength);
      int address =
          fixed != null
              ? ops.offset(fixed.address(), ops.times(count, elementBytes))
              : buffer.append(ops.times(size, elementBytes));
      Origin origin = fixed != null ? fixed.origin() : Origin.PRIVATE;
      moves.store(
          values.contiguous(type, address, itemLength, item.shape(), origin), item, itemEnds);
      emit.increase(count, size);
    }
  }
}
