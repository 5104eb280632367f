package org.jflang.flang1.expand.value;

import org.jflang.flang1.emit.Origin;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/**
 * The storage of a variable or component, which holds its data, its address or its descriptor.
 *
 * @param object the symbol whose declaration says which
 */
public record Slot(@SymId int object, @AstId int address, Origin origin) {}
