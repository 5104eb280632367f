package org.jflang.flang1.expand.object;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Supplier;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.fold.Real;
import org.jflang.flang1.fold.RealFormat;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SymToSym;
import org.jflang.shared.options.InitialReal;
import org.jflang.shared.options.LocalInitialization;
import org.jflang.shared.options.Switch;

/**
 * Sets up the variables of a procedure or block when it is entered, and ends them when it is left.
 */
public final class Lifetimes extends AbstractExpander {
  private final SymSet created = new SymSet();
  private final SymToSym doneFlags = new SymToSym();
  private final SymMap<ScratchStorage.Reserve> reserves = new SymMap<>();

  /** Static: whether a call of the procedure is using its variables' homes. */
  private @AstId int homesInUse = NONE;

  /** Whether that was so when this call began. */
  private @AstId int isNested = NONE;

  public Lifetimes(Expansion expansion) {
    super(expansion);
  }

  /** A CREATE statement. A procedure has one for each entry, and all of them share one way out. */
  public void create(@SymId int scope, @SymId int[] skipped) {
    SymSet others = new SymSet();
    for (int variable : skipped) {
      others.add(variable);
    }
    boolean isFirst = created.add(scope) && !syms.has(scope, SymFlag.HANDED_OVER);
    claimHomes(scope);
    if (syms.has(scope, SymFlag.START_UP)) {
      for (int variable : syms.locals(syms.owner(scope))) {
        if (comp.symbols.holdsLengths(variable)) {
          establish(variable);
        }
      }
    }
    for (int variable : syms.locals(scope)) {
      if (comp.symbols.holdsLengths(variable) && comp.layout.keepsValue(variable)) {
        establishOnce(variable);
      }
      if (!hasLifetime(variable)) {
        continue;
      }
      Slot slot = expansion.variables.slot(variable);
      if (syms.has(variable, SymFlag.DUMMY)) {
        if (!others.contains(variable) && syms.intent(variable) == Intent.OUT) {
          emit.ifThen(
              syms.has(variable, SymFlag.OPTIONAL)
                  ? ops.notNull(slot.address())
                  : build.logical(true),
              () -> clear(slot));
        }
        continue;
      }
      if (!others.contains(variable)) {
        begin(slot);
      } else if (syms.has(variable, SymFlag.ON_HEAP)) {
        expansion.descriptors.nullify(slot);
      }
      if (isFirst
          && !syms.has(variable, SymFlag.RESULT)
          && !comp.symbols.is(scope, SymKind.PROGRAM)) {
        expansion.cleanups.forConstruct(() -> expansion.cleanups.add(() -> end(slot)));
      }
    }
  }

  /** Only the outermost call of a procedure gets the static storage of its variables. */
  private void claimHomes(@SymId int scope) {
    boolean hasHomes = false;
    for (int variable : syms.locals(scope)) {
      hasHomes |= syms.home(variable) != NONE;
    }
    if (!hasHomes) {
      return;
    }
    if (homesInUse == NONE) {
      homesInUse = emit.staticFlag("active");
      isNested = emit.variable("nested", types.defaultLogical);
      Runnable release =
          () -> emit.ifThen(ops.not(isNested), () -> emit.assign(homesInUse, build.logical(false)));
      expansion.cleanups.forConstruct(() -> expansion.cleanups.add(release));
    }
    emit.assign(isNested, homesInUse);
    emit.assign(homesInUse, build.logical(true));
  }

  /** An ADOPT statement. */
  public void adopt(@SymId int scope) {
    for (int variable : syms.locals(scope)) {
      if (hasLifetime(variable)) {
        expansion.cleanups.forConstruct(
            () -> expansion.cleanups.add(() -> end(expansion.variables.slot(variable))));
      }
    }
  }

  private boolean hasLifetime(@SymId int local) {
    return (comp.symbols.is(local, SymKind.VARIABLE) || syms.has(local, SymFlag.POINTER))
        && !syms.has(local, SymFlag.CRAY_POINTEE)
        && !syms.has(local, SymFlag.ASSOCIATE_NAME)
        && !comp.layout.keepsValue(local);
  }

