package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.Map;
import org.jflang.flang1.abi.HiddenArguments;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.RetypedStorage;
import org.jflang.flang1.analysis.SubscriptArithmetic;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.IlmAliasClassId;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeEntry;

/** Turns what the analyses know into promises to LLVM. docs/ilm.md gives the reasons. */
final class Promises {
  private static final int HEAP_ALIGNMENT = 8;

  private record AliasClass(@IlmAliasClassId int row) {}

  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final IlmModule ilm;
  private final Map<String, AliasClass> classes = new HashMap<>();
  private final Aliasing aliasing;
  private final boolean hasRetypedStorage;

  Promises(Compilation comp, Aliasing aliasing, IlmModule ilm) {
    this.aliasing = aliasing;
    this.comp = comp;
    this.ilm = ilm;
    syms = comp.syms;
    types = comp.types;
    hasRetypedStorage =
        comp.optimizations.isOn(Optimization.ALIAS_PROMISES) && RetypedStorage.isIn(comp, aliasing);
  }

  /** For a DO variable's step, and for the {@link SubscriptArithmetic}. Other integers wrap. */
  IlmLicence position(@DtypeId int type) {
    return types.isInteger(type)
            && !comp.options.has(Switch.WRAPPING_INTEGERS)
            && appliesHere(Optimization.SUBSCRIPT_PROMISES)
        ? IlmLicence.NO_OVERFLOW
        : IlmLicence.EXACT;
  }

  /** For {@code total = total + term}. */
  IlmLicence runningTotal(@SymId int total) {
    return syms.has(total, SymFact.PARTIAL_RESULT) ? IlmLicence.REORDER : IlmLicence.CHAINED;
  }

  /**
   * Subscripts stay within one object, though a dummy's declared extents say nothing of its size.
   */
  boolean offsetsAreInBounds() {
    return true;
  }

  /**
   * The promises about the address of a variable's storage that a procedure receives.
   *
   * @param isChecked whether every caller has seen the interface, and so passes what is declared
   * @param isUsed whether every call reads or writes the storage
   */
  @IlmInterfaceId
  int parameter(@SymId int variable, boolean isChecked, boolean isUsed) {
    boolean isViewOfTarget =
        syms.form(variable) == ArrayForm.ASSUMED_SHAPE && !syms.has(variable, SymFlag.VOLATILE);
    if (comp.symbols.isProcedure(variable)
        || (aliasing.isExposed(variable) && !isViewOfTarget)
        || !comp.optimizations.tryApply(Optimization.ARGUMENT_PROMISES, syms.position(variable))) {
      return NONE;
    }
    boolean isReadOnly =
        syms.intent(variable) == Intent.IN
            && !syms.has(variable, SymFlag.VALUE)
            && comp.layout.representation(variable) == Representation.DIRECT;
    boolean isWhole =
        syms.shape(variable) == NONE
            ? !types.isCharacter(syms.type(variable))
            : comp.layout.representation(variable) == Representation.DESCRIPTOR;
    long readable =
        isChecked
                && isWhole
                && !syms.has(variable, SymFlag.OPTIONAL)
                && (isUsed || exists(variable))
            ? Math.max(0, comp.layout.storageBytes(variable))
            : 0;
    int alignment = readable > 0 ? comp.layout.storageAlignment(variable) : 0;
    return ilm.interfaces().newPromises(true, false, isReadOnly, readable, alignment);
  }

  /**
   * A dummy that a call does not use need not exist: programs pass elements of unallocated arrays,
   * null pointers and absent arguments. Only a descriptor that the caller makes is always there.
   */
  private boolean exists(@SymId int variable) {
    return !syms.has(variable, SymFlag.DUMMY)
        || (comp.layout.representation(variable) == Representation.DESCRIPTOR
            && !comp.symbols.isPointerOrAllocatable(variable)
            && syms.form(variable) != ArrayForm.ASSUMED_RANK);
  }

