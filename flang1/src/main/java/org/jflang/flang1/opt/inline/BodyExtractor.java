package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.Optional;
import org.jflang.flang1.abi.LinkNames;
import org.jflang.flang1.opt.inline.OperationCopier.Renaming;
import org.jflang.shared.arena.RowCopier;
import org.jflang.shared.arena.RowCopier.IdTranslator;
import org.jflang.shared.ids.IlmFileId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmGlobalMap;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ids.IlmPieceId;
import org.jflang.shared.ids.IlmPieceList;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmGlobalKind;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmPieceKind;
import org.jflang.shared.ilm.IlmScope;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.PrefixMapping;

/**
 * Takes small procedures out of their file's ILM. A body can stand in another file if all that it
 * names is a constant, which goes with it, or has a link name that only Fortran code defines.
 */
@SuppressWarnings("subtyping") // It translates the ids of all tables alike.
final class BodyExtractor {
  private final IlmModule ilm;
  private final Ilm ops;
  private final IlmGlobal globals;
  private final Options options;
  private final IlmGlobalMap<IlmPieceList> piecesByOwner = new IlmGlobalMap<>();

  BodyExtractor(IlmModule ilm, Options options) {
    this.ilm = ilm;
    this.options = options;
    ops = ilm.ops();
    globals = ilm.globals();
    for (int piece : ilm.pieces().rows()) {
      int owner = ilm.pieces().owner(piece);
      if (piecesByOwner.get(owner) == null) {
        piecesByOwner.put(owner, new IlmPieceList());
      }
      piecesByOwner.get(owner).add(piece);
    }
  }

  /**
   * Whether a global is an entry of the runtime that keeps no state, or only stops. A shared
   * library may hold a runtime of its own, with its own units and heap.
   */
  static boolean isStatelessEntry(IlmGlobal globals, @IlmGlobalId int global) {
    return globals.has(global, IlmTrait.NO_RETURN)
        || globals.has(global, IlmTrait.NO_MEMORY)
        || globals.has(global, IlmTrait.READS_ARGUMENTS_ONLY);
  }

  static boolean isFileLocal(IlmGlobal globals, @IlmGlobalId int global) {
    return globals.linkage(global) == IlmLinkage.INTERNAL
        || globals.linkage(global) == IlmLinkage.PRIVATE;
  }

  Optional<InlineBody> extract(@IlmGlobalId int procedure) {
    return canMove(procedure) ? Optional.of(new InlineBody(copy(procedure))) : Optional.empty();
  }

  private boolean canMove(@IlmGlobalId int procedure) {
    if (!InlineCosts.isLight(ilm, procedure)) {
      return false;
    }
    for (int op : ilm.body(procedure)) {
      int global = ops.is(op, IlmKind.STATIC_ADDRESS) ? ops.staticAddressGlobal(op) : NONE;
      if (global == procedure || (global != NONE && !canName(global))) {
        return false;
      }
    }
    return true;
  }

  /** A weak reference to a name of the C library would weaken the user's own references too. */
  private boolean canName(@IlmGlobalId int global) {
    if (isFileLocal(globals, global)) {
      return globals.has(global, IlmTrait.READ_ONLY)
          && globals.storageBytes(global) <= InlineCosts.CONSTANT_BYTES
          && Arrays.stream(piecesOf(global))
              .allMatch(piece -> ilm.pieces().is(piece, IlmPieceKind.RUN));
    }
    return !globals.has(global, IlmTrait.THREAD_LOCAL)
        && (LinkNames.isMangled(globals.name(global)) || isStatelessEntry(globals, global));
  }

  private @IlmPieceId int[] piecesOf(@IlmGlobalId int storage) {
    return piecesByOwner.get(storage) == null ? new int[0] : piecesByOwner.get(storage).toArray();
  }

  private IlmModule copy(@IlmGlobalId int procedure) {
    IlmModule body = new IlmModule("", ilm.target());
    int copy = body.globals().newProcedure();
    int scope = globals.procedureScope(procedure);
    IdTranslator rows =
        OperationCopier.copying(
            ilm,
            body,
            (field, id) -> {
              if (OperationCopier.names(field, globals)) {
                return reference(id, body);
              }
              return scope == NONE ? NONE : file(id, body);
            });
    body.globals().setName(copy, globals.name(procedure));
    body.globals().setLinkage(copy, IlmLinkage.EXPORTED);
    body.globals().setTraits(copy, globals.traits(procedure));
    body.globals().setProcedureSignature(copy, signature(ilm, procedure, body));
    if (scope != NONE) {
      IlmScope scopes = ilm.scopes();
      body.globals()
          .setProcedureScope(
              copy,
              body.scopes()
                  .newRoutine(
                      scopes.name(scope),
                      scopes.line(scope),
                      file(scopes.file(scope), body),
                      NONE));
    }
    OperationCopier copier = new OperationCopier(ilm, body, copy);
    Renaming renaming = new Renaming(rows);
    for (int op : ilm.body(procedure)) {
      if (!ops.is(op, IlmKind.DECLARE) && !ops.is(op, IlmKind.ENTER_SCOPE)) {
        copier.copy(op, renaming);
      }
    }
    return body;
  }

  /** A procedure's signature, as a row of another module. */
  static @IlmInterfaceId int signature(IlmModule from, @IlmGlobalId int procedure, IlmModule to) {
    return interfaceRow(from, from.globals().procedureSignature(procedure), to);
  }

  private static @IlmInterfaceId int interfaceRow(
      IlmModule from, @IlmInterfaceId int row, IlmModule to) {
    return RowCopier.copy(
        from.interfaces(), row, to.interfaces(), (field, id) -> interfaceRow(from, id, to));
  }

  /** Users are compiled in other directories. */
  private @IlmFileId int file(@IlmFileId int file, IlmModule body) {
    String name = file == NONE ? ilm.sourceName() : ilm.files().name(file);
    String whole = name.startsWith("/") ? name : options.directoryName() + "/" + name;
    return body.fileNamed(PrefixMapping.apply(options.debugPrefixes(), whole));
  }

  /** Nothing that differs with the rest of the file is kept, since the hash would cover it. */
  private @IlmGlobalId int reference(@IlmGlobalId int global, IlmModule body) {
    IlmGlobal table = body.globals();
    int copy;
    if (globals.is(global, IlmGlobalKind.STORAGE)) {
      copy = RowCopier.copy(globals, global, table, (field, id) -> id);
    } else {
      copy = table.newProcedure();
      table.setName(copy, globals.name(global));
      table.setProcedureSignature(copy, signature(ilm, global, body));
      table.setTraits(copy, isStatelessEntry(globals, global) ? globals.traits(global) : 0);
    }
    table.setLinkage(copy, IlmLinkage.IMPORTED);
    if (isFileLocal(globals, global)) {
      table.setLinkage(copy, IlmLinkage.PRIVATE);
      table.setName(copy, ".constant." + copy);
      for (int piece : piecesOf(global)) {
        RowCopier.copy(ilm.pieces(), piece, body.pieces(), (field, owner) -> copy);
      }
    }
    return copy;
  }
}
