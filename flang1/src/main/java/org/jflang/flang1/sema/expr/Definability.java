package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SymToAst;

/** Decides whether a statement may change a variable, or a pointer's association. */
public final class Definability extends ExpressionCheck {
  private final SymSet activeIndices = new SymSet();
  private final SymToAst selectors = new SymToAst();

  Definability(CheckExpressions exprs) {
    super(exprs);
  }

  /** Checks the body of a loop, in which its indices cannot be changed. */
  public void whileIndexing(@SymId int[] indices, Runnable body) {
    SymList added = new SymList();
    for (int index : indices) {
      if (index != NONE && activeIndices.add(index)) {
        added.add(index);
      }
    }
    body.run();
    for (int index : added.toArray()) {
      activeIndices.remove(index);
    }
  }

  /** Notes what an associate name stands for. */
  public void associate(@SymId int name, @AstId int selector) {
    selectors.put(name, selector);
    exprs.advice.noteHandedOn(selector);
  }

  /** The variable with which a designator starts, looking through associate names; or NONE. */
  @SymId
  int baseOf(@AstId int designator) {
    int root = comp.symbols.root(designator);
    while (syms.has(root, SymFlag.ASSOCIATE_NAME)) {
      root = comp.symbols.root(selectors.get(root));
    }
    return root;
  }

  /** Whether a symbol is the index of a FORALL or DO CONCURRENT around the present statement. */
  public boolean isConcurrentIndex(@SymId int sym) {
    return activeIndices.contains(sym) && syms.has(sym, SymFact.GENERATED);
  }

  /** Complains, and gives false, unless the variable may be given a value. */
  public boolean checkValue(Scope scope, @AstId int variable, @Position int position) {
    return check(scope, variable, variable, position)
        && exprs.coarrays.checkDefined(scope, variable, position);
  }

  /** The same for allocating, deallocating, associating or nullifying it. */
  public boolean checkAssociation(Scope scope, @AstId int object, @Position int position) {
    return exprs.coarrays.checkLocal(object, "allocated, deallocated or associated", position)
        && check(scope, object, comp.symbols.parent(object), position);
  }

  /** A pointer in {@code followed} leads out of the variable with which the designator starts. */
  private boolean check(
      Scope scope, @AstId int designator, @AstId int followed, @Position int position) {
    if (exprs.failed(designator)) {
      return false;
    }
    int root = comp.symbols.root(designator);
    String name = syms.name(root);
    boolean changesRoot = !exprs.pointers.passesThroughPointer(followed);
    if (comp.symbols.is(root, SymKind.CONSTANT)) {
      messages.constantDefined(position, name);
      comp.notes.declaration(root);
    } else if (!comp.symbols.isVariable(designator) && !comp.symbols.isPointer(designator)) {
      messages.notAVariable(position);
    } else if (changesRoot && syms.intent(root) == Intent.IN) {
      messages.intentInDefined(position, name);
      comp.notes.declaration(root);
    } else if (changesRoot && isProtected(scope, root)) {
      messages.protectedDefined(position, name);
      comp.notes.declaration(root);
    } else if (changesRoot && syms.has(root, SymFlag.ASSOCIATE_NAME)) {
      int selector = selectors.get(root);
      if (comp.symbols.isVariable(selector) && !exprs.subscripts.hasVectorSubscript(selector)) {
        return checkValue(scope, selector, position);
      }
      messages.associateDefined(position, name);
    } else if (activeIndices.contains(root)) {
      messages.indexDefined(position, name);
    } else if (root != NONE && isSideEffect(scope.procedure(), root)) {
      messages.impureDefinition(position, name);
      comp.notes.declaration(root);
    } else {
      if (syms.intent(root) == Intent.IN
          && syms.has(scope.procedure(), SymFlag.PURE)
          && !syms.has(root, SymFlag.VALUE)) {
        messages.changedThroughPointer(position, name);
      }
      if (root != NONE) {
        syms.set(root, SymFact.DEFINED);
      }
      return true;
    }
    return false;
  }

  private boolean isProtected(Scope scope, @SymId int variable) {
    return syms.has(variable, SymFlag.PROTECTED) && !scope.liesIn(syms.owner(variable));
  }

  boolean isSideEffect(@SymId int procedure, @SymId int variable) {
    if (!syms.has(procedure, SymFlag.PURE)) {
      return false;
    }
    return comp.symbols.unitOf(variable) != procedure
        || comp.symbols.is(syms.container(variable), SymKind.COMMON)
        || (syms.has(procedure, SymFlag.FUNCTION)
            && syms.has(variable, SymFlag.DUMMY)
            && !syms.has(variable, SymFlag.VALUE));
  }
}
