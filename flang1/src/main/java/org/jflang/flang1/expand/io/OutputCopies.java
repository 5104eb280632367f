package org.jflang.flang1.expand.io;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Register;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.shared.ids.DtypeMap;

/**
 * Puts scalars in memory for output. A variable is copied, since one whose address the runtime has
 * seen could no longer live in a register. A procedure needs just one place for each type.
 */
final class OutputCopies extends AbstractExpander {
  private final Temporaries temporaries;
  private final DtypeMap<View> places = new DtypeMap<>();

  OutputCopies(ProcedureContext context, Temporaries temporaries) {
    super(context);
    this.temporaries = temporaries;
  }

  /** The places lie in one procedure's frame. */
  void forget() {
    places.clear();
  }

  /** The place holds the value only until the next call. */
  View inMemory(Value scalar) {
    if (!needsCopy(scalar)) {
      return temporaries.inMemory(scalar);
    }
    int type = scalar.type();
    View place = places.get(type);
    if (place == null) {
      place = temporaries.allocate(type, NONE, NONE);
      places.put(type, place);
    }
    emit.assign(load(place), load(scalar));
    return place;
  }

  /** A LOGICAL variable stays where it is, since its bits may be text. */
  private boolean needsCopy(Value scalar) {
    if (scalar instanceof Register computed) {
      return ast.alias(computed.expr()) == NONE;
    }
    return types.isNumeric(scalar.type()) && ast.is(load(scalar), AstKind.IDENT);
  }
}
