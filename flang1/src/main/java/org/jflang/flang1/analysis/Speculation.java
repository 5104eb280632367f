package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Reach;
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
  private final @SymId int procedure;
  private final SymMap<Boolean> hasOneEntry = new SymMap<>();

  Speculation(Compilation comp, Aliasing aliasing, Body body) {
    this.comp = comp;
    this.aliasing = aliasing;
    ast = comp.ast;
    syms = comp.syms;
    procedure = body.procedure();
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
      default -> mayTrap(node) || ast.has(node, AstFlag.CALLS) || isRounded(node);
    };
  }

  private boolean isRounded(@AstId int expr) {
    return comp.types.isReal(ast.type(expr)) || comp.types.isComplex(ast.type(expr));
  }

  /** Whether an operation on integers may stop the program, as a division by zero does. */
  public boolean mayTrap(@AstId int operation) {
    return comp.types.isIntegral(ast.type(operation))
        && switch (ast.kind(operation)) {
          case BINARY ->
              (ast.binaryOperator(operation) == Operator.XTOI
                      || ast.binaryOperator(operation) == Operator.DIV)
                  && !isPositive(ast.binaryRight(operation));
          case MACHINE_BINARY ->
              switch (ast.machineBinaryOperator(operation)) {
                case DIVIDE, REMAINDER, UNSIGNED_DIVIDE, POWER ->
                    !isPositive(ast.machineBinaryRight(operation));
                default -> false;
              };
          default -> false;
        };
  }

  private boolean isPositive(@AstId int operand) {
    return comp.constants.isInteger(operand) && comp.constants.longOf(operand) > 0;
  }

  /**
   * The condition under which a scalar may be read. A caller that has seen the interface passes an
   * address for each dummy, but that may be an absent argument's.
   */
  public RuntimeCondition whenPresent(@AstId int scalar) {
    int variable = ast.identSym(scalar);
    if (isSafe(scalar)) {
      return RuntimeCondition.ALWAYS;
    }
    int owner = syms.owner(variable);
    boolean hasInterface = syms.has(variable, SymFlag.OPTIONAL) || syms.owner(owner) != NONE;
    return syms.has(variable, SymFlag.DUMMY)
            && hasInterface
            && hasOneEntry(owner)
            && !aliasing.isVolatile(variable)
        ? isNotNull(comp.build.finish(ast.newAddressOf(comp.types.address, NONE, variable)))
        : RuntimeCondition.NEVER;
  }

  /**
   * The condition under which all of an array exists that the program may not use at all. A pointer
   * may dangle, and old programs pass anything for an explicit-shape dummy that is not used.
   */
  public RuntimeCondition whenAllocated(MemoryReference element) {
    int variable = ast.memoryVariable(element.memory());
    if (variable == NONE
        || element.place().array().rank() == 0
        || ast.memoryReach(element.memory()) == Reach.ANY
        || (syms.has(variable, SymFlag.DUMMY)
            && ast.memoryAllocatable(element.memory()) == NONE
            && comp.layout.representation(variable) != Representation.DESCRIPTOR)
        || !hasOneEntry(procedure)
        || !exists(variable, true)) {
      return RuntimeCondition.NEVER;
    }
    // A component exists only if its parent does, and an element's subscript may be out of range.
    int parent = Address.of(comp, element.place().array().base()).base();
    return switch (ast.kind(parent)) {
      case ADDRESS_OF -> RuntimeCondition.ALWAYS;
      case ELEMENT -> RuntimeCondition.NEVER;
      default -> isNotNull(parent);
    };
  }

  private RuntimeCondition isNotNull(@AstId int address) {
    return RuntimeCondition.nonNegative(comp, Affine.term(address).plus(-1));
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
