package org.jflang.flang1.opt.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicNature;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SymToAst;
import org.jflang.shared.ids.SymToSym;
import org.jflang.shared.options.Switch;

/**
 * What stands for each dummy of one call, once the callee's statements are in the caller. A
 * variable is named where its dummy was, so one that the call does not use need not exist.
 *
 * <p>What the callee changes must be a variable of its own, with no other name. The caller's
 * analyses then know all that the rules for dummies told the callee's. Under {@code -Mconcur} it
 * may also read other parts of an array that it changes, since only then can the caller's loop be
 * seen to be independent.
 */
final class ArgumentBinding {
  /**
   * An array dummy as a part of a variable.
   *
   * @param subscripts of the variable; those at {@code places} are triplets without a stride
   * @param places for each of the dummy's dimensions, the variable's
   */
  private record Window(@AstId int array, @AstId int[] subscripts, int[] places) {}

  final InlineCandidate callee;

  /** The caller's variables that the call may change. */
  final SymSet written = new SymSet();

  /** The caller's variables in which the array arguments lie. */
  final SymSet arrays = new SymSet();

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Build build;
  private final Aliasing aliasing;
  private final SymToAst scalars = new SymToAst();
  private final SymMap<Window> windows = new SymMap<>();
  private boolean hasStridedArray;

  private ArgumentBinding(Compilation comp, Aliasing aliasing, InlineCandidate callee) {
    this.comp = comp;
    this.aliasing = aliasing;
    this.callee = callee;
    ast = comp.ast;
    syms = comp.syms;
    build = comp.build;
  }

  static Optional<ArgumentBinding> of(
      Compilation comp, Aliasing aliasing, InlineCandidate callee, @AstId int call) {
    return Optional.of(new ArgumentBinding(comp, aliasing, callee))
        .filter(binding -> binding.bind(comp.symbols.actuals(call)));
  }

  /** Whether an array argument is a row, or the like, whose neighbours in memory are not in it. */
  boolean hasStridedArray() {
    return hasStridedArray;
  }

  /** Whether the place of an array argument depends on a variable. */
  boolean movesWith(@AstId int index) {
    for (int dummy : syms.members(callee.procedure)) {
      if (windows.containsKey(dummy)
          && AstWalker.any(ast, node -> node == index, windows.get(dummy).subscripts())) {
        return true;
      }
    }
    return false;
  }

  /** The argument of a scalar dummy that needs a variable of its own; otherwise NONE. */
  @AstId
  int valueOf(@SymId int dummy) {
    int actual = scalars.get(dummy);
    return actual != NONE && isByValue(dummy, actual) ? actual : NONE;
  }

  private boolean isByValue(@SymId int dummy, @AstId int actual) {
    return syms.has(dummy, SymFlag.VALUE)
        || !comp.symbols.is(comp.symbols.root(actual), SymKind.VARIABLE);
  }

  private boolean bind(@AstId int[] actuals) {
    @SymId int[] dummies = syms.members(callee.procedure);
    if (actuals.length != dummies.length || !findWritten(dummies, actuals)) {
      return false;
    }
    for (int i = 0; i < dummies.length; i++) {
      if (syms.shape(dummies[i]) == NONE && !bindScalar(dummies[i], actuals[i])) {
        return false;
      }
    }
    for (int i = 0; i < dummies.length; i++) {
      if (syms.shape(dummies[i]) != NONE && !bindArray(dummies[i], actuals[i])) {
        return false;
      }
    }
    return true;
  }

  private boolean findWritten(@SymId int[] dummies, @AstId int[] actuals) {
    for (int outsider : callee.outsiders.toArray()) {
      if (callee.written.contains(outsider)) {
        written.add(outsider);
      }
    }
    for (int i = 0; i < dummies.length; i++) {
      if (actuals[i] == NONE || ast.type(actuals[i]) != syms.type(dummies[i])) {
        return false;
      }
      int variable = comp.symbols.root(actuals[i]);
      if (isChanged(dummies[i])
          && (!hasOneName(variable)
              || callee.outsiders.contains(variable)
              || !written.add(variable))) {
        return false;
      }
    }
    return true;
  }

  private boolean isChanged(@SymId int dummy) {
    return callee.written.contains(dummy) && !syms.has(dummy, SymFlag.VALUE);
  }

  private boolean hasOneName(@SymId int variable) {
    return comp.symbols.is(variable, SymKind.VARIABLE) && !aliasing.mayHaveOtherName(variable);
  }

  private boolean bindScalar(@SymId int dummy, @AstId int actual) {
    scalars.put(dummy, actual);
    if (ast.shape(actual) != NONE || isPassingRequest(actual)) {
      return false;
    }
    if (!isChanged(dummy)) {
      return isByValue(dummy, actual) || isStable(actual);
    }
    return ast.is(actual, AstKind.IDENT)
        ? !syms.has(ast.identSym(actual), SymFlag.ALLOCATABLE)
        : isSubscriptedName(actual)
            && isStable(comp.asd.subscripts(ast.subscriptSubscripts(actual)));
  }

