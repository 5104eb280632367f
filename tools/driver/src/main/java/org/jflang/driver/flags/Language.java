package org.jflang.driver.flags;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jflang.driver.host.FileNames;
import org.jflang.shared.options.SourceForm;

/** What an input file holds, by its suffix or by {@code -x}. */
public enum Language {
  FIXED("f77", "f for FOR f77 ftn"),
  FIXED_PREPROCESSED("f77-cpp-input", "F fpp FPP F77 FTN"),
  FREE("f95", "f90 f95 f03 f08 f18 f23"),
  FREE_PREPROCESSED("f95-cpp-input", "F90 F95 F03 F08 F18 F23"),
  IR("ir", "ll"),
  C("c", "c"),
  C_PREPROCESSED("cpp-output", "i"),
  CXX("c++", "cc cpp cxx C"),
  ASSEMBLER("assembler", "s"),
  ASSEMBLER_PREPROCESSED("assembler-with-cpp", "S"),
  /** An object or a library. */
  OBJECT("none", "o"),
  /** Not a file, but a flag whose place among the files matters to the linker. */
  LINKER_FLAG("", "");

  private final String flagName;
  private final String suffixes;

  Language(String flagName, String suffixes) {
    this.flagName = flagName;
    this.suffixes = suffixes;
  }

  public static Language ofFile(String name) {
    String suffix = FileNames.suffix(name);
    return Stream.of(values())
        .filter(
            language ->
                !suffix.isEmpty() && List.of(language.suffixes.split(" ", -1)).contains(suffix))
        .findFirst()
        .orElse(name.equals(FileNames.STREAM) ? FREE : OBJECT);
  }

  static Optional<Language> named(String name) {
    return Stream.of(values())
        .filter(language -> language != LINKER_FLAG && language.flagName.equals(name))
        .findFirst();
  }

  /** The value of {@code -x}. */
  public String flagName() {
    return flagName;
  }

  public boolean isFortran() {
    return compareTo(FREE_PREPROCESSED) <= 0;
  }

  public boolean isForLinker() {
    return this == OBJECT || this == LINKER_FLAG;
  }

  SourceForm form() {
    return this == FIXED || this == FIXED_PREPROCESSED ? SourceForm.FIXED : SourceForm.FREE;
  }

  boolean isPreprocessed() {
    return this == FIXED_PREPROCESSED || this == FREE_PREPROCESSED;
  }
}
