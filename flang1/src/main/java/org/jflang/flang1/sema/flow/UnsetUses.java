package org.jflang.flang1.sema.flow;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;

/**
 * Finds reads of variables that have no value, in one walk. A read is reported in three cases:
 *
 * <ul>
 *   <li>No assignment can come before it.
 *   <li>One can only by going round a loop, and the first trip must make the read.
 *   <li>A branch leaves the variable without a value, and from there the read must follow.
 * </ul>
 *
 * <p>So two tests of one condition, and loops that may make no trip, draw nothing. Nor does the
 * missing default of SELECT CASE or of a chain of ELSE IF, whose tests are often exhaustive.
 */
final class UnsetUses {
  private static final int NEVER = -1;

  /** An open construct, part of which may be skipped. */
  private static final class Construct {
    final int start;
    final int trailSize;
    int branchStart;
    int branches = 1;

    /** What the finished branches that lead on have assigned. */
    final SymList assigned = new SymList();

    /** How many branches must lead on, and how many of those assign each variable. */
    int sureBranches;

    final SymMap<Integer> sureCounts = new SymMap<>();

    Construct(int start, int trailSize) {
      this.start = start;
      this.trailSize = trailSize;
      branchStart = start;
    }
  }

  /** The construct between these places has a branch that leaves a variable without a value. */
  private record Gap(int start, int end) {}

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Aliasing aliasing;
  private final FlowMessages messages;
  private final FlatBody body;
  private final AssignmentPlaces assignments;
  private final boolean hasEntries;
  private final Deque<Construct> open = new ArrayDeque<>();

  /** What may have been assigned on the way here; the trail has the same, in order. */
  private final SymSet assigned = new SymSet();

  private final SymList trail = new SymList();
  private final SymMap<Gap> gaps = new SymMap<>();
  private final SymSet reported = new SymSet();

  /** Control may have come here from any statement before this place. */
  private int lastJoin;

  private int lastExit = NEVER;
  private boolean isReached = true;

  /** The construct whose present branch a constant condition rules out, or null. */
  private Construct ruledOut;

  UnsetUses(Compilation comp, FlowMessages messages, FlatBody body, AssignmentPlaces assignments) {
    this.comp = comp;
    this.messages = messages;
    this.body = body;
    this.assignments = assignments;
    ast = comp.ast;
    syms = comp.syms;
    aliasing = new Aliasing(comp);
    hasEntries = new Body(comp, body.procedure).entries().length > 1;
  }

  void check() {
    for (int place = 0; place < body.size(); place++) {
      if (body.isJumpTarget(place) || ast.is(body.node(place), AstKind.ENTRY)) {
        isReached = true;
        lastJoin = place;
      } else if (place > 0 && body.cycleEnd(place - 1) == place) {
        lastJoin = place;
      }
      divide(place);
      for (VariableAccesses.Access access : body.accesses(place)) {
        if (access.mode().assigns()) {
          assign(access.variable());
        } else {
          read(access.variable(), access.mode(), place);
        }
      }
      enter(place);
      lastExit = body.mayLeave(place) ? place : lastExit;
      isReached &= !body.endsFlow(place);
    }
  }

  /** For the statements that end a branch or a loop, before their own accesses. */
  private void divide(int place) {
    switch (ast.kind(body.node(place))) {
      case ELSE_IF, ELSE, CASE -> {
        endBranch(open.element(), place);
        open.element().branches++;
      }
      case END_IF, END_SELECT -> join(open.pop(), place);
      case END_DO, END_FORALL, END_WHERE, END_REGION -> {
        open.pop();
        isReached = true;
      }
      default -> {}
    }
  }

  /** For the statements that open one, after their accesses. */
  private void enter(int place) {
    int node = body.node(place);
    switch (ast.kind(node)) {
      case IF_THEN -> {
        open.push(new Construct(place, trail.size()));
        test(ast.ifThenCondition(node));
      }
      case ELSE_IF -> test(ast.elseIfCondition(node));
      case SELECT_CASE -> {
        open.push(new Construct(place, trail.size()));
        test(ast.selectCaseSelector(node));
        isReached = false;
      }
      case DO, DO_WHILE, DO_CONCURRENT, FORALL, WHERE ->
          open.push(new Construct(place, trail.size()));
      case REGION -> {
        lastExit = place;
        if (ast.regionOpens(node)) {
          open.push(new Construct(place, trail.size()));
        }
      }
      case RETURN, END -> returnResult(place);
      default -> {}
    }
  }

  private void test(@AstId int condition) {
    if (ast.alias(condition) != NONE && ruledOut == null) {
      ruledOut = open.element();
    }
  }

  private void endBranch(Construct construct, int place) {
    boolean isSure = isReached && lastExit < construct.branchStart;
    construct.sureBranches += isSure ? 1 : 0;
    while (trail.size() > construct.trailSize) {
      int variable = trail.removeLast();
      assigned.remove(variable);
      if (isReached) {
        construct.assigned.add(variable);
      }
      if (isSure) {
        Integer count = construct.sureCounts.get(variable);
        construct.sureCounts.put(variable, count == null ? 1 : count + 1);
      }
    }
    construct.branchStart = place;
    isReached = true;
  }

