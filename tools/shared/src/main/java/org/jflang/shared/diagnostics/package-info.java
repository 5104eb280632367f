/** Collects a compilation's messages. The driver prints them. */
package org.jflang.shared.diagnostics;
