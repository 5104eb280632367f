package org.jflang.shared.options;

import java.util.List;

/**
 * One stage's {@code -q WORD BITS} and {@code -qq PHASE DUMP} switches, in the order given.
 *
 * @param file the name given with {@code -qfile}, as a byte string; empty if there is none
 */
public record ClassicDumps(List<Bits> bits, List<AfterPhase> phases, String file) {
  public static final ClassicDumps NONE = new ClassicDumps(List.of(), List.of(), "");

  /** {@code -q word mask}. */
  public record Bits(int word, int mask) {}

  /** {@code -qq phase dump}. */
  public record AfterPhase(String phase, String dump) {}

  public ClassicDumps {
    bits = List.copyOf(bits);
    phases = List.copyOf(phases);
  }

  public boolean has(int word, int mask) {
    return bits.stream().anyMatch(given -> given.word() == word && (given.mask() & mask) != 0);
  }

  public boolean isEmpty() {
    return bits.isEmpty() && phases.isEmpty();
  }
}
