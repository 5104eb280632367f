package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.AssumedRank;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/** Opens a BLOCK, ASSOCIATE or SELECT construct, and binds its associate names. */
public final class ExpandBlock extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Variables variables;
  private final AssumedRank assumedRank;
  private final Temporaries temporaries;
  private final CoarrayStorage coarrays;

  public ExpandBlock(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Descriptors descriptors,
      Variables variables,
      AssumedRank assumedRank,
      Temporaries temporaries,
      CoarrayStorage coarrays) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.descriptors = descriptors;
    this.variables = variables;
    this.assumedRank = assumedRank;
    this.temporaries = temporaries;
    this.coarrays = coarrays;
  }

  /** An associate name is bound to its selector's view, or to a copy of an expression's value. */
  public void block(@AstId int node) {
    cleanups.openConstruct(ast.blockScope(node));
    @SymId int[] names = ast.blockNames(node);
    @AstId int[] selectors = comp.astli.items(ast.blockSelectors(node));
    cleanups.forConstruct(
        () -> {
          for (int i = 0; i < names.length; i++) {
            if (assumedRank.isNamedBy(selectors[i])) {
              assumedRank.bind(names[i], selectors[i]);
              continue;
            }
            if (syms.has(names[i], SymFact.SCATTERED)) {
              bindScattered(names[i], values.settle(value(selectors[i])));
              continue;
            }
            View selector =
                dynamicTypes.guarded(values.pin(selectorView(selectors[i])), syms.type(names[i]));
            variables.bind(names[i], selector);
            coarrays.associate(names[i], selectors[i]);
            new AssociateNames(context, descriptors, variables).show(names[i], selector);
          }
        });
  }

  private View selectorView(@AstId int selector) {
    // Programs call type-bound procedures that change an object which a constructor has made.
    boolean isConstructed =
        ast.is(selector, AstKind.STRUCTURE_CONSTRUCTOR) && ast.alias(selector) != NONE;
    return isConstructed
        ? temporaries.copy(value(selector))
        : temporaries.inMemory(described(selector));
  }

  /** No stride leads from one element to the next, so the name is bound to their addresses. */
  private void bindScattered(@SymId int name, Value parts) {
    View addresses = temporaries.raw(types.address, NONE, parts.shape());
    emit.forEach(
        parts.shape(),
        indices ->
            emit.assign(load(at(addresses, indices)), ((View) at(parts, indices)).address()));
    comp.specifications.setSavedLength(
        name, parts.length() == NONE ? NONE : emit.save(parts.length()));
    variables.bind(name, values.pin(addresses));
  }
}
