package org.jflang.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes random array expressions of a given shape, each with the scalar expression for one of its
 * elements. The elements read the copies a0, b0 and m0 of the variables a, b and m.
 */
final class ArrayExpressions {
  static final int MOST_EXTENT = 4;

  /** {@code element} is given a subscript, counted from 1, for each dimension. */
  record Expression(String text, Function<List<String>, String> element) {
    String at(String... subscripts) {
      return element.apply(List.of(subscripts));
    }
  }

  private record Triplet(String text, UnaryOperator<String> subscript) {}

  private final Random random;

  ArrayExpressions(Random random) {
    this.random = random;
  }

  /** Half of all numbers are hidden from the compiler behind the variable z, which is zero. */
  private String number(int value) {
    return random.nextBoolean() ? "(" + value + ")" : "(z+(" + value + "))";
  }

  private Triplet triplet(int lower, int upper, int extent) {
    int stride = List.of(1, 1, 1, -1, 2, -2).get(random.nextInt(6));
    int span = Math.max(0, extent - 1) * Math.abs(stride);
    int first = lower + random.nextInt(upper - lower - span + 1) + (stride < 0 ? span : 0);
    String text =
        number(first)
            + ":"
            + number(first + (extent - 1) * stride)
            + (stride == 1 ? "" : ":" + number(stride));
    return new Triplet(text, i -> "(" + first + ")+(" + i + "-1)*(" + stride + ")");
  }

  /** A part of a variable; the element's name ends in {@code suffix}. No element occurs twice. */
  Expression section(List<Integer> shape, String suffix) {
    if (shape.size() == 2) {
      Triplet rows = triplet(0, 7, shape.get(0));
      Triplet columns = triplet(2, 9, shape.get(1));
      return new Expression(
          "%s(%s,%s)".formatted(random.nextInt(4) == 0 ? "q" : "m", rows.text(), columns.text()),
          at ->
              "m%s(%s,%s)"
                  .formatted(
                      suffix,
                      rows.subscript().apply(at.get(0)),
                      columns.subscript().apply(at.get(1))));
    }
    int choice = random.nextInt(8);
    Triplet along = choice < 6 ? triplet(-2, 5, shape.get(0)) : triplet(2, 9, shape.get(0));
    Function<List<String>, String> place = at -> along.subscript().apply(at.get(0));
    int row = random.nextInt(3);
    return switch (choice) {
      case 0, 1, 2 ->
          new Expression(
              "a(" + along.text() + ")", at -> "a" + suffix + "(" + place.apply(at) + ")");
      case 3 ->
          new Expression(
              "b(" + along.text() + ")", at -> "b" + suffix + "(" + place.apply(at) + ")");
      case 4 ->
          new Expression(
              "p(" + along.text() + ")", at -> "a" + suffix + "(3-(" + place.apply(at) + "))");
      case 5 ->
          new Expression(
              "a(v(" + along.text() + "))", at -> "a" + suffix + "(v(" + place.apply(at) + "))");
      default ->
          new Expression(
              "m(" + number(row) + "," + along.text() + ")",
              at -> "m" + suffix + "(" + row + "," + place.apply(at) + ")");
    };
  }

  Expression mask(List<Integer> shape) {
    Expression value = any(shape, 1);
    return new Expression(
        "mod(" + value.text() + ",3)/=0", at -> "mod(" + value.element().apply(at) + ",3)/=0");
  }

  Expression any(List<Integer> shape, int depth) {
    if (depth == 0) {
      return section(shape, "0");
    }
    return switch (random.nextInt(9)) {
      case 0, 1 ->
          combined(any(shape, depth - 1), random.nextBoolean() ? "+" : "-", any(shape, depth - 1));
      case 2 -> combined(any(shape, depth - 1), "+", scalar());
      case 3 -> circularShift(shape, any(shape, depth - 1));
      case 4 -> endOffShift(shape, any(shape, depth - 1));
      case 5 -> merged(any(shape, depth - 1), any(shape, depth - 1), mask(shape));
      case 6 -> shape.size() == 2 ? transposed(shape, depth - 1) : summed(shape.get(0), depth - 1);
      case 7 -> shape.size() == 2 ? spread(shape, depth - 1) : flattened(shape.get(0), depth - 1);
      default -> section(shape, "0");
    };
  }

