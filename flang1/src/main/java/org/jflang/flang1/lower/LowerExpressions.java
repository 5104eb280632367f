package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AddressSources;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Captures;
import org.jflang.flang1.analysis.Reduction;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstToIlm;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmUnary;

/** Lowers scalar expressions. A logical one has two forms: its truth, and its bits in storage. */
final class LowerExpressions {
  private final Frame frame;
  private final Globals globals;
  private final IlmBuilder code;
  private final Compilation comp;
  private final Ast ast;
  private final Types types;
  private final Signatures signatures;
  private final Promises promises;
  private final Logicals logicals;
  private final UnsignedOperations unsigned;
  private final LowerConstants constants;
  private final LowerCalls calls;
  private final Closures closures;
  private final AddressSources addresses;
  private final ExceptionGuard guard;

  /** The results so far in the current statement, whose shared nodes are computed once. */
  private AstToIlm known = new AstToIlm();

  /** Tells which integer operations of the current statement cannot overflow. */
  private AstWalker.NodeTest isPosition = operation -> false;

  /** The index of the innermost counted loop that has been opened. */
  private @AstId int loopIndex = NONE;

  LowerExpressions(
      Frame frame,
      Signatures signatures,
      Globals globals,
      Promises promises,
      Captures captures,
      ExceptionGuard guard) {
    this.signatures = signatures;
    this.globals = globals;
    this.promises = promises;
    this.frame = frame;
    this.guard = guard;
    addresses = captures.addresses;
    code = frame.code;
    comp = frame.module.comp;
    ast = comp.ast;
    types = comp.types;
    logicals = new Logicals(code, comp.options);
    unsigned = new UnsignedOperations(code);
    constants = new LowerConstants(frame, signatures, globals);
    closures = new Closures(frame.module, signatures, globals, captures);
    calls = new LowerCalls(frame, signatures, globals, promises, captures, guard, this);
  }

  void startStatement(AstWalker.NodeTest positions) {
    forget();
    isPosition = positions;
  }

  void startLoop(@AstId int index) {
    loopIndex = index;
  }

  /** Whether an address may lie in the storage or data of a VOLATILE variable. */
  boolean isVolatile(@AstId int address) {
    if (ast.type(address) == types.address) {
      for (int variable : addresses.owners(address)) {
        if (frame.module.aliasing.isVolatile(variable)) {
          return true;
        }
      }
    }
    return false;
  }

  private IlmLicence licence(@AstId int operation) {
    return isPosition.test(operation) ? promises.position(ast.type(operation)) : IlmLicence.EXACT;
  }

  /** Forgets the results so far, since memory may change or control may arrive another way. */
  void forget() {
    if (!known.isEmpty()) {
      known = new AstToIlm();
    }
  }

  /** An expression's value; that of a logical one is a truth value. */
  @IlmId
  int value(@AstId int expr) {
    int result = computed(expr);
    return types.isLogical(ast.type(expr)) && code.type(result) != IlmType.TRUTH
        ? logicals.test(result)
        : result;
  }

  /** An expression's value as storage holds it. A logical value that is copied keeps its bits. */
  @IlmId
  int stored(@AstId int expr) {
    int result = isTemporary(expr) ? value(expr) : computed(expr);
    return code.type(result) == IlmType.TRUTH
        ? logicals.bits(result, signatures.stored(ast.type(expr)))
        : result;
  }

  /** The same for an argument, in which a truth that has just been computed is 1. */
  @IlmId
  int passed(@AstId int expr) {
    int result = computed(expr);
    return code.type(result) == IlmType.TRUTH
        ? logicals.zeroOrOne(result, signatures.stored(ast.type(expr)))
        : result;
  }

  void assign(@AstId int statement) {
    int target = ast.assignTarget(statement);
    int value = ast.assignValue(statement);
    if (isRunningTotal(statement)) {
      IlmBinary operator =
          ast.binaryOperator(value) == Operator.ADD ? IlmBinary.ADD : IlmBinary.SUBTRACT;
      store(
          target,
          guard.binary(
              operator,
              value(target),
              value(ast.binaryRight(value)),
              promises.runningTotal(ast.identSym(target))));
      return;
    }
    if (signatures.stored(ast.type(target)) == IlmType.RECORD) {
      calls.plain(value, address(target));
    } else {
      store(target, isTemporary(target) ? passed(value) : stored(value));
    }
  }

