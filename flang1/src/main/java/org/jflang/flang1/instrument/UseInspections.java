package org.jflang.flang1.instrument;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.abi.Marks;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Inspection;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicExpander;
import org.jflang.flang1.tables.IntrinsicNature;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Symbols;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymSet;

/**
 * Rewrites expressions for {@code -fcheck=undefined}, by what their context does with them. Two
 * rules keep reports true. Only a use is checked: a copy of an array, a string or a structure
 * carries its marks along. And a new value is noted on its way into storage, in case it equals a
 * mark.
 */
final class UseInspections {
  /** The variables of the loops around the expression, which are certainly set. */
  final SymList indices = new SymList();

  /** The sum of the marks that the procedure may make where no note can be added. */
  int unnoted;

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Symbols symbols;
  private final Types types;
  private final Marks marks;
  private final SymSet statementFunctions = new SymSet();

  /** Whether the expression follows .AND. or .OR., so that its value may not matter. */
  private boolean mayBeSkipped;

  UseInspections(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    syms = comp.syms;
    symbols = comp.symbols;
    types = comp.types;
    marks = new Marks(comp);
  }

  /**
   * Whether storage may be given values, under another type or from elsewhere, that nobody notes.
   */
  boolean isUnwatched(@SymId int variable) {
    boolean isOthers =
        syms.has(variable, SymFact.IMPORTED) || syms.has(syms.owner(variable), SymFact.IMPORTED);
    return syms.container(variable) != NONE
        || syms.has(variable, SymFlag.VOLATILE)
        || symbols.corank(variable) > 0
        || marks.hasUnion(syms.type(variable))
        || (isOthers && !symbols.isPointerOrAllocatable(variable));
  }

  /** Whether a mark in a designator's data would mean that it was never set. */
  boolean isWatched(@AstId int designator) {
    int root = symbols.root(designator);
    return !symbols.isCoindexed(designator)
        && (root == NONE
            || (symbols.is(root, SymKind.VARIABLE)
                && !indices.contains(root)
                && !syms.has(root, SymFact.GENERATED)
                && (!isUnwatched(root) || isBehindPointer(designator))));
  }

  private boolean isBehindPointer(@AstId int designator) {
    for (int part = designator; ast.isLvalue(part); part = symbols.parent(part)) {
      if (ast.is(part, AstKind.MEMBER) && symbols.isPointerOrAllocatable(symbols.whole(part))) {
        return symbols.corank(symbols.whole(part)) == 0;
      }
    }
    return false;
  }

  private boolean isFixed(@AstId int expr) {
    return expr == NONE || ast.alias(expr) != NONE;
  }

  private boolean isNumber(@AstId int expr) {
    return ast.shape(expr) == NONE && types.fitsRegister(ast.type(expr));
  }

  /** An expression whose value is needed, or a part that holds such ones. */
  @AstId
  int used(@AstId int expr) {
    return used(expr, Inspection.USE);
  }

  @AstId
  int used(@AstId int expr, Inspection inspection) {
    if (isFixed(expr)) {
      return expr;
    }
    if (ast.is(expr, AstKind.PARENS) || ast.is(expr, AstKind.ARRAY_CONSTRUCTOR)) {
      return children(expr, child -> used(child, inspection));
    }
    int inner = operands(expr);
    boolean isEager = types.isCharacter(ast.type(expr)) && ast.shape(expr) == NONE;
    return mayHoldMarks(expr) && marks.of(ast.type(expr)) != null && !(isEager && mayBeSkipped)
        ? Instrumentation.inspected(comp, inspection, inner)
        : inner;
  }

  /** An expression whose value goes into storage. */
  @AstId
  int copied(@AstId int expr) {
    if (isFixed(expr)) {
      return expr;
    }
    if (ast.is(expr, AstKind.PARENS) || ast.is(expr, AstKind.ARRAY_CONSTRUCTOR)) {
      return children(expr, this::copied);
    }
    if (ast.is(expr, AstKind.IMPLIED_DO)) {
      return impliedDo(expr, this::copied);
    }
    if (mayHoldMarks(expr)) {
      return isNumber(expr) ? used(expr) : operands(expr);
    }
    int value = operands(expr);
    boolean isNew = types.fitsRegister(ast.type(expr)) && (isNumber(expr) || !ast.isLvalue(expr));
    return isNew && marks.arisesIn(ast.type(expr)) ? noted(value) : value;
  }

  private @AstId int noted(@AstId int value) {
    return ast.is(value, AstKind.INSPECTED)
        ? value
        : Instrumentation.inspected(comp, Inspection.NOTE, value);
  }

