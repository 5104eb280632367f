package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** OpenMP directives, with the statements that they apply to. */
final class ParseOpenMp extends AbstractParser {
  private static final Set<StatementKind> CLOSERS = EnumSet.of(StatementKind.OPENMP_END);

  ParseOpenMp(Grammar grammar) {
    super(grammar);
  }

  @SynId
  int directive() {
    int position = statements.position();
    OpenMpDirectives.Directive directive = OpenMpDirectives.take(in);
    if (directive == null) {
      messages.unknownOpenMp(position, "directive", in.quotation());
      statements.fail();
      statements.advance();
      return NONE;
    }
    String name = directive.name();
    SynList arguments = new SynList();
    SynList clauses = new SynList();
    finish(() -> grammar.openMpClauses.afterName(name, arguments, clauses));
    SynList body = new SynList();
    switch (directive.form()) {
      case DECLARATION, STANDALONE -> {}
      case BLOCK -> {
        if (!name.equals("ordered") || !(has(clauses, "depend") || has(clauses, "doacross"))) {
          body = block(position, name, arguments, clauses);
        }
      }
      case LOOP -> loop(position, name, body, clauses);
      case ATOMIC -> atomic(position, body, clauses);
    }
    return syn.newOpenmp(position, name, arguments.toArray(), clauses.toArray(), body.toArray());
  }

  private boolean has(SynList clauses, String name) {
    for (@SynId int clause : clauses.toArray()) {
      if (syn.clauseName(clause).equals(name)) {
        return true;
      }
    }
    return false;
  }

  private SynList block(@Position int position, String name, SynList arguments, SynList clauses) {
    SynList body = grammar.blocks.body(CLOSERS);
    if (!takeEnd(name, arguments, clauses)) {
      messages.unclosed(position, title(name), title("end " + name));
      statements.fail();
    }
    return body;
  }

  private void loop(@Position int position, String name, SynList body, SynList clauses) {
    while (statements.at(StatementKind.DIRECTIVE)) {
      addPresent(body, grammar.directives.directive());
    }
    if (statements.at(StatementKind.DO)) {
      grammar.blocks.next(body);
    } else {
      messages.unclosed(position, title(name), "DO loop directly after it");
      statements.fail();
    }
    takeEnd(name, new SynList(), clauses);
  }

  private void atomic(@Position int position, SynList body, SynList clauses) {
    for (int left = has(clauses, "capture") ? 2 : 1; left > 0; left--) {
      if (!statements.at(StatementKind.ASSIGNMENT)) {
        messages.unclosed(position, title("atomic"), "assignment after it");
        statements.fail();
        break;
      }
      grammar.blocks.next(body);
    }
    takeEnd("atomic", new SynList(), clauses);
  }

  /** Takes the END directive of a construct if it is the current statement. */
  private boolean takeEnd(String name, SynList arguments, SynList clauses) {
    if (!statements.at(StatementKind.OPENMP_END)) {
      return false;
    }
    int start = in.index();
    OpenMpDirectives.Directive closed = OpenMpDirectives.take(in);
    if (closed == null || !closed.name().equals(name)) {
      in.moveTo(start);
      return false;
    }
    SynList repeated = new SynList();
    finish(() -> grammar.openMpClauses.afterName(name, repeated, clauses));
    if (!repeated.isEmpty()) {
      compareNames(repeated.get(0), arguments);
    }
    return true;
  }

  private void compareNames(@SynId int given, SynList arguments) {
    String text = syn.nameText(given);
    if (arguments.isEmpty()) {
      messages.needlessName(syn.position(given), text, title("critical"));
    } else if (!text.equals(syn.nameText(arguments.get(0)))) {
      messages.wrongName(syn.position(given), text, syn.nameText(arguments.get(0)));
    }
  }

  private static String title(String name) {
    return "!$OMP " + name.toUpperCase(Locale.ROOT);
  }
}
