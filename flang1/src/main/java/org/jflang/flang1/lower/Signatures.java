package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ids.IlmInterfaceList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmExtension;
import org.jflang.shared.ilm.IlmInterface;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeType;

/** Fortran's types as ILM's, in values and in the slots of calls. */
final class Signatures {
  /** No calling convention looks inside a larger record. */
  private static final int INSPECTED_BYTES = 128;

  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final IlmInterface table;

  Signatures(Compilation comp, IlmInterface table) {
    this.comp = comp;
    this.table = table;
    syms = comp.syms;
    types = comp.types;
  }

  /** The type of a scalar in memory. A character is one code, and C_PTR is C's pointer. */
  IlmType stored(@DtypeId int type) {
    int kind = types.kind(type);
    return switch (comp.dtypes.kind(type)) {
      case INTEGER, UNSIGNED, LOGICAL, CHARACTER -> IlmTypes.integer(kind);
      case REAL -> IlmTypes.real(kind);
      case COMPLEX -> IlmTypes.complex(IlmTypes.real(kind));
      case ADDRESS -> IlmType.PTR;
      case DERIVED -> types.isCPointer(type) ? IlmType.PTR : IlmType.RECORD;
      case UNLIMITED, ASSUMED, TYPELESS, ERROR ->
          throw new IllegalStateException("a value of " + types.describe(type) + " was lowered");
    };
  }

  IlmType of(RuntimeType type) {
    return type == RuntimeType.SIZE
        ? IlmTypes.size(comp.options.target())
        : IlmType.valueOf(type.name());
  }

  /** The type of what a variable's storage holds. */
  @DtypeId
  int heldBy(@SymId int variable) {
    boolean isData =
        comp.layout.representation(variable) == Representation.DIRECT
            && !comp.symbols.isProcedure(variable);
    return isData ? syms.type(variable) : types.address;
  }

  /** Whether a function, which may be NONE, stores its result through a hidden first argument. */
  boolean hidesResult(@SymId int function, @DtypeId int type) {
    return comp.options.has(Switch.HIDDEN_COMPLEX_RESULT)
        && types.isComplex(type)
        && !syms.has(function, SymFlag.BIND_C)
        && !syms.has(comp.symbols.interfaceOf(function), SymFlag.BIND_C);
  }

  /** The slot of a value of a type; NONE for no type. */
  @IlmInterfaceId
  int slot(@DtypeId int type) {
    if (type == NONE) {
      return NONE;
    }
    IlmExtension extension = IlmExtension.SIGNED;
    if (types.isCharacter(type) && types.kind(type) == 1) {
      extension = IlmExtension.CHARACTER;
    } else if (types.isUnsigned(type) || (types.isLogical(type) && types.kind(type) == 1)) {
      extension = IlmExtension.UNSIGNED;
    }
    int record = stored(type) == IlmType.RECORD ? record(type) : NONE;
    return table.newSlot(stored(type), record, extension, NONE, false);
  }

  @IlmInterfaceId
  int scalarSlot(IlmType type) {
    return type == IlmType.VOID
        ? NONE
        : table.newSlot(type, NONE, IlmExtension.SIGNED, NONE, false);
  }

  @IlmInterfaceId
  int addressSlot(@IlmInterfaceId int promises) {
    return table.newSlot(IlmType.PTR, NONE, IlmExtension.SIGNED, promises, false);
  }

  @IlmInterfaceId
  int chainSlot() {
    return table.newSlot(IlmType.PTR, NONE, IlmExtension.SIGNED, NONE, true);
  }

  @IlmInterfaceId
  int signature(@IlmInterfaceId int result, IlmInterfaceList parameters) {
    return table.newSignature(result, parameters.toArray(), false);
  }

  /** What is declared for a procedure that is only passed. */
  @IlmInterfaceId
  int unknown() {
    return signature(NONE, new IlmInterfaceList());
  }

  private @IlmInterfaceId int record(@DtypeId int type) {
    long bytes = comp.layout.elementBytes(type);
    IlmInterfaceList members = new IlmInterfaceList();
    if (bytes <= INSPECTED_BYTES) {
      addMembers(type, 0, members);
    }
    return table.newRecord(bytes, comp.layout.elementAlignment(type), members.toArray());
  }

  private void addMembers(@DtypeId int type, int offset, IlmInterfaceList members) {
    if (stored(type) != IlmType.RECORD) {
      members.add(table.newMember(offset, stored(type)));
      return;
    }
    for (int component : syms.members(comp.dtypes.derivedSym(type))) {
      int held = heldBy(component);
      long step = types.isCharacter(held) ? types.kind(held) : comp.layout.elementBytes(held);
      for (long at = 0; at < comp.layout.storageBytes(component); at += step) {
        addMembers(held, (int) (offset + syms.offset(component) + at), members);
      }
    }
  }
}
