package org.jflang.flang2.codegen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jflang.flang2.codegen.Memory.Access;
import org.jflang.flang2.debug.DebugLocations;
import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmFileId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLocalId;
import org.jflang.shared.ids.IlmLocalMap;
import org.jflang.shared.ids.IlmScopeId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmCase;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmLocal;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmUnary;
import org.jflang.shared.options.Switch;

/** Writes one procedure, operation by operation. */
final class ProcedureEmitter {
  /**
   * LLVM 22 merges vector stores to a local into shuffles, and may put one before its operand. It
   * does not try where the local's lifetime is marked.
   */
  private static final int LEAST_MARKED_BYTES = 24;

  private final CodegenContext context;
  private final IlmModule ilm;
  private final Ilm ops;
  private final @IlmGlobalId int procedure;
  private final @IlmScopeId int scope;
  private final @IlmId int[] body;
  private final ProcessorVersion version;
  private final Prototype prototype;

  private final FunctionWriter writer;
  private final Instructions code;
  private final Memory memory;
  private final Shifts shifts;
  private final LastValues lastValues;
  private final Reals reals;
  private final ParenthesizedProducts parentheses;
  private final CallEmitter calls;
  private final InlineFunctions functions;
  private final AccessGroups groups;
  private final ComplexLanes lanes;
  private final Arithmetic arithmetic;
  private final HalfPrecision halves;
  private final ConversionEmitter conversions;

  private final LlvmValue[] results;
  private final ForwardedLocals forwarded;
  private final IlmLocalMap<LlvmValue> frame = new IlmLocalMap<>();
  private final List<String> parameters = new ArrayList<>();
  private List<LlvmValue> arguments = List.of();
  private int line = -1;
  private @IlmFileId int file = Ids.NONE;

  ProcedureEmitter(CodegenContext context, @IlmGlobalId int procedure, ProcessorVersion version) {
    this.version = version;
    this.context = context;
    this.procedure = procedure;
    ilm = context.ilm();
    ops = ilm.ops();
    scope = ilm.globals().procedureScope(procedure);
    body = ilm.body(procedure);
    prototype = context.prototypes().of(ilm.globals().procedureSignature(procedure));
    results = new LlvmValue[body.length];
    forwarded = new ForwardedLocals(ops, body);
    writer = new FunctionWriter(context.module());
    code =
        new Instructions(
            writer,
            ilm.globals().has(procedure, IlmTrait.STRICT_FLOAT),
            ilm.globals().has(procedure, IlmTrait.EXACT_FLAGS));
    memory = new Memory(code, ilm.target());
    shifts = new Shifts(ops);
    lastValues =
        new LastValues(ilm, context.options().optimizationLevel() > 0 ? body : new @IlmId int[0]);
    calls = new CallEmitter(code, memory, context.prototypes());
    reals =
        new Reals(
            code, context.options(), ilm.globals().has(procedure, IlmTrait.INLINE_MATHEMATICS));
    // Without fusing there is nothing to look for.
    parentheses =
        new ParenthesizedProducts(
            ops, context.options().has(Switch.FUSED_MULTIPLY_ADD) ? body : new @IlmId int[0]);
    MathFunctionEmitter mathematics =
        new MathFunctionEmitter(
            code,
            reals,
            calls,
            new VectorLibrary(context.module(), context.options(), version),
            context.options(),
            ilm.globals().has(procedure, IlmTrait.VECTOR_MATHEMATICS));
    functions =
        new InlineFunctions(
            code,
            reals,
            mathematics,
            context.options(),
            version,
            ilm.globals().has(procedure, IlmTrait.INLINE_MATHEMATICS));
    groups = new AccessGroups(ilm, context.module(), body);
    lanes = new ComplexLanes(ilm, body, code, reals, memory, this::get);
    arithmetic = new Arithmetic(code, reals, functions, context.options().optimizationLevel() == 0);
    conversions =
        new ConversionEmitter(code, reals, mathematics, version.hasRounding(context.options()));
    halves = new HalfPrecision(code, reals, conversions);
  }

