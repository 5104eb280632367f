package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.expr.MultipleSubscripts;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Gives an object the form and the bounds of its ARRAY_SPEC. */
final class CheckArraySpecs extends DeclarationCheck {

  CheckArraySpecs(DeclarationContext context) {
    super(context);
  }

  /** A constant's `*` bounds are left NONE, for its value to fill. */
  void apply(Scope scope, @SymId int object, @SynId int spec) {
    if (syn.isExpr(spec)) {
      applyRank(scope, object, spec);
      return;
    }
    @SynId int[] dimensions = syn.arraySpecDimensions(spec);
    if (dimensions.length == 0) {
      syms.setForm(object, ArrayForm.ASSUMED_RANK);
      return;
    }
    if (dimensions.length > Shapes.MAX_RANK) {
      context.entityMessages.rankTooHigh(syn.position(spec), syms.name(object), Shapes.MAX_RANK);
      context.spoil(object);
      return;
    }
    if (syms.has(object, SymFlag.CRAY_POINTEE) && areColons(dimensions)) {
      giveVaryingBounds(scope, object, dimensions.length);
      return;
    }
    ArrayForm form = formOf(object, dimensions, syn.position(spec));
    if (form == ArrayForm.SCALAR) {
      context.spoil(object);
      form = ArrayForm.DEFERRED;
    }
    int shape =
        form == ArrayForm.DEFERRED
            ? comp.shapes.deferred(dimensions.length)
            : bounds(scope, object, dimensions);
    syms.setForm(object, shape == NONE ? ArrayForm.SCALAR : form);
    syms.setShape(object, shape);
  }

  private boolean areColons(@SynId int[] dimensions) {
    for (int dimension : dimensions) {
      if (syn.boundsLower(dimension) != NONE || syn.boundsUpper(dimension) != NONE) {
        return false;
      }
    }
    return true;
  }

  private void giveVaryingBounds(Scope scope, @SymId int pointee, int rank) {
    AstList lowers = new AstList();
    AstList uppers = new AstList();
    for (int dim = 0; dim < rank; dim++) {
      lowers.add(boundVariable(scope, pointee, "lower" + dim));
      uppers.add(boundVariable(scope, pointee, "upper" + dim));
    }
    syms.set(pointee, SymFlag.BOUNDS_VARY);
    syms.setForm(pointee, ArrayForm.EXPLICIT);
    syms.setShape(pointee, comp.shapes.ofBounds(lowers.toArray(), uppers.toArray()));
  }

  /** It is saved, since the pointer may be. */
  private @AstId int boundVariable(Scope scope, @SymId int pointee, String role) {
    int bound =
        scope.declare(syms.name(pointee) + "." + role, SymKind.VARIABLE, syms.position(pointee));
    syms.setType(bound, types.index);
    syms.set(bound, SymFact.REFERENCED);
    syms.set(bound, SymFact.DEFINED);
    if (!syms.has(scope.procedure(), SymFlag.RECURSIVE)) {
      syms.set(bound, SymFlag.SAVE);
    }
    return comp.build.ident(bound);
  }

  /** The RANK attribute stands for so many colons. */
  private void applyRank(Scope scope, @SymId int object, @SynId int written) {
    int value = context.expressions.scalarInteger(scope, written);
    long rank = comp.constants.isInteger(value) ? comp.constants.longOf(value) : -1;
    int position = syn.position(written);
    if (rank < 0 || rank > Shapes.MAX_RANK) {
      if (!context.expressions.failed(value)) {
        context.entityMessages.rankValue(position, syms.name(object), Shapes.MAX_RANK);
      }
      context.spoil(object);
    } else if (rank > 0) {
      SynList colons = new SynList();
      while (colons.size() < rank) {
        colons.add(syn.newBounds(position, NONE, NONE));
      }
      apply(scope, object, syn.newArraySpec(position, colons.toArray()));
    }
  }

  /** SCALAR after a message. */
  private ArrayForm formOf(@SymId int object, @SynId int[] dimensions, @Position int position) {
    int rank = dimensions.length;
    int lowers = 0;
    int uppers = 0;
    int stars = 0;
    for (int dimension : dimensions) {
      lowers += syn.boundsLower(dimension) == NONE ? 0 : 1;
      uppers += syn.boundsUpper(dimension) == NONE ? 0 : 1;
      stars += isStar(dimension) ? 1 : 0;
    }
    EntityMessages messages = context.entityMessages;
    String name = syms.name(object);
    boolean isDummy = syms.has(object, SymFlag.DUMMY);
    if (comp.symbols.isPointerOrAllocatable(object)) {
      if (lowers + uppers == 0) {
        return ArrayForm.DEFERRED;
      }
      messages.needsDeferredShape(position, name);
    } else if (uppers == 0) {
      if (isDummy) {
        return ArrayForm.ASSUMED_SHAPE;
      }
      messages.assumedShapeNotDummy(position, name);
    } else if (uppers == rank
        && (stars == 0 || (stars == rank && comp.symbols.is(object, SymKind.CONSTANT)))) {
      return ArrayForm.EXPLICIT;
    } else if (uppers < rank || stars > 1 || !isStar(dimensions[rank - 1])) {
      messages.mixedBounds(position, name);
    } else if (isDummy || syms.has(object, SymFlag.CRAY_POINTEE)) {
      return ArrayForm.ASSUMED_SIZE;
    } else {
      messages.assumedSizeNotDummy(position, name);
    }
    return ArrayForm.SCALAR;
  }

  private boolean isStar(@SynId int dimension) {
    return syn.is(syn.boundsUpper(dimension), SynKind.STAR);
  }

  /** NONE if the bounds are arrays with no elements. */
  private @ShdId int bounds(Scope scope, @SymId int object, @SynId int[] dimensions) {
    AstList lowers = new AstList();
    AstList uppers = new AstList();
    for (int dimension : dimensions) {
      int lower = bound(scope, syn.boundsLower(dimension));
      int upper = isStar(dimension) ? NONE : bound(scope, syn.boundsUpper(dimension));
      boolean isAlone = dimensions.length == 1 && !isStar(dimension);
      @AstId
      int[] pairs =
          new MultipleSubscripts(context.expressions)
              .bounds(lower, upper, isAlone, syn.position(dimension));
      if (pairs == null) {
        context.spoil(object);
        pairs = new @AstId int[] {comp.build.triplet(NONE, comp.build.one, NONE)};
      }
      for (int pair : pairs) {
        lowers.add(
            comp.ast.tripletLower(pair) == NONE ? comp.build.one : comp.ast.tripletLower(pair));
        uppers.add(comp.ast.tripletUpper(pair));
      }
    }
    return lowers.isEmpty() ? NONE : comp.shapes.ofBounds(lowers.toArray(), uppers.toArray());
  }

  private @AstId int bound(Scope scope, @SynId int written) {
    return written == NONE
        ? NONE
        : context.asBound(context.expressions.check(scope, written), written);
  }
}
