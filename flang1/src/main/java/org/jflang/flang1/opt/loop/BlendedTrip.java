package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.analysis.Address;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Reduction;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ilm.IlmBinary;

/**
 * One trip of a loop without its branches. Each value gets a variable of its own, a choice picks
 * among those of the arms, and all stores come last. Whether the loads that the source skips are
 * safe, and whether the stores may wait, is for the caller to decide.
 */
final class BlendedTrip {
  private static final int MOST_CHOICES_IN_AN_ADDRESS = 2;
  private static final int MOST_SUBSTITUTIONS_DEEP = 8;

  /** An array and its subscripts, without what is added to those that are not constants. */
  private record Neighbourhood(@AstId int array, List<Affine> subscripts) {}

  /** What holds on every way to some place in the trip. */
  private static final class Path {
    /** Of the scalars and elements that have been assigned, if only on some ways. */
    final Map<@AstId Integer, @AstId Integer> values = new LinkedHashMap<>();

    final Set<@AstId Integer> assigned = new HashSet<>();
    final Set<@AstId Integer> used = new HashSet<>();
    final Set<Neighbourhood> visited = new HashSet<>();
    final Map<@AstId Integer, @AstId Integer> maskedLoads = new HashMap<>();

    /** Gives a value on this way, and a stand-in on the others. */
    Mask mask = (value, idle) -> value;

    Path fork() {
      Path copy = new Path();
      copy.maskedLoads.putAll(maskedLoads);
      copy.values.putAll(values);
      copy.assigned.addAll(assigned);
      copy.used.addAll(used);
      copy.visited.addAll(visited);
      copy.mask = mask;
      return copy;
    }

    void join(Path one, Path other) {
      one.assigned.stream().filter(other.assigned::contains).forEach(assigned::add);
      one.used.stream().filter(other.used::contains).forEach(used::add);
      one.visited.stream().filter(other.visited::contains).forEach(visited::add);
    }
  }

  private interface Mask {
    @AstId
    int choose(@AstId int value, @AstId int idle);
  }

  private final Compilation comp;
  private final Ast ast;
  private final Ops ops;
  private final LoopBuilder make;
  private final LoopAnalyses analyses;
  private final VectorCosts costs;
  private final LoopStmt loop;
  private final TripScalars scalars;
  private final AstSet masked;
  private final SingleAssignments code;
  private final Path whole = new Path();

  /** The scalars and elements that it reads, each after those that its address reads. */
  private final Set<@AstId Integer> reads = new LinkedHashSet<>();

  private int depth;
  private boolean hasFailed;
  private boolean sparesMasks;
  private boolean choosesSubscripts;

  /** {@code masked} are the elements that are to be loaded only where the source loads them. */
  BlendedTrip(LoopPass pass, LoopStmt loop, AstSet masked) {
    this.masked = masked;
    this.loop = loop;
    comp = pass.comp;
    ast = comp.ast;
    ops = pass.ops;
    make = pass.make;
    analyses = pass.analyses;
    costs = pass.costs.vectors;
    scalars = analyses.scalarsOf(loop);
    code = new SingleAssignments(comp, ops, make);
  }

  /** The new body. Null if there is none, or if LLVM would make the same of the old. */
  List<Stmt> body() {
    follow(loop.body, whole);
    for (Map.Entry<@AstId Integer, @AstId Integer> last : whole.values.entrySet()) {
      @AstId int target = last.getKey();
      if (ast.is(target, AstKind.MEMORY) || analyses.isLiveAfter(loop, target)) {
        // A choice between logical values would not keep their bits.
        hasFailed |= !whole.assigned.contains(target) || comp.types.isLogical(ast.type(target));
        code.add(make.assign(loop, target, last.getValue()));
      }
    }
    if (hasFailed) {
      return null;
    }
    sparesMasks |= code.shareCostlyOperations();
    return sparesMasks ? code.statements() : null;
  }

  boolean choosesSubscripts() {
    return choosesSubscripts;
  }

  /** The scalars and elements that some trips of the source do not use. */
  List<@AstId Integer> speculativeReads() {
    return reads.stream().filter(read -> !whole.used.contains(read)).toList();
  }

  /**
   * Whether every trip of the source uses an element a few steps from one, or chooses another in
   * its place.
   */
  boolean visitsNeighbourOf(@AstId int element) {
    return whole.visited.contains(neighbourhoodOf(element));
  }

  private void follow(List<Stmt> statements, Path path) {
    for (Stmt stmt : statements) {
      if (hasFailed) {
        return;
      }
      if (stmt instanceof IfStmt branch) {
        blend(branch, path);
      } else if (ast.is(stmt.node, AstKind.ASSIGN)) {
        assign(stmt, path);
      } else if (ast.is(stmt.node, AstKind.LOOP_HINT)) {
        code.add(stmt);
      } else {
        hasFailed = !ast.is(stmt.node, AstKind.CONFORMANCE);
      }
    }
  }

