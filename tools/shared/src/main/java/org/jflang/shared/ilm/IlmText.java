package org.jflang.shared.ilm;

import java.util.List;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.RowCodec;
import org.jflang.shared.target.Target;

/** The text form of ILM: a header, then each table's rows, one to a line. It is pure ASCII. */
public final class IlmText {
  private static final String FORMAT = "JFlang ILM ";
  private static final String TARGET = "target ";
  private static final String SOURCE = "source ";
  private static final String TABLE = "table ";
  private static final String END = "end";
  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  private final List<String> lines;
  private int linesRead;

  private IlmText(String text) {
    boolean marked = text.startsWith(BYTE_ORDER_MARK);
    lines = text.substring(marked ? BYTE_ORDER_MARK.length() : 0).lines().toList();
  }

  public static String write(IlmModule ilm) {
    StringBuilder text = new StringBuilder(FORMAT + ilm.version() + "\n");
    text.append(TARGET).append(ilm.target().triple()).append('\n');
    text.append(SOURCE).append(RowCodec.escape(ilm.sourceName())).append('\n');
    for (Arena table : ilm.tables().all()) {
      if (table.size() > 1) {
        text.append('\n').append(TABLE).append(table.schema().name()).append('\n');
      }
      for (int id : table.allIds()) {
        text.append(id).append(' ').append(RowCodec.encode(table, id)).append('\n');
      }
    }
    return text.append('\n').append(END).append('\n').toString();
  }

  /** Reads a byte string that {@link #write} made, in this release or an earlier one. */
  public static IlmModule read(String text) throws IlmFormatException {
    IlmText reader = new IlmText(text);
    if (reader.lines.isEmpty() || !reader.lines.get(0).startsWith(FORMAT)) {
      throw new IlmFormatException("not JFlang's ILM: it does not start with '" + FORMAT + "N'");
    }
    IlmModule ilm;
    try {
      ilm = reader.readHeader();
      reader.readTables(ilm);
    } catch (NumberFormatException e) {
      throw new IlmFormatException("line " + reader.linesRead + ": a number is malformed", e);
    } catch (IllegalArgumentException e) {
      throw new IlmFormatException("line " + reader.linesRead + ": " + e.getMessage(), e);
    }
    List<String> faults = IlmVerifier.check(ilm);
    if (!faults.isEmpty()) {
      throw new IlmFormatException(faults.get(0));
    }
    return ilm;
  }

  private IlmModule readHeader() {
    int version = Integer.parseInt(after(FORMAT));
    if (version > IlmModule.VERSION) {
      throw new IllegalArgumentException(
          "ILM version "
              + version
              + " needs a later JFlang; this one reads up to "
              + IlmModule.VERSION);
    }
    String triple = after(TARGET);
    Target target =
        Target.parse(triple)
            .orElseThrow(() -> new IllegalArgumentException("unknown target '" + triple + "'"));
    return new IlmModule(RowCodec.unescape(after(SOURCE)), target, version);
  }

  private void readTables(IlmModule ilm) {
    String line = nextLine();
    while (!line.equals(END)) {
      Arena table =
          line.startsWith(TABLE) ? ilm.tables().find(line.substring(TABLE.length())) : null;
      if (table == null) {
        throw new IllegalArgumentException("the name of a table was expected");
      }
      for (line = nextLine(); !line.equals(END) && !line.startsWith(TABLE); line = nextLine()) {
        String number = table.size() + " ";
        if (!line.startsWith(number)) {
          throw new IllegalArgumentException("row " + number + "was expected");
        }
        int expected = table.size();
        if (RowCodec.decode(table, line.substring(number.length())) != expected) {
          throw new IllegalArgumentException("the row repeats an earlier one");
        }
      }
    }
  }

  private String after(String keyword) {
    String line = nextLine();
    if (!line.startsWith(keyword)) {
      throw new IllegalArgumentException("'" + keyword.strip() + "' was expected");
    }
    return line.substring(keyword.length());
  }

  private String nextLine() {
    while (linesRead < lines.size()) {
      String line = lines.get(linesRead++);
      if (!line.isBlank()) {
        return line;
      }
    }
    throw new IllegalArgumentException("the file is cut short");
  }
}
