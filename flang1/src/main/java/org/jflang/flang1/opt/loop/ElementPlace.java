package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Address;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;

/** What an array element's MEMORY node names, in a form that does not depend on its spelling. */
record ElementPlace(@AstId int array, List<Affine> subscripts, long offset, @DtypeId int type) {
  /** Null for any other node. */
  static ElementPlace of(Compilation comp, @AstId int node) {
    Ast ast = comp.ast;
    Address address =
        ast.is(node, AstKind.MEMORY) ? Address.of(comp, ast.memoryAddress(node)) : null;
    if (address == null || !ast.is(address.base(), AstKind.ELEMENT)) {
      return null;
    }
    List<Affine> subscripts = new ArrayList<>();
    for (int subscript : comp.asd.subscripts(ast.elementSubscripts(address.base()))) {
      subscripts.add(Affine.of(comp, subscript));
    }
    return new ElementPlace(
        ast.elementArray(address.base()), subscripts, address.offset(), ast.type(node));
  }

  /** The place when an index is greater by some amount. */
  ElementPlace shifted(@AstId int index, long amount) {
    return new ElementPlace(
        array,
        subscripts.stream().map(each -> each.plus(each.coefficient(index) * amount)).toList(),
        offset,
        type);
  }
}