  private void establish(@SymId int variable) {
    int initial = syms.definition(variable);
    if (initial != NONE) {
      expansion.cleanups.scope(
          () ->
              expansion.assignments.store(
                  expansion.variables.view(expansion.variables.slot(variable)), value(initial)));
      return;
    }
    expansion.lengths.establish(
        expansion.variables.view(expansion.variables.slot(variable)),
        expansion.lengths.declaredFor(variable));
  }

  /** A saved variable gets its lengths when its scope is first entered. */
  private void establishOnce(@SymId int variable) {
    int done = doneFlags.get(variable);
    if (done == NONE) {
      done = ast.identSym(emit.staticFlag("ready"));
      doneFlags.put(variable, done);
    }
    int flag = build.ident(done);
    emit.ifThen(
        ops.not(flag),
        () -> {
          emit.assign(flag, build.logical(true));
          establish(variable);
        });
  }

  private void clear(Slot dummy) {
    if (syms.has(dummy.object(), SymFlag.ALLOCATABLE)) {
      release(dummy);
    } else if (!syms.has(dummy.object(), SymFlag.POINTER)
        && syms.form(dummy.object()) != ArrayForm.ASSUMED_SIZE) {
      int type = syms.type(dummy.object());
      if (syms.form(dummy.object()) == ArrayForm.ASSUMED_RANK) {
        if (hasDefault(type) || types.isManaged(type)) {
          expansion.objects.reset(dummy);
        }
      } else if (types.isManaged(type) || types.hasLengths(type)) {
        expansion.objects.reset(expansion.variables.view(dummy));
      } else if (hasDefault(type)) {
        initialize(expansion.variables.view(dummy));
      }
    }
  }

  private void begin(Slot slot) {
    int variable = slot.object();
    if (comp.symbols.isPointerOrAllocatable(variable)) {
      expansion.descriptors.nullify(slot);
      return;
    }
    if (comp.layout.representation(variable) != Representation.DIRECT) {
      View declared =
          expansion.variables.settle(
              expansion.variables.declaredView(
                  variable,
                  syms.type(variable),
                  expansion.variables.declaredLength(variable),
                  build.nullAddress,
                  Origin.PRIVATE));
      int bytes = expansion.values.bytes(declared);
      int storage =
          isOnStack(variable)
              ? emit.call(ast.newStackStorage(types.address, NONE, bytes))
              : expansion.scratch.take(reserveFor(slot, bytes), bytes);
      expansion.descriptors.associate(slot, declared.movedTo(storage));
    }
    int type = syms.type(variable);
    int preset = presetFor(variable);
    if (hasDefault(type)) {
      initialize(expansion.variables.view(slot));
    } else if (preset != NONE && types.isCharacter(type)) {
      View strings = expansion.variables.view(slot);
      emit.loop(
          ops.times(expansion.values.size(strings), strings.length()),
          index -> emit.assign(expansion.strings.characterAt(strings, index), preset));
    } else if (preset != NONE) {
      expansion.assignments.store(expansion.variables.view(slot), register(preset));
    }
    if (comp.symbols.holdsLengths(variable)) {
      establish(variable);
    }
  }

  /** Data that is handed over to a task outlives this frame. */
  private ScratchStorage.Reserve reserveFor(Slot slot, @AstId int bytes) {
    int variable = slot.object();
    if (expansion.offers.isOfferedFor(variable)) {
      return expansion.offers.offered(slot);
    }
    if (syms.home(variable) != NONE) {
      int room = ops.select(isNested, build.index(-1), bytes);
      reserves.put(variable, new ScratchStorage.Reserve(ops.addressOf(syms.home(variable)), room));
      return reserves.get(variable);
    }
    if (!syms.has(variable, SymFlag.ON_HEAP)
        || comp.constants.isInteger(bytes)
        || syms.has(syms.owner(variable), SymFlag.HANDED_OVER)) {
      return expansion.scratch.none();
    }
    if (!reserves.containsKey(variable)) {
      reserves.put(variable, expansion.scratch.reserve(syms.type(variable)));
    }
    return reserves.get(variable);
  }

