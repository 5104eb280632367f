package org.jflang.shared.options;

/** A setting that is on or off. Each is off unless {@link Options#builder} says otherwise. */
public enum Switch {
  // Reading
  /** Run the preprocessor. */
  PREPROCESS,
  /** Preprocessed output carries {@code # N "file"} markers. */
  LINE_MARKERS,
  /** The preprocessor leaves a comment alone even if a macro would make it a directive. */
  VERBATIM_COMMENTS,
  /** A backslash in a character constant starts an escape. */
  BACKSLASH_ESCAPES,
  /** A fixed-form line with D in column 1 is code, not a comment. */
  D_LINES,
  /** OpenMP directives and {@code !$} lines are compiled. */
  OPENMP,
  /** {@code !dir$} lines are comments. */
  IGNORE_DIRECTIVES,

  // Language
  /** DO CONCURRENT runs on the threads of OpenMP. */
  PARALLEL_CONCURRENT,
  /** So do other loops with independent trips. */
  AUTO_PARALLEL,
  /** Those too that add up reals, whose results then depend on the threads. */
  PARALLEL_REDUCTIONS,
  /** Those too that are small. */
  PARALLEL_AT_ANY_SIZE,
  /** Every scope behaves as if it began with IMPLICIT NONE. */
  IMPLICIT_NONE,
  /** Every scope behaves as if it began with IMPLICIT NONE (EXTERNAL). */
  IMPLICIT_NONE_EXTERNAL,
  /** A module's entities are private, unless it says otherwise. */
  PRIVATE_BY_DEFAULT,
  /** The values that options give to local variables go to their components too. */
  PRESET_COMPONENTS,
  /** A procedure may change storage that it has under the names of two dummies. */
  DUMMIES_MAY_ALIAS,
  /** .TRUE. is -1 and odd values are true; when off it is 1 and non-zero values are true. */
  TRUE_IS_MINUS_ONE,
  /** Every local variable outside RECURSIVE procedures has the SAVE attribute. */
  SAVE_LOCALS,
  /** Every procedure may recurse: no local is static unless it is saved. */
  RECURSIVE,
  /** As before Fortran 2018, only a RECURSIVE procedure may be entered again. */
  NON_RECURSIVE_BY_DEFAULT,
  /** Local arrays and structures outside RECURSIVE, PURE and OpenMP code are static. */
  STATIC_LOCAL_ARRAYS,
  /** Large local arrays, and automatic ones outside BLOCK, go on the stack. */
  STACK_ARRAYS,
  /** Assignment to an allocatable variable reallocates it, as since Fortran 2003. */
  REALLOCATE_ON_ASSIGNMENT,
  /** A string of deferred length always takes that of a message or record, as in Fortran 2023. */
  ALWAYS_FIT_STRINGS,
  /** Such a string keeps the length that it has, as in earlier standards. */
  NEVER_FIT_STRINGS,
  /** A STOP with no code prints Classic Flang's message. */
  STOP_MESSAGE,
  /** A format writes Inf, as Classic Flang does, even where the standard asks for Infinity. */
  SHORT_INFINITY,
  /** List-directed and namelist output has Classic Flang's layout, and not gfortran's. */
  CLASSIC_LIST_OUTPUT,
  /** A run-time error exits with 127, and not with 2. */
  CLASSIC_ERROR_STATUS,
  /** The type UNSIGNED, and its intrinsics and kind constants. */
  UNSIGNED,
  /** A type-bound function may be referenced without parentheses. */
  BINDING_WITHOUT_PARENTHESES,
  /** Some mistakes that Classic Flang forgives draw a warning instead of an error. */
  PERMISSIVE,
  /** REAL*16 and COMPLEX*32 become double precision, with a warning. */
  QUAD_AS_DOUBLE,

  // Binary interface
  /** External names end with an underscore. */
  UNDERSCORE,
  /** External names that hold an underscore end with two. */
  SECOND_UNDERSCORE,
  /** A module procedure also gets Classic Flang's name, as a weak alias. */
  CLASSIC_MODULE_ALIASES,
  /** A complex function without BIND(C) returns through a hidden first argument. */
  HIDDEN_COMPLEX_RESULT,
  /** Hidden character lengths have 32 bits. */
  SHORT_CHARACTER_LENGTHS,
  /** Every external procedure is called as a variadic C function would be. */
  VARIADIC_CALLS,
  /** Constants passed as arguments lie in writable memory. */
  WRITABLE_CONSTANTS,
  /** Large static objects start on a cache line. */
  CACHE_ALIGN,
  /** The target's C library has no libmvec. */
  NO_LIBMVEC,
  /** The target's libmvec has the functions that glibc 2.35 added. */
  FULL_LIBMVEC,
  /** LLVM is told of another library of vector functions, and chooses from that alone. */
  FOREIGN_VECTOR_LIBRARY,
  /** The code may go into a shared library; when off it is fit for any executable. */
  PIC,

