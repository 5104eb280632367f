package org.jflang.flang1.sema;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.modfile.ModuleFiles;
import org.jflang.flang1.parse.ModuleRecords;
import org.jflang.flang1.sema.decl.CheckDeclarations;
import org.jflang.flang1.sema.decl.ScopingUnit;
import org.jflang.flang1.sema.flow.FlowWarnings;
import org.jflang.flang1.sema.stmt.CheckExecutionPart;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/** Checks program units, and leaves their symbols and statements in the compilation's tables. */
public final class SemanticAnalysis {
  private final Compilation comp;
  private final CheckDeclarations declarations;
  private final CheckExecutionPart executable;
  private final GlobalLabels labels;

  public SemanticAnalysis(Compilation comp, ModuleFiles moduleFiles) {
    this.comp = comp;
    labels = new GlobalLabels(comp);
    declarations = new CheckDeclarations(comp, moduleFiles);
    executable =
        new CheckExecutionPart(comp, declarations.expressions(), declarations::declareBlock);
  }

  public ModuleRecords moduleRecords() {
    return declarations.moduleRecords();
  }

  /** Checks a program unit with all that it contains, and adds it to the compilation's units. */
  public void check(@SynId int node) {
    comp.diagnostics.workingOn(comp.syn.position(node));
    if (comp.options.has(Switch.WARN_EXTENSIONS)) {
      new StandardConformance(comp).check(node);
    }
    ScopingUnit unit = declarations.programUnit(node);
    unit.specify();
    declare(unit);
    checkStatements(unit);
    if (!comp.diagnostics.hasErrors()) {
      labels.add(unit.scope().owner());
    }
    if (comp.options.has(Switch.FLOW_ADVICE) && !comp.diagnostics.hasErrors()) {
      FlowWarnings.check(comp, unit.scope().owner());
    }
  }

  /** For when every unit of the file has been checked. */
  public void finish() {
    declarations.expressions().externalCalls.compare();
    if (!comp.diagnostics.hasErrors()) {
      new AssignmentAdapters(comp).addAll();
    }
  }

  /** A host's implicit names come before its procedures' declarations, which may use them. */
  private void declare(ScopingUnit unit) {
    unit.enterExecutionPart();
    unit.contained().forEach(ScopingUnit::specify);
    unit.contained().forEach(this::declare);
    unit.settleInterfaces();
  }

  private void checkStatements(ScopingUnit unit) {
    SymKind kind = comp.syms.kind(unit.scope().owner());
    if (kind == SymKind.PROGRAM || kind == SymKind.PROCEDURE) {
      executable.checkBody(unit.scope(), unit.node());
      declarations.finishBlocks();
    }
    unit.contained().forEach(this::checkStatements);
    unit.finish();
    if (kind == SymKind.MODULE) {
      addStartUp(unit.scope().owner());
    }
  }

  /**
   * Its body is empty until the expand pass. The module's file is written, and does not name it.
   */
  private void addStartUp(@SymId int module) {
    Sym syms = comp.syms;
    boolean isNeeded = false;
    for (int local : syms.locals(module)) {
      isNeeded |= comp.symbols.holdsLengths(local);
    }
    if (!isNeeded) {
      return;
    }
    int position = syms.position(module);
    int procedure = comp.symbols.create("start.up", SymKind.PROCEDURE, module, position);
    syms.set(procedure, SymFlag.SUBROUTINE);
    syms.set(procedure, SymFact.START_UP);
    Body body = new Body(comp, procedure);
    body.append(comp.ast.newEntry(NONE, NONE, procedure), position);
    body.append(comp.ast.newEnd(NONE, NONE), position);
    SymList contained = new SymList();
    contained.addAll(syms.contained(module));
    contained.add(procedure);
    syms.setContained(module, contained.toArray());
  }
}
