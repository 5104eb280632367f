package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.emit.Cleanups;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.emit.FrameBudget;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Takes the loop form to the scalar form: elements become addresses, and temporaries get storage.
 */
public final class Flatten {
  private final Compilation comp;
  private final Ast ast;
  private final Body body;
  private final Ops ops;
  private final Emitter emit;
  private final ScratchStorage scratch;
  private final Cloner addresses;
  private final SymMap<ScratchStorage.Reserve> reserves = new SymMap<>();

  public Flatten(Compilation comp, Body body, FrameBudget budget) {
    this.comp = comp;
    this.body = body;
    ast = comp.ast;
    ops = new Ops(comp);
    emit = new Emitter(comp, ops, new Cleanups());
    emit.startProcedure(body);
    scratch = new ScratchStorage(comp, ops, emit, budget);
    addresses = new Cloner(comp, this::addressOf);
  }

  public void run() {
    for (int stmt : body.statements()) {
      int node = comp.std.ast(stmt);
      if (ast.kind(node).isLoops()) {
        emit.replace(stmt, () -> expand(node));
      } else {
        comp.std.setAst(stmt, addresses.copy(node));
      }
    }
  }

  private @AstId int addressOf(@AstId int node) {
    return ast.is(node, AstKind.ELEMENT)
        ? ops.flattened(comp.build.finish(ast.rewrite(node, addresses::copy)))
        : NONE;
  }

  private void expand(@AstId int node) {
    switch (ast.kind(node)) {
      case TEMPORARY ->
          allocate(addresses.copy(ast.temporaryArray(node)), ast.temporaryElement(node));
      case END_TEMPORARY -> {
        int first = ast.endTemporaryFirst(node);
        scratch.giveBack(reserves.get(ast.memoryVariable(first)), ast.memoryAddress(first));
      }
      case RELEASE ->
          emit.runtime(
              RuntimeEntry.FREE, addresses.copy(ast.memoryAddress(ast.releaseFirst(node))));
      default -> {}
    }
  }

  private void allocate(@AstId int array, @DtypeId int type) {
    int bytes =
        ops.timesConstant(
            ops.product(comp.astli.items(ast.accessExtents(array))),
            comp.layout.elementBytes(type));
    int variable = ast.accessVariable(array);
    if (!reserves.containsKey(variable)) {
      reserves.put(variable, scratch.reserveFor(type, bytes));
    }
    emit.assign(ast.accessBase(array), scratch.take(reserves.get(variable), bytes));
  }
}
