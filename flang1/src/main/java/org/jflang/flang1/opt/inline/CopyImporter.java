package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.opt.inline.OperationCopier.Renaming;
import org.jflang.shared.arena.RowCopier;
import org.jflang.shared.ids.IlmFileId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmGlobalKind;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmScope;
import org.jflang.shared.ilm.IlmTrait;

/**
 * Defines copies as local procedures of a file. What only a copy names is imported weakly, since
 * the module's next edit may do away with it, and a shared library may hide it.
 */
@SuppressWarnings("subtyping") // It translates the ids of all tables alike.
final class CopyImporter {
  /** A procedure, and the name that it also has if its body is the copied one. */
  record Marked(@IlmGlobalId int procedure, @IlmGlobalId int marker) {}

  /** What must hold before some copies may run. */
  record Conditions(Set<Marked> current, IntSet present) {
    Conditions() {
      this(new LinkedHashSet<>(), new IntLinkedOpenHashSet());
    }

    void addAll(Conditions others) {
      current.addAll(others.current);
      present.addAll(others.present);
    }
  }

  record Imported(@IlmGlobalId int procedure, Conditions conditions) {}

  private final IlmModule ilm;
  private final IlmGlobal globals;
  private final boolean hasLines;
  private final Map<String, Integer> globalsByName = new HashMap<>();
  private final Map<String, Imported> imported = new HashMap<>();

  CopyImporter(IlmModule ilm) {
    this.ilm = ilm;
    globals = ilm.globals();
    hasLines = ilm.scopes().rows().length > 0;
    for (int global : globals.rows()) {
      globalsByName.put(globals.name(global), global);
    }
  }

  /** The first use of a copy appends operations, so no other procedure may then be under way. */
  Imported define(InlineCopy copy) {
    if (!imported.containsKey(copy.body().name())) {
      imported.put(copy.body().name(), write(copy));
    }
    return imported.get(copy.body().name());
  }

  private Imported write(InlineCopy copy) {
    InlineBody body = copy.body();
    Conditions conditions = new Conditions();
    copy.calls().values().forEach(callee -> conditions.addAll(define(callee).conditions()));
    if (!copy.marker().isEmpty()) {
      conditions
          .current()
          .add(
              new Marked(
                  reference(body, body.procedure, conditions),
                  declare(copy.marker(), body, body.procedure, IlmLinkage.OPTIONAL)));
    }
    int procedure = declare(body.name() + ".inline", body, body.procedure, IlmLinkage.INTERNAL);
    globals.setTraits(procedure, body.ilm.globals().traits(body.procedure));
    globals.set(procedure, IlmTrait.ALWAYS_INLINE);
    globals.clear(procedure, IlmTrait.AVX2_VERSION);
    IlmScope scopes = body.ilm.scopes();
    int scope = body.ilm.globals().procedureScope(body.procedure);
    if (hasLines && scope != NONE) {
      globals.setProcedureScope(
          procedure,
          ilm.scopes()
              .newRoutine(
                  scopes.name(scope), scopes.line(scope), file(body, scopes.file(scope)), NONE));
    }
    Renaming renaming =
        new Renaming(
            OperationCopier.copying(
                body.ilm,
                ilm,
                (field, id) ->
                    OperationCopier.names(field, globals)
                        ? reference(body, id, conditions)
                        : file(body, id)));
    OperationCopier copier = new OperationCopier(body.ilm, ilm, procedure);
    for (int op : body.ilm.body(body.procedure)) {
      copier.copy(
          op,
          renaming,
          copy.calls().containsKey(op) ? define(copy.calls().get(op)).procedure() : NONE);
    }
    return new Imported(procedure, conditions);
  }

  private @IlmFileId int file(InlineBody body, @IlmFileId int file) {
    return hasLines && file != NONE ? ilm.fileNamed(body.ilm.files().name(file)) : NONE;
  }

  private @IlmGlobalId int reference(
      InlineBody body, @IlmGlobalId int global, Conditions conditions) {
    IlmGlobal named = body.ilm.globals();
    String name = named.name(global);
    if (BodyExtractor.isFileLocal(named, global)) {
      int constant = declare(body.name() + name, body, global, IlmLinkage.PRIVATE);
      for (int piece : body.ilm.pieces().rows()) {
        if (body.ilm.pieces().owner(piece) == global) {
          RowCopier.copy(body.ilm.pieces(), piece, ilm.pieces(), (field, owner) -> constant);
        }
      }
      return constant;
    }
    if (!globalsByName.containsKey(name)) {
      boolean isRuntime = BodyExtractor.isStatelessEntry(named, global);
      globalsByName.put(
          name, declare(name, body, global, isRuntime ? IlmLinkage.IMPORTED : IlmLinkage.OPTIONAL));
    }
    int found = globalsByName.get(name);
    if (globals.linkage(found) == IlmLinkage.OPTIONAL) {
      conditions.present().add(found);
    }
    return found;
  }

  /** A global like one of the body's, without contents. */
  private @IlmGlobalId int declare(
      String name, InlineBody body, @IlmGlobalId int model, IlmLinkage linkage) {
    IlmGlobal named = body.ilm.globals();
    int global;
    if (named.is(model, IlmGlobalKind.STORAGE)) {
      global = RowCopier.copy(named, model, globals, (field, id) -> id);
    } else {
      global = globals.newProcedure();
      globals.setProcedureSignature(global, BodyExtractor.signature(body.ilm, model, ilm));
      globals.setTraits(global, model == body.procedure ? 0 : named.traits(model));
    }
    globals.setName(global, name);
    globals.setLinkage(global, linkage);
    return global;
  }
}
