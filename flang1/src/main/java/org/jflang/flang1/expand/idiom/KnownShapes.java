package org.jflang.flang1.expand.idiom;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.expand.assign.AssignmentRules;
import org.jflang.flang1.expand.assign.ShapeFacts;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicNature;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Optimization;

/**
 * Knows when an allocatable already has the shape of the value that it is assigned: when it is an
 * operand itself, as in {@code a = a + b}, or has conformed with one in the statements just before.
 * LLVM then sees one address for it, and the loops may be fused.
 */
public final class KnownShapes extends AbstractExpander implements ShapeFacts {
  private final AssignmentRules assignmentRules;

  /** Whole arrays that have one shape now. */
  private final AstSet conforming = new AstSet();

  public KnownShapes(ProcedureContext context, AssignmentRules assignmentRules) {
    super(context);
    this.assignmentRules = assignmentRules;
  }

  @Override
  public boolean alreadyFits(@AstId int target, @AstId int source) {
    if (!isPlain(target)) {
      return false;
    }
    AstList operands = conformingOperands(source);
    return operands.contains(target) || (conforming.contains(target) && holdsAny(operands));
  }

  private boolean isPlain(@AstId int target) {
    int type = ast.type(target);
    return ast.shape(target) != NONE
        && !ast.has(target, AstFlag.CALLS)
        && !types.isCharacter(type)
        && scratch.suits(type);
  }

  private boolean holdsAny(AstList arrays) {
    for (int array : arrays.toArray()) {
      if (conforming.contains(array)) {
        return true;
      }
    }
    return false;
  }

  /** Moves on past a statement, which has been expanded. */
  public void pass(@AstId int statement, boolean isUnderMask) {
    int target = ast.is(statement, AstKind.ASSIGN) ? ast.assignTarget(statement) : NONE;
    if (!comp.optimizations.isOn(Optimization.REALLOCATION_ELISION)
        || isUnderMask
        || target == NONE
        || !isPlain(target)
        || ast.has(ast.assignValue(statement), AstFlag.CALLS)
        || assignmentRules.passesOnStatus(target, ast.assignValue(statement))) {
      conforming.clear();
      return;
    }
    AstList arrays = conformingOperands(ast.assignValue(statement));
    if (!holdsAny(arrays)) {
      conforming.clear();
    }
    arrays.add(target);
    for (int array : arrays.toArray()) {
      if (isWholeArray(array)) {
        conforming.add(array);
      }
    }
  }

  /** A variable or a component of one, which no subscript or pointer selects. */
  private boolean isWholeArray(@AstId int designator) {
    for (int part = designator; part != NONE; part = comp.symbols.parent(part)) {
      int name = comp.symbols.whole(part);
      if (name == NONE || context.aliasing().mayHaveOtherName(name)) {
        return false;
      }
    }
    return comp.symbols.rank(comp.symbols.whole(designator)) > 0;
  }

  /** The arrays in an expression that certainly have its shape. */
  private AstList conformingOperands(@AstId int source) {
    AstList arrays = new AstList();
    AstWalker.walk(
        ast,
        (node, walk) -> {
          if (ast.shape(node) != NONE) {
            arrays.add(node);
            enterElemental(node, walk);
          }
        },
        source);
    return arrays;
  }

  private void enterElemental(@AstId int node, AstWalker walk) {
    switch (ast.kind(node)) {
      case UNARY, BINARY, PARENS, CONVERT -> walk.enter(node);
      case INTRINSIC -> walk.add(conformingArguments(node));
      case CALL -> walk.add(conformingActuals(node));
      default -> {}
    }
  }

  /** Those of the first two arguments of an elemental intrinsic that must have its shape. */
  private @AstId int[] conformingArguments(@AstId int reference) {
    Intrinsic id = ast.intrinsicId(reference);
    AstList conforming = new AstList();
    if (id.nature() == IntrinsicNature.ELEMENTAL) {
      conforming.add(argument(reference, 0));
      // The second of these is optional, or only a mold.
      boolean needsSecond =
          id != Intrinsic.CMPLX
              && id != Intrinsic.OUT_OF_RANGE
              && id != Intrinsic.NEXT
              && id != Intrinsic.PREVIOUS;
      if (needsSecond && argument(reference, 1) != NONE) {
        conforming.add(argument(reference, 1));
      }
    }
    return conforming.toArray();
  }

  /** The arguments of an elemental reference that cannot be absent. */
  private @AstId int[] conformingActuals(@AstId int call) {
    AstList conforming = new AstList();
    if (comp.symbols.isOverArrays(call)) {
      @SymId int[] dummies = syms.members(comp.symbols.calleeInterface(call));
      @AstId int[] actuals = comp.symbols.actuals(call);
      for (int i = 0; i < actuals.length; i++) {
        if (actuals[i] != NONE && !syms.has(dummies[i], SymFlag.OPTIONAL)) {
          conforming.add(actuals[i]);
        }
      }
    }
    return conforming.toArray();
  }
}
