package org.jflang.shared.options;

/** A check that the compiled program makes while it runs. */
public enum Check {
  /** Subscripts, substrings and conformance. */
  BOUNDS,
  /** Use of a disassociated pointer or an unallocated variable. */
  POINTER,
  /** A CONTIGUOUS pointer's target is contiguous. */
  CONTIGUOUS,
  /** A DO loop's step is not zero. */
  DO,
  /** Positions and shift counts of the bit intrinsics. */
  BITS,
  /** A procedure that is not recursive is not entered twice. */
  RECURSION,
  /** No value is used before it is set. */
  UNDEFINED,
  /** No pointer is used after its target has gone. */
  DANGLING,
  /** A call agrees with the procedure that it reaches. */
  CALLS,
  /** No integer is divided by zero. */
  DIVISION,
  /** A real fits the integer to which it is converted. */
  CONVERSION,
  /** Integer arithmetic does not overflow. */
  OVERFLOW;

  /** Whether it needs the pass {@code instrument}. */
  public boolean isInstrumented() {
    return compareTo(UNDEFINED) >= 0;
  }
}
