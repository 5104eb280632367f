package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.source.SourceReader;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.ids.SynId;

/** Parses a file into SYN, one program unit at a time. */
public final class Parser {
  private final Grammar grammar;
  private boolean started;

  public Parser(
      Syn syn,
      SourceReader reader,
      ModuleRecords modules,
      Diagnostics diagnostics,
      boolean hasUnsigned) {
    grammar = new Grammar(syn, reader, modules, diagnostics, hasUnsigned);
  }

  /**
   * The next UNIT, or NONE after the last. A unit is always complete: after a syntax error the rest
   * of the file is parsed only for its messages.
   */
  public @SynId int nextUnit() {
    StatementStream statements = grammar.statements;
    if (!started) {
      started = true;
      statements.advance();
    }
    while (!statements.at(StatementKind.END_OF_FILE)) {
      if (statements.at(StatementKind.DIRECTIVE)) {
        grammar.units.leadingDirective();
        continue;
      }
      int unit = grammar.units.programUnit();
      if (!statements.hasFailed()) {
        return unit;
      }
    }
    return NONE;
  }
}
