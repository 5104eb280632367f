package org.jflang.flang1.opt.inline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jflang.flang1.lower.LoweredFile;
import org.jflang.flang1.tables.MissedReasons;
import org.jflang.flang1.tables.Optimizations;
import org.jflang.flang1.tables.Optimizations.CalleeReason;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.options.Optimization;

/**
 * Which calls of one procedure go to copies, and which of its parts get a second version for that.
 */
@SuppressWarnings("subtyping") // Operations are keys of maps.
final class InliningPlan {
  private static final Optimization NAME = Optimization.CROSS_FILE_INLINING;

  private record Site(@IlmId int call, InlineCopy copy, List<Region> loops) {}

  /** By the operation. Each lies in one of {@link #doubled}. */
  final SortedMap<Integer, InlineCopy> calls = new TreeMap<>();

  /** By their first operations. They do not overlap. */
  final NavigableMap<Integer, Region> doubled = new TreeMap<>();

  private final Optimizations gate;
  private final LoweredFile file;
  private final IlmModule ilm;
  private final @IlmGlobalId int procedure;

  /** The calls that return, and that nothing will inline. */
  private final NavigableSet<Integer> lastingCalls = new TreeSet<>();

  private Regions regions;
  private int allowance;

  InliningPlan(Optimizations gate, LoweredFile file, @IlmGlobalId int procedure) {
    this.gate = gate;
    this.file = file;
    this.procedure = procedure;
    ilm = file.ilm();
  }

  Regions regions() {
    if (regions == null) {
      regions = new Regions(ilm, procedure);
    }
    return regions;
  }

  /** The calls in the deepest loops have the first claim on the procedure's allowance. */
  void choose(CopyCatalog catalog) {
    List<Site> sites = new ArrayList<>();
    for (int op : ilm.body(procedure)) {
      Optional<InlineCopy> copy = catalog.find(ilm, op);
      if (copy.isPresent()) {
        sites.add(new Site(op, copy.get(), regions().loopsAround(op)));
      } else if (ilm.ops().is(op, IlmKind.CALL) && lasts(op)) {
        lastingCalls.add(op);
        if (gate.reportsMisses(NAME) && catalog.isForeign(CopyCatalog.calleeOf(ilm, op))) {
          missed(op, MissedReasons::missedForBody);
        }
      }
    }
    if (!sites.isEmpty()) {
      allowance = InlineCosts.GROWTH + regions().cost(regions().afterPrologue());
      sites.sort(Comparator.comparingInt(site -> -site.loops().size()));
      sites.forEach(this::consider);
    }
  }

  private boolean lasts(@IlmId int call) {
    int address = ilm.ops().callCallee(call);
    if (!ilm.ops().is(address, IlmKind.STATIC_ADDRESS)) {
      return true;
    }
    int callee = ilm.ops().staticAddressGlobal(address);
    return !ilm.isDefinedProcedure(callee) && !ilm.globals().has(callee, IlmTrait.NO_RETURN);
  }

  private void consider(Site site) {
    boolean isInLoop = !site.loops().isEmpty();
    if (!isInLoop && ilm.globals().has(procedure, IlmTrait.MAIN)) {
      return;
    }
    Region region = regionFor(site);
    if (region == null) {
      missed(site.call(), MissedReasons::missedForSurroundings);
      return;
    }
    NavigableMap<Integer, Region> within =
        doubled.subMap(region.first(), true, region.last(), true);
    int growth =
        site.copy().cost()
            + regions().cost(region)
            - within.values().stream().mapToInt(regions()::cost).sum();
    if (site.copy().cost() > (isInLoop ? InlineCosts.BODY_IN_LOOP : InlineCosts.BODY)
        || growth > allowance) {
      missed(site.call(), MissedReasons::missedForCodeSize);
    } else if (gate.tryApply(NAME, file.callPosition(site.call()))) {
      allowance -= growth;
      within.clear();
      doubled.put(region.first(), region);
      calls.put(site.call(), site.copy());
    }
  }

  /**
   * The widest region that is cheap to double, since locals that are passed by address can stay in
   * registers only if no call outside it takes them. Null if there is none.
   */
  private Region regionFor(Site site) {
    Map.Entry<Integer, Region> earlier = doubled.floorEntry(site.call());
    if (earlier != null && earlier.getValue().holds(site.call())) {
      return earlier.getValue();
    }
    List<Region> candidates = new ArrayList<>(site.loops());
    candidates.add(regions().afterPrologue());
    Region widest = null;
    for (int i = 0; i < candidates.size(); i++) {
      Region region = candidates.get(i);
      boolean gainsMuch = i == 0 && !site.loops().isEmpty() && !keepsCall(region);
      int limit = gainsMuch ? InlineCosts.LOOP : InlineCosts.SURROUNDINGS;
      if (regions().cost(region) <= limit
          && regions().canBeDoubled(region)
          && !cutsAnother(region)) {
        widest = region;
      }
    }
    return widest;
  }

  private boolean keepsCall(Region region) {
    return !lastingCalls.subSet(region.first(), region.last() + 1).isEmpty();
  }

  /** Loops that are made of jumps need not nest. */
  private boolean cutsAnother(Region region) {
    return doubled.values().stream()
        .anyMatch(
            other ->
                (other.holds(region.first()) || other.holds(region.last()))
                    && !region.holds(other));
  }

  private void missed(@IlmId int call, CalleeReason reason) {
    gate.missed(NAME, file.callPosition(call), reason, file.calleeName(call));
  }
}
