package org.jflang.flang1.modfile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.text.PathNames;

/** A module that this compilation has read or written, with the ids that its rows have here. */
final class KnownModule {
  /** A symbol's row in the file of the module that declares it. */
  record Origin(KnownModule module, int row) {}

  final ModuleText text;
  final String hash;
  final Path file;
  final boolean intrinsic;

  /** It comes with the installation, and may differ in a later release. */
  final boolean supplied;

  /** The modules of {@link ModuleText#uses}, in order. */
  final List<KnownModule> uses = new ArrayList<>();

  /** By row number; 0 for a row that has not been needed yet. */
  final int[] ids;

  ModuleExports exports;
  private SymbolPaths paths;

  KnownModule(ModuleText text, String hash, Path file, boolean supplied) {
    this.text = text;
    this.hash = hash;
    this.file = file;
    this.supplied = supplied;
    intrinsic = supplied && IntrinsicModules.includes(text.name());
    ids = new int[text.rows().size() + 1];
  }

  /** What another module's file says of this one. */
  ModuleText.Use asUsed() {
    return new ModuleText.Use(text.name(), intrinsic, supplied ? ModuleText.ANY_HASH : hash);
  }

  /** How another module's file names a symbol of this one. */
  String wordFor(int row) {
    return supplied ? paths().pathOf(row) : Integer.toString(row);
  }

  int rowFor(String word) {
    return word.isEmpty() || Character.isDigit(word.charAt(0))
        ? ModuleText.numberUpTo(text.rows().size(), word)
        : paths().rowOf(word);
  }

  KnownModule useFor(String word) {
    return uses.get(ModuleText.numberUpTo(uses.size(), word) - 1);
  }

  private SymbolPaths paths() {
    if (paths == null) {
      paths = new SymbolPaths(text.rows());
    }
    return paths;
  }

  /** The file's name as a byte string, for messages. */
  String fileName() {
    return PathNames.of(file);
  }
}
