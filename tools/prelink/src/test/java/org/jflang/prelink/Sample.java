package org.jflang.prelink;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Has each kind of lambda and of record component, and returns what they give. */
public final class Sample implements Supplier<List<Object>> {
  private record Mixed(
      int whole, long wide, double real, boolean truth, char letter, String text) {}

  private interface Greeter {
    private String name() {
      return "private";
    }

    default Supplier<String> greeting() {
      return this::name;
    }
  }

  private final List<Object> results = new ArrayList<>();

  @Override
  public List<Object> get() {
    lambdas(5L, 0.5);
    records();
    return results;
  }

  private int count() {
    return results.size();
  }

  private void lambdas(long wide, double real) {
    List<Function<String, Object>> alike =
        List.of(String::length, String::trim, StringBuilder::new);
    alike.forEach(function -> results.add(function.apply(" a ").toString()));
    DoubleSupplier capturing = () -> wide * real + count();
    IntSupplier privateMethod = this::count;
    IntToLongFunction widening = Math::negateExact;
    ToIntFunction<Character> unboxing = Math::abs;
    IntFunction<Object> boxing = List::of;
    IntFunction<int[]> array = int[]::new;
    Consumer<Object> discarding = results::add;
    discarding.accept(capturing.getAsDouble());
    results.addAll(List.of(privateMethod.getAsInt(), widening.applyAsLong(7), boxing.apply(8)));
    results.addAll(List.of(unboxing.applyAsInt('a'), array.apply(3).length));
    results.add(new Greeter() {}.greeting().get());
  }

  private void records() {
    List<Mixed> values =
        List.of(
            new Mixed(1, 2, 0.0, true, 'a', null),
            new Mixed(1, 2, 0.0, true, 'a', null),
            new Mixed(1, 2, -0.0, true, 'a', null),
            new Mixed(1, 2, Double.NaN, true, 'a', null),
            new Mixed(3, 2, 0.0, true, 'a', null),
            new Mixed(1, 2 + (1L << 40), 0.0, true, 'a', null),
            new Mixed(1, 2, 0.0, false, 'a', null),
            new Mixed(1, 2, 0.0, true, 'b', null),
            new Mixed(1, 2, 0.0, true, 'a', "text"));
    for (Mixed value : values) {
      results.addAll(List.of(value.hashCode(), values.lastIndexOf(value), value.toString()));
      results.add(List.<Object>of("no record").contains(value));
    }
  }
}
