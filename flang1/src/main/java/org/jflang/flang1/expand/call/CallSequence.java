package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Consumer;
import org.jflang.flang1.expand.check.CallChecks;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;

/** Emits one call: its arguments, the address of what it calls, and the copies back. */
public final class CallSequence extends AbstractExpander {
  private final CallChecks checks;
  private final DynamicTypes dynamicTypes;
  private final Variables variables;
  private final ArgumentAssociation association;
  private final BindingDispatch dispatch;

  public CallSequence(
      ProcedureContext context,
      CallChecks checks,
      DynamicTypes dynamicTypes,
      Variables variables,
      ArgumentAssociation association,
      BindingDispatch dispatch) {
    super(context);
    this.checks = checks;
    this.dynamicTypes = dynamicTypes;
    this.variables = variables;
    this.association = association;
    this.dispatch = dispatch;
  }

  /** Calls a function that stores its result in its caller's memory. */
  void invokeInto(View place, @AstId int call, Consumer<ArgumentAssociation.Arguments> arguments) {
    invoke(
        call,
        NONE,
        list -> {
          list.addResult(place.address(), place.length());
          list.data.put(0, place);
          arguments.accept(list);
        });
  }

  public void addActuals(@AstId int call, ArgumentAssociation.Arguments list) {
    int described = comp.symbols.calleeInterface(call);
    @AstId int[] actuals = comp.symbols.actuals(call);
    for (int i = 0; i < actuals.length; i++) {
      list.add(described == NONE ? NONE : syms.membersAt(described, i), actuals[i]);
    }
  }

  /** Makes the call in a scope of its own, and assigns what it returns to a target or NONE. */
  void invoke(
      @AstId int call, @AstId int target, Consumer<ArgumentAssociation.Arguments> arguments) {
    Runnable invocation =
        () -> {
          int described = comp.symbols.calleeInterface(call);
          ArgumentAssociation.Arguments list =
              association.start(described, comp.symbols.actuals(call));
          arguments.accept(list);
          int callee = calleeAddress(ast.callCallee(call), list);
          checks.around(call, callee, list.data, () -> transfer(call, target, callee, list));
        };
    if (mayPointIntoTemporary(call)) {
      invocation.run();
    } else {
      cleanups.scope(invocation);
    }
  }

  /**
   * A pointer result may lead into an expression that a TARGET dummy takes, which then lasts as
   * long as the statement. No copy back may wait as long.
   */
  private boolean mayPointIntoTemporary(@AstId int call) {
    if (!syms.has(comp.symbols.resultOf(call), SymFlag.POINTER)) {
      return false;
    }
    @AstId int[] actuals = comp.symbols.actuals(call);
    boolean takesTemporary = false;
    for (int i = 0; i < actuals.length; i++) {
      int dummy = syms.membersAt(comp.symbols.calleeInterface(call), i);
      if (actuals[i] != NONE && comp.symbols.isVariable(actuals[i])) {
        if (syms.intent(dummy) != Intent.IN) {
          return false;
        }
      } else {
        takesTemporary |= actuals[i] != NONE && syms.has(dummy, SymFlag.TARGET);
      }
    }
    return takesTemporary;
  }

  private void transfer(
      @AstId int call, @AstId int target, @AstId int callee, ArgumentAssociation.Arguments list) {
    int described = comp.symbols.calleeInterface(call);
    int binding = comp.symbols.calleeOf(call);
    View object = list.passedObject(binding);
    if (!ast.is(ast.callCallee(call), AstKind.BINDING_REF)
        || object == null
        || !types.isPolymorphic(object.type())) {
      emit.callProcedure(target, callee, described, list.all());
      return;
    }
    dispatch.call(
        binding,
        object,
        callee,
        list.passedDescriptor(binding),
        (procedure, descriptor) ->
            emit.callProcedure(target, procedure, described, list.allWith(binding, descriptor)));
  }

  /** A passed object has been evaluated already, as an argument. */
  private @AstId int calleeAddress(@AstId int callee, ArgumentAssociation.Arguments arguments) {

    int procedure = comp.symbols.whole(callee);
    View object = arguments.passedObject(procedure);
    if (ast.is(callee, AstKind.BINDING_REF)) {
      int table =
          object == null
              ? dynamicTypes.tableEvenIfNull(ast.bindingRefObject(callee))
              : dynamicTypes.table(object.type());
      return dynamicTypes.procedureOf(table, procedure);
    }
    return object == null
        ? procedureAddress(callee)
        : dataAddress(variables.slot(object, procedure));
  }
}
