package org.jflang.flang1.fold;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.OptionalLong;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;

/** Parts of constants. A part that lies out of bounds has no value. */
final class FoldDesignators {
  private final Compilation comp;
  private final Ast ast;
  private final Const consts;
  private final ScalarConstants scalars;
  private final ConstantArrays arrays;

  FoldDesignators(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    consts = comp.consts;
    scalars = new ScalarConstants(comp);
    arrays = new ConstantArrays(comp);
  }

  @ConstId
  int member(@AstId int expr, ConstantEvaluator evaluation) {
    int parent = evaluation.valueOf(ast.memberParent(expr));
    int component = ast.memberComponent(expr);
    if (parent == NONE || (arrays.shape(parent) != NONE && comp.symbols.rank(component) > 0)) {
      return NONE;
    }
    return arrays.map(ast.type(expr), one -> component(one[0], component), parent);
  }

  private @ConstId int component(@ConstId int structure, @SymId int component) {
    if (!consts.is(structure, ConstKind.STRUCTURE)
        || comp.symbols.isPointerOrAllocatable(component)) {
      return NONE;
    }
    // Two definitions of a SEQUENCE type share their components' names but not their symbols.
    int definition = comp.dtypes.derivedSym(consts.type(structure));
    for (int i = 0; i < consts.structureComponentsCount(structure); i++) {
      if (comp.syms.name(comp.syms.membersAt(definition, i)).equals(comp.syms.name(component))) {
        return consts.structureComponentsAt(structure, i);
      }
    }
    return NONE;
  }

  @ConstId
  int complexPart(@AstId int expr, ConstantEvaluator evaluation) {
    int parent = evaluation.valueOf(ast.complexPartParent(expr));
    boolean imaginary = ast.complexPartImaginary(expr);
    return parent == NONE
        ? NONE
        : arrays.map(
            ast.type(expr),
            one -> imaginary ? consts.complexImaginary(one[0]) : consts.complexReal(one[0]),
            parent);
  }

  @ConstId
  int substring(@AstId int expr, ConstantEvaluator evaluation) {
    int parent = evaluation.valueOf(ast.substringParent(expr));
    if (parent == NONE) {
      return NONE;
    }
    int kind = comp.types.kind(consts.type(parent));
    long length = comp.types.constantLength(consts.type(parent));
    OptionalLong first = bound(ast.substringFirst(expr), 1, evaluation);
    OptionalLong last = bound(ast.substringLast(expr), length, evaluation);
    if (first.isEmpty() || last.isEmpty()) {
      return NONE;
    }
    boolean empty = last.getAsLong() < first.getAsLong();
    if (!empty && (first.getAsLong() < 1 || last.getAsLong() > length)) {
      return NONE;
    }
    int start = empty ? 0 : (int) (first.getAsLong() - 1) * kind;
    int end = empty ? 0 : (int) last.getAsLong() * kind;
    return arrays.map(
        comp.types.character(kind, (end - start) / kind),
        one -> scalars.ofBytes(kind, consts.characterBytes(one[0]).substring(start, end)),
        parent);
  }

  private OptionalLong bound(@AstId int expr, long otherwise, ConstantEvaluator evaluation) {
    if (expr == NONE) {
      return OptionalLong.of(otherwise);
    }
    int value = evaluation.valueOf(expr);
    return value == NONE ? OptionalLong.empty() : OptionalLong.of(scalars.clamped(value));
  }

  @ConstId
  int subscript(@AstId int expr, ConstantEvaluator evaluation) {
    int array = ast.subscriptArray(expr);
    if (ast.is(array, AstKind.MEMBER) && ast.shape(ast.memberParent(array)) != NONE) {
      int parents = evaluation.valueOf(ast.memberParent(array));
      return parents == NONE
          ? NONE
          : arrays.map(
              ast.type(expr),
              one -> select(component(one[0], ast.memberComponent(array)), expr, evaluation),
              parents);
    }
    return select(evaluation.valueOf(array), expr, evaluation);
  }

  private @ConstId int select(@ConstId int array, @AstId int expr, ConstantEvaluator evaluation) {
    if (!consts.is(array, ConstKind.ARRAY)) {
      return NONE;
    }
    int declared = comp.syms.shape(comp.symbols.whole(ast.subscriptArray(expr)));
    long[] extents = arrays.extents(array);
    long[][] positions = new long[extents.length][];
    LongArrayList selected = new LongArrayList();
    for (int dim = 0; dim < extents.length; dim++) {
      int subscript = comp.asd.subscript(ast.subscriptSubscripts(expr), dim);
      long lower = comp.constants.longOf(comp.shd.lower(declared, dim));
      long[] indices = indices(subscript, lower, extents[dim], evaluation);
      if (indices == null) {
        return NONE;
      }
      positions[dim] = Arrays.stream(indices).map(index -> index - lower).toArray();
      if (ast.is(subscript, AstKind.TRIPLET) || ast.shape(subscript) != NONE) {
        selected.add(indices.length);
      }
    }
    @DtypeId int type = consts.type(array);
    return arrays.generate(
        type, selected.toLongArray(), index -> element(array, extents, positions, index));
  }

  private @ConstId int element(@ConstId int array, long[] extents, long[][] positions, int index) {
    long offset = 0;
    long stride = 1;
    int rest = index;
    for (int dim = 0; dim < extents.length; dim++) {
      long position = positions[dim][rest % positions[dim].length];
      if (position < 0 || position >= extents[dim]) {
        return NONE;
      }
      offset += position * stride;
      stride *= extents[dim];
      rest /= positions[dim].length;
    }
    return comp.constants.element(array, offset);
  }

  /** The indices that a subscript selects; null unless they are constant. */
  private long[] indices(
      @AstId int subscript, long lower, long extent, ConstantEvaluator evaluation) {
    if (!ast.is(subscript, AstKind.TRIPLET)) {
      int value = evaluation.valueOf(subscript);
      return value == NONE ? null : arrays.integers(value);
    }
    OptionalLong first = bound(ast.tripletLower(subscript), lower, evaluation);
    OptionalLong last = bound(ast.tripletUpper(subscript), lower + extent - 1, evaluation);
    OptionalLong stride = bound(ast.tripletStride(subscript), 1, evaluation);
    if (first.isEmpty() || last.isEmpty() || stride.orElse(0) == 0) {
      return null;
    }
    long step = stride.getAsLong();
    long count = Math.max(0, (last.getAsLong() - first.getAsLong() + step) / step);
    if (count > Math.min(extent, ConstantArrays.LIMIT)) {
      return null;
    }
    long[] indices = new long[(int) count];
    Arrays.setAll(indices, i -> first.getAsLong() + i * step);
    return indices;
  }
}
