/** The code of the run-time checks of values, pointers, calls and arithmetic. */
package org.jflang.flang1.expand.check;
