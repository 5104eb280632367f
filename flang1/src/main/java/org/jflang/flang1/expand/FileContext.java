package org.jflang.flang1.expand;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.jflang.flang1.abi.TypeTables;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.CallGraph;
import org.jflang.flang1.emit.FrameBudget;
import org.jflang.flang1.expand.idiom.LikelyTargets;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;

/** What the expansions of one file's procedures share. */
public final class FileContext {
  public final TypeTables typeTables;
  public final CallGraph callGraph;

  /**
   * Associate names and the dummies of statement functions have no storage of their own. An OpenMP
   * region may use those of the procedure around it.
   */
  public final SymMap<Value> bindings = new SymMap<>();

  public final SymMap<Slot> aliases = new SymMap<>();

  final LikelyTargets likelyTargets;
  public final Aliasing aliasing;
  public final FrameBudget frames;

  /** So many bytes into the descriptor of a component. */
  public record Field(@SymId int component, long offset) {}

  private final Int2ObjectMap<Field> componentFields = new Int2ObjectOpenHashMap<>();

  public void noteComponentField(@AstId int memory, Field field) {
    componentFields.put(memory, field);
  }

  /** What a MEMORY node is, if it is a bound or stride of a component; otherwise null. */
  public Field componentField(@AstId int memory) {
    return componentFields.get(memory);
  }

  public FileContext(Compilation comp, @SymId int[] procedures) {
    callGraph = new CallGraph(comp, procedures);
    likelyTargets = new LikelyTargets(comp);
    aliasing = new Aliasing(comp);
    frames = new FrameBudget(callGraph::needsSmallFrame);
    typeTables = new TypeTables(comp);
  }
}