  /** A designator of which only the place matters, or an expression that is only described. */
  @AstId
  int place(@AstId int expr) {
    return !isFixed(expr) && (ast.isLvalue(expr) || ast.is(expr, AstKind.CALL))
        ? operands(expr)
        : expr;
  }

  /** An actual argument or a selector. */
  @AstId
  int passed(@AstId int expr) {
    if (isFixed(expr) || !ast.isExpr(expr) || symbols.namesProcedure(expr)) {
      return expr;
    }
    if (ast.is(expr, AstKind.UNARY)
        && ast.unaryOperator(expr) != Operator.NEG
        && ast.unaryOperator(expr) != Operator.LNOT) {
      return children(expr, this::passed);
    }
    return symbols.isVariable(expr) ? place(expr) : copied(expr);
  }

  /** What an allocatable is given, which may also take bounds from it, or have no data. */
  @AstId
  int allocated(@AstId int expr) {
    if (isFixed(expr) || !Instrumentation.convertsWhole(comp, expr)) {
      return passed(expr);
    }
    unnoted |= marks.within(ast.type(expr)) & Marks.NARROW;
    return expr;
  }

  /** Whether an expression is data that has only been fetched or moved about. */
  private boolean mayHoldMarks(@AstId int expr) {
    return switch (ast.kind(expr)) {
      case IDENT, SUBSCRIPT, MEMBER, SUBSTRING, COMPLEX_PART -> isWatched(expr);
      case CALL -> symbols.isPointer(expr) || !(isNumber(expr) || symbols.isOverArrays(expr));
      case INTRINSIC -> movesData(ast.intrinsicId(expr));
      default -> false;
    };
  }

  private static boolean movesData(Intrinsic id) {
    return switch (id) {
      case MERGE, CSHIFT, EOSHIFT, RESHAPE, SPREAD, TRANSPOSE, PACK, UNPACK -> true;
      default -> false;
    };
  }

  private @AstId int operands(@AstId int expr) {
    return switch (ast.kind(expr)) {
      case IDENT, COINDEXED, BINDING_REF, GUARD_NUMBER, RANK_GUARD -> expr;
      case SUBSCRIPT, MEMBER, SUBSTRING, COMPLEX_PART ->
          children(expr, child -> child == symbols.parent(expr) ? place(child) : used(child));
      case UNARY -> ast.unaryOperator(expr) == Operator.LOC ? expr : children(expr, this::used);
      case BINARY -> binary(expr);
      case CONVERT -> conversion(expr);
      case CALL -> call(expr);
      case INTRINSIC -> intrinsic(expr);
      case CONDITIONAL -> children(expr, this::used);
      case STRUCTURE_CONSTRUCTOR -> structure(expr);
      case IMPLIED_DO -> impliedDo(expr, this::used);
      case LOOP_CONTROL -> control(expr);
      case TRIPLET -> children(expr, this::used);
      default -> expr;
    };
  }

  @AstId
  int children(@AstId int node, Ast.Rewriter action) {
    return comp.build.finish(ast.rewrite(node, action));
  }

  private @AstId int binary(@AstId int expr) {
    Operator operator = ast.binaryOperator(expr);
    int left = used(ast.binaryLeft(expr));
    boolean outer = mayBeSkipped;
    mayBeSkipped |= operator == Operator.LAND || operator == Operator.LOR;
    int right = used(ast.binaryRight(expr));
    mayBeSkipped = outer;
    return comp.build.finish(ast.newBinary(ast.type(expr), ast.shape(expr), operator, left, right));
  }

  /** These conversions keep bits, or make characters. */
  private @AstId int conversion(@AstId int expr) {
    int type = ast.type(expr);
    int converted = children(expr, this::used);
    return types.isCharacter(type)
            || (types.isLogical(type) && !types.isLogical(ast.type(ast.convertOperand(expr))))
        ? noted(converted)
        : converted;
  }

  private @AstId int control(@AstId int control) {
    return comp.build.finish(
        ast.newLoopControl(
            NONE,
            NONE,
            ast.loopControlIndex(control),
            used(ast.loopControlFirst(control)),
            used(ast.loopControlLast(control)),
            used(ast.loopControlStep(control))));
  }

  @AstId
  int impliedDo(@AstId int loop, Ast.Rewriter item) {
    int control = ast.impliedDoControl(loop);
    int limits = control(control);
    indices.add(ast.identSym(ast.loopControlIndex(control)));
    int rewritten = children(loop, child -> child == control ? limits : item.apply(child));
    indices.removeLast();
    return rewritten;
  }

