package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;

/** Declares variables like others, for LOCAL in DO CONCURRENT and PRIVATE in OpenMP. */
public final class LocalCopies extends ExpressionCheck {
  private static final List<SymFlag> KEPT =
      List.of(
          SymFlag.POINTER,
          SymFlag.ALLOCATABLE,
          SymFlag.TARGET,
          SymFlag.CONTIGUOUS,
          SymFlag.VOLATILE,
          SymFlag.EXTERNAL,
          SymFlag.FUNCTION,
          SymFlag.SUBROUTINE);

  public LocalCopies(CheckExpressions exprs) {
    super(exprs);
  }

  /**
   * The copy belongs to a block, but has no name in it yet. That of a polymorphic or optional
   * variable is allocatable, unless it is a pointer.
   */
  public @SymId int declare(Scope block, @SymId int original, @Position int position) {
    return declare(block, original, NONE, position);
  }

  /** The same for an assumed-size array, whose copy gets this last upper bound. */
  public @SymId int declare(
      Scope block, @SymId int original, @AstId int lastBound, @Position int position) {
    int copy =
        comp.symbols.create(syms.name(original), syms.kind(original), block.owner(), position);
    block.own(copy);
    KEPT.stream().filter(flag -> syms.has(original, flag)).forEach(flag -> syms.set(copy, flag));
    int whole = build.ident(original);
    int type = syms.type(original);
    if (types.hasVariableLength(type) && !types.hasLengthForm(type, LengthForm.DEFERRED)) {
      type = types.characterOfLength(types.kind(type), inquiry("len", whole, NONE, position));
    }
    syms.setType(copy, type);
    syms.setModel(copy, comp.symbols.interfaceOf(original));
    if (types.isPolymorphic(type) && !syms.has(original, SymFlag.POINTER)) {
      syms.set(copy, SymFlag.ALLOCATABLE);
    }
    if (syms.has(original, SymFact.MAY_BE_ABSENT)
        || (syms.has(original, SymFlag.OPTIONAL)
            && !comp.symbols.isPointerOrAllocatable(original)
            && lastBound == NONE)) {
      syms.set(copy, SymFlag.ALLOCATABLE);
      syms.set(copy, SymFact.MAY_BE_ABSENT);
    }
    int rank = comp.symbols.rank(original);
    if (rank > 0 && comp.symbols.isPointerOrAllocatable(copy)) {
      syms.setShape(copy, comp.shapes.deferred(rank));
      syms.setForm(copy, ArrayForm.DEFERRED);
    } else if (rank > 0) {
      syms.setShape(
          copy,
          comp.shapes.ofBounds(
              bounds("lbound", whole, NONE, position),
              bounds("ubound", whole, lastBound, position)));
      syms.setForm(copy, ArrayForm.EXPLICIT);
    }
    return copy;
  }

  private @AstId int[] bounds(
      String function, @AstId int array, @AstId int lastIfAny, @Position int position) {
    AstList bounds = new AstList();
    for (int dim = 1; dim <= comp.shapes.rankOf(array); dim++) {
      bounds.add(
          lastIfAny != NONE && dim == comp.shapes.rankOf(array)
              ? lastIfAny
              : inquiry(function, array, build.index(dim), position));
    }
    return bounds.toArray();
  }

  private @AstId int inquiry(
      String function, @AstId int object, @AstId int dimIfAny, @Position int position) {
    int kind = build.index(types.kind(types.index));
    return build.folded(
        dimIfAny == NONE
            ? exprs.references.intrinsic(function, position, object, kind)
            : exprs.references.intrinsic(function, position, object, dimIfAny, kind));
  }
}
