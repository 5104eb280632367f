package org.jflang.flang1.expand.assign;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;

/** Gives a whole allocatable the shape, length and dynamic type of a value, and then the value. */
public final class Reallocation extends AbstractExpander {
  private final Slot slot;
  private final Value value;

  /** Whether the value is all of the source, and not just the part that has the declared type. */
  private final boolean isWhole;

  /** What the allocatable is to describe, but for the address. */
  private final View wanted;

  /** The source is given before any conversion, which would lose its bounds. */
  public Reallocation(Expansion expansion, Slot slot, Value source) {
    super(expansion);
    this.slot = slot;
    int declared = syms.type(slot.object());
    Value given = expansion.dynamicTypes.partOfType(expansion.values.settle(source), declared);
    value =
        types.isPolymorphic(declared) || types.isDerived(declared)
            ? given
            : expansion.evaluator.converted(given, declared);
    isWhole = value.type() == source.type();
    int type = types.isPolymorphic(declared) ? value.type() : declared;
    boolean isDeferred =
        types.isPolymorphic(declared) || types.hasLengthForm(declared, LengthForm.DEFERRED);
    int length = isDeferred ? value.length() : expansion.variables.lengthIn(slot);
    Value model =
        rank(value) == comp.symbols.rank(slot.object()) ? given : expansion.variables.view(slot);
    View view =
        expansion.values.contiguous(type, build.nullAddress, length, model.shape(), Origin.PRIVATE);
    wanted = model instanceof View whole ? view.withLowers(whole.lowers()) : view;
  }

  private @AstId int newStorage() {
    return expansion.scratch.onHeap(expansion.values.bytes(wanted));
  }

  /** For a component of a structure that is being built. */
  public void construct(boolean valueEnds) {
    expansion.lengths.keepingSample(slot, wanted, null, value, () -> constructData(valueEnds));
  }

  private void constructData(boolean valueEnds) {
    emit.ifElse(
        canAdopt(valueEnds),
        () -> expansion.moves.adopt(slot, wanted, value),
        () -> {
          View fresh = wanted.movedTo(newStorage());
          expansion.moves.store(fresh, value, valueEnds && isWhole);
          expansion.descriptors.associate(slot, fresh);
        });
  }

  private @AstId int canAdopt(boolean valueEnds) {
    return valueEnds && isWhole ? expansion.moves.canAdopt(wanted, value) : build.logical(false);
  }

  /** Allocates it like the value, which it does not get. */
  public void allocate() {
    View fresh = wanted.movedTo(newStorage());
    expansion.lifetimes.initialize(fresh);
    expansion.descriptors.associate(slot, fresh);
  }

  /** Gives the allocatable the shape of a value that does not read it, and gives its view. */
  private View reshape(View old, @AstId int fits) {
    emit.ifThen(
        ops.not(fits),
        () -> {
          if (expansion.addressing.makesElements) {
            emit.add(ast.newRelease(NONE, NONE, load(old.elementAt(old.address()))));
          } else {
            emit.runtime(RuntimeEntry.FREE, old.address());
          }
          expansion.descriptors.associate(slot, wanted.movedTo(newStorage()));
        });
    return expansion.variables.view(slot);
  }

  /**
   * Intrinsic assignment to the designator of the slot; {@code source} gave the value, or is NONE.
   */
  public void assign(@AstId int target, @AstId int source) {
    expansion.lengths.keepingSample(slot, wanted, null, value, () -> assignData(target, source));
  }

  private void assignData(@AstId int target, @AstId int source) {
    boolean valueEnds = expansion.moves.isTemporary(source);
    View old = expansion.values.pin(expansion.variables.view(slot));
    int fits = emit.save(fits(old));
    // Storage that fits must stay, since pointers and associate names may lead to it.
    emit.ifElse(
        ops.and(canAdopt(valueEnds), ops.not(fits)),
        () -> {
          expansion.lifetimes.release(slot);
          expansion.moves.adopt(slot, wanted, value);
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
            .noneMatch(read -> expansion.aliasing.mayOverlap(target, read.designator()))) {
      expansion.assignments.assign(
          reshape(old, fits), value, null, expansion.assignments::storeScalar);
      return;
    }
    // The old storage is freed last, since the value may be read from it.
    int address = emit.variableHolding("data", old.address());
    emit.ifThen(ops.not(fits), () -> emit.assign(address, newStorage()));
    View fresh = wanted.movedTo(emit.settle(address)).withOrigin(old.origin().namedBy(target));
    expansion.assignments.assign(fresh, value, null, expansion.assignments::storeScalar);
    emit.ifThen(
        ops.not(fits),
        () -> {
          emit.runtime(RuntimeEntry.FREE, old.address());
          expansion.descriptors.associate(slot, fresh);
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
              fits,
              ops.equal(
                  expansion.dynamicTypes.table(old.type()),
                  expansion.dynamicTypes.table(wanted.type())));
    }
    return ops.and(
        fits, ops.equal(expansion.values.elementBytes(old), expansion.values.elementBytes(wanted)));
  }

  private void assignManaged(@AstId int target, @AstId int expr, View old, @AstId int fits) {
    boolean valueEnds = expansion.moves.isTemporary(expr);
    Value source =
        new ManagedAssignment(expansion, target, value, valueEnds && isWhole).valueForWhole(expr);
    int address = emit.variableHolding("data", old.address());
    emit.ifThen(
        ops.not(fits),
        () -> {
          expansion.lifetimes.release(slot);
          View fresh = wanted.movedTo(newStorage());
          expansion.lifetimes.initialize(fresh);
          expansion.descriptors.associate(slot, fresh);
          emit.assign(address, fresh.address());
        });
    View data = wanted.movedTo(emit.settle(address));
    if (types.isManaged(data.type())) {
      expansion.objects.assign(data, (View) source, fits, valueEnds || source != value);
    } else {
      expansion.assignments.store(data, source);
    }
  }
}