  private void join(Construct construct, int place) {
    endBranch(construct, place);
    if (construct.branches == 1 && ast.is(body.node(place), AstKind.END_IF)) {
      construct.sureBranches++;
    }
    boolean isDecided = ruledOut != null || body.isInCycle(place);
    for (int variable : construct.assigned.toArray()) {
      Integer count = construct.sureCounts.get(variable);
      if (!isDecided
          && (count == null ? 0 : count) < construct.sureBranches
          && syms.shape(variable) == NONE
          && !comp.types.isDerived(syms.type(variable))
          && !mayHaveValue(variable)) {
        gaps.put(variable, new Gap(construct.start, place));
      }
      markAssigned(variable);
    }
    if (ruledOut != null && ruledOut.start == construct.start) {
      ruledOut = null;
    }
  }

  /** A gap in a branch that has ended is still one, whatever the next branch assigns. */
  private void assign(@SymId int variable) {
    if (!markAssigned(variable)) {
      gaps.remove(variable);
    }
  }

  private boolean markAssigned(@SymId int variable) {
    boolean isNew = assigned.add(variable);
    if (isNew) {
      trail.add(variable);
    }
    return isNew;
  }

  private boolean mayHaveValue(@SymId int variable) {
    return assigned.contains(variable) || assignments.isAssignedBetween(variable, 0, lastJoin);
  }

  private void read(@SymId int variable, VariableAccesses.Mode mode, int place) {
    if (!isReached || ruledOut != null || reported.contains(variable) || !isFollowed(variable)) {
      return;
    }
    boolean isGuarded = mode == VariableAccesses.Mode.GUARDED_READ;
    boolean isOffered = mode == VariableAccesses.Mode.OFFERED;
    boolean isPassed = isOffered || mode == VariableAccesses.Mode.PASSED;
    if (isOffered
        && !mayHaveValue(variable)
        && (assignments.isNeverAssigned(variable)
            || assignments.isAssignedBetween(variable, place, place + 1))) {
      return;
    }
    if (mayHaveValue(variable)) {
      if (!isGuarded) {
        checkGap(variable, isPassed ? "passed" : "used", place);
      }
    } else if (!assignments.isAssignedBetween(
            variable, body.cycleStart(place), body.cycleEnd(place))
        || (!isGuarded && isMadeInFirstTrip(place))) {
      reported.add(variable);
      if (isPassed) {
        messages.maybeUninitialized(body.position(place), syms.name(variable), "passed");
      } else {
        messages.uninitialized(body.position(place), syms.name(variable));
      }
    }
  }

  private boolean isMadeInFirstTrip(int place) {
    int start = body.cycleStart(place);
    return lastExit < start
        && lastJoin <= start
        && !body.isJumpTarget(start)
        && (place == start || (!open.isEmpty() && open.element().branchStart == start));
  }

  private void checkGap(@SymId int variable, String role, int place) {
    Gap gap = gaps.get(variable);
    if (gap != null
        && lastExit < gap.end()
        && (open.isEmpty() || open.element().branchStart < gap.end())
        && reported.add(variable)) {
      messages.maybeUninitialized(body.position(place), syms.name(variable), role);
      messages.branchLeavesUnset(body.position(gap.start()), syms.name(variable));
    }
  }

  /** A result that nothing assigns has a warning of its own. */
  private void returnResult(int place) {
    int result = syms.result(body.procedure);
    if (result != NONE
        && isReached
        && ruledOut == null
        && assignments.isAssignedOnlyIn(result, body)
        && isFollowed(result)
        && mayHaveValue(result)) {
      checkGap(result, "returned", place);
    }
  }

  /** Whether only this procedure's statements can give it a value, and it starts without one. */
  private boolean isFollowed(@SymId int variable) {
    int unit = comp.symbols.unitOf(variable);
    int type = syms.type(variable);
    boolean startsUnset =
        (!syms.has(variable, SymFlag.DUMMY) || syms.intent(variable) == Intent.OUT)
            && !comp.symbols.is(unit, SymKind.MODULE)
            && !syms.has(variable, SymFact.GENERATED)
            && syms.initial(variable) == NONE
            && !comp.types.isPolymorphic(type)
            && !comp.types.hasLengths(type)
            && !(comp.types.isDerived(type) && syms.value(comp.dtypes.derivedSym(type)) != NONE)
            && !comp.symbols.isPointerOrAllocatable(variable)
            && comp.layout.dataBytes(variable) != 0
            && !aliasing.mayHaveOtherName(variable);
    return startsUnset
        && (assignments.isNeverAssigned(variable)
            || (unit == body.procedure
                && !hasEntries
                && assignments.isAssignedOnlyIn(variable, body)
                && (comp.symbols.is(syms.owner(variable), SymKind.PROGRAM)
                    || !comp.layout.keepsValue(variable))));
  }
}
