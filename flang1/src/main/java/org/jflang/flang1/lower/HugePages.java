package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.IlmInterfaceList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Asks at load time for huge pages for large static arrays. Old programs declare far more than they
 * use, and one element would then cost a whole huge page. So an array must be used from its start
 * without gaps: in each dimension but the last, either a step stays within a small page, or the
 * file has a loop over most of the extent.
 */
final class HugePages {
  private static final long LEAST_BYTES = 4 << 20;
  private static final long SMALL_PAGE = 4096;

  private final ModuleContext module;
  private final Compilation comp;
  private final Signatures signatures;
  private final Globals globals;
  private final RuntimeCalls runtimeCalls;

  HugePages(
      ModuleContext module, Signatures signatures, Globals globals, RuntimeCalls runtimeCalls) {
    this.signatures = signatures;
    this.globals = globals;
    this.runtimeCalls = runtimeCalls;
    this.module = module;
    comp = module.comp;
  }

  void request(SymList staticStorage) {
    if (!comp.optimizations.isOn(Optimization.HUGE_PAGES)) {
      return;
    }
    Frame frame = null;
    Set<String> asked = new HashSet<>();
    for (int root : staticStorage.toArray()) {
      int global = globals.storage(root);
      if (module.ilm.globals().has(global, IlmTrait.THREAD_LOCAL)) {
        continue;
      }
      for (int array : variablesIn(root).toArray()) {
        long offset = module.objects.offset(array);
        long bytes = comp.layout.storageBytes(array);
        if (bytes >= LEAST_BYTES
            && isDense(array, bytes)
            && asked.add(global + " " + offset + " " + bytes)
            && comp.optimizations.tryApply(Optimization.HUGE_PAGES, comp.syms.position(array))) {
          frame = frame != null ? frame : startUp(comp.syms.position(array));
          IlmBuilder code = frame.code;
          runtimeCalls.call(
              frame,
              RuntimeEntry.PREFER_HUGE_PAGES,
              code.offset(code.staticAddress(global), offset),
              code.integer(IlmType.I64, bytes));
        }
      }
    }
    if (frame != null) {
      frame.code.leave(NONE);
    }
  }

  private SymList variablesIn(@SymId int root) {
    SymList variables = new SymList();
    if (module.objects.isGroup(root)) {
      variables.addAll(comp.syms.members(root));
    } else if (!comp.placements.table(root)) {
      variables.add(root);
    }
    return variables;
  }

  private boolean isDense(@SymId int array, long bytes) {
    int shape = comp.syms.shape(array);
    long element = comp.layout.elementBytes(comp.syms.type(array));
    if (shape == NONE || element > SMALL_PAGE) {
      return false;
    }
    long slab = element;
    boolean hasGaps = false;
    for (int dim = 0; dim < comp.shapes.rank(shape) - 1; dim++) {
      long extent = comp.shapes.constantExtent(shape, dim);
      slab *= extent;
      hasGaps |= slab > SMALL_PAGE && !hasLoopOverMostOf(extent);
    }
    return !hasGaps || hasLoopOverMostOf(bytes / element);
  }

  private boolean hasLoopOverMostOf(long extent) {
    Long trips = module.tripCounts.floor(extent);
    return trips != null && trips >= extent - extent / 8;
  }

  private Frame startUp(@Position int position) {
    int procedure =
        globals.localProcedure(".huge_pages", signatures.signature(NONE, new IlmInterfaceList()));
    module.ilm.globals().set(procedure, IlmTrait.START_UP);
    return new Frame(module, globals, procedure, position);
  }
}
