package org.jflang.flang1.emit;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.ClosurePart;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;

/** Makes the procedures that threads and tasks run, and the nodes that hand them to the runtime. */
public final class RegionProcedures {
  private RegionProcedures() {}

  /** A procedure with no statements yet, named for its construct and line. */
  public static @SymId int create(
      Compilation comp, String construct, @SymId int owner, @Position int position) {
    String name = construct + "$" + comp.files.locate(position).line();
    int procedure = comp.symbols.create(name, SymKind.PROCEDURE, owner, position);
    comp.syms.set(procedure, SymFact.REGION);
    comp.syms.set(procedure, SymFlag.SUBROUTINE);
    comp.syms.set(procedure, SymFlag.EXPLICIT_INTERFACE);
    comp.syms.set(procedure, SymFlag.RECURSIVE);
    return procedure;
  }

  public static @AstId int closure(Compilation comp, @SymId int procedure, ClosurePart part) {
    int type = part == ClosurePart.BYTES ? comp.types.index : comp.types.address;
    return comp.build.finish(comp.ast.newClosure(type, NONE, procedure, part));
  }
}
