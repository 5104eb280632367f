package org.jflang.flang1.source;

import java.util.regex.Pattern;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.jflang.shared.text.Ascii;

/** Finds the fields of one line after another, and follows the directives that change the form. */
final class LineLayout {
  /** What a line holds. */
  enum Content {
    COMMENT,
    /** Starts with {@code #}. */
    PREPROCESSOR,
    FORTRAN,
    OPENMP,
    DIRECTIVE
  }

  /** The column of the continuation mark in fixed form, which is also the width of the margin. */
  static final int MARK_COLUMN = 6;

  private static final String OPENMP_SENTINEL = "$omp";
  private static final String[] DIRECTIVE_SENTINELS = {"dir$", "pgi$", "vd$", "$pragma", "$mem"};
  private static final String GNU_SENTINEL = "gcc$";
  private static final Pattern NO_ARG_CHECK = Pattern.compile("(?i)\\s*attributes\\s*no_arg_check");
  private static final String[] LISTING_CONTROLS = {"list", "nolist", "eject"};

  private static final int EXTENDED_LENGTH = 132;
  private static final Pattern EXTEND_SOURCE =
      Pattern.compile("(?i)options\\s*(/[^!]*)?/\\s*extend_source");
  private static final Pattern UNIT_END =
      Pattern.compile("(?i)end\\s*((program|subroutine|function|block\\s*data)[\\w$\\s]*)?(!.*)?");

  /** Whether the line has a continuation mark: in column 6, or a leading {@code &}. */
  boolean marked;

  /** The label field, which is empty in free form. */
  int labelStart;

  int labelEnd;

  /** The statement field, without the continuation mark. */
  int textStart;

  int textEnd;

  /** The blanks that fill a short fixed-form line. */
  int padding;

  private final int usualLength;
  private final boolean debugLines;
  private final boolean openMp;
  private final boolean directives;
  private SourceForm form;
  private int lineLength;

  LineLayout(Options options, SourceForm form) {
    this.form = form;
    usualLength = options.fixedLineLength();
    lineLength = usualLength;
    debugLines = options.has(Switch.D_LINES);
    openMp = options.has(Switch.OPENMP);
    directives = !options.has(Switch.IGNORE_DIRECTIVES);
  }

  SourceForm form() {
    return form;
  }

  boolean isFixed() {
    return form == SourceForm.FIXED;
  }

  /** Sets the fields, unless the line is a comment or belongs to the preprocessor. */
  Content classify(Line line) {
    marked = false;
    labelStart = line.start;
    labelEnd = line.start;
    textEnd = line.end;
    padding = 0;
    if (isListingControl(line)) {
      return Content.COMMENT;
    }
    if (isPreprocessorLine(line)) {
      return Content.PREPROCESSOR;
    }
    Content content = isFixed() ? classifyFixed(line) : classifyFree(line);
    if (content == Content.FORTRAN && isFixed() && !marked) {
      followOptions(line);
    }
    return content == Content.DIRECTIVE && (changesForm(line) || !directives)
        ? Content.COMMENT
        : content;
  }

  /** OPTIONS /EXTEND_SOURCE widens the lines up to the next END statement. */
  private void followOptions(Line line) {
    int first = line.skipBlanks(textStart);
    if (line.matches(first, "options")) {
      if (EXTEND_SOURCE.matcher(line.text(first, textEnd)).lookingAt()) {
        lineLength =
            usualLength == Options.UNLIMITED ? usualLength : Math.max(usualLength, EXTENDED_LENGTH);
      }
    } else if (lineLength != usualLength && UNIT_END.matcher(line.text(first, textEnd)).matches()) {
      lineLength = usualLength;
    }
  }

  boolean isPreprocessorLine(Line line) {
    int first = line.skipBlanks(line.start);
    return line.at(first) == '#'
        && !(isFixed() && (isMarkColumn(line, first) || first - line.start >= lineLength));
  }

  /** Classifies a line ahead of its turn, and says whether it is marked as continuing others. */
  boolean continues(Line line, Content content) {
    SourceForm before = form;
    boolean continues = classify(line) == content && marked && hasOnlyLabel(line);
    form = before;
    return continues;
  }

  private Content classifyFree(Line line) {
    int first = line.skipBlanks(line.start);
    if (first == line.end) {
      return Content.COMMENT;
    }
    if (line.at(first) != '!') {
      return freeFields(line, line.start, Content.FORTRAN);
    }
    int sentinel = first + 1;
    if (openMp && line.at(sentinel) == '$') {
      if (line.matches(sentinel, OPENMP_SENTINEL) && !line.matches(sentinel, "$ompx")) {
        return freeFields(line, sentinel + OPENMP_SENTINEL.length(), Content.OPENMP);
      }
      if (Ascii.isBlank(line.at(sentinel + 1)) || line.at(sentinel + 1) == '&') {
        return freeFields(line, sentinel + 1, Content.FORTRAN);
      }
    }
    int after = afterDirectiveSentinel(line, sentinel);
    return after < 0 ? Content.COMMENT : freeFields(line, after, Content.DIRECTIVE);
  }

  private Content freeFields(Line line, int from, Content content) {
    int first = line.skipBlanks(from);
    if (first == line.end || line.at(first) == '!') {
      return Content.COMMENT;
    }
    marked = line.at(first) == '&';
    textStart = marked ? first + 1 : from;
    return marked && line.skipBlanks(textStart) == line.end ? Content.COMMENT : content;
  }

