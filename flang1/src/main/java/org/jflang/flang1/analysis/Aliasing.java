package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Symbols;
import org.jflang.flang1.tables.TypeWalker;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.options.Switch;

/**
 * Whether two names may lead to the same storage. It answers for variables, for the designators of
 * the checked form, and for the IDENT and MEMORY nodes of the later forms.
 */
public final class Aliasing {
  /** How the storage of two references may be related. */
  public enum Relation {
    APART,
    /** In one COMMON block, and apart unless a subscript passes its bounds. */
    NEIGHBOURS,
    MAY_OVERLAP
  }

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Symbols symbols;
  private final Types types;
  private final EscapedNames escaped;
  private final SymMap<Boolean> sequenceHolders = new SymMap<>();

  public Aliasing(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    syms = comp.syms;
    symbols = comp.symbols;
    types = comp.types;
    escaped = new EscapedNames(comp);
  }

  // ---- Variables

  public boolean isVolatile(@SymId int variable) {
    return syms.has(variable, SymFlag.VOLATILE)
        || syms.has(syms.container(variable), SymFlag.VOLATILE);
  }

  /**
   * Whether a pointer, another image or thread, or something outside the program may reach a
   * variable's data while a procedure has it under this name.
   */
  public boolean isExposed(@SymId int variable) {
    return isTarget(variable)
        || syms.has(variable, SymFlag.POINTER)
        || syms.has(variable, SymFlag.ASYNCHRONOUS)
        || syms.has(variable, SymFact.REDUCED)
        || isVolatile(variable)
        || symbols.corank(variable) > 0
        || types.holdsCoarray(syms.type(variable));
  }

  private boolean isTarget(@SymId int variable) {
    return syms.has(variable, SymFlag.TARGET)
        || (comp.options.has(Switch.DUMMIES_MAY_ALIAS) && syms.has(variable, SymFlag.DUMMY));
  }

  /** Whether it is exposed, or shares its storage with another name by declaration. */
  public boolean mayHaveOtherName(@SymId int variable) {
    return isExposed(variable) || syms.container(variable) != NONE || standsForAnother(variable);
  }

  private boolean standsForAnother(@SymId int variable) {
    return syms.has(variable, SymFlag.ASSOCIATE_NAME) || syms.has(variable, SymFlag.CRAY_POINTEE);
  }

  /** Whether a dummy keeps its value, and its place, for the whole of a call. */
  public boolean isConstantDummy(@SymId int variable) {
    return syms.intent(variable) == Intent.IN && !mayHaveOtherName(variable);
  }

  /** Whether nothing but one call of a procedure, and the procedures inside it, sees a variable. */
  public boolean isLocalTo(@SymId int procedure, @SymId int variable) {
    return symbols.unitOf(variable) == procedure
        && !comp.layout.isStatic(variable)
        && !mayHaveOtherName(variable);
  }

  /**
   * FORTRAN 77's storage is seen under several types, through COMMON, EQUIVALENCE and arguments
   * that do not match. What later standards added is not.
   */
  public boolean keepsItsType(@SymId int variable, Reach reach) {
    int type = syms.type(variable);
    if (variable == NONE
        || syms.container(variable) != NONE
        || syms.ignored(variable).contains("t")) {
      return false;
    }
    if (types.isDerived(type)) {
      return !holdsSequence(type);
    }
    return reach != Reach.STORAGE || comp.layout.representation(variable) != Representation.DIRECT;
  }

  /** A SEQUENCE type or a STRUCTURE, which may have a UNION, counts at any depth. */
  private boolean holdsSequence(@DtypeId int type) {
    int sym = comp.dtypes.derivedSym(type);
    if (!sequenceHolders.containsKey(sym)) {
      sequenceHolders.put(
          sym,
          TypeWalker.any(
              comp,
              type,
              component -> true,
              held ->
                  types.isDerived(held)
                      && syms.has(comp.dtypes.derivedSym(held), SymFlag.SEQUENCE)));
    }
    return sequenceHolders.get(sym);
  }

