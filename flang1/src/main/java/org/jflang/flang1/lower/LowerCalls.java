package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.Captures;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ids.IlmInterfaceList;
import org.jflang.shared.ids.IlmList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeAttribute;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.runtime.RuntimeType;

/** Lowers calls. A call's signature comes from its own arguments, whatever the callee declares. */
final class LowerCalls {
  private final Frame frame;
  private final IlmBuilder code;
  private final ModuleContext module;
  private final Compilation comp;
  private final Ast ast;
  private final Captures captures;
  private final ExceptionGuard guard;
  private final LowerExpressions expressions;

  LowerCalls(Frame frame, Captures captures, ExceptionGuard guard, LowerExpressions expressions) {
    this.guard = guard;
    this.frame = frame;
    this.captures = captures;
    this.expressions = expressions;
    code = frame.code;
    module = frame.module;
    comp = module.comp;
    ast = comp.ast;
  }

  /** A PLAIN_CALL; {@code resultAddress} is NONE unless it returns a record. */
  @IlmId
  int plain(@AstId int call, @IlmId int resultAddress) {
    int type = ast.type(call);
    IlmList arguments = new IlmList();
    IlmInterfaceList slots = new IlmInterfaceList();
    if (!module.signatures.hidesResult(ast.plainCallProcedure(call), type)) {
      return invoke(call, module.signatures.slot(type), arguments, slots, resultAddress);
    }
    Frame.Cell result = frame.cell("result", module.signatures.stored(type));
    arguments.add(code.frameAddress(result.local()));
    slots.add(module.signatures.scalarSlot(IlmType.PTR));
    invoke(call, NONE, arguments, slots, NONE);
    return result.get();
  }

  /** Adds the call's own arguments to those that go first, and makes the call. */
  private @IlmId int invoke(
      @AstId int call,
      @IlmInterfaceId int result,
      IlmList arguments,
      IlmInterfaceList slots,
      @IlmId int resultAddress) {
    int procedure = captures.directCallee(call);
    int position = 0;
    for (int argument : comp.argt.arguments(ast.plainCallArguments(call))) {
      arguments.add(expressions.passed(argument));
      slots.add(
          ast.type(argument) == comp.types.address
              ? module.signatures.addressSlot(module.promises.argument(procedure, position))
              : module.signatures.slot(ast.type(argument)));
      position++;
    }
    for (int captured : captures.of(procedure)) {
      arguments.add(frame.address(captured));
      slots.add(module.signatures.scalarSlot(IlmType.PTR));
    }
    int signature =
        module.ilm.interfaces().newSignature(result, slots.toArray(), mayBeVariadic(procedure));
    int callee =
        procedure == NONE
            ? expressions.value(ast.plainCallCallee(call))
            : code.staticAddress(module.globals.procedure(procedure, signature));
    // Once inlined, the operations of a callee without a guard could move ahead of the call's
    // condition.
    boolean hides =
        (guard.isOn() && !comp.symbols.observesExceptions(module.objects.original(procedure)))
            || module.promises.mustNotInline(procedure);
    guard.newBlock();
    int op =
        code.call(
            hides ? hidden(frame, callee) : callee, signature, arguments.toArray(), resultAddress);
    if (procedure != NONE) {
      module.calls.put(op, new LoweredFile.CallSite(frame.position(), comp.syms.name(procedure)));
    }
    return op;
  }

  /** The address of a procedure, such that LLVM cannot tell what a call of it does. */
  private static @IlmId int hidden(Frame frame, @IlmId int callee) {
    Frame.Cell cell = frame.cell("callee", IlmType.PTR);
    cell.set(callee);
    return frame.code.load(
        IlmType.PTR,
        frame.code.frameAddress(cell.local()),
        new Access(cell.alignment(), true, NONE, 0));
  }

  private boolean mayBeVariadic(@SymId int procedure) {
    return comp.options.has(Switch.VARIADIC_CALLS)
        && (procedure == NONE
            || module.objects.host(procedure) == NONE
            || comp.syms.has(procedure, SymFlag.BIND_C));
  }

  /** A RUNTIME_CALL. */
  @IlmId
  int runtime(@AstId int call) {
    IlmList arguments = new IlmList();
    boolean isVolatile = false;
    for (int argument : comp.argt.arguments(ast.runtimeCallArguments(call))) {
      isVolatile |= expressions.isVolatile(argument);
      boolean isLogical = comp.types.isLogical(ast.type(argument));
      arguments.add(isLogical ? expressions.value(argument) : expressions.passed(argument));
    }
    guard.newBlock();
    int result = runtime(frame, ast.runtimeCallEntry(call), isVolatile, arguments.toArray());
    return ast.type(call) == NONE || code.type(result) == IlmType.VOID
        ? result
        : code.convert(result, module.signatures.stored(ast.type(call)));
  }

  /** Calls the runtime, converting integers and truth values to the types that it declares. */
  static @IlmId int runtime(Frame frame, RuntimeEntry entry, @IlmId int... arguments) {
    return runtime(frame, entry, false, arguments);
  }

  /** A call that is given VOLATILE data is neither moved nor dropped, even if it only reads. */
  private static @IlmId int runtime(
      Frame frame, RuntimeEntry entry, boolean isVolatile, @IlmId int[] arguments) {
    Signatures signatures = frame.module.signatures;
    List<RuntimeType> parameters = entry.parameters();
    if (parameters.size() != arguments.length) {
      throw new IllegalStateException(entry + " takes " + parameters.size() + " arguments");
    }
    IlmList converted = new IlmList();
    IlmInterfaceList slots = new IlmInterfaceList();
    for (int i = 0; i < arguments.length; i++) {
      IlmType type = signatures.of(parameters.get(i));
      converted.add(frame.code.convert(arguments[i], type));
      slots.add(signatures.scalarSlot(type));
    }
    int result =
        entry.result() == RuntimeType.PTR
            ? signatures.addressSlot(frame.module.promises.result(entry))
            : signatures.scalarSlot(signatures.of(entry.result()));
    int signature = signatures.signature(result, slots);
    int callee = frame.code.staticAddress(frame.module.globals.runtime(entry, signature));
    int call =
        frame.code.call(
            isVolatile ? hidden(frame, callee) : callee, signature, converted.toArray(), NONE);
    if (entry.attributes().contains(RuntimeAttribute.NORETURN)) {
      frame.code.unreachable();
    }
    return call;
  }
}
