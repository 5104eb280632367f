package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Consumer;
import org.jflang.flang1.abi.ArgumentPassing;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;

/** References to functions and subroutines. */
public final class ExpandCall extends AbstractExpander {
  public ExpandCall(Expansion expansion) {
    super(expansion);
  }

  /** Whether an expression stands for a procedure: a name, a pointer, or a function's result. */
  public boolean isProcedure(@AstId int expr) {
    return comp.symbols.isProcedure(comp.symbols.whole(expr))
        || comp.symbols.isProcedure(comp.symbols.resultOf(expr));
  }

  public @AstId int procedureAddress(@AstId int procedure) {
    if (expansion.evaluator.isNullPointer(procedure)) {
      return build.nullAddress;
    }
    if (ast.alias(procedure) != NONE) {
      // A component's default.
      return ops.memory(types.address, ops.addressOfConstant(ast.alias(procedure)), Origin.PRIVATE);
    }
    if (syms.has(comp.symbols.whole(procedure), SymFlag.CRAY_POINTEE)) {
      return expansion.variables.slot(ast.identSym(procedure)).address();
    }
    return comp.symbols.isPointer(procedure)
        ? expansion.descriptors.base(expansion.designators.slot(procedure))
        : ops.addressOf(ast.identSym(procedure));
  }

  @SymId
  public int calleeOf(@AstId int call) {
    return comp.symbols.whole(ast.callCallee(call));
  }

  @SymId
  public int interfaceOf(@AstId int call) {
    return comp.symbols.interfaceOf(calleeOf(call));
  }

  @AstId
  public int[] actuals(@AstId int call) {
    return comp.argt.arguments(ast.callArguments(call));
  }

  /** Whether a reference is elemental, and has an array among its arguments. */
  public boolean isOverArrays(@AstId int call) {
    return syms.has(interfaceOf(call), SymFlag.ELEMENTAL) && ast.shape(call) != NONE;
  }

  public Value function(@AstId int call) {
    if (comp.symbols.is(calleeOf(call), SymKind.STATEMENT_FUNCTION)) {
      return statementFunction(call);
    }
    return isOverArrays(call)
        ? new ElementalCall(expansion, call).function()
        : function(call, list -> addActuals(call, list));
  }

  /** Calls a function on the arguments that {@code arguments} passes. */
  public Value function(@AstId int call, Consumer<ArgumentAssociation> arguments) {
    int result = comp.symbols.resultOf(call);
    int type = ast.type(call);
    ArgumentPassing passing = new ArgumentPassing(comp, interfaceOf(call));
    if (passing.returnsValue(result, type)) {
      View place =
          expansion.temporaries.allocate(type, types.isCharacter(type) ? build.one : NONE, NONE);
      invoke(call, load(place), arguments);
      return types.fitsRegister(type) ? register(emit.settle(load(place))) : place;
    }
    if (!syms.has(result, SymFlag.POINTER)) {
      expansion.remarks.result(call);
    }
    if (result != NONE && comp.layout.representation(result) != Representation.DIRECT) {
      Slot slot = resultSlot(call, arguments);
      View view = expansion.variables.resultView(slot, callersLength(call));
      if (syms.has(result, SymFlag.POINTER)) {
        view = view.withOrigin(new Origin(NONE, Reach.ANY, call));
      } else if (syms.has(result, SymFlag.ALLOCATABLE)) {
        expansion.moves.noteAllocatableResult(view, slot);
      }
      return view.withLowers(comp.shd.lowers(view.shape()));
    }
    int shape = comp.shapes.ofConstantExtents(comp.shapes.constantExtents(syms.shape(result)));
    View place = expansion.temporaries.unremarked(type, callersLength(call), shape);
    if (types.isManaged(type)) {
      expansion.cleanups.add(() -> expansion.objects.end(place));
    }
    invokeInto(place, call, arguments);
    return place;
  }

  /** Calls a function that stores its result in its caller's memory. */
  void invokeInto(View place, @AstId int call, Consumer<ArgumentAssociation> arguments) {
    invoke(
        call,
        NONE,
        list -> {
          list.addResult(place.address(), place.length());
          arguments.accept(list);
        });
  }

