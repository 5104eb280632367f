package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jflang.flang1.passes.Pipeline;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.DumpRequests;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.source.SourceFile;

/** Writes the dumps that the options ask for, as one compilation goes on. */
public final class Dumps {
  /** What {@code -fdump} may name. */
  public static final List<String> TABLES =
      List.of("ast", "std", "shd", "asd", "argt", "astli", "sym", "dtype", "const", "ilm", "stats");

  /** What {@code -fdump-after} may name instead of a pass. */
  static final String ALL_PASSES = "all";

  private final List<Dump> dumps = new ArrayList<>();
  private final TableReader tables;
  private final Outputs outputs;
  private final List<String> passes;
  private int passesBegun;
  private IlmModule ilm;

  /** {@code transforms} says whether the compilation is to go on after checking. */
  public Dumps(Compilation comp, SourceFile source, Outputs outputs, boolean transforms) {
    DumpRequests requests = comp.options.dumps();
    passes = Pipeline.passNames(comp.options);
    tables = new TableReader(comp);
    this.outputs = outputs;
    if (!requests.tables().isEmpty() || !requests.afterPasses().isEmpty()) {
      TableFormat format =
          requests.json() ? new JsonFormat(source.name(), outputs) : new TextFormat(outputs);
      dumps.add(new TableDumps(tables, format, transforms ? Pipeline.EXPAND : Pipeline.CHECK));
    }
    if (!requests.flang1().isEmpty()) {
      dumps.add(new ClassicSwitches(tables, source, outputs));
    }
    if (requests.html()) {
      dumps.add(new HtmlPage(tables, source, outputs));
    }
  }

  /** What {@code -fdump-after} may name. */
  public static List<String> points() {
    return Stream.concat(Pipeline.allNames().stream(), Stream.of(ALL_PASSES)).toList();
  }

  /** Dumps the state that checking leaves. */
  public void checked() {
    begin(Pipeline.CHECK);
  }

  /** Dumps a procedure after a transform pass. */
  public void after(String pass, @SymId int procedure) {
    begin(pass);
    if (!dumps.isEmpty() && !pass.equals(Pipeline.CHECK) && tables.isWanted(procedure)) {
      dumps.forEach(dump -> dump.after(pass, procedure));
    }
  }

  public void lowered(IlmModule module) {
    begin(passes.get(passes.size() - 1));
    ilm = module;
    if (tables.comp.options.dumps().tables().contains(DumpRequests.CALL_PLANS)
        && !tables.comp.diagnostics.hasErrors()) {
      outputs.argumentNames(ArgumentNames.of(tables, module));
    }
  }

  /** Completes the dumps, however far the compilation came. The IR is empty if there is none. */
  public void finish(String ir) {
    if (tables.comp.diagnostics.hasErrors()) {
      checked();
    }
    dumps.forEach(dump -> dump.finish(ilm, ir));
    if (!tables.comp.options.dumps().procedures().isEmpty()) {
      List<String> found = new ArrayList<>();
      for (int unit : tables.units()) {
        found.add(tables.comp.syms.name(unit));
      }
      outputs.proceduresFound(found);
    }
  }

  /** Starts the passes up to this one. No pass visits a unit without statements, so this does. */
  private void begin(String pass) {
    while (!dumps.isEmpty() && passesBegun <= passes.indexOf(pass)) {
      String next = passes.get(passesBegun++);
      for (int unit : tables.units()) {
        if (next.equals(Pipeline.CHECK) || tables.comp.syms.first(unit) == NONE) {
          dumps.forEach(dump -> dump.after(next, unit));
        }
      }
    }
  }
}
