package org.jflang.driver.job;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jflang.driver.flags.Goal;
import org.jflang.driver.flags.Input;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.Language;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;

/** Decides which files a driver command writes. */
final class OutputNames {
  private final Request request;
  private final Host host;
  private final Invocation invocation;
  private final Map<Object, String> inputsByIdentity = new HashMap<>();
  private int temporaryCount;

  OutputNames(Request request, Host host, Invocation invocation) {
    this.request = request;
    this.host = host;
    this.invocation = invocation;
    for (Input input : invocation.inputs) {
      if (input.language() != Language.LINKER_FLAG) {
        identity(input.name()).ifPresent(key -> inputsByIdentity.put(key, input.name()));
      }
    }
  }

  /** Refuses a command whose files make no sense, before anything is written. */
  void validate() {
    long sources = invocation.inputs.stream().filter(i -> !i.language().isForLinker()).count();
    boolean links = invocation.goal == Goal.LINK;
    if (links ? invocation.inputs.isEmpty() : sources == 0) {
      throw new CommandError(
          invocation.inputs.stream()
              .filter(input -> input.language() == Language.OBJECT)
              .findFirst()
              .map(
                  input ->
                      "'"
                          + input.name()
                          + "' has no source file's suffix; name its language with -x")
              .orElse("no input files"));
    }
    if (!links && !makesNothing() && sources > 1 && invocation.output.isPresent()) {
      throw new CommandError("-o names one file, but each of the sources gives one");
    }
    if (links && invocation.emitLlvm) {
      throw new CommandError("-emit-llvm needs -S or -c");
    }
    if (links) {
      refuseOverwriting(program());
    }
  }

  String program() {
    return invocation.output.orElse("a.out");
  }

  /** The file that a source is compiled to; standard output if there is none. */
  String of(Input source) {
    String stem = FileNames.stem(source.name());
    if (makesNothing()) {
      return FileNames.STREAM;
    } else if (invocation.goal == Goal.LINK) {
      return linkedObject(stem);
    }
    String output = invocation.output.orElse(defaultName(stem));
    refuseOverwriting(output);
    return output;
  }

  private boolean makesNothing() {
    return invocation.goal == Goal.PARSE || invocation.goal == Goal.CHECK;
  }

  /** Sources in different directories may have the same stem. */
  private String linkedObject(String stem) {
    long namesakes =
        invocation.saveTemporaries
            ? invocation.inputs.stream().filter(i -> FileNames.stem(i.name()).equals(stem)).count()
            : 0;
    return namesakes == 1 ? stem + ".o" : host.temporary(stem + "-" + ++temporaryCount + ".o");
  }

  private String defaultName(String stem) {
    return switch (invocation.goal) {
      case DEPENDENCIES, PREPROCESS, PARSE, CHECK -> FileNames.STREAM;
      case RAW_IR -> stem + ".ll";
      case ASSEMBLY -> stem + (invocation.emitLlvm ? ".ll" : ".s");
      case OBJECT, LINK -> stem + (invocation.emitLlvm ? ".bc" : ".o");
    };
  }

  private void refuseOverwriting(String output) {
    identity(output)
        .map(inputsByIdentity::get)
        .ifPresent(input -> request.refuseOverwriting(input, output));
  }

  /** What all names of an existing file have in common. */
  private Optional<Object> identity(String name) {
    try {
      return Optional.ofNullable(
          Files.readAttributes(request.resolve(name), BasicFileAttributes.class).fileKey());
    } catch (IOException missing) {
      return Optional.empty();
    }
  }
}
