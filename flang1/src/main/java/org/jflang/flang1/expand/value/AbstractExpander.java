package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Optimizations;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Optimization;

/** Short names for what nearly every part of the expansion uses. */
public abstract class AbstractExpander {
  protected final Expansion expansion;
  protected final Compilation comp;
  protected final Ast ast;
  protected final Sym syms;
  protected final Types types;
  protected final Build build;
  protected final Ops ops;
  protected final Emitter emit;

  protected AbstractExpander(Expansion expansion) {
    this.expansion = expansion;
    comp = expansion.comp;
    ast = comp.ast;
    syms = comp.syms;
    types = comp.types;
    build = comp.build;
    ops = expansion.ops;
    emit = expansion.emit;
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
    return expansion.evaluator.evaluate(expr);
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
    return expansion.temporaries.inMemory(value(expr));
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
    return stored.elementAt(expansion.addressing.atIndices(stored, indices));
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
}
