/** Calling conventions: for each target, the registers and stack that a signature takes. */
package org.jflang.flang2.target;
