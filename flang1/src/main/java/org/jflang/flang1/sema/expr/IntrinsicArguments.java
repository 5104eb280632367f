package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Set;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;

/**
 * Rules for the arguments of intrinsic procedures that old programs break, and that still compile.
 */
final class IntrinsicArguments extends ExpressionCheck {
  private static final Set<String> CHARACTER_CODES = Set.of("char", "achar");
  private static final Set<String> TAKING_NULL = Set.of("null", "transfer", "move_alloc");

  private final AssociationMessages breaches;

  IntrinsicArguments(CheckExpressions exprs) {
    super(exprs);
    breaches = new AssociationMessages(comp.diagnostics);
  }

  /** For a reference that has been matched, and has become an INTRINSIC node or a constant. */
  void check(Scope scope, String name, List<ActualArgument> actuals, @AstId int reference) {
    if (actuals.isEmpty() || exprs.failed(reference)) {
      return;
    }
    ActualArgument first = actuals.get(0);
    String fault =
        first.keyword().isEmpty() ? faultOfFirst(scope, name, first.value(), reference) : "";
    if (!fault.isEmpty()) {
      breaches.unfitForIntrinsic(first.position(), name, fault);
    }
    boolean readsValues = !exprs.intrinsics.isInquiry(name) || name.equals("is_contiguous");
    for (ActualArgument actual : actuals) {
      if (exprs.pointers.isNull(actual.value())
          && readsValues
          && isFunction(reference)
          && !TAKING_NULL.contains(name)) {
        breaches.unfitForIntrinsic(actual.position(), name, "NULL()");
      }
    }
  }

  private boolean isFunction(@AstId int reference) {
    return ast.type(reference) != NONE;
  }

  private String faultOfFirst(Scope scope, String name, @AstId int value, @AstId int reference) {
    int type = ast.type(value);
    if (name.equals("ichar")
        && types.isCharacter(type)
        && !types.hasVariableLength(type)
        && types.constantLength(type) != 1) {
      return "a string whose length is not 1";
    }
    if (CHARACTER_CODES.contains(name)
        && comp.constants.isInteger(value)
        && types.kind(ast.type(reference)) == 1
        && comp.constants.longOf(value) >>> Byte.SIZE != 0) {
      return "a code outside 0 to 255";
    }
    if (name.equals("c_funloc")
        && syms.has(scope.procedure(), SymFlag.PURE)
        && !exprs.references.has(TypePattern.procedureOf(comp, value), SymFlag.PURE)) {
      return "an impure procedure in a pure one";
    }
    return "";
  }

  /** For an argument that a subroutine defines. */
  void refuseVector(String name, ActualArgument actual) {
    breaches.unfitForIntrinsic(
        actual.position(), name, "a vector subscript in an argument that it defines");
  }
}
