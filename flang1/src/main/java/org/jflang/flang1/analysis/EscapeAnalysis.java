package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;

/** Which scalars of a procedure nothing reaches but its own statements, by their names. */
final class EscapeAnalysis {
  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Aliasing aliasing;
  private final Body body;

  /** Those whose address is taken, or that an inner procedure names; null until it is needed. */
  private SymSet escaped;

  private final SymSet captured = new SymSet();
  private final SymSet asked = new SymSet();
  private final SymSet privates = new SymSet();
  private boolean makesRegion;
  private final SymSet returned = new SymSet();

  EscapeAnalysis(Compilation comp, Aliasing aliasing, Body body) {
    this.comp = comp;
    this.aliasing = aliasing;
    this.body = body;
    ast = comp.ast;
    syms = comp.syms;
  }

  private boolean isPrivate(@SymId int variable) {
    if (asked.add(variable)
        && isOwn(variable)
        && !comp.layout.isStatic(variable)
        && !escaped.contains(variable)) {
      privates.add(variable);
    }
    return privates.contains(variable);
  }

  private boolean isOwn(@SymId int variable) {
    if (escaped == null) {
      search();
    }
    return comp.symbols.unitOf(variable) == body.procedure()
        && !aliasing.mayHaveOtherName(variable)
        && !captured.contains(variable)
        && !(makesRegion && syms.has(body.procedure(), SymFact.REGION));
  }

  private void search() {
    escaped = new SymSet();
    for (int node : AstWalker.all(ast, this::givesAccess, body.nodes())) {
      makesRegion |= ast.is(node, AstKind.CLOSURE);
      escaped.add(ast.is(node, AstKind.CLOSURE) ? NONE : ast.addressOfSym(node));
    }
    for (int inner : Captures.innerProcedures(syms, body.procedure()).toArray()) {
      for (int node : AstWalker.all(ast, this::namesVariable, new Body(comp, inner).nodes())) {
        int variable = ast.is(node, AstKind.IDENT) ? ast.identSym(node) : ast.addressOfSym(node);
        escaped.add(variable);
        captured.add(variable);
      }
    }
    for (int entry : body.entries()) {
      returned.add(comp.conventions.returned(entry));
    }
  }

  private boolean givesAccess(@AstId int node) {
    return ast.is(node, AstKind.ADDRESS_OF) || ast.is(node, AstKind.CLOSURE);
  }

  private boolean namesVariable(@AstId int node) {
    return ast.is(node, AstKind.ADDRESS_OF) || ast.is(node, AstKind.IDENT);
  }

  /** Whether an IDENT or MEMORY may be read or written by a statement that does not name it. */
  boolean mayHaveOtherName(@AstId int lvalue) {
    return !ast.is(lvalue, AstKind.IDENT) || !isPrivate(ast.identSym(lvalue));
  }

  boolean mayChangeInCall(@AstId int lvalue) {
    return mayHaveOtherName(lvalue) && !aliasing.isReadOnly(lvalue);
  }

  /** Whether nothing can read a scalar once the procedure has returned, or while it calls. */
  boolean endsWithCall(@SymId int variable) {
    return isPrivate(variable) && isUnseenOutside(variable);
  }

  /** Whether no other procedure can read a variable, unless it is given the address. */
  boolean isUnseenOutside(@SymId int variable) {
    return isOwn(variable)
        && !syms.has(variable, SymFlag.DUMMY)
        && !syms.has(variable, SymFlag.RESULT)
        && !returned.contains(variable);
  }
}
