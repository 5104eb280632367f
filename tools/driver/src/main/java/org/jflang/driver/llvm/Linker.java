package org.jflang.driver.llvm;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jflang.driver.flags.Input;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.Language;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.shared.options.Switch;
import org.jflang.shared.target.Target;

/** Links through a C compiler, which knows the system's linker, start files and C library. */
public final class Linker {
  /** The folder, within that of the runtime, whose libflang.so needs no run path. */
  public static final String BY_PATH = "by-path";

  /** Under this name no build tool takes it from the link line. */
  private static final String SHARED_RUNTIME = "libflang.so.1";

  private static final Path SYSTEM_GCC = Path.of("/usr/bin/gcc");
  private static final Pattern SAME_IN_GCC =
      Pattern.compile("-L.*|-shared|-pthread|-rdynamic|[^-].*");

  private final Request request;
  private final Host host;
  private final Invocation invocation;
  private final Clang clang;

  public Linker(Request request, Host host, Invocation invocation, Clang clang) {
    this.request = request;
    this.host = host;
    this.invocation = invocation;
    this.clang = clang;
  }

  /** The inputs are objects, libraries and the linker's flags, in the user's order. */
  public boolean link(List<Input> inputs, String output) {
    List<String> command = gccWillDo(inputs) ? gccCommand() : clangCommand();
    command.addAll(List.of("-o", output));
    // Build tools read the linker's own line, which the C compiler prints.
    if (invocation.verbose) {
      command.add("-v");
    }
    command.addAll(invocation.linkFlags);
    if (invocation.optimizesAtLinkTime()) {
      Stream.concat(clang.workarounds().stream(), invocation.linkTimeLlvmOptions.stream())
          .forEach(option -> command.addAll(List.of("-Xlinker", "-plugin-opt=" + option)));
      if (invocation.settings.target() == Target.RISCV64_LINUX) {
        command.add("-Wl,-plugin-opt=-target-abi=lp64d"); // or it passes reals as integers
      }
    }

    List<String> words = new ArrayList<>(inputs.stream().map(Input::name).toList());
    if (invocation.linkRuntime && invocation.linkMain && !invocation.shared) {
      words.add(afterLastObject(inputs), "-lflangmain");
    }
    if (invocation.linkRuntime) {
      words.removeIf("-lflang"::equals); // it would find the library for other drivers
    }
    command.addAll(words);
    command.addAll(invocation.lastLibraries);
    if (invocation.linkRuntime) {
      addRuntime(command);
    }
    if (invocation.dryRun) {
      new Tools(host, invocation).show(command);
      return true;
    }
    return host.run(command, "", output);
  }

  /** Starting clang takes as long as a small link, so gcc makes the plain ones. */
  private boolean gccWillDo(List<Input> inputs) {
    return invocation.targetFlags.isEmpty()
        && !clang.isChosenByUser()
        && invocation.linkFlags.stream().allMatch(flag -> SAME_IN_GCC.matcher(flag).matches())
        && inputs.stream().noneMatch(input -> input.name().equals("-rpath"))
        && Files.isExecutable(SYSTEM_GCC);
  }

  /** With clang's default, under which a shared library may come before its users. */
  private static List<String> gccCommand() {
    return new ArrayList<>(List.of(SYSTEM_GCC.toString(), "-Wl,--no-as-needed"));
  }

  private List<String> clangCommand() {
    List<String> command = clang.command(invocation.machineFlags);
    command.addAll(List.of("-Qunused-arguments", invocation.optimizationFlag));
    return command;
  }

  /** An object may hold a main of C, and a library may hold the Fortran main program. */
  private static int afterLastObject(List<Input> inputs) {
    int end = inputs.size();
    while (end > 0 && !isObject(inputs, end - 1)) {
      end--;
    }
    return end;
  }

  private static boolean isObject(List<Input> inputs, int index) {
    Input input = inputs.get(index);
    return input.language() == Language.OBJECT && !FileNames.suffix(input.name()).equals("a");
  }

  private void addRuntime(List<String> command) {
    String libraries = FileNames.of(runtimeDirectory());
    if (invocation.staticRuntime) {
      command.add("-L" + libraries);
      addLibrary(command, "flang", libraries, true);
    } else {
      // This link needs only the first. Build tools copy the -L and -l for other drivers' links.
      command.add("-Wl,--push-state,--no-as-needed");
      command.add(FileNames.of(runtimeDirectory().resolve(SHARED_RUNTIME)));
      command.addAll(List.of("-L" + libraries + "/" + BY_PATH, "-L" + libraries));
      command.add("-Wl,--as-needed");
      addLibrary(command, "flang", libraries, false);
      command.add("-Wl,--pop-state");
    }
    if (invocation.imagesOnMpi) {
      addMpiTransport(command, libraries);
    }
    if (invocation.settings.isOn(Switch.OPENMP)
        || invocation.settings.isOn(Switch.PARALLEL_CONCURRENT)
        || invocation.settings.isOn(Switch.AUTO_PARALLEL)) {
      command.addAll(List.of("-lflangrti", "-L" + clang.libraryDirectory()));
      addLibrary(command, "omp", clang.libraryDirectory(), invocation.staticOpenMp);
    }
    command.addAll(List.of("-lpthread", "-lm"));
    if (invocation.staticRuntime) {
      command.add("-ldl"); // a library of its own before glibc 2.34
    }
  }

  /** The runtime refers to this library only weakly, so the linker must be told to keep it. */
  private void addMpiTransport(List<String> command, String libraries) {
    if (!invocation.dryRun && !Files.exists(runtimeDirectory().resolve("libflangmpi.so"))) {
      throw new CommandError(
          "cannot link with -fcoarray=mpi: this compiler was built without MPI. Install one that has mpicc, and build it again");
    }
    command.add("-Wl,--push-state,--no-as-needed");
    addLibrary(command, "flangmpi", libraries, false);
    command.add("-Wl,--pop-state");
  }

  private Path runtimeDirectory() {
    Target target = invocation.settings.target();
    if (target == Target.host()) {
      return request.installed("lib");
    }
    Path directory = request.installed("lib/" + target.triple());
    if (!invocation.dryRun && !Files.isDirectory(directory)) {
      throw new CommandError(
          "cannot link for "
              + target.triple()
              + ": its runtime is not installed in '"
              + FileNames.of(directory)
              + "'. Use -c to make objects only");
    }
    return directory;
  }

  private void addLibrary(List<String> command, String name, String directory, boolean isStatic) {
    command.add(isStatic ? "-l:lib" + name + ".a" : "-l" + name);
    if (!isStatic && invocation.addsRunPath) {
      command.addAll(List.of("-Xlinker", "-rpath", "-Xlinker", directory));
    }
  }
}
