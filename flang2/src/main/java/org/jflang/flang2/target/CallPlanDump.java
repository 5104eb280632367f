package org.jflang.flang2.target;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmGlobalKind;
import org.jflang.shared.ilm.IlmInterface;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmType;

/** Prints the call plan of each procedure that a module defines or calls. */
public final class CallPlanDump {
  private CallPlanDump() {}

  public static String of(
      IlmModule ilm, Map<String, List<String>> argumentNames, Predicate<String> isWanted) {
    IlmGlobal globals = ilm.globals();
    StringBuilder text = new StringBuilder("Call plans for " + ilm.target().triple() + "\n");
    for (int global : globals.rows()) {
      if (globals.is(global, IlmGlobalKind.PROCEDURE) && isWanted.test(globals.name(global))) {
        text.append('\n').append(globals.name(global)).append('\n');
        List<String> names = argumentNames.getOrDefault(globals.name(global), List.of());
        describe(ilm, globals.procedureSignature(global), names, text);
      }
    }
    return text.toString();
  }

  private static void describe(
      IlmModule ilm, @IlmInterfaceId int signature, List<String> names, StringBuilder text) {
    IlmInterface table = ilm.interfaces();
    Shape result = Shape.of(table, table.signatureResult(signature), ilm.target());
    List<Shape> arguments = new ArrayList<>();
    for (int slot : table.signatureParameters(signature)) {
      arguments.add(Shape.of(table, slot, ilm.target()));
    }
    CallPlan plan = CallingConvention.of(ilm.target()).plan(result, arguments);
    if (result.type() != IlmType.VOID) {
      text.append(line("result", result, plan.result())).append('\n');
    }
    for (int i = 0; i < arguments.size(); i++) {
      text.append(line("argument " + (i + 1), arguments.get(i), plan.arguments().get(i)));
      text.append(names.size() == arguments.size() ? "  ! " + names.get(i) : "").append('\n');
    }
  }

  private static String line(String role, Shape shape, ArgumentPassing passing) {
    return "  " + role + " (" + shape.type() + ", " + shape.bytes() + " bytes): " + passing;
  }
}
