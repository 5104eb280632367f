package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.text.Ascii;

/** IF, WHERE and the three SELECT constructs. */
final class ParseBranches extends AbstractParser {
  private static final Set<StatementKind> IF_CLOSERS =
      EnumSet.of(StatementKind.ELSE_IF, StatementKind.ELSE, StatementKind.END_IF);
  private static final Set<StatementKind> WHERE_CLOSERS =
      EnumSet.of(StatementKind.ELSE_WHERE, StatementKind.END_WHERE);
  private static final Set<StatementKind> CASE_CLOSERS =
      EnumSet.of(StatementKind.CASE, StatementKind.END_SELECT);
  private static final Set<StatementKind> RANK_CLOSERS =
      EnumSet.of(StatementKind.RANK, StatementKind.END_SELECT);
  private static final Set<StatementKind> TYPE_CLOSERS =
      EnumSet.of(
          StatementKind.TYPE_IS,
          StatementKind.CLASS_IS,
          StatementKind.CLASS_DEFAULT,
          StatementKind.END_SELECT);

  ParseBranches(Grammar grammar) {
    super(grammar);
  }

  /** A logical or an arithmetic IF. */
  @SynId
  int logicalIf(@Position int position) {
    int condition = condition();
    if (in.atDigit()) {
      int negative = label();
      in.expect(',');
      int zero = label();
      in.expect(',');
      return syn.newArithmeticIf(position, condition, negative, zero, label());
    } else if (in.atEnd()) {
      throw in.expected("THEN or a statement");
    }
    int actionPosition = in.position();
    StatementKind kind = statements.classifyRest();
    if (kind == StatementKind.UNKNOWN) {
      throw in.unknownStatement();
    }
    boolean nestedIf =
        kind == StatementKind.LOGICAL_IF && !Ascii.isDigit(in.charAt(in.afterBrackets(in.index())));
    if (kind.role != StatementKind.Role.ACTION || nestedIf) {
      messages.notAnAction(actionPosition, kind.title());
      throw new SyntaxError();
    }
    return syn.newIf(
        position, NONE, onlyArm(position, condition, grammar.actions.action(kind, actionPosition)));
  }

  @SynId
  int whereStatement(@Position int position) {
    return syn.newWhere(
        position, NONE, onlyArm(position, condition(), grammar.actions.assignment()));
  }

  private @SynId int[] onlyArm(@Position int position, @SynId int condition, @SynId int action) {
    return new @SynId int[] {syn.newArm(position, condition, new @SynId int[] {action})};
  }

  private @SynId int condition() {
    return parenthesized(this::expression);
  }

  private @SynId int conditionAndThen() {
    int condition = condition();
    in.expectKeyword("then");
    return condition;
  }

  @SynId
  int ifConstruct() {
    OpeningStatement opening = grammar.blocks.opening();
    @SynId int[] arms = arms(opening, IF_CLOSERS, StatementKind.END_IF, this::conditionAndThen);
    grammar.blocks.endOutside(StatementKind.END_IF, opening);
    return syn.newIf(opening.position(), opening.name(), arms);
  }

  @SynId
  int whereConstruct() {
    OpeningStatement opening = grammar.blocks.opening();
    @SynId int[] arms = arms(opening, WHERE_CLOSERS, StatementKind.END_WHERE, this::condition);
    grammar.blocks.endInert(StatementKind.END_WHERE, opening);
    return syn.newWhere(opening.position(), opening.name(), arms);
  }

