package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Locale;
import java.util.stream.Stream;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.options.DefaultKinds;
import org.jflang.shared.runtime.TypeCode;
import org.jflang.shared.target.Target;

/** Makes and compares data types. Tests of a type's category accept NONE. */
public final class Types {
  /** The character kind of NCHARACTER, which no KIND= can ask for. */
  public static final int KANJI_KIND = 2;

  private static final int KANJI_BLANK = 0xA1A1;

  private final Compilation comp;
  private final Dtype dtypes;

  /** The integer type of subscripts, bounds, lengths and sizes. */
  public final @DtypeId int index;

  public final @DtypeId int address;
  public final @DtypeId int defaultInteger;
  public final @DtypeId int defaultReal;
  public final @DtypeId int defaultComplex;
  public final @DtypeId int defaultLogical;
  public final @DtypeId int doublePrecision;
  public final @DtypeId int typeless;
  public final @DtypeId int error;

  Types(Compilation comp) {
    this.comp = comp;
    dtypes = comp.dtypes;
    DefaultKinds defaults = comp.options.defaultKinds();
    defaultInteger = integer(defaults.integer());
    defaultReal = real(defaults.real());
    doublePrecision = real(defaults.doublePrecision());
    defaultComplex = complex(defaults.real());
    defaultLogical = logical(defaults.logical());
    index = integer(comp.options.target().pointerBytes());
    address = dtypes.newAddress(0);
    typeless = dtypes.newTypeless(0);
    error = dtypes.newError(0);
  }

  public @DtypeId int integer(int kind) {
    return dtypes.newInteger(kind);
  }

  public @DtypeId int unsigned(int kind) {
    return dtypes.newUnsigned(kind);
  }

  public @DtypeId int real(int kind) {
    return dtypes.newReal(kind);
  }

  public @DtypeId int complex(int kind) {
    return dtypes.newComplex(kind);
  }

  public @DtypeId int logical(int kind) {
    return dtypes.newLogical(kind);
  }

  /** A negative length counts as zero. */
  public @DtypeId int character(int kind, long length) {
    return dtypes.newCharacter(kind, LengthForm.EXPLICIT, comp.build.index(Math.max(0, length)));
  }

  /** CHARACTER with a length of any integer kind, constant or not. */
  public @DtypeId int characterOfLength(int kind, @AstId int length) {
    return comp.constants.isInteger(length)
        ? character(kind, comp.constants.longOf(length))
        : dtypes.newCharacter(kind, LengthForm.EXPLICIT, comp.build.toIndex(length));
  }

  /** CHARACTER(*), and the type of an expression whose length is not constant. */
  public @DtypeId int characterOfUnknownLength(int kind) {
    return dtypes.newCharacter(kind, LengthForm.ASSUMED, NONE);
  }

  public @DtypeId int derived(@SymId int type) {
    return dtypes.newDerived(0, type, false, NONE, NONE);
  }

  /** CLASS(t), or with NONE CLASS(*). */
  public @DtypeId int polymorphic(@SymId int type) {
    return type == NONE
        ? dtypes.newUnlimited(0, NONE)
        : dtypes.newDerived(0, type, true, NONE, NONE);
  }

  /** The code that pads strings of a kind. */
  public static int blank(int characterKind) {
    return characterKind == KANJI_KIND ? KANJI_BLANK : ' ';
  }

  public boolean isKanji(@DtypeId int type) {
    return isCharacter(type) && kind(type) == KANJI_KIND;
  }

  /** How the runtime names a type. */
  public TypeCode code(@DtypeId int type) {
    if (isKanji(type)) {
      return TypeCode.OTHER;
    }
    return switch (dtypes.kind(type)) {
      case INTEGER, UNSIGNED, REAL, COMPLEX, LOGICAL, CHARACTER ->
          kind(type) == Target.DOUBLE_DOUBLE_KIND
              ? TypeCode.OTHER
              : TypeCode.valueOf(dtypes.kind(type) + "_" + kind(type));
      case DERIVED -> TypeCode.DERIVED;
      case UNLIMITED, ASSUMED, TYPELESS, ADDRESS, ERROR -> TypeCode.OTHER;
    };
  }

