package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jflang.flang1.tables.LoopOrder;
import org.junit.jupiter.api.Test;

final class LoopTreeTest {
  private final Analyzed source =
      Analyzed.loopForm(
          "a, n",
          """
      real a(9, 9)
      do j = 1, n; do i = 1, n
      if (i > j) then; a(i, j) = 1; else; a(i, j) = 2; end if
      end do; end do
      do k = 1, n; a(k, 1) = 3; a(:, k) = 4; end do
      do while (n > 0); n = n - 1; end do""");

  @Test
  void nestsConstructs() {
    LoopStmt outer = source.loop("do j = 1, n");
    LoopStmt inner = source.loop("do i = 1, n");
    assertEquals(List.of(outer, inner), outer.perfectNest());
    assertFalse(outer.isInnermost());
    assertTrue(inner.isInnermost());
    IfStmt branch = (IfStmt) inner.body.get(0);
    assertEquals(source.statements("a(i, j) = 1"), branch.then);
    assertEquals(source.statements("a(i, j) = 2"), branch.otherwise);
    assertEquals(5, outer.size());
  }

  @Test
  void anArrayStatementIsALoopOfAnyOrder() {
    LoopStmt outer = source.loop("do k = 1, n");
    assertEquals(List.of(outer), outer.perfectNest());
    assertEquals(LoopOrder.SEQUENTIAL, source.ast.loopOrder(outer.node));
    assertEquals(LoopOrder.ANY_ORDER, source.ast.loopOrder(source.loop("a(:, k) = 4").node));
  }

  @Test
  void boundsOnlyCountedLoops() {
    LoopBounds bounds = source.references("do k = 1, n").bounds(source.loop("do k = 1, n"));
    assertEquals(new LoopBounds(source.variable("k"), Affine.of(1), source.term("n"), 1), bounds);
    assertNull(source.references("do while (n > 0)").bounds(source.loop("do while (n > 0)")));
  }

  @Test
  void readsWhatItWrote() {
    LoopStmt loop = source.loop("do k = 1, n");
    List<Stmt> changed = new ArrayList<>(source.analyses.tree.statements);
    changed.add(changed.indexOf(loop), loop);
    source.analyses.tree.write(changed);
    assertArrayEquals(
        Stmt.nodes(changed), Stmt.nodes(new LoopTree(source.comp, source.body).statements));
    assertEquals(
        source.body.statements().length,
        Arrays.stream(source.body.statements()).distinct().count());
  }
}
