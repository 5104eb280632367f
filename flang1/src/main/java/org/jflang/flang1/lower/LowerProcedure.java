package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.CallEffect;
import org.jflang.flang1.analysis.Captures;
import org.jflang.flang1.analysis.CertainUses;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.IlmCaseList;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ids.IlmInterfaceList;
import org.jflang.shared.ids.IlmList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.DescriptorLayout;
import org.jflang.shared.runtime.IeeeStatus;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Lowers a host and its internal procedures: their parameters, results and entries. A procedure
 * with ENTRY statements becomes one shared body, which takes the address of every dummy and result
 * of them all, and a small procedure for each entry that calls it.
 */
final class LowerProcedure {
  private final ModuleContext module;
  private final Globals globals;
  private final RuntimeCalls runtimeCalls;
  private final Promises promises;
  private final DebugTables debug;
  private final Compilation comp;
  private final Sym syms;
  private final IlmGlobal table;
  private final Signatures signatures;
  private final Captures captures;
  private final Trampolines trampolines;

  LowerProcedure(
      ModuleContext module,
      Signatures signatures,
      Globals globals,
      Promises promises,
      DebugTables debug,
      Captures captures) {
    this.signatures = signatures;
    this.globals = globals;
    runtimeCalls = new RuntimeCalls(signatures, globals, promises);
    this.promises = promises;
    this.debug = debug;
    this.module = module;
    this.captures = captures;
    comp = module.comp;
    syms = comp.syms;
    table = module.ilm.globals();
    trampolines = new Trampolines(module, signatures, globals, runtimeCalls, captures);
  }

  void lower(@SymId int procedure) {
    SymList entries = new SymList();
    entries.addAll(new Body(comp, procedure).entries());
    if (entries.size() > 1) {
      lowerWithEntries(procedure, entries);
      return;
    }
    Frame frame = enter(procedure);
    Runnable unpack = new ContiguousArguments(comp, runtimeCalls).pack(frame, procedure);
    lowerBody(
        frame,
        procedure,
        statements -> {},
        () -> {
          unpack.run();
          leave(frame, procedure);
        });
    if (syms.has(procedure, SymFact.REGION)) {
      new Closures(module, signatures, globals, captures).defineThunk(procedure, frame.global);
    }
    if (captures.escapes(procedure)) {
      trampolines.defineThunk(procedure, frame.global);
    }
  }

  void lowerVariants(@SymId int procedure) {
    for (int variant : comp.specializations.variants(procedure)) {
      Frame frame = enter(variant);
      lowerBody(frame, variant, statements -> {}, () -> leave(frame, procedure));
    }
  }

  /** Chooses where a body starts. */
  private interface Dispatch {
    void emit(LowerStatements statements);
  }

  private void lowerBody(Frame frame, @SymId int body, Dispatch dispatch, Runnable leave) {
    int procedure = module.objects.original(body);
    if (syms.has(procedure, SymFact.START_UP)) {
      table.set(frame.global, IlmTrait.START_UP);
    }
    boolean usesStatus = comp.floatStatus.usesStatus(procedure);
    if (usesStatus || comp.options.hasStrictFloat()) {
      table.set(frame.global, IlmTrait.STRICT_FLOAT);
    }
    // A variant is for small extents, and for LLVM to inline.
    if (comp.dispatches.wide(body)) {
      table.set(frame.global, IlmTrait.AVX2_VERSION);
    }
    boolean observes = usesStatus || comp.symbols.observesExceptions(procedure);
    if (observes) {
      table.set(frame.global, IlmTrait.EXACT_FLAGS);
    }
    boolean isHost = !module.objects.isInternal(procedure);
    if (isHost) {
      trampolines.make(frame);
    }
    debug.describeVariables(frame, body);
    Runnable restoreStatus =
        usesStatus && !comp.symbols.is(procedure, SymKind.PROGRAM)
            ? saveFloatStatus(frame)
            : () -> {};
    LowerStatements statements =
        new LowerStatements(
            frame,
            signatures,
            globals,
            promises,
            debug,
            captures,
            new ExceptionGuard(frame, globals, observes && comp.options.optimizationLevel() > 0),
            () -> {
              if (isHost) {
                trampolines.free(frame);
              }
              restoreStatus.run();
              leave.run();
            });
    dispatch.emit(statements);
    statements.lower(new Body(comp, body));
  }

