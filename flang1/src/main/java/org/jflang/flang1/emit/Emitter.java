package org.jflang.flang1.emit;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstToAst;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.runtime.RuntimeType;

/**
 * Writes statements of the scalar form in place of the one being expanded. Every branch and loop
 * body that it makes is a cleanup scope of its own.
 */
public final class Emitter {
  /** The body of a loop, given the settled index, which counts from 0. */
  public interface LoopBody {
    void run(@AstId int index);
  }

  /** The body of a loop nest, given an index for each dimension. */
  public interface NestBody {
    void run(@AstId int[] indices);
  }

  /** The innermost loop of a nest over a shape, and the values that are saved before it. */
  private record Column(@AstId int[] indices, @StdId int head, AstToAst saved) {}

  private final Compilation comp;
  private final Ast ast;
  private final Build build;
  private final Ops ops;

  private final Cleanups cleanups;
  private final AstToAst likelyValues = new AstToAst();
  private Body body;
  private @StdId int cursor = NONE;
  private @Position int position = NONE;
  private boolean replaced;
  private Column column;

  public Emitter(Compilation comp, Ops ops, Cleanups cleanups) {
    this.comp = comp;
    this.ops = ops;
    this.cleanups = cleanups;
    ast = comp.ast;
    build = comp.build;
  }

  /** Turns to the procedure whose statements are to be replaced next. */
  public void startProcedure(Body next) {
    body = next;
    likelyValues.clear();
  }

  public @SymId int procedure() {
    return body.procedure();
  }

  /** Replaces a statement with what {@code expansion} emits, and then with its cleanups. */
  public void replace(@StdId int stmt, Runnable expansion) {
    cursor = stmt;
    position = comp.std.position(stmt);
    replaced = false;
    cleanups.scope(expansion);
    if (!replaced) {
      body.remove(stmt);
    }
  }

  public void add(@AstId int statement) {
    if (replaced) {
      cursor = body.addAfter(cursor, statement, position);
    } else {
      comp.std.setAst(cursor, statement);
      replaced = true;
    }
  }

  /** Where the statement being expanded stands in the source. */
  public @Position int position() {
    return position;
  }

  /** Gives what follows to another statement, which is expanded together with this one. */
  public void attributeTo(@Position int place) {
    position = place;
  }

  /** The statement's file, as text for a run-time message. */
  public @AstId int file() {
    return position() == NONE ? build.nullAddress : ops.text(comp.files.locate(position()).file());
  }

  public @AstId int line() {
    return build.index(position() == NONE ? 0 : comp.files.locate(position()).line());
  }

  // ---- Variables

  /** A new scalar variable, to be assigned any number of times. */
  public @AstId int variable(String purpose, @DtypeId int type) {
    return build.ident(comp.symbols.temporary(purpose, type, body.procedure()));
  }

  /** A logical variable that is false when the program starts. */
  public @AstId int staticFlag(String purpose) {
    return comp.build.ident(
        comp.symbols.staticTemporary(purpose, comp.types.defaultLogical, body.procedure()));
  }

  public @AstId int variableHolding(String purpose, @AstId int initial) {
    int variable = variable(purpose, ast.type(initial));
    assign(variable, initial);
    return variable;
  }

  /** Promises that a variable will not be assigned again while expressions name it. */
  public @AstId int settle(@AstId int variable) {
    comp.constancy.setSettled(ast.identSym(variable), true);
    return variable;
  }

  /**
   * Evaluates an expression now. The result is settled: cheap to repeat, and proof against stores.
   */
  public @AstId int save(@AstId int expr) {
    if (expr == NONE || isSettled(expr)) {
      return expr;
    }
    if (ops.byConstant(expr, Operator.MUL) && ast.type(expr) == comp.types.index) {
      return ops.times(save(ast.binaryLeft(expr)), ast.binaryRight(expr));
    }
    int saved = settle(variableHolding("t", expr));
    if (likelyValue(expr) != NONE) {
      expect(saved, likelyValue(expr));
    }
    return saved;
  }

  /** Notes the constant that a stride has when there are no gaps; its saved copies inherit it. */
  public void expect(@AstId int stride, @AstId int constant) {
    likelyValues.put(stride, constant);
  }

  /** What {@link #expect} has noted, or NONE. */
  public @AstId int likelyValue(@AstId int expr) {
    return likelyValues.get(expr);
  }

  public @AstId int[] saveAll(@AstId int[] exprs) {
    @AstId int[] saved = new @AstId int[exprs.length];
    for (int i = 0; i < exprs.length; i++) {
      saved[i] = save(exprs[i]);
    }
    return saved;
  }

