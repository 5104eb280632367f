package org.jflang.flang1.transform.nests;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.transform.expand.Ops;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmUnary;

/**
 * Works out when the memory that a nest uses allows several of its outer trips to run side by side.
 * Declared extents are not trusted, so the answer is a test on addresses, made before the nest.
 */
final class Dependences {
  private static final int MOST_TESTS = 24;

  /**
   * An element that moves with an inner loop, as {@code a(i, j + 1)} does.
   *
   * @param pattern the MEMORY node without the constant beside the outer index
   * @param shift that constant
   */
  record Column(@AstId int pattern, long shift) {}

  private final Compilation comp;
  private final Ast ast;
  private final Ops ops;
  private final Nest nest;
  private final NestUses found;
  private final @AstId int outer;

  /** For the uses of loops in which a later outer trip takes up what an earlier one stored. */
  final Map<NestUses.Use, Column> kept = new LinkedHashMap<>();

  Dependences(Compilation comp, Ops ops, Nest nest, NestUses found) {
    this.comp = comp;
    this.ops = ops;
    this.nest = nest;
    this.found = found;
    ast = comp.ast;
    outer = nest.index(nest.head);
    for (NestUses.Use use : found.uses) {
      if (use.isWrite() && use.part().isLoop()) {
        keepIfReused(use);
      }
    }
  }

  private void keepIfReused(NestUses.Use write) {
    List<NestUses.Use> family = found.uses.stream().filter(use -> areKin(write, use)).toList();
    boolean isReused =
        !found.mentions(write.memory(), outer)
            || family.stream().anyMatch(use -> use.memory() != write.memory());
    if (isReused && family.stream().allMatch(NestUses.Use::isSure)) {
      family.forEach(use -> kept.put(use, column(use.memory())));
    }
  }

  /** Whether two uses in one loop can meet only in the same inner trip, if columns are apart. */
  private boolean areKin(NestUses.Use one, NestUses.Use other) {
    return one.part().isLoop()
        && one.part().equals(other.part())
        && found.mentions(one.memory(), nest.index(one.part().loop()))
        && column(one.memory()).pattern() == column(other.memory()).pattern();
  }

  private Column column(@AstId int memory) {
    AstList shifted = new AstList();
    found.holds(
        memory,
        node -> {
          if (isShiftedIndex(node)) {
            shifted.add(node);
          }
          return false;
        });
    if (shifted.size() != 1
        || found.mentions(replaced(memory, shifted.last(), first(nest.head)), outer)) {
      return new Column(memory, 0);
    }
    long shift = comp.constants.longOf(ast.binaryRight(shifted.last()));
    return new Column(
        replaced(memory, shifted.last(), outer),
        ast.binaryOperator(shifted.last()) == Operator.ADD ? shift : -shift);
  }

  private boolean isShiftedIndex(@AstId int node) {
    return ast.is(node, AstKind.BINARY)
        && (ast.binaryOperator(node) == Operator.ADD || ast.binaryOperator(node) == Operator.SUB)
        && ast.binaryLeft(node) == outer
        && comp.constants.isInteger(ast.binaryRight(node));
  }

  /**
   * The test, or NONE if there can be none. It may be evaluated only if every loop has trips, and
   * takes the outer loop's bounds from its DO statement.
   */
  @AstId
  int test() {
    AstSet made = new AstSet();
    int all = comp.build.logical(true);
    int count = 0;
    for (NestUses.Use write : found.uses) {
      for (NestUses.Use other : found.uses) {
        if (!write.isWrite() || !found.mayMeet(other.memory(), write.memory())) {
          continue;
        }
        int test = isRegular(write) && isRegular(other) ? test(write, other) : NONE;
        if (test == NONE || (made.add(test) && ++count > MOST_TESTS)) {
          return NONE;
        }
        all = ops.and(all, test);
      }
    }
    return all;
  }

  private @AstId int test(NestUses.Use write, NestUses.Use other) {
    int stride = stride(write, nest.head);
    if (areKin(write, other)) {
      int moves = isAtMost(bytes(write), magnitude(stride(write, write.part().loop())));
      return found.mentions(write.memory(), outer)
          ? ops.and(moves, isWithin(inOneTrip(write), stride))
          : moves;
    }
    Span one = widened(inOneTrip(write), stride, nest.head);
    Span two = widened(inOneTrip(other), stride(other, nest.head), nest.head);
    int apart = ops.or(isAtMost(one.end(), two.start()), isAtMost(two.end(), one.start()));
    boolean isKept = kept.containsKey(write) || kept.containsKey(other);
    if (isKept || stride != stride(other, nest.head)) {
      return apart;
    }
    one = inOneTrip(write);
    two = inOneTrip(other);
    Span both = new Span(ops.min(one.start(), two.start()), ops.max(one.end(), two.end()));
    return write.memory() == other.memory()
        ? isWithin(both, stride)
        : ops.or(apart, isWithin(both, stride));
  }

  /** Addresses as integers; the end is past the last byte. */
  private record Span(@AstId int start, @AstId int end) {}

  private @AstId int isWithin(Span span, @AstId int stride) {
    return isAtMost(ops.minus(span.end(), span.start()), magnitude(stride));
  }

  private @AstId int isAtMost(@AstId int left, @AstId int right) {
    return ops.binary(Operator.LE, left, right);
  }

