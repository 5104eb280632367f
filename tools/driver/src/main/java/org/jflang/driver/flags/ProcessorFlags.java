package org.jflang.driver.flags;

import static java.util.Map.entry;

import java.util.Map;
import org.jflang.driver.flags.Flag.Timing;
import org.jflang.shared.target.Target.Architecture;

/** The flags that name a processor in other words than clang's. They wait for the target. */
final class ProcessorFlags {
  /** PGI's and NVIDIA's names, where LLVM has another. */
  private static final Map<String, String> LLVM_NAMES =
      Map.ofEntries(
          entry("host", "native"),
          entry("x64", "x86-64"),
          entry("amd64", "x86-64"),
          entry("amd64e", "k8-sse3"),
          entry("k8-64e", "k8-sse3"),
          entry("p7", "x86-64"),
          entry("shanghai", "amdfam10"),
          entry("istanbul", "amdfam10"),
          entry("bulldozer", "bdver1"),
          entry("piledriver", "bdver2"),
          entry("zen", "znver1"),
          entry("skylake", "skylake-avx512"),
          entry("icelake", "icelake-server"),
          entry("graviton3", "neoverse-v1"),
          entry("graviton4", "neoverse-v2"),
          entry("grace", "neoverse-v2"));

  private ProcessorFlags() {}

  static void declare(FlagTable table) {
    table.value(
        "-mcpu=<cpu>",
        Timing.LATE,
        "The processor. For x86 it only tunes, as with gcc.",
        (c, use) -> c.machineFlags.add((isX86(c) ? "-mtune=" : "-mcpu=") + use.value()));
    table.value(
        "-tp <cpu>|-tp=<cpu>|-target=<cpu>",
        Timing.LATE,
        "The processor, by PGI's name or clang's: host, px, zen3, skylake, pwr9. A list means px.",
        ProcessorFlags::selectByNameOfPgi);
  }

  private static boolean isX86(Invocation invocation) {
    Architecture architecture = invocation.settings.target.architecture();
    return architecture == Architecture.X86_64 || architecture == Architecture.I386;
  }

  private static void selectByNameOfPgi(Invocation invocation, Use use) {
    String name = use.value().equals("x86-64") ? "x64" : use.value().replaceFirst("-64$", "");
    if (use.items().contains("gpu")) {
      throw use.unsupported(OtherFlags.NO_OFFLOADING);
    }
    invocation.machineFlags.removeIf(flag -> flag.matches("-m(arch|cpu)=.*"));
    if (use.items().size() == 1 && !name.equals("px") && !name.equals("multicore")) {
      String cpu = LLVM_NAMES.getOrDefault(name, name.replaceFirst("^zen", "znver"));
      invocation.machineFlags.add((isX86(invocation) ? "-march=" : "-mcpu=") + cpu);
    }
  }
}
