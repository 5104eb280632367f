package org.jflang.flang1.emit;

import static org.jflang.shared.ids.Ids.NONE;

import java.math.BigInteger;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Constants;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.ilm.IlmUnary;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Builds expressions of the scalar form. It folds, and simplifies the integer arithmetic of
 * addresses and extents, so that what is constant stays visible.
 */
public final class Ops {
  private final Compilation comp;
  private final Ast ast;
  private final Build build;
  private final Constants constants;
  private final Types types;

  public Ops(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    build = comp.build;
    constants = comp.constants;
    types = comp.types;
  }

  // ---- Integer arithmetic on operands of one kind

  public @AstId int plus(@AstId int left, @AstId int right) {
    if (constantPart(left) == 0
        && constantPart(right) == 0
        && !constants.is(left, 0)
        && !constants.is(right, 0)) {
      return binary(Operator.ADD, left, right);
    }
    int one = variablePart(left);
    int other = variablePart(right);
    int sum = one == NONE ? other : other == NONE ? one : binary(Operator.ADD, one, other);
    return withConstant(ast.type(left), sum, constantPart(left) + constantPart(right));
  }

  public @AstId int plusConstant(@AstId int left, long right) {
    return withConstant(ast.type(left), variablePart(left), constantPart(left) + right);
  }

  public @AstId int minus(@AstId int left, @AstId int right) {
    int one = variablePart(left);
    int other = variablePart(right);
    int difference;
    if (one == other) {
      difference = NONE;
    } else if (ast.is(one, AstKind.BINARY)
        && ast.binaryOperator(one) == Operator.ADD
        && ast.binaryLeft(one) == other) {
      difference = ast.binaryRight(one);
    } else if (one == NONE) {
      difference = unary(Operator.NEG, other);
    } else {
      difference = other == NONE ? one : binary(Operator.SUB, one, other);
    }
    return withConstant(ast.type(left), difference, constantPart(left) - constantPart(right));
  }

  public @AstId int[] minusEach(@AstId int[] lefts, @AstId int[] rights) {
    @AstId int[] differences = new @AstId int[lefts.length];
    for (int i = 0; i < lefts.length; i++) {
      differences[i] = minus(lefts[i], rights[i]);
    }
    return differences;
  }

  private @AstId int withConstant(@DtypeId int type, @AstId int variable, long constant) {
    if (variable == NONE || constant == 0) {
      return variable == NONE ? build.integer(type, constant) : variable;
    }
    return constant > 0 || constant == Long.MIN_VALUE
        ? binary(Operator.ADD, variable, build.integer(type, constant))
        : binary(Operator.SUB, variable, build.integer(type, -constant));
  }

  /** The c of {@code x + c}. */
  long constantPart(@AstId int expr) {
    if (constants.isInteger(expr)) {
      return constants.longOf(expr);
    }
    if (byConstant(expr, Operator.ADD)) {
      return constants.longOf(ast.binaryRight(expr));
    }
    return byConstant(expr, Operator.SUB) ? -constants.longOf(ast.binaryRight(expr)) : 0;
  }

  /** The x of {@code x + c}; NONE for a constant. */
  @AstId
  int variablePart(@AstId int expr) {
    if (constants.isInteger(expr)) {
      return NONE;
    }
    return byConstant(expr, Operator.ADD) || byConstant(expr, Operator.SUB)
        ? ast.binaryLeft(expr)
        : expr;
  }

  boolean byConstant(@AstId int expr, Operator operator) {
    return ast.is(expr, AstKind.BINARY)
        && ast.binaryOperator(expr) == operator
        && constants.isInteger(ast.binaryRight(expr));
  }

  public @AstId int times(@AstId int left, @AstId int right) {
    int one = withoutFactor(left);
    int other = withoutFactor(right);
    int product = one == NONE ? other : other == NONE ? one : binary(Operator.MUL, one, other);
    return withFactor(ast.type(left), product, factor(left) * factor(right));
  }

  public @AstId int timesConstant(@AstId int left, long right) {
    return withFactor(ast.type(left), withoutFactor(left), factor(left) * right);
  }

  private @AstId int withFactor(@DtypeId int type, @AstId int variable, long factor) {
    if (variable == NONE || factor == 0) {
      return build.integer(type, factor);
    }
    return factor == 1 ? variable : binary(Operator.MUL, variable, build.integer(type, factor));
  }

  private long factor(@AstId int expr) {
    if (constants.isInteger(expr)) {
      return constants.longOf(expr);
    }
    return byConstant(expr, Operator.MUL) ? constants.longOf(ast.binaryRight(expr)) : 1;
  }

