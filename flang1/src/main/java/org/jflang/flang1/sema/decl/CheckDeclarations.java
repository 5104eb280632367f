package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.modfile.ModuleFiles;
import org.jflang.flang1.modfile.RecordNames;
import org.jflang.flang1.parse.ModuleRecords;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynUnitForm;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** Checks the declarations of one source file's program units and BLOCK constructs. */
public final class CheckDeclarations {
  private final DeclarationContext context;
  private final Compilation comp;
  private final Syn syn;
  private final Set<String> globals = new HashSet<>();
  private final List<SpecificationPart> openBlocks = new ArrayList<>();
  private boolean hasMainProgram;

  public CheckDeclarations(Compilation comp, ModuleFiles moduleFiles) {
    this.comp = comp;
    context = new DeclarationContext(comp, moduleFiles);
    syn = comp.syn;
  }

  /** The checker of expressions, which needs this package for the types that they name. */
  public ModuleRecords moduleRecords() {
    return new RecordNames(context.comp, context.moduleFiles);
  }

  public CheckExpressions expressions() {
    return context.expressions;
  }

  /** Makes the symbol and the scope of a program unit. */
  public ScopingUnit programUnit(@SynId int node) {
    SymKind kind =
        switch (syn.unitForm(node)) {
          case PROGRAM -> SymKind.PROGRAM;
          case MODULE, SUBMODULE -> SymKind.MODULE;
          case BLOCK_DATA -> SymKind.BLOCK_DATA;
          case SUBROUTINE, FUNCTION, MODULE_PROCEDURE -> SymKind.PROCEDURE;
        };
    int name = syn.unitName(node);
    int position = syn.position(name == NONE ? node : name);
    String text = name == NONE && kind == SymKind.PROGRAM ? "main" : context.text(name);
    boolean isSubmodule = syn.unitForm(node) == SynUnitForm.SUBMODULE;
    AncestorScopes ancestors = new AncestorScopes(context);
    if (isSubmodule) {
      text = ancestors.nameOf(node, name);
    }

    int sym = comp.symbols.create(text, kind, NONE, position);
    if (kind == SymKind.PROGRAM) {
      if (hasMainProgram) {
        context.procedureMessages.secondMainProgram(position);
      }
      hasMainProgram = true;
    } else if (name != NONE) {
      declareGlobal(sym);
    }
    comp.units.add(sym);
    ScopingUnit unit =
        new ScopingUnit(
            context,
            isSubmodule ? ancestors.submoduleScope(node, sym) : new Scope(comp, sym),
            node);
    for (int entry : unit.createEntries(null)) {
      declareGlobal(entry);
    }
    return unit;
  }

  /** A module and a procedure of one name never meet in the linker, so that is let pass. */
  private void declareGlobal(@SymId int sym) {
    context.expressions.externalCalls.define(sym);
    String name = comp.syms.name(sym);
    String key = comp.symbols.is(sym, SymKind.MODULE) ? "module " + name : name;
    if (!globals.add(key)) {
      context.procedureMessages.unitRepeated(comp.syms.position(sym), name);
    }
  }

  /** Checks the specification part of a BLOCK construct. */
  public void declareBlock(Scope scope, @SynId int block) {
    SpecificationPart specification = new SpecificationPart(context, scope);
    specification.associate(syn.blockSpecifications(block));
    specification.enter(syn.blockSpecifications(block), syn.blockBody(block));
    specification.complete();
    specification.check();
    specification.bindingRules.check();
    openBlocks.add(specification);
  }

  /** For when the statements of every BLOCK so far have been checked. */
  public void finishBlocks() {
    openBlocks.forEach(SpecificationPart::finish);
    openBlocks.clear();
  }
}
