package org.jflang.flang1.opt.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicNature;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;

/** A DO or DO CONCURRENT loop in the checked form, which holds a call directly. */
final class CallingLoop {
  private static final int MOST_STATEMENTS = 300;

  private static final Set<AstKind> PLAIN =
      EnumSet.of(
          AstKind.ASSIGN,
          AstKind.EVALUATE,
          AstKind.CONTINUE,
          AstKind.IF_THEN,
          AstKind.ELSE_IF,
          AstKind.ELSE,
          AstKind.END_IF,
          AstKind.DO,
          AstKind.DO_CONCURRENT,
          AstKind.END_DO,
          AstKind.WHERE,
          AstKind.ELSEWHERE,
          AstKind.END_WHERE);

  private final Compilation comp;
  private final Ast ast;
  private final Aliasing aliasing;
  private final Body body;
  private final @StdId int head;
  private final @StdId int end;

  /** What its statements assign, apart from the call. */
  private final SymSet written = new SymSet();

  private boolean hasOtherCall;

  private CallingLoop(
      Compilation comp, Aliasing aliasing, Body body, @StdId int head, @StdId int call) {
    this.comp = comp;
    this.aliasing = aliasing;
    this.body = body;
    this.head = head;
    ast = comp.ast;
    end = findEnd(call);
  }

  /** Empty unless a statement opens a loop that is short, and has no jump, directive or I/O. */
  static Optional<CallingLoop> of(
      Compilation comp, Aliasing aliasing, Body body, @StdId int head, @StdId int call) {
    return head != NONE && isLoop(comp.ast, comp.std.ast(head))
        ? Optional.of(new CallingLoop(comp, aliasing, body, head, call))
            .filter(loop -> loop.end != NONE)
        : Optional.empty();
  }

  private static boolean isLoop(Ast ast, @AstId int node) {
    return ast.is(node, AstKind.DO) || ast.is(node, AstKind.DO_CONCURRENT);
  }

  private @StdId int findEnd(@StdId int call) {
    int depth = 0;
    int stmt = head;
    for (int count = 0; count < MOST_STATEMENTS; count++) {
      int node = comp.std.ast(stmt);
      if (!PLAIN.contains(ast.kind(node)) || comp.std.has(stmt, StdFlag.BRANCH_TARGET)) {
        return NONE;
      }
      hasOtherCall |=
          stmt != call
              && AstWalker.any(ast, part -> ast.is(part, AstKind.CALL) || isImpure(part), node);
      if (ast.is(node, AstKind.ASSIGN)) {
        written.add(comp.symbols.root(ast.assignTarget(node)));
      } else if (isLoop(ast, node)) {
        depth++;
        for (int control : controls(node)) {
          written.add(ast.identSym(ast.loopControlIndex(control)));
        }
      } else if (ast.is(node, AstKind.END_DO) && --depth == 0) {
        return stmt;
      }
      stmt = comp.std.next(stmt);
    }
    return NONE;
  }

  /** An intrinsic subroutine, or a function with side effects. */
  private boolean isImpure(@AstId int node) {
    return ast.is(node, AstKind.INTRINSIC)
        && (ast.type(node) == NONE || ast.intrinsicId(node).nature() == IntrinsicNature.IMPURE);
  }

  private @AstId int[] controls(@AstId int loop) {
    return ast.is(loop, AstKind.DO)
        ? new @AstId int[] {ast.doControl(loop)}
        : comp.astli.items(ast.doConcurrentControls(loop));
  }

  /** Whether each trip passes another part of some array. */
  boolean walksThrough(ArgumentBinding call) {
    for (int control : controls(comp.std.ast(head))) {
      if (call.movesWith(ast.loopControlIndex(control))) {
        return true;
      }
    }
    return false;
  }

  /** Whether an array of these bounds can be made once, before the first trip. */
  boolean canHoist(ArgumentBinding call, @AstId int[] bounds) {
    int node = comp.std.ast(head);
    if (!ast.is(node, AstKind.DO)) {
      return false;
    }
    int control = ast.doControl(node);
    return ast.loopControlStep(control) == NONE
        && comp.types.isInteger(ast.type(ast.loopControlIndex(control)))
        && !AstWalker.any(ast, part -> ast.is(part, AstKind.CALL) || isImpure(part), control)
        && !AstWalker.walk(ast, (part, walk) -> stopIfVariant(call, part, walk), bounds);
  }

  private void stopIfVariant(ArgumentBinding call, @AstId int node, AstWalker walk) {
    boolean isSize = ast.is(node, AstKind.INTRINSIC) && ast.intrinsicId(node) == Intrinsic.SIZE;
    @AstId int[] arguments = isSize ? comp.argt.arguments(ast.intrinsicArguments(node)) : null;
    if (ast.alias(node) != NONE) {
      return;
    }
    if (isSize
        && ast.is(arguments[0], AstKind.IDENT)
        && keepsItsShape(call, ast.identSym(arguments[0]))) {
      walk.add(arguments[1]);
    } else if (ast.is(node, AstKind.CALL)
        || isImpure(node)
        || isIndirect(node)
        || (ast.is(node, AstKind.IDENT) && !isInvariant(call, ast.identSym(node)))) {
      walk.stop();
    } else {
      walk.enter(node);
    }
  }

  private boolean isIndirect(@AstId int node) {
    return ast.is(node, AstKind.MEMBER)
        && comp.syms.has(ast.memberComponent(node), SymFlag.POINTER);
  }

  /** The call assigns only sections of its arguments, and so reallocates none. */
  private boolean keepsItsShape(ArgumentBinding call, @SymId int array) {
    return !comp.symbols.isPointerOrAllocatable(array)
        || (call.arrays.contains(array) && isLeftAlone(array));
  }

  private boolean isInvariant(ArgumentBinding call, @SymId int variable) {
    return aliasing.isConstantDummy(variable)
        || (isLeftAlone(variable) && !call.written.contains(variable));
  }

  private boolean isLeftAlone(@SymId int variable) {
    for (int target : written.toArray()) {
      if (target == variable
          || comp.syms.has(target, SymFlag.ASSOCIATE_NAME)
          || comp.syms.has(target, SymFlag.CRAY_POINTEE)) {
        return false;
      }
    }
    return !hasOtherCall && !aliasing.mayHaveOtherName(variable);
  }

  /**
   * Puts the loop into a new BLOCK, which is entered only if there is a trip: otherwise the bounds
   * of its arrays need not be defined.
   */
  @SymId
  int enclose(@SymId int scope) {
    int control = ast.doControl(comp.std.ast(head));
    int first = ast.loopControlFirst(control);
    int block = comp.symbols.create("", SymKind.BLOCK, scope, comp.std.position(head));
    body.addBefore(
        head,
        ast.newIfThen(
            NONE, NONE, comp.build.binary(Operator.LE, first, ast.loopControlLast(control))));
    body.addBefore(head, ast.newBlock(NONE, NONE, block, new @SymId int[0], NONE));
    int last = body.addAfter(end, ast.newEndBlock(NONE, NONE));
    last = body.addAfter(last, ast.newElse(NONE, NONE));
    last = body.addAfter(last, ast.newAssign(NONE, NONE, ast.loopControlIndex(control), first));
    body.addAfter(last, ast.newEndIf(NONE, NONE));
    return block;
  }
}
