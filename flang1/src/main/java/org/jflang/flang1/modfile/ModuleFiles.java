package org.jflang.flang1.modfile;

import static org.jflang.shared.ids.Ids.NONE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynModuleNature;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.options.Switch;
import org.jflang.shared.text.ByteStrings;
import org.jflang.shared.text.PathNames;

/** Finds, checks and writes module files. Whatever stops one from being read is fatal. */
public final class ModuleFiles {
  private static final Map<String, String> OTHER_MAKERS =
      Map.of(
          "\037\213",
          "gfortran",
          "GFORTRAN",
          "gfortran",
          "V3",
          "Classic Flang",
          "\357\273\277!mod$",
          "LLVM Flang",
          "!mod$",
          "LLVM Flang");

  private record Key(String name, boolean intrinsic) {}

  private final Compilation comp;
  private final Options options;
  private final Outputs outputs;
  private final ModuleCache cache;
  private final ModuleMessages messages;
  private final Map<Key, KnownModule> known = new HashMap<>();
  private final SymMap<KnownModule.Origin> origins = new SymMap<>();
  private final ModuleReader reader;
  private final List<String> saved = new ArrayList<>();

  public ModuleFiles(Compilation comp, Outputs outputs, ModuleCache cache) {
    this.comp = comp;
    this.cache = cache;
    this.outputs = outputs;
    options = comp.options;
    messages = new ModuleMessages(comp.diagnostics);
    reader = new ModuleReader(comp, origins);
  }

  /** The module that a USE statement names: an earlier one of this source, or else a file. */
  public ModuleExports load(String name, SynModuleNature nature, @Position int position) {
    if (nature == SynModuleNature.INTRINSIC && !IntrinsicModules.includes(name)) {
      messages.notIntrinsic(position, name);
    }
    int unit = comp.units.isEmpty() ? NONE : comp.units.last();
    if (nature != SynModuleNature.INTRINSIC
        && comp.symbols.is(unit, SymKind.MODULE)
        && comp.syms.name(unit).equals(name)) {
      messages.usesItself(position, name);
    }
    return find(name, nature, null, position).exports;
  }

  /** A module's entities of one name, for a unit that is still being parsed. */
  @SymId
  int[] peek(String module, SynModuleNature nature, @Position int position, String name) {
    return nature == SynModuleNature.INTRINSIC || IntrinsicModules.includes(module)
        ? new @SymId int[0]
        : find(module, nature, null, position).exports.find(name);
  }

  /** The user is the module whose file refers to this one; null for a USE statement. */
  private KnownModule find(
      String name, SynModuleNature nature, KnownModule user, @Position int position) {
    KnownModule earlier = known.get(new Key(name, nature == SynModuleNature.INTRINSIC));
    if (earlier != null) {
      return earlier;
    }
    List<Path> beside = user == null ? List.of() : List.of(user.file.resolveSibling(""));
    ModuleSearch search = new ModuleSearch(options, name, nature, beside);
    Path file = search.find().orElse(null);
    if (file == null && user != null) {
      messages.neededNotFound(position, name, user.fileName(), search.describe());

    } else if (file == null) {
      messages.notFound(position, name, search.describe());
    }
    boolean supplied = search.isSupplied(file);
    Key key = new Key(name, supplied && IntrinsicModules.includes(name));
    if (!known.containsKey(key)) {
      known.put(key, read(key, file, supplied, position));
      findUsed(known.get(key), position);
    }
    return known.get(key);
  }

  private void findUsed(KnownModule module, @Position int position) {
    for (ModuleText.Use use : module.text.uses()) {
      SynModuleNature nature =
          use.intrinsic() ? SynModuleNature.INTRINSIC : SynModuleNature.NON_INTRINSIC;
      KnownModule used = find(use.name(), nature, module, position);
      if (!used.hash.equals(use.hash()) && !used.asUsed().equals(use)) {
        messages.outdated(position, module.fileName(), "'" + used.fileName() + "'");
      }
      module.uses.add(used);
    }
  }

