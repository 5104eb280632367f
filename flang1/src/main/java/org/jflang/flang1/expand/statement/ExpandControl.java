package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.memory.CountedLoops;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Switch;
import org.jflang.shared.options.Trap;
import org.jflang.shared.runtime.ProgramOption;
import org.jflang.shared.runtime.RuntimeEntry;

/** Statements that steer control. None leaves a temporary alive across a branch. */
public final class ExpandControl extends AbstractExpander {
  private final Deque<Runnable> loopEnds = new ArrayDeque<>();
  private @AstId int active = NONE;

  public ExpandControl(Expansion expansion) {
    super(expansion);
  }

  public void entry(@AstId int node) {
    emit.add(node);
    int procedure = ast.entryProcedure(node);
    if (procedure == expansion.body.procedure()) {
      expansion.cleanups.openConstruct(NONE);
      active = expansion.checks.activityFlag(procedure);
    }
    if (active != NONE) {
      emit.ifThen(
          active,
          () ->
              emit.fail(
                  syms.name(procedure)
                      + " is called again before it returns, but is not RECURSIVE"));
      emit.assign(active, build.logical(true));
    }
    if (comp.symbols.is(procedure, SymKind.PROGRAM)) {
      emit.runtime(RuntimeEntry.PROGRAM_START, build.index(programOptions()));
    }
  }

  private int programOptions() {
    int bits = comp.options.has(Switch.STOP_MESSAGE) ? ProgramOption.STOP_MESSAGE.code() : 0;
    bits |= comp.options.has(Switch.SHORT_INFINITY) ? ProgramOption.SHORT_INFINITY.code() : 0;
    bits |= comp.options.has(Switch.CLASSIC_ERROR_STATUS) ? 0 : ProgramOption.ERROR_STATUS_2.code();
    bits |= comp.options.has(Switch.TRUE_IS_MINUS_ONE) ? ProgramOption.ODD_IS_TRUE.code() : 0;
    bits |=
        comp.options.has(Switch.DENORMALS_ARE_ZERO) ? ProgramOption.DENORMALS_ARE_ZERO.code() : 0;
    bits |= comp.options.has(Switch.FLUSH_TO_ZERO) ? ProgramOption.FLUSH_TO_ZERO.code() : 0;
    bits |= comp.options.has(Switch.BACKTRACE) ? ProgramOption.BACKTRACE.code() : 0;
    for (Trap trap : comp.options.traps()) {
      bits |= ProgramOption.valueOf("TRAP_" + trap).code();
    }
    if (comp.options.exceptionSummary().isPresent()) {
      bits |= ProgramOption.CHOSEN_SUMMARY.code();
      for (Trap raised : comp.options.exceptionSummary().get()) {
        // IEEE has no flag for a denormal operand.
        bits |= raised == Trap.DENORMAL ? 0 : ProgramOption.valueOf("SUMMARY_" + raised).code();
      }
    }
    return bits
        | switch (comp.options.byteOrder()) {
          case NATIVE -> 0;
          case SWAP -> ProgramOption.SWAPPED_IO.code();
          case BIG_ENDIAN -> ProgramOption.BIG_ENDIAN_IO.code();
          case LITTLE_ENDIAN -> ProgramOption.LITTLE_ENDIAN_IO.code();
        };
  }

  public void end(@AstId int node) {
    expansion.cleanups.closeConstruct();
    if (active != NONE) {
      emit.assign(active, build.logical(false));
    }
    emit.add(node);
  }

  public void call(@AstId int call) {
    if (ast.is(call, AstKind.INTRINSIC)) {
      expansion.evaluator.intrinsicSubroutine(call);
    } else {
      expansion.calls.subroutine(call);
    }
  }

  private @AstId int detached(@AstId int expr) {
    return expansion.evaluator.detached(expr)[0];
  }

  public void ifThen(@AstId int node) {
    emit.add(ast.newIfThen(NONE, NONE, detached(ast.ifThenCondition(node))));
  }

  public void countedLoop(@AstId int node) {
    loopEnds.push(new CountedLoops(expansion).open(ast.loopControl(node), ast.loopOrder(node)));
  }

  public void endlessLoop(@AstId int node) {
    emit.add(node);
    loopEnds.push(() -> emit.add(ast.newEndDo(NONE, NONE)));
  }

  public void endLoop() {
    loopEnds.pop().run();
  }

  public void jumpByValue(@AstId int node) {
    emit.jumpBy(detached(ast.switchSelector(node)), comp.astli.items(ast.switchCases(node)));
  }

  public void arithmeticIf(@AstId int node) {
    int value = emit.save(detached(ast.arithmeticIfValue(node)));
    int zero = ops.number(ast.type(value), 0);
    emit.ifThen(ops.less(value, zero), () -> emit.jump(ast.arithmeticIfNegative(node)));
    emit.ifThen(ops.equal(value, zero), () -> emit.jump(ast.arithmeticIfZero(node)));
    emit.jump(ast.arithmeticIfPositive(node));
  }

  /** An associate name is bound to its selector's view, or to a copy of an expression's value. */
  public void block(@AstId int node) {
    expansion.cleanups.openConstruct(ast.blockScope(node));
    @SymId int[] names = ast.blockNames(node);
    @AstId int[] selectors = comp.astli.items(ast.blockSelectors(node));
    expansion.cleanups.forConstruct(
        () -> {
          for (int i = 0; i < names.length; i++) {
            if (expansion.assumedRank.isNamedBy(selectors[i])) {
              expansion.assumedRank.bind(names[i], selectors[i]);
              continue;
            }
            View selector =
                expansion.dynamicTypes.guarded(
                    expansion.values.pin(selectorView(selectors[i])), syms.type(names[i]));
            expansion.variables.bind(names[i], selector);
            expansion.coarrays.associate(names[i], selectors[i]);
            new AssociateNames(expansion).show(names[i], selector);
          }
        });
  }

  private View selectorView(@AstId int selector) {
    return expansion.temporaries.inMemory(expansion.evaluator.described(selector));
  }

  public void stop(@AstId int node) {
    int kind = build.index(ast.stopKind(node).code());
    int quiet =
        ast.stopQuiet(node) == NONE
            ? build.zero
            : ops.select(scalar(ast.stopQuiet(node)), build.one, build.zero);
    int code = ast.stopCode(node);
    if (code == NONE) {
      emit.runtime(RuntimeEntry.STOP, kind, quiet);
    } else if (types.isCharacter(ast.type(code))) {
      View text = view(code);
      emit.runtime(RuntimeEntry.STOP_TEXT, kind, quiet, text.address(), text.length());
    } else {
      emit.runtime(RuntimeEntry.STOP_NUMBER, kind, quiet, scalar(code));
    }
  }
}
