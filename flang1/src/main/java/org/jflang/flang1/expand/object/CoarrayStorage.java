package org.jflang.flang1.expand.object;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Coarrays on their own image. Each is ordinary storage; the runtime keeps the cobounds of an
 * allocatable one, and where the other images have it, under its address.
 */
public final class CoarrayStorage extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Variables variables;
  private final Strings strings;
  private final Temporaries temporaries;
  private final SymMap<Cobounds> ofAssociateNames = new SymMap<>();

  public CoarrayStorage(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Variables variables,
      Strings strings,
      Temporaries temporaries) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.variables = variables;
    this.strings = strings;
    this.temporaries = temporaries;
  }

  /** Those of a designator that is a coarray. */
  public Cobounds cobounds(@AstId int designator) {
    int coarray = comp.symbols.coarrayOf(designator);
    int sym = comp.symbols.whole(coarray);
    if (syms.has(sym, SymFlag.ASSOCIATE_NAME)) {
      return ofAssociateNames.get(sym);
    }
    if (!syms.has(sym, SymFlag.ALLOCATABLE)) {
      return evaluate(
          comp.specifications.savedCoshape(sym) != NONE
              ? comp.specifications.savedCoshape(sym)
              : syms.coshape(sym));
    }
    int data = dataAddress(slotOf(coarray));
    int table = emit.runtime(RuntimeEntry.COARRAY_COBOUNDS, data, emit.file(), emit.line());
    int corank = comp.symbols.corank(sym);
    View stored =
        values.contiguous(
            types.index, table, NONE, comp.shapes.ofConstantExtents(2, corank), Origin.PRIVATE);
    @AstId int[] lowers = new @AstId int[corank];
    @AstId int[] uppers = new @AstId int[corank];
    for (int dim = 0; dim < corank; dim++) {
      lowers[dim] = load(at(stored, build.zero, build.index(dim)));
      uppers[dim] = load(at(stored, build.one, build.index(dim)));
    }
    return between(emit.saveAll(lowers), uppers);
  }

  private Cobounds evaluate(@ShdId int coshape) {
    return between(indices(comp.shd.lowers(coshape)), indices(comp.shd.uppers(coshape)));
  }

  private @AstId int[] indices(@AstId int[] bounds) {
    for (int dim = 0; dim < bounds.length; dim++) {
      bounds[dim] = index(bounds[dim]);
    }
    return bounds;
  }

  private Cobounds between(@AstId int[] lowers, @AstId int[] uppers) {
    @AstId int[] extents = new @AstId int[lowers.length - 1];
    for (int dim = 0; dim < extents.length; dim++) {
      extents[dim] = emit.save(ops.plusConstant(ops.minus(uppers[dim], lowers[dim]), 1));
    }
    return new Cobounds(lowers, extents);
  }

  /** The image index, which may be out of range, that cosubscripts stand for. */
  public @AstId int imageIndex(Cobounds cobounds, @AstId int[] cosubscripts) {
    int before = build.zero;
    for (int dim = cobounds.corank() - 1; dim >= 0; dim--) {
      before = ops.plus(before, ops.minus(cosubscripts[dim], cobounds.lowers()[dim]));
      before = dim == 0 ? before : ops.times(before, cobounds.extents()[dim - 1]);
    }
    return ops.plusConstant(before, 1);
  }

  /** Gives an associate name its own cobounds or its selector's, if it is a coarray. */
  public void associate(@SymId int name, @AstId int selector) {
    int coshape = syms.coshape(name);
    if (coshape != NONE) {
      ofAssociateNames.put(
          name, comp.shd.lower(coshape, 0) == NONE ? cobounds(selector) : evaluate(coshape));
    }
  }

  /** The runtime's team that a TEAM_TYPE holds; null, for the current one, if that is absent. */
  public @AstId int team(@AstId int expr) {
    int team = emit.variableHolding("team", build.nullAddress);
    emit.ifThen(
        presence(expr),
        () -> {
          View held = view(expr);
          emit.assign(team, ops.memory(types.address, held.address(), Origin.PRIVATE));
        });
    return emit.settle(team);
  }

  /** Makes an allocatable's new data a coarray, and gives the status. */
  public @AstId int register(Slot slot, View data, @ShdId int coshape) {
    int corank = comp.shapes.rank(coshape);
    AstList bounds = new AstList();
    for (int dim = 0; dim < corank; dim++) {
      bounds.add(index(comp.shd.lower(coshape, dim)));
      bounds.add(dim == corank - 1 ? build.zero : index(comp.shd.upper(coshape, dim)));
    }
    return emit.runtime(
        RuntimeEntry.COARRAY_REGISTER,
        slot.address(),
        values.bytes(data),
        types.needsEnding(data.type()) ? dynamicTypes.table(data.type()) : build.nullAddress,
        temporaries.vector(types.index, bounds.toArray()).address(),
        build.index(corank),
        emit.file(),
        emit.line());
  }

  /** Waits until no image uses an allocated coarray, and gives the status. */
  public @AstId int release(Slot slot) {
    return emit.runtime(RuntimeEntry.COARRAY_RELEASE, dataAddress(slot));
  }

  /** Releases the allocated coarrays that an object is or holds, which is about to end. */
  public void leave(Slot slot) {
    int object = slot.object();
    boolean isAllocatable = syms.has(object, SymFlag.ALLOCATABLE);
    if (isAllocatable && comp.symbols.corank(object) > 0) {
      emit.ifThen(ops.notNull(dataAddress(slot)), () -> report(release(slot), NONE, NONE));
    } else if (types.holdsCoarray(syms.type(object)) && !syms.has(object, SymFlag.POINTER)) {
      emit.ifThen(
          isAllocatable ? ops.notNull(dataAddress(slot)) : build.logical(true),
          () -> leaveComponents(variables.view(slot)));
    }
  }

  private void leaveComponents(View objects) {
    int type = comp.dtypes.derivedSym(objects.type());
    emit.forEach(
        objects.shape(),
        indices -> {
          for (int component : syms.members(type)) {
            // A list of such objects would have no end here; the work queue frees the rest.
            if (!types.sameTypeAndKind(syms.type(component), objects.type())) {
              leave(variables.slot((View) at(objects, indices), component));
            }
          }
        });
  }

  public @AstId int isFailure(@AstId int status) {
    return ops.not(ops.equal(status, build.integer(ast.type(status), 0)));
  }

  /**
   * Gives a settled ImageStatus to STAT= and ERRMSG=; without STAT=, a failure ends the program.
   */
  public void report(@AstId int status, @AstId int stat, @AstId int message) {
    emit.ifElse(
        presence(stat),
        () -> {
          emit.assign(scalar(stat), status);
          emit.ifThen(
              isFailure(status),
              () ->
                  emit.ifThen(
                      presence(message),
                      () -> {
                        if (strings.mayGrow(message)) {
                          strings.grow(
                              message,
                              emit.runtime(
                                  RuntimeEntry.IMAGE_MESSAGE,
                                  status,
                                  build.nullAddress,
                                  build.zero));
                        }
                        View text = view(message);
                        emit.runtime(
                            RuntimeEntry.IMAGE_MESSAGE, status, text.address(), text.length());
                      }));
        },
        () ->
            emit.ifThen(
                isFailure(status),
                () -> emit.runtime(RuntimeEntry.IMAGE_FAILURE, status, emit.file(), emit.line())));
  }
}