  /** {@code total = total + term} or {@code total = total - term}, for a real variable. */
  private boolean isRunningTotal(@AstId int statement) {
    int target = ast.assignTarget(statement);
    int value = ast.assignValue(statement);
    if (!ast.is(target, AstKind.IDENT) || !types.isReal(ast.type(target))) {
      return false;
    }
    Reduction step = Reduction.ofStep(comp, statement);
    return step != null
        && step.operator() == IlmBinary.ADD
        && ast.is(value, AstKind.BINARY)
        && ast.binaryLeft(value) == target;
  }

  void store(@AstId int target, @IlmId int value) {
    code.store(address(target), value, access(target));
    if (ast.is(target, AstKind.MEMORY) && ast.is(ast.memoryAddress(target), AstKind.ADDRESS_OF)) {
      keepInSight(ast.addressOfSym(ast.memoryAddress(target)));
    }
  }

  /**
   * The main program's allocatables last to the end, so leak checkers must not lose sight of those
   * whose descriptors are in its frame, or in registers.
   */
  void keepInSight(@SymId int variable) {
    if (comp.syms.has(variable, SymFlag.ALLOCATABLE)
        && comp.symbols.is(comp.syms.owner(variable), SymKind.PROGRAM)
        && !comp.layout.isStatic(variable)) {
      int bytes = comp.options.target().pointerBytes();
      int data = code.load(IlmType.PTR, frame.address(variable), Access.plain(bytes));
      code.store(
          code.staticAddress(globals.keeper(variable)), data, new Access(bytes, true, NONE, 0));
    }
  }

  /** The address of an IDENT or a MEMORY. */
  @IlmId
  int address(@AstId int lvalue) {
    return ast.is(lvalue, AstKind.IDENT)
        ? frame.address(ast.identSym(lvalue))
        : value(ast.memoryAddress(lvalue));
  }

  /** The compiler's own variables hold the arguments that are expressions. */
  private boolean isTemporary(@AstId int expr) {
    return ast.is(expr, AstKind.IDENT) && comp.syms.has(ast.identSym(expr), SymFact.GENERATED);
  }

  private @IlmId int load(@AstId int lvalue) {
    int value = code.load(signatures.stored(ast.type(lvalue)), address(lvalue), access(lvalue));
    if (guard.isInVectorLoop()
        && ast.is(lvalue, AstKind.MEMORY)
        && AstWalker.mentions(ast, lvalue, loopIndex)) {
      guard.varies(value);
    }
    return value;
  }

  private Access access(@AstId int lvalue) {
    if (ast.is(lvalue, AstKind.MEMORY)
        && ast.memoryVariable(lvalue) == NONE
        && isVolatile(ast.memoryAddress(lvalue))) {
      return new Access(comp.layout.elementAlignment(ast.type(lvalue)), true, NONE, 0);
    }
    Aliasing aliasing = frame.module.aliasing;
    return frame.members.narrow(
        promises.access(ast.type(lvalue), aliasing.variableOf(lvalue), aliasing.reachOf(lvalue)),
        lvalue);
  }

  /** Works along the chain of left operands, which is as long as a sum's list of terms. */
  private @IlmId int computed(@AstId int expr) {
    if (known.containsKey(expr)) {
      return known.get(expr);
    }
    AstList chain = new AstList();
    for (int link = expr; link != NONE && !known.containsKey(link); link = leftOperand(link)) {
      chain.add(link);
    }
    while (!chain.isEmpty()) {
      int link = chain.removeLast();
      known.put(link, compute(link));
    }
    return known.get(expr);
  }

  private @AstId int leftOperand(@AstId int expr) {
    if (isConstant(expr)) {
      return NONE;
    }
    return switch (ast.kind(expr)) {
      case BINARY -> ast.binaryLeft(expr);
      case MACHINE_BINARY -> ast.machineBinaryLeft(expr);
      case OFFSET -> ast.offsetBase(expr);
      default -> NONE;
    };
  }

  private boolean isConstant(@AstId int expr) {
    return ast.alias(expr) != NONE && !comp.consts.is(ast.alias(expr), ConstKind.ARRAY);
  }

