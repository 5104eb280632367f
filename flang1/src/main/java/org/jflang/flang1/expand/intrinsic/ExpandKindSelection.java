package org.jflang.flang1.expand.intrinsic;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.fold.RealFormat;
import org.jflang.flang1.intrinsics.KindSelection;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.target.Target;

/** The SELECTED_*_KIND functions, as choices among the target's kinds. */
public final class ExpandKindSelection extends AbstractExpander implements IntrinsicFamily {
  private final Target target;

  public ExpandKindSelection(ProcedureContext context) {
    super(context);
    target = comp.options.target();
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    int kind =
        switch (id) {
          case SELECTED_INT_KIND ->
              least(target.integerKinds(), KindSelection::integerRange, demand(reference, 0, 0));
          case SELECTED_UNSIGNED_KIND ->
              least(target.integerKinds(), KindSelection::unsignedRange, demand(reference, 0, 0));
          case SELECTED_LOGICAL_KIND ->
              least(target.logicalKinds(), bytes -> Byte.SIZE * bytes, demand(reference, 0, 0));
          case SELECTED_REAL_KIND -> real(reference);
          default -> character(view(argument(reference, 0)));
        };
    return register(ops.convert(kind, ast.type(reference)));
  }

  private @AstId int character(View name) {
    return emit.runtime(RuntimeEntry.SELECTED_CHAR_KIND, name.address(), name.length());
  }

  private @AstId int demand(@AstId int reference, int position, long otherwise) {
    return scalarOr(argument(reference, position), build.index(otherwise));
  }

  /** The first kind that offers enough, or -1. */
  private @AstId int least(List<Integer> kinds, IntUnaryOperator offer, @AstId int demand) {
    int chosen = build.index(-1);
    for (int i = kinds.size() - 1; i >= 0; i--) {
      int lacks = ops.less(build.index(offer.applyAsInt(kinds.get(i))), demand);
      chosen = ops.select(lacks, chosen, build.index(kinds.get(i)));
    }
    return emit.save(chosen);
  }

  private @AstId int real(@AstId int reference) {
    List<Integer> kinds = target.ieeeRealKinds();
    int precise = least(kinds, kind -> RealFormat.ofKind(kind).precision, demand(reference, 0, 0));
    int wide = least(kinds, kind -> RealFormat.ofKind(kind).range, demand(reference, 1, 0));
    int failure =
        ops.plus(ops.min(precise, build.zero), ops.timesConstant(ops.min(wide, build.zero), 2));
    return ops.select(
        ops.equal(demand(reference, 2, 2), build.index(2)),
        ops.select(ops.less(failure, build.zero), failure, ops.max(precise, wide)),
        build.index(-5));
  }
}
