package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.lower.LoweredFile;
import org.jflang.flang1.opt.inline.SharedLocals.Block;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.IlmCaseList;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ids.IlmInterfaceList;
import org.jflang.shared.ids.IlmList;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmExtension;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmInterface;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmScope;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;

/**
 * Cuts a huge procedure into pieces, since many of LLVM's passes take time by the square of a
 * procedure's length. The labels at which control passes between pieces are numbered. A piece takes
 * the number at which it starts, and returns the one at which the procedure goes on:
 *
 * <pre>
 * a = ...              state = 0
 * if (c) goto 9        do
 * b = ...                select case (state)
 * 9 d = ...              case (0);    state = piece1(state, locals, a, c)
 *                        case (1, 2); state = piece2(state, locals, b, d)
 *                        case (3);    return
 * </pre>
 *
 * That is legal at any row, whatever the jumps.
 */
@SuppressWarnings("subtyping") // Operations are counted and compared.
public final class ProcedureSplitting {
  /** A procedure that costs more is compiled for the plain processor alone. */
  private static final int MOST_IN_TWO_VERSIONS = 20_000;

  /** A piece with a call or an entry for each so much of its cost is not optimised. */
  private static final int COST_PER_CALL = 16;

  private static final List<IlmTrait> INHERITED =
      List.of(
          IlmTrait.STRICT_FLOAT,
          IlmTrait.EXACT_FLAGS,
          IlmTrait.INLINE_MATHEMATICS,
          IlmTrait.VECTOR_MATHEMATICS);

  private static final IlmType STATE = IlmType.I32;
  private static final Access STATE_ACCESS = Access.plain(Integer.BYTES);

  /** A piece's procedure, and the parameters of the cut one that follow its state and blocks. */
  private record Callee(@IlmGlobalId int procedure, IntList parameters) {}

  private final IlmModule ilm;
  private final Ilm ops;
  private final IlmGlobal globals;
  private final @IlmGlobalId int procedure;
  private final Region body;
  private final List<Piece> pieces;
  private final SharedLocals locals;
  private final boolean wantsSmallCode;
  private final boolean hasAvx2Versions;
  private final Int2IntMap states = new Int2IntOpenHashMap();

  /** It and the one after it are labels that nothing else uses. */
  private final int spareLabel;

  private ProcedureSplitting(IlmModule ilm, @IlmGlobalId int procedure, boolean wantsSmallCode) {
    Regions regions = new Regions(ilm, procedure);
    this.wantsSmallCode = wantsSmallCode;
    this.ilm = ilm;
    this.procedure = procedure;
    ops = ilm.ops();
    globals = ilm.globals();
    body = new Region(globals.procedureFirst(procedure), globals.procedureLast(procedure));
    hasAvx2Versions =
        globals.has(procedure, IlmTrait.AVX2_VERSION) && regions.cost(body) <= MOST_IN_TWO_VERSIONS;
    pieces = Piece.of(ops, new Cuts(ops, body, regions).runs(), regions);
    locals = new SharedLocals(ilm, pieces, regions);
    pieces.forEach(piece -> piece.entries.forEach(label -> states.put(label, states.size())));
    spareLabel = pieces.get(pieces.size() - 1).start + 1;
  }

  /** The rows that a cut procedure had stay in the table, and belong to no procedure. */
  public static void run(Compilation comp, IlmModule ilm, LoweredFile file) {
    // The sanitizer would see one block where there were many locals.
    if (!comp.optimizations.isOn(Optimization.PROCEDURE_SPLITTING)
        || comp.options.has(Switch.SANITIZE_ADDRESS)) {
      return;
    }
    for (int procedure : ilm.definedProcedures()) {
      if (Cuts.areNeeded(ilm, procedure)
          && comp.optimizations.tryApply(
              Optimization.PROCEDURE_SPLITTING, file.position(procedure))) {
        new ProcedureSplitting(ilm, procedure, comp.options.has(Switch.OPTIMIZE_SIZE)).split();
      }
    }
  }

  private void split() {
    Map<Piece, Callee> callees = new HashMap<>();
    for (Piece piece : pieces) {
      if (!Cuts.staysBehind(ops, piece.run.first())) {
        callees.put(piece, define(piece, callees.size() + 1));
      }
    }
    globals.setProcedureFirst(procedure, NONE);
    globals.clear(procedure, IlmTrait.AVX2_VERSION);
    new Dispatcher().write(callees);
  }

