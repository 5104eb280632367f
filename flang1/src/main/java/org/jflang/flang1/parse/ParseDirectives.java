package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Compiler directives. An unknown one is a comment, and a malformed one draws only a warning. */
final class ParseDirectives extends AbstractParser {
  private static final String NO_ARG_CHECK = "attributes no_arg_check";
  private static final List<String> NAMES =
      List.of(
          "align",
          NO_ARG_CHECK,
          "distribute point",
          "forceinline",
          "ignore_tkr",
          "inline",
          "ivdep",
          "noinline",
          "nounroll",
          "novector",
          "prefetch",
          "simd",
          "unroll",
          "vector always",
          "vector");
  private static final Set<String> DECLARATIVE =
      Set.of("align", "forceinline", "ignore_tkr", "noinline");

  ParseDirectives(Grammar grammar) {
    super(grammar);
  }

  /** Parses the current directive and moves to the next statement; NONE if it is ignored. */
  @SynId
  int directive() {
    int node = NONE;
    for (String name : NAMES) {
      if (in.keyword(name)) {
        node = directive(name);
        break;
      }
    }
    statements.advance();
    return node;
  }

  private @SynId int directive(String name) {
    int nesting = statements.nesting();
    in.silence();
    try {
      if (name.equals(NO_ARG_CHECK)) {
        return uncheckedDummies();
      }
      @SynId int[] arguments = name.equals("ignore_tkr") ? EMPTY : arguments();
      @SynId int[] clauses = name.equals("ignore_tkr") ? ignoredProperties() : clauses();
      in.expectEnd();
      return syn.newDirective(statements.position(), name, arguments, clauses);
    } catch (SyntaxError malformed) {
      statements.unwind(nesting);
      messages.malformedDirective(in.position(), name.toUpperCase(Locale.ROOT));
      return NONE;
    }
  }

  /**
   * {@code (4)}, {@code = 4}, {@code 4} or {@code a(i), b}; a name with a list after VECTOR is a
   * clause.
   */
  private @SynId int[] arguments() {
    if (in.at('(')) {
      return grammar.lists.arguments();
    }
    in.accept('=');
    return in.atEnd() || atClause() ? EMPTY : list(this::expression);
  }

  private boolean atClause() {
    int start = in.index();
    boolean found = in.at(',') || in.word("vectorlength");
    in.moveTo(start);
    return found;
  }

  private @SynId int[] clauses() {
    SynList clauses = new SynList();
    while (!in.atEnd()) {
      in.accept(',');
      clauses.add(syn.newClause(in.position(), in.name(), grammar.lists.arguments()));
    }
    return clauses.toArray();
  }

  /** It means IGNORE_TKR for the names that follow. */
  private @SynId int uncheckedDummies() {
    in.expect(':');
    in.expect(':');
    @SynId int[] clauses = {syn.newClause(in.position(), "", list(this::name))};
    in.expectEnd();
    return syn.newDirective(statements.position(), "ignore_tkr", EMPTY, clauses);
  }

  private @SynId int[] ignoredProperties() {
    return in.atEnd() ? EMPTY : list(this::ignoredProperty);
  }

  private @SynId int ignoredProperty() {
    int position = in.position();
    String letters = "";
    if (in.accept('(')) {
      letters = in.name();
      in.expect(')');
    }
    return syn.newClause(position, letters, in.atEnd() ? EMPTY : new @SynId int[] {name()});
  }

  /** Directives that end a specification part belong to the first executable statement. */
  void moveTrailing(SynList specifications, SynList executables) {
    int first = specifications.size();
    while (first > 0 && precedesStatement(specifications.get(first - 1))) {
      first--;
    }
    for (int i = first; i < specifications.size(); i++) {
      executables.add(specifications.get(i));
    }
    while (specifications.size() > first) {
      specifications.removeLast();
    }
  }

  private boolean precedesStatement(@SynId int node) {
    return syn.is(node, SynKind.DIRECTIVE) && !DECLARATIVE.contains(syn.directiveName(node));
  }
}
