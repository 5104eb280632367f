package org.jflang.flang1.abi;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Switch;

/**
 * How arguments and results travel; definitions and calls both follow it. The parameters are: the
 * result's storage and length if it needs them, the arguments, the lengths of character arguments,
 * and the lengths of character functions that are arguments.
 */
public final class HiddenArguments {
  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final boolean bindC;

  /** For a procedure, or with NONE for one that has no explicit interface. */
  public HiddenArguments(Compilation comp, @SymId int described) {
    this.comp = comp;
    syms = comp.syms;
    types = comp.types;
    bindC = syms.has(described, SymFlag.BIND_C);
  }

  public @DtypeId int lengthType() {
    return comp.options.has(Switch.SHORT_CHARACTER_LENGTHS) ? types.integer(4) : types.index;
  }

  /** Whether a function returns its result as C would; {@code result} may be NONE. */
  public boolean returnsValue(@SymId int result, @DtypeId int type) {
    if (result != NONE
        && (syms.shape(result) != NONE
            || comp.layout.representation(result) != Representation.DIRECT)) {
      return false;
    }
    return bindC
        || (types.fitsRegister(type)
            && !(types.isComplex(type) && comp.options.has(Switch.HIDDEN_COMPLEX_RESULT)));
  }

  /** A VALUE argument that cannot go by value goes as the address of a copy. */
  public boolean isByValue(@SymId int dummy) {
    int type = syms.type(dummy);
    return syms.has(dummy, SymFlag.VALUE)
        && !syms.has(dummy, SymFlag.OPTIONAL)
        && !types.isManaged(type)
        && syms.shape(dummy) == NONE
        && comp.layout.representation(dummy) == Representation.DIRECT
        && (!types.isCharacter(type) || types.constantLength(type) == 1);
  }

  /** Whether a dummy data object or a result has a hidden length. */
  public boolean hasLength(@SymId int object) {
    int type = syms.type(object);
    return !bindC
        && types.isCharacter(type)
        && !comp.symbols.isProcedure(object)
        && !types.hasLengthForm(type, LengthForm.DEFERRED)
        && !comp.layout.isAutomaticResult(object);
  }

  /** Whether a procedure, as an argument, has one. */
  public boolean hasResultLength(@SymId int procedure) {
    return !bindC
        && comp.symbols.isProcedure(procedure)
        && types.isCharacter(resultType(procedure));
  }

  public @DtypeId int resultType(@SymId int procedure) {
    int described = comp.symbols.interfaceOf(procedure);
    return syms.type(described == NONE ? procedure : syms.result(described));
  }
}
