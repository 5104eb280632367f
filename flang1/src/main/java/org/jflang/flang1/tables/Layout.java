package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.options.Check;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.DescriptorLayout;
import org.jflang.shared.runtime.DimensionLayout;
import org.jflang.shared.target.Target;

/** Storage layout: the size, alignment, representation and lifetime of every object. */
public final class Layout {
  /** A size that is not constant. */
  public static final long UNKNOWN = Shapes.UNKNOWN;

  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final Target target;
  private final SymSet offeredTheFrame = new SymSet();
  private final SymSet descriptorsInFrame = new SymSet();

  Layout(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
    types = comp.types;
    target = comp.options.target();
  }

  /** The size of one element, with its padding; UNKNOWN if its length is not constant. */
  public long elementBytes(@DtypeId int type) {
    int kind = types.kind(type);
    return switch (comp.dtypes.kind(type)) {
      case INTEGER, UNSIGNED, LOGICAL -> target.integerBytes(kind);
      case REAL -> target.realBytes(kind);
      case COMPLEX -> 2L * target.realBytes(kind);
      case CHARACTER ->
          types.hasVariableLength(type)
              ? UNKNOWN
              : Shapes.saturatedProduct(kind, types.constantLength(type));
      case DERIVED -> syms.bytes(comp.dtypes.derivedSym(type));
      case ADDRESS -> target.pointerBytes();
      case UNLIMITED, ASSUMED, TYPELESS, ERROR -> UNKNOWN;
    };
  }

  public int elementAlignment(@DtypeId int type) {
    int kind = types.kind(type);
    return switch (comp.dtypes.kind(type)) {
      case INTEGER, UNSIGNED, LOGICAL -> target.integerAlignment(kind);
      case REAL, COMPLEX -> target.realAlignment(kind);
      case CHARACTER -> kind;
      case DERIVED -> Math.max(1, syms.alignment(comp.dtypes.derivedSym(type)));
      case ADDRESS -> target.pointerBytes();
      case UNLIMITED, ASSUMED, TYPELESS, ERROR -> 1;
    };
  }

  /** The size of an object's data, or UNKNOWN. */
  public long dataBytes(@SymId int object) {
    long element = syms.type(object) == NONE ? UNKNOWN : elementBytes(syms.type(object));
    long count = comp.shapes.constantSize(syms.shape(object));
    return element == UNKNOWN || count == UNKNOWN
        ? UNKNOWN
        : Shapes.saturatedProduct(element, count);
  }

  public long descriptorBytes(int rank) {
    int pointerBytes = target.pointerBytes();
    return DescriptorLayout.size(pointerBytes) + (long) rank * DimensionLayout.size(pointerBytes);
  }

  /**
   * A polymorphic dummy that declares its own bounds is given a descriptor of its first element.
   */
  public int descriptorRank(@SymId int object) {
    boolean isSequence =
        syms.form(object) == ArrayForm.EXPLICIT || syms.form(object) == ArrayForm.ASSUMED_SIZE;
    return isSequence && types.isPolymorphic(syms.type(object)) ? 0 : comp.symbols.rank(object);
  }

  /** For a variable, component or procedure pointer. */
  public Representation representation(@SymId int object) {
    int type = syms.type(object);
    ArrayForm form = syms.form(object);
    if (comp.symbols.isProcedure(object)) {
      return syms.has(object, SymFlag.POINTER) ? Representation.ADDRESS : Representation.DIRECT;
    }
    if (form == ArrayForm.ASSUMED_SHAPE
        || form == ArrayForm.DEFERRED
        || form == ArrayForm.ASSUMED_RANK
        || types.isPolymorphic(type)
        || types.hasLengthForm(type, LengthForm.DEFERRED)
        || (types.hasVariableLength(type) && syms.template(object) != NONE)
        || isAutomaticResult(object)
        || isDescribedForC(object)) {
      return Representation.DESCRIPTOR;
    }
    return comp.symbols.isPointerOrAllocatable(object) || comp.placements.onHeap(object)
        ? Representation.ADDRESS
        : Representation.DIRECT;
  }