  private void assign(Stmt stmt, Path path) {
    int target = ast.assignTarget(stmt.node);
    if (ast.is(target, AstKind.IDENT) && !scalars.isPrivate(target)) {
      reduce(stmt, path);
      return;
    }
    int value = code.define(stmt, evaluate(ast.assignValue(stmt.node), path));
    if (ast.is(target, AstKind.MEMORY)) {
      target = canonical(withAddress(target, path));
      use(target, path);
      sparesMasks |= depth > 0;
    }
    path.values.put(target, value);
    path.assigned.add(target);
  }

  /** A skipped step of a sum adds the zero that changes nothing, not even the sign of a zero. */
  private void reduce(Stmt stmt, Path path) {
    Reduction reduction = Reduction.ofStep(comp, stmt.node);
    int step = ast.assignValue(stmt.node);
    int type = ast.type(step);
    int written = reduction.termOf(ast, stmt.node);
    int term = evaluate(written, path);
    reads.add(reduction.target());
    use(reduction.target(), path);
    if (depth > 0) {
      boolean subtracts = ast.is(step, AstKind.BINARY) && ast.binaryOperator(step) == Operator.SUB;
      if (reduction.operator() != IlmBinary.ADD || !analyses.isLocal(reduction.target())) {
        hasFailed = true;
        return;
      }
      term =
          path.mask.choose(
              term,
              comp.types.isReal(type)
                  ? ops.opaque(ops.real(type, subtracts ? 0.0 : -0.0))
                  : ops.number(type, 0));
    }
    code.add(make.statement(stmt, new Cloner(comp).replace(written, term).copy(stmt.node)));
  }

  private void blend(IfStmt branch, Path path) {
    int test = code.define(branch, condition(ast.ifThenCondition(branch.node), path));
    Path then = arm(path, test, true);
    Path otherwise = arm(path, test, false);
    depth++;
    follow(branch.then, then);
    follow(branch.otherwise, otherwise);
    depth--;
    Set<@AstId Integer> targets = new LinkedHashSet<>(then.values.keySet());
    targets.addAll(otherwise.values.keySet());
    for (int target : targets) {
      @AstId int one = then.values.getOrDefault(target, target);
      @AstId int other = otherwise.values.getOrDefault(target, target);
      if (one == target || other == target) {
        reads.add(target);
      }
      if (one != other) {
        path.values.put(target, code.define(branch, ops.select(test, one, other)));
      } else {
        path.values.put(target, one);
      }
    }
    path.join(then, otherwise);
  }

  private Path arm(Path path, @AstId int test, boolean holds) {
    Path arm = path.fork();
    Mask outer = path.mask;
    arm.mask =
        (value, idle) ->
            outer.choose(ops.select(test, holds ? value : idle, holds ? idle : value), idle);
    return arm;
  }

  /** The condition of an IF stops as soon as its answer is known. */
  private @AstId int condition(@AstId int test, Path path) {
    if (ast.is(test, AstKind.PARENS)) {
      return condition(ast.parensOperand(test), path);
    }
    if (ast.is(test, AstKind.UNARY)) {
      return ops.not(condition(ast.unaryOperand(test), path));
    }
    if (ast.is(test, AstKind.CONVERT) && comp.types.isLogical(ast.type(ast.convertOperand(test)))) {
      return ops.convert(condition(ast.convertOperand(test), path), ast.type(test));
    }
    Operator operator = ast.is(test, AstKind.BINARY) ? ast.binaryOperator(test) : null;
    if (operator != Operator.LAND && operator != Operator.LOR) {
      return evaluate(test, path);
    }
    int first = condition(ast.binaryLeft(test), path);
    depth++;
    int second = condition(ast.binaryRight(test), arm(path, first, operator == Operator.LAND));
    depth--;
    int answer = ops.convert(comp.build.logical(operator == Operator.LOR), ast.type(test));
    return operator == Operator.LAND
        ? ops.select(first, second, answer)
        : ops.select(first, answer, second);
  }

  private @AstId int evaluate(@AstId int expr, Path path) {
    return new Cloner(comp, node -> valueOf(node, path)).copy(expr);
  }

  /** NONE for an operation. */
  private @AstId int valueOf(@AstId int node, Path path) {
    hasFailed |= comp.types.isComplex(ast.type(node));
    if (ast.alias(node) != NONE) {
      return node;
    }
    if (ast.isLvalue(node)) {
      return ast.is(node, AstKind.IDENT)
          ? read(node, path)
          : load(withAddress(node, path), path, MOST_CHOICES_IN_AN_ADDRESS);
    }
    hasFailed |= depth > 0 && (analyses.speculation().mayTrap(node) || costs.isFunction(node));
    return NONE;
  }

