package org.jflang.flang1.transform.nests;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.AstSearch;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.AstToAst;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;

/** What a nest reads and writes. */
final class NestUses {
  /** Larger expressions gain nothing from being repeated. This also bounds the recursion. */
  private static final int MOST_NODES = 600;

  /**
   * A use of memory.
   *
   * @param memory the MEMORY node, after {@link #resolved}
   * @param isSure whether every trip of the part makes it, unless the nest's guard fails
   */
  record Use(@AstId int memory, Nest.Part part, boolean isWrite, boolean isSure) {}

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Nest nest;

  final Set<Use> uses = new LinkedHashSet<>();

  /** The variables that every outer trip assigns before it reads them. */
  final AstList privates = new AstList();

  /** Whether an inner loop adds to a real, and so waits for each addition. */
  boolean hasRunningTotal;

  private final AstSet assigned = new AstSet();
  private final AstSet reassigned = new AstSet();
  private final AstSet indices = new AstSet();
  private final AstSet isPrivate = new AstSet();
  private final AstList scalars = new AstList();

  /** The other assigned variables pass from trip to trip; each must keep to one part. */
  private final AstMap<Nest.Part> carried = new AstMap<>();

  private final AstToAst definitions = new AstToAst();
  private final AstToAst resolutions = new AstToAst();
  private int nodes;
  private boolean isPlain = true;

  NestUses(Compilation comp, Nest nest) {
    this.comp = comp;
    this.nest = nest;
    ast = comp.ast;
    syms = comp.syms;
    indices.add(nest.index(nest.head));
    nest.parts.forEach(this::findAssigned);
    readBounds(nest.head);
    for (Nest.Part part : nest.parts) {
      if (isPlain) {
        follow(part);
      }
    }
  }

  /** Whether the scalar variables allow the parts of several outer trips to be interleaved. */
  boolean scalarsAllowJam() {
    scalars.add(nest.index(nest.head));
    for (int scalar : scalars.toArray()) {
      int variable = ast.identSym(scalar);
      boolean changes = assigned.contains(scalar) || indices.contains(scalar);
      if (syms.has(variable, SymFlag.VOLATILE) || (changes && !hasOneName(variable))) {
        return false;
      }
      for (Use use : uses) {
        if ((use.isWrite() || changes) && mayMeet(scalar, use.memory())) {
          return false;
        }
      }
    }
    return isPlain;
  }

  private void findAssigned(Nest.Part part) {
    if (part.isLoop()) {
      indices.add(nest.index(part.loop()));
      scalars.add(nest.index(part.loop()));
    }
    for (int stmt : part.statements().toArray()) {
      int node = comp.std.ast(stmt);
      if (ast.is(node, AstKind.ASSIGN)
          && ast.is(ast.assignTarget(node), AstKind.IDENT)
          && !assigned.add(ast.assignTarget(node))) {
        reassigned.add(ast.assignTarget(node));
      }
    }
  }

  private void readBounds(@StdId int loop) {
    read(ast.loopControlFirst(nest.control(loop)), nest.parts.get(0), true);
    read(ast.loopControlLast(nest.control(loop)), nest.parts.get(0), true);
  }

  private void follow(Nest.Part part) {
    if (part.isLoop()) {
      readBounds(part.loop());
    }
    int depth = 0;
    for (int stmt : part.statements().toArray()) {
      int node = comp.std.ast(stmt);
      switch (ast.kind(node)) {
        case IF_THEN -> {
          read(ast.ifThenCondition(node), part, depth == 0);
          depth += stmt == nest.guard ? 0 : 1;
        }
        case END_IF -> depth--;
        case ASSIGN -> assign(ast.assignTarget(node), ast.assignValue(node), part, depth == 0);
        default -> {}
      }
    }
  }

