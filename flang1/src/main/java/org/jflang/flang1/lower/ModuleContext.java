package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.StorageObjects;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.IlmFileId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymToGlobal;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.source.Location;

/** What the procedures of one file share while they are lowered. */
final class ModuleContext {
  private record SourceName(@IlmFileId int file) {}

  record DefinedBody(@IlmGlobalId int procedure, @Position int start) {}

  final Compilation comp;
  final Aliasing aliasing;
  final IlmModule ilm;
  final LoweringMessages messages;
  final StorageObjects objects;
  final Signatures signatures;
  final Globals globals;
  final Promises promises;
  final DebugTables debug;
  final HugePages hugePages;
  private final Map<String, SourceName> sourceNames = new HashMap<>();

  final List<DefinedBody> bodies = new ArrayList<>();
  final Map<Integer, LoweredFile.CallSite> calls = new HashMap<>();
  final SymToGlobal regionThunks = new SymToGlobal();

  ModuleContext(Compilation comp) {
    this.comp = comp;
    aliasing = new Aliasing(comp);
    List<String> names = comp.files.names();
    ilm = new IlmModule(names.isEmpty() ? "" : names.get(0), comp.options.target());
    messages = new LoweringMessages(comp.diagnostics);
    objects = new StorageObjects(comp);
    signatures = new Signatures(comp, ilm.interfaces());
    globals = new Globals(this);
    promises = new Promises(comp, aliasing, ilm);
    debug = new DebugTables(this);
    hugePages = new HugePages(this);
  }

  /** The row of a location's file. */
  @IlmFileId
  int file(Location location) {
    if (location.file().isEmpty()) {
      return NONE;
    }
    return sourceNames
        .computeIfAbsent(location.file(), name -> new SourceName(ilm.files().create(name)))
        .file();
  }
}
