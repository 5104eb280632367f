package org.jflang.flang1.source;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jflang.flang1.source.LineLayout.Content;
import org.jflang.flang1.source.Statement.Kind;
import org.jflang.shared.ids.Position;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.SourceFiles;

/** Joins the lines of one file into statements, by the continuation rules of either form. */
final class StatementScanner {
  private final LineSource lines;
  private final SourceFiles files;
  private final SourceMessages messages;
  private final boolean advises;
  private final LineLayout layout;
  private final Queue<Statement> finished = new ArrayDeque<>();
  private final StatementBuilder builder;

  /** What the lines of the statement that may yet be continued hold; null if there is none. */
  private Content open;

  /** In free form, the end of the line that asked for a continuation. */
  private @Position int ampersand = NONE;

  StatementScanner(
      LineSource lines,
      SourceForm form,
      Options options,
      SourceFiles files,
      SourceMessages messages) {
    this.lines = lines;
    this.files = files;
    this.messages = messages;
    advises = options.has(Switch.ADVICE);
    layout = new LineLayout(options, form);
    builder = new StatementBuilder(options, messages, finished);
  }

  /** The next statement, or null after the last. */
  Statement next() {
    while (finished.isEmpty()) {
      Line line = lines.next();
      if (line == null) {
        close();
        break;
      }
      Content content = layout.classify(line);
      if (content == Content.PREPROCESSOR) {
        readMarker(line);
      } else if (content != Content.COMMENT && layout.isFixed()) {
        noteTruncation(line);
        addFixed(line, content);
      } else if (content != Content.COMMENT) {
        addFree(line, content);
      }
    }
    return finished.poll();
  }

  private void noteTruncation(Line line) {
    int cut = line.skipBlanks(layout.textEnd);
    if (advises && cut < line.end && line.text(layout.textStart, cut + 1).indexOf('!') < 0) {
      messages.lineTruncation(line.position(cut), layout.textEnd - line.start);
    }
  }

  private void readMarker(Line line) {
    int hash = line.skipBlanks(line.start);
    if (!LineMarkers.apply(line.text(hash + 1, line.end), line.position(hash), files)) {
      messages.notPreprocessed(line.position(hash));
    }
  }

  private void addFixed(Line line, Content content) {
    int label = line.skipBlanks(layout.labelStart);
    if (!layout.hasOnlyLabel(line)) {
      begin(content);
      messages.labelField(line.position(label));
      builder.markBroken();
      builder.add(line, label, layout.textEnd);
      return;
    }
    if (!layout.marked) {
      begin(content);
      builder.addLabel(line, layout.labelStart, layout.labelEnd);
    } else if (content != open) {
      if (content == Content.DIRECTIVE) {
        return;
      }
      begin(content);
      messages.nothingToContinue(line.position(layout.textStart - 1));
      builder.markBroken();
    } else if (label < layout.labelEnd) {
      messages.labelOnContinuation(line.position(label));
    }
    builder.add(line, layout.textStart, layout.textEnd);
    builder.pad(layout.padding);
  }

  private void addFree(Line line, Content content) {
    int from = layout.textStart;
    if (ampersand != NONE && open == Content.FORTRAN && content != open) {
      return;
    }
    if (ampersand == NONE || content != open) {
      begin(content);
      if (layout.marked && content == Content.DIRECTIVE) {
        builder.markBroken();
      } else if (layout.marked) {
        messages.nothingToContinue(line.position(from - 1));
        builder.markBroken();
      }
    } else if (!layout.marked) {
      from = line.skipBlanks(from);
      if (!builder.continuesConstant(line.at(from))) {
        builder.addBlank(line.position(from));
      }
    }
    ampersand = NONE;
    if (builder.add(line, from, line.end)) {
      ampersand = line.position(line.trim(from, line.end) - 1);
    } else {
      close();
    }
  }

  private void begin(Content content) {
    close();
    open = content;
    Kind kind =
        switch (content) {
          case OPENMP -> Kind.OPENMP;
          case DIRECTIVE -> Kind.DIRECTIVE;
          default -> Kind.ORDINARY;
        };
    builder.begin(kind, layout.form());
  }

  private void close() {
    if (ampersand != NONE && open != Content.DIRECTIVE) {
      messages.continuationMissing(ampersand);
      builder.markBroken();
    }
    if (open != null) {
      builder.finish();
    }
    open = null;
    ampersand = NONE;
  }
}
