package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.fold.ConstantArrays;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;

/** Tells whether an expression was not folded because a part of it is too large. */
final class ConstantLimit {
  private final Compilation comp;
  private final Ast ast;

  ConstantLimit(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
  }

  boolean isPassedBy(@AstId int whole) {
    return AstWalker.walk(
        ast,
        (part, walk) -> {
          if (ast.alias(part) == NONE && !ast.is(part, AstKind.IDENT)) {
            if (isTooLarge(part)) {
              walk.stop();
            }
            walk.enter(part);
          }
        },
        whole);
  }

  private boolean isTooLarge(@AstId int expr) {
    int type = ast.type(expr);
    return comp.shapes.constantSize(ast.shape(expr)) > ConstantArrays.LIMIT
        || repeatsConstant(expr)
        || (comp.types.isCharacter(type) && comp.types.constantLength(type) > ConstantArrays.LIMIT);
  }

  /** Only the result's size keeps such a reference from being folded. */
  private boolean repeatsConstant(@AstId int expr) {
    if (!ast.is(expr, AstKind.INTRINSIC) || ast.intrinsicId(expr) != Intrinsic.REPEAT) {
      return false;
    }
    AstList unknown = new AstList();
    ast.forEachChild(
        expr,
        operand -> {
          if (ast.alias(operand) == NONE) {
            unknown.add(operand);
          }
        });
    return unknown.isEmpty();
  }
}