  /** A procedure starts with its flags lowered, and leaves the modes as it found them. */
  private Runnable saveFloatStatus(Frame frame) {
    int saved = module.ilm.locals().create("status", IeeeStatus.BYTES.code(), Integer.BYTES);
    runtimeCalls.call(frame, RuntimeEntry.IEEE_ENTER, frame.code.frameAddress(saved));
    return () -> runtimeCalls.call(frame, RuntimeEntry.IEEE_LEAVE, frame.code.frameAddress(saved));
  }

  /** Starts the ILM procedure that callers see, and gives each of its parameters its storage. */
  private Frame enter(@SymId int entry) {
    int procedure = module.objects.original(entry);
    int global = globals.define(entry, signature(procedure));
    if (comp.symbols.is(procedure, SymKind.PROGRAM)) {
      table.set(global, IlmTrait.MAIN);
    }
    debug.describeProcedure(global, procedure);
    Frame frame = new Frame(module, globals, global, syms.position(procedure));
    int index = hidesResult(procedure) ? 1 : 0;
    for (int parameter : comp.conventions.parameters(procedure)) {
      int value = frame.code.parameter(index++);
      if (arrivesInRegister(parameter)) {
        frame.code.store(frame.address(parameter), value, plainAccess(parameter));
      } else {
        frame.bind(parameter, value);
      }
    }
    for (int captured : captures.of(procedure)) {
      frame.bind(captured, frame.code.parameter(index++));
    }
    return frame;
  }

  private boolean arrivesInRegister(@SymId int parameter) {
    return comp.conventions.byValue(parameter)
        && !comp.symbols.isProcedure(parameter)
        && signatures.stored(signatures.heldBy(parameter)) != IlmType.RECORD;
  }

  private @IlmInterfaceId int signature(@SymId int procedure) {
    boolean isChecked = module.objects.host(procedure) != NONE;
    SymSet used =
        isChecked && comp.optimizations.isOn(Optimization.ARGUMENT_PROMISES)
            ? CertainUses.ofEveryCall(comp, new Body(comp, procedure))
            : new SymSet();
    // LLVM would move a load from an argument that has no alias across a wait.
    boolean isAlone = !CallEffect.synchronizes(comp, procedure);
    IlmInterfaceList slots = new IlmInterfaceList();
    if (hidesResult(procedure)) {
      slots.add(signatures.scalarSlot(IlmType.PTR));
    }
    for (int parameter : comp.conventions.parameters(procedure)) {
      slots.add(
          comp.conventions.byValue(parameter)
              ? signatures.slot(signatures.heldBy(parameter))
              : signatures.addressSlot(
                  isAlone
                      ? promises.parameter(parameter, isChecked, used.contains(parameter))
                      : NONE));
    }
    boolean isSealed = isAlone && captures.escaping().length == 0;
    for (int captured : captures.of(procedure)) {
      boolean hasOneName = isSealed && !captures.isAliased(captured);
      slots.add(signatures.addressSlot(hasOneName ? promises.captured(captured) : NONE));
    }
    return signatures.signature(
        hidesResult(procedure) ? NONE : signatures.slot(resultType(procedure)), slots);
  }

  private @DtypeId int resultType(@SymId int procedure) {
    return comp.conventions.returned(procedure) == NONE
        ? NONE
        : signatures.heldBy(comp.conventions.returned(procedure));
  }

  private boolean hidesResult(@SymId int procedure) {
    return signatures.hidesResult(procedure, resultType(procedure));
  }

  private void leave(Frame frame, @SymId int procedure) {
    int returned = comp.conventions.returned(procedure);
    if (returned == NONE) {
      frame.code.leave(NONE);
      return;
    }
    IlmType type = signatures.stored(signatures.heldBy(returned));
    int address = frame.address(returned);
    int value =
        type == IlmType.RECORD ? address : frame.code.load(type, address, plainAccess(returned));
    if (hidesResult(procedure)) {
      frame.code.store(frame.code.parameter(0), value, plainAccess(returned));
    }
    frame.code.leave(hidesResult(procedure) ? NONE : value);
  }

  private Access plainAccess(@SymId int variable) {
    return Access.plain(comp.layout.storageAlignment(variable));
  }

