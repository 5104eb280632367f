package org.jflang.driver.flags;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Request;
import org.jflang.shared.options.Check;
import org.jflang.shared.options.DefaultKinds;
import org.jflang.shared.options.InitialReal;
import org.jflang.shared.options.LocalInitialization;
import org.jflang.shared.options.Macro;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.PrefixMapping;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.jflang.shared.options.Trap;
import org.jflang.shared.target.Target;

/** The two stages' settings while flags and switches are being applied to them. */
public final class Settings {
  private static final List<Switch> UNSAFE_MATH =
      List.of(Switch.REASSOCIATE, Switch.NO_SIGNED_ZEROS, Switch.APPROXIMATE_MATH);

  public final MessageSettings messages = new MessageSettings();

  /** Remarks on the command line itself. */
  final List<String> warnings = new ArrayList<>();

  final Options.Builder builder;
  final DumpSettings dumps = new DumpSettings();
  final OptimizationSettings optimizations = new OptimizationSettings();
  final List<Macro> macros = new ArrayList<>();
  final List<Path> includeDirectories = new ArrayList<>();
  final List<Path> moduleDirectories = new ArrayList<>();
  final List<Path> systemDirectories = new ArrayList<>();
  private final List<PrefixMapping> debugPrefixes = new ArrayList<>();
  final Set<Check> checks = EnumSet.noneOf(Check.class);
  final Set<Trap> traps = EnumSet.noneOf(Trap.class);
  Optional<SourceForm> form = Optional.empty();
  Target target = Target.host();
  int optimizationLevel;
  int integerKind = DefaultKinds.STANDARD.integer();
  int realKind = DefaultKinds.STANDARD.real();
  int doubleKind = DefaultKinds.STANDARD.doublePrecision();
  Optional<Long> initialInteger = Optional.empty();
  Optional<InitialReal> initialReal = Optional.empty();
  Optional<Boolean> initialLogical = Optional.empty();
  Optional<Integer> initialCharacter = Optional.empty();
  boolean oldPreprocessor;
  boolean searchesSystemHeaders = true;

  private final Personality personality;
  private final Request request;

  /** The switches that were set either way; the others keep their defaults. */
  private final Map<Switch, Boolean> switches = new EnumMap<>(Switch.class);

  public Settings(Personality personality, Request request) {
    this.personality = personality;
    this.request = request;
    builder = Options.builder(personality);
    if (personality == Personality.CLASSIC) {
      messages.format = MessageSettings.Format.CLASSIC;
    }
  }

  public void set(Switch setting, boolean on) {
    switches.put(setting, on);
  }

  /** Sets a switch of which no flag has spoken. */
  void setByDefault(Switch setting, boolean on) {
    switches.putIfAbsent(setting, on);
  }

  Personality personality() {
    return personality;
  }

  /** Turns a switch on, unless an earlier flag has set it. */
  void imply(Switch setting) {
    switches.putIfAbsent(setting, true);
  }

  public boolean isOn(Switch setting) {
    return switches.getOrDefault(setting, false);
  }

  public boolean isInstrumented() {
    return checks.stream().anyMatch(Check::isInstrumented);
  }

  public Target target() {
    return target;
  }

  public int optimizationLevel() {
    return optimizationLevel;
  }

  /** The remarks on the command line that are to be shown. */
  public List<String> shownWarnings() {
    return messages.least.isError() ? List.of() : warnings;
  }

  public void warn(String remark) {
    warnings.add(remark);
  }

  public void setProcessor(String cpu, List<String> features) {
    builder.cpu(cpu).cpuFeatures(features);
  }

  void summarize(Use exceptions) {
    builder.exceptionSummary(
        switch (exceptions.value()) {
          case "", "none" -> List.of();
          case "all" -> List.of(Trap.values());
          default -> exceptions.constants(Trap.class);
        });
  }

  void setRealKinds(int real, int doublePrecision) {
    realKind = real;
    doubleKind = doublePrecision;
  }

  /** Takes {@code OLD=NEW}. */
  void mapPrefix(Use mapping) {
    String[] parts = mapping.value().split("=", 2);
    if (parts.length < 2) {
      throw mapping.invalid("two paths with = between them");
    }
    debugPrefixes.add(new PrefixMapping(parts[0], parts[1]));
  }

  void setFastMath(boolean on) {
    set(Switch.FINITE_MATH, on);
    setUnsafeMath(on);
  }

  /** All liberties but that of assuming finite values. */
  void setUnsafeMath(boolean on) {
    UNSAFE_MATH.forEach(setting -> set(setting, on));
    set(Switch.RECIPROCAL_MATH, false);
    if (on) {
      setSameBits(false);
      set(Switch.STRICT_FLOAT, false);
    }
  }

  /** Whether optimisation gives up the liberties that change the last bits of a result. */
  void setSameBits(boolean on) {
    set(Switch.ORDERED_REDUCTIONS, on);
    set(Switch.SCALAR_LIBRARY, on);
  }

  void setReassociation(boolean on) {
    set(Switch.REASSOCIATE, on);
    set(Switch.ORDERED_REDUCTIONS, !on);
  }

