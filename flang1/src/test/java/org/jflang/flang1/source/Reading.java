package org.jflang.flang1.source;

import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.diagnostics.CompilationAborted;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;

/** All that the reader makes of a text. */
record Reading(List<Statement> statements, SourceFiles files, Diagnostics diagnostics) {
  static Options.Builder options(SourceForm form, Switch... switches) {
    Options.Builder builder = Options.builder(Personality.STANDARD).sourceForm(form);
    for (Switch setting : switches) {
      builder.set(setting, true);
    }
    return builder;
  }

  static Reading of(Options.Builder options, String text) {
    Reading reading = new Reading(new ArrayList<>(), new SourceFiles(), new Diagnostics());
    SourceFile file = reading.files.add("main", ByteStrings.bytes(text));
    try {
      SourceReader reader =
          SourceReader.open(file, options.build(), reading.files, reading.diagnostics);
      for (Statement next = reader.next(); next != null; next = reader.next()) {
        reading.statements.add(next);
      }
    } catch (CompilationAborted e) {
      reading.statements.clear();
    }
    return reading;
  }

  static String preprocessed(Options.Builder options, String text) {
    SourceFiles files = new SourceFiles();
    SourceFile file = files.add("main", ByteStrings.bytes(text));
    return ByteStrings.of(SourceReader.preprocess(file, options.build(), files, new Diagnostics()));
  }

  /** The statements and then the messages, as {@code name@line}, parted by bars. */
  String summary() {
    List<String> parts = new ArrayList<>();
    for (Statement statement : statements) {
      boolean ordinary = statement.kind() == Statement.Kind.ORDINARY;
      parts.add((ordinary ? "" : statement.kind() + " ") + statement);
    }
    diagnostics.all().forEach(m -> parts.add(m.name() + "@" + files.locate(m.position()).line()));
    return String.join("|", parts);
  }

  /** The place of a character of a statement, as {@code file:line:column}. */
  String place(int statement, int index) {
    Location place = files.locate(statements.get(statement).position(index));
    return place.file() + ":" + place.line() + ":" + place.column();
  }
}
