package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;

/** The command line, the environment, other programs, and the ways to end this one. */
public final class ExpandCommands extends SubroutineFamily {
  private final ArrayValues values;
  private final Strings strings;

  public ExpandCommands(
      ProcedureContext context, ArrayValues values, Strings strings, Temporaries temporaries) {
    super(context, strings, temporaries);
    this.values = values;
    this.strings = strings;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    return id == Intrinsic.COMMAND_ARGUMENT_COUNT
        ? register(
            ops.convert(emit.runtime(RuntimeEntry.COMMAND_ARGUMENT_COUNT), ast.type(reference)))
        : null;
  }

  @Override
  Code codeFor(Intrinsic id) {
    return switch (id) {
      case GET_COMMAND -> a -> fetch(RuntimeEntry.GET_COMMAND, a, 0);
      case GET_COMMAND_ARGUMENT -> a -> fetch(RuntimeEntry.GET_COMMAND_ARGUMENT, a, 1, index(a[0]));
      case GET_ENVIRONMENT_VARIABLE -> this::environmentVariable;
      case EXECUTE_COMMAND_LINE -> this::execute;
      case ABORT -> a -> emit.runtime(RuntimeEntry.ABORT);
      case EXIT -> a -> emit.runtime(RuntimeEntry.EXIT, scalarOr(a[0], build.zero));
      case FLUSH ->
          a ->
              emit.ifElse(
                  presence(a[0]),
                  () -> emit.runtime(RuntimeEntry.FLUSH_UNIT, scalar(a[0])),
                  () -> emit.runtime(RuntimeEntry.FLUSH_ALL));
      default -> null;
    };
  }

  private void environmentVariable(@AstId int[] arguments) {
    View name = values.pin(view(arguments[0]));
    int trims = flag(arguments[4], true);
    fetch(
        RuntimeEntry.GET_ENVIRONMENT_VARIABLE, arguments, 1, name.address(), name.length(), trims);
  }

  /** The variable for the text is followed by LENGTH and STATUS, and ERRMSG comes last. */
  private void fetch(RuntimeEntry entry, @AstId int[] arguments, int first, @AstId int... request) {
    if (strings.mayGrow(arguments[first])) {
      int needed =
          emit.runtime(
              entry, Shapes.with(Shapes.with(request, 0, build.zero), 0, build.nullAddress));
      strings.grow(
          arguments[first], emit.save(ops.max(ops.convert(needed, types.index), build.zero)));
    }
    int present = emit.save(presence(arguments[first]));
    int address = emit.variableHolding("text", build.nullAddress);
    int room = emit.variableHolding("room", build.zero);
    emit.ifThen(
        present,
        () -> {
          View variable = view(arguments[first]);
          emit.assign(address, variable.address());
          emit.assign(room, variable.length());
        });
    int length = emit.runtime(entry, Shapes.with(Shapes.with(request, 0, room), 0, address));
    int missing = ops.less(length, build.zero);
    int cut = ops.and(present, ops.less(room, length));
    define(arguments[first + 1], ops.max(length, build.zero));
    define(
        arguments[first + 2],
        ops.select(missing, build.one, ops.select(cut, build.index(-1), build.zero)));
    int message = arguments[arguments.length - 1];
    if (message != NONE) {
      emit.ifThen(missing, () -> defineText(message, "no such argument or variable"));
    }
  }

  private void execute(@AstId int[] arguments) {
    View command = values.pin(view(arguments[0]));
    int waits = emit.save(flag(arguments[1], true));
    View status = integers(types.integer(Integer.BYTES), 1);
    int error =
        emit.runtime(
            RuntimeEntry.EXECUTE_COMMAND_LINE,
            command.address(),
            command.length(),
            waits,
            status.address());
    emit.ifThen(
        ops.equal(waits, build.one), () -> define(arguments[2], load(at(status, build.zero))));
    define(arguments[3], error);
    String message = "the command could not be run";
    emit.ifThen(
        ops.less(ops.number(ast.type(error), 0), error),
        () ->
            emit.ifElse(
                presence(arguments[3]),
                () -> defineText(arguments[4], message),
                () -> emit.fail("EXECUTE_COMMAND_LINE: " + message)));
  }
}
