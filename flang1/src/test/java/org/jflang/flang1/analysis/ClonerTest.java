package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.junit.jupiter.api.Test;

final class ClonerTest {
  private final Analyzed source =
      Analyzed.loopForm(
          "a, b, i, j",
          """
      real a(9), b(9)
      k = 2*i + j; k = 2*j + i
      x = a(i); x = b(i)
      do m = 1, 9; if (m == i) cycle; if (m == j) exit; x = m; end do""");
  private final @AstId int i = source.variable("i");
  private final @AstId int j = source.variable("j");
  private final Cloner cloner = new Cloner(source.comp);

  @Test
  void sharesWhatDoesNotChange() {
    assertEquals(source.value("x = a(i)"), cloner.replace(j, i).copy(source.value("x = a(i)")));
    assertEquals(NONE, cloner.copy(NONE));
  }

  @Test
  void replacesAllAtOnce() {
    assertEquals(
        source.value("k = 2*j + i"),
        cloner.replace(i, j).replace(j, i).copy(source.value("k = 2*i + j")));
  }

  @Test
  void foldsWhatBecomesConstant() {
    Compilation comp = source.comp;
    int three = comp.build.integer(source.ast.type(i), 3);
    int copy =
        new Cloner(comp, node -> node == i || node == j ? three : NONE)
            .copy(source.value("k = 2*i + j"));
    assertEquals(9, comp.constants.longOf(copy));
  }

  @Test
  void renamesTheVariableOfAReference() {
    int other = source.aliasing.variableOf(source.value("x = b(i)"));
    cloner.rename(source.aliasing.variableOf(source.value("x = a(i)")), other);
    assertEquals(other, source.aliasing.variableOf(cloner.copy(source.value("x = a(i)"))));
  }

  @Test
  void givesADuplicateItsOwnLabelsAndKeepsItsExits() {
    List<Stmt> original = List.of(source.loop("do m = 1, 9"));
    List<Stmt> duplicate = cloner.duplicate(original);
    assertNotEquals(labelIn(original), labelIn(duplicate));
    assertEquals(labelIn(original), jumpsIn(original).get(0));
    assertEquals(labelIn(duplicate), jumpsIn(duplicate).get(0));
    assertEquals(jumpsIn(original).get(1), jumpsIn(duplicate).get(1));
  }

  private static @SymId int labelIn(List<Stmt> statements) {
    SymList labels = new SymList();
    Stmt.forEach(
        statements,
        stmt -> {
          if (stmt instanceof SimpleStmt simple && simple.label != NONE) {
            labels.add(simple.label);
          }
        });
    return labels.last();
  }

  private SymList jumpsIn(List<Stmt> statements) {
    SymList labels = new SymList();
    for (int node : Stmt.nodes(statements)) {
      labels.addAll(LoopTree.labelsJumpedTo(source.comp, node));
    }
    return labels;
  }
}
