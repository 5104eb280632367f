package org.jflang.flang2.codegen;

import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLocalMap;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmType;

/**
 * The locals of a procedure that need no storage, since each load plainly reads one earlier store.
 * Most temporaries are such, and they would be a quarter of the IR.
 */
final class ForwardedLocals {
  private static final int FIRST_BLOCK = 0;

  private static final class Local {
    IlmType type;
    int storeCount;
    int blockOfStore;
    boolean isReadInLaterBlock;
    boolean needsStorage;
    LlvmValue value;
  }

  private final Ilm ops;
  private final IlmLocalMap<Local> locals = new IlmLocalMap<>();

  ForwardedLocals(Ilm ops, @IlmId int[] body) {
    this.ops = ops;
    Ilm.Visitor escape = this::noteEscape;
    int block = FIRST_BLOCK;
    for (int op : body) {
      switch (ops.kind(op)) {
        case CONSTANT, PARAMETER, STATIC_ADDRESS -> {}
        case FRAME_ADDRESS -> {
          if (localAt(op) == null) {
            locals.put(ops.frameAddressLocal(op), new Local());
          }
        }
        case LOAD -> noteLoad(op, block);
        case STORE -> noteStore(op, block);
        case INDEX -> {
          noteEscape(ops.indexBase(op));
          noteEscape(ops.indexOffset(op));
        }
        case LABEL, JUMP, UNREACHABLE -> block++;
        case BRANCH, SWITCH, RETURN -> {
          ops.forEachChild(op, escape);
          block++;
        }
        default -> ops.forEachChild(op, escape);
      }
    }
  }

  private Local localAt(@IlmId int address) {
    return ops.is(address, IlmKind.FRAME_ADDRESS)
        ? locals.get(ops.frameAddressLocal(address))
        : null;
  }

  private void noteEscape(@IlmId int operand) {
    Local local = localAt(operand);
    if (local != null) {
      local.needsStorage = true;
    }
  }

  private void noteStore(@IlmId int store, int block) {
    noteEscape(ops.storeValue(store));
    Local local = localAt(ops.storeAddress(store));
    if (local != null) {
      local.needsStorage |= ops.storeIsVolatile(store);
      local.type = ops.type(ops.storeValue(store));
      local.storeCount++;
      local.blockOfStore = block;
    }
  }

  private void noteLoad(@IlmId int load, int block) {
    Local local = localAt(ops.loadAddress(load));
    if (local != null) {
      boolean isLater = local.blockOfStore != block;
      local.isReadInLaterBlock |= isLater;
      local.needsStorage |=
          ops.loadIsVolatile(load)
              || local.type != ops.type(load)
              || (isLater && local.blockOfStore != FIRST_BLOCK);
    }
  }

  /** Whether an address is that of a local without storage. */
  boolean includes(@IlmId int address) {
    Local local = localAt(address);
    return local != null
        && !local.needsStorage
        && !(local.isReadInLaterBlock && local.storeCount > 1);
  }

  void store(@IlmId int address, LlvmValue value) {
    localAt(address).value = value;
  }

  LlvmValue load(@IlmId int address) {
    return localAt(address).value;
  }
}