  private @IlmId int compute(@AstId int expr) {
    int type = ast.type(expr);
    if (isConstant(expr)) {
      return constants.value(ast.alias(expr), type);
    }
    return switch (ast.kind(expr)) {
      case IDENT, MEMORY -> signatures.stored(type) == IlmType.RECORD ? address(expr) : load(expr);
      case ADDRESS_OF -> frame.address(ast.addressOfSym(expr));
      case CONSTANT_ADDRESS -> constants.address(ast.constantAddressValue(expr));
      case OFFSET ->
          code.index(
              value(ast.offsetBase(expr)),
              value(ast.offsetIndex(expr)),
              ast.offsetScale(expr),
              promises.offsetsAreInBounds());
      case UNARY -> unary(expr);
      case BINARY -> binary(expr);
      case PARENS -> parenthesized(ast.parensOperand(expr));
      case CONVERT -> converted(ast.convertOperand(expr), type);
      case MACHINE_UNARY ->
          guard.unary(ast.machineUnaryOperator(expr), value(ast.machineUnaryOperand(expr)));
      case MACHINE_BINARY -> machineBinary(expr);
      case MACHINE_COMPARE ->
          guard.compare(
              ast.machineCompareCondition(expr),
              value(ast.machineCompareLeft(expr)),
              value(ast.machineCompareRight(expr)));
      case MACHINE_CONVERT ->
          guard.convert(
              ast.machineConvertMethod(expr),
              value(ast.machineConvertOperand(expr)),
              signatures.stored(type));
      case MATH -> math(expr);
      case MAKE_COMPLEX ->
          code.complex(value(ast.makeComplexReal(expr)), value(ast.makeComplexImaginary(expr)));
      case SELECT ->
          code.select(
              value(ast.selectCondition(expr)),
              value(ast.selectIfTrue(expr)),
              value(ast.selectIfFalse(expr)));
      case STACK_STORAGE -> code.stackAllocate(value(ast.stackStorageBytes(expr)));
      case CLOSURE -> closures.part(frame, expr);
      case PLAIN_CALL -> calls.plain(expr, NONE);
      case RUNTIME_CALL -> calls.runtime(expr);
      case GUARDED -> {
        calls.guard(expr);
        int value = ast.guardedValue(expr);
        yield isTemporary(value) ? value(value) : computed(value);
      }
      case MACHINE_ATOMIC -> atomic(expr);
      default -> throw new IllegalStateException(ast.kind(expr) + " is not in the scalar form");
    };
  }

  private @IlmId int atomic(@AstId int expr) {
    int address = valueIfAny(ast.machineAtomicAddress(expr));
    int operand = valueIfAny(ast.machineAtomicOperand(expr));
    int expected = valueIfAny(ast.machineAtomicExpected(expr));
    guard.newBlock();
    return code.atomic(
        ast.type(expr) == NONE ? IlmType.VOID : signatures.stored(ast.type(expr)),
        ast.machineAtomicOperation(expr),
        address,
        operand,
        expected,
        ast.machineAtomicOrder(expr),
        ast.machineAtomicFailureOrder(expr));
  }

  private @IlmId int valueIfAny(@AstId int expr) {
    return expr == NONE ? NONE : value(expr);
  }

  private @IlmId int unary(@AstId int expr) {
    int operand = value(ast.unaryOperand(expr));
    return switch (ast.unaryOperator(expr)) {
      case NEG -> code.unary(IlmUnary.NEGATE, operand, licence(expr));
      case LNOT -> code.unary(IlmUnary.NOT, operand);
      default -> throw notLow(ast.unaryOperator(expr));
    };
  }

  private @IlmId int machineBinary(@AstId int expr) {
    IlmBinary operator = ast.machineBinaryOperator(expr);
    int left = value(ast.machineBinaryLeft(expr));
    int right = value(ast.machineBinaryRight(expr));
    return types.isUnsigned(ast.type(expr))
        ? unsigned.machine(operator, left, right)
        : guard.binary(operator, left, right, ast.machineBinaryLicence(expr));
  }

