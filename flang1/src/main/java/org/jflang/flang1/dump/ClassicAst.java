package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Shd;
import org.jflang.flang1.tables.Std;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.shared.ids.ArgtId;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.source.Location;

/** AST nodes, statements and shapes in Classic Flang's layouts. */
final class ClassicAst {
  private static final int MOST_TREE_DEPTH = 40;

  private final TableReader tables;
  private final Compilation comp;
  private final Ast ast;
  private final Std std;
  private final Unparser unparser;
  private final StringBuilder out;

  ClassicAst(TableReader tables, StringBuilder out) {
    this.tables = tables;
    this.out = out;
    comp = tables.comp;
    ast = comp.ast;
    std = comp.std;
    unparser = tables.unparser;
  }

  /** The dump {@code ast}, or with {@code pairs} the dump {@code nast}. */
  @SuppressWarnings("subtyping")
  void nodes(@SymId int unit, boolean pairs) {
    ReachableRows selection = tables.select(unit);
    for (int node : selection.ids(ast)) {
      selection.add(ast, alias(node));
    }
    Map<Integer, Integer> statementOf = new HashMap<>();
    for (int stmt : new Body(comp, unit).statements()) {
      statementOf.putIfAbsent(std.ast(stmt), stmt);
    }
    out.append("AST Table\n");
    for (int node : selection.ids(ast)) {
      out.append('\n');
      if (pairs) {
        String fields = (facts(node) + operands(node)).replaceAll("(\\w) ?: +", "$1:");
        out.append("ast:%d  atype:%s%s\n".formatted(node, kind(node), fields));
      } else {
        out.append(
            "%-10s  hshlk/std:%5d%s opt=(0,0)\n"
                .formatted(kind(node), statementOf.getOrDefault(node, 0), facts(node)));
        out.append("aptr:%5d%s\n".formatted(node, operands(node)));
      }
      shapeOf(node);
    }
  }

  /** The nodes that the hash table holds, so that equal ones are one. */
  @SuppressWarnings("subtyping")
  void hashTable(@SymId int unit) {
    out.append("\nAST Hash Table\n");
    Map<String, StringJoiner> byKind = new TreeMap<>();
    for (int node : tables.select(unit).ids(ast)) {
      if (ast.layoutOf(node).shared()) {
        byKind.computeIfAbsent(kind(node), k -> new StringJoiner(" ")).add(Integer.toString(node));
      }
    }
    byKind.forEach((kind, nodes) -> out.append("%-10s  %s\n".formatted(kind, nodes)));
  }

  /** The layout of {@code -q 5 2}. */
  void numberedStatements(@SymId int unit) {
    for (ProcedureListing.Line line : ProcedureListing.of(comp, unparser, unit)) {
      out.append(
          "std:%5d.  lineno:%-5d  label:%-5d(%s)  ast:%d%s\n%s\n"
              .formatted(
                  line.stmt(),
                  line.place().line(),
                  std.label(line.stmt()),
                  line.label(),
                  line.node(),
                  flags(line),
                  line.text().stripLeading()));
    }
  }

  /** The dump {@code std}, or with {@code trees} the dump {@code stdtree}. */
  void statements(@SymId int unit, boolean trees) {
    for (ProcedureListing.Line line : ProcedureListing.of(comp, unparser, unit)) {
      int stmt = line.stmt();
      out.append("std:%d  ast:%d  lineno:%d".formatted(stmt, line.node(), line.place().line()));
      if (std.label(stmt) != NONE) {
        out.append("  label:%d=%s".formatted(std.label(stmt), line.label()));
      }
      out.append("  prev:%d  next:%d%s".formatted(std.previous(stmt), std.next(stmt), flags(line)));
      out.append("  atype:%s\n%s\n".formatted(kind(line.node()), line.text().stripLeading()));
      if (trees) {
        tree(line.node(), 1);
      }
    }
  }

