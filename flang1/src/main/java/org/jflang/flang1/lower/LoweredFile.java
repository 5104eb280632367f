package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Map;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ilm.IlmModule;

/** A file's ILM, and where its calls stand in the source, for remarks. */
public final class LoweredFile {
  /** A call of a procedure by its name. */
  record CallSite(@Position int position, String callee) {}

  private final IlmModule ilm;
  private final Map<Integer, CallSite> calls;

  LoweredFile(IlmModule ilm, Map<Integer, CallSite> calls) {
    this.ilm = ilm;
    this.calls = calls;
  }

  public IlmModule ilm() {
    return ilm;
  }

  /** NONE for a call that the lowering has added. */
  public @Position int callPosition(@IlmId int call) {
    return calls.containsKey(call) ? calls.get(call).position() : NONE;
  }

  public String calleeName(@IlmId int call) {
    return calls.containsKey(call) ? calls.get(call).callee() : "";
  }
}
