package org.jflang.flang1;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynUnitForm;
import org.jflang.shared.ids.SynId;

/**
 * The module files that a source writes, and those that it takes from elsewhere. A submodule is
 * named as its file is: {@code ancestor-name}.
 */
public record ModuleNeeds(List<String> defined, List<String> used) {
  public static final ModuleNeeds NOTHING = new ModuleNeeds(List.of(), List.of());

  static ModuleNeeds of(Syn syn) {
    Set<String> defined = new LinkedHashSet<>();
    Set<String> used = new LinkedHashSet<>();
    for (int row : syn.rows()) {
      if (syn.is(row, SynKind.USE)) {
        used.add(syn.nameText(syn.useName(row)));
      } else if (isUnit(syn, row, SynUnitForm.MODULE)) {
        defined.add(syn.nameText(syn.unitName(row)));
      } else if (isUnit(syn, row, SynUnitForm.SUBMODULE) && syn.unitParentsCount(row) > 0) {
        String ancestor = syn.nameText(syn.unitParentsAt(row, 0));
        defined.add(ancestor + "-" + syn.nameText(syn.unitName(row)));
        used.add(ancestor);
        if (syn.unitParentsCount(row) > 1) {
          used.add(ancestor + "-" + syn.nameText(syn.unitParentsAt(row, 1)));
        }
      }
    }
    used.removeAll(defined);
    return new ModuleNeeds(List.copyOf(defined), List.copyOf(used));
  }

  private static boolean isUnit(Syn syn, @SynId int row, SynUnitForm form) {
    return syn.is(row, SynKind.UNIT) && syn.unitForm(row) == form && syn.unitName(row) != NONE;
  }
}
