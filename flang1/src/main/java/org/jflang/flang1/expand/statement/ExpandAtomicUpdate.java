package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Reach;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmAtomic;
import org.jflang.shared.ilm.IlmMemoryOrder;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.target.Target;

/**
 * One ATOMIC node. It becomes one instruction where ILM has one. Otherwise the new value is
 * computed from a copy, and offered until no other thread has come between.
 */
public final class ExpandAtomicUpdate extends AbstractExpander {
  private record Instruction(IlmAtomic operation, @AstId int operand) {}

  private final @AstId int variable;
  private final @AstId int value;
  private final @AstId int condition;
  private final IlmMemoryOrder order;
  private final IlmMemoryOrder failureOrder;
  private @AstId int before;
  private @AstId int after;
  private @AstId int address = NONE;
  private @DtypeId int type = NONE;

  /** The integer type that holds the variable's bits; NONE if the runtime must reach it. */
  private @DtypeId int word = NONE;

  public ExpandAtomicUpdate(ProcedureContext context, @AstId int node) {
    super(context);
    variable = ast.atomicVariable(node);
    value = ast.atomicValue(node);
    condition = ast.atomicCondition(node);
    order = ast.atomicOrder(node);
    failureOrder = ast.atomicFailureOrder(node);
    before = ast.atomicBefore(node);
    after = ast.atomicAfter(node);
  }

  public void expand() {
    if (variable == NONE) {
      perform(NONE, IlmAtomic.FENCE, NONE, NONE, order);
      return;
    }
    type = ast.type(variable);
    address = emit.save(view(variable).address());
    long bytes = comp.layout.elementBytes(type);
    if (bytes <= comp.options.target().pointerBytes()
        && bytes == comp.layout.elementAlignment(type)) {
      word = types.integer((int) bytes);
    }
    if (value == NONE) {
      read(order);
    } else if (word == NONE || !(condition == NONE ? tryInstruction() : tryExchangeIfEqual())) {
      retryUntilUndisturbed();
    }
  }

  private void read(IlmMemoryOrder readOrder) {
    if (word == NONE) {
      emit.runtime(RuntimeEntry.OMP_ATOMIC_READ, address, addressOf(before), bytes());
    } else {
      emit.assign(bitsOf(before), perform(word, IlmAtomic.LOAD, NONE, NONE, readOrder));
    }
  }

  private boolean tryInstruction() {
    if (!usesOldValue(value)) {
      write();
      return true;
    }
    Instruction instruction = instructionFor(value);
    // A real that is computed again could be fused with the product that gave the operand.
    if (instruction == null || (after != NONE && !types.isInteger(type))) {
      return false;
    }
    int operand = scalar(instruction.operand());
    emit.assign(before, perform(type, instruction.operation(), operand, NONE, order));
    if (after != NONE) {
      emit.assign(after, scalar(value));
    }
    return true;
  }

  private void write() {
    computeNewValue();
    if (before == NONE) {
      perform(NONE, IlmAtomic.STORE, bitsOf(after), NONE, order);
    } else {
      emit.assign(bitsOf(before), perform(word, IlmAtomic.EXCHANGE, bitsOf(after), NONE, order));
    }
  }

  /** Null unless the expression is one operation on the old value and another. */
  private Instruction instructionFor(@AstId int expr) {
    boolean hasSums =
        types.isInteger(type) || (types.isReal(type) && types.kind(type) != Target.HALF_KIND);
    if (ast.is(expr, AstKind.BINARY) && hasSums) {
      int left = ast.binaryLeft(expr);
      int right = ast.binaryRight(expr);
      return switch (ast.binaryOperator(expr)) {
        case ADD -> commutative(IlmAtomic.ADD, left, right);
        case SUB -> oldValueFirst(IlmAtomic.SUBTRACT, left, right);
        default -> null;
      };
    }
    if (!ast.is(expr, AstKind.INTRINSIC) || !types.isInteger(type)) {
      return null;
    }
    IlmAtomic operation =
        switch (ast.intrinsicId(expr)) {
          case IAND -> IlmAtomic.AND;
          case IOR -> IlmAtomic.OR;
          case IEOR -> IlmAtomic.XOR;
          case MIN -> IlmAtomic.MINIMUM;
          case MAX -> IlmAtomic.MAXIMUM;
          default -> null;
        };
    @AstId int[] arguments = comp.argt.arguments(ast.intrinsicArguments(expr));
    return operation == null || arguments.length != 2
        ? null
        : commutative(operation, arguments[0], arguments[1]);
  }

