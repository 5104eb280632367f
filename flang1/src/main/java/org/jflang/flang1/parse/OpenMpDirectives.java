package org.jflang.flang1.parse;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names of OpenMP's directives, and what each applies to. */
final class OpenMpDirectives {
  /** What follows a directive. */
  enum Form {
    DECLARATION,
    STANDALONE,
    BLOCK,
    LOOP,
    ATOMIC
  }

  record Directive(String name, Form form) {}

  /** Each comes before any that it starts with. */
  private static final List<Directive> ALL =
      Stream.of(
              named(
                  Form.DECLARATION,
                  "declare reduction,declare simd,declare target,requires,threadprivate"),
              named(
                  Form.STANDALONE,
                  "barrier,cancel,cancellation point,flush,scan,section,target enter data,"
                      + "target exit data,target update,taskwait,taskyield"),
              named(Form.ATOMIC, "atomic"),
              named(
                  Form.BLOCK,
                  "critical,masked,master,ordered,parallel,parallel masked,parallel master,"
                      + "parallel sections,parallel workshare,scope,sections,single,target,target data,"
                      + "target parallel,target teams,task,taskgroup,teams,workshare"),
              named(
                  Form.LOOP,
                  "simd,target simd,loop,parallel loop,teams loop,target parallel loop,target teams loop"),
              named(
                      Form.LOOP,
                      "do,parallel do,target parallel do,taskloop,masked taskloop,master taskloop,"
                          + "parallel masked taskloop,parallel master taskloop,distribute,distribute parallel do,"
                          + "teams distribute,teams distribute parallel do,target teams distribute,"
                          + "target teams distribute parallel do")
                  .flatMap(
                      loop -> Stream.of(loop, new Directive(loop.name() + " simd", Form.LOOP))))
          .flatMap(group -> group)
          .sorted(Comparator.comparingInt(directive -> -directive.name().length()))
          .toList();

  private OpenMpDirectives() {}

  private static Stream<Directive> named(Form form, String names) {
    return Pattern.compile(",").splitAsStream(names).map(name -> new Directive(name, form));
  }

  /** Takes the name of a directive; null if there is none. */
  static Directive take(Scanner in) {
    for (Directive directive : ALL) {
      if (in.keyword(directive.name())) {
        return directive;
      }
    }
    return null;
  }

  /** The kind of an OpenMP line. It takes END, and nothing else. */
  static StatementKind classify(Scanner in) {
    if (in.prefix("end")) {
      return StatementKind.OPENMP_END;
    }
    Directive directive = take(in);
    in.moveTo(0);
    boolean executes = directive != null && directive.form() != Form.DECLARATION;
    return executes ? StatementKind.OPENMP : StatementKind.OPENMP_DECLARATION;
  }
}
