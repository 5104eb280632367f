package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.designator.CoindexedAccess;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.AtomicOperation;
import org.jflang.shared.runtime.RuntimeEntry;

/** The atomic subroutines, and EVENT_QUERY. The runtime sees every variable as 32 bits. */
public final class ExpandAtomics extends SubroutineFamily {
  private final ArrayValues values;
  private final CoindexedAccess coindexed;

  public ExpandAtomics(
      ProcedureContext context,
      ArrayValues values,
      Strings strings,
      Temporaries temporaries,
      CoindexedAccess coindexed) {
    super(context, strings, temporaries);
    this.values = values;
    this.coindexed = coindexed;
  }

  @Override
  Code codeFor(Intrinsic id) {
    return switch (id) {
      case ATOMIC_ADD, ATOMIC_AND, ATOMIC_OR, ATOMIC_XOR ->
          a -> apply(operationOf(id), a[0], a[1], NONE, NONE, a[2]);
      case ATOMIC_FETCH_ADD, ATOMIC_FETCH_AND, ATOMIC_FETCH_OR, ATOMIC_FETCH_XOR ->
          a -> apply(operationOf(id), a[0], a[1], NONE, a[2], a[3]);
      case ATOMIC_CAS -> a -> apply(AtomicOperation.SWAP_IF_EQUAL, a[0], a[3], a[2], a[1], a[4]);
      case ATOMIC_DEFINE -> a -> apply(AtomicOperation.WRITE, a[0], a[1], NONE, NONE, a[2]);
      case ATOMIC_REF -> a -> apply(AtomicOperation.READ, a[1], NONE, NONE, a[0], a[2]);
      case EVENT_QUERY -> a -> apply(AtomicOperation.READ, a[0], NONE, NONE, a[1], a[2]);
      default -> null;
    };
  }

  private static AtomicOperation operationOf(Intrinsic id) {
    return AtomicOperation.valueOf(id.name().substring(id.name().lastIndexOf('_') + 1));
  }

  private void apply(
      AtomicOperation operation,
      @AstId int atom,
      @AstId int operand,
      @AstId int expected,
      @AstId int old,
      @AstId int stat) {
    View place = values.pin((View) placeOf(atom));
    int process = coindexed.processOf(place);
    int before =
        emit.runtime(
            RuntimeEntry.IMAGE_ATOMIC,
            process,
            place.address(),
            build.index(operation.code()),
            bitsOf(operand),
            bitsOf(expected));
    define(
        old,
        types.isLogical(place.type())
            ? ops.not(ops.equal(before, build.integer(ast.type(before), 0)))
            : before);
    if (stat != NONE) {
      define(stat, coindexed.failureOf(process));
    }
  }

  private @AstId int bitsOf(@AstId int operand) {
    if (!types.isLogical(ast.type(operand))) {
      return operand == NONE ? build.zero : index(operand);
    }
    int truth = build.index(comp.options.has(Switch.TRUE_IS_MINUS_ONE) ? -1 : 1);
    return emit.save(ops.select(scalar(operand), truth, build.zero));
  }
}