  private KnownModule read(Key key, Path file, boolean supplied, @Position int position) {
    String fileName = PathNames.of(file);
    try {
      String content =
          ByteStrings.of(Files.readAllBytes(options.workingDirectory().resolve(file)))
              .replace("\r\n", "\n");
      comp.files.add(fileName, new byte[0]);
      checkFormat(content, fileName, position);
      ModuleText text = cache.text(content, () -> ModuleText.parse(content));
      if (!text.name().equals(key.name())) {
        messages.wrongModule(position, fileName, text.name(), key.name());
      }
      if (!text.target().equals(targetName(comp))) {
        messages.wrongTarget(position, fileName, text.target(), targetName(comp));
      }
      KnownModule module = new KnownModule(text, ModuleText.hashOf(content), file, supplied);
      module.exports = reader.exportsOf(module);
      if (module.intrinsic && !options.has(Switch.UNSIGNED)) {
        module.exports = IntrinsicModules.withoutUnsigned(module.exports);
      }
      return module;
    } catch (IOException e) {
      messages.unreadable(position, fileName, reason(e));
    } catch (IllegalArgumentException e) {
      messages.damaged(position, fileName, e.getMessage());
    }
    throw new AssertionError("a fatal message returned");
  }

  private void checkFormat(String content, String fileName, @Position int position) {
    String firstLine = content.lines().findFirst().orElse("");
    if (ModuleText.FORMAT.startsWith(content)) {
      messages.damaged(position, fileName, "it is cut short");
    }
    if (!firstLine.startsWith(ModuleText.FORMAT)) {
      String maker =
          OTHER_MAKERS.entrySet().stream()
              .filter(mark -> firstLine.startsWith(mark.getKey()))
              .map(mark -> ": it comes from " + mark.getValue())
              .findFirst()
              .orElse("");
      messages.foreign(position, fileName, maker);
    }
    String version = firstLine.substring(ModuleText.FORMAT.length());
    if (!version.matches("[0-9]{1,9}")) {
      messages.damaged(position, fileName, "it has no version");
    }
    if (Integer.parseInt(version) > ModuleText.VERSION) {
      messages.tooNew(position, fileName, version, ModuleText.VERSION);
    }
  }

  /**
   * Makes a checked module known, and writes its file unless that is current or there are errors.
   */
  public void save(@SymId int module, ModuleExports exports) {
    String name = comp.syms.name(module);
    Path file =
        ModuleSearch.fileIn(
            options.moduleDirectories().stream().findFirst().orElse(ModuleSearch.CURRENT), name);
    ModuleWriter writer = new ModuleWriter(comp, origins);
    ModuleText text = writer.write(module, exports);
    String content = text.format();
    KnownModule written = new KnownModule(text, ModuleText.hashOf(content), file, false);
    written.exports = exports;
    writer.recordOrigins(written);
    known.put(new Key(name, false), written);
    saved.add(name);
    try {
      if (!comp.diagnostics.hasErrors() && !holds(file, ByteStrings.bytes(content))) {
        outputs.writeFile(file, ByteStrings.bytes(content));
      }
    } catch (IOException e) {
      messages.unwritable(comp.syms.position(module), written.fileName(), reason(e));
    }
  }

  List<String> saved() {
    return saved;
  }

  /** A module's file. It may be one that only the procedures of the known ones use. */
  Optional<Path> locate(String name) {
    KnownModule module = known.get(new Key(name, false));
    if (module != null) {
      return Optional.of(module.file);
    }
    List<Path> beside =
        known.values().stream().map(other -> other.file.resolveSibling("")).sorted().toList();
    return new ModuleSearch(options, name, SynModuleNature.NON_INTRINSIC, beside).find();
  }

  private boolean holds(Path file, byte[] content) throws IOException {
    Path path = options.workingDirectory().resolve(file);
    return Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)
        && Files.isReadable(path)
        && Arrays.equals(Files.readAllBytes(path), content);
  }

  private static String reason(IOException failure) {
    return failure instanceof AccessDeniedException
        ? "permission denied"
        : ByteStrings.fromUnicode(String.valueOf(failure.getMessage()));
  }

  static String targetName(Compilation comp) {
    return comp.options.target().triple();
  }
}