  private boolean isDescribedForC(@SymId int object) {
    return syms.has(object, SymFlag.DUMMY)
        && syms.has(syms.owner(object), SymFlag.BIND_C)
        && syms.inC(object) == NONE
        && needsDescriptorInC(object);
  }

  /** C is given a descriptor even of a scalar pointer or allocatable, and of an assumed length. */
  public boolean needsDescriptorInC(@SymId int dummy) {
    return !comp.symbols.isProcedure(dummy)
        && (comp.symbols.isPointerOrAllocatable(dummy)
            || types.hasLengthForm(syms.type(dummy), LengthForm.ASSUMED));
  }

  /**
   * A function result whose bounds or length the function works out. The function allocates it and
   * fills a descriptor, so no caller ever evaluates another procedure's specification expressions.
   */
  public boolean isAutomaticResult(@SymId int object) {
    int type = syms.type(object);
    return syms.has(object, SymFlag.RESULT)
        && ((types.hasLengthForm(type, LengthForm.EXPLICIT) && types.hasVariableLength(type))
            || (syms.form(object) == ArrayForm.EXPLICIT
                && comp.shapes.constantSize(syms.shape(object)) == UNKNOWN));
  }

  /**
   * The size of what {@link #representation} describes, or of a COMMON or EQUIVALENCE; or UNKNOWN.
   */
  public long storageBytes(@SymId int object) {
    if (isGroup(object)) {
      return syms.bytes(object);
    }
    return switch (representation(object)) {
      case DIRECT -> dataBytes(object);
      case ADDRESS -> target.pointerBytes();
      case DESCRIPTOR ->
          descriptorBytes(descriptorRank(object))
              + (types.isPolymorphic(syms.type(object)) ? target.pointerBytes() : 0);
    };
  }

  public int storageAlignment(@SymId int object) {
    if (isGroup(object)) {
      return Math.max(1, syms.alignment(object));
    }
    boolean direct = representation(object) == Representation.DIRECT && syms.type(object) != NONE;
    return direct ? elementAlignment(syms.type(object)) : target.pointerBytes();
  }

  private boolean isGroup(@SymId int sym) {
    return comp.symbols.is(sym, SymKind.COMMON) || comp.symbols.is(sym, SymKind.EQUIVALENCE);
  }

  /** Places the members of a derived type or COMMON block one after another, as C would. */
  public void placeMembers(@SymId int aggregate) {
    long end = 0;
    int alignment = 1;
    for (int member : syms.members(aggregate)) {
      long offset = roundUp(end, storageAlignment(member));
      syms.setOffset(member, offset);
      end = offset + Math.max(0, storageBytes(member));
      alignment = Math.max(alignment, storageAlignment(member));
    }
    syms.setAlignment(aggregate, alignment);
    syms.setBytes(aggregate, isGroup(aggregate) ? end : roundUp(end, alignment));
  }

  public static long roundUp(long offset, int alignment) {
    return (offset + alignment - 1) / alignment * alignment;
  }

  /** Whether a variable, COMMON or EQUIVALENCE has one instance for the whole run. */
  public boolean isStatic(@SymId int object) {
    if (isGroup(syms.container(object))) {
      return isStatic(syms.container(object));
    }
    if (comp.symbols.is(object, SymKind.EQUIVALENCE)) {
      return syms.has(object, SymFlag.SAVE);
    }
    return comp.symbols.is(object, SymKind.COMMON) || isStaticAlone(object);
  }

