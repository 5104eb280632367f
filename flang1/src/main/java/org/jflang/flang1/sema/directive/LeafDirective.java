package org.jflang.flang1.sema.directive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The directives that combined ones are made of, each with the clauses that it takes. */
enum LeafDirective {
  TARGET_ENTER_DATA("if device map depend nowait"),
  TARGET_EXIT_DATA("if device map depend nowait"),
  TARGET_DATA("if device map use_device_ptr use_device_addr"),
  TARGET_UPDATE("if device to from depend nowait"),
  TARGET("if device private firstprivate map is_device_ptr defaultmap nowait depend thread_limit"),
  TEAMS("num_teams thread_limit default private firstprivate shared reduction"),
  DISTRIBUTE("private firstprivate lastprivate collapse dist_schedule order"),
  PARALLEL("if num_threads default private firstprivate shared copyin reduction proc_bind"),
  DO("private firstprivate lastprivate linear reduction schedule collapse ordered nowait order"),
  SIMD(
      "if safelen simdlen linear aligned private lastprivate reduction collapse nontemporal order"),
  SECTIONS("private firstprivate lastprivate reduction nowait"),
  SECTION(""),
  SINGLE("private firstprivate copyprivate nowait"),
  WORKSHARE("nowait"),
  TASKLOOP(
      "if shared private firstprivate lastprivate reduction default grainsize num_tasks collapse final priority untied mergeable nogroup"),
  TASKGROUP(""),
  TASKWAIT("depend"),
  TASKYIELD(""),
  TASK("if final untied default mergeable private firstprivate shared depend priority"),
  MASTER(""),
  MASKED("filter"),
  CRITICAL("hint"),
  BARRIER(""),
  ATOMIC("read write update capture seq_cst acq_rel acquire release relaxed hint"),
  FLUSH("acq_rel acquire release"),
  ORDERED("threads simd depend"),
  CANCELLATION_POINT("parallel do sections taskgroup"),
  CANCEL("parallel do sections taskgroup if");

  private final String clauses;

  LeafDirective(String clauses) {
    this.clauses = " " + clauses + " ";
  }

  boolean takes(String clause) {
    return clauses.contains(" " + clause + " ");
  }

  boolean isRegion() {
    return this == PARALLEL || this == TASK || this == TASKLOOP;
  }

  boolean isLoop() {
    return this == DO || this == SIMD || this == DISTRIBUTE || this == TASKLOOP;
  }

  String title() {
    return name().replace('_', ' ');
  }

  /** The leaves of a directive, outermost first; none if one of them is not implemented. */
  static List<LeafDirective> of(String directive) {
    List<LeafDirective> leaves = new ArrayList<>();
    String rest = directive.toUpperCase(Locale.ROOT) + " ";
    while (!rest.isEmpty()) {
      String start = rest;
      Optional<LeafDirective> next =
          Arrays.stream(values()).filter(leaf -> start.startsWith(leaf.title() + " ")).findFirst();
      if (next.isEmpty()) {
        return List.of();
      }
      leaves.add(next.get());
      rest = rest.substring(next.get().title().length() + 1);
    }
    return leaves;
  }
}
