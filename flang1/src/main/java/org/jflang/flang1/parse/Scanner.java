package org.jflang.flang1.parse;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Locale;
import org.jflang.flang1.source.Statement;
import org.jflang.shared.ids.Position;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.Ascii;

/**
 * A cursor over the characters of one statement. It never rests on a blank, so that the two source
 * forms differ only in where a keyword may end. Methods that take an index look ahead.
 */
final class Scanner {
  private static final int LONGEST_QUOTATION = 24;

  private final SyntaxMessages messages;
  private Statement statement;
  private boolean freeForm;
  private int at;
  private boolean quiet;

  Scanner(SyntaxMessages messages) {
    this.messages = messages;
  }

  void start(Statement next) {
    statement = next;
    freeForm = next.form() == SourceForm.FREE;
    quiet = next.isBroken();
    at = 0;
  }

  /** Keeps {@link #expected} from reporting for the rest of the statement. */
  void silence() {
    quiet = true;
  }

  boolean isFreeForm() {
    return freeForm;
  }

  int index() {
    return at;
  }

  void moveTo(int index) {
    at = skipBlank(index);
  }

  void skip() {
    moveTo(at + 1);
  }

  @Position
  int position() {
    return statement.position(at);
  }

  @Position
  int position(int index) {
    return statement.position(index);
  }

  int charAt(int index) {
    return statement.charAt(index);
  }

  String text(int from, int to) {
    return statement.substring(from, to);
  }

  boolean endsWith(String suffix) {
    int length = statement.length();
    return length >= suffix.length() && text(length - suffix.length(), length).equals(suffix);
  }

  /** Whether the source has a blank before the cursor, which fixed form's text leaves out. */
  boolean followsBlank() {
    return charAt(at - 1) == ' ' || position() != SourceFiles.advance(position(at - 1), 1);
  }

  int peek() {
    return charAt(at);
  }

  /** The first character after the current one that is not a blank. */
  int peekNext() {
    return charAt(skipBlank(at + 1));
  }

  boolean at(char c) {
    return peek() == c;
  }

  boolean atEnd() {
    return at(Statement.END);
  }

  boolean atName() {
    return Ascii.isNameStart(peek());
  }

  boolean atDigit() {
    return Ascii.isDigit(peek());
  }

  boolean accept(char c) {
    if (!at(c)) {
      return false;
    }
    skip();
    return true;
  }

  /** Takes two characters of punctuation. */
  boolean accept(char first, char second) {
    return at(first) && peekNext() == second && accept(first) && accept(second);
  }

  void expect(char c) {
    if (!accept(c)) {
      throw expected("'" + c + "'");
    }
  }

  /** Takes the bracket that ends a list. */
  void close(char bracket) {
    if (!accept(bracket)) {
      throw expected("',' or '" + bracket + "'");
    }
  }

  void expectEnd() {
    if (!atEnd()) {
      throw expected("the end of the statement");
    }
  }

  /**
   * Takes a keyword, which in fixed form a name may follow directly. A blank in the spelling is
   * optional; a final {@code (} must be there, but is not taken.
   */
  boolean keyword(String spelling) {
    int end = match(spelling);
    if (end < 0 || (freeForm && Ascii.isNameStart(charAt(end)))) {
      return false;
    }
    moveTo(end);
    return true;
  }

  void expectKeyword(String spelling) {
    if (!keyword(spelling)) {
      throw expected(spelling.replace("(", "").toUpperCase(Locale.ROOT));
    }
  }

  /** Takes a keyword that is not the start of a longer name, in either form. */
  boolean word(String spelling) {
    int end = match(spelling);
    if (end < 0 || Ascii.isNamePart(charAt(end))) {
      return false;
    }
    moveTo(end);
    return true;
  }

  /** Takes the letters whatever follows them. */
  boolean prefix(String spelling) {
    int end = match(spelling);
    if (end >= 0) {
      moveTo(end);
    }
    return end >= 0;
  }

  /** Takes {@code name =}. */
  boolean specifier(String name) {
    int start = at;
    if (atSpecifier() && word(name)) {
      return accept('=');
    }
    at = start;
    return false;
  }

  boolean atSpecifier() {
    return atName() && isEquals(afterName(at));
  }