  private Instruction commutative(IlmAtomic operation, @AstId int left, @AstId int right) {
    return left == before
        ? oldValueFirst(operation, left, right)
        : oldValueFirst(operation, right, left);
  }

  private Instruction oldValueFirst(IlmAtomic operation, @AstId int first, @AstId int operand) {
    return first == before && ast.type(operand) == type && !usesOldValue(operand)
        ? new Instruction(operation, operand)
        : null;
  }

  /** Only integers are equal just when their bits are. */
  private boolean tryExchangeIfEqual() {
    if (!types.isInteger(type)
        || usesOldValue(value)
        || !ast.is(condition, AstKind.BINARY)
        || ast.binaryOperator(condition) != Operator.EQ) {
      return false;
    }
    Instruction exchange =
        commutative(
            IlmAtomic.COMPARE_EXCHANGE, ast.binaryLeft(condition), ast.binaryRight(condition));
    if (exchange == null) {
      return false;
    }
    int expected = emit.save(scalar(exchange.operand()));
    int desired = emit.save(scalar(value));
    emit.assign(before, perform(type, exchange.operation(), desired, expected, order));
    if (after != NONE) {
      emit.assign(after, ops.select(ops.equal(before, expected), desired, before));
    }
    return true;
  }

  private void retryUntilUndisturbed() {
    if (before == NONE) {
      before = emit.variable("old", type);
    }
    read(orderOfRetry());
    int done = emit.newLabel();
    emit.add(ast.newDoWhile(NONE, NONE, NONE));
    if (condition != NONE) {
      if (after != NONE) {
        emit.assign(contentsOf(after), contentsOf(before));
      }
      int holds = emit.variable("holds", ast.type(condition));
      cleanups.scope(() -> emit.assign(holds, scalar(condition)));
      emit.ifThen(ops.not(holds), () -> emit.jump(done));
    }
    cleanups.scope(this::computeNewValue);
    emit.ifThen(offerNewValue(), () -> emit.jump(done));
    emit.add(ast.newEndDo(NONE, NONE));
    emit.place(done);
  }

  /** A value that is read is final only if a condition fails on it. */
  private IlmMemoryOrder orderOfRetry() {
    return condition == NONE ? IlmMemoryOrder.RELAXED : failureOrder;
  }

  private void computeNewValue() {
    if (after == NONE) {
      after = emit.variable("new", type);
    }
    emit.assign(contentsOf(after), scalar(value));
  }

  /** Gives whether it was stored. If not, {@code before} has the present value. */
  private @AstId int offerNewValue() {
    if (word == NONE) {
      int stored =
          emit.runtime(
              RuntimeEntry.OMP_ATOMIC_REPLACE,
              address,
              addressOf(before),
              addressOf(after),
              bytes());
      return ops.not(ops.equal(stored, ops.number(ast.type(stored), 0)));
    }
    int expected = emit.save(bitsOf(before));
    int found = perform(word, IlmAtomic.COMPARE_EXCHANGE, bitsOf(after), expected, order);
    emit.assign(bitsOf(before), found);
    return ops.equal(found, expected);
  }

  private @AstId int perform(
      @DtypeId int result,
      IlmAtomic operation,
      @AstId int operand,
      @AstId int expected,
      IlmMemoryOrder operationOrder) {
    return emit.call(
        ast.newMachineAtomic(
            result, NONE, operation, address, operand, expected, operationOrder, orderOfRetry()));
  }

  private boolean usesOldValue(@AstId int expr) {
    return before != NONE && AstWalker.mentions(ast, expr, before);
  }

  private @AstId int bytes() {
    return build.index(comp.layout.elementBytes(type));
  }

  private @AstId int addressOf(@AstId int temporary) {
    return ops.addressOf(ast.identSym(temporary));
  }

  private @AstId int bitsOf(@AstId int temporary) {
    return word == type ? temporary : seenAs(word, temporary);
  }

  /** Assigned by name, a logical temporary would get an argument's truth and not a variable's. */
  private @AstId int contentsOf(@AstId int temporary) {
    return types.isLogical(type) ? seenAs(type, temporary) : temporary;
  }

  private @AstId int seenAs(@DtypeId int seenType, @AstId int temporary) {
    return ops.memory(
        seenType, addressOf(temporary), new Origin(ast.identSym(temporary), Reach.STORAGE, NONE));
  }
}
