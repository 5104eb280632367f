package org.jflang.flang1.sema.expr;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** The checker of declarations, as expressions see it. */
public interface TypeSpecResolver {
  /** The type that a type-spec names; the error type after a message. */
  @DtypeId
  int resolve(Scope scope, @SynId int typeSpec);

  /** The same for the start of a constructor of a parameterized type. */
  @DtypeId
  int withParameters(
      Scope scope, @SymId int template, @SynId int[] parameters, @Position int position);
}
