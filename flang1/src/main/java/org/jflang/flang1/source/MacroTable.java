package org.jflang.flang1.source;

import static org.jflang.shared.ids.Ids.NONE;

import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jflang.shared.ids.Position;
import org.jflang.shared.options.Macro;
import org.jflang.shared.options.Options;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFiles;

/** The macros that are defined. */
final class MacroTable {
  /** The parameter that {@code ...} declares. */
  static final String REST = "__VA_ARGS__";

  private static final String FILE = "__FILE__";
  private static final String LINE = "__LINE__";
  private static final Pattern NAME = Pattern.compile("[A-Za-z_$][\\w$]*");

  private final Map<String, MacroDefinition> definitions = new HashMap<>();

  /** The lengths, modulo 64, of the names that start with each character: most names fail this. */
  private final long[] lengths = new long[128];

  private final SourceFiles files;
  private final PreprocessorMessages messages;
  private final boolean escapes;

  MacroTable(Options options, SourceFiles files, PreprocessorMessages messages) {
    this.files = files;
    this.messages = messages;
    escapes = options.backslashEscapes();
    define(FILE, NONE);
    define(LINE, NONE);
    define("__DATE__ " + time(options, "MMM ppd yyyy"), NONE);
    define("__TIME__ " + time(options, "HH:mm:ss"), NONE);
    for (Macro macro : options.macros()) {
      if (macro.defined()) {
        define(macro.name() + " " + macro.body(), NONE);
      } else {
        undefine(macro.name());
      }
    }
  }

  /** The name that starts a text, or the empty string. */
  static String leadingName(String text) {
    Matcher name = NAME.matcher(text);
    return name.lookingAt() ? name.group() : "";
  }

  /** Whether bytes that spell a name spell a macro's. */
  boolean isDefined(Line line, int from, int to) {
    return (lengths[line.bytes[from]] & 1L << (to - from)) != 0 && isDefined(line.text(from, to));
  }

  boolean isDefined(String name) {
    return definitions.containsKey(name);
  }

  /** The token with which a name's expansion starts, if no argument supplies it. */
  String firstWord(String name) {
    Set<String> seen = new HashSet<>();
    String word = name;
    while (isDefined(word) && seen.add(word)) {
      List<PreprocessorToken> body = definitions.get(word).body();
      word = body.isEmpty() ? "" : body.get(0).text();
    }
    return word;
  }

  /** The macro that a name stands for where it is, or null. */
  MacroDefinition find(PreprocessorToken name) {
    MacroDefinition definition = definitions.get(name.text());
    if (definition == null || !isPlace(name.text()) || !definition.body().isEmpty()) {
      return definition;
    }
    Location place = files.locate(name.position());
    String text = name.text().equals(FILE) ? quote(place.file()) : String.valueOf(place.line());
    PreprocessorToken value =
        new PreprocessorToken(PreprocessorToken.Kind.CONSTANT, text, name.position(), false);
    return new MacroDefinition(name.text(), null, false, List.of(value));
  }

  /** Defines a macro from the text after {@code #define}. */
  void define(String text, @Position int position) {
    String name = leadingName(text);
    if (name.isEmpty()) {
      messages.macroNameNeeded(position, "define");
      return;
    }
    String rest = text.substring(name.length());
    List<String> parameters = null;
    boolean variadic = false;
    if (rest.startsWith("(")) {
      int close = rest.indexOf(')');
      String list = rest.substring(1, Math.max(1, close)).strip();
      variadic = list.endsWith("...");
      parameters = parameters(list, variadic);
      if (close < 0 || !areDistinctNames(parameters)) {
        messages.badParameters(position, name);
        return;
      }
      rest = rest.substring(close + 1);
    }
    List<PreprocessorToken> body = tokens(rest, position);
    if (!body.isEmpty() && (body.get(0).is("##") || body.get(body.size() - 1).is("##"))) {
      messages.misplacedPaste(position, name);
      return;
    }
    enter(new MacroDefinition(name, parameters, variadic, body), position);
  }

  void undefine(String name) {
    definitions.remove(name);
  }

  /** The tokens of a directive's text. The empty C comment parts tokens but leaves no blank. */
  List<PreprocessorToken> tokens(String text, @Position int position) {
    List<PreprocessorToken> tokens = new ArrayList<>();
    for (String part : text.strip().split(DirectiveText.EMPTY_COMMENT, -1)) {
      tokens.addAll(PreprocessorTokenizer.split(part, position, escapes));
    }
    return tokens;
  }

  /** A character constant with this value. */
  String quote(String value) {
    return '"' + (escapes ? value.replace("\\", "\\\\") : value).replace("\"", "\"\"") + '"';
  }

  /** A {@code #define} line for each macro, sorted. */
  String listing() {
    return definitions.values().stream()
        .filter(definition -> !isPlace(definition.name()))
        .map(definition -> "#define " + definition.spelling() + "\n")
        .sorted()
        .collect(Collectors.joining());
  }

  private void enter(MacroDefinition definition, @Position int position) {
    String name = definition.name();
    MacroDefinition old = definitions.put(name, definition);
    if (old != null && position != NONE && !old.spelling().equals(definition.spelling())) {
      messages.redefined(position, name);
    }
    lengths[name.charAt(0)] |= 1L << name.length();
  }

  private static List<String> parameters(String list, boolean variadic) {
    if (list.isEmpty()) {
      return List.of();
    }
    String[] names = list.substring(0, list.length() - (variadic ? 3 : 0)).split(",", -1);
    Arrays.setAll(names, i -> names[i].strip());
    if (variadic && names[names.length - 1].isEmpty()) {
      names[names.length - 1] = REST;
    }
    return List.of(names);
  }

  private static boolean areDistinctNames(List<String> names) {
    return names.stream().filter(NAME.asMatchPredicate()).distinct().count() == names.size();
  }

  private static boolean isPlace(String name) {
    return name.equals(FILE) || name.equals(LINE);
  }

  private static String time(Options options, String pattern) {
    return '"' + DateTimeFormatter.ofPattern(pattern, Locale.US).format(options.startTime()) + '"';
  }
}
