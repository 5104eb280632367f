package org.jflang.flang1.opt.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.CallEffect;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.emit.ComponentFields;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Copies procedures for the small extents, and the procedures, that this file's calls are likely to
 * pass. In such a variant LLVM unrolls the loops and keeps automatic arrays in registers. A call
 * tests its arguments, and goes to the variant only if they fit.
 */
public final class ProcedureSpecialization {
  private static final int MOST_PER_PROCEDURE = 6;
  private static final int MOST_STATEMENTS = 2500;
  private static final int MOST_STATEMENTS_IN_FILE = 15_000;
  private static final int MOST_NESTED_CALLS = 24;

  /** As many as a procedure that computes may have, for its errors and its timers. */
  private static final int FEW_DELEGATIONS = 3;

  private static final int STATEMENTS_PER_DELEGATION = 100;

  /** A variant that is no longer than this, with those inlined in it, is always inlined. */
  private static final int MOST_INLINED_STATEMENTS = 600;

  private record Key(@SymId int procedure, List<SpecializationGuards.Premise> premises) {}

  /** A body that has been walked, and the guesses that it leaves about each of its parameters. */
  private record Walked(
      @SymId int body, int statements, List<Map<Long, LikelyValues.Guess>> effects) {}

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final LikelyValues guesses;
  private final SpecializationGuards premises;
  private final Map<Key, Walked> walked = new HashMap<>();
  private final SymSet active = new SymSet();

  /** Each procedure's statements, without the tests and calls that this adds. */
  private final SymMap<StdList> originals = new SymMap<>();

  private int statementsLeft = MOST_STATEMENTS_IN_FILE;

  public ProcedureSpecialization(
      Compilation comp, Aliasing aliasing, ComponentFields componentFields) {
    this.comp = comp;
    ast = comp.ast;
    syms = comp.syms;
    guesses = new LikelyValues(comp, componentFields);
    premises = new SpecializationGuards(comp, aliasing, guesses);
  }

  /** Works on the scalar form. The main program goes first, since it allocates what others use. */
  public void run(@SymId int[] procedures) {
    for (int procedure : procedures) {
      originals.put(procedure, new StdList());
      originals.get(procedure).addAll(new Body(comp, procedure).statements());
    }
    for (int procedure : procedures) {
      if (comp.symbols.is(procedure, SymKind.PROGRAM)) {
        walkOnce(new Key(procedure, List.of()));
      }
    }
    for (int procedure : procedures) {
      for (int parameter : comp.conventions.parameters(procedure)) {
        guesses.forget(parameter);
      }
      walkOnce(new Key(procedure, List.of()));
    }
  }

  private Walked walkOnce(Key key) {
    if (!walked.containsKey(key)) {
      int procedure = key.procedure();
      Body body = key.premises().isEmpty() ? new Body(comp, procedure) : copy(key);
      active.add(procedure);
      int statements = walk(body);
      active.remove(procedure);
      if (body.procedure() != procedure && statements <= MOST_INLINED_STATEMENTS) {
        syms.set(body.procedure(), SymFlag.ALWAYS_INLINE);
      }
      List<Map<Long, LikelyValues.Guess>> effects = new ArrayList<>();
      for (int parameter : comp.conventions.parameters(procedure)) {
        effects.add(new TreeMap<>(guesses.of(parameter)));
      }
      walked.put(key, new Walked(body.procedure(), statements, effects));
    }
    return walked.get(key);
  }

  /** Gives the number of statements, with those of the variants that are inlined. */
  private int walk(Body body) {
    @StdId int[] statements = body.statements();
    int length = statements.length;
    for (int stmt : statements) {
      int node = comp.std.ast(stmt);
      if (CallEffect.callIn(ast, node) != NONE) {
        length += call(body, stmt);
      }
      if (ast.is(node, AstKind.ASSIGN)) {
        guesses.assign(ast.assignTarget(node), ast.assignValue(node));
      } else if (ast.is(node, AstKind.LOOP)) {
        guesses.forget(ast.identSym(ast.loopControlIndex(ast.loopControl(node))));
      }
    }
    return length;
  }

