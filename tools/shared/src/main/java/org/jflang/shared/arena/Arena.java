package org.jflang.shared.arena;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.jflang.shared.arena.Schema.Field;
import org.jflang.shared.arena.Schema.Form;
import org.jflang.shared.arena.Schema.Kind;

/**
 * A growable table of fixed-width rows of ints. Row 0 is all zeros and stands for "none". Generated
 * subclasses add the typed constructors and accessors.
 */
public abstract class Arena {
  private static final int INITIAL_ROWS = 64;
  private static final int MOST_WORDS = Integer.MAX_VALUE - 8;

  private final Schema schema;
  private final TableSet tables;
  private final int width;
  private final IdLists lists = new IdLists();
  private final SharedRows sharedRows = new SharedRows();
  private int[] words;
  private int size = 1;

  /** A field through which a walk may reach the rows of some table, and the table that it names. */
  private record Link(Field field, Arena target) {}

  /** By the ordinal of a kind, for walks over {@link #linksOwner}; filled as they are needed. */
  private Link[][] links;

  private Arena linksOwner;

  protected Arena(TableSet tables, Schema schema) {
    this.schema = schema;
    this.tables = tables;
    this.width = schema.width();
    this.words = new int[INITIAL_ROWS * width];
    tables.add(this);
  }

  public final Schema schema() {
    return schema;
  }

  public final TableSet tables() {
    return tables;
  }

  /** One more than the highest id. */
  public final int size() {
    return size;
  }

  /** Every id in the table, in order. */
  public final int[] allIds() {
    IntArrayList ids = new IntArrayList(size);
    for (int id = 1; id < size; id += 1 + elementCount(id)) {
      ids.add(id);
    }
    return ids.toIntArray();
  }

  /** The layout of a row; for a list, of its elements. */
  public final Kind layoutOf(int id) {
    return schema.kinds().get(schema.form() == Form.NODES ? slot(id, 0) : 0);
  }

  /** For a list, how many element rows follow its header; otherwise 0. */
  public final int elementCount(int id) {
    return schema.form() == Form.LIST ? slot(id, 0) : 0;
  }

  /** The ids that an id-valued field holds: one, perhaps NONE, or a list of them. */
  public final int[] idsOf(int row, Field field) {
    return field.type() == Schema.Type.ID_LIST
        ? listAt(row, field.slot())
        : new int[] {slot(row, field.slot())};
  }

  protected final int slot(int row, int slot) {
    return words[row * width + slot];
  }

  protected final void setSlot(int row, int slot, int value) {
    assert row != 0 : "store into NONE of " + schema.name();
    words[row * width + slot] = value;
  }

  protected final long longAt(int row, int slot) {
    return (long) slot(row, slot + 1) << 32 | Integer.toUnsignedLong(slot(row, slot));
  }

  protected final void setLong(int row, int slot, long value) {
    setSlot(row, slot, (int) value);
    setSlot(row, slot + 1, (int) (value >>> 32));
  }

  protected final String stringAt(int row, int slot) {
    return tables.strings.get(slot(row, slot));
  }

  protected final void setString(int row, int slot, String value) {
    setSlot(row, slot, tables.strings.intern(value));
  }

  protected final int[] listAt(int row, int slot) {
    return lists.toArray(slot(row, slot));
  }

  protected final int listCount(int row, int slot) {
    return lists.count(slot(row, slot));
  }

  protected final int listElement(int row, int slot, int index) {
    return lists.at(slot(row, slot), index);
  }

  protected final void setList(int row, int slot, int[] ids) {
    setSlot(row, slot, layoutOf(row).shared() ? lists.intern(ids) : lists.add(ids));
  }

