package org.jflang.driver.flags;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jflang.driver.flags.Flag.Spelling;
import org.jflang.driver.flags.Flag.Timing;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.shared.options.Switch;

/**
 * Every flag, declared once for the parser, the help and the manuals. The parser looks words up
 * itself: picocli would take joined values apart, and costs a cold start more than a small file
 * does.
 */
public final class FlagTable {
  private record Match(Timing timing, Consumer<Invocation> effect) {}

  private record Prefix(String text, Flag flag) {}

  /** A flag under one of its names. A separate value stands in the next word. */
  private record Named(Flag flag, boolean separate) {}

  private final List<Flag> flags = new ArrayList<>();
  private final Map<String, Named> names = new LinkedHashMap<>();
  private final List<Prefix> prefixes = new ArrayList<>();
  private String section = "";

  public FlagTable() {
    ModeFlags.declare(this);
    SourceFlags.declare(this);
    LanguageFlags.declare(this);
    CodeFlags.declare(this);
    LinkFlags.declare(this);
    ReportFlags.declare(this);
    OtherFlags.declare(this);
    prefixes.sort(Comparator.comparingInt(prefix -> -prefix.text().length()));
  }

  /** Applies a command line, whose response files have been expanded. */
  public void parse(List<String> words, Invocation invocation) {
    List<Match> matches = new ArrayList<>();
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (names.containsKey(word)) {
        matches.add(matchNamed(word, rest));
      } else if (word.startsWith("-") && !word.equals(FileNames.STREAM)) {
        matches.add(matchJoined(word));
      } else if (!word.isEmpty()) {
        matches.add(new Match(Timing.NORMAL, command -> command.addInput(word)));
      }
    }
    matches.sort(Comparator.comparing(Match::timing));
    for (Match match : matches) {
      match.effect().accept(invocation);
    }
  }

  /** In the order of their declarations. */
  List<Flag> flags() {
    return flags;
  }

  private Match matchJoined(String word) {
    for (Prefix prefix : prefixes) {
      if (word.startsWith(prefix.text())) {
        String value = word.substring(prefix.text().length());
        return match(prefix.flag(), new Use(prefix.text(), value, List.of(word)));
      }
    }
    throw new CommandError("unknown flag '" + word + "'" + Suggestions.hint(word, names.keySet()));
  }

  private Match matchNamed(String name, Iterator<String> rest) {
    Named named = names.get(name);
    if (!named.separate()) {
      return match(named.flag(), new Use(name, "", List.of(name)));
    } else if (!rest.hasNext()) {
      throw new CommandError("'" + name + "' needs a value");
    }
    String value = rest.next();
    return match(named.flag(), new Use(name, value, List.of(name, value)));
  }

  private static Match match(Flag flag, Use use) {
    return new Match(
        flag.timing(),
        invocation -> {
          invocation.settings.builder.addFlagAsWritten(use.words());
          flag.action().accept(invocation, use);
        });
  }

  /** Starts a section of the help. */
  void section(String title) {
    section = title;
  }

  /**
   * Declares a flag.
   *
   * @param synopses its spellings (see {@link Spelling}), separated by {@code |}
   */
  void value(
      String synopses, Timing timing, String description, BiConsumer<Invocation, Use> action) {
    List<Spelling> spellings = new ArrayList<>();
    for (String synopsis : synopses.split("\\|", -1)) {
      spellings.add(new Spelling(synopsis));
    }
    Flag flag = new Flag(section, spellings, description, timing, action);
    flags.add(flag);
    for (Spelling spelling : spellings) {
      String name = spelling.name();
      if (spelling.isJoined()) {
        prefixes.add(new Prefix(name, flag));
      }
      Named earlier = names.get(name);
      if (earlier != null && !earlier.flag().spellings().equals(spellings)) {
        throw new IllegalStateException("two flags are named " + name);
      }
      names.put(
          name, new Named(flag, spelling.isSeparate() || (earlier != null && earlier.separate())));
    }
  }

  void value(String synopses, String description, BiConsumer<Invocation, Use> action) {
    value(synopses, Timing.NORMAL, description, action);
  }

  void flag(String synopses, String description, Consumer<Invocation> action) {
    value(synopses, description, (invocation, use) -> action.accept(invocation));
  }

  void turnsOn(Switch setting, String synopses, String description) {
    flag(synopses, description, invocation -> invocation.settings.set(setting, true));
  }

  void turnsOff(Switch setting, String synopses, String description) {
    flag(synopses, description, invocation -> invocation.settings.set(setting, false));
  }

  /** Declares a flag that is harmless to ignore, for the reason given. */
  void ignored(String synopses, String reason) {
    flag(synopses, reason, invocation -> {});
  }

  /** Declares a flag that would change the program's meaning and is not implemented. */
  void refused(String synopses, String reason) {
    value(
        synopses,
        "An error: " + reason + ".",
        (invocation, use) -> {
          throw use.unsupported(reason);
        });
  }
}
