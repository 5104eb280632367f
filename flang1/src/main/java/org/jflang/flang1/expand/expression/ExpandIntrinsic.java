package org.jflang.flang1.expand.expression;

import java.util.function.Function;
import org.jflang.flang1.expand.call.DataArguments;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicExpander;
import org.jflang.shared.ids.AstId;

/** Hands a reference to an intrinsic procedure to the family that its row names. */
public final class ExpandIntrinsic extends AbstractExpander {
  private final Variables variables;
  private final DataArguments dataArguments;
  private final Function<IntrinsicExpander, IntrinsicFamily> families;

  public ExpandIntrinsic(
      ProcedureContext context,
      Variables variables,
      DataArguments dataArguments,
      Function<IntrinsicExpander, IntrinsicFamily> families) {
    super(context);
    this.variables = variables;
    this.dataArguments = dataArguments;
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
    Intrinsic id = ast.intrinsicId(reference);
    if (!families.apply(id.expander()).subroutine(id, withGatheredArguments(reference))) {
      throw unsupported("the intrinsic " + id);
    }
  }

  /** An array whose elements no stride connects goes as a copy, which is copied back. */
  private @AstId int withGatheredArguments(@AstId int reference) {
    @AstId int[] actuals = comp.argt.arguments(ast.intrinsicArguments(reference));
    for (int i = 0; i < actuals.length; i++) {
      if (comp.symbols.isScattered(actuals[i])) {
        boolean mayChange =
            comp.symbols.isVariable(actuals[i])
                && syms.intent(comp.symbols.root(actuals[i])) != Intent.IN;
        actuals[i] =
            variables.nameFor(dataArguments.gathered(actuals[i], mayChange), ast.type(actuals[i]));
      }
    }
    return build.intrinsic(
        ast.type(reference), ast.shape(reference), ast.intrinsicId(reference), actuals);
  }
}
