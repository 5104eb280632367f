package org.jflang.shared.options;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jflang.shared.target.Target;

/** The settings of one compilation, named by meaning rather than by flag. Immutable. */
public final class Options {
  /** A line length that no line reaches. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  private final Personality personality;
  private final EnumSet<Switch> switches;
  private final SourceForm sourceForm;
  private final int fixedLineLength;
  private final List<Macro> macros;
  private final Path workingDirectory;
  private final String directoryName;
  private final List<Path> includeDirectories;
  private final List<Path> moduleDirectories;
  private final List<Path> standardDirectories;
  private final LocalDateTime startTime;
  private final DefaultKinds defaultKinds;
  private final LocalInitialization initialValues;
  private final Set<Check> checks;
  private final Set<Trap> traps;
  private final Optional<Set<Trap>> exceptionSummary;
  private final ByteOrder byteOrder;
  private final int optimizationLevel;
  private final OptimizationRequests optimizationRequests;
  private final Set<Optimization> optimizations = EnumSet.noneOf(Optimization.class);
  private final int dwarfVersion;
  private final OpenMpVersion openMpVersion;
  private final String cpu;
  private final List<String> flagsAsWritten;
  private final List<String> cpuFeatures;
  private final List<PrefixMapping> debugPrefixes;
  private final DumpRequests dumps;
  private final Target target;

  private Options(Builder builder) {
    personality = builder.personality;
    switches = EnumSet.copyOf(builder.switches);
    sourceForm = builder.sourceForm;
    fixedLineLength = builder.fixedLineLength;
    macros = builder.macros;
    workingDirectory = builder.workingDirectory;
    directoryName = builder.directoryName;
    includeDirectories = builder.includeDirectories;
    moduleDirectories = builder.moduleDirectories;
    standardDirectories = builder.standardDirectories;
    startTime = builder.startTime;
    defaultKinds = builder.defaultKinds;
    initialValues = builder.initialValues;
    checks = builder.checks;
    traps = builder.traps;
    exceptionSummary = builder.exceptionSummary;
    byteOrder = builder.byteOrder;
    optimizationLevel = builder.optimizationLevel;
    dwarfVersion = builder.dwarfVersion;
    openMpVersion = builder.openMpVersion;
    cpu = builder.cpu;
    flagsAsWritten = List.copyOf(builder.flagsAsWritten);
    cpuFeatures = builder.cpuFeatures;
    debugPrefixes = builder.debugPrefixes;
    dumps = builder.dumps;
    target = builder.target;
    optimizationRequests = builder.optimizationRequests;
    for (Optimization optimization : Optimization.values()) {
      if (optimizationLevel >= optimization.level()
          && !(has(Switch.OPTIMIZE_SIZE) && optimization.has(Optimization.Trait.GROWS_CODE))) {
        optimizations.add(optimization);
      }
    }
    optimizations.addAll(optimizationRequests.enabled());
    optimizations.removeAll(optimizationRequests.disabled());
    optimizations.removeIf(this::wouldHideFaults);
  }

  /** Checks and counts follow the source's statements, and AddressSanitizer needs exact sizes. */
  private boolean wouldHideFaults(Optimization optimization) {
    boolean rearranges =
        optimization.place() == Optimization.Place.LOOP_PASS
            || optimization.place() == Optimization.Place.OWN_PASS;
    return (rearranges && (isInstrumented() || has(Switch.COVERAGE)))
        || (optimization == Optimization.SMALL_STORAGE && has(Switch.SANITIZE_ADDRESS));
  }

  /** Whether some check needs the pass {@code instrument}. */
  public boolean isInstrumented() {
    return checks.stream().anyMatch(Check::isInstrumented);
  }

  /** The settings of {@code jflang} with no flags, and no predefined macros. */
  public static Options defaults() {
    return builder(Personality.STANDARD).build();
  }

  /** A builder that starts with the defaults of one of the compiler's names. */
  public static Builder builder(Personality personality) {
    return new Builder(personality);
  }

  /** A builder that starts with these settings. */
  public Builder toBuilder() {
    Builder builder = new Builder(personality);
    builder.switches.clear();
    builder.switches.addAll(switches);
    builder.sourceForm = sourceForm;
    builder.fixedLineLength = fixedLineLength;
    builder.macros = macros;
    builder.workingDirectory = workingDirectory;
    builder.directoryName = directoryName;
    builder.includeDirectories = includeDirectories;
    builder.moduleDirectories = moduleDirectories;
    builder.standardDirectories = standardDirectories;
    builder.startTime = startTime;
    builder.defaultKinds = defaultKinds;
    builder.initialValues = initialValues;
    builder.checks = checks;
    builder.traps = traps;
    builder.exceptionSummary = exceptionSummary;
    builder.byteOrder = byteOrder;
    builder.optimizationLevel = optimizationLevel;
    builder.optimizationRequests = optimizationRequests;
    builder.dwarfVersion = dwarfVersion;
    builder.openMpVersion = openMpVersion;
    builder.cpu = cpu;
    builder.flagsAsWritten.addAll(flagsAsWritten);
    builder.cpuFeatures = cpuFeatures;
    builder.debugPrefixes = debugPrefixes;
    builder.dumps = dumps;
    builder.target = target;
    return builder;
  }