  private @AstId int withoutFactor(@AstId int expr) {
    if (constants.isInteger(expr)) {
      return NONE;
    }
    return byConstant(expr, Operator.MUL) ? ast.binaryLeft(expr) : expr;
  }

  public @AstId int divide(@AstId int left, @AstId int right) {
    return constants.is(right, 1) ? left : binary(Operator.DIV, left, right);
  }

  public @AstId int remainder(@AstId int left, @AstId int right) {
    return machine(IlmBinary.REMAINDER, left, right);
  }

  public @AstId int max(@AstId int left, @AstId int right) {
    return extreme(IlmBinary.MAXIMUM, left, right);
  }

  public @AstId int min(@AstId int left, @AstId int right) {
    return extreme(IlmBinary.MINIMUM, left, right);
  }

  private @AstId int extreme(IlmBinary which, @AstId int left, @AstId int right) {
    if (constants.isInteger(left) && constants.isInteger(right)) {
      return (constants.longOf(left) < constants.longOf(right)) == (which == IlmBinary.MINIMUM)
          ? left
          : right;
    }
    return left == right ? left : machine(which, left, right);
  }

  /** How many values a triplet has. */
  public @AstId int extent(@AstId int lower, @AstId int upper, @AstId int stride) {
    return max(divide(plus(minus(upper, lower), stride), stride), build.zero);
  }

  public @AstId int product(@AstId int[] extents) {
    int product = build.one;
    for (int extent : extents) {
      product = times(product, extent);
    }
    return product;
  }

  // ---- Addresses

  /** The address after a sum of distances in bytes. Their common factor becomes the scale. */
  public @AstId int offset(@AstId int base, @AstId int... distances) {
    long scale = 0;
    for (int distance : distances) {
      scale = BigInteger.valueOf(scale).gcd(BigInteger.valueOf(factor(distance))).longValue();
    }
    if (scale == 0) {
      return base;
    }
    int index = build.zero;
    for (int distance : distances) {
      index =
          plus(index, withFactor(types.index, withoutFactor(distance), factor(distance) / scale));
    }
    return build.finish(ast.newOffset(types.address, NONE, base, index, scale));
  }

  /** That of an element at some indices, which count from 0. The strides are in bytes. */
  public @AstId int elementAddress(@AstId int base, @AstId int[] indices, @AstId int[] strides) {
    @AstId int[] distances = new @AstId int[indices.length];
    for (int dim = 0; dim < indices.length; dim++) {
      distances[dim] = times(indices[dim], strides[dim]);
    }
    return offset(base, distances);
  }

  /** The same as a node of the loop form, from an ACCESS and subscripts. */
  public @AstId int element(@AstId int array, @AstId int[] subscripts, boolean inBounds) {
    return build.finish(
        ast.newElement(types.address, NONE, array, comp.asd.create(subscripts), inBounds));
  }

  /** An ELEMENT as an offset from its array's base. */
  public @AstId int flattened(@AstId int element) {
    int array = ast.elementArray(element);
    return elementAddress(
        ast.accessBase(array),
        minusEach(
            comp.asd.subscripts(ast.elementSubscripts(element)),
            comp.astli.items(ast.accessLowers(array))),
        comp.astli.items(ast.accessStrides(array)));
  }

  public @AstId int addressOf(@SymId int sym) {
    return build.finish(ast.newAddressOf(types.address, NONE, sym));
  }

  public @AstId int addressOfConstant(@ConstId int value) {
    return build.finish(ast.newConstantAddress(types.address, NONE, value));
  }

  /** A byte string that ends in a NUL. */
  public @AstId int text(String bytes) {
    return addressOfConstant(constants.string(bytes));
  }

  /** The scalar at an address, to read or to assign. */
  public @AstId int memory(@DtypeId int type, @AstId int address, Origin origin) {
    return memory(type, address, origin, false);
  }

  /** The same in a descriptor, or in the address that stands in for one. */
  public @AstId int descriptorField(@DtypeId int type, @AstId int address, Origin origin) {
    return memory(type, address, origin, true);
  }

  private @AstId int memory(
      @DtypeId int type, @AstId int address, Origin origin, boolean isDescriptor) {
    assert origin.process() == NONE : "the memory is another image's";
    if (ast.is(address, AstKind.ADDRESS_OF)) {
      int sym = ast.addressOfSym(address);
      if (comp.syms.type(sym) == type
          && comp.syms.shape(sym) == NONE
          && types.fitsRegister(type)
          && comp.symbols.is(sym, SymKind.VARIABLE)
          && comp.layout.representation(sym) == Representation.DIRECT) {
        return build.ident(sym);
      }
    }
    return build.finish(
        ast.newMemory(
            type,
            NONE,
            address,
            origin.variable(),
            origin.reach(),
            origin.allocatable(),
            isDescriptor));
  }