  private int match(String spelling) {
    int index = at;
    for (int i = 0; i < spelling.length(); i++) {
      char c = spelling.charAt(i);
      if (c == ' ') {
        index = skipBlank(index);
      } else if (c == '(') {
        return charAt(skipBlank(index)) == '(' ? index : -1;
      } else if (charAt(index++) != c) {
        return -1;
      }
    }
    return index;
  }

  String name() {
    if (!atName()) {
      throw expected("a name");
    }
    return take(endOfName(at));
  }

  String digits() {
    if (!atDigit()) {
      throw expected("a number");
    }
    return take(endOfDigits(at));
  }

  /** Takes the text up to an index. */
  String take(int end) {
    String text = text(at, end);
    moveTo(end);
    return text;
  }

  /** Takes a character or Hollerith constant, and gives its value. */
  String literal() {
    String value = statement.literal(at);
    skip();
    return value;
  }

  int skipBlank(int index) {
    return charAt(index) == ' ' ? index + 1 : index;
  }

  int endOfName(int index) {
    while (Ascii.isNamePart(charAt(index))) {
      index++;
    }
    return index;
  }

  int afterName(int index) {
    return skipBlank(endOfName(index));
  }

  int endOfDigits(int index) {
    while (Ascii.isDigit(charAt(index))) {
      index++;
    }
    return index;
  }

  /** The index after the bracket that closes the one at an index, or the statement's end. */
  int afterBrackets(int open) {
    int depth = 0;
    for (int index = open; ; index++) {
      int c = charAt(index);
      if (c == '(' || c == '[') {
        depth++;
      } else if ((c == ')' || c == ']') && --depth == 0) {
        return skipBlank(index + 1);
      } else if (c == Statement.END) {
        return index;
      }
    }
  }

  /** The next index at this depth of brackets that holds one of some characters, or -1. */
  int find(int from, String wanted) {
    int index = from;
    while (true) {
      int c = charAt(index);
      if (c == Statement.END || c == ')' || c == ']') {
        return -1;
      } else if (c == '(' || c == '[') {
        index = afterBrackets(index);
      } else if (wanted.indexOf(c) >= 0) {
        return index;
      } else {
        index++;
      }
    }
  }

  /** Whether a lone {@code =}, no part of an operator or arrow, stands at an index. */
  boolean isEquals(int index) {
    return charAt(index) == '='
        && charAt(index + 1) != '='
        && charAt(index + 1) != '>'
        && (index == 0 || "=<>/".indexOf(charAt(index - 1)) < 0);
  }

  boolean isArrow(int index) {
    return charAt(index) == '=' && charAt(index + 1) == '>';
  }

  boolean isDoubleColon(int index) {
    return index >= 0 && charAt(index) == ':' && charAt(skipBlank(index + 1)) == ':';
  }

  /** Reports what should stand here, unless brackets that do not pair are the likelier cause. */
  SyntaxError expected(String wanted) {
    if (!quiet && bracketsPair()) {
      messages.expected(position(), wanted, quotation());
    }
    return new SyntaxError();
  }

  SyntaxError unknownStatement() {
    if (!quiet && bracketsPair()) {
      messages.unknownStatement(position(), quotation());
    }
    return new SyntaxError();
  }

  /** The text at the cursor, for a message. */
  String quotation() {
    int c = peek();
    if (c == Statement.END) {
      return "the end of the statement";
    } else if (c == Statement.STRING) {
      return "a character constant";
    } else if (c == Statement.HOLLERITH) {
      return "a Hollerith constant";
    } else if (c < ' ' || c > '~') {
      return String.format(Locale.ROOT, "the byte 0x%02X", c);
    }
    int end = Math.max(endOfName(at), at + 1);
    return "'" + text(at, Math.min(end, at + LONGEST_QUOTATION)) + "'";
  }

  private boolean bracketsPair() {
    IntArrayList open = new IntArrayList();
    for (int index = 0; index < statement.length(); index++) {
      int c = charAt(index);
      if (c == '(' || c == '[') {
        open.push(index);
      } else if (c == ')' || c == ']') {
        if (open.isEmpty()) {
          messages.unopenedBracket(position(index), text(index, index + 1));
          return false;
        }
        open.popInt();
      }
    }
    if (!open.isEmpty()) {
      int index = open.topInt();
      messages.unclosedBracket(position(index), text(index, index + 1));
    }
    return open.isEmpty();
  }
}