  private boolean isSettled(@AstId int expr) {
    return switch (ast.kind(expr)) {
      case CONSTANT, ADDRESS_OF, CONSTANT_ADDRESS -> true;
      case IDENT -> comp.constancy.settled(ast.identSym(expr));
      case ELEMENT -> isSettled(ops.flattened(expr));
      case OFFSET ->
          comp.constants.isInteger(ast.offsetIndex(expr)) && isSettled(ast.offsetBase(expr));
      case BINARY ->
          (ops.byConstant(expr, Operator.ADD)
                  || ops.byConstant(expr, Operator.SUB)
                  || ops.byConstant(expr, Operator.MUL))
              && ast.is(ast.binaryLeft(expr), AstKind.IDENT)
              && isSettled(ast.binaryLeft(expr));
      default -> false;
    };
  }

  /** Assigns to an IDENT or MEMORY, converting the value to its type. */
  public void assign(@AstId int target, @AstId int value) {
    add(ast.newAssign(NONE, NONE, target, ops.convert(value, ast.type(target))));
  }

  public void increase(@AstId int variable, @AstId int amount) {
    assign(variable, ops.plus(variable, amount));
  }

  public void copyBytes(
      @AstId int destination, @AstId int source, @AstId int bytes, boolean mayOverlap) {
    if (!comp.constants.is(bytes, 0)) {
      add(ast.newCopyBytes(NONE, NONE, destination, source, bytes, mayOverlap));
    }
  }

  public void fillBytes(@AstId int destination, int pattern, @AstId int bytes) {
    if (!comp.constants.is(bytes, 0)) {
      add(
          ast.newFillBytes(
              NONE, NONE, destination, build.integer(comp.types.integer(1), pattern), bytes));
    }
  }

  // ---- Calls

  /**
   * Calls the runtime, converting numbers to the entry's types. Gives the settled result, or NONE.
   */
  public @AstId int runtime(RuntimeEntry entry, @AstId int... arguments) {
    assert arguments.length == entry.parameters().size() : entry;
    @AstId int[] converted = new @AstId int[arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      converted[i] = ops.convert(arguments[i], typeOf(entry.parameters().get(i)));
    }
    return call(
        ast.newRuntimeCall(typeOf(entry.result()), NONE, entry, comp.argt.create(converted)));
  }

  /** Makes a PLAIN_CALL, RUNTIME_CALL or MACHINE_ATOMIC, and gives its settled result or NONE. */
  public @AstId int call(@AstId int call) {
    if (ast.type(build.finish(call)) != NONE) {
      return save(call);
    }
    add(ast.newEvaluate(NONE, NONE, call));
    return NONE;
  }

  public @DtypeId int typeOf(RuntimeType type) {
    Types types = comp.types;
    return switch (type) {
      case VOID -> NONE;
      case I8 -> types.integer(1);
      case I16 -> types.integer(2);
      case I32 -> types.integer(4);
      case I64 -> types.integer(8);
      case I128 -> types.integer(16);
      case F32 -> types.real(4);
      case F64 -> types.real(8);
      case F80 -> types.real(10);
      case F128 -> types.real(16);
      case C32 -> types.complex(4);
      case C64 -> types.complex(8);
      case C80 -> types.complex(10);
      case C128 -> types.complex(16);
      case SIZE -> types.index;
      case PTR -> types.address;
    };
  }

  /** Ends the program with a run-time error that names this line. */
  public void fail(String message) {
    runtime(RuntimeEntry.FAIL, ops.text(message), file(), line());
  }

  // ---- Control

  public void ifThen(@AstId int condition, Runnable then) {
    if (comp.constants.is(condition, true)) {
      cleanups.scope(then);
    } else if (!comp.constants.is(condition, false)) {
      add(ast.newIfThen(NONE, NONE, condition));
      cleanups.scope(then);
      add(ast.newEndIf(NONE, NONE));
    }
  }

  public void ifElse(@AstId int condition, Runnable then, Runnable otherwise) {
    if (ast.alias(condition) != NONE) {
      cleanups.scope(comp.constants.is(condition, true) ? then : otherwise);
      return;
    }
    add(ast.newIfThen(NONE, NONE, condition));
    cleanups.scope(then);
    add(ast.newElse(NONE, NONE));
    cleanups.scope(otherwise);
    add(ast.newEndIf(NONE, NONE));
  }

