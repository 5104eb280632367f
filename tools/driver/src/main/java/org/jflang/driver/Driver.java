package org.jflang.driver;

import java.nio.file.InvalidPathException;
import java.util.List;
import org.jflang.driver.flags.CompilerStage;
import org.jflang.driver.flags.FlagTable;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.ResponseFiles;
import org.jflang.driver.flags.Settings;
import org.jflang.driver.host.CallerGone;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.driver.job.CommandJob;
import org.jflang.driver.job.Faults;
import org.jflang.driver.job.StageCommand;
import org.jflang.driver.llvm.Clang;
import org.jflang.driver.llvm.ClangAnswers;
import org.jflang.driver.llvm.VendorOptions;
import org.jflang.driver.llvm.WarningNames;
import org.jflang.flang1.modfile.ModuleCache;
import org.jflang.shared.options.Personality;

/** Carries out commands. One driver serves many of them, also at the same time. */
public final class Driver {
  private final FlagTable flags = new FlagTable();
  private final ClangAnswers clangAnswers = new ClangAnswers();
  private final ModuleCache modules = new ModuleCache();

  /** Returns the command's exit status. */
  public int run(Request request, Host host) {
    String name = commandName(request);
    try {
      return carryOut(name, request, host) ? 0 : 1;
    } catch (CommandError e) {
      host.printError(e.line(name));
    } catch (InvalidPathException e) {
      host.printError(name + ": error: a file name holds a NUL\n");
    } catch (CallerGone e) {
      throw e;
    } catch (RuntimeException | AssertionError | VirtualMachineError e) {
      host.printError(name + ": error: " + Faults.describe(e) + "\n" + Faults.trace(e, request));
    }
    return 1;
  }

  /** A link with one of our names counts as that command; any other, as the one it leads to. */
  private static String commandName(Request request) {
    String called = FileNames.baseName(request.invokedAs());
    return List.of("flang", "flang-classic", "jflang", "flang1", "flang2").contains(called)
        ? called
        : FileNames.of(request.executable().getFileName());
  }

  private boolean carryOut(String name, Request request, Host host) {
    List<String> words = ResponseFiles.expand(request.arguments(), host);
    for (CompilerStage stage : CompilerStage.values()) {
      if (name.equals(stage.commandName())) {
        return StageCommand.run(stage, words, request, host);
      }
    }
    Personality personality =
        name.startsWith("jflang") ? Personality.STANDARD : Personality.CLASSIC;
    Invocation invocation = new Invocation(new Settings(personality, request));
    flags.parse(words, invocation);
    Clang clang = new Clang(request, host, invocation, clangAnswers);
    WarningNames.check(invocation, clang);
    new VendorOptions(invocation, clang).settle();
    invocation
        .settings
        .shownWarnings()
        .forEach(w -> host.printError(name + ": warning: " + w + "\n"));

    Queries queries = new Queries(request, host, invocation, clang);
    if (invocation.query.isPresent()) {
      return queries.answer(invocation.query.get(), name, flags);
    }
    if (invocation.verbose || invocation.dryRun) {
      host.printError(queries.banner());
      if (invocation.inputs.isEmpty()) {
        return true;
      }
    }
    return new CommandJob(name, request, host, invocation, clang, modules).run();
  }
}
