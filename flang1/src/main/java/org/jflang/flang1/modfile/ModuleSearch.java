package org.jflang.flang1.modfile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jflang.flang1.tables.SynModuleNature;
import org.jflang.shared.options.Options;
import org.jflang.shared.text.PathNames;

/** The directories in which one module's file is looked for, in order. */
final class ModuleSearch {
  static final Path CURRENT = Path.of("");
  private static final Set<String> OPENMP_MODULES = Set.of("omp_lib", "omp_lib_kinds");

  private final Options options;
  private final String name;
  private final Set<Path> directories = new LinkedHashSet<>();

  /** A module that another needs is also looked for beside that one, in {@code beside}. */
  ModuleSearch(Options options, String name, SynModuleNature nature, List<Path> beside) {
    this.options = options;
    this.name = name;
    if (nature != SynModuleNature.INTRINSIC) {
      directories.addAll(
          options.moduleDirectories().isEmpty() ? List.of(CURRENT) : options.moduleDirectories());
      directories.addAll(options.includeDirectories());
      directories.add(CURRENT);
      directories.addAll(beside);
    }
    if (nature != SynModuleNature.NON_INTRINSIC || !IntrinsicModules.includes(name)) {
      directories.addAll(options.standardDirectories());
    }
  }

  static Path fileIn(Path directory, String module) {
    return directory.resolve(PathNames.toPath(module + ".mod"));
  }

  Optional<Path> find() {
    return directories.stream()
        .map(directory -> fileIn(directory, name))
        .filter(file -> Files.isRegularFile(options.workingDirectory().resolve(file)))
        .findFirst();
  }

  /** Whether a file that was found is the installation's own. */
  boolean isSupplied(Path file) {
    return (IntrinsicModules.includes(name) || OPENMP_MODULES.contains(name))
        && options.standardDirectories().stream()
            .anyMatch(directory -> fileIn(directory, name).equals(file));
  }

  /** For a message. */
  String describe() {
    return directories.stream()
        .map(d -> d.equals(CURRENT) ? "the current directory" : "'" + PathNames.of(d) + "'")
        .collect(Collectors.joining(", "));
  }
}
