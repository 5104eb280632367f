package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.SimpleStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ilm.IlmUnary;

/** Makes the statements and expressions that loop passes add. Each statement has another's line. */
final class LoopBuilder {
  private final Compilation comp;
  private final Ast ast;
  private final Ops ops;
  private final @SymId int procedure;

  LoopBuilder(Compilation comp, Ops ops, @SymId int procedure) {
    this.comp = comp;
    this.ops = ops;
    this.procedure = procedure;
    ast = comp.ast;
  }

  @AstId
  int variable(String purpose, @DtypeId int type) {
    return comp.build.ident(comp.symbols.temporary(purpose, type, procedure));
  }

  /** A new scalar that can stand for another. */
  @AstId
  int copyOf(@AstId int variable) {
    int copy = variable("copy", ast.type(variable));
    if (comp.syms.has(ast.identSym(variable), SymFact.PARTIAL_RESULT)) {
      comp.syms.set(ast.identSym(copy), SymFact.PARTIAL_RESULT);
    }
    return copy;
  }

  @SymId
  int label() {
    return comp.symbols.newLabel(procedure);
  }

  /** The value, of the index type. */
  @AstId
  int value(Affine affine) {
    int sum = comp.build.zero;
    for (boolean adds : new boolean[] {true, false}) {
      for (int term : affine.terms()) {
        long factor = affine.coefficient(term);
        if (factor > 0 == adds) {
          int multiple = ops.timesConstant(ops.convert(term, comp.types.index), Math.abs(factor));
          sum = adds ? ops.plus(sum, multiple) : ops.minus(sum, multiple);
        }
      }
    }
    return ops.plusConstant(sum, affine.constant());
  }

  /** The value as a constant, or in a variable that a statement added to {@code code} assigns. */
  @AstId
  int saved(Stmt like, String purpose, @AstId int value, List<Stmt> code) {
    if (ast.alias(value) != NONE) {
      return value;
    }
    int variable = variable(purpose, ast.type(value));
    code.add(assign(like, variable, value));
    return variable;
  }

  /** A cloner that gives an index a value, and leaves each subscript as a plain sum. */
  Cloner substituting(@AstId int index, Affine value) {
    Cloner[] cloner = new Cloner[1];
    cloner[0] =
        new Cloner(
            comp,
            node -> {
              if (!ast.is(node, AstKind.ELEMENT)) {
                return node == index ? value(value, ast.type(index)) : NONE;
              }
              @AstId int[] subscripts = comp.asd.subscripts(ast.elementSubscripts(node));
              for (int dim = 0; dim < subscripts.length; dim++) {
                Affine subscript = Affine.of(comp, subscripts[dim]);
                Affine moved = Affine.of(subscript.constant());
                for (int term : subscript.terms()) {
                  Affine image = term == index ? value : Affine.of(comp, cloner[0].copy(term));
                  moved = moved.plus(image.times(subscript.coefficient(term)));
                }
                subscripts[dim] = moved.equals(subscript) ? subscripts[dim] : value(moved);
              }
              return ops.element(
                  cloner[0].copy(ast.elementArray(node)), subscripts, ast.elementInBounds(node));
            });
    return cloner[0];
  }

  /** The value, of an integer type. It is worked out in that type if all of its terms have it. */
  @AstId
  int value(Affine affine, @DtypeId int type) {
    @AstId int[] terms = affine.terms();
    return terms.length == 1 && affine.coefficient(terms[0]) == 1 && ast.type(terms[0]) == type
        ? ops.plusConstant(terms[0], affine.constant())
        : ops.convert(value(affine), type);
  }

  /** An element of a new array in the frame; its subscript counts from 0. */
  @AstId
  int frameElement(@DtypeId int type, int extent, @AstId int subscript) {
    int array = comp.symbols.temporary("lanes", type, procedure);
    comp.syms.setShape(array, comp.shapes.ofConstantExtents(extent));
    comp.syms.setForm(array, ArrayForm.EXPLICIT);
    int access =
        ast.newAccess(
            NONE,
            NONE,
            ops.addressOf(array),
            listOf(0),
            listOf(extent),
            listOf(comp.layout.elementBytes(type)),
            array,
            true,
            NONE);
    return ops.memory(
        type,
        ops.element(comp.build.finish(access), new @AstId int[] {subscript}, true),
        new Origin(array, Reach.STORAGE, NONE));
  }

  private @AstliId int listOf(long number) {
    return comp.astli.create(new @AstId int[] {comp.build.index(number)});
  }

  Stmt statement(Stmt like, @AstId int node) {
    return new SimpleStmt(like.row, node, NONE);
  }

  Stmt assign(Stmt like, @AstId int target, @AstId int value) {
    return statement(like, ast.newAssign(NONE, NONE, target, ops.convert(value, ast.type(target))));
  }

  /** Just the statements of one arm, if the condition is constant. */
  List<Stmt> branch(Stmt like, @AstId int condition, List<Stmt> then, List<Stmt> otherwise) {
    if (ast.alias(condition) != NONE) {
      return comp.constants.is(condition, true) ? then : otherwise;
    }
    return List.of(
        new IfStmt(like.row, ast.newIfThen(NONE, NONE, condition), then, otherwise, like.row));
  }

  /** The head of a loop; the step may be NONE. */
  @AstId
  int head(@AstId int index, @AstId int first, @AstId int last, @AstId int step, LoopOrder order) {
    return ast.newLoop(NONE, NONE, ast.newLoopControl(NONE, NONE, index, first, last, step), order);
  }

