package org.jflang.flang1.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jflang.flang1.source.LineLayout.Content;
import org.jflang.flang1.source.PreprocessorTokenizer.Open;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.Ascii;

/**
 * Gives a file's lines with directives obeyed and macros expanded. The lines obey the source form,
 * so compiling the output of {@code -E} is the same as compiling the original.
 */
final class Preprocessor implements LineSource {
  private final MacroTable macros;
  private final PreprocessorDirectives directives;
  private final MacroExpander expander;
  private final LineLayout layout;
  private final PreprocessorTokenizer tokenizer;
  private final int lineLength;
  private final boolean expandsSentinels;
  private final Deque<Line> ready = new ArrayDeque<>();

  /** The constant that the last line of code left open. */
  private Open open = Open.NOTHING;

  /** A line that was read in search of a macro's arguments, but starts a new statement. */
  private Line lookahead;

  Preprocessor(SourceFile file, Options options, SourceFiles files, Diagnostics diagnostics) {
    SourceMessages sourceMessages = new SourceMessages(diagnostics);
    PreprocessorMessages messages = new PreprocessorMessages(diagnostics);
    IncludeSearch includes = new IncludeSearch(options, files, sourceMessages);
    FileLines main = new FileLines(file, sourceMessages);
    macros = new MacroTable(options, files, messages);
    directives = new PreprocessorDirectives(main, options, files, includes, macros, messages);
    expander = new MacroExpander(macros, messages);
    layout = new LineLayout(options, options.sourceForm());
    tokenizer = new PreprocessorTokenizer(options.backslashEscapes());
    lineLength = options.fixedLineLength();
    expandsSentinels = !options.has(Switch.VERBATIM_COMMENTS);
  }

  MacroTable macros() {
    return macros;
  }

  @Override
  public Line next() {
    if (!ready.isEmpty()) {
      return ready.poll();
    }
    Line line = nextOriginal();
    if (line == null) {
      return null;
    }
    Content content = layout.classify(line);
    if (content == Content.COMMENT) {
      return expandsSentinels ? withSentinelExpanded(line) : line;
    }
    Open inherited = layout.isFixed() && !layout.marked ? Open.NOTHING : open;
    int from = layout.hasOnlyLabel(line) ? layout.textStart : layout.labelStart;
    if (!needsWork(line, from, inherited)) {
      noteOpen(line, layout.padding);
      return line;
    }
    new Rewrite(line, from, inherited, content, line.text(line.start, layout.labelStart)).run();
    return ready.poll();
  }

  /** A comment is left alone, unless a macro right after its sign spells a sentinel. */
  private Line withSentinelExpanded(Line line) {
    int sign = line.skipBlanks(line.start);
    int from = sign + 1;
    int to = from;
    while (Ascii.isNamePart(line.at(to))) {
      to++;
    }
    boolean isSign = line.at(sign) == '!' || (line.at(sign) == '*' && sign == line.start);
    if (!isSign || to == from || !macros.isDefined(line, from, to)) {
      return line;
    }
    String word = macros.firstWord(line.text(from, to));
    if (!word.contains("$")) {
      return line;
    }
    new Rewrite(line, from, Open.NOTHING, Content.COMMENT, "!" + word).run();
    return ready.poll();
  }

  private Line nextOriginal() {
    Line line = lookahead == null ? directives.next(layout) : lookahead;
    lookahead = null;
    return line;
  }

  /** Whether the line has a macro, a C comment, a final backslash or a name that may go on. */
  private boolean needsWork(Line line, int from, Open inherited) {
    tokenizer.begin(line, from, layout.textEnd, inherited);
    while (!tokenizer.atEnd() && !tokenizer.at("!")) {
      if (atCComment() || tokenizer.at("\\")) {
        return true;
      }
      if (tokenizer.advance() == PreprocessorToken.Kind.NAME
          && (macros.isDefined(line, tokenizer.start(), tokenizer.offset())
              || touchesMargin(line, tokenizer.offset()))) {
        return true;
      }
    }
    return false;
  }

  /** The slash and star may also be two items of a format, if a parenthesis follows. */
  private boolean atCComment() {
    return tokenizer.at("/*") && !tokenizer.at("/*(");
  }

  private boolean touchesMargin(Line line, int offset) {
    return layout.isFixed() ? offset - line.start == lineLength : line.at(offset) == '&';
  }