  /**
   * Names the scalars that storage which keeps its type may be seen as; empty if they may be any.
   * Bytes belong to no class, and an address shares that of the integers of its size.
   */
  public String classOf(@DtypeId int type) {
    long bytes = comp.layout.elementBytes(type);
    if (!types.fitsRegister(type) || bytes == 1) {
      return "";
    }
    return types.isReal(type) || types.isComplex(type)
        ? "real " + types.kind(type)
        : "integer " + bytes;
  }

  private boolean mayShareClass(@DtypeId int one, @DtypeId int other) {
    return classOf(one).isEmpty()
        || classOf(other).isEmpty()
        || classOf(one).equals(classOf(other));
  }

  /** For two different variables, neither of which is a pointer. */
  private Relation ofVariables(@SymId int one, @SymId int other) {
    if (isTarget(one)
        && isTarget(other)
        && (syms.has(one, SymFlag.DUMMY) || syms.has(other, SymFlag.DUMMY))) {
      return Relation.MAY_OVERLAP;
    }
    int group = syms.container(one);
    int otherGroup = syms.container(other);
    boolean sameBlock =
        symbols.is(group, SymKind.COMMON)
            && symbols.is(otherGroup, SymKind.COMMON)
            && syms.name(group).equals(syms.name(otherGroup));
    if (!sameBlock && (group == NONE || group != otherGroup)) {
      return Relation.APART;
    }
    return areOverlaid(one, other) ? Relation.MAY_OVERLAP : Relation.NEIGHBOURS;
  }

  /** For two variables of one group, or two components of one type, which may have a UNION. */
  private boolean areOverlaid(@SymId int one, @SymId int other) {
    return syms.offset(one) < syms.offset(other) + comp.layout.storageBytes(other)
        && syms.offset(other) < syms.offset(one) + comp.layout.storageBytes(one);
  }

  // ---- The loop form and the scalar form

  /** That through which an IDENT or a MEMORY was found; NONE if it is not known. */
  public @SymId int variableOf(@AstId int lvalue) {
    return ast.is(lvalue, AstKind.IDENT) ? ast.identSym(lvalue) : ast.memoryVariable(lvalue);
  }

  /** MEMBER counts as STORAGE. */
  public Reach reachOf(@AstId int lvalue) {
    return ast.is(lvalue, AstKind.IDENT) || ast.memoryReach(lvalue) == Reach.MEMBER
        ? Reach.STORAGE
        : ast.memoryReach(lvalue);
  }

  private boolean isDescriptor(@AstId int lvalue) {
    return ast.is(lvalue, AstKind.MEMORY) && ast.memoryIsDescriptor(lvalue);
  }

  /** Whether no call can change an IDENT or a MEMORY while it is in use. */
  boolean isReadOnly(@AstId int lvalue) {
    int variable = variableOf(lvalue);
    if (ast.is(lvalue, AstKind.IDENT)) {
      return comp.constancy.settled(variable) || isConstantDummy(variable);
    }
    return isDescriptor(lvalue)
        && ast.is(Address.of(comp, ast.memoryAddress(lvalue)).base(), AstKind.ADDRESS_OF)
        && syms.has(variable, SymFlag.DUMMY)
        && comp.layout.representation(variable) == Representation.DESCRIPTOR
        && !symbols.isPointerOrAllocatable(variable);
  }

  public boolean mayAlias(@AstId int one, @AstId int other) {
    return relation(one, other) != Relation.APART;
  }

