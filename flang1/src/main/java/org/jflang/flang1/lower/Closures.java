package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.Captures;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Layout;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmInterfaceList;
import org.jflang.shared.ids.IlmList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmType;

/**
 * Hands an OpenMP region to the runtime: what it captures goes into one block of data, and a thunk
 * calls the region on that. The block holds the addresses of shared variables, and the bytes of
 * those that cannot change or that a task takes over.
 */
final class Closures {
  private final ModuleContext module;
  private final Signatures signatures;
  private final Globals globals;
  private final Compilation comp;
  private final Sym syms;
  private final Captures captures;
  private final int pointerBytes;

  Closures(ModuleContext module, Signatures signatures, Globals globals, Captures captures) {
    this.signatures = signatures;
    this.globals = globals;
    this.module = module;
    this.captures = captures;
    comp = module.comp;
    syms = comp.syms;
    pointerBytes = module.ilm.target().pointerBytes();
  }

  boolean isCopied(@SymId int captured, @SymId int region) {
    return comp.constancy.settled(captured)
        || (syms.owner(captured) == syms.owner(region)
            && syms.has(syms.owner(region), SymFact.HANDED_OVER));
  }

  private long bytesFor(@SymId int captured, @SymId int region) {
    return isCopied(captured, region)
        ? Layout.roundUp(comp.layout.storageBytes(captured), pointerBytes)
        : pointerBytes;
  }

  /** The value of a CLOSURE node. */
  @IlmId
  int part(Frame frame, @AstId int node) {
    int region = comp.ast.closureRegion(node);
    long bytes = 0;
    for (int captured : captures.of(region)) {
      bytes += bytesFor(captured, region);
    }
    return switch (comp.ast.closurePart(node)) {
      case CODE -> frame.code.staticAddress(thunkOf(region));
      case BYTES -> frame.code.size(bytes);
      case DATA ->
          fill(
              frame,
              region,
              frame.code.frameAddress(
                  module.ilm.locals().create("closure", Math.max(1, bytes), pointerBytes)));
    };
  }

  private @IlmId int fill(Frame frame, @SymId int region, @IlmId int data) {
    IlmBuilder code = frame.code;
    long offset = 0;
    for (int captured : captures.of(region)) {
      if (isCopied(captured, region)) {
        code.copy(
            code.offset(data, offset),
            frame.address(captured),
            code.size(comp.layout.storageBytes(captured)),
            Access.plain(1),
            false);
      } else {
        code.store(code.offset(data, offset), frame.address(captured), Access.plain(pointerBytes));
      }
      offset += bytesFor(captured, region);
    }
    return data;
  }

  private @IlmGlobalId int thunkOf(@SymId int region) {
    if (!module.regionThunks.containsKey(region)) {
      IlmInterfaceList slots = new IlmInterfaceList();
      slots.add(signatures.scalarSlot(IlmType.PTR));
      module.regionThunks.put(
          region, globals.localProcedure(threadedName(region), signatures.signature(NONE, slots)));
    }
    return module.regionThunks.get(region);
  }

  /** LLVM inlines the region here, so this is the name that profilers show. */
  private String threadedName(@SymId int region) {
    return syms.name(module.objects.host(region)) + "." + syms.name(region);
  }

  void defineThunk(@SymId int region, @IlmGlobalId int target) {
    Frame frame = new Frame(module, globals, thunkOf(region), syms.position(region));
    IlmBuilder code = frame.code;
    int data = code.parameter(0);
    IlmList arguments = new IlmList();
    long offset = 0;
    for (int captured : captures.of(region)) {
      if (isCopied(captured, region)) {
        arguments.add(frame.address(captured));
        code.copy(
            arguments.last(),
            code.offset(data, offset),
            code.size(comp.layout.storageBytes(captured)),
            Access.plain(1),
            false);
      } else {
        arguments.add(
            code.load(IlmType.PTR, code.offset(data, offset), Access.plain(pointerBytes)));
      }
      offset += bytesFor(captured, region);
    }
    code.call(
        code.staticAddress(target),
        module.ilm.globals().procedureSignature(target),
        arguments.toArray(),
        NONE);
    code.leave(NONE);
  }
}
