package org.jflang.driver.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jflang.driver.host.CommandError;

/** What one driver command asks for. Flags fill it in; all text is in byte strings. */
public final class Invocation {
  /** A question that is answered in place of compiling. */
  public enum Query {
    HELP,
    VERSION,
    VENDOR,
    LLVM_VERSION,
    MACHINE,
    SEARCH_DIRECTORIES,
    FILE_NAME,
    PROGRAM_NAME,
    /** One that clang answers for us. */
    CLANG
  }

  public final Settings settings;
  public final List<Input> inputs = new ArrayList<>();
  public Goal goal = Goal.LINK;
  public Optional<String> output = Optional.empty();
  public Optional<Query> query = Optional.empty();
  public String queryValue = "";
  public boolean verbose;
  public boolean dryRun;
  public boolean emitLlvm;
  public boolean saveTemporaries;
  public boolean listMacros;
  public boolean reportTimes;
  public boolean writeListing;
  public boolean keepAssembly;

  /** Whether an unknown flag draws a warning, and not an error. */
  public boolean forgivesUnknownFlags;

  /** What follows each {@code -W} that selects a warning. */
  public final List<String> warningFlags = new ArrayList<>();

  public boolean writeDependencies;
  public boolean phonyDependencies;
  public Optional<String> dependencyFile = Optional.empty();
  public final List<String> dependencyTargets = new ArrayList<>();

  public String optimizationFlag = "-O0";

  /** The file or directory of {@code -fprofile-use}. */
  public Optional<String> profile = Optional.empty();

  /** The passes of LLVM whose successes, and whose failures, are reported. */
  public final Set<String> donePasses = new TreeSet<>();

  public final Set<String> missedPasses = new TreeSet<>();

  /** For every run of clang: they select the target and where its files are. */
  public final List<String> targetFlags = new ArrayList<>();

  /** They select the processor; clang interprets them. */
  public final List<String> machineFlags = new ArrayList<>();

  /** For clang when it compiles IR or C. The LLVM worker knows none of them. */
  public final List<String> backendFlags = new ArrayList<>();

  /** The values of {@code -mllvm}, for making code and for the linker's optimiser. */
  public final List<String> llvmOptions = new ArrayList<>();

  public final List<String> linkTimeLlvmOptions = new ArrayList<>();

  /** The value of {@code -fveclib}. */
  public String vectorLibrary = FloatFlags.DEFAULT_VECTOR_LIBRARY;

  /** For clang when it compiles C or assembler. */
  public final List<String> cFlags = new ArrayList<>();

  /** For clang when it links, apart from those that are among the {@link #inputs}. */
  public final List<String> linkFlags = new ArrayList<>();

  /** Libraries that follow all inputs, wherever their flag stood. */
  public final List<String> lastLibraries = new ArrayList<>();

  public boolean shared;
  public boolean staticRuntime;
  public boolean staticOpenMp;
  public boolean imagesOnMpi;
  public boolean linkRuntime = true;
  public boolean linkMain = true;
  public boolean addsRunPath = true;

  /** The language of {@code -x}; OBJECT leaves the choice to the suffix. */
  Language language = Language.OBJECT;

  public Invocation(Settings settings) {
    this.settings = settings;
  }

  public boolean reportsOnLlvm() {
    return !donePasses.isEmpty() || !missedPasses.isEmpty();
  }

  public boolean optimizesAtLinkTime() {
    boolean isOn = false;
    for (String flag : linkFlags) {
      isOn = flag.startsWith("-flto") || (isOn && !flag.equals("-fno-lto"));
    }
    return isOn;
  }

  /** Ends the command, unless it forgives unknown flags. */
  public void refuseUnknown(String message) {
    if (!forgivesUnknownFlags) {
      throw new CommandError(message);
    }
    settings.warn(message);
  }

  void addInput(String name) {
    inputs.add(new Input(name, language == Language.OBJECT ? Language.ofFile(name) : language));
  }

  void stopAt(Goal stop) {
    if (stop.compareTo(goal) < 0) {
      goal = stop;
    }
  }

  void ask(Query question, String value) {
    query = Optional.of(question);
    queryValue = value;
  }
}
