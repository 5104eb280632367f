package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.AstSearch;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ilm.IlmUnary;
import org.jflang.shared.options.Switch;

/** What the body of a counted loop does. Nothing is known of one that holds another loop. */
final class LoopFacts {
  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final AstList statements = new AstList();
  private final AstSet varying = new AstSet();
  private final AstSet reassigned = new AstSet();
  private final Set<LoopAdvice> advice = EnumSet.noneOf(LoopAdvice.class);
  private final boolean isInnermost;
  private boolean isJumpedInto;

  LoopFacts(Compilation comp, @StdId int loop) {
    this.comp = comp;
    ast = comp.ast;
    syms = comp.syms;
    varying.add(ast.loopControlIndex(ast.doControl(comp.std.ast(loop))));
    int stmt = comp.std.next(loop);
    for (; !opensOrClosesLoop(comp.std.ast(stmt)); stmt = comp.std.next(stmt)) {
      int node = comp.std.ast(stmt);
      statements.add(node);
      isJumpedInto |= comp.std.has(stmt, StdFlag.BRANCH_TARGET);
      if (ast.is(node, AstKind.LOOP_HINT)) {
        advice.add(ast.loopHintAdvice(node));
      } else if (ast.is(node, AstKind.ASSIGN)
          && !varying.add(ast.assignTarget(node))
          && !addsTo(node)) {
        reassigned.add(ast.assignTarget(node));
      }
    }
    isInnermost = ast.is(comp.std.ast(stmt), AstKind.END_DO);
  }

  private boolean opensOrClosesLoop(@AstId int node) {
    return ast.is(node, AstKind.DO)
        || ast.is(node, AstKind.DO_WHILE)
        || ast.is(node, AstKind.END_DO);
  }

  /**
   * Whether the loop takes as long as its additions to a total, which must keep their order.
   * Vectors would then only add overhead.
   */
  boolean waitsForTotal() {
    if (!isInnermost || comp.options.has(Switch.REASSOCIATE)) {
      return false;
    }
    AstSet assigned = new AstSet();
    boolean hasTotal = false;
    for (int node : statements.toArray()) {
      if (ast.is(node, AstKind.ASSIGN) && assigned.add(ast.assignTarget(node))) {
        hasTotal |= addsTo(node) && isOrderedTotal(ast.assignTarget(node));
      }
    }
    return hasTotal && !AstSearch.holds(ast, statements.toArray(), this::isCostly);
  }

  /** Whether it computes with reals, and has nothing that keeps it from running under masks. */
  boolean suitsMasks() {
    return isInnermost
        && !isJumpedInto
        && AstSearch.holds(ast, statements.toArray(), this::isFloating)
        && !AstSearch.holds(ast, statements.toArray(), this::leavesVectors);
  }

  private boolean isFloating(@AstId int node) {
    return comp.types.isReal(ast.type(node)) || comp.types.isComplex(ast.type(node));
  }

  /** Whether a node jumps, or calls something. */
  private boolean leavesVectors(@AstId int node) {
    return switch (ast.kind(node)) {
      case GOTO, SWITCH, RETURN, PLAIN_CALL, RUNTIME_CALL -> true;
      case MATH ->
          switch (ast.mathFunction(node)) {
            case SQRT, TRUNCATE, ROUND, FLOOR, CEILING, COPY_SIGN, FUSED_MULTIPLY_ADD -> false;
            default -> true;
          };
      case BINARY -> ast.binaryOperator(node) == Operator.XTOX;
      default -> false;
    };
  }

  private boolean addsTo(@AstId int assignment) {
    int value = ast.assignValue(assignment);
    return ast.is(value, AstKind.BINARY)
        && (ast.binaryOperator(value) == Operator.ADD || ast.binaryOperator(value) == Operator.SUB)
        && (ast.binaryLeft(value) == ast.assignTarget(assignment)
            || ast.binaryRight(value) == ast.assignTarget(assignment));
  }

  private boolean isOrderedTotal(@AstId int target) {
    return (comp.types.isReal(ast.type(target)) || comp.types.isComplex(ast.type(target)))
        && !reassigned.contains(target)
        && (ast.is(target, AstKind.IDENT)
            ? !syms.has(ast.identSym(target), SymFlag.PARTIAL_RESULT)
                || comp.options.has(Switch.ORDERED_REDUCTIONS)
            : !moves(target));
  }

  private boolean isCostly(@AstId int node) {
    return switch (ast.kind(node)) {
      case MATH, PLAIN_CALL -> true;
      case BINARY ->
          ast.binaryOperator(node) == Operator.DIV || ast.binaryOperator(node) == Operator.XTOX;
      case MACHINE_UNARY ->
          ast.machineUnaryOperator(node) == IlmUnary.ABSOLUTE
              && comp.types.isComplex(ast.type(ast.machineUnaryOperand(node)));
      default -> false;
    };
  }

  private boolean moves(@AstId int memory) {
    return AstSearch.holds(ast, new @AstId int[] {ast.memoryAddress(memory)}, varying::contains);
  }

  /**
   * Whether no trip uses an array element that another stores. The program's word is not enough:
   * each trip may use the same scratch array, by storing before it loads, and may add to an array
   * that is being reduced.
   */
  boolean hasIndependentTrips() {
    boolean isAsserted = advice.contains(LoopAdvice.INDEPENDENT);
    if (!isInnermost
        || advice.contains(LoopAdvice.ORDERED)
        || !(isAsserted || advice.contains(LoopAdvice.CONCURRENT))) {
      return false;
    }
    SymSet stored = new SymSet();
    boolean hasStoredShared = false;
    for (int node : statements.toArray()) {
      int target = ast.is(node, AstKind.ASSIGN) ? ast.assignTarget(node) : NONE;
      boolean doubtsShared = hasStoredShared && !isAsserted;
      boolean reloads =
          AstSearch.holds(
              ast,
              ast.is(target, AstKind.MEMORY)
                  ? new @AstId int[] {ast.assignValue(node), ast.memoryAddress(target)}
                  : new @AstId int[] {node},
              load ->
                  ast.is(load, AstKind.MEMORY)
                      && !isDescriptorField(load)
                      && (stored.contains(ast.memoryVariable(load))
                          || (doubtsShared && isShared(load))));
      if (reloads || (target != NONE && !isStoreOfOneTrip(target))) {
        return false;
      }
      if (ast.is(target, AstKind.MEMORY)) {
        stored.add(ast.memoryVariable(target));
        hasStoredShared |= isShared(target);
      }
    }
    return true;
  }

  private boolean isDescriptorField(@AstId int memory) {
    int variable = ast.memoryVariable(memory);
    return variable != NONE
        && ast.memoryReach(memory) == Reach.STORAGE
        && comp.layout.representation(variable) != Representation.DIRECT;
  }

  /** ILM leaves out of the promise the stores to a variable's own address. */
  private boolean isStoreOfOneTrip(@AstId int target) {
    if (ast.is(target, AstKind.IDENT)) {
      return syms.container(ast.identSym(target)) == NONE;
    }
    int variable = ast.memoryVariable(target);
    return variable != NONE && !syms.has(variable, SymFlag.PARTIAL_RESULT) && moves(target);
  }

  private boolean isShared(@AstId int memory) {
    int variable = ast.memoryVariable(memory);
    return ast.memoryReach(memory) == Reach.ANY
        || syms.container(variable) != NONE
        || syms.has(variable, SymFlag.TARGET)
        || syms.has(variable, SymFlag.ASSOCIATE_NAME);
  }
}
