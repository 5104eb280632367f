package org.jflang.flang1.emit;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/** Tells later passes which MEMORY nodes are the bounds and strides of components. */
public final class ComponentFields {
  /** So many bytes into the descriptor of a component. */
  public record Field(@SymId int component, long offset) {}

  private final Int2ObjectMap<Field> fields = new Int2ObjectOpenHashMap<>();

  public void note(@AstId int memory, Field field) {
    fields.put(memory, field);
  }

  /** Null for any other node. */
  public Field of(@AstId int memory) {
    return fields.get(memory);
  }
}
