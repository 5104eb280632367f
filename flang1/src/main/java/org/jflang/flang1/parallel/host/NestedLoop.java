package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdList;

/**
 * One loop of the nest that a directive applies to.
 *
 * @param before the statements between its DO and that of the next loop; for the innermost, its
 *     body
 * @param after those between the next loop's END DO and its own
 */
record NestedLoop(@StdId int opening, @StdId int[] before, @StdId int[] after, @StdId int closing) {
  /** Finds so many loops among some statements, outermost first. */
  static List<NestedLoop> in(Compilation comp, @StdId int[] statements, int depth) {
    List<NestedLoop> loops = new ArrayList<>();
    int start = nextLoop(comp, statements, 0);
    for (int level = 1; level <= depth; level++) {
      int end = endOf(comp, statements, start);
      int inner = level == depth ? end : nextLoop(comp, statements, start + 1);
      int afterInner = level == depth ? end : endOf(comp, statements, inner) + 1;
      loops.add(
          new NestedLoop(
              statements[start],
              range(statements, start + 1, inner),
              range(statements, afterInner, end),
              statements[end]));
      start = inner;
    }
    return loops;
  }

  static @StdId int[] range(@StdId int[] statements, int from, int to) {
    StdList part = new StdList();
    for (int i = from; i < to; i++) {
      part.add(statements[i]);
    }
    return part.toArray();
  }

  private static int nextLoop(Compilation comp, @StdId int[] statements, int from) {
    int at = from;
    while (change(comp, statements[at]) <= 0
        || !(comp.ast.is(comp.std.ast(statements[at]), AstKind.DO)
            || comp.ast.is(comp.std.ast(statements[at]), AstKind.DO_CONCURRENT))) {
      at = endOf(comp, statements, at) + 1;
    }
    return at;
  }

  /** The place of the statement that ends the construct at a place; that itself for any other. */
  static int endOf(Compilation comp, @StdId int[] statements, int start) {
    int at = start;
    for (int depth = change(comp, statements[at]);
        depth > 0;
        depth += change(comp, statements[at])) {
      at++;
    }
    return at;
  }

  private static int change(Compilation comp, @StdId int stmt) {
    int node = comp.std.ast(stmt);
    return switch (comp.ast.kind(node)) {
      case IF_THEN, DO, DO_WHILE, DO_CONCURRENT, SELECT_CASE, WHERE, FORALL, BLOCK -> 1;
      case END_IF, END_DO, END_SELECT, END_WHERE, END_FORALL, END_BLOCK, END_REGION -> -1;
      case REGION -> comp.ast.regionOpens(node) ? 1 : 0;
      default -> 0;
    };
  }

  /** Of a DO CONCURRENT, that of its last index. */
  @AstId
  int control(Compilation comp) {
    int node = comp.std.ast(opening);
    if (comp.ast.is(node, AstKind.DO)) {
      return comp.ast.doControl(node);
    }
    @AstId int[] controls = comp.astli.items(comp.ast.doConcurrentControls(node));
    return controls[controls.length - 1];
  }

  /** Its opening statement with another control. */
  @AstId
  int with(Compilation comp, @AstId int control) {
    int node = comp.std.ast(opening);
    return comp.ast.is(node, AstKind.DO)
        ? comp.ast.newDo(NONE, NONE, control)
        : new Cloner(comp).replace(control(comp), comp.build.finish(control)).copy(node);
  }
}
