/**
 * The pass that turns checked Fortran into the loop form. Its mechanisms lie in the packages below,
 * in layers; this one only wires them together.
 */
package org.jflang.flang1.expand;