  /** Follows a call, and gives the number of statements that inlining will put in its place. */
  private int call(Body body, @StdId int stmt) {
    int call = CallEffect.callIn(ast, comp.std.ast(stmt));
    if (ast.is(call, AstKind.MACHINE_ATOMIC)) {
      if (ast.machineAtomicAddress(call) != NONE) {
        forgetScalars(new @AstId int[] {ast.machineAtomicAddress(call)});
      }
      return 0;
    }
    boolean isPlain = ast.is(call, AstKind.PLAIN_CALL);
    @AstId
    int[] arguments =
        comp.argt.arguments(
            isPlain ? ast.plainCallArguments(call) : ast.runtimeCallArguments(call));
    int callee =
        isPlain && ast.is(ast.plainCallCallee(call), AstKind.ADDRESS_OF)
            ? ast.addressOfSym(ast.plainCallCallee(call))
            : NONE;
    if (!originals.containsKey(callee)
        || comp.conventions.parametersCount(callee) != arguments.length
        || active.contains(callee)
        || active.size() >= MOST_NESTED_CALLS) {
      forgetScalars(arguments);
      return 0;
    }
    passIn(callee, arguments);
    Key key = new Key(callee, premises.choose(callee));
    if (!key.premises().isEmpty() && !specializes(key, comp.std.position(stmt))) {
      key = new Key(callee, List.of());
    }
    Walked done = walkOnce(key);
    passOut(callee, arguments, done);
    if (done.body() == callee) {
      return 0;
    }
    redirect(body, stmt, premises.test(callee, key.premises(), arguments), done.body());
    return syms.has(done.body(), SymFlag.ALWAYS_INLINE) ? done.statements() : 0;
  }

  private boolean specializes(Key key, @Position int call) {
    int callee = key.procedure();
    if (!mayCopy(callee) || mostlyDelegates(callee)) {
      return false;
    }
    if (!walked.containsKey(key)
        && (originals.get(callee).size() > Math.min(MOST_STATEMENTS, statementsLeft)
            || comp.specializations.variantsCount(callee) >= MOST_PER_PROCEDURE)) {
      comp.optimizations.missed(
          Optimization.SPECIALIZE,
          call,
          (reasons, at, name) -> reasons.missedForCodeSize(at, name, syms.name(callee)));
      return false;
    }
    return comp.optimizations.tryApply(Optimization.SPECIALIZE, call);
  }

  /**
   * Whether its time goes to I/O and to subroutines of other files, which a copy would not speed
   * up.
   */
  private boolean mostlyDelegates(@SymId int procedure) {
    int delegating = 0;
    for (int stmt : originals.get(procedure).toArray()) {
      int call = CallEffect.callIn(ast, comp.std.ast(stmt));
      if (ast.is(call, AstKind.RUNTIME_CALL)) {
        delegating += ast.runtimeCallEntry(call) == RuntimeEntry.IO_BEGIN ? 1 : 0;
      } else if (ast.is(call, AstKind.PLAIN_CALL) && ast.type(call) == NONE) {
        int callee = ast.plainCallProcedure(call);
        delegating += originals.containsKey(callee) || syms.has(callee, SymFlag.DUMMY) ? 0 : 1;
      }
    }
    return delegating > FEW_DELEGATIONS
        && delegating * STATEMENTS_PER_DELEGATION > originals.get(procedure).size();
  }

  private boolean mayCopy(@SymId int procedure) {
    StdList statements = originals.get(procedure);
    if (syms.regionsCount(procedure) > 0
        || syms.has(procedure, SymFlag.NEVER_INLINE)
        || syms.has(procedure, SymFlag.BIND_C)) {
      return false;
    }
    for (int i = 1; i < statements.size(); i++) {
      if (ast.is(comp.std.ast(statements.get(i)), AstKind.ENTRY)) {
        return false;
      }
    }
    return true;
  }

  private void forgetScalars(@AstId int[] arguments) {
    for (int argument : arguments) {
      StoragePlace place = guesses.addressed(argument);
      if (place != null && syms.intent(place.object()) != Intent.IN) {
        guesses.put(place, null);
      }
    }
  }

