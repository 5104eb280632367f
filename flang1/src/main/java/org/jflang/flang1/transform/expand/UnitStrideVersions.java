package org.jflang.flang1.transform.expand;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.AstToAst;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymToSym;
import org.jflang.shared.ilm.IlmUnary;

/**
 * Gives each innermost loop over assumed-shape or pointer arrays a second version, for when their
 * first dimensions have no gaps. There the strides are constants, so LLVM can vectorise it.
 */
public final class UnitStrideVersions extends Mechanism {
  private static final int MOST_STATEMENTS = 400;

  /** For each settled copy of a first stride that is sure to be defined here, its likely value. */
  private final AstToAst copies = new AstToAst();

  /** The copies that each open branch or loop has made. */
  private final Deque<AstList> scopes = new ArrayDeque<>();

  /** How many jumps lead to each label. */
  private final SymMap<Integer> jumps = new SymMap<>();

  private final SymMap<Integer> entries = new SymMap<>();

  public UnitStrideVersions(Expansion expansion) {
    super(expansion);
  }

  /** Works on the scalar form. */
  public void run() {
    @StdId int[] statements = expansion.body.statements();
    for (int stmt : statements) {
      countJumps(comp.std.ast(stmt), jumps);
    }
    scopes.push(new AstList());
    int innermost = -1;
    for (int i = 0; i < statements.length; i++) {
      int node = comp.std.ast(statements[i]);
      followCopies(node);
      if (ast.is(node, AstKind.DO) || ast.is(node, AstKind.DO_WHILE)) {
        innermost = i;
      } else if (ast.is(node, AstKind.END_DO)) {
        if (innermost >= 0 && i - innermost <= MOST_STATEMENTS) {
          StdList loop = new StdList();
          for (int place = innermost; place <= i; place++) {
            loop.add(statements[place]);
          }
          version(loop.toArray());
        }
        innermost = -1;
      }
    }
  }

  private void countJumps(@AstId int node, SymMap<Integer> counts) {
    if (ast.is(node, AstKind.GOTO)) {
      count(ast.gotoLabel(node), counts);
    } else if (ast.is(node, AstKind.SWITCH)) {
      for (int choice : comp.astli.items(ast.switchCases(node))) {
        count(ast.switchCaseLabel(choice), counts);
      }
    }
  }

  private static void count(@SymId int label, SymMap<Integer> counts) {
    counts.put(label, counts.containsKey(label) ? counts.get(label) + 1 : 1);
  }

  private void followCopies(@AstId int node) {
    switch (ast.kind(node)) {
      case IF_THEN, DO, DO_WHILE -> scopes.push(new AstList());
      case END_IF, END_DO -> forget(scopes.pop());
      case ELSE -> {
        forget(scopes.pop());
        scopes.push(new AstList());
      }
      case ASSIGN -> {
        int target = ast.assignTarget(node);
        if (isFirstStride(target, AstKind.IDENT)) {
          copies.put(target, emit.likelyValue(target));
          scopes.element().add(target);
        }
      }
      default -> {}
    }
  }

  private void forget(AstList made) {
    for (int copy : made.toArray()) {
      copies.put(copy, NONE);
    }
  }

  private void version(@StdId int[] loop) {
    AstList strides = isSelfContained(loop) ? stridesIn(loop) : new AstList();
    if (strides.isEmpty()) {
      return;
    }
    AstToAst replacements = new AstToAst();
    int gapless = build.logical(true);
    for (int stride : strides.toArray()) {
      int usual = emit.likelyValue(stride);
      replacements.put(stride, usual);
      // The loop may never use a pointer, which may then be undefined.
      int actual = ops.machine(ast.type(stride), IlmUnary.FREEZE, stride);
      gapless = ops.and(gapless, ops.equal(actual, usual));
    }
    Body body = expansion.body;
    SymToSym labels = new SymToSym();
    for (int stmt : loop) {
      if (comp.std.label(stmt) != NONE) {
        labels.put(comp.std.label(stmt), emit.newLabel());
      }
    }
    body.addBefore(loop[0], ast.newIfThen(NONE, NONE, gapless));
    for (int stmt : loop) {
      int node = comp.std.ast(stmt);
      int copy =
          body.addAfter(
              stmt,
              ast.is(node, AstKind.GOTO) && labels.get(ast.gotoLabel(node)) != NONE
                  ? ast.newGoto(NONE, NONE, labels.get(ast.gotoLabel(node)))
                  : replaced(node, replacements));
      body.moveBefore(loop[0], copy);
      if (comp.std.label(stmt) != NONE) {
        body.label(copy, labels.get(comp.std.label(stmt)));
        comp.std.set(copy, StdFlag.BRANCH_TARGET);
      }
    }
    body.addBefore(loop[0], ast.newElse(NONE, NONE));
    body.addAfter(loop[loop.length - 1], ast.newEndIf(NONE, NONE));
  }