  private @AstId int magnitude(@AstId int number) {
    return ops.max(number, ops.minus(comp.build.zero, number));
  }

  private @AstId int bytes(NestUses.Use use) {
    return comp.build.index(comp.layout.elementBytes(ast.type(use.memory())));
  }

  /** What a use covers in the first outer trip. */
  private Span inOneTrip(NestUses.Use use) {
    int address = replaced(ast.memoryAddress(use.memory()), outer, first(nest.head));
    int loop = use.part().loop();
    if (loop != NONE) {
      address = replaced(address, nest.index(loop), first(loop));
    }
    int start =
        ops.machine(comp.types.index, IlmUnary.FREEZE, ops.convert(address, comp.types.index));
    Span element = new Span(start, ops.plus(start, bytes(use)));
    return loop == NONE ? element : widened(element, stride(use, loop), loop);
  }

  private Span widened(Span span, @AstId int stride, @StdId int loop) {
    int reach = ops.times(stride, distance(loop));
    return new Span(
        ops.plus(span.start(), ops.min(reach, comp.build.zero)),
        ops.plus(span.end(), ops.max(reach, comp.build.zero)));
  }

  @AstId
  int first(@StdId int loop) {
    return bound(loop, ast.loopControlFirst(nest.control(loop)));
  }

  @AstId
  int last(@StdId int loop) {
    return bound(loop, ast.loopControlLast(nest.control(loop)));
  }

  private @AstId int bound(@StdId int loop, @AstId int written) {
    return loop == nest.head ? written : found.resolved(written);
  }

  /** From a loop's first index to its last. */
  @AstId
  int distance(@StdId int loop) {
    return ops.machine(
        IlmBinary.SUBTRACT,
        ops.convert(last(loop), comp.types.index),
        ops.convert(first(loop), comp.types.index));
  }

  /** Whether an address moves evenly with the indices, and can be computed before the nest. */
  private boolean isRegular(NestUses.Use use) {
    return stride(use, nest.head) != NONE
        && ((use.isSure() && nest.guard == NONE) || isHarmless(ast.memoryAddress(use.memory())));
  }

  /** Whether evaluating an expression cannot fail, though the program might not have done so. */
  boolean isHarmless(@AstId int expr) {
    return !found.holds(
        expr,
        node ->
            switch (ast.kind(node)) {
              case MEMORY -> true;
              case IDENT -> comp.syms.has(ast.identSym(node), SymFlag.OPTIONAL);
              case BINARY -> ast.binaryOperator(node) == Operator.DIV;
              case MACHINE_BINARY ->
                  ast.machineBinaryOperator(node) != IlmBinary.MAXIMUM
                      && ast.machineBinaryOperator(node) != IlmBinary.MINIMUM;
              default -> false;
            });
  }

  /** By how many bytes a use moves when a loop's index grows by 1; NONE if that varies. */
  private @AstId int stride(NestUses.Use use, @StdId int loop) {
    return slope(ast.memoryAddress(use.memory()), nest.index(loop), use.part());
  }

  private @AstId int slope(@AstId int expr, @AstId int index, Nest.Part part) {
    if (expr == index) {
      return comp.build.index(1);
    }
    if (expr == outer
        || (part.isLoop() && expr == nest.index(part.loop()))
        || found.isInvariant(expr)) {
      return comp.build.zero;
    }
    return switch (ast.kind(expr)) {
      case OFFSET ->
          combined(
              slope(ast.offsetBase(expr), index, part),
              slope(ast.offsetIndex(expr), index, part),
              ast.offsetScale(expr));
      case PARENS -> slope(ast.parensOperand(expr), index, part);
      case CONVERT -> isWidening(expr) ? slope(ast.convertOperand(expr), index, part) : NONE;
      case BINARY -> binarySlope(expr, index, part);
      default -> NONE;
    };
  }

  private boolean isWidening(@AstId int conversion) {
    int from = ast.type(ast.convertOperand(conversion));
    int to = ast.type(conversion);
    return comp.types.isInteger(from)
        && comp.types.isInteger(to)
        && comp.types.kind(to) >= comp.types.kind(from);
  }

  private @AstId int binarySlope(@AstId int expr, @AstId int index, Nest.Part part) {
    int left = ast.binaryLeft(expr);
    int right = ast.binaryRight(expr);
    return switch (ast.binaryOperator(expr)) {
      case ADD -> combined(slope(left, index, part), slope(right, index, part), 1);
      case SUB -> combined(slope(left, index, part), slope(right, index, part), -1);
      case MUL -> {
        int factor = found.isInvariant(left) ? left : right;
        int slope =
            found.isInvariant(factor) ? slope(factor == left ? right : left, index, part) : NONE;
        yield slope == NONE ? NONE : ops.times(slope, ops.convert(factor, comp.types.index));
      }
      default -> NONE;
    };
  }

  private @AstId int combined(@AstId int one, @AstId int other, long factor) {
    return one == NONE || other == NONE ? NONE : ops.plus(one, ops.timesConstant(other, factor));
  }

  private @AstId int replaced(@AstId int expr, @AstId int old, @AstId int replacement) {
    Substitution substitution = new Substitution(comp);
    substitution.put(old, replacement);
    return substitution.apply(expr);
  }
}
