/** Runs a test's commands in a folder of its own, within limits of time and memory. */
package org.jflang.suite.exec;
