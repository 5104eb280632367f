package org.jflang.flang1.source;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import org.jflang.flang1.source.Statement.Kind;
import org.jflang.flang1.source.Statement.Literal;
import org.jflang.shared.ids.Position;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.jflang.shared.text.Ascii;

/** Makes statements from the statement fields of an initial line and its continuation lines. */
final class StatementBuilder {
  private static final int MOST_LABEL_DIGITS = 5;
  private static final Literal[] NO_LITERALS = {};
  private static final String FORMAT = "format";

  private final SourceMessages messages;
  private final boolean escapes;
  private final boolean permissive;
  private final int lineLength;
  private final Queue<Statement> finished;

  private Kind kind = Kind.ORDINARY;
  private boolean fixed;
  private boolean broken;
  private int label;
  private @Position int labelPosition = NONE;
  private byte[] text = new byte[256];
  private @Position int[] positions = new @Position int[256];
  private int length;

  /** The place after the last character that was not a blank. */
  private @Position int endPosition = NONE;

  private final List<Literal> literals = new ArrayList<>();

  /** The content so far of the open constant, or of the last. */
  private final StringBuilder content = new StringBuilder();

  /** The delimiter of the open character constant, or 0. */
  private int delimiter;

  /** The delimiter of the last character constant if nothing has come since, or 0. */
  private int justClosed;

  private int hollerithLeft;
  private boolean afterBackslash;
  private boolean escapedDelimiter;
  private boolean cutInConstant;

  StatementBuilder(Options options, SourceMessages messages, Queue<Statement> finished) {
    this.messages = messages;
    this.finished = finished;
    escapes = options.backslashEscapes();
    permissive = options.has(Switch.PERMISSIVE);
    lineLength = options.fixedLineLength();
  }

  void begin(Kind newKind, SourceForm form) {
    kind = newKind;
    fixed = form == SourceForm.FIXED;
  }

  /** Notes that an error has been reported in the statement. */
  void markBroken() {
    broken = true;
  }

  /** Whether a character would be part of a constant, perhaps as half of a doubled delimiter. */
  boolean continuesConstant(int c) {
    return inConstant() || c == justClosed;
  }

  private boolean inConstant() {
    return delimiter != 0 || hollerithLeft > 0;
  }

  /** Takes the label from a fixed-form label field that holds only digits and blanks. */
  void addLabel(Line line, int from, int to) {
    int first = line.skipBlanks(from);
    if (first < to) {
      setLabel(Holleriths.count(line.bytes, first, to), line.position(first));
    }
  }

  /** Adds a statement field, and says whether it ends with a free-form {@code &}. */
  boolean add(Line line, int from, int to) {
    byte[] bytes = line.bytes;
    int lastSign = line.trim(from, to) - 1;
    for (int at = from; at < to; at++) {
      int c = bytes[at] & 0xFF;
      if (inConstant()) {
        if (c == '&' && at == lastSign && !fixed) {
          return true;
        }
        addToConstant(c);
        endPosition = line.position(at + 1);
      } else if (Ascii.isBlank(c)) {
        addBlank(line.position(at));
      } else if (c == '!') {
        justClosed = 0;
        return false;
      } else if (c == '&' && !fixed && endsLine(line, at + 1)) {
        return true;
      } else if (c == ';' && kind == Kind.ORDINARY) {
        finish();
      } else {
        addSign(c, line.position(at));
        endPosition = line.position(at + 1);
      }
    }
    cutInConstant |= delimiter != 0 && line.skipBlanks(to) < line.end;
    return false;
  }

  /** Adds the blanks that fill a short fixed-form line. */
  void pad(int blanks) {
    if (blanks > 0) {
      justClosed = 0;
    }
    for (int i = 0; i < blanks && inConstant(); i++) {
      addToConstant(' ');
    }
  }

  void addBlank(@Position int position) {
    justClosed = 0;
    if (!fixed && length > 0 && text[length - 1] != ' ') {
      append(' ', position);
    }
  }

  /** Ends the statement, and queues it unless it is empty. */
  void finish() {
    if (inConstant()) {
      reportOpenConstant();
      closeConstant();
    }
    if (length > 0 && text[length - 1] == ' ') {
      length--;
    }
    int first = kind == Kind.ORDINARY && label == 0 && !broken ? takeLabel() : 0;
    if (first < length && !(broken && kind == Kind.DIRECTIVE)) {
      finished.add(statement(first));
    } else if (label != 0 && !broken) {
      messages.labelAlone(labelPosition);
    }
    length = 0;
    label = 0;
    labelPosition = NONE;
    broken = false;
    justClosed = 0;
    literals.clear();
  }

  private static boolean endsLine(Line line, int from) {
    int next = line.skipBlanks(from);
    return next == line.end || line.at(next) == '!';
  }

