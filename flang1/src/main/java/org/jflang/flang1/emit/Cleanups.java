package org.jflang.flang1.emit;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jflang.shared.ids.SymId;

/**
 * What must be done when a statement, construct or procedure is left. A cleanup emits code, and is
 * run once for each way out.
 */
public final class Cleanups {
  private record Construct(@SymId int block, List<Runnable> cleanups) {}

  private final Deque<Construct> constructs = new ArrayDeque<>();
  private List<Runnable> current = new ArrayList<>();

  /** Registers with the innermost scope. */
  public void add(Runnable cleanup) {
    current.add(cleanup);
  }

  /** Runs some code, and then the cleanups that it registered, last first. */
  public void scope(Runnable code) {
    runBackwards(collect(code));
  }

  /** Runs some code, and hands over its cleanups. */
  public List<Runnable> collect(Runnable code) {
    List<Runnable> outer = current;
    current = new ArrayList<>();
    code.run();
    List<Runnable> collected = current;
    current = outer;
    return collected;
  }

  public static void runBackwards(List<Runnable> cleanups) {
    for (int i = cleanups.size() - 1; i >= 0; i--) {
      cleanups.get(i).run();
    }
  }

  /** Opens a scope that spans statements: a BLOCK, or with NONE a procedure. */
  public void openConstruct(@SymId int block) {
    constructs.push(new Construct(block, new ArrayList<>()));
  }

  /** Runs some code whose cleanups wait for the end of the innermost construct. */
  public void forConstruct(Runnable code) {
    constructs.element().cleanups().addAll(collect(code));
  }

  public void closeConstruct() {
    runBackwards(constructs.pop().cleanups());
  }

  /**
   * Emits the cleanups of every open construct inside a block, or with NONE inside the procedure.
   */
  void leaveConstructsFor(@SymId int block) {
    for (Construct construct : constructs) {
      if (construct.block() == block || construct.block() == NONE) {
        return;
      }
      runBackwards(construct.cleanups());
    }
  }

  /** Whether some jump within the procedure might have to run cleanups. */
  boolean constructsHaveAny() {
    return constructs.stream().anyMatch(open -> open.block() != NONE && !open.cleanups().isEmpty());
  }
}
