package org.jflang.driver.flags;

import java.util.Optional;
import org.jflang.driver.flags.Invocation.Query;
import org.jflang.driver.host.CommandError;
import org.jflang.shared.options.Switch;

/** The flags that say what a command produces. */
final class ModeFlags {
  private ModeFlags() {}

  static void declare(FlagTable table) {
    goals(table);
    dependencies(table);
    queries(table);
  }

  private static void goals(FlagTable table) {
    table.section("What to produce");
    table.flag("-c", "Compile to STEM.o, and do not link.", c -> c.stopAt(Goal.OBJECT));
    table.flag("-S", "Compile to assembly, STEM.s.", c -> c.stopAt(Goal.ASSEMBLY));
    table.flag(
        "-E",
        "Preprocess to standard output.",
        c -> {
          c.stopAt(Goal.PREPROCESS);
          c.settings.set(Switch.PREPROCESS, true);
        });
    table.flag(
        "-emit-llvm",
        "With -S, write the IR after LLVM's passes to STEM.ll; with -c, bitcode to STEM.bc.",
        c -> c.emitLlvm = true);
    table.flag(
        "-emit-flang-llvm",
        "Write flang2's unoptimised IR to STEM.ll.",
        c -> c.stopAt(Goal.RAW_IR));
    table.flag(
        "-fsyntax-only",
        "Check the source and write its module files, but no code.",
        c -> c.stopAt(Goal.CHECK));
    table.flag("-fparse-only", "Stop after parsing.", c -> c.stopAt(Goal.PARSE));
    table.value(
        "-o <file>|-o<file>",
        "The output file; a.out for a program by default.",
        (c, use) -> c.output = Optional.of(use.value()));
    table.value(
        "-x <language>|-x<language>",
        "The language of the files that follow: f77, f77-cpp-input, f95, f95-cpp-input, ir, c,"
            + " c++, assembler, or none to go by suffix again.",
        (c, use) ->
            c.language =
                Language.named(use.value())
                    .orElseThrow(() -> use.invalid("a language such as f77, f95, c or none")));
    table.flag(
        "-save-temps|--save-temps",
        "Keep STEM.ilm, STEM.ll and STEM.o in the current directory.",
        c -> c.saveTemporaries = true);
    table.flag(
        "-Mlist",
        "Write STEM.lst, with the numbered source lines and their messages.",
        c -> c.writeListing = true);
    table.flag("-Mnolist", "Write no listing (default).", c -> c.writeListing = false);
    table.flag("-Mkeepasm", "Write STEM.s besides the object.", c -> c.keepAssembly = true);
    table.turnsOn(
        Switch.C_PROTOTYPES, "-fc-prototypes", "Print C declarations of what has BIND(C).");
    table.turnsOn(
        Switch.EXTERNAL_C_PROTOTYPES,
        "-fc-prototypes-external",
        "Print C declarations of the external procedures that the file defines without it.");
    table.value(
        "-noswitcherror",
        Flag.Timing.EARLY,
        "An unknown flag draws a warning, and not an error.",
        (c, use) -> c.forgivesUnknownFlags = true);
    table.flag("-v|--verbose", "Print the version and each step's command.", c -> c.verbose = true);
    table.flag(
        "-ftime-report",
        "Print the time of each phase, for each Fortran file.",
        c -> c.reportTimes = true);
    table.flag("-###", "Print each step's command, quoted, and run none.", c -> c.dryRun = true);
  }

  private static void dependencies(FlagTable table) {
    table.section("Dependency files");
    table.flag(
        "-M|-MM",
        "Print a make rule that names the files read, and make no code.",
        c -> c.stopAt(Goal.DEPENDENCIES));
    table.flag(
        "-MD|-MMD", "Write that rule to STEM.d while compiling.", c -> c.writeDependencies = true);
    table.value(
        "-MF <file>|-MF<file>",
        "The file that receives the rule.",
        (c, use) -> c.dependencyFile = Optional.of(use.value()));
    table.value(
        "-MT <target>|-MT<target>",
        "The rule's target, as written.",
        (c, use) -> c.dependencyTargets.add(use.value()));
    table.value(
        "-MQ <target>|-MQ<target>",
        "The rule's target, quoted for make.",
        (c, use) -> c.dependencyTargets.add(Quoting.forMakeTarget(use.value())));
    table.flag(
        "-MP", "Add an empty rule for each file but the source.", c -> c.phonyDependencies = true);
  }

  private static void queries(FlagTable table) {
    table.section("Information");
    query(table, Query.HELP, "--help|-help", "List the flags.");
    query(table, Query.VERSION, "--version", "Print the versions of LLVM and JFlang.");
    query(table, Query.VENDOR, "-V", "Print the line from which libtool learns the flags.");
    query(table, Query.LLVM_VERSION, "-dumpversion", "Print the version of LLVM alone.");
    query(table, Query.MACHINE, "-dumpmachine|-print-target-triple", "Print the target's triple.");
    query(
        table,
        Query.SEARCH_DIRECTORIES,
        "-print-search-dirs|--print-search-dirs",
        "Print where programs and libraries are looked for.");
    query(
        table,
        Query.FILE_NAME,
        "-print-file-name=<file>|--print-file-name=<file>",
        "Print the path of a library.");
    query(
        table,
        Query.PROGRAM_NAME,
        "-print-prog-name=<name>|--print-prog-name=<name>",
        "Print the path of a tool, such as ld.");
    table.value(
        "-print-resource-dir|-print-libgcc-file-name|-print-effective-triple",
        "Print clang's answer.",
        (c, use) -> c.ask(Query.CLANG, use.written()));
    // The launcher answers the valid forms, so that they start no server.
    table.value(
        "--server <action>",
        "With 'status', list the resident processes of this installation; with 'stop', end them.",
        (c, use) -> {
          throw use.invalid("'--server status' or '--server stop', with no other flag");
        });
    table.flag(
        "--doctor",
        "Try Java, LLVM, the linker, OpenMP and MPI, and say how to mend what is missing.",
        c -> {
          throw new CommandError("--doctor takes no other flag or file");
        });
  }

  private static void query(FlagTable table, Query query, String synopses, String description) {
    table.value(synopses, description, (c, use) -> c.ask(query, use.value()));
  }
}
