package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/** BLOCK and ASSOCIATE, the constructs that have names of their own. */
final class CheckBlocks extends StatementCheck {
  private final CheckExecutionPart.BlockDeclarer declarer;

  CheckBlocks(CheckStatements statements, CheckExecutionPart.BlockDeclarer declarer) {
    super(statements);
    this.declarer = declarer;
  }

  void block(Scope scope, @SynId int construct) {
    Scope inner = open(scope, construct);
    declarer.declare(inner, construct);
    statements.contexts.checkBlock(inner);
    statements.add(ast.newBlock(NONE, NONE, inner.owner(), new @SymId int[0], NONE), construct);
    Runnable body =
        () -> {
          statements.specifications(inner, syn.blockSpecifications(construct));
          statements.checkAll(inner, syn.blockBody(construct));
        };
    close(inner, construct, syn.blockName(construct), body, syn.blockEnd(construct));
  }

  void associate(Scope scope, @SynId int construct) {
    Scope inner = open(scope, construct);
    SymList names = new SymList();
    AstList selectors = new AstList();
    for (int association : syn.associateAssociations(construct)) {
      int name = syn.associationName(association);
      int selector = selector(scope, syn.associationSelector(association));
      exprs.coarrays.checkLocal(selector, "a selector", syn.position(association));
      if (inner.lookupLocal(syn.nameText(name)) != NONE) {
        messages.repeatedName(syn.position(name), syn.nameText(name));
      } else {
        names.add(inner.declare(syn.nameText(name), SymKind.VARIABLE, syn.position(name)));
        associate(names.last(), ast.type(selector), selector);
        selectors.add(selector);
      }
    }
    begin(inner, construct, names.toArray(), selectors.toArray());
    Runnable body = () -> statements.checkAll(inner, syn.associateBody(construct));
    close(inner, construct, syn.associateName(construct), body, syn.position(construct));
  }

  /** Unlike other expressions, a selector may be a whole assumed-size array. */
  @AstId
  int selector(Scope scope, @SynId int written) {
    boolean isAssumedSize =
        syn.is(written, SynKind.NAME)
            && syms.form(scope.lookup(syn.nameText(written), syn.position(written)))
                == ArrayForm.ASSUMED_SIZE;
    return isAssumedSize ? exprs.entity(scope, written) : exprs.typed(scope, written);
  }

  /** Opens a block whose only names are associate names. */
  void begin(Scope inner, @SynId int source, @SymId int[] names, @AstId int... selectors) {
    syms.setLocals(inner.owner(), names);
    statements.add(
        ast.newBlock(NONE, NONE, inner.owner(), names, comp.astli.create(selectors)), source);
  }

  /** Makes a symbol the associate name of a selector, with its type or a narrower one. */
  void associate(@SymId int sym, @DtypeId int type, @AstId int selector) {
    syms.set(sym, SymFlag.ASSOCIATE_NAME);
    syms.setType(sym, exprs.references.valueType(type));
    int rank = comp.shapes.rankOf(selector);
    if (rank > 0) {
      syms.setShape(sym, comp.shapes.deferred(rank));
      boolean isAssumedSize = syms.form(comp.symbols.whole(selector)) == ArrayForm.ASSUMED_SIZE;
      syms.setForm(sym, isAssumedSize ? ArrayForm.ASSUMED_SIZE : ArrayForm.DEFERRED);
    }
    syms.setCoshape(
        sym,
        comp.shapes.deferred(
            exprs.hasVectorSubscript(selector) ? 0 : comp.symbols.corankOf(selector)));
    if (exprs.failed(selector) || type == types.error) {
      syms.set(sym, SymFact.ERRONEOUS);
    }
    if (comp.symbols.isScattered(selector)) {
      syms.set(sym, SymFact.SCATTERED);
    }
    if (exprs.pointers.isTarget(selector)) {
      syms.set(sym, SymFlag.TARGET);
    }
    for (SymFlag inherited : List.of(SymFlag.VOLATILE, SymFlag.ASYNCHRONOUS)) {
      if (syms.has(comp.symbols.root(selector), inherited)) {
        syms.set(sym, inherited);
      }
    }
    exprs.definability.associate(sym, selector);
  }

  Scope open(Scope scope, @SynId int construct) {
    return scope.child(
        comp.symbols.create("", SymKind.BLOCK, scope.owner(), syn.position(construct)));
  }

  void close(Scope inner, @SynId int construct, @SynId int name, Runnable body, @Position int end) {
    statements.constructs.check(
        inner.host(),
        construct,
        name,
        () -> statements.list.inBlock(inner.owner(), body),
        ast.newEndBlock(NONE, NONE),
        end);
  }
}
