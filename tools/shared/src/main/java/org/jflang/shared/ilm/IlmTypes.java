package org.jflang.shared.ilm;

import org.jflang.shared.target.Target;

/** Facts about ILM's types. */
public final class IlmTypes {
  private IlmTypes() {}

  public static IlmType integer(int bytes) {
    return switch (bytes) {
      case 1 -> IlmType.I8;
      case 2 -> IlmType.I16;
      case 4 -> IlmType.I32;
      case 8 -> IlmType.I64;
      case 16 -> IlmType.I128;
      default -> throw new IllegalArgumentException("no integer has " + bytes + " bytes");
    };
  }

  public static IlmType real(int kind) {
    return switch (kind) {
      case Target.HALF_KIND -> IlmType.F16;
      case 4 -> IlmType.F32;
      case 8 -> IlmType.F64;
      case 10 -> IlmType.F80;
      case Target.DOUBLE_DOUBLE_KIND -> IlmType.F64X2;
      case 16 -> IlmType.F128;
      default -> throw new IllegalArgumentException("no real has kind " + kind);
    };
  }

  /** The complex type whose parts have a real type. */
  public static IlmType complex(IlmType part) {
    return switch (part) {
      case F16 -> IlmType.C16;
      case F32 -> IlmType.C32;
      case F64 -> IlmType.C64;
      case F80 -> IlmType.C80;
      case F128 -> IlmType.C128;
      case F64X2 -> IlmType.C64X2;
      default -> throw new IllegalArgumentException(part + " is not real");
    };
  }

  /** The integer type as wide as an address. */
  public static IlmType size(Target target) {
    return integer(target.pointerBytes());
  }

  /** The type of a complex type's parts; any other type is its own part. */
  public static IlmType part(IlmType type) {
    return switch (type) {
      case C16 -> IlmType.F16;
      case C32 -> IlmType.F32;
      case C64 -> IlmType.F64;
      case C80 -> IlmType.F80;
      case C128 -> IlmType.F128;
      case C64X2 -> IlmType.F64X2;
      default -> type;
    };
  }

  public static boolean isInteger(IlmType type) {
    return switch (type) {
      case I8, I16, I32, I64, I128 -> true;
      default -> false;
    };
  }

  public static boolean isReal(IlmType type) {
    return switch (type) {
      case F16, F32, F64, F80, F128, F64X2 -> true;
      default -> false;
    };
  }

  public static boolean isComplex(IlmType type) {
    return part(type) != type;
  }

  /** Whether a value of the type can be loaded and stored. */
  public static boolean isStorable(IlmType type) {
    return type != IlmType.VOID && type != IlmType.TRUTH && type != IlmType.RECORD;
  }

  /** The type of the value that fills a slot: a record is given by its address. */
  public static IlmType carrier(IlmType slotType) {
    return slotType == IlmType.RECORD ? IlmType.PTR : slotType;
  }

  /** The significant bits of an integer, a real or a truth value. */
  public static int bits(IlmType type) {
    return switch (type) {
      case TRUTH -> 1;
      case I8 -> 8;
      case I16, F16 -> 16;
      case I32, F32 -> 32;
      case I64, F64 -> 64;
      case F80 -> 80;
      case I128, F128, F64X2 -> 128;
      default -> throw new IllegalArgumentException(type + " is neither integer nor real");
    };
  }

  /** The size in memory, padding included. */
  public static int bytes(IlmType type, Target target) {
    if (isComplex(type)) {
      return 2 * bytes(part(type), target);
    }
    if (type == IlmType.PTR) {
      return target.pointerBytes();
    }
    return isReal(type) ? target.realBytes(kind(type)) : target.integerBytes(kind(type));
  }

  public static int alignment(IlmType type, Target target) {
    IlmType part = part(type);
    if (part == IlmType.PTR) {
      return target.pointerBytes();
    }
    return isReal(part) ? target.realAlignment(kind(part)) : target.integerAlignment(kind(part));
  }

  private static int kind(IlmType type) {
    return bits(type) / Byte.SIZE;
  }
}
