package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;

/** Questions about symbols, and about the designators that name them, which every phase asks. */
public final class Symbols {
  private final Compilation comp;
  private final Sym syms;
  private final Ast ast;

  Symbols(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
    ast = comp.ast;
  }

  public @SymId int create(String name, SymKind kind, @SymId int owner, @Position int position) {
    int sym = syms.create(name, position);
    syms.setKind(sym, kind);
    syms.setOwner(sym, owner);
    return sym;
  }

  /** A scalar variable of the compiler's own. It is not among its owner's {@code locals}. */
  public @SymId int temporary(String purpose, @DtypeId int type, @SymId int owner) {
    int sym = create(purpose + "$" + syms.size(), SymKind.VARIABLE, owner, NONE);
    syms.setType(sym, type);
    syms.set(sym, SymFact.GENERATED);
    return sym;
  }

  /** The same, with one instance for the whole run. */
  public @SymId int staticTemporary(String purpose, @DtypeId int type, @SymId int owner) {
    int sym = temporary(purpose, type, owner);
    syms.set(sym, SymFlag.SAVE);
    syms.clear(sym, SymFact.GENERATED);
    return sym;
  }

  /** A label of the compiler's own. */
  public @SymId int newLabel(@SymId int owner) {
    int label = create("", SymKind.LABEL, owner, NONE);
    syms.set(label, SymFact.GENERATED);
    return label;
  }

  public boolean is(@SymId int sym, SymKind kind) {
    return sym != NONE && syms.kind(sym) == kind;
  }

  public int rank(@SymId int sym) {
    return comp.shapes.rank(syms.shape(sym));
  }

  public boolean isPointerOrAllocatable(@SymId int sym) {
    return syms.has(sym, SymFlag.POINTER) || syms.has(sym, SymFlag.ALLOCATABLE);
  }

  /** A procedure, a binding, or a component that points to one. */
  public boolean isProcedure(@SymId int sym) {
    return is(sym, SymKind.PROCEDURE)
        || is(sym, SymKind.BINDING)
        || (is(sym, SymKind.COMPONENT) && syms.has(sym, SymFlag.EXTERNAL));
  }

  /** The unit whose code or data a symbol belongs to: its owner, looking through blocks. */
  public @SymId int unitOf(@SymId int sym) {
    int owner = syms.owner(sym);
    while (is(owner, SymKind.BLOCK)) {
      owner = syms.owner(owner);
    }
    return owner;
  }

  /** Whether a symbol is declared in a unit, region or block, however deep. */
  public boolean liesIn(@SymId int sym, @SymId int outer) {
    int owner = syms.owner(sym);
    while (owner != NONE && owner != outer) {
      owner = syms.owner(owner);
    }
    return owner != NONE;
  }

  /** The symbol that lists a procedure's dummies and result; NONE if its interface is implicit. */
  public @SymId int interfaceOf(@SymId int procedure) {
    int described = procedure;
    while (syms.model(described) != NONE) {
      described = syms.model(described);
    }
    return syms.has(described, SymFlag.EXPLICIT_INTERFACE) ? described : NONE;
  }

  /** The variable, constant or procedure that a designator starts with; NONE for anything else. */
  public @SymId int root(@AstId int designator) {
    int part = designator;
    while (parent(part) != NONE) {
      part = parent(part);
    }
    return ast.is(part, AstKind.IDENT) ? ast.identSym(part) : NONE;
  }

  /** The designator of which this one selects a part; NONE for anything else. */
  public @AstId int parent(@AstId int designator) {
    return switch (ast.kind(designator)) {
      case SUBSCRIPT -> ast.subscriptArray(designator);
      case MEMBER -> ast.memberParent(designator);
      case SUBSTRING -> ast.substringParent(designator);
      case COMPLEX_PART -> ast.complexPartParent(designator);
      case COINDEXED -> ast.coindexedParent(designator);
      default -> NONE;
    };
  }

  /** The variable or component that an expression names as a whole; NONE for anything else. */
  public @SymId int whole(@AstId int expr) {
    if (ast.is(expr, AstKind.MEMBER)) {
      return ast.memberComponent(expr);
    }
    if (ast.is(expr, AstKind.BINDING_REF)) {
      return ast.bindingRefBinding(expr);
    }
    return ast.is(expr, AstKind.IDENT) ? ast.identSym(expr) : NONE;
  }

  /** Whether an expression is a whole allocatable scalar of deferred length. */
  public boolean isDeferredString(@AstId int expr) {
    int whole = whole(expr);
    return syms.has(whole, SymFlag.ALLOCATABLE)
        && ast.shape(expr) == NONE
        && comp.types.hasLengthForm(syms.type(whole), LengthForm.DEFERRED);
  }

  /** The result variable of the function that a CALL names, if its interface is explicit. */
  public @SymId int resultOf(@AstId int call) {
    return ast.is(call, AstKind.CALL)
        ? syms.result(interfaceOf(whole(ast.callCallee(call))))
        : NONE;
  }

