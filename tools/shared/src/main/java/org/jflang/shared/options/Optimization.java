package org.jflang.shared.options;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Every optimisation of the compiler's own, which leaves out LLVM's. A row gives the lowest {@code
 * -O} level, where it runs, and what it does; docs/optimizations.md repeats it.
 */
public enum Optimization {
  PROCEDURE_INLINING(
      2,
      Place.OWN_PASS,
      "puts the loops of a subroutine beside those of its caller",
      Trait.GROWS_CODE),
  SMALL_STORAGE(1, Place.EXPAND, "keeps data of unknown size in the frame if it proves small"),
  SCRATCH_STACK(
      1,
      Place.EXPAND,
      "takes data that is too large for the frame from the thread's own stack",
      Trait.ROUTINE),
  RESULT_IN_PLACE(1, Place.EXPAND, "lets a function build its result in the variable"),
  APPEND_IN_PLACE(1, Place.EXPAND, "adds to a string or an array without copying what it holds"),
  MOVE_ELISION(1, Place.EXPAND, "takes the allocations of a value that ends, and copies nothing"),
  REALLOCATION_ELISION(
      1, Place.EXPAND, "omits the test of shape when an array must have its value's"),
  INLINE_OBJECTS(1, Place.EXPAND, "assigns or ends inline an object with few allocatables"),
  TRIM_ELISION(1, Place.EXPAND, "reads the argument of TRIM or ADJUSTL, and makes no copy"),
  INLINE_STRING_COMPARISON(1, Place.EXPAND, "tests strings for equality inline"),
  KEYWORD_TABLES(1, Place.EXPAND, "finds a string among many constants by a binary search"),
  SEARCH_TABLES(1, Place.EXPAND, "looks the characters of a constant set up in a table"),
  REDUCTION_REORDERING(1, Place.EXPAND, "lets LLVM reorder the real operations of a reduction"),
  DEVIRTUALIZE(
      2, Place.EXPAND, "tests a binding for its likely procedures, and calls them by name"),
  COPY_UNROLLING(2, Place.EXPAND, "copies a short array element by element, with no loop"),
  SEARCH_STRIP_MINING(
      2,
      Place.EXPAND,
      "skips the runs of an array in which a vectorised test finds no candidate",
      Trait.GROWS_CODE),
  REDUCTION_INTERCHANGE(
      2,
      Place.EXPAND,
      "reduces along a later dimension with the inner loop down the columns",
      Trait.GROWS_CODE),
  SHIFT_PEELING(2, Place.EXPAND, "treats the ends of each column of a shifted array apart"),
  PROCESSOR_DISPATCH(
      2,
      Place.LOOP_PASS,
      "compiles a procedure for AVX2 too, and chooses by the processor that runs it",
      Trait.GROWS_CODE),
  TEMPORARY_CONTRACTION(
      2,
      Place.LOOP_PASS,
      "shrinks the temporary of an assignment to a few slabs, or to a scalar",
      Trait.GROWS_CODE),
  LOOP_INTERCHANGE(
      2,
      Place.LOOP_PASS,
      "moves this loop inside those that walk memory in larger steps",
      Trait.GROWS_CODE),
  ARRAY_CONTRACTION(
      2,
      Place.LOOP_PASS,
      "runs this nest together with those that read its work arrays, which shrink",
      Trait.GROWS_CODE),
  LOOP_FUSION(
      2, Place.LOOP_PASS, "runs this loop or array statement together with the one before it"),
  LOOP_COLLAPSING(2, Place.LOOP_PASS, "runs a nest over contiguous arrays as one loop"),
  AUTO_PARALLELIZATION(2, Place.LOOP_PASS, "runs this loop on threads if it is large enough"),
  INDEX_SET_SPLITTING(
      3,
      Place.LOOP_PASS,
      "splits this loop at the one trip that the others depend on",
      Trait.GROWS_CODE),
  LOOP_UNSWITCHING(
      3,
      Place.LOOP_PASS,
      "moves the test between two versions out of a nest that can then be tiled",
      Trait.GROWS_CODE),
  LOOP_TILING(
      3,
      Place.LOOP_PASS,
      "takes a matrix that every trip reads a few columns at a time",
      Trait.GROWS_CODE),
  REGISTER_BLOCKING(
      3,
      Place.LOOP_PASS,
      "runs a few trips side by side, so that they share the loads of a matrix",
      Trait.GROWS_CODE),
  OUTER_LOOP_VECTORIZATION(
      2,
      Place.LOOP_PASS,
      "runs the trips of an outer loop in the lanes of vectors",
      Trait.GROWS_CODE),
  WAVEFRONT(2, Place.LOOP_PASS, "runs a sweep along its diagonals", Trait.GROWS_CODE),
  UNROLL_AND_JAM(
      3, Place.LOOP_PASS, "runs four trips of an outer loop side by side", Trait.GROWS_CODE),
  STRIDE_VERSIONING(
      2,
      Place.LOOP_PASS,
      "makes a second version of a loop for arrays without gaps",
      Trait.GROWS_CODE),
  BOUNDARY_PEELING(
      2,
      Place.LOOP_PASS,
      "runs the trips at the ends apart, so that the others test no index",
      Trait.GROWS_CODE),
  EXTREME_REDUCTION(
      2,
      Place.LOOP_PASS,
      "finds a running minimum or maximum of reals in vectors",
      Trait.GROWS_CODE),
  COMPLEX_INTERLEAVING(
      2,
      Place.LOOP_PASS,
      "keeps the parts of complex values side by side in vectors",
      Trait.GROWS_CODE),
  IF_CONVERSION(
      2,
      Place.LOOP_PASS,
      "computes both arms of each branch, blends them and stores once",
      Trait.GROWS_CODE),
  LOOP_SPLITTING(
      2,
      Place.LOOP_PASS,
      "computes the costly terms of each strip beforehand, in vectors",
      Trait.GROWS_CODE),
  LOOP_ANNOTATION(
      2,
      Place.LOOP_PASS,
      "tells LLVM that the trips are independent, or gain nothing from vectors",
      Trait.ROUTINE),
  INDEPENDENCE_VERSIONING(
      2,
      Place.LOOP_PASS,
      "proves or tests that the trips are independent, where LLVM cannot",
      Trait.GROWS_CODE),
  UNROLL_PREVENTION(
      2,
      Place.LOOP_PASS,
      "keeps a loop that stores elements and may end early from being unrolled"),
  COMMON_SEPARATION(
      2,
      Place.LOOP_PASS,
      "tells the members of a COMMON block apart, where subscripts stay within them",
      Trait.GROWS_CODE),
  EXCEPTION_MASKING(
      2,
      Place.LOOP_PASS,
      "masks the operands of a loop that must signal nothing for what it skips"),
  SPECIALIZE(
      2,
      Place.OWN_PASS,
      "calls a copy of the procedure that is made for the likely arguments",
      Trait.GROWS_CODE),
  DIRECT_TASKS(1, Place.OWN_PASS, "lets the runtime call a task whose code is all in sight"),
  ARGUMENT_PROMISES(
      1, Place.LOWER, "tells LLVM what may reach or change an argument", Trait.ROUTINE),
  ALIAS_PROMISES(1, Place.LOWER, "tells LLVM which loads and stores cannot overlap", Trait.ROUTINE),
  SUBSCRIPT_PROMISES(
      1,
      Place.LOWER,
      "tells LLVM that a subscript or a DO variable does not overflow",
      Trait.ROUTINE),
  ARRAY_ALIGNMENT(2, Place.LOWER, "starts an array at a cache line", Trait.ROUTINE),
  HUGE_PAGES(2, Place.LOWER, "asks the system for huge pages for a large static array"),
  COUNTABLE_BOUNDS(
      2,
      Place.LOWER,
      "keeps LLVM from turning an integer that is set once into a flag",
      Trait.ROUTINE),
  DESCRIPTOR_PROMOTION(
      2, Place.LOWER, "keeps the descriptor of a main program's array in the frame"),
  LOOP_CALL_INLINING(
      2,
      Place.LOWER,
      "inlines a procedure of this file into a loop that then makes no call",
      Trait.GROWS_CODE),
  INLINING_BUDGET(1, Place.LOWER, "keeps this call, since its procedure has inlined enough"),
  TASKLESS_BARRIERS(
      1, Place.LOWER, "gives a parallel region that makes no tasks a quicker barrier"),
  CROSS_FILE_INLINING(
      2,
      Place.LOWER,
      "inlines a module procedure of another file, behind a test of its body's hash",
      Trait.GROWS_CODE),
  PROCEDURE_SPLITTING(1, Place.LOWER, "cuts a huge procedure into pieces, to compile them apart"),
  INLINE_MATHEMATICS(
      2,
      Place.FLANG2,
      "lets short sequences replace calls of mathematical functions",
      Trait.ROUTINE),
  VECTOR_MATHEMATICS(
      2, Place.FLANG2, "lets LLVM call the vector forms of mathematical functions", Trait.ROUTINE),
  INTERNALIZE_RECURSION(
      2, Place.FLANG2, "moves a recursive body to a procedure that only this file sees");

