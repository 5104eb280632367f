package org.jflang.flang1.expand;

import org.jflang.flang1.abi.TypeTables;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.CallGraph;
import org.jflang.flang1.emit.ComponentFields;
import org.jflang.flang1.emit.FrameBudget;
import org.jflang.flang1.expand.idiom.LikelyTargets;
import org.jflang.flang1.expand.memory.NameBindings;

/** The tables that last for a whole file. Only {@link ExpandProcedure} sees them all. */
record FileFacts(
    CallGraph callGraph,
    Aliasing aliasing,
    FrameBudget frames,
    ComponentFields componentFields,
    TypeTables typeTables,
    LikelyTargets likelyTargets,
    NameBindings names) {}
