package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Map;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmGlobalMap;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ilm.IlmModule;

/** A file's ILM, and where its calls stand in the source, for remarks. */
public final class LoweredFile {
  /** A call of a procedure by its name. */
  record CallSite(@Position int position, String callee) {}

  private final IlmModule ilm;
  private final Map<Integer, CallSite> calls;
  private final IlmGlobalMap<ModuleContext.DefinedBody> starts = new IlmGlobalMap<>();

  LoweredFile(IlmModule ilm, Map<Integer, CallSite> calls, List<ModuleContext.DefinedBody> bodies) {
    bodies.forEach(body -> starts.put(body.procedure(), body));
    this.ilm = ilm;
    this.calls = calls;
  }

  public IlmModule ilm() {
    return ilm;
  }

  /** NONE for a procedure that the source does not have. */
  public @Position int position(@IlmGlobalId int procedure) {
    return starts.containsKey(procedure) ? starts.get(procedure).start() : NONE;
  }

  /** NONE for a call that the lowering has added. */
  public @Position int callPosition(@IlmId int call) {
    return calls.containsKey(call) ? calls.get(call).position() : NONE;
  }

  public String calleeName(@IlmId int call) {
    return calls.containsKey(call) ? calls.get(call).callee() : "";
  }
}
