package org.jflang.flang2.codegen;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmModuleWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmAliasClassId;
import org.jflang.shared.ids.IlmAliasClassMap;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLoopId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmAliasClass;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmChoice;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmLikelihood;
import org.jflang.shared.ilm.IlmLoop;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;

/** The metadata that carries ILM's promises and hints. Each method gives an instruction's tail. */
final class Hints {
  /** Each region lists all the others, so their number is kept small; the rest promise nothing. */
  private static final int REGION_LIMIT = 64;

  private final IlmModule ilm;
  private final LlvmModuleWriter module;
  private final boolean optimizing;
  private final boolean keepsOrder;
  private final boolean unrolls;
  private final IlmAliasClassMap<String> classTags = new IlmAliasClassMap<>();
  private final Int2ObjectMap<String> regionTags = new Int2ObjectOpenHashMap<>();

  Hints(IlmModule ilm, LlvmModuleWriter module, Options options) {
    this.ilm = ilm;
    this.module = module;
    keepsOrder = options.has(Switch.ORDERED_REDUCTIONS);
    optimizing = options.optimizationLevel() > 0;
    unrolls = !options.has(Switch.NO_UNROLL);
    if (!options.has(Switch.NO_STRICT_ALIASING)) {
      describeClasses(ilm.aliasClasses());
    }
  }

  private void describeClasses(IlmAliasClass classes) {
    IlmAliasClassMap<String> nodes = new IlmAliasClassMap<>();
    for (int aliasClass : classes.rows()) {
      String parent = nodes.get(classes.parent(aliasClass));
      String node =
          module.tuple(
              List.of(
                  "!" + LlvmSyntax.quoted(classes.name(aliasClass)),
                  parent == null ? module.node("!{!\"JFlang\"}") : parent,
                  "i64 0"));
      nodes.put(aliasClass, node);
      classTags.put(aliasClass, ", !tbaa " + module.tuple(List.of(node, node, "i64 0")));
    }
  }

  /**
   * Gives each region of a procedure an alias scope. The scopes are declared on entry, so that LLVM
   * renews them wherever it inlines the procedure.
   */
  void enterProcedure(FunctionWriter writer, @IlmId int[] body) {
    regionTags.clear();
    IntSet wholes = new IntLinkedOpenHashSet();
    IntSet parts = new IntLinkedOpenHashSet();
    IntSet regions = regionsOf(body);
    for (int region : regions.toIntArray()) {
      addWithinLimit(wholes, Math.max(region, Access.ALL_STORAGE));
      if (region < Access.ALL_STORAGE) {
        addWithinLimit(parts, region);
      }
    }
    Int2ObjectMap<String> wholeScopes = declareScopes(writer, wholes);
    Int2ObjectMap<String> partScopes = declareScopes(writer, parts);
    for (int region : regions.toIntArray()) {
      List<String> own = new ArrayList<>();
      List<String> others = new ArrayList<>();
      divide(wholeScopes, Math.max(region, Access.ALL_STORAGE), own, others);
      divide(partScopes, region, own, others);
      if (!own.isEmpty()) {
        regionTags.put(
            region, ", !alias.scope " + module.tuple(own) + ", !noalias " + module.tuple(others));
      }
    }
  }

  private static void addWithinLimit(IntSet regions, int region) {
    if (regions.size() < REGION_LIMIT) {
      regions.add(region);
    }
  }

  /** Scopes in a domain of their own, which says nothing of accesses that have none of them. */
  private Int2ObjectMap<String> declareScopes(FunctionWriter writer, IntSet regions) {
    Int2ObjectMap<String> scopes = new Int2ObjectLinkedOpenHashMap<>();
    if (regions.size() >= 2) {
      String domain = module.distinctTuple(List.of());
      module.declare("void", "@llvm.experimental.noalias.scope.decl", "metadata", "");
      for (int region : regions.toIntArray()) {
        scopes.put(region, module.distinctTuple(List.of(domain)));
        String list = module.tuple(List.of(scopes.get(region)));
        writer.onEntry("call void @llvm.experimental.noalias.scope.decl(metadata " + list + ")");
      }
    }
    return scopes;
  }

  private static void divide(
      Int2ObjectMap<String> scopes, int region, List<String> own, List<String> others) {
    if (scopes.containsKey(region)) {
      for (Int2ObjectMap.Entry<String> scope : scopes.int2ObjectEntrySet()) {
        (scope.getIntKey() == region ? own : others).add(scope.getValue());
      }
    }
  }

  private IntSet regionsOf(@IlmId int[] body) {
    Ilm ops = ilm.ops();
    IntSet regions = new IntLinkedOpenHashSet();
    for (int op : body) {
      int region =
          ops.is(op, IlmKind.LOAD)
              ? ops.loadRegion(op)
              : ops.is(op, IlmKind.STORE) ? ops.storeRegion(op) : 0;
      if (region != 0) {
        regions.add(region);
      }
    }
    return regions;
  }

  String access(@IlmAliasClassId int aliasClass, int region) {
    String tag = classTags.get(aliasClass);
    return (tag == null ? "" : tag) + regionTags.getOrDefault(region, "");
  }

  String branch(IlmLikelihood likelihood) {
    if (!optimizing || likelihood == IlmLikelihood.UNKNOWN) {
      return "";
    }
    String weights = likelihood == IlmLikelihood.LIKELY ? "i32 2000, i32 1" : "i32 1, i32 2000";
    return ", !prof " + module.node("!{!\"branch_weights\", " + weights + "}");
  }

  /** {@code group} is the loop's access group, or null. */
  String loop(@IlmLoopId int loop, String group) {
    if (!optimizing || loop == Ids.NONE) {
      return "";
    }
    IlmLoop loops = ilm.loops();
    List<String> properties = new ArrayList<>(List.of(property("mustprogress", "")));
    // LLVM takes a request for vectors as leave to reorder a sum.
    if (loops.vectorize(loop) == IlmChoice.ALWAYS && !keepsOrder) {
      properties.add(property("vectorize.enable", ", i1 true"));
    }
    if (loops.vectorize(loop) == IlmChoice.NEVER) {
      properties.add(property("interleave.count", ", i32 1"));
    }
    if (group != null) {
      properties.add(property("parallel_accesses", ", " + group));
    }
    int width =
        loops.vectorize(loop) == IlmChoice.NEVER ? 1 : keepsOrder ? 0 : loops.vectorWidth(loop);
    if (width > 0) {
      properties.add(property("vectorize.width", ", i32 " + width));
    }
    if (loops.unrollCount(loop) > 0) {
      properties.add(property("unroll.count", ", i32 " + loops.unrollCount(loop)));
    } else if (loops.unroll(loop) == IlmChoice.ALWAYS) {
      properties.add(property("unroll.enable", ""));
    } else if (loops.unroll(loop) == IlmChoice.NEVER || !unrolls) {
      properties.add(property("unroll.disable", ""));
    } else {
      // A loop for the remaining trips would add a branch that short loops mispredict.
      properties.add(property("unroll.runtime.disable", ""));
    }
    return ", !llvm.loop " + module.distinctTuple(properties);
  }

  private String property(String name, String operands) {
    return module.node("!{!\"llvm.loop." + name + "\"" + operands + "}");
  }
}
