package org.jflang.flang1.transform.nests;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.Mechanism;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstToAst;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.options.Switch;

/**
 * Runs four trips of an outer loop side by side in its inner loops. Four running totals then
 * advance at once, and a column that each trip updates is loaded and stored once for all four.
 * Every value is computed by the same operations in the same order. The original loop does the
 * trips that remain, or all of them if the test of {@link Dependences} fails.
 */
public final class UnrollAndJam extends Mechanism {
  private static final int COPIES = 4;
  private static final int FEWEST_INNER_TRIPS = 8;

  public UnrollAndJam(Expansion expansion) {
    super(expansion);
  }

  /** Works on the scalar form. */
  public void run() {
    if (comp.options.has(Switch.NO_UNROLL)
        || comp.options.has(Switch.WRAPPING_INTEGERS)
        || !comp.options.traps().isEmpty()) {
      return;
    }
    @StdId int[] statements = expansion.body.statements();
    SymSet jumpedTo = labelsJumpedTo(statements);
    for (int stmt : statements) {
      if (ast.is(comp.std.ast(stmt), AstKind.DO)) {
        Nest.at(comp, stmt, jumpedTo).ifPresent(this::consider);
      }
    }
  }

  private SymSet labelsJumpedTo(@StdId int[] statements) {
    SymSet labels = new SymSet();
    for (int stmt : statements) {
      int node = comp.std.ast(stmt);
      if (ast.is(node, AstKind.GOTO)) {
        labels.add(ast.gotoLabel(node));
      } else if (ast.is(node, AstKind.SWITCH)) {
        for (int choice : comp.astli.items(ast.switchCases(node))) {
          labels.add(ast.switchCaseLabel(choice));
        }
      }
    }
    return labels;
  }

  private void consider(Nest nest) {
    NestUses found = new NestUses(comp, nest);
    if (!found.scalarsAllowJam()) {
      return;
    }
    Dependences dependences = new Dependences(comp, ops, nest, found);
    if (!found.hasRunningTotal && dependences.kept.isEmpty()) {
      return;
    }
    int areLong = build.logical(true);
    for (Nest.Part part : nest.parts) {
      if (part.isLoop()) {
        int bounds = dependences.distance(part.loop());
        if (!found.isInvariant(bounds)
            || (nest.guard != NONE
                && !(dependences.isHarmless(dependences.first(part.loop()))
                    && dependences.isHarmless(dependences.last(part.loop()))))) {
          return;
        }
        areLong = ops.and(areLong, hasTrips(nest, dependences, part.loop(), FEWEST_INNER_TRIPS));
      }
    }
    boolean isSteady = found.isInvariant(dependences.distance(nest.head));
    int isSafe = isSteady ? dependences.test() : NONE;
    int isLong = hasTrips(nest, dependences, nest.head, COPIES);
    int never = build.logical(false);
    if (isSafe != NONE && isSafe != never && areLong != never && isLong != never) {
      new Jam(nest, found, dependences).write(isLong, areLong, isSafe);
    }
  }

  private @AstId int hasTrips(Nest nest, Dependences dependences, @StdId int loop, int count) {
    boolean rises = nest.step(loop) > 0;
    int low = ops.convert(rises ? dependences.first(loop) : dependences.last(loop), types.index);
    int high = ops.convert(rises ? dependences.last(loop) : dependences.first(loop), types.index);
    int enough =
        comp.constants.isInteger(low) && comp.constants.isInteger(high)
            ? build.logical(comp.constants.longOf(high) - comp.constants.longOf(low) >= count - 1)
            : ops.binary(
                Operator.GE, ops.machine(IlmBinary.SUBTRACT, high, low), build.index(count - 1L));
    return ops.and(ops.less(low, high), enough);
  }

  /** Writes the jammed loop before the original. */
  private final class Jam {
    private final Nest nest;
    private final NestUses found;
    private final Dependences dependences;
    private final @AstId int outer;
    private final @AstId int index;
    private final long step;
    private final @SymId int rest = comp.symbols.newLabel(expansion.body.procedure());
    private final List<AstToAst> renamed = new ArrayList<>();

    Jam(Nest nest, NestUses found, Dependences dependences) {
      this.nest = nest;
      this.found = found;
      this.dependences = dependences;
      outer = nest.index(nest.head);
      index = emit.variable("jammed", ast.type(outer));
      step = nest.step(nest.head);
      for (int copy = 0; copy < COPIES; copy++) {
        AstToAst names = new AstToAst();
        // The last copy leaves in the variables what the loop would have left.
        for (int variable : found.privates.toArray()) {
          names.put(variable, copy == COPIES - 1 ? variable : copyOf(variable));
        }
        renamed.add(names);
      }
    }

    private @AstId int copyOf(@AstId int variable) {
      int copy = emit.variable("copy", ast.type(variable));
      if (syms.has(ast.identSym(variable), SymFlag.PARTIAL_RESULT)) {
        syms.set(ast.identSym(copy), SymFlag.PARTIAL_RESULT);
      }
      return copy;
    }