  /** The name that chose the defaults. Behaviour should depend on a {@link Switch} instead. */
  public Personality personality() {
    return personality;
  }

  public boolean has(Switch setting) {
    return switches.contains(setting);
  }

  /** Whether an operation's exceptions can be seen even where no IEEE module is used. */
  public boolean hasStrictFloat() {
    return has(Switch.STRICT_FLOAT) || !traps.isEmpty();
  }

  public boolean has(Check check) {
    return checks.contains(check);
  }

  /** Whether an optimisation is on, by the level or by name. */
  public boolean has(Optimization optimization) {
    return optimizations.contains(optimization);
  }

  public boolean backslashEscapes() {
    return has(Switch.BACKSLASH_ESCAPES);
  }

  /** The form in which the file starts. The driver has already looked at its suffix. */
  public SourceForm sourceForm() {
    return sourceForm;
  }

  /** The last column of a fixed-form line, or {@link #UNLIMITED}. */
  public int fixedLineLength() {
    return fixedLineLength;
  }

  /**
   * Predefined macros (but not __FILE__, __LINE__, __DATE__, __TIME__), then the user's, in order.
   */
  public List<Macro> macros() {
    return macros;
  }

  /** The absolute directory against which every relative path is resolved. */
  public Path workingDirectory() {
    return workingDirectory;
  }

  /** What outputs call the working directory, which may be reached by another path. */
  public String directoryName() {
    return directoryName;
  }

  /** The directories of {@code -I}, as written. */
  public List<Path> includeDirectories() {
    return includeDirectories;
  }

  /**
   * The directories of {@code -module} and {@code -J}, as written. The first receives module files.
   */
  public List<Path> moduleDirectories() {
    return moduleDirectories;
  }

  /** The installation's and the system's include directories, which are searched last. */
  public List<Path> standardDirectories() {
    return standardDirectories;
  }

  /** The time that __DATE__ and __TIME__ give. */
  public LocalDateTime startTime() {
    return startTime;
  }

  /** The kinds of INTEGER, LOGICAL, REAL and DOUBLE PRECISION. */
  public DefaultKinds defaultKinds() {
    return defaultKinds;
  }

  /** What uninitialised local variables hold. */
  public LocalInitialization initialValues() {
    return initialValues;
  }

  /** The run-time checks. The set has no defined order. */
  public Set<Check> checks() {
    return checks;
  }

  /** The exceptions that the main program unmasks. The set has no defined order. */
  public Set<Trap> traps() {
    return traps;
  }

  /** The raised exceptions that STOP names, if the user has chosen them. */
  public Optional<Set<Trap>> exceptionSummary() {
    return exceptionSummary;
  }

  /** The byte order that the main program selects for unformatted files. */
  public ByteOrder byteOrder() {
    return byteOrder;
  }

  /** From 0 to 3. Code is chosen by {@link Optimization}, and never by this. */
  public int optimizationLevel() {
    return optimizationLevel;
  }

  /** What was asked of single optimisations. */
  public OptimizationRequests optimizationRequests() {
    return optimizationRequests;
  }

  /** Directives and clauses of later versions are refused. */
  public OpenMpVersion openMpVersion() {
    return openMpVersion;
  }

  /** The version of DWARF, from 2 to 5. */
  public int dwarfVersion() {
    return dwarfVersion;
  }

  /** The processor by LLVM's name (never {@code native}); empty for the target's baseline. */
  public String cpu() {
    return cpu;
  }

  /** The words of the flags that chose these settings, for COMPILER_OPTIONS. */
  public List<String> flagsAsWritten() {
    return flagsAsWritten;
  }

  /** Features added to or taken from the processor's, such as {@code +avx2}. */
  public List<String> cpuFeatures() {
    return cpuFeatures;
  }

  /** How debug information records paths. */
  public List<PrefixMapping> debugPrefixes() {
    return debugPrefixes;
  }

  /** The table dumps to write. */
  public DumpRequests dumps() {
    return dumps;
  }

  /** The machine that code is made for. */
  public Target target() {
    return target;
  }

