package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.StorageObjects;
import org.jflang.shared.ids.IlmFileId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymToGlobal;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.source.Location;

/** The tables and analyses that the procedures of one file share while they are lowered. */
final class ModuleContext {
  private record SourceName(@IlmFileId int file) {}

  record DefinedBody(@IlmGlobalId int procedure, @Position int start) {}

  final Compilation comp;
  final Aliasing aliasing;
  final IlmModule ilm;
  final LoweringMessages messages;
  final StorageObjects objects;
  private final Map<String, SourceName> sourceNames = new HashMap<>();

  final List<DefinedBody> bodies = new ArrayList<>();
  final Map<Integer, LoweredFile.CallSite> calls = new HashMap<>();
  final SymToGlobal regionThunks = new SymToGlobal();

  /** Of the loops so far whose limits are constant. */
  final TreeSet<Long> tripCounts = new TreeSet<>();

  ModuleContext(Compilation comp) {
    this.comp = comp;
    aliasing = new Aliasing(comp);

    List<String> names = comp.files.names();
    ilm = new IlmModule(names.isEmpty() ? "" : names.get(0), comp.options.target());
    messages = new LoweringMessages(comp.diagnostics);
    objects = new StorageObjects(comp);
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
