package org.jflang.flang2.debug;

import java.util.StringJoiner;
import org.jflang.flang2.llvm.LlvmSyntax;

/** The text of a specialised metadata node, built field by field. */
final class Node {
  private final StringJoiner fields;

  Node(String head) {
    fields = new StringJoiner(", ", head + "(", ")");
  }

  Node field(String name, String value) {
    fields.add(name + ": " + value);
    return this;
  }

  Node field(String name, long value) {
    return field(name, Long.toString(value));
  }

  /** A string field, which is left out when empty. */
  Node text(String name, String value) {
    return value.isEmpty() ? this : field(name, LlvmSyntax.quoted(value));
  }

  /** A size or an offset, which LLVM counts in bits. */
  Node bytes(String name, long bytes) {
    return field(name, Math.min(bytes, Long.MAX_VALUE / Byte.SIZE) * Byte.SIZE);
  }

  @Override
  public String toString() {
    return fields.toString();
  }
}
