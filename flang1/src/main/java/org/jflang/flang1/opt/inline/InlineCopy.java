package org.jflang.flang1.opt.inline;

import java.util.SortedMap;

/**
 * A body as a file inlines it, with the copies that it calls in turn.
 *
 * @param marker the name whose presence shows that the body is current; empty for the file's own
 * @param calls by the body's operations
 * @param cost with those of the copies that it calls
 */
record InlineCopy(InlineBody body, String marker, SortedMap<Integer, InlineCopy> calls, int cost) {}
