package org.jflang.driver.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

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
    PROGRAM_NAME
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

  /** For clang when it compiles C or assembler. */
  public final List<String> cFlags = new ArrayList<>();

  /** For clang when it links, apart from those that are among the {@link #inputs}. */
  public final List<String> linkFlags = new ArrayList<>();

  public boolean shared;
  public boolean staticRuntime;
  public boolean staticOpenMp;
  public boolean imagesOnMpi;
  public boolean linkRuntime = true;
  public boolean linkMain = true;

  /** The language of {@code -x}; OBJECT leaves the choice to the suffix. */
  Language language = Language.OBJECT;

  public Invocation(Settings settings) {
    this.settings = settings;
  }

  public boolean reportsOnLlvm() {
    return !donePasses.isEmpty() || !missedPasses.isEmpty();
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
