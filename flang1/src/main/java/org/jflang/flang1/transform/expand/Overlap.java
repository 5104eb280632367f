package org.jflang.flang1.transform.expand;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.List;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Symbols;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.DtypeList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;

/** Dependence analysis: whether designators may share storage, and which order of loops is safe. */
public final class Overlap {
  /** How far a read is ahead of the store in one dimension, when that is not a constant. */
  public static final long VARIES = Long.MIN_VALUE;

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Symbols symbols;
  private final Escapes escapes;

  Overlap(Compilation comp, Escapes escapes) {
    this.comp = comp;
    this.escapes = escapes;
    ast = comp.ast;
    syms = comp.syms;
    symbols = comp.symbols;
  }

  /**
   * For each dimension, whether its loop must run backwards so that every element is read before it
   * is overwritten; null if no order will do.
   */
  public boolean[] safeOrder(Value target, List<Read> reads) {
    return safeOrder(comp.shapes.rank(target.shape()), target.reads(), reads);
  }

  public boolean[] safeOrder(int rank, List<Read> stores, List<Read> reads) {
    int[] directions = new int[rank];
    for (Read written : stores) {
      for (Read read : reads) {
        if (mayOverlap(written.designator(), read.designator())
            && !order(written, read, directions)) {
          return null;
        }
      }
    }
    boolean[] backwards = new boolean[rank];
    for (int dim = 0; dim < rank; dim++) {
      backwards[dim] = directions[dim] < 0;
    }
    return backwards;
  }

  /**
   * Notes the direction that the outermost dimension with a distance needs; false if that cannot
   * be.
   */
  private boolean order(Read written, Read read, int[] directions) {
    if (!written.inStep() || !read.inStep()) {
      return false;
    }
    long[] distances = distances(written.designator(), read.designator(), directions.length);
    for (int dim = directions.length - 1; dim >= 0; dim--) {
      if (distances[dim] != 0) {
        int needed = Long.signum(distances[dim]);
        boolean possible = distances[dim] != VARIES && directions[dim] != -needed;
        directions[dim] = needed;
        return possible;
      }
    }
    return true;
  }

  private long[] distances(@AstId int written, @AstId int read, int rank) {
    long[] distances = new long[rank];
    if (written == read && !ast.has(read, AstFlag.CALLS)) {
      return distances;
    }
    int section = rankedPart(written);
    int other = rankedPart(read);
    int array = arrayOf(written);
    Arrays.fill(distances, VARIES);
    if (array != arrayOf(read) || ast.has(array, AstFlag.CALLS)) {
      return distances;
    }
    int sectionDim = 0;
    for (int dim = 0; dim < comp.shapes.rankOf(array); dim++) {
      int one = subscript(section, dim);
      int two = subscript(other, dim);
      if (isRange(one) != isRange(two)) {
        Arrays.fill(distances, VARIES);
        break;
      }
      if (isRange(one)) {
        distances[sectionDim++] = distance(array, dim, one, two);
      }
    }
    return distances;
  }

  /** How far ahead of one array another of its rank is in their last dimension, or VARIES. */
  public long lastDistance(@AstId int one, @AstId int other) {
    int rank = comp.shapes.rankOf(one);
    return distances(one, other, rank)[rank - 1];
  }

  /** Whether the last dimensions of two arrays go in steps of 1 along the same one of one array. */
  public boolean haveParallelSlabs(@AstId int one, @AstId int other) {
    return arrayOf(one) == arrayOf(other)
        && lastRangeDim(one) == lastRangeDim(other)
        && comp.constants.is(strideOf(lastRange(one)), 1)
        && comp.constants.is(strideOf(lastRange(other)), 1);
  }

  /** The array of which a designator is the whole or a section, or takes a part of each element. */
  public @AstId int arrayOf(@AstId int designator) {
    int section = rankedPart(designator);
    return ast.is(section, AstKind.SUBSCRIPT) ? ast.subscriptArray(section) : section;
  }

  /** The dimension of that array along which the designator's last one goes. */
  public int lastRangeDim(@AstId int designator) {
    int dim = comp.shapes.rankOf(arrayOf(designator)) - 1;
    while (!isRange(subscript(rankedPart(designator), dim))) {
      dim--;
    }
    return dim;
  }

  /** The TRIPLET in that dimension; NONE for a whole array. */
  public @AstId int lastRange(@AstId int designator) {
    return subscript(rankedPart(designator), lastRangeDim(designator));
  }