  // Floating point
  /** A multiplication and an addition may fuse. The driver leaves it off at level 0. */
  FUSED_MULTIPLY_ADD,
  /** Operations may be reordered, though never across parentheses. */
  REASSOCIATE,
  /** Even the reductions whose order the standard leaves open take their terms in order. */
  ORDERED_REDUCTIONS,
  /** The runtime does not fuse a multiplication and an addition either. */
  UNFUSED_RUNTIME,
  /** Every mathematical function gives the bits that the C library's scalar one does. */
  SCALAR_LIBRARY,
  /** The sign of zero may be ignored. */
  NO_SIGNED_ZEROS,
  /** No value is a NaN or an infinity. */
  FINITE_MATH,
  /** Reciprocals and less exact library functions are allowed. */
  APPROXIMATE_MATH,
  /** A division may become a multiplication by the reciprocal. */
  RECIPROCAL_MATH,
  /** Every operation raises its exceptions, and follows the rounding mode of the moment. */
  STRICT_FLOAT,
  /** The main program makes denormal inputs count as zero. */
  DENORMALS_ARE_ZERO,
  /** The main program makes denormal results become zero. */
  FLUSH_TO_ZERO,

  // Code and messages
  /** Prefer small code to fast code. */
  OPTIMIZE_SIZE,
  /** Subscripts, bounds and DO variables wrap round on overflow, as other integers do. */
  WRAPPING_INTEGERS,
  /** Loops are not unrolled. */
  NO_UNROLL,
  /** No procedure is inlined, unless a directive asks for it. */
  NO_INLINE,
  /** A procedure's last call stays a call, and does not become a jump. */
  NO_SIBLING_CALLS,
  /** Accesses of different types may touch the same storage. */
  NO_STRICT_ALIASING,
  /** Every procedure keeps a frame pointer, as it does anyway at level 0. */
  FRAME_POINTER,
  /** A procedure with an array or a variable whose address is taken guards its return address. */
  STACK_PROTECTOR,
  /** Every procedure does. */
  STACK_PROTECTOR_ALL,
  /** A large frame is touched page by page, so that it cannot step over the stack's guard. */
  STACK_CLASH_PROTECTION,
  /** The targets of indirect branches are marked, for x86's control-flow enforcement. */
  BRANCH_PROTECTION,
  /** The object is marked as fit for x86's shadow stack. */
  RETURN_PROTECTION,
  /** Loads and stores are instrumented for AddressSanitizer. */
  SANITIZE_ADDRESS,
  /** Loads and stores are instrumented for ThreadSanitizer. */
  SANITIZE_THREAD,
  /** Every address stays in memory, where LeakSanitizer finds it. */
  SANITIZE_LEAKS,
  /** UndefinedBehaviorSanitizer reports the faults of arithmetic. */
  SANITIZE_UNDEFINED,
  /** The program ends after such a report. */
  SANITIZER_HALTS,
  /** LLVM counts how often each line runs. */
  COVERAGE,
  /** LLVM applies a profile that was made from samples. */
  SAMPLE_PROFILE,
  /** Every procedure calls mcount, for gprof. */
  COUNT_CALLS,
  /** Every procedure calls the user's hooks when it starts and ends. */
  CALL_HOOKS,
  /** C declarations of what has BIND(C) go to standard output. */
  C_PROTOTYPES,
  /** So do those of the external procedures that do not have it. */
  EXTERNAL_C_PROTOTYPES,
  /** Full debug information. */
  DEBUG,
  /** LLVM knows the lines, for its remarks, even if it writes no debug information. */
  LOCATIONS,
  /** Temporaries and copies draw remarks. */
  TEMPORARY_REMARKS,
  /** MATMUL of large matrices calls the BLAS. */
  EXTERNAL_BLAS,
  /** The main program makes a crash or a run-time error print the call stack. */
  BACKTRACE,
  /** Extensions to the standard draw warnings. */
  WARN_EXTENSIONS,
  /** Likely mistakes, such as unused variables, are looked for. */
  ADVICE,
  /** So are those that only the flow of control shows. */
  FLOW_ADVICE,
  /** The verifier runs after every pass. */
  VERIFY
}
