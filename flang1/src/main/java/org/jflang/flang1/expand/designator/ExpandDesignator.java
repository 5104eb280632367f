package org.jflang.flang1.expand.designator;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jflang.flang1.analysis.Address;
import org.jflang.flang1.analysis.Read;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.check.PointerChecks;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.LengthParameters;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Subscripting;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.LengthImages;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;

/**
 * Evaluates designators. The result is a view or, after a vector subscript, elements that are each
 * a view.
 */
public final class ExpandDesignator extends AbstractExpander {
  private final RuntimeChecks checks;
  private final ArrayValues values;
  private final Variables variables;
  private final Temporaries temporaries;
  private final LengthParameters lengthParameters;
  private final CoindexedAccess coindexed;

  public ExpandDesignator(
      ProcedureContext context,
      RuntimeChecks checks,
      ArrayValues values,
      Variables variables,
      Temporaries temporaries,
      LengthParameters lengthParameters,
      CoindexedAccess coindexed) {
    super(context);
    this.checks = checks;
    this.values = values;
    this.variables = variables;
    this.temporaries = temporaries;
    this.lengthParameters = lengthParameters;
    this.coindexed = coindexed;
  }

  public Value evaluate(@AstId int designator) {
    return comp.symbols.isCoindexed(designator)
        ? coindexed.fetch(designator, false)
        : place(designator);
  }

  /** Where a designator's data is, which for a coindexed one is in another image's memory. */
  public Value place(@AstId int designator) {
    Value value = unsettled(designator);
    if (value instanceof View view) {
      boolean isStored = ast.alias(designator) == NONE;
      return variables.settle(isStored ? view.withOrigin(view.origin().namedBy(designator)) : view);
    }
    if (value instanceof Elements gathered) {
      return new Elements(
          value.type(),
          value.shape(),
          value.length(),
          List.of(new Read(designator, false, true)),
          gathered.formula());
    }
    return value;
  }

  private Value unsettled(@AstId int designator) {
    if (ast.alias(designator) != NONE) {
      return constant(designator);
    }
    return switch (ast.kind(designator)) {
      case IDENT -> variable(designator);
      case MEMBER ->
          select(
              designator,
              unsettled(ast.memberParent(designator)),
              parent -> component(designator, parent));
      case SUBSCRIPT -> subscripted(designator);
      case SUBSTRING -> substring(designator);
      case COINDEXED -> onImage(designator);
      case COMPLEX_PART -> project(designator, parent -> complexPart(designator, parent));
      default -> inMemory(designator);
    };
  }

  private Value onImage(@AstId int selector) {
    int parent = ast.coindexedParent(selector);
    int coarray = comp.symbols.coarrayOf(parent);
    View whole = coindexed.counterpart(selector, coarray, (View) unsettled(coarray));
    return parent == coarray
        ? whole.withLowers(comp.shd.lowers(whole.shape()))
        : section(coarray, whole, comp.asd.subscripts(ast.subscriptSubscripts(parent)));
  }

  private Value variable(@AstId int ident) {
    Value bound = variables.binding(ast.identSym(ident));
    if (bound == null) {
      return whole(ident, variables.slot(ast.identSym(ident)));
    }
    return syms.has(ast.identSym(ident), SymFact.SCATTERED) ? followed(ident, bound) : bound;
  }

  /** The elements of a scattered associate name that lie at some of its addresses. */
  private Value followed(@AstId int name, Value addresses) {
    int type = ast.type(name);
    int length = variables.declaredLength(ast.identSym(name));
    Origin origin = new Origin(NONE, Reach.ANY, name);
    Elements.Formula element =
        indices -> View.scalar(type, emit.save(load(at(addresses, indices))), length, origin);
    return addresses.isScalar()
        ? element.at(new @AstId int[0])
        : new Elements(type, addresses.shape(), length, List.of(), element);
  }

  private View component(@AstId int member, View parent) {
    return whole(member, variables.slot(parent, ast.memberComponent(member)));
  }

  private View whole(@AstId int designator, Slot slot) {
    if (comp.layout.representation(slot.object()) == Representation.DIRECT) {
      return variables.unsettledView(slot);
    }
    Slot pinned = pin(slot);
    checks.hasData(designator, pinned);
    View data = variables.unsettledView(pinned);
    if (slot.origin().process() == NONE) {
      new PointerChecks(context, checks, values).use(designator, data);
    }
    return slot.origin().process() == NONE ? data : data.withOrigin(slot.origin());
  }