  private void noteOpen(Line line, int padding) {
    boolean continues = layout.isFixed() || line.endsWith('&');
    open = continues ? tokenizer.open(layout.isFixed() ? padding : -1) : Open.NOTHING;
  }

  /** The expansion of one line, and of the lines over which its macro calls go on. */
  private final class Rewrite {
    private final Line first;
    private final int firstFrom;
    private final Open inherited;
    private final Content content;
    private final String sentinel;

    /** The last line read, and its part that is no token: an ampersand and a comment. */
    private Line last;

    private int tail;
    private int padding;
    private boolean joined;

    Rewrite(Line line, int from, Open inherited, Content content, String sentinel) {
      first = line;
      firstFrom = from;
      this.inherited = inherited;
      this.content = content;
      this.sentinel = sentinel;
      padding = layout.padding;
    }

    void run() {
      List<PreprocessorToken> tokens = new ArrayList<>();
      read(first, firstFrom, first.end, inherited, tokens);
      joinSplitName(tokens);
      LineBuilder text = new LineBuilder().add(first, first.start, firstFrom);
      expander.expand(tokens, this::more).forEach(text::add);
      int code = text.length();
      Line line = text.add(last, tail, last.end).build(last.position(last.end));
      if (layout.isFixed() && lineLength != Options.UNLIMITED) {
        int growth = Math.max(0, line.end - (first.end - first.start));
        fold(line, joined ? code + padding : lineLength + growth);
      } else {
        scan(line, line.end);
        noteOpen(line, 0);
        ready.add(line);
      }
    }

    /** Adds a line's tokens, and those of any line that a backslash or a C comment joins to it. */
    private void read(Line line, int from, int to, Open constant, List<PreprocessorToken> tokens) {
      last = line;
      tokenizer.begin(last, from, to, constant);
      while (!tokenizer.atEnd() && !tokenizer.at("!") && !atFinalAmpersand()) {
        int at = tokenizer.offset();
        FileLines.Place after = atCComment() ? directives.file().skipComment(last, at) : null;
        if (after != null) {
          tokens.add(
              new PreprocessorToken(
                  PreprocessorToken.Kind.BLANK, blanksFor(after, at), last.position(at), false));
        } else if (tokenizer.at("\\") && last.skipBlanks(at + 1) == last.end) {
          Line next = directives.file().next();
          after = next == null ? null : new FileLines.Place(next, next.start);
        }
        if (after == null) {
          tokens.add(tokenizer.next());
        } else {
          joined |= after.line() != last;
          last = after.line();
          tokenizer.begin(last, after.offset(), last.end, Open.NOTHING);
        }
      }
      tail = tokenizer.offset();
      if (!layout.isFixed() && tokenizer.inConstant() && last.endsWith('&')) {
        PreprocessorToken part = tokens.remove(tokens.size() - 1);
        tail = last.trim(last.start, last.end) - 1;
        String text = part.text().substring(0, Math.max(0, part.text().lastIndexOf('&')));
        tokens.add(new PreprocessorToken(part.kind(), text, part.position(), true));
      } else if (to < line.end && last == line) {
        tail = line.end;
      }
    }

    private boolean atFinalAmpersand() {
      if (layout.isFixed() || !tokenizer.at("&")) {
        return false;
      }
      int next = last.skipBlanks(tokenizer.offset() + 1);
      return next == last.end || last.at(next) == '!';
    }

    /** What replaces a C comment. After one that starts a line, the rest keeps its columns. */
    private String blanksFor(FileLines.Place after, int start) {
      if (last.skipBlanks(last.start) != start) {
        return last.matches(start, "/**/") ? "" : " ";
      }
      return " ".repeat(after.offset() - (after.line() == last ? start : after.line().start));
    }

    /** Makes one token of a name that goes on in the very next line. */
    private void joinSplitName(List<PreprocessorToken> tokens) {
      while (!tokens.isEmpty()
          && tokens.get(tokens.size() - 1).kind() == PreprocessorToken.Kind.NAME) {
        Line next = directives.file().peek();
        if (!touchesMargin(last, tail)
            || next == null
            || !layout.continues(next, content)
            || !Ascii.isNamePart(next.at(layout.textStart))) {
          return;
        }
        PreprocessorToken name = tokens.remove(tokens.size() - 1);
        List<PreprocessorToken> rest = more(false);
        String whole = name.text() + rest.get(0).text();
        tokens.add(
            new PreprocessorToken(PreprocessorToken.Kind.NAME, whole, name.position(), false));
        tokens.addAll(rest.subList(1, rest.size()));
      }
    }

