package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Consumer;
import org.jflang.flang1.abi.HiddenArguments;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.ResultReserves;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.TemporaryRemarks;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.object.Moves;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.UnsupportedFeature;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;

/** Calls functions with storage for their results, and ends those results with the statement. */
public final class FunctionResults extends AbstractExpander {
  private final TemporaryRemarks remarks;
  private final Descriptors descriptors;
  private final Variables variables;
  private final ResultReserves reserves;
  private final ManagedObjects objects;
  private final Temporaries temporaries;
  private final Moves moves;
  private final Lifetimes lifetimes;
  private final CallSequence callSequence;

  public FunctionResults(
      ProcedureContext context,
      TemporaryRemarks remarks,
      Descriptors descriptors,
      Variables variables,
      ResultReserves reserves,
      ManagedObjects objects,
      Temporaries temporaries,
      Moves moves,
      Lifetimes lifetimes,
      CallSequence callSequence) {
    super(context);
    this.remarks = remarks;
    this.descriptors = descriptors;
    this.variables = variables;
    this.reserves = reserves;
    this.objects = objects;
    this.temporaries = temporaries;
    this.moves = moves;
    this.lifetimes = lifetimes;
    this.callSequence = callSequence;
  }

  /** Calls a function on the arguments that {@code arguments} passes. */
  public Value resultOf(@AstId int call, Consumer<ArgumentAssociation.Arguments> arguments) {
    int result = comp.symbols.resultOf(call);
    int type = ast.type(call);
    HiddenArguments passing = new HiddenArguments(comp, comp.symbols.calleeInterface(call));
    if (passing.returnsValue(result, type)) {
      View place = temporaries.allocate(type, types.isCharacter(type) ? build.one : NONE, NONE);
      callSequence.invoke(call, load(place), arguments);
      return types.fitsRegister(type) ? register(emit.settle(load(place))) : place;
    }
    if (!syms.has(result, SymFlag.POINTER)) {
      remarks.result(call);
    }
    if (result != NONE && comp.layout.representation(result) != Representation.DIRECT) {
      Slot slot = resultSlot(call, arguments);
      View view = variables.resultView(slot, callersLength(call));
      if (syms.has(result, SymFlag.POINTER)) {
        view = view.withOrigin(new Origin(NONE, Reach.ANY, call));
      } else if (syms.has(result, SymFlag.ALLOCATABLE)) {
        moves.noteAllocatableResult(view, slot);
      }
      return view.withLowers(comp.shd.lowers(view.shape()));
    }
    int shape = comp.shapes.ofConstantExtents(comp.shapes.constantExtents(syms.shape(result)));
    View place = temporaries.unremarked(type, callersLength(call), shape);
    if (types.isManaged(type)) {
      cleanups.add(() -> objects.end(place));
    }
    callSequence.invokeInto(place, call, arguments);
    return place;
  }

  /** The length of a character result, unless the function decides it; otherwise NONE. */
  public @AstId int callersLength(@AstId int call) {
    int type = ast.type(call);
    int result = comp.symbols.resultOf(call);
    if (!types.isCharacter(type)
        || (result != NONE && !new HiddenArguments(comp, NONE).hasLength(result))) {
      return NONE;
    }
    int saved = comp.specifications.savedLength(comp.symbols.calleeOf(call));
    int length = saved != NONE ? saved : comp.dtypes.characterLength(type);
    if (length == NONE) {
      comp.messages.resultLengthUnknown(emit.position(), syms.name(comp.symbols.calleeOf(call)));
      throw new UnsupportedFeature();
    }
    return emit.save(ops.max(index(length), build.zero));
  }

  /** The storage in which a function has left its pointer, allocatable or automatic result. */
  public Slot resultSlot(@AstId int call) {
    return resultSlot(call, list -> callSequence.addActuals(call, list));
  }

  private Slot resultSlot(@AstId int call, Consumer<ArgumentAssociation.Arguments> arguments) {
    int result = comp.symbols.resultOf(call);
    return resultSlot(
        call,
        arguments,
        reserves.isOfferedFor(result) ? scratch.reserve(syms.type(result)) : scratch.none());
  }

  /** An automatic result is built in the reserve, if it fits. */
  private Slot resultSlot(
      @AstId int call,
      Consumer<ArgumentAssociation.Arguments> arguments,
      ScratchStorage.Reserve reserve) {
    int result = comp.symbols.resultOf(call);
    Slot slot = descriptors.temporaryLike(result);
    int length = callersLength(call);
    boolean isOffered = reserves.isOfferedFor(result);
    if (isOffered) {
      reserves.offer(slot, reserve);
    }
    callSequence.invoke(
        call,
        NONE,
        list -> {
          list.addResult(slot.address(), length);
          arguments.accept(list);
        });
    if (isOffered) {
      cleanups.add(() -> scratch.giveBack(reserve, dataAddress(slot)));
    } else if (!syms.has(result, SymFlag.POINTER)) {
      cleanups.add(
          () -> lifetimes.free(slot, scratch.none(), () -> variables.resultView(slot, length)));
    }
    return slot;
  }

  /** What a pointer result describes, with no check that it has a target. */
  public View pointerTarget(@AstId int call) {
    View view = variables.resultView(resultSlot(call), callersLength(call));
    return view.withOrigin(new Origin(NONE, Reach.ANY, call));
  }

  /** Offers the function a reserve for its automatic result. */
  public Slot resultSlot(@AstId int call, ScratchStorage.Reserve reserve) {
    return resultSlot(call, list -> callSequence.addActuals(call, list), reserve);
  }
}
