package org.jflang.flang1.transform.expand;

import java.util.List;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Assigns and ends, without the work queue, a scalar whose type owns only a few allocatables of
 * plain type. Strings and vectors in a wrapper are the commonest objects, and this is all they
 * need.
 */
final class FlatObjects extends Mechanism {
  private static final int MOST_PARTS = 4;

  private final TypeParts typeParts;

  FlatObjects(Expansion expansion, TypeParts typeParts) {
    super(expansion);
    this.typeParts = typeParts;
  }

  boolean handles(View object) {
    int type = object.type();
    return object.isScalar()
        && types.isDerived(type)
        && !types.isPolymorphic(type)
        && !types.hasLengths(type)
        && !syms.has(comp.dtypes.derivedSym(type), SymFlag.FINALIZABLE)
        && partsOf(object).size() <= MOST_PARTS
        && partsOf(object).stream().allMatch(TypeParts.Part::isPlain);
  }

  private List<TypeParts.Part> partsOf(View object) {
    return typeParts.of(comp.dtypes.derivedSym(object.type())).list();
  }

  private @AstId int at(View object, long offset) {
    return ops.offset(object.address(), build.index(offset));
  }

  private @AstId int data(View object, TypeParts.Part part) {
    return expansion.descriptors.base(
        new Slot(part.component(), at(object, part.offset()), object.origin()));
  }

  void end(View unpinned) {
    View object = expansion.values.pin(unpinned);
    for (TypeParts.Part part : partsOf(object)) {
      int data = data(object, part);
      emit.ifThen(
          ops.notNull(data),
          () -> {
            emit.runtime(RuntimeEntry.FREE, data);
            emit.assign(data, build.nullAddress);
          });
    }
  }

  /** Assigns from a temporary, which is left owning nothing. Both are pinned. */
  void move(View target, View source) {
    end(target);
    emit.copyBytes(
        target.address(), source.address(), expansion.values.elementBytes(target), false);
    for (TypeParts.Part part : partsOf(target)) {
      int data = data(source, part);
      // A constant owns nothing, and cannot be written to.
      emit.ifThen(ops.notNull(data), () -> emit.assign(data, build.nullAddress));
    }
  }

  /** Both are pinned, and they may be the same object. */
  void assign(View target, View source) {
    long done = 0;
    for (TypeParts.Part part : partsOf(target)) {
      copyGap(target, source, done, part.offset());
      int component = part.component();
      boolean isBare = comp.layout.representation(component) == Representation.ADDRESS;
      int status =
          emit.runtime(
              RuntimeEntry.OBJECT_ASSIGN_ALLOCATABLE,
              at(target, part.offset()),
              at(source, part.offset()),
              build.index(comp.symbols.rank(component)),
              build.index(isBare ? comp.layout.elementBytes(syms.type(component)) : -1));
      expansion.objects.require(status, target);
      done = part.offset() + comp.layout.storageBytes(component);
    }
    copyGap(target, source, done, comp.layout.elementBytes(target.type()));
  }

  private void copyGap(View target, View source, long start, long end) {
    emit.copyBytes(at(target, start), at(source, start), build.index(end - start), true);
  }
}
