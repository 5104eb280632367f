package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;

/** Whether an expression of a procedure may be evaluated where the program might not have. */
public final class Speculation {
  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Aliasing aliasing;

  private final SymSet used;
  private final SymMap<Boolean> hasOneEntry = new SymMap<>();

  Speculation(Compilation comp, Aliasing aliasing, Body body) {
    this.comp = comp;
    this.aliasing = aliasing;
    ast = comp.ast;
    syms = comp.syms;
    used = CertainUses.beforeEveryLoop(comp, body);
  }

  /** Their values may be undefined, but computing them cannot fail. */
  public boolean isSafe(@AstId int... exprs) {
    return !AstWalker.any(ast, this::mayFail, exprs);
  }

  /** As {@link #isSafe}, where some scalars are known to exist. */
  boolean isSafeGiven(SymSet existing, @AstId int... exprs) {
    return !AstWalker.any(
        ast,
        node ->
            !(ast.is(node, AstKind.IDENT) && existing.contains(ast.identSym(node)))
                && mayFail(node),
        exprs);
  }

  private boolean mayFail(@AstId int node) {
    return switch (ast.kind(node)) {
      case IDENT -> !exists(ast.identSym(node), used.contains(ast.identSym(node)));
      case MEMORY -> !isFieldOfWhatExists(node);
      case CONVERT -> isRounded(node) || isRounded(ast.convertOperand(node));
      case BINARY ->
          ast.binaryOperator(node) == Operator.XTOI
              || (ast.binaryOperator(node) == Operator.DIV && mayTrap(ast.binaryRight(node)));
      case MACHINE_BINARY ->
          switch (ast.machineBinaryOperator(node)) {
            case DIVIDE, REMAINDER, UNSIGNED_DIVIDE, POWER -> mayTrap(ast.machineBinaryRight(node));
            default -> false;
          };
      default -> ast.has(node, AstFlag.CALLS) || comp.types.isReal(ast.type(node));
    };
  }

  private boolean isRounded(@AstId int expr) {
    return comp.types.isReal(ast.type(expr)) || comp.types.isComplex(ast.type(expr));
  }

  private boolean mayTrap(@AstId int divisor) {
    return !comp.constants.isInteger(divisor) || comp.constants.longOf(divisor) <= 0;
  }

  /** Whether it lies at a fixed place in a variable's storage, or in a scalar polymorphic dummy. */
  private boolean isFieldOfWhatExists(@AstId int field) {
    int base = Address.of(comp, ast.memoryAddress(field)).base();
    boolean isIndirect = ast.is(base, AstKind.MEMORY);
    int storage = isIndirect ? ast.memoryAddress(base) : base;
    if (!ast.is(storage, AstKind.ADDRESS_OF)) {
      return false;
    }
    int variable = ast.addressOfSym(storage);
    boolean isDirect = comp.layout.representation(variable) == Representation.DIRECT;
    return exists(variable, true)
        && (syms.shape(variable) == NONE || !isDirect)
        && (!isIndirect || isScalarClassDummy(variable));
  }

  private boolean isScalarClassDummy(@SymId int variable) {
    return syms.has(variable, SymFlag.DUMMY)
        && comp.types.isPolymorphic(syms.type(variable))
        && syms.shape(variable) == NONE
        && !comp.symbols.isPointerOrAllocatable(variable);
  }

  private boolean exists(@SymId int variable, boolean isUsed) {
    if (aliasing.isVolatile(variable) || syms.has(variable, SymFlag.OPTIONAL)) {
      return false;
    }
    boolean isPassed = syms.has(variable, SymFlag.DUMMY) || syms.has(variable, SymFlag.RESULT);
    return !isPassed || (isUsed && hasOneEntry(syms.owner(variable)));
  }

  private boolean hasOneEntry(@SymId int procedure) {
    if (!hasOneEntry.containsKey(procedure)) {
      hasOneEntry.put(
          procedure,
          !syms.has(procedure, SymFlag.ENTRY) && new Body(comp, procedure).entries().length == 1);
    }
    return hasOneEntry.get(procedure);
  }
}