  /** Writes the definition, given what stands before and after its parameters. */
  void emit(String head, String attributes) {
    for (int i = 0; i < prototype.parameterCount(); i++) {
      parameters.add(writer.parameter());
    }
    context.hints().enterProcedure(writer, body);
    arguments = calls.receive(prototype, parameters);
    DebugLocations lines =
        scope == Ids.NONE
            ? null
            : new DebugLocations(
                context.debug().orElseThrow(), ilm, procedure, showsVariables(), writer);
    for (int i = 0; i < body.length; i++) {
      int op = body[i];
      commentOnLine(op);
      if (lines != null) {
        lines.moveTo(op);
      }
      if (ops.isValue(op)) {
        results[i] = evaluate(op);
        widen(op);
      } else {
        perform(op);
      }
    }
    String subprogram = lines == null ? "" : " !dbg " + lines.subprogram();
    writer.finish(head + prototype.applied(parameters) + " " + attributes + subprogram);
  }

  /** What this body calls a procedure by: its own version of it, or itself with no forwarding. */
  String bodyName(@IlmGlobalId int callee) {
    IlmGlobal globals = ilm.globals();
    String suffix = "";
    if (globals.has(callee, IlmTrait.AVX2_VERSION)
        && (callee == procedure || globals.linkage(callee) != IlmLinkage.WEAK)) {
      suffix = version.suffix;
    } else if (callee == procedure && globals.has(callee, IlmTrait.INTERNAL_BODY)) {
      suffix = ".recursive";
    }
    return LlvmSyntax.global(globals.name(callee) + suffix);
  }

  /** A variable's description can belong to only one body. */
  private boolean showsVariables() {
    return version != ProcessorVersion.BEFORE_AVX2;
  }

  private void commentOnLine(@IlmId int op) {
    if (ops.line(op) == line && ops.file(op) == file) {
      return;
    }
    line = ops.line(op);
    file = ops.file(op);
    if (context.options().dumps().html()) {
      writer.comment("line " + line + " file " + file);
    }
  }

  private LlvmValue get(@IlmId int op) {
    return op == Ids.NONE ? LlvmValue.NONE : results[op - body[0]];
  }

  private LlvmValue[] getAll(@IlmId int[] operands) {
    LlvmValue[] values = new LlvmValue[operands.length];
    for (int i = 0; i < operands.length; i++) {
      values[i] = get(operands[i]);
    }
    return values;
  }

  private LlvmValue evaluate(@IlmId int op) {
    IlmType type = ops.type(op);
    return switch (ops.kind(op)) {
      case CONSTANT ->
          new LlvmValue(type, LlvmSyntax.constant(type, ops.constantLow(op), ops.constantHigh(op)));
      case PARAMETER -> arguments.get(ops.parameterIndex(op));
      case STATIC_ADDRESS ->
          new LlvmValue(type, LlvmSyntax.global(ilm.globals().name(ops.staticAddressGlobal(op))));
      case FRAME_ADDRESS ->
          forwarded.includes(op) ? LlvmValue.NONE : frameAddress(ops.frameAddressLocal(op));
      case INDEX ->
          memory.index(
              get(ops.indexBase(op)),
              get(ops.indexOffset(op)),
              ops.indexScale(op),
              ops.indexInBounds(op));
      case UNARY -> unary(op);
      case BINARY -> parentheses.isUnfused(op) ? reals.unfused(() -> binary(op)) : binary(op);
      case COMPARE ->
          arithmetic.compare(
              ops.compareCondition(op), get(ops.compareLeft(op)), get(ops.compareRight(op)));
      case CONVERT -> conversions.convert(ops.convertMethod(op), get(ops.convertOperand(op)), type);
      case COMPLEX -> LlvmValue.complex(get(ops.complexReal(op)), get(ops.complexImaginary(op)));
      case SELECT ->
          code.select(
              get(ops.selectCondition(op)), get(ops.selectIfTrue(op)), get(ops.selectIfFalse(op)));
      case MATH -> math(op);
      case LOAD -> load(op);
      case ATOMIC ->
          new AtomicEmitter(ilm, writer)
              .emit(
                  op,
                  get(ops.atomicAddress(op)),
                  get(ops.atomicOperand(op)),
                  get(ops.atomicExpected(op)));
      case STACK_ALLOCATE -> memory.allocateOnStack(get(ops.stackAllocateBytes(op)));

      case CALL ->
          calls.call(
              context.prototypes().of(ops.callSignature(op)),
              callee(op),
              Arrays.asList(getAll(ops.callArguments(op))),
              get(ops.callResultAddress(op)),
              ops.callIsInlined(op) ? " alwaysinline" : ops.callIsKept(op) ? " noinline" : "");
      default -> throw new IllegalStateException(ops.kind(op) + " has no value");
    };
  }

