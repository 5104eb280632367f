/**
 * Named, optional short cuts. Each is tried before the general code, and gives the same results.
 */
package org.jflang.flang1.expand.idiom;
