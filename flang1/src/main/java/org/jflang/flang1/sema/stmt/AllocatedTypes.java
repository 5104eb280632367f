package org.jflang.flang1.sema.stmt;

import org.jflang.flang1.tables.DtypeKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;

/** The types that ALLOCATE may not give to an object, since they belong to one image or to all. */
final class AllocatedTypes extends StatementCheck {
  AllocatedTypes(CheckStatements statements) {
    super(statements);
  }

  /** The type is that of the type-spec, SOURCE= or MOLD=. */
  void check(@AstId int object, @DtypeId int given, boolean isCopied, @Position int position) {
    int whole = comp.symbols.whole(object);
    String reason = "";
    if (comp.symbols.corank(whole) > 0 && exprs.coarrays.belongsToImage(given)) {
      reason = "it is a coarray";
    } else if (comp.dtypes.is(ast.type(object), DtypeKind.UNLIMITED) && types.holdsCoarray(given)) {
      reason = "it is CLASS(*), and that type has a coarray component";
    } else if (isCopied && !exprs.coarrays.controlTypeWithin(given).isEmpty()) {
      reason = "SOURCE= cannot copy a " + exprs.coarrays.controlTypeWithin(given);
    } else if (isCopied && types.holdsCoarray(given)) {
      reason = "SOURCE= cannot copy a coarray component";
    }
    if (!reason.isEmpty()) {
      messages.unfitAllocation(position, syms.name(whole), types.describe(given), reason);
    }
  }
}
