package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;

/**
 * Makes expressions, and gives each its type, shape and folded value. It checks nothing: operands
 * must be valid. For the remaining kinds, pass the result of the table's constructor to {@link
 * #finish}.
 */
public final class Build {
  private final Compilation comp;
  private final Ast ast;
  private final Types types;
  private final Shapes shapes;

  /** The index type's 0 and 1, and the null address; they are the first three nodes. */
  public final @AstId int zero;

  public final @AstId int one;
  public final @AstId int nullAddress;

  Build(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    types = comp.types;
    shapes = comp.shapes;
    zero = index(0);
    one = index(1);
    nullAddress = constant(comp.consts.newNull(types.address));
  }

  /** Folds a new expression and notes whether it holds a call. */
  public @AstId int finish(@AstId int expr) {
    if (!ast.has(expr, AstFlag.FINISHED)) {
      ast.set(expr, AstFlag.FINISHED);
      if (ast.is(expr, AstKind.CALL)
          || ast.is(expr, AstKind.PLAIN_CALL)
          || ast.is(expr, AstKind.RUNTIME_CALL)
          || ast.is(expr, AstKind.MACHINE_ATOMIC)
          || ast.is(expr, AstKind.STACK_STORAGE)) {
        ast.set(expr, AstFlag.CALLS);
      }
      ast.forEachChild(
          expr,
          child -> {
            if (ast.has(finish(child), AstFlag.CALLS)) {
              ast.set(expr, AstFlag.CALLS);
            }
          });
      if (ast.isExpr(expr) && ast.type(expr) != NONE && ast.type(expr) != types.error) {
        ast.setAlias(
            expr,
            ast.is(expr, AstKind.CONSTANT) ? ast.constantValue(expr) : comp.folder.fold(expr));
      }
    }
    return expr;
  }

  public @AstId int error() {
    return ast.newError(types.error, NONE);
  }

  public @AstId int constant(@ConstId int value) {
    int shape = comp.consts.is(value, ConstKind.ARRAY) ? comp.consts.arrayShape(value) : NONE;
    return finish(ast.newConstant(comp.consts.type(value), shape, value));
  }

  /** The CONSTANT node of an expression's value if it has one, else the expression; NONE stays. */
  public @AstId int folded(@AstId int expr) {
    return ast.alias(expr) == NONE ? expr : constant(ast.alias(expr));
  }

  public @AstId int integer(@DtypeId int type, long value) {
    return constant(comp.constants.integer(type, value));
  }

  public @AstId int index(long value) {
    return integer(types.index, value);
  }

  public @AstId int logical(boolean truth) {
    return constant(comp.consts.newLogical(types.defaultLogical, truth));
  }

  public @AstId int string(String bytes) {
    return constant(comp.constants.string(bytes));
  }

  /** A procedure's name has no type and no shape. */
  public @AstId int ident(@SymId int sym) {
    boolean isData = !comp.symbols.isProcedure(sym);
    return finish(
        ast.newIdent(
            isData ? comp.syms.type(sym) : NONE, isData ? comp.syms.shape(sym) : NONE, sym));
  }

  /** Converts to another type or kind, if it is one; a character length is left as it is. */
  public @AstId int convert(@AstId int operand, @DtypeId int type) {
    int from = ast.type(operand);
    if (types.sameTypeAndKind(from, type) || from == types.error) {
      return operand;
    }
    int to =
        types.isCharacter(type) && types.isCharacter(from)
            ? character(types.kind(type), types.constantLength(from))
            : type;
    return finish(ast.newConvert(to, ast.shape(operand), operand));
  }

  /** Converts an integer to the index type, and folds it; NONE stays. */
  public @AstId int toIndex(@AstId int operand) {
    return operand == NONE ? NONE : folded(convert(operand, types.index));
  }

  public @AstId int parens(@AstId int operand) {
    return finish(ast.newParens(ast.type(operand), ast.shape(operand), operand));
  }

  public @AstId int unary(Operator operator, @AstId int operand) {
    return operator == Operator.LOC
        ? finish(ast.newUnary(types.index, NONE, operator, operand))
        : finish(ast.newUnary(ast.type(operand), ast.shape(operand), operator, operand));
  }

  /** The operands already have one type and kind, but for the exponent of XTOI. */
  public @AstId int binary(Operator operator, @AstId int left, @AstId int right) {
    int type =
        switch (operator) {
          case EQ, NE, LT, LE, GT, GE -> types.defaultLogical;
          case CAT -> concatenated(ast.type(left), ast.type(right));
          default -> ast.type(left);
        };
    return finish(
        ast.newBinary(
            type, shapes.common(ast.shape(left), ast.shape(right)), operator, left, right));
  }

