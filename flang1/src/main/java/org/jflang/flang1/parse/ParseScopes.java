package org.jflang.flang1.parse;

import java.util.EnumSet;
import java.util.Set;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** ASSOCIATE, BLOCK, CRITICAL and CHANGE TEAM. */
final class ParseScopes extends AbstractParser {
  private static final Set<StatementKind> ASSOCIATE_CLOSERS =
      EnumSet.of(StatementKind.END_ASSOCIATE);
  private static final Set<StatementKind> BLOCK_CLOSERS = EnumSet.of(StatementKind.END_BLOCK);
  private static final Set<StatementKind> CRITICAL_CLOSERS = EnumSet.of(StatementKind.END_CRITICAL);
  private static final Set<StatementKind> TEAM_CLOSERS = EnumSet.of(StatementKind.END_TEAM);

  ParseScopes(Grammar grammar) {
    super(grammar);
  }

  @SynId
  int associate() {
    OpeningStatement opening = grammar.blocks.opening();
    SynList associations = new SynList();
    finish(() -> associations.addAll(parenthesizedList(this::association)));
    SynList body = grammar.blocks.body(ASSOCIATE_CLOSERS);
    grammar.blocks.endInside(StatementKind.END_ASSOCIATE, opening, body);
    return syn.newAssociate(
        opening.position(), opening.name(), associations.toArray(), body.toArray());
  }

  @SynId
  int association() {
    int position = in.position();
    int name = name();
    int coshape = grammar.entities.coshape();
    if (!in.accept('=', '>')) {
      throw in.expected("'=>'");
    }
    return syn.newAssociation(position, name, coshape, expression());
  }

  @SynId
  int block() {
    OpeningStatement opening = grammar.blocks.opening();
    finish(() -> {});
    SynList specifications = new SynList();
    SynList body = new SynList();
    grammar.blocks.parts(specifications, body, BLOCK_CLOSERS, false);
    if (statements.at(StatementKind.END_BLOCK_DATA)) {
      statements.reclassify(StatementKind.END_BLOCK);
    }
    int end = grammar.blocks.endInside(StatementKind.END_BLOCK, opening, body);
    return syn.newBlock(
        opening.position(), opening.name(), specifications.toArray(), body.toArray(), end);
  }

  @SynId
  int critical() {
    OpeningStatement opening = grammar.blocks.opening();
    SynList options = new SynList();
    finish(() -> options.addAll(optionalList(grammar.lists::option)));
    SynList body = grammar.blocks.body(CRITICAL_CLOSERS);
    grammar.blocks.endInside(StatementKind.END_CRITICAL, opening, body);
    return syn.newCritical(opening.position(), opening.name(), options.toArray(), body.toArray());
  }

  @SynId
  int changeTeam() {
    OpeningStatement opening = grammar.blocks.opening();
    SynList associations = new SynList();
    SynList options = new SynList();
    int team = statement(() -> teamHeader(associations, options));
    SynList body = grammar.blocks.body(TEAM_CLOSERS);
    SynList endOptions = new SynList();
    if (grammar.blocks.expectCloser(StatementKind.END_TEAM, opening)) {
      addPresent(body, grammar.blocks.landing());
      finish(
          () -> {
            endOptions.addAll(optionalList(grammar.lists::option));
            grammar.blocks.closingName(opening, true);
          });
    }
    return syn.newChangeTeam(
        opening.position(),
        opening.name(),
        team,
        associations.toArray(),
        options.toArray(),
        body.toArray(),
        endOptions.toArray());
  }

  private @SynId int teamHeader(SynList associations, SynList options) {
    in.expect('(');
    int team = expression();
    while (in.accept(',')) {
      if (in.atSpecifier()) {
        options.add(grammar.lists.option());
      } else {
        associations.add(association());
      }
    }
    in.close(')');
    return team;
  }
}
