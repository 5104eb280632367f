package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.sema.expr.Expressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynLocality;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/**
 * The locality specifications of one DO CONCURRENT. Variables that are LOCAL or LOCAL_INIT become
 * those of a block around the loop's body. Iterations run in turn, so the others need nothing.
 */
final class Localities {
  private final Statements statements;
  private final Compilation comp;
  private final Expressions exprs;
  private final Syn syn;
  private final Ast ast;
  private final Sym syms;
  private final Scope outer;
  private final @SynId int loop;
  private final Set<String> named = new HashSet<>();
  private final AstList initializations = new AstList();
  private Scope inner;

  /** The scope is that of the loop's indices. */
  Localities(Statements statements, Scope outer, @SynId int loop) {
    this.statements = statements;
    this.outer = outer;
    this.loop = loop;
    comp = statements.comp;
    exprs = statements.exprs;
    syn = comp.syn;
    ast = comp.ast;
    syms = comp.syms;
    inner = outer;
  }

  void checkBody() {
    for (int locality : syn.doConcurrentLocality(loop)) {
      for (int name : syn.localityVariables(locality)) {
        specify(syn.localityWhich(locality), name);
      }
    }
    if (inner == outer) {
      statements.checkAll(outer, syn.doConcurrentBody(loop));
      return;
    }
    syms.setLocals(inner.owner(), inner.declared());
    statements.add(ast.newBlock(NONE, NONE, inner.owner(), new @SymId int[0], NONE), loop);
    statements.list.inBlock(
        inner.owner(),
        () -> {
          for (int initialization : initializations.toArray()) {
            statements.add(initialization, loop);
          }
          statements.checkAll(inner, syn.doConcurrentBody(loop));
        });
    statements.list.add(ast.newEndBlock(NONE, NONE), syn.doConcurrentEnd(loop));
  }

  private void specify(SynLocality which, @SynId int name) {
    String text = syn.nameText(name);
    if (!named.add(text) || outer.lookupLocal(text) != NONE) {
      statements.messages.repeatedName(syn.position(name), text);
      return;
    }
    int variable = exprs.entity(outer, name);
    if (exprs.failed(variable)) {
      return;
    }
    int original = comp.symbols.whole(variable);
    boolean isLocal = which == SynLocality.LOCAL || which == SynLocality.LOCAL_INIT;
    if (!comp.symbols.isVariable(variable) || (isLocal && !canBeLocal(original))) {
      statements.messages.badLocality(syn.position(name), text, which.name());
    } else if (isLocal) {
      int copy = comp.build.ident(declareLike(original, name));
      if (which == SynLocality.LOCAL_INIT) {
        initializations.add(
            syms.has(original, SymFlag.POINTER)
                ? ast.newPointerAssign(NONE, NONE, copy, variable, NONE)
                : ast.newAssign(NONE, NONE, copy, variable));
      }
    }
  }

  private boolean canBeLocal(@SymId int variable) {
    return !syms.has(variable, SymFlag.ALLOCATABLE)
        && !syms.has(variable, SymFlag.OPTIONAL)
        && syms.intent(variable) != Intent.IN
        && syms.form(variable) != ArrayForm.ASSUMED_SIZE;
  }

  private @SymId int declareLike(@SymId int original, @SynId int name) {
    int position = syn.position(name);
    if (inner == outer) {
      inner = outer.child(comp.symbols.create("", SymKind.BLOCK, outer.owner(), position));
    }
    int copy = inner.declare(syn.nameText(name), SymKind.VARIABLE, position);
    for (SymFlag kept :
        List.of(SymFlag.POINTER, SymFlag.TARGET, SymFlag.CONTIGUOUS, SymFlag.VOLATILE)) {
      if (syms.has(original, kept)) {
        syms.set(copy, kept);
      }
    }
    int whole = comp.build.ident(original);
    int type = syms.type(original);
    if (comp.types.hasVariableLength(type)
        && !comp.types.hasLengthForm(type, LengthForm.DEFERRED)) {
      type = comp.types.characterOfLength(comp.types.kind(type), inquiry("len", whole, NONE));
    }
    syms.setType(copy, type);
    if (syms.has(original, SymFlag.POINTER)) {
      syms.setShape(copy, syms.shape(original));
      syms.setForm(copy, syms.form(original));
    } else if (syms.shape(original) != NONE) {
      syms.setShape(copy, comp.shapes.ofBounds(bounds("lbound", whole), bounds("ubound", whole)));
      syms.setForm(copy, ArrayForm.EXPLICIT);
    }
    return copy;
  }

  private @AstId int[] bounds(String function, @AstId int array) {
    AstList bounds = new AstList();
    for (int dim = 1; dim <= comp.shapes.rankOf(array); dim++) {
      bounds.add(inquiry(function, array, comp.build.index(dim)));
    }
    return bounds.toArray();
  }

  private @AstId int inquiry(String function, @AstId int object, @AstId int dimIfAny) {
    int kind = comp.build.index(comp.types.kind(comp.types.index));
    return comp.build.folded(
        dimIfAny == NONE
            ? exprs.references.intrinsic(function, syn.position(loop), object, kind)
            : exprs.references.intrinsic(function, syn.position(loop), object, dimIfAny, kind));
  }
}