  private @DtypeId int concatenated(@DtypeId int left, @DtypeId int right) {
    boolean known = !types.hasVariableLength(left) && !types.hasVariableLength(right);
    return character(
        types.kind(left), known ? types.constantLength(left) + types.constantLength(right) : -1);
  }

  private @DtypeId int character(int kind, long lengthOrUnknown) {
    return lengthOrUnknown < 0
        ? types.characterOfUnknownLength(kind)
        : types.character(kind, lengthOrUnknown);
  }

  /** Its parts are of any integer kind, or NONE. */
  public @AstId int triplet(@AstId int lower, @AstId int upper, @AstId int stride) {
    return finish(ast.newTriplet(NONE, NONE, toIndex(lower), toIndex(upper), toIndex(stride)));
  }

  /**
   * The array is an IDENT or MEMBER; there is an integer or a triplet for each of its dimensions.
   */
  public @AstId int subscript(@AstId int array, @AstId int... subscripts) {
    int declared = comp.syms.shape(comp.symbols.whole(array));
    AstList converted = new AstList();
    AstList lowers = new AstList();
    AstList uppers = new AstList();
    AstList strides = new AstList();
    for (int dim = 0; dim < subscripts.length; dim++) {
      int subscript = subscripts[dim];
      if (ast.is(subscript, AstKind.TRIPLET)) {
        lowers.add(orElse(ast.tripletLower(subscript), comp.shd.lower(declared, dim)));
        uppers.add(orElse(ast.tripletUpper(subscript), comp.shd.upper(declared, dim)));
        strides.add(orElse(ast.tripletStride(subscript), one));
      } else if (ast.shape(subscript) != NONE) {
        lowers.add(comp.shd.lower(ast.shape(subscript), 0));
        uppers.add(comp.shd.upper(ast.shape(subscript), 0));
        strides.add(comp.shd.stride(ast.shape(subscript), 0));
      } else {
        subscript = toIndex(subscript);
      }
      converted.add(subscript);
    }
    // In a(:)%b(2) the rank comes from further left.
    int outer = ast.is(array, AstKind.MEMBER) ? ast.shape(ast.memberParent(array)) : NONE;
    int shape =
        lowers.isEmpty()
            ? outer
            : comp.shd.create(lowers.toArray(), uppers.toArray(), strides.toArray());
    return finish(
        ast.newSubscript(ast.type(array), shape, array, comp.asd.create(converted.toArray())));
  }

  private static @AstId int orElse(@AstId int given, @AstId int otherwise) {
    return given == NONE ? otherwise : given;
  }

  public @AstId int member(@AstId int parent, @SymId int component) {
    if (comp.symbols.isProcedure(component)) {
      return finish(ast.newMember(NONE, NONE, parent, component));
    }
    int shape = ast.shape(parent) != NONE ? ast.shape(parent) : comp.syms.shape(component);
    return finish(ast.newMember(comp.syms.type(component), shape, parent, component));
  }

  /** A value of an enumeration or enum type as an integer; any other stays as it is. */
  public @AstId int enumInteger(@AstId int value) {
    return types.isEnum(ast.type(value)) ? parens(firstComponent(value)) : value;
  }

  public @AstId int enumValue(@DtypeId int type, @AstId int integer) {
    return intrinsic(type, ast.shape(integer), Intrinsic.ENUM_VALUE, integer);
  }

  public @AstId int firstComponent(@AstId int structure) {
    return member(structure, comp.syms.membersAt(comp.dtypes.derivedSym(ast.type(structure)), 0));
  }

  /** The bounds are of any integer kind, or NONE. */
  public @AstId int substring(@AstId int parent, @AstId int first, @AstId int last) {
    int from = orElse(toIndex(first), one);
    int to = toIndex(last);
    int parentType = ast.type(parent);
    int end =
        to == NONE && !types.hasVariableLength(parentType)
            ? index(types.constantLength(parentType))
            : to;
    long length = -1;
    if (comp.constants.isInteger(from) && comp.constants.isInteger(end)) {
      length = Math.max(0, comp.constants.longOf(end) - comp.constants.longOf(from) + 1);
    } else if (from == end && !ast.has(from, AstFlag.CALLS)) {
      length = 1;
    }
    return finish(
        ast.newSubstring(
            character(types.kind(parentType), length), ast.shape(parent), parent, from, to));
  }

  /** The type is NONE for a subroutine. An elemental reference has the shape of its arguments. */
  public @AstId int call(
      @DtypeId int type, @ShdId int shape, @AstId int callee, @AstId int... arguments) {
    return finish(ast.newCall(type, shape, callee, comp.argt.create(arguments)));
  }

  public @AstId int intrinsic(
      @DtypeId int type, @ShdId int shape, Intrinsic id, @AstId int... arguments) {
    return finish(ast.newIntrinsic(type, shape, id, comp.argt.create(arguments)));
  }
}
