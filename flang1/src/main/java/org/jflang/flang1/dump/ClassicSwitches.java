package org.jflang.flang1.dump;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jflang.flang1.passes.Pipeline;
import org.jflang.flang1.source.SourceReader;
import org.jflang.flang1.source.Statement;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.TableDump;
import org.jflang.shared.diagnostics.CompilationAborted;
import org.jflang.shared.diagnostics.Diagnostic;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.ClassicDumps;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;

/** The dumps that Classic Flang's {@code -q} and {@code -qq} ask of the first stage. */
final class ClassicSwitches implements Dump {
  /**
   * Classic's phases that each pass stands for. A star marks one that runs only when optimising.
   */
  private static final Map<String, String> PHASES =
      Map.of(
          "check", "parser staticunused*",
          "order", "bblock inliner* unconditional*",
          "entry", "optalloc* ipa* process-align pointsto* pstride*",
          "expand",
              "transform comm-analyze-pre* comm-analyze call-analyze comm-optimize-post* comm-invar*"
                  + " comm-generator convert-forall convert-output optimize0* sectfloat* sectinline*"
                  + " linearize* bredundss redundss optimize* bunused* unused* before-output output"
                  + " fini");

  private final TableReader tables;
  private final Compilation comp;
  private final SourceFile source;
  private final Outputs outputs;
  private final ClassicDumps requests;
  private final StringBuilder out = new StringBuilder();
  private final ClassicAst nodes;
  private final ClassicSymbols symbols;
  private final Map<String, String> dumpOfPhase = new HashMap<>();
  private final Map<Integer, Integer> unitNumbers = new HashMap<>();
  private final Map<String, Long> nanoseconds = new LinkedHashMap<>();
  private long clock = System.nanoTime();

  ClassicSwitches(TableReader tables, SourceFile source, Outputs outputs) {
    this.tables = tables;
    this.source = source;
    this.outputs = outputs;
    comp = tables.comp;
    requests = comp.options.dumps().flang1();
    nodes = new ClassicAst(tables, out);
    symbols = new ClassicSymbols(tables, out);
    requests.phases().forEach(request -> dumpOfPhase.put(request.phase(), request.dump()));
    out.append("F90 PARSER begins\n");
    if (requests.has(1, 1)) {
      listStatements();
    }
  }

  @Override
  public void after(String pass, @SymId int unit) {
    nanoseconds.merge(pass, System.nanoTime() - clock, Long::sum);
    unitNumbers.putIfAbsent(unit, unitNumbers.size() + 1);
    byNumber(pass, unit);
    for (String word : (PHASES.getOrDefault(pass, "") + " " + pass).strip().split(" ", -1)) {
      String phase = word.replace("*", "");
      boolean runs = word.endsWith("*") ? comp.options.optimizationLevel() > 0 : !word.equals(pass);
      if (runs || dumpOfPhase.containsKey(phase)) {
        out.append("{flang after ").append(phase).append('\n');
        byName(dumpOfPhase.getOrDefault(phase, ""), unit);
      }
    }
    flushToErrors();
    clock = System.nanoTime();
  }

  @Override
  public void finish(IlmModule ilm, String ir) {
    if (requests.has(2, 1)) {
      out.append("Parse tree\n").append(TableDump.of(comp.syn));
    }
    if (requests.has(0, 2)) {
      comp.diagnostics.all().forEach(this::copyMessage);
    }
    if (requests.has(0, 8)) {
      nanoseconds.merge("rest", System.nanoTime() - clock, Long::sum);
      out.append("Timing stats:\n");
      nanoseconds.forEach(
          (pass, time) -> out.append("  %-10s %8d millisecs\n".formatted(pass, time / 1_000_000)));
    }
    if (requests.has(0, 512)) {
      sizes();
    }
    if (!flushToErrors()) {
      DumpFiles files = new DumpFiles(comp, source, outputs);
      boolean named = !requests.file().isEmpty();
      files.write(
          named ? DumpFiles.path(requests.file()) : files.besideSource(".qdbf"), out.toString());
    }
  }

  /** Writes what there is so far, if it goes to standard error; tells whether it does. */
  private boolean flushToErrors() {
    boolean toErrors = requests.file().isEmpty() && requests.has(0, 1);
    if (toErrors) {
      outputs.printError(out.toString());
      out.setLength(0);
    }
    return toErrors;
  }

