package org.jflang.shared.options;

import java.util.Set;
import org.jflang.shared.target.Target;

/** Which mathematical functions have vector forms in the target's libraries. */
public final class VectorFunctions {
  private static final Set<String> IN_EVERY_LIBMVEC = Set.of("sin", "cos", "exp", "log", "pow");

  private static final Set<String> SINCE_GLIBC_2_35 =
      Set.of(
          "tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh log10 hypot erf erfc"
              .split(" ", -1));

  private VectorFunctions() {}

  /** {@code stem} is the C name of the function on doubles. */
  public static boolean has(Options options, String stem) {
    return options.target() == Target.X86_64_LINUX
        && ((IN_EVERY_LIBMVEC.contains(stem) && !options.has(Switch.NO_LIBMVEC))
            || (SINCE_GLIBC_2_35.contains(stem) && options.has(Switch.FULL_LIBMVEC)));
  }
}
