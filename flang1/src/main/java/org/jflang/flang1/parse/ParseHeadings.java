package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.source.Statement;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynUnitForm;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.text.Ascii;

/** SUBROUTINE, FUNCTION and ENTRY statements. */
final class ParseHeadings extends AbstractParser {
  /** A procedure's first statement; a faulty one leaves it incomplete. */
  static final class Heading {
    SynUnitForm form = SynUnitForm.SUBROUTINE;
    @SynId int name = NONE;
    @SynId int node = NONE;
  }

  ParseHeadings(Grammar grammar) {
    super(grammar);
  }

  /** Whether the statement starts a procedure; only a nested one can have the prefix MODULE. */
  boolean atHeading(boolean nested) {
    if (!statements.at(StatementKind.TYPE_DECLARATION)
        && !(nested && statements.at(StatementKind.MODULE))) {
      return statements.at(StatementKind.HEADING);
    }
    int start = in.index();
    boolean found =
        skipPrefixes() ? in.atName() && (nested || isFunctionName()) : in.keyword("subroutine");
    in.moveTo(start);
    return found;
  }

  /** Moves past the prefixes, and past FUNCTION if that follows them. */
  private boolean skipPrefixes() {
    statements.rewind();
    boolean typed = false;
    while (true) {
      if (grammar.entities.takeKeyword(ParseEntities.PREFIXES) == null) {
        if (typed || !grammar.typeSpecs.skipDeclared()) {
          return in.keyword("function");
        }
        typed = true;
      }
    }
  }

  /** Tells {@code REAL FUNCTION A(N)} from a main program's {@code REAL FUNCTIONA(10)}. */
  private boolean isFunctionName() {
    int open = in.afterName(in.index());
    if (in.charAt(open) == '*' || (in.charAt(open) == Statement.END && in.followsBlank())) {
      return true;
    }
    return in.charAt(open) == '('
        && !Ascii.isDigit(in.charAt(in.skipBlank(open + 1)))
        && in.charAt(in.afterBrackets(open)) != ',';
  }

  Heading procedure() {
    Heading heading = new Heading();
    heading.form = skipPrefixes() ? SynUnitForm.FUNCTION : SynUnitForm.SUBROUTINE;
    statements.rewind();
    finish(() -> procedure(heading));
    return heading;
  }

  private void procedure(Heading heading) {
    boolean isFunction = heading.form == SynUnitForm.FUNCTION;
    SynList attributes = new SynList();
    int type = NONE;
    while (!in.keyword(isFunction ? "function" : "subroutine")) {
      int position = in.position();
      SynAttribute prefix = grammar.entities.takeKeyword(ParseEntities.PREFIXES);
      if (prefix != null) {
        attributes.add(syn.newAttribute(position, prefix, NONE));
      } else if (isFunction) {
        type = grammar.typeSpecs.declared();
      } else {
        throw in.expected("SUBROUTINE or FUNCTION");
      }
    }
    heading.name = name();
    if (type != NONE && syn.is(type, SynKind.INTRINSIC_TYPE) && in.at('*')) {
      extension(in.position(), "a length after the name of a function");
      type =
          syn.newIntrinsicType(
              syn.position(type),
              syn.intrinsicTypeBase(type),
              syn.intrinsicTypeKindParameter(type),
              grammar.typeSpecs.starLength());
    }
    if (isFunction && !in.at('(')) {
      extension(in.position(), "a FUNCTION statement without parentheses");
    }
    heading.node = afterName(attributes, type, isFunction);
  }

  @SynId
  int entry() {
    return syn.newEntry(statements.position(), name(), afterName(new SynList(), NONE, true));
  }

  private @SynId int afterName(SynList attributes, @SynId int type, boolean mayHaveResult) {
    @SynId int[] dummies = optionalList(this::dummy);
    int result = NONE;
    boolean bound = false;
    while (true) {
      int position = in.position();
      if (mayHaveResult && result == NONE && in.keyword("result(")) {
        result = parenthesized(this::name);
      } else if (!bound && in.keyword("bind(")) {
        bound = true;
        attributes.add(grammar.entities.attribute(position, SynAttribute.BIND));
      } else {
        return syn.newHeading(statements.position(), attributes.toArray(), type, dummies, result);
      }
    }
  }

  private @SynId int dummy() {
    int position = in.position();
    return in.accept('*') || in.accept('&') ? syn.newStar(position) : name();
  }
}
