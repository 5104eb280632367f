package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jflang.flang1.Flang1;
import org.jflang.flang1.passes.Pipeline;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.OptimizationRequests;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;

/**
 * A subroutine, taken to the checked form or to the loop form. Semicolons part its statements, and
 * a test names one by its text.
 */
final class Analyzed {
  final Compilation comp;
  final Ast ast;
  final Aliasing aliasing;
  final Body body;

  /** Null in the checked form. */
  LoopAnalyses analyses;

  private final List<String> lines;

  /** Ends the pipeline. */
  private static final class Expanded extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private static final class NoOutputs implements Outputs {
    @Override
    public void writeFile(Path file, byte[] content) {}

    @Override
    public void print(String text) {}

    @Override
    public void printError(String text) {}
  }

  private Analyzed(String dummies, String statements, Switch... switches) {
    lines =
        ("subroutine under_test(" + dummies + ");" + statements + ";end")
            .replace(';', '\n')
            .lines()
            .map(String::strip)
            .toList();
    Options.Builder options =
        Options.builder(Personality.STANDARD)
            .sourceForm(SourceForm.FREE)
            .optimizationRequests(
                new OptimizationRequests(
                    Set.of(Optimization.LOOP_ANNOTATION),
                    Set.of(),
                    OptionalInt.empty(),
                    Set.of(),
                    Set.of()));
    for (Switch setting : switches) {
      options.set(setting, true);
    }
    SourceFiles files = new SourceFiles();
    SourceFile file = files.add("test.f90", ByteStrings.bytes(String.join("\n", lines) + "\n"));
    comp = new Flang1(file, options.build(), files, new Diagnostics(), new NoOutputs()).check();
    assertEquals(
        List.of(),
        comp.diagnostics.all().stream().filter(message -> message.severity().isError()).toList(),
        statements);
    ast = comp.ast;
    aliasing = new Aliasing(comp);
    body = new Body(comp, comp.units.last());
  }

  static Analyzed checked(String dummies, String statements) {
    return new Analyzed(dummies, statements);
  }

  static Analyzed loopForm(String dummies, String statements, Switch... switches) {
    Analyzed source = new Analyzed(dummies, statements, switches);
    Pipeline pipeline =
        new Pipeline(
            source.comp,
            (pass, procedure) -> {
              if (pass.equals(Pipeline.EXPAND)) {
                throw new Expanded();
              }
            });
    assertThrows(Expanded.class, pipeline::run);
    source.analyses = new LoopAnalyses(source.comp, source.aliasing, source.body);
    return source;
  }

  /** The source statement that a row comes from. */
  String textOf(@StdId int row) {
    int position = comp.std.position(row);
    return position == NONE ? "" : lines.get(comp.files.locate(position).line() - 1);
  }

  /** The nodes that a statement has become. */
  @AstId
  int[] nodes(String text) {
    AstList nodes = new AstList();
    for (int row : body.statements()) {
      if (textOf(row).equals(text)) {
        nodes.add(comp.std.ast(row));
      }
    }
    return nodes.toArray();
  }

  /** The last node of a kind in what a statement has become. */
  @AstId
  int find(AstKind kind, String text) {
    return AstWalker.all(ast, node -> ast.is(node, kind), nodes(text))[0];
  }

  @AstId
  int target(String assignment) {
    return ast.assignTarget(find(AstKind.ASSIGN, assignment));
  }

  @AstId
  int value(String assignment) {
    return ast.assignValue(find(AstKind.ASSIGN, assignment));
  }

  @AstId
  int variable(String name) {
    return AstWalker.all(
        ast,
        node -> ast.is(node, AstKind.IDENT) && comp.syms.name(ast.identSym(node)).equals(name),
        body.nodes())[0];
  }

  Affine term(String name) {
    return Affine.term(variable(name));
  }

  /** What a statement has become in the loop form. */
  List<Stmt> statements(String text) {
    List<Stmt> found = new ArrayList<>();
    Stmt.forEach(
        analyses.tree.statements,
        stmt -> {
          if (textOf(stmt.row).equals(text)) {
            found.add(stmt);
          }
        });
    return found;
  }

  /** The outermost loop that a statement has become. */
  LoopStmt loop(String text) {
    return statements(text).stream()
        .filter(LoopStmt.class::isInstance)
        .map(LoopStmt.class::cast)
        .findFirst()
        .orElseThrow();
  }

  Effects effects(String text) {
    return analyses.effects(statements(text));
  }

  /** What holds where a statement starts, by the walk that a pass would make. */
  Definitions before(String text) {
    return before(statements(text).get(0), analyses.tree.statements, analyses.atEntry());
  }

  private static Definitions before(Stmt wanted, List<Stmt> statements, Definitions here) {
    for (Stmt stmt : statements) {
      Definitions found = stmt == wanted ? here : null;
      if (found == null && stmt instanceof LoopStmt loop) {
        found = before(wanted, loop.body, here.throughout(List.of(loop)));
      } else if (found == null && stmt instanceof IfStmt branch) {
        found = before(wanted, branch.then, here.fork());
        found = found == null ? before(wanted, branch.otherwise, here.fork()) : found;
      }
      if (found != null) {
        return found;
      }
      here.pass(stmt);
    }
    return null;
  }

  LoopReferences references(String loop) {
    return analyses.references(before(loop), loop(loop));
  }
}
