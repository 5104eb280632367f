package org.jflang.flang1.expand.assign;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.LengthParameters;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.object.Moves;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;

/** Gives a whole allocatable the shape, length and dynamic type of a value, and then the value. */
public final class Reallocation extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Variables variables;
  private final ElementalOperations operations;
  private final Moves moves;
  private final Lifetimes lifetimes;
  private final LengthParameters lengthParameters;
  private final ElementwiseAssignment elementwise;
  private final ManagedAssignment managed;

  public Reallocation(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Descriptors descriptors,
      Variables variables,
      ElementalOperations operations,
      Moves moves,
      Lifetimes lifetimes,
      LengthParameters lengthParameters,
      ElementwiseAssignment elementwise,
      ManagedAssignment managed) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.descriptors = descriptors;
    this.variables = variables;
    this.operations = operations;
    this.moves = moves;
    this.lifetimes = lifetimes;
    this.lengthParameters = lengthParameters;
    this.elementwise = elementwise;
    this.managed = managed;
  }

  /** The source is given before any conversion, which would lose its bounds. */
  public Target of(Slot slot, Value source) {
    return new Target(slot, source);
  }

  /** One allocatable, with the value that it is to fit. */
  public final class Target {
    private final Slot slot;
    private final Value value;

    /** Whether the value is all of the source, and not just the part that has the declared type. */
    private final boolean isWhole;

    /** What the allocatable is to describe, but for the address. */
    private final View wanted;

    private Target(Slot slot, Value source) {
      this.slot = slot;
      int declared = syms.type(slot.object());
      Value given = dynamicTypes.partOfType(values.settle(source), declared);
      value =
          types.isPolymorphic(declared) || types.isDerived(declared)
              ? given
              : operations.converted(given, declared);
      isWhole = value.type() == source.type();
      int type = types.isPolymorphic(declared) ? value.type() : declared;
      boolean isDeferred =
          types.isPolymorphic(declared) || types.hasLengthForm(declared, LengthForm.DEFERRED);
      int length = isDeferred ? value.length() : variables.lengthIn(slot);
      Value model = rank(value) == comp.symbols.rank(slot.object()) ? given : variables.view(slot);
      View view = values.contiguous(type, build.nullAddress, length, model.shape(), Origin.PRIVATE);
      wanted = model instanceof View whole ? view.withLowers(whole.lowers()) : view;
    }

    private @AstId int newStorage() {
      return scratch.onHeap(values.bytes(wanted));
    }

    /** For a component of a structure that is being built. */
    public void construct(boolean valueEnds) {
      lengthParameters.keepingSample(slot, wanted, null, value, () -> constructData(valueEnds));
    }

    private void constructData(boolean valueEnds) {
      emit.ifElse(
          canAdopt(valueEnds),
          () -> moves.adopt(slot, wanted, value),
          () -> {
            View fresh = wanted.movedTo(newStorage());
            moves.store(fresh, value, valueEnds && isWhole);
            descriptors.associate(slot, fresh);
          });
    }

    private @AstId int canAdopt(boolean valueEnds) {
      return valueEnds && isWhole ? moves.canAdopt(wanted, value) : build.logical(false);
    }

    /** Allocates it like the value, which it does not get. */
    public void allocate() {
      View fresh = wanted.movedTo(newStorage());
      lifetimes.initialize(fresh);
      descriptors.associate(slot, fresh);
    }

    /** Gives the allocatable the shape of a value that does not read it, and gives its view. */
    private View reshape(View old, @AstId int fits) {
      emit.ifThen(
          ops.not(fits),
          () -> {
            if (addressing.makesElements) {
              emit.add(ast.newRelease(NONE, NONE, load(old.elementAt(old.address()))));
            } else {
              emit.runtime(RuntimeEntry.FREE, old.address());
            }
            descriptors.associate(slot, wanted.movedTo(newStorage()));
          });
      return variables.view(slot);
    }

    /**
     * Intrinsic assignment to the designator of the slot; {@code source} gave the value, or is
     * NONE.
     */
    public void assign(@AstId int target, @AstId int source) {
      lengthParameters.keepingSample(slot, wanted, null, value, () -> assignData(target, source));
    }

    private void assignData(@AstId int target, @AstId int source) {
      boolean valueEnds = comp.symbols.isTemporary(source);
      View old = values.pin(variables.view(slot));
      int fits = emit.save(fits(old));
      // Storage that fits must stay, since pointers and associate names may lead to it.
      emit.ifElse(
          ops.and(canAdopt(valueEnds), ops.not(fits)),
          () -> {
            lifetimes.release(slot);
            moves.adopt(slot, wanted, value);
          },
          () -> {
            if (types.isManaged(old.type())) {
              assignManaged(target, source, old, fits);
            } else {
              assignPlain(target, old, fits);
            }
          });
    }

    private void assignPlain(@AstId int target, View old, @AstId int fits) {
      if (!old.isScalar()
          && types.fitsRegister(old.type())
          && value.reads().stream()
              .noneMatch(read -> context.aliasing().mayOverlap(target, read.designator()))) {
        elementwise.overwrite(reshape(old, fits), value, null);
        return;
      }
      // The old storage is freed last, since the value may be read from it.
      int address = emit.variableHolding("data", old.address());
      emit.ifThen(ops.not(fits), () -> emit.assign(address, newStorage()));
      View fresh = wanted.movedTo(emit.settle(address)).withOrigin(old.origin().namedBy(target));
      elementwise.overwrite(fresh, value, null);
      emit.ifThen(
          ops.not(fits),
          () -> {
            emit.runtime(RuntimeEntry.FREE, old.address());
            descriptors.associate(slot, fresh);
          });
    }

    private @AstId int fits(View old) {
      int fits = ops.notNull(old.address());
      for (int dim = 0; dim < old.rank(); dim++) {
        fits =
            ops.and(
                fits,
                ops.equal(comp.shd.upper(old.shape(), dim), comp.shd.upper(wanted.shape(), dim)));
      }
      if (types.isPolymorphic(old.type())) {
        fits =
            ops.and(
                fits, ops.equal(dynamicTypes.table(old.type()), dynamicTypes.table(wanted.type())));
      }
      return ops.and(fits, ops.equal(values.elementBytes(old), values.elementBytes(wanted)));
    }

    private void assignManaged(@AstId int target, @AstId int expr, View old, @AstId int fits) {
      boolean valueEnds = comp.symbols.isTemporary(expr);
      Value source = managed.of(target, value, valueEnds && isWhole).valueForWhole(expr);
      int address = emit.variableHolding("data", old.address());
      emit.ifThen(
          ops.not(fits),
          () -> {
            lifetimes.release(slot);
            View fresh = wanted.movedTo(newStorage());
            lifetimes.initialize(fresh);
            descriptors.associate(slot, fresh);
            emit.assign(address, fresh.address());
          });
      managed.fill(
          wanted.movedTo(emit.settle(address)), source, fits, valueEnds || source != value);
    }
  }
}
