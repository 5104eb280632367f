package org.jflang.flang1.calls;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;

/** Compares two interfaces of which one must be able to stand for the other. */
public final class Characteristics {
  private static final List<SymFlag> DUMMY_ATTRIBUTES =
      List.of(
          SymFlag.ALLOCATABLE,
          SymFlag.CONTIGUOUS,
          SymFlag.OPTIONAL,
          SymFlag.POINTER,
          SymFlag.VALUE);

  private final Compilation comp;
  private final Sym syms;
  private final Types types;

  public Characteristics(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
    types = comp.types;
  }

  /**
   * How a procedure departs from a model, for a message; "" if it does not.
   *
   * @param passed the dummy, counted from 1, whose type may differ; or 0
   */
  public String difference(@SymId int procedure, @SymId int model, int passed) {
    if (syms.has(model, SymFlag.ELEMENTAL) != syms.has(procedure, SymFlag.ELEMENTAL)) {
      return "only one is ELEMENTAL";
    }
    return difference(procedure, model, passed, true);
  }

  /** The same for the actual argument of a dummy procedure, or a procedure pointer's target. */
  public String differenceAsTarget(@SymId int procedure, @SymId int model) {
    return difference(procedure, model, 0, false);
  }

  private String difference(
      @SymId int procedure, @SymId int model, int passed, boolean namesMatter) {
    if (syms.has(procedure, SymFlag.FUNCTION) != syms.has(model, SymFlag.FUNCTION)) {
      return "one is a function and the other a subroutine";
    }
    if (syms.has(model, SymFlag.PURE) && !syms.has(procedure, SymFlag.PURE)) {
      return "it is not pure";
    }
    if (syms.has(model, SymFlag.SIMPLE) && !syms.has(procedure, SymFlag.SIMPLE)) {
      return "it is not SIMPLE";
    }
    if (syms.membersCount(procedure) != syms.membersCount(model)) {
      return "they differ in their number of arguments";
    }
    for (int i = 0; i < syms.membersCount(model); i++) {
      int dummy = syms.membersAt(procedure, i);
      int expected = syms.membersAt(model, i);
      if (namesMatter && !syms.name(dummy).equals(syms.name(expected))) {
        return "argument '" + syms.name(dummy) + "' must be named '" + syms.name(expected) + "'";
      }
      String aspect = differingAspect(dummy, expected, i + 1 == passed);
      if (!aspect.isEmpty()) {
        return "argument '" + syms.name(dummy) + "' differs in " + aspect;
      }
    }
    String aspect =
        syms.result(model) == NONE
            ? ""
            : differingAspect(syms.result(procedure), syms.result(model), false);
    return aspect.isEmpty() ? "" : "the result differs in " + aspect;
  }

  private String differingAspect(@SymId int one, @SymId int other, boolean isPassed) {
    if (syms.has(one, SymFact.ERRONEOUS) || syms.has(other, SymFact.ERRONEOUS)) {
      return "";
    }
    if (comp.symbols.isProcedure(one) != comp.symbols.isProcedure(other)) {
      return "being a procedure";
    }
    for (SymFlag attribute : DUMMY_ATTRIBUTES) {
      if (syms.has(one, attribute) != syms.has(other, attribute)) {
        return "being " + attribute;
      }
    }
    if (syms.intent(one) != syms.intent(other)) {
      return "its INTENT";
    }
    if (comp.symbols.isProcedure(one)) {
      return "";
    }
    if (!isPassed && !typesAgree(syms.type(one), syms.type(other))) {
      return "its type";
    }
    boolean shapesAgree =
        comp.symbols.rank(one) == comp.symbols.rank(other)
            && comp.symbols.corank(one) == comp.symbols.corank(other)
            && comp.shapes.mayConform(syms.shape(one), syms.shape(other))
            && comp.layout.representation(one) == comp.layout.representation(other);
    return shapesAgree ? "" : "its shape";
  }

  private boolean typesAgree(@DtypeId int one, @DtypeId int other) {
    return types.sameTypeAndKind(one, other)
        && types.isPolymorphic(one) == types.isPolymorphic(other)
        && (!types.isCharacter(one)
            || (comp.dtypes.characterForm(one) == comp.dtypes.characterForm(other)
                && types.constantLength(one) == types.constantLength(other)));
  }
}
