package org.jflang.flang1.sema;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;

/**
 * The runtime passes only addresses to the defined assignments of components. One whose right side
 * is VALUE gets a subroutine that passes it on.
 */
final class AssignmentAdapters {
  private final Compilation comp;
  private final Sym syms;

  AssignmentAdapters(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
  }

  /** For every type that this file has declared or read. */
  void addAll() {
    for (int type : syms.rows()) {
      if (comp.symbols.is(type, SymKind.TYPE)) {
        for (int ancestor = type; ancestor != NONE; ancestor = comp.types.parentOf(ancestor)) {
          addFor(type, syms.generics(ancestor));
        }
      }
    }
  }

  private void addFor(@SymId int type, @SymId int[] generics) {
    for (int generic : generics) {
      if (syms.name(generic).equals("assignment(=)")) {
        for (int member : syms.members(generic)) {
          int binding = syms.bindingsAt(type, (int) syms.offset(member));
          if (syms.has(syms.membersAt(comp.symbols.interfaceOf(binding), 1), SymFlag.VALUE)
              && comp.assignmentAdapters.procedure(binding) == NONE) {
            comp.assignmentAdapters.setProcedure(binding, adapt(binding));
          }
        }
      }
    }
  }

  private @SymId int adapt(@SymId int binding) {
    int position = syms.position(binding);
    int adapter = comp.symbols.create("assignment$" + binding, SymKind.PROCEDURE, NONE, position);
    syms.set(adapter, SymFact.GENERATED);
    syms.set(adapter, SymFlag.SUBROUTINE);
    syms.set(adapter, SymFlag.RECURSIVE);
    syms.set(adapter, SymFlag.EXPLICIT_INTERFACE);
    SymList dummies = new SymList();
    AstList sides = new AstList();
    for (int model : syms.members(comp.symbols.interfaceOf(binding))) {
      int dummy = comp.symbols.create(syms.name(model), SymKind.VARIABLE, adapter, position);
      syms.setFlags(dummy, syms.flags(model));
      syms.clear(dummy, SymFlag.VALUE);
      syms.setType(dummy, syms.type(model));
      syms.setShape(dummy, syms.shape(model));
      syms.setForm(dummy, syms.form(model));
      dummies.add(dummy);
      sides.add(comp.build.ident(dummy));
    }
    syms.setMembers(adapter, dummies.toArray());
    syms.setLocals(adapter, dummies.toArray());
    Ast ast = comp.ast;
    int callee =
        comp.build.finish(
            ast.newBindingRef(NONE, NONE, sides.get(syms.passed(binding) - 1), binding));
    Body body = new Body(comp, adapter);
    body.append(ast.newEntry(NONE, NONE, adapter), position);
    body.append(
        ast.newEvaluate(NONE, NONE, comp.build.call(NONE, NONE, callee, sides.toArray())),
        position);
    body.append(ast.newEnd(NONE, NONE), position);
    comp.units.add(adapter);
    return adapter;
  }
}