  private Callee define(Piece piece, int number) {
    IntList parameters = new IntArrayList();
    for (int op : piece.run.operations()) {
      if (!ops.is(op, IlmKind.DECLARE)) {
        ops.forEachChild(
            op,
            operand -> {
              if (ops.is(operand, IlmKind.PARAMETER)
                  && !parameters.contains(ops.parameterIndex(operand))) {
                parameters.add(ops.parameterIndex(operand));
              }
            });
      }
    }
    int callee = globals.newProcedure();
    globals.setName(callee, globals.name(procedure) + ".piece" + number);
    globals.setLinkage(callee, IlmLinkage.INTERNAL);
    globals.setProcedureSignature(callee, signature(parameters));
    globals.set(callee, IlmTrait.NEVER_INLINE);
    if (!wantsSmallCode && gainsNothing(piece)) {
      globals.set(callee, IlmTrait.UNOPTIMIZED);
    }
    INHERITED.stream()
        .filter(trait -> globals.has(procedure, trait))
        .forEach(trait -> globals.set(callee, trait));
    if (hasAvx2Versions && !piece.inLoop.isEmpty()) {
      globals.set(callee, IlmTrait.AVX2_VERSION);
    }
    int scope = globals.procedureScope(procedure);
    if (scope != NONE) {
      IlmScope scopes = ilm.scopes();
      globals.setProcedureScope(
          callee,
          scopes.newRoutine(
              scopes.name(scope), scopes.line(scope), scopes.file(scope), scopes.parent(scope)));
    }
    writeBody(piece, new Callee(callee, parameters));
    return new Callee(callee, parameters);
  }

  /**
   * Whether better code would not show: it runs once, and either mostly calls other files, or is
   * made of alternatives of which one runs.
   */
  private boolean gainsNothing(Piece piece) {
    int calls = 0;
    for (int op : piece.run.operations()) {
      int callee = ops.is(op, IlmKind.CALL) ? ops.callCallee(op) : NONE;
      if (ops.is(callee, IlmKind.STATIC_ADDRESS)
          && !ilm.isDefinedProcedure(ops.staticAddressGlobal(callee))) {
        calls++;
      }
    }
    return piece.inLoop.isEmpty()
        && !piece.repeats
        && InlineCosts.of(ops, piece.run.operations())
            <= COST_PER_CALL * (calls + piece.entries.size());
  }

  private @IlmInterfaceId int signature(IntList parameters) {
    IlmInterface table = ilm.interfaces();
    IlmInterfaceList slots = new IlmInterfaceList();
    slots.add(slot(STATE, NONE));
    for (Block block : Block.values()) {
      boolean isSealed = block == Block.SEALED;
      int promises =
          table.newPromises(
              isSealed, isSealed, false, locals.bytes(block), locals.alignment(block));
      slots.add(slot(IlmType.PTR, promises));
    }
    for (int index : parameters.toIntArray()) {
      int slot = table.signatureParametersAt(globals.procedureSignature(procedure), index);
      int known = table.slotPromises(slot);
      int promises =
          known == NONE
              ? NONE
              : table.newPromises(
                  false,
                  false,
                  table.promisesReadOnly(known),
                  table.promisesReadableBytes(known),
                  table.promisesAlignment(known));
      slots.add(slot(IlmTypes.carrier(table.slotType(slot)), promises));
    }
    return table.newSignature(slot(STATE, NONE), slots.toArray(), false);
  }

  private @IlmInterfaceId int slot(IlmType type, @IlmInterfaceId int promises) {
    return ilm.interfaces().newSlot(type, NONE, IlmExtension.SIGNED, promises, false);
  }

  private void writeBody(Piece piece, Callee callee) {
    IlmBuilder code = builder(callee.procedure(), piece.run.first());
    PieceWriter writer =
        writer(
            callee.procedure(),
            piece,
            new PieceWriter.Names() {
              @Override
              public @IlmId int parameter(int index) {
                return code.parameter(
                    1 + Block.values().length + callee.parameters().indexOf(index));
              }

              @Override
              public @IlmId int block(Block block) {
                return code.parameter(1 + block.ordinal());
              }
            });
    writer.copyIn();
    IlmCaseList cases = new IlmCaseList();
    piece.entries.forEach(label -> cases.add(ilm.cases().create(states.get(label), label)));
    code.switchOn(code.parameter(0), cases.toArray(), piece.start);
    code.place(piece.start);
    writer.write();

    int result = ilm.locals().create("state", Integer.BYTES, Integer.BYTES);
    code.locate(ops.file(piece.run.last()), ops.line(piece.run.last()));
    for (int entry : piece.exits.keySet().toIntArray()) {
      piece.exits.get(entry).forEach(code::place);
      code.store(code.frameAddress(result), code.integer(STATE, states.get(entry)), STATE_ACCESS);
      code.jump(spareLabel);
    }
    code.place(spareLabel);
    writer.copyOut();
    code.leave(code.load(STATE, code.frameAddress(result), STATE_ACCESS));
  }

