package org.jflang.driver.flags;

import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.options.ClassicDumps;
import org.jflang.shared.options.DumpRequests;

/** Collects the requests for table dumps. */
final class DumpSettings {
  /** One stage's {@code -q}, {@code -qq} and {@code -qfile}. */
  static final class Classic {
    final List<ClassicDumps.Bits> bits = new ArrayList<>();
    final List<ClassicDumps.AfterPhase> phases = new ArrayList<>();
    String file = "";

    ClassicDumps requests() {
      return new ClassicDumps(bits, phases, file);
    }
  }

  final List<String> tables = new ArrayList<>();
  final List<String> afterPasses = new ArrayList<>();
  final List<String> procedures = new ArrayList<>();
  boolean json;
  boolean html;

  private final Classic flang1 = new Classic();
  private final Classic flang2 = new Classic();

  Classic of(CompilerStage stage) {
    return stage == CompilerStage.FLANG1 ? flang1 : flang2;
  }

  DumpRequests requests() {
    return new DumpRequests(
        tables, afterPasses, procedures, json, html, flang1.requests(), flang2.requests());
  }
}
