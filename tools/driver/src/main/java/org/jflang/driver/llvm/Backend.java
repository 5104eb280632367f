package org.jflang.driver.llvm;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jflang.driver.flags.Goal;
import org.jflang.driver.flags.Input;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.Settings;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.shared.options.Switch;
import org.jflang.shared.target.Target;

/** Makes code: of IR by the LLVM worker where it can, and of everything else by clang. */
public final class Backend {
  private static final int FIRST_TO_HOIST_CHECKS = 18;

  private final Request request;
  private final Host host;
  private final Invocation invocation;
  private final Clang clang;
  private final Tools tools;
  private final Profiles profiles;

  public Backend(Request request, Host host, Invocation invocation, Clang clang) {
    this.request = request;
    this.host = host;
    this.invocation = invocation;
    this.clang = clang;
    tools = new Tools(host, invocation);
    profiles = new Profiles(request, host, tools, clang);
  }

  /** Lets the worker get ready while the first stage works. */
  public void prepare() {
    Optional<Path> worker;
    try {
      worker = invocation.dryRun ? Optional.empty() : worker();
    } catch (CommandError noClang) {
      return; // It is reported after the source's own errors.
    }
    worker.ifPresent(path -> host.prepare(FileNames.of(path), tuning()));
  }

  /**
   * Writes the code of a module of IR.
   *
   * @param name the file that holds the IR when the steps are run one by one
   * @throws RefusedIr if the worker finds the IR invalid
   */
  public boolean compileIr(String ir, String name, String output) {
    Optional<Path> worker = worker();
    if (worker.isPresent()) {
      tools.show(ownCommand(name, output));
      if (invocation.dryRun) {
        return true;
      }
      String objection = host.emit(FileNames.of(worker.get()), tuning(), output, workerRequest(ir));
      if (objection.isEmpty()) {
        return true;
      } else if (!objection.equals(Host.WORKER_LOST)) {
        throw new RefusedIr(objection.strip());
      }
    }
    return compileByClang(codeCommand(), ir, name, output);
  }

  /** Whatever the command's goal is. */
  public boolean writeAssembly(String ir, String name, String output) {
    List<String> command = codeCommand();
    command.add("-S");
    return compileByClang(command, ir, name, output);
  }

  private boolean compileByClang(List<String> command, String ir, String name, String output) {
    command.addAll(List.of("-Wno-override-module", "-Qunused-arguments", "-fno-crash-diagnostics"));
    // AArch64 uses GlobalISel at -O0, and that of LLVM 22 gets `-n < 0` wrong.
    command.add("-fno-global-isel");
    // These go first, so that the user's own may undo them.
    tuning().forEach(option -> command.addAll(1, List.of("-mllvm", option)));
    command.addAll(List.of("-o", output, "-x", "ir", invocation.dryRun ? name : "-"));
    // With no input, clang would wait for the caller's.
    String input = ir.isEmpty() ? "\n" : ir;
    if (invocation.settings.isOn(Switch.COVERAGE)) {
      input = CoverageFiles.nameIn(input, name, output, invocation, request);
    }
    return invocation.reportsOnLlvm()
        ? runAndReport(command, input, output)
        : tools.run(command, input, output);
  }

  private synchronized boolean runAndReport(List<String> command, String input, String output) {
    String record = host.temporary("remarks.yaml");
    command.add("-foptimization-record-file=" + record);
    command.add("-foptimization-record-passes=^(inline|loop-vectorize)$");
    boolean succeeded = tools.run(command, input, output);
    if (succeeded && !invocation.dryRun) {
      host.printError(
          new LlvmRemarks(host.read(record), invocation.donePasses, invocation.missedPasses)
              .text());
    }
    return succeeded;
  }

