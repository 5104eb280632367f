package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jflang.flang1.source.Statement;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynOperator;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.text.Ascii;

/** FORMAT statements: their items, and the canonical text that the runtime reads. */
final class ParseFormats extends Family {
  /** The numbers that follow a descriptor's letters. */
  private enum Operands {
    NOTHING,
    POSITION,
    WIDTH,
    DIGITS,
    EXPONENT
  }

  private record Descriptor(String code, Operands operands, boolean repeatable) {}

  /** Each comes before any that it starts with. */
  private static final List<Descriptor> DESCRIPTORS =
      Stream.of(
              descriptors("at dt q /", Operands.NOTHING, true),
              descriptors(
                  "bn bz dc dp lzp lzs lz rc rd rn rp ru rz sp ss s : $ \\",
                  Operands.NOTHING,
                  false),
              descriptors("tl tr t", Operands.POSITION, false),
              descriptors("a l", Operands.WIDTH, true),
              descriptors("b f i o z", Operands.DIGITS, true),
              descriptors("d en es ex e g", Operands.EXPONENT, true))
          .flatMap(group -> group)
          .toList();

  private final StringBuilder text = new StringBuilder();
  private final SynList variables = new SynList();

  ParseFormats(Grammar grammar) {
    super(grammar);
  }

  private static Stream<Descriptor> descriptors(
      String codes, Operands operands, boolean repeatable) {
    return Pattern.compile(" ")
        .splitAsStream(codes)
        .map(code -> new Descriptor(code, operands, repeatable));
  }

  @SynId
  int format() {
    if (statements.label() == 0) {
      messages.unlabelledFormat(statements.position());
      throw new SyntaxError();
    }
    text.setLength(0);
    variables.clear();
    return syn.newFormat(statements.position(), items(), text.toString(), variables.toArray());
  }

  private @SynId int[] items() {
    statements.enter();
    in.expect('(');
    text.append('(');
    SynList items = new SynList();
    while (!in.accept(')')) {
      if (!in.accept(',')) {
        text.append(items.isEmpty() ? "" : ",");
        items.add(item());
      }
    }
    text.append(')');
    statements.leave();
    return items.toArray();
  }

  private @SynId int item() {
    int position = in.position();
    if (in.at('*')) {
      text.append('*');
      return syn.newFormatGroup(position, star(), items());
    }
    boolean signed = in.at('-') || in.at('+');
    int count = signed ? signedNumber() : number();
    if (count != NONE && take("p")) {
      return syn.newFormatEdit(position, count, "p", NONE, NONE, NONE, "", EMPTY);
    } else if (signed) {
      throw in.expected("P after a signed number");
    } else if (take("x")) {
      if (count == NONE) {
        extension(position, "X without a count");
      }
      return syn.newFormatEdit(position, count, "x", NONE, NONE, NONE, "", EMPTY);
    }
    requirePositive(count, "a repeat count");
    if (in.at('(')) {
      return syn.newFormatGroup(position, count, items());
    } else if (in.at(Statement.STRING) || in.at(Statement.HOLLERITH)) {
      int string = syn.newFormatString(in.position(), string());
      return count == NONE
          ? string
          : syn.newFormatGroup(position, count, new @SynId int[] {string});
    }
    for (Descriptor descriptor : DESCRIPTORS) {
      if ((count == NONE || descriptor.repeatable()) && take(descriptor.code())) {
        return edit(position, count, descriptor);
      }
    }
    throw in.expected(
        count == NONE ? "an edit descriptor" : "an edit descriptor that can be repeated");
  }

  private @SynId int edit(@Position int position, @SynId int repeat, Descriptor descriptor) {
    String code = descriptor.code();
    Operands operands = descriptor.operands();
    if (code.equals("dt")) {
      String typeName = in.at(Statement.STRING) ? string() : "";
      return syn.newFormatEdit(
          position, repeat, code, NONE, NONE, NONE, typeName, derivedTypeValues());
    }
    int width =
        operands == Operands.NOTHING
            ? NONE
            : operands == Operands.POSITION ? requiredNumber() : number();
    if (code.equals("a") || code.equals("t")) {
      requirePositive(width, code.equals("a") ? "the width of A" : "the position of T");
    } else if (width == NONE && (operands != Operands.NOTHING || "q$\\".contains(code))) {
      extension(position, "this form of the edit descriptor " + code.toUpperCase(Locale.ROOT));
    }
    boolean hasDigits =
        width != NONE
            && (operands == Operands.DIGITS || operands == Operands.EXPONENT)
            && take(".");
    int digits = hasDigits ? requiredNumber() : NONE;
    boolean hasExponent =
        hasDigits
            && operands == Operands.EXPONENT
            && (Ascii.isDigit(in.peekNext()) || in.peekNext() == '<')
            && take("e");
    return syn.newFormatEdit(
        position, repeat, code, width, digits, hasExponent ? requiredNumber() : NONE, "", EMPTY);
  }

  private @SynId int[] derivedTypeValues() {
    if (!take("(")) {
      return EMPTY;
    }
    SynList values = new SynList();
    do {
      values.add(signedNumber());
    } while (take(","));
    in.close(')');
    text.append(')');
    return values.toArray();
  }

  /**
   * Takes characters, between which blanks mean nothing in either form, and adds them to the text.
   */
  private boolean take(String code) {
    int start = in.index();
    for (int i = 0; i < code.length(); i++) {
      if (!in.accept(code.charAt(i))) {
        in.moveTo(start);
        return false;
      }
    }
    text.append(code.toUpperCase(Locale.ROOT));
    return true;
  }

  private String string() {
    String value = in.literal();
    text.append('\'').append(value.replace("'", "''")).append('\'');
    return value;
  }

  private @SynId int signedNumber() {
    int position = in.position();
    if (take("-")) {
      return syn.newUnary(position, SynOperator.NEGATE, requiredNumber());
    }
    in.accept('+');
    return requiredNumber();
  }

  private @SynId int requiredNumber() {
    int number = number();
    if (number == NONE) {
      throw in.expected("a number");
    }
    return number;
  }

  private @SynId int number() {
    int position = in.position();
    if (in.accept('<')) {
      extension(position, "a variable format expression");
      int value = grammar.expressions.arithmetic();
      in.expect('>');
      text.append("<>");
      variables.add(value);
      return value;
    }
    int start = text.length();
    while (in.atDigit()) {
      text.append(in.digits());
    }
    return text.length() == start
        ? NONE
        : syn.newIntegerLiteral(position, text.substring(start), NONE);
  }

  private void requirePositive(@SynId int number, String what) {
    if (number != NONE
        && syn.is(number, SynKind.INTEGER_LITERAL)
        && syn.integerLiteralDigits(number).chars().allMatch(digit -> digit == '0')) {
      messages.zeroInFormat(syn.position(number), what);
    }
  }
}