  private boolean isStaticAlone(@SymId int variable) {
    if (comp.placements.table(variable)) {
      return true;
    }
    if (syms.has(variable, SymFlag.DUMMY)
        || syms.has(variable, SymFlag.RESULT)
        || syms.has(variable, SymFact.GENERATED)
        || syms.has(variable, SymFlag.AUTOMATIC)
        || syms.has(variable, SymFlag.CRAY_POINTEE)
        || syms.has(variable, SymFlag.ASSOCIATE_NAME)
        || comp.placements.onHeap(variable)
        || storageBytes(variable) == UNKNOWN) {
      return false;
    }
    int owner = syms.owner(variable);
    if (syms.has(variable, SymFlag.SAVE) || syms.initial(variable) != NONE) {
      return true;
    }
    return switch (syms.kind(owner)) {
      case MODULE, BLOCK_DATA -> true;
      // A scalar is quicker in the frame, and the main program's frame lasts for the whole run.
      case PROGRAM ->
          syms.has(variable, SymFlag.TARGET)
              || comp.symbols.corank(variable) > 0
              || syms.containedCount(owner) > 0
              || !(isPlainScalar(variable) || hasDescriptorInFrame(variable));
      case PROCEDURE -> isStaticByOption(variable, owner);
      default -> false;
    };
  }

  /**
   * There LLVM follows the bounds from ALLOCATE to the loops. In a program that is being debugged
   * the descriptor stays static, so that leak checkers still see the array at the end.
   */
  private boolean hasDescriptorInFrame(@SymId int variable) {
    if (syms.has(variable, SymFlag.ALLOCATABLE)
        && syms.shape(variable) != NONE
        && types.fitsRegister(syms.type(variable))
        && !comp.options.has(Switch.DEBUG)
        && !comp.options.has(Switch.SAVE_LOCALS)
        && offeredTheFrame.add(variable)
        && comp.optimizations.tryApply(
            Optimization.DESCRIPTOR_PROMOTION, syms.position(variable))) {
      descriptorsInFrame.add(variable);
    }
    return descriptorsInFrame.contains(variable);
  }

  private boolean isStaticByOption(@SymId int variable, @SymId int procedure) {
    if (syms.has(procedure, SymFlag.RECURSIVE)
        || syms.has(procedure, SymFlag.PURE)
        || comp.options.has(Switch.RECURSIVE)) {
      return false;
    }
    return comp.options.has(Switch.SAVE_LOCALS)
        || (comp.options.has(Switch.STATIC_LOCAL_ARRAYS)
            && !comp.options.has(Switch.OPENMP)
            && representation(variable) == Representation.DIRECT
            && !isPlainScalar(variable));
  }

  /** Whether a procedure's variable or EQUIVALENCE is static only because local arrays are. */
  public boolean isStaticByOptionAlone(@SymId int local) {
    if (!comp.symbols.is(syms.owner(local), SymKind.PROCEDURE)
        || comp.options.has(Switch.SAVE_LOCALS)) {
      return false;
    }
    if (!comp.symbols.is(local, SymKind.EQUIVALENCE)) {
      return comp.symbols.is(local, SymKind.VARIABLE) && isStatic(local) && !keepsValue(local);
    }
    boolean isSaved = false;
    for (int member : syms.members(local)) {
      isSaved |= syms.has(member, SymFlag.SAVE) || syms.initial(member) != NONE;
    }
    return isStatic(local) && !isSaved;
  }

  private boolean isPlainScalar(@SymId int variable) {
    return syms.shape(variable) == NONE
        && !comp.symbols.isPointerOrAllocatable(variable)
        && types.fitsRegister(syms.type(variable));
  }

  /**
   * Whether a variable is SAVEd by the language or an option, and so is not set up on each call.
   */
  public boolean keepsValue(@SymId int variable) {
    int owner = syms.owner(variable);
    return isStatic(variable)
        && (syms.has(variable, SymFlag.SAVE)
            || syms.initial(variable) != NONE
            || syms.container(variable) != NONE
            || comp.symbols.is(owner, SymKind.MODULE)
            || comp.options.has(Switch.SAVE_LOCALS));
  }

  /** Whether a local must lie on the heap, where {@code -fcheck=dangling} sees it end. */
  public boolean isWatchedTarget(@SymId int local) {
    return comp.options.has(Check.DANGLING)
        && syms.has(local, SymFlag.TARGET)
        && !syms.has(local, SymFlag.ALLOCATABLE)
        && !syms.has(local, SymFlag.DUMMY);
  }
}