  /** What {@code -finit-*} asks for. The main program's scalars start as zero, like static data. */
  private @AstId int presetFor(@SymId int variable) {
    int type = syms.type(variable);
    LocalInitialization asked = comp.options.initialValues();
    if (types.isInteger(type) && asked.integer().isPresent()) {
      return ops.number(type, asked.integer().get());
    }
    if ((types.isReal(type) || types.isComplex(type)) && asked.real().isPresent()) {
      int part =
          build.constant(
              new ScalarConstants(comp)
                  .of(presetReal(RealFormat.ofKind(types.kind(type)), asked.real().get())));
      return types.isReal(type) ? part : ops.complex(part, part);
    }
    if (types.isLogical(type) && asked.logical().isPresent()) {
      return ops.convert(build.logical(asked.logical().get()), type);
    }
    if (types.isCharacter(type) && asked.character().isPresent()) {
      return build.index(asked.character().get());
    }
    if (comp.symbols.is(syms.owner(variable), SymKind.PROGRAM) && !comp.layout.isStatic(variable)) {
      return types.isLogical(type)
          ? ops.convert(build.logical(false), type)
          : types.isNumeric(type) ? ops.number(type, 0) : NONE;
    }
    return NONE;
  }

  private static Real presetReal(RealFormat format, InitialReal asked) {
    return switch (asked) {
      case ZERO -> format.zero();
      case INFINITY -> format.infinity();
      case NEGATIVE_INFINITY -> format.infinity().negate();
      case QUIET_NAN -> format.nan();
      case SIGNALING_NAN -> format.signalingNan();
    };
  }

  /** Under {@code -Mstack_arrays}; but not in a BLOCK, which a loop may enter again and again. */
  private boolean isOnStack(@SymId int variable) {
    return comp.options.has(Switch.STACK_ARRAYS)
        && syms.has(variable, SymFlag.ON_HEAP)
        && syms.home(variable) == NONE
        && !types.isManaged(syms.type(variable))
        && !comp.symbols.is(syms.owner(variable), SymKind.BLOCK);
  }

  private void end(Slot slot) {
    expansion.coarrays.leave(slot);
    if (syms.has(slot.object(), SymFlag.ALLOCATABLE)
        || (syms.has(slot.object(), SymFlag.ON_HEAP) && !isOnStack(slot.object()))) {
      free(slot, () -> expansion.variables.view(slot));
    } else if (!syms.has(slot.object(), SymFlag.POINTER)
        && types.isManaged(syms.type(slot.object()))) {
      expansion.objects.end(expansion.variables.view(slot));
    }
  }

  /** Ends and frees the data, if there is any, to which a slot leads. */
  public void free(Slot slot, Supplier<View> data) {
    ScratchStorage.Reserve reserve = reserves.get(slot.object());
    emit.ifThen(
        ops.notNull(expansion.descriptors.base(slot)),
        () -> {
          if (types.isManaged(syms.type(slot.object()))) {
            if (syms.form(slot.object()) == ArrayForm.ASSUMED_RANK) {
              expansion.objects.end(slot);
            } else {
              expansion.objects.end(data.get());
            }
          }
          expansion.scratch.giveBack(
              reserve == null ? expansion.scratch.none() : reserve,
              expansion.descriptors.base(slot));
        });
  }

  private boolean hasDefault(@DtypeId int type) {
    return types.isDerived(type) && syms.value(comp.dtypes.derivedSym(type)) != NONE;
  }

  /** Gives new data its type's default value, if there is one. */
  public void initialize(View data) {
    if (types.isPolymorphic(data.type())) {
      expansion.objects.require(expansion.objects.tryInitialize(data), data);
    } else if (hasDefault(data.type())) {
      int value = syms.value(comp.dtypes.derivedSym(data.type()));
      expansion.assignments.moveBytes(
          data, View.scalar(data.type(), ops.addressOfConstant(value), NONE, Origin.PRIVATE));
    }
  }

  /** Deallocates a pointer or allocatable, if it has data. */
  public void release(Slot slot) {
    free(slot, () -> expansion.variables.view(slot));
    emit.assign(expansion.descriptors.base(slot), build.nullAddress);
  }
}
