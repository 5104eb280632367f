package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.Match;
import org.jflang.flang1.calls.Matcher;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.fold.Folder;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Folding;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicFolder;
import org.jflang.flang1.tables.IntrinsicNature;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.Switch;

/** Checks references to intrinsic procedures. Names are in lower case. */
public final class CheckIntrinsics {
  private final Compilation comp;
  private final Matcher matcher;

  public CheckIntrinsics(Compilation comp) {
    this.comp = comp;
    matcher = new Matcher(comp);
  }

  /** The constant folder, with the intrinsic functions. */
  public static Folding newFolder(Compilation comp) {
    return new Folder(comp, new FoldIntrinsics(comp));
  }

  public boolean isIntrinsic(String name) {
    return IntrinsicTable.rows(name).stream()
        .anyMatch(
            row ->
                !row.has(IntrinsicRow.Trait.IN_MODULE)
                    && (!row.has(IntrinsicRow.Trait.UNSIGNED)
                        || comp.options.has(Switch.UNSIGNED)));
  }

  /** Whether an intrinsic module may declare this name INTRINSIC. */
  public boolean isModuleProcedure(String name) {
    return IntrinsicTable.rows(name).stream()
        .anyMatch(row -> row.has(IntrinsicRow.Trait.IN_MODULE));
  }

  public boolean isFunction(String name) {
    return isIntrinsic(name)
        && IntrinsicTable.rows(name).stream().anyMatch(row -> !row.isSubroutine());
  }

  public boolean isSubroutine(String name) {
    return isIntrinsic(name)
        && IntrinsicTable.rows(name).stream().anyMatch(IntrinsicRow::isSubroutine);
  }

  public boolean isInquiry(String name) {
    return IntrinsicTable.rows(name).stream()
        .anyMatch(row -> row.category() == IntrinsicRow.Category.INQUIRY);
  }

  /** The function that a name stands for as an actual argument or an interface, if it may. */
  public Optional<SpecificIntrinsic> specific(String name) {
    return SpecificNames.passable(comp.types, name);
  }

  /** Whether some form of an intrinsic takes these arguments. */
  public boolean matches(String name, List<ActualArgument> actuals, boolean isCall) {
    Attempt best = choose(name, actuals, isCall, NONE);
    return best != null && (best.match.succeeded() || mixesLogicalWithBits(name, actuals));
  }

  /**
   * Whether a reference means the intrinsic, if its name is declared neither INTRINSIC nor
   * EXTERNAL.
   *
   * @param typed whether the name has been given a type
   */
  public boolean claims(String name, List<ActualArgument> actuals, boolean isCall, boolean typed) {
    IntrinsicRow row = IntrinsicTable.rows(name).get(0);
    boolean isClassic = comp.options.personality() == Personality.CLASSIC;
    boolean external =
        typed && row.has(isClassic ? IntrinsicRow.Trait.LIBRARY : IntrinsicRow.Trait.VENDOR);
    return !external && (!row.has(IntrinsicRow.Trait.YIELDS) || matches(name, actuals, isCall));
  }

  /** The actuals to which a call that matches may give values. */
  public List<ActualArgument> definedBy(String name, List<ActualArgument> actuals) {
    Attempt best = choose(name, actuals, true, NONE);
    List<ActualArgument> defined = new ArrayList<>();
    @AstId int[] values = best.match.values();
    for (int i = 0; i < values.length; i++) {
      DummyArgument dummy = best.matched.get(i);
      if (values[i] != NONE
          && dummy.isDefined()
          && dummy.attribute() != DummyArgument.Attribute.POINTER) {
        defined.add(ActualArgument.positional(values[i], best.match.position(i)));
      }
    }
    return defined;
  }

  public static boolean isPure(Intrinsic id) {
    return id.nature() != IntrinsicNature.IMPURE;
  }

  /** The expression for a reference, or the error node after a message. */
  public @AstId int reference(
      String name, List<ActualArgument> actuals, boolean isCall, @Position int position) {
    return reference(name, NONE, actuals, isCall, position);
  }

  /** The same for a name that is declared INTRINSIC, perhaps with a type. */
  public @AstId int reference(
      String name,
      @DtypeId int declaredType,
      List<ActualArgument> actuals,
      boolean isCall,
      @Position int position) {
    boolean isVariadic =
        IntrinsicTable.rows(name).stream().anyMatch(form -> form.has(IntrinsicRow.Trait.VARIADIC));
    if (isVariadic && actuals.stream().anyMatch(actual -> actual.value() == NONE)) {
      return reference(
          name,
          actuals.stream().filter(actual -> actual.value() != NONE).toList(),
          isCall,
          position);
    }
    Attempt best = choose(name, actuals, isCall, position);
    if (best == null) {
      IntrinsicMessages messages = new IntrinsicMessages(comp.diagnostics);
      if (isCall) {
        messages.intrinsicIsFunction(position, name);
      } else {
        messages.intrinsicIsSubroutine(position, name);
      }
      return comp.build.error();
    }
    if (!best.match.succeeded() && mixesLogicalWithBits(name, actuals)) {
      comp.messages.nonstandard(position, "a logical value as a number");
      return reference(name, actuals.stream().map(this::asInteger).toList(), isCall, position);
    }
    if (!best.match.succeeded()) {
      best.match.report(comp.diagnostics, name);
      return comp.build.error();
    }
    IntrinsicRow row = best.row;
    IntrinsicCall reference =
        new IntrinsicCall(comp, name, best.dummies, best.matched, best.match, position);
    reference.declaredType = declaredType;
    if (row.has(IntrinsicRow.Trait.EXTENSION)) {
      reference.nonstandard("the intrinsic '" + name + "'");
    } else if (comp.options.has(Switch.WARN_EXTENSIONS)) {
      IntrinsicStandards.note(comp.messages, name, position);
    }
    if (!row.has(IntrinsicRow.Trait.TAKES_BITS)) {
      typeBits(reference);
    }
    if (row.category() != IntrinsicRow.Category.INQUIRY) {
      requireShapes(reference);
    }
    return reference.failed() ? reference.error() : row.rule().apply(reference);
  }

