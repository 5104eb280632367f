package org.jflang.driver.llvm;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.shared.target.Target;

/** The clang that one command uses. It is looked for when it is first needed. */
public final class Clang {
  private static final String VARIABLE = "FLANG_CLANG";
  private static final int OLDEST = 15;
  private static final int FIRST_WITH_RISCV_CHAIN = 16;
  private static final int FIRST_TO_AVOID_GATHERS = 18;
  private static final int FIRST_TO_DROP_MEMMOVE = 20;
  private static final int FIRST_TO_DISABLE_PASSES = 22;
  private static final int NEWEST_SOUGHT = 40;
  private static final Pattern MAJOR_IN_NAME = Pattern.compile(".*/clang-([0-9]{1,3})");
  private static final Pattern VERSION = Pattern.compile("([0-9]{1,3})\\..*");
  private static final Pattern CPU = Pattern.compile("\"target-cpu\"=\"([^\"]*)\"");
  private static final Pattern FEATURES = Pattern.compile("\"target-features\"=\"([^\"]+)\"");

  private static final Pattern VECTOR_WIDTH =
      Pattern.compile("\"prefer-vector-width\"=\"([0-9]+)\"");

  private record Program(String path, int major) {}

  /** A processor as LLVM names it. The name is empty for the target's default. */
  public record Processor(String name, List<String> features) {}

  private final Request request;
  private final Host host;
  private final Invocation invocation;
  private final ClangAnswers answers;
  private Program found;

  public Clang(Request request, Host host, Invocation invocation, ClangAnswers answers) {
    this.request = request;
    this.host = host;
    this.invocation = invocation;
    this.answers = answers;
  }

  /** A command that runs clang for the target. The caller may add to it. */
  public List<String> command(List<String> arguments) {
    List<String> command = new ArrayList<>(List.of(program().path()));
    // Under this other name clang does not find Debian's cross linker.
    invocation.targetFlags.forEach(
        flag -> command.add(flag.replaceFirst("^(--target=)?ppc64le-", "$1powerpc64le-")));
    // Debian's default has only x87 registers, whose extra bits would change REAL(4) and REAL(8).
    if (invocation.settings.target() == Target.I386_LINUX) {
      command.add("-march=pentium4");
    }
    command.addAll(arguments);
    return command;
  }

  public String version() {
    return version(program().path());
  }

  boolean isChosenByUser() {
    return request.variable(VARIABLE).isPresent();
  }

  public int major() {
    return program().major();
  }

  /**
   * The options that keep LLVM's optimiser from its faults. Its memcpyopt pass drops {@code
   * memmove(x, x + k, n)} after {@code memset(x, c, n)}, and LLVM makes such calls itself, out of
   * loops and of copies through a temporary.
   */
  List<String> workarounds() {
    if (major() < FIRST_TO_DROP_MEMMOVE) {
      return List.of();
    }
    return List.of(
        major() >= FIRST_TO_DISABLE_PASSES
            ? "-opt-disable=memcpyopt"
            : "-disable-loop-idiom-memcpy");
  }

  /** What it prints for some words, with an empty C file as its input. */
  String answer(String... words) {
    return answers.ask(host, command(List.of(words)), "\n");
  }

  /** Refuses IR of which this release would make wrong code. */
  public void requireAbleToCompile(String ir) {
    if (invocation.settings.target() == Target.RISCV64_LINUX
        && ir.contains("ptr nest ")
        && major() < FIRST_WITH_RISCV_CHAIN) {
      throw new CommandError(
          "on RISC-V, passing an internal procedure needs LLVM "
              + FIRST_WITH_RISCV_CHAIN
              + " or later");
    }
  }

  /** The directory of LLVM's libraries, libomp among them. */
  String libraryDirectory() {
    Path resources =
        FileNames.toPath(answers.ask(host, command(List.of("-print-resource-dir")), "").strip());
    return FileNames.of(resources.resolve("../..").normalize());
  }

  /** The library that a link for the target would find, in its sysroot if it has one. */
  public Libmvec libmvec() {
    List<String> command = command(List.of("-print-file-name=" + Libmvec.FILE_NAME));
    // The flags may name relative paths, and a sysroot may change between commands.
    String found =
        (invocation.targetFlags.isEmpty()
                ? answers.ask(host, command, "")
                : host.capture(command, ""))
            .strip();
    return found.contains("/") ? Libmvec.at(request.resolve(found), answers) : Libmvec.ABSENT;
  }