  /** A derived type with values for its LEN parameters, of which there may be none. */
  public @DtypeId int withLengths(@SymId int type, boolean polymorphic, @AstId int[] lengths) {
    return dtypes.newDerived(
        0, type, polymorphic, NONE, lengths.length == 0 ? NONE : comp.argt.create(lengths));
  }

  public boolean hasLengths(@DtypeId int type) {
    return isDerived(type) && comp.syms.has(dtypes.derivedSym(type), SymFact.HAS_LENGTHS);
  }

  public @SymId int[] lengthParameters(@SymId int type) {
    SymList lengths = new SymList();
    for (int parameter : comp.syms.typeParameters(type)) {
      if (comp.syms.kind(parameter) == SymKind.VARIABLE) {
        lengths.add(parameter);
      }
    }
    return lengths.toArray();
  }

  /** The type that a derived type extends, or NONE. */
  public @SymId int parentOf(@SymId int type) {
    int first = comp.syms.membersCount(type) == 0 ? NONE : comp.syms.membersAt(type, 0);
    return comp.syms.has(first, SymFact.PARENT) && isDerived(comp.syms.type(first))
        ? dtypes.derivedSym(comp.syms.type(first))
        : NONE;
  }

  /** Whether copying, assigning or ending a value of a type may take more than its bytes. */
  public boolean isManaged(@DtypeId int type) {
    int sym = isDerived(type) ? dtypes.derivedSym(type) : NONE;
    return isPolymorphic(type)
        || comp.syms.has(sym, SymFact.OWNS_STORAGE)
        || comp.syms.has(sym, SymFact.FINALIZABLE)
        || comp.syms.has(sym, SymFact.ASSIGNS_COMPONENTS);
  }

  /** The kind type parameter. */
  public int kind(@DtypeId int type) {
    return dtypes.kindParameter(type);
  }

  public boolean isInteger(@DtypeId int type) {
    return dtypes.is(type, DtypeKind.INTEGER);
  }

  public boolean isUnsigned(@DtypeId int type) {
    return dtypes.is(type, DtypeKind.UNSIGNED);
  }

  /** INTEGER or UNSIGNED. */
  public boolean isIntegral(@DtypeId int type) {
    return isInteger(type) || isUnsigned(type);
  }

  /** Whether numbers of two types may meet in an operation or an assignment. */
  public boolean mix(@DtypeId int one, @DtypeId int other) {
    return isNumeric(one) && isNumeric(other) && isUnsigned(one) == isUnsigned(other);
  }

  /** The type in which an operation works on numbers that {@link #mix}. */
  public @DtypeId int common(@DtypeId int one, @DtypeId int other) {
    if (isInteger(one) != isInteger(other)) {
      return isInteger(one) ? other : one;
    }
    if (isComplex(one) || isComplex(other)) {
      return complex(Math.max(kind(one), kind(other)));
    }
    return kind(one) >= kind(other) ? one : other;
  }

  public boolean isReal(@DtypeId int type) {
    return dtypes.is(type, DtypeKind.REAL);
  }

  public boolean isComplex(@DtypeId int type) {
    return dtypes.is(type, DtypeKind.COMPLEX);
  }

  public boolean isNumeric(@DtypeId int type) {
    return dtypes.isNumeric(type);
  }

  public boolean isLogical(@DtypeId int type) {
    return dtypes.is(type, DtypeKind.LOGICAL);
  }

  public boolean isCharacter(@DtypeId int type) {
    return dtypes.is(type, DtypeKind.CHARACTER);
  }

  public boolean isDerived(@DtypeId int type) {
    return dtypes.is(type, DtypeKind.DERIVED);
  }

