package org.jflang.shared.options;

import java.util.List;

/**
 * The table dumps that the command line asks for. Names are as the user wrote them.
 *
 * @param tables the tables of {@code -fdump=}
 * @param afterPasses the passes of {@code -fdump-after=}, or {@code all}
 * @param procedures the procedures of {@code -fdump-procedure=}; empty means every one
 * @param json whether the tables are written as JSON rather than as text
 * @param html whether the page of {@code -fdump-html} is wanted
 * @param flang1 Classic's switches for the first stage
 * @param flang2 Classic's switches for the second stage
 */
public record DumpRequests(
    List<String> tables,
    List<String> afterPasses,
    List<String> procedures,
    boolean json,
    boolean html,
    ClassicDumps flang1,
    ClassicDumps flang2) {
  /** The table of the second stage's call plans. */
  public static final String CALL_PLANS = "abi";

  public static final DumpRequests NONE =
      new DumpRequests(
          List.of(), List.of(), List.of(), false, false, ClassicDumps.NONE, ClassicDumps.NONE);

  public DumpRequests {
    tables = List.copyOf(tables);
    afterPasses = List.copyOf(afterPasses);
    procedures = List.copyOf(procedures);
  }
}