  /** The dump {@code sstd}. */
  void shortStatements(@SymId int unit) {
    for (ProcedureListing.Line line : ProcedureListing.of(comp, unparser, unit)) {
      String label = line.label().isEmpty() ? "" : line.label() + " ";
      out.append(
          "std:%-4d ast:%-5d lineno:%-5d %s\n"
              .formatted(
                  line.stmt(),
                  line.node(),
                  line.place().line(),
                  label + line.text().stripLeading()));
    }
  }

  @SuppressWarnings("subtyping")
  void shapes(@SymId int unit) {
    Shd shd = comp.shd;
    for (int shape : tables.select(unit).ids(shd)) {
      out.append("\nshd:%d  ndim:%d\n".formatted(shape, shd.count(shape)));
      for (int dim = 0; dim < shd.count(shape); dim++) {
        out.append(
            "dim:%-3d lwb:%s   upb:%s   stride:%s\n"
                .formatted(
                    dim,
                    bound(shd.lower(shape, dim)),
                    bound(shd.upper(shape, dim)),
                    bound(shd.stride(shape, dim))));
      }
    }
  }

  private String bound(@AstId int expr) {
    return expr == NONE ? "0" : expr + "=" + unparser.bound(expr);
  }

  private void tree(@AstId int node, int depth) {
    out.append(
        "%sast:%d  atype:%s  %s\n"
            .formatted("  ".repeat(depth), node, kind(node), unparser.brief(node)));
    if (depth < MOST_TREE_DEPTH) {
      ast.forEachChild(node, child -> tree(child, depth + 1));
    }
  }

  private String flags(ProcedureListing.Line line) {
    boolean[] calls = {false};
    ast.forEachChild(line.node(), child -> calls[0] |= calls(child));
    boolean branches =
        switch (ast.kind(line.node())) {
          case GOTO, SWITCH, ARITHMETIC_IF -> true;
          default -> false;
        };
    return (calls[0] ? "  ex" : "")
        + (branches ? "  br" : "")
        + (std.has(line.stmt(), StdFlag.PARALLEL) ? "  par" : "");
  }

  private boolean calls(@AstId int node) {
    return ast.has(node, AstFlag.CALLS)
        || ast.is(node, AstKind.PLAIN_CALL)
        || ast.is(node, AstKind.RUNTIME_CALL);
  }

  /** Classic's alias is the node of the folded value. */
  private @AstId int alias(@AstId int node) {
    return ast.alias(node) == NONE ? NONE : comp.build.constant(ast.alias(node));
  }

  private String facts(@AstId int node) {
    int type = ast.type(ast.is(node, AstKind.ASSIGN) ? ast.assignTarget(node) : node);
    boolean hasCallFlag =
        switch (ast.kind(node)) {
          case CONSTANT, MEMBER, SUBSCRIPT -> false;
          default -> !ast.isStmt(node) || ast.is(node, AstKind.ASSIGN);
        };
    return (type == NONE ? "" : "  type:" + ClassicSymbols.type(tables, type))
        + field("alias", alias(node))
        + (hasCallFlag ? "  callfg:" + (calls(node) ? 1 : 0) : "");
  }

  private String kind(@AstId int node) {
    return switch (ast.kind(node)) {
      case BINARY -> "binop";
      case UNARY -> "unaryop";
      case TRIPLET -> "triple";
      case LABEL_REF -> "label";
      case CALL, PLAIN_CALL, RUNTIME_CALL -> "func-call";
      case INTRINSIC -> "intr-func-call";
      case EVALUATE -> "subr-call";
      default -> Unparser.lower(ast.kind(node)).replace('_', '-');
    };
  }