  private void lowerWithEntries(@SymId int procedure, SymList entries) {
    SymSet all = new SymSet();
    for (int entry : entries.toArray()) {
      for (int root : rootsOf(entry).toArray()) {
        all.add(root);
      }
    }
    @SymId int[] roots = all.toArray();
    IlmInterfaceList slots = new IlmInterfaceList();
    slots.add(signatures.scalarSlot(IlmType.I32));
    for (int root : roots) {
      boolean isGroup = module.objects.isGroup(root);
      slots.add(
          signatures.addressSlot(
              isGroup || CallEffect.synchronizes(comp, procedure)
                  ? NONE
                  : promises.parameter(root, false, false)));
    }
    int body =
        globals.localProcedure(
            syms.name(procedure) + ".entries", signatures.signature(NONE, slots));
    for (int i = 0; i < entries.size(); i++) {
      defineEntry(entries.get(i), i, body, roots);
    }
    debug.describeProcedure(body, procedure);
    Frame frame = new Frame(module, globals, body, syms.position(procedure));
    for (int i = 0; i < roots.length; i++) {
      frame.bind(roots[i], frame.code.parameter(i + 1));
    }
    lowerBody(
        frame,
        procedure,
        statements -> dispatch(frame.code, entries, statements),
        () -> frame.code.leave(NONE));
  }

  /** The storage that an entry hands to the shared body. */
  private SymSet rootsOf(@SymId int entry) {
    SymSet roots = new SymSet();
    for (int parameter : comp.conventions.parameters(entry)) {
      roots.add(module.objects.root(parameter));
      if (hasDescribedLength(entry, parameter)) {
        roots.add(comp.ast.identSym(comp.specifications.savedLength(parameter)));
      }
    }
    if (comp.conventions.returned(entry) != NONE) {
      roots.add(module.objects.root(comp.conventions.returned(entry)));
    }
    return roots;
  }

  private void defineEntry(
      @SymId int entry, int number, @IlmGlobalId int body, @SymId int[] roots) {
    Frame frame = enter(entry);
    IlmBuilder code = frame.code;
    Runnable unpack = new ContiguousArguments(comp, runtimeCalls).pack(frame, entry);
    for (int parameter : comp.conventions.parameters(entry)) {
      if (hasDescribedLength(entry, parameter)) {
        unpackString(frame, parameter);
      }
    }
    SymSet own = rootsOf(entry);
    IlmList arguments = new IlmList();
    arguments.add(code.integer(IlmType.I32, number));
    for (int root : roots) {
      arguments.add(own.contains(root) ? frame.address(root) : absent(frame, root));
    }
    code.call(code.staticAddress(body), table.procedureSignature(body), arguments.toArray(), NONE);
    unpack.run();
    leave(frame, entry);
  }

  /** Whether C gives an entry a descriptor, where the shared body expects a hidden length. */
  private boolean hasDescribedLength(@SymId int entry, @SymId int parameter) {
    return syms.has(entry, SymFlag.BIND_C)
        && syms.inC(parameter) != NONE
        && comp.specifications.savedLength(parameter) != NONE;
  }

  /** A descriptor starts with the address of the data, so it also serves as a scalar pointer. */
  private void unpackString(Frame frame, @SymId int dummy) {
    IlmBuilder code = frame.code;
    int pointerBytes = comp.options.target().pointerBytes();
    Access word = Access.plain(pointerBytes);
    int descriptor = frame.address(dummy);
    Frame.Cell data = frame.cell("data", IlmType.PTR);
    data.set(descriptor);
    int present = code.newLabel();
    int done = code.newLabel();
    code.branch(
        code.compare(IlmCondition.EQUAL, descriptor, code.zero(IlmType.PTR)), done, present);
    code.place(present);
    int field = code.offset(descriptor, DescriptorLayout.ELEMENT_BYTES.offset(pointerBytes));
    int length = comp.ast.identSym(comp.specifications.savedLength(dummy));
    code.store(
        frame.address(length),
        code.convert(code.load(code.sizeType(), field, word), signatures.stored(syms.type(length))),
        plainAccess(length));
    if (comp.layout.representation(dummy) == Representation.DIRECT) {
      data.set(code.load(IlmType.PTR, descriptor, word));
    }
    code.jump(done);
    code.place(done);
    frame.bind(dummy, data.get());
  }

  /** Another entry's dummy is null. What else it owns, such as its result, may still be set. */
  private @IlmId int absent(Frame frame, @SymId int root) {
    boolean isCallers =
        (syms.has(root, SymFlag.DUMMY) && !comp.conventions.byValue(root))
            || comp.layout.storageBytes(root) < 0;
    return isCallers ? frame.code.zero(IlmType.PTR) : frame.address(root);
  }

  private void dispatch(IlmBuilder code, SymList entries, LowerStatements statements) {
    IlmCaseList cases = new IlmCaseList();
    for (int i = 1; i < entries.size(); i++) {
      cases.add(module.ilm.cases().create(i, statements.label(entries.get(i))));
    }
    code.switchOn(code.parameter(0), cases.toArray(), statements.label(entries.get(0)));
  }
}
