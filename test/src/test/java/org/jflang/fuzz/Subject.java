package org.jflang.fuzz;

import java.io.IOException;
import java.util.List;

/** One of the compiler's readers, as a fuzzer sees it. Inputs are byte strings. */
interface Subject {
  /** Its seeds come from these {@link MemoryCompiler#sources}, if it takes any. */
  static Subject named(String name, List<String> sources) throws IOException {
    return switch (name) {
      case "source" -> new SourceSubject(sources);
      case "module" -> new ModuleSubject(sources);
      case "ilm" -> new IlmSubject(sources);
      case "spec" -> new SpecSubject();
      case "request" -> new RequestSubject();
      default -> throw new IllegalArgumentException("there is no fuzz target " + name);
    };
  }

  /** Inputs to make others of. */
  List<String> seeds();

  /** How many edits an input may have; few, unless {@link #read} tells which were refused. */
  default int mostEdits() {
    return 2;
  }

  /** Words that may be added to an input's first line, which no other edit touches. */
  default List<String> settings() {
    return List.of();
  }

  /** Returns if the reader answers or refuses properly; whatever is thrown is a finding. */
  Verdict read(String input) throws Exception;
}
