package org.jflang.driver.job;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jflang.driver.flags.Goal;
import org.jflang.driver.flags.Input;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.Language;
import org.jflang.driver.flags.Stage;
import org.jflang.driver.flags.StageCommandLine;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.driver.llvm.Backend;
import org.jflang.driver.llvm.Clang;
import org.jflang.driver.llvm.Linker;
import org.jflang.driver.llvm.RefusedIr;
import org.jflang.driver.llvm.Tools;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmText;
import org.jflang.shared.options.Options;

/** Takes each file of a driver command to the command's goal, and links if that is the goal. */
public final class Job {
  private final String command;
  private final Request request;
  private final Host host;
  private final Invocation invocation;
  private final Clang clang;
  private final Backend backend;
  private final Tools tools;
  private final OutputNames outputs;
  private final Dependencies dependencies;

  public Job(String command, Request request, Host host, Invocation invocation, Clang clang) {
    this.command = command;
    this.request = request;
    this.host = host;
    this.invocation = invocation;
    this.clang = clang;
    backend = new Backend(request, host, invocation, clang);
    tools = new Tools(host, invocation);
    outputs = new OutputNames(request, host, invocation);
    dependencies = new Dependencies(host, invocation);
  }

  /** A file that fails does not stop the others, but it does stop the link. */
  public boolean run() {
    outputs.validate();
    if (invocation.goal.compareTo(Goal.RAW_IR) >= 0) {
      Clang.Processor processor = clang.processor();
      invocation.settings.setProcessor(processor.name(), processor.features());
    }
    boolean succeeded = true;
    List<Input> linkerInputs = new ArrayList<>();
    for (Input input : invocation.inputs) {
      if (input.language().isForLinker()) {
        linkerInputs.add(input);
      } else {
        String output = outputs.of(input);
        succeeded &= produce(output, () -> compile(input, output));
        linkerInputs.add(new Input(output, Language.OBJECT));
      }
    }
    if (invocation.goal != Goal.LINK) {
      return succeeded;
    }
    boolean compiled = succeeded;
    Linker linker = new Linker(request, host, invocation, clang);
    return produce(
        outputs.program(), () -> compiled && linker.link(linkerInputs, outputs.program()));
  }

  /** After a failure, an older output would pass for the result. */
  private boolean produce(String output, BooleanSupplier step) {
    boolean succeeded = false;
    try {
      succeeded = step.getAsBoolean();
    } catch (CommandError e) {
      host.printError(e.line(command));
    } finally {
      if (!succeeded && !invocation.dryRun && !output.equals(FileNames.STREAM)) {
        host.remove(output);
      }
    }
    return succeeded;
  }

  private boolean compile(Input input, String output) {
    if (input.language().isFortran()) {
      return compileFortran(input, output);
    } else if (input.language() != Language.IR) {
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

  private boolean compileFortran(Input input, String output) {
    Options options = invocation.settings.options(input.language());
    String ilmName = FileNames.stem(input.name()) + ".ilm";
    String irName = invocation.goal == Goal.RAW_IR ? output : FileNames.stem(input.name()) + ".ll";
    if (tools.areShown()) {
      showStages(input, options, ilmName, irName);
    }
    if (invocation.dryRun) {
      return invocation.goal.compareTo(Goal.RAW_IR) <= 0 || backend.compileIr("", irName, output);
    }
    FortranFile file = new FortranFile(input.name(), options, invocation.settings, request, host);
    boolean succeeded =
        file.process(
            flang1 -> {
              switch (invocation.goal) {
                case PREPROCESS -> file.write(output, flang1.preprocess(invocation.listMacros));
                case PARSE -> flang1.parse();
                case DEPENDENCIES, CHECK -> flang1.check();
                case RAW_IR, ASSEMBLY, OBJECT, LINK ->
                    flang1.compile().ifPresent(ilm -> makeCode(file, ilm, ilmName, irName, output));
              }
            });
    if (succeeded) {
      dependencies.write(input, output, file.filesRead());
    }
    return succeeded;
  }

  private void makeCode(
      FortranFile file, IlmModule ilm, String ilmName, String irName, String output) {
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
    if (invocation.goal != Goal.RAW_IR && !backend.compileIr(ir, irName, output)) {
      file.fail();
    }
  }

  /** The stages run within the driver; these commands would do the same. */
  private void showStages(Input input, Options options, String ilmName, String irName) {
    List<String> first = stageCommand(Stage.FLANG1, input.name(), options);
    if (invocation.goal == Goal.PREPROCESS) {
      first.addAll(invocation.listMacros ? List.of("-es", "-list-macros") : List.of("-es"));
    } else {
      first.addAll(List.of("-output", ilmName));
    }
    tools.show(first);
    if (invocation.goal.compareTo(Goal.RAW_IR) >= 0) {
      List<String> second = stageCommand(Stage.FLANG2, ilmName, options);
      second.addAll(List.of("-asm", irName));
      tools.show(second);
    }
  }

  private List<String> stageCommand(Stage stage, String file, Options options) {
    String program = FileNames.of(request.installed("bin/" + stage.commandName()));
    List<String> command = new ArrayList<>(List.of(program, file));
    command.addAll(StageCommandLine.switches(stage, invocation.settings, options));
    return command;
  }
}
