package org.jflang.flang1.parse;

import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;

/** The first statement of a construct or unit, and the name that later ones repeat, or NONE. */
record OpeningStatement(StatementKind kind, @Position int position, @SynId int name) {}