  /** %VAL and its kin. */
  private boolean isPassingRequest(@AstId int actual) {
    return ast.is(actual, AstKind.UNARY)
        && ast.unaryOperator(actual) != Operator.NEG
        && ast.unaryOperator(actual) != Operator.LNOT;
  }

  private boolean isSubscriptedName(@AstId int node) {
    return ast.is(node, AstKind.SUBSCRIPT) && ast.is(ast.subscriptArray(node), AstKind.IDENT);
  }

  /** Whether expressions have one value throughout the call, however often they are evaluated. */
  private boolean isStable(@AstId int... expressions) {
    return !AstWalker.any(ast, this::mayChange, expressions);
  }

  private boolean mayChange(@AstId int node) {
    return switch (ast.kind(node)) {
      case CALL, COINDEXED -> true;
      case INTRINSIC -> ast.intrinsicId(node).nature() == IntrinsicNature.IMPURE;
      case IDENT -> {
        int variable = ast.identSym(node);
        yield written.contains(variable)
            || aliasing.isVolatile(variable)
            || syms.has(variable, SymFlag.ASSOCIATE_NAME)
            || syms.has(variable, SymFlag.CRAY_POINTEE);
      }
      default -> false;
    };
  }

  private boolean bindArray(@SymId int dummy, @AstId int actual) {
    int variable = comp.symbols.root(actual);
    if (!(ast.is(actual, AstKind.IDENT) || isSubscriptedName(actual))
        || !hasOneName(variable)
        || syms.shape(variable) == NONE
        || (written.contains(variable)
            && !isChanged(dummy)
            && !comp.options.has(Switch.AUTO_PARALLEL))) {
      return false;
    }
    @AstId int[] subscripts = new @AstId int[comp.symbols.rank(variable)];
    Arrays.fill(subscripts, build.triplet(NONE, NONE, NONE));
    if (ast.is(actual, AstKind.SUBSCRIPT)) {
      subscripts = comp.asd.subscripts(ast.subscriptSubscripts(actual));
    }
    if (ast.shape(actual) == NONE) {
      if (!takesSequence(dummy, variable)) {
        return false;
      }
      subscripts[0] = build.triplet(subscripts[0], NONE, NONE);
    }
    Window window = new Window(build.ident(variable), subscripts, placesOfTriplets(subscripts));
    if (window.places().length != comp.symbols.rank(dummy)
        || !isStable(subscripts)
        || !fits(dummy, window)) {
      return false;
    }
    windows.put(dummy, window);
    arrays.add(variable);
    boolean isStrided = window.places()[0] > 0;
    hasStridedArray |= isStrided;
    // A nest that walks a row again and again gains from the copy that the call makes.
    return !isStrided || callee.loopDepth <= 1 || syms.form(dummy) == ArrayForm.ASSUMED_SHAPE;
  }

  /** The elements that follow one may pass the end of its column, as no section does. */
  private boolean takesSequence(@SymId int dummy, @SymId int variable) {
    return syms.form(dummy) != ArrayForm.ASSUMED_SHAPE
        && syms.form(variable) != ArrayForm.ASSUMED_SHAPE
        && !callee.usedAsArrays.contains(dummy);
  }

  /** None if there is a stride or a vector subscript. */
  private int[] placesOfTriplets(@AstId int[] subscripts) {
    for (int subscript : subscripts) {
      if (ast.is(subscript, AstKind.TRIPLET)
          ? ast.tripletStride(subscript) != NONE
          : ast.shape(subscript) != NONE) {
        return new int[0];
      }
    }
    return IntStream.range(0, subscripts.length)
        .filter(dim -> ast.is(subscripts[dim], AstKind.TRIPLET))
        .toArray();
  }

  /** A dummy that declares its own extents must have the argument's, but for the last. */
  private boolean fits(@SymId int dummy, Window window) {
    if (syms.form(dummy) == ArrayForm.ASSUMED_SHAPE) {
      return true;
    }
    int own = syms.shape(dummy);
    int given = ast.shape(window.array());
    int last = window.places().length - 1;
    for (int dim = 0; dim < last; dim++) {
      int place = window.places()[dim];
      int upper = comp.shd.upper(given, place);
      if (!isWhole(window.subscripts()[place])
          || upper == NONE
          || comp.shd.lower(own, dim) != comp.shd.lower(given, place)
          || build.folded(onEntry().copy(comp.shd.upper(own, dim))) != upper
          || AstWalker.any(ast, this::mayHaveChangedSinceEntry, upper)) {
        return false;
      }
    }
    // Old programs declare an array of any length with one element.
    return comp.shapes.constantExtent(given, window.places()[last]) != 1;
  }

  private boolean mayHaveChangedSinceEntry(@AstId int node) {
    return ast.is(node, AstKind.CALL)
        || (ast.is(node, AstKind.IDENT)
            && ast.alias(node) == NONE
            && !aliasing.isConstantDummy(ast.identSym(node)));
  }

