/** Constant folding, with the target's integer, real and complex arithmetic done in software. */
package org.jflang.flang1.fold;
