package org.jflang.flang1.source;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.shared.ids.Position;
import org.jflang.shared.options.Options;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.Ascii;
import org.jflang.shared.text.PathNames;

/** Obeys the preprocessor's directives, and so decides which lines of which files are read. */
final class PreprocessorDirectives {
  /** An {@code #if} whose {@code #endif} has not come. */
  private static final class Conditional {
    final @Position int position;
    final int fileDepth;
    boolean active;

    /** Whether no later branch may be taken. */
    boolean decided;

    boolean hasElse;

    Conditional(@Position int position, int fileDepth) {
      this.position = position;
      this.fileDepth = fileDepth;
    }
  }

  private final SourceFiles files;
  private final IncludeSearch includes;
  private final MacroTable macros;
  private final MacroExpander expander;
  private final PreprocessorMessages messages;
  private final Path workingDirectory;

  /** The innermost first. The main file stays after its end. */
  private final Deque<FileLines> open = new ArrayDeque<>();

  private final Deque<Conditional> conditionals = new ArrayDeque<>();
  private final Set<Path> readOnce = new HashSet<>();

  PreprocessorDirectives(
      FileLines main,
      Options options,
      SourceFiles files,
      IncludeSearch includes,
      MacroTable macros,
      PreprocessorMessages messages) {
    this.files = files;
    this.includes = includes;
    this.macros = macros;
    this.messages = messages;
    workingDirectory = options.workingDirectory();
    expander = new MacroExpander(macros, messages);
    open.push(main);
  }

  /** The file that the last line came from. */
  FileLines file() {
    return open.peek();
  }

  /** The next line that is not skipped, or null. A directive, once obeyed, leaves an empty line. */
  Line next(LineLayout layout) {
    while (true) {
      Line line = file().next();
      if (line == null) {
        closeConditionals();
        if (open.size() == 1) {
          return null;
        }
        open.pop();
      } else if (layout.isPreprocessorLine(line)) {
        int hash = line.skipBlanks(line.start);
        obey(DirectiveText.read(line, hash + 1, file(), messages), line.position(hash));
        return Line.of("", line.position(hash));
      } else if (isActive()) {
        return line;
      }
    }
  }

  private boolean isActive() {
    return conditionals.isEmpty() || conditionals.peek().active;
  }

  private boolean inConditionalOfThisFile() {
    return !conditionals.isEmpty() && conditionals.peek().fileDepth == open.size();
  }

  private void closeConditionals() {
    while (inConditionalOfThisFile()) {
      messages.endifMissing(conditionals.pop().position);
    }
  }

  private void obey(String text, @Position int position) {
    String name = MacroTable.leadingName(text);
    String rest = text.substring(name.length()).strip();
    switch (name) {
      case "if", "ifdef", "ifndef" -> {
        Conditional conditional = new Conditional(position, open.size());
        conditional.decided = !isActive();
        conditionals.push(conditional);
        branch(name, rest, position);
      }
      case "elif", "elifdef", "elifndef", "else", "endif" -> {
        if (!inConditionalOfThisFile()) {
          messages.withoutIf(position, name);
        } else if (name.equals("endif")) {
          conditionals.pop();
        } else {
          branch(name, rest, position);
        }
      }
      default -> {
        if (isActive()) {
          obeyActive(name, rest, position);
        }
      }
    }
  }

  private void obeyActive(String name, String rest, @Position int position) {
    switch (name) {
      case "define" -> macros.define(rest, position);
      case "undef" -> macros.undefine(macroName(name, rest, position));
      case "include" -> include(rest, position);
      case "error" -> messages.errorDirective(position, rest);
      case "warning" -> messages.warningDirective(position, rest);
      case "pragma" -> {
        if (rest.equals("once")) {
          readOnce.add(identity(PathNames.toPath(file().file().name())));
        }
      }
      case "ident" -> {}
      case "line" -> {
        if (!LineMarkers.apply(expand(rest, position), position, files)) {
          messages.badLine(position);
        }
      }
      default -> {
        if (!name.isEmpty() || !(rest.isEmpty() || LineMarkers.apply(rest, position, files))) {
          messages.unknownDirective(position, name.isEmpty() ? rest : name);
        }
      }
    }
  }

  private void branch(String name, String rest, @Position int position) {
    Conditional conditional = conditionals.peek();
    if (conditional.hasElse) {
      messages.afterElse(position, name);
    }
    conditional.hasElse |= name.equals("else");
    conditional.active = !conditional.decided && holds(name, rest, position);
    conditional.decided |= conditional.active;
  }

  private boolean holds(String name, String rest, @Position int position) {
    return switch (name) {
      case "else" -> true;
      case "ifdef", "elifdef" -> macros.isDefined(macroName(name, rest, position));
      case "ifndef", "elifndef" -> !macros.isDefined(macroName(name, rest, position));
      default -> {
        List<PreprocessorToken> expanded = expander.expandCondition(macros.tokens(rest, position));
        yield PreprocessorCondition.holds(
            PreprocessorToken.join(expanded), macros, position, messages);
      }
    };
  }

  private String macroName(String directive, String rest, @Position int position) {
    String name = MacroTable.leadingName(rest);
    if (name.isEmpty()) {
      messages.macroNameNeeded(position, directive);
    }
    return name;
  }

  private void include(String rest, @Position int position) {
    String text = MacroTable.leadingName(rest).isEmpty() ? rest : expand(rest, position).strip();
    int opener = text.isEmpty() ? 0 : text.charAt(0);
    int close = text.indexOf(opener == '<' ? '>' : opener, 1);
    if (close < 0 || !(opener == '<' || Ascii.isQuote(opener))) {
      messages.badInclude(position);
      return;
    }
    String name = text.substring(1, close);
    IncludeSearch.Style style =
        opener == '<' ? IncludeSearch.Style.ANGLED : IncludeSearch.Style.QUOTED;
    Path path = includes.find(name, style, position);
    if (path == null || !readOnce.contains(identity(path))) {
      open.push(includes.open(name, style, position, open.size()));
    }
  }

  private Path identity(Path path) {
    return workingDirectory.resolve(path).normalize();
  }

  private String expand(String text, @Position int position) {
    return PreprocessorToken.join(
        expander.expand(macros.tokens(text, position), MacroExpander.NO_MORE));
  }
}