  /** Of two IDENT or MEMORY nodes. */
  public Relation relation(@AstId int one, @AstId int other) {
    int first = variableOf(one);
    int second = variableOf(other);
    if (isDescriptor(one) != isDescriptor(other) || isConstant(one) || isConstant(other)) {
      return Relation.APART;
    }
    if (first == NONE || second == NONE || standsForAnother(first) || standsForAnother(second)) {
      return Relation.MAY_OVERLAP;
    }
    if (areInOtherAllocatables(one, other)
        || (keepsItsType(first, reachOf(one))
            && keepsItsType(second, reachOf(other))
            && !mayShareClass(ast.type(one), ast.type(other)))) {
      return Relation.APART;
    }
    if (reachOf(one) == Reach.ANY || reachOf(other) == Reach.ANY) {
      return mayBePointedTo(one) && mayBePointedTo(other) ? Relation.MAY_OVERLAP : Relation.APART;
    }
    if (first == second) {
      return reachOf(one) == reachOf(other) && !areOtherFields(one, other)
          ? Relation.MAY_OVERLAP
          : Relation.APART;
    }
    Relation relation = ofVariables(first, second);
    // A program that runs from an array into a scalar does not also use that scalar in the loop.
    boolean hasScalar = ast.is(one, AstKind.IDENT) || ast.is(other, AstKind.IDENT);
    return relation == Relation.NEIGHBOURS && hasScalar ? Relation.APART : relation;
  }

  private boolean isConstant(@AstId int lvalue) {
    int address = ast.is(lvalue, AstKind.MEMORY) ? ast.memoryAddress(lvalue) : NONE;
    while (ast.is(address, AstKind.OFFSET) || ast.is(address, AstKind.ELEMENT)) {
      address =
          ast.is(address, AstKind.OFFSET)
              ? ast.offsetBase(address)
              : ast.accessBase(ast.elementArray(address));
    }
    return ast.is(address, AstKind.CONSTANT_ADDRESS);
  }

  private boolean mayBePointedTo(@AstId int lvalue) {
    return reachOf(lvalue) == Reach.ANY || isTarget(variableOf(lvalue));
  }

  /** By name, since a type may have been read from two module files. */
  private boolean areInOtherAllocatables(@AstId int one, @AstId int other) {
    int first = ast.is(one, AstKind.MEMORY) ? ast.memoryAllocatable(one) : NONE;
    int second = ast.is(other, AstKind.MEMORY) ? ast.memoryAllocatable(other) : NONE;
    return first != NONE && second != NONE && !syms.name(first).equals(syms.name(second));
  }

  /** Whether two scalars lie at different fixed places in one variable's storage. */
  private boolean areOtherFields(@AstId int one, @AstId int other) {
    if (!ast.is(one, AstKind.MEMORY) || !ast.is(other, AstKind.MEMORY)) {
      return false;
    }
    Address first = Address.of(comp, ast.memoryAddress(one));
    Address second = Address.of(comp, ast.memoryAddress(other));
    return first.base() == second.base()
        && ast.is(first.base(), AstKind.ADDRESS_OF)
        && (first.offset() + comp.layout.elementBytes(ast.type(one)) <= second.offset()
            || second.offset() + comp.layout.elementBytes(ast.type(other)) <= first.offset());
  }

  // ---- The checked form

  /**
   * False only if a store to a designator certainly cannot change what another reads. The second
   * may be a procedure's name, which stands for all that the procedure can see.
   */
  public boolean mayOverlap(@AstId int written, @AstId int read) {
    int root = symbols.root(written);
    int other = symbols.root(read);
    if (symbols.isProcedure(symbols.whole(read))) {
      // A binding that is chosen at run time may know its object by a module's name too.
      boolean isDispatched =
          ast.is(read, AstKind.BINDING_REF) && types.isPolymorphic(syms.type(root));
      return isDispatched || isVisibleTo(symbols.whole(read), written);
    }
    if (syms.has(root, SymFlag.CRAY_POINTEE) || syms.has(other, SymFlag.CRAY_POINTEE)) {
      return true;
    }
    if (standsForAnother(root) || standsForAnother(other)) {
      return root != other || !areOtherParts(written, read);
    }
    if (isIndirect(written) || isIndirect(read)) {
      return mayBeTarget(written)
          && mayBeTarget(read)
          && mayShareClass(ast.type(written), ast.type(read));
    }
    return root == other
        ? !areOtherParts(written, read)
        : ofVariables(root, other) == Relation.MAY_OVERLAP;
  }

