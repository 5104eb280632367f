package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.fold.ConstantEvaluator;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;

/** The bounds and lengths of components, where the LEN parameters that give them are constant. */
final class SizedComponents {
  private final Compilation comp;
  private final Ast ast;

  SizedComponents(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
  }

  /** NONE unless it is known. */
  @ConstId
  int length(@AstId int string, ConstantEvaluator evaluation) {
    int whole = ast.is(string, AstKind.SUBSCRIPT) ? ast.subscriptArray(string) : string;
    ConstantEvaluator bound = withLengths(whole, evaluation);
    return bound == null
        ? NONE
        : bound.valueOf(comp.dtypes.characterLength(comp.syms.type(declared(whole))));
  }

  /** NONE unless it is known. */
  @ShdId
  int shape(@AstId int array, ConstantEvaluator evaluation) {
    ConstantEvaluator bound = withLengths(array, evaluation);
    if (bound == null || ast.shape(ast.memberParent(array)) != NONE) {
      return NONE;
    }
    int shape = comp.syms.shape(declared(array));
    @AstId int[] lowers = comp.shd.lowers(shape);
    @AstId int[] uppers = comp.shd.uppers(shape);
    for (int dim = 0; dim < lowers.length; dim++) {
      int lower = bound.valueOf(lowers[dim]);
      int upper = bound.valueOf(uppers[dim]);
      if (lower == NONE || upper == NONE) {
        return NONE;
      }
      lowers[dim] = comp.build.constant(lower);
      uppers[dim] = comp.build.constant(upper);
    }
    return shape == NONE ? NONE : comp.shapes.ofBounds(lowers, uppers);
  }

  private @SymId int declared(@AstId int member) {
    return comp.syms.template(ast.memberComponent(member));
  }

  /** Null unless this is such a component, of an object whose declaration gives its lengths. */
  private ConstantEvaluator withLengths(@AstId int member, ConstantEvaluator evaluation) {
    if (!ast.is(member, AstKind.MEMBER) || declared(member) == NONE) {
      return null;
    }
    int object = ast.memberParent(member);
    while (ast.is(object, AstKind.MEMBER)
        && comp.syms.has(ast.memberComponent(object), SymFact.PARENT)) {
      object = ast.memberParent(object);
    }
    int type = ast.type(object);
    @SymId int[] parameters = comp.types.lengthParameters(comp.dtypes.derivedSym(type));
    @AstId int[] lengths = comp.argt.arguments(comp.dtypes.derivedLengths(type));
    ConstantEvaluator bound = evaluation;
    for (int i = 0; i < lengths.length; i++) {
      if (ast.alias(lengths[i]) != NONE) {
        bound = bound.with(parameters[i], ast.alias(lengths[i]));
      }
    }
    return bound == evaluation ? null : bound;
  }
}
