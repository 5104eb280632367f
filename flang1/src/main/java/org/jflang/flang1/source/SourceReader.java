package org.jflang.flang1.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;

/** Turns a source file, with the files that it includes, into logical statements. */
public final class SourceReader {
  private static final String INCLUDE = "include";
  private static final Pattern LISTING_SWITCH = Pattern.compile("(?i)/(no)?list$");

  private final Options options;
  private final SourceFiles files;
  private final SourceMessages messages;
  private final IncludeSearch includes;

  /** The innermost file first. */
  private final Deque<StatementScanner> scanners = new ArrayDeque<>();

  private SourceReader(Options options, SourceFiles files, Diagnostics diagnostics) {
    this.options = options;
    this.files = files;
    messages = new SourceMessages(diagnostics);
    includes = new IncludeSearch(options, files, messages);
  }

  /** Starts on a file that the caller has entered in {@code files}. */
  public static SourceReader open(
      SourceFile file, Options options, SourceFiles files, Diagnostics diagnostics) {
    SourceReader reader = new SourceReader(options, files, diagnostics);
    LineSource lines =
        options.has(Switch.PREPROCESS)
            ? new Preprocessor(file, options, files, diagnostics)
            : new FileLines(file, reader.messages);
    reader.push(lines, options.sourceForm());
    return reader;
  }

  /** The text that {@code -E} writes. */
  public static byte[] preprocess(
      SourceFile file, Options options, SourceFiles files, Diagnostics diagnostics) {
    Preprocessor lines = new Preprocessor(file, options, files, diagnostics);
    return PreprocessedText.of(lines, file, files, options.has(Switch.LINE_MARKERS));
  }

  /** The text that {@code -E -dM} writes: the macros defined at the end of the file. */
  public static byte[] listMacros(
      SourceFile file, Options options, SourceFiles files, Diagnostics diagnostics) {
    Preprocessor lines = new Preprocessor(file, options, files, diagnostics);
    while (lines.next() != null) {
      // Only the directives matter.
    }
    return ByteStrings.bytes(lines.macros().listing());
  }

  /** The next statement, or null after the last. */
  public Statement next() {
    while (!scanners.isEmpty()) {
      Statement statement = scanners.peek().next();
      if (statement == null) {
        scanners.pop();
      } else if (isInclude(statement)) {
        String name = includedName(statement);
        push(
            includes.open(
                name, IncludeSearch.Style.FORTRAN, statement.position(0), scanners.size()),
            statement.form());
      } else {
        return statement;
      }
    }
    return null;
  }

  /** VMS programs add /LIST or /NOLIST, and blanks in the name meant nothing to them. */
  private String includedName(Statement statement) {
    String written = statement.literal(statement.length() - 1).stripTrailing();
    String plain = LISTING_SWITCH.matcher(written.replaceAll("\\s", "")).replaceFirst("");
    return !exists(written, statement) && exists(plain, statement) ? plain : written;
  }

  private boolean exists(String name, Statement statement) {
    return includes.find(name, IncludeSearch.Style.FORTRAN, statement.position(0)) != null;
  }

  private void push(LineSource lines, SourceForm form) {
    scanners.push(new StatementScanner(lines, form, options, files, messages));
  }

  private static boolean isInclude(Statement statement) {
    int last = statement.length() - 1;
    return last <= INCLUDE.length() + 1
        && statement.charAt(last) == Statement.STRING
        && statement.kind() == Statement.Kind.ORDINARY
        && statement.label() == 0
        && !statement.isBroken()
        && statement.substring(0, last).stripTrailing().equals(INCLUDE);
  }
}
