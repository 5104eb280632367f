package org.jflang.flang1.sema.io;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.tables.SynIoVerb;
import org.jflang.shared.ids.Position;
import org.jflang.shared.runtime.IoSpecifier;

/** The specifiers that one statement has, and the rules about which of them go together. */
final class ControlList {
  /** How a data transfer is formatted. */
  enum Style {
    UNFORMATTED,
    EXPLICIT,
    LIST_DIRECTED,
    NAMELIST
  }

  /** What the unit is; NONE also after a message about it. */
  enum UnitForm {
    NONE,
    DEFAULT,
    NUMBER,
    INTERNAL
  }

  private record Place(@Position int position) {}

  private final IoMessages messages;
  private final SynIoVerb verb;
  private final @Position int statement;
  private final Map<String, Place> places = new HashMap<>();
  private final Map<String, String> constants = new HashMap<>();
  private Style style = Style.UNFORMATTED;
  private UnitForm unit = UnitForm.NONE;

  ControlList(IoMessages messages, SynIoVerb verb, @Position int statement) {
    this.messages = messages;
    this.verb = verb;
    this.statement = statement;
  }

  /** Complains, and gives false, if the specifier is there already under any of its names. */
  boolean add(IoKeyword keyword, @Position int position) {
    String name = keyword.specifier() == null ? keyword.name() : keyword.specifier().name();
    if (has(name)) {
      messages.repeatedSpecifier(position, name);
      return false;
    }
    places.put(name, new Place(position));
    return true;
  }

  boolean has(String name) {
    return places.containsKey(name);
  }

  /** Notes the value of a character specifier, trimmed and in upper case. */
  void setConstant(IoSpecifier specifier, String value) {
    constants.put(specifier.name(), value);
  }

  void setStyle(Style chosen) {
    style = chosen;
  }

  void setUnit(UnitForm form) {
    unit = form;
  }

  boolean isListDirected() {
    return style == Style.LIST_DIRECTED;
  }

  boolean isFormatted() {
    return style != Style.UNFORMATTED;
  }

  boolean usesExternalFile() {
    return unit != UnitForm.INTERNAL;
  }

  void checkTogether(boolean hasItems) {
    switch (verb) {
      case READ, WRITE -> transfer(hasItems);
      case OPEN -> open();
      case INQUIRE -> inquire(hasItems);
      case ENCODE, DECODE -> {
        require(has("FMT"), "a format");
        require(has("UNIT"), "a variable that holds the text");
      }
      case CLOSE, BACKSPACE, ENDFILE, REWIND, FLUSH, WAIT -> require(has("UNIT"), "a unit");
    }
  }

  private void transfer(boolean hasItems) {
    require(has("UNIT"), "a unit");
    clash("NML", has("FMT"), "a format"); // C1217
    clash("REC", has("END"), "END="); // C1222
    clash("REC", has("POS"), "POS="); // C1228
    clash("REC", style == Style.LIST_DIRECTED, "the format *"); // C1222
    clash("REC", style == Style.NAMELIST, "a namelist group"); // C1217
    if (style == Style.NAMELIST && hasItems) {
      messages.specifiersClash(statement, "a namelist group", "a list of items");
    }
    for (String name : List.of("REC", "POS", "ID")) {
      // C1220, C1226
      needs(name, unit != UnitForm.DEFAULT && unit != UnitForm.INTERNAL, "a unit number");
    }
    if (has("ASYNCHRONOUS") && !constants.containsKey("ASYNCHRONOUS")) {
      messages.asynchronousNeeds(places.get("ASYNCHRONOUS").position(), "a constant value");
    } else if (is("ASYNCHRONOUS", "YES") && unit != UnitForm.NUMBER) {
      messages.asynchronousNeeds(
          places.get("ASYNCHRONOUS").position(), "a unit number to be 'YES'");
    }
    if (unit == UnitForm.INTERNAL) {
      require(style != Style.UNFORMATTED, "a format for an internal file"); // C1221
    } else if (unit == UnitForm.DEFAULT) {
      require(style != Style.UNFORMATTED, "a format for the unit *");
    }
    needs("ADVANCE", style == Style.EXPLICIT, "an explicit format"); // C1223
    needs("ADVANCE", unit != UnitForm.INTERNAL, "an external file"); // C1223
    needs("EOR", has("ADVANCE") && !is("ADVANCE", "YES"), "ADVANCE='NO'"); // C1224
    needs("ID", is("ASYNCHRONOUS", "YES"), "ASYNCHRONOUS='YES'"); // C1227
    // C1230
    needs(
        "DELIM",
        style == Style.LIST_DIRECTED || style == Style.NAMELIST,
        "the format * or a namelist group");
    for (String name :
        List.of("BLANK", "DECIMAL", "LEADING_ZERO", "PAD", "ROUND", "SIGN", "SIZE")) {
      needs(name, style != Style.UNFORMATTED, "a format"); // C1229
    }
  }

  private void open() {
    require(has("UNIT") || has("NEWUNIT"), "a unit or NEWUNIT="); // C1204
    clash("NEWUNIT", has("UNIT"), "a unit"); // C1205
    needs("NEWUNIT", has("FILE") || has("STATUS"), "FILE= or STATUS='SCRATCH'"); // 12.5.6.2
  }

  private void inquire(boolean hasItems) {
    if (has("IOLENGTH")) {
      clash("IOLENGTH", places.size() > 1, "another specifier");
      needs("IOLENGTH", hasItems, "a list of items");
      return;
    }
    require(has("UNIT") || has("FILE"), "a unit or FILE=");
    require(!hasItems, "IOLENGTH= before a list of items");
    clash("FILE", has("UNIT"), "a unit"); // C1248
    needs("ID", has("PENDING"), "PENDING="); // C1250
  }

  private boolean is(String name, String value) {
    return value.equals(constants.get(name));
  }

  private void require(boolean holds, String wanted) {
    if (!holds) {
      messages.specifierMissing(statement, verb.name(), wanted);
    }
  }

  private void needs(String name, boolean holds, String wanted) {
    if (has(name) && !holds) {
      messages.specifierNeeds(places.get(name).position(), name, wanted);
    }
  }

  private void clash(String name, boolean present, String other) {
    if (has(name) && present) {
      messages.specifiersClash(places.get(name).position(), name + "=", other);
    }
  }
}
