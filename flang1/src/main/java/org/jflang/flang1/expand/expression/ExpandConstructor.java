package org.jflang.flang1.expand.expression;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.assign.Reallocation;
import org.jflang.flang1.expand.call.KeptResults;
import org.jflang.flang1.expand.memory.CountedLoops;
import org.jflang.flang1.expand.memory.GrowingBuffer;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;

/** Builds the values of array and structure constructors in temporaries. */
public final class ExpandConstructor extends AbstractExpander {
  public ExpandConstructor(Expansion expansion) {
    super(expansion);
  }

  View structure(@AstId int constructor) {
    int type = ast.type(constructor);
    View structure = expansion.temporaries.allocate(type, NONE, NONE);
    boolean hasLengths = types.hasLengths(type);
    if (hasLengths) {
      expansion.lifetimes.initialize(structure);
      expansion.lengths.establish(structure, expansion.lengths.specified(type));
    }
    fill(structure, constructor, hasLengths);
    return structure;
  }

  /** A structure that has been given its lengths already holds its components' storage. */
  private void fill(View structure, @AstId int constructor, boolean established) {
    @SymId int[] components = syms.members(comp.dtypes.derivedSym(structure.type()));
    @AstId int[] given = comp.argt.arguments(ast.structureConstructorValues(constructor));
    for (int i = 0; i < components.length; i++) {
      Slot slot = expansion.variables.slot(structure, components[i]);
      int value = given[i];
      if (value == NONE) {
        continue;
      }
      if (syms.has(components[i], SymFlag.POINTER)) {
        expansion.assignments.pointTo(slot, value, NONE);
      } else if (established
          && syms.has(components[i], SymFlag.PARENT)
          && ast.is(value, AstKind.STRUCTURE_CONSTRUCTOR)) {
        fill(expansion.variables.view(slot), value, true);
      } else if (syms.has(components[i], SymFlag.ALLOCATABLE)
          && !syms.has(components[i], SymFlag.SIZED_BY_LENGTH)) {
        allocateComponent(slot, value);
      } else {
        View part = expansion.variables.view(slot);
        if (established) {
          expansion.objects.discard(part);
        }
        expansion.cleanups.scope(
            () -> expansion.moves.store(part, value(value), expansion.moves.isTemporary(value)));
      }
    }
  }

  /** NULL(), or an allocatable that is not allocated, leaves the component so. */
  private void allocateComponent(Slot component, @AstId int converted) {
    int source = expansion.assignments.unconverted(converted);
    boolean mayBeNull =
        expansion.evaluator.isNullPointer(source)
            || syms.has(comp.symbols.whole(source), SymFlag.ALLOCATABLE);
    emit.ifThen(
        mayBeNull ? expansion.evaluator.presence(source) : build.logical(true),
        () ->
            new Reallocation(expansion, component, value(source))
                .construct(expansion.moves.isTemporary(source)));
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
    return new ArrayBuilder(constructor, new ItemCount(expansion).of(items)).build(items);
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
    private final KeptResults kept;

    /** The size is settled, or NONE. */
    ArrayBuilder(@AstId int constructor, @AstId int size) {
      type = expansion.dynamicTypes.declared(ast.type(constructor));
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
      fixed =
          known ? expansion.temporaries.allocate(type, length, comp.shapes.ofExtents(size)) : null;
      buffer = known ? null : new GrowingBuffer(expansion);
      kept = expansion.objects.mayFinalize(type) ? new KeptResults(expansion, type) : null;
    }

    View build(@AstId int[] items) {
      addAll(items);
      if (fixed != null) {
        return fixed;
      }
      View grown =
          expansion.values.contiguous(
              type,
              buffer.contents(),
              emit.save(length),
              comp.shapes.ofExtents(emit.save(count)),
              Origin.PRIVATE);
      if (expansion.objects.mayOwnStorage(type)) {
        expansion.cleanups.add(() -> expansion.objects.discard(grown));
      }
      return grown;
    }

    private void addAll(@AstId int[] items) {
      for (int item : items) {
        if (ast.is(item, AstKind.IMPLIED_DO)) {
          new CountedLoops(expansion)
              .run(
                  ast.impliedDoControl(item),
                  () -> addAll(comp.astli.items(ast.impliedDoItems(item))));
        } else if (kept == null) {
          expansion.cleanups.scope(() -> add(value(item), expansion.moves.isTemporary(item)));
        } else if (kept.canKeep(item) && ast.shape(item) == NONE) {
          add(kept.call(item, list -> expansion.calls.addActuals(item, list)), true);
        } else {
          add(value(item), expansion.moves.isTemporary(item));
        }
      }
    }

    private void add(Value item, boolean itemEnds) {
      if (lengthFromItems) {
        emit.ifThen(ops.equal(count, build.zero), () -> emit.assign(length, item.length()));
      }
      int itemLength = emit.save(length);
      int size = emit.save(expansion.values.size(item));
      int elementBytes = expansion.values.elementBytes(type, itemLength);
      int address =
          fixed != null
              ? ops.offset(fixed.address(), ops.times(count, elementBytes))
              : buffer.append(ops.times(size, elementBytes));
      Origin origin = fixed != null ? fixed.origin() : Origin.PRIVATE;
      expansion.moves.store(
          expansion.values.contiguous(type, address, itemLength, item.shape(), origin),
          item,
          itemEnds);
      emit.increase(count, size);
    }
  }
}