  private Content classifyFixed(Line line) {
    if (lineLength != Options.UNLIMITED) {
      long margin = (long) line.start + lineLength;
      textEnd = (int) Math.min(line.end, margin);
      padding = (int) (margin - textEnd);
    }
    return switch (line.at(line.start)) {
      case 'c', 'C', '*', '!' -> fixedComment(line);
      case 'd', 'D' ->
          debugLines ? fixedFields(line, line.start + 1, Content.FORTRAN) : Content.COMMENT;
      case '&' -> {
        marked = true;
        textStart = line.start + 1;
        yield Content.FORTRAN;
      }
      default -> {
        int first = line.skipBlanks(line.start);
        yield line.at(first) == '!' && !isMarkColumn(line, first)
            ? unalignedDirective(line, first + 1)
            : fixedFields(line, line.start, Content.FORTRAN);
      }
    };
  }

  private static boolean isMarkColumn(Line line, int offset) {
    return offset == line.start + MARK_COLUMN - 1 && line.matches(line.start, "     ");
  }

  private Content fixedComment(Line line) {
    int sentinel = line.start + 1;
    if (openMp && line.at(sentinel) == '$') {
      if (line.matches(sentinel, OPENMP_SENTINEL)) {
        return fixedFields(line, sentinel + OPENMP_SENTINEL.length(), Content.OPENMP);
      }
      Content content = fixedFields(line, sentinel + 1, Content.FORTRAN);
      if (hasOnlyLabel(line) && !(marked && line.skipBlanks(labelStart) < labelEnd)) {
        return content;
      }
    }
    return unalignedDirective(line, sentinel);
  }

  /** A compiler directive's text may follow its sentinel at once, so only a sign continues one. */
  private Content unalignedDirective(Line line, int sentinel) {
    int after = afterDirectiveSentinel(line, sentinel);
    if (after < 0 || after >= textEnd) {
      return Content.COMMENT;
    }
    int next = line.at(after);
    marked = !Ascii.isBlank(next) && !Ascii.isLetter(next) && next != '0';
    labelStart = after;
    labelEnd = after;
    textStart = Ascii.isLetter(next) ? after : after + 1;
    return Content.DIRECTIVE;
  }

  private Content fixedFields(Line line, int from, Content content) {
    int mark = line.start + MARK_COLUMN - 1;
    int at = from;
    while (at < mark && line.at(at) != '\t' && line.at(at) != '!') {
      at++;
    }
    labelStart = from;
    labelEnd = Math.min(at, textEnd);
    int c = line.at(at);
    if (c == '\t') {
      marked = line.at(at + 1) >= '1' && line.at(at + 1) <= '9';
      textStart = marked ? at + 2 : at + 1;
    } else if (at < mark) {
      textStart = at;
    } else {
      marked = !Ascii.isBlank(c) && c != '0';
      textStart = at + 1;
    }
    if (textStart > textEnd) {
      padding = Math.max(0, padding - (textStart - textEnd));
      textStart = textEnd;
    }
    int first = line.skipBlanks(from);
    return !marked && (first >= textEnd || line.at(first) == '!') ? Content.COMMENT : content;
  }

  /** Whether the label field holds nothing but digits and blanks. */
  boolean hasOnlyLabel(Line line) {
    for (int at = labelStart; at < labelEnd; at++) {
      if (!Ascii.isDigit(line.at(at)) && !Ascii.isBlank(line.at(at))) {
        return false;
      }
    }
    return true;
  }

  /** The offset after a compiler directive's sentinel, or -1 if there is none. */
  private static int afterDirectiveSentinel(Line line, int offset) {
    for (String sentinel : DIRECTIVE_SENTINELS) {
      if (line.matches(offset, sentinel)) {
        int after = offset + sentinel.length();
        return isSunIgnoreTkr(line, sentinel, after) ? -1 : after;
      }
    }
    return isNoArgCheck(line, offset) ? offset + GNU_SENTINEL.length() : -1;
  }

  /**
   * Of gfortran's directives only this one is obeyed: valid calls rely on it, and MPI asks for it.
   */
  private static boolean isNoArgCheck(Line line, int offset) {
    return line.matches(offset, GNU_SENTINEL)
        && NO_ARG_CHECK.matcher(line.text(offset + GNU_SENTINEL.length(), line.end)).lookingAt();
  }

  /**
   * Open MPI takes a compiler that obeys this one for Sun's. It then hands C its buffers as
   * CHARACTER(*) dummies of BIND(C) procedures, which the standard passes by descriptor.
   */
  private static boolean isSunIgnoreTkr(Line line, String sentinel, int after) {
    return sentinel.equals("$pragma") && line.matches(line.skipBlanks(after), "ignore_tkr");
  }

  private boolean changesForm(Line line) {
    int first = line.skipBlanks(textStart);
    if (isRest(line, first, "free") || isRest(line, first, "freeform")) {
      form = SourceForm.FREE;
      return true;
    }
    if (isRest(line, first, "fixed") || isRest(line, first, "nofreeform")) {
      form = SourceForm.FIXED;
      return true;
    }
    return false;
  }

  private static boolean isListingControl(Line line) {
    int c = line.at(line.start);
    if (c == '%' || c == '$') {
      for (String control : LISTING_CONTROLS) {
        if (isRest(line, line.start + 1, control)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isRest(Line line, int offset, String word) {
    return line.matches(offset, word) && line.skipBlanks(offset + word.length()) == line.end;
  }
}