  private void byNumber(String pass, @SymId int unit) {
    boolean checked = pass.equals(Pipeline.CHECK);
    boolean last = pass.equals(Pipeline.EXPAND);
    if ((checked && requests.has(5, 2)) || (pass.equals("order") && requests.has(10, 2))) {
      nodes.numberedStatements(unit);
    }
    if (checked && requests.has(4, 256)) {
      nodes.nodes(unit, false);
      if (requests.has(4, 512)) {
        nodes.hashTable(unit);
      }
    }
    if ((checked && requests.has(5, 1)) || (last && requests.has(5, 4))) {
      symbols.oldSymbols(symbolsOf(unit, requests.has(5, 8)));
    }
    if (checked && requests.has(5, 16)) {
      symbols.types();
    }
    if (last && requests.has(47, 4)) {
      List.of("sym", "dtype", "std").forEach(dump -> byName(dump, unit));
    }
  }

  private void byName(String dump, @SymId int unit) {
    if (dump.matches("s?std|stdp|stdtrees?")) {
      out.append(
          "subprogram %d %s:\n".formatted(unitNumbers.get(unit), tables.unparser.name(unit)));
    }
    switch (dump) {
      case "ast", "nast" -> nodes.nodes(unit, dump.equals("nast"));
      case "std", "stdp" -> nodes.statements(unit, false);
      case "stdtree", "stdtrees" -> nodes.statements(unit, true);
      case "sstd" -> nodes.shortStatements(unit);
      case "shape" -> nodes.shapes(unit);
      case "sym", "syms", "symtab" -> symbols.symbols(symbolsOf(unit, false));
      case "allsym" -> symbols.symbols(symbolsOf(unit, true));
      case "osym", "hsym", "hsyms" -> symbols.symbols(withoutImported(symbolsOf(unit, false)));
      case "oldsym" -> symbols.oldSymbols(symbolsOf(unit, false));
      case "dtype", "olddtype", "odtype" -> symbols.types();
      case "common", "commons" -> symbols.commons(symbolsOf(unit, false));
      case "aux" -> lists(unit);
      case "stats", "area" -> sizes();
      default -> {}
    }
  }

  /** A unit's symbols; with {@code all}, also those that no unit of this file declares. */
  @SuppressWarnings("subtyping")
  private @SymId int[] symbolsOf(@SymId int unit, boolean all) {
    ReachableRows selection = tables.select(unit);
    for (int sym : all ? comp.syms.rows() : new int[0]) {
      if (comp.syms.owner(sym) == Ids.NONE || comp.syms.has(sym, SymFact.IMPORTED)) {
        selection.add(comp.syms, sym);
      }
    }
    return selection.ids(comp.syms);
  }

  private @SymId int[] withoutImported(@SymId int[] all) {
    SymList own = new SymList();
    for (int sym : all) {
      if (!comp.syms.has(sym, SymFact.IMPORTED)) {
        own.add(sym);
      }
    }
    return own.toArray();
  }

  private void lists(@SymId int unit) {
    ReachableRows selection = tables.select(unit);
    for (Arena table : List.of(comp.asd, comp.argt, comp.astli)) {
      String name = table.schema().name().toLowerCase(Locale.ROOT);
      for (RowSnapshot row : tables.rows(table, unit, selection)) {
        out.append(
            "%s:%d  %s  %s\n".formatted(name, row.id(), row.fields(TextFormat::value), row.text()));
      }
    }
  }

  private void sizes() {
    out.append("Table sizes\n").append(TextFormat.sizes(TableReader.sizes(comp.tables)));
  }

  private void copyMessage(Diagnostic message) {
    Location place = comp.files.locate(message.position());
    char severity =
        switch (message.severity()) {
          case NOTE, REMARK, EXTENSION -> 'I';
          case ADVICE, WARNING -> 'W';
          case ERROR -> 'S';
          case FATAL -> 'F';
        };
    out.append(
        "F90-%c-%04d-%s (%s: %d)\n"
            .formatted(severity, message.number(), message.text(), place.file(), place.line()));
  }

  /** The parser has no tokens, so this shows what it reads instead. It reads the source again. */
  private void listStatements() {
    SourceFiles files = new SourceFiles();
    SourceFile copy = files.add(source.name(), source.content());
    try {
      SourceReader reader = SourceReader.open(copy, comp.options, files, new Diagnostics());
      for (Statement next = reader.next(); next != null; next = reader.next()) {
        out.append("line %d: %s\n".formatted(files.locate(next.position(0)).line(), next));
      }
    } catch (CompilationAborted reportedLater) {
      out.append("the source ends with a fatal error\n");
    }
  }
}
