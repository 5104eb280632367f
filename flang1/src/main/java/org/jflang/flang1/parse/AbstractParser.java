package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Syn;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** What the parsers of all construct families need. */
abstract class AbstractParser {
  static final @SynId int[] EMPTY = {};

  private static final int LARGEST_LABEL = 99_999;

  /** Parses one node. */
  interface Rule {
    @SynId
    int parse();
  }

  final Grammar grammar;
  final Syn syn;
  final Scanner in;
  final StatementStream statements;
  final SyntaxMessages messages;

  AbstractParser(Grammar grammar) {
    this.grammar = grammar;
    syn = grammar.syn;
    in = grammar.in;
    statements = grammar.statements;
    messages = grammar.messages;
  }

  final @SynId int name() {
    int position = in.position();
    String text = in.name();
    if (text.indexOf('$') >= 0) {
      extension(position, "'$' in a name");
    }
    return syn.newName(position, text);
  }

  final @SynId int optionalName() {
    return in.atName() ? name() : NONE;
  }

  final @SynId int label() {
    return syn.newLabel(in.position(), labelValue());
  }

  final int labelValue() {
    if (!in.atDigit()) {
      throw in.expected("a label");
    }
    int position = in.position();
    String digits = in.digits();
    int value = 0;
    for (int i = 0; i < digits.length() && value <= LARGEST_LABEL; i++) {
      value = 10 * value + digits.charAt(i) - '0';
    }
    if (value == 0 || value > LARGEST_LABEL) {
      messages.badLabel(position);
      throw new SyntaxError();
    }
    return value;
  }

  final @SynId int star() {
    int position = in.position();
    in.expect('*');
    return syn.newStar(position);
  }

  final @SynId int expression() {
    return grammar.expressions.any();
  }

  /** A variable, or whatever else has the form of one. */
  final @SynId int designator() {
    return grammar.expressions.reference();
  }

  /** {@code (item)}. */
  final @SynId int parenthesized(Rule item) {
    in.expect('(');
    int node = item.parse();
    in.expect(')');
    return node;
  }

  /** One or more items with commas between them. */
  final @SynId int[] list(Rule item) {
    int first = item.parse();
    if (!in.at(',')) {
      return new @SynId int[] {first};
    }
    SynList items = new SynList();
    items.add(first);
    while (in.accept(',')) {
      items.add(item.parse());
    }
    return items.toArray();
  }

  /** {@code (item, ...)}. */
  final @SynId int[] parenthesizedList(Rule item) {
    in.expect('(');
    @SynId int[] items = list(item);
    in.close(')');
    return items;
  }

  /** {@code (item, ...)}, {@code ()} or nothing. */
  final @SynId int[] optionalList(Rule item) {
    return !in.at('(') || in.accept('(', ')') ? EMPTY : parenthesizedList(item);
  }

  /** Parses the rest of the statement and moves to the next; NONE after a syntax error. */
  final @SynId int statement(Rule rule) {
    int nesting = statements.nesting();
    int node = NONE;
    try {
      node = rule.parse();
      in.expectEnd();
    } catch (SyntaxError reported) {
      statements.recover(nesting);
    }
    statements.advance();
    return node;
  }

  /** Like {@link #statement}, for a rule that leaves its results elsewhere. */
  final void finish(Runnable rule) {
    statement(
        () -> {
          rule.run();
          return NONE;
        });
  }

  final void extension(@Position int position, String feature) {
    grammar.common.nonstandard(position, feature);
  }

  static void addPresent(SynList nodes, @SynId int node) {
    if (node != NONE) {
      nodes.add(node);
    }
  }

  final void useUnsigned(@Position int position) {
    if (!grammar.hasUnsigned) {
      messages.unsignedIsOff(position);
      throw new SyntaxError();
    }
    extension(position, "UNSIGNED");
  }
}
