package org.jflang.flang1.fold;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Folding;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToConst;

/**
 * Where operands get their values. For a new node those are their aliases; inside an implied DO, an
 * operand that has none is worked out from the indices.
 */
public final class ConstantEvaluator {
  /** Arrays larger than this are worked out only where a constant is required. */
  private static final int EAGER_LIMIT = 1 << 16;

  private final Folder folder;
  private final Ast ast;
  private final ConstantEvaluator outer;
  private final SymToConst required;
  final Folding.Targets targets;
  private final @SymId int index;
  private final @ConstId int indexValue;

  /** The bindings are null unless a constant is required. */
  ConstantEvaluator(Folder folder, Ast ast, SymToConst bindings, Folding.Targets targets) {
    this.targets = targets;
    this.folder = folder;
    this.ast = ast;
    required = bindings;
    outer = null;
    index = NONE;
    indexValue = NONE;
  }

  /** One iteration of an implied DO. */
  ConstantEvaluator(ConstantEvaluator outer, @SymId int index, @ConstId int indexValue) {
    folder = outer.folder;
    ast = outer.ast;
    required = outer.required;
    targets = outer.targets;
    this.outer = outer;
    this.index = index;
    this.indexValue = indexValue;
  }

  /** This evaluation, with a value for one more variable. */
  public ConstantEvaluator with(@SymId int variable, @ConstId int value) {
    return new ConstantEvaluator(this, variable, value);
  }

  boolean isRequired() {
    return required != null;
  }

  /** The most elements that may be made out of fewer. */
  public int limit() {
    return required == null ? EAGER_LIMIT : ConstantArrays.LIMIT;
  }

  /** Whether one more function may be worked out in arbitrary precision. */
  public boolean affordsFunction() {
    return required != null || folder.affordsFunction();
  }

  /** NONE if the expression is not constant, or is itself NONE. */
  public @ConstId int valueOf(@AstId int expr) {
    if (expr == NONE || ast.alias(expr) != NONE || (outer == null && required == null)) {
      return ast.alias(expr);
    }
    int bound = ast.is(expr, AstKind.IDENT) ? valueOfIndex(ast.identSym(expr)) : NONE;
    return bound != NONE || ast.type(expr) == NONE ? bound : folder.fold(expr, this);
  }

  private @ConstId int valueOfIndex(@SymId int variable) {
    for (ConstantEvaluator loop = this; loop != null; loop = loop.outer) {
      if (loop.index == variable) {
        return loop.indexValue;
      }
    }
    return required == null ? NONE : required.get(variable);
  }
}
