package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstToAst;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToSym;

/** Copies expressions and statements, with some nodes replaced and some symbols renamed. */
public final class Cloner {
  private final Compilation comp;
  private final Ast ast;
  private final Ast.Rewriter replacement;
  private final AstToAst copies = new AstToAst();
  private final SymToSym names = new SymToSym();
  private Ast.Rewriter simplifier = node -> node;

  public Cloner(Compilation comp) {
    this(comp, node -> NONE);
  }

  /** {@code replacement} gives what stands for a node, or NONE to copy it from its children. */
  public Cloner(Compilation comp, Ast.Rewriter replacement) {
    this.comp = comp;
    this.replacement = replacement;
    ast = comp.ast;
  }

  /** Has each node that differs from its original rewritten once more. */
  public Cloner simplifying(Ast.Rewriter rewriter) {
    simplifier = rewriter;
    return this;
  }

  /** Like {@link #rename}, this must come before the copies that it is to change. */
  public Cloner replace(@AstId int old, @AstId int replacing) {
    copies.put(old, replacing);
    return this;
  }

  /** Renames a variable or a label. */
  public Cloner rename(@SymId int old, @SymId int name) {
    names.put(old, name);
    return this;
  }

  /** It is the node itself if nothing in it changes. NONE stays. */
  public @AstId int copy(@AstId int node) {
    if (node != NONE && copies.get(node) == NONE) {
      int copy = replacement.apply(node);
      if (copy == NONE) {
        copy = renamed(ast.rewrite(node, this::copy));
        copy = copy == node ? node : simplifier.apply(comp.build.finish(copy));
      }
      copies.put(node, copy);
    }
    return copies.get(node);
  }

  private @AstId int renamed(@AstId int node) {
    int name = names.isEmpty() ? NONE : names.get(symbolOf(node));
    if (name == NONE) {
      return node;
    }
    return switch (ast.kind(node)) {
      case IDENT -> comp.build.ident(name);
      case ADDRESS_OF -> ast.newAddressOf(ast.type(node), NONE, name);
      case GOTO -> ast.newGoto(NONE, NONE, name);
      case SWITCH_CASE -> ast.newSwitchCase(NONE, NONE, ast.switchCaseValue(node), name);
      default ->
          ast.newMemory(
              ast.type(node),
              NONE,
              ast.memoryAddress(node),
              name,
              ast.memoryReach(node),
              ast.memoryAllocatable(node),
              ast.memoryIsDescriptor(node));
    };
  }

  private @SymId int symbolOf(@AstId int node) {
    return switch (ast.kind(node)) {
      case IDENT -> ast.identSym(node);
      case ADDRESS_OF -> ast.addressOfSym(node);
      case GOTO -> ast.gotoLabel(node);
      case SWITCH_CASE -> ast.switchCaseLabel(node);
      case MEMORY -> ast.memoryVariable(node);
      default -> NONE;
    };
  }

  /** A copy that is to stand beside the original, and so has labels of its own. */
  public List<Stmt> duplicate(List<Stmt> statements) {
    Stmt.forEach(
        statements,
        stmt -> {
          if (stmt instanceof SimpleStmt simple && simple.label != NONE) {
            rename(simple.label, comp.symbols.newLabel(comp.syms.owner(simple.label)));
          }
        });
    return copy(statements);
  }

  /** A copy that is to take the original's place. */
  public List<Stmt> copy(List<Stmt> statements) {
    List<Stmt> all = new ArrayList<>(statements.size());
    for (Stmt stmt : statements) {
      int node = copy(stmt.node);
      if (stmt instanceof LoopStmt loop) {
        all.add(new LoopStmt(loop.row, node, copy(loop.body), loop.endRow));
      } else if (stmt instanceof IfStmt branch) {
        all.add(
            new IfStmt(branch.row, node, copy(branch.then), copy(branch.otherwise), branch.endRow));
      } else {
        int label = ((SimpleStmt) stmt).label;
        all.add(
            new SimpleStmt(stmt.row, node, names.get(label) != NONE ? names.get(label) : label));
      }
    }
    return all;
  }
}
