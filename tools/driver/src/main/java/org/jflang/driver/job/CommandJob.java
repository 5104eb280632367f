package org.jflang.driver.job;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jflang.driver.flags.Goal;
import org.jflang.driver.flags.Input;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.Language;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.driver.llvm.Backend;
import org.jflang.driver.llvm.Clang;
import org.jflang.driver.llvm.Linker;
import org.jflang.flang1.ModuleNeeds;
import org.jflang.flang1.modfile.ModuleCache;
import org.jflang.shared.options.Options;
import org.jflang.shared.target.Target;

/** Compiles the files of a driver command, side by side, and links if that is the goal. */
public final class CommandJob {
  private static final String JOBS_VARIABLE = "FLANG_JOBS";

  private final String command;
  private final Request request;
  private final Host host;
  private final Invocation invocation;
  private final Clang clang;
  private final ModuleCache modules;
  private final OutputNames outputs;
  private final List<FileJob.Source> sources = new ArrayList<>();
  private final DumpFilter dumpFilter = new DumpFilter();
  private final AtomicInteger startedCount = new AtomicInteger();
  private volatile boolean failed;

  public CommandJob(
      String command,
      Request request,
      Host host,
      Invocation invocation,
      Clang clang,
      ModuleCache modules) {
    this.modules = modules;
    this.command = command;
    this.request = request;
    this.host = host;
    this.invocation = invocation;
    this.clang = clang;
    outputs = new OutputNames(request, host, invocation);
  }

  /** A file that fails does not stop the others, but it does stop the link. */
  public boolean run() {
    outputs.validate();
    if (invocation.goal.compareTo(Goal.RAW_IR) >= 0) {
      Clang.Processor processor = clang.processor();
      invocation.settings.setProcessor(processor.name(), processor.features());
      if (mayCallLibmvec()) {
        clang.libmvec().applyTo(invocation.settings);
      }
    }
    List<Input> linkerInputs = new ArrayList<>();
    for (Input input : invocation.inputs) {
      Language language = input.language();
      if (language.isForLinker()) {
        linkerInputs.add(input);
      } else {
        String output = outputs.of(input);
        Options options = language.isFortran() ? invocation.settings.options(language) : null;
        sources.add(new FileJob.Source(input, options, output, dumpFilter));
        linkerInputs.add(new Input(output, Language.OBJECT));
      }
    }
    if (invocation.goal != Goal.LINK) {
      return compileAll();
    }
    Linker linker = new Linker(request, host, invocation, clang);
    return produce(
        outputs.program(),
        host,
        () -> compileAll() && linker.link(linkerInputs, outputs.program()));
  }

  private boolean mayCallLibmvec() {
    return invocation.settings.optimizationLevel() >= 2
        && invocation.settings.target() == Target.X86_64_LINUX
        && invocation.inputs.stream().anyMatch(input -> input.language().isFortran());
  }

  private boolean compileAll() {
    if (!compileSources()) {
      return false;
    }
    dumpFilter.requireAllFound();
    return true;
  }

  private boolean compileSources() {
    if (sources.stream().anyMatch(source -> source.input().language().isFortran())) {
      new Backend(request, host, invocation, clang).prepare();
    }
    if (sources.size() == 1) {
      return compile(sources.get(0), host, () -> {});
    }
    List<String> names = sources.stream().map(source -> source.input().name()).toList();
    BuildOrder order = new BuildOrder(names, moduleNeeds());
    Schedule schedule = new Schedule();
    Schedule.Slot[] slots = new Schedule.Slot[sources.size()];
    for (int file : order.sorted()) {
      slots[file] =
          schedule.add(
              IntStream.of(order.prerequisites(file)).mapToObj(other -> slots[other]).toList(),
              slot -> compileInSlot(sources.get(file), slot));
    }
    schedule.run(order.redefinesModule() || shareOutput() ? 1 : threadCount(), host);
    return !failed;
  }

  private List<ModuleNeeds> moduleNeeds() {
    ModuleNeeds[] needs = new ModuleNeeds[sources.size()];
    Arrays.fill(needs, ModuleNeeds.NOTHING);
    if (!invocation.dryRun && invocation.goal != Goal.PREPROCESS && invocation.goal != Goal.PARSE) {
      Schedule schedule = new Schedule();
      IntStream.range(0, needs.length)
          .filter(file -> sources.get(file).input().language().isFortran())
          .forEach(file -> schedule.add(List.of(), slot -> needs[file] = scan(sources.get(file))));
      schedule.run(threadCount(), host);
    }
    return List.of(needs);
  }

  private ModuleNeeds scan(FileJob.Source source) {
    return new FortranFile(
            source.input().name(), source.options(), invocation.settings, request, host)
        .moduleNeeds();
  }

  /** Whether two sources may write the same file, of which the later one's must stay. */
  private boolean shareOutput() {
    long stemCount =
        sources.stream().map(source -> FileNames.stem(source.input().name())).distinct().count();
    return stemCount < sources.size()
        || invocation.dependencyFile.isPresent()
        || (invocation.writeDependencies && invocation.output.isPresent())
        || sources.stream()
            .map(FileJob.Source::options)
            .anyMatch(options -> options != null && !options.dumps().flang1().file().isEmpty());
  }

  private int threadCount() {
    Optional<String> given = request.variable(JOBS_VARIABLE);
    if (given.isPresent() && !given.get().matches("[1-9][0-9]{0,3}")) {
      throw new CommandError(JOBS_VARIABLE + " must be a number from 1 to 9999");
    }
    return given.map(Integer::parseInt).orElseGet(Runtime.getRuntime()::availableProcessors);
  }

  private void compileInSlot(FileJob.Source source, Schedule.Slot slot) {
    host.showProgress(
        "[" + startedCount.incrementAndGet() + "/" + sources.size() + "] " + source.input().name());
    if (!compile(source, new OrderedHost(host, slot), slot::release)) {
      failed = true;
    }
  }

  private boolean compile(FileJob.Source source, Host fileHost, Runnable modulesWritten) {
    FileJob job =
        new FileJob(source, request, fileHost, invocation, clang, modules, modulesWritten);
    return produce(source.output(), fileHost, job::compile);
  }

  /** After a failure, an older output would pass for the result. */
  private boolean produce(String output, Host stepHost, BooleanSupplier step) {
    boolean succeeded = false;
    try {
      succeeded = step.getAsBoolean();
    } catch (CommandError e) {
      stepHost.printError(e.line(command));
    } finally {
      if (!succeeded && !invocation.dryRun && !output.equals(FileNames.STREAM)) {
        stepHost.remove(output);
      }
    }
    return succeeded;
  }
}