  private @SynId int[] arms(
      OpeningStatement opening, Set<StatementKind> closers, StatementKind end, Rule condition) {
    SynList arms = new SynList();
    arms.add(
        syn.newArm(
            opening.position(), statement(condition), grammar.blocks.body(closers).toArray()));
    String lastArm = "";
    while (closers.contains(statements.kind()) && !statements.at(end)) {
      int position = statements.position();
      if (!lastArm.isEmpty()) {
        messages.misplaced(
            position, statements.kind().title(), "after the construct's final " + lastArm);
      }
      boolean plain =
          !statements.at(StatementKind.ELSE_IF)
              && (statements.at(StatementKind.ELSE) || !in.at('('));
      lastArm = plain ? statements.kind().title() : lastArm;
      int guard = armStatement(opening, () -> plain ? NONE : condition.parse());
      arms.add(syn.newArm(position, guard, grammar.blocks.body(closers).toArray()));
    }
    return arms.toArray();
  }

  /** A statement that starts an arm, and may end with the construct's name. */
  private @SynId int armStatement(OpeningStatement opening, Rule guard) {
    grammar.blocks.inertLabel();
    return statement(
        () -> {
          int node = guard.parse();
          grammar.blocks.closingName(opening, false);
          return node;
        });
  }

  @SynId
  int selectCase() {
    OpeningStatement opening = grammar.blocks.opening();
    int selector = statement(this::condition);
    return syn.newSelectCase(
        opening.position(),
        opening.name(),
        selector,
        cases(opening, CASE_CLOSERS, () -> caseArm(opening)));
  }

  private @SynId int caseArm(OpeningStatement opening) {
    int position = statements.position();
    SynList values = new SynList();
    armStatement(
        opening,
        () -> {
          values.addAll(in.keyword("default") ? EMPTY : parenthesizedList(grammar.lists::range));
          return NONE;
        });
    return syn.newCaseArm(position, values.toArray(), grammar.blocks.body(CASE_CLOSERS).toArray());
  }

  @SynId
  int selectType() {
    OpeningStatement opening = grammar.blocks.opening();
    int selector = statement(this::selector);
    return syn.newSelectType(
        opening.position(),
        opening.name(),
        selector,
        cases(opening, TYPE_CLOSERS, () -> typeArm(opening)));
  }

  private @SynId int typeArm(OpeningStatement opening) {
    int position = statements.position();
    boolean isClass = !statements.at(StatementKind.TYPE_IS);
    boolean isDefault = statements.at(StatementKind.CLASS_DEFAULT);
    int type =
        armStatement(opening, () -> isDefault ? NONE : parenthesized(grammar.typeSpecs::bare));
    return syn.newTypeArm(position, isClass, type, grammar.blocks.body(TYPE_CLOSERS).toArray());
  }

  @SynId
  int selectRank() {
    OpeningStatement opening = grammar.blocks.opening();
    int selector = statement(this::selector);
    return syn.newSelectRank(
        opening.position(),
        opening.name(),
        selector,
        cases(opening, RANK_CLOSERS, () -> rankArm(opening)));
  }

  private @SynId int rankArm(OpeningStatement opening) {
    int position = statements.position();
    int rank =
        armStatement(
            opening,
            () ->
                in.keyword("default")
                    ? NONE
                    : parenthesized(() -> in.at('*') ? star() : expression()));
    return syn.newRankArm(position, rank, grammar.blocks.body(RANK_CLOSERS).toArray());
  }

  private @SynId int selector() {
    return parenthesized(
        () ->
            in.atName() && in.isArrow(in.afterName(in.index()))
                ? grammar.scopes.association()
                : syn.newAssociation(in.position(), NONE, NONE, expression()));
  }

  private @SynId int[] cases(OpeningStatement opening, Set<StatementKind> closers, Rule arm) {
    SynList strays = grammar.blocks.body(closers);
    if (!strays.isEmpty() && !syn.is(strays.get(0), SynKind.DIRECTIVE)) {
      messages.misplaced(
          syn.position(strays.get(0)),
          "a statement",
          "before the first case of " + opening.kind().title());
    }
    SynList arms = new SynList();
    while (closers.contains(statements.kind()) && !statements.at(StatementKind.END_SELECT)) {
      arms.add(arm.parse());
    }
    grammar.blocks.endOutside(StatementKind.END_SELECT, opening);
    return arms.toArray();
  }
}
