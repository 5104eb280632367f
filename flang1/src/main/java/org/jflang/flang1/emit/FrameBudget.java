package org.jflang.flang1.emit;

import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;

/** How much of each procedure's frame may go to data whose size is known only at run time. */
public final class FrameBudget {
  /** A question about a procedure. */
  public interface ProcedureTest {
    boolean test(@SymId int procedure);
  }

  static final long RESERVE_BYTES = 512;

  /** What each gets until half the allowance is spent. */
  private static final long LARGE_RESERVE_BYTES = 2048;

  /** The first few automatic arrays get more, beyond the allowance: they often hold a column. */
  private static final long WORK_ARRAY_BYTES = 8192;

  private static final int WORK_ARRAYS = 4;

  private static final long ALLOWANCE = 48 * 1024;

  /** Deep recursion multiplies a frame. */
  private static final long RECURSIVE_ALLOWANCE = RESERVE_BYTES;

  private final ProcedureTest mayRecurseDeeply;
  private final SymMap<Long> spent = new SymMap<>();

  public FrameBudget(ProcedureTest mayRecurseDeeply) {
    this.mayRecurseDeeply = mayRecurseDeeply;
  }

  /** The size of a procedure's next reserve; 0 if its allowance is spent. */
  long next(@SymId int procedure) {
    long allowance = mayRecurseDeeply.test(procedure) ? RECURSIVE_ALLOWANCE : ALLOWANCE;
    if (spent(procedure) >= allowance) {
      return 0;
    }
    return spent(procedure) + LARGE_RESERVE_BYTES <= allowance / 2
        ? LARGE_RESERVE_BYTES
        : RESERVE_BYTES;
  }

  /** The same for an automatic array, given what {@link #next} has given. */
  long forWorkArray(@SymId int procedure, long usual) {
    boolean isEarly = spent(procedure) < WORK_ARRAYS * LARGE_RESERVE_BYTES;
    return usual == LARGE_RESERVE_BYTES && isEarly ? WORK_ARRAY_BYTES : usual;
  }

  void spend(@SymId int procedure, long bytes) {
    spent.put(procedure, spent(procedure) + bytes);
  }

  private long spent(@SymId int procedure) {
    return spent.containsKey(procedure) ? spent.get(procedure) : 0;
  }
}
