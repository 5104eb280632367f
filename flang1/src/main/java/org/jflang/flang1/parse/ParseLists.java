package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Locale;
import org.jflang.flang1.tables.SynBaseType;
import org.jflang.flang1.tables.SynPassing;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.text.Ascii;

/** Arguments, subscripts, array constructors and implied DO loops. */
final class ParseLists extends AbstractParser {
  private static final String TRIPLET_INDEX = "triplet$index";

  ParseLists(Grammar grammar) {
    super(grammar);
  }

  /** {@code (arguments)}, which may be subscripts or type parameters too. */
  @SynId
  int[] arguments() {
    return optionalList(this::argument);
  }

  @SynId
  int[] cosubscripts() {
    in.expect('[');
    @SynId int[] items = list(this::argument);
    in.close(']');
    return items;
  }

  @SynId
  int argument() {
    return in.atSpecifier() ? keyword(this::value) : value();
  }

  /** {@code name = value}. */
  @SynId
  int keyword(Rule value) {
    int position = in.position();
    if (!in.atSpecifier()) {
      throw in.expected("a specifier and '='");
    }
    int name = name();
    in.skip();
    return syn.newKeyword(position, name, value.parse());
  }

  /** {@code name = expression}. */
  @SynId
  int option() {
    return keyword(this::expression);
  }

  private @SynId int value() {
    int position = in.position();
    if ((in.at('*') || in.at('&') || in.at('$')) && Ascii.isDigit(in.peekNext())) {
      if (!in.at('*')) {
        extension(position, "this mark of an alternate return");
      }
      in.skip();
      return label();
    } else if (in.at('*')) {
      return star();
    } else if (in.accept('@')) {
      return syn.newMultipleSubscript(position, range());
    }
    return in.at('%') ? passedBy() : range();
  }

  private @SynId int passedBy() {
    int position = in.position();
    int start = in.index();
    in.skip();
    for (SynPassing passing : SynPassing.values()) {
      if (in.word(passing.name().toLowerCase(Locale.ROOT))) {
        extension(position, "%" + passing.name());
        return syn.newPassedBy(position, passing, parenthesized(this::expression));
      }
    }
    in.moveTo(start);
    return range();
  }

  /** An expression or a triplet. */
  @SynId
  int range() {
    int position = in.position();
    int lower = in.at(':') ? NONE : expression();
    if (!in.accept(':')) {
      return lower;
    }
    int upper = NONE;
    if (in.at('*') && (in.peekNext() == ']')) {
      upper = star();
    } else if (":,)]".indexOf(in.peek()) < 0) {
      upper = expression();
    }
    return syn.newTriplet(position, lower, upper, in.accept(':') ? expression() : NONE);
  }

  @SynId
  int arrayConstructor() {
    int position = in.position();
    boolean square = in.accept('[');
    if (!square) {
      in.accept('(', '/');
    }
    int type = grammar.typeSpecs.beforeDoubleColon();
    boolean empty = in.at(square ? ']' : '/');
    @SynId int[] items = empty ? EMPTY : list(() -> item(this::constructorValue));
    if (square) {
      in.close(']');
    } else if (!in.accept('/', ')')) {
      throw in.expected("',' or '/)'");
    }
    return syn.newArrayConstructor(position, type, items);
  }

  /** Expressions and implied DO loops. */
  @SynId
  int[] items() {
    return list(() -> item(this::expression));
  }

  private @SynId int item(Rule value) {
    if (!in.at('(')) {
      return value.parse();
    }
    int open = in.index();
    if (hasControl(open)) {
      return impliedDo(() -> item(value));
    }
    int inner = in.skipBlank(open + 1);
    if (in.charAt(inner) == '(' && hasControl(inner) && in.charAt(in.afterBrackets(inner)) == ')') {
      extension(in.position(), "a second pair of parentheses round an implied DO");
      return parenthesized(() -> item(value));
    }
    return value.parse();
  }

  /** An expression, or {@code first:last:step}, which becomes an implied DO. */
  private @SynId int constructorValue() {
    int position = in.position();
    int first = expression();
    if (!in.accept(':')) {
      return first;
    }
    extension(position, "a triplet in an array constructor");
    int last = expression();
    int step = in.accept(':') ? expression() : NONE;
    int type = syn.newIntrinsicType(position, SynBaseType.INTEGER, NONE, NONE);
    @SynId int[] items = {syn.newName(position, TRIPLET_INDEX)};
    return syn.newImpliedDo(
        position, items, type, syn.newName(position, TRIPLET_INDEX), first, last, step);
  }

  private boolean hasControl(int open) {
    if (in.charAt(in.skipBlank(open + 1)) == '/') {
      return false;
    }
    int index = in.find(open + 1, "=");
    while (index >= 0 && !in.isEquals(index)) {
      index = in.find(index + 1, "=");
    }
    return index >= 0;
  }

  @SynId
  int impliedDo(Rule item) {
    int position = in.position();
    statements.enter();
    in.expect('(');
    SynList items = new SynList();
    int type;
    do {
      items.add(item.parse());
      in.expect(',');
      type = grammar.typeSpecs.beforeDoubleColon();
    } while (type == NONE && !in.atSpecifier());
    int variable = name();
    in.expect('=');
    int first = expression();
    in.expect(',');
    int last = expression();
    int step = in.accept(',') ? expression() : NONE;
    in.expect(')');
    statements.leave();
    return syn.newImpliedDo(position, items.toArray(), type, variable, first, last, step);
  }
}
