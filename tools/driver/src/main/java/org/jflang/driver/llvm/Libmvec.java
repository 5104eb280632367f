package org.jflang.driver.llvm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jflang.driver.flags.Settings;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.shared.options.Switch;
import org.jflang.shared.text.ByteStrings;

/** Which edition of glibc's library of vector functions the target system has. */
public enum Libmvec {
  ABSENT,
  /** SIN, COS, EXP, LOG and powers. */
  GLIBC_2_22,
  GLIBC_2_35;

  static final String FILE_NAME = "libmvec.so.1";

  /** The version of the symbols that glibc 2.35 added, as it stands in the table of strings. */
  private static final String LATER_SYMBOLS = "\0GLIBC_2.35\0";

  static Libmvec at(Path library, ClangAnswers answers) {
    if (!Files.isRegularFile(library)) {
      return ABSENT;
    }
    List<String> key = List.of(library.toString(), Long.toString(library.toFile().lastModified()));
    return valueOf(answers.remembered(key, () -> read(library).name()));
  }

  private static Libmvec read(Path library) {
    try {
      return ByteStrings.of(Files.readAllBytes(library)).contains(LATER_SYMBOLS)
          ? GLIBC_2_35
          : GLIBC_2_22;
    } catch (IOException e) {
      throw new CommandError("cannot read '" + FileNames.of(library) + "'");
    }
  }

  /** Tells flang2 which functions it may name. */
  public void applyTo(Settings settings) {
    settings.set(Switch.NO_LIBMVEC, this == ABSENT);
    settings.set(Switch.FULL_LIBMVEC, this == GLIBC_2_35);
  }
}
