package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicNature;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/**
 * One form of an intrinsic procedure.
 *
 * @param id that of the node it makes, or null if it makes some other kind of node
 * @param skippable a dummy that may be left out of a positional list, or empty
 */
record IntrinsicRow(
    String name,
    Intrinsic id,
    Category category,
    List<DummyArgument> dummies,
    Rule rule,
    String skippable,
    Set<Trait> traits) {

  enum Category {
    FUNCTION,
    /** A function that does not need its arguments' values. */
    INQUIRY,
    SUBROUTINE
  }

  enum Trait {
    EXTENSION,
    /** Programs often have an external of this name, which is meant if the arguments do not fit. */
    YIELDS,
    /** One vendor's name: under the standard's rules, giving it a type makes it external. */
    VENDOR,
    /** Under Classic Flang's rules, giving it a type makes it the external of the 3F library. */
    LIBRARY,
    /** It is known only through an intrinsic module. */
    IN_MODULE,
    /** It is known only under {@code -funsigned}. */
    UNSIGNED,
    /** The last dummy repeats, as A3, A4 and so on. */
    VARIADIC,
    /** The rule gives BOZ and Hollerith arguments their types. */
    TAKES_BITS
  }

  /** Checks what the matcher cannot, and makes the expression. */
  interface Rule {
    @AstId
    int apply(IntrinsicCall reference);
  }

  /** The type of a result. */
  interface Typing {
    @DtypeId
    int of(IntrinsicCall reference);
  }

  /** The shape of a result. */
  interface Shaping {
    @ShdId
    int of(IntrinsicCall reference);
  }

  /** The spec of the id says whether it is elemental. */
  static IntrinsicRow function(Intrinsic id, DummyArgument... dummies) {
    return of(id, Category.FUNCTION, dummies);
  }

  /** A row that makes no INTRINSIC node, but what {@link #becomes} says. */
  static IntrinsicRow elemental(String name, DummyArgument... dummies) {
    return of(name, null, Category.FUNCTION, dummies);
  }

  static IntrinsicRow inquiry(Intrinsic id, DummyArgument... dummies) {
    return of(id, Category.INQUIRY, dummies);
  }

  static IntrinsicRow subroutine(Intrinsic id, DummyArgument... dummies) {
    return of(id, Category.SUBROUTINE, dummies).returns(reference -> NONE);
  }

  /** The ids with these names, which blanks separate. */
  static List<Intrinsic> ids(String names) {
    return Stream.of(names.split(" ")).map(Intrinsic::valueOf).toList();
  }

  /** Until it is told otherwise, a row returns the type of its first argument. */
  static IntrinsicRow of(Intrinsic id, Category category, DummyArgument... dummies) {
    return of(id.name().toLowerCase(Locale.ROOT), id, category, dummies)
        .returns(r -> r.valueType(0));
  }

  static IntrinsicRow of(String name, Intrinsic id, Category category, DummyArgument... dummies) {
    return new IntrinsicRow(name, id, category, List.of(dummies), null, "", Set.of());
  }

  /** A scalar result, or an elemental one. */
  IntrinsicRow returns(Typing typing) {
    return returns(typing, IntrinsicCall::elementalShape);
  }

  IntrinsicRow returns(Typing typing, Shaping shaping) {
    return becomes(reference -> reference.node(id, typing.of(reference), shaping.of(reference)));
  }

  IntrinsicRow becomes(Rule other) {
    return new IntrinsicRow(name, id, category, dummies, other, skippable, traits);
  }

  /** Adds a step before the result is made, which may complain or convert arguments. */
  IntrinsicRow checks(Consumer<IntrinsicCall> check) {
    return becomes(
        reference -> {
          check.accept(reference);
          return reference.failed() ? reference.error() : rule.apply(reference);
        });
  }

  IntrinsicRow named(String other) {
    return new IntrinsicRow(other, id, category, dummies, rule, skippable, traits);
  }

  IntrinsicRow taking(List<DummyArgument> others) {
    return new IntrinsicRow(name, id, category, List.copyOf(others), rule, skippable, traits);
  }

  IntrinsicRow skipping(String dummy) {
    return new IntrinsicRow(name, id, category, dummies, rule, dummy, traits);
  }

  IntrinsicRow with(Trait trait) {
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return new IntrinsicRow(name, id, category, dummies, rule, skippable, more);
  }

  IntrinsicRow extension() {
    return with(Trait.EXTENSION);
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  boolean isSubroutine() {
    return category == Category.SUBROUTINE;
  }

  boolean isElemental() {
    return id == null ? category == Category.FUNCTION : id.nature() == IntrinsicNature.ELEMENTAL;
  }
}
