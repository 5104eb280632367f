package org.jflang.driver.llvm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;

/** Turns what {@code -fprofile-use} names into the one merged profile that LLVM reads. */
final class Profiles {
  private static final String MERGED = "default.profdata";

  private final Request request;
  private final Host host;
  private final Tools tools;
  private final Clang clang;
  private String merged;

  Profiles(Request request, Host host, Tools tools, Clang clang) {
    this.request = request;
    this.host = host;
    this.tools = tools;
    this.clang = clang;
  }

  synchronized String merged(String name) {
    if (merged == null) {
      merged = Files.isDirectory(request.resolve(name)) ? ofDirectory(name) : name;
    }
    return merged;
  }

  private String ofDirectory(String directory) {
    List<String> raw = rawProfiles(request.resolve(directory));
    if (raw.isEmpty() && Files.exists(request.resolve(directory).resolve(MERGED))) {
      return directory + "/" + MERGED;
    }
    if (raw.isEmpty()) {
      throw new CommandError(
          "-fprofile-use finds no profile in '"
              + directory
              + "'. Build with -fprofile-generate, and run the program there first");
    }
    String output = host.temporary(MERGED);
    String tool = clang.libraryDirectory() + "/../bin/llvm-profdata";
    List<String> command = new ArrayList<>(List.of(tool, "merge", "-o", output));
    command.addAll(raw);
    if (!tools.run(command, "", output)) {
      throw new CommandError("cannot merge the profiles in '" + directory + "'");
    }
    return output;
  }

  private static List<String> rawProfiles(Path directory) {
    try (Stream<Path> files = Files.list(directory)) {
      return files.map(FileNames::of).filter(file -> file.endsWith(".profraw")).sorted().toList();
    } catch (IOException e) {
      throw new CommandError("cannot read the directory '" + FileNames.of(directory) + "'");
    }
  }
}
