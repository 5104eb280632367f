package org.jflang.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Makes an input from a recipe. Its first number chooses a seed, and each further one an edit that
 * splices in lines or tokens, mostly of the same seed, so that the result still nearly makes sense.
 */
final class Mutator {
  private static final String[] EDGE_NUMBERS =
      """
      0 0 1 -1 -1 2 3 4 8 10 16 17 32 64 65 255 256 99999 2147483647 -2147483647 2147483648
      9223372036854775807 9223372036854775807_8 -9223372036854775807_8 4294967296_8 1_1 1_2 1_8
      99999999999999999999 0.0 1e38 1d308 1e-45 1.5_16 1.5_10 1e9999"""
          .split("\\s", -1);
  private static final int LONGEST_BLOCK = 12;

  /** Lines whose edits mostly change nothing, or spoil everything. */
  private static final Pattern DULL = Pattern.compile("(?i) *(! .*|end.*|contains|program .*|)");

  private static final int TRIES = 20;

  private final List<List<String>> seeds;
  private final List<String> settings;
  private final int mostEdits;
  private Mutant mutant = new Mutant(List.of());
  private List<String> lines = List.of();
  private SplittableRandom random = new SplittableRandom(0);

  Mutator(Subject subject) {
    seeds = subject.seeds().stream().map(seed -> List.of(seed.split("\n", -1))).toList();
    settings = subject.settings();
    mostEdits = subject.mostEdits();
  }

  /** A recipe with a few random edits. */
  int[] recipe(int seed, Random random) {
    return IntStream.concat(IntStream.of(seed), random.ints(1 + random.nextInt(mostEdits)))
        .toArray();
  }

  Mutant make(int[] recipe) {
    mutant = new Mutant(seeds.get(Math.floorMod(recipe[0], seeds.size())));
    lines = mutant.lines();
    for (int step = 1; step < recipe.length && step <= mostEdits && lines.size() > 1; step++) {
      random = new SplittableRandom(recipe[step]);
      edit();
    }
    return mutant;
  }

  private void edit() {
    switch (random.nextInt(40)) {
      case 0 -> mutant.replace(anyLine(lines), "");
      case 1, 2 -> mutant.insert(anyLine(lines), List.of(lines.get(anyLine(lines))));
      case 3 -> mutant.replace(anyLine(lines), lines.get(anyLine(lines)));
      case 4 -> mutant.insert(anyLine(lines), block(pick(seeds)));
      case 5, 6 -> mutant.insert(anyLine(lines), List.of(withOwnNames(block(pick(seeds)).get(0))));
      case 7, 8 -> addSetting();
      case 9 -> editBytes();
      case 10 -> exchange(line -> line.where(token -> !token.isBlank()), pick(seeds));
      case 11 -> exchange(line -> line.where(token -> token.matches("[-+*/<>=.:].*")), pick(seeds));
      case 12, 13, 14 -> exchange(line -> line.where(Tokens::isName), lines);
      case 15, 16 -> exchange(Tokens::applied, pick(seeds));
      case 17 -> exchange(line -> line.where(Tokens::isNumber), lines);
      case 18, 19 -> change(line -> line.where(Tokens::isNumber), old -> edgeNumber());
      case 20 -> change(Tokens::items, old -> "");
      case 21 -> change(Tokens::items, old -> old + sample(Tokens::items, lines));
      case 22, 23 ->
          change(
              line -> line.where(token -> token.matches("::|\\)")),
              old -> sample(Tokens::items, pick(seeds)) + old);
      case 24 -> change(Tokens::values, old -> withOwnNames(sample(Tokens::values, pick(seeds))));
      case 25 ->
          change(Tokens::values, old -> sample(Tokens::applied, pick(seeds)) + "(" + old + ")");
      case 26 -> change(Tokens::values, old -> pick(List.of("(" + old + ")", "[" + old + "]")));
      case 27 -> exchange(line -> line.operands().stream().limit(1).toList(), pickDonor());
      case 28, 29, 30, 31 -> exchange(Tokens::values, lines);
      case 32 -> change(Tokens::keyedValues, old -> "");
      default -> change(Tokens::keyedValues, this::ofSameKey);
    }
  }

  private String ofSameKey(String old) {
    String key = new Tokens(old).text(new Tokens.Span(0, 3));
    List<String> others = new ArrayList<>(List.of(old));
    for (String text : pickDonor()) {
      if (text.contains(key)) {
        Tokens line = new Tokens(text);
        line.keyedValues().stream().map(line::text).forEach(others::add);
      }
    }
    return pick(others.stream().filter(other -> other.startsWith(key)).distinct().toList());
  }

  private String edgeNumber() {
    return EDGE_NUMBERS[random.nextInt(EDGE_NUMBERS.length)];
  }

  private List<String> pickDonor() {
    return random.nextBoolean() ? lines : pick(seeds);
  }

  private void addSetting() {
    if (!settings.isEmpty()) {
      mutant.replace(0, lines.get(0) + " " + pick(settings));
    }
  }

  private void editBytes() {
    int at = anyLine(lines);
    String line = lines.get(at);
    int start = random.nextInt(line.length() + 1);
    int end =
        random.nextInt(4) == 0 ? line.length() : Math.min(line.length(), start + random.nextInt(2));
    char inserted =
        (char)
            (random.nextBoolean()
                ? random.nextInt(256)
                : pick(List.of('\n', '\t', '\r', '&', '\'', '\\', ';', '#', '(', ' ')));
    mutant.replace(at, line.substring(0, start) + inserted + line.substring(end));
    if (random.nextInt(16) == 0) {
      IntStream.range(at + 1, lines.size()).forEach(rest -> mutant.replace(rest, ""));
    }
  }

  /** Gives a stranger's text some of this input's values. */
  private String withOwnNames(String text) {
    String result = text;
    for (int count = random.nextInt(4); count > 0; count--) {
      Tokens line = new Tokens(result);
      List<Tokens.Span> values = line.values();
      if (!values.isEmpty()) {
        result = line.replace(pick(values), sample(Tokens::values, lines));
      }
    }
    return result;
  }

  private void exchange(Function<Tokens, List<Tokens.Span>> parts, List<String> donor) {
    change(parts, old -> sample(parts, donor));
  }

  /** Changes one part of one line. */
  private void change(Function<Tokens, List<Tokens.Span>> parts, UnaryOperator<String> change) {
    for (int tries = 0; tries < TRIES; tries++) {
      int at = anyLine(lines);
      Tokens line = new Tokens(lines.get(at));
      List<Tokens.Span> found = parts.apply(line);
      if (!found.isEmpty()) {
        Tokens.Span part = pick(found);
        mutant.replace(at, line.replace(part, change.apply(line.text(part))));
        return;
      }
    }
  }

  private String sample(Function<Tokens, List<Tokens.Span>> parts, List<String> donor) {
    for (int tries = 0; tries < TRIES; tries++) {
      Tokens line = new Tokens(donor.get(anyLine(donor)));
      List<Tokens.Span> found = parts.apply(line);
      if (!found.isEmpty()) {
        return line.text(pick(found));
      }
    }
    return "";
  }

  private List<String> block(List<String> donor) {
    int start = anyLine(donor);
    return donor.subList(start, Math.min(donor.size(), start + 1 + random.nextInt(LONGEST_BLOCK)));
  }

  private int anyLine(List<String> text) {
    int line = random.nextInt(1, text.size());
    return DULL.matcher(text.get(line)).matches() && random.nextInt(16) > 0 ? anyLine(text) : line;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