  private void assign(@AstId int target, @AstId int value, Nest.Part part, boolean isSure) {
    read(value, part, isSure);
    boolean isReal = comp.types.isReal(ast.type(target)) || comp.types.isComplex(ast.type(target));
    if (ast.is(target, AstKind.MEMORY)) {
      read(ast.memoryAddress(target), part, isSure);
      isPlain &= isReal && !isRepeatedOnFailure(part);
      use(target, part, true, isSure);
    } else if (isSure && carried.get(target) == null && isPrivate.add(target)) {
      isPlain &= !indices.contains(target);
      privates.add(target);
      scalars.add(target);
      boolean isOffset =
          comp.types.isInteger(ast.type(target)) || ast.type(target) == comp.types.address;
      if (isPlain && isOffset && !reassigned.contains(target) && isOfPlainArithmetic(value)) {
        definitions.put(target, resolved(value));
      }
    } else {
      read(target, part, isSure);
    }
    hasRunningTotal |= isPlain && isReal && part.isLoop() && addsTo(target, value, part);
  }

  /** Whether its value is the same wherever it is computed in one trip of its loop. */
  private boolean isOfPlainArithmetic(@AstId int value) {
    return !holds(
        resolved(value),
        node ->
            assigned.contains(node)
                || (indices.contains(node) && node != nest.index(nest.head))
                || (ast.is(node, AstKind.MEMORY) && !isOutOfReachOfReals(node)));
  }

  private boolean addsTo(@AstId int target, @AstId int value, Nest.Part part) {
    boolean isReordered =
        ast.is(target, AstKind.IDENT) && syms.has(ast.identSym(target), SymFlag.PARTIAL_RESULT);
    return ast.is(value, AstKind.BINARY)
        && (ast.binaryLeft(value) == target || ast.binaryRight(value) == target)
        && !isReordered
        && (ast.is(target, AstKind.MEMORY)
            ? !mentions(resolved(target), nest.index(part.loop()))
            : isAssignedBefore(target, part));
  }

  private boolean isAssignedBefore(@AstId int variable, Nest.Part loop) {
    for (int stmt : nest.parts.get(nest.parts.indexOf(loop) - 1).statements().toArray()) {
      int node = comp.std.ast(stmt);
      if (ast.is(node, AstKind.ASSIGN) && ast.assignTarget(node) == variable) {
        return true;
      }
    }
    return false;
  }

  /** When a guard fails, the first parts of several trips have run, and will run again. */
  private boolean isRepeatedOnFailure(Nest.Part part) {
    return nest.guard != NONE && part.equals(nest.parts.get(0));
  }

  private void read(@AstId int expr, Nest.Part part, boolean isSure) {
    isPlain &= ++nodes < MOST_NODES;
    if (!isPlain || ast.alias(expr) != NONE) {
      return;
    }
    switch (ast.kind(expr)) {
      case IDENT -> readScalar(expr, part);
      case PLAIN_CALL, RUNTIME_CALL, STACK_STORAGE, CLOSURE -> isPlain = false;
      default -> ast.forEachChild(expr, child -> read(child, part, isSure));
    }
    if (ast.is(expr, AstKind.MEMORY)) {
      use(expr, part, false, isSure);
    }
  }

  private void readScalar(@AstId int scalar, Nest.Part part) {
    scalars.add(scalar);
    if (indices.contains(scalar)) {
      isPlain &=
          scalar == nest.index(nest.head) || (part.isLoop() && scalar == nest.index(part.loop()));
    } else if (assigned.contains(scalar) && !isPrivate.contains(scalar)) {
      isPlain &=
          !part.isLoop()
              && !isRepeatedOnFailure(part)
              && (carried.get(scalar) == null || part.equals(carried.get(scalar)));
      carried.put(scalar, part);
    }
  }

  private void use(@AstId int memory, Nest.Part part, boolean isWrite, boolean isSure) {
    int variable = ast.memoryVariable(memory);
    isPlain &=
        !syms.has(variable, SymFlag.VOLATILE)
            && !syms.has(syms.container(variable), SymFlag.VOLATILE);
    if (isPlain) {
      uses.add(new Use(resolved(memory), part, isWrite, isSure));
    }
  }

