package org.jflang.flang1.dump;

import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmModule;

/** One kind of dump, which sees the compilation at each of its stages. */
interface Dump {
  /** Sees a wanted program unit after a pass. */
  void after(String pass, @SymId int unit);

  /** Sees the end of the compilation, however far it came: the ILM may be null, the IR empty. */
  void finish(IlmModule ilm, String ir);
}
