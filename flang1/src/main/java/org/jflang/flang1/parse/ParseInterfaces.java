package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Interface blocks and GENERIC statements. */
final class ParseInterfaces extends AbstractParser {
  ParseInterfaces(Grammar grammar) {
    super(grammar);
  }

  @SynId
  int block() {
    int position = statements.position();
    boolean isAbstract = statements.at(StatementKind.ABSTRACT_INTERFACE);
    int generic = statement(() -> isAbstract || in.atEnd() ? NONE : grammar.entities.genericName());
    SynList bodies = new SynList();
    SynList procedures = new SynList();
    SynList ofModules = new SynList();
    while (true) {
      if (statements.at(StatementKind.DIRECTIVE)) {
        statements.advance();
      } else if (takeProcedureKeyword()) {
        grammar.blocks.inertLabel();
        in.accept(':', ':');
        boolean saysModule = statements.at(StatementKind.MODULE);
        finish(
            () -> {
              @SynId int[] names = list(this::name);
              procedures.addAll(names);
              if (saysModule) {
                ofModules.addAll(names);
              }
            });
      } else if (grammar.headings.atHeading(true)) {
        bodies.add(grammar.units.interfaceBody());
      } else if (statements.at(StatementKind.END_INTERFACE)
          || statements.kind().endsAllConstructs()
          || statements.kind().isExecutable()) {
        break;
      } else {
        grammar.blocks.misplaced("in an interface block, outside a SUBROUTINE or FUNCTION");
      }
    }
    grammar.blocks.endDefinition(
        StatementKind.END_INTERFACE, StatementKind.INTERFACE, position, generic);
    return syn.newInterface(
        position, generic, isAbstract, bodies.toArray(), procedures.toArray(), ofModules.toArray());
  }

  private boolean takeProcedureKeyword() {
    return statements.at(StatementKind.PROCEDURE)
        || (statements.at(StatementKind.MODULE) && in.keyword("procedure"));
  }

  @SynId
  int generic() {
    @SynId int[] attributes = grammar.entities.attributes(ParseEntities.ACCESS);
    int name = grammar.entities.genericName();
    if (!in.accept('=', '>')) {
      throw in.expected("'=>'");
    }
    return syn.newGeneric(statements.position(), attributes, name, list(this::name));
  }
}
