package org.jflang.flang1.opt.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicExpander;
import org.jflang.flang1.tables.Layout;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;

/**
 * A subroutine whose checked statements can stand in a caller: it only computes, on numbers and
 * logical values, and keeps nothing from one call to the next. It has no jump, which would stop the
 * loop passes.
 */
final class InlineCandidate {
  private static final int MOST_STATEMENTS = 80;

  /** The most bytes in local arrays of constant size, which go into the caller's frame. */
  private static final long MOST_FRAME_BYTES = 2048;

  private static final Set<AstKind> STATEMENTS =
      EnumSet.of(
          AstKind.ASSIGN,
          AstKind.IF_THEN,
          AstKind.ELSE_IF,
          AstKind.ELSE,
          AstKind.END_IF,
          AstKind.DO,
          AstKind.DO_CONCURRENT,
          AstKind.END_DO,
          AstKind.LOOP_HINT,
          AstKind.WHERE,
          AstKind.ELSEWHERE,
          AstKind.END_WHERE);

  private static final Set<AstKind> PARTS =
      EnumSet.of(
          AstKind.IDENT,
          AstKind.SUBSCRIPT,
          AstKind.TRIPLET,
          AstKind.MEMBER,
          AstKind.COMPLEX_PART,
          AstKind.UNARY,
          AstKind.BINARY,
          AstKind.PARENS,
          AstKind.CONVERT,
          AstKind.INTRINSIC,
          AstKind.ARRAY_CONSTRUCTOR,
          AstKind.IMPLIED_DO,
          AstKind.LOOP_CONTROL);

  /** The families whose results depend only on the values and extents of their arguments. */
  private static final Set<IntrinsicExpander> INTRINSICS =
      EnumSet.of(
          IntrinsicExpander.NUMBERS,
          IntrinsicExpander.REAL_MODEL,
          IntrinsicExpander.MATHEMATICS,
          IntrinsicExpander.BITS,
          IntrinsicExpander.REDUCTIONS,
          IntrinsicExpander.REARRANGEMENTS,
          IntrinsicExpander.PRODUCTS);

  final @SymId int procedure;

  /** Those that do something. */
  final @StdId int[] statements;

  final SymSet locals = new SymSet();

  /** The variables of modules and of its host. */
  final SymSet outsiders = new SymSet();

  final SymSet written = new SymSet();

  /** The array dummies that are used other than an element at a time. */
  final SymSet usedAsArrays = new SymSet();

  /** How deep its DO loops nest. */
  int loopDepth;

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Aliasing aliasing;

  private InlineCandidate(Compilation comp, Aliasing aliasing, @SymId int procedure) {
    this.comp = comp;
    this.aliasing = aliasing;
    this.procedure = procedure;
    ast = comp.ast;
    syms = comp.syms;
    StdList inner = new StdList();
    Body body = new Body(comp, procedure);
    for (int stmt : body.statements()) {
      int node = comp.std.ast(stmt);
      boolean isLastReturn = ast.is(node, AstKind.RETURN) && comp.std.next(stmt) == body.last();
      if (stmt != body.first()
          && stmt != body.last()
          && !isLastReturn
          && !ast.is(node, AstKind.CONTINUE)) {
        inner.add(stmt);
      }
    }
    statements = inner.toArray();
  }

  static Optional<InlineCandidate> of(Compilation comp, Aliasing aliasing, @SymId int procedure) {
    return Optional.of(new InlineCandidate(comp, aliasing, procedure))
        .filter(InlineCandidate::analyze);
  }

  boolean isAutomatic(@SymId int local) {
    return comp.layout.storageBytes(local) == Layout.UNKNOWN;
  }

  private boolean analyze() {
    if (statements.length > MOST_STATEMENTS
        || syms.has(procedure, SymFlag.NEVER_INLINE)
        || syms.has(procedure, SymFlag.FUNCTION)
        || comp.symbols.observesExceptions(procedure)) {
      return false;
    }
    AstList nodes = new AstList();
    int depth = 0;
    for (int stmt : statements) {
      if (!STATEMENTS.contains(ast.kind(comp.std.ast(stmt)))
          || comp.std.has(stmt, StdFlag.ATOMIC)) {
        return false;
      }
      nodes.add(comp.std.ast(stmt));
      switch (ast.kind(nodes.last())) {
        case DO, DO_CONCURRENT -> loopDepth = Math.max(loopDepth, ++depth);
        case END_DO -> depth--;
        default -> {}
      }
    }
    // Even a variable that no statement names may have a final subroutine, or a bound with a call.
    AstList bounds = new AstList();
    for (int variable : syms.locals(procedure)) {
      if (!isPlain(variable)) {
        return false;
      }
      bounds.addAll(comp.shd.lowers(syms.shape(variable)));
      bounds.addAll(comp.shd.uppers(syms.shape(variable)));
    }
    nodes.addAll(bounds.toArray());
    for (int dummy : syms.members(procedure)) {
      if (!isPlainDummy(dummy)) {
        return false;
      }
    }
    return !AstWalker.walk(ast, this::visit, nodes.toArray())
        && !AstWalker.walk(ast, this::stopIfWritten, bounds.toArray())
        && hasSmallFrame();
  }

