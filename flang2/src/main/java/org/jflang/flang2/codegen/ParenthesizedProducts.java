package org.jflang.flang2.codegen;

import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmList;
import org.jflang.shared.ids.IlmMap;
import org.jflang.shared.ids.IlmSet;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.ilm.IlmUnary;

/**
 * Keeps LLVM from fusing a multiplication and an addition across parentheses. It fuses only if both
 * allow it, so each of them that is in sight withholds its leave. A fence, which would stop
 * vectorisation, is needed only where neither is, as in {@code rounded = (x)}.
 */
final class ParenthesizedProducts {
  private final Ilm ops;
  private final IlmSet unfused = new IlmSet();
  private final IlmSet fenced = new IlmSet();

  /** For each value, the parentheses that it may be the value of, if they may hold a product. */
  private final IlmMap<IlmSet> enclosed = new IlmMap<>();

  /** The values that may be a product which was computed in another statement. */
  private final IlmSet unknown = new IlmSet();

  /** The values that may be a product which is in sight. */
  private final IlmSet products = new IlmSet();

  ParenthesizedProducts(Ilm ops, @IlmId int[] body) {
    this.ops = ops;
    for (int op : body) {
      if (ops.is(op, IlmKind.STORE)) {
        leaves(ops.storeValue(op));
      } else if (ops.is(op, IlmKind.RETURN)) {
        leaves(ops.returnValue(op));
      } else if (ops.is(op, IlmKind.CALL)) {
        ops.forEachChild(op, this::leaves);
      }
      if (IlmTypes.isReal(IlmTypes.part(ops.type(op)))) {
        follow(op);
      }
    }
  }

  /** Whether an operation must not be fused with another. */
  boolean isUnfused(@IlmId int op) {
    return unfused.contains(op);
  }

  boolean needsFence(@IlmId int parentheses) {
    return fenced.contains(parentheses);
  }

  private void follow(@IlmId int op) {
    if (passesOn(op)) {
      ops.forEachChild(op, operand -> inherit(op, operand));
      if (ops.is(op, IlmKind.UNARY) && ops.unaryOperator(op) == IlmUnary.PARENTHESES) {
        enclose(op);
      }
    } else if (ops.is(op, IlmKind.LOAD)
        || ops.is(op, IlmKind.CALL)
        || ops.is(op, IlmKind.PARAMETER)) {
      unknown.add(op);
    } else if (ops.is(op, IlmKind.BINARY)) {
      IlmBinary operator = ops.binaryOperator(op);
      if (operator == IlmBinary.ADD || operator == IlmBinary.SUBTRACT) {
        if (enclosed.containsKey(ops.binaryLeft(op)) || enclosed.containsKey(ops.binaryRight(op))) {
          unfused.add(op);
        }
      } else if (operator == IlmBinary.POWER
          || (operator == IlmBinary.MULTIPLY && !IlmTypes.isComplex(ops.type(op)))) {
        products.add(op);
      }
    }
  }

  /** Whether LLVM may find an operation to be one of its operands, but for the sign. */
  private boolean passesOn(@IlmId int op) {
    return switch (ops.kind(op)) {
      case UNARY, COMPLEX, SELECT, CONVERT -> true;
      default -> false;
    };
  }

  private void inherit(@IlmId int op, @IlmId int operand) {
    if (unknown.contains(operand)) {
      unknown.add(op);
    }
    if (products.contains(operand)) {
      products.add(op);
    }
    if (enclosed.containsKey(operand)) {
      for (int parentheses : enclosed.get(operand).toArray()) {
        parenthesesOf(op).add(parentheses);
      }
    }
  }

  private IlmSet parenthesesOf(@IlmId int value) {
    if (!enclosed.containsKey(value)) {
      enclosed.put(value, new IlmSet());
    }
    return enclosed.get(value);
  }

  private void enclose(@IlmId int parentheses) {
    if (unknown.contains(parentheses) || products.contains(parentheses)) {
      parenthesesOf(parentheses).add(parentheses);
    }
    IlmList pending = new IlmList();
    pending.add(parentheses);
    while (!pending.isEmpty()) {
      int op = pending.removeLast();
      if (products.contains(op) && unfused.add(op) && passesOn(op)) {
        ops.forEachChild(op, pending::add);
      }
    }
  }

  /** The value goes where its additions are out of sight. */
  private void leaves(@IlmId int value) {
    if (enclosed.containsKey(value)) {
      for (int parentheses : enclosed.get(value).toArray()) {
        if (unknown.contains(parentheses)) {
          fenced.add(parentheses);
        }
      }
    }
  }
}