  /** Collects settings; each method is described at the accessor of the same name. */
  public static final class Builder {
    private final Personality personality;
    private final EnumSet<Switch> switches =
        EnumSet.of(Switch.LINE_MARKERS, Switch.REALLOCATE_ON_ASSIGNMENT, Switch.UNDERSCORE);
    private SourceForm sourceForm = SourceForm.FREE;
    private int fixedLineLength = 72;
    private List<Macro> macros = List.of();
    private Path workingDirectory = Path.of("/");
    private String directoryName = "/";
    private List<Path> includeDirectories = List.of();
    private List<Path> moduleDirectories = List.of();
    private List<Path> standardDirectories = List.of();
    private LocalDateTime startTime = LocalDateTime.of(1970, 1, 1, 0, 0);
    private DefaultKinds defaultKinds = DefaultKinds.STANDARD;
    private LocalInitialization initialValues = LocalInitialization.NONE;
    private Set<Check> checks = Set.of();
    private Set<Trap> traps = Set.of();
    private ByteOrder byteOrder = ByteOrder.NATIVE;
    private int optimizationLevel = 0;
    private OptimizationRequests optimizationRequests = OptimizationRequests.NONE;
    private int dwarfVersion = 4;
    private OpenMpVersion openMpVersion = OpenMpVersion.V52;
    private String cpu = "";
    private final List<String> flagsAsWritten = new ArrayList<>();
    private List<String> cpuFeatures = List.of();
    private Optional<Set<Trap>> exceptionSummary = Optional.empty();
    private List<PrefixMapping> debugPrefixes = List.of();
    private DumpRequests dumps = DumpRequests.NONE;
    private Target target = Target.host();

    private Builder(Personality personality) {
      this.personality = personality;
      if (personality == Personality.CLASSIC) {
        switches.addAll(
            List.of(
                Switch.BACKSLASH_ESCAPES,
                Switch.TRUE_IS_MINUS_ONE,
                Switch.STATIC_LOCAL_ARRAYS,
                Switch.STOP_MESSAGE,
                Switch.SHORT_INFINITY,
                Switch.CLASSIC_LIST_OUTPUT,
                Switch.CLASSIC_ERROR_STATUS,
                Switch.PERMISSIVE,
                Switch.CLASSIC_MODULE_ALIASES));
      } else {
        switches.add(Switch.BACKTRACE);
      }
    }

    public Builder set(Switch setting, boolean on) {
      if (on) {
        switches.add(setting);
      } else {
        switches.remove(setting);
      }
      return this;
    }

    public Builder sourceForm(SourceForm sourceForm) {
      this.sourceForm = sourceForm;
      return this;
    }

    public Builder fixedLineLength(int fixedLineLength) {
      this.fixedLineLength = fixedLineLength;
      return this;
    }

    public Builder macros(List<Macro> macros) {
      this.macros = List.copyOf(macros);
      return this;
    }

    public Builder directoryName(String directoryName) {
      this.directoryName = directoryName;
      return this;
    }

    public Builder workingDirectory(Path workingDirectory) {
      this.workingDirectory = workingDirectory;
      return this;
    }

    public Builder includeDirectories(List<Path> includeDirectories) {
      this.includeDirectories = List.copyOf(includeDirectories);
      return this;
    }

    public Builder moduleDirectories(List<Path> moduleDirectories) {
      this.moduleDirectories = List.copyOf(moduleDirectories);
      return this;
    }

    public Builder standardDirectories(List<Path> standardDirectories) {
      this.standardDirectories = List.copyOf(standardDirectories);
      return this;
    }

    public Builder startTime(LocalDateTime startTime) {
      this.startTime = startTime;
      return this;
    }

    public Builder defaultKinds(DefaultKinds defaultKinds) {
      this.defaultKinds = defaultKinds;
      return this;
    }

    public Builder initialValues(LocalInitialization initialValues) {
      this.initialValues = initialValues;
      return this;
    }

    public Builder checks(Set<Check> checks) {
      this.checks = Set.copyOf(checks);
      return this;
    }

    public Builder traps(Set<Trap> traps) {
      this.traps = Set.copyOf(traps);
      return this;
    }

    public Builder byteOrder(ByteOrder byteOrder) {
      this.byteOrder = byteOrder;
      return this;
    }

    public Builder optimizationLevel(int optimizationLevel) {
      this.optimizationLevel = optimizationLevel;
      return this;
    }

    public Builder optimizationRequests(OptimizationRequests optimizationRequests) {
      this.optimizationRequests = optimizationRequests;
      return this;
    }

    public Builder openMpVersion(OpenMpVersion openMpVersion) {
      this.openMpVersion = openMpVersion;
      return this;
    }

    public Builder dwarfVersion(int dwarfVersion) {
      this.dwarfVersion = dwarfVersion;
      return this;
    }

    public Builder addFlagAsWritten(List<String> words) {
      flagsAsWritten.addAll(words);
      return this;
    }

    public Builder cpu(String cpu) {
      this.cpu = cpu;
      return this;
    }

    public Builder debugPrefixes(List<PrefixMapping> debugPrefixes) {
      this.debugPrefixes = List.copyOf(debugPrefixes);
      return this;
    }

    public Builder exceptionSummary(Collection<Trap> exceptions) {
      exceptionSummary = Optional.of(Set.copyOf(exceptions));
      return this;
    }

    public Builder cpuFeatures(List<String> cpuFeatures) {
      this.cpuFeatures = List.copyOf(cpuFeatures);
      return this;
    }

    public Builder dumps(DumpRequests dumps) {
      this.dumps = dumps;
      return this;
    }

    public Builder target(Target target) {
      this.target = target;
      return this;
    }

    public Options build() {
      return new Options(this);
    }
  }
}