  /** The length of a character result, unless the function decides it; otherwise NONE. */
  @AstId
  public int callersLength(@AstId int call) {
    int type = ast.type(call);
    int result = comp.symbols.resultOf(call);
    if (!types.isCharacter(type)
        || (result != NONE && !new ArgumentPassing(comp, NONE).hasLength(result))) {
      return NONE;
    }
    int saved = syms.savedLength(calleeOf(call));
    int length = saved != NONE ? saved : comp.dtypes.characterLength(type);
    if (length == NONE) {
      throw expansion.unsupported(
          "a reference to a CHARACTER(*) function whose length is not declared here");
    }
    return emit.save(ops.max(index(length), build.zero));
  }

  /** The storage in which a function has left its pointer, allocatable or automatic result. */
  public Slot resultSlot(@AstId int call) {
    return resultSlot(call, list -> addActuals(call, list));
  }

  private Slot resultSlot(@AstId int call, Consumer<ArgumentAssociation> arguments) {
    int result = comp.symbols.resultOf(call);
    return resultSlot(
        call,
        arguments,
        expansion.offers.isOfferedFor(result)
            ? expansion.scratch.reserve(syms.type(result))
            : expansion.scratch.none());
  }

  /** An automatic result is built in the reserve, if it fits. */
  public Slot resultSlot(
      @AstId int call, Consumer<ArgumentAssociation> arguments, ScratchStorage.Reserve reserve) {
    int result = comp.symbols.resultOf(call);
    Slot slot = expansion.descriptors.temporaryLike(result);
    int length = callersLength(call);
    boolean isOffered = expansion.offers.isOfferedFor(result);
    if (isOffered) {
      expansion.offers.offer(slot, reserve);
    }
    invoke(
        call,
        NONE,
        list -> {
          list.addResult(slot.address(), length);
          arguments.accept(list);
        });
    if (isOffered) {
      expansion.cleanups.add(
          () -> expansion.scratch.giveBack(reserve, expansion.descriptors.base(slot)));
    } else if (!syms.has(result, SymFlag.POINTER)) {
      expansion.cleanups.add(
          () -> expansion.lifetimes.free(slot, () -> expansion.variables.resultView(slot, length)));
    }
    return slot;
  }

  /** A CALL statement. */
  public void subroutine(@AstId int call) {
    if (isOverArrays(call)) {
      new ElementalCall(expansion, call).subroutine();
      return;
    }
    AstList cases = new AstList();
    for (int actual : actuals(call)) {
      if (ast.is(actual, AstKind.LABEL_REF)) {
        cases.add(ast.newSwitchCase(NONE, NONE, cases.size() + 1L, ast.labelRefLabel(actual)));
      }
    }
    int chosen = cases.isEmpty() ? NONE : emit.variable("alternate", types.integer(4));
    invoke(call, chosen, list -> addActuals(call, list));
    if (chosen != NONE) {
      emit.jumpBy(chosen, cases.toArray());
    }
  }

  /** A DEFINED_ASSIGN's call. Its right side is copied only if the call may change it. */
  public void definedAssignment(@AstId int call) {
    @AstId int[] sides = actuals(call);
    int source = ast.is(sides[1], AstKind.PARENS) ? ast.parensOperand(sides[1]) : sides[1];
    if (comp.symbols.isVariable(source) && mayChangeRightSide(call, source)) {
      subroutine(call);
    } else {
      definedAssignment(call, sides[0], source);
    }
  }

  /** Calls a defined assignment on other expressions, which it is passed as they are. */
  public void definedAssignment(@AstId int call, @AstId int target, @AstId int source) {
    subroutine(build.call(NONE, ast.shape(call), ast.callCallee(call), target, source));
  }

  /** Whether a defined assignment may change a designator, or what a function reads. */
  public boolean mayChangeRightSide(@AstId int call, @AstId int read) {
    int target = actuals(call)[0];
    int dummy = syms.membersAt(interfaceOf(call), 1);
    // Programs point to a right side that is declared TARGET, or read it on other images.
    boolean wantsOriginal =
        (syms.has(dummy, SymFlag.TARGET) || comp.symbols.corank(dummy) > 0)
            && comp.symbols.root(target) != comp.symbols.root(read);
    return expansion.aliasing.mayOverlap(target, read)
        || (!wantsOriginal
            && expansion.aliasing.mayHaveSideEffectOn(calleeOf(call), ast.type(target), read));
  }