  private Slot pin(Slot slot) {
    if (slot.origin().process() != NONE) {
      return coindexed.copyOf(slot);
    }
    return new Slot(slot.object(), emit.save(slot.address()), slot.origin());
  }

  /** The storage of a whole pointer or allocatable. */
  public Slot slot(@AstId int designator) {
    if (ast.is(designator, AstKind.IDENT)) {
      return variables.slot(ast.identSym(designator));
    }

    View parent = temporaries.inMemory(unsettled(ast.memberParent(designator)));
    return pin(variables.slot(parent, ast.memberComponent(designator)));
  }

  /** What a pointer or allocatable describes, with no check that it has data; or any other view. */
  public View evenIfNull(@AstId int expr) {
    if (!comp.symbols.isPointerOrAllocatable(comp.symbols.whole(expr))
        || comp.symbols.isCoindexed(expr)) {
      return view(expr);
    }
    View view = variables.view(slot(expr));
    return view.withOrigin(view.origin().namedBy(expr));
  }

  private View complexPart(@AstId int designator, View parent) {
    int type = ast.type(designator);
    long offset = ast.complexPartImaginary(designator) ? comp.layout.elementBytes(type) : 0;
    return View.scalar(
        type, ops.offset(parent.address(), build.index(offset)), NONE, parent.origin());
  }

  private Value project(@AstId int designator, UnaryOperator<View> part) {
    return project(unsettled(comp.symbols.parent(designator)), ast.type(designator), part);
  }

  /** A component that a LEN parameter sizes has no stride from one element to the next. */
  private Value select(@AstId int member, Value whole, UnaryOperator<View> part) {
    int type = ast.type(member);
    if (rank(whole) == 0 || !syms.has(ast.memberComponent(member), SymFact.SIZED_BY_LENGTH)) {
      return project(whole, type, part);
    }
    Value parents = values.settle(whole);
    int length = NONE;
    if (types.isCharacter(type)) {
      int found = emit.variableHolding("length", build.zero);
      emit.ifThen(
          ops.less(build.zero, values.size(parents)),
          () ->
              emit.assign(
                  found, part.apply((View) values.atOrdinal(parents, build.zero)).length()));
      length = emit.settle(found);
    }
    return new Elements(
        type,
        parents.shape(),
        length,
        parents.reads(),
        indices -> part.apply((View) at(parents, indices)));
  }

  /** Selects the same scalar part of each element, or any part of a scalar. */
  private Value project(Value whole, @DtypeId int type, UnaryOperator<View> part) {
    if (whole instanceof Elements gathered) {
      View sample =
          part.apply(View.scalar(whole.type(), build.nullAddress, whole.length(), Origin.PRIVATE));
      return new Elements(
          type,
          whole.shape(),
          sample.length(),
          gathered.reads(),
          indices -> part.apply(temporaries.inMemory(at(whole, indices))));
    }
    View parent = temporaries.inMemory(whole);
    parent = addressing.makesElements ? variables.settle(parent) : parent;
    View first = part.apply(parent.elementAt(parent.address()));
    if (parent.isScalar()) {
      return first;
    }
    return new View(
        type,
        first.address(),
        first.length(),
        parent.shape(),
        comp.shd.lowers(parent.shape()),
        parent.strides(),
        false,
        parent.origin(),
        subscriptingOfPart(parent, first.address()));
  }

  /** Null unless the part lies at a constant place in each element. */
  private Subscripting subscriptingOfPart(View parent, @AstId int firstPart) {
    if (!addressing.makesElements) {
      return null;
    }
    Address whole = Address.of(comp, parent.address());
    Address part = Address.of(comp, firstPart);
    if (part.base() != whole.base() && ast.is(part.base(), AstKind.ELEMENT)) {
      Address element = Address.of(comp, ops.flattened(part.base()));
      part = new Address(element.base(), element.offset() + part.offset());
    }
    return part.base() == whole.base()
        ? addressing.subscripting(parent).plus(part.offset() - whole.offset())
        : null;
  }

