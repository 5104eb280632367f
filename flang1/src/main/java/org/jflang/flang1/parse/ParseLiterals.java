package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Locale;
import org.jflang.flang1.source.Statement;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.text.Ascii;

/** Literal constants. */
final class ParseLiterals extends AbstractParser {
  ParseLiterals(Grammar grammar) {
    super(grammar);
  }

  /** Digits alone, as in {@code real*8 d1}. */
  @SynId
  int plainInteger() {
    return syn.newIntegerLiteral(in.position(), in.digits(), NONE);
  }

  /** An integer or real constant, or a string with a numeric kind before it. */
  @SynId
  int number() {
    int position = in.position();
    int endOfDigits = in.endOfDigits(in.index());
    if (in.charAt(endOfDigits) == '_' && in.charAt(endOfDigits + 1) == Statement.STRING) {
      int kind = plainInteger();
      in.skip();
      return syn.newStringLiteral(position, in.literal(), kind);
    }
    int end = endOfDigits;
    if (in.charAt(end) == '.' && Operators.closingDot(in, end) < 0) {
      end = in.endOfDigits(end + 1);
    }
    end = endOfExponent(end);
    String text = in.take(end);
    if (end == endOfDigits && atUnsignedSuffix()) {
      useUnsigned(position);
      in.skip();
      return syn.newUnsignedLiteral(position, text, kindSuffix());
    }
    return end == endOfDigits
        ? syn.newIntegerLiteral(position, text, kindSuffix())
        : syn.newRealLiteral(position, text, kindSuffix());
  }

  private boolean atUnsignedSuffix() {
    return in.at('u') && !Ascii.isLetter(in.charAt(in.index() + 1));
  }

  private int endOfExponent(int letter) {
    int c = in.charAt(letter);
    if (c != 'e' && c != 'd' && c != 'q') {
      return letter;
    }
    int sign = in.charAt(letter + 1);
    int digits = sign == '+' || sign == '-' ? letter + 2 : letter + 1;
    if (!Ascii.isDigit(in.charAt(digits))) {
      return letter;
    }
    if (c == 'q') {
      extension(in.position(letter), "the exponent letter Q");
    }
    return in.endOfDigits(digits);
  }

  private @SynId int kindSuffix() {
    if (!in.accept('_')) {
      return NONE;
    }
    return in.atDigit() ? plainInteger() : name();
  }

  @SynId
  int logical(String letters) {
    int position = in.position();
    if (letters.length() == 1) {
      extension(position, "an abbreviated logical constant");
    }
    Operators.skipDotted(in, letters);
    return syn.newLogicalLiteral(position, letters.charAt(0) == 't', kindSuffix());
  }

  @SynId
  int hollerith() {
    extension(in.position(), "a Hollerith constant");
    return syn.newHollerithLiteral(in.position(), in.literal());
  }

  /** A string, or a BOZ constant with its letter last. */
  @SynId
  int string() {
    int position = in.position();
    int letter = in.index() + 1;
    int radix = radix(in.charAt(letter));
    String value = in.literal();
    if (radix == 0 || in.endOfName(letter) != letter + 1) {
      return syn.newStringLiteral(position, value, NONE);
    }
    in.skip();
    extension(position, "a BOZ constant with its letter last");
    return boz(position, radix, value);
  }

  /** Whether the name at the cursor is the kind of a string or the letter of a BOZ constant. */
  boolean atPrefixedString() {
    int end = in.endOfName(in.index());
    return in.charAt(end) == Statement.STRING
        && (in.charAt(end - 1) == '_'
            || (end == in.index() + 1 && radix(in.peek()) != 0)
            || in.text(in.index(), end).equals("nc"));
  }

  @SynId
  int prefixedString() {
    int position = in.position();
    String prefix = in.name();
    if (prefix.endsWith("_")) {
      int kind = syn.newName(position, prefix.substring(0, prefix.length() - 1));
      return syn.newStringLiteral(position, in.literal(), kind);
    }
    if (prefix.equals("nc")) {
      extension(position, "an NCHARACTER constant");
      return syn.newKanjiLiteral(position, in.literal());
    }
    if (prefix.equals("x")) {
      extension(position, "X for a hexadecimal constant");
    }
    return boz(position, radix(prefix.charAt(0)), in.literal());
  }

  private static int radix(int letter) {
    return switch (letter) {
      case 'b' -> 2;
      case 'o' -> 8;
      case 'z', 'x' -> 16;
      default -> 0;
    };
  }

  private @SynId int boz(@Position int position, int radix, String value) {
    String digits = value.replace(" ", "").toLowerCase(Locale.ROOT);
    if (digits.isEmpty()) {
      messages.expected(position, "digits", "an empty constant");
      throw new SyntaxError();
    }
    for (int i = 0; i < digits.length(); i++) {
      if (Character.digit(digits.charAt(i), radix) < 0) {
        messages.badDigit(position, digits.substring(i, i + 1), radix);
        throw new SyntaxError();
      }
    }
    return syn.newBozLiteral(position, radix, digits);
  }
}