  /** What the machine flags select, read from the attributes that clang gives a C function. */
  public Processor processor() {
    // Under -flto only those attributes say that these two have floating-point registers to use.
    Target target = invocation.settings.target();
    if (invocation.machineFlags.isEmpty()
        && target != Target.I386_LINUX
        && target != Target.RISCV64_LINUX) {
      return new Processor("", List.of());
    }
    List<String> command = command(invocation.machineFlags);
    command.addAll(List.of("-S", "-emit-llvm", "-x", "c", "-", "-o", "-"));
    String ir = answers.ask(host, command, "void f(void) {}\n");
    if (ir.isEmpty()) {
      throw new CommandError("clang refuses '" + String.join(" ", invocation.machineFlags) + "'");
    }
    Matcher cpu = CPU.matcher(ir);
    Matcher features = FEATURES.matcher(ir);
    String name = cpu.find() ? cpu.group(1) : "";
    List<String> all =
        new ArrayList<>(features.find() ? List.of(features.group(1).split(",", -1)) : List.of());
    // AMD's gathers and scatters are slower than the single loads and stores that they replace.
    if (name.startsWith("znver") && major() >= FIRST_TO_AVOID_GATHERS) {
      all.addAll(List.of("+prefer-no-gather", "+prefer-no-scatter"));
    }
    Matcher width = VECTOR_WIDTH.matcher(ir);
    if (width.find() && ir.contains("+sse2")) {
      // This way the width needs no attribute of its own.
      for (String bits : List.of("128", "256")) {
        all.add((bits.equals(width.group(1)) ? "+" : "-") + "prefer-" + bits + "-bit");
      }
    }
    // LLVM may spill a mask of eight lanes without clearing the other eight, and a masked store of
    // bytes then writes sixteen.
    if (all.contains("+avx512bw")) {
      all.add("-avx512bw");
    }
    return new Processor(name, List.copyOf(all));
  }

  private Program program() {
    if (found == null) {
      found = request.variable(VARIABLE).map(this::named).orElseGet(this::newest);
    }
    return found;
  }

  private Program named(String name) {
    return locate(name)
        .filter(program -> program.major() >= OLDEST)
        .orElseThrow(
            () ->
                new CommandError(
                    VARIABLE
                        + " names '"
                        + name
                        + "', which is not clang "
                        + OLDEST
                        + " or later"));
  }

  /** The search takes hundreds of look-ups, so it is repeated only when a directory has changed. */
  private Program newest() {
    List<String> directories = new ArrayList<>();
    for (String directory : searchPath().split(":", -1)) {
      Path resolved = request.resolve(directory);
      directories.add(resolved + ":" + resolved.toFile().lastModified());
    }
    return locate(answers.remembered(directories, () -> search().path())).orElseGet(this::search);
  }

  private String searchPath() {
    return request.variable("PATH").orElse("/usr/bin:/bin");
  }

  private Program search() {
    Optional<Program> best = locate("clang").filter(program -> program.major() >= OLDEST);
    for (int major = NEWEST_SOUGHT; major > best.map(Program::major).orElse(OLDEST - 1); major--) {
      Optional<Program> numbered = locate("clang-" + major);
      if (numbered.isPresent()) {
        return numbered.get();
      }
    }
    return best.orElseThrow(
        () ->
            new CommandError(
                "LLVM "
                    + OLDEST
                    + " or later is needed, and PATH holds no such clang. Install it (on Debian:"
                    + " apt-get install clang-22, or the newest that 'apt-cache search clang-'"
                    + " lists), or name it in "
                    + VARIABLE));
  }

  private Optional<Program> locate(String name) {
    String path = name.contains("/") ? "" : searchPath();
    for (String directory : path.split(":", -1)) {
      Path file = request.resolve(directory).resolve(FileNames.toPath(name));
      if (Files.isRegularFile(file) && Files.isExecutable(file)) {
        return Optional.of(new Program(FileNames.of(file), majorOf(file)));
      }
    }
    return Optional.empty();
  }

  /** Zero if the program does not tell. Mostly its name does, which saves running it. */
  private int majorOf(Path file) {
    Matcher matcher = MAJOR_IN_NAME.matcher(file.toString());
    if (!matcher.matches()) {
      matcher = VERSION.matcher(version(FileNames.of(file)));
    }
    return matcher.matches() ? Integer.parseInt(matcher.group(1)) : 0;
  }

  private String version(String path) {
    return answers.ask(host, List.of(path, "-dumpversion"), "").strip();
  }
}
