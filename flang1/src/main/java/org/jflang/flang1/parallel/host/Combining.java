package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Combiner;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;

/** Starts and joins the values of a REDUCED node, in any variables of its type and shape. */
final class Combining {
  private final RegionWriter out;
  private final Compilation comp;
  private final Ast ast;
  private final Build build;

  Combining(RegionWriter out) {
    this.out = out;
    comp = out.comp;
    ast = comp.ast;
    build = comp.build;
  }

  /** A contiguous local of a block that can hold a value, or an array of such values. */
  @AstId
  int like(@SymId int block, @AstId int value, @AstId int... furtherExtents) {
    int type = ast.type(value);
    if (comp.types.hasVariableLength(type)) {
      int kind = build.index(comp.types.kind(comp.types.index));
      type =
          comp.types.characterOfLength(
              comp.types.kind(type),
              build.intrinsic(comp.types.index, NONE, Intrinsic.LEN, value, kind));
    }
    AstList extents = new AstList();
    extents.addAll(out.extents(value));
    extents.addAll(furtherExtents);
    return out.local(block, "partial", type, extents.toArray());
  }

  /** Without an identity or an initializer, a variable has its type's default value. */
  void initialize(@AstId int reduced, @AstId int target) {
    int declared = ast.reducedDeclared(reduced);
    if (declared != NONE && comp.syms.actionsCount(declared) > 1) {
      apply(declared, 1, target, ast.reducedOriginal(reduced));
    } else if (ast.reducedIdentity(reduced) != NONE) {
      out.assign(target, ast.reducedIdentity(reduced));
    }
  }

  void combine(@AstId int reduced, @AstId int total, @AstId int term) {
    Combiner combiner = ast.reducedCombiner(reduced);
    switch (combiner) {
      case DECLARED -> apply(ast.reducedDeclared(reduced), 0, total, term);
      case ADD, MUL, LAND, LOR, LEQV, LNEQV ->
          out.assign(total, build.binary(Operator.valueOf(combiner.name()), total, term));
      case MAX, MIN, IAND, IOR, IEOR ->
          out.assign(
              total,
              build.intrinsic(
                  ast.type(total),
                  ast.shape(total),
                  Intrinsic.valueOf(combiner.name()),
                  total,
                  term));
    }
  }

  /** Runs a declared combiner (0) or initializer (1) on each pair of elements. */
  private void apply(@SymId int declared, int action, @AstId int defined, @AstId int used) {
    int rank = comp.shapes.rankOf(defined);
    if (rank == 0) {
      @SymId
      int[] names = {
        comp.syms.membersAt(declared, 2 * action), comp.syms.membersAt(declared, 2 * action + 1)
      };
      out.add(ast.newBlock(NONE, NONE, out.newBlock(), names, comp.astli.create(defined, used)));
      out.add(comp.syms.actionsAt(declared, action));
      out.close();
      return;
    }
    int targets = out.associate(defined);
    int sources = out.associate(used);
    @AstId int[] offsets = new @AstId int[rank];
    for (int dim = rank; dim >= 1; dim--) {
      offsets[dim - 1] = out.variable("offset", out.count);
      out.add(
          ast.newDo(
              NONE,
              NONE,
              out.control(
                  offsets[dim - 1],
                  out.number(0),
                  out.plus(out.inquire(Intrinsic.SIZE, targets, dim), -1),
                  NONE)));
    }
    apply(declared, action, element(targets, offsets), element(sources, offsets));
    for (int dim = 1; dim <= rank; dim++) {
      out.add(ast.newEndDo(NONE, NONE));
    }
    out.close();
    out.close();
  }

  private @AstId int element(@AstId int array, @AstId int[] offsets) {
    AstList subscripts = new AstList();
    for (int offset : offsets) {
      subscripts.add(
          out.operate(
              out.inquire(Intrinsic.LBOUND, array, subscripts.size() + 1), Operator.ADD, offset));
    }
    return build.subscript(array, subscripts.toArray());
  }
}
