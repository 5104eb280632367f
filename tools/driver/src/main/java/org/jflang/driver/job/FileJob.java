package org.jflang.driver.job;

import java.util.ArrayList;
import java.util.List;
import org.jflang.driver.flags.CompilerStage;
import org.jflang.driver.flags.Goal;
import org.jflang.driver.flags.Input;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.Language;
import org.jflang.driver.flags.StageCommandLine;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.driver.llvm.Backend;
import org.jflang.driver.llvm.Clang;
import org.jflang.driver.llvm.RefusedIr;
import org.jflang.driver.llvm.Tools;
import org.jflang.flang1.modfile.ModuleCache;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmText;
import org.jflang.shared.options.Options;

/** Takes one file of a driver command to the command's goal, short of linking. */
final class FileJob {
  /** A file to compile. Its options are null unless it is Fortran. */
  record Source(Input input, Options options, String output, DumpFilter dumpFilter) {}

  private final Input input;
  private final Options options;
  private final String output;
  private final DumpFilter dumpFilter;
  private final Request request;
  private final Host host;
  private final Invocation invocation;
  private final Clang clang;
  private final Backend backend;
  private final Tools tools;
  private final Dependencies dependencies;
  private final ModuleCache modules;
  private final Runnable modulesWritten;

  FileJob(
      Source source,
      Request request,
      Host host,
      Invocation invocation,
      Clang clang,
      ModuleCache modules,
      Runnable modulesWritten) {
    input = source.input();
    options = source.options();
    output = source.output();
    dumpFilter = source.dumpFilter();
    this.request = request;
    this.host = host;
    this.invocation = invocation;
    this.clang = clang;
    this.modules = modules;
    this.modulesWritten = modulesWritten;
    backend = new Backend(request, host, invocation, clang);
    tools = new Tools(host, invocation);
    dependencies = new Dependencies(host, invocation);
  }

  boolean compile() {
    if (input.language().isFortran()) {
      return compileFortran();
    } else if (input.language() != Language.IR) {
      dependencies.removeLink(input, output, request);
      return backend.compileForeign(input, output, dependencies.clangFlags(input, output));
    } else if (invocation.goal.compareTo(Goal.RAW_IR) < 0) {
      return true;
    }
    try {
      return backend.compileIr(
          invocation.dryRun ? "" : host.read(input.name()), input.name(), output);
    } catch (RefusedIr e) {
      throw new CommandError("LLVM refuses '" + input.name() + "': " + e.getMessage());
    }
  }

  private boolean compileFortran() {
    String ilmName = FileNames.stem(input.name()) + ".ilm";
    String irName = invocation.goal == Goal.RAW_IR ? output : FileNames.stem(input.name()) + ".ll";
    if (tools.areShown()) {
      showStages(ilmName, irName);
    }
    if (invocation.dryRun) {
      return invocation.goal.compareTo(Goal.RAW_IR) <= 0 || backend.compileIr("", irName, output);
    }
    FortranFile file = new FortranFile(input.name(), options, invocation.settings, request, host);
    boolean succeeded =
        file.process(
            flang1 -> {
              flang1.shareModules(modules);
              switch (invocation.goal) {
                case PREPROCESS -> file.write(output, flang1.preprocess(invocation.listMacros));
                case PARSE -> flang1.parse();
                case DEPENDENCIES, CHECK -> flang1.check();
                case RAW_IR, ASSEMBLY, OBJECT, LINK ->
                    flang1.compile().ifPresent(ilm -> makeCode(file, ilm, ilmName, irName));
              }
            });
    if (invocation.writeListing) {
      host.write(FileNames.stem(input.name()) + ".lst", file.listing());
    }
    file.tell(dumpFilter);
    if (invocation.reportTimes) {
      host.printError(file.timeReport());
    }
    if (succeeded) {
      dependencies.write(input, output, file.filesRead());
    }
    return succeeded;
  }

  private void makeCode(FortranFile file, IlmModule ilm, String ilmName, String irName) {
    modulesWritten.run();
    if (!file.reportMessages()) {
      return;
    }
    if (invocation.saveTemporaries) {
      host.write(ilmName, IlmText.write(ilm));
    }
    String ir = file.translate(ilm);
    if (invocation.saveTemporaries || invocation.goal == Goal.RAW_IR) {
      host.write(irName, ir);
    }
    if (invocation.goal != Goal.RAW_IR) {
      clang.requireAbleToCompile(ir);
      if (!backend.compileIr(ir, irName, output)
          || (invocation.keepAssembly
              && !backend.writeAssembly(ir, irName, FileNames.stem(input.name()) + ".s"))) {
        file.fail();
      }
      file.spentOn("LLVM");
    }
  }

  /** The stages run within the driver; these commands would do the same. */
  private void showStages(String ilmName, String irName) {
    List<String> first = stageCommand(CompilerStage.FLANG1, input.name());
    if (invocation.goal == Goal.PREPROCESS) {
      first.addAll(invocation.listMacros ? List.of("-es", "-list-macros") : List.of("-es"));
    } else {
      first.addAll(List.of("-output", ilmName));
    }
    tools.show(first);
    if (invocation.goal.compareTo(Goal.RAW_IR) >= 0) {
      List<String> second = stageCommand(CompilerStage.FLANG2, ilmName);
      second.addAll(List.of("-asm", irName));
      tools.show(second);
    }
  }

  private List<String> stageCommand(CompilerStage stage, String file) {
    String program = FileNames.of(request.installed("bin/" + stage.commandName()));
    List<String> command = new ArrayList<>(List.of(program, file));
    command.addAll(StageCommandLine.switches(stage, invocation.settings, options));
    return command;
  }
}