  LoopStmt withOrder(LoopStmt loop, LoopOrder order) {
    return loop.withHead(ast.newLoop(NONE, NONE, ast.loopControl(loop.node), order));
  }

  @AstId
  int first(LoopStmt loop) {
    return ast.loopControlFirst(ast.loopControl(loop.node));
  }

  @AstId
  int last(LoopStmt loop) {
    return ast.loopControlLast(ast.loopControl(loop.node));
  }

  @AstId
  int step(LoopStmt loop) {
    return ast.loopControlStep(ast.loopControl(loop.node));
  }

  static List<Stmt> join(List<? extends Stmt> first, List<? extends Stmt> second) {
    List<Stmt> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }

  LoopStmt withHint(LoopStmt loop, LoopAdvice advice) {
    Stmt hint = statement(loop, ast.newLoopHint(NONE, NONE, advice, 0));
    return loop.withBody(join(List.of(hint), loop.body));
  }

  /** A loop whose trips are independent, and are to run in vectors of so many lanes. */
  LoopStmt inVectors(LoopStmt loop, int lanes) {
    Stmt width = statement(loop, ast.newLoopHint(NONE, NONE, LoopAdvice.VECTORIZE, lanes));
    return withOrder(
        withHint(loop.withBody(join(List.of(width), ungrouped(loop))), LoopAdvice.DO_NOT_UNROLL),
        LoopOrder.SIMD);
  }

  /** A loop's body, with the strides hidden that would let LLVM misorder a trip's references. */
  private List<Stmt> ungrouped(LoopStmt loop) {
    SymSet misordered = new InterleaveGroups(comp, loop).misordered();
    int index = Effects.targetOf(ast, loop.node);
    int one = ops.convert(ops.opaque(ops.number(comp.types.defaultReal, 1)), ast.type(index));
    Cloner hiding = new Cloner(comp).replace(index, ops.times(index, one));
    return new Cloner(
            comp,
            node ->
                ast.is(node, AstKind.MEMORY) && misordered.contains(ast.memoryVariable(node))
                    ? hiding.copy(node)
                    : NONE)
        .copy(loop.body);
  }

  /**
   * Gives the ACCESS of a new array whose subscripts start at 0, and adds the statements that start
   * and end its storage.
   */
  @AstId
  int temporary(
      Stmt like,
      String purpose,
      @DtypeId int type,
      @AstId int[] extents,
      List<Stmt> starts,
      List<Stmt> ends) {
    int base = variable(purpose, comp.types.address);
    comp.constancy.setSettled(ast.identSym(base), true);
    @AstId int[] zeros = new @AstId int[extents.length];
    @AstId int[] strides = new @AstId int[extents.length];
    for (int dim = 0; dim < extents.length; dim++) {
      zeros[dim] = comp.build.zero;
      strides[dim] =
          dim == 0
              ? comp.build.index(comp.layout.elementBytes(type))
              : ops.times(extents[dim - 1], strides[dim - 1]);
    }
    int array =
        comp.build.finish(
            ast.newAccess(
                NONE,
                NONE,
                base,
                comp.astli.create(zeros),
                comp.astli.create(extents),
                comp.astli.create(strides),
                ast.identSym(base),
                true,
                NONE));
    starts.add(statement(like, ast.newTemporary(NONE, NONE, array, type)));
    ends.add(
        0,
        statement(like, ast.newEndTemporary(NONE, NONE, ops.memory(type, base, originOf(array)))));
    return array;
  }

  /** An element of what {@link #temporary} gave. */
  @AstId
  int inTemporary(@AstId int array, @DtypeId int type, @AstId int... subscripts) {
    return ops.memory(type, ops.element(array, subscripts, true), originOf(array));
  }

  private Origin originOf(@AstId int temporary) {
    return new Origin(ast.accessVariable(temporary), Reach.OWNED, NONE);
  }

  /** The same loop, for a few trips or a rare case that is not worth the code of vectors. */
  LoopStmt inScalars(LoopStmt loop) {
    return withHint(loop, LoopAdvice.DO_NOT_VECTORIZE);
  }

  /** Puts others in the place of some statements, in IF constructs too. Null keeps one. */
  static List<Stmt> rewritten(List<Stmt> statements, Function<Stmt, List<Stmt>> replacement) {
    List<Stmt> all = new ArrayList<>();
    for (Stmt stmt : statements) {
      List<Stmt> replacing = replacement.apply(stmt);
      if (replacing != null) {
        all.addAll(replacing);
      } else if (stmt instanceof IfStmt branch) {
        List<Stmt> then = rewritten(branch.then, replacement);
        List<Stmt> otherwise = rewritten(branch.otherwise, replacement);
        boolean isSame = then.equals(branch.then) && otherwise.equals(branch.otherwise);
        all.add(isSame ? branch : branch.withArms(then, otherwise));
      } else {
        all.add(stmt);
      }
    }
    return all;
  }

  boolean hasHint(LoopStmt loop, LoopAdvice advice) {
    return loop.body.stream()
        .anyMatch(
            stmt ->
                ast.is(stmt.node, AstKind.LOOP_HINT) && ast.loopHintAdvice(stmt.node) == advice);
  }

  /**
   * For a test between versions. What the loops never use may be undefined, and then either will
   * do.
   */
  @AstId
  int defined(@AstId int value) {
    return comp.ast.alias(value) != NONE
        ? value
        : ops.machine(comp.types.index, IlmUnary.FREEZE, value);
  }
}
