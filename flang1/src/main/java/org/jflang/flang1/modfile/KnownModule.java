package org.jflang.flang1.modfile;

import java.nio.file.Path;
import java.util.function.BiFunction;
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

  /** The modules of {@link ModuleText#uses}, in order; null for one that has not been needed. */
  final KnownModule[] uses;

  private final BiFunction<KnownModule, ModuleText.Use, KnownModule> loader;

  /** By row number; 0 for a row that has not been needed yet. */
  final int[] ids;

  StoredExports exports;
  private SymbolPaths paths;

  KnownModule(
      ModuleText text,
      String hash,
      Path file,
      boolean supplied,
      BiFunction<KnownModule, ModuleText.Use, KnownModule> loader) {
    this.loader = loader;
    uses = new KnownModule[text.uses().size()];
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
    return use(ModuleText.numberUpTo(uses.length, word));
  }

  /** A module that it refers to, counting from 1. */
  KnownModule use(int number) {
    if (uses[number - 1] == null) {
      uses[number - 1] = loader.apply(this, text.uses().get(number - 1));
    }
    return uses[number - 1];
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
