package org.jflang.flang1.sema.decl;

import java.util.regex.Pattern;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.SymId;

/** What defining an operator, assignment or a transfer asks of a procedure's dummy arguments. */
final class OperandRules {
  private static final Pattern ARITHMETIC = Pattern.compile("operator\\(([-+*/]|\\*\\*)\\)");
  private static final Pattern EQUALITY = Pattern.compile("operator\\([=/]=\\)");
  private static final Pattern ORDER = Pattern.compile("operator\\([<>]=?\\)");
  private static final Pattern LOGICAL = Pattern.compile("operator\\(\\.(not|and|or|n?eqv)\\.\\)");

  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final ConstraintMessages messages;
  private final @SymId int generic;
  private final @SymId int specific;
  private final @SymId int[] dummies;

  /** The specific has the right number of dummies. */
  OperandRules(DeclarationContext context, @SymId int generic, @SymId int specific) {
    this.generic = generic;
    this.specific = specific;
    comp = context.comp;
    syms = context.syms;
    types = context.types;
    messages = context.constraints;
    dummies = syms.members(comp.symbols.interfaceOf(specific));
  }

  void checkOperation() {
    boolean isAssignment = syms.name(generic).equals(GenericRules.ASSIGNMENT);
    for (int dummy : dummies) {
      Intent intent = syms.intent(dummy);
      require(
          dummy,
          comp.symbols.is(dummy, SymKind.VARIABLE) && !syms.has(dummy, SymFlag.OPTIONAL),
          "a data object that is not OPTIONAL");
      if (isAssignment && dummy == dummies[0]) {
        require(
            dummy,
            intent == Intent.OUT || intent == Intent.INOUT || syms.has(dummy, SymFlag.POINTER),
            "INTENT(OUT) or INTENT(INOUT)");
      } else {
        require(
            dummy,
            intent == Intent.IN
                || syms.has(dummy, SymFlag.VALUE)
                || (intent == Intent.UNSPECIFIED && syms.has(dummy, SymFlag.POINTER)),
            "INTENT(IN) or VALUE");
      }
    }
    if (isIntrinsic(isAssignment, dummies[0], dummies[dummies.length - 1])) {
      messages.redefinesIntrinsic(syms.position(generic), syms.name(specific), syms.name(generic));
    }
  }

  private boolean isIntrinsic(boolean isAssignment, @SymId int left, @SymId int right) {
    int one = syms.type(left);
    int other = syms.type(right);
    int leftRank = comp.symbols.rank(left);
    int rightRank = comp.symbols.rank(right);
    if (leftRank != rightRank && rightRank > 0 && (isAssignment || leftRank > 0)) {
      return false;
    }
    boolean numbers = types.mix(one, other);
    boolean truths = types.isLogical(one) && types.isLogical(other);
    boolean strings = types.isCharacter(one) && types.sameTypeAndKind(one, other);
    String name = syms.name(generic);
    if (isAssignment) {
      return numbers || truths || strings;
    }
    if (ORDER.matcher(name).matches()) {
      return strings || (numbers && !types.isComplex(one) && !types.isComplex(other));
    }
    return (numbers && ARITHMETIC.matcher(name).matches())
        || ((numbers || strings) && EQUALITY.matcher(name).matches())
        || (truths && LOGICAL.matcher(name).matches())
        || (strings && name.equals("operator(//)"));
  }

  void checkTransfer() {
    int object = dummies[0];
    boolean reads = syms.name(generic).startsWith("read");
    require(
        object,
        types.isDerived(syms.type(object)) && isPlain(object, 0, reads ? Intent.INOUT : Intent.IN),
        "a scalar of derived type with " + (reads ? "INTENT(INOUT)" : "INTENT(IN)"));
    if (types.isDerived(syms.type(object))) {
      int type = comp.dtypes.derivedSym(syms.type(object));
      boolean isExtensible =
          !syms.has(type, SymFlag.SEQUENCE)
              && !syms.has(type, SymFlag.BIND_C)
              && !syms.has(type, SymFlag.ENUM);
      require(object, !isExtensible || types.isPolymorphic(syms.type(object)), "polymorphic");
      require(
          object,
          !TypeRules.givesLength(comp, syms.type(object)),
          "declared with '*' for each length parameter");
    }
    requireInteger(dummies[1], 0, Intent.IN);
    if (syms.name(generic).endsWith("(formatted)")) {
      requireText(dummies[2], Intent.IN);
      requireInteger(dummies[3], 1, Intent.IN);
    }
    requireInteger(dummies[dummies.length - 2], 0, Intent.OUT);
    requireText(dummies[dummies.length - 1], Intent.INOUT);
  }

  private void requireInteger(@SymId int dummy, int rank, Intent intent) {
    require(
        dummy,
        types.isInteger(syms.type(dummy)) && isPlain(dummy, rank, intent),
        (rank == 0 ? "a scalar integer" : "an assumed-shape integer vector")
            + " with INTENT("
            + intent
            + ")");
  }

  private void requireText(@SymId int dummy, Intent intent) {
    require(
        dummy,
        types.hasLengthForm(syms.type(dummy), LengthForm.ASSUMED) && isPlain(dummy, 0, intent),
        "a scalar CHARACTER(*) with INTENT(" + intent + ")");
  }

  private boolean isPlain(@SymId int dummy, int rank, Intent intent) {
    return syms.form(dummy) == (rank == 0 ? ArrayForm.SCALAR : ArrayForm.ASSUMED_SHAPE)
        && comp.symbols.rank(dummy) == rank
        && syms.intent(dummy) == intent
        && !comp.symbols.isPointerOrAllocatable(dummy)
        && !syms.has(dummy, SymFlag.OPTIONAL);
  }

  private void require(@SymId int dummy, boolean holds, String needed) {
    if (!holds && !syms.has(dummy, SymFact.ERRONEOUS)) {
      messages.operandDummy(
          syms.position(generic),
          syms.name(dummy),
          syms.name(specific),
          syms.name(generic),
          needed);
      comp.notes.declaration(dummy);
    }
  }
}
