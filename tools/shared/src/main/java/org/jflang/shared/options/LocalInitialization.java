package org.jflang.shared.options;

import java.util.Optional;

/** What local variables without an initial value hold on entry; empty leaves them undefined. */
public record LocalInitialization(
    Optional<Long> integer,
    Optional<InitialReal> real,
    Optional<Boolean> logical,
    Optional<Integer> character) {
  public static final LocalInitialization NONE =
      new LocalInitialization(
          Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