    /** Each condition is evaluated only if those before it hold. */
    void write(@AstId int... conditions) {
      int first = dependences.first(nest.head);
      int last = dependences.last(nest.head);
      int type = ast.type(outer);
      int next = emit.variable("next", type);
      add(nest.head, ast.newAssign(NONE, NONE, next, first));
      // The index after the last trip must fit.
      int beyond = ops.machine(IlmBinary.ADD, last, build.integer(type, step));
      int fits = step > 0 ? ops.less(last, beyond) : ops.less(beyond, last);
      leaveUnless(nest.head, fits);
      for (int condition : conditions) {
        leaveUnless(nest.head, condition);
      }
      int lastGroup = ops.plusConstant(last, -step * (COPIES - 1));
      add(nest.head, loop(index, first, lastGroup, build.integer(type, step * COPIES)));
      nest.parts.forEach(this::writePart);
      add(nest.head, ast.newAssign(NONE, NONE, next, ops.plusConstant(index, step * COPIES)));
      add(nest.head, ast.newEndDo(NONE, NONE));
      int target = add(nest.head, ast.newContinue(NONE, NONE));
      expansion.body.label(target, rest);
      comp.std.set(target, StdFlag.BRANCH_TARGET);
      comp.std.setAst(
          nest.head, loop(outer, next, last, ast.loopControlStep(nest.control(nest.head))));
    }

    private void writePart(Nest.Part part) {
      int loop = part.loop();
      if (part.isLoop()) {
        add(
            loop,
            loop(
                nest.index(loop),
                dependences.first(loop),
                dependences.last(loop),
                ast.loopControlStep(nest.control(loop))));
      }
      Map<Dependences.Column, Element> elements = new LinkedHashMap<>();
      for (int copy = 0; copy < COPIES; copy++) {
        Substitution substitution = substitution(copy);
        keepElements(part, copy, elements, substitution);
        for (int stmt : part.statements().toArray()) {
          writeStatement(stmt, copy, substitution);
        }
      }
      for (Element element : elements.values()) {
        if (element.isWritten) {
          add(loop, ast.newAssign(NONE, NONE, element.memory, element.variable));
        }
      }
      if (part.isLoop()) {
        add(loop, ast.newEndDo(NONE, NONE));
      }
    }

    private void writeStatement(@StdId int stmt, int copy, Substitution substitution) {
      int node = comp.std.ast(stmt);
      if (stmt == nest.guard) {
        leaveUnless(stmt, substitution.apply(found.resolved(ast.ifThenCondition(node))));
      } else if (ast.is(node, AstKind.ASSIGN)
          && renamed.get(copy).get(ast.assignTarget(node)) != NONE) {
        int value = substitution.apply(found.resolved(ast.assignValue(node)));
        add(stmt, ast.newAssign(NONE, NONE, renamed.get(copy).get(ast.assignTarget(node)), value));
      } else {
        add(stmt, substitution.apply(found.resolved(node)));
      }
    }

    private Substitution substitution(int copy) {
      Substitution substitution = new Substitution(comp);
      substitution.put(outer, ops.plusConstant(index, step * copy));
      for (int variable : found.privates.toArray()) {
        substitution.put(variable, renamed.get(copy).get(variable));
      }
      return substitution;
    }

    /** Gives the reused elements of one copy their variables, and loads those that are new. */
    private void keepElements(
        Nest.Part part, int copy, Map<Dependences.Column, Element> elements, Substitution names) {
      dependences.kept.forEach(
          (use, column) -> {
            if (use.part().equals(part)) {
              long shift = found.mentions(use.memory(), outer) ? column.shift() + step * copy : 0;
              Element element =
                  elements.computeIfAbsent(
                      new Dependences.Column(column.pattern(), shift),
                      unused -> load(part, substitution(copy).apply(use.memory())));
              element.isWritten |= use.isWrite();
              names.put(use.memory(), element.variable);
            }
          });
    }

    private Element load(Nest.Part part, @AstId int memory) {
      int variable = emit.variable("element", ast.type(memory));
      syms.set(ast.identSym(variable), SymFlag.ARRAY_ELEMENT);
      add(part.loop(), ast.newAssign(NONE, NONE, variable, memory));
      return new Element(memory, variable);
    }

    private void leaveUnless(@StdId int like, @AstId int condition) {
      add(like, ast.newIfThen(NONE, NONE, ops.not(condition)));
      add(like, ast.newGoto(NONE, NONE, rest));
      add(like, ast.newEndIf(NONE, NONE));
    }

    private @AstId int loop(@AstId int variable, @AstId int from, @AstId int to, @AstId int by) {
      return ast.newDo(NONE, NONE, ast.newLoopControl(NONE, NONE, variable, from, to, by));
    }

    /** The statement goes before the nest, with the line of another. */
    private @StdId int add(@StdId int like, @AstId int statement) {
      int stmt = expansion.body.addAfter(like, statement);
      expansion.body.moveBefore(nest.head, stmt);
      return stmt;
    }
  }

  /** An array element that a variable holds for the length of an inner trip. */
  private static final class Element {
    final @AstId int memory;
    final @AstId int variable;
    boolean isWritten;

    Element(@AstId int memory, @AstId int variable) {
      this.memory = memory;
      this.variable = variable;
    }
  }
}
