package org.jflang.shared.arena;

import java.util.List;
import org.jflang.shared.arena.Schema.Field;
import org.jflang.shared.arena.Schema.Form;
import org.jflang.shared.arena.Schema.Kind;

/** Copies a node or a record into the like table of another set. */
public final class RowCopier {
  /** Gives the id that stands for one of the source. It is not asked about NONE. */
  public interface IdTranslator {
    int translate(Field field, int id);
  }

  private RowCopier() {}

  /** The translator may add rows, which then come before the copy. */
  public static int copy(Arena from, int id, Arena to, IdTranslator translator) {
    assert from.schema().form() != Form.LIST : from.schema().name();
    Kind kind = from.layoutOf(id);
    List<Field> fields = kind.fields();
    int[][] ids = new int[fields.size()][];
    for (int i = 0; i < ids.length; i++) {
      Field field = fields.get(i);
      if (field.holdsIds()) {
        ids[i] = from.idsOf(id, field);
        for (int j = 0; j < ids[i].length; j++) {
          ids[i][j] = ids[i][j] == 0 ? 0 : translator.translate(field, ids[i][j]);
        }
      }
    }
    int copy = to.append(1);
    if (from.schema().form() == Form.NODES) {
      to.setSlot(copy, 0, from.slot(id, 0));
    }
    for (int i = 0; i < ids.length; i++) {
      int slot = fields.get(i).slot();
      switch (fields.get(i).type()) {
        case INT, POSITION, BOOL, ENUM -> to.setSlot(copy, slot, from.slot(id, slot));
        case LONG, FLAGS -> to.setLong(copy, slot, from.longAt(id, slot));
        case STRING -> to.setString(copy, slot, from.stringAt(id, slot));
        case ID -> to.setSlot(copy, slot, ids[i][0]);
        case ID_LIST -> to.setList(copy, slot, ids[i]);
      }
    }
    return kind.shared() ? to.share(copy) : copy;
  }
}
