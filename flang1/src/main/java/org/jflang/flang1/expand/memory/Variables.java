package org.jflang.flang1.expand.memory;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Supplier;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;

/** Finds the data of a whole variable or component from its declaration and its storage. */
public final class Variables extends AbstractExpander {
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final SymMap<Value> bindings;

  private final SymMap<Slot> aliases;

  public Variables(
      ProcedureContext context, ArrayValues values, Descriptors descriptors, NameBindings names) {
    super(context);
    this.values = values;
    this.descriptors = descriptors;
    bindings = names.values;
    aliases = names.slots;
  }

  public void bind(@SymId int name, Value value) {
    bindings.put(name, value);
  }

  /** Evaluates something while some names have these values. */
  public <T> T withBindings(@SymId int[] names, Value[] values, Supplier<T> evaluation) {
    Value[] before = new Value[names.length];
    for (int i = 0; i < names.length; i++) {
      before[i] = bindings.get(names[i]);
      bindings.put(names[i], values[i]);
    }
    T result = evaluation.get();
    for (int i = 0; i < names.length; i++) {
      bindings.put(names[i], before[i]);
    }
    return result;
  }

  /** What a name is bound to, or null. */
  public Value binding(@SymId int name) {
    return bindings.get(name);
  }

  /** Gives a name the storage of another. */
  void alias(@SymId int name, Slot slot) {
    aliases.put(name, new Slot(name, slot.address(), slot.origin()));
  }

  public Slot slot(@SymId int variable) {
    if (aliases.containsKey(variable)) {
      return aliases.get(variable);
    }
    if (syms.has(variable, SymFlag.CRAY_POINTEE)) {
      int address = ops.convert(scalar(build.ident(syms.container(variable))), types.address);
      return new Slot(variable, address, new Origin(variable, Reach.ANY, NONE));
    }
    return new Slot(variable, ops.addressOf(variable), new Origin(variable, Reach.STORAGE, NONE));
  }

  public Slot slot(View structure, @SymId int component) {
    return new Slot(
        component,
        ops.offset(structure.address(), build.index(syms.offset(component))),
        structure.origin());
  }

  /** The whole of an object, with every part settled. */
  public View view(Slot slot) {
    return settle(unsettledView(slot));
  }

  /** The same for one use, as in a reference to one element: it saves only what it must. */
  public View unsettledView(Slot slot) {
    int object = slot.object();
    int type = descriptors.typeIn(slot);
    Representation representation = comp.layout.representation(object);
    Origin data =
        representation == Representation.DIRECT
            ? slot.origin()
            : slot.origin()
                .reachedBy(
                    syms.has(object, SymFlag.POINTER) ? Reach.ANY : Reach.OWNED,
                    comp.symbols.is(object, SymKind.COMPONENT) ? object : NONE);
    if (representation != Representation.DESCRIPTOR
        || isOwnAutomaticResult(object)
        || isSequence(object)) {
      int address = representation == Representation.DIRECT ? slot.address() : dataAddress(slot);
      return declaredView(object, type, lengthIn(slot), address, data);
    }

    boolean contiguous =
        syms.has(object, SymFlag.ALLOCATABLE) || syms.has(object, SymFlag.CONTIGUOUS);
    int length = lengthIn(slot);
    View view = descriptors.read(slot, type, length, comp.symbols.rank(object), contiguous, data);
    return syms.form(object) == ArrayForm.ASSUMED_SHAPE
        ? view.withLowers(boundsOf(comp.shd.lowers(shapeOf(object))))
        : view;
  }

  /**
   * What another function has left in its result's storage; the length is NONE if that holds it.
   */
  public View resultView(Slot slot, @AstId int knownLength) {
    int result = slot.object();
    int type = descriptors.typeIn(slot);
    int length =
        types.isCharacter(type) && knownLength == NONE
            ? descriptors.length(slot, type)
            : knownLength;
    boolean contiguous = !syms.has(result, SymFlag.POINTER) || syms.has(result, SymFlag.CONTIGUOUS);
    View view =
        descriptors.read(slot, type, length, comp.symbols.rank(result), contiguous, Origin.PRIVATE);
    return values.pin(settle(view));
  }

  private boolean isSequence(@SymId int object) {
    return syms.form(object) == ArrayForm.EXPLICIT || syms.form(object) == ArrayForm.ASSUMED_SIZE;
  }

  /** The length of the character object in a slot; NONE for another type. */
  public @AstId int lengthIn(Slot slot) {
    int type = syms.type(slot.object());
    if (syms.template(slot.object()) != NONE && types.hasLengthForm(type, LengthForm.ASSUMED)) {
      return characterLength(slot);
    }
    boolean isInDescriptor =
        types.hasVariableLength(type)
            && comp.specifications.savedLength(slot.object()) == NONE
            && comp.layout.representation(slot.object()) == Representation.DESCRIPTOR;
    return isInDescriptor ? descriptors.length(slot, type) : declaredLength(slot.object());
  }

