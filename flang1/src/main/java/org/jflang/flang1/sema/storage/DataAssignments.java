package org.jflang.flang1.sema.storage;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.fold.ConstantArrays;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ComponentSizes;
import org.jflang.flang1.tables.Sym;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymToConst;

/**
 * DATA for a variable that has LEN parameters. Its components have no static place, so it is given
 * assignments, which are made when it gets its lengths.
 */
final class DataAssignments {
  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final StorageMessages messages;
  private final SymToConst indices;
  private final SymMap<AstList> pending = new SymMap<>();

  /** The indices are those of the implied DOs around each object. */
  DataAssignments(Compilation comp, SymToConst indices) {
    this.comp = comp;
    this.indices = indices;
    ast = comp.ast;
    syms = comp.syms;
    messages = new StorageMessages(comp.diagnostics);
  }

  /** Takes the values of one object; false after a message. */
  boolean fill(@AstId int written, DataValues values, @Position int position) {
    int variable = comp.symbols.root(written);
    StorageSpanFinder finder = new StorageSpanFinder(comp, indices, position);
    int object = withIndices(written);
    boolean isPointer = comp.symbols.isPointer(object);
    int type = isPointer ? comp.types.address : elementType(object);
    LongList extents = new LongArrayList();
    if (!isPointer) {
      addExtents(object, finder, extents);
    }
    if (finder.failed()) {
      return false;
    }
    long[] shape = extents.toLongArray();
    ConstList elements = new ConstList();
    for (long left = Arrays.stream(shape).reduce(1, Math::multiplyExact); left > 0; left--) {
      if (values.available() == 0) {
        messages.tooFewValues(position, syms.name(variable));
        return false;
      }
      elements.add(isPointer ? values.asTargetOf(comp.symbols.whole(object)) : values.as(type));
      values.skip(1);
      if (elements.last() == NONE) {
        return false;
      }
    }
    if (!pending.containsKey(variable)) {
      pending.put(variable, new AstList());
      pending.get(variable).addAll(syms.actions(variable));
    }
    int value =
        comp.build.constant(
            shape.length == 0
                ? elements.last()
                : new ConstantArrays(comp).generate(type, shape, elements::get));
    pending
        .get(variable)
        .add(
            isPointer
                ? ast.newPointerAssign(NONE, NONE, object, value, NONE)
                : ast.newAssign(NONE, NONE, object, value));
    return true;
  }

  /** For the end of a DATA list. */
  void flush() {
    for (int variable : pending.keys()) {
      syms.setActions(variable, pending.get(variable).toArray());
      pending.remove(variable);
    }
  }

  private @AstId int withIndices(@AstId int designator) {
    return new Cloner(
            comp,
            node -> {
              int index = ast.is(node, AstKind.IDENT) ? indices.get(ast.identSym(node)) : NONE;
              return index == NONE ? NONE : comp.build.constant(index);
            })
        .copy(designator);
  }

  /** A substring's value is cut or padded when it is assigned. */
  private @DtypeId int elementType(@AstId int part) {
    if (ast.is(part, AstKind.SUBSCRIPT) || ast.is(part, AstKind.SUBSTRING)) {
      return elementType(comp.symbols.parent(part));
    }
    return ast.is(part, AstKind.MEMBER)
        ? sizesAround(part).type(ast.memberComponent(part))
        : ast.type(part);
  }

  private ComponentSizes sizesAround(@AstId int member) {
    return ComponentSizes.ofDesignator(comp, ast.memberParent(member));
  }

  private @ShdId int declaredShape(@AstId int whole) {
    return ast.is(whole, AstKind.MEMBER)
        ? sizesAround(whole).shape(ast.memberComponent(whole))
        : ast.shape(whole);
  }

  private void addExtents(@AstId int part, StorageSpanFinder finder, LongList extents) {
    if (ast.is(part, AstKind.SUBSTRING) || ast.is(part, AstKind.COMPLEX_PART)) {
      addExtents(comp.symbols.parent(part), finder, extents);
      return;
    }
    boolean hasSubscripts = ast.is(part, AstKind.SUBSCRIPT);
    int whole = hasSubscripts ? ast.subscriptArray(part) : part;
    if (ast.is(whole, AstKind.MEMBER)) {
      addExtents(ast.memberParent(whole), finder, extents);
    }
    int shape = declaredShape(whole);
    for (int dim = 0; dim < comp.shapes.rank(shape); dim++) {
      int subscript =
          hasSubscripts
              ? comp.asd.subscript(ast.subscriptSubscripts(part), dim)
              : comp.build.triplet(NONE, NONE, NONE);
      finder.addExtent(comp.symbols.whole(whole), shape, dim, subscript, extents);
    }
  }
}
