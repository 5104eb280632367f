package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jflang.flang1.calls.Dummy;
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
record Row(
    String name,
    Intrinsic id,
    Category category,
    List<Dummy> dummies,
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
    /** The last dummy repeats, as A3, A4 and so on. */
    VARIADIC,
    /** The rule gives BOZ and Hollerith arguments their types. */
    TAKES_BITS
  }

  /** Checks what the matcher cannot, and makes the expression. */
  interface Rule {
    @AstId
    int apply(Reference reference);
  }

  /** The type of a result. */
  interface Typing {
    @DtypeId
    int of(Reference reference);
  }

  /** The shape of a result. */
  interface Shaping {
    @ShdId
    int of(Reference reference);
  }

  /** The spec of the id says whether it is elemental. */
  static Row function(Intrinsic id, Dummy... dummies) {
    return of(id, Category.FUNCTION, dummies);
  }

  /** A row that makes no INTRINSIC node, but what {@link #becomes} says. */
  static Row elemental(String name, Dummy... dummies) {
    return of(name, null, Category.FUNCTION, dummies);
  }

  static Row inquiry(Intrinsic id, Dummy... dummies) {
    return of(id, Category.INQUIRY, dummies);
  }

  static Row subroutine(Intrinsic id, Dummy... dummies) {
    return of(id, Category.SUBROUTINE, dummies).returns(reference -> NONE);
  }

  /** The ids with these names, which blanks separate. */
  static List<Intrinsic> ids(String names) {
    return Stream.of(names.split(" ")).map(Intrinsic::valueOf).toList();
  }

  /** Until it is told otherwise, a row returns the type of its first argument. */
  static Row of(Intrinsic id, Category category, Dummy... dummies) {
    return of(id.name().toLowerCase(Locale.ROOT), id, category, dummies)
        .returns(r -> r.valueType(0));
  }

  static Row of(String name, Intrinsic id, Category category, Dummy... dummies) {
    return new Row(name, id, category, List.of(dummies), null, "", Set.of());
  }

  /** A scalar result, or an elemental one. */
  Row returns(Typing typing) {
    return returns(typing, Reference::elementalShape);
  }

  Row returns(Typing typing, Shaping shaping) {
    return becomes(reference -> reference.node(id, typing.of(reference), shaping.of(reference)));
  }

  Row becomes(Rule other) {
    return new Row(name, id, category, dummies, other, skippable, traits);
  }

  /** Adds a step before the result is made, which may complain or convert arguments. */
  Row checks(Consumer<Reference> check) {
    return becomes(
        reference -> {
          check.accept(reference);
          return reference.failed() ? reference.error() : rule.apply(reference);
        });
  }

  Row named(String other) {
    return new Row(other, id, category, dummies, rule, skippable, traits);
  }

  Row taking(List<Dummy> others) {
    return new Row(name, id, category, List.copyOf(others), rule, skippable, traits);
  }

  Row skipping(String dummy) {
    return new Row(name, id, category, dummies, rule, dummy, traits);
  }

  Row with(Trait trait) {
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return new Row(name, id, category, dummies, rule, skippable, more);
  }

  Row extension() {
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