  private Value substring(@AstId int designator) {
    Value parent = unsettled(ast.substringParent(designator));
    int type = ast.type(designator);
    int first =
        ast.substringFirst(designator) == NONE ? build.one : index(ast.substringFirst(designator));
    int last =
        ast.substringLast(designator) == NONE
            ? parent.length()
            : index(ast.substringLast(designator));
    checks.substring(designator, first, last, parent.length());
    int length =
        types.hasVariableLength(type)
            ? emit.save(ops.extent(first, last, build.one))
            : build.index(types.constantLength(type));
    int skipped = ops.timesConstant(ops.plusConstant(first, -1), types.kind(type));
    return project(
        parent,
        type,
        string ->
            View.scalar(type, ops.offset(string.address(), skipped), length, string.origin()));
  }

  private Value subscripted(@AstId int designator) {
    int array = ast.subscriptArray(designator);
    @AstId int[] subscripts = comp.asd.subscripts(ast.subscriptSubscripts(designator));
    if (ast.is(array, AstKind.MEMBER) && ast.shape(ast.memberParent(array)) != NONE) {
      // In a(:)%b(i) the subscripts select the same element of each b.
      Value parents = unsettled(ast.memberParent(array));
      for (int dim = 0; dim < subscripts.length; dim++) {
        subscripts[dim] = index(subscripts[dim]);
      }
      return select(
          array, parents, parent -> (View) section(array, component(array, parent), subscripts));
    }
    if (syms.has(comp.symbols.whole(array), SymFact.SCATTERED)) {
      return followed(
          array,
          values.settle(section(array, (View) variables.binding(ast.identSym(array)), subscripts)));
    }
    return section(array, temporaries.inMemory(unsettled(array)), subscripts);
  }

  private boolean hasTriplet(@AstId int[] subscripts) {
    for (int subscript : subscripts) {
      if (ast.is(subscript, AstKind.TRIPLET)) {
        return true;
      }
    }
    return false;
  }

  private Value section(@AstId int name, View array, @AstId int[] subscripts) {
    boolean keepsSubscripts = addressing.makesElements && hasTriplet(subscripts);
    Section section = new Section(name, keepsSubscripts ? variables.settle(array) : array);
    for (int dim = 0; dim < subscripts.length; dim++) {
      if (ast.is(subscripts[dim], AstKind.TRIPLET)) {
        section.triplet(dim, subscripts[dim]);
      } else if (ast.shape(subscripts[dim]) != NONE) {
        section.vector(dim, subscripts[dim]);
      } else {
        section.single(dim, subscripts[dim]);
      }
    }
    return lengthParameters.ofSection(section.result(), array);
  }

  /** A vector subscript, which runs along one dimension of a section. */
  private record Vector(int sectionDim, int arrayDim, View subscripts) {}

  /** Builds an element or section, one subscript at a time. */
  private final class Section {
    private final @AstId int name;
    private final View array;
    private final AstList firsts = new AstList();
    private final IntArrayList dims = new IntArrayList();
    private final AstList steps = new AstList();
    private final AstList extents = new AstList();
    private final AstList strides = new AstList();
    private final List<Vector> vectors = new ArrayList<>();
    private boolean contiguous;
    private boolean wholeSoFar = true;

    Section(@AstId int name, View array) {
      this.name = name;
      this.array = array;
      contiguous = array.contiguous();
    }

    void single(int dim, @AstId int subscript) {
      firsts.add(checks.subscript(name, array, dim, build.toIndex(scalar(subscript))));
      wholeSoFar = false;
    }

    void triplet(int dim, @AstId int triplet) {
      int lower = index(ast.tripletLower(triplet));
      int upper = index(ast.tripletUpper(triplet));
      int stride =
          ast.tripletStride(triplet) == NONE ? build.one : index(ast.tripletStride(triplet));
      int extent = comp.shd.upper(array.shape(), dim);
      boolean whole = lower == NONE && upper == NONE && stride == build.one;
      int first = lower == NONE ? array.lowers()[dim] : lower;
      if (!whole) {
        int last =
            upper == NONE ? ops.plusConstant(ops.plus(array.lowers()[dim], extent), -1) : upper;
        extent = emit.save(ops.extent(first, last, stride));
        checks.triplet(name, array, dim, first, extent, stride);
      }
      firsts.add(first);
      dims.add(dim);
      steps.add(stride);
      contiguous &= wholeSoFar && stride == build.one;
      wholeSoFar &= whole;
      extents.add(extent);
      strides.add(ops.times(array.strides()[dim], stride));
    }

