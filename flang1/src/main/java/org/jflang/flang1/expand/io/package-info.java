/** Turns I/O statements into the runtime calls that {@code io.spec} describes. */
package org.jflang.flang1.expand.io;
