package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.Reduction;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstMap;

/**
 * How long each trip of an innermost loop waits for the one before it. It follows a few trips, and
 * notes when each scalar and element would be ready on a processor of unlimited width.
 */
final class Recurrence {
  private static final int TRIPS = 2;

  private final Compilation comp;
  private final Ast ast;
  private final @AstId int index;
  private final boolean takesQuickerArms;

  /** By the ElementPlace, or by the node of any other variable. */
  private Map<Object, Integer> ready = new HashMap<>();

  private long shift;

  private Recurrence(Compilation comp, @AstId int index, boolean takesQuickerArms) {
    this.comp = comp;
    this.index = index;
    this.takesQuickerArms = takesQuickerArms;
    ast = comp.ast;
  }

  /** In cycles, with masks for branches; 0 if the trips wait only for what may be reordered. */
  static double longest(Compilation comp, @AstId int index, long step, List<Stmt> body) {
    return new Recurrence(comp, index, false).latency(step, body);
  }

  /** The same if every IF takes the arm that waits less. */
  static double shortest(Compilation comp, @AstId int index, long step, List<Stmt> body) {
    return new Recurrence(comp, index, true).latency(step, body);
  }

  private double latency(long step, List<Stmt> body) {
    List<List<Integer>> times = new ArrayList<>();
    for (int trip = 0; trip < 2 * TRIPS; trip++) {
      shift = trip * step;
      times.add(new ArrayList<>());
      follow(body, 0, times.get(trip));
    }
    List<Integer> before = times.get(TRIPS - 1);
    List<Integer> after = times.get(2 * TRIPS - 1);
    int longest = 0;
    for (int i = 0; i < after.size(); i++) {
      longest = Math.max(longest, after.get(i) - before.get(i));
    }
    return (double) longest / TRIPS;
  }

  /** Adds the time at which each assignment ends. */
  private void follow(List<Stmt> statements, int decided, List<Integer> times) {
    for (Stmt stmt : statements) {
      if (stmt instanceof IfStmt branch) {
        int condition = Math.max(decided, time(ast.ifThenCondition(stmt.node), new AstMap<>()));
        Map<Object, Integer> before = new HashMap<>(ready);
        follow(branch.then, condition, times);
        Map<Object, Integer> ifTrue = ready;
        ready = before;
        follow(branch.otherwise, condition, times);
        if (takesQuickerArms) {
          ready.replaceAll((key, time) -> Math.min(time, ifTrue.getOrDefault(key, 0)));
        } else {
          ifTrue.forEach((key, time) -> ready.merge(key, time, Math::max));
        }
      } else if (ast.is(stmt.node, AstKind.ASSIGN)) {
        Reduction step = Reduction.ofStep(comp, stmt.node);
        int target = ast.assignTarget(stmt.node);
        if (step == null || !step.mayReorder() || !ast.is(target, AstKind.IDENT)) {
          int time = Math.max(decided, time(ast.assignValue(stmt.node), new AstMap<>()));
          ready.put(keyOf(target), time);
          times.add(time);
        }
      }
    }
  }

  private int time(@AstId int expr, AstMap<Integer> known) {
    if (ast.isLvalue(expr)) {
      return ready.getOrDefault(keyOf(expr), 0);
    }
    if (!known.containsKey(expr)) {
      int[] latest = {0};
      ast.forEachChild(
          expr, child -> latest[0] = Math.max(latest[0], child == NONE ? 0 : time(child, known)));
      Operation operation = Operation.of(comp, expr);
      boolean isQuick = operation == Operation.ADDITION && comp.types.isInteger(ast.type(expr));
      known.put(expr, latest[0] + (isQuick ? 1 : operation.latency));
    }
    return known.get(expr);
  }

  private Object keyOf(@AstId int lvalue) {
    ElementPlace place = ElementPlace.of(comp, lvalue);
    return place == null ? (Object) lvalue : place.shifted(index, shift);
  }
}
