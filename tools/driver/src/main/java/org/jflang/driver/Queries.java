package org.jflang.driver;

import java.nio.file.Files;
import java.util.List;
import org.jflang.driver.flags.FlagDocuments;
import org.jflang.driver.flags.FlagTable;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.driver.llvm.Clang;
import org.jflang.driver.llvm.Linker;
import org.jflang.shared.options.Release;

/** Answers the questions that build tools ask of a compiler. */
final class Queries {
  private static final int FIRST_LLVM_FLANG = 17;

  /**
   * For a command whose name it does not know, libtool seeks a vendor in this line; with none it
   * leaves out -fpic and -Wl,. Other tools look for a "The" before this vendor, and are not misled.
   */
  private static final String VENDOR_LINE =
      "JFlang " + Release.VERSION + ", which takes -fpic and -Wl, as Portland Group compilers do\n";

  private final Request request;
  private final Host host;
  private final Invocation invocation;
  private final Clang clang;

  Queries(Request request, Host host, Invocation invocation, Clang clang) {
    this.request = request;
    this.host = host;
    this.invocation = invocation;
    this.clang = clang;
  }

  boolean answer(Invocation.Query query, String command, FlagTable flags) {
    String value = invocation.queryValue;
    String text =
        switch (query) {
          case HELP -> new FlagDocuments(flags).help(command);
          case VERSION -> version();
          case VENDOR -> VENDOR_LINE;
          case LLVM_VERSION -> clang.version() + "\n";
          case MACHINE -> invocation.settings.target().triple() + "\n";
          case SEARCH_DIRECTORIES ->
              ask("-print-search-dirs")
                  .replace("libraries: =", "libraries: =" + libraryPath() + ":");
          case FILE_NAME ->
              Files.exists(request.installed("lib").resolve(FileNames.toPath(value)))
                  ? installed("lib") + "/" + value + "\n"
                  : ask("-print-file-name=" + value);
          case PROGRAM_NAME -> ask("-print-prog-name=" + value);
          case CLANG -> ask(value);
        };
    host.print(text);
    return !text.isEmpty();
  }

  /** Meson and numpy know Classic Flang by the first line. */
  private String version() {
    return "clang version "
        + clang.version()
        + "\nTarget: "
        + invocation.settings.target().triple()
        + "\nThread model: posix\nInstalledDir: "
        + installed("bin")
        + "\nThis is JFlang "
        + Release.VERSION
        + ", a Fortran compiler\n";
  }

  /**
   * What {@code -v} prints. OpenBLAS takes the number after its first "version", and calls complex
   * functions with a hidden argument if that is below 17, or if the text ends in a full stop.
   */
  String banner() {
    return clang.major() >= FIRST_LLVM_FLANG
        ? version()
        : "Complex results return as in C, as from LLVM Flang version "
            + FIRST_LLVM_FLANG
            + ".0 on\n"
            + version();
  }

  /** Meson gives these to another driver when it links. */
  private String libraryPath() {
    return installed("lib/" + Linker.BY_PATH) + ":" + installed("lib");
  }

  private String installed(String directory) {
    return FileNames.of(request.installed(directory));
  }

  private String ask(String flag) {
    return host.capture(clang.command(List.of(flag)), "");
  }
}