  /** An expression without the integers and addresses that the nest has saved in variables. */
  @AstId
  int resolved(@AstId int expr) {
    if (definitions.get(expr) != NONE) {
      return definitions.get(expr);
    }
    if (resolutions.get(expr) == NONE) {
      int rewritten = ast.rewrite(expr, this::resolved);
      resolutions.put(expr, rewritten == expr ? expr : comp.build.finish(rewritten));
    }
    return resolutions.get(expr);
  }

  /** Whether a resolved expression has one value in the whole nest. */
  boolean isInvariant(@AstId int expr) {
    return !holds(
        expr,
        node ->
            assigned.contains(node)
                || indices.contains(node)
                || (ast.is(node, AstKind.MEMORY) && mayBeWritten(node)));
  }

  private boolean mayBeWritten(@AstId int memory) {
    return uses.stream().anyMatch(use -> use.isWrite() && mayMeet(memory, use.memory()));
  }

  boolean mentions(@AstId int expr, @AstId int variable) {
    return holds(expr, node -> node == variable);
  }

  boolean holds(@AstId int expr, AstSearch.NodeTest test) {
    return AstSearch.holds(ast, new @AstId int[] {expr}, test);
  }

  /** Whether an IDENT or MEMORY may share storage with a MEMORY, one of them being written. */
  boolean mayMeet(@AstId int lvalue, @AstId int memory) {
    boolean isScalar = ast.is(lvalue, AstKind.IDENT);
    int one = isScalar ? ast.identSym(lvalue) : ast.memoryVariable(lvalue);
    int other = ast.memoryVariable(memory);
    if (!isScalar && (isOutOfReachOfReals(lvalue) || isOutOfReachOfReals(memory))) {
      return false;
    }
    if (one == other || syms.has(other, SymFlag.ASSOCIATE_NAME)) {
      return true;
    }
    if (isScalar && hasOneName(one)) {
      return other == NONE && !syms.has(one, SymFlag.GENERATED);
    }
    if (!isPlaced(memory)
        || (isScalar ? syms.has(one, SymFlag.ASSOCIATE_NAME) : !isPlaced(lvalue))) {
      return true;
    }
    return !hasOneName(one) && !hasOneName(other) && !(isScalar && areApartInGroups(one, other));
  }

  /** Whether it is known in which variable's data a MEMORY lies. */
  private boolean isPlaced(@AstId int memory) {
    int variable = ast.memoryVariable(memory);
    return variable != NONE
        && ast.memoryReach(memory) != Reach.ANY
        && !syms.has(variable, SymFlag.ASSOCIATE_NAME);
  }

  /** For members of COMMON blocks or EQUIVALENCE groups. */
  private boolean areApartInGroups(@SymId int one, @SymId int other) {
    int group = syms.container(one);
    return group != NONE
        && syms.container(other) == group
        && (syms.offset(one) + comp.layout.storageBytes(one) <= syms.offset(other)
            || syms.offset(other) + comp.layout.storageBytes(other) <= syms.offset(one));
  }

  /** A descriptor, or an integer that is not FORTRAN 77's, is never seen as a real. */
  private boolean isOutOfReachOfReals(@AstId int memory) {
    int variable = ast.memoryVariable(memory);
    if (variable == NONE
        || syms.container(variable) != NONE
        || !(comp.types.isInteger(ast.type(memory)) || ast.type(memory) == comp.types.address)) {
      return false;
    }
    int type = syms.type(variable);
    return comp.types.isDerived(type)
        ? !syms.has(comp.dtypes.derivedSym(type), SymFlag.SEQUENCE)
        : comp.layout.representation(variable) != Representation.DIRECT;
  }

  private boolean hasOneName(@SymId int variable) {
    return syms.container(variable) == NONE
        && comp.symbols.corank(variable) == 0
        && !syms.has(variable, SymFlag.ASSOCIATE_NAME)
        && !syms.has(variable, SymFlag.ASYNCHRONOUS)
        && !syms.has(variable, SymFlag.POINTER)
        && !syms.has(variable, SymFlag.TARGET);
  }
}