  private void widen(@IlmId int op) {
    if (!lanes.isWide(op)) {
      return;
    }
    if (ops.is(op, IlmKind.LOAD)) {
      lanes.load(op, loadAccess(op));
    } else if (parentheses.isUnfused(op)) {
      reals.unfused(
          () -> {
            lanes.compute(op, false);
            return LlvmValue.NONE;
          });
    } else {
      lanes.compute(op, parentheses.needsFence(op));
    }
  }

  private String callee(@IlmId int call) {
    int address = ops.callCallee(call);
    if (!ops.is(address, IlmKind.STATIC_ADDRESS)) {
      return calls.shielded(get(address).text());
    }
    int callee = ops.staticAddressGlobal(address);
    String name = bodyName(callee);
    return ilm.globals().has(callee, IlmTrait.STRICT_FLOAT) ? name : calls.shielded(name);
  }

  private LlvmValue math(@IlmId int op) {
    IlmFunction function = ops.mathFunction(op);
    LlvmValue[] operands = getAll(ops.mathOperands(op));
    return function == IlmFunction.NEXT_AFTER && HalfPrecision.isHalf(operands[0])
        ? halves.nextAfter(operands[0], operands[1])
        : halves.widened(ops.type(op), wide -> functions.apply(function, wide), operands);
  }

  private LlvmValue unary(@IlmId int op) {
    IlmUnary operator = ops.unaryOperator(op);
    LlvmValue operand = get(ops.unaryOperand(op));
    if (operator == IlmUnary.ABSOLUTE && operand.type() == IlmType.C16) {
      return halves.widened(IlmType.F16, wide -> functions.modulus(wide[0]), operand);
    }
    LlvmValue result = arithmetic.unary(operator, operand, ops.unaryLicence(op));
    return parentheses.needsFence(op) ? reals.fence(result) : result;
  }

  private LlvmValue binary(@IlmId int op) {
    int left = ops.binaryLeft(op);
    LlvmValue right = get(ops.binaryRight(op));
    // A product on the right is mostly added to a running total, which fusing would delay.
    if (right.isComplex()
        && ops.binaryOperator(op) == IlmBinary.ADD
        && ops.is(left, IlmKind.BINARY)
        && ops.binaryOperator(left) == IlmBinary.MULTIPLY
        && functions.fuses(right)) {
      return arithmetic.multiplyAdd(get(ops.binaryLeft(left)), get(ops.binaryRight(left)), right);
    }
    IlmBinary operator = ops.binaryOperator(op);
    if (ops.type(op) == IlmType.C16
        || (ops.type(op) == IlmType.F16
            && (operator == IlmBinary.POWER || operator == IlmBinary.REMAINDER))) {
      return halves.widened(
          ops.type(op),
          wide -> arithmetic.binary(operator, wide[0], wide[1], IlmLicence.EXACT),
          get(left),
          right);
    }
    return arithmetic.binary(operator, get(left), right, ops.binaryLicence(op));
  }

  private void perform(@IlmId int op) {
    switch (ops.kind(op)) {
      case STORE -> store(op);
      case COPY -> copy(op);
      case FILL -> fill(op);

      case DECLARE -> declare(op);
      case ENTER_SCOPE -> {}
      case RETURN -> calls.leave(prototype, parameters, get(ops.returnValue(op)));
      case LABEL -> place(op);
      case JUMP ->
          writer.terminator(
              "br "
                  + label(ops.jumpLabel(op))
                  + context.hints().loop(ops.jumpLoop(op), groups.ofLoop(ops.jumpLoop(op))));
      case BRANCH -> branch(op);
      case SWITCH -> select(op);
      case UNREACHABLE -> writer.terminator("unreachable");
      default -> throw new IllegalStateException(ops.kind(op) + " has a value");
    }
  }

  private void place(@IlmId int label) {
    writer.label("L" + ops.labelNumber(label));
    lanes.enter(label);
    if (lastValues.isAtRisk(label)) {
      // This costs no instruction, and the loop can still be vectorised.
      String call = "call " + code.invocation(IlmType.VOID, "@llvm.sideeffect", "");
      writer.effect(call + code.callSuffix() + groups.ofAccess(label));
    }
  }

