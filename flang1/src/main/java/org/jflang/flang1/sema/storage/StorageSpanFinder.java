package org.jflang.flang1.sema.storage;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.shared.ids.AsdId;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToConst;

/**
 * Works out the {@link StorageSpan} of one designator. After a message its results mean nothing.
 */
final class StorageSpanFinder {
  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final StorageMessages messages;
  private final SymToConst indices;
  private final @Position int position;
  private final List<StorageSpan.Dimension> dimensions = new ArrayList<>();
  private long offset;
  private boolean failed;

  /** The indices are those of the implied DOs around the designator. */
  StorageSpanFinder(Compilation comp, SymToConst indices, @Position int position) {
    this.comp = comp;
    this.indices = indices;
    this.position = position;
    ast = comp.ast;
    syms = comp.syms;
    messages = new StorageMessages(comp.diagnostics);
  }

  boolean failed() {
    return failed;
  }

  StorageSpan find(@AstId int designator) {
    add(designator);
    return new StorageSpan(comp.symbols.root(designator), offset, dimensions);
  }

  /** The type of the designator's elements, with the length that a substring now has. */
  @DtypeId
  int elementType(@AstId int designator) {
    if (!ast.is(designator, AstKind.SUBSTRING)) {
      return ast.type(designator);
    }
    long length = lastCharacter(designator) - integer(ast.substringFirst(designator), 1) + 1;
    return comp.types.character(comp.types.kind(ast.type(designator)), length);
  }

  /** The value of a scalar integer expression, which may be absent. */
  long integer(@AstId int expr, long absent) {
    if (expr == NONE) {
      return absent;
    }
    int value = valueOf(expr);
    return value == NONE ? absent : comp.consts.integerLow(value);
  }

  private @ConstId int valueOf(@AstId int expr) {
    int value = comp.folder.evaluate(expr, indices);
    if (value == NONE && !failed) {
      messages.boundNotConstant(position);
      failed = true;
    }
    return value;
  }

  private void add(@AstId int part) {
    switch (ast.kind(part)) {
      case SUBSCRIPT -> addSubscripts(ast.subscriptArray(part), ast.subscriptSubscripts(part));
      case SUBSTRING -> addSubstring(part);
      case COMPLEX_PART -> {
        add(ast.complexPartParent(part));
        offset += ast.complexPartImaginary(part) ? comp.layout.elementBytes(ast.type(part)) : 0;
      }
      default -> addWhole(part);
    }
  }

  private void addWhole(@AstId int part) {
    int object = enter(part);
    if (syms.shape(object) != NONE && !comp.symbols.isPointerOrAllocatable(object)) {
      long count = comp.shapes.constantSize(syms.shape(object));
      dimensions.add(
          StorageSpan.Dimension.regular(count, comp.layout.elementBytes(syms.type(object))));
    }
  }

  /** Moves to the start of the variable or component that an IDENT or MEMBER names. */
  private @SymId int enter(@AstId int part) {
    if (ast.is(part, AstKind.MEMBER)) {
      add(ast.memberParent(part));
      offset += syms.offset(ast.memberComponent(part));
    }
    return comp.symbols.whole(part);
  }

  private void addSubscripts(@AstId int array, @AsdId int subscripts) {
    int object = enter(array);
    long stride = comp.layout.elementBytes(syms.type(object));
    for (int dim = 0; dim < comp.asd.count(subscripts); dim++) {
      int subscript = comp.asd.subscript(subscripts, dim);
      if (ast.is(subscript, AstKind.TRIPLET)) {
        addTriplet(object, dim, subscript, stride);
      } else if (ast.shape(subscript) != NONE) {
        addVector(object, dim, valueOf(subscript), stride);
      } else {
        offset += distance(object, dim, integer(subscript, 0)) * stride;
      }
      stride *= comp.shapes.constantExtent(syms.shape(object), dim);
    }
  }

  private void addTriplet(@SymId int array, int dim, @AstId int triplet, long stride) {
    long first = integer(ast.tripletLower(triplet), lower(array, dim));
    long last = integer(ast.tripletUpper(triplet), upper(array, dim));
    long step = integer(ast.tripletStride(triplet), 1);
    long count = tripCount(first, last, step);
    if (count > 0) {
      offset += distance(array, dim, first) * stride;
      distance(array, dim, first + (count - 1) * step);
    }
    dimensions.add(StorageSpan.Dimension.regular(count, step * stride));
  }

  static long tripCount(long first, long last, long step) {
    return step == 0 ? 0 : Math.max(0, (last - first + step) / step);
  }

  private void addVector(@SymId int array, int dim, @ConstId int vector, long stride) {
    LongList offsets = new LongArrayList();
    for (long i = 0; vector != NONE && i < comp.constants.size(vector); i++) {
      long subscript = comp.consts.integerLow(comp.constants.element(vector, i));
      offsets.add(distance(array, dim, subscript) * stride);
    }
    dimensions.add(new StorageSpan.Dimension(offsets.size(), 0, offsets));
  }

  /** For an array with no static place: checks a subscript, and lists its extent if it has one. */
  void addExtent(
      @SymId int array, @ShdId int shape, int dim, @AstId int subscript, LongList extents) {
    long lower = integer(comp.shd.lower(shape, dim), 1);
    long upper = integer(comp.shd.upper(shape, dim), 1);
    if (ast.is(subscript, AstKind.TRIPLET)) {
      long first = integer(ast.tripletLower(subscript), lower);
      long step = integer(ast.tripletStride(subscript), 1);
      long count = tripCount(first, integer(ast.tripletUpper(subscript), upper), step);
      if (count > 0) {
        distanceWithin(array, first, lower, upper);
        distanceWithin(array, first + (count - 1) * step, lower, upper);
      }
      extents.add(count);
      return;
    }
    int indices = valueOf(subscript);
    for (long i = 0; indices != NONE && i < comp.constants.size(indices); i++) {
      distanceWithin(
          array, comp.consts.integerLow(comp.constants.element(indices, i)), lower, upper);
    }
    if (indices != NONE && ast.shape(subscript) != NONE) {
      extents.add(comp.constants.size(indices));
    }
  }

  /** How far a subscript is from the lower bound. It must be within the bounds. */
  private long distance(@SymId int array, int dim, long subscript) {
    return distanceWithin(array, subscript, lower(array, dim), upper(array, dim));
  }

  private long distanceWithin(@SymId int array, long subscript, long lower, long upper) {
    if ((subscript < lower || subscript > upper) && !failed) {
      messages.outOfBounds(position, syms.name(array), subscript, lower, upper);
      failed = true;
    }
    return subscript - lower;
  }

  private long lower(@SymId int array, int dim) {
    return integer(comp.shd.lower(syms.shape(array), dim), 1);
  }

  private long upper(@SymId int array, int dim) {
    return integer(comp.shd.upper(syms.shape(array), dim), 1);
  }

  private void addSubstring(@AstId int substring) {
    int parent = ast.substringParent(substring);
    add(parent);
    long first = integer(ast.substringFirst(substring), 1);
    long last = lastCharacter(substring);
    long length = comp.types.constantLength(ast.type(parent));
    if (first > last) {
      return;
    }
    if ((first < 1 || last > length) && !failed) {
      messages.substringOutOfRange(position, first, last, length);
      failed = true;
    }
    offset += (first - 1) * comp.types.kind(ast.type(parent));
  }

  private long lastCharacter(@AstId int substring) {
    long length = comp.types.constantLength(ast.type(ast.substringParent(substring)));
    return integer(ast.substringLast(substring), length);
  }
}
