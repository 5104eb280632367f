package org.jflang.flang1.abi;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymToSym;

/**
 * Lists what the entries of one procedure receive and return, as {@link HiddenArguments} lays down.
 */
public final class ParameterLists {
  private final Compilation comp;
  private final Sym syms;
  private final @SymId int procedure;
  private final SymToSym lengths = new SymToSym();
  private @SymId int alternate = NONE;

  public ParameterLists(Compilation comp, @SymId int procedure) {
    this.comp = comp;
    this.procedure = procedure;
    syms = comp.syms;
  }

  /** The variable that tells which alternate return to take; NONE if there are none. */
  public @AstId int alternate() {
    return alternate == NONE ? NONE : comp.build.ident(alternate);
  }

  public void declare(@SymId int entry) {
    HiddenArguments passing = new HiddenArguments(comp, entry);
    SymList parameters = new SymList();
    declareResult(entry, passing, parameters);
    @SymId int[] dummies = syms.members(entry);
    for (int dummy : dummies) {
      if (comp.symbols.is(dummy, SymKind.ALTERNATE_RETURN)) {
        if (alternate == NONE) {
          alternate = comp.symbols.temporary("alternate", comp.types.integer(4), procedure);
        }
        comp.conventions.setReturned(entry, alternate);
        continue;
      }
      if (passing.isByValue(dummy)) {
        comp.conventions.setByValue(dummy, true);
      }
      parameters.add(dummy);
    }
    for (int dummy : dummies) {
      if (passing.hasLength(dummy)) {
        parameters.add(lengthOf(dummy, passing));
      } else if (syms.inC(dummy) != NONE
          && comp.types.hasLengthForm(syms.type(dummy), LengthForm.ASSUMED)) {
        lengthOf(dummy, passing); // The entry takes it from the descriptor.
      }
    }
    for (int dummy : dummies) {
      if (passing.hasResultLength(dummy)) {
        parameters.add(lengthOf(dummy, passing));
      }
    }
    comp.conventions.setParameters(entry, parameters.toArray());
  }

  private void declareResult(@SymId int entry, HiddenArguments passing, SymList parameters) {
    int result = syms.result(entry);
    if (result == NONE) {
      return;
    }
    if (passing.returnsValue(result, syms.type(result))) {
      comp.conventions.setReturned(entry, result);
      return;
    }
    if (syms.container(result) != NONE) {
      comp.messages.notImplemented(
          syms.position(entry), "a hidden complex result beside entries of other types");
    }
    parameters.add(result);
    if (passing.hasLength(result)) {
      parameters.add(lengthOf(result, passing));
    }
  }

  private @SymId int lengthOf(@SymId int object, HiddenArguments passing) {
    if (!lengths.containsKey(object)) {
      int length =
          comp.symbols.temporary(syms.name(object) + "_length", passing.lengthType(), procedure);
      comp.conventions.setByValue(length, true);
      comp.constancy.setSettled(length, true);
      lengths.put(object, length);
      int type = comp.symbols.isProcedure(object) ? passing.resultType(object) : syms.type(object);
      if (comp.types.hasLengthForm(type, LengthForm.ASSUMED)) {
        comp.specifications.setSavedLength(object, comp.build.ident(length));
      }
    }
    return lengths.get(object);
  }
}
