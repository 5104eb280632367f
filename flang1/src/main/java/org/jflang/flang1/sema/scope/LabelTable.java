package org.jflang.flang1.sema.scope;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;

/** The statement labels of one procedure. */
public final class LabelTable {
  private final Compilation comp;
  private final @SymId int procedure;
  private final Map<Integer, @SymId Integer> labels = new LinkedHashMap<>();

  LabelTable(Compilation comp, @SymId int procedure) {
    this.comp = comp;
    this.procedure = procedure;
  }

  /** The label of this number, made on first mention. */
  public @SymId int numbered(int number, @Position int position) {
    if (!labels.containsKey(number)) {
      labels.put(
          number,
          comp.symbols.create(Integer.toString(number), SymKind.LABEL, procedure, position));
    }
    return labels.get(number);
  }

  /** From now on the number stands for another label. */
  public void forget(int number) {
    labels.remove(number);
  }

  /** In the order of their first mention. */
  public @SymId int[] all() {
    SymList all = new SymList();
    for (int label : labels.values()) {
      all.add(label);
    }
    return all.toArray();
  }
}
