package org.jflang.flang1.tables;

/** What the storage of a variable or component holds. A dummy's storage is its caller's. */
public enum Representation {
  /** The data. */
  DIRECT,
  /** The address of the data: scalar pointers and allocatables, and locals on the heap. */
  ADDRESS,
  /** A descriptor, where bounds, length or type are known only at run time. */
  DESCRIPTOR
}
