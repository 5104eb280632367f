package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;

/** What some statements of the loop form may read and write, and how control may pass them. */
public final class Effects {
  /** IDENT nodes. A loop assigns its index. */
  final AstSet assigned = new AstSet();

  final AstSet read = new AstSet();

  /** MEMORY nodes. */
  final AstSet stored = new AstSet();

  final AstSet loaded = new AstSet();

  private final Compilation comp;
  private final Ast ast;
  private final Aliasing aliasing;
  private final EscapeAnalysis escapes;
  private final SymMap<Integer> jumps = new SymMap<>();
  private final SymSet labels = new SymSet();

  /** A long loop is asked about one variable for each reference in it. */
  private final AstSet asked = new AstSet();

  private final AstSet writtenByOtherName = new AstSet();
  private boolean hasEntry;
  private boolean isOpaque;
  private boolean writesAnything;
  private boolean hasHint;

  Effects(
      Compilation comp,
      Aliasing aliasing,
      EscapeAnalysis escapes,
      LoopTree tree,
      List<? extends Stmt> statements) {
    this.comp = comp;
    this.aliasing = aliasing;
    this.escapes = escapes;
    ast = comp.ast;
    Stmt.forEach(
        statements,
        stmt -> {
          LoopTree.countJumps(comp, stmt.node, jumps);
          if (stmt instanceof SimpleStmt simple && simple.label != NONE) {
            labels.add(simple.label);
          }
        });
    for (int label : labels.toArray()) {
      hasEntry |= !tree.hasJumps(label, jumps.get(label));
    }
    AstWalker.walk(ast, this::note, Stmt.nodes(statements));
  }

  private void note(@AstId int node, AstWalker walk) {
    int target = targetOf(ast, node);
    if (target != NONE) {
      access(target, ast.is(target, AstKind.IDENT) ? assigned : stored);
      walk.add(operandsOf(ast, node));
      return;
    }
    switch (ast.kind(node)) {
      case IDENT -> access(node, read);
      case MEMORY -> access(node, loaded);
      case PLAIN_CALL, RUNTIME_CALL, MACHINE_ATOMIC -> {
        CallEffect effect = CallEffect.of(comp, node);
        isOpaque |= effect != CallEffect.ALLOCATES;
        writesAnything |= effect.writes();
      }
      case COPY_BYTES, FILL_BYTES, STACK_STORAGE, CLOSURE, END, RETURN -> {
        isOpaque = true;
        writesAnything = true;
      }
      case ENTRY -> hasEntry = true;
      case LOOP_HINT -> hasHint = true;
      default -> {}
    }
    walk.enter(node);
  }

  /** The IDENT or MEMORY that a statement writes by name, or NONE. */
  public static @AstId int targetOf(Ast ast, @AstId int statement) {
    return switch (ast.kind(statement)) {
      case ASSIGN -> ast.assignTarget(statement);
      case LOOP -> ast.loopControlIndex(ast.loopControl(statement));
      case TEMPORARY -> ast.accessBase(ast.temporaryArray(statement));
      case END_TEMPORARY -> ast.endTemporaryFirst(statement);
      case RELEASE -> ast.releaseFirst(statement);
      default -> NONE;
    };
  }

  /** The expressions that a statement evaluates, the address of its target among them. */
  public static @AstId int[] operandsOf(Ast ast, @AstId int statement) {
    int target = targetOf(ast, statement);
    AstList operands = new AstList();
    if (ast.is(statement, AstKind.ASSIGN)) {
      operands.add(ast.assignValue(statement));
    } else if (ast.is(statement, AstKind.LOOP)) {
      int control = ast.loopControl(statement);
      operands.add(ast.loopControlFirst(control));
      operands.add(ast.loopControlLast(control));
      operands.add(ast.loopControlStep(control));
    } else {
      ast.forEachChild(
          ast.is(statement, AstKind.TEMPORARY) ? ast.temporaryArray(statement) : statement,
          child -> operands.add(child == target ? NONE : child));
    }
    if (ast.is(target, AstKind.MEMORY)) {
      operands.add(ast.memoryAddress(target));
    }
    return operands.toArray();
  }