  /**
   * Whether a procedure that is to define an object of some type, or NONE, may change what a
   * designator reads by another route: through the object's pointers or, unless it is pure, by any
   * name. The procedure is NONE if it is not known, and the designator may be a function's name.
   */
  public boolean mayHaveSideEffectOn(
      @SymId int procedure, @DtypeId int definedType, @AstId int read) {
    if (types.holdsCoarray(ast.type(read))) {
      // A coarray cannot be copied, so nothing could be done about it.
      return false;
    }
    if (syms.has(symbols.interfaceOf(procedure), SymFlag.PURE)) {
      return mayPointInto(definedType, read);
    }
    return symbols.isProcedure(symbols.whole(read)) || isVisibleTo(procedure, read);
  }

  /**
   * Whether a pointer in an object of some type may lead to what a designator or function reads.
   */
  public boolean mayPointInto(@DtypeId int type, @AstId int read) {
    boolean isReachable =
        symbols.isProcedure(symbols.whole(read))
            || mayBeTarget(read)
            || standsForAnother(symbols.root(read));
    return isReachable
        && TypeWalker.any(
            comp, type, component -> !symbols.isProcedure(component), this::holdsPointer);
  }

  private boolean holdsPointer(@DtypeId int type) {
    return types.isPolymorphic(type) || types.isCPointer(type) || types.hasDataPointer(type);
  }

  /** Whether a procedure, or one that it calls, can reach some data that it is not passed. */
  public boolean isVisibleTo(@SymId int procedure, @AstId int designator) {
    int root = symbols.root(designator);
    return mayBeTarget(designator)
        || syms.has(root, SymFlag.ASSOCIATE_NAME)
        || syms.container(root) != NONE
        || symbols.is(syms.owner(root), SymKind.MODULE)
        || isInternalTo(procedure, symbols.unitOf(root))
        || escaped.isSeenByCallback(root)
        || escaped.isLocated(root);
  }

  private boolean isInternalTo(@SymId int procedure, @SymId int host) {
    for (int internal : syms.contained(host)) {
      if (internal == procedure) {
        return true;
      }
    }
    return false;
  }

  /** Whether a designator's data is reached through a pointer. */
  public boolean isIndirect(@AstId int designator) {
    for (int part = designator; part != NONE; part = symbols.parent(part)) {
      if (symbols.isPointer(part)) {
        return true;
      }
    }
    return false;
  }

  private boolean mayBeTarget(@AstId int designator) {
    return isIndirect(designator) || isTarget(symbols.root(designator));
  }

  /** For two parts of one variable: whether they differ in a component or a constant subscript. */
  private boolean areOtherParts(@AstId int one, @AstId int other) {
    AstList path = pathOf(one);
    AstList otherPath = pathOf(other);
    boolean direct = !isIndirect(one) && !isIndirect(other);
    while (direct && !path.isEmpty() && !otherPath.isEmpty()) {
      int part = path.removeLast();
      int otherPart = otherPath.removeLast();
      if (ast.kind(part) != ast.kind(otherPart)) {
        return false;
      }
      if (ast.is(part, AstKind.MEMBER)
          && ast.memberComponent(part) != ast.memberComponent(otherPart)) {
        return !areOverlaid(ast.memberComponent(part), ast.memberComponent(otherPart));
      }
      if (ast.is(part, AstKind.SUBSCRIPT) && differInConstant(part, otherPart)) {
        return true;
      }
    }
    return false;
  }

  private AstList pathOf(@AstId int designator) {
    AstList path = new AstList();
    for (int part = designator; part != NONE; part = symbols.parent(part)) {
      path.add(part);
    }
    return path;
  }

  /** Only constants count: in a FORALL, a(i) and a(i+1) meet in different iterations. */
  private boolean differInConstant(@AstId int section, @AstId int other) {
    @AstId int[] first = comp.asd.subscripts(ast.subscriptSubscripts(section));
    @AstId int[] second = comp.asd.subscripts(ast.subscriptSubscripts(other));
    for (int dim = 0; dim < first.length; dim++) {
      if (comp.constants.isInteger(first[dim])
          && comp.constants.isInteger(second[dim])
          && first[dim] != second[dim]) {
        return true;
      }
    }
    return false;
  }
}
