package org.jflang.flang1.expand.intrinsic;

import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RandomSeed;
import org.jflang.shared.runtime.RuntimeEntry;

/** RANDOM_INIT, RANDOM_NUMBER and RANDOM_SEED. */
public final class ExpandRandomNumbers extends SubroutineFamily {
  private final ArrayValues values;
  private final Temporaries temporaries;

  public ExpandRandomNumbers(
      ProcedureContext context, ArrayValues values, Strings strings, Temporaries temporaries) {
    super(context, strings, temporaries);
    this.values = values;
    this.temporaries = temporaries;
  }

  @Override
  Code codeFor(Intrinsic id) {
    return switch (id) {
      case RANDOM_INIT ->
          a -> emit.runtime(RuntimeEntry.RANDOM_RESTART, flag(a[0], false), flag(a[1], false));
      case RANDOM_NUMBER -> a -> harvest(value(a[0]));
      case RANDOM_SEED -> this::seed;
      default -> null;
    };
  }

  private void harvest(Value variable) {
    int kind = types.kind(variable.type());
    if (variable.isScalar() && types.isReal(variable.type()) && (kind == 4 || kind == 8)) {
      RuntimeEntry draw = kind == 4 ? RuntimeEntry.RANDOM_SINGLE : RuntimeEntry.RANDOM_DOUBLE;
      emit.assign(load(variable), emit.runtime(draw));
      return;
    }
    View adjacent = temporaries.contiguous(variable, true);
    if (types.isUnsigned(variable.type())) {
      emit.runtime(
          RuntimeEntry.RANDOM_BITS,
          adjacent.address(),
          values.size(adjacent),
          build.index(types.kind(variable.type())));
      return;
    }
    emit.runtime(
        RuntimeEntry.RANDOM_NUMBER, adjacent.address(), values.size(adjacent), build.index(kind));
  }

  /** A PUT that is too short is filled up with zeros. */
  private void seed(@AstId int[] arguments) {
    int size = RandomSeed.BYTES.code() / types.kind(types.defaultInteger);
    define(arguments[0], build.index(size));
    ifPresent(
        arguments[1],
        put -> {
          View seed = integers(types.defaultInteger, size);
          emit.fillBytes(seed.address(), 0, values.bytes(seed));
          copyElements(seed, put);
          emit.runtime(RuntimeEntry.RANDOM_PUT, seed.address());
        });
    ifPresent(
        arguments[2],
        get -> {
          View seed = integers(types.defaultInteger, size);
          emit.runtime(RuntimeEntry.RANDOM_GET, seed.address());
          copyElements(get, seed);
        });
    int any = build.logical(false);
    for (int argument : arguments) {
      any = ops.or(any, presence(argument));
    }
    emit.ifThen(
        ops.not(any), () -> emit.runtime(RuntimeEntry.RANDOM_RESTART, build.zero, build.one));
  }
}