  void setFusion(boolean on) {
    set(Switch.FUSED_MULTIPLY_ADD, on);
    set(Switch.UNFUSED_RUNTIME, !on);
  }

  void setCheck(Check check, boolean on) {
    if (on) {
      checks.add(check);
    } else {
      checks.remove(check);
    }
  }

  void warnOfExtensions() {
    set(Switch.WARN_EXTENSIONS, true);
    set(Switch.BACKSLASH_ESCAPES, false);
  }

  /** Takes {@code NAME} or {@code NAME=BODY}. */
  void define(String definition) {
    int equals = definition.indexOf('=');
    macros.add(
        equals < 0
            ? Macro.define(definition, "1")
            : Macro.define(definition.substring(0, equals), definition.substring(equals + 1)));
  }

  void setTarget(Use triple) {
    List<String> triples = List.of(Target.values()).stream().map(Target::triple).toList();
    target =
        Target.parse(triple.value())
            .orElseThrow(() -> triple.invalid("one of " + String.join(", ", triples)));
  }

  /** The options for one file. */
  public Options options(Language language) {
    builder.set(Switch.PREPROCESS, language.isPreprocessed());
    switches.forEach(builder::set);
    builder.set(Switch.FLOW_ADVICE, messages.showsFlowAdvice());
    boolean fuse = switches.getOrDefault(Switch.FUSED_MULTIPLY_ADD, true);
    List<Macro> allMacros = predefinedMacros();
    allMacros.addAll(macros);
    List<Path> standardDirectories = new ArrayList<>(systemDirectories);
    if (target != Target.host()) {
      standardDirectories.add(request.installed("include/" + target.triple()));
    }
    standardDirectories.add(request.installed("include"));
    if (searchesSystemHeaders) {
      standardDirectories.addAll(List.of(Path.of("/usr/local/include"), Path.of("/usr/include")));
    }
    return builder
        .set(Switch.FUSED_MULTIPLY_ADD, fuse && optimizationLevel > 0)
        .sourceForm(form.orElse(language.form()))
        .macros(allMacros)
        .workingDirectory(request.route())
        .directoryName(FileNames.of(request.directory()))
        .includeDirectories(includeDirectories)
        .moduleDirectories(moduleDirectories)
        .standardDirectories(standardDirectories)
        .startTime(startTime())
        .defaultKinds(new DefaultKinds(integerKind, integerKind, realKind, doubleKind))
        .initialValues(
            new LocalInitialization(initialInteger, initialReal, initialLogical, initialCharacter))
        .debugPrefixes(debugPrefixes)
        .checks(checks)
        .traps(traps)
        .optimizationLevel(optimizationLevel)
        .optimizationRequests(optimizations.requests())
        .target(target)
        .dumps(dumps.requests())
        .build();
  }

  private LocalDateTime startTime() {
    return request
        .variable("SOURCE_DATE_EPOCH")
        .filter(seconds -> seconds.matches("[0-9]{1,11}"))
        .map(seconds -> LocalDateTime.ofEpochSecond(Long.parseLong(seconds), 0, ZoneOffset.UTC))
        .orElse(request.time());
  }

  private List<Macro> predefinedMacros() {
    List<Macro> predefined = new ArrayList<>();
    if (oldPreprocessor) {
      predefined.add(Macro.define("__PGI", "1"));
      predefined.add(Macro.define("__PGIF90__", "1"));
    } else if (personality == Personality.STANDARD) {
      // The release of LLVM Flang whose flags are taken, whichever LLVM makes the code.
      predefined.add(Macro.define("__flang__", "1"));
      predefined.add(Macro.define("__flang_major__", "22"));
      predefined.add(Macro.define("__flang_minor__", "1"));
      predefined.add(Macro.define("__flang_patchlevel__", "0"));
    } else {
      predefined.add(Macro.define("__FLANG", "1"));
      predefined.add(Macro.define("__FLANG_MAJOR__", "99"));
      predefined.add(Macro.define("__FLANG_MINOR__", "99"));
      predefined.add(Macro.define("__FLANG_PATCHLEVEL__", "1"));
    }
    predefined.add(Macro.define("__JFLANG__", "1"));
    predefined.add(Macro.define("__PGLLVM__", "1"));
    predefined.add(Macro.define("__STDC__", "1"));
    predefined.add(Macro.define("__THROW", ""));
    predefined.add(Macro.define("__extension__", ""));
    target.predefinedMacros().forEach((name, body) -> predefined.add(Macro.define(name, body)));
    if (target.architecture() == Target.Architecture.X86_64) {
      predefined.add(Macro.define("__amd_64__amd64__", "1"));
    } else if (target.architecture() == Target.Architecture.AARCH64) {
      predefined.add(Macro.define("__ARM_ARCH__", "8"));
    }
    if (target.realKinds().contains(16)) {
      predefined.add(Macro.define("__flang_quadfp__", "1"));
    }
    if (personality == Personality.CLASSIC && !target.isWindows()) {
      predefined.add(Macro.define("linux", "1"));
      predefined.add(Macro.define("unix", "1"));
    }
    if (isOn(Switch.OPENMP)) {
      predefined.add(Macro.define("_OPENMP", builder.build().openMpVersion().date()));
    }
    return predefined;
  }
}