  private @AstId int replaced(@AstId int node, AstToAst replacements) {
    if (replacements.get(node) == NONE) {
      int rewritten = ast.rewrite(node, child -> replaced(child, replacements));
      replacements.put(node, rewritten == node ? node : build.finish(rewritten));
    }
    return replacements.get(node);
  }

  /** Whether nothing jumps into a loop, and nothing in it can change a descriptor. */
  private boolean isSelfContained(@StdId int[] loop) {
    SymMap<Integer> inner = new SymMap<>();
    for (int stmt : loop) {
      int node = comp.std.ast(stmt);
      countJumps(node, inner);
      boolean isPlain =
          switch (ast.kind(node)) {
            case DO, DO_WHILE, END_DO, IF_THEN, ELSE, END_IF, CONTINUE, GOTO, LOOP_HINT -> true;
            case ASSIGN -> !mayRepoint(ast.assignTarget(node), ast.assignValue(node));
            default -> false;
          };
      if (!isPlain) {
        return false;
      }
    }
    for (int stmt : loop) {
      int label = comp.std.label(stmt);
      if (label != NONE && !Objects.equals(jumps.get(label), inner.get(label))) {
        return false;
      }
    }
    return true;
  }

  /** A descriptor's strides are never written without its address. */
  private boolean mayRepoint(@AstId int target, @AstId int value) {
    return ast.is(value, AstKind.RUNTIME_CALL)
        || (ast.is(value, AstKind.PLAIN_CALL)
            && !syms.has(ast.plainCallProcedure(value), SymFlag.PURE))
        || (ast.is(target, AstKind.MEMORY) && ast.type(target) == types.address);
  }

  /** The first strides that a loop uses, and that can be read before it. */
  private AstList stridesIn(@StdId int[] loop) {
    AstList strides = new AstList();
    AstList pending = new AstList();
    AstSet seen = new AstSet();
    for (int stmt : loop) {
      pending.add(comp.std.ast(stmt));
    }
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (!seen.add(node)) {
        continue;
      }
      if (copies.get(node) != NONE || (isFirstStride(node, AstKind.MEMORY) && isReadable(node))) {
        strides.add(node);
      } else {
        ast.forEachChild(node, pending::add);
      }
    }
    return strides;
  }

  private boolean isFirstStride(@AstId int node, AstKind kind) {
    return ast.is(node, kind) && emit.likelyValue(node) != NONE;
  }

  /**
   * Whether a field lies at a fixed place in a variable that exists even if the loop is not run.
   */
  private boolean isReadable(@AstId int field) {
    int base = ast.memoryAddress(field);
    while (ast.is(base, AstKind.OFFSET) && comp.constants.isInteger(ast.offsetIndex(base))) {
      base = ast.offsetBase(base);
    }
    boolean isIndirect = ast.is(base, AstKind.MEMORY);
    int storage = isIndirect ? ast.memoryAddress(base) : base;
    if (!ast.is(storage, AstKind.ADDRESS_OF)) {
      return false;
    }
    int variable = ast.addressOfSym(storage);
    if (syms.has(variable, SymFlag.OPTIONAL)
        || syms.has(variable, SymFlag.VOLATILE)
        || syms.has(variable, SymFlag.GENERATED)
        || (syms.shape(variable) != NONE
            && comp.layout.representation(variable) != Representation.DESCRIPTOR)
        || (isIndirect && !isScalarClassDummy(variable))) {
      return false;
    }
    boolean isPassed = syms.has(variable, SymFlag.DUMMY) || syms.has(variable, SymFlag.RESULT);
    return !isPassed || hasOneEntry(syms.owner(variable));
  }

  private boolean isScalarClassDummy(@SymId int variable) {
    return syms.has(variable, SymFlag.DUMMY)
        && types.isPolymorphic(syms.type(variable))
        && syms.shape(variable) == NONE
        && !comp.symbols.isPointerOrAllocatable(variable);
  }

  private boolean hasOneEntry(@SymId int procedure) {
    if (!entries.containsKey(procedure)) {
      for (int stmt : new Body(comp, procedure).statements()) {
        if (ast.is(comp.std.ast(stmt), AstKind.ENTRY)) {
          count(procedure, entries);
        }
      }
    }
    return Objects.equals(entries.get(procedure), 1);
  }
}
