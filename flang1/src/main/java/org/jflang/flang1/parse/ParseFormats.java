package org.jflang.flang1.parse;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jflang.flang1.format.FormatParser;
import org.jflang.flang1.source.Statement;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/**
 * FORMAT statements. Their constants are spelt out and their variable format expressions set aside,
 * which leaves a text for {@link FormatParser}.
 */
final class ParseFormats extends AbstractParser {
  private final StringBuilder text = new StringBuilder();

  /** The statement's index for each character of the text, and for its end. */
  private final IntArrayList origins = new IntArrayList();

  private final SynList variables = new SynList();

  ParseFormats(Grammar grammar) {
    super(grammar);
  }

  @SynId
  int format() {
    if (statements.label() == 0) {
      messages.unlabelledFormat(statements.position());
      throw new SyntaxError();
    }
    readText();
    FormatParser.Result format = FormatParser.parse(text.toString(), !variables.isEmpty());
    for (FormatParser.Extension extension : format.extensions()) {
      extension(in.position(origins.getInt(extension.index())), extension.feature());
    }
    for (FormatParser.Breach breach : format.breaches()) {
      messages.formRule(in.position(origins.getInt(breach.index())), breach.problem());
    }
    format.fault().ifPresentOrElse(this::report, () -> in.moveTo(origins.getInt(format.end())));
    return syn.newFormat(statements.position(), format.canonical(), variables.toArray());
  }

  private void readText() {
    text.setLength(0);
    origins.clear();
    variables.clear();
    while (!in.atEnd()) {
      int origin = in.index();
      readPiece();
      while (origins.size() < text.length()) {
        origins.add(origin);
      }
    }
    origins.add(in.index());
  }

  private void readPiece() {
    if (in.at(Statement.STRING) || in.at(Statement.HOLLERITH)) {
      // The separator keeps a string from the one before it, and a Hollerith constant from a DT.
      text.append(in.at(Statement.STRING) ? ' ' : ',').append(FormatParser.quoted(in.literal()));
    } else if (in.at('<')) {
      extension(in.position(), "a variable format expression");
      in.skip();
      variables.add(grammar.expressions.arithmetic());
      in.expect('>');
      text.append(FormatParser.VARIABLE);
    } else {
      text.append((char) in.peek());
      in.skip();
    }
  }

  private void report(FormatParser.Fault fault) {
    int index = origins.getInt(fault.index());
    switch (fault.kind()) {
      case EXPECTED -> {
        in.moveTo(index);
        throw in.expected(fault.subject());
      }
      case ZERO -> messages.zeroInFormat(in.position(index), fault.subject());
      case OTHER -> messages.badFormat(in.position(index), fault.problem());
    }
  }
}
