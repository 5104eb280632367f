package org.jflang.flang1.opt.inline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jflang.flang1.abi.LinkNames;
import org.jflang.flang1.lower.LoweredFile;
import org.jflang.flang1.modfile.BodyFiles;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.RowCopier;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmGlobalMap;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmText;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Release;
import org.jflang.shared.options.Switch;

/**
 * Offers the file's small module procedures to other files, and inlines theirs. An object may be
 * linked with any later build of a module, so the inlined code stands behind a test that the
 * procedure still has the body that was copied.
 *
 * <pre>
 * do i = 1, n              if (&amp;f == &amp;f.body.HASH) then     ! a weak reference
 *   y(i) = f(x(i))           do i = 1, n; y(i) = f.inline(x(i))
 * end do                   else
 *                            do i = 1, n; y(i) = f(x(i))
 * </pre>
 *
 * LLVM inlines the local {@code f.inline}. A body is offered as it is before this step, so its hash
 * covers no callee: the test names each body that is inlined into it too.
 */
public final class CrossFileInlining {
  /** The switches that the second stage reads, and that bear on what a body computes or checks. */
  private static final List<Switch> SECOND_STAGE_SWITCHES =
      List.of(
          Switch.FUSED_MULTIPLY_ADD,
          Switch.REASSOCIATE,
          Switch.ORDERED_REDUCTIONS,
          Switch.SCALAR_LIBRARY,
          Switch.NO_SIGNED_ZEROS,
          Switch.FINITE_MATH,
          Switch.APPROXIMATE_MATH,
          Switch.RECIPROCAL_MATH,
          Switch.NO_STRICT_ALIASING,
          Switch.SANITIZE_ADDRESS,
          Switch.SANITIZE_THREAD,
          Switch.COVERAGE);

  private final Compilation comp;
  private final LoweredFile file;
  private final IlmModule ilm;
  private final BodyFiles sideFiles;
  private final String settings;

  private CrossFileInlining(Compilation comp, LoweredFile file, BodyFiles sideFiles) {
    this.comp = comp;
    this.file = file;
    this.sideFiles = sideFiles;
    ilm = file.ilm();
    settings = settings(comp.options);
  }

  /** The file's ILM afterwards. */
  public static IlmModule run(Compilation comp, LoweredFile file, BodyFiles sideFiles) {
    return new CrossFileInlining(comp, file, sideFiles).run();
  }

  private IlmModule run() {
    // Windows has no reference that may stay unresolved until a library is loaded.
    if (!comp.optimizations.isOn(Optimization.CROSS_FILE_INLINING)
        || comp.options.has(Switch.NO_INLINE)
        || ilm.target().isWindows()) {
      sideFiles.ownModules().forEach(module -> sideFiles.write(module, settings, Map.of()));
      return ilm;
    }
    BodyExtractor extractor = new BodyExtractor(ilm, comp.options);
    @IlmGlobalId int[] procedures = ilm.definedProcedures();
    offer(procedures, extractor);
    CopyCatalog catalog = new CopyCatalog(ilm, extractor, sideFiles, settings);
    IlmGlobalMap<InliningPlan> plans = new IlmGlobalMap<>();
    boolean changes = false;
    for (int procedure : procedures) {
      InliningPlan plan = new InliningPlan(comp.optimizations, file, procedure);
      if (CopyCatalog.mayInlineInto(ilm, procedure)) {
        plan.choose(catalog);
      }
      plans.put(procedure, plan);
      changes |= !plan.calls.isEmpty();
    }
    if (!changes) {
      return ilm;
    }
    IlmModule result = withoutOperations();
    CopyImporter importer = new CopyImporter(result);
    for (int procedure : procedures) {
      new GuardedVersions(ilm, result, procedure).write(plans.get(procedure), importer);
    }
    return result;
  }

  private static String settings(Options options) {
    StringJoiner words = new StringJoiner(" ").add(Release.VERSION).add("cpu=" + options.cpu());
    options.cpuFeatures().forEach(words::add);
    SECOND_STAGE_SWITCHES.stream().filter(options::has).forEach(on -> words.add(on.name()));
    return words.toString();
  }

  /** Writes the side files, and gives each procedure in them its marker. */
  private void offer(@IlmGlobalId int[] procedures, BodyExtractor extractor) {
    IlmGlobal globals = ilm.globals();
    Map<String, Map<String, String>> textsByModule = new LinkedHashMap<>();
    sideFiles.ownModules().forEach(module -> textsByModule.put(module, new TreeMap<>()));
    for (int procedure : procedures) {
      Map<String, String> texts = textsByModule.get(LinkNames.moduleOf(globals.name(procedure)));
      if (texts != null && globals.linkage(procedure) == IlmLinkage.EXPORTED) {
        extractor
            .extract(procedure)
            .ifPresent(
                body -> {
                  texts.put(body.name(), IlmText.write(body.ilm));
                  int marker = globals.newAlias(procedure);
                  globals.setName(marker, body.marker(settings));
                  globals.setLinkage(marker, IlmLinkage.WEAK);
                });
      }
    }
    textsByModule.forEach((module, texts) -> sideFiles.write(module, settings, texts));
  }

  /** A procedure's operations are one run of rows, so those that grow need a new table. */
  private IlmModule withoutOperations() {
    IlmModule result = new IlmModule(ilm.sourceName(), ilm.target());
    for (Arena table : ilm.tables().all()) {
      if (table != ilm.ops() && table != ilm.cases()) {
        Arena target = result.tables().find(table.schema().name());
        for (int row : table.allIds()) {
          RowCopier.copy(table, row, target, (field, id) -> id);
        }
      }
    }
    return result;
  }
}
