package org.jflang.flang2.codegen;

import java.util.Objects;
import org.jflang.flang2.llvm.LlvmModuleWriter;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLoopId;
import org.jflang.shared.ids.IlmLoopMap;
import org.jflang.shared.ids.IlmMap;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmModule;

/** The loads and stores of one procedure that lie in loops whose trips are independent. */
final class AccessGroups {
  private final Ilm ops;
  private final IlmLoopMap<String> ofLoops = new IlmLoopMap<>();
  private final IlmMap<String> ofAccesses = new IlmMap<>();

  AccessGroups(IlmModule ilm, LlvmModuleWriter module, @IlmId int[] body) {
    ops = ilm.ops();
    for (int end = 0; end < body.length; end++) {
      int loop = ops.is(body[end], IlmKind.JUMP) ? ops.jumpLoop(body[end]) : Ids.NONE;
      if (loop != Ids.NONE && ilm.loops().independent(loop)) {
        String group = module.define(module.reserve(), "distinct !{}");
        ofLoops.put(loop, group);
        boolean isWithin = true;
        for (int i = end; i >= 0 && isWithin; i--) {
          // A label may stand for a side effect, which LLVM counts as an access.
          if (ops.is(body[i], IlmKind.LOAD)
              || ops.is(body[i], IlmKind.LABEL)
              || isStoreToElement(body[i])) {
            ofAccesses.put(body[i], ", !llvm.access.group " + group);
          }
          isWithin = !isLabel(body[i], ops.jumpLabel(body[end]));
        }
      }
    }
  }

  private boolean isLabel(@IlmId int op, int number) {
    return ops.is(op, IlmKind.LABEL) && ops.labelNumber(op) == number;
  }

  private boolean isStoreToElement(@IlmId int op) {
    return ops.is(op, IlmKind.STORE) && ops.is(ops.storeAddress(op), IlmKind.INDEX);
  }

  /** The group's node, or null. */
  String ofLoop(@IlmLoopId int loop) {
    return ofLoops.get(loop);
  }

  /** An instruction's tail. */
  String ofAccess(@IlmId int op) {
    return Objects.requireNonNullElse(ofAccesses.get(op), "");
  }
}
