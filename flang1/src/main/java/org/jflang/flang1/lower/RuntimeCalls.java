package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmInterfaceList;
import org.jflang.shared.ids.IlmList;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.runtime.RuntimeAttribute;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.runtime.RuntimeType;

/** Calls of the runtime's entries, with the signatures that the specs declare. */
final class RuntimeCalls {
  private final Signatures signatures;
  private final Globals globals;
  private final Promises promises;

  RuntimeCalls(Signatures signatures, Globals globals, Promises promises) {
    this.signatures = signatures;
    this.globals = globals;
    this.promises = promises;
  }

  /** Calls the runtime, converting integers and truth values to the types that it declares. */
  @IlmId
  int call(Frame frame, RuntimeEntry entry, @IlmId int... arguments) {
    return call(frame, entry, false, arguments);
  }

  /** A call that is given VOLATILE data is neither moved nor dropped, even if it only reads. */
  @IlmId
  int call(Frame frame, RuntimeEntry entry, boolean isVolatile, @IlmId int[] arguments) {

    List<RuntimeType> parameters = entry.parameters();
    if (parameters.size() != arguments.length) {
      throw new IllegalStateException(entry + " takes " + parameters.size() + " arguments");
    }
    IlmList converted = new IlmList();
    IlmInterfaceList slots = new IlmInterfaceList();
    for (int i = 0; i < arguments.length; i++) {
      IlmType type = signatures.of(parameters.get(i));
      converted.add(frame.code.convert(arguments[i], type));
      slots.add(signatures.scalarSlot(type));
    }
    int result =
        entry.result() == RuntimeType.PTR
            ? signatures.addressSlot(promises.result(entry))
            : signatures.scalarSlot(signatures.of(entry.result()));
    int signature = signatures.signature(result, slots);
    int callee = frame.code.staticAddress(globals.runtime(entry, signature));
    int call =
        frame.code.call(
            isVolatile ? frame.hidden(callee) : callee, signature, converted.toArray(), NONE);
    if (entry.attributes().contains(RuntimeAttribute.NORETURN)) {
      frame.code.unreachable();
    }
    return call;
  }
}
