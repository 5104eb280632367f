package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.Captures;
import org.jflang.flang1.tables.Sym;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmInterfaceList;
import org.jflang.shared.ids.IlmList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToGlobal;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmInterface;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Lets an internal procedure be called from outside its host. The host writes the addresses that it
 * captures into a chain; a trampoline hands the chain to a thunk, which reads them back.
 */
final class Trampolines {
  private final ModuleContext module;
  private final Signatures signatures;
  private final Globals globals;
  private final RuntimeCalls runtimeCalls;
  private final IlmModule ilm;
  private final Sym syms;
  private final Captures captures;
  private final int pointerBytes;
  private final SymToGlobal thunks = new SymToGlobal();

  Trampolines(
      ModuleContext module,
      Signatures signatures,
      Globals globals,
      RuntimeCalls runtimeCalls,
      Captures captures) {
    this.signatures = signatures;
    this.globals = globals;
    this.runtimeCalls = runtimeCalls;
    this.module = module;
    this.captures = captures;
    ilm = module.ilm;
    syms = module.comp.syms;
    pointerBytes = ilm.target().pointerBytes();
  }

  /** At the host's start. A chain may hold trampolines, so all are made before any is filled. */
  void make(Frame host) {
    IlmBuilder code = host.code;
    IlmList chains = new IlmList();
    @SymId int[] escaping = captures.escaping();
    for (int internal : escaping) {
      String name = syms.name(internal) + ".thunk";
      if (!thunks.containsKey(internal)) {
        thunks.put(internal, globals.localProcedure(name, signatures.unknown()));
      }
      long bytes = (long) captures.of(internal).length * pointerBytes;
      chains.add(code.frameAddress(ilm.locals().create("chain", bytes, pointerBytes)));
      int thunk = code.staticAddress(thunks.get(internal));
      host.bind(
          internal, runtimeCalls.call(host, RuntimeEntry.TRAMPOLINE_MAKE, thunk, chains.last()));
    }
    for (int i = 0; i < escaping.length; i++) {
      long offset = 0;
      for (int captured : captures.of(escaping[i])) {
        code.store(
            code.offset(chains.get(i), offset), host.address(captured), Access.plain(pointerBytes));
        offset += pointerBytes;
      }
    }
  }

  /** Before the host returns. */
  void free(Frame host) {
    for (int internal : captures.escaping()) {
      runtimeCalls.call(host, RuntimeEntry.TRAMPOLINE_FREE, host.address(internal));
    }
  }

  void defineThunk(@SymId int internal, @IlmGlobalId int target) {
    IlmInterface table = ilm.interfaces();
    int called = ilm.globals().procedureSignature(target);
    int result = table.signatureResult(called);
    int count = table.signatureParametersCount(called) - captures.of(internal).length;
    IlmInterfaceList slots = new IlmInterfaceList();
    for (int i = 0; i < count; i++) {
      slots.add(table.signatureParametersAt(called, i));
    }
    slots.add(signatures.chainSlot());
    ilm.globals().setProcedureSignature(thunks.get(internal), signatures.signature(result, slots));

    IlmBuilder code =
        new Frame(module, globals, thunks.get(internal), syms.position(internal)).code;
    IlmList arguments = new IlmList();
    for (int i = 0; i < count; i++) {
      arguments.add(code.parameter(i));
    }
    int chain = code.parameter(count);
    for (long i = 0; i < captures.of(internal).length; i++) {
      arguments.add(
          code.load(IlmType.PTR, code.offset(chain, i * pointerBytes), Access.plain(pointerBytes)));
    }
    int room = roomForRecord(code, internal);
    int value = code.call(code.staticAddress(target), called, arguments.toArray(), room);
    code.leave(room != NONE || result == NONE ? room : value);
  }

  private @IlmId int roomForRecord(IlmBuilder code, @SymId int function) {
    int returned = module.comp.conventions.returned(function);
    if (returned == NONE || signatures.stored(signatures.heldBy(returned)) != IlmType.RECORD) {
      return NONE;
    }
    long bytes = module.comp.layout.storageBytes(returned);
    return code.frameAddress(
        ilm.locals().create("result", bytes, module.objects.alignment(returned)));
  }
}
