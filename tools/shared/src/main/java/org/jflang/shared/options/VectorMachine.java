package org.jflang.shared.options;

import java.util.List;
import java.util.Set;
import org.jflang.shared.target.Target;

/**
 * What the optimisers need to know of the processor that the code is for.
 *
 * @param vectorBytes the size of the vectors that LLVM prefers there
 */
public record VectorMachine(int vectorBytes, int vectorRegisters) {
  /** No current processor has less for one core. */
  public static final int FIRST_CACHE_BYTES = 32 << 10;

  public static final int SECOND_CACHE_BYTES = 512 << 10;
  public static final int CACHE_LINE_BYTES = 64;

  public static final VectorMachine AVX2 = new VectorMachine(32, 16);

  /** Names for "any x86-64 processor". Distributions build for these. */
  private static final Set<String> GENERIC = words("x86-64 x86-64-v2 nocona");

  /** A closed set: every later processor has AVX2. */
  private static final Set<String> WITHOUT_AVX2 =
      words(
          "x86-64 x86-64-v2 nocona core2 penryn bonnell atom silvermont slm goldmont goldmont-plus"
              + " tremont nehalem corei7 westmere sandybridge corei7-avx ivybridge core-avx-i k8"
              + " athlon64 athlon-fx opteron k8-sse3 athlon64-sse3 opteron-sse3 amdfam10 barcelona"
              + " btver1 btver2 bdver1 bdver2 bdver3 generic");

  /** The processors for which LLVM prefers 512-bit vectors. */
  private static final Set<String> WITH_WIDE_VECTORS = words("knl knm znver4 znver5 znver6");

  public static VectorMachine of(Options options) {
    Target.Architecture architecture = options.target().architecture();
    if (architecture != Target.Architecture.X86_64) {
      return new VectorMachine(16, architecture == Target.Architecture.I386 ? 8 : 32);
    }
    List<String> features = options.cpuFeatures();
    boolean modern = !options.cpu().isEmpty() && !WITHOUT_AVX2.contains(options.cpu());
    if (features.contains("-avx")
        || features.contains("-avx2")
        || !(modern || features.contains("+avx2"))) {
      return new VectorMachine(16, 16);
    }
    boolean isWide = WITH_WIDE_VECTORS.contains(options.cpu()) && !features.contains("-avx512f");
    return new VectorMachine(isWide ? 64 : 32, isWide || features.contains("+avx512f") ? 32 : 16);
  }

  /** Whether the options leave open that the processor has AVX2, and do not count on it. */
  public static boolean mayBeWider(Options options) {
    return options.target() == Target.X86_64_LINUX
        && (options.cpu().isEmpty() || GENERIC.contains(options.cpu()))
        && options.cpuFeatures().stream()
            .noneMatch(feature -> feature.startsWith("-") || feature.startsWith("+avx"));
  }

  /** How many elements of some size a vector holds; at least one. */
  public int lanes(long elementBytes) {
    return (int) Math.max(1, vectorBytes / elementBytes);
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" ", -1));
  }
}
