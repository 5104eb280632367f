package org.jflang.flang1.instrument;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.abi.Marks;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Inspection;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymToSym;
import org.jflang.shared.options.LocalInitialization;
import org.jflang.shared.options.Switch;

/**
 * Marks the variables that are undefined when a procedure or block is entered, and inspects a
 * result when it is returned.
 */
final class UndefinedMarking {
  private static final int UNFORMATTED_DUMMIES = 4;
  private static final int FORMATTED_DUMMIES = 6;

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Body body;
  private final UseInspections uses;
  private final boolean hasThreads;
  private final boolean hasOneEntry;
  private final SymToSym markedFlags = new SymToSym();

  UndefinedMarking(Compilation comp, Body body, UseInspections uses) {
    this.comp = comp;
    this.body = body;
    this.uses = uses;
    ast = comp.ast;
    syms = comp.syms;
    hasThreads = comp.options.has(Switch.OPENMP) || comp.options.has(Switch.PARALLEL_CONCURRENT);
    hasOneEntry = body.entries().length == 1;
  }

  void run() {
    int distrusted = uses.unnoted | inUnwatchedStorage();
    int exit = comp.std.label(comp.std.previous(body.last()));
    for (int stmt : body.statements()) {
      int node = comp.std.ast(stmt);
      if (ast.is(node, AstKind.ENTRY) && distrusted != 0) {
        body.addAfter(stmt, ast.newDistrust(NONE, NONE, distrusted));
      } else if (ast.is(node, AstKind.CREATE)) {
        mark(stmt, ast.createScope(node), ast.createSkipped(node));
      } else if (ast.is(node, AstKind.END)
          || (ast.is(node, AstKind.GOTO) && ast.gotoLabel(node) == exit)) {
        inspectResult(stmt);
      }
    }
  }

  private int inUnwatchedStorage() {
    Marks marks = new Marks(comp);
    int sum = 0;
    for (int name : AstWalker.all(ast, node -> ast.is(node, AstKind.IDENT), body.nodes())) {
      int variable = ast.identSym(name);
      if (comp.symbols.is(variable, SymKind.VARIABLE) && uses.isUnwatched(variable)) {
        sum |= marks.within(syms.type(variable));
      }
    }
    return sum & Marks.NARROW;
  }

  private void inspectResult(@StdId int stmt) {
    int result = syms.result(body.procedure());
    if (result != NONE
        && isMarked(result)
        && !syms.has(result, SymFlag.POINTER)
        && new Marks(comp).of(syms.type(result)) != null) {
      body.addBefore(
          stmt, ast.newInspect(NONE, NONE, Inspection.COPY, comp.build.ident(result), NONE));
    }
  }

  private void mark(@StdId int create, @SymId int scope, @SymId int[] skipped) {
    SymList others = new SymList();
    others.addAll(skipped);
    SymList lasting = new SymList();
    for (int variable : syms.locals(scope)) {
      if (isMarked(variable) && !others.contains(variable)) {
        if (!lasts(variable)) {
          markAfter(create, variable);
        } else if (!hasThreads && !syms.has(variable, SymFlag.POINTER)) {
          lasting.add(variable);
        }
      }
    }
    if (!lasting.isEmpty()) {
      markOnce(create, scope, lasting);
    }
  }

  /** For a pointer this stands for the pointer itself, where after ALLOCATE it is the target. */
  private void markAfter(@StdId int stmt, @SymId int variable) {
    Inspection inspection =
        syms.has(variable, SymFlag.POINTER) ? Inspection.MARK_POINTER : Inspection.MARK;
    body.addAfter(stmt, ast.newInspect(NONE, NONE, inspection, comp.build.ident(variable), NONE));
  }

  private void markOnce(@StdId int create, @SymId int scope, SymList variables) {
    if (markedFlags.get(scope) == NONE) {
      markedFlags.put(
          scope,
          comp.symbols.staticTemporary("marked", comp.types.defaultLogical, body.procedure()));
    }
    int flag = comp.build.ident(markedFlags.get(scope));
    int test =
        body.addAfter(create, ast.newIfThen(NONE, NONE, comp.build.unary(Operator.LNOT, flag)));
    body.addAfter(test, ast.newEndIf(NONE, NONE));
    body.addAfter(test, ast.newAssign(NONE, NONE, flag, comp.build.logical(true)));
    for (int variable : variables.toArray()) {
      markAfter(test, variable);
    }
  }

  /** Whether a variable keeps its value from one entry of its scope to the next. */
  private boolean lasts(@SymId int variable) {
    return !comp.symbols.is(syms.owner(variable), SymKind.PROGRAM)
        && (comp.layout.isStatic(variable) || comp.placements.home(variable) != NONE);
  }

  private boolean isMarked(@SymId int variable) {
    if (!comp.symbols.is(variable, SymKind.VARIABLE)
        || uses.isUnwatched(variable)
        || syms.initial(variable) != NONE
        || syms.has(variable, SymFact.GENERATED)
        || syms.has(variable, SymFlag.ALLOCATABLE)
        || syms.has(variable, SymFlag.ASSOCIATE_NAME)
        || syms.has(variable, SymFlag.THREADPRIVATE)) {
      return false;
    }
    if (syms.has(variable, SymFlag.DUMMY)) {
      return syms.intent(variable) == Intent.OUT
          && syms.form(variable) != ArrayForm.ASSUMED_SIZE
          && syms.form(variable) != ArrayForm.ASSUMED_RANK
          && !syms.has(body.procedure(), SymFlag.BIND_C)
          && !mayBeSetByTeam(variable)
          && !isStatusOfDefinedIo(variable);
    }
    return (hasOneEntry || !syms.has(variable, SymFlag.RESULT)) && !isPreset(syms.type(variable));
  }

  /**
   * The runtime passes zero, which many such procedures leave, and would take a mark for an error.
   */
  private boolean isStatusOfDefinedIo(@SymId int dummy) {
    @SymId int[] dummies = syms.members(body.procedure());
    int count = dummies.length;
    return (count == UNFORMATTED_DUMMIES || count == FORMATTED_DUMMIES)
        && dummies[count - 2] == dummy
        && comp.types.isDerived(syms.type(dummies[0]))
        && comp.types.isInteger(syms.type(dummies[1]))
        && comp.types.isInteger(syms.type(dummy))
        && comp.types.isCharacter(syms.type(dummies[count - 1]));
  }

  /** Threads that share an argument each set a part of it, or leave it to one of them. */
  private boolean mayBeSetByTeam(@SymId int dummy) {
    return hasThreads
        && (syms.shape(dummy) != NONE
            || comp.types.isDerived(syms.type(dummy))
            || AstWalker.any(ast, node -> ast.is(node, AstKind.OPENMP), body.nodes()));
  }

  private boolean isPreset(@DtypeId int type) {
    Types types = comp.types;
    LocalInitialization asked = comp.options.initialValues();
    return (types.isInteger(type) && asked.integer().isPresent())
        || ((types.isReal(type) || types.isComplex(type)) && asked.real().isPresent())
        || (types.isLogical(type) && asked.logical().isPresent())
        || (types.isCharacter(type) && asked.character().isPresent());
  }
}
