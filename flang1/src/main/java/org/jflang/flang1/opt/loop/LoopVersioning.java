package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.RuntimeCondition.Disjoint;
import org.jflang.flang1.analysis.RuntimeCondition.Equal;
import org.jflang.flang1.analysis.RuntimeCondition.Footprint;
import org.jflang.flang1.analysis.RuntimeCondition.NonNegative;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmBinary;

/**
 * Emits every test that chooses between loops at run time:
 *
 * <pre>
 * if (condition) then; FAST; else; ORIGINAL; end if
 * </pre>
 */
final class LoopVersioning {
  private final Compilation comp;
  private final Ops ops;
  private final LoopBuilder make;
  private final LoopCostModel costs;

  LoopVersioning(Compilation comp, Ops ops, LoopBuilder make, LoopCostModel costs) {
    this.comp = comp;
    this.ops = ops;
    this.make = make;
    this.costs = costs;
  }

  /** Whether a condition can hold, and takes few enough tests. */
  boolean isWorthTesting(RuntimeCondition condition) {
    return !condition.isNever() && costs.areFewTests(merged(condition).size());
  }

  List<Stmt> choose(Stmt like, RuntimeCondition condition, List<Stmt> fast, List<Stmt> otherwise) {
    return make.branch(like, test(condition), fast, otherwise);
  }

  /** For an IF, which stops at the first part that fails. */
  @AstId
  int test(RuntimeCondition condition) {
    int all = comp.build.logical(true);
    for (RuntimeCondition.Test test : merged(condition)) {
      all = ops.and(all, emit(test));
    }
    return all;
  }

  /** Of tests that differ only in constants, as those of a stencil do, one is left. */
  private static List<RuntimeCondition.Test> merged(RuntimeCondition condition) {
    List<RuntimeCondition.Test> tests = new ArrayList<>();
    for (RuntimeCondition.Test next : condition.tests()) {
      int at = 0;
      while (at < tests.size() && both(tests.get(at), next) == null) {
        at++;
      }
      if (at == tests.size()) {
        tests.add(next);
      } else {
        tests.set(at, both(tests.get(at), next));
      }
    }
    return tests;
  }

  /** A test that implies two others, or null. */
  private static RuntimeCondition.Test both(
      RuntimeCondition.Test one, RuntimeCondition.Test other) {
    if (one instanceof NonNegative first && other instanceof NonNegative second) {
      Affine least = extreme(first.value(), second.value(), -1);
      return least == null ? null : new NonNegative(least);
    }
    if (!(one instanceof Disjoint first && other instanceof Disjoint second)) {
      return null;
    }
    Disjoint straight = hulls(first, second.one(), second.other());
    return straight != null ? straight : hulls(first, second.other(), second.one());
  }

  private static Disjoint hulls(Disjoint test, Footprint one, Footprint other) {
    Footprint first = hull(test.one(), one);
    Footprint second = hull(test.other(), other);
    return first == null || second == null ? null : new Disjoint(first, second);
  }

  private static Footprint hull(Footprint one, Footprint other) {
    if (!one.array().equals(other.array())) {
      return null;
    }
    List<Affine> lows = new ArrayList<>();
    List<Affine> highs = new ArrayList<>();
    for (int dim = 0; dim < one.array().rank(); dim++) {
      lows.add(extreme(one.lows().get(dim), other.lows().get(dim), -1));
      highs.add(extreme(one.highs().get(dim), other.highs().get(dim), 1));
    }
    return lows.contains(null) || highs.contains(null)
        ? null
        : new Footprint(
            one.array(),
            lows,
            highs,
            Math.min(one.start(), other.start()),
            Math.max(one.end(), other.end()));
  }

  /** The greater or, with a sign of -1, the lesser; null unless they differ by a constant. */
  private static Affine extreme(Affine one, Affine other, int sign) {
    Affine ahead = one.minus(other);
    if (!ahead.isConstant()) {
      return null;
    }
    return ahead.constant() * sign >= 0 ? one : other;
  }

  private @AstId int emit(RuntimeCondition.Test test) {
    if (test instanceof NonNegative sign) {
      return ops.binary(Operator.GE, make.defined(make.value(sign.value())), comp.build.zero);
    }
    if (test instanceof Equal pair) {
      return ops.equal(
          make.defined(make.value(pair.one())), make.defined(make.value(pair.other())));
    }
    Disjoint pair = (Disjoint) test;
    return ops.or(isBelow(pair.one(), pair.other()), isBelow(pair.other(), pair.one()));
  }

  private @AstId int isBelow(Footprint one, Footprint other) {
    return ops.binary(Operator.LE, limit(one, true), limit(other, false));
  }

  /** The address of the lowest byte, or of that after the highest, as an integer. */
  private @AstId int limit(Footprint footprint, boolean isEnd) {
    int bytes = comp.build.index(isEnd ? footprint.end() : footprint.start());
    for (int dim = 0; dim < footprint.array().rank(); dim++) {
      Affine stride = footprint.array().strides().get(dim);
      int low = ops.times(make.value(footprint.lows().get(dim)), make.value(stride));
      int high = ops.times(make.value(footprint.highs().get(dim)), make.value(stride));
      if (stride.isNonNegative(comp)) {
        bytes = ops.plus(bytes, isEnd ? high : low);
      } else {
        bytes = ops.plus(bytes, isEnd ? ops.max(low, high) : ops.min(low, high));
      }
    }
    int base = ops.convert(footprint.array().base(), comp.types.index);
    return make.defined(ops.machine(IlmBinary.ADD, base, bytes));
  }
}
