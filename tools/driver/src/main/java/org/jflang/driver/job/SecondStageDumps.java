package org.jflang.driver.job;

import java.util.List;
import java.util.Map;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.flang2.Flang2;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.ClassicDumps;
import org.jflang.shared.options.Options;

/** Writes what {@code -fdump=abi} and Classic Flang's {@code -q} ask of flang2. */
final class SecondStageDumps {
  private SecondStageDumps() {}

  static void write(
      String input,
      IlmModule ilm,
      String ir,
      Map<String, List<String>> argumentNames,
      Options options,
      Request request,
      Host host) {
    if (options.dumps().tables().contains(Flang2.CALL_PLANS)) {
      boolean wantsAll = options.dumps().procedures().isEmpty();
      host.print(
          Flang2.dumpCallPlans(
              ilm, argumentNames, name -> wantsAll || argumentNames.containsKey(name)));
    }
    ClassicDumps requests = options.dumps().flang2();
    if (requests.bits().isEmpty()) {
      return;
    }
    String text = Flang2.dump(ilm, ir, requests);
    if (requests.has(0, 1)) {
      host.printError(text);
    } else {
      String file = FileNames.stem(input) + ".qdbg";
      request.refuseOverwriting(input, file);
      host.write(file, text);
    }
  }
}
