package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.tables.Association;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.ClauseTrait;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** OpenMP directives, with the statements that they apply to. */
final class ParseOpenMp extends AbstractParser {
  private static final int MOST_UNDECIDED = 16;
  private static final Set<StatementKind> CLOSERS = EnumSet.of(StatementKind.OPENMP_END);

  /** The directives whose END must come. Those whose END may come are only counted. */
  private final Deque<Directive> open = new ArrayDeque<>();

  private int undecided;

  ParseOpenMp(Grammar grammar) {
    super(grammar);
  }

  @SynId
  int directive() {
    int position = statements.position();
    Directive directive = DirectiveNames.directive(in);
    if (directive == null) {
      messages.unknownOpenMp(position, "directive", in.quotation());
      statements.fail();
      statements.advance();
      return NONE;
    }
    SynList clauses = new SynList();
    finish(() -> grammar.openMpClauses.afterName(directive, clauses));
    SynList body = new SynList();
    switch (directive.association()) {
      case DECLARATION, ANYWHERE, STANDALONE, SEPARATOR -> {}
      case BLOCK -> {
        if (find(clauses, Clause.DOACROSS) == NONE) {
          block(position, directive, body, clauses);
        }
      }
      case LOOP -> loop(position, directive, body, clauses);
      case ATOMIC -> atomic(position, body, clauses);
      case STATEMENT -> {
        nextStatement(position, directive, body);
        takeEnd(directive, clauses);
      }
      case VARIANTS -> {
        if (hasVariantWithBody(clauses)) {
          nextStatement(position, directive, body);
        }
      }
    }
    return syn.newOpenmp(position, directive, clauses.toArray(), body.toArray());
  }

  private @SynId int find(SynList clauses, Clause wanted) {
    for (int clause : clauses.toArray()) {
      if (syn.directiveClauseClause(clause) == wanted) {
        return clause;
      }
    }
    return NONE;
  }

  private boolean hasVariantWithBody(SynList clauses) {
    for (int clause : clauses.toArray()) {
      for (int variant : syn.directiveClauseArguments(clause)) {
        if (syn.is(variant, SynKind.OPENMP)
            && EnumSet.of(
                    Association.BLOCK, Association.LOOP, Association.ATOMIC, Association.STATEMENT)
                .contains(syn.openmpDirective(variant).association())) {
          return true;
        }
      }
    }
    return false;
  }

  private void missing(@Position int position, Directive directive, String what) {
    messages.unclosed(position, Directives.fullTitle(directive), what);
    statements.fail();
  }

  private void nextStatement(@Position int position, Directive directive, SynList body) {
    if (statements.kind().isExecutable()) {
      grammar.blocks.next(body);
    } else {
      missing(position, directive, "statement after it");
    }
  }

  /**
   * A BLOCK construct needs no END directive. Older programs have further statements between the
   * two, so those are the directive's own if its END follows them.
   */
  private void block(@Position int position, Directive directive, SynList body, SynList clauses) {
    boolean mayBeStrict = statements.at(StatementKind.BLOCK);
    SynList rest = new SynList();
    if (mayBeStrict) {
      grammar.blocks.next(body);
      if (!open.contains(directive)
          && !grammar.blocks.isInLabelDo()
          && undecided < MOST_UNDECIDED) {
        undecided++;
        rest = grammar.blocks.body(CLOSERS);
        undecided--;
      }
    } else {
      open.push(directive);
      rest = grammar.blocks.body(CLOSERS);
      open.pop();
    }
    boolean hasEnd = takeEnd(directive, clauses);
    if (!hasEnd && mayBeStrict) {
      grammar.blocks.follow(rest.toArray());
      return;
    }
    body.addAll(rest.toArray());
    if (!hasEnd) {
      missing(
          position,
          directive,
          directive.language().sentinel() + " END " + Directives.title(closerOf(directive)));
    }
  }

  private void loop(@Position int position, Directive directive, SynList body, SynList clauses) {
    while (statements.at(StatementKind.DIRECTIVE)) {
      addPresent(body, grammar.directives.directive());
    }
    if (statements.at(StatementKind.DO) || statements.at(StatementKind.OPENMP)) {
      grammar.blocks.next(body);
    } else {
      missing(position, directive, "DO loop directly after it");
    }
    takeEnd(directive, clauses);
  }

  private void atomic(@Position int position, SynList body, SynList clauses) {
    boolean compares = find(clauses, Clause.COMPARE) != NONE;
    for (int left = find(clauses, Clause.CAPTURE) != NONE ? 2 : 1; left > 0; left--) {
      boolean isIf = statements.at(StatementKind.IF) || statements.at(StatementKind.LOGICAL_IF);
      if (statements.at(StatementKind.ASSIGNMENT) || (compares && isIf)) {
        grammar.blocks.next(body);
      } else if (body.isEmpty() || !compares) {
        missing(position, Directive.ATOMIC, "assignment after it");
        break;
      }
    }
    takeEnd(Directive.ATOMIC, clauses);
  }

  private static Directive closerOf(Directive directive) {
    return directive == Directive.BEGIN_METADIRECTIVE ? Directive.METADIRECTIVE : directive;
  }

  /** Takes the END directive of a construct if it is the current statement. */
  private boolean takeEnd(Directive directive, SynList clauses) {
    if (!statements.at(StatementKind.OPENMP_END)) {
      return false;
    }
    int start = in.index();
    if (DirectiveNames.directive(in) != closerOf(directive)) {
      in.moveTo(start);
      return false;
    }
    SynList closing = new SynList();
    finish(() -> grammar.openMpClauses.afterName(directive, closing));
    for (int clause : closing.toArray()) {
      Clause kind = syn.directiveClauseClause(clause);
      if (kind == Clause.NAME) {
        compareNames(syn.directiveClauseArgumentsAt(clause, 0), find(clauses, Clause.NAME));
      } else if (Directives.has(kind, ClauseTrait.CLOSES)) {
        clauses.add(clause);
      } else {
        messages.misplaced(syn.position(clause), Directives.title(kind), "on an END directive");
      }
    }
    return true;
  }

  private void compareNames(@SynId int given, @SynId int opening) {
    String text = syn.nameText(given);
    if (opening == NONE) {
      messages.needlessName(syn.position(given), text, Directives.fullTitle(Directive.CRITICAL));
      return;
    }
    String expected = syn.nameText(syn.directiveClauseArgumentsAt(opening, 0));
    if (!text.equals(expected)) {
      messages.wrongName(syn.position(given), text, expected);
    }
  }
}