  private boolean isOwnAutomaticResult(@SymId int object) {
    return comp.layout.isAutomaticResult(object) && !comp.symbols.isPointerOrAllocatable(object);
  }

  /** An object with the bounds and length that its declaration gives it, at some address. */
  public View declaredView(
      @SymId int object, @DtypeId int type, @AstId int length, @AstId int address, Origin origin) {
    int shape = shapeOf(object);
    int rank = comp.shapes.rank(shape);
    if (rank == 0) {
      return View.scalar(type, address, length, origin);
    }
    @AstId int[] lowers = boundsOf(comp.shd.lowers(shape));
    @AstId int[] uppers = boundsOf(comp.shd.uppers(shape));
    @AstId int[] extents = new @AstId int[rank];
    @AstId int[] strides = new @AstId int[rank];
    for (int dim = 0; dim < rank; dim++) {
      // The entry pass has raised an upper bound that would give a negative extent.
      int extent =
          uppers[dim] == NONE
              ? build.index(-1)
              : ops.plusConstant(ops.minus(uppers[dim], lowers[dim]), 1);
      extents[dim] =
          (uppers[dim] != NONE && comp.constants.isInteger(extent))
              ? ops.max(extent, build.zero)
              : extent;
      strides[dim] =
          dim == 0
              ? values.elementBytes(type, length)
              : ops.times(strides[dim - 1], extents[dim - 1]);
    }
    return new View(
        type, address, length, comp.shapes.ofExtents(extents), lowers, strides, true, origin);
  }

  private @ShdId int shapeOf(@SymId int object) {
    return comp.specifications.savedShape(object) != NONE
        ? comp.specifications.savedShape(object)
        : syms.shape(object);
  }

  private @AstId int[] boundsOf(@AstId int[] declared) {
    for (int dim = 0; dim < declared.length; dim++) {
      declared[dim] = scalar(declared[dim]);
    }
    return declared;
  }

  /** A character object's length as its declaration gives it; otherwise NONE. */
  public @AstId int declaredLength(@SymId int object) {
    int type = syms.type(object);
    if (!types.isCharacter(type)) {
      return NONE;
    }
    return index(
        comp.specifications.savedLength(object) != NONE
            ? comp.specifications.savedLength(object)
            : comp.dtypes.characterLength(type));
  }

  public View settle(View view) {
    if (view.isScalar()) {
      return view;
    }
    return new View(
        view.type(),
        emit.save(view.address()),
        view.length(),
        comp.shapes.ofExtents(emit.saveAll(extents(view))),
        emit.saveAll(view.lowers()),
        emit.saveAll(view.strides()),
        view.contiguous(),
        view.origin(),
        view.subscripting());
  }

  /** The lengths that an object has now. An array keeps them in its elements. */
  public Value[] lengthsOf(View object) {
    @SymId int[] parameters = parametersOf(object);
    Value[] lengths = new Value[parameters.length];
    for (int i = 0; i < lengths.length; i++) {
      int parameter = parameters[i];
      int length = emit.variableHolding("length", ops.number(syms.type(parameter), 0));
      emit.ifThen(
          values.hasElementOrSample(object),
          () ->
              emit.assign(
                  length, load(lengthParameter(object.elementAt(object.address()), parameter))));
      lengths[i] = register(emit.settle(length));
    }
    return lengths;
  }

  /** The length of a pointer or allocatable character component, from the object that holds it. */
  private @AstId int characterLength(Slot slot) {
    int component = slot.object();
    View parent =
        View.scalar(
            types.derived(syms.owner(component)),
            ops.offset(slot.address(), build.index(-syms.offset(component))),
            NONE,
            slot.origin());
    int declared = comp.dtypes.characterLength(syms.type(syms.template(component)));
    return load(
        withBindings(
            parametersOf(parent),
            lengthsOf(parent),
            () -> register(emit.save(ops.max(index(declared), build.zero)))));
  }

  public @SymId int[] parametersOf(View object) {
    return types.lengthParameters(comp.dtypes.derivedSym(object.type()));
  }

  /** A parent component lies at the start of its object, so its own components' offsets hold. */
  public View lengthParameter(View element, @SymId int parameter) {
    return view(slot(element, syms.container(parameter)));
  }

  /** A name that has no storage, and stands for a view. */
  public @AstId int nameFor(View view, @DtypeId int type) {
    int name = comp.symbols.create("view", SymKind.VARIABLE, emit.procedure(), emit.position());
    syms.setType(
        name,
        types.hasVariableLength(type) ? types.characterOfUnknownLength(types.kind(type)) : type);
    if (view.rank() > 0) {
      syms.setShape(name, comp.shapes.deferred(view.rank()));
      syms.setForm(name, ArrayForm.DEFERRED);
    }
    bind(name, view);
    return build.ident(name);
  }
}