  @AstId
  int call(@AstId int call) {
    int callee = symbols.calleeOf(call);
    boolean isInline = symbols.is(callee, SymKind.STATEMENT_FUNCTION);
    if (isInline && statementFunctions.add(callee)) {
      syms.setDefinition(callee, used(syms.definition(callee)));
    }
    int described = isInline ? NONE : symbols.calleeInterface(call);
    @AstId int[] actuals = symbols.actuals(call);
    for (int i = 0; i < actuals.length; i++) {
      int dummy = described == NONE ? NONE : syms.membersAt(described, i);
      // The index of a FORALL or an implied DO gets its values unnoted.
      boolean isRead =
          syms.has(dummy, SymFlag.VALUE)
              || (syms.intent(dummy) == Intent.IN && !syms.has(dummy, SymFlag.TARGET));
      actuals[i] =
          isRead
                  && ast.is(actuals[i], AstKind.IDENT)
                  && indices.contains(ast.identSym(actuals[i]))
                  && !symbols.isPointerOrAllocatable(dummy)
              ? copied(actuals[i])
              : passed(actuals[i]);
    }
    return comp.build.call(ast.type(call), ast.shape(call), ast.callCallee(call), actuals);
  }

  private @AstId int structure(@AstId int expr) {
    @SymId int[] components = syms.members(comp.dtypes.derivedSym(ast.type(expr)));
    @AstId int[] values = comp.argt.arguments(ast.structureConstructorValues(expr));
    for (int i = 0; i < values.length; i++) {
      values[i] =
          symbols.isPointerOrAllocatable(components[i]) ? allocated(values[i]) : copied(values[i]);
    }
    return comp.build.finish(
        ast.newStructureConstructor(ast.type(expr), ast.shape(expr), comp.argt.create(values)));
  }

  private @AstId int intrinsic(@AstId int expr) {
    Intrinsic id = ast.intrinsicId(expr);
    @AstId int[] arguments = comp.argt.arguments(ast.intrinsicArguments(expr));
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = isFixed(arguments[i]) ? arguments[i] : argument(id, i, arguments[i]);
    }
    int reference = comp.build.intrinsic(ast.type(expr), ast.shape(expr), id, arguments);
    boolean makesBits =
        id == Intrinsic.TRANSFER
            || id == Intrinsic.CHAR
            || (id.expander() == IntrinsicExpander.LIBRARY && types.isCharacter(ast.type(expr)));
    return makesBits ? noted(reference) : reference;
  }

  private @AstId int argument(Intrinsic id, int position, @AstId int argument) {
    if (movesData(id)) {
      boolean isData =
          position == 0
              || (position == 1 && id == Intrinsic.MERGE)
              || (position == 2
                  && id != Intrinsic.CSHIFT
                  && id != Intrinsic.SPREAD
                  && id != Intrinsic.MERGE);
      if (isData) {
        return passed(argument);
      }
    }
    if (!readsValue(id, position) || (mayBeOptional(id, position) && mayBeAbsent(argument))) {
      return place(argument);
    }
    // A search ends at what it finds, such as the NUL after which C has left a buffer as it was.
    boolean searches = id == Intrinsic.INDEX || id == Intrinsic.SCAN || id == Intrinsic.VERIFY;
    return used(argument, searches && position == 0 ? Inspection.COPY : Inspection.USE);
  }

  private static boolean readsValue(Intrinsic id, int position) {
    return switch (id.expander()) {
      case ENUMERATIONS -> position == 0;
      case NONE, C_POINTERS, IMAGE_INQUIRIES, LIBRARY, COMMANDS -> false;
      case INQUIRIES ->
          position == 1
              && (id == Intrinsic.SIZE || id == Intrinsic.LBOUND || id == Intrinsic.UBOUND);
      default ->
          id != Intrinsic.TRANSFER
              && id != Intrinsic.REDUCE
              && !(id == Intrinsic.IEEE_VALUE && position == 0)
              && !(id == Intrinsic.OUT_OF_RANGE && position == 1);
    };
  }

  private static boolean mayBeOptional(Intrinsic id, int position) {
    boolean needsTwo =
        (id.nature() == IntrinsicNature.ELEMENTAL
                && id != Intrinsic.CMPLX
                && id.expander() != IntrinsicExpander.IEEE_FUNCTIONS)
            || id.expander() == IntrinsicExpander.PRODUCTS;
    return position >= (needsTwo ? 2 : 1) || id.expander() == IntrinsicExpander.KIND_SELECTION;
  }

  private boolean mayBeAbsent(@AstId int argument) {
    int whole = symbols.whole(argument);
    return syms.has(whole, SymFlag.OPTIONAL) || symbols.isPointerOrAllocatable(whole);
  }
}