  /** Whether a type is an enumeration type or an enum type. */
  public boolean isEnum(@DtypeId int type) {
    return isDerived(type) && comp.syms.has(dtypes.derivedSym(type), SymFlag.ENUM);
  }

  /** Whether a type is that of an ENUM, BIND(C), which mixes with integers. */
  public boolean isInteroperableEnum(@DtypeId int type) {
    return isEnum(type) && comp.syms.has(dtypes.derivedSym(type), SymFlag.BIND_C);
  }

  /** How many values an enumeration type has; 0 for any other type. */
  public int enumerators(@DtypeId int type) {
    return isDerived(type) ? comp.syms.enumerators(dtypes.derivedSym(type)) : 0;
  }

  /** Whether a type is C_PTR or C_FUNPTR. */
  public boolean isCPointer(@DtypeId int type) {
    return isOfIntrinsicModule(type, "iso_c_binding", "c_ptr")
        || isOfIntrinsicModule(type, "iso_c_binding", "c_funptr");
  }

  /** Whether a type is one of IEEE_ARITHMETIC's two, which == and /= compare. */
  public boolean isIeeeEnumeration(@DtypeId int type) {
    return isOfIntrinsicModule(type, "ieee_", "ieee_class_type")
        || isOfIntrinsicModule(type, "ieee_", "ieee_round_type");
  }

  /** Whether a type has this name, in a module whose name starts as given. */
  public boolean isOfIntrinsicModule(@DtypeId int type, String module, String name) {
    int sym = isDerived(type) ? dtypes.derivedSym(type) : NONE;
    return comp.syms.name(sym).equals(name)
        && comp.syms.name(comp.syms.owner(sym)).startsWith(module);
  }

  public boolean isPolymorphic(@DtypeId int type) {
    return dtypes.is(type, DtypeKind.UNLIMITED)
        || (isDerived(type) && dtypes.derivedPolymorphic(type));
  }

  /** Whether the scalar form can hold a value of this type in an expression. */
  public boolean fitsRegister(@DtypeId int type) {
    return isNumeric(type) || isLogical(type) || type == address;
  }

  public boolean hasLengthForm(@DtypeId int type, LengthForm form) {
    return isCharacter(type) && dtypes.characterForm(type) == form;
  }

  /** A character type's length, or -1 if that is not constant. */
  public long constantLength(@DtypeId int type) {
    int length = dtypes.characterLength(type);
    return comp.constants.isInteger(length) ? comp.constants.longOf(length) : -1;
  }

  public boolean hasVariableLength(@DtypeId int type) {
    return isCharacter(type) && constantLength(type) < 0;
  }

  /** Whether two types agree in all but length and polymorphism. */
  public boolean sameTypeAndKind(@DtypeId int one, @DtypeId int other) {
    if (one == other || one == NONE || other == NONE) {
      return one == other;
    }
    if (isDerived(one) && isDerived(other)) {
      return sameDerived(dtypes.derivedSym(one), dtypes.derivedSym(other));
    }
    return dtypes.kind(one) == dtypes.kind(other) && kind(one) == kind(other);
  }

  /** Two definitions of a SEQUENCE or BIND(C) type are one type if their components agree. */
  private boolean sameDerived(@SymId int one, @SymId int other) {
    Sym syms = comp.syms;
    if (one == other) {
      return true;
    }
    if (syms.template(one) != NONE && syms.template(one) == syms.template(other)) {
      return syms.name(one).equals(syms.name(other)); // The names hold the KIND values.
    }
    if (!isStructural(one)
        || !isStructural(other)
        || !syms.name(one).equals(syms.name(other))
        || syms.membersCount(one) != syms.membersCount(other)) {
      return false;
    }
    for (int i = 0; i < syms.membersCount(one); i++) {
      if (!sameComponent(syms.membersAt(one, i), syms.membersAt(other, i))) {
        return false;
      }
    }
    return true;
  }

