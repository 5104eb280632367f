package org.jflang.driver.flags;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.shared.options.ByteOrder;
import org.jflang.shared.options.Check;
import org.jflang.shared.options.ClassicDumps;
import org.jflang.shared.options.Macro;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.jflang.shared.options.Trap;

/**
 * Reads the switches of the commands flang1 and flang2: Classic Flang's, and a few more for the
 * settings that it lacks. {@link StageCommandLine} writes them.
 */
public final class StageSwitches {
  /** Classic Flang's on/off switches that are one setting each. */
  static final Map<String, Switch> ON_OFF =
      Map.of(
          "debug", Switch.DEBUG,
          "mp", Switch.OPENMP,
          "save", Switch.SAVE_LOCALS,
          "recursive", Switch.RECURSIVE,
          "preprocess", Switch.PREPROCESS,
          "pp", Switch.LINE_MARKERS);

  private static final int STANDARD_LINE = 72;
  private static final int EXTENDED_LINE = 132;

  public Optional<String> input = Optional.empty();
  public String output = FileNames.STREAM;
  public boolean preprocessOnly;
  public boolean listMacros;

  /** The files that Classic Flang's stages hand on beside the ILM, which scripts may expect. */
  public final List<String> companionFiles = new ArrayList<>();

  private final CompilerStage stage;
  private final Settings settings;
  private final Deque<String> words = new ArrayDeque<>();
  private String name = "";

  public StageSwitches(CompilerStage stage, Settings settings) {
    this.stage = stage;
    this.settings = settings;
  }

  /** The defaults that a stage's command line starts from: Classic Flang's, unless it says so. */
  public static Personality personality(List<String> words) {
    return words.contains("-jflang") ? Personality.STANDARD : Personality.CLASSIC;
  }

  /** Applies a whole command line. */
  public void apply(List<String> given) {
    words.addAll(given);
    while (!words.isEmpty()) {
      name = words.remove();
      if (!name.startsWith("-") || name.equals(FileNames.STREAM)) {
        takeInput(name);
      } else if (!applyOnOff() && !applyClassic() && !applyAdded()) {
        throw new CommandError("unknown " + stage.commandName() + " switch '" + name + "'");
      }
    }
  }

  /** Applies switches that were given to the driver, which chooses the files itself. */
  void applySettings(List<String> given) {
    apply(given);
    if (input.isPresent() || !output.equals(FileNames.STREAM) || preprocessOnly || listMacros) {
      throw new CommandError(
          "the driver chooses the input and output of " + stage.commandName() + ": " + given);
    }
  }

  private void takeInput(String file) {
    if (input.isPresent() && !input.get().equals(file)) {
      throw new CommandError("two input files, '" + input.get() + "' and '" + file + "'");
    }
    input = Optional.of(file);
  }

  private Use next() {
    if (words.isEmpty()) {
      throw new CommandError("'" + name + "' needs a value");
    }
    String value = words.remove();
    return new Use(name, value, List.of(name, value));
  }

  private boolean applyOnOff() {
    boolean on = !name.startsWith("-no");
    String bare = name.substring(on ? "-".length() : "-no".length());
    switch (bare) {
      case "reentrant" -> settings.set(Switch.RECURSIVE, on);
      case "quad" -> settings.set(Switch.CACHE_ALIGN, on);
      case "freeform" -> settings.form = Optional.of(on ? SourceForm.FREE : SourceForm.FIXED);
      case "extend" -> settings.builder.fixedLineLength(on ? EXTENDED_LINE : STANDARD_LINE);
      case "standard" -> {
        if (on) {
          settings.warnOfExtensions();
        } else {
          settings.set(Switch.WARN_EXTENSIONS, false);
        }
      }
      case "es" -> preprocessOnly = on;
      case "list-macros" -> listMacros = on;
      case "qp", "hpf", "static" -> {} // REAL(16) is always there; the others were for HPF
      default -> {
        if (!ON_OFF.containsKey(bare)) {
          return false;
        }
        settings.set(ON_OFF.get(bare), on);
      }
    }
    return true;
  }