  private @AstId int read(@AstId int lvalue, Path path) {
    if (path.values.containsKey(lvalue)) {
      return path.values.get(lvalue);
    }
    if (masked.contains(lvalue)) {
      return path.maskedLoads.computeIfAbsent(lvalue, unused -> maskedLoad(lvalue, path));
    }
    sparesMasks |=
        depth > 0 && !path.used.contains(lvalue) && !analyses.speculation().isSafe(lvalue);
    reads.add(lvalue);
    use(lvalue, path);
    return lvalue;
  }

  private @AstId int maskedLoad(@AstId int element, Path path) {
    int value = make.variable("loaded", ast.type(element));
    int isActive = path.mask.choose(comp.build.logical(true), comp.build.logical(false));
    code.add(make.assign(loop, value, ops.number(ast.type(element), 0)));
    make.branch(loop, isActive, List.of(make.assign(loop, value, element)), List.of())
        .forEach(code::add);
    return value;
  }

  private void use(@AstId int lvalue, Path path) {
    path.used.add(lvalue);
    Neighbourhood near = neighbourhoodOf(lvalue);
    if (near != null) {
      path.visited.add(near);
    }
  }

  private @AstId int load(@AstId int memory, Path path, int choices) {
    @AstId int[] selects = AstWalker.all(ast, this::variesByTrip, memory);
    if (selects.length == 0 || choices == 0) {
      return read(canonical(memory), path);
    }
    int test = ast.selectCondition(selects[0]);
    Path then = arm(path, test, true);
    Path otherwise = arm(path, test, false);
    int one = load(chosen(memory, test, true), then, choices - 1);
    int other = load(chosen(memory, test, false), otherwise, choices - 1);
    path.join(then, otherwise);
    path.visited.addAll(then.visited);
    path.visited.addAll(otherwise.visited);
    sparesMasks = true;
    choosesSubscripts = true;
    return ops.select(test, one, other);
  }

  private boolean variesByTrip(@AstId int node) {
    Effects written = analyses.effects(loop);
    AstWalker.NodeTest isNew = part -> ast.is(part, AstKind.IDENT) && !written.uses(part);
    return ast.is(node, AstKind.SELECT)
        && (!written.isInvariant(node) || AstWalker.any(ast, isNew, node));
  }

  private @AstId int chosen(@AstId int expr, @AstId int test, boolean holds) {
    Ast.Rewriter arm =
        node ->
            ast.is(node, AstKind.SELECT) && ast.selectCondition(node) == test
                ? chosen(holds ? ast.selectIfTrue(node) : ast.selectIfFalse(node), test, holds)
                : NONE;
    return new Cloner(comp, arm).copy(expr);
  }

  /** A MEMORY whose address is in terms of the index and of what the loop does not change. */
  private @AstId int withAddress(@AstId int memory, Path path) {
    int address = ast.memoryAddress(memory);
    int expanded = expanded(evaluate(address, path), MOST_SUBSTITUTIONS_DEEP);
    return new Cloner(comp).replace(address, expanded).copy(memory);
  }

  private @AstId int expanded(@AstId int expr, int levels) {
    Ast.Rewriter definition =
        node -> {
          if (comp.types.isLogical(ast.type(node)) || comp.types.isReal(ast.type(node))) {
            return node;
          }
          return code.valueOf(node) == NONE ? NONE : expanded(code.valueOf(node), levels - 1);
        };
    return levels == 0 ? expr : new Cloner(comp, definition).copy(expr);
  }

  /** Equal subscripts get one spelling, and so their elements one node. */
  private @AstId int canonical(@AstId int memory) {
    int element = elementOf(memory);
    if (element == NONE) {
      return memory;
    }
    @AstId int[] subscripts = comp.asd.subscripts(ast.elementSubscripts(element));
    for (int dim = 0; dim < subscripts.length; dim++) {
      subscripts[dim] = make.value(Affine.of(comp, subscripts[dim]));
    }
    int plain = ops.element(ast.elementArray(element), subscripts, false);
    return new Cloner(comp).replace(element, plain).copy(memory);
  }

  private @AstId int elementOf(@AstId int lvalue) {
    int base =
        ast.is(lvalue, AstKind.MEMORY) ? Address.of(comp, ast.memoryAddress(lvalue)).base() : NONE;
    return ast.is(base, AstKind.ELEMENT) ? base : NONE;
  }

  private Neighbourhood neighbourhoodOf(@AstId int lvalue) {
    int element = elementOf(lvalue);
    if (element == NONE) {
      return null;
    }
    List<Affine> subscripts = new ArrayList<>();
    for (int subscript : comp.asd.subscripts(ast.elementSubscripts(element))) {
      Affine value = Affine.of(comp, subscript);
      subscripts.add(value.isConstant() ? value : value.plus(-value.constant()));
    }
    return new Neighbourhood(ast.elementArray(element), subscripts);
  }
}