    /** The next line's tokens if it continues the statement; as in C, any line's if needed. */
    private List<PreprocessorToken> more(boolean needed) {
      if (needed && commentClosesParenthesis()) {
        List<PreprocessorToken> tokens = new ArrayList<>();
        tokens.add(
            new PreprocessorToken(PreprocessorToken.Kind.SIGN, "!", last.position(tail), true));
        read(last, tail + 1, last.end, Open.NOTHING, tokens);
        return tokens;
      }
      boolean asked = layout.isFixed() || last.at(tail) == '&';
      if (lookahead != null || !(asked || needed)) {
        return null;
      }
      Line line;
      do {
        line = nextOriginal();
      } while (line != null && layout.classify(line) == Content.COMMENT);
      if (line == null || (layout.isFixed() && !layout.marked && !needed)) {
        lookahead = line;
        return null;
      }
      List<PreprocessorToken> tokens = new ArrayList<>();
      Open constant = tokenizer.open(layout.isFixed() ? padding : -1);
      int from = layout.hasOnlyLabel(line) ? layout.textStart : layout.labelStart;
      if (!tokenizer.inConstant() && !layout.marked) {
        tokens.add(
            new PreprocessorToken(PreprocessorToken.Kind.BLANK, " ", line.position(from), false));
      } else if (tokenizer.inConstant() && layout.isFixed()) {
        tokens.add(
            new PreprocessorToken(
                PreprocessorToken.Kind.CONSTANT, " ".repeat(padding), line.position(from), false));
      } else if (!layout.marked) {
        from = line.skipBlanks(from);
      }
      joined = true;
      padding = layout.padding;
      read(line, from, layout.textEnd, constant, tokens);
      return tokens;
    }

    /** Whether what looked like a comment is rather the rest of an argument, as in S(Oh!). */
    private boolean commentClosesParenthesis() {
      int depth = 0;
      for (int at = tail; at < last.end; at++) {
        depth += last.at(at) == '(' ? 1 : last.at(at) == ')' ? -1 : 0;
      }
      return last.at(tail) == '!' && depth < 0 && !continues();
    }

    private boolean continues() {
      Line next = directives.file().peek();
      return layout.isFixed() && next != null && layout.continues(next, content);
    }

    /** Leaves the tokenizer at the line's comment, or at the margin. */
    private void scan(Line line, int margin) {
      tokenizer.begin(line, firstFrom - first.start, Math.min(line.end, margin), inherited);
      while (!tokenizer.atEnd() && !tokenizer.at("!")) {
        tokenizer.advance();
      }
    }

    /** Queues the part of a fixed-form line before a margin, on as many lines as it takes. */
    private void fold(Line line, int margin) {
      scan(line, margin);
      int end = Math.min(line.end, tokenizer.offset());
      noteOpen(line, margin - end);
      boolean continuesConstant = tokenizer.inConstant();
      if (margin == lineLength
          || (!continuesConstant && line.trim(0, line.end) <= Math.min(margin, lineLength))) {
        ready.add(line);
        return;
      }
      String mark = "%-5s&".formatted(sentinel);
      int width = Math.max(1, lineLength - mark.length());
      LineBuilder code = new LineBuilder();
      if (continuesConstant) {
        // Blanks before the constant make it reach the last column where it reached the margin.
        int start = tokenizer.start();
        int shift =
            margin < lineLength ? lineLength - margin : Math.floorMod(lineLength - margin, width);
        code.add(line, 0, start).add(" ".repeat(shift), line.position(start)).add(line, start, end);
      } else {
        code.add(line, 0, line.trim(0, end));
      }
      Line whole = code.build(line.position(end));
      for (int from = 0, to = lineLength; from == 0 || from < whole.end; from = to, to += width) {
        ready.add(
            new LineBuilder()
                .add(from == 0 ? "" : mark, whole.position(from))
                .add(whole, from, Math.min(to, whole.end))
                .build(whole.position(to)));
      }
    }
  }
}
