package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.emit.Cleanups;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Optimizations;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Optimization;

/**
 * The base of the classes that emit code: short names for the tables, and for the ways to evaluate
 * an operand.
 */
public abstract class AbstractExpander {
  protected final ProcedureContext context;
  protected final Compilation comp;
  protected final Ast ast;
  protected final Sym syms;
  protected final Types types;
  protected final Build build;
  protected final Ops ops;
  protected final Emitter emit;
  protected final Cleanups cleanups;
  protected final ScratchStorage scratch;
  protected final Addressing addressing;

  protected AbstractExpander(ProcedureContext context) {
    this.context = context;
    comp = context.comp();
    ast = comp.ast;
    syms = comp.syms;
    types = comp.types;
    build = comp.build;
    ops = context.ops();
    emit = context.emit();
    cleanups = context.cleanups();
    scratch = context.scratch();
    addressing = context.addressing();
  }

  /** Reports the feature at the current statement; the caller throws what this gives. */
  protected final UnsupportedFeature unsupported(String feature) {
    comp.messages.notImplemented(emit.position(), feature);
    return new UnsupportedFeature();
  }

  /** Whether to go ahead with an optimisation that is legal and wanted in the current statement. */
  protected final boolean applies(Optimization optimization) {
    return comp.optimizations.tryApply(optimization, emit.position());
  }

  protected final void missed(Optimization optimization, Optimizations.Reason reason) {
    comp.optimizations.missed(optimization, emit.position(), reason);
  }

  /** Evaluates any expression. */
  protected final Value value(@AstId int expr) {
    return evaluate().asValue(expr);
  }

  /** Evaluates a scalar number or logical; NONE stays. Save the result to use it twice. */
  protected final @AstId int scalar(@AstId int expr) {
    return expr == NONE ? NONE : load(value(expr));
  }

  /** Evaluates a scalar integer as a settled value of the index type; NONE stays. */
  protected final @AstId int index(@AstId int expr) {
    return emit.save(build.toIndex(scalar(expr)));
  }

  /** Evaluates an expression into memory, unless it is there already. */
  protected final View view(@AstId int expr) {
    return evaluate().asView(expr);
  }

  /** See {@link Evaluate#asViewEvenIfNull}. */
  protected final View viewEvenIfNull(@AstId int expr) {
    return evaluate().asViewEvenIfNull(expr);
  }

  /** See {@link Evaluate#asPlace}. */
  protected final Value placeOf(@AstId int designator) {
    return evaluate().asPlace(designator);
  }

  /** See {@link Evaluate#asSlot}. */
  protected final Slot slotOf(@AstId int designator) {
    return evaluate().asSlot(designator);
  }

  protected final @AstId int procedureAddress(@AstId int procedure) {
    return evaluate().asProcedure(procedure);
  }

  private Evaluate evaluate() {
    return context.evaluate().get();
  }

  /** The address of a slot's data, to read or to assign. It comes first in a descriptor too. */
  protected final @AstId int dataAddress(Slot slot) {
    return ops.descriptorField(types.address, slot.address(), slot.origin());
  }

  /** A scalar number or logical as an expression; for a view, one that may be assigned. */
  protected final @AstId int load(Value scalar) {
    assert scalar.isScalar() : "an array where a scalar is needed";
    return scalar instanceof View place
        ? ops.memory(place.type(), place.address(), place.origin())
        : ((Register) scalar).expr();
  }

  protected final Register register(@AstId int expr) {
    return new Register(ast.type(expr), expr);
  }

  /** One element; a scalar is each of its own elements. */
  protected final Value at(Value array, @AstId int... indices) {
    if (array.isScalar()) {
      return array;
    }
    if (array instanceof Elements computed) {
      return computed.formula().at(indices.clone());
    }
    View stored = (View) array;
    return stored.elementAt(addressing.atIndices(stored, indices));
  }

  protected final @AstId int[] extents(Value array) {
    return comp.shd.uppers(array.shape());
  }

  protected final int rank(Value array) {
    return comp.shapes.rank(array.shape());
  }

  /** An argument of an INTRINSIC node; NONE if it is absent. */
  protected final @AstId int argument(@AstId int reference, int position) {
    int arguments = ast.intrinsicArguments(reference);
    return position < comp.argt.count(arguments) ? comp.argt.argument(arguments, position) : NONE;
  }

  /** Evaluates an expression of which only the shape and length matter, so it need have no data. */
  protected final Value described(@AstId int expr) {
    if (comp.symbols.isCoindexed(expr)) {
      return placeOf(expr);
    }
    return comp.symbols.isPointerOrAllocatable(comp.symbols.whole(expr))
        ? viewEvenIfNull(expr)
        : value(expr);
  }

  /**
   * Evaluates scalars, any of which may be NONE, and ends their temporaries, so that a branch on
   * them leaves nothing behind.
   */
  protected final @AstId int[] detached(@AstId int... exprs) {
    @AstId int[] results = new @AstId int[exprs.length];
    List<Runnable> ends =
        cleanups.collect(
            () -> {
              for (int i = 0; i < exprs.length; i++) {
                results[i] = scalar(exprs[i]);
              }
            });
    @AstId int[] kept = ends.isEmpty() ? results : emit.saveAll(results);
    Cleanups.runBackwards(ends);
    return kept;
  }

  /**
   * Whether an argument for an optional dummy is there at run time. It is not if it is NONE, an
   * absent dummy, or a pointer or allocatable that has no data.
   */
  protected final @AstId int presence(@AstId int actual) {
    if (actual == NONE || comp.symbols.isNullPointer(actual)) {
      return build.logical(false);
    }
    int whole = comp.symbols.whole(actual);
    int passed =
        (ast.is(actual, AstKind.IDENT) && syms.has(whole, SymFlag.OPTIONAL))
            ? ops.notNull(ops.addressOf(whole))
            : build.logical(true);
    if (!comp.symbols.isPointerOrAllocatable(whole)) {
      return passed;
    }
    int present = emit.variableHolding("present", build.logical(false));
    emit.ifThen(passed, () -> emit.assign(present, ops.notNull(dataAddress(slotOf(actual)))));
    return emit.settle(present);
  }

  /** A scalar number or logical that may be absent, in the type of its default; settled. */
  protected final @AstId int scalarOr(@AstId int actual, @AstId int otherwise) {
    int present = presence(actual);
    if (ast.alias(present) != NONE) {
      return emit.save(
          comp.constants.is(present, true)
              ? ops.convert(scalar(actual), ast.type(otherwise))
              : otherwise);
    }
    int chosen = emit.variableHolding("option", otherwise);
    emit.ifThen(present, () -> emit.assign(chosen, scalar(actual)));
    return emit.settle(chosen);
  }

  /** Where a variable's data or a procedure is; null for a pointer that has no target. */
  protected final @AstId int locationOf(@AstId int expr) {
    return comp.symbols.namesProcedure(expr)
        ? procedureAddress(expr)
        : viewEvenIfNull(expr).address();
  }
}