  private boolean applyClassic() {
    switch (name) {
      case "-src" -> takeInput(next().value());
      case "-output", "-asm" -> output = next().value();
      case "-stbfile", "-modexport", "-modindex" -> companionFiles.add(next().value());
      case "-opt" -> settings.optimizationLevel = Math.min(3, next().number(0, 4));
      case "-ieee" -> {
        if (next().number(0, 1) == 1) {
          settings.setFastMath(false);
        }
      }
      case "-inform" -> settings.messages.inform(next());
      case "-x", "-y" -> XFlags.apply(settings, bits(next()), bits(next()), name.equals("-x"));
      case "-q" -> dumps().bits.add(new ClassicDumps.Bits(bits(next()), bits(next())));
      case "-qq" -> dumps().phases.add(new ClassicDumps.AfterPhase(next().value(), next().value()));
      case "-qfile" -> dumps().file = next().value();
      case "-def" -> settings.define(next().value());
      case "-undef" -> settings.macros.add(Macro.undefine(next().value()));
      case "-idir" -> settings.includeDirectories.add(FileNames.toPath(next().value()));
      case "-moddir" -> settings.moduleDirectories.add(FileNames.toPath(next().value()));
      case "-stdinc" -> {
        for (String directory : next().value().split(":", -1)) {
          settings.systemDirectories.add(FileNames.toPath(directory));
        }
      }
      case "-target" -> settings.setTarget(next());
      case "-target_features" -> settings.builder.cpuFeatures(next().items());
      case "-fopenmp-targets", "-fopenmp-targets-asm" ->
          throw next().unsupported("offloading to devices is not implemented");
      case "-terse",
          "-tp",
          "-vect",
          "-cmdline",
          "-fn",
          "-astype",
          "-endian",
          "-vh",
          "-linker",
          "-vscale_range_min",
          "-vscale_range_max" ->
          next();
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean applyAdded() {
    switch (name) {
      case "-jflang" -> {} // personality() has seen it
      case "-on", "-off" ->
          next().constants(Switch.class).forEach(s -> settings.set(s, name.equals("-on")));
      case "-enable", "-disable" -> settings.optimizations.turn(next(), name.equals("-enable"));
      case "-opt-limit" -> settings.optimizations.limit(next());
      case "-info", "-neginfo" ->
          settings.optimizations.report(
              next().itemsOf(Optimization.flagNames()), name.equals("-neginfo"));
      case "-columns" -> settings.builder.fixedLineLength(next().number(1, Options.UNLIMITED));
      case "-kinds" -> {
        settings.integerKind = Integer.parseInt(next().oneOf("2", "4", "8"));
        settings.realKind = Integer.parseInt(next().oneOf("4", "8", "10", "16"));
        settings.doubleKind = Integer.parseInt(next().oneOf("8", "10", "16"));
      }
      case "-check" -> settings.checks.addAll(next().constants(Check.class));
      case "-trap" -> settings.traps.addAll(next().constants(Trap.class));
      case "-summary" -> settings.summarize(next());
      case "-convert" -> settings.builder.byteOrder(next().constant(ByteOrder.class));
      case "-init-integer" ->
          settings.initialInteger = Optional.of(LanguageFlags.initialInteger(next()));
      case "-init-real" -> settings.initialReal = Optional.of(LanguageFlags.initialReal(next()));
      case "-init-logical" ->
          settings.initialLogical = Optional.of(LanguageFlags.initialLogical(next()));
      case "-init-character" ->
          settings.initialCharacter = Optional.of(LanguageFlags.initialCharacter(next()));
      case "-omp-version" -> settings.builder.openMpVersion(LanguageFlags.openMpVersion(next()));
      case "-dwarf" -> settings.builder.dwarfVersion(next().number(2, 5));
      case "-prefix-map" -> settings.mapPrefix(next());
      case "-cpu" -> settings.builder.cpu(next().value());
      default -> {
        return false;
      }
    }
    return true;
  }

  private DumpSettings.Classic dumps() {
    return settings.dumps.of(stage);
  }

  /** A decimal or hexadecimal number of 32 bits. */
  private static int bits(Use use) {
    String text = use.value();
    boolean hexadecimal = text.startsWith("0x") || text.startsWith("0X");
    try {
      return hexadecimal
          ? Integer.parseUnsignedInt(text.substring(2), 16)
          : Integer.parseUnsignedInt(text);
    } catch (NumberFormatException e) {
      throw use.invalid("a number");
    }
  }
}
