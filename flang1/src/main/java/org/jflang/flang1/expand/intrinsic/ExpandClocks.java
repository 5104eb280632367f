package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.runtime.RuntimeEntry;

/** CPU_TIME, DATE_AND_TIME and SYSTEM_CLOCK. */
public final class ExpandClocks extends SubroutineFamily {
  private static final long NANOSECONDS = 1_000_000_000;
  private static final long MILLISECONDS = 1000;
  private static final int DATE_VALUES = 8;

  /** The lengths of DATE, TIME and ZONE. */
  private static final List<Integer> DATE_LENGTHS = List.of(8, 10, 5);

  private final Temporaries temporaries;

  public ExpandClocks(ProcedureContext context, Strings strings, Temporaries temporaries) {
    super(context, strings, temporaries);
    this.temporaries = temporaries;
  }

  @Override
  Code codeFor(Intrinsic id) {
    return switch (id) {
      case CPU_TIME -> a -> define(a[0], emit.runtime(RuntimeEntry.CPU_SECONDS));
      case DATE_AND_TIME -> this::dateAndTime;
      case SHORT_IDATE -> this::shortDate;
      case SYSTEM_CLOCK -> this::systemClock;
      default -> null;
    };
  }

  private View dateText() {
    int total = DATE_LENGTHS.stream().mapToInt(Integer::intValue).sum();
    return temporaries.allocate(types.character(1, total), build.index(total), NONE);
  }

  private void shortDate(@AstId int[] arguments) {
    View values = integers(types.integer(Integer.BYTES), DATE_VALUES);
    emit.runtime(RuntimeEntry.DATE_AND_TIME, values.address(), dateText().address());
    int year = load(at(values, build.zero));
    define(arguments[0], load(at(values, build.one)));
    define(arguments[1], load(at(values, build.index(2))));
    define(arguments[2], ops.remainder(year, ops.number(ast.type(year), 100)));
  }

  private void dateAndTime(@AstId int[] arguments) {
    View text = dateText();
    View values = integers(types.integer(Integer.BYTES), DATE_VALUES);
    emit.runtime(RuntimeEntry.DATE_AND_TIME, values.address(), text.address());
    int start = text.address();
    for (int i = 0; i < DATE_LENGTHS.size(); i++) {
      int length = build.index(DATE_LENGTHS.get(i));
      defineText(arguments[i], View.scalar(text.type(), start, length, text.origin()));
      start = ops.offset(start, length);
    }
    ifPresent(arguments[3], variable -> copyElements(variable, values));
  }

  /** The narrowest argument chooses the clock; kinds below 4 have none. */
  private void systemClock(@AstId int[] arguments) {
    int kind = Long.BYTES;
    for (int argument : arguments) {
      kind = argument == NONE ? kind : Math.min(kind, types.kind(ast.type(argument)));
    }
    int wide = types.integer(Long.BYTES);
    long rate = kind == Long.BYTES ? NANOSECONDS : MILLISECONDS;
    int most = build.integer(wide, kind == Long.BYTES ? Long.MAX_VALUE : Integer.MAX_VALUE);
    if (kind < Integer.BYTES) {
      int countKind = arguments[0] == NONE ? kind : types.kind(ast.type(arguments[0]));
      define(arguments[0], build.integer(wide, 1 - (1L << (Byte.SIZE * countKind - 1))));
      define(arguments[1], build.zero);
      define(arguments[2], build.zero);
      return;
    }
    int ticks =
        ops.divide(
            emit.runtime(RuntimeEntry.CLOCK_NANOSECONDS), build.integer(wide, NANOSECONDS / rate));
    define(arguments[0], ops.machine(IlmBinary.AND, ticks, most));
    define(arguments[1], build.integer(wide, rate));
    define(arguments[2], most);
  }
}
