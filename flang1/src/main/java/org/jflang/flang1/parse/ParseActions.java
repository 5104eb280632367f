package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.SynImageVerb;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynStopVerb;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Executable statements that open no construct. */
final class ParseActions extends AbstractParser {
  ParseActions(Grammar grammar) {
    super(grammar);
  }

  /** Parses what follows the keyword of an action statement that starts at a position. */
  @SynId
  int action(StatementKind kind, @Position int position) {
    return switch (kind) {
      case ASSIGNMENT -> assignment();
      case CALL -> call(position);
      case CONTINUE -> syn.newContinue(position);
      case RETURN -> syn.newReturn(position, in.atEnd() ? NONE : expression());
      case EXIT -> syn.newExit(position, optionalName());
      case CYCLE -> syn.newCycle(position, optionalName());
      case GO_TO -> goTo(position);
      case ASSIGN -> assign(position);
      case STOP -> stop(position, SynStopVerb.STOP);
      case ERROR_STOP -> stop(position, SynStopVerb.ERROR_STOP);
      case PAUSE -> stop(position, SynStopVerb.PAUSE);
      case ALLOCATE, DEALLOCATE -> allocation(position, kind == StatementKind.ALLOCATE);
      case NULLIFY -> syn.newNullify(position, parenthesizedList(this::designator));
      case LOGICAL_IF -> grammar.branches.logicalIf(position);
      case WHERE_STATEMENT -> grammar.branches.whereStatement(position);
      case FORALL_STATEMENT -> grammar.loops.forallStatement(position);
      case SYNC_ALL -> imageControl(position, SynImageVerb.SYNC_ALL, 0);
      case SYNC_MEMORY -> imageControl(position, SynImageVerb.SYNC_MEMORY, 0);
      case SYNC_IMAGES -> imageControl(position, SynImageVerb.SYNC_IMAGES, 1);
      case SYNC_TEAM -> imageControl(position, SynImageVerb.SYNC_TEAM, 1);
      case EVENT_POST -> imageControl(position, SynImageVerb.EVENT_POST, 1);
      case EVENT_WAIT -> imageControl(position, SynImageVerb.EVENT_WAIT, 1);
      case NOTIFY_WAIT -> imageControl(position, SynImageVerb.NOTIFY_WAIT, 1);
      case FORM_TEAM -> imageControl(position, SynImageVerb.FORM_TEAM, 2);
      case LOCK -> imageControl(position, SynImageVerb.LOCK, 1);
      case UNLOCK -> imageControl(position, SynImageVerb.UNLOCK, 1);
      case FAIL_IMAGE -> syn.newImageControl(position, SynImageVerb.FAIL_IMAGE, EMPTY, EMPTY);
      default -> grammar.io.transfer(kind, position);
    };
  }

  @SynId
  int assignment() {
    int position = in.position();
    int target = designator();
    if (in.accept('=', '>')) {
      return syn.newPointerAssignment(position, target, expression());
    }
    in.expect('=');
    return syn.newAssignment(position, target, expression());
  }

  @SynId
  int call(@Position int position) {
    int reference = designator();
    boolean applied = syn.is(reference, SynKind.APPLY);
    int procedure = applied ? syn.applyBase(reference) : reference;
    if (!syn.is(procedure, SynKind.NAME) && !syn.is(procedure, SynKind.COMPONENT)) {
      throw in.expected("'%' and the name of a procedure");
    }
    return syn.newCall(position, procedure, applied ? syn.applyArguments(reference) : EMPTY);
  }

  private @SynId int goTo(@Position int position) {
    if (in.at('(')) {
      @SynId int[] targets = parenthesizedList(this::label);
      in.accept(',');
      return syn.newComputedGoTo(position, targets, expression());
    } else if (in.atName()) {
      int variable = name();
      boolean listed = in.accept(',') || in.at('(');
      return syn.newAssignedGoTo(
          position, variable, listed ? parenthesizedList(this::label) : EMPTY);
    }
    return syn.newGoTo(position, label());
  }

  private @SynId int assign(@Position int position) {
    int label = label();
    in.expectKeyword("to");
    return syn.newAssignLabel(position, label, name());
  }

  private @SynId int stop(@Position int position, SynStopVerb verb) {
    int code = in.atEnd() || in.at(',') ? NONE : expression();
    int quiet = NONE;
    if (verb != SynStopVerb.PAUSE && in.accept(',')) {
      if (!in.specifier("quiet")) {
        throw in.expected("QUIET=");
      }
      quiet = expression();
    }
    return syn.newStop(position, verb, code, quiet);
  }

  private @SynId int allocation(@Position int position, boolean allocates) {
    in.expect('(');
    int type = allocates ? grammar.typeSpecs.beforeDoubleColon() : NONE;
    SynList objects = new SynList();
    SynList options = new SynList();
    objects.add(designator());
    while (in.accept(',')) {
      if (in.atSpecifier() || !options.isEmpty()) {
        options.add(grammar.lists.option());
      } else {
        objects.add(designator());
      }
    }
    in.close(')');
    return allocates
        ? syn.newAllocate(position, type, objects.toArray(), options.toArray())
        : syn.newDeallocate(position, objects.toArray(), options.toArray());
  }

  private @SynId int imageControl(@Position int position, SynImageVerb verb, int operandCount) {
    if (operandCount == 0) {
      return syn.newImageControl(position, verb, EMPTY, optionalList(grammar.lists::option));
    }
    in.expect('(');
    SynList operands = new SynList();
    operands.add(verb == SynImageVerb.SYNC_IMAGES && in.at('*') ? star() : expression());
    while (operands.size() < operandCount) {
      in.expect(',');
      operands.add(expression());
    }
    @SynId int[] options = in.accept(',') ? list(grammar.lists::option) : EMPTY;
    in.close(')');
    return syn.newImageControl(position, verb, operands.toArray(), options);
  }
}