  /** Like {@link #ifThen}, but the temporaries of the branch live on in the enclosing scope. */
  public void when(@AstId int condition, Runnable then) {
    int saved = save(condition);
    List<Runnable> pending = new ArrayList<>();
    ifThen(saved, () -> pending.addAll(cleanups.collect(then)));
    if (!pending.isEmpty()) {
      cleanups.add(() -> ifThen(saved, () -> Cleanups.runBackwards(pending)));
    }
  }

  /** A loop on an IDENT; the step may be NONE. */
  public void countedLoop(
      @AstId int index,
      @AstId int first,
      @AstId int last,
      @AstId int step,
      LoopOrder order,
      Runnable loopBody) {
    openLoop(index, first, last, step, order);
    cleanups.scope(loopBody);
    add(ast.newEndDo(NONE, NONE));
  }

  /** Just the head of such a loop. */
  public void openLoop(
      @AstId int index, @AstId int first, @AstId int last, @AstId int step, LoopOrder order) {
    add(ast.newLoop(NONE, NONE, ast.newLoopControl(NONE, NONE, index, first, last, step), order));
  }

  public void loop(@AstId int count, LoopBody loopBody) {
    loop(count, false, LoopOrder.SEQUENTIAL, loopBody);
  }

  public void loop(@AstId int count, boolean backwards, LoopBody loopBody) {
    loop(count, backwards, LoopOrder.SEQUENTIAL, loopBody);
  }

  private void loop(@AstId int count, boolean backwards, LoopOrder order, LoopBody loopBody) {
    int index = settle(variable("i", comp.types.index));
    int last = ops.plusConstant(count, -1);
    if (backwards) {
      countedLoop(index, last, build.zero, build.index(-1), order, () -> loopBody.run(index));
    } else {
      countedLoop(index, build.zero, last, NONE, order, () -> loopBody.run(index));
    }
  }

  /** Visits a shape in array element order; a scalar's is visited once. */
  public void forEach(@ShdId int shape, NestBody nestBody) {
    forEach(shape, new boolean[comp.shapes.rank(shape)], LoopOrder.SEQUENTIAL, nestBody);
  }

  public void forEach(@ShdId int shape, boolean[] backwards, LoopOrder order, NestBody nestBody) {
    nest(shape, backwards, order, new @AstId int[backwards.length], backwards.length - 1, nestBody);
  }

  /** Visits a constant shape with no loop. */
  public void forEachUnrolled(@ShdId int shape, NestBody nestBody) {
    long[] extents = comp.shapes.constantExtents(shape);
    for (long ordinal = 0; ordinal < comp.shapes.constantSize(shape); ordinal++) {
      @AstId int[] indices = new @AstId int[extents.length];
      long rest = ordinal;
      for (int dim = 0; dim < extents.length; dim++) {
        indices[dim] = build.index(rest % extents[dim]);
        rest /= extents[dim];
      }
      cleanups.scope(() -> nestBody.run(indices));
    }
  }

  private void nest(
      @ShdId int shape,
      boolean[] backwards,
      LoopOrder order,
      @AstId int[] indices,
      int dim,
      NestBody nestBody) {
    if (dim < 0) {
      Column enclosing = column;
      column = indices.length > 1 ? new Column(indices, cursor, new AstToAst()) : null;
      nestBody.run(indices);
      column = enclosing;
      return;
    }
    loop(
        comp.shd.upper(shape, dim),
        backwards[dim],
        order,
        index -> {
          indices[dim] = index;
          nest(shape, backwards, order, indices, dim - 1, nestBody);
        });
  }

  /**
   * The address of an array's element. Inside a nest over its shape, that of the column is computed
   * before the innermost loop, since an unoptimised build would redo it for each element.
   */
  public @AstId int elementAddress(@AstId int base, @AstId int[] indices, @AstId int[] strides) {
    if (column == null
        || !Arrays.equals(indices, column.indices())
        || !areSettledBeforeColumn(base)
        || !areSettledBeforeColumn(strides)) {
      return ops.elementAddress(base, indices, strides);
    }
    int start = ops.elementAddress(base, Shapes.without(indices, 0), Shapes.without(strides, 0));
    if (column.saved().get(start) == NONE) {
      int saved = settle(variable("column", comp.types.address));
      body.addBefore(column.head(), ast.newAssign(NONE, NONE, saved, start));
      column.saved().put(start, saved);
    }
    return ops.offset(column.saved().get(start), ops.times(indices[0], strides[0]));
  }

