package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;

/** The standard's test of whether every reference can tell two specifics of a generic apart. */
final class Distinguishability {
  private final Compilation comp;
  private final Sym syms;

  Distinguishability(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
  }

  /** For an operator or assignment, which has no keywords. */
  boolean byPosition(@SymId int one, @SymId int other) {
    @SymId int[] first = syms.members(comp.symbols.interfaceOf(one));
    @SymId int[] second = syms.members(comp.symbols.interfaceOf(other));
    boolean differ = first.length != second.length;
    for (int i = 0; i < first.length && !differ; i++) {
      differ = differ(first[i], second[i]);
    }
    return differ;
  }

  /** For a generic name. */
  boolean byArguments(@SymId int one, @SymId int other) {
    @SymId int[] first = written(one);
    @SymId int[] second = written(other);
    return hasMarker(first, second)
        || hasMarker(second, first)
        || hasMore(first, second)
        || hasMore(second, first)
        || (syms.passed(one) > 0 && syms.passed(other) > 0 && differ(passed(one), passed(other)));
  }

  /**
   * Whether some list of arguments fits both. The standard's test is stricter: it refuses a few
   * pairs that only the places of their optional arguments tell apart.
   */
  boolean shareReference(@SymId int one, @SymId int other) {
    @SymId int[] first = written(one);
    @SymId int[] second = written(other);
    for (int positional = 0; ; positional++) {
      if (takesRestByKeyword(first, second, positional)
          && takesRestByKeyword(second, first, positional)) {
        return true;
      }
      if (positional == Math.min(first.length, second.length)
          || differ(first[positional], second[positional])) {
        return false;
      }
    }
  }

  /** Whether the later dummies of one can take the keywords that the other still needs. */
  private boolean takesRestByKeyword(@SymId int[] own, @SymId int[] others, int positional) {
    SymList rest = new SymList();
    for (int i = positional; i < own.length; i++) {
      rest.add(own[i]);
    }
    for (int i = positional; i < others.length; i++) {
      if (!syms.has(others[i], SymFlag.OPTIONAL) && differsByName(others[i], rest.toArray())) {
        return false;
      }
    }
    return true;
  }

  private @SymId int passed(@SymId int specific) {
    return syms.membersAt(comp.symbols.interfaceOf(specific), syms.passed(specific) - 1);
  }

  /** The dummies but for the passed object. */
  private @SymId int[] written(@SymId int specific) {
    SymList dummies = new SymList();
    for (int dummy : syms.members(comp.symbols.interfaceOf(specific))) {
      if (syms.passed(specific) == 0 || dummy != passed(specific)) {
        dummies.add(dummy);
      }
    }
    return dummies.toArray();
  }

  /** One needed dummy differs by its position, and the same or a later one by its name. */
  private boolean hasMarker(@SymId int[] own, @SymId int[] others) {
    boolean byPosition = false;
    for (int i = 0; i < own.length; i++) {
      if (!syms.has(own[i], SymFlag.OPTIONAL)) {
        byPosition |= i >= others.length || differ(own[i], others[i]);
        if (byPosition && differsByName(own[i], others)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean differsByName(@SymId int dummy, @SymId int[] others) {
    for (int other : others) {
      if (syms.name(other).equals(syms.name(dummy))) {
        return differ(dummy, other);
      }
    }
    return true;
  }

  /** One needs more arguments of some type, kind and rank than the other can take. */
  private boolean hasMore(@SymId int[] own, @SymId int[] others) {
    for (int dummy : own) {
      int surplus = 0;
      for (int needed : own) {
        surplus +=
            !syms.has(needed, SymFlag.OPTIONAL)
                    && (takes(dummy, needed)
                        || (comp.symbols.isProcedure(dummy) && !differ(dummy, needed)))
                ? 1
                : 0;
      }
      for (int other : others) {
        surplus -= differ(dummy, other) ? 0 : 1;
      }
      if (surplus > 0) {
        return true;
      }
    }
    return false;
  }

  /** Dummies under IGNORE_TKR get the benefit of the doubt. */
  private boolean differ(@SymId int one, @SymId int other) {
    if (comp.symbols.isProcedure(one) && comp.symbols.isProcedure(other)) {
      return proceduresDiffer(one, other);
    }
    return (!takes(one, other) && !takes(other, one))
        || pointsApart(one, other)
        || pointsApart(other, one);
  }

  /** A pointer with INTENT(IN) takes an allocatable target too. */
  private boolean pointsApart(@SymId int pointer, @SymId int allocatable) {
    return syms.has(pointer, SymFlag.POINTER)
        && syms.intent(pointer) != Intent.IN
        && syms.has(allocatable, SymFlag.ALLOCATABLE);
  }

  /** As in other compilers, a function differs from a subroutine. */
  private boolean proceduresDiffer(@SymId int one, @SymId int other) {
    int first = resultOf(one);
    int second = resultOf(other);
    if (syms.type(first) == NONE || syms.type(second) == NONE) {
      return syms.type(first) != syms.type(second)
          || comp.symbols.isProcedure(syms.result(comp.symbols.interfaceOf(one)))
          || comp.symbols.isProcedure(syms.result(comp.symbols.interfaceOf(other)));
    }
    return comp.symbols.rank(first) != comp.symbols.rank(second)
        || !(TypePattern.isCompatible(comp, syms.type(first), syms.type(second))
            || TypePattern.isCompatible(comp, syms.type(second), syms.type(first)));
  }

  /** The symbol that has the type and rank of what a procedure returns. */
  private @SymId int resultOf(@SymId int procedure) {
    int result = syms.result(comp.symbols.interfaceOf(procedure));
    return result != NONE ? result : procedure;
  }

  private boolean takes(@SymId int dummy, @SymId int given) {
    return isData(dummy)
        && isData(given)
        && TypePattern.isCompatible(comp, syms.type(dummy), syms.type(given))
        && (comp.symbols.rank(dummy) == comp.symbols.rank(given)
            || syms.form(dummy) == ArrayForm.ASSUMED_RANK
            || syms.form(given) == ArrayForm.ASSUMED_RANK);
  }

  private boolean isData(@SymId int dummy) {
    return comp.symbols.is(dummy, SymKind.VARIABLE)
        && syms.ignored(dummy).isEmpty()
        && syms.type(dummy) != comp.types.error;
  }
}
