package org.jflang.flang1.transform.fusion;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicExpander;
import org.jflang.flang1.tables.IntrinsicNature;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.Mechanism;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;

/**
 * An array assignment that is plain enough to share loops with its neighbours, and what it uses.
 */
final class Member extends Mechanism {
  /** The elemental functions of these may need storage, call the runtime or define an argument. */
  private static final Set<IntrinsicExpander> NOT_PLAIN =
      EnumSet.of(
          IntrinsicExpander.CHARACTERS,
          IntrinsicExpander.ENUMERATIONS,
          IntrinsicExpander.IEEE_FUNCTIONS,
          IntrinsicExpander.IMAGE_INQUIRIES);

  final @StdId int stmt;
  final @AstId int target;
  final @AstId int source;

  /** The arrays of which each element is read for the same element of the target. */
  final AstList inStep = new AstList();

  /** What is read inside the loop in any other order. */
  final AstList scattered = new AstList();

  /** What is read before the loop. */
  final AstList early = new AstList();

  private boolean isPlain = true;

  private Member(Expansion expansion, @StdId int stmt) {
    super(expansion);
    this.stmt = stmt;
    target = ast.assignTarget(comp.std.ast(stmt));
    source = ast.assignValue(comp.std.ast(stmt));
  }

  /** Null for any other statement. */
  static Member of(Expansion expansion, @StdId int stmt) {
    Compilation comp = expansion.comp;
    int node = comp.std.ast(stmt);
    if (!comp.ast.is(node, AstKind.ASSIGN) || comp.ast.shape(comp.ast.assignTarget(node)) == NONE) {
      return null;
    }
    Member member = new Member(expansion, stmt);
    return member.analyse() ? member : null;
  }

  int rank() {
    return comp.shapes.rankOf(target);
  }

  private boolean analyse() {
    if (!types.fitsRegister(ast.type(target))
        || ast.has(target, AstFlag.CALLS)
        || ast.has(source, AstFlag.CALLS)
        || expansion.assignments.passesOnStatus(target, source)) {
      return false;
    }
    noteSubscripts(target);
    AstList operands = new AstList();
    operands.add(source);
    while (isPlain && !operands.isEmpty()) {
      noteOperand(operands.removeLast(), operands);
    }
    return isPlain;
  }

  private void noteOperand(@AstId int node, AstList operands) {
    if (node == NONE || ast.alias(node) != NONE) {
      return;
    }
    if (ast.shape(node) == NONE) {
      noteAll(node, types.fitsRegister(ast.type(node)) ? early : scattered);
    } else if (ast.isLvalue(node)) {
      inStep.add(node);
      noteSubscripts(node);
    } else if (!ast.is(node, AstKind.INTRINSIC)) {
      switch (ast.kind(node)) {
        case UNARY, BINARY, PARENS, CONVERT -> ast.forEachChild(node, operands::add);
        default -> isPlain = false;
      }
    } else {
      switch (ast.intrinsicId(node)) {
        case CSHIFT, EOSHIFT, SPREAD, TRANSPOSE -> noteAll(node, scattered);
        case BESSEL_JN, BESSEL_YN -> isPlain = false;
        default -> {
          Intrinsic id = ast.intrinsicId(node);
          isPlain = id.nature() == IntrinsicNature.ELEMENTAL && !NOT_PLAIN.contains(id.expander());
          for (int argument : comp.argt.arguments(ast.intrinsicArguments(node))) {
            isPlain &= argument == NONE || !syms.has(comp.symbols.root(argument), SymFlag.OPTIONAL);
            operands.add(argument);
          }
        }
      }
    }
  }

  /** An array whose subscripts are scalars and triplets. */
  private void noteSubscripts(@AstId int designator) {
    isPlain &= isOrdinary(designator);
    for (int subscript : comp.symbols.subscriptsOf(designator).toArray()) {
      isPlain &= ast.shape(subscript) == NONE || ast.is(subscript, AstKind.TRIPLET);
      noteAll(subscript, early);
    }
  }

  private boolean isOrdinary(@AstId int designator) {
    int root = comp.symbols.root(designator);
    return root != NONE
        && !syms.has(root, SymFlag.VOLATILE)
        && !syms.has(root, SymFlag.CRAY_POINTEE)
        && !syms.has(syms.container(root), SymFlag.VOLATILE)
        && !types.hasLengths(syms.type(root))
        && !comp.symbols.isCoindexed(designator);
  }

  /** Notes every designator whose data an expression reads. */
  private void noteAll(@AstId int expr, AstList reads) {
    AstList pending = new AstList();
    pending.add(expr);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (ast.alias(node) != NONE) {
        continue;
      }
      if (ast.isLvalue(node)) {
        isPlain &= isOrdinary(node);
        reads.add(node);
        pending.addAll(comp.symbols.subscriptsOf(node).toArray());
      } else if (asksSizeOfWhole(node)) {
        ast.forEachChild(
            node, child -> pending.add(child == argument(node, 0) ? build.zero : child));
      } else {
        ast.forEachChild(node, pending::add);
      }
    }
  }

  private boolean asksSizeOfWhole(@AstId int node) {
    return ast.is(node, AstKind.INTRINSIC)
        && ast.intrinsicId(node) == Intrinsic.SIZE
        && ast.is(argument(node, 0), AstKind.IDENT);
  }

  /** The target, and the arrays that are read in step with it. */
  @AstId
  int[] conforming() {
    return Shapes.with(inStep.toArray(), 0, target);
  }

  boolean mayOverlapAny(@AstId int written, @AstId int[] reads) {
    for (int read : reads) {
      if (expansion.overlap.mayOverlap(written, read)) {
        return true;
      }
    }
    return false;
  }

  /** Whether one of these arrays certainly has the shape of this assignment. */
  boolean conformsWithAny(@AstId int[] arrays) {
    for (int own : conforming()) {
      for (int array : arrays) {
        if (own == array || haveOneShape(own, array)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean haveOneShape(@AstId int one, @AstId int other) {
    if (comp.shapes.constantSize(ast.shape(one)) != Shapes.UNKNOWN) {
      return Arrays.equals(
          comp.shapes.constantExtents(ast.shape(one)),
          comp.shapes.constantExtents(ast.shape(other)));
    }
    @AstId int[] triplets = completeTriplets(one);
    return triplets.length == rank() && Arrays.equals(triplets, completeTriplets(other));
  }

  private @AstId int[] completeTriplets(@AstId int designator) {
    AstList triplets = new AstList();
    for (int subscript : comp.symbols.subscriptsOf(designator).toArray()) {
      if (ast.is(subscript, AstKind.TRIPLET)
          && ast.tripletLower(subscript) != NONE
          && ast.tripletUpper(subscript) != NONE) {
        triplets.add(subscript);
      }
    }
    return triplets.toArray();
  }

  /**
   * Whether the two use some array in common, so that one finds in the cache what the other left.
   */
  boolean sharesDataWith(Member other) {
    for (int own : allArrays()) {
      for (int array : other.allArrays()) {
        if (expansion.overlap.arrayOf(own) == expansion.overlap.arrayOf(array)) {
          return true;
        }
      }
    }
    return false;
  }

  @AstId
  int[] allArrays() {
    AstList all = new AstList();
    all.addAll(conforming());
    all.addAll(scattered.toArray());
    return all.toArray();
  }
}
