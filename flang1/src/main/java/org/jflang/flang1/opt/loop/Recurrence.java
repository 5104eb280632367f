package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.analysis.Address;
import org.jflang.flang1.analysis.Affine;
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

  private record Element(@AstId int array, List<Affine> subscripts, long offset) {}

  private final Compilation comp;
  private final Ast ast;
  private final @AstId int index;

  /** By the Element, or by the node of any other variable. */
  private final Map<Object, Integer> ready = new HashMap<>();

  private Affine trip = Affine.ZERO;

  private Recurrence(Compilation comp, @AstId int index) {
    this.comp = comp;
    this.index = index;
    ast = comp.ast;
  }

  /** In cycles; 0 if the trips do not wait, or only for what may be reordered. */
  static double latency(Compilation comp, @AstId int index, long step, List<Stmt> body) {
    Recurrence recurrence = new Recurrence(comp, index);
    int[] before = null;
    int[] after = null;
    for (int trip = 0; trip < 2 * TRIPS; trip++) {
      recurrence.trip = Affine.of(trip * step);
      List<Integer> times = new ArrayList<>();
      recurrence.follow(body, 0, times);
      after = times.stream().mapToInt(Integer::intValue).toArray();
      before = trip == TRIPS - 1 ? after : before;
    }
    int longest = 0;
    for (int i = 0; i < after.length; i++) {
      longest = Math.max(longest, after[i] - before[i]);
    }
    return (double) longest / TRIPS;
  }

  /** Adds the time at which each assignment ends. */
  private void follow(List<Stmt> statements, int decided, List<Integer> times) {
    for (Stmt stmt : statements) {
      if (stmt instanceof IfStmt branch) {
        int condition = Math.max(decided, time(ast.ifThenCondition(stmt.node), new AstMap<>()));
        follow(branch.then, condition, times);
        follow(branch.otherwise, condition, times);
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
    Address address =
        ast.is(lvalue, AstKind.MEMORY) ? Address.of(comp, ast.memoryAddress(lvalue)) : null;
    if (address == null || !ast.is(address.base(), AstKind.ELEMENT)) {
      return lvalue;
    }
    List<Affine> subscripts = new ArrayList<>();
    for (int subscript : comp.asd.subscripts(ast.elementSubscripts(address.base()))) {
      subscripts.add(Affine.of(comp, subscript).substitute(index, trip.plus(Affine.term(index))));
    }
    return new Element(ast.elementArray(address.base()), subscripts, address.offset());
  }
}