  /** A whole pointer, or a reference to a function that returns one. */
  public boolean isPointer(@AstId int expr) {
    return syms.has(whole(expr), SymFlag.POINTER) || syms.has(resultOf(expr), SymFlag.POINTER);
  }

  /** Whether an expression names storage: a designator that is no constant, or a pointer result. */
  public boolean isVariable(@AstId int expr) {
    return ast.isLvalue(expr) ? is(root(expr), SymKind.VARIABLE) : isPointer(expr);
  }

  /** What initialises a component that has LEN parameters or is sized by some; or NONE. */
  public @ConstId int ownDefault(@SymId int component) {
    return syms.has(component, SymFact.SIZED_BY_LENGTH)
        ? syms.value(syms.template(component))
        : ast.alias(syms.definition(component));
  }

  /** Whether a variable's or component's own storage holds LEN parameters. */
  public boolean holdsLengths(@SymId int sym) {
    return (is(sym, SymKind.VARIABLE) || is(sym, SymKind.COMPONENT))
        && comp.types.hasLengths(syms.type(sym))
        && !isPointerOrAllocatable(sym);
  }

  public int corank(@SymId int sym) {
    return comp.shapes.rank(syms.coshape(sym));
  }

  /** A designator's COINDEXED part, or NONE. */
  public @AstId int imageSelector(@AstId int designator) {
    int part = designator;
    while (part != NONE && !ast.is(part, AstKind.COINDEXED)) {
      part = parent(part);
    }
    return part;
  }

  public boolean isCoindexed(@AstId int expr) {
    return imageSelector(expr) != NONE;
  }

  /**
   * The part of a designator that names the coarray whose cobounds it has; NONE if it is no
   * coarray.
   */
  public @AstId int coarrayOf(@AstId int designator) {
    if (isCoindexed(designator)) {
      return NONE;
    }
    int part = designator;
    while (part != NONE && corank(whole(part)) == 0) {
      part = isPointerOrAllocatable(whole(part)) ? NONE : parent(part);
    }
    return part;
  }

  public int corankOf(@AstId int expr) {
    return corank(whole(coarrayOf(expr)));
  }

  /** Whether a designator takes from each element of an array a part that lies outside it. */
  public boolean isScattered(@AstId int designator) {
    for (int part = designator; part != NONE; part = parent(part)) {
      if (syms.has(whole(part), SymFact.SCATTERED)) {
        return ast.shape(designator) != NONE;
      }
      if (ast.is(part, AstKind.MEMBER)
          && syms.has(ast.memberComponent(part), SymFact.SIZED_BY_LENGTH)
          && ast.shape(ast.memberParent(part)) != NONE) {
        return true;
      }
    }
    return false;
  }

  /** The subscripts and substring bounds of every part of a designator. */
  public AstList subscriptsOf(@AstId int designator) {
    AstList subscripts = new AstList();
    for (int part = designator; part != NONE; part = parent(part)) {
      int parent = parent(part);
      ast.forEachChild(
          part,
          child -> {
            if (child != parent) {
              subscripts.add(child);
            }
          });
    }
    return subscripts;
  }

  /** Whether the program can tell if a procedure signals an exception that its source does not. */
  public boolean observesExceptions(@SymId int procedure) {
    for (int unit = procedure; unit != NONE; unit = syms.owner(unit)) {
      if (comp.unitsWithFloatFlags.contains(unit)) {
        return true;
      }
    }
    return false;
  }

  /** Whether an expression stands for a procedure: a name, a pointer, or a function's result. */
  public boolean namesProcedure(@AstId int expr) {
    return isProcedure(whole(expr)) || isProcedure(resultOf(expr));
  }

  public @SymId int calleeOf(@AstId int call) {
    return whole(ast.callCallee(call));
  }

  public @SymId int calleeInterface(@AstId int call) {
    return interfaceOf(calleeOf(call));
  }

  public @AstId int[] actuals(@AstId int call) {
    return comp.argt.arguments(ast.callArguments(call));
  }

  /** Whether a reference is elemental, and has an array among its arguments. */
  public boolean isOverArrays(@AstId int call) {
    return syms.has(calleeInterface(call), SymFlag.ELEMENTAL) && ast.shape(call) != NONE;
  }

  /** Whether an expression is a reference to NULL. */
  public boolean isNullPointer(@AstId int expr) {
    return comp.consts.is(ast.alias(expr), ConstKind.NULL)
        || (ast.is(expr, AstKind.INTRINSIC) && ast.intrinsicId(expr) == Intrinsic.NULL);
  }

  /** Whether an expression's value is made for it alone, and ends with the statement. */
  public boolean isTemporary(@AstId int expr) {
    return ast.alias(expr) == NONE
        && (ast.is(expr, AstKind.STRUCTURE_CONSTRUCTOR)
            || ast.is(expr, AstKind.ARRAY_CONSTRUCTOR)
            || (ast.is(expr, AstKind.CALL) && !isPointer(expr)));
  }
}
