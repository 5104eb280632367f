package org.jflang.flang1.calls;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;

/**
 * The one matcher of actual to dummy arguments, for procedures, generics, operators, bindings and
 * intrinsics. It prints nothing: a failed {@link Match} can say why.
 */
public final class Matcher {
  /** Which rules apply. */
  public enum Mode {
    /** Choosing among specific procedures: only what distinguishes them, and exact ranks. */
    GENERIC,
    /** A reference to a known procedure: also sequence association and definability. */
    SPECIFIC
  }

  private final Compilation comp;

  public Matcher(Compilation comp) {
    this.comp = comp;
  }

  /** In an elemental match each scalar dummy takes an array too, and those arrays must conform. */
  public Match match(
      List<DummyArgument> dummies,
      List<ActualArgument> actuals,
      boolean elemental,
      Mode mode,
      @Position int reference) {
    ActualArgument[] ordered = new ActualArgument[dummies.size()];
    Match misplaced = order(dummies, actuals, ordered, reference);
    if (misplaced != null) {
      return misplaced;
    }
    @AstId int[] values = Match.valuesOf(ordered);
    @ShdId int shape = NONE;
    for (int i = 0; i < ordered.length; i++) {
      if (ordered[i] == null) {
        continue;
      }
      Pair pair = new Pair(dummies.get(i), ordered[i], i + 1);
      boolean spreads = elemental && pair.dummy.rank().equals(RankPattern.SCALAR);
      Match refused = pair.check(values, spreads, mode);
      if (refused != null) {
        return refused;
      }
      if (spreads) {
        if (!comp.shapes.mayConform(shape, comp.ast.shape(values[i]))) {
          return pair.fail(CallMessages::argumentsDoNotConform);
        }
        shape = comp.shapes.common(shape, comp.ast.shape(values[i]));
      }
    }
    return Match.success(ordered, shape);
  }

  /** Fills {@code ordered}; the result is null unless that fails. */
  private Match order(
      List<DummyArgument> dummies,
      List<ActualArgument> actuals,
      ActualArgument[] ordered,
      @Position int reference) {
    boolean afterKeyword = false;
    for (int i = 0; i < actuals.size(); i++) {
      ActualArgument actual = actuals.get(i);
      int where = actual.position();
      if (comp.ast.type(actual.value()) == comp.types.error) {
        return Match.failure(0, (messages, name) -> {});
      }
      boolean named = !actual.keyword().isEmpty();
      if (afterKeyword && !named) {
        return Match.failure(0, (messages, name) -> messages.keywordNeeded(where, name));
      }
      afterKeyword = named;
      int slot = named ? indexOf(dummies, actual.keyword()) : i;
      if (slot < 0) {
        return Match.failure(
                0, (messages, name) -> messages.unknownKeyword(where, name, actual.keyword()))
            .withNote(
                () ->
                    comp.notes.spelling(
                        where,
                        actual.keyword(),
                        () -> dummies.stream().map(DummyArgument::name).toList()));
      }
      if (slot >= ordered.length) {
        return Match.failure(
            0,
            (messages, name) ->
                messages.tooManyArguments(where, name, dummies.size(), actuals.size()));
      }
      if (ordered[slot] != null) {
        return Match.failure(
            0, (messages, name) -> messages.repeatedArgument(where, name, actual.keyword()));
      }
      ordered[slot] = actual.value() == NONE ? null : actual;
    }
    for (int i = 0; i < ordered.length; i++) {
      DummyArgument dummy = dummies.get(i);
      if (ordered[i] == null && !dummy.optional()) {
        return Match.failure(
            0, (messages, name) -> messages.missingArgument(reference, name, dummy.name()));
      }
    }
    return null;
  }

  private static int indexOf(List<DummyArgument> dummies, String keyword) {
    for (int i = 0; i < dummies.size(); i++) {
      if (dummies.get(i).name().equals(keyword)) {
        return i;
      }
    }
    return -1;
  }

  private interface Complaint {
    void give(CallMessages messages, @Position int where, String procedure, String dummy);
  }

  /** One dummy and its actual. The checks give null if they pass. */
  private final class Pair {
    private final DummyArgument dummy;
    private final @AstId int value;
    private final @Position int position;
    private final int progress;

    Pair(DummyArgument dummy, ActualArgument actual, int progress) {
      this.dummy = dummy;
      this.progress = progress;
      value = actual.value();
      position = actual.position();
    }

    Match fail(Complaint complaint) {
      return Match.failure(
          progress, (messages, name) -> complaint.give(messages, position, name, dummy.name()));
    }