  private IlmBuilder builder(@IlmGlobalId int target, @IlmId int located) {
    IlmBuilder code = new IlmBuilder(ilm, target);
    code.locate(ops.file(located), ops.line(located));
    return code;
  }

  private PieceWriter writer(@IlmGlobalId int target, Piece piece, PieceWriter.Names names) {
    return new PieceWriter(
        ilm, target, piece, locals, new PieceAliases(ilm, procedure, piece, locals), names);
  }

  /** Writes what is left of the procedure. */
  private final class Dispatcher implements PieceWriter.Names {
    private final IlmBuilder code = builder(procedure, body.first());
    private final int state = ilm.locals().create("state", Integer.BYTES, Integer.BYTES);
    private final Map<Block, Integer> blocks = new EnumMap<>(Block.class);

    @Override
    public @IlmId int parameter(int index) {
      return code.parameter(index);
    }

    @Override
    public @IlmId int block(Block block) {
      return code.frameAddress(
          blocks.computeIfAbsent(
              block,
              unused ->
                  ilm.locals().create("shared", locals.bytes(block), locals.alignment(block))));
    }

    void write(Map<Piece, Callee> callees) {
      declareVariables();
      setState(stateOf(pieces.get(0).start));
      IlmCaseList cases = new IlmCaseList();
      for (Piece piece : pieces) {
        piece.entries.forEach(
            label -> cases.add(ilm.cases().create(states.get(label), piece.start)));
      }
      for (Piece piece : pieces) {
        code.locate(ops.file(piece.run.first()), ops.line(piece.run.first()));
        code.place(piece.start);
        if (callees.containsKey(piece)) {
          call(piece, callees.get(piece));
        } else {
          setState(stateOf(piece.next));
          writer(procedure, piece, this).write();
        }
      }
      code.place(spareLabel);
      code.switchOn(loadState(), cases.toArray(), spareLabel + 1);
      code.place(spareLabel + 1);
      code.unreachable();
    }

    /** Control that can only fall into or out of a piece needs no state. */
    private void call(Piece piece, Callee callee) {
      IlmList arguments = new IlmList();
      arguments.add(piece.entries.size() > 1 ? loadState() : stateOf(piece.start));
      for (Block block : Block.values()) {
        arguments.add(block(block));
      }
      callee.parameters().forEach(index -> arguments.add(code.parameter(index)));
      int next =
          code.call(
              code.staticAddress(callee.procedure()),
              globals.procedureSignature(callee.procedure()),
              arguments.toArray(),
              NONE);
      setState(next);
      code.jump(piece.onlyGoesOn() ? piece.next : spareLabel);
    }

    private void setState(@IlmId int value) {
      code.store(code.frameAddress(state), value, STATE_ACCESS);
    }

    private @IlmId int loadState() {
      return code.load(STATE, code.frameAddress(state), STATE_ACCESS);
    }

    private @IlmId int stateOf(int label) {
      return code.integer(STATE, states.get(label));
    }

    /** A debugger finds the dummies and the shared locals in this frame. */
    private void declareVariables() {
      for (int op : body.operations()) {
        int address = ops.is(op, IlmKind.DECLARE) ? declaredAddress(op) : NONE;
        if (address != NONE) {
          code.declare(ops.declareVariable(op), address, ops.declareIsIndirect(op));
        }
      }
    }

    private @IlmId int declaredAddress(@IlmId int declaration) {
      int address = ops.declareAddress(declaration);
      if (ops.is(address, IlmKind.PARAMETER)) {
        return parameter(ops.parameterIndex(address));
      }
      SharedLocals.Place place = locals.placeOf(locals.localAt(address));
      return place == null ? NONE : code.offset(block(place.block()), place.offset());
    }
  }
}
