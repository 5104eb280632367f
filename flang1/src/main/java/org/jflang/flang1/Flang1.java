package org.jflang.flang1;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jflang.flang1.abi.CPrototypes;
import org.jflang.flang1.dump.Dumps;
import org.jflang.flang1.intrinsics.CheckIntrinsics;
import org.jflang.flang1.lower.LoweredFile;
import org.jflang.flang1.lower.Lowering;
import org.jflang.flang1.modfile.BodyFiles;
import org.jflang.flang1.modfile.ModuleCache;
import org.jflang.flang1.modfile.ModuleFiles;
import org.jflang.flang1.opt.inline.CrossFileInlining;
import org.jflang.flang1.opt.inline.InliningBudget;
import org.jflang.flang1.opt.inline.LoopCallInlining;
import org.jflang.flang1.opt.inline.ProcedureSplitting;
import org.jflang.flang1.parse.ModuleRecords;
import org.jflang.flang1.parse.Parser;
import org.jflang.flang1.passes.Pipeline;
import org.jflang.flang1.sema.SemanticAnalysis;
import org.jflang.flang1.source.SourceReader;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;

/** The first stage, for one source file. Call one of its entries, once. */
public final class Flang1 {
  private final SourceFile source;
  private final Options options;
  private final SourceFiles files;
  private final Diagnostics diagnostics;
  private final Outputs outputs;

  /** The names of the units parsed so far, by the position of their END statements. */
  private final NavigableMap<Integer, String> unitNames = new TreeMap<>();

  private ModuleCache modules = new ModuleCache();
  private ModuleFiles moduleFiles;
  private Dumps dumps;

  /** The caller has entered the source in {@code files}. */
  public Flang1(
      SourceFile source,
      Options options,
      SourceFiles files,
      Diagnostics diagnostics,
      Outputs outputs) {
    this.source = source;
    this.options = options;
    this.files = files;
    this.diagnostics = diagnostics;
    this.outputs = outputs;
  }

  /** Shares the module files that this compilation reads with others. */
  public void shareModules(ModuleCache cache) {
    modules = cache;
  }

  /** What {@code -fdump} may name. */
  public static List<String> dumpTables() {
    return Dumps.TABLES;
  }

  /** What {@code -fdump-after} may name. */
  public static List<String> dumpPoints() {
    return Dumps.points();
  }

  /** The preprocessed text, or else the macros that are defined at its end. */
  public byte[] preprocess(boolean listMacros) {
    return listMacros
        ? SourceReader.listMacros(source, options, files, diagnostics)
        : SourceReader.preprocess(source, options, files, diagnostics);
  }

  public void parse() {
    parseUnits(newCompilation(), ModuleRecords.NOTHING, unit -> {});
  }

  /** Parses the file, to tell when it can be compiled among others. */
  public ModuleNeeds moduleNeeds() {
    Compilation comp = newCompilation();
    parseUnits(comp, ModuleRecords.NOTHING, unit -> {});
    return ModuleNeeds.of(comp.syn);
  }

  /** Checks the whole file, and writes its module files. */
  public Compilation check() {
    return check(false);
  }

  private Compilation check(boolean transforms) {
    Compilation comp = newCompilation();
    dumps = new Dumps(comp, source, outputs, transforms);
    moduleFiles = new ModuleFiles(comp, outputs, modules);
    SemanticAnalysis checker = new SemanticAnalysis(comp, moduleFiles);
    parseUnits(comp, checker.moduleRecords(), checker::check);
    checker.finish();
    if (!diagnostics.hasErrors()) {
      dumps.checked();
      CPrototypes.print(comp, outputs);
    }
    return comp;
  }

  /** The file's ILM; empty if there were errors. */
  public Optional<IlmModule> compile() {
    Compilation comp = check(true);
    if (diagnostics.hasErrors()) {
      return Optional.empty();
    }
    new Pipeline(comp, this::afterPass).run();
    if (diagnostics.hasErrors()) {
      return Optional.empty();
    }
    LoweredFile lowered = Lowering.run(comp);
    IlmModule ilm = diagnostics.hasErrors() ? lowered.ilm() : inline(comp, lowered);
    comp.optimizations.finish();
    comp.optimizations.applications().forEach(each -> outputs.applied(each.optimization()));
    outputs.spentOn(Pipeline.LOWER);
    dumps.lowered(ilm);
    return diagnostics.hasErrors() ? Optional.empty() : Optional.of(ilm);
  }

  private IlmModule inline(Compilation comp, LoweredFile lowered) {
    LoopCallInlining.run(comp, lowered);
    InliningBudget.run(comp, lowered);
    IlmModule ilm =
        CrossFileInlining.run(comp, lowered, new BodyFiles(options, outputs, moduleFiles));
    ProcedureSplitting.run(comp, ilm, lowered);
    return ilm;
  }

  private void afterPass(String pass, @SymId int procedure) {
    outputs.spentOn(pass);
    dumps.after(pass, procedure);
  }

  /** Completes the dumps, however the compilation ended. The IR is empty if none was made. */
  public void finishDumps(String ir) {
    if (dumps != null) {
      dumps.finish(ir);
    }
  }

  /** The program unit that holds a position of the main file; failing that, the file's name. */
  public String unitAt(@Position int position) {
    Map.Entry<Integer, String> unit = unitNames.ceilingEntry(position);
    return unit == null || position == NONE ? source.name() : unit.getValue();
  }

  private Compilation newCompilation() {
    return new Compilation(options, files, diagnostics, CheckIntrinsics::newFolder);
  }

  private void parseUnits(Compilation comp, ModuleRecords records, UnitHandler handler) {
    SourceReader reader = SourceReader.open(source, options, files, diagnostics);
    Parser parser =
        new Parser(comp.syn, reader, records, diagnostics, comp.options.has(Switch.UNSIGNED));
    for (int unit = parser.nextUnit(); unit != NONE; unit = parser.nextUnit()) {
      int name = comp.syn.unitName(unit);
      unitNames.put(comp.syn.unitEnd(unit), name == NONE ? "MAIN" : comp.syn.nameText(name));
      outputs.spentOn("parse");
      handler.take(unit);
      outputs.spentOn("check");
    }
  }

  private interface UnitHandler {
    void take(@SynId int unit);
  }
}
