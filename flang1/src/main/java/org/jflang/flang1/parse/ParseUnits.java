package org.jflang.flang1.parse;

import java.util.Set;
import org.jflang.flang1.tables.SynModuleNature;
import org.jflang.flang1.tables.SynUnitForm;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Program units, contained procedures and interface bodies. */
final class ParseUnits extends AbstractParser {
  private boolean hasMainProgram;
  private SynList leading = new SynList();

  ParseUnits(Grammar grammar) {
    super(grammar);
  }

  @SynId
  int programUnit() {
    grammar.dottedNames.startProgramUnit();
    return unit(false, true);
  }

  /** A directive before a unit joins its specification part. */
  void leadingDirective() {
    addPresent(leading, grammar.directives.directive());
  }

  @SynId
  int interfaceBody() {
    return unit(true, false);
  }

  private @SynId int unit(boolean nested, boolean mayContain) {
    statements.enter();
    ParseBlocks.UnitState state = new ParseBlocks.UnitState();
    ParseBlocks.UnitState outer = grammar.blocks.swap(state);
    SynList specifications = leading;
    leading = new SynList();
    while (statements.at(StatementKind.OPTIONS)) {
      grammar.specifications.specification(specifications);
    }
    int position = statements.position();
    SynList parents = new SynList();
    ParseHeadings.Heading heading = firstStatement(nested, parents);
    SynList executables = new SynList();
    grammar.blocks.parts(specifications, executables, Set.of(), true);
    SynList contained = new SynList();
    if (statements.at(StatementKind.CONTAINS)) {
      if (!mayContain) {
        messages.misplaced(
            statements.position(), "CONTAINS", "in an interface body or an internal procedure");
      }
      containedProcedures(contained, isModule(heading.form));
    }
    leading = new SynList();
    int end = statements.position();
    end(heading, position, executables);
    grammar.blocks.swap(outer);
    statements.leave();
    return syn.newUnit(
        position,
        heading.form,
        heading.name,
        heading.node,
        parents.toArray(),
        specifications.toArray(),
        executables.toArray(),
        contained.toArray(),
        state.inertLabels.toArray(),
        end);
  }

  private static boolean isModule(SynUnitForm form) {
    return form == SynUnitForm.MODULE || form == SynUnitForm.SUBMODULE;
  }

  private ParseHeadings.Heading firstStatement(boolean nested, SynList parents) {
    if (grammar.headings.atHeading(nested)) {
      grammar.blocks.inertLabel();
      return grammar.headings.procedure();
    }
    ParseHeadings.Heading heading = new ParseHeadings.Heading();
    heading.form =
        switch (statements.kind()) {
          case MODULE -> nested ? SynUnitForm.MODULE_PROCEDURE : SynUnitForm.MODULE;
          case SUBMODULE -> SynUnitForm.SUBMODULE;
          case BLOCK_DATA -> SynUnitForm.BLOCK_DATA;
          default -> SynUnitForm.PROGRAM;
        };
    if (heading.form == SynUnitForm.PROGRAM) {
      if (hasMainProgram && !statements.hasFailed()) {
        messages.secondMainProgram(statements.position());
      }
      hasMainProgram = true;
      if (!statements.at(StatementKind.PROGRAM)) {
        return heading;
      }
    }
    grammar.blocks.inertLabel();
    heading.name = statement(() -> unitName(heading.form, parents));
    return heading;
  }

  private @SynId int unitName(SynUnitForm form, SynList parents) {
    if (form == SynUnitForm.MODULE_PROCEDURE) {
      in.expectKeyword("procedure");
    } else if (form == SynUnitForm.SUBMODULE) {
      in.expect('(');
      parents.add(name());
      if (in.accept(':')) {
        parents.add(name());
      }
      in.expect(')');
      String parent =
          syn.nameText(parents.get(0))
              + (parents.size() > 1 ? "-" + syn.nameText(parents.last()) : "");
      grammar.dottedNames.noteUse(
          new ModuleRecords.Use(
              parent, SynModuleNature.NON_INTRINSIC, true, syn.position(parents.last())));
    }
    return form == SynUnitForm.BLOCK_DATA ? optionalName() : name();
  }

  private void containedProcedures(SynList contained, boolean ofModule) {
    grammar.blocks.inertLabel();
    finish(() -> {});
    while (statements.kind().role != StatementKind.Role.UNIT_END
        && !statements.at(StatementKind.END_OF_FILE)) {
      if (statements.at(StatementKind.DIRECTIVE)) {
        leadingDirective();
      } else if (grammar.headings.atHeading(true) || atModuleProcedure()) {
        contained.add(unit(true, ofModule));
      } else if (statements.kind().role == StatementKind.Role.BOUNDARY
          && !statements.at(StatementKind.CONTAINS)) {
        return;
      } else {
        grammar.blocks.misplaced("after CONTAINS, outside a SUBROUTINE or FUNCTION");
      }
    }
  }

  private boolean atModuleProcedure() {
    int start = in.index();
    boolean found = statements.at(StatementKind.MODULE) && in.keyword("procedure");
    in.moveTo(start);
    return found;
  }

  private void end(ParseHeadings.Heading heading, @Position int position, SynList executables) {
    StatementKind closer = closer(heading.form);
    String title = heading.form.name().replace('_', ' ');
    boolean endsHost =
        !statements.at(closer)
            && (statements.at(StatementKind.END_MODULE)
                || statements.at(StatementKind.END_SUBMODULE))
            && statements.nesting() > 1;
    if (statements.kind().role != StatementKind.Role.UNIT_END || endsHost) {
      messages.missingEnd(position, title);
      statements.fail();
      return;
    }
    if (isModule(heading.form) || heading.form == SynUnitForm.BLOCK_DATA) {
      grammar.blocks.inertLabel();
    } else {
      addPresent(executables, grammar.blocks.landing());
    }
    if (statements.at(StatementKind.END)) {
      finish(() -> {});
      return;
    }
    if (!statements.at(closer)) {
      messages.wrongEnd(statements.position(), statements.kind().title(), title);
    }
    StatementKind opener =
        heading.form == SynUnitForm.BLOCK_DATA ? StatementKind.BLOCK_DATA : StatementKind.PROGRAM;
    finish(
        () ->
            grammar.blocks.closingName(
                new OpeningStatement(opener, position, heading.name), false));
  }

  private static StatementKind closer(SynUnitForm form) {
    return switch (form) {
      case PROGRAM -> StatementKind.END_PROGRAM;
      case MODULE -> StatementKind.END_MODULE;
      case SUBMODULE -> StatementKind.END_SUBMODULE;
      case BLOCK_DATA -> StatementKind.END_BLOCK_DATA;
      case SUBROUTINE -> StatementKind.END_SUBROUTINE;
      case FUNCTION -> StatementKind.END_FUNCTION;
      case MODULE_PROCEDURE -> StatementKind.END_PROCEDURE;
    };
  }
}
