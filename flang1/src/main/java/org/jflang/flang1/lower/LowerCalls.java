package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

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
import org.jflang.shared.ilm.IlmLikelihood;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.options.Switch;

/** Lowers calls. A call's signature comes from its own arguments, whatever the callee declares. */
final class LowerCalls {
  private final Frame frame;
  private final Signatures signatures;
  private final Globals globals;
  private final RuntimeCalls runtimeCalls;
  private final Promises promises;
  private final IlmBuilder code;
  private final ModuleContext module;
  private final Compilation comp;
  private final Ast ast;
  private final Captures captures;
  private final ExceptionGuard guard;
  private final LowerExpressions expressions;

  LowerCalls(
      Frame frame,
      Signatures signatures,
      Globals globals,
      Promises promises,
      Captures captures,
      ExceptionGuard guard,
      LowerExpressions expressions) {
    this.signatures = signatures;
    this.globals = globals;
    runtimeCalls = new RuntimeCalls(signatures, globals, promises);
    this.promises = promises;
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
    if (!signatures.hidesResult(ast.plainCallProcedure(call), type)) {
      return invoke(call, signatures.slot(type), arguments, slots, resultAddress);
    }
    Frame.Cell result = frame.cell("result", signatures.stored(type));
    arguments.add(code.frameAddress(result.local()));
    slots.add(signatures.scalarSlot(IlmType.PTR));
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
              ? signatures.addressSlot(promises.argument(procedure, position))
              : signatures.slot(ast.type(argument)));
      position++;
    }
    for (int captured : captures.of(procedure)) {
      arguments.add(frame.address(captured));
      slots.add(signatures.scalarSlot(IlmType.PTR));
    }
    int signature =
        module.ilm.interfaces().newSignature(result, slots.toArray(), mayBeVariadic(procedure));
    int callee =
        procedure == NONE
            ? expressions.value(ast.plainCallCallee(call))
            : code.staticAddress(globals.procedure(procedure, signature));
    // Once inlined, the operations of a callee without a guard could move ahead of the call's
    // condition.
    boolean hides =
        (guard.isOn() && !comp.symbols.observesExceptions(module.objects.original(procedure)))
            || promises.mustNotInline(procedure);
    guard.newBlock();
    int op =
        code.call(
            hides ? frame.hidden(callee) : callee, signature, arguments.toArray(), resultAddress);
    if (procedure != NONE) {
      module.calls.put(op, new LoweredFile.CallSite(frame.position(), comp.syms.name(procedure)));
    }
    return op;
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
    int result =
        runtimeCalls.call(frame, ast.runtimeCallEntry(call), isVolatile, arguments.toArray());
    return ast.type(call) == NONE || code.type(result) == IlmType.VOID
        ? result
        : code.convert(result, signatures.stored(ast.type(call)));
  }

  /** The call of a GUARDED. Its arguments come first, since the statement may use them again. */
  void guard(@AstId int guarded) {
    int condition = expressions.value(ast.guardedCondition(guarded));
    IlmList arguments = new IlmList();
    for (int argument : comp.argt.arguments(ast.guardedArguments(guarded))) {
      arguments.add(expressions.value(argument));
    }
    int rare = code.newLabel();
    int after = code.newLabel();
    code.branch(condition, rare, after, IlmLikelihood.UNLIKELY);
    code.place(rare);
    runtimeCalls.call(frame, ast.guardedEntry(guarded), arguments.toArray());
    code.place(after);
    guard.newBlock();
  }
}
