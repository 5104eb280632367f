package org.jflang.shared.target;

import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A machine that code is made for: its kinds, their sizes and alignments, and its macros. */
public enum Target {
  X86_64_LINUX(
      "x86_64-unknown-linux-gnu",
      Architecture.X86_64,
      "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"),
  I386_LINUX(
      "i386-unknown-linux-gnu",
      Architecture.I386,
      "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-f64:32:64-f80:32-n8:16:32-S128"),
  AARCH64_LINUX(
      "aarch64-unknown-linux-gnu",
      Architecture.AARCH64,
      "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"),
  X86_64_WINDOWS(
      "x86_64-pc-windows-msvc",
      Architecture.X86_64,
      "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"),
  I386_WINDOWS(
      "i686-pc-windows-msvc",
      Architecture.I386,
      "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32-a:0:32-S32"),
  AARCH64_WINDOWS(
      "aarch64-pc-windows-msvc",
      Architecture.AARCH64,
      "e-m:w-p:64:64-i32:32-i64:64-i128:128-n32:64-S128"),
  RISCV64_LINUX(
      "riscv64-unknown-linux-gnu", Architecture.RISCV64, "e-m:e-p:64:64-i64:64-i128:128-n64-S128"),
  LOONGARCH64_LINUX(
      "loongarch64-unknown-linux-gnu",
      Architecture.LOONGARCH64,
      "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"),
  POWERPC64LE_LINUX(
      "powerpc64le-unknown-linux-gnu",
      Architecture.POWERPC64LE,
      "e-m:e-i64:64-n32:64-S128-v256:256:256-v512:512:512");

  /** The kind of a REAL that is the sum of two doubles, in 16 bytes. */
  public static final int DOUBLE_DOUBLE_KIND = 15;

  /** The kind of IEEE binary16. */
  public static final int HALF_KIND = 2;

  /** An instruction set, with the spellings that a triple may start with. */
  public enum Architecture {
    X86_64("x86_64|amd64", "__x86_64 __x86_64__ __amd64 __amd64__ __k8 __k8__"),
    I386("i[3-6]86", "__i386 __i386__"),
    AARCH64("aarch64|arm64", "__aarch64__"),
    RISCV64("riscv64", "__riscv"),
    LOONGARCH64("loongarch64", "__loongarch__ __loongarch64"),
    POWERPC64LE("powerpc64le|ppc64le", "__powerpc__ __powerpc64__ __PPC64__ __LITTLE_ENDIAN__");

    private final String spellings;
    private final String macros;

    Architecture(String spellings, String macros) {
      this.spellings = spellings;
      this.macros = macros;
    }
  }

  private final String triple;
  private final Architecture architecture;
  private final String dataLayout;

  Target(String triple, Architecture architecture, String dataLayout) {
    this.triple = triple;
    this.architecture = architecture;
    this.dataLayout = dataLayout;
  }

  /** The target when none is named: Linux on the processor that runs the compiler. */
  public static Target host() {
    return parse(System.getProperty("os.arch") + "-linux").orElse(X86_64_LINUX);
  }

  /** The target that a triple names, whatever its vendor; empty if it is not supported. */
  public static Optional<Target> parse(String triple) {
    List<String> parts = List.of(triple.toLowerCase(Locale.ROOT).split("-", -1));
    String last = parts.get(parts.size() - 1);
    boolean linux = parts.contains("linux") && (last.equals("linux") || last.equals("gnu"));
    boolean windows =
        parts.contains("windows") && (last.equals("windows") || last.startsWith("msvc"));
    for (Target target : values()) {
      if (parts.get(0).matches(target.architecture.spellings)
          && (target.isWindows() ? windows : linux)) {
        return Optional.of(target);
      }
    }
    return Optional.empty();
  }

  public String triple() {
    return triple;
  }

  public Architecture architecture() {
    return architecture;
  }

  /** LLVM 15's description of the layout, which later releases upgrade as they read it. */
  public String dataLayout() {
    return dataLayout;
  }

  public boolean isWindows() {
    return triple.contains("windows");
  }

  public int pointerBytes() {
    return architecture == Architecture.I386 ? 4 : 8;
  }

  public ByteOrder byteOrder() {
    return ByteOrder.LITTLE_ENDIAN;
  }

  /** The size of C's {@code long}. */
  public int longBytes() {
    return isWindows() ? 4 : pointerBytes();
  }

  public List<Integer> integerKinds() {
    return pointerBytes() == 8 ? List.of(1, 2, 4, 8, 16) : List.of(1, 2, 4, 8);
  }

  public List<Integer> logicalKinds() {
    return List.of(1, 2, 4, 8);
  }

  /** The kinds of REAL and COMPLEX: 10 is the x87 format and 16 is IEEE binary128. */
  public List<Integer> realKinds() {
    return switch (this) {
      case X86_64_LINUX -> List.of(HALF_KIND, 4, 8, 10, 16);
      case I386_LINUX -> List.of(4, 8, 10, 16);
      case AARCH64_LINUX -> List.of(HALF_KIND, 4, 8, 16);
      case X86_64_WINDOWS, I386_WINDOWS, AARCH64_WINDOWS -> List.of(4, 8);
      case RISCV64_LINUX, LOONGARCH64_LINUX -> List.of(4, 8, 16);
      case POWERPC64LE_LINUX -> List.of(4, 8, DOUBLE_DOUBLE_KIND, 16);
    };
  }

  /**
   * What SELECTED_REAL_KIND chooses from. A pair of doubles serves only to call C, and programs
   * that ask for few digits expect the range and speed of kind 4.
   */
  public List<Integer> ieeeRealKinds() {
    return realKinds().stream()
        .filter(kind -> kind != DOUBLE_DOUBLE_KIND && kind != HALF_KIND)
        .toList();
  }

  /** The size of an INTEGER or LOGICAL. */
  public int integerBytes(int kind) {
    return kind;
  }

  /** The alignment of an INTEGER or LOGICAL as a member of a C structure. */
  public int integerAlignment(int kind) {
    return this == I386_LINUX && kind == 8 ? 4 : kind;
  }

  /** The size of a REAL, padding included; a COMPLEX takes twice this. */
  public int realBytes(int kind) {
    if (kind == 10) {
      return this == I386_LINUX ? 12 : 16;
    }
    return kind == DOUBLE_DOUBLE_KIND ? 16 : kind;
  }

  /** The alignment of a REAL or COMPLEX as a member of a C structure. */
  public int realAlignment(int kind) {
    return this == I386_LINUX && kind != 16 ? 4 : realBytes(kind);
  }

  /** The macros that describe the target, in a fixed order, without bare {@code linux}. */
  public Map<String, String> predefinedMacros() {
    String system = "__linux __linux__ __gnu_linux__ __unix __unix__ __ELF__";
    boolean wide = pointerBytes() == 8;
    if (isWindows()) {
      system = wide ? "_WIN32 _WIN64" : "_WIN32";
    } else if (wide) {
      system += " _LP64 __LP64__";
    }
    Map<String, String> macros = new LinkedHashMap<>();
    for (String name : (architecture.macros + " " + system).split(" ", -1)) {
      macros.put(name, "1");
    }
    String word = !wide ? "int" : isWindows() ? "long long int" : "long int";
    macros.put("__SIZE_TYPE__", "unsigned " + word);
    macros.put("__PTRDIFF_TYPE__", word);
    macros.put("__LONG_MAX__", (longBytes() == 8 ? Long.MAX_VALUE : Integer.MAX_VALUE) + "L");
    return macros;
  }
}
