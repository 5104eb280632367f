package org.jflang.flang1.analysis;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;

/** An address as another plus a constant number of bytes. */
public record Address(@AstId int base, long offset) {
  /** Takes as many constant offsets off an address as it has. */
  public static Address of(Compilation comp, @AstId int address) {
    Ast ast = comp.ast;
    int base = address;
    long offset = 0;
    while (ast.is(base, AstKind.OFFSET) && comp.constants.isInteger(ast.offsetIndex(base))) {
      offset += comp.constants.longOf(ast.offsetIndex(base)) * ast.offsetScale(base);
      base = ast.offsetBase(base);
    }
    return new Address(base, offset);
  }
}
