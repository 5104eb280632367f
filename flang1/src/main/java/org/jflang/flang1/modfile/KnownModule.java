package org.jflang.flang1.modfile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.text.ByteStrings;

/** A module that this compilation has read or written, with the ids that its rows have here. */
final class KnownModule {
  /** A symbol's row in the file of the module that declares it. */
  record Origin(KnownModule module, int row) {}

  final ModuleText text;
  final String hash;
  final Path file;
  final boolean intrinsic;

  /** The modules of {@link ModuleText#uses}, in order. */
  final List<KnownModule> uses = new ArrayList<>();

  /** By row number; 0 for a row that has not been needed yet. */
  final int[] ids;

  ModuleExports exports;

  KnownModule(ModuleText text, String hash, Path file, boolean intrinsic) {
    this.text = text;
    this.hash = hash;
    this.file = file;
    this.intrinsic = intrinsic;
    ids = new int[text.rows().size() + 1];
  }

  /** The file's name as a byte string, for messages. */
  String fileName() {
    return ByteStrings.fromUnicode(file.toString());
  }
}
