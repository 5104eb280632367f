/** Reads the tests of each suite's convention, and decides whether one passed. */
package org.jflang.suite.convention;