  /** The part of a designator that has its rank; what follows stays within one element. */
  private @AstId int rankedPart(@AstId int designator) {
    int ranked = designator;
    boolean isSubscripted = false;
    for (int part = designator; part != NONE; part = symbols.parent(part)) {
      if (ast.shape(part) != NONE && !isSubscripted) {
        ranked = part;
      }
      isSubscripted = ast.is(part, AstKind.SUBSCRIPT);
    }
    return ranked;
  }

  /** NONE stands for a whole dimension. */
  private @AstId int subscript(@AstId int section, int dim) {
    return ast.is(section, AstKind.SUBSCRIPT)
        ? comp.asd.subscript(ast.subscriptSubscripts(section), dim)
        : NONE;
  }

  private boolean isRange(@AstId int subscript) {
    return subscript == NONE || ast.is(subscript, AstKind.TRIPLET);
  }

  private long distance(@AstId int array, int dim, @AstId int written, @AstId int read) {
    int stride = strideOf(written);
    if (stride != strideOf(read) || ast.has(stride, AstFlag.CALLS)) {
      return VARIES;
    }
    long ahead = difference(startOf(array, dim, read), startOf(array, dim, written));
    if (ahead == 0 || ahead == VARIES) {
      return ahead;
    }
    return comp.constants.isInteger(stride)
        ? ahead * Long.signum(comp.constants.longOf(stride))
        : VARIES;
  }

  private @AstId int strideOf(@AstId int range) {
    return (range == NONE || ast.tripletStride(range) == NONE)
        ? comp.build.one
        : ast.tripletStride(range);
  }

  /** NONE for a lower bound that is not constant. */
  private @AstId int startOf(@AstId int array, int dim, @AstId int range) {
    if (range != NONE && ast.tripletLower(range) != NONE) {
      return ast.tripletLower(range);
    }
    int declared = syms.shape(symbols.whole(array));
    return (declared != NONE && comp.constants.isInteger(comp.shd.lower(declared, dim)))
        ? comp.shd.lower(declared, dim)
        : NONE;
  }

  private long difference(@AstId int one, @AstId int other) {
    Sum left = sumOf(one);
    Sum right = sumOf(other);
    boolean comparable = left.term() == right.term() && !ast.has(left.term(), AstFlag.CALLS);
    return comparable ? left.constant() - right.constant() : VARIES;
  }

  private record Sum(@AstId int term, long constant) {}

  private Sum sumOf(@AstId int expr) {
    if (comp.constants.isInteger(expr)) {
      return new Sum(comp.build.zero, comp.constants.longOf(expr));
    }
    if (ast.is(expr, AstKind.PARENS)) {
      return sumOf(ast.parensOperand(expr));
    }
    if (ast.is(expr, AstKind.CONVERT)
        && comp.types.isInteger(ast.type(ast.convertOperand(expr)))
        && ast.type(expr) == comp.types.index) {
      return sumOf(ast.convertOperand(expr));
    }
    if (ast.is(expr, AstKind.BINARY) && comp.constants.isInteger(ast.binaryRight(expr))) {
      Operator operator = ast.binaryOperator(expr);
      if (operator == Operator.ADD || operator == Operator.SUB) {
        Sum left = sumOf(ast.binaryLeft(expr));
        long right = comp.constants.longOf(ast.binaryRight(expr));
        return new Sum(
            left.term(),
            operator == Operator.ADD ? left.constant() + right : left.constant() - right);
      }
    }
    return new Sum(expr, 0);
  }

  /**
   * False only if a store to a designator certainly cannot change what another reads. The second
   * may be a procedure's name, which stands for all that the procedure can see.
   */
  public boolean mayOverlap(@AstId int written, @AstId int read) {
    int root = symbols.root(written);
    int other = symbols.root(read);
    if (symbols.isProcedure(symbols.whole(read))) {
      return isVisibleTo(symbols.whole(read), written);
    }
    if (syms.has(root, SymFlag.ASSOCIATE_NAME) || syms.has(other, SymFlag.ASSOCIATE_NAME)) {
      return root != other || !provedApart(written, read);
    }
    if (syms.has(root, SymFlag.CRAY_POINTEE) || syms.has(other, SymFlag.CRAY_POINTEE)) {
      return true;
    }
    if (isIndirect(written) || isIndirect(read)) {
      return mayBeTarget(written) && mayBeTarget(read) && mayShareType(written, read);
    }
    if (root == other) {
      return !provedApart(written, read);
    }
    boolean targetDummy = syms.has(root, SymFlag.DUMMY) || syms.has(other, SymFlag.DUMMY);
    return shareStorage(root, other) || (targetDummy && mayBeTarget(written) && mayBeTarget(read));
  }

