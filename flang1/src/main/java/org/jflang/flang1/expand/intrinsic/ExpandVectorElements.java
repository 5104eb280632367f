package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.Map;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;

/**
 * An impure expression that stands for several subscripts or bounds. Those are evaluated in order,
 * so the first evaluates it for all.
 */
public final class ExpandVectorElements extends AbstractExpander implements IntrinsicFamily {
  private final Map<@AstId Integer, AstList> evaluated = new HashMap<>();

  public ExpandVectorElements(ProcedureContext context) {
    super(context);
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    int vector = argument(reference, 0);
    int place = (int) comp.constants.longOf(argument(reference, 1));
    if (place == 0) {
      evaluated.put(vector, elements(value(vector), comp.shapes.constantSize(ast.shape(vector))));
    }
    return register(evaluated.get(vector).get(ast.shape(vector) == NONE ? 0 : place));
  }

  private AstList elements(Value vector, long count) {
    AstList elements = new AstList();
    for (int i = 0; i < count; i++) {
      elements.add(emit.save(load(vector.isScalar() ? vector : at(vector, build.index(i)))));
    }
    return elements;
  }
}
