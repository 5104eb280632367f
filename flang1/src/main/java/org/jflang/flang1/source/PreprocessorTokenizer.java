package org.jflang.flang1.source;

import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.ids.Position;
import org.jflang.shared.text.Ascii;

/** Cuts text into preprocessing tokens, and remembers a constant that a line leaves open. */
final class PreprocessorTokenizer {
  /** What a line inherits: the delimiter of an open constant, or a Hollerith count; else zeros. */
  record Open(int delimiter, int hollerithLeft) {
    static final Open NOTHING = new Open(0, 0);
  }

  private final boolean escapes;
  private Line line;
  private int from;
  private int at;
  private int end;
  private int start;
  private int delimiter;
  private int hollerithLeft;

  PreprocessorTokenizer(boolean escapes) {
    this.escapes = escapes;
  }

  /** The tokens of a directive's text, in which {@code !} is a sign like any other. */
  static List<PreprocessorToken> split(String text, @Position int position, boolean escapes) {
    PreprocessorTokenizer tokenizer = new PreprocessorTokenizer(escapes);
    Line line = Line.of(text, position);
    tokenizer.begin(line, 0, line.end, Open.NOTHING);
    List<PreprocessorToken> tokens = new ArrayList<>();
    while (!tokenizer.atEnd()) {
      PreprocessorToken.Kind kind = tokenizer.advance();
      tokens.add(
          new PreprocessorToken(
              kind,
              kind == PreprocessorToken.Kind.BLANK ? " " : tokenizer.text(),
              position,
              false));
    }
    return tokens;
  }

  void begin(Line newLine, int newFrom, int newEnd, Open open) {
    line = newLine;
    from = newFrom;
    at = newFrom;
    start = newFrom;
    end = newEnd;
    delimiter = open.delimiter();
    hollerithLeft = open.hollerithLeft();
  }

  boolean atEnd() {
    return at >= end;
  }

  /** Whether the next token starts with this text, outside any constant. */
  boolean at(String text) {
    return !inConstant() && at < end && line.matches(at, text);
  }

  boolean inConstant() {
    return delimiter != 0 || hollerithLeft > 0;
  }

  /**
   * What the next line inherits, after so many blanks have filled this one: -1 for an ampersand.
   */
  Open open(int padding) {
    return inConstant()
        ? new Open(delimiter, delimiter != 0 ? 0 : Math.max(0, hollerithLeft - padding))
        : Open.NOTHING;
  }

  /** The offset of the last token. */
  int start() {
    return start;
  }

  /** The offset of the next token. */
  int offset() {
    return at;
  }

  String text() {
    return line.text(start, at);
  }

  PreprocessorToken next() {
    PreprocessorToken.Kind kind = advance();
    return new PreprocessorToken(kind, text(), line.position(start), true);
  }

  /** Steps over one token. */
  PreprocessorToken.Kind advance() {
    start = at;
    if (inConstant()) {
      return restOfConstant();
    }
    int c = line.at(at++);
    if (Ascii.isBlank(c)) {
      at = Math.min(end, line.skipBlanks(at));
      return PreprocessorToken.Kind.BLANK;
    }
    if (Ascii.isNameStart(c)) {
      skipNameParts();
      return PreprocessorToken.Kind.NAME;
    }
    if (Ascii.isDigit(c)) {
      return number();
    }
    if (Ascii.isQuote(c)) {
      delimiter = c;
      return restOfConstant();
    }
    if (c == '#' && line.at(at) == '#') {
      at++;
    }
    return PreprocessorToken.Kind.SIGN;
  }

  private void skipNameParts() {
    while (at < end && Ascii.isNamePart(line.bytes[at])) {
      at++;
    }
  }

  /**
   * The exponent and kind of {@code 1.E5_WP} belong to it; the operator of {@code 1.EQ.N} does not.
   */
  private PreprocessorToken.Kind number() {
    while (at < end && Ascii.isDigit(line.at(at))) {
      at++;
    }
    if (at < end && Ascii.toLower(line.at(at)) == 'h' && isHollerithCount()) {
      hollerithLeft = Holleriths.count(line.bytes, start, at++);
      return restOfConstant();
    }
    if (at < end && line.at(at) == '.' && !isOperator(at)) {
      at++;
    }
    skipNameParts();
    return PreprocessorToken.Kind.CONSTANT;
  }

  private boolean isHollerithCount() {
    return line.skipBlanks(from) == start || Holleriths.isCount(line.bytes, from, start);
  }

  private boolean isOperator(int dot) {
    int after = dot + 1;
    while (Ascii.isLetter(line.at(after))) {
      after++;
    }
    return after > dot + 1 && line.at(after) == '.';
  }

  private PreprocessorToken.Kind restOfConstant() {
    int taken = Math.min(hollerithLeft, end - at);
    at += taken;
    hollerithLeft -= taken;
    while (delimiter != 0 && at < end) {
      int c = line.at(at++);
      if (c == '\\' && escapes) {
        at = Math.min(end, at + 1);
      } else if (c == delimiter && at < end && line.at(at) == delimiter) {
        at++;
      } else if (c == delimiter) {
        delimiter = 0;
      }
    }
    return PreprocessorToken.Kind.CONSTANT;
  }
}
