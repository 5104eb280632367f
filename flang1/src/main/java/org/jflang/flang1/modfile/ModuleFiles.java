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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
  private final Set<String> statedNames = new HashSet<>();

  /** For each module not yet read, the checks of it that the known ones ask for. */
  private final Map<Key, List<Runnable>> awaited = new HashMap<>();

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
    KnownModule module = find(name, nature, null, position);
    // These tell whether it is out of date. What lies behind them is read when a name leads there.
    for (int number = 1; number <= module.uses.length; number++) {
      module.use(number);
    }
    return module.intrinsic && !options.has(Switch.UNSIGNED)
        ? IntrinsicModules.withoutUnsigned(module.exports)
        : module.exports;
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
      compareWithKnown(key);
    }
    return known.get(key);
  }

  /** Files that are read for whatever reason must agree with each other. */
  private void compareWithKnown(Key key) {
    KnownModule module = known.get(key);
    for (int i = 0; i < module.uses.length; i++) {
      int number = i + 1;
      ModuleText.Use use = module.text.uses().get(i);
      Key used = new Key(use.name(), use.intrinsic());
      if (known.containsKey(used)) {
        module.use(number);
      } else {
        awaited.computeIfAbsent(used, unused -> new ArrayList<>()).add(() -> module.use(number));
      }
    }
    awaited.getOrDefault(key, List.of()).forEach(Runnable::run);
  }

  private KnownModule findUsed(KnownModule user, ModuleText.Use use, @Position int position) {
    SynModuleNature nature =
        use.intrinsic() ? SynModuleNature.INTRINSIC : SynModuleNature.NON_INTRINSIC;
    KnownModule used = find(use.name(), nature, user, position);
    if (!used.hash.equals(use.hash()) && !used.asUsed().equals(use)) {
      messages.outdated(position, user.fileName(), "'" + used.fileName() + "'");
    }
    return used;
  }

  /** Faults of the files that it leads to are reported at {@code position}. */
  private KnownModule newModule(
      ModuleText text, String content, Path file, boolean supplied, @Position int position) {
    KnownModule module =
        new KnownModule(
            text,
            ModuleText.hashOf(content),
            file,
            supplied,
            (user, use) -> findUsed(user, use, position));
    module.exports = new StoredExports(module, reader, statedNames);
    return module;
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
      return newModule(text, content, file, supplied, position);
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
      if (fileName.matches("(?s)(.*/)?mpi(_f08)?\\.mod")) {
        messages.foreignMpi(position, fileName, maker);
      }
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
  public void save(@SymId int module, ModuleDefinition exports) {
    String name = comp.syms.name(module);
    Path file =
        ModuleSearch.fileIn(
            options.moduleDirectories().stream().findFirst().orElse(ModuleSearch.CURRENT), name);
    ModuleWriter writer = new ModuleWriter(comp, origins);
    ModuleText text = writer.write(module, exports);
    String content = text.format();
    KnownModule written = newModule(text, content, file, false, comp.syms.position(module));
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
