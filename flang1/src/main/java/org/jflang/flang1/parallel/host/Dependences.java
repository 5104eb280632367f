package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.ModifierGroup;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.runtime.OmpDependence;
import org.jflang.shared.runtime.OmpTaskOption;
import org.jflang.shared.runtime.RuntimeEntry;

/** The arguments that tell the runtime of DEPEND clauses: a pair of numbers for each item. */
final class Dependences {
  /** Writes the call that takes the array of pairs and their number. */
  interface User {
    void call(@AstId int pairs, @AstId int count);
  }

  private final RegionWriter out;
  private final Ast ast;
  private final Clauses clauses;

  Dependences(RegionWriter out, Clauses clauses) {
    this.out = out;
    this.clauses = clauses;
    ast = out.ast;
  }

  static OmpDependence kindOf(Modifier type) {
    return switch (type) {
      case IN -> OmpDependence.IN;
      case MUTEXINOUTSET -> OmpDependence.MUTEXINOUTSET;
      case INOUTSET -> OmpDependence.INOUTSET;
      case DEPOBJ -> OmpDependence.OBJECT;
      default -> OmpDependence.OUT;
    };
  }

  void pass(User user) {
    AstList items = new AstList();
    boolean hasIterators = false;
    for (int clause : clauses.all(Clause.DEPEND)) {
      AstList pairs = pairsOf(clause);
      for (int iterator : clauses.operands(clause, Modifier.ITERATOR)) {
        int loop = ast.newImpliedDo(NONE, NONE, iterator, out.comp.astli.create(pairs.toArray()));
        pairs.clear();
        pairs.add(loop);
        hasIterators = true;
      }
      items.addAll(pairs.toArray());
    }
    if (!hasIterators) {
      user.call(out.array(items), out.number(items.size() / 2));
      return;
    }
    int all =
        out.associate(
            out.build.finish(
                ast.newArrayConstructor(
                    out.count,
                    out.comp.shapes.deferred(1),
                    out.comp.astli.create(items.toArray()),
                    NONE)));
    user.call(all, out.operate(out.inquire(Intrinsic.SIZE, all, 1), Operator.DIV, out.number(2)));
    out.close();
  }

  private AstList pairsOf(@AstId int clause) {
    OmpDependence kind = kindOf(clauses.modifierOf(clause, ModifierGroup.CHOICE));
    AstList pairs = new AstList();
    for (int item : clauses.itemsOf(clause)) {
      boolean isAll = ast.is(item, AstKind.NAMED);
      int place =
          isAll
              ? out.number(0)
              : kind == OmpDependence.OBJECT ? item : out.build.unary(Operator.LOC, item);
      pairs.add(out.build.convert(place, out.count));
      pairs.add(out.number((isAll ? OmpDependence.ALL_MEMORY : kind).code()));
    }
    return pairs;
  }

  /** For a construct that is no task of its own; with NOWAIT, an empty task takes its place. */
  void await() {
    if (!clauses.has(Clause.DEPEND)) {
      return;
    }
    int none = out.build.nullAddress;
    pass(
        (pairs, count) -> {
          if (clauses.has(Clause.NOWAIT)) {
            out.call(
                RuntimeEntry.OMP_TASK,
                none,
                none,
                out.number(0),
                out.number(OmpTaskOption.DEFERRED.code()),
                out.number(0),
                pairs,
                count);
          } else {
            out.call(RuntimeEntry.OMP_AWAIT, pairs, count);
          }
        });
  }
}
