package org.jflang.flang2;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jflang.flang2.codegen.ModuleEmitter;
import org.jflang.flang2.target.CallPlanDump;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.TableDump;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmText;
import org.jflang.shared.ilm.MachineOptimizations;
import org.jflang.shared.options.ClassicDumps;
import org.jflang.shared.options.DumpRequests;
import org.jflang.shared.options.Options;

/** The second stage: from ILM to LLVM IR. */
public final class Flang2 {
  /** The name under which {@code -fdump} asks for {@link #dumpCallPlans}. */
  public static final String CALL_PLANS = DumpRequests.CALL_PLANS;

  private Flang2() {}

  /** The module as LLVM's text, which is pure ASCII. The target is the one that the ILM names. */
  public static String compile(IlmModule ilm, Options options) {
    if (ilm.version() == 1) {
      // It has no traits for this stage's optimisations, and leaves them to the options.
      new MachineOptimizations(ilm).markAll(options::has);
    }
    return new ModuleEmitter(ilm, options.toBuilder().target(ilm.target()).build()).emit();
  }

  /** What Classic Flang's {@code -q} switches show of this stage. */
  public static String dump(IlmModule ilm, String ir, ClassicDumps requests) {
    StringBuilder text = new StringBuilder();
    if (requests.has(4, 1)) {
      text.append(IlmText.write(ilm));
    }
    if (requests.has(10, 2)) {
      text.append(ir);
    }
    if (requests.has(5, 4)) {
      text.append("Symbols\n")
          .append(TableDump.of(ilm.globals()))
          .append(TableDump.of(ilm.locals()));
    }
    if (requests.has(0, 512)) {
      text.append("Table sizes\n");
      for (Arena table : ilm.tables().all()) {
        text.append("%-14s %8d rows\n".formatted(table.schema().name(), table.size() - 1));
      }
    }
    return text.toString();
  }

  /** The text of {@code -fdump=abi}, as a byte string. Names come by link name. */
  public static String dumpCallPlans(
      IlmModule ilm, Map<String, List<String>> argumentNames, Predicate<String> isWanted) {
    return CallPlanDump.of(ilm, argumentNames, isWanted);
  }
}
