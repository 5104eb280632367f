package org.jflang.flang1.expand.designator;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.ImageStatus;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.runtime.TransferWay;

/**
 * Data on other images. A coindexed designator is a view like any other, but of another process's
 * addresses, so its elements are never loaded or stored: all of them move in one transfer.
 */
public final class CoindexedAccess extends AbstractExpander {
  private static final int OWN_PROCESS = -1;

  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Stores stores;
  private final Temporaries temporaries;
  private final CoarrayStorage coarrays;

  public CoindexedAccess(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Descriptors descriptors,
      Stores stores,
      Temporaries temporaries,
      CoarrayStorage coarrays) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.descriptors = descriptors;
    this.stores = stores;
    this.temporaries = temporaries;
    this.coarrays = coarrays;
  }

  /** A whole coarray on the image that a COINDEXED node selects. */
  View counterpart(@AstId int selector, @AstId int coarray, View own) {
    return on(selectedProcess(selector, coarray), own);
  }

  private View on(@AstId int process, View own) {
    return own.movedTo(addressOn(process, own.address())).withOrigin(Origin.inProcess(process));
  }

  /** The variable of a NOTIFY=, on the image that is selected. */
  public View notifyVariable(@AstId int selector) {
    return on(
        selectedProcess(selector, comp.symbols.coarrayOf(ast.coindexedParent(selector))),
        view(ast.coindexedNotify(selector)));
  }

  public void post(View notifyVariable) {
    emit.runtime(RuntimeEntry.EVENT_POST, processOf(notifyVariable), notifyVariable.address());
  }

  private @AstId int selectedProcess(@AstId int selector, @AstId int coarray) {
    @AstId int[] cosubscripts = comp.astli.items(ast.coindexedCosubscripts(selector));
    for (int dim = 0; dim < cosubscripts.length; dim++) {
      cosubscripts[dim] = index(cosubscripts[dim]);
    }

    int process =
        emit.runtime(
            RuntimeEntry.IMAGE_SELECT,
            coarrays.imageIndex(coarrays.cobounds(coarray), cosubscripts),
            coarrays.team(ast.coindexedTeam(selector)),
            scalarOr(ast.coindexedTeamNumber(selector), build.zero),
            emit.file(),
            emit.line());
    if (ast.coindexedStat(selector) != NONE) {
      emit.assign(scalar(ast.coindexedStat(selector)), failureOf(process));
    }
    return process;
  }

  private @AstId int addressOn(@AstId int process, @AstId int own) {
    return emit.runtime(RuntimeEntry.COARRAY_ADDRESS, process, own, emit.file(), emit.line());
  }

  /**
   * STAT_FAILED_IMAGE or 0, settled; the data of an image that has only stopped can still be used.
   */
  public @AstId int failureOf(@AstId int process) {
    int status = emit.runtime(RuntimeEntry.IMAGE_STATUS, process);
    int failed = build.integer(ast.type(status), ImageStatus.FAILED.code());
    return emit.save(
        ops.select(ops.equal(status, failed), failed, build.integer(ast.type(status), 0)));
  }

  /** The process in which a view's data lies, as the runtime names it. */
  public @AstId int processOf(View place) {
    return place.origin().process() == NONE ? build.index(OWN_PROCESS) : place.origin().process();
  }

  /** A copy here of another image's pointer or allocatable; it still holds that image's address. */
  Slot copyOf(Slot remote) {
    int object = remote.object();
    int process = remote.origin().process();
    Slot copy = descriptors.temporaryLike(object);
    View bytes =
        View.scalar(
            types.character(1, 1),
            remote.address(),
            build.index(comp.layout.storageBytes(object)),
            remote.origin());
    transfer(bytes, TransferWay.GET, copy.address());
    if (types.isPolymorphic(syms.type(object)) && !comp.symbols.isProcedure(object)) {
      int table = descriptors.addendum(copy, comp.symbols.rank(object));
      emit.assign(table, emit.runtime(RuntimeEntry.IMAGE_OWN_TABLE, process, table));
    }
    return copy;
  }

  /** A coindexed allocatable as the argument of an allocatable dummy, which is INTENT(IN). */
  public Slot allocatableCopy(@SymId int dummy, @AstId int actual) {
    Slot copy = descriptors.temporaryLike(dummy);
    descriptors.nullify(copy);
    emit.when(presence(actual), () -> descriptors.associate(copy, fetch(actual, false)));
    return copy;
  }

  /**
   * A copy of a coindexed object. If the statement may change that, the elements that it has
   * changed go back when the cleanup scope ends.
   */
  public View fetch(@AstId int designator, boolean mayChange) {
    return fetch(
        pinnedPlace(designator),
        mayChange || ast.coindexedDefined(comp.symbols.imageSelector(designator)));
  }

  public View fetch(Value remote, boolean goesBack) {
    int bytes = emit.save(values.bytes(remote));
    boolean ownsStorage = types.mayOwnStorage(remote.type());
    View copy;
    if (goesBack && !ownsStorage) {
      int both = scratch.onHeap(ops.timesConstant(bytes, 2));
      temporaries.freeAtEnd(both);
      copy =
          values.contiguous(remote.type(), both, remote.length(), remote.shape(), Origin.PRIVATE);
      transfer(remote, TransferWay.GET, both);
      emit.copyBytes(ops.offset(both, bytes), both, bytes, false);
      cleanups.add(() -> transfer(remote, TransferWay.PUT_CHANGES, both));
    } else {
      copy = temporaries.allocate(remote.type(), remote.length(), remote.shape());
      int process = transfer(remote, TransferWay.GET, copy.address());
      if (ownsStorage) {
        emit.runtime(
            RuntimeEntry.IMAGE_GET_OWNED,
            process,
            copy.address(),
            values.size(copy),
            dynamicTypes.table(copy.type()));
      }
    }
    return remote instanceof View whole ? copy.withLowers(whole.lowers()) : copy;
  }

  private Value pinnedPlace(@AstId int designator) {
    Value place = placeOf(designator);
    return place instanceof View view ? values.pin(view) : place;
  }

  /** Intrinsic assignment to a coindexed object whose type is not managed. */
  public void assign(@AstId int target, Value source) {
    Value remote = pinnedPlace(target);
    values.commonShape(remote, source);
    View data;
    if (source instanceof View view
        && rank(view) == rank(remote)
        && values.elementBytes(view) == values.elementBytes(remote)) {
      data = temporaries.contiguous(view, false);
    } else {
      data = temporaries.raw(remote.type(), remote.length(), remote.shape());
      stores.store(data, source);
    }
    int process = transfer(remote, TransferWay.PUT, data.address());
    int notify = ast.coindexedNotify(comp.symbols.imageSelector(target));
    if (notify != NONE) {
      post(on(process, view(notify)));
    }
  }

  /** Gives the process. */
  private @AstId int transfer(Value remote, TransferWay way, @AstId int buffer) {
    int code = build.index(way.code());
    if (remote instanceof View view) {
      emit.runtime(
          RuntimeEntry.IMAGE_TRANSFER, processOf(view), code, buffer, descriptors.describe(view));
      return processOf(view);
    }
    @AstId int[] process = new @AstId int[1];
    cleanups.scope(
        () -> {
          View addresses = temporaries.raw(types.address, NONE, remote.shape());
          emit.forEach(
              remote.shape(),
              indices -> {
                View element = (View) at(remote, indices);
                process[0] = processOf(element);
                emit.assign(load(at(addresses, indices)), element.address());
              });
          emit.runtime(
              RuntimeEntry.IMAGE_TRANSFER_SCATTERED,
              process[0],
              code,
              buffer,
              addresses.address(),
              values.size(remote),
              values.elementBytes(remote));
        });
    return process[0];
  }
}
