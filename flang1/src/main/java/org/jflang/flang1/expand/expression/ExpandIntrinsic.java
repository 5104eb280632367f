package org.jflang.flang1.expand.expression;

import java.util.function.Function;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicExpander;
import org.jflang.shared.ids.AstId;

/** Hands a reference to an intrinsic procedure to the family that its row names. */
public final class ExpandIntrinsic extends AbstractExpander {
  private final Function<IntrinsicExpander, IntrinsicFamily> families;

  public ExpandIntrinsic(
      ProcedureContext context, Function<IntrinsicExpander, IntrinsicFamily> families) {
    super(context);
    this.families = families;
  }

  Value function(@AstId int reference) {
    Intrinsic id = ast.intrinsicId(reference);
    Value result = families.apply(id.expander()).function(id, reference);
    if (result == null) {
      throw unsupported("the intrinsic " + id);
    }
    return result;
  }

  /** Emits a call of an intrinsic subroutine. */
  public void subroutine(@AstId int reference) {
    for (int actual : comp.argt.arguments(ast.intrinsicArguments(reference))) {
      if (comp.symbols.isScattered(actual)) {
        throw unsupported(
            "an intrinsic subroutine on an array's components that a LEN parameter sizes");
      }
    }
    Intrinsic id = ast.intrinsicId(reference);
    if (!families.apply(id.expander()).subroutine(id, reference)) {
      throw unsupported("the intrinsic " + id);
    }
  }
}
