package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Locale;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Symbols;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.TypeWalker;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Image selectors and cobounds, and where coarrays and coindexed objects may stand. */
public final class CheckCoarrays extends ExpressionCheck {
  /** Checks one cobound. */
  public interface BoundChecker {
    @AstId
    int check(@SynId int bound);
  }

  public final CoarrayMessages coarrayMessages;
  private final Symbols symbols;

  CheckCoarrays(CheckExpressions exprs) {
    super(exprs);
    symbols = comp.symbols;
    coarrayMessages = new CoarrayMessages(comp.diagnostics);
  }

  /** `base[arguments]`. */
  @AstId
  int coindexed(Scope scope, @SynId int written) {
    int position = syn.position(written);
    int parent = exprs.check(scope, syn.coindexedBase(written));
    AstList cosubscripts = new AstList();
    SynList keywords = new SynList();
    for (int argument : syn.coindexedArguments(written)) {
      if (syn.is(argument, SynKind.KEYWORD)) {
        keywords.add(argument);
      } else {
        cosubscripts.add(build.toIndex(exprs.scalarInteger(scope, argument)));
      }
    }
    ImageOptions options =
        new ImageOptions(exprs, scope, keywords.toArray(), "team", "team_number", "stat", "notify");
    int team = ofEnvironment(scope, options.written("team"), "team_type");
    int number = options.integer("team_number");
    int stat = options.stat();
    int notify = ofEnvironment(scope, options.written("notify"), "notify_type");
    if (exprs.failed(parent, team, number, stat, notify) || exprs.failed(cosubscripts.toArray())) {
      return build.error();
    }
    int named = ast.is(parent, AstKind.SUBSCRIPT) ? ast.subscriptArray(parent) : parent;
    int corank = symbols.corank(symbols.whole(named));
    if (corank == 0) {
      coarrayMessages.notACoarray(position);
    } else if (corank != cosubscripts.size()) {
      coarrayMessages.cosubscriptCount(position, corank, cosubscripts.size());
    } else if (team != NONE && number != NONE) {
      coarrayMessages.twoTeams(position);
    } else {
      if (named == parent && symbols.rank(symbols.whole(named)) > 0) {
        new AssociationMessages(comp.diagnostics)
            .coindexedPart(position, "be a whole array; give it subscripts, as in a(:)[1]");
      }
      return build.finish(
          ast.newCoindexed(
              ast.type(parent),
              ast.shape(parent),
              parent,
              comp.astli.create(cosubscripts.toArray()),
              team,
              number,
              stat,
              notify));
    }
    return build.error();
  }

  /** Whether a value of a type means something only on the image that made it. */
  public boolean belongsToImage(@DtypeId int type) {
    return types.isCPointer(type) || types.isOfEnvironment(type, "team_type");
  }

  /** The name of a lock, event or notify type that a type is or holds; "" if there is none. */
  public String controlTypeWithin(@DtypeId int type) {
    StringBuilder found = new StringBuilder();
    TypeWalker.any(
        comp,
        type,
        component -> !syms.has(component, SymFlag.POINTER) && symbols.corank(component) == 0,
        held -> !found.append(types.controlTypeName(held)).isEmpty());
    return found.toString();
  }

  /** A scalar of one of ISO_FORTRAN_ENV's types. */
  public @AstId int ofEnvironment(Scope scope, @SynId int written, String type) {
    int value = exprs.scalar(scope, written);
    return value == NONE || types.isOfEnvironment(ast.type(value), type)
        ? value
        : exprs.wrongType(value, "of " + type.toUpperCase(Locale.ROOT), syn.position(written));
  }

  /** The BOUNDS of a declaration or the arguments of ALLOCATE's brackets; NONE after a message. */
  public @ShdId int cobounds(
      String name, @Position int position, @SynId int[] dimensions, BoundChecker bounds) {
    @AstId int[] lowers = new @AstId int[dimensions.length];
    @AstId int[] uppers = new @AstId int[dimensions.length];
    for (int dim = 0; dim < dimensions.length; dim++) {
      int lower = NONE;
      int upper = dimensions[dim];
      if (syn.is(upper, SynKind.BOUNDS)) {
        lower = syn.boundsLower(upper);
        upper = syn.boundsUpper(upper);
      } else if (syn.is(upper, SynKind.TRIPLET)) {
        lower = syn.tripletLower(upper);
        upper = lower == NONE || syn.tripletStride(upper) != NONE ? NONE : syn.tripletUpper(upper);
      }
      boolean isLast = dim == dimensions.length - 1;
      if (upper == NONE || syn.is(upper, SynKind.STAR) != isLast) {
        coarrayMessages.coshapeExplicit(position, name);
        return NONE;
      }
      lowers[dim] = lower == NONE ? build.one : build.toIndex(bounds.check(lower));
      uppers[dim] = isLast ? NONE : build.toIndex(bounds.check(upper));
    }
    return exprs.failed(lowers) || exprs.failed(uppers)
        ? NONE
        : comp.shapes.ofBounds(lowers, uppers);
  }

