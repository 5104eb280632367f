package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdList;
import org.jflang.shared.ids.StdMap;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ilm.IlmBinary;

/**
 * Finds the sums and products of one body that serve only as subscripts or bounds, directly or
 * through scalar variables. These do not overflow; all other integer arithmetic wraps round.
 *
 * <pre>
 *   ix = ix + incx         ! found, if ix is a local that is used for nothing else
 *   k = k + 1              ! found, if k is a subscript in the same loop
 *   a(i + n*j) = 0         ! both found
 *   a(iand(h*31, 7)) = 0   ! wraps
 * </pre>
 */
public final class SubscriptArithmetic {
  /** A variable that advances by more is no counter, but perhaps a random generator's state. */
  private static final long LONGEST_STEP = 64;

  /** What a value is wanted for. */
  private enum Use {
    POSITION,
    /** It is the value that the statement gives to an integer variable. */
    ASSIGNED,
    OTHER,
    /** It is divided, or taken as bits, as a hash is. */
    HASHED
  }

  /** The terms and partial results of one statement, by use. */
  private static final class Uses {
    final AstSet positions = new AstSet();
    final AstSet assigned = new AstSet();
    final AstSet others = new AstSet();
    final AstSet hashed = new AstSet();

    AstSet of(Use use) {
      return switch (use) {
        case POSITION -> positions;
        case ASSIGNED -> assigned;
        case OTHER -> others;
        case HASHED -> hashed;
      };
    }

    boolean isWantedOtherwise(@AstId int node) {
      return others.contains(node) || hashed.contains(node);
    }
  }

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Aliasing aliasing;
  private final StdMap<Uses> uses = new StdMap<>();

  /** For each variable, those that are terms of the values assigned to it. */
  private final AstMap<AstList> sources = new AstMap<>();

  private final AstSet positionVariables = new AstSet();
  private final AstSet otherVariables = new AstSet();
  private final AstSet hashedVariables = new AstSet();
  private final SymSet addressed = new SymSet();

  /**
   * For each statement, the variables that give a position in the innermost loop around it, and the
   * steps of the loops in that.
   */
  private final StdMap<AstSet> loopPositions = new StdMap<>();

  /** {@code procedure} owns the body's locals, and others see those in {@code captured}. */
  public SubscriptArithmetic(
      Compilation comp, Aliasing aliasing, Body body, @SymId int procedure, SymSet captured) {
    this.comp = comp;
    this.aliasing = aliasing;
    ast = comp.ast;
    syms = comp.syms;
    StdList loops = new StdList();
    loops.add(body.first());
    loopPositions.put(body.first(), new AstSet());
    for (int stmt : body.statements()) {
      int node = comp.std.ast(stmt);
      loopPositions.put(stmt, loopPositions.get(loops.last()));
      scan(stmt, node);
      if (ast.is(node, AstKind.LOOP)
          && loops.size() > 1
          && ast.loopControlStep(ast.loopControl(node)) != NONE) {
        loopPositions.get(stmt).add(ast.loopControlStep(ast.loopControl(node)));
      }
      if (ast.is(node, AstKind.LOOP) || ast.is(node, AstKind.DO_WHILE)) {
        loops.add(stmt);
        loopPositions.put(stmt, new AstSet());
      } else if (ast.is(node, AstKind.END_DO)) {
        loops.removeLast();
      }
    }
    spread(positionVariables, false);
    spread(hashedVariables, false);
    for (int variable : sources.keys()) {
      int sym = ast.identSym(variable);
      if (captured.contains(sym) || !isPrivateTo(procedure, sym)) {
        otherVariables.add(variable);
      }
    }
    spread(otherVariables, true);
  }

  /** Whether an operation of a statement cannot overflow. */
  public boolean includes(@StdId int stmt, @AstId int operation) {
    Uses found = uses.get(stmt);
    // LLVM computes it once, and keeps the promise only if each use makes it.
    if (loopPositions.get(stmt).contains(operation) && !found.others.contains(operation)) {
      return true;
    }
    if (found.isWantedOtherwise(operation)) {
      return false;
    }
    if (!found.assigned.contains(operation)) {
      return found.positions.contains(operation);
    }
    int target = ast.assignTarget(comp.std.ast(stmt));
    return isOnlyPosition(target)
        || (isSmallStep(target, ast.assignValue(comp.std.ast(stmt)))
            && loopPositions.get(stmt).contains(target));
  }

  private boolean isOnlyPosition(@AstId int variable) {
    return !hashedVariables.contains(variable)
        && (isSavedBound(variable) || !otherVariables.contains(variable));
  }

  /** The compiler also compares the bounds that it has saved, and stores them in descriptors. */
  private boolean isSavedBound(@AstId int variable) {
    return isSavedIndex(variable) && positionVariables.contains(variable);
  }

  private boolean isSavedIndex(@AstId int variable) {
    return comp.constancy.settled(ast.identSym(variable)) && ast.type(variable) == comp.types.index;
  }

  private boolean isSmallStep(@AstId int variable, @AstId int value) {
    if (!ast.is(value, AstKind.BINARY)
        || ast.binaryOperator(value) == Operator.MUL
        || ast.binaryLeft(value) != variable
        || !comp.constants.isInteger(ast.binaryRight(value))) {
      return false;
    }
    long step = comp.constants.longOf(ast.binaryRight(value));
    return -LONGEST_STEP <= step && step <= LONGEST_STEP;
  }

