package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jflang.flang1.tables.SynLocality;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** DO in all its forms, and FORALL. */
final class ParseLoops extends AbstractParser {
  private static final Set<StatementKind> DO_CLOSERS = EnumSet.of(StatementKind.END_DO);
  private static final Set<StatementKind> FORALL_CLOSERS = EnumSet.of(StatementKind.END_FORALL);

  /** What a DO statement says; the parts of the forms that it does not have stay NONE. */
  private static final class Control {
    int label;
    @SynId int variable = NONE;
    @SynId int first = NONE;
    @SynId int last = NONE;
    @SynId int step = NONE;
    @SynId int condition = NONE;
    @SynId int concurrent = NONE;
    final SynList locality = new SynList();
  }

  ParseLoops(Grammar grammar) {
    super(grammar);
  }

  @SynId
  int doConstruct() {
    OpeningStatement opening = grammar.blocks.opening();
    Control control = new Control();
    finish(() -> control(control));
    SynList statementsOfBody = grammar.blocks.body(DO_CLOSERS, control.label);
    int end = end(opening, control.label, statementsOfBody);
    @SynId int[] body = statementsOfBody.toArray();
    int position = opening.position();
    if (control.variable != NONE) {
      return syn.newDo(
          position,
          opening.name(),
          control.variable,
          control.first,
          control.last,
          control.step,
          body,
          end);
    } else if (control.concurrent != NONE) {
      return syn.newDoConcurrent(
          position, opening.name(), control.concurrent, control.locality.toArray(), body, end);
    }
    return syn.newDoWhile(position, opening.name(), control.condition, body, end);
  }

  private @Position int end(OpeningStatement opening, int label, SynList body) {
    if (label != 0 && statements.previousLabel() == label) {
      return statements.previousPosition();
    }
    if (label != 0 && !(statements.at(StatementKind.END_DO) && statements.label() == label)) {
      messages.unclosedLabelDo(opening.position(), label);
      statements.fail();
      if (!statements.at(StatementKind.END_DO)) {
        return opening.position();
      }
    }
    return grammar.blocks.endInside(StatementKind.END_DO, opening, body);
  }

  private void control(Control control) {
    control.label = in.atDigit() ? labelValue() : 0;
    if (!in.accept(',') && in.atEnd()) {
      return;
    }
    if (in.keyword("while(")) {
      control.condition = parenthesized(this::expression);
    } else if (in.keyword("concurrent(")) {
      control.concurrent = concurrentHeader();
      while (!in.atEnd()) {
        control.locality.add(locality());
      }
    } else {
      control.variable = name();
      in.expect('=');
      control.first = expression();
      in.expect(',');
      control.last = expression();
      control.step = in.accept(',') ? expression() : NONE;
    }
  }

  private @SynId int locality() {
    int position = in.position();
    if (in.keyword("default(")) {
      in.expect('(');
      in.expectKeyword("none");
      in.expect(')');
      return syn.newLocality(position, SynLocality.DEFAULT_NONE, NONE, EMPTY);
    } else if (in.keyword("reduce(")) {
      in.expect('(');
      int operation = grammar.entities.reductionOperation();
      in.expect(':');
      @SynId int[] variables = list(this::name);
      in.close(')');
      return syn.newLocality(position, SynLocality.REDUCE, operation, variables);
    }
    for (SynLocality which :
        List.of(SynLocality.LOCAL, SynLocality.LOCAL_INIT, SynLocality.SHARED)) {
      if (in.word(which.name().toLowerCase(Locale.ROOT))) {
        return syn.newLocality(position, which, NONE, parenthesizedList(this::name));
      }
    }
    throw in.expected("LOCAL, LOCAL_INIT, SHARED, REDUCE or DEFAULT");
  }

  private @SynId int concurrentHeader() {
    int position = in.position();
    in.expect('(');
    int type = grammar.typeSpecs.beforeDoubleColon();
    SynList controls = new SynList();
    controls.add(concurrentControl());
    int mask = NONE;
    while (mask == NONE && in.accept(',')) {
      if (in.atSpecifier()) {
        controls.add(concurrentControl());
      } else {
        mask = expression();
      }
    }
    in.expect(')');
    return syn.newConcurrentHeader(position, type, controls.toArray(), mask);
  }

  private @SynId int concurrentControl() {
    int position = in.position();
    int variable = name();
    in.expect('=');
    int first = expression();
    in.expect(':');
    return syn.newConcurrentControl(
        position, variable, first, expression(), in.accept(':') ? expression() : NONE);
  }

  @SynId
  int forallStatement(@Position int position) {
    return syn.newForall(
        position, NONE, concurrentHeader(), new @SynId int[] {grammar.actions.assignment()});
  }

  @SynId
  int forallConstruct() {
    OpeningStatement opening = grammar.blocks.opening();
    int header = statement(this::concurrentHeader);
    SynList body = grammar.blocks.body(FORALL_CLOSERS);
    grammar.blocks.endInert(StatementKind.END_FORALL, opening);
    return syn.newForall(opening.position(), opening.name(), header, body.toArray());
  }
}