  /**
   * Whether a procedure that is to define an object of some type, or NONE, may change what a
   * designator reads by another route: through the object's pointers or, unless it is pure, by any
   * name. The procedure is NONE if it is not known, and the designator may be a function's name.
   */
  public boolean mayHaveSideEffectOn(
      @SymId int procedure, @DtypeId int definedType, @AstId int read) {
    int type = ast.type(read);
    if (comp.types.isDerived(type)
        && syms.has(comp.dtypes.derivedSym(type), SymFlag.HOLDS_COARRAY)) {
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
            || syms.has(symbols.root(read), SymFlag.ASSOCIATE_NAME)
            || syms.has(symbols.root(read), SymFlag.CRAY_POINTEE);
    return isReachable && mayHoldPointer(type);
  }

  private boolean mayHoldPointer(@DtypeId int type) {
    SymSet seen = new SymSet();
    DtypeList pending = new DtypeList();
    pending.add(type);
    while (!pending.isEmpty()) {
      int next = pending.removeLast();
      if (comp.types.isPolymorphic(next)) {
        return true;
      }
      if (comp.types.isDerived(next) && seen.add(comp.dtypes.derivedSym(next))) {
        int sym = comp.dtypes.derivedSym(next);
        if (syms.name(sym).equals("c_ptr")) {
          return true;
        }
        for (int component : syms.members(sym)) {
          if (symbols.isProcedure(component)) {
            continue;
          }
          if (syms.has(component, SymFlag.POINTER)) {
            return true;
          }
          pending.add(syms.type(component));
        }
      }
    }
    return false;
  }

  /** Whether a procedure, or one that it calls, can reach some data that it is not passed. */
  boolean isVisibleTo(@SymId int procedure, @AstId int designator) {
    int root = symbols.root(designator);
    return mayBeTarget(designator)
        || syms.has(root, SymFlag.ASSOCIATE_NAME)
        || syms.container(root) != NONE
        || symbols.is(syms.owner(root), SymKind.MODULE)
        || isInternalTo(procedure, symbols.unitOf(root))
        || escapes.isSeenByCallback(root)
        || escapes.isLocated(root);
  }

  private boolean isInternalTo(@SymId int procedure, @SymId int host) {
    for (int internal : syms.contained(host)) {
      if (internal == procedure) {
        return true;
      }
    }
    return false;
  }

  /** Whether the data is reached through a pointer. */
  boolean isIndirect(@AstId int designator) {
    for (int part = designator; part != NONE; part = symbols.parent(part)) {
      if (symbols.isPointer(part)) {
        return true;
      }
    }
    return false;
  }

  private boolean mayBeTarget(@AstId int designator) {
    return isIndirect(designator) || syms.has(symbols.root(designator), SymFlag.TARGET);
  }

  private boolean mayShareType(@AstId int one, @AstId int other) {
    Types types = comp.types;
    int oneType = ast.type(one);
    int otherType = ast.type(other);
    return types.isPolymorphic(oneType)
        || types.isPolymorphic(otherType)
        || types.isDerived(oneType)
        || types.isDerived(otherType)
        || types.isComplex(oneType)
        || types.isComplex(otherType)
        || types.sameTypeAndKind(oneType, otherType);
  }

  private boolean shareStorage(@SymId int one, @SymId int other) {
    int group = syms.container(one);
    int otherGroup = syms.container(other);
    boolean sameBlock =
        symbols.is(group, SymKind.COMMON)
            && symbols.is(otherGroup, SymKind.COMMON)
            && syms.name(group).equals(syms.name(otherGroup));
    return (sameBlock || (group != NONE && group == otherGroup))
        && syms.offset(one) < syms.offset(other) + comp.layout.storageBytes(other)
        && syms.offset(other) < syms.offset(one) + comp.layout.storageBytes(one);
  }

  /** For two parts of one variable: whether they differ in a component or a constant subscript. */
  private boolean provedApart(@AstId int one, @AstId int other) {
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
        return true;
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
    for (int dim = 0; dim < comp.asd.count(ast.subscriptSubscripts(section)); dim++) {
      int one = subscript(section, dim);
      int two = subscript(other, dim);
      if (comp.constants.isInteger(one) && comp.constants.isInteger(two) && one != two) {
        return true;
      }
    }
    return false;
  }
}