  /** Appends {@code count} rows of zeros, and returns the first. */
  protected final int append(int count) {
    long needed = (long) size + count;
    if (needed > schema.limit() || needed * width > MOST_WORDS) {
      throw new TableFullException(schema);
    }
    if (needed * width > words.length) {
      long grown = Math.max(needed * width, words.length * 2L);
      words = Arrays.copyOf(words, (int) Math.min(grown, MOST_WORDS));
    }
    int first = size;
    size += count;
    return first;
  }

  /** Returns the earlier row that equals the newest one, which it then drops; else the newest. */
  protected final int share(int newest) {
    int length = schema.form() == Form.LIST ? (size - newest) * width : schema.keyWidth();
    int earlier = sharedRows.intern(words, newest * width, length) / width;
    if (earlier == newest) {
      return newest;
    }
    Arrays.fill(words, newest * width, size * width, 0);
    size = newest;
    return earlier;
  }

  /** For the message of a failed assertion. */
  protected final String describe(int id) {
    return schema.name() + " " + id + " is " + (id == 0 ? "NONE" : layoutOf(id).name());
  }

  protected final void walk(int id, IntConsumer action) {
    mapChildren(
        id,
        this,
        child -> {
          action.accept(child);
          return child;
        });
  }

  /**
   * The row whose children in {@code owner} are the images of this row's. It is the same row if
   * none changed; otherwise its mutable fields start afresh, since they describe the old one.
   */
  protected final int mapChildren(int id, Arena owner, IntUnaryOperator image) {
    Kind kind = layoutOf(id);
    Link[] ways = linksOf(id, owner);
    int rows = 1 + elementCount(id);
    int[] copy = null;
    for (int row = schema.form() == Form.LIST ? 1 : 0; row < rows; row++) {
      for (Link link : ways) {
        Field field = link.field();
        int before = slot(id + row, field.slot());
        int after = before == 0 ? 0 : mapField(before, link, kind, owner, image);
        if (after != before) {
          copy = copy != null ? copy : Arrays.copyOfRange(words, id * width, (id + rows) * width);
          copy[row * width + field.slot()] = after;
        }
      }
    }
    return copy == null ? id : appendCopy(copy, kind);
  }

  private Link[] linksOf(int id, Arena owner) {
    if (owner != linksOwner) {
      links = new Link[schema.kinds().size()][];
      linksOwner = owner;
    }
    int ordinal = schema.form() == Form.NODES ? slot(id, 0) : 0;
    if (links[ordinal] == null) {
      List<Link> found = new ArrayList<>();
      for (Field field : layoutOf(id).children()) {
        Arena target = field.table().equals(schema.name()) ? this : tables.find(field.table());
        if (target == owner || (target != null && target.schema.form() == Form.LIST)) {
          found.add(new Link(field, target));
        }
      }
      links[ordinal] = found.toArray(new Link[0]);
    }
    return links[ordinal];
  }

  private int mapField(int value, Link link, Kind kind, Arena owner, IntUnaryOperator image) {
    Arena target = link.target();
    if (link.field().type() == Schema.Type.ID) {
      return target.mapOne(value, owner, image);
    }
    int[] ids = lists.toArray(value);
    boolean changed = false;
    for (int i = 0; i < ids.length; i++) {
      int after = ids[i] == 0 ? 0 : target.mapOne(ids[i], owner, image);
      changed |= after != ids[i];
      ids[i] = after;
    }
    if (!changed) {
      return value;
    }
    return kind.shared() ? lists.intern(ids) : lists.add(ids);
  }

  private int mapOne(int id, Arena owner, IntUnaryOperator image) {
    return this == owner ? image.applyAsInt(id) : mapChildren(id, owner, image);
  }

  private int appendCopy(int[] copy, Kind kind) {
    int id = append(copy.length / width);
    System.arraycopy(copy, 0, words, id * width, copy.length);
    for (Field field : kind.fields()) {
      if (field.mutable()) {
        int first = id * width + field.slot();
        Arrays.fill(words, first, first + (field.isWide() ? 2 : 1), 0);
      }
    }
    return kind.shared() ? share(id) : id;
  }
}
