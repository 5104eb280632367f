package org.jflang.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line as names, numbers, strings and marks, which join to the line again. */
final class Tokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)[A-Za-z_][\\w$]*|\\d+(\\.\\d+)?([edED][-+]?\\d+)?(_\\w+)?|'[^']*'|\"[^\"]*\""
              + "|\\.[a-z]+\\.|::|=>|\\*\\*|//|[=/<>]=| +|.");

  /** The tokens from {@code start} up to {@code end}. */
  record Span(int start, int end) {}

  private final List<String> tokens;

  Tokens(String line) {
    tokens = TOKEN.matcher(line).results().map(MatchResult::group).toList();
  }

  static boolean isName(String token) {
    return Character.isLetter(token.charAt(0));
  }

  static boolean isNumber(String token) {
    return Character.isDigit(token.charAt(0));
  }

  /** The single tokens that pass a test. */
  List<Span> where(Predicate<String> test) {
    return IntStream.range(0, tokens.size())
        .filter(at -> test.test(tokens.get(at)))
        .mapToObj(at -> new Span(at, at + 1))
        .toList();
  }

  /** Each literal, name or bracket with the brackets and components that follow it. */
  List<Span> operands() {
    List<Span> operands = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      String token = tokens.get(at);
      if (isName(token) || isNumber(token) || token.matches("(?s)['\"].+|\\.(true|false)\\.|\\[")) {
        int end = token.equals("[") ? at : at + 1;
        while (end < tokens.size() && "([%".contains(tokens.get(end))) {
          end = tokens.get(end).equals("%") ? end + 2 : afterBracket(end);
        }
        operands.add(new Span(at, Math.min(end, tokens.size())));
      }
    }
    return operands;
  }

  /** The operands that are no keywords: something other than a name stands before them. */
  List<Span> values() {
    List<Span> marks = where(token -> token.matches("=|=>|\\(|\\*"));
    return marks.isEmpty()
        ? List.of()
        : operands().stream().filter(operand -> operand.start > marks.get(0).start).toList();
  }

  /** Each name with a sign and a value after it, as in {@code kind=8}, and the token before. */
  List<Span> keyedValues() {
    return where(token -> token.matches("[=:(%]")).stream()
        .filter(sign -> sign.start > 1 && sign.end < tokens.size())
        .filter(sign -> isName(tokens.get(sign.start - 1)))
        .map(
            sign ->
                new Span(
                    sign.start - 2,
                    Math.min(tokens.size(), sign.end + (tokens.get(sign.end).isBlank() ? 2 : 1))))
        .toList();
  }

  /** The names before an opening parenthesis. */
  List<Span> applied() {
    return where(Tokens::isName).stream()
        .filter(name -> name.end < tokens.size() && tokens.get(name.end).equals("("))
        .toList();
  }

  /** Each item of a list but the first, with the comma before it. */
  List<Span> items() {
    List<Span> items = new ArrayList<>();
    for (Span comma : where(","::equals)) {
      int end = comma.end;
      while (end < tokens.size() && !List.of(",", ")", "]", "::").contains(tokens.get(end))) {
        end = "([".contains(tokens.get(end)) ? afterBracket(end) : end + 1;
      }
      items.add(new Span(comma.start, end));
    }
    return items;
  }

  private int afterBracket(int opening) {
    int depth = 0;
    for (int at = opening; at < tokens.size(); at++) {
      depth += "([".contains(tokens.get(at)) ? 1 : ")]".contains(tokens.get(at)) ? -1 : 0;
      if (depth == 0) {
        return at + 1;
      }
    }
    return tokens.size();
  }

  String text(Span span) {
    return String.join("", tokens.subList(span.start, span.end));
  }

  /** The line with other text in a span's place. */
  String replace(Span span, String text) {
    return text(new Span(0, span.start)) + text + text(new Span(span.end, tokens.size()));
  }
}
