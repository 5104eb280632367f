package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Supplier;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.assign.Reallocation;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.runtime.RuntimeType;

/** The statements that OpenMP directives have become. */
public final class ExpandDirective extends AbstractExpander {
  public ExpandDirective(Expansion expansion) {
    super(expansion);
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
          () ->
              copy(
                  target,
                  foreign.object(),
                  foreign,
                  () -> expansion.variables.view(foreign),
                  withValue));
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
                expansion.variables.slot(variable),
                () -> expansion.designators.viewEvenIfNull(source),
                withValue));
  }

  private void copy(
      @AstId int target, @SymId int variable, Slot source, Supplier<View> data, boolean withValue) {
    int copy = ast.identSym(target);
    Slot slot = expansion.variables.slot(copy);
    if (comp.symbols.isProcedure(copy)) {
      emit.assign(expansion.descriptors.base(slot), expansion.descriptors.base(source));
    } else if (syms.has(copy, SymFlag.POINTER)) {
      expansion.descriptors.associate(slot, data.get());
    } else if (!syms.has(copy, SymFlag.ALLOCATABLE)) {
      expansion.assignments.assign(
          value(target), data.get(), null, expansion.assignments::assignScalar);
    } else {
      emit.ifElse(
          syms.has(variable, SymFlag.ALLOCATABLE)
              ? ops.notNull(expansion.descriptors.base(source))
              : build.logical(true),
          () -> {
            Reallocation like = new Reallocation(expansion, slot, data.get());
            if (withValue) {
              like.assign(target, NONE);
            } else {
              like.allocate();
            }
          },
          () -> expansion.lifetimes.release(slot));
    }
  }
}
