package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jflang.suite.exec.Command;
import org.jflang.suite.exec.ExitStatus;
import org.jflang.suite.exec.Workspace;
import org.jflang.suite.result.FailureStage;

/** The steps that turn a test's sources, given in the order of compilation, into a process. */
record TestProgram(Toolchain tools, Workspace workspace, List<Path> sources, List<String> flags) {
  static final List<String> LINK = List.of("-o", "test.exe");
  static final List<String> COMPILE_ONLY = List.of("-c");
  static final String POSITION_INDEPENDENT = "-fPIC";

  /** Compiles with a goal such as {@link #LINK}, and returns the compiler's messages. */
  String build(List<String> goal) throws TestFailure, IOException, InterruptedException {
    return succeed(attempt(goal));
  }

  /** Like {@link #build}, but gives only what the compiler writes to standard output. */
  String output(List<String> goal) throws TestFailure, IOException, InterruptedException {
    ExitStatus exit = attempt(goal);
    succeed(exit);
    return exit.output();
  }

  /** Like {@link #build}, but the Fortran compiler may fail. */
  ExitStatus attempt(List<String> goal) throws TestFailure, IOException, InterruptedException {
    List<String> words = compilerCommand();
    for (Path source : sources) {
      if (tools.overrides().ofSource().containsKey(source)
          && goal.contains("-o")
          && !goal.contains("-S")) {
        List<String> compiler = compilerCommand();
        compiler.addAll(tools.overrides().ofSource().get(source));
        words.add(compileApart(compiler, source));
      } else if (!source.toString().endsWith(".c")) {
        words.add(source.toString());
      } else if (goal.contains("-o")) {
        List<String> compiler = new ArrayList<>(tools.c());
        flags.stream().filter(POSITION_INDEPENDENT::equals).forEach(compiler::add);
        words.add(compileApart(compiler, source));
      }
    }
    words.addAll(goal);
    return runTool(words);
  }

  private List<String> compilerCommand() {
    List<String> words = new ArrayList<>(tools.fortran());
    words.addAll(tools.flags());
    words.addAll(flags);
    words.addAll(tools.overrides().flags());
    return words;
  }

  ExitStatus execute(List<String> arguments, Map<String, String> variables, Path input)
      throws TestFailure, IOException, InterruptedException {
    List<String> words = new ArrayList<>(tools.starter());
    words.add("./test.exe");
    words.addAll(arguments);
    ExitStatus exit = workspace.run(new Command(words, variables, input, false));
    FailureCauses.requireWithinLimits(FailureStage.RUN, exit);
    return exit;
  }

  /** Gives the object's name. Not every Fortran driver takes C files, so these always come here. */
  private String compileApart(List<String> compiler, Path source)
      throws TestFailure, IOException, InterruptedException {
    String object = source.getFileName() + ".o";
    List<String> words = new ArrayList<>(compiler);
    words.addAll(List.of("-c", source.toString(), "-o", object));
    succeed(runTool(words));
    return object;
  }

  private ExitStatus runTool(List<String> words)
      throws TestFailure, IOException, InterruptedException {
    ExitStatus exit = workspace.run(Command.tool(words));
    FailureCauses.requireWithinLimits(FailureStage.COMPILE, exit);
    return exit;
  }

  private static String succeed(ExitStatus exit) throws TestFailure {
    if (exit.status() != 0) {
      throw FailureCauses.ofBuild(exit.log(), exit.status());
    }
    return exit.log();
  }
}
