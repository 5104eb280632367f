package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.expand.memory.StringExpressions;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdList;
import org.jflang.shared.ids.StdMap;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Replaces many comparisons of one string with constants by a binary search in a table:
 *
 * <pre>
 * if (s == 'to') then                  place = search(s, ['do', 'if', 'to'])
 * else if (s == 'do' .or. s == 'if')   if (place == 2) then
 *                                      else if (place == 0 .or. place == 1)
 * </pre>
 *
 * That is legal where nothing can change the string between the tests.
 */
public final class KeywordTables extends AbstractExpander {
  /** Fewer tests are as quick one after another. */
  private static final int FEWEST = 32;

  /** So many get a table at every level, since each comparison takes long to compile. */
  private static final int FEWEST_UNASKED = 256;

  /** Every key is padded to the longest. */
  private static final int LONGEST_KEY = 256;

  private static final List<Intrinsic> STEADY_INTRINSICS =
      List.of(Intrinsic.TRIM, Intrinsic.ADJUSTL, Intrinsic.LEN, Intrinsic.LEN_TRIM);

  /** A test for equality with a constant. */
  private record Test(@AstId int subject, @AstId int key) {}

  /** Where a string stands among some constants, or -1; it is known from the search on. */
  final class Search {
    final @AstId int place;
    private final List<String> keys;

    private Search(@AstId int subject, AstList constants) {
      int width = Math.max(1, longest(constants));
      Set<String> sorted = new TreeSet<>();
      for (int constant : constants.toArray()) {
        sorted.add(padded(constant, width));
      }
      keys = List.copyOf(sorted);
      place = emit.variableHolding("place", build.index(-1));
      cleanups.scope(() -> search(values.pin((View) stringExpressions.unpadded(subject)), width));
    }

    private void search(View string, int width) {
      int table = ops.text(String.join("", keys));
      int low = emit.variableHolding("low", build.zero);
      int high = emit.variableHolding("high", build.index(keys.size()));
      int again = emit.newLabel();
      emit.place(again);
      emit.ifThen(
          ops.less(low, high),
          () -> {
            int middle = emit.save(ops.binary(Operator.DIV, ops.plus(low, high), build.index(2)));
            int order =
                emit.runtime(
                    RuntimeEntry.STRING_COMPARE,
                    string.address(),
                    string.length(),
                    ops.offset(table, ops.timesConstant(middle, width)),
                    build.index(width),
                    build.one);
            int zero = build.integer(ast.type(order), 0);
            emit.ifThen(ops.equal(order, zero), () -> emit.assign(place, middle));
            emit.ifElse(
                ops.less(zero, order),
                () -> emit.assign(low, ops.plusConstant(middle, 1)),
                () -> emit.assign(high, middle));
            emit.jump(again);
          });
    }

    int placeOf(@AstId int constant) {
      return Collections.binarySearch(keys, padded(constant, keys.get(0).length()));
    }
  }

  private final ArrayValues values;
  private final StringExpressions stringExpressions;

  /** The conditions of the IF statements that a search has answered. */
  private final StdMap<@AstId Integer> answered = new StdMap<>();

  public KeywordTables(
      ProcedureContext context, ArrayValues values, StringExpressions stringExpressions) {
    super(context);
    this.values = values;
    this.stringExpressions = stringExpressions;
  }

  /** Emits the search for a string among some constants. Null where comparisons are to be made. */
  Search search(@AstId int subject, AstList constants) {
    return (constants.size() >= FEWEST && applies(Optimization.KEYWORD_TABLES))
            || constants.size() >= FEWEST_UNASKED
        ? new Search(subject, constants)
        : null;
  }

  /** Whether an expression is a constant that a table can hold. */
  boolean isKey(@AstId int expr) {
    return comp.consts.is(ast.alias(expr), ConstKind.CHARACTER)
        && types.kind(ast.type(expr)) == 1
        && textOf(expr).length() <= LONGEST_KEY;
  }

  private String textOf(@AstId int constant) {
    return comp.consts.characterBytes(ast.alias(constant));
  }

  private String padded(@AstId int constant, int width) {
    return textOf(constant) + " ".repeat(width - textOf(constant).length());
  }

  private int longest(AstList constants) {
    int longest = 0;
    for (int constant : constants.toArray()) {
      longest = Math.max(longest, textOf(constant).length());
    }
    return longest;
  }

