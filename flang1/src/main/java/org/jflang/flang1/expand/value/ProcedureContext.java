package org.jflang.flang1.expand.value;

import java.util.function.Supplier;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.DesignatorDependence;
import org.jflang.flang1.emit.Cleanups;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.tables.Compilation;

/**
 * Where the current procedure's code is written, and the analyses that may be asked. It holds no
 * expander.
 *
 * @param evaluate a supplier, since the evaluator is made from expanders that need this context
 */
public record ProcedureContext(
    Compilation comp,
    Ops ops,
    Emitter emit,
    Cleanups cleanups,
    ScratchStorage scratch,
    Addressing addressing,
    Aliasing aliasing,
    DesignatorDependence dependence,
    Supplier<Evaluate> evaluate) {}
