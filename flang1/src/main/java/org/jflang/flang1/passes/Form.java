package org.jflang.flang1.passes;

/**
 * What a pass promises about the statements that it leaves. Each is also all that those before it
 * are.
 */
enum Form {
  /** The list is linked both ways, constructs nest, and every jump has its label. */
  CHECKED,
  /** Only CONTINUE has a label, and no statement evaluates anything on behalf of a later one. */
  ORDERED,
  /** Every node is of the group {@code low} or, if a loop pass is on, of {@code loops}. */
  LOOPS,
  /** Every node is of the group {@code low}. */
  SCALAR
}
