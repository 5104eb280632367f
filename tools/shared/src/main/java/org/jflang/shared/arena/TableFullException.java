package org.jflang.shared.arena;

/** A table has reached the limit that its spec states. */
public final class TableFullException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  TableFullException(Schema schema) {
    super("the " + schema.name() + " table has reached its limit of " + schema.limit() + " rows");
  }
}
