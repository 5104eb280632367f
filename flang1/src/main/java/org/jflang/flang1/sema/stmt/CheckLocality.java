package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.sema.expr.LocalCopies;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynLocality;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/**
 * The locality specifications of one DO CONCURRENT. Variables that are LOCAL or LOCAL_INIT become
 * those of a block around the loop's body. Iterations run in turn, so the others need nothing.
 */
final class CheckLocality extends StatementCheck {
  private final Scope outer;
  private final @SynId int loop;
  private final Set<String> named = new HashSet<>();
  private final AstList initializations = new AstList();
  private Scope inner;

  /** The scope is that of the loop's indices. */
  CheckLocality(CheckStatements statements, Scope outer, @SynId int loop) {
    super(statements);
    this.outer = outer;
    this.loop = loop;
    inner = outer;
  }

  void checkBody() {
    for (int locality : syn.doConcurrentLocality(loop)) {
      for (int name : syn.localityVariables(locality)) {
        specify(syn.localityWhich(locality), name);
      }
    }
    for (int locality : syn.doConcurrentLocality(loop)) {
      if (syn.localityWhich(locality) == SynLocality.DEFAULT_NONE) {
        requireLocalities();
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

  /** It leaves out the constructs and lists that may have names of their own. */
  private void requireLocalities() {
    SynList pending = new SynList();
    pending.addAll(syn.doConcurrentBody(loop));
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      switch (syn.kind(node)) {
        case NAME -> requireLocality(node);
        case COMPONENT -> pending.add(syn.componentBase(node));
        case KEYWORD -> pending.add(syn.keywordValue(node));
        case BLOCK, ASSOCIATE, SELECT_TYPE, SELECT_RANK, DO_CONCURRENT, FORALL, IMPLIED_DO -> {}
        default -> syn.forEachChild(node, pending::add);
      }
    }
  }

  private void requireLocality(@SynId int name) {
    String text = syn.nameText(name);
    if (outer.lookupLocal(text) == NONE
        && comp.symbols.is(outer.lookup(text, syn.position(name)), SymKind.VARIABLE)
        && named.add(text)) {
      messages.localityNeeded(syn.position(name), text);
    }
  }

  private void specify(SynLocality which, @SynId int name) {
    String text = syn.nameText(name);
    if (!named.add(text) || outer.lookupLocal(text) != NONE) {
      messages.repeatedName(syn.position(name), text);
      return;
    }
    int variable = exprs.entity(outer, name);
    if (exprs.failed(variable)) {
      return;
    }
    int original = comp.symbols.whole(variable);
    boolean isLocal = which == SynLocality.LOCAL || which == SynLocality.LOCAL_INIT;
    if (!comp.symbols.isVariable(variable)
        || (isLocal && !canBeLocal(original))
        || (which == SynLocality.REDUCE && !canBeReduced(original))) {
      messages.badLocality(syn.position(name), text, which.name());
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

  private boolean canBeReduced(@SymId int variable) {
    return types.fitsRegister(syms.type(variable))
        && syms.intent(variable) != Intent.IN
        && !syms.has(variable, SymFlag.OPTIONAL)
        && !syms.has(variable, SymFlag.VOLATILE);
  }

  private boolean canBeLocal(@SymId int variable) {
    int type = syms.type(variable);
    boolean needsCare =
        types.isPolymorphic(type)
            || (types.isDerived(type)
                && syms.has(comp.dtypes.derivedSym(type), SymFact.FINALIZABLE));
    return (!needsCare || syms.has(variable, SymFlag.POINTER))
        && !syms.has(variable, SymFlag.ALLOCATABLE)
        && (!types.isPolymorphic(syms.type(variable)) || syms.has(variable, SymFlag.POINTER))
        && !syms.has(variable, SymFlag.OPTIONAL)
        && syms.intent(variable) != Intent.IN
        && syms.form(variable) != ArrayForm.ASSUMED_SIZE;
  }

  private @SymId int declareLike(@SymId int original, @SynId int name) {
    int position = syn.position(name);
    if (inner == outer) {
      inner = outer.child(comp.symbols.create("", SymKind.BLOCK, outer.owner(), position));
    }
    int copy = new LocalCopies(exprs).declare(inner, original, position);
    inner.bind(syn.nameText(name), copy);
    return copy;
  }
}
