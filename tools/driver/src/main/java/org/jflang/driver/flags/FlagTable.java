package org.jflang.driver.flags;

import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Stack;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jflang.driver.flags.Flag.Spelling;
import org.jflang.driver.flags.Flag.Timing;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.shared.options.Switch;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;

/**
 * Every flag, for the picocli commands from which the parser, the help and the manuals come. An
 * option costs far more to build than to use, so the parser gets each when a command first has it.
 */
public final class FlagTable {
  private record Match(Timing timing, Consumer<Invocation> effect) {}

  private record Prefix(String text, Flag flag) {
    Use use(String word) {
      return new Use(text, word.substring(text.length()), List.of(word));
    }
  }

  private record Name(String text, Flag flag, String description) {}

  private final Map<String, Name> names = new LinkedHashMap<>();
  private final CommandSpec spec = CommandSpec.create().name("flang").interpolateVariables(false);
  private final List<Prefix> prefixes = new ArrayList<>();
  private final List<Match> matches = new ArrayList<>();
  private final List<Consumer<Invocation>> conclusions = new ArrayList<>();
  private final CommandLine parser;
  private String section = "";

  public FlagTable() {
    ModeFlags.declare(this);
    SourceFlags.declare(this);
    LanguageFlags.declare(this);
    CodeFlags.declare(this);
    LinkFlags.declare(this);
    ReportFlags.declare(this);
    SynonymFlags.declare(this);
    OtherFlags.declare(this);
    prefixes.sort(Comparator.comparingInt(prefix -> -prefix.text().length()));
    spec.addPositional(otherWords());
    // A compiler's flags have one dash and joined values, which picocli would take apart. So it
    // matches whole names only, and every other word comes to takeOtherWords.
    parser =
        new CommandLine(spec)
            .setPosixClusteredShortOptionsAllowed(false)
            .setSeparator("\0")
            .setEndOfOptionsDelimiter("\0\0")
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .setUnmatchedOptionsArePositionalParams(true);
  }

  /** Applies a command line, whose response files have been expanded. */
  public void parse(List<String> words, Invocation invocation) {
    for (Match match : match(words)) {
      match.effect().accept(invocation);
    }
    conclusions.forEach(conclusion -> conclusion.accept(invocation));
  }

  private synchronized List<Match> match(List<String> words) {
    matches.clear();
    for (String word : words) {
      if (names.containsKey(word) && !spec.optionsMap().containsKey(word)) {
        spec.addOption(option(names.get(word)));
      }
    }
    try {
      parser.parseArgs(words.toArray(String[]::new));
    } catch (ParameterException e) {
      throw e.getCause() instanceof CommandError cause ? cause : new CommandError(e.getMessage());
    }
    return matches.stream().sorted(Comparator.comparing(Match::timing)).toList();
  }

  /** The command with all its options. */
  CommandSpec spec() {
    CommandSpec whole = CommandSpec.create().name("flang").interpolateVariables(false);
    names.values().forEach(name -> whole.addOption(option(name)));
    return new CommandLine(whole.addPositional(otherWords())).getCommandSpec();
  }

  private OptionSpec option(Name name) {
    boolean separate =
        name.flag().spellings().stream()
            .anyMatch(spelling -> spelling.isSeparate() && spelling.name().equals(name.text()));
    return OptionSpec.builder(name.text())
        .userObject(name.flag())
        .description(name.description())
        .parameterConsumer(
            (words, option, command) -> takeNamed(name.flag(), name.text(), separate, words))
        .build();
  }

  private PositionalParamSpec otherWords() {
    return PositionalParamSpec.builder()
        .index("0..*")
        .arity("0..*")
        .type(List.class)
        .auxiliaryTypes(File.class)
        .parameterConsumer((words, argument, command) -> takeOtherWords(words))
        .build();
  }

  @SuppressWarnings("JdkObsolete") // picocli's interface has a Stack
  private void takeOtherWords(Stack<String> words) {

    do {
      String word = words.pop();
      if (word.startsWith("-") && !word.equals(FileNames.STREAM)) {
        takeJoined(word);
      } else if (!word.isEmpty()) {
        matches.add(new Match(Timing.NORMAL, invocation -> invocation.addInput(word)));
      }
    } while (!words.isEmpty() && !names.containsKey(words.peek()));
  }

  private void takeJoined(String word) {
    prefixOf(word)
        .ifPresentOrElse(
            prefix -> add(prefix.flag(), prefix.use(word)),
            () -> matches.add(new Match(Timing.NORMAL, invocation -> unknown(word, invocation))));
  }

  private Optional<Prefix> prefixOf(String word) {
    return prefixes.stream().filter(prefix -> word.startsWith(prefix.text())).findFirst();
  }

  private void unknown(String word, Invocation invocation) {
    invocation.refuseUnknown(
        "unknown flag '" + word + "'" + Suggestions.hint(word, names.keySet()));
  }

  @SuppressWarnings("JdkObsolete")
  private void takeNamed(Flag flag, String name, boolean separate, Stack<String> words) {
    if (!separate) {
      add(flag, new Use(name, "", List.of(name)));
    } else if (words.isEmpty()) {
      throw new CommandError("'" + name + "' needs a value");
    } else {
      String value = words.pop();
      add(flag, new Use(name, value, List.of(name, value)));
    }
  }

  private void add(Flag flag, Use use) {
    matches.add(
        new Match(
            flag.timing(),
            invocation -> {
              invocation.settings.builder.addFlagAsWritten(use.words());
              flag.action().accept(invocation, use);
            }));
  }

  /** Starts a section of the help. */
  void section(String title) {
    section = title;
  }

  /**
   * Declares a flag. Each of its names is an option, since picocli does not tell which name of an
   * option matched; the first carries the description.
   *
   * @param synopses its spellings (see {@link Spelling}), separated by {@code |}
   */
  void value(
      String synopses, Timing timing, String description, BiConsumer<Invocation, Use> action) {
    Flag flag = new Flag(section, List.of(synopses.split("\\|", -1)), timing, action);
    List<Spelling> spellings = flag.spellings();
    for (Spelling spelling : spellings) {
      String name = spelling.name();
      if (spelling.isJoined()) {
        prefixes.add(new Prefix(name, flag));
      }
      String shown = spelling.equals(spellings.get(0)) ? description : "";
      Name earlier = names.putIfAbsent(name, new Name(name, flag, shown));
      if (earlier != null && !earlier.flag().equals(flag)) {
        throw new IllegalArgumentException("two flags are called " + name);
      }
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

  /** Declares a flag that stands for another, of one word. A value is joined to that word. */
  void synonym(String synopses, String meant) {
    value(
        synopses, "As " + meant + ".", (invocation, use) -> apply(meant + use.value(), invocation));
  }

  /** Does at once what a flag of one word does. */
  void apply(String word, Invocation invocation) {
    if (names.containsKey(word)) {
      names.get(word).flag().action().accept(invocation, new Use(word, "", List.of(word)));
    } else {
      Prefix prefix = prefixOf(word).orElseThrow();
      prefix.flag().action().accept(invocation, prefix.use(word));
    }
  }

  /** Adds a step that follows all flags, for what depends on several of them. */
  void conclude(Consumer<Invocation> conclusion) {
    conclusions.add(conclusion);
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
