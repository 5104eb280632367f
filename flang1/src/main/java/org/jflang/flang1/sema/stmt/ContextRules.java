package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.sema.expr.Finalization;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicExpander;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.runtime.IoSpecifier;

/**
 * What a statement may not do, openly or by implication, in a pure procedure, FORALL, DO CONCURRENT
 * or CRITICAL.
 */
final class ContextRules extends StatementCheck {
  private static final String PURE = "a pure procedure";
  private static final String CONCURRENT = "DO CONCURRENT";
  private static final Set<Intrinsic> FLOAT_STATE =
      EnumSet.of(
          Intrinsic.IEEE_GET_FLAG,
          Intrinsic.IEEE_GET_HALTING_MODE,
          Intrinsic.IEEE_GET_STATUS,
          Intrinsic.IEEE_SET_HALTING_MODE,
          Intrinsic.IEEE_SET_MODES,
          Intrinsic.IEEE_SET_ROUNDING_MODE,
          Intrinsic.IEEE_SET_STATUS,
          Intrinsic.IEEE_SET_UNDERFLOW_MODE);

  private final ContextMessages breaches;

  ContextRules(CheckStatements statements) {
    super(statements);
    breaches = new ContextMessages(comp.diagnostics);
  }

  /** For a statement that has been checked by itself. */
  void check(@AstId int statement, @Position int position) {
    if (statement == NONE || (!isPure() && !statements.constructs.isRestricted())) {
      return;
    }
    switch (ast.kind(statement)) {
      case ASSIGN -> checkEnd(ast.assignTarget(statement), false, position);
      case ALLOCATE -> {
        for (int allocation : comp.astli.items(ast.allocateAllocations(statement))) {
          checkCoarray(ast.allocationObject(allocation), "allocating a coarray", position);
        }
      }
      case DEALLOCATE -> {
        for (int object : comp.astli.items(ast.deallocateObjects(statement))) {
          checkCoarray(object, "deallocating a coarray", position);
          checkEnd(object, true, position);
        }
      }
      case EVALUATE -> {
        if (ast.is(ast.evaluateCall(statement), AstKind.INTRINSIC)) {
          checkIntrinsic(ast.evaluateCall(statement), position);
        }
      }
      case IO -> checkTransfer(statement, position);
      default -> {}
    }
  }

  /** The variables of a BLOCK end with it. {@code PureRules} sees to those of a pure procedure. */
  void checkBlock(Scope block) {
    if (isPure() || !isConcurrent()) {
      return;
    }
    for (int sym : block.declared()) {
      if (!comp.symbols.isProcedure(sym)
          && syms.type(sym) != NONE
          && !syms.has(sym, SymFlag.POINTER)
          && !syms.has(sym, SymFlag.SAVE)
          && !comp.symbols.is(sym, SymKind.CONSTANT)) {
        checkEnd(syms.name(sym), syms.type(sym), comp.symbols.rank(sym), true, syms.position(sym));
      }
    }
  }

  private void checkEnd(@AstId int object, boolean isExplicit, @Position int position) {
    int whole = comp.symbols.whole(object);
    String name = syms.name(whole != NONE ? whole : comp.symbols.root(object));
    checkEnd(name, ast.type(object), comp.shapes.rankOf(object), isExplicit, position);
  }

  /** Libraries assign polymorphic values in pure procedures, so that is only a warning. */
  private void checkEnd(
      String name, @DtypeId int type, int rank, boolean isExplicit, @Position int position) {
    if (!types.needsEnding(type) || purePlace().isEmpty()) {
      return;
    }
    Finalization finalization = new Finalization(comp);
    int impure = finalization.impureSubroutine(type, rank);
    if (impure != NONE) {
      breaches.impureCall(position, syms.name(impure), purePlace());
    } else if (!finalization.reachesPolymorphic(type)) {
      return;
    } else if (isConcurrent() || (isPure() && isExplicit && types.isPolymorphic(type))) {
      breaches.polymorphicDeallocation(position, name, purePlace());
    } else if (isPure()) {
      breaches.impliedPolymorphicDeallocation(position, name);
    }
  }

  private void checkIntrinsic(@AstId int call, @Position int position) {
    Intrinsic id = ast.intrinsicId(call);
    if (FLOAT_STATE.contains(id) && isConcurrent()) {
      breaches.notAllowedHere(position, id.name(), CONCURRENT);
    } else if (id.expander() == IntrinsicExpander.COLLECTIVES) {
      checkImageControl(id.name(), position);
    } else if (id == Intrinsic.MOVE_ALLOC) {
      int target = comp.argt.argument(ast.intrinsicArguments(call), 1);
      checkCoarray(target, "moving a coarray", position);
      if (isConcurrent()) {
        checkEnd(target, true, position);
      }
    }
  }

  private void checkTransfer(@AstId int statement, @Position int position) {
    for (int part : comp.astli.items(ast.ioSpecifiers(statement))) {
      if (ast.is(part, AstKind.IO_VALUE)
          && ast.ioValueSpecifier(part) == IoSpecifier.ADVANCE
          && isConcurrent()) {
        breaches.notAllowedHere(position, "ADVANCE=", CONCURRENT);
      } else if (ast.is(part, AstKind.DEFINED_IO)
          && !purePlace().isEmpty()
          && !exprs.references.has(ast.definedIoProcedure(part), SymFlag.PURE)) {
        breaches.impureCall(position, syms.name(ast.definedIoProcedure(part)), purePlace());
      }
    }
  }

  private void checkCoarray(@AstId int object, String action, @Position int position) {
    if (comp.symbols.corank(comp.symbols.whole(object)) > 0) {
      checkImageControl(action, position);
    }
  }

  private void checkImageControl(String what, @Position int position) {
    String place = statements.constructs.isIn(SynKind.CRITICAL) ? "CRITICAL" : purePlace();
    breaches.notAllowedHere(position, what, place);
  }

  /** What asks for purity here; "" if nothing does. */
  private String purePlace() {
    if (isConcurrent()) {
      return CONCURRENT;
    }
    return isPure() ? PURE : statements.constructs.isIn(SynKind.FORALL) ? "FORALL" : "";
  }

  private boolean isPure() {
    return syms.has(statements.list.body().procedure(), SymFlag.PURE);
  }

  private boolean isConcurrent() {
    return statements.constructs.isIn(SynKind.DO_CONCURRENT);
  }
}
