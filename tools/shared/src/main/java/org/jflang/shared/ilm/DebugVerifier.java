package org.jflang.shared.ilm;

import java.util.List;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmDebugTypeId;

/** Checks the debug tables: scopes nest, and no type holds itself. */
final class DebugVerifier {
  private static final int HIGHEST_RANK = 15;

  private final IlmModule ilm;
  private final List<String> faults;

  DebugVerifier(IlmModule ilm, List<String> faults) {
    this.ilm = ilm;
    this.faults = faults;
  }

  void check() {
    IlmScope scopes = ilm.scopes();
    for (int scope : scopes.rows()) {
      int parent = scopes.parent(scope);
      if (parent >= scope || (parent == Ids.NONE && scopes.is(scope, IlmScopeKind.BLOCK))) {
        faults.add("IlmScope " + scope + " does not lie in an earlier one");
      }
    }
    for (int type : ilm.debugTypes().rows()) {
      if (!isSound(ilm.debugTypes(), type)) {
        faults.add("IlmDebugType " + type + " has no earlier element type, or an impossible rank");
      }
    }
    IlmImport imports = ilm.imports();
    for (int row : imports.rows()) {
      if (imports.module(row) == Ids.NONE && imports.variable(row) == Ids.NONE) {
        faults.add("IlmImport " + row + " names nothing");
      }
    }
  }

  private static boolean isSound(IlmDebugType types, @IlmDebugTypeId int type) {
    return switch (types.kind(type)) {
      case ARRAY -> types.arrayElement(type) < type;
      case DESCRIBED ->
          types.describedElement(type) < type
              && types.describedRank(type) >= -1
              && types.describedRank(type) <= HIGHEST_RANK;
      case BASIC, STRING, BOUNDS, REFERENCE, STRUCTURE -> true;
    };
  }
}