  private boolean isWhole(@AstId int triplet) {
    return ast.tripletLower(triplet) == NONE && ast.tripletUpper(triplet) == NONE;
  }

  /** Copies the callee's bounds, in terms of the arguments alone. */
  Cloner onEntry() {
    return cloner(new SymToSym());
  }

  /** Copies the callee's nodes, given the variables that stand for its locals and its values. */
  Cloner cloner(SymToSym variables) {
    return new Substitution(variables).cloner;
  }

  private final class Substitution {
    final Cloner cloner = new Cloner(comp, this::replacement);
    private final SymToSym variables;

    Substitution(SymToSym variables) {
      this.variables = variables;
    }

    private @AstId int replacement(@AstId int node) {
      if (ast.alias(node) != NONE) {
        // A named array keeps its name, and so its lower bounds.
        boolean isNamedArray = ast.shape(node) != NONE && comp.symbols.whole(node) != NONE;
        return isNamedArray ? node : build.constant(ast.alias(node));
      }
      return switch (ast.kind(node)) {
        case IDENT -> variable(node);
        case SUBSCRIPT ->
            callee.isDummy(ast.subscriptArray(node))
                ? part(
                    ast.identSym(ast.subscriptArray(node)),
                    comp.asd.subscripts(ast.subscriptSubscripts(node)))
                : NONE;
        case INTRINSIC -> ast.intrinsicId(node) == Intrinsic.SIZE ? size(node) : NONE;
        default -> NONE;
      };
    }

    private @AstId int variable(@AstId int ident) {
      int variable = ast.identSym(ident);
      if (variables.containsKey(variable)) {
        return build.ident(variables.get(variable));
      }
      if (windows.containsKey(variable)) {
        @AstId int[] all = new @AstId int[comp.symbols.rank(variable)];
        Arrays.fill(all, build.triplet(NONE, NONE, NONE));
        return part(variable, all);
      }
      return scalars.containsKey(variable) ? scalars.get(variable) : ident;
    }

    private @AstId int part(@SymId int dummy, @AstId int[] subscripts) {
      Window window = windows.get(dummy);
      @AstId int[] result = window.subscripts().clone();
      for (int dim = 0; dim < subscripts.length; dim++) {
        int given = result[window.places()[dim]];
        int subscript = subscripts[dim];
        if (ast.is(subscript, AstKind.TRIPLET)) {
          int lower = ast.tripletLower(subscript);
          int upper =
              ast.tripletUpper(subscript) != NONE
                  ? ast.tripletUpper(subscript)
                  : comp.shd.upper(syms.shape(dummy), dim);
          result[window.places()[dim]] =
              build.triplet(
                  lower == NONE ? ast.tripletLower(given) : shifted(dummy, dim, lower),
                  upper == NONE ? ast.tripletUpper(given) : shifted(dummy, dim, upper),
                  cloner.copy(ast.tripletStride(subscript)));
        } else {
          result[window.places()[dim]] = shifted(dummy, dim, subscript);
        }
      }
      return build.subscript(window.array(), result);
    }

    /** The variable's subscript for one of the dummy's. */
    private @AstId int shifted(@SymId int dummy, int dim, @AstId int subscript) {
      int first = first(windows.get(dummy), dim);
      int lower = comp.shd.lower(syms.shape(dummy), dim);
      int copy = cloner.copy(subscript);
      return first == lower
          ? copy
          : build.folded(
              build.binary(
                  Operator.ADD, copy, build.folded(build.binary(Operator.SUB, first, lower))));
    }

    private @AstId int first(Window window, int dim) {
      int place = window.places()[dim];
      int stated = ast.tripletLower(window.subscripts()[place]);
      int declared = comp.shd.lower(ast.shape(window.array()), place);
      if (stated != NONE || (declared != NONE && comp.constants.isInteger(declared))) {
        return stated != NONE ? stated : declared;
      }
      return inquiry(comp.types.index, Intrinsic.LBOUND, window, place);
    }

    /** The extent of a whole dimension does not depend on the other subscripts. */
    private @AstId int size(@AstId int reference) {
      int array = comp.argt.argument(ast.intrinsicArguments(reference), 0);
      int dim = comp.argt.argument(ast.intrinsicArguments(reference), 1);
      if (!callee.isDummy(array)
          || syms.form(ast.identSym(array)) != ArrayForm.ASSUMED_SHAPE
          || (dim == NONE ? comp.shapes.rankOf(array) > 1 : !comp.constants.isInteger(dim))) {
        return NONE;
      }
      Window window = windows.get(ast.identSym(array));
      int place = window.places()[dim == NONE ? 0 : (int) comp.constants.longOf(dim) - 1];
      return isWhole(window.subscripts()[place])
          ? inquiry(ast.type(reference), Intrinsic.SIZE, window, place)
          : NONE;
    }

    private @AstId int inquiry(@DtypeId int type, Intrinsic id, Window window, int place) {
      return build.intrinsic(
          type,
          NONE,
          id,
          window.array(),
          build.integer(comp.types.defaultInteger, place + 1),
          NONE);
    }
  }
}
