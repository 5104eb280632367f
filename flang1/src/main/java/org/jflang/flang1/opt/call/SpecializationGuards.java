package org.jflang.flang1.opt.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.runtime.DimensionLayout;

/**
 * Chooses what a variant may take for granted about its arguments. Each premise is tested by the
 * caller, and is about something that cannot change during the call.
 */
final class SpecializationGuards {
  /** A longer loop gains little from a known count. */
  private static final long MOST_EXTENT = 32;

  /** That a parameter is a certain procedure, or that a number lies at an offset from it. */
  record Premise(int position, long offset, LikelyValues.Guess value) {}

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Ops ops;
  private final Aliasing aliasing;
  private final LikelyValues guesses;
  private final SymMap<SymSet> boundNames = new SymMap<>();

  SpecializationGuards(Compilation comp, Aliasing aliasing, LikelyValues guesses) {
    this.aliasing = aliasing;
    this.comp = comp;
    this.guesses = guesses;
    ast = comp.ast;
    syms = comp.syms;
    ops = new Ops(comp);
  }

  /** From the guesses about a procedure's parameters; empty if no variant is worth having. */
  List<Premise> choose(@SymId int procedure) {
    List<Premise> premises = new ArrayList<>();
    boolean isWorthIt = false;
    for (int position = 0; position < comp.conventions.parametersCount(procedure); position++) {
      int dummy = comp.conventions.parametersAt(procedure, position);
      if (!isSteady(dummy)) {
        continue;
      }
      if (syms.form(dummy) == ArrayForm.ASSUMED_SHAPE) {
        for (int dim = 0; dim < comp.symbols.rank(dummy); dim++) {
          isWorthIt |=
              add(premises, dummy, position, offset(dim, DimensionLayout.EXTENT), this::isSmall);
          add(premises, dummy, position, offset(dim, DimensionLayout.STRIDE), any -> true);
        }
      } else if (comp.symbols.isProcedure(dummy)) {
        isWorthIt |= add(premises, dummy, position, 0, this::needsNoHost);
      } else if (isPlainInteger(dummy) && namesInBounds(procedure).contains(dummy)) {
        isWorthIt |= add(premises, dummy, position, 0, this::isSmall);
      }
    }
    return isWorthIt ? premises : List.of();
  }

  private boolean add(
      List<Premise> premises,
      @SymId int dummy,
      int position,
      long offset,
      Predicate<LikelyValues.Guess> suits) {
    LikelyValues.Guess guess = guesses.at(new StoragePlace(dummy, offset));
    return guess != null && suits.test(guess) && premises.add(new Premise(position, offset, guess));
  }

  private long offset(int dim, DimensionLayout field) {
    return comp.layout.descriptorBytes(dim) + field.offset(comp.options.target().pointerBytes());
  }

  private boolean isSmall(LikelyValues.Guess extent) {
    return extent.number() > 0 && extent.number() <= MOST_EXTENT;
  }

  private boolean isSteady(@SymId int parameter) {
    return syms.has(parameter, SymFlag.DUMMY)
        && !syms.has(parameter, SymFlag.OPTIONAL)
        && !syms.has(parameter, SymFlag.VALUE)
        && !comp.symbols.isPointerOrAllocatable(parameter)
        && !aliasing.isVolatile(parameter);
  }

  private boolean isPlainInteger(@SymId int dummy) {
    return comp.types.isInteger(syms.type(dummy))
        && syms.form(dummy) == ArrayForm.SCALAR
        && aliasing.isConstantDummy(dummy);
  }

  /** Whether a procedure is passed as its own address, and not as that of a trampoline. */
  private boolean needsNoHost(LikelyValues.Guess guess) {
    if (guess.procedure() == NONE) {
      return false;
    }
    int host = syms.owner(guess.procedure());
    if (!comp.symbols.is(host, SymKind.PROGRAM)) {
      return comp.symbols.is(host, SymKind.MODULE);
    }
    for (int local : syms.locals(host)) {
      if (comp.symbols.is(local, SymKind.VARIABLE) && !comp.layout.isStatic(local)) {
        return false;
      }
    }
    return true;
  }

  private SymSet namesInBounds(@SymId int procedure) {
    if (!boundNames.containsKey(procedure)) {
      SymSet names = new SymSet();
      for (int local : syms.locals(procedure)) {
        for (int name :
            AstWalker.all(
                ast, node -> ast.is(node, AstKind.IDENT), comp.shd.uppers(syms.shape(local)))) {
          names.add(ast.identSym(name));
        }
      }
      boundNames.put(procedure, names);
    }
    return boundNames.get(procedure);
  }

  /** The test that a call's arguments meet the premises. */
  @AstId
  int test(@SymId int procedure, List<Premise> premises, @AstId int[] arguments) {
    int all = comp.build.logical(true);
    for (Premise premise : premises) {
      int argument = arguments[premise.position()];
      int dummy = comp.conventions.parametersAt(procedure, premise.position());
      int wanted = value(dummy, premise);
      int given =
          comp.symbols.isProcedure(dummy)
              ? argument
              : ops.memory(
                  ast.type(wanted),
                  ops.offset(argument, comp.build.index(premise.offset())),
                  Origin.PRIVATE);
      all = ops.and(all, ops.equal(given, wanted));
    }
    return all;
  }

  /** What a premise says, as an expression. */
  @AstId
  int value(@SymId int dummy, Premise premise) {
    if (comp.symbols.isProcedure(dummy)) {
      return ops.addressOf(premise.value().procedure());
    }
    int type = syms.form(dummy) == ArrayForm.SCALAR ? syms.type(dummy) : comp.types.index;
    return comp.build.integer(type, premise.value().number());
  }
}