  private Expression scalar() {
    int subscript = random.nextInt(8) - 2;
    return new Expression("a(" + number(subscript) + ")", at -> "a0(" + subscript + ")");
  }

  private static Expression combined(Expression left, String operator, Expression right) {
    return new Expression(
        "(" + left.text() + operator + right.text() + ")",
        at -> "(" + left.element().apply(at) + operator + right.element().apply(at) + ")");
  }

  private static Expression merged(Expression ifTrue, Expression ifFalse, Expression mask) {
    return new Expression(
        "merge(%s,%s,%s)".formatted(ifTrue.text(), ifFalse.text(), mask.text()),
        at ->
            "merge(%s,%s,%s)"
                .formatted(
                    ifTrue.element().apply(at),
                    ifFalse.element().apply(at),
                    mask.element().apply(at)));
  }

  private static String wrapped(Expression array, List<String> at, int dim, int shift, int extent) {
    List<String> moved = new ArrayList<>(at);
    moved.set(dim, "(modulo(%s-1+(%d),%d)+1)".formatted(at.get(dim), shift, Math.max(1, extent)));
    return array.element().apply(moved);
  }

  private Expression circularShift(List<Integer> shape, Expression array) {
    int dim = random.nextInt(shape.size());
    int shift = random.nextInt(11) - 5;
    return new Expression(
        "cshift(%s,%s,%s)".formatted(array.text(), number(shift), number(dim + 1)),
        at -> wrapped(array, at, dim, shift, shape.get(dim)));
  }

  private Expression endOffShift(List<Integer> shape, Expression array) {
    int dim = random.nextInt(shape.size());
    int shift = random.nextInt(5) - 2;
    return new Expression(
        "eoshift(%s,%s,7,%s)".formatted(array.text(), number(shift), number(dim + 1)),
        at ->
            "merge(%s,7,%2$s+(%3$d)>=1.and.%2$s+(%3$d)<=%4$d)"
                .formatted(
                    wrapped(array, at, dim, shift, shape.get(dim)),
                    at.get(dim),
                    shift,
                    shape.get(dim)));
  }

  private Expression transposed(List<Integer> shape, int depth) {
    Expression matrix = any(List.of(shape.get(1), shape.get(0)), depth);
    return new Expression(
        "transpose(" + matrix.text() + ")", at -> matrix.at(at.get(1), at.get(0)));
  }

  private Expression spread(List<Integer> shape, int depth) {
    int dim = random.nextInt(2);
    Expression vector = any(List.of(shape.get(1 - dim)), depth);
    return new Expression(
        "spread(%s,%s,%s)".formatted(vector.text(), number(dim + 1), number(shape.get(dim))),
        at -> vector.at(at.get(1 - dim)));
  }

  private Expression summed(int extent, int depth) {
    int terms = random.nextInt(3);
    boolean down = random.nextBoolean();
    Expression matrix = any(down ? List.of(terms, extent) : List.of(extent, terms), depth);
    return new Expression(
        "sum(%s,%s)".formatted(matrix.text(), number(down ? 1 : 2)),
        at ->
            IntStream.rangeClosed(1, terms)
                .mapToObj(k -> down ? matrix.at("" + k, at.get(0)) : matrix.at(at.get(0), "" + k))
                .collect(Collectors.joining("+", terms == 0 ? "(0" : "(", ")")));
  }

  private Expression flattened(int extent, int depth) {
    Expression matrix = any(List.of(2, 2), depth);
    return new Expression(
        "reshape(%s,[%s])".formatted(matrix.text(), number(extent)),
        at -> matrix.at("(mod(" + at.get(0) + "-1,2)+1)", "((" + at.get(0) + "+1)/2)"));
  }
}