    Match check(@AstId int[] all, boolean spreads, Mode mode) {
      if (!dummy.type().accepts(comp, value, all)
          || (mode == Mode.GENERIC && dummy.type().choosesAnother(comp, value))) {
        return fail((messages, where, procedure, name) -> wrongType(messages, procedure, all));
      }
      if (!spreads && !rankAgrees(mode)) {
        return fail((messages, where, procedure, name) -> wrongRank(messages, procedure));
      }
      if (dummy.attribute() == DummyArgument.Attribute.ALLOCATABLE && !suitsAllocatable(mode)) {
        return fail(CallMessages::argumentNotAllocatable);
      }
      if (dummy.attribute() == DummyArgument.Attribute.POINTER && !suitsPointer(mode)) {
        return fail(CallMessages::argumentNotPointer);
      }
      boolean needsVariable =
          mode == Mode.SPECIFIC && dummy.isDefined() && comp.ast.type(value) != NONE;
      return needsVariable && !comp.symbols.isVariable(value)
          ? fail(CallMessages::argumentNotVariable)
          : null;
    }

    private void wrongType(CallMessages messages, String procedure, @AstId int[] all) {
      String expected = dummy.type().describe(comp, all);
      String given = TypePattern.describeActual(comp, value);
      if (dummy.type().differsInKind(comp, value)) {
        messages.argumentKind(position, procedure, dummy.name(), expected, given);
      } else {
        messages.argumentType(position, procedure, dummy.name(), expected, given);
      }
    }

    private void wrongRank(CallMessages messages, String procedure) {
      String given =
          isAssumedRank() ? "of assumed rank" : RankPattern.describe(comp.shapes.rankOf(value));
      messages.argumentRank(position, procedure, dummy.name(), dummy.rank().describe(), given);
    }

    private boolean isAssumedRank() {
      int whole = comp.symbols.whole(value);
      return whole != NONE && comp.syms.form(whole) == ArrayForm.ASSUMED_RANK;
    }

    private boolean rankAgrees(Mode mode) {
      RankPattern pattern = dummy.rank();
      if (isAssumedRank()) {
        return pattern.equals(RankPattern.ANY) || pattern.equals(RankPattern.ARRAY);
      }
      int rank = comp.shapes.rankOf(value);
      if (pattern.accepts(rank) || (isNull() && comp.ast.type(value) == comp.types.typeless)) {
        return true;
      }
      return mode == Mode.SPECIFIC && pattern.isSequence() && (rank > 0 || startsSequence());
    }

    private boolean startsSequence() {
      int type = comp.ast.type(value);
      return comp.ast.is(value, AstKind.SUBSCRIPT)
          || comp.types.isCharacter(type)
          || type == comp.types.typeless
          || isUntypedBuffer();
    }

    /** Such a dummy has assumed size, and takes a scalar as a sequence of one (15.5.2.5). */
    private boolean isUntypedBuffer() {
      return dummy.type() instanceof TypePattern.Declared declared
          && comp.dtypes.is(declared.type(), DtypeKind.ASSUMED);
    }

    private boolean isNull() {
      return comp.ast.is(value, AstKind.INTRINSIC) && comp.ast.intrinsicId(value) == Intrinsic.NULL;
    }

    /** What stands for the mold of NULL, if that was allocatable or a procedure; else NONE. */
    private @AstId int mold() {
      return isNull() ? comp.argt.argument(comp.ast.intrinsicArguments(value), 0) : NONE;
    }

    private boolean isBareNull() {
      return comp.ast.type(value) == comp.types.typeless && mold() == NONE;
    }

    private boolean isAllocatable(@AstId int expr) {
      return expr != NONE && comp.syms.has(comp.symbols.whole(expr), SymFlag.ALLOCATABLE);
    }

    private boolean suitsAllocatable(Mode mode) {
      return isNull()
          ? mode == Mode.SPECIFIC || isBareNull() || isAllocatable(mold())
          : isAllocatable(value);
    }

    /** An INTENT(IN) pointer also takes a target, but an allocatable chooses another specific. */
    private boolean suitsPointer(Mode mode) {
      if (isNull()) {
        return mode == Mode.SPECIFIC || !isAllocatable(mold());
      }
      if (comp.symbols.isPointer(value)) {
        return true;
      }
      return dummy.intent() == Intent.IN
          && (mode == Mode.SPECIFIC || !isAllocatable(value))
          && (comp.ast.type(value) == NONE || comp.symbols.isVariable(value));
    }
  }
}
