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
  RECURSION
}
