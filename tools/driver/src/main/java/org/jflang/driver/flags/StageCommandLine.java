package org.jflang.driver.flags;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jflang.driver.host.FileNames;
import org.jflang.shared.options.ByteOrder;
import org.jflang.shared.options.ClassicDumps;
import org.jflang.shared.options.DefaultKinds;
import org.jflang.shared.options.LocalInitialization;
import org.jflang.shared.options.Macro;
import org.jflang.shared.options.OptimizationRequests;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;

/**
 * Writes the switches with which a stage's command does what the driver does in memory. None starts
 * with {@code -l} or {@code -L}, which configure scripts would take from {@code -v} for a library.
 */
public final class StageCommandLine {
  private final List<String> words = new ArrayList<>();
  private final Settings settings;
  private final Options options;
  private final Options defaults;

  private StageCommandLine(Settings settings, Options options) {
    this.settings = settings;
    this.options = options;
    this.defaults = Options.builder(options.personality()).build();
  }

  public static List<String> switches(CompilerStage stage, Settings settings, Options options) {
    StageCommandLine line = new StageCommandLine(settings, options);
    line.addCommon();
    if (stage == CompilerStage.FLANG1) {
      line.addSource();
      line.addLanguage();
      line.addOptimizations();
    }
    line.addDumps(
        stage == CompilerStage.FLANG1 ? options.dumps().flang1() : options.dumps().flang2());
    return line.words;
  }

  private void add(Object... values) {
    for (Object value : values) {
      words.add(value instanceof Path path ? FileNames.of(path) : value.toString());
    }
  }

  private void addList(String name, Collection<? extends Enum<?>> constants) {
    if (!constants.isEmpty()) {
      add(name, constants.stream().map(Use::spelling).sorted().collect(Collectors.joining(",")));
    }
  }

  private void addCommon() {
    if (options.personality() == Personality.STANDARD) {
      add("-jflang");
    }
    add("-opt", options.optimizationLevel());
    add("-ieee", options.has(Switch.APPROXIMATE_MATH) ? 0 : 1);
    add("-target", options.target().triple());
    if (!options.cpu().isEmpty()) {
      add("-cpu", options.cpu());
    }
    if (!options.cpuFeatures().isEmpty()) {
      add("-target_features", String.join(",", options.cpuFeatures()));
    }
    if (options.openMpVersion() != defaults.openMpVersion()) {
      add("-omp-version", options.openMpVersion().code());
    }
    if (options.dwarfVersion() != defaults.dwarfVersion()) {
      add("-dwarf", options.dwarfVersion());
    }
    options.debugPrefixes().forEach(map -> add("-prefix-map", map.actual() + "=" + map.recorded()));
    addList("-trap", options.traps());
    addSwitches();
  }

  private void addSwitches() {
    if (options.has(Switch.WARN_EXTENSIONS)) {
      add("-standard");
    }
    new TreeMap<>(StageSwitches.ON_OFF)
        .forEach(
            (name, setting) -> {
              if (setting == Switch.PREPROCESS || options.has(setting) != defaults.has(setting)) {
                add((options.has(setting) ? "-" : "-no") + name);
              }
            });
    List<Switch> on = new ArrayList<>();
    List<Switch> off = new ArrayList<>();
    for (Switch setting : Switch.values()) {
      // The defaults of these two depend on other switches.
      boolean always = setting == Switch.BACKSLASH_ESCAPES || setting == Switch.FUSED_MULTIPLY_ADD;
      if (!StageSwitches.ON_OFF.containsValue(setting)
          && (always || options.has(setting) != defaults.has(setting))) {
        (options.has(setting) ? on : off).add(setting);
      }
    }
    addList("-on", on);
    addList("-off", off);
  }

  private void addSource() {
    add(options.sourceForm() == SourceForm.FREE ? "-freeform" : "-nofreeform");
    if (options.fixedLineLength() != defaults.fixedLineLength()) {
      add("-columns", options.fixedLineLength());
    }
    if (settings.oldPreprocessor) {
      add("-x", 123, "0x4000000");
    }
    for (Macro macro : settings.macros) {
      if (macro.defined()) {
        add("-def", macro.name() + "=" + macro.body());
      } else {
        add("-undef", macro.name());
      }
    }
    options.includeDirectories().forEach(directory -> add("-idir", directory));
    options.moduleDirectories().forEach(directory -> add("-moddir", directory));
    settings.systemDirectories.forEach(directory -> add("-stdinc", directory));
  }

  private void addLanguage() {
    DefaultKinds kinds = options.defaultKinds();
    if (!kinds.equals(DefaultKinds.STANDARD)) {
      add("-kinds", kinds.integer(), kinds.real(), kinds.doublePrecision());
    }
    addList("-check", options.checks());
    options
        .exceptionSummary()
        .ifPresent(
            exceptions -> {
              if (exceptions.isEmpty()) {
                add("-summary", "none");
              }
              addList("-summary", exceptions);
            });
    if (options.byteOrder() != ByteOrder.NATIVE) {
      add("-convert", Use.spelling(options.byteOrder()));
    }
    LocalInitialization initial = options.initialValues();
    initial.integer().ifPresent(value -> add("-init-integer", value));
    initial.real().ifPresent(value -> add("-init-real", value.spelling()));
    initial.logical().ifPresent(value -> add("-init-logical", value));
    initial.character().ifPresent(value -> add("-init-character", value));
  }

  /** The first stage decides for both, so that one limit covers them. */
  private void addOptimizations() {
    OptimizationRequests requests = options.optimizationRequests();
    addList("-enable", requests.enabled());
    addList("-disable", requests.disabled());
    requests.limit().ifPresent(limit -> add("-opt-limit", limit));
    addList("-info", requests.reportedIfApplied());
    addList("-neginfo", requests.reportedIfMissed());
  }

  private void addDumps(ClassicDumps dumps) {
    dumps.bits().forEach(bits -> add("-q", bits.word(), Integer.toUnsignedString(bits.mask())));
    dumps.phases().forEach(request -> add("-qq", request.phase(), request.dump()));
    if (!dumps.file().isEmpty()) {
      add("-qfile", dumps.file());
    }
  }
}