  private void passIn(@SymId int callee, @AstId int[] arguments) {
    for (int i = 0; i < arguments.length; i++) {
      StoragePlace dummy = new StoragePlace(comp.conventions.parametersAt(callee, i), 0);
      StoragePlace actual = guesses.addressed(arguments[i]);
      guesses.forget(dummy.object());
      if (comp.conventions.byValue(dummy.object()) || comp.symbols.isProcedure(dummy.object())) {
        guesses.put(dummy, guesses.guess(arguments[i]));
      } else if (ast.is(arguments[i], AstKind.CONSTANT_ADDRESS)) {
        int constant = ast.constantAddressValue(arguments[i]);
        if (comp.consts.is(constant, ConstKind.INTEGER)) {
          guesses.put(dummy, guesses.guess(comp.build.constant(constant)));
        }
      } else if (actual != null && actual.offset() == 0) {
        guesses
            .of(actual.object())
            .forEach((offset, guess) -> guesses.put(dummy.plus(offset), guess));
      } else {
        guesses.put(dummy, guesses.at(actual));
      }
    }
  }

  private void passOut(@SymId int callee, @AstId int[] arguments, Walked done) {
    for (int i = 0; i < arguments.length; i++) {
      int dummy = comp.conventions.parametersAt(callee, i);
      StoragePlace actual = guesses.addressed(arguments[i]);
      if (actual != null && syms.intent(dummy) != Intent.IN && !comp.symbols.isProcedure(dummy)) {
        guesses.put(actual, null);
        done.effects().get(i).forEach((offset, guess) -> guesses.put(actual.plus(offset), guess));
      }
    }
  }

  private void redirect(Body body, @StdId int stmt, @AstId int test, @SymId int variant) {
    int node = comp.std.ast(stmt);
    int call = CallEffect.callIn(ast, node);
    int special =
        comp.build.finish(
            ast.newPlainCall(
                ast.type(call),
                NONE,
                new Ops(comp).addressOf(variant),
                ast.plainCallProcedure(call),
                ast.plainCallArguments(call)));
    body.addBefore(stmt, ast.newIfThen(NONE, NONE, test));
    body.addBefore(stmt, ast.rewrite(node, child -> child == call ? special : child));
    body.addBefore(stmt, ast.newElse(NONE, NONE));
    body.addAfter(stmt, ast.newEndIf(NONE, NONE));
  }

  /** A variant has statements of its own, but its original's variables and labels. */
  private Body copy(Key key) {
    int procedure = key.procedure();
    int variant =
        comp.symbols.create(
            syms.name(procedure), SymKind.PROCEDURE, NONE, syms.position(procedure));
    comp.specializations.setVariant(variant, true);
    syms.setContainer(variant, procedure);
    SymList variants = new SymList();
    variants.addAll(comp.specializations.variants(procedure));
    variants.add(variant);
    comp.specializations.setVariants(procedure, variants.toArray());
    statementsLeft -= originals.get(procedure).size();

    Map<StoragePlace, SpecializationGuards.Premise> assumed = new HashMap<>();
    for (SpecializationGuards.Premise premise : key.premises()) {
      assumed.put(
          new StoragePlace(
              comp.conventions.parametersAt(procedure, premise.position()), premise.offset()),
          premise);
    }
    Cloner cloner = new Cloner(comp, node -> assumedValue(node, assumed));
    Body body = new Body(comp, variant);
    for (int stmt : originals.get(procedure).toArray()) {
      int copy = body.append(cloner.copy(comp.std.ast(stmt)), comp.std.position(stmt));
      comp.std.setLabel(copy, comp.std.label(stmt));
      comp.std.setBlock(copy, comp.std.block(stmt));
      comp.std.setFlags(copy, comp.std.flags(stmt));
    }
    return body;
  }

  /** What a premise says that a node is, or NONE. */
  private @AstId int assumedValue(
      @AstId int node, Map<StoragePlace, SpecializationGuards.Premise> assumed) {
    boolean isProcedure =
        ast.is(node, AstKind.ADDRESS_OF) && comp.symbols.isProcedure(ast.addressOfSym(node));
    StoragePlace place = isProcedure ? guesses.addressed(node) : guesses.placeOf(node);
    return assumed.containsKey(place) ? premises.value(place.object(), assumed.get(place)) : NONE;
  }
}
