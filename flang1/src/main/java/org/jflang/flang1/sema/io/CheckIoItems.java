package org.jflang.flang1.sema.io;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** Checks what a statement transfers: its list of items, or the objects of its namelist group. */
final class CheckIoItems {
  private final Compilation comp;
  private final Syn syn;
  private final Sym syms;
  private final CheckExpressions exprs;
  private final DefinedIoResolution derived;
  private final Scope scope;
  private final boolean input;

  CheckIoItems(
      Compilation comp,
      CheckExpressions exprs,
      Scope scope,
      DefinedIoResolution derived,
      boolean input) {
    this.comp = comp;
    syn = comp.syn;
    syms = comp.syms;
    this.exprs = exprs;
    this.derived = derived;
    this.scope = scope;
    this.input = input;
  }

  /** An item that has drawn a message is the error node. */
  @AstId
  int[] check(@SynId int[] items) {
    AstList checked = new AstList();
    for (int item : items) {
      checked.add(syn.is(item, SynKind.IMPLIED_DO) ? impliedDo(item) : item(item));
    }
    return checked.toArray();
  }

  void checkGroup(@SymId int group, @Position int position) {
    for (int member : syms.members(group)) {
      syms.set(member, SymFact.REFERENCED);
      if (derived.check(syms.type(member), position) && input) {
        exprs.definability.checkValue(scope, comp.build.ident(member), position);
      }
    }
  }

  private @AstId int item(@SynId int item) {
    int value = input ? exprs.variable(scope, item) : exprs.typed(scope, item);
    return derived.check(comp.ast.type(value), syn.position(item)) ? value : comp.build.error();
  }

  private @AstId int impliedDo(@SynId int loop) {
    int index = exprs.loops.variable(scope, syn.impliedDoVariable(loop));
    int control = exprs.loops.implied(scope, index, loop);
    AstList items = new AstList();
    exprs.definability.whileIndexing(
        new @SymId int[] {comp.symbols.whole(index)},
        () -> items.addAll(check(syn.impliedDoItems(loop))));
    return exprs.failed(control) || exprs.failed(items.toArray())
        ? comp.build.error()
        : comp.build.finish(
            comp.ast.newImpliedDo(NONE, NONE, control, comp.astli.create(items.toArray())));
  }

  /** For list-directed input and output. */
  void refuseEnumerations(@Position int position, @AstId int... items) {
    for (int item : items) {
      if (comp.ast.is(item, AstKind.IMPLIED_DO)) {
        refuseEnumerations(position, comp.astli.items(comp.ast.impliedDoItems(item)));
      } else if (comp.types.enumerators(comp.ast.type(item)) > 0) {
        new IoMessages(comp.diagnostics)
            .enumerationListed(position, comp.types.describe(comp.ast.type(item)));
      }
    }
  }
}