  public @AstId int isNull(@AstId int address) {
    return binary(Operator.EQ, address, build.nullAddress);
  }

  public @AstId int notNull(@AstId int address) {
    return binary(Operator.NE, address, build.nullAddress);
  }

  // ---- Truth values

  public @AstId int equal(@AstId int left, @AstId int right) {
    return left == right && types.isInteger(ast.type(left))
        ? build.logical(true)
        : binary(Operator.EQ, left, right);
  }

  public @AstId int less(@AstId int left, @AstId int right) {
    return binary(Operator.LT, left, right);
  }

  public @AstId int not(@AstId int operand) {
    return unary(Operator.LNOT, operand);
  }

  /** Both operands may be evaluated, and may be of different kinds. */
  public @AstId int and(@AstId int left, @AstId int right) {
    return connect(Operator.LAND, left, right, true);
  }

  public @AstId int or(@AstId int left, @AstId int right) {
    return connect(Operator.LOR, left, right, false);
  }

  private @AstId int connect(
      Operator operator, @AstId int left, @AstId int right, boolean neutral) {
    if (constants.is(left, neutral) || constants.is(right, !neutral)) {
      return right;
    }
    if (constants.is(right, neutral) || constants.is(left, !neutral)) {
      return left;
    }
    return binary(operator, left, convert(right, ast.type(left)));
  }

  /** Both values are evaluated. */
  public @AstId int select(@AstId int condition, @AstId int ifTrue, @AstId int ifFalse) {
    if (ifTrue == ifFalse || constants.is(condition, true)) {
      return ifTrue;
    }
    return constants.is(condition, false)
        ? ifFalse
        : build.finish(ast.newSelect(ast.type(ifTrue), NONE, condition, ifTrue, ifFalse));
  }

  // ---- Operations on any type

  public @AstId int unary(Operator operator, @AstId int operand) {
    return build.folded(build.unary(operator, operand));
  }

  public @AstId int binary(Operator operator, @AstId int left, @AstId int right) {
    return build.folded(build.binary(operator, left, right));
  }

  public @AstId int convert(@AstId int operand, @DtypeId int type) {
    return build.folded(build.convert(operand, type));
  }

  /** An integer as a constant of any numeric type. */
  public @AstId int number(@DtypeId int type, long value) {
    return convert(build.integer(types.integer(8), value), type);
  }

  /** A constant of any real type. */
  public @AstId int real(@DtypeId int type, double value) {
    return convert(
        build.constant(comp.consts.newReal(types.real(8), Double.doubleToRawLongBits(value), 0)),
        type);
  }

  public @AstId int machine(@DtypeId int type, IlmUnary operator, @AstId int operand) {
    return build.finish(ast.newMachineUnary(type, NONE, operator, operand));
  }

  /**
   * A real constant that stands for a skipped term of a reduction. If LLVM knew that it changes
   * nothing, it would skip the step instead, and then no longer see the reduction.
   */
  public @AstId int opaque(@AstId int constant) {
    return machine(ast.type(constant), IlmUnary.OPAQUE, constant);
  }

  /** Integers wrap round. */
  public @AstId int machine(IlmBinary operator, @AstId int left, @AstId int right) {
    return machine(operator, left, right, IlmLicence.EXACT);
  }

  public @AstId int machine(
      IlmBinary operator, @AstId int left, @AstId int right, IlmLicence licence) {
    return build.finish(ast.newMachineBinary(ast.type(left), NONE, operator, left, right, licence));
  }

  public @AstId int machine(IlmCondition condition, @AstId int left, @AstId int right) {
    return build.finish(ast.newMachineCompare(types.defaultLogical, NONE, condition, left, right));
  }

  public @AstId int machine(@DtypeId int type, IlmConversion method, @AstId int operand) {
    return build.finish(ast.newMachineConvert(type, NONE, method, operand));
  }

  public @AstId int math(@DtypeId int type, IlmFunction function, @AstId int... operands) {
    return build.finish(ast.newMath(type, NONE, function, comp.argt.create(operands)));
  }

  public @AstId int complex(@AstId int real, @AstId int imaginary) {
    return build.finish(
        ast.newMakeComplex(types.complex(types.kind(ast.type(real))), NONE, real, imaginary));
  }

  /** A value, before which the runtime is called if a rare condition holds. */
  public @AstId int guarded(
      @AstId int value, @AstId int condition, RuntimeEntry entry, @AstId int... arguments) {
    return constants.is(condition, false)
        ? value
        : build.finish(
            ast.newGuarded(
                ast.type(value), NONE, value, condition, entry, comp.argt.create(arguments)));
  }
}