  /** Where Fortran is served by other defaults than LLVM's. */
  private List<String> tuning() {
    List<String> options = new ArrayList<>();
    if (invocation.settings.optimizationLevel() >= 1) {
      options.addAll(clang.workarounds());
      if (invocation.settings.isInstrumented()) {
        // Checks multiply the size of a procedure, but not what its call costs.
        options.add("-inline-threshold=1200");
      }
    }
    if (invocation.settings.optimizationLevel() >= 2) {
      // A loop that adds up costly terms is vectorised, and its additions keep their order.
      options.add("-force-ordered-reductions");
      // A stencil's loads would become recurrences, whose last trips LLVM does not vectorise.
      options.add("-enable-load-in-loop-pre=false");
      // Or nothing is moved out of a loop with more than a hundred stores or loads.
      options.addAll(List.of("-memssa-check-limit=400", "-licm-mssa-optimization-cap=500"));
      if (clang.major() >= FIRST_TO_HOIST_CHECKS) {
        // A test for overlap that covers the outer loop too fails for two columns of one array.
        options.add("-hoist-runtime-checks=false");
      }
      if (invocation.settings.target().architecture() == Target.Architecture.X86_64) {
        // Searches and sorts choose by data, which no branch predictor foresees.
        options.add("-x86-cmov-converter=false");
        // Or a total to which a call's result is added goes through the stack twice in each trip.
        options.add("-dataflow-edge-limit=0");
      }
    }
    return options;
  }

  /** Takes a file of C, C++ or assembler as far as the command's goal. */
  public boolean compileForeign(Input input, String output, List<String> dependencyFlags) {
    List<String> command = codeCommand();
    command.addAll(invocation.cFlags);
    command.addAll(dependencyFlags);
    if (invocation.settings.isOn(Switch.DEBUG)) {
      command.add("-g");
    }
    if (invocation.settings.isOn(Switch.OPENMP)) {
      command.add("-fopenmp");
    }
    command.addAll(List.of("-Qunused-arguments", "-isystem"));
    command.add(FileNames.of(request.installed("include")));
    command.addAll(List.of("-o", output, "-x", input.language().flagName(), input.name()));
    return tools.run(command, "", output);
  }

  private List<String> codeCommand() {
    List<String> command = clang.command(invocation.machineFlags);
    command.add(
        switch (invocation.goal) {
          case DEPENDENCIES -> "-M";
          case PREPROCESS -> "-E";
          case PARSE, CHECK -> "-fsyntax-only";
          case RAW_IR, ASSEMBLY -> "-S";
          case OBJECT, LINK -> "-c";
        });
    if (invocation.emitLlvm || invocation.goal == Goal.RAW_IR) {
      command.add("-emit-llvm");
    }
    command.add(invocation.optimizationFlag);
    if (!invocation.settings.target().isWindows()) {
      command.add(invocation.settings.isOn(Switch.PIC) ? "-fPIC" : "-fPIE");
    }
    if (invocation.settings.isOn(Switch.NO_UNROLL)) {
      command.add("-fno-unroll-loops");
    }
    command.addAll(invocation.backendFlags);
    invocation.profile.ifPresent(name -> command.add("-fprofile-use=" + profiles.merged(name)));
    return command;
  }

  /** Other targets need defaults that only clang knows. */
  private Optional<Path> worker() {
    Target target = invocation.settings.target();
    if (invocation.goal.compareTo(Goal.OBJECT) < 0
        || invocation.emitLlvm
        || invocation.profile.isPresent()
        || invocation.reportsOnLlvm()
        || !invocation.backendFlags.isEmpty()
        || target.isWindows()
        || defaultProcessor(target).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(request.installed("lib/jflang/llvm-worker-" + clang.major()))
        .filter(Files::isExecutable);
  }

  private static String defaultProcessor(Target target) {
    return switch (target.architecture()) {
      case X86_64 -> "x86-64";
      case AARCH64 -> "generic";
      default -> "";
    };
  }

  /** See the launcher's {@code worker/request.h}. */
  private List<String> workerRequest(String ir) {
    Settings settings = invocation.settings;
    Clang.Processor processor = clang.processor();
    return List.of(
        settings.target().triple(),
        processor.name().isEmpty() ? defaultProcessor(settings.target()) : processor.name(),
        String.join(",", processor.features()),
        Integer.toString(settings.optimizationLevel()),
        settings.isOn(Switch.NO_UNROLL) ? "0" : "1",
        ir);
  }

  /** The command that has the worker do the same job. */
  private List<String> ownCommand(String name, String output) {
    List<String> command = new ArrayList<>(List.of(FileNames.of(request.executable()), "-c"));
    command.addAll(invocation.targetFlags);
    command.addAll(invocation.machineFlags);
    if (invocation.settings.isOn(Switch.NO_UNROLL)) {
      command.add("-fno-unroll-loops");
    }
    command.addAll(List.of(invocation.optimizationFlag, "-o", output, "-x", "ir", name));
    return command;
  }
}
