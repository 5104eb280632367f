package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Supplier;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.assign.ElementwiseAssignment;
import org.jflang.flang1.expand.assign.Reallocation;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.runtime.RuntimeType;

/** The statements that OpenMP directives have become. */
public final class ExpandDirective extends AbstractExpander {
  private final Descriptors descriptors;
  private final Variables variables;
  private final Lifetimes lifetimes;
  private final ElementwiseAssignment elementwise;
  private final Reallocation reallocation;

  public ExpandDirective(
      ProcedureContext context,
      Descriptors descriptors,
      Variables variables,
      Lifetimes lifetimes,
      ElementwiseAssignment elementwise,
      Reallocation reallocation) {
    super(context);
    this.descriptors = descriptors;
    this.variables = variables;
    this.lifetimes = lifetimes;
    this.elementwise = elementwise;
    this.reallocation = reallocation;
  }

  public void step(@AstId int node) {
    RuntimeEntry entry = ast.openmpEntry(node);
    @AstId int[] arguments = comp.argt.arguments(ast.openmpArguments(node));
    for (int i = 0; i < arguments.length; i++) {
      int type = ast.type(arguments[i]);
      if (entry.parameters().get(i) == RuntimeType.PTR && type != types.address) {
        arguments[i] = view(arguments[i]).address();
      } else {
        arguments[i] =
            types.isLogical(type)
                ? ops.select(scalar(arguments[i]), build.one, build.zero)
                : scalar(arguments[i]);
      }
    }
    int result = emit.runtime(entry, arguments);
    if (ast.openmpResult(node) != NONE) {
      emit.assign(ast.openmpResult(node), result);
    }
  }

  public void copyVariable(@AstId int node) {
    int target = ast.copyVariableTarget(node);
    int source = ast.copyVariableSource(node);
    int storage = ast.copyVariableStorage(node);
    boolean withValue = !ast.copyVariableWithoutValue(node);
    if (storage != NONE) {
      Slot foreign = new Slot(ast.identSym(source), storage, Origin.PRIVATE);
      emit.ifThen(
          ops.not(ops.equal(storage, ops.addressOf(ast.identSym(target)))),
          () -> copy(target, foreign.object(), foreign, () -> variables.view(foreign), withValue));
      return;
    }
    int variable = ast.identSym(source);
    emit.ifThen(
        syms.has(variable, SymFlag.OPTIONAL)
            ? ops.notNull(ops.addressOf(variable))
            : build.logical(true),
        () ->
            copy(
                target,
                variable,
                variables.slot(variable),
                () -> viewEvenIfNull(source),
                withValue));
  }

  private void copy(
      @AstId int target, @SymId int variable, Slot source, Supplier<View> data, boolean withValue) {
    int copy = ast.identSym(target);
    Slot slot = variables.slot(copy);
    if (comp.symbols.isProcedure(copy)) {
      emit.assign(dataAddress(slot), dataAddress(source));
    } else if (syms.has(copy, SymFlag.POINTER)) {
      descriptors.associate(slot, data.get());
    } else if (!syms.has(copy, SymFlag.ALLOCATABLE)) {
      elementwise.assign(value(target), data.get(), null, elementwise::assignScalar);
    } else {
      emit.ifElse(
          syms.has(variable, SymFlag.ALLOCATABLE)
              ? ops.notNull(dataAddress(source))
              : build.logical(true),
          () -> {
            Reallocation.Target like = reallocation.of(slot, data.get());
            if (withValue) {
              like.assign(target, NONE);
            } else {
              like.allocate();
            }
          },
          () -> lifetimes.release(slot));
    }
  }
}