  /** Where an optimisation is applied. */
  public enum Place {
    /** In a pass that has its name. */
    OWN_PASS,
    /** In such a pass, on the loop form. */
    LOOP_PASS,
    /** Inside the pass {@code expand}. */
    EXPAND,
    /** In the lowering to ILM. */
    LOWER,
    /** In the second stage, where the lowering has marked the ILM for it. */
    FLANG2
  }

  /** What sets some optimisations apart. */
  public enum Trait {
    /** {@code -Os} turns it off. */
    GROWS_CODE,
    /** It applies to most procedures, so {@code -Minfo} reports it only if it is named. */
    ROUTINE
  }

  private final int level;
  private final Place place;
  private final String description;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable
  private final Set<Trait> traits;

  Optimization(int level, Place place, String description, Trait... traits) {
    this.level = level;
    this.place = place;
    this.description = description;
    this.traits = Set.of(traits);
  }

  public static List<String> flagNames() {
    return List.of(values()).stream().map(Optimization::flagName).toList();
  }

  public static Optional<Optimization> named(String flagName) {
    return List.of(values()).stream().filter(row -> row.flagName().equals(flagName)).findFirst();
  }

  /** The name in flags, dumps and remarks: {@code LOOP_FUSION} is {@code loop-fusion}. */
  public String flagName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The lowest {@code -O} level that turns it on; never 0. */
  public int level() {
    return level;
  }

  public Place place() {
    return place;
  }

  /** The name of the pass or stage in which it runs. */
  public String phase() {
    boolean isPass = place == Place.OWN_PASS || place == Place.LOOP_PASS;
    return isPass ? flagName() : place.name().toLowerCase(Locale.ROOT);
  }

  /** What one application does, as a phrase that follows the name. */
  public String description() {
    return description;
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }
}