  private boolean mixesLogicalWithBits(String name, List<ActualArgument> actuals) {
    Intrinsic id = IntrinsicTable.rows(name).get(0).id();
    return id != null
        && id.folder() == IntrinsicFolder.BITS
        && actuals.stream().anyMatch(actual -> comp.types.isLogical(comp.ast.type(actual.value())));
  }

  private ActualArgument asInteger(ActualArgument actual) {
    int type = comp.ast.type(actual.value());
    return comp.types.isLogical(type)
        ? actual.withValue(
            comp.build.convert(actual.value(), comp.types.integer(comp.types.kind(type))))
        : actual;
  }

  private record Attempt(
      IntrinsicRow row, List<DummyArgument> dummies, List<DummyArgument> matched, Match match) {}

  /** The first form that matches, or else the one that came closest; null if there is none. */
  private Attempt choose(
      String name, List<ActualArgument> actuals, boolean isCall, @Position int position) {
    Attempt best = null;
    for (IntrinsicRow row : IntrinsicTable.rows(name)) {
      if (row.isSubroutine() != isCall) {
        continue;
      }
      List<DummyArgument> dummies =
          row.has(IntrinsicRow.Trait.VARIADIC) ? extended(row, actuals) : row.dummies();
      for (List<DummyArgument> form : forms(row, dummies)) {
        Match match =
            matcher.match(form, actuals, row.isElemental(), Matcher.Mode.SPECIFIC, position);
        if (best == null || match.progress() > best.match.progress()) {
          best = new Attempt(row, dummies, form, match);
        }
        if (match.succeeded()) {
          return best;
        }
      }
    }
    return best;
  }

  private static List<List<DummyArgument>> forms(IntrinsicRow row, List<DummyArgument> dummies) {
    return row.skippable().isEmpty()
        ? List.of(dummies)
        : List.of(
            dummies, dummies.stream().filter(one -> !one.name().equals(row.skippable())).toList());
  }

  /** A1, A2 and a further dummy for each further actual, under the keyword that it may have. */
  private static List<DummyArgument> extended(IntrinsicRow row, List<ActualArgument> actuals) {
    List<DummyArgument> dummies = new ArrayList<>(row.dummies());
    TypePattern type = dummies.get(1).type();
    for (int i = 0; i < actuals.size(); i++) {
      String keyword = actuals.get(i).keyword();
      if (keyword.isEmpty() ? i >= 2 : keyword.matches("a([3-9]|[1-9][0-9]+)")) {
        dummies.add(DummyPatterns.optional(keyword.isEmpty() ? "a" + (i + 1) : keyword, type));
      }
    }
    return dummies;
  }

  /** A BOZ or Hollerith constant takes the type of its partner, or else is an integer. */
  private void typeBits(IntrinsicCall reference) {
    for (int i = 0; i < reference.count(); i++) {
      if (reference.has(i) && DummyPatterns.isBits(comp, reference.arg(i))) {
        reference.replace(i, reference.bitsAs(i, typeForBits(reference, i)));
      }
    }
  }

  private @DtypeId int typeForBits(IntrinsicCall reference, int index) {
    for (int i = 0; i < reference.count(); i++) {
      if (reference.has(i) && reference.dummy(i).type() instanceof DummyPatterns.Like like) {
        int partner = i == index ? like.index() : i;
        boolean related = i == index || like.index() == index;
        if (related && reference.type(partner) != comp.types.typeless) {
          return reference.type(partner);
        }
      }
    }
    int value = comp.ast.alias(reference.arg(index));
    boolean wide =
        comp.consts.is(value, ConstKind.BOZ)
            ? new ScalarConstants(comp).unsigned(value).bitLength() > Integer.SIZE
            : comp.consts.bytesBytes(value).length() > Integer.BYTES;
    return wide ? comp.types.integer(Long.BYTES) : comp.types.defaultInteger;
  }

  private static void requireShapes(IntrinsicCall reference) {
    for (int i = 0; i < reference.count(); i++) {
      if (reference.has(i) && reference.dummy(i).type() != DummyPatterns.DATA_OR_PROCEDURE) {
        reference.require(
            !reference.hasForm(i, ArrayForm.ASSUMED_SIZE), i, "not be a whole assumed-size array");
        reference.require(
            !reference.hasForm(i, ArrayForm.ASSUMED_RANK), i, "not be of assumed rank");
      }
    }
  }
}
