/**
 * The executable statements other than I/O: control, allocation, WHERE and FORALL, and image
 * control.
 */
package org.jflang.flang1.expand.statement;
