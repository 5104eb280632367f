package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/**
 * One SELECT RANK construct. It becomes a SELECT CASE on the rank; each case is a block that gives
 * the associate name that rank.
 */
final class CheckSelectRank extends StatementCheck {
  private static final int ASSUMED_SIZE = -1;

  private final Scope scope;
  private final @SynId int construct;
  private final Set<String> guards = new HashSet<>();

  CheckSelectRank(CheckStatements statements, Scope scope, @SynId int construct) {
    super(statements);
    this.scope = scope;
    this.construct = construct;
  }

  void check() {
    int association = syn.selectRankSelector(construct);
    int written = syn.associationSelector(association);
    int selector = exprs.entity(scope, written);
    if (exprs.failed(selector)) {
      return;
    }
    if (!ast.is(selector, AstKind.IDENT)
        || syms.form(ast.identSym(selector)) != ArrayForm.ASSUMED_RANK) {
      messages.selectorNotAssumedRank(syn.position(written));
      return;
    }
    int name =
        syn.associationName(association) == NONE ? written : syn.associationName(association);
    Scope outer = statements.blocks.open(scope, construct);
    statements.blocks.begin(outer, construct, new @SymId int[0]);
    statements.blocks.close(
        outer,
        construct,
        syn.selectRankName(construct),
        () -> arms(outer, name, selector),
        syn.position(construct));
  }

  private void arms(Scope outer, @SynId int name, @AstId int selector) {
    int guard = ast.newRankGuard(types.defaultInteger, NONE, selector);
    statements.add(ast.newSelectCase(NONE, NONE, comp.build.finish(guard)), construct);
    for (int arm : syn.selectRankArms(construct)) {
      Scope inner = statements.blocks.open(outer, arm);
      int sym = inner.declare(syn.nameText(name), SymKind.VARIABLE, syn.position(name));
      statements.blocks.associate(sym, ast.type(selector), selector);
      for (SymFlag kept : List.of(SymFlag.POINTER, SymFlag.ALLOCATABLE, SymFlag.CONTIGUOUS)) {
        if (syms.has(ast.identSym(selector), kept)) {
          syms.set(sym, kept);
          syms.setType(sym, ast.type(selector));
        }
      }
      statements.add(ast.newCase(NONE, NONE, giveRank(sym, arm)), arm);
      statements.blocks.begin(inner, arm, new @SymId int[] {sym}, selector);
      statements.list.inBlock(
          inner.owner(), () -> statements.checkAll(inner, syn.rankArmBody(arm)));
      statements.add(ast.newEndBlock(NONE, NONE), arm);
    }
    statements.add(ast.newEndSelect(NONE, NONE), construct);
  }

  /** Gives the value of the arm's case, or NONE for the default. */
  private @AstliId int giveRank(@SymId int name, @SynId int arm) {
    int written = syn.rankArmRank(arm);
    if (written == NONE) {
      noteGuard("RANK DEFAULT", arm);
      syms.setForm(name, ArrayForm.ASSUMED_RANK);
      return NONE;
    }
    int rank = ASSUMED_SIZE;
    if (syn.is(written, SynKind.STAR)) {
      noteGuard("RANK (*)", arm);
      if (comp.symbols.isPointerOrAllocatable(name)) {
        messages.assumedSizeGuard(syn.position(written));
      }
      syms.setForm(name, ArrayForm.ASSUMED_SIZE);
      syms.setShape(name, comp.shapes.ofConstantExtents(Shapes.UNKNOWN));
    } else {
      rank = rankOf(written, name);
      syms.setForm(name, rank == 0 ? ArrayForm.SCALAR : ArrayForm.DEFERRED);
      syms.setShape(name, comp.shapes.deferred(rank));
    }
    return comp.astli.create(comp.build.integer(types.defaultInteger, rank));
  }

  private int rankOf(@SynId int written, @SymId int name) {
    int value = exprs.asInteger(exprs.constant(scope, written), syn.position(written));
    long rank = comp.constants.isInteger(value) ? comp.constants.longOf(value) : -1;
    if (rank >= 0 && rank <= Shapes.MAX_RANK) {
      noteGuard("RANK (" + rank + ")", written);
      return (int) rank;
    }
    if (!exprs.failed(value)) {
      messages.guardRank(syn.position(written), Shapes.MAX_RANK);
    }
    syms.set(name, SymFact.ERRONEOUS);
    return 0;
  }

  private void noteGuard(String guard, @SynId int where) {
    if (!guards.add(guard)) {
      messages.repeatedGuard(syn.position(where), guard);
    }
  }
}
