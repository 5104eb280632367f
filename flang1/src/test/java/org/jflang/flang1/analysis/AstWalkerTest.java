package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.TypeWalker;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.junit.jupiter.api.Test;

final class AstWalkerTest {
  private static final String STATEMENT = "k = (i + j)*(i + j) - a(m)";

  private final Analyzed source = Analyzed.checked("", "integer a(9); n = 0;" + STATEMENT);
  private final Ast ast = source.ast;
  private final @AstId int value = source.value(STATEMENT);

  private List<String> names(@AstId int[] nodes) {
    List<String> names = new ArrayList<>();
    for (int node : nodes) {
      names.add(source.comp.syms.name(ast.identSym(node)));
    }
    Collections.sort(names);
    return names;
  }

  @Test
  void findsASharedNodeOnce() {
    assertEquals(
        List.of("a", "i", "j", "m"),
        names(AstWalker.all(ast, node -> ast.is(node, AstKind.IDENT), value, NONE, value)));
    assertTrue(AstWalker.mentions(ast, value, source.variable("m")));
    assertFalse(AstWalker.mentions(ast, value, source.variable("n")));
  }

  @Test
  void entersOnlyWhereItIsTold() {
    AstList found = new AstList();
    boolean isStopped =
        AstWalker.walk(
            ast,
            (node, walk) -> {
              if (ast.is(node, AstKind.IDENT)) {
                found.add(node);
              } else if (!ast.is(node, AstKind.SUBSCRIPT)) {
                walk.enter(node);
              }
            },
            value);
    assertFalse(isStopped);
    assertEquals(List.of("i", "j"), names(found.toArray()));
  }

  @Test
  void stopsAtOnce() {
    AstList seen = new AstList();
    assertTrue(
        AstWalker.walk(
            ast,
            (node, walk) -> {
              seen.add(node);
              walk.enter(node);
              walk.stop();
            },
            value));
    assertEquals(1, seen.size());
  }

  /** A walk that recursed would overflow the stack, and one that forgot nodes would never end. */
  @Test
  void takesADeepTreeOfSharedNodes() {
    int sum = source.variable("i");
    for (int depth = 0; depth < 50_000; depth++) {
      sum = source.comp.build.binary(Operator.ADD, sum, sum);
    }
    assertEquals(50_001, AstWalker.all(ast, node -> true, sum).length);
  }

  @Test
  void searchesTypesThatFormACycle() {
    Analyzed list =
        Analyzed.checked(
            "",
            "type node; type(node), pointer :: next; complex, pointer :: z; real x; end type; type(node) a, b; a = b");
    Compilation comp = list.comp;
    int type = list.ast.type(list.variable("a"));
    assertTrue(TypeWalker.any(comp, type, component -> true, comp.types::isComplex));
    assertFalse(TypeWalker.any(comp, type, component -> true, comp.types::isLogical));
    assertFalse(
        TypeWalker.any(
            comp,
            type,
            component -> !comp.syms.has(component, SymFlag.POINTER),
            comp.types::isComplex));
  }
}
