package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.expr.CheckCoarrays;
import org.jflang.flang1.sema.expr.ImageOptions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.ImageVerb;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/** One statement or construct that concerns images. */
final class CheckImageControl extends StatementCheck {
  private final CheckCoarrays coarrays;
  private final Scope scope;
  private final @SynId int statement;

  CheckImageControl(CheckStatements statements, Scope scope, @SynId int statement) {
    super(statements);
    this.scope = scope;
    this.statement = statement;
    coarrays = exprs.coarrays;
  }

  void simple() {
    ImageVerb verb = ImageVerb.valueOf(syn.imageControlVerb(statement).name());
    @SynId int[] written = syn.imageControlOperands(statement);
    String extra =
        switch (verb) {
          case EVENT_WAIT, NOTIFY_WAIT -> "until_count";
          case FORM_TEAM -> "new_index";
          case LOCK -> "acquired_lock";
          default -> "";
        };
    ImageOptions options =
        new ImageOptions(exprs, scope, syn.imageControlOptions(statement), "stat", "errmsg", extra);
    if (verb != ImageVerb.FAIL_IMAGE && verb != ImageVerb.NOTIFY_WAIT) {
      checkPlace();
    }
    switch (verb) {
      case SYNC_IMAGES -> add(verb, options, imageSet(written[0]));
      case SYNC_TEAM -> add(verb, options, coarrays.ofEnvironment(scope, written[0], "team_type"));
      case EVENT_POST ->
          add(verb, options, coarrays.ofEnvironment(scope, written[0], "event_type"));
      case EVENT_WAIT ->
          add(verb, options, awaited(written[0], "event_type"), options.integer(extra));
      case NOTIFY_WAIT ->
          add(verb, options, awaited(written[0], "notify_type"), options.integer(extra));
      case FORM_TEAM ->
          add(
              verb,
              options,
              exprs.scalarInteger(scope, written[0]),
              teamVariable(written[1]),
              options.integer(extra));
      case LOCK, UNLOCK ->
          add(
              verb,
              options,
              coarrays.ofEnvironment(scope, written[0], "lock_type"),
              options.variable(extra, DtypeKind.LOGICAL, "a scalar logical"));
      default -> add(verb, options);
    }
  }

  void critical() {
    checkPlace();
    Scope inner = statements.blocks.open(scope, statement);
    statements.blocks.begin(inner, statement, new @SymId int[0]);
    statements.list.inBlock(
        inner.owner(),
        () -> add(ImageVerb.CRITICAL, statusOptions(syn.criticalOptions(statement))));
    close(inner, syn.criticalName(statement), syn.criticalBody(statement));
  }

  void changeTeam() {
    checkPlace();
    Scope inner = statements.blocks.open(scope, statement);
    SymList names = new SymList();
    AstList selectors = new AstList();
    for (int association : syn.changeTeamAssociations(statement)) {
      int selector = exprs.typed(scope, syn.associationSelector(association));
      String name = syn.nameText(syn.associationName(association));
      if (inner.lookupLocal(name) != NONE) {
        messages.repeatedName(syn.position(association), name);
      } else if (selectors.contains(selector) && !exprs.failed(selector)) {
        messages.repeatedObject(syn.position(association));
      }
      selectors.add(selector);
      names.add(associate(inner, association, selectors.last()));
    }
    statements.blocks.begin(inner, statement, names.toArray(), selectors.toArray());
    int team = coarrays.ofEnvironment(scope, syn.changeTeamTeam(statement), "team_type");
    ImageOptions atEnd = statusOptions(syn.changeTeamEndOptions(statement));
    statements.list.inBlock(
        inner.owner(),
        () ->
            add(
                ImageVerb.CHANGE_TEAM,
                statusOptions(syn.changeTeamOptions(statement)),
                team,
                atEnd.stat(),
                atEnd.message()));
    close(inner, syn.changeTeamName(statement), syn.changeTeamBody(statement));
  }

  private @SymId int associate(Scope inner, @SynId int association, @AstId int selector) {
    int position = syn.position(association);
    String name = syn.nameText(syn.associationName(association));
    int sym = inner.declare(name, SymKind.VARIABLE, position);
    statements.blocks.associate(sym, ast.type(selector), selector);
    if (!exprs.failed(selector) && comp.symbols.corank(sym) == 0) {
      coarrays.coarrayMessages.notCoarrayVariable(position, "the selector of CHANGE TEAM");
    }
    int coshape = syn.associationCoshape(association);
    if (coshape == NONE) {
      coarrays.coarrayMessages.coshapeExplicit(position, name);
    } else {
      syms.setCoshape(
          sym,
          coarrays.cobounds(
              name,
              position,
              syn.arraySpecDimensions(coshape),
              bound -> exprs.scalarInteger(scope, bound)));
    }
    return sym;
  }

  private void close(Scope inner, @SynId int name, @SynId int[] body) {
    statements.blocks.close(
        inner, statement, name, () -> statements.checkAll(inner, body), syn.position(statement));
  }

  private ImageOptions statusOptions(@SynId int[] written) {
    return new ImageOptions(exprs, scope, written, "stat", "errmsg");
  }

  private void add(ImageVerb verb, ImageOptions options, @AstId int... operands) {
    statements.add(
        ast.newImageControl(
            NONE, NONE, verb, comp.argt.create(operands), options.stat(), options.message()),
        statement);
  }

  private void checkPlace() {
    int position = syn.position(statement);
    if (syms.has(scope.procedure(), SymFlag.PURE)) {
      coarrays.coarrayMessages.imageControlMisplaced(position, "a pure procedure"); // C15109
    } else if (statements.constructs.isIn(SynKind.CRITICAL)) {
      coarrays.coarrayMessages.imageControlMisplaced(position, "a CRITICAL construct"); // C1119
    } else if (statements.constructs.isIn(SynKind.DO_CONCURRENT)) {
      coarrays.coarrayMessages.imageControlMisplaced(position, "DO CONCURRENT"); // C1141
    }
  }

  private @AstId int imageSet(@SynId int written) {
    if (syn.is(written, SynKind.STAR)) {
      return NONE;
    }
    int images = exprs.typed(scope, written);
    return types.isInteger(ast.type(images)) && comp.shapes.rankOf(images) <= 1
        ? images
        : exprs.wrongType(images, "an integer scalar or vector", syn.position(written));
  }

  private @AstId int awaited(@SynId int written, String type) {
    int event = coarrays.ofEnvironment(scope, written, type);
    coarrays.checkLocal(event, "waited for", syn.position(written));
    return event;
  }

  private @AstId int teamVariable(@SynId int written) {
    int team = coarrays.ofEnvironment(scope, written, "team_type");
    exprs.definability.checkValue(scope, team, syn.position(written));
    return team;
  }
}