    void vector(int dim, @AstId int vector) {
      // A copy, since an assignment may change the vector while it is still in use.
      View subscripts = temporaries.copy(value(vector));
      vectors.add(new Vector(extents.size(), dim, subscripts));
      extents.add(comp.shd.upper(subscripts.shape(), 0));
      strides.add(build.zero);
      firsts.add(array.lowers()[dim]);
    }

    Value result() {
      int shape = comp.shapes.ofExtents(extents.toArray());

      Subscripting subscripting =
          addressing.makesElements && shape != NONE && vectors.isEmpty()
              ? addressing.ofSection(array, firsts.toArray(), dims.toIntArray(), steps.toArray())
              : null;
      int address = addressing.atSubscripts(array, firsts.toArray());
      View view =
          new View(
              array.type(),
              address,
              array.length(),
              shape,
              comp.shd.lowers(shape),
              strides.toArray(),
              contiguous || shape == NONE,
              array.origin(),
              subscripting);
      if (vectors.isEmpty()) {
        return view;
      }
      View regular = variables.settle(view);
      View settled = variables.settle(array);
      return new Elements(
          array.type(),
          regular.shape(),
          array.length(),
          List.of(),
          indices -> gather(settled, (View) at(regular, indices), indices));
    }

    private View gather(View source, View start, @AstId int[] indices) {
      AstList more = new AstList();
      for (Vector vector : vectors) {
        int dim = vector.arrayDim();
        int subscript = build.toIndex(load(at(vector.subscripts(), indices[vector.sectionDim()])));
        int checked = checks.subscript(name, source, dim, subscript);
        more.add(ops.times(ops.minus(checked, source.lowers()[dim]), source.strides()[dim]));
      }
      return start.elementAt(ops.offset(start.address(), more.toArray()));
    }
  }

  /** A constant expression. A whole named constant or component keeps its lower bounds. */
  public Value constant(@AstId int expr) {
    int constant = ast.alias(expr);
    int type = comp.consts.type(constant);
    int shape = comp.consts.is(constant, ConstKind.ARRAY) ? comp.consts.arrayShape(constant) : NONE;
    if (shape == NONE && types.fitsRegister(type) && !comp.consts.is(constant, ConstKind.BYTES)) {
      return register(build.constant(constant));
    }
    int length = types.isCharacter(type) ? build.index(types.constantLength(type)) : NONE;
    int whole = comp.symbols.whole(expr);
    int uniform = comp.constants.uniformValue(constant);
    if (shape != NONE && uniform != NONE && whole == NONE) {
      return new Elements(
          type, shape, length, List.of(), indices -> constant(build.constant(uniform)));
    }
    View view =
        values.contiguous(
            type,
            ops.addressOfConstant(new LengthImages(comp).of(constant)),
            length,
            shape,
            Origin.PRIVATE);
    boolean hasOwnBounds = shape != NONE && syms.shape(whole) == ast.shape(expr);
    return hasOwnBounds ? view.withLowers(comp.shd.lowers(syms.shape(whole))) : view;
  }

  public @AstId int procedure(@AstId int procedure) {
    if (comp.symbols.isNullPointer(procedure)) {
      return build.nullAddress;
    }
    if (ast.alias(procedure) != NONE) {
      // A component's default.
      return ops.memory(types.address, ops.addressOfConstant(ast.alias(procedure)), Origin.PRIVATE);
    }
    if (syms.has(comp.symbols.whole(procedure), SymFlag.CRAY_POINTEE)) {
      return variables.slot(ast.identSym(procedure)).address();
    }
    return comp.symbols.isPointer(procedure)
        ? dataAddress(slotOf(procedure))
        : ops.addressOf(ast.identSym(procedure));
  }

  /** A view of any expression: of a copy, unless it is in memory already. */
  public View inMemory(@AstId int expr) {
    return temporaries.inMemory(value(expr));
  }
}