  private boolean isPrivateTo(@SymId int procedure, @SymId int variable) {
    return aliasing.isLocalTo(procedure, variable)
        && !syms.has(variable, SymFlag.DUMMY)
        && !syms.has(variable, SymFlag.RESULT)
        && !addressed.contains(variable);
  }

  /** Adds the variables whose values flow into those of a set. */
  private void spread(AstSet variables, boolean stopsAtBounds) {
    AstList pending = new AstList();
    pending.addAll(variables.toArray());
    while (!pending.isEmpty()) {
      int variable = pending.removeLast();
      if (sources.containsKey(variable) && !(stopsAtBounds && isSavedBound(variable))) {
        for (int source : sources.get(variable).toArray()) {
          if (variables.add(source)) {
            pending.add(source);
          }
        }
      }
    }
  }

  private void scan(@StdId int stmt, @AstId int node) {
    Walk walk = new Walk();
    int target = ast.is(node, AstKind.ASSIGN) ? ast.assignTarget(node) : NONE;
    if (ast.is(target, AstKind.IDENT) && isWideInteger(target)) {
      walk.add(
          isSavedIndex(target) ? withoutFloor(ast.assignValue(node), walk) : ast.assignValue(node),
          Use.ASSIGNED);
      if (!sources.containsKey(target)) {
        sources.put(target, new AstList());
      }
    } else {
      walk.addOperands(node, Use.OTHER);
    }
    walk.finish();
    uses.put(stmt, walk.found);
    for (Use use : Use.values()) {
      for (int term : walk.found.of(use).toArray()) {
        if (ast.is(term, AstKind.IDENT)) {
          note(stmt, term, use);
        }
      }
    }
  }

  /** An extent or an upper bound is raised to its least value. */
  private @AstId int withoutFloor(@AstId int value, Walk walk) {
    if (!ast.is(value, AstKind.MACHINE_BINARY)
        || ast.machineBinaryOperator(value) != IlmBinary.MAXIMUM) {
      return value;
    }
    walk.add(ast.machineBinaryRight(value), Use.OTHER);
    return ast.machineBinaryLeft(value);
  }

  private void note(@StdId int stmt, @AstId int variable, Use use) {
    switch (use) {
      case POSITION -> {
        positionVariables.add(variable);
        loopPositions.get(stmt).add(variable);
      }
      case ASSIGNED -> sources.get(ast.assignTarget(comp.std.ast(stmt))).add(variable);
      case OTHER -> otherVariables.add(variable);
      case HASHED -> hashedVariables.add(variable);
    }
  }

  /** Narrower integers overflow too easily, and no loop gains from them. */
  private boolean isWideInteger(@AstId int expr) {
    return comp.types.isInteger(ast.type(expr)) && comp.types.kind(ast.type(expr)) >= Integer.BYTES;
  }

  /** Hands each use down through sums, products and conversions that widen. */
  private final class Walk {
    final Uses found = new Uses();
    private final Deque<Use> pendingUses = new ArrayDeque<>();
    private final AstList pending = new AstList();

    void add(@AstId int node, Use use) {
      if (node != NONE && ast.alias(node) == NONE) {
        Use kept = isWideInteger(node) ? use : Use.OTHER;
        if (found.of(kept).add(node)) {
          pending.add(node);
          pendingUses.push(kept);
        }
      }
    }

    void finish() {
      while (!pending.isEmpty()) {
        addOperands(pending.removeLast(), pendingUses.pop());
      }
    }

    void addOperands(@AstId int node, Use use) {
      switch (ast.kind(node)) {
        case ADDRESS_OF -> addressed.add(ast.addressOfSym(node));
        case OFFSET -> {
          add(ast.offsetBase(node), Use.OTHER);
          add(ast.offsetIndex(node), Use.POSITION);
        }
        case LOOP_CONTROL -> {
          add(ast.loopControlFirst(node), Use.POSITION);
          add(ast.loopControlLast(node), Use.POSITION);
          add(ast.loopControlStep(node), Use.POSITION);
        }
        case COPY_BYTES, FILL_BYTES -> addEach(node, Use.POSITION);
        case UNARY, PARENS -> addEach(node, use);
        case BINARY ->
            addEach(
                node,
                switch (ast.binaryOperator(node)) {
                  case ADD, SUB, MUL -> use;
                  case DIV -> Use.HASHED;
                  default -> Use.OTHER;
                });
        case CONVERT -> addEach(node, widens(node) ? use : Use.OTHER);
        case MACHINE_BINARY ->
            addEach(
                node,
                switch (ast.machineBinaryOperator(node)) {
                  case ADD, SUBTRACT, MINIMUM, MAXIMUM -> Use.OTHER;
                  default -> Use.HASHED;
                });
        default -> addEach(node, Use.OTHER);
      }
    }

    private void addEach(@AstId int node, Use use) {
      ast.forEachChild(node, operand -> add(operand, use));
    }

    private boolean widens(@AstId int conversion) {
      return comp.types.kind(ast.type(conversion))
          >= comp.types.kind(ast.type(ast.convertOperand(conversion)));
    }
  }
}
