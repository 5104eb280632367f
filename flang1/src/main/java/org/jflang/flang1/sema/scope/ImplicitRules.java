package org.jflang.flang1.sema.scope;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.options.Switch;

/** The types that one scope gives to names by their first letter. */
public final class ImplicitRules {
  /** The letters, then `$` and `_`. */
  private static final int PLACES = 28;

  private final Compilation comp;
  private final ImplicitRules inherited;
  private final @DtypeId int[] types = new @DtypeId int[PLACES];
  private boolean noTypes;
  private boolean noExternals;

  /** With null for {@code inherited}, the language's default rules lie behind these. */
  ImplicitRules(Compilation comp, ImplicitRules inherited) {
    this.comp = comp;
    this.inherited = inherited;
  }

  /** False if this scope has already given the letter a type. */
  public boolean set(char letter, @DtypeId int type) {
    boolean isNew = types[place(letter)] == NONE;
    types[place(letter)] = type;
    return isNew;
  }

  /** IMPLICIT NONE (TYPE). */
  public void forbidTypes() {
    noTypes = true;
  }

  /** IMPLICIT NONE (EXTERNAL). */
  public void forbidExternals() {
    noExternals = true;
  }

  /** Whether an external or dummy procedure needs the EXTERNAL attribute. */
  public boolean forbidsExternals() {
    return noExternals
        || comp.options.has(Switch.IMPLICIT_NONE_EXTERNAL)
        || (inherited != null && inherited.forbidsExternals());
  }

  @DtypeId
  int typeOf(char letter) {
    if (types[place(letter)] != NONE || noTypes) {
      return types[place(letter)];
    }
    if (inherited != null) {
      return inherited.typeOf(letter);
    }
    if (comp.options.has(Switch.IMPLICIT_NONE)) {
      return NONE;
    }
    return letter >= 'i' && letter <= 'n' ? comp.types.defaultInteger : comp.types.defaultReal;
  }

  private static int place(char letter) {
    return letter >= 'a' && letter <= 'z' ? letter - 'a' : PLACES - (letter == '$' ? 2 : 1);
  }
}