  private String operands(@AstId int node) {
    return switch (ast.kind(node)) {
      case IDENT -> symbol(ast.identSym(node));
      case LABEL_REF -> symbol(ast.labelRefLabel(node));
      case CONSTANT -> field("sptr", ast.constantValue(node)) + " (" + unparser.of(node) + ")";
      case UNARY ->
          field("lop ", ast.unaryOperand(node)) + "  optype:" + ast.unaryOperator(node).code();
      case BINARY ->
          field("lop ", ast.binaryLeft(node))
              + field("rop", ast.binaryRight(node))
              + "  optype:"
              + ast.binaryOperator(node).code();
      case CONVERT -> field("opnd", ast.convertOperand(node));
      case PARENS -> field("opnd", ast.parensOperand(node));
      case MEMBER ->
          field("parent", ast.memberParent(node)) + field("mem", ast.memberComponent(node));
      case SUBSCRIPT ->
          field("opnd", ast.subscriptArray(node))
              + field("asd", ast.subscriptSubscripts(node))
              + lines("\n     [%d]:%5d", comp.asd.subscripts(ast.subscriptSubscripts(node)));
      case SUBSTRING ->
          field("opnd", ast.substringParent(node))
              + field("left", ast.substringFirst(node))
              + field("right", ast.substringLast(node));
      case TRIPLET ->
          field("lb", ast.tripletLower(node))
              + field("ub", ast.tripletUpper(node))
              + field("stride", ast.tripletStride(node));
      case CALL -> call(ast.callCallee(node), "", ast.callArguments(node));
      case PLAIN_CALL -> call(ast.plainCallCallee(node), "", ast.plainCallArguments(node));
      case INTRINSIC ->
          call(NONE, Unparser.lower(ast.intrinsicId(node)), ast.intrinsicArguments(node));
      case RUNTIME_CALL ->
          call(NONE, ast.runtimeCallEntry(node).symbol(), ast.runtimeCallArguments(node));
      case EVALUATE -> operands(ast.evaluateCall(node));
      case ASSIGN -> field("dest", ast.assignTarget(node)) + field("src", ast.assignValue(node));
      case IF_THEN -> field("ifexpr", ast.ifThenCondition(node));
      case DO -> loop(ast.doControl(node));
      case LOOP -> loop(ast.loopControl(node));
      default -> ownFields(node);
    };
  }

  private String ownFields(@AstId int node) {
    StringBuilder text = new StringBuilder();
    for (RowSnapshot.Cell cell : RowSnapshot.of(ast, node, "", Location.NONE).cells()) {
      if (Unparser.isOperand(cell.field())) {
        text.append("  %s:%5s".formatted(cell.field().name(), TextFormat.value(cell)));
      }
    }
    return text.toString();
  }

  private String loop(@AstId int control) {
    return field("lab", 0)
        + field("var", ast.loopControlIndex(control))
        + field("m1", ast.loopControlFirst(control))
        + field("m2", ast.loopControlLast(control))
        + field("m3", ast.loopControlStep(control))
        + field("m4", 0);
  }

  private String call(@AstId int callee, String name, @ArgtId int arguments) {
    return field("lop", callee)
        + field("argcnt", comp.argt.count(arguments))
        + field("args", arguments)
        + (name.isEmpty() ? "" : " (" + name + ")")
        + lines("\n     (%d):%5d", comp.argt.arguments(arguments));
  }

  private String symbol(@SymId int sym) {
    return field("sptr", sym) + " (" + unparser.name(sym) + ")";
  }

  private void shapeOf(@AstId int node) {
    int shape = ast.shape(node);
    if (shape != NONE) {
      out.append("%s\n".formatted(field("shape", shape)));
    }
    for (int dim = 0; dim < comp.shapes.rank(shape); dim++) {
      out.append(
          "  [%d].  lwb: %5d   upb: %5d  stride: %5d\n"
              .formatted(
                  dim,
                  comp.shd.lower(shape, dim),
                  comp.shd.upper(shape, dim),
                  comp.shd.stride(shape, dim)));
    }
  }

  private static String lines(String layout, @AstId int[] nodes) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < nodes.length; i++) {
      text.append(layout.formatted(i + 1, nodes[i]));
    }
    return text.toString();
  }

  private static String field(String name, int value) {
    return "  %s:%5d".formatted(name, value);
  }
}
