package org.jflang.flang1.emit;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/**
 * What must be done when a statement, construct or procedure is left. A cleanup emits code, and is
 * run once for each way out, unless a BLOCK has very many.
 */
public final class Cleanups {
  /** A BLOCK's cleanups are repeated for the jumps out of it until there are so many copies. */
  private static final int MOST_COPIES = 64;

  /** A scope that spans statements. */
  static final class Construct {
    private final @SymId int block;
    private final List<Runnable> cleanups = new ArrayList<>();
    private int copies;

    /** Where the jumps go that share the cleanups at its end; null while there is none. */
    SharedExit exit;

    private Construct(@SymId int block) {
      this.block = block;
    }
  }

  /** The label before a BLOCK's last cleanups, and a variable that chooses among the targets. */
  record SharedExit(@SymId int label, @AstId int choice, Map<@SymId Integer, Integer> numbers) {}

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
    constructs.push(new Construct(block));
  }

  /** Runs some code whose cleanups wait for the end of the innermost construct. */
  public void forConstruct(Runnable code) {
    constructs.element().cleanups.addAll(collect(code));
  }

  public void closeConstruct() {
    runBackwards(constructs.pop().cleanups);
  }

  /**
   * Emits the cleanups of every open construct inside a block, or with NONE inside the procedure.
   * It stops at one whose cleanups are to be shared, and gives that; else null.
   */
  Construct leaveConstructsFor(@SymId int block) {
    for (Construct construct : constructs) {
      if (construct.block == block || construct.block == NONE) {
        return null;
      }
      if (construct.copies > MOST_COPIES) {
        return construct;
      }
      construct.copies += construct.cleanups.size();
      runBackwards(construct.cleanups);
    }
    return null;
  }

  /** That of the innermost construct. */
  SharedExit sharedExit() {
    return constructs.element().exit;
  }

  /** Whether some jump within the procedure might have to run cleanups. */
  boolean constructsHaveAny() {
    return constructs.stream().anyMatch(open -> open.block != NONE && !open.cleanups.isEmpty());
  }
}
