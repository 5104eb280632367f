package org.jflang.flang1.opt.inline;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jflang.flang1.abi.LinkNames;
import org.jflang.flang1.modfile.BodyFiles;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmTrait;

/** Finds the copy that can stand for a call. A side file is read when a call first leads to it. */
@SuppressWarnings("subtyping") // Operations are keys of maps.
final class CopyCatalog {
  private final IlmModule ilm;
  private final BodyFiles files;
  private final String settings;
  private final BodyExtractor extractor;
  private final Map<String, Integer> globalsByName = new HashMap<>();
  private final Map<String, Map<String, String>> textsByModule = new HashMap<>();
  private final Map<String, Optional<InlineCopy>> copies = new HashMap<>();
  private int depth;

  CopyCatalog(IlmModule ilm, BodyExtractor extractor, BodyFiles files, String settings) {
    this.ilm = ilm;
    this.extractor = extractor;
    this.files = files;
    this.settings = settings;
    for (int global : ilm.globals().rows()) {
      globalsByName.put(ilm.globals().name(global), global);
    }
  }

  /** The name by which an operation calls a procedure, or else an empty one. */
  static String calleeOf(IlmModule module, @IlmId int op) {
    Ilm ops = module.ops();
    return ops.is(op, IlmKind.CALL) && ops.is(ops.callCallee(op), IlmKind.STATIC_ADDRESS)
        ? module.globals().name(ops.staticAddressGlobal(ops.callCallee(op)))
        : "";
  }

  /** Where IEEE flags are accessible, inlined operations could move out of their conditions. */
  static boolean mayInlineInto(IlmModule module, @IlmGlobalId int procedure) {
    return !module.globals().has(procedure, IlmTrait.EXACT_FLAGS)
        && !module.globals().has(procedure, IlmTrait.STRICT_FLOAT);
  }

  /** Whether a link name is that of a module procedure of another file. */
  boolean isForeign(String name) {
    return !LinkNames.moduleOf(name).isEmpty() && !isDefinedHere(name);
  }

  private boolean isDefinedHere(String name) {
    Integer global = globalsByName.get(name);
    return global != null && ilm.isDefinedProcedure(global);
  }

  /** For an operation of the file, or of a body. */
  Optional<InlineCopy> find(IlmModule module, @IlmId int op) {
    String name = calleeOf(module, op);
    if (name.isEmpty() || depth == InlineCosts.DEEPEST) {
      return Optional.empty();
    }
    if (!copies.containsKey(name)) {
      copies.put(name, Optional.empty()); // This ends a cycle of calls.
      depth++;
      copies.put(name, isDefinedHere(name) ? own(name) : foreign(name));
      depth--;
    }
    return copies.get(name).filter(copy -> copy.body().fits(module, op));
  }

  /**
   * LLVM inlines the file's own procedures, but would then leave their tests in the caller's loop.
   * So one that has tests is copied too.
   */
  private Optional<InlineCopy> own(String name) {
    int procedure = globalsByName.get(name);
    if (Arrays.stream(ilm.body(procedure)).allMatch(op -> find(ilm, op).isEmpty())) {
      return Optional.empty();
    }
    return extractor
        .extract(procedure)
        .map(body -> withCallees(body, ""))
        .filter(copy -> !copy.calls().isEmpty());
  }

  private Optional<InlineCopy> foreign(String name) {
    String module = LinkNames.moduleOf(name);
    if (module.isEmpty()) {
      return Optional.empty();
    }
    return Optional.ofNullable(
            textsByModule.computeIfAbsent(module, key -> files.read(key, settings)).get(name))
        .flatMap(text -> InlineBody.read(text, name, ilm.target()))
        .filter(this::hasItsNamesFree)
        .map(body -> withCallees(body, body.marker(settings)));
  }

  /**
   * An internal procedure of this file may happen to be named as something that the body imports.
   */
  private boolean hasItsNamesFree(InlineBody body) {
    IlmGlobal named = body.ilm.globals();
    for (int global : named.rows()) {
      Integer namesake = globalsByName.get(named.name(global));
      if (!BodyExtractor.isFileLocal(named, global)
          && namesake != null
          && BodyExtractor.isFileLocal(ilm.globals(), namesake)) {
        return false;
      }
    }
    return true;
  }

  private InlineCopy withCallees(InlineBody body, String marker) {
    SortedMap<Integer, InlineCopy> calls = new TreeMap<>();
    int cost = body.cost;
    if (mayInlineInto(body.ilm, body.procedure)) {
      for (int op : body.ilm.body(body.procedure)) {
        InlineCopy callee = find(body.ilm, op).orElse(null);
        if (callee != null && cost + callee.cost() <= InlineCosts.BODY_IN_LOOP) {
          calls.put(op, callee);
          cost += callee.cost();
        }
      }
    }
    return new InlineCopy(body, marker, calls, cost);
  }
}
