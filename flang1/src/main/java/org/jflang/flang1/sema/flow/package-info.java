/**
 * The warnings that follow the flow of control. They read the checked form, before any pass, and
 * take a few walks over it. Where a fact is in doubt they are silent.
 */
package org.jflang.flang1.sema.flow;