  private void access(@AstId int lvalue, AstSet kind) {
    kind.add(lvalue);
    if (aliasing.isVolatile(aliasing.variableOf(lvalue))) {
      isOpaque = true;
      writesAnything = true;
    }
  }

  /** Whether they do more than the variables and memory that they name can tell: call, say. */
  public boolean isOpaque() {
    return isOpaque;
  }

  /** Whether they may write what they do not name. */
  public boolean writesAnything() {
    return writesAnything;
  }

  /** Whether control may come into their midst from elsewhere. */
  public boolean hasEntry() {
    return hasEntry;
  }

  /** Whether a jump may leave them. */
  public boolean hasExit() {
    for (int label : jumps.keys()) {
      if (!labels.contains(label)) {
        return true;
      }
    }
    return false;
  }

  /** Whether control always goes through them from the first to the last. */
  public boolean isStraight() {
    return !hasEntry && jumps.isEmpty() && labels.isEmpty();
  }

  /** Whether a directive speaks of a loop among them. */
  public boolean hasHint() {
    return hasHint;
  }

  public @AstId int[] assignedScalars() {
    return assigned.toArray();
  }

  public boolean assigns(@AstId int scalar) {
    return assigned.contains(scalar);
  }

  public boolean reads(@AstId int scalar) {
    return read.contains(scalar);
  }

  /** Whether they read or assign a scalar by its name. */
  public boolean uses(@AstId int scalar) {
    return assigned.contains(scalar) || read.contains(scalar);
  }

  /** Whether an expression has one value before, during and after them. */
  public boolean isInvariant(@AstId int expr) {
    if (ast.is(expr, AstKind.IDENT)) {
      return !mayWrite(expr);
    }
    return !ast.has(expr, AstFlag.CALLS)
        && !AstWalker.any(ast, node -> ast.isLvalue(node) && mayWrite(node), expr);
  }

  /** Whether they may change an IDENT or a MEMORY. */
  public boolean mayWrite(@AstId int lvalue) {
    return assigned.contains(lvalue)
        || (writesAnything && escapes.mayChangeInCall(lvalue))
        || writesByOtherName(lvalue);
  }

  private boolean writesByOtherName(@AstId int lvalue) {
    if (asked.add(lvalue) && (mayAliasAny(lvalue, stored) || mayAliasAny(lvalue, assigned))) {
      writtenByOtherName.add(lvalue);
    }
    return writtenByOtherName.contains(lvalue);
  }

  private boolean mayAliasAny(@AstId int lvalue, AstSet others) {
    if (!escapes.mayHaveOtherName(lvalue)) {
      return false;
    }
    for (int other : others.toArray()) {
      boolean isItsOwnName = other == lvalue && ast.is(lvalue, AstKind.IDENT);
      if (!isItsOwnName && escapes.mayHaveOtherName(other) && aliasing.mayAlias(lvalue, other)) {
        return true;
      }
    }
    return false;
  }

  /** Whether anything that they write may be seen under another name, or by another procedure. */
  boolean writesSharedStorage() {
    if (writesAnything || !stored.isEmpty()) {
      return true;
    }
    for (int scalar : assigned.toArray()) {
      if (escapes.mayHaveOtherName(scalar)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether each of their scalars is written only under its own name, and hides no other's data.
   */
  boolean hasDistinctScalars() {
    for (int scalar : assigned.toArray()) {
      if (writesByOtherName(scalar) || mayAliasAny(scalar, loaded)) {
        return false;
      }
    }
    for (int scalar : read.toArray()) {
      if (writesByOtherName(scalar)) {
        return false;
      }
    }
    return true;
  }

  /** Whether they may change places with some others. */
  public boolean commuteWith(Effects others) {
    return isStraight()
        && others.isStraight()
        && !isOpaque
        && !others.isOpaque
        && !writeAnyOf(others)
        && !others.writeAnyOf(this);
  }

  private boolean writeAnyOf(Effects others) {
    for (AstSet used : List.of(others.read, others.assigned, others.loaded, others.stored)) {
      for (int lvalue : used.toArray()) {
        if (mayWrite(lvalue)) {
          return true;
        }
      }
    }
    return false;
  }
}