  private boolean isPlain(@SymId int variable) {
    int type = syms.type(variable);
    return comp.symbols.is(variable, SymKind.VARIABLE)
        && (comp.types.isNumeric(type) || comp.types.isLogical(type))
        && !aliasing.mayHaveOtherName(variable)
        && !syms.has(variable, SymFlag.ALLOCATABLE)
        && syms.alignment(variable) == 0
        && !comp.layout.isStatic(variable);
  }

  private boolean isPlainDummy(@SymId int dummy) {
    return isPlain(dummy)
        && !syms.has(dummy, SymFlag.OPTIONAL)
        && syms.form(dummy) != ArrayForm.ASSUMED_RANK
        && !(syms.has(dummy, SymFlag.VALUE) && syms.shape(dummy) != NONE)
        && all(comp.shd.lowers(syms.shape(dummy)), comp.constants::isInteger);
  }

  private static boolean all(@AstId int[] nodes, AstWalker.NodeTest test) {
    for (int node : nodes) {
      if (!test.test(node)) {
        return false;
      }
    }
    return true;
  }

  /** Bounds keep the values that they had on entry, but their copies are evaluated where used. */
  private void stopIfWritten(@AstId int node, AstWalker walk) {
    if (ast.is(node, AstKind.INTRINSIC)
        && ast.intrinsicId(node) == Intrinsic.SIZE
        && isDummy(comp.argt.argument(ast.intrinsicArguments(node), 0))) {
      walk.add(comp.argt.argument(ast.intrinsicArguments(node), 1));
    } else if (ast.is(node, AstKind.IDENT) && written.contains(ast.identSym(node))) {
      walk.stop();
    } else {
      walk.enter(node);
    }
  }

  private boolean hasSmallFrame() {
    long bytes = 0;
    for (int local : locals.toArray()) {
      bytes += isAutomatic(local) ? 0 : comp.layout.storageBytes(local);
    }
    return bytes <= MOST_FRAME_BYTES;
  }

  private void visit(@AstId int node, AstWalker walk) {
    if (ast.alias(node) != NONE) {
      return;
    }
    if (!(STATEMENTS.contains(ast.kind(node)) || PARTS.contains(ast.kind(node)))
        || comp.types.isCharacter(ast.type(node))
        || !note(node)) {
      walk.stop();
    } else if (ast.is(node, AstKind.SUBSCRIPT) && isDummy(ast.subscriptArray(node))) {
      walk.add(comp.asd.subscripts(ast.subscriptSubscripts(node)));
    } else {
      walk.enter(node);
    }
  }

  /** Whether a node is the name of one of the procedure's dummies. */
  boolean isDummy(@AstId int node) {
    return ast.is(node, AstKind.IDENT)
        && syms.has(ast.identSym(node), SymFlag.DUMMY)
        && syms.owner(ast.identSym(node)) == procedure;
  }

  /** Gives whether the node can be copied. */
  private boolean note(@AstId int node) {
    return switch (ast.kind(node)) {
      case ASSIGN -> {
        written.add(comp.symbols.root(ast.assignTarget(node)));
        // An array that is reallocated would take its lower bounds from a dummy's.
        yield !comp.types.isDerived(ast.type(ast.assignTarget(node)))
            && !syms.has(comp.symbols.whole(ast.assignTarget(node)), SymFlag.ALLOCATABLE);
      }
      case LOOP_CONTROL -> {
        written.add(ast.identSym(ast.loopControlIndex(node)));
        yield !isDummy(ast.loopControlIndex(node));
      }
      case MEMBER -> !comp.symbols.isPointer(node);
      case UNARY ->
          ast.unaryOperator(node) == Operator.NEG || ast.unaryOperator(node) == Operator.LNOT;
      case INTRINSIC -> isOfValues(node);
      case SUBSCRIPT -> noteSubscripts(node);
      case IDENT -> noteVariable(node);
      default -> true;
    };
  }

  /** An array dummy becomes a section, whose bounds start at 1. */
  private boolean isOfValues(@AstId int reference) {
    Intrinsic id = ast.intrinsicId(reference);
    if (id == Intrinsic.LBOUND || id == Intrinsic.UBOUND) {
      int array = comp.argt.argument(ast.intrinsicArguments(reference), 0);
      return !isDummy(array)
          || all(comp.shd.lowers(ast.shape(array)), lower -> comp.constants.longOf(lower) == 1);
    }
    return id == Intrinsic.SIZE || id == Intrinsic.SHAPE || INTRINSICS.contains(id.expander());
  }

  private boolean noteSubscripts(@AstId int node) {
    int array = ast.subscriptArray(node);
    if (!isDummy(array)) {
      return true;
    }
    if (ast.shape(node) != NONE) {
      usedAsArrays.add(ast.identSym(array));
    }
    return all(comp.asd.subscripts(ast.subscriptSubscripts(node)), each -> ast.shape(each) == NONE);
  }

  private boolean noteVariable(@AstId int ident) {
    int variable = ast.identSym(ident);
    if (isDummy(ident)) {
      usedAsArrays.add(variable);
      return syms.form(variable) != ArrayForm.ASSUMED_SIZE;
    }
    if (comp.symbols.unitOf(variable) == procedure) {
      locals.add(variable);
      return isPlain(variable);
    }
    outsiders.add(variable);
    return comp.symbols.is(variable, SymKind.VARIABLE) && !aliasing.mayHaveOtherName(variable);
  }
}
