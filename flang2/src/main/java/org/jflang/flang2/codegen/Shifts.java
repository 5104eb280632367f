package org.jflang.flang2.codegen;

import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLocalMap;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/**
 * Finds copies within one variable. LLVM 20 to 22 drop {@code memmove(x, x + k, n)} after {@code
 * memset(x, c, n)}, though it reads k bytes that were not set. So such a copy must not become a
 * memmove that LLVM feels free to remove.
 */
final class Shifts {
  /** The most loads and offsets followed in comparing two addresses. */
  private static final int DEEPEST = 6;

  private final Ilm ops;

  /** The base of the address that each local was last given. */
  private final IlmLocalMap<@IlmId Integer> savedBases = new IlmLocalMap<>();

  Shifts(Ilm ops) {
    this.ops = ops;
  }

  /** Is given each STORE in turn. */
  void follow(@IlmId int store) {
    int address = ops.storeAddress(store);
    if (ops.is(address, IlmKind.FRAME_ADDRESS) && ops.type(ops.storeValue(store)) == IlmType.PTR) {
      savedBases.put(ops.frameAddressLocal(address), base(ops.storeValue(store)));
    }
  }

  /** Whether a STORE may copy an element of its own array; a loop of those is a memmove. */
  boolean isElementShift(@IlmId int store) {
    int value = ops.storeValue(store);
    return ops.is(value, IlmKind.LOAD)
        && ops.type(value) != IlmType.PTR
        && !IlmTypes.isComplex(ops.type(value))
        && ops.is(ops.storeAddress(store), IlmKind.INDEX)
        && (ops.storeRegion(store) == ops.loadRegion(value)
            || shareBase(ops.storeAddress(store), ops.loadAddress(value), DEEPEST));
  }

  boolean isBlockShift(@IlmId int copy) {
    int bytes = ops.copyBytes(copy);
    return ops.copyMayOverlap(copy)
        && !(ops.is(bytes, IlmKind.CONSTANT) && ops.constantLow(bytes) <= 1)
        && shareBase(ops.copyDestination(copy), ops.copySource(copy), DEEPEST);
  }

  private boolean shareBase(@IlmId int first, @IlmId int second, int depth) {
    int one = base(first);
    int other = base(second);
    if (one == other || ops.kind(one) != ops.kind(other) || depth == 0) {
      return one == other;
    }
    return switch (ops.kind(one)) {
      case PARAMETER -> ops.parameterIndex(one) == ops.parameterIndex(other);
      case STATIC_ADDRESS -> ops.staticAddressGlobal(one) == ops.staticAddressGlobal(other);
      case FRAME_ADDRESS -> ops.frameAddressLocal(one) == ops.frameAddressLocal(other);
      case LOAD ->
          offset(ops.loadAddress(one)) == offset(ops.loadAddress(other))
              && shareBase(ops.loadAddress(one), ops.loadAddress(other), depth - 1);
      default -> false;
    };
  }

  private @IlmId int base(@IlmId int address) {
    while (ops.is(address, IlmKind.INDEX)) {
      address = ops.indexBase(address);
    }
    if (ops.is(address, IlmKind.LOAD) && ops.is(ops.loadAddress(address), IlmKind.FRAME_ADDRESS)) {
      int local = ops.frameAddressLocal(ops.loadAddress(address));
      return savedBases.containsKey(local) ? savedBases.get(local) : address;
    }
    return address;
  }

  /** The constant part of an address's distance from its base, which tells components apart. */
  private long offset(@IlmId int address) {
    long bytes = 0;
    for (; ops.is(address, IlmKind.INDEX); address = ops.indexBase(address)) {
      if (ops.is(ops.indexOffset(address), IlmKind.CONSTANT)) {
        bytes += ops.constantLow(ops.indexOffset(address)) * ops.indexScale(address);
      }
    }
    return bytes;
  }
}
