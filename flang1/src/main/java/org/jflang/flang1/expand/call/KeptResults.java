package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Consumer;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.GrowingBuffer;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Representation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;

/**
 * Holds the results of functions that are called in a loop, for an elemental reference or an
 * implied DO. They are finalized when the statement ends, since copies of them are in use till
 * then.
 */
public final class KeptResults extends AbstractExpander {
  private final ManagedObjects objects;
  private final Temporaries temporaries;
  private final CallSequence callSequence;

  public KeptResults(
      ProcedureContext context,
      ManagedObjects objects,
      Temporaries temporaries,
      CallSequence callSequence) {
    super(context);
    this.objects = objects;
    this.temporaries = temporaries;
    this.callSequence = callSequence;
  }

  /** Made before the loop, for functions whose result is a plain scalar of a type. */
  public Batch open(@DtypeId int type) {
    return new Batch(type);
  }

  /** The results of one loop. */
  public final class Batch {
    private final @DtypeId int type;
    private final @AstId int bytes;
    private final @AstId int count;
    private final GrowingBuffer buffer;

    private Batch(@DtypeId int type) {
      this.type = type;
      bytes = build.index(comp.layout.elementBytes(type));
      count = emit.variableHolding("results", build.zero);
      buffer = new GrowingBuffer(context, temporaries);
      cleanups.add(
          () -> {
            buffer.rewind();
            emit.loop(count, index -> objects.end(resultAt(buffer.next(bytes))));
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
    public View call(@AstId int call) {
      return call(call, list -> callSequence.addActuals(call, list));
    }

    View call(@AstId int call, Consumer<ArgumentAssociation.Arguments> arguments) {
      View place = resultAt(buffer.append(bytes));
      callSequence.invokeInto(place, call, arguments);
      emit.increase(count, build.one);
      return place;
    }
  }
}
