package org.jflang.flang1.expand.intrinsic;

import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.IeeeSetting;
import org.jflang.shared.runtime.RuntimeEntry;

/** The subroutines that read and set floating-point flags and modes. */
public final class ExpandIeeeStatuses extends SubroutineFamily {
  private final ArrayValues values;

  public ExpandIeeeStatuses(
      ProcedureContext context, ArrayValues values, Strings strings, Temporaries temporaries) {
    super(context, strings, temporaries);
    this.values = values;
  }

  @Override
  Code codeFor(Intrinsic id) {
    Code code = statusCode(id);
    if (code != null) {
      comp.floatStatus.setUsesStatus(emit.procedure(), true);
    }
    return code;
  }

  private Code statusCode(Intrinsic id) {
    return switch (id) {
      case IEEE_GET_FLAG -> a -> forEachFlag(a, IeeeSetting.FLAG, false);
      case IEEE_SET_FLAG -> a -> forEachFlag(a, IeeeSetting.FLAG, true);
      case IEEE_GET_HALTING_MODE -> a -> forEachFlag(a, IeeeSetting.HALTING, false);
      case IEEE_SET_HALTING_MODE -> a -> forEachFlag(a, IeeeSetting.HALTING, true);
      case IEEE_GET_UNDERFLOW_MODE ->
          a -> define(a[0], isOn(IeeeSetting.GRADUAL_UNDERFLOW, build.zero));
      case IEEE_SET_UNDERFLOW_MODE ->
          a -> set(IeeeSetting.GRADUAL_UNDERFLOW, build.zero, flag(a[0], true));
      case IEEE_GET_ROUNDING_MODE ->
          a -> emit.assign(code(ops, types, view(a[0])), get(IeeeSetting.ROUNDING, build.zero));
      case IEEE_SET_ROUNDING_MODE -> this::setRounding;
      case IEEE_GET_STATUS, IEEE_GET_MODES ->
          a -> emit.runtime(RuntimeEntry.IEEE_SAVE, view(a[0]).address());
      case IEEE_SET_STATUS ->
          a -> emit.runtime(RuntimeEntry.IEEE_RESTORE, view(a[0]).address(), build.one);
      case IEEE_SET_MODES ->
          a -> emit.runtime(RuntimeEntry.IEEE_RESTORE, view(a[0]).address(), build.zero);
      default -> null;
    };
  }

  private void forEachFlag(@AstId int[] arguments, IeeeSetting setting, boolean sets) {
    Value flags = values.settle(value(arguments[0]));
    Value truths = sets ? values.settle(value(arguments[1])) : value(arguments[1]);
    emit.forEach(
        values.commonShape(flags, truths),
        indices -> {
          int flag = code(ops, types, (View) at(flags, indices));
          int truth = load(at(truths, indices));
          if (sets) {
            set(setting, flag, ops.select(truth, build.one, build.zero));
          } else {
            emit.assign(truth, isOn(setting, flag));
          }
        });
  }

  /** There is no decimal arithmetic whose mode could be set. */
  private void setRounding(@AstId int[] arguments) {
    int radix = scalarOr(arguments[1], build.index(2));
    emit.ifThen(
        ops.equal(radix, build.index(2)),
        () -> set(IeeeSetting.ROUNDING, build.zero, code(ops, types, view(arguments[0]))));
  }

  private @AstId int isOn(IeeeSetting setting, @AstId int flag) {
    return ops.less(build.zero, build.toIndex(get(setting, flag)));
  }

  private @AstId int get(IeeeSetting setting, @AstId int flag) {
    return emit.runtime(RuntimeEntry.IEEE_GET, build.index(setting.code()), flag);
  }

  private void set(IeeeSetting setting, @AstId int flag, @AstId int value) {
    emit.runtime(RuntimeEntry.IEEE_SET, build.index(setting.code()), flag, value);
  }

  /** The integer that a flag, class or rounding mode holds. */
  static @AstId int code(Ops ops, Types types, View enumerator) {
    return ops.memory(types.integer(Integer.BYTES), enumerator.address(), enumerator.origin());
  }
}