  /**
   * What a call of a PURE procedure promises about the address of an argument. Other procedures may
   * keep one, as those that start a transfer with MPI do. None is promised to be free of effects,
   * since a PURE one may allocate or stop.
   *
   * @param position among all that the call passes, from 0
   */
  @IlmInterfaceId
  int argument(@SymId int procedure, int position) {
    if (!syms.has(procedure, SymFlag.PURE)
        || syms.has(procedure, SymFlag.BIND_C)
        || !comp.optimizations.isOn(Optimization.ARGUMENT_PROMISES)
        || position >= syms.membersCount(procedure)) {
      return NONE;
    }
    int result = syms.result(procedure);
    if (result != NONE
        && !new HiddenArguments(comp, procedure).returnsValue(result, syms.type(result))) {
      return NONE;
    }
    for (int i = 0; i <= position; i++) {
      if (comp.symbols.is(syms.membersAt(procedure, i), SymKind.ALTERNATE_RETURN)) {
        return NONE;
      }
    }
    int dummy = syms.membersAt(procedure, position);
    if (comp.symbols.isProcedure(dummy)
        || aliasing.isExposed(dummy)
        || syms.has(dummy, SymFlag.VALUE)
        || comp.layout.representation(dummy) != Representation.DIRECT
        || !appliesHere(Optimization.ARGUMENT_PROMISES)) {
      return NONE;
    }
    return ilm.interfaces().newPromises(false, true, syms.intent(dummy) == Intent.IN, 0, 0);
  }

  /** The promises about a host's variable, when no internal procedure is called from outside. */
  @IlmInterfaceId
  int captured(@SymId int root) {
    return syms.membersCount(root) > 0 || syms.has(root, SymFlag.OPTIONAL)
        ? NONE
        : parameter(root, !syms.has(root, SymFlag.DUMMY), false);
  }

  @IlmInterfaceId
  int result(RuntimeEntry entry) {
    boolean isFresh =
        entry == RuntimeEntry.ALLOCATE
            || entry == RuntimeEntry.SCRATCH_ALLOCATE
            || entry == RuntimeEntry.TRY_ALLOCATE;
    return isFresh ? ilm.interfaces().newPromises(true, false, false, 0, HEAP_ALIGNMENT) : NONE;
  }

  /** How a scalar of a type is read or written through a variable, which may be NONE. */
  Access access(@DtypeId int type, @SymId int variable, Reach reach) {
    int alignment = comp.layout.elementAlignment(type);
    if (type == types.address && comp.options.has(Switch.SANITIZE_LEAKS)) {
      return new Access(alignment, true, NONE, 0);
    }
    if (variable == NONE || syms.has(variable, SymFact.GENERATED)) {
      return Access.plain(alignment);
    }
    if (aliasing.isVolatile(variable)) {
      return new Access(alignment, true, NONE, 0);
    }
    if (!comp.optimizations.isOn(Optimization.ALIAS_PROMISES)
        || syms.has(variable, SymFlag.CRAY_POINTEE)) {
      return Access.plain(alignment);
    }
    int aliasClass =
        aliasing.keepsItsType(variable, reach) && !mayBeRetyped(variable, reach)
            ? aliasClass(type)
            : NONE;
    int region = region(variable, reach);
    return (aliasClass != NONE || region != 0) && appliesHere(Optimization.ALIAS_PROMISES)
        ? new Access(alignment, false, aliasClass, region)
        : Access.plain(alignment);
  }

  /**
   * Whether a procedure of another file has alias classes that would be false once it is inlined.
   */
  boolean mustNotInline(@SymId int procedure) {
    return hasRetypedStorage
        && syms.has(procedure, SymFlag.EXPLICIT_INTERFACE)
        && syms.first(procedure) == NONE;
  }

  private boolean mayBeRetyped(@SymId int variable, Reach reach) {
    return hasRetypedStorage
        && (reach == Reach.ANY
            || syms.has(variable, SymFlag.DUMMY)
            || syms.has(variable, SymFlag.ASSOCIATE_NAME));
  }

  private boolean appliesHere(Optimization optimization) {
    return comp.optimizations.tryApply(optimization, comp.diagnostics.currentPosition());
  }

  private int region(@SymId int variable, Reach reach) {
    boolean isOwnPointer =
        syms.has(variable, SymFlag.POINTER) && !syms.has(variable, SymFlag.DUMMY);
    if (syms.has(variable, SymFlag.ASSOCIATE_NAME)
        || (aliasing.isExposed(variable) && !isOwnPointer)) {
      return 0;
    }
    return switch (reach) {
      case ANY -> 0;
      case STORAGE, MEMBER -> Access.ALL_STORAGE;
      case OWNED -> isOwnPointer ? 0 : variable;
    };
  }

  private @IlmAliasClassId int aliasClass(@DtypeId int type) {
    String name = aliasing.classOf(type);
    return name.isEmpty()
        ? NONE
        : classes
            .computeIfAbsent(name, unused -> new AliasClass(ilm.aliasClasses().create(name, NONE)))
            .row();
  }
}
