package org.jflang.flang2.codegen;

import java.util.Optional;
import org.jflang.flang2.debug.DebugInfo;
import org.jflang.flang2.llvm.LlvmModuleWriter;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.Options;

/** What the procedures of one module share while they are written. */
record CodegenContext(
    IlmModule ilm,
    Options options,
    LlvmModuleWriter module,
    Prototypes prototypes,
    Hints hints,
    Optional<DebugInfo> debug) {}