  private boolean isStructural(@SymId int type) {
    return comp.syms.has(type, SymFlag.SEQUENCE) || comp.syms.has(type, SymFlag.BIND_C);
  }

  private boolean sameComponent(@SymId int one, @SymId int other) {
    Sym syms = comp.syms;
    int oneType = syms.type(one);
    int otherType = syms.type(other);
    // Comparing the targets of pointers by name ends the walk round a cycle.
    boolean typesAgree =
        (comp.symbols.isPointerOrAllocatable(one) && isDerived(oneType) && isDerived(otherType))
            ? syms.name(dtypes.derivedSym(oneType)).equals(syms.name(dtypes.derivedSym(otherType)))
            : sameTypeAndKind(oneType, otherType);
    return typesAgree
        && syms.name(one).equals(syms.name(other))
        && syms.offset(one) == syms.offset(other)
        && syms.shape(one) == syms.shape(other)
        && syms.has(one, SymFlag.POINTER) == syms.has(other, SymFlag.POINTER);
  }

  /** The type as a user would write it, for messages and dumps. */
  public String describe(@DtypeId int type) {
    if (type == NONE) {
      return "no type";
    }
    String category = dtypes.kind(type).name();
    return switch (dtypes.kind(type)) {
      case INTEGER, UNSIGNED, REAL, COMPLEX, LOGICAL -> category + "(" + kind(type) + ")";
      case CHARACTER ->
          category
              + "("
              + describeLength(type)
              + (kind(type) == 1 ? ")" : ",KIND=" + kind(type) + ")");
      case DERIVED ->
          (isPolymorphic(type) ? "CLASS(" : "TYPE(")
              + comp.syms.name(dtypes.derivedSym(type))
              + ")";
      case UNLIMITED -> "CLASS(*)";
      case ASSUMED -> "TYPE(*)";
      case TYPELESS, ADDRESS, ERROR -> category.toLowerCase(Locale.ROOT);
    };
  }

  private String describeLength(@DtypeId int type) {
    if (constantLength(type) >= 0) {
      return Long.toString(constantLength(type));
    }
    return hasLengthForm(type, LengthForm.DEFERRED) ? ":" : "*";
  }

  /** Whether a type is ISO_FORTRAN_ENV's of this name, such as team_type. */
  public boolean isOfEnvironment(@DtypeId int type, String name) {
    return isOfIntrinsicModule(type, "iso_fortran_env", name);
  }

  public boolean holdsCoarray(@DtypeId int type) {
    return isDerived(type) && comp.syms.has(dtypes.derivedSym(type), SymFact.HOLDS_COARRAY);
  }

  /** Whether one of a type's own components is a pointer to data. */
  public boolean hasDataPointer(@DtypeId int type) {
    for (int component : comp.syms.members(isDerived(type) ? comp.dtypes.derivedSym(type) : NONE)) {
      if (comp.syms.has(component, SymFlag.POINTER) && !comp.symbols.isProcedure(component)) {
        return true;
      }
    }
    return false;
  }

  /** The name of a type whose variables only image control statements change; "" for another. */
  public String controlTypeName(@DtypeId int type) {
    return Stream.of("lock_type", "event_type", "notify_type")
        .filter(name -> isOfEnvironment(type, name))
        .findAny()
        .orElse("")
        .toUpperCase(Locale.ROOT);
  }

  /** Whether a copy of a value's bytes would share storage with it. */
  public boolean mayOwnStorage(@DtypeId int type) {
    return isPolymorphic(type)
        || (isDerived(type) && comp.syms.has(dtypes.derivedSym(type), SymFact.OWNS_STORAGE));
  }

  /** Whether the end of an object's life may take any work. */
  public boolean needsEnding(@DtypeId int type) {
    return mayOwnStorage(type)
        || (isDerived(type) && comp.syms.has(dtypes.derivedSym(type), SymFact.FINALIZABLE));
  }
}
