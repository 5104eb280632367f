package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;

/** The values and ranges of one SELECT CASE construct. */
final class CaseValues {
  private final Compilation comp;
  private final CheckExpressions exprs;
  private final StatementMessages messages;
  private final Syn syn;
  private final Ast ast;
  private final Types types;
  private final ScalarConstants scalars;
  private final @DtypeId int declared;

  /** The type in which values are compared: an integer for an enumeration. */
  private final @DtypeId int selector;

  private final List<Range> ranges = new ArrayList<>();
  private boolean hasDefault;

  /** A bound is NONE where the range is open. */
  private record Range(@ConstId int lower, @ConstId int upper, @Position int position, int order) {}

  CaseValues(CheckStatements statements, @DtypeId int type, @Position int position) {
    comp = statements.comp;
    exprs = statements.exprs;
    messages = statements.messages;
    syn = comp.syn;
    ast = comp.ast;
    types = comp.types;
    scalars = new ScalarConstants(comp);
    boolean valid =
        types.isIntegral(type)
            || types.isLogical(type)
            || types.isCharacter(type)
            || types.isEnum(type);
    if (!valid && type != types.error) {
      messages.selectorType(position, types.describe(type));
    }
    declared = type;
    selector = !valid ? types.error : types.isEnum(type) ? types.integer(Integer.BYTES) : type;
  }

  /** The ranges of a CASE_ARM; NONE for the default. */
  @AstliId
  int check(Scope scope, @SynId int arm) {
    if (syn.caseArmValuesCount(arm) == 0) {
      if (hasDefault) {
        messages.repeatedDefault(syn.position(arm));
      }
      hasDefault = true;
      return NONE;
    }
    AstList items = new AstList();
    for (int item : syn.caseArmValues(arm)) {
      items.add(item(scope, item));
    }
    return comp.astli.create(items.toArray());
  }

  private @AstId int item(Scope scope, @SynId int item) {
    boolean isRange = syn.is(item, SynKind.TRIPLET);
    int lower = bound(scope, isRange ? syn.tripletLower(item) : item);
    int upper = isRange ? bound(scope, syn.tripletUpper(item)) : lower;
    if (exprs.failed(lower, upper)) {
      return comp.build.error();
    }
    if (isRange && types.isLogical(selector)) {
      messages.logicalRange(syn.position(item));
      return comp.build.error();
    }
    Range range = new Range(ast.alias(lower), ast.alias(upper), syn.position(item), ranges.size());
    if (lower == NONE || upper == NONE || compare(range.lower(), range.upper()) <= 0) {
      ranges.add(range);
    }
    // A value that the selector's kind cannot hold must not wrap round to one that it can.
    if (overflow(lower) > 0 || overflow(upper) < 0) {
      messages.caseOutOfRange(syn.position(item), types.describe(selector));
      return triplet(comp.build.one, comp.build.zero);
    }
    return isRange
        ? triplet(overflow(lower) == 0 ? lower : NONE, overflow(upper) == 0 ? upper : NONE)
        : converted(lower);
  }

  private @AstId int bound(Scope scope, @SynId int written) {
    int value = exprs.constant(scope, written);
    if (value == NONE) {
      return NONE;
    }
    if (exprs.failed(value) || selector == types.error) {
      return comp.build.error();
    }
    int position = syn.position(written);
    int type = ast.type(value);
    if (type == types.typeless) {
      return exprs.convertForAssignment(value, selector, position);
    }
    if (ast.shape(value) != NONE) {
      return exprs.wrongType(value, "a scalar", position);
    }
    if (!isAlike(type)) {
      messages.caseType(position, types.describe(type), types.describe(declared));
      return comp.build.error();
    }
    exprs.associationRules.checkEnumMixing(declared, value, position);
    return comp.build.enumInteger(value);
  }

  private boolean isAlike(@DtypeId int type) {
    if (types.isInteger(type)) {
      return types.isInteger(declared) || types.isInteroperableEnum(declared);
    }
    return types.sameTypeAndKind(type, declared)
        || (types.isLogical(type) && types.isLogical(declared))
        || (types.isUnsigned(type) && types.isUnsigned(declared))
        || (types.isInteroperableEnum(type) && types.isInteger(declared));
  }

  /** The sign of a bound that the selector's kind cannot hold; else 0. */
  private int overflow(@AstId int bound) {
    if (bound == NONE || !types.isIntegral(selector)) {
      return 0;
    }
    BigInteger value = scalars.integer(ast.alias(bound));
    return scalars.fits(selector, value) ? 0 : value.signum();
  }

  private @AstId int triplet(@AstId int lower, @AstId int upper) {
    return comp.build.finish(ast.newTriplet(NONE, NONE, converted(lower), converted(upper), NONE));
  }

  private @AstId int converted(@AstId int bound) {
    return bound == NONE ? NONE : comp.build.folded(comp.build.convert(bound, selector));
  }

  void checkOverlaps() {
    ranges.sort(this::compareStarts);
    Range furthest = null;
    for (Range range : ranges) {
      if (furthest != null && reaches(furthest, range.lower())) {
        messages.overlappingCases(
            range.order() > furthest.order() ? range.position() : furthest.position());
      }
      if (furthest == null || range.upper() == NONE || !reaches(furthest, range.upper())) {
        furthest = range;
      }
    }
  }

  private boolean reaches(Range range, @ConstId int bound) {
    return range.upper() == NONE || bound == NONE || compare(range.upper(), bound) >= 0;
  }

  private int compareStarts(Range one, Range other) {
    return one.lower() == NONE || other.lower() == NONE
        ? Boolean.compare(one.lower() != NONE, other.lower() != NONE)
        : compare(one.lower(), other.lower());
  }

  private int compare(@ConstId int one, @ConstId int other) {
    if (types.isIntegral(selector)) {
      return scalars.integer(one).compareTo(scalars.integer(other));
    }
    if (types.isLogical(selector)) {
      return Boolean.compare(scalars.truth(one), scalars.truth(other));
    }
    int length = Math.max(scalars.characters(one).length, scalars.characters(other).length);
    return Arrays.compareUnsigned(
        scalars.characters(scalars.withLength(one, length)),
        scalars.characters(scalars.withLength(other, length)));
  }
}
