package org.jflang.flang1.sema.flow;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.SymId;

/** Looks at the statements of one program unit, and of all that it contains. */
public final class FlowWarnings {
  private FlowWarnings() {}

  public static void check(Compilation comp, @SymId int unit) {
    List<FlatBody> bodies = new ArrayList<>();
    AssignmentPlaces assignments = new AssignmentPlaces();
    gather(comp, unit, bodies, assignments);
    FlowMessages messages = new FlowMessages(comp.diagnostics);
    for (FlatBody body : bodies) {
      new UnreachableCode(comp, messages).check(body);
      new UnsetUses(comp, messages, body, assignments).check();
      new LoopOverruns(comp, messages, body, assignments).check();
    }
  }

  private static void gather(
      Compilation comp, @SymId int unit, List<FlatBody> bodies, AssignmentPlaces assignments) {
    if (comp.syms.first(unit) != NONE) {
      FlatBody body = new FlatBody(comp, unit);
      bodies.add(body);
      assignments.addAll(body);
    }
    for (int contained : comp.syms.contained(unit)) {
      gather(comp, contained, bodies, assignments);
    }
  }
}
