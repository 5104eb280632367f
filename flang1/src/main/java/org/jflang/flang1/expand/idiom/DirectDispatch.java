package org.jflang.flang1.expand.idiom;

import org.jflang.flang1.analysis.CallGraph;
import org.jflang.flang1.expand.call.BindingDispatch;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Optimization;

/**
 * Calls a binding of a scalar directly when it turns out to be one of its {@link LikelyTargets}.
 */
public final class DirectDispatch extends AbstractExpander implements BindingDispatch {

  private final LikelyTargets likely;
  private final CallGraph callGraph;

  public DirectDispatch(ProcedureContext context, LikelyTargets likely, CallGraph callGraph) {
    super(context);
    this.callGraph = callGraph;
    this.likely = likely;
  }

  @Override
  public void call(
      @SymId int binding, View object, @AstId int found, @AstId int descriptor, Caller caller) {
    @SymId int[] targets = likely.of(comp.dtypes.derivedSym(object.type()), binding);
    if (targets.length == 0) {
      missed(
          Optimization.DEVIRTUALIZE,
          (reasons, at, name) -> reasons.missedForTargets(at, name, syms.name(binding)));
    }
    if (targets.length == 0 || !applies(Optimization.DEVIRTUALIZE)) {
      caller.call(found, descriptor);
      return;
    }
    int procedure = emit.save(found);
    int done = emit.newLabel();
    // A descriptor that only an inlined call sees is never written. The other calls share one.
    int shared = newDescriptor();
    for (int target : targets) {
      int own = callGraph.isRecursive(target) ? shared : newDescriptor();
      emit.ifThen(
          ops.equal(procedure, ops.addressOf(target)),
          () -> {
            caller.call(ops.addressOf(target), copy(own, descriptor));
            emit.jump(done);
          });
    }
    caller.call(procedure, copy(shared, descriptor));
    emit.place(done);
  }

  private long descriptorBytes() {
    return comp.layout.descriptorBytes(0) + comp.options.target().pointerBytes();
  }

  private @AstId int newDescriptor() {
    long words = descriptorBytes() / comp.options.target().pointerBytes();
    return ops.addressOf(scratch.inFrame(types.address, words));
  }

  /** A dummy's descriptor is in memory anyway, and serves as it is. */
  private @AstId int copy(@AstId int to, @AstId int from) {
    if (ast.is(from, AstKind.ADDRESS_OF) && syms.has(ast.addressOfSym(from), SymFlag.DUMMY)) {
      return from;
    }
    emit.copyBytes(to, from, build.index(descriptorBytes()), false);
    return to;
  }
}
