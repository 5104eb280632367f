package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.StringExpressions;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;

/** SELECT CASE: finds the number of the case, and then jumps to it. */
public final class ExpandSelectCase extends AbstractExpander {
  /** A longer range is tested by comparisons instead of being listed in a SWITCH. */
  private static final int MOST_LISTED = 64;

  private record Open(Iterator<@SymId Integer> cases, @SymId int end) {}

  private final ArrayValues values;
  private final StringExpressions stringExpressions;
  private final ElementalOperations operations;
  private final KeywordTables keywords;
  private final Deque<Open> open = new ArrayDeque<>();

  public ExpandSelectCase(
      ProcedureContext context,
      ArrayValues values,
      StringExpressions stringExpressions,
      ElementalOperations operations,
      KeywordTables keywords) {
    super(context);
    this.values = values;
    this.stringExpressions = stringExpressions;
    this.operations = operations;
    this.keywords = keywords;
  }

  public void open(@StdId int stmt) {
    int selector = ast.selectCaseSelector(comp.std.ast(stmt));
    @AstId int[] cases = casesOf(stmt);
    List<@SymId Integer> labels = new ArrayList<>();
    int end = emit.newLabel();
    int otherwise = end;
    for (int choice : cases) {
      int label = emit.newLabel();
      labels.add(label);
      if (ast.caseRanges(choice) == NONE) {
        otherwise = label;
      }
    }
    if (types.isInteger(ast.type(selector))) {
      jumpByInteger(emit.save(detached(selector)[0]), cases, labels);
    } else if (!jumpByTable(selector, cases, labels)) {
      jumpByComparison(selector, cases, labels);
    }
    emit.jump(otherwise);
    open.push(new Open(labels.iterator(), end));
  }

  private @AstId int[] casesOf(@StdId int select) {
    AstList cases = new AstList();
    int depth = 1;
    for (int stmt = comp.std.next(select); depth > 0; stmt = comp.std.next(stmt)) {
      int node = comp.std.ast(stmt);
      depth += ast.is(node, AstKind.SELECT_CASE) ? 1 : ast.is(node, AstKind.END_SELECT) ? -1 : 0;
      if (depth == 1 && ast.is(node, AstKind.CASE)) {
        cases.add(node);
      }
    }
    return cases.toArray();
  }

  private void jumpByInteger(@AstId int selector, @AstId int[] cases, List<@SymId Integer> labels) {
    AstList listed = new AstList();
    for (int i = 0; i < cases.length; i++) {
      @SymId int label = labels.get(i);
      for (int range : comp.astli.items(ast.caseRanges(cases[i]))) {
        int low = ast.is(range, AstKind.TRIPLET) ? ast.tripletLower(range) : range;
        int high = ast.is(range, AstKind.TRIPLET) ? ast.tripletUpper(range) : range;
        boolean bounded = comp.constants.isInteger(low) && comp.constants.isInteger(high);
        long span = bounded ? comp.constants.longOf(high) - comp.constants.longOf(low) : -1;
        if (span < 0 || span >= MOST_LISTED) {
          emit.ifThen(isWithin(register(selector), range), () -> emit.jump(label));
          continue;
        }
        for (long step = 0; step <= span; step++) {
          listed.add(ast.newSwitchCase(NONE, NONE, comp.constants.longOf(low) + step, label));
        }
      }
    }
    emit.jumpBy(selector, listed.toArray());
  }

  /** Tells whether the cases are single strings, and enough for a table. */
  private boolean jumpByTable(
      @AstId int selector, @AstId int[] cases, List<@SymId Integer> labels) {
    AstList keys = new AstList();
    List<@SymId Integer> targets = new ArrayList<>();
    for (int i = 0; i < cases.length; i++) {
      for (int range : comp.astli.items(ast.caseRanges(cases[i]))) {
        if (ast.is(range, AstKind.TRIPLET) || !keywords.isKey(range)) {
          return false;
        }
        keys.add(range);
        targets.add(labels.get(i));
      }
    }
    KeywordTables.Search search = keywords.search(selector, keys);
    if (search != null) {
      AstList listed = new AstList();
      for (int i = 0; i < keys.size(); i++) {
        listed.add(ast.newSwitchCase(NONE, NONE, search.placeOf(keys.get(i)), targets.get(i)));
      }
      emit.jumpBy(search.place, listed.toArray());
    }
    return search != null;
  }

  private void jumpByComparison(
      @AstId int selector, @AstId int[] cases, List<@SymId Integer> labels) {
    int chosen = emit.variableHolding("case", build.index(-1));
    int found = emit.newLabel();
    AstList listed = new AstList();
    cleanups.scope(
        () -> {
          Value value = values.settle(stringExpressions.unpadded(selector));
          for (int i = 0; i < cases.length; i++) {
            int number = build.index(i);
            listed.add(ast.newSwitchCase(NONE, NONE, i, labels.get(i)));
            for (int range : comp.astli.items(ast.caseRanges(cases[i]))) {
              emit.ifThen(
                  isWithin(value, range),
                  () -> {
                    emit.assign(chosen, number);
                    emit.jump(found);
                  });
            }
          }
          emit.place(found);
        });
    emit.jumpBy(chosen, listed.toArray());
  }

  private @AstId int isWithin(Value selector, @AstId int range) {
    if (!ast.is(range, AstKind.TRIPLET)) {
      return compare(
          types.isLogical(selector.type()) ? Operator.LEQV : Operator.EQ, selector, range);
    }
    return ops.and(
        compare(Operator.GE, selector, ast.tripletLower(range)),
        compare(Operator.LE, selector, ast.tripletUpper(range)));
  }

  private @AstId int compare(Operator operator, Value selector, @AstId int limit) {
    if (limit == NONE) {
      return build.logical(true);
    }
    Value other = operations.converted(value(limit), selector.type());
    return load(operations.operate(operator, types.defaultLogical, selector, other));
  }

  public void nextCase() {
    emit.jump(open.element().end());
    emit.place(open.element().cases().next());
  }

  public void close() {
    emit.place(open.pop().end());
  }
}
