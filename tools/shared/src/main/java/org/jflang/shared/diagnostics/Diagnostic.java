package org.jflang.shared.diagnostics;

import org.jflang.shared.ids.Position;

/**
 * One message.
 *
 * @param number Classic Flang's number for it
 * @param name its name in the catalogue
 * @param position where it points, or NONE
 * @param text a byte string
 */
public record Diagnostic(
    Severity severity, int number, String name, @Position int position, String text) {}