  /** The condition of an IF statement. At the head of a long chain, this emits the search. */
  @AstId
  int conditionOf(@StdId int stmt) {
    if (!answered.containsKey(stmt)) {
      answerChain(stmt);
    }
    return answered.containsKey(stmt) ? answered.get(stmt) : condition(stmt);
  }

  private @AstId int condition(@StdId int stmt) {
    return ast.ifThenCondition(comp.std.ast(stmt));
  }

  private void answerChain(@StdId int head) {
    StdList links = new StdList();
    AstList conditions = new AstList();
    AstList constants = new AstList();
    int subject = NONE;
    for (int link = head; link != NONE; link = elseIfAfter(link)) {
      List<Test> tests = testsIn(condition(link));
      if (tests.isEmpty() || (subject != NONE && tests.get(0).subject() != subject)) {
        break;
      }
      subject = tests.get(0).subject();
      links.add(link);
      conditions.add(condition(link));
      tests.forEach(test -> constants.add(test.key()));
    }
    Search search = search(subject, constants);
    for (int i = 0; i < links.size(); i++) {
      int condition = conditions.get(i);
      answered.put(links.get(i), search == null ? condition : rewritten(condition, search));
    }
  }

  private @AstId int rewritten(@AstId int condition, Search search) {
    int any = build.logical(false);
    for (Test test : testsIn(condition)) {
      any = ops.or(any, ops.equal(search.place, build.index(search.placeOf(test.key()))));
    }
    return any;
  }

  /** The IF statement with which the ELSE part of another starts, or NONE. */
  private @StdId int elseIfAfter(@StdId int link) {
    int depth = 1;
    for (int stmt = comp.std.next(link); depth > 0; stmt = comp.std.next(stmt)) {
      AstKind kind = ast.kind(comp.std.ast(stmt));
      if (depth == 1 && kind == AstKind.ELSE) {
        int next = comp.std.next(stmt);
        return ast.is(comp.std.ast(next), AstKind.IF_THEN) ? next : NONE;
      }
      depth += kind == AstKind.IF_THEN ? 1 : kind == AstKind.END_IF ? -1 : 0;
    }
    return NONE;
  }

  /** The alternatives of a condition, if all are tests of one string; else none. */
  private List<Test> testsIn(@AstId int condition) {
    List<Test> tests = new ArrayList<>();
    AstList unread = new AstList();
    unread.add(condition);
    while (!unread.isEmpty()) {
      int expr = unread.removeLast();
      if (ast.is(expr, AstKind.PARENS)) {
        unread.add(ast.parensOperand(expr));
      } else if (isBinary(expr, Operator.LOR)) {
        unread.add(ast.binaryLeft(expr));
        unread.add(ast.binaryRight(expr));
      } else {
        Test test = isBinary(expr, Operator.EQ) ? testOf(expr) : null;
        if (test == null || (!tests.isEmpty() && tests.get(0).subject() != test.subject())) {
          return List.of();
        }
        tests.add(test);
      }
    }
    return tests;
  }

  private boolean isBinary(@AstId int expr, Operator operator) {
    return ast.is(expr, AstKind.BINARY) && ast.binaryOperator(expr) == operator;
  }

  private Test testOf(@AstId int comparison) {
    int left = ast.binaryLeft(comparison);
    int right = ast.binaryRight(comparison);
    Test test =
        isKey(right)
            ? new Test(untrimmed(left), right)
            : isKey(left) ? new Test(untrimmed(right), left) : null;
    return test != null && isSteady(test.subject()) ? test : null;
  }

  private @AstId int untrimmed(@AstId int string) {
    return stringExpressions.isTrim(string) ? argument(string, 0) : string;
  }

  /** Whether it is a string that has the same value each time, and is evaluated to no effect. */
  private boolean isSteady(@AstId int subject) {
    return types.isCharacter(ast.type(subject))
        && types.kind(ast.type(subject)) == 1
        && !AstWalker.any(ast, this::mayChange, subject);
  }

  private boolean mayChange(@AstId int node) {
    return switch (ast.kind(node)) {
      case IDENT -> comp.syms.has(ast.identSym(node), SymFlag.VOLATILE);
      case INTRINSIC -> !STEADY_INTRINSICS.contains(ast.intrinsicId(node));
      case CONSTANT, SUBSCRIPT, SUBSTRING, MEMBER, PARENS, UNARY, BINARY, CONVERT -> false;
      default -> true;
    };
  }
}
