package org.jflang.flang1.expand.intrinsic;

import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.IeeeSetting;
import org.jflang.shared.runtime.RuntimeEntry;

/** The subroutines that read and set floating-point flags and modes. */
final class ExpandIeeeStatuses extends SubroutineFamily {
  ExpandIeeeStatuses(Expansion expansion) {
    super(expansion);
  }

  /** The integer that a flag, class or rounding mode holds. */
  static @AstId int code(Expansion expansion, View enumerator) {
    return expansion.ops.memory(
        expansion.comp.types.integer(Integer.BYTES), enumerator.address(), enumerator.origin());
  }

  @Override
  Code codeFor(Intrinsic id) {
    Code code = statusCode(id);
    if (code != null) {
      syms.set(expansion.body.procedure(), SymFlag.USES_FLOAT_STATUS);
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
          a -> emit.assign(code(expansion, view(a[0])), get(IeeeSetting.ROUNDING, build.zero));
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
    Value flags = expansion.values.settle(value(arguments[0]));
    Value truths = sets ? expansion.values.settle(value(arguments[1])) : value(arguments[1]);
    emit.forEach(
        expansion.values.commonShape(flags, truths),
        indices -> {
          int flag = code(expansion, (View) at(flags, indices));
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
    int radix = expansion.evaluator.scalarOr(arguments[1], build.index(2));
    emit.ifThen(
        ops.equal(radix, build.index(2)),
        () -> set(IeeeSetting.ROUNDING, build.zero, code(expansion, view(arguments[0]))));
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
}
