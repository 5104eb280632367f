package org.jflang.flang1.transform;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.function.BiConsumer;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.transform.expand.FileContext;
import org.jflang.flang1.transform.variant.Variants;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.options.Switch;

/** The transform passes, which take every procedure of a checked file to the scalar form. */
public final class Pipeline {
  /** Sees each procedure after each pass, before the verifier does. */
  public interface Observer {
    void after(String pass, @SymId int procedure);
  }

  private record Pass(String name, BiConsumer<Pipeline, Body> action, Form leaves) {}

  private static final List<Pass> PASSES =
      List.of(
          new Pass("check", (all, body) -> {}, Form.CHECKED),
          new Pass("order", (all, body) -> new OrderPass(all.comp, body).run(), Form.ORDERED),
          new Pass("entry", (all, body) -> new EntryPass(all.comp, body).run(), Form.ORDERED),
          new Pass(
              "expand",
              (all, body) -> new ExpandPass(all.comp, body, all.file).run(),
              Form.SCALAR));

  private final Compilation comp;
  private final Observer observer;
  private final FileContext file;

  public Pipeline(Compilation comp, Observer observer) {
    this.comp = comp;
    this.observer = observer;
    file = new FileContext(comp);
  }

  /** The first, "check", stands for the state that checking leaves. */
  public static List<String> passNames() {
    return PASSES.stream().map(Pass::name).toList();
  }

  /** A pass sees all procedures, hosts first, before the next starts. It stops after an error. */
  public void run() {
    SymList procedures = new SymList();
    collect(comp.units.toArray(), procedures);
    Verifier verifier = new Verifier(comp);
    for (Pass pass : PASSES) {
      for (int procedure : procedures.toArray()) {
        Body body = new Body(comp, procedure);
        comp.diagnostics.workingOn(comp.syms.position(procedure));
        pass.action().accept(this, body);
        observer.after(pass.name(), procedure);
        if (comp.options.has(Switch.VERIFY) && !comp.diagnostics.hasErrors()) {
          verifier.check(body, pass.name(), pass.leaves());
        }
      }
      if (comp.diagnostics.hasErrors()) {
        return;
      }
    }
    file.typeTables.completeInitialTargets();
    new Variants(comp, file).run(procedures.toArray());
    if (comp.options.has(Switch.VERIFY)) {
      for (int procedure : procedures.toArray()) {
        for (int variant : comp.syms.variants(procedure)) {
          verifier.check(new Body(comp, variant), "variants", Form.SCALAR);
        }
      }
    }
  }

  private void collect(@SymId int[] units, SymList procedures) {
    for (int unit : units) {
      if (comp.syms.first(unit) != NONE) {
        procedures.add(unit);
      }
      procedures.addAll(comp.syms.regions(unit));
      collect(comp.syms.contained(unit), procedures);
    }
  }
}
