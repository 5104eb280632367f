package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Consumer;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.memory.GrowingBuffer;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Representation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;

/**
 * Holds the results of one function that is called in a loop, for an elemental reference or an
 * implied DO. They are finalized when the statement ends, since copies of them are in use till
 * then.
 */
public final class KeptResults extends AbstractExpander {
  private final @DtypeId int type;
  private final @AstId int bytes;
  private final @AstId int count;
  private final GrowingBuffer buffer;

  /** Made before the loop, for functions whose result is a plain scalar of a type. */
  public KeptResults(Expansion expansion, @DtypeId int type) {
    super(expansion);
    this.type = type;
    bytes = build.index(comp.layout.elementBytes(type));
    count = emit.variableHolding("results", build.zero);
    buffer = new GrowingBuffer(expansion);
    expansion.cleanups.add(
        () -> {
          buffer.rewind();
          emit.loop(count, index -> expansion.objects.end(resultAt(buffer.next(bytes))));
        });
  }

  private View resultAt(@AstId int address) {
    return View.scalar(type, address, NONE, Origin.PRIVATE);
  }

  public boolean canKeep(@AstId int expr) {
    int result = comp.symbols.resultOf(expr);
    return result != NONE
        && types.sameTypeAndKind(syms.type(result), type)
        && syms.shape(result) == NONE
        && comp.layout.representation(result) == Representation.DIRECT;
  }

  /** The result is good until the next call. */
  public View call(@AstId int call, Consumer<ArgumentAssociation> arguments) {
    View place = resultAt(buffer.append(bytes));
    expansion.calls.invokeInto(place, call, arguments);
    emit.increase(count, build.one);
    return place;
  }
}
