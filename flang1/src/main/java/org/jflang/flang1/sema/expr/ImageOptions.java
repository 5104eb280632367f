package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SynId;

/** The `name=value` options of an image selector or of a statement about images. */
public final class ImageOptions extends ExpressionCheck {
  private final Scope scope;
  private final Map<String, @SynId Integer> values = new HashMap<>();

  public ImageOptions(
      CheckExpressions exprs, Scope scope, @SynId int[] written, String... allowed) {
    super(exprs);
    this.scope = scope;
    for (int option : written) {
      String name = syn.nameText(syn.keywordName(option));
      if (!List.of(allowed).contains(name) || values.put(name, syn.keywordValue(option)) != null) {
        exprs.coarrays.coarrayMessages.imageOptionUnknown(syn.position(option), name);
      }
    }
  }

  /** NONE if it is not given. */
  public @SynId int written(String name) {
    return values.containsKey(name) ? values.get(name) : NONE;
  }

  public @AstId int integer(String name) {
    return exprs.scalarInteger(scope, written(name));
  }

  public @AstId int stat() {
    return local(variable("stat", DtypeKind.INTEGER, "a scalar integer"), "stat");
  }

  public @AstId int message() {
    return local(variable("errmsg", DtypeKind.CHARACTER, "a scalar string"), "errmsg");
  }

  private @AstId int local(@AstId int variable, String name) {
    if (variable != NONE) {
      exprs.coarrays.checkLocal(variable, "STAT= or ERRMSG=", syn.position(written(name)));
    }
    return variable;
  }

  public @AstId int variable(String name, DtypeKind category, String expected) {
    int variable = exprs.variable(scope, written(name));
    return variable == NONE
            || (comp.dtypes.is(ast.type(variable), category) && ast.shape(variable) == NONE)
        ? variable
        : exprs.wrongType(variable, expected, syn.position(written(name)));
  }
}