  /** Symbols are numbered as they are made, and the index was made with the loop. */
  private boolean areSettledBeforeColumn(@AstId int... exprs) {
    int index = ast.identSym(column.indices()[0]);
    for (int expr : exprs) {
      if (!isSettled(expr) || !namesOnlyOlder(expr, index)) {
        return false;
      }
    }
    return true;
  }

  private boolean namesOnlyOlder(@AstId int settled, @SymId int than) {
    return switch (ast.kind(settled)) {
      case CONSTANT, CONSTANT_ADDRESS -> true;
      case IDENT -> ast.identSym(settled) < than;
      case ADDRESS_OF -> ast.addressOfSym(settled) < than;
      case OFFSET -> namesOnlyOlder(ast.offsetBase(settled), than);
      case BINARY -> namesOnlyOlder(ast.binaryLeft(settled), than);
      default -> false;
    };
  }

  /** A label in the current scope. Jumps to it must not leave a scope that has cleanups. */
  public @SymId int newLabel() {
    return comp.symbols.newLabel(body.procedure());
  }

  public void place(@SymId int label) {
    add(ast.newContinue(NONE, NONE));
    body.label(cursor, label);
    comp.std.set(cursor, StdFlag.BRANCH_TARGET);
  }

  /**
   * Jumps, after the cleanups of the constructs that this leaves. A statement must have ended its
   * own temporaries first, with {@link Cleanups#scope}.
   */
  public void jump(@SymId int label) {
    int target = comp.syms.first(label);
    Cleanups.Construct sharer = null;
    if (target != NONE) {
      sharer = cleanups.leaveConstructsFor(comp.std.block(target));
      comp.std.set(target, StdFlag.BRANCH_TARGET);
    }
    add(ast.newGoto(NONE, NONE, sharer == null ? label : leaveThrough(sharer, label)));
  }

  /** Notes where to go on after the cleanups at a BLOCK's end, and gives the label of those. */
  private @SymId int leaveThrough(Cleanups.Construct block, @SymId int label) {
    if (block.exit == null) {
      block.exit =
          new Cleanups.SharedExit(
              newLabel(), variable("exit", comp.types.index), new LinkedHashMap<>());
    }
    Map<@SymId Integer, Integer> numbers = block.exit.numbers();
    numbers.putIfAbsent(label, numbers.size() + 1);
    assign(block.exit.choice(), build.index(numbers.get(label)));
    return block.exit.label();
  }

  /** Runs the cleanups of the innermost BLOCK, also for the jumps that share them. */
  public void endBlock() {
    Cleanups.SharedExit exit = cleanups.sharedExit();
    if (exit == null) {
      cleanups.closeConstruct();
      return;
    }
    assign(exit.choice(), build.zero);
    place(exit.label());
    cleanups.closeConstruct();
    exit.numbers()
        .forEach(
            (label, number) ->
                ifThen(ops.equal(exit.choice(), build.index(number)), () -> jump(label)));
  }

  /** Jumps by the value of an integer, if one of the SWITCH_CASE nodes has it. */
  public void jumpBy(@AstId int selector, @AstId int[] cases) {
    if (cleanups.constructsHaveAny() && anyIsPlaced(cases)) {
      int saved = save(selector);
      for (int choice : cases) {
        int value = build.integer(ast.type(saved), ast.switchCaseValue(choice));
        ifThen(ops.equal(saved, value), () -> jump(ast.switchCaseLabel(choice)));
      }
      return;
    }
    for (int choice : cases) {
      int target = comp.syms.first(ast.switchCaseLabel(choice));
      if (target != NONE) {
        comp.std.set(target, StdFlag.BRANCH_TARGET);
      }
    }
    add(ast.newSwitch(NONE, NONE, selector, comp.astli.create(cases)));
  }

  /** A label that is yet to be placed lies in the current construct. */
  private boolean anyIsPlaced(@AstId int[] cases) {
    for (int choice : cases) {
      if (comp.syms.first(ast.switchCaseLabel(choice)) != NONE) {
        return true;
      }
    }
    return false;
  }

  /** Calls a procedure, and assigns what it returns to a target or NONE. */
  public void callProcedure(
      @AstId int target, @AstId int callee, @SymId int described, @AstId int[] arguments) {
    int plain =
        build.finish(
            ast.newPlainCall(
                ast.type(target), NONE, callee, described, comp.argt.create(arguments)));
    add(
        target == NONE
            ? ast.newEvaluate(NONE, NONE, plain)
            : ast.newAssign(NONE, NONE, target, plain));
  }
}