  /** Whole coarrays without their image selectors: all images agree on whether one is allocated. */
  List<ActualArgument> onThisImage(List<ActualArgument> actuals) {
    return actuals.stream()
        .map(
            one ->
                ast.is(one.value(), AstKind.COINDEXED)
                    ? one.withValue(ast.coindexedParent(one.value()))
                    : one)
        .toList();
  }

  /** Complains, and gives false, if an expression is a coindexed object. */
  public boolean checkLocal(@AstId int expr, String role, @Position int position) {
    if (symbols.isCoindexed(expr)) {
      coarrayMessages.coindexedNotAllowed(position, role);
    }
    return !symbols.isCoindexed(expr);
  }

  /** What a variable must be to get a value; false after a message. */
  boolean checkDefined(Scope scope, @AstId int variable, @Position int position) {
    int selector = symbols.imageSelector(variable);
    if (selector == NONE) {
      return true;
    }
    ast.setCoindexedDefined(selector, true);
    if (syms.has(scope.procedure(), SymFlag.PURE)) {
      coarrayMessages.coindexedNotAllowed(position, "given a value in a pure procedure");
    } else if (types.isPolymorphic(ast.type(variable))) {
      coarrayMessages.coindexedHolds(position, "given a value", "be polymorphic");
    } else if (ownsStorage(variable)) {
      coarrayMessages.coindexedHolds(position, "given a value", "have an allocatable component");
    } else {
      return true;
    }
    return false;
  }

  private boolean ownsStorage(@AstId int object) {
    int type = ast.type(object);
    return types.isDerived(type) && syms.has(comp.dtypes.derivedSym(type), SymFact.OWNS_STORAGE);
  }

  /** The target of an intrinsic assignment; false after a message. */
  public boolean checkAssigned(@AstId int variable, @Position int position) {
    String controlType =
        types.isDerived(ast.type(variable)) ? controlTypeWithin(ast.type(variable)) : "";
    if (!controlType.isEmpty()) {
      coarrayMessages.controlVariableDefined(position, controlType);
    } else if (types.isPolymorphic(ast.type(variable))
        && symbols.corank(symbols.whole(variable)) > 0) {
      coarrayMessages.coarrayCannotBe(
          position, syms.name(symbols.whole(variable)), "assigned, since it is polymorphic");
    } else {
      return true;
    }
    return false;
  }

  /** An actual argument that has been matched with its dummy; false after a message. */
  boolean checkArgument(@SymId int dummy, @AstId int actual, @Position int position) {
    int corank = symbols.corank(dummy);
    int given = symbols.corankOf(actual);
    boolean isAllocatable = syms.has(dummy, SymFlag.ALLOCATABLE);
    if (corank > 0 && (given == 0 || exprs.hasVectorSubscript(actual))) {
      coarrayMessages.coarrayArgument(position, syms.name(dummy));
    } else if (isAllocatable
        && corank != given
        && (corank > 0 || syms.intent(dummy) == Intent.OUT)) {
      coarrayMessages.corankArgument(position, syms.name(dummy), corank, given);
    } else if (symbols.isCoindexed(actual)
        && (syms.has(dummy, SymFlag.POINTER)
            || (isAllocatable && syms.intent(dummy) != Intent.IN))) {
      coarrayMessages.coindexedNotAllowed(
          position, "passed to a pointer, or to an allocatable that is not INTENT(IN)");
    } else if (symbols.isCoindexed(actual)
        && ownsStorage(actual)
        && syms.intent(dummy) != Intent.IN
        && !syms.has(dummy, SymFlag.VALUE)) {
      coarrayMessages.coindexedHolds(
          position, "passed without INTENT(IN) or VALUE", "have an allocatable component");
    } else {
      return true;
    }
    return false;
  }
}