  /** Calls a defined assignment on values, in place of the arguments that its CALL has. */
  public void definedAssignment(@AstId int call, View target, Value source) {
    @SymId int[] dummies = syms.members(interfaceOf(call));
    invoke(
        call,
        NONE,
        list -> {
          list.addData(dummies[0], build.logical(true), () -> target, true);
          list.addData(dummies[1], build.logical(true), () -> source, false);
        });
  }

  /** Calls a function on scalars of its result's type and length. */
  public Value apply(@AstId int function, Value... operands) {
    @SymId int[] dummies = syms.members(comp.symbols.interfaceOf(comp.symbols.whole(function)));
    int call = build.call(operands[0].type(), NONE, function, new @AstId int[operands.length]);
    return function(
        call,
        list -> {
          for (int i = 0; i < operands.length; i++) {
            Value operand = operands[i];
            list.addData(dummies[i], build.logical(true), () -> operand, false);
          }
        });
  }

  public void addActuals(@AstId int call, ArgumentAssociation list) {
    int described = interfaceOf(call);
    @AstId int[] actuals = actuals(call);
    for (int i = 0; i < actuals.length; i++) {
      list.add(described == NONE ? NONE : syms.membersAt(described, i), actuals[i]);
    }
  }

  /** Makes the call in a scope of its own, and assigns what it returns to a target or NONE. */
  void invoke(@AstId int call, @AstId int target, Consumer<ArgumentAssociation> arguments) {
    expansion.cleanups.scope(
        () -> {
          int described = interfaceOf(call);
          ArgumentAssociation list = new ArgumentAssociation(expansion, described, actuals(call));
          arguments.accept(list);
          int callee = calleeAddress(ast.callCallee(call), list);
          int binding = calleeOf(call);
          View object = list.passedObject(binding);
          if (!ast.is(ast.callCallee(call), AstKind.BINDING_REF)
              || object == null
              || !types.isPolymorphic(object.type())) {
            emitCall(target, callee, described, list.all());
            return;
          }
          expansion.dispatch.call(
              binding,
              object,
              callee,
              list.passedDescriptor(binding),
              (procedure, descriptor) ->
                  emitCall(target, procedure, described, list.allWith(binding, descriptor)));
        });
  }

  public void emitCall(
      @AstId int target, @AstId int callee, @SymId int described, @AstId int[] arguments) {
    int plain =
        build.finish(
            ast.newPlainCall(
                ast.type(target), NONE, callee, described, comp.argt.create(arguments)));
    emit.add(
        target == NONE
            ? ast.newEvaluate(NONE, NONE, plain)
            : ast.newAssign(NONE, NONE, target, plain));
  }

  /** A passed object has been evaluated already, as an argument. */
  private @AstId int calleeAddress(@AstId int callee, ArgumentAssociation arguments) {
    DynamicTypes dynamicTypes = expansion.dynamicTypes;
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
        : expansion.descriptors.base(expansion.variables.slot(object, procedure));
  }

  private Value statementFunction(@AstId int call) {
    int function = calleeOf(call);
    @SymId int[] dummies = syms.members(function);
    @AstId int[] actuals = actuals(call);
    Value[] values = new Value[dummies.length];
    for (int i = 0; i < dummies.length; i++) {
      values[i] =
          comp.symbols.isVariable(actuals[i]) && isLocated(dummies[i], syms.definition(function))
              ? expansion.values.pin(view(actuals[i]))
              : asDeclared(dummies[i], value(actuals[i]));
    }
    return asDeclared(
        function,
        expansion.variables.withBindings(dummies, values, () -> value(syms.definition(function))));
  }

  /** Whether an expression takes LOC of a dummy, which must then stand for its actual itself. */
  private boolean isLocated(@SymId int dummy, @AstId int expr) {
    if (ast.is(expr, AstKind.UNARY) && ast.unaryOperator(expr) == Operator.LOC) {
      return comp.symbols.whole(ast.unaryOperand(expr)) == dummy;
    }
    boolean[] found = {false};
    ast.forEachChild(expr, child -> found[0] |= isLocated(dummy, child));
    return found[0];
  }

  private Value asDeclared(@SymId int object, Value value) {
    if (types.fitsRegister(syms.type(object))) {
      return expansion.values.settle(value);
    }
    boolean isAssumed = types.hasLengthForm(syms.type(object), LengthForm.ASSUMED);
    View copy =
        expansion.temporaries.allocate(
            value.type(),
            isAssumed ? value.length() : expansion.variables.declaredLength(object),
            NONE);
    expansion.assignments.store(copy, value);
    return copy;
  }
}