  private void addSign(int c, @Position int position) {
    boolean doubled = justClosed != 0 && c == justClosed;
    justClosed = 0;
    if (doubled) {
      literals.remove(literals.size() - 1);
      content.append((char) c);
      delimiter = c;
    } else if (Ascii.isQuote(c)) {
      openConstant(Statement.STRING, position);
      delimiter = c;
    } else if (c < ' ' || c > '~') {
      if (!broken && kind != Kind.DIRECTIVE) {
        messages.invalidByte(position, HexFormat.of().withUpperCase().toHexDigits((byte) c));
      }
      broken = true;
    } else if (c == '\\' && permissive && kind == Kind.ORDINARY && !inFormat()) {
      messages.strayBackslash(position);
    } else if ((c != 'h' && c != 'H') || !opensHollerith()) {
      append(Ascii.toLower(c), position);
    }
  }

  /** Turns the digits that end the text into the start of a Hollerith constant, if they are one. */
  private boolean opensHollerith() {
    int end = length > 0 && text[length - 1] == ' ' ? length - 1 : length;
    int digits = end;
    while (digits > 0 && Ascii.isDigit(text[digits - 1])) {
      digits--;
    }
    if (digits == end || kind != Kind.ORDINARY) {
      return false;
    }
    if (!inFormat() && (end < length || !Holleriths.isCount(text, 0, digits))) {
      return false;
    }
    hollerithLeft = Holleriths.count(text, digits, end);
    if (hollerithLeft > 0) {
      length = digits;
      openConstant(Statement.HOLLERITH, positions[digits]);
    }
    return hollerithLeft > 0;
  }

  private boolean inFormat() {
    int at = afterLabel();
    if ((label == 0 && at == 0) || at + FORMAT.length() >= length) {
      return false;
    }
    for (int i = 0; i < FORMAT.length(); i++) {
      if (text[at++] != FORMAT.charAt(i)) {
        return false;
      }
    }
    return text[text[at] == ' ' ? at + 1 : at] == '(';
  }

  private void openConstant(char marker, @Position int position) {
    append(marker, position);
    content.setLength(0);
    afterBackslash = false;
    escapedDelimiter = false;
    cutInConstant = false;
  }

  private void addToConstant(int c) {
    if (hollerithLeft > 0) {
      content.append((char) c);
      if (--hollerithLeft == 0) {
        closeConstant();
      }
    } else if (c == delimiter && !afterBackslash) {
      justClosed = delimiter;
      closeConstant();
    } else {
      content.append((char) c);
      escapedDelimiter |= c == delimiter;
      afterBackslash = escapes && c == '\\' && !afterBackslash;
    }
  }

  private void closeConstant() {
    String value = content.toString();
    boolean escaped = escapes && delimiter != 0;
    literals.add(
        new Literal(length - 1, (char) delimiter, escaped ? Escapes.resolve(value) : value));
    delimiter = 0;
    hollerithLeft = 0;
  }

  /** An unknown compiler directive is a comment, so nothing in one is an error. */
  private void reportOpenConstant() {
    if (!broken && kind != Kind.DIRECTIVE) {
      int position = positions[length - 1];
      if (hollerithLeft > 0) {
        messages.shortHollerith(position, hollerithLeft);
      } else if (escapedDelimiter) {
        messages.unclosedByBackslash(position);
      } else if (cutInConstant) {
        messages.unclosedByMargin(position, lineLength);
      } else {
        messages.unclosedString(position);
      }
    }
    broken = true;
  }

  /** The index after the digits that start the text and the blank that follows them. */
  private int afterLabel() {
    int at = 0;
    while (at < length && Ascii.isDigit(text[at])) {
      at++;
    }
    return at < length && text[at] == ' ' ? at + 1 : at;
  }

  /** Takes a label from the start of the text, and gives the index of what follows. */
  private int takeLabel() {
    int after = afterLabel();
    if (after > 0) {
      int digits = text[after - 1] == ' ' ? after - 1 : after;
      setLabel(digits > MOST_LABEL_DIGITS ? 0 : Holleriths.count(text, 0, digits), positions[0]);
    }
    return after;
  }

  private void setLabel(int value, @Position int position) {
    label = value;
    labelPosition = position;
    if (value == 0) {
      messages.labelValue(position);
    }
  }

  private void append(int c, @Position int position) {
    if (length + 1 == text.length) {
      text = Arrays.copyOf(text, 2 * text.length);
      @Position int[] grown = new @Position int[text.length];
      System.arraycopy(positions, 0, grown, 0, length);
      positions = grown;
    }
    text[length] = (byte) c;
    positions[length++] = position;
  }

  private Statement statement(int first) {
    text[length] = Statement.END;
    positions[length] = endPosition;
    @Position int[] places = new @Position int[length + 1 - first];
    System.arraycopy(positions, first, places, 0, places.length);
    Literal[] constants = literals.toArray(NO_LITERALS);
    for (int i = 0; first > 0 && i < constants.length; i++) {
      Literal literal = constants[i];
      constants[i] = new Literal(literal.index() - first, literal.delimiter(), literal.value());
    }
    return new Statement(
        kind,
        fixed ? SourceForm.FIXED : SourceForm.FREE,
        label,
        labelPosition,
        Arrays.copyOfRange(text, first, length + 1),
        places,
        constants,
        broken);
  }
}
