package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLocalId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToIlm;
import org.jflang.shared.ids.SymToLocal;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.source.Location;

/** The ILM procedure that is being made: its operations, and where each name's storage is. */
final class Frame {
  /** Offsets within a frame have 32 bits. */
  private static final long OBJECT_BYTES_LIMIT = Integer.MAX_VALUE;

  final ModuleContext module;
  final IlmBuilder code;
  final @IlmGlobalId int global;
  final MemberRegions members;

  private final Compilation comp;
  private final Globals globals;
  private final SymToIlm received = new SymToIlm();
  private final SymToLocal locals = new SymToLocal();
  private @Position int position = NONE;

  Frame(ModuleContext module, Globals globals, @IlmGlobalId int global, @Position int start) {
    this.globals = globals;
    this.module = module;
    this.global = global;
    comp = module.comp;
    members = new MemberRegions(comp);
    code = new IlmBuilder(module.ilm, global);
    module.bodies.add(new ModuleContext.DefinedBody(global, start));
    locate(start);
  }

  /** Attributes the operations that follow to a place in the source. */
  void locate(@Position int place) {
    if (place != position && place != NONE) {
      position = place;
      comp.diagnostics.workingOn(place);
      Location location = comp.files.locate(place);
      code.locate(module.file(location), location.line());
    }
  }

  @Position
  int position() {
    return position;
  }

  /** Notes an address that is known from the procedure's start. */
  void bind(@SymId int root, @IlmId int address) {
    received.put(root, address);
  }

  /** The address of a variable's storage, or the address through which a procedure is passed. */
  @IlmId
  int address(@SymId int sym) {
    int root = module.objects.root(sym);
    return code.offset(rootAddress(root), module.objects.offset(sym));
  }

  /** Whether a variable has storage here, so far. */
  boolean holds(@SymId int variable) {
    int root = module.objects.root(variable);
    return received.containsKey(root) || locals.containsKey(root);
  }

  private @IlmId int rootAddress(@SymId int root) {
    if (received.containsKey(root)) {
      return received.get(root);
    }
    if (module.objects.isCode(root) || comp.layout.isStatic(root)) {
      return code.staticAddress(globals.target(root));
    }
    if (!locals.containsKey(root)) {
      long bytes = comp.layout.storageBytes(root);
      String name = comp.syms.name(root);
      if (bytes < 0) {
        throw new IllegalStateException("'" + name + "' has no storage");
      }
      if (bytes > OBJECT_BYTES_LIMIT) {
        module.messages.frameTooLarge(comp.syms.position(root), name);
      }
      boolean isNumbered = comp.syms.has(root, SymFact.GENERATED) && name.contains("$");
      String stem = isNumbered ? name.substring(0, name.lastIndexOf('$')) : name;
      boolean isLarge =
          bytes > Globals.ALIGNED_BYTES
              && comp.optimizations.tryApply(
                  Optimization.ARRAY_ALIGNMENT, comp.syms.position(root));
      int alignment = Math.max(module.objects.alignment(root), isLarge ? Globals.CACHE_LINE : 1);
      locals.put(root, module.ilm.locals().create(stem, bytes, alignment));
    }
    return code.frameAddress(locals.get(root));
  }

  /** Storage for one value of the lowering's own. */
  Cell cell(String purpose, IlmType type) {
    int alignment = IlmTypes.alignment(type, module.ilm.target());
    int bytes = IlmTypes.bytes(type, module.ilm.target());
    return new Cell(code, module.ilm.locals().create(purpose, bytes, alignment), type, alignment);
  }

  /** A value in the frame. */
  record Cell(IlmBuilder code, @IlmLocalId int local, IlmType type, int alignment) {
    @IlmId
    int get() {
      return code.load(type, code.frameAddress(local), Access.plain(alignment));
    }

    void set(@IlmId int value) {
      code.store(code.frameAddress(local), value, Access.plain(alignment));
    }
  }

  /** The address of a procedure, such that LLVM cannot tell what a call of it does. */
  @IlmId
  int hidden(@IlmId int callee) {
    Cell cell = cell("callee", IlmType.PTR);
    cell.set(callee);
    return code.load(
        IlmType.PTR, code.frameAddress(cell.local()), new Access(cell.alignment(), true, NONE, 0));
  }
}