  private LlvmValue frameAddress(@IlmLocalId int local) {
    if (frame.get(local) == null) {
      IlmLocal locals = ilm.locals();
      String name =
          writer.allocate(locals.name(local), locals.bytes(local), locals.alignment(local));
      if (context.options().optimizationLevel() >= 2 && locals.bytes(local) >= LEAST_MARKED_BYTES) {
        writer.markLifetime(name);
      }
      frame.put(local, new LlvmValue(IlmType.PTR, name));
    }
    return frame.get(local);
  }

  private LlvmValue load(@IlmId int op) {
    if (forwarded.includes(ops.loadAddress(op))) {
      return forwarded.load(ops.loadAddress(op));
    }
    return memory.load(ops.type(op), get(ops.loadAddress(op)).text(), loadAccess(op));
  }

  private Access loadAccess(@IlmId int op) {
    String metadata =
        context.hints().access(ops.loadAliasClass(op), ops.loadRegion(op)) + groups.ofAccess(op);
    return new Access(ops.loadAlignment(op), ops.loadIsVolatile(op), metadata);
  }

  private void store(@IlmId int op) {
    shifts.follow(op);
    String metadata =
        context.hints().access(ops.storeAliasClass(op), ops.storeRegion(op)) + groups.ofAccess(op);
    Access access = new Access(ops.storeAlignment(op), ops.storeIsVolatile(op), metadata);
    if (lanes.isWide(op) && lanes.store(op, access)) {
      return;
    }
    if (forwarded.includes(ops.storeAddress(op))) {
      forwarded.store(ops.storeAddress(op), get(ops.storeValue(op)));
      return;
    }
    LlvmValue value = get(ops.storeValue(op));
    if (shifts.isElementShift(op)) {
      // This costs no instruction, and keeps the loop a loop.
      value = new LlvmValue(value.type(), writer.value("freeze " + value.typed()));
    }
    memory.store(value, get(ops.storeAddress(op)).text(), access);
  }

  private void copy(@IlmId int op) {
    memory.copy(
        get(ops.copyDestination(op)).text(),
        get(ops.copySource(op)).text(),
        get(ops.copyBytes(op)),
        new Access(ops.copyAlignment(op), ops.copyIsVolatile(op) || shifts.isBlockShift(op), ""),
        ops.copyMayOverlap(op));
  }

  private void fill(@IlmId int op) {
    memory.fill(
        get(ops.fillDestination(op)).text(),
        get(ops.fillPattern(op)),
        get(ops.fillBytes(op)),
        new Access(ops.fillAlignment(op), ops.fillIsVolatile(op), ""));
  }

  private void declare(@IlmId int op) {
    if (!showsVariables()) {
      return;
    }
    int address = ops.declareAddress(op);
    boolean isFrameSlot = ops.is(address, IlmKind.FRAME_ADDRESS);
    context
        .debug()
        .orElseThrow()
        .declare(
            writer,
            ops.declareVariable(op),
            get(address).text(),
            isFrameSlot,
            ops.declareIsIndirect(op));
  }

  private void branch(@IlmId int op) {
    if (lanes.endsLoop(op)) {
      writer.terminator("br " + label(ops.branchIfFalse(op)));
      return;
    }
    // Even without optimisation, a call that a constant rules out must need no definition.
    int condition = ops.branchCondition(op);
    if (ops.is(condition, IlmKind.CONSTANT)) {
      writer.terminator(
          "br "
              + label(
                  ops.constantLow(condition) != 0 ? ops.branchIfTrue(op) : ops.branchIfFalse(op)));
      return;
    }
    writer.terminator(
        "br "
            + get(condition).typed()
            + ", "
            + label(ops.branchIfTrue(op))
            + ", "
            + label(ops.branchIfFalse(op))
            + context.hints().branch(ops.branchLikelihood(op)));
  }

  private void select(@IlmId int op) {
    IlmCase cases = ilm.cases();
    LlvmValue selector = get(ops.switchSelector(op));
    StringBuilder text = new StringBuilder("switch ").append(selector.typed());
    text.append(", ").append(label(ops.switchOtherwise(op))).append(" [");
    for (int way : ops.switchCases(op)) {
      text.append("\n    ").append(LlvmValue.integer(selector.type(), cases.value(way)).typed());
      text.append(", ").append(label(cases.label(way)));
    }
    writer.terminator(text.append(" ]").toString());
  }

  private static String label(int number) {
    return "label %L" + number;
  }
}