  private @IlmId int binary(@AstId int expr) {
    int left = value(ast.binaryLeft(expr));
    int right = value(ast.binaryRight(expr));
    if (types.isUnsigned(ast.type(ast.binaryLeft(expr)))) {
      return unsigned.binary(ast.binaryOperator(expr), left, right);
    }
    return switch (ast.binaryOperator(expr)) {
      case ADD -> guard.binary(IlmBinary.ADD, left, right, licence(expr));
      case SUB -> guard.binary(IlmBinary.SUBTRACT, left, right, licence(expr));
      case MUL -> {
        if (isWidenedReal(ast.binaryLeft(expr))) {
          yield scaled(IlmBinary.MULTIPLY, right, left);
        }
        yield isWidenedReal(ast.binaryRight(expr))
            ? scaled(IlmBinary.MULTIPLY, left, right)
            : guard.binary(IlmBinary.MULTIPLY, left, right, licence(expr));
      }
      case DIV ->
          isWidenedReal(ast.binaryRight(expr))
              ? scaled(IlmBinary.DIVIDE, left, right)
              : guard.binary(IlmBinary.DIVIDE, left, right, IlmLicence.EXACT);
      case XTOI, XTOX -> guard.binary(IlmBinary.POWER, left, right, IlmLicence.EXACT);
      case LAND -> code.binary(IlmBinary.AND, left, right);
      case LOR -> code.binary(IlmBinary.OR, left, right);
      case LNEQV -> code.binary(IlmBinary.XOR, left, right);
      case LEQV -> code.unary(IlmUnary.NOT, code.binary(IlmBinary.XOR, left, right));
      case EQ -> guard.compare(IlmCondition.EQUAL, left, right);
      case NE -> guard.compare(IlmCondition.NOT_EQUAL, left, right);
      case LT -> guard.compare(IlmCondition.LESS, left, right);
      case LE -> guard.compare(IlmCondition.LESS_OR_EQUAL, left, right);
      case GT -> guard.compare(IlmCondition.GREATER, left, right);
      case GE -> guard.compare(IlmCondition.GREATER_OR_EQUAL, left, right);
      case NEG, CAT, LNOT, LOC, REF, VAL -> throw notLow(ast.binaryOperator(expr));
    };
  }

  /** Whether a complex operand is a real or an integer that has been converted. */
  private boolean isWidenedReal(@AstId int operand) {
    if (!types.isComplex(ast.type(operand))) {
      return false;
    }
    if (comp.consts.is(ast.alias(operand), ConstKind.COMPLEX)) {
      int imaginary = comp.consts.complexImaginary(ast.alias(operand));
      return comp.consts.realLow(imaginary) == 0 && comp.consts.realHigh(imaginary) == 0;
    }
    return ast.is(operand, AstKind.CONVERT)
        && !types.isComplex(ast.type(ast.convertOperand(operand)));
  }

  /** Works part by part, which is quicker and makes no NaN out of an infinity times zero. */
  private @IlmId int scaled(IlmBinary operator, @IlmId int complex, @IlmId int widenedReal) {
    int factor = code.unary(IlmUnary.REAL_PART, widenedReal);
    return code.complex(
        guard.binary(operator, code.unary(IlmUnary.REAL_PART, complex), factor, IlmLicence.EXACT),
        guard.binary(
            operator, code.unary(IlmUnary.IMAGINARY_PART, complex), factor, IlmLicence.EXACT));
  }

  private static IllegalStateException notLow(Operator operator) {
    return new IllegalStateException("operator " + operator + " is not in the scalar form");
  }

  private @IlmId int parenthesized(@AstId int operand) {
    int type = ast.type(operand);
    return types.isReal(type) || types.isComplex(type)
        ? code.unary(IlmUnary.PARENTHESES, value(operand))
        : computed(operand);
  }

  /** Between a logical value and a number, the bits are kept. */
  private @IlmId int converted(@AstId int operand, @DtypeId int type) {
    if (types.isLogical(type) && types.isLogical(ast.type(operand))) {
      return value(operand);
    }
    int from = ast.type(operand);
    boolean hasNoSign =
        types.isUnsigned(from) || (types.isUnsigned(type) && !types.isInteger(from));
    return guard.convert(
        hasNoSign ? IlmConversion.UNSIGNED : IlmConversion.NUMERIC,
        stored(operand),
        signatures.stored(type));
  }

  private @IlmId int math(@AstId int expr) {
    IlmList operands = new IlmList();
    for (int operand : comp.argt.arguments(ast.mathOperands(expr))) {
      operands.add(value(operand));
    }
    return guard.math(ast.mathFunction(expr), operands.toArray());
  }
}
