package org.jflang.shared.options;

import java.util.Optional;

/** What local variables without an initial value hold on entry; empty leaves them undefined. */
public record InitialValues(
    Optional<Long> integer,
    Optional<InitialReal> real,
    Optional<Boolean> logical,
    Optional<Integer> character) {
  public static final InitialValues NONE =
      new InitialValues(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
