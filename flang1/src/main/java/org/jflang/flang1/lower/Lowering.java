package org.jflang.flang1.lower;

import org.jflang.flang1.analysis.Captures;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ilm.MachineOptimizations;

/** Translates a file whose procedures are all in the scalar form into ILM. */
public final class Lowering {
  private final Compilation comp;
  private final Sym syms;
  private final ModuleContext module;
  private final Signatures signatures;
  private final Globals globals;
  private final Promises promises;
  private final DebugTables debug;

  private Lowering(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
    module = new ModuleContext(comp);
    signatures = new Signatures(comp, module.ilm.interfaces());
    globals = new Globals(module, signatures);
    promises = new Promises(comp, module.aliasing, module.ilm);
    debug = new DebugTables(module, globals);
  }

  /** The module is of no use if errors were reported on the way. */
  public static LoweredFile run(Compilation comp) {
    Lowering lowering = new Lowering(comp);
    for (int unit : comp.units.toArray()) {
      lowering.lowerUnit(unit);
    }
    lowering.finishStorage();
    lowering.markForSecondStage();
    return new LoweredFile(lowering.module.ilm, lowering.module.calls, lowering.module.bodies);
  }

  private void finishStorage() {
    SymList statics = globals.definedStorage();
    new HugePages(module, signatures, globals, new RuntimeCalls(signatures, globals, promises))
        .request(statics);
    new CountableBounds(module, globals).mark(statics);
    debug.finish();
    globals.finish();
  }

  private void markForSecondStage() {
    MachineOptimizations machine = new MachineOptimizations(module.ilm);
    for (ModuleContext.DefinedBody body : module.bodies) {
      machine.mark(body.procedure(), wanted -> comp.optimizations.tryApply(wanted, body.start()));
    }
  }

  private void lowerUnit(@SymId int unit) {
    comp.diagnostics.workingOn(syms.position(unit));
    if (comp.symbols.is(unit, SymKind.MODULE)) {
      defineSharedStorage(unit);
      for (int procedure : syms.contained(unit)) {
        lowerUnit(procedure);
      }
    } else if (comp.symbols.is(unit, SymKind.BLOCK_DATA)) {
      defineSharedStorage(unit);
      globals.nameBlockData(unit);
    } else {
      Captures captures = new Captures(comp, unit);
      LowerProcedure procedures =
          new LowerProcedure(module, signatures, globals, promises, debug, captures);
      defineSharedStorage(unit);
      procedures.lower(unit);
      for (int internal : Captures.innerProcedures(syms, unit).toArray()) {
        defineSharedStorage(internal);
        procedures.lower(internal);
      }
      // Last, so that what is inside a procedure is described as inside its original.
      for (int internal : syms.contained(unit)) {
        procedures.lowerVariants(internal);
      }
      procedures.lowerVariants(unit);
    }
  }

  /** Storage that other files can see exists whether or not this one uses it. */
  private void defineSharedStorage(@SymId int unit) {
    boolean isModule = comp.symbols.is(unit, SymKind.MODULE);
    for (int local : syms.locals(unit)) {
      boolean isObject =
          comp.symbols.is(local, SymKind.VARIABLE) || syms.has(local, SymFlag.POINTER);
      if (comp.symbols.is(local, SymKind.COMMON)
          || (isModule && isObject && comp.layout.isStatic(local))) {
        globals.storage(module.objects.root(local));
      }
    }
    if (isModule) {
      debug.describeModule(unit);
    }
  }
}
