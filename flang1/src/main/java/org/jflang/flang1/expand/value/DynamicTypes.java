package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.jflang.flang1.abi.TypeTables;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.runtime.TypeLayout;

/**
 * The type of a polymorphic value names its dynamic type's table and size, so whatever passes a
 * value on passes those with it.
 */
public final class DynamicTypes extends AbstractExpander {
  private final TypeTables tables;
  private final int pointerBytes;

  public DynamicTypes(ProcedureContext context, TypeTables tables) {
    super(context);
    this.tables = tables;
    pointerBytes = comp.options.target().pointerBytes();
  }

  /** A polymorphic type with a settled table and size. */
  public @DtypeId int with(@DtypeId int declared, @AstId int table, @AstId int bytes) {
    int dynamic = comp.argt.create(new @AstId int[] {table, bytes});
    return types.isDerived(declared)
        ? comp.dtypes.newDerived(0, comp.dtypes.derivedSym(declared), true, dynamic, NONE)
        : comp.dtypes.newUnlimited(0, dynamic);
  }

  private @AstId int part(@DtypeId int type, int which) {
    return comp.argt.argument(
        types.isDerived(type)
            ? comp.dtypes.derivedDynamic(type)
            : comp.dtypes.unlimitedDynamic(type),
        which);
  }

  /** The address of the table of a value's type. */
  public @AstId int table(@DtypeId int type) {
    return types.isPolymorphic(type) ? part(type, 0) : declaredTable(type);
  }

  /** Null for CLASS(*). */
  private @AstId int declaredTable(@DtypeId int type) {
    return comp.dtypes.is(type, DtypeKind.UNLIMITED)
        ? build.nullAddress
        : ops.addressOf(tables.of(type));
  }

  /** The size of a polymorphic value's elements. */
  public @AstId int bytes(@DtypeId int type) {
    return part(type, 1);
  }

  /** The table of an object that may have no data, and then has its declared type. */
  public @AstId int tableEvenIfNull(@AstId int object) {
    int declared = declaredTable(ast.type(object));
    if (!types.isPolymorphic(ast.type(object)) || comp.symbols.isNullPointer(object)) {
      return declared;
    }
    Value value = described(object);
    return emit.save(
        value instanceof View view
            ? ops.select(ops.isNull(view.address()), declared, table(view.type()))
            : table(value.type()));
  }

  /** TYPE(t) for CLASS(t); any other type stays. */
  public @DtypeId int declared(@DtypeId int type) {
    return types.isDerived(type) && types.isPolymorphic(type)
        ? types.derived(comp.dtypes.derivedSym(type))
        : type;
  }

  /**
   * The part of each element that has a type, unless that type is polymorphic or is not derived.
   */
  public Value partOfType(Value value, @DtypeId int type) {
    if (!types.isDerived(type)
        || types.isPolymorphic(type)
        || (!types.isPolymorphic(value.type()) && types.sameTypeAndKind(type, value.type()))) {
      return value;
    }
    if (value instanceof View view) {
      return view.retyped(type, NONE, view.isScalar());
    }
    return new Elements(
        type, value.shape(), NONE, value.reads(), indices -> partOfType(at(value, indices), type));
  }

  /** A selector under the type that a guard has shown it to have. */
  public View guarded(View selector, @DtypeId int guard) {
    int type = selector.type();
    if (!types.isPolymorphic(type)) {
      return selector;
    }
    if (types.isPolymorphic(guard)) {
      return selector.retyped(with(guard, table(type), bytes(type)), NONE, selector.contiguous());
    }
    int length =
        types.isCharacter(guard)
            ? emit.save(ops.divide(bytes(type), build.index(types.kind(guard))))
            : NONE;
    return selector.retyped(guard, length, selector.contiguous());
  }

  private @AstId int field(@AstId int table, TypeLayout field) {
    return ops.memory(
        emit.typeOf(field.type()),
        ops.offset(table, build.index(field.offset(pointerBytes))),
        Origin.PRIVATE);
  }

  /** Whether a value's dynamic type has any of some TypeTrait bits. */
  public @AstId int hasTrait(@DtypeId int type, int traits) {
    int all = field(table(type), TypeLayout.TRAITS);
    int some = ops.machine(IlmBinary.AND, all, build.integer(ast.type(all), traits));
    return ops.not(ops.equal(some, build.integer(ast.type(all), 0)));
  }

  public @AstId int procedureOf(@AstId int table, @SymId int binding) {
    return ops.memory(
        types.address, ops.offset(table, build.index(tables.offsetOf(binding))), Origin.PRIVATE);
  }

  /** Takes the same time at any depth. Either table may be null: all types extend CLASS(*). */
  public @AstId int isExtension(@AstId int table, @AstId int ancestor) {
    int answer = emit.variableHolding("extends", ops.isNull(ancestor));
    int depth = field(ancestor, TypeLayout.DEPTH);
    int atDepth =
        ops.offset(field(table, TypeLayout.ANCESTORS), ops.timesConstant(depth, pointerBytes));
    emit.ifThen(
        ops.and(ops.notNull(table), ops.notNull(ancestor)),
        () ->
            emit.ifThen(
                ops.not(ops.less(field(table, TypeLayout.DEPTH), depth)),
                () ->
                    emit.assign(
                        answer,
                        ops.equal(ops.memory(types.address, atDepth, Origin.PRIVATE), ancestor))));
    return emit.settle(answer);
  }

  /** TYPE IS goes before CLASS IS, and of those the deepest extension first. */
  public Value guardNumber(@AstId int node) {
    @DtypeId int[] guards = ast.guardNumberGuards(node);
    int table = tableEvenIfNull(ast.guardNumberObject(node));
    int chosen = emit.variableHolding("guard", build.integer(ast.type(node), 0));
    int found = emit.newLabel();
    IntStream.range(0, guards.length)
        .boxed()
        .sorted(Comparator.comparingInt(number -> -precedence(guards[number])))
        .forEachOrdered(
            number -> {
              int guard = declaredTable(guards[number]);
              emit.ifThen(
                  types.isPolymorphic(guards[number])
                      ? isExtension(table, guard)
                      : ops.equal(table, guard),
                  () -> {
                    emit.assign(chosen, build.index(number + 1L));
                    emit.jump(found);
                  });
            });
    emit.place(found);
    return register(chosen);
  }

  private int precedence(@DtypeId int guard) {
    if (!types.isPolymorphic(guard)) {
      return Integer.MAX_VALUE;
    }
    int depth = 0;
    for (int type = comp.dtypes.derivedSym(guard); type != NONE; type = types.parentOf(type)) {
      depth++;
    }
    return depth;
  }
}
