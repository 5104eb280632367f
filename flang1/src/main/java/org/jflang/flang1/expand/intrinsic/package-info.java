/** The intrinsic procedures, in the families that {@code intrinsics.spec} names. */
package org.jflang.flang1.expand.intrinsic;
