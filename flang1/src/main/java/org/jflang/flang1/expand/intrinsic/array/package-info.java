/**
 * The intrinsic procedures that take whole arrays: inquiries, reductions, products and
 * rearrangements.
 */
package org.jflang.flang1.expand.intrinsic.array;
