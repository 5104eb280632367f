package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/** Elements, sections, substrings and components, and telling them from function references. */
final class Designators {
  private final Expressions exprs;
  private final Compilation comp;
  private final ExpressionMessages messages;
  private final Syn syn;
  private final Ast ast;
  private final Sym syms;
  private final Types types;
  private final Build build;

  Designators(Expressions exprs) {
    this.exprs = exprs;
    comp = exprs.comp;
    messages = exprs.messages;
    syn = comp.syn;
    ast = comp.ast;
    syms = comp.syms;
    types = comp.types;
    build = comp.build;
  }

  /** `base(arguments)`. */
  @AstId
  int apply(Scope scope, @SynId int apply) {
    int base = syn.applyBase(apply);
    @SynId int[] arguments = syn.applyArguments(apply);
    int position = syn.position(apply);
    if (syn.is(base, SynKind.NAME)) {
      int sym = scope.lookup(syn.nameText(base), position);
      if (!exprs.names.isData(sym, arguments)) {
        return exprs.references.named(scope, sym, base, arguments, false);
      }
    }
    int parent = syn.is(base, SynKind.COMPONENT) ? member(scope, base) : exprs.entity(scope, base);
    if (exprs.failed(parent)) {
      return parent;
    }
    int whole = comp.symbols.whole(parent);
    if (comp.symbols.isProcedure(whole)) {
      return exprs.references.throughComponent(scope, parent, arguments, false, position);
    }
    if (syms.form(whole) == ArrayForm.ASSUMED_RANK) {
      return exprs.requireValue(parent, position);
    }
    if (comp.symbols.rank(whole) > 0) {
      return subscript(scope, parent, arguments, position);
    }
    boolean isDesignator = ast.isLvalue(parent) || ast.is(parent, AstKind.CONSTANT);
    if (types.isCharacter(ast.type(parent)) && isDesignator) {
      return substring(scope, parent, arguments, position);
    }
    if (whole != NONE) {
      messages.notAnArray(position, syms.name(whole));
    } else {
      messages.misplacedList(position);
    }
    return build.error();
  }

  private @AstId int subscript(
      Scope scope, @AstId int array, @SynId int[] arguments, @Position int position) {
    int whole = comp.symbols.whole(array);
    int rank = comp.symbols.rank(whole);
    @AstId int[] subscripts = new @AstId int[arguments.length];
    boolean isSection = false;
    for (int dim = 0; dim < arguments.length; dim++) {
      int subscript =
          syn.is(arguments[dim], SynKind.TRIPLET)
              ? triplet(scope, arguments[dim])
              : index(scope, arguments[dim]);
      isSection |= ast.is(subscript, AstKind.TRIPLET) || ast.shape(subscript) != NONE;
      subscripts[dim] = subscript;
    }
    if (exprs.failed(subscripts)) {
      return build.error();
    }
    if (arguments.length != rank) {
      messages.subscriptCount(position, syms.name(whole), rank, arguments.length);
    } else if (syms.form(whole) == ArrayForm.ASSUMED_SIZE && isOpenEnded(subscripts[rank - 1])) {
      messages.lastBoundNeeded(position, syms.name(whole));
    } else if (isSection && hasArrayParent(array)) {
      messages.twoArrayParts(position);
    } else {
      return build.subscript(array, subscripts);
    }
    return build.error();
  }

  private boolean isOpenEnded(@AstId int subscript) {
    return ast.is(subscript, AstKind.TRIPLET) && ast.tripletUpper(subscript) == NONE;
  }

  private boolean hasArrayParent(@AstId int part) {
    return ast.is(part, AstKind.MEMBER) && ast.shape(ast.memberParent(part)) != NONE;
  }

  private @AstId int triplet(Scope scope, @SynId int triplet) {
    int lower = scalarIndex(scope, syn.tripletLower(triplet));
    int upper = scalarIndex(scope, syn.tripletUpper(triplet));
    int stride = scalarIndex(scope, syn.tripletStride(triplet));
    if (comp.constants.is(stride, 0)) {
      messages.zeroStride(syn.position(syn.tripletStride(triplet)));
      return build.error();
    }
    return exprs.failed(lower, upper, stride) ? build.error() : build.triplet(lower, upper, stride);
  }

  private @AstId int index(Scope scope, @SynId int expr) {
    int value = exprs.check(scope, expr);
    if (comp.shapes.rankOf(value) > 1) {
      messages.subscriptRank(syn.position(expr));
      return build.error();
    }
    return asIndex(value, syn.position(expr));
  }

  @AstId
  int scalarIndex(Scope scope, @SynId int expr) {
    return expr == NONE ? NONE : asIndex(exprs.scalar(scope, expr), syn.position(expr));
  }

  private @AstId int asIndex(@AstId int value, @Position int position) {
    if (types.isReal(ast.type(value))) {
      comp.messages.nonstandard(position, "a real subscript");
      return build.convert(value, types.index);
    }
    return exprs.asInteger(value, position);
  }

  private @AstId int substring(
      Scope scope, @AstId int parent, @SynId int[] arguments, @Position int position) {
    if (arguments.length != 1
        || !syn.is(arguments[0], SynKind.TRIPLET)
        || syn.tripletStride(arguments[0]) != NONE) {
      messages.badSubstring(position);
      return build.error();
    }
    int first = scalarIndex(scope, syn.tripletLower(arguments[0]));
    int last = scalarIndex(scope, syn.tripletUpper(arguments[0]));
    return exprs.failed(first, last) ? build.error() : build.substring(parent, first, last);
  }

  /** `base%name` with no list after it. */
  @AstId
  int component(Scope scope, @SynId int component) {
    int member = member(scope, component);
    if (hasArrayParent(member) && comp.symbols.rank(ast.memberComponent(member)) > 0) {
      messages.twoArrayParts(syn.position(component));
      return build.error();
    }
    return member;
  }

  private @AstId int member(Scope scope, @SynId int component) {
    int base = exprs.entity(scope, syn.componentBase(component));
    String name = syn.nameText(syn.componentName(component));
    int position = syn.position(syn.componentName(component));
    int type = ast.type(base);
    if (name.equals("kind")
        ? types.kind(type) != 0
        : name.equals("len") && types.isCharacter(type)) {
      return exprs.references.intrinsic(name, position, base);
    }
    int parent = exprs.requireValue(base, syn.position(component));
    if (exprs.failed(parent)) {
      return parent;
    }
    if (!ast.isLvalue(parent)) {
      messages.notADesignator(position);
      return build.error();
    }
    if (types.isComplex(type) && (name.equals("re") || name.equals("im"))) {
      return build.finish(
          ast.newComplexPart(
              types.real(types.kind(type)), ast.shape(parent), parent, name.equals("im")));
    }
    if (!types.isDerived(type)) {
      messages.notAStructure(position, name, types.describe(type));
      return build.error();
    }
    return select(scope, parent, name, position);
  }

  private @AstId int select(Scope scope, @AstId int parent, String name, @Position int position) {
    @SymId int[] path = pathTo(scope, comp.dtypes.derivedSym(ast.type(parent)), name, position);
    if (path.length == 0) {
      return build.error();
    }
    if (ast.shape(parent) != NONE && comp.symbols.isPointerOrAllocatable(path[path.length - 1])) {
      messages.pointerOfArray(position, name);
      return build.error();
    }
    int selected = parent;
    for (int component : path) {
      selected = build.member(selected, component);
    }
    return selected;
  }

  /** The parent components that lead to a component, then itself; nothing after a message. */
  @SymId
  int[] pathTo(Scope scope, @SymId int type, String name, @Position int position) {
    SymList path = new SymList();
    for (int level = type; level != NONE; ) {
      int parent = NONE;
      for (int component : syms.members(level)) {
        if (syms.name(component).equals(name)) {
          path.add(component);
          return isAccessible(scope, component, position) ? path.toArray() : new @SymId int[0];
        }
        parent = syms.has(component, SymFlag.PARENT) ? component : parent;
      }
      path.add(parent);
      level = parent == NONE ? NONE : comp.dtypes.derivedSym(syms.type(parent));
    }
    if (!syms.has(type, SymFlag.ERRONEOUS)) {
      messages.unknownComponent(position, name, syms.name(type));
    }
    return new @SymId int[0];
  }

  /** Complains, and gives false, if a component is private to a module that this is not in. */
  boolean isAccessible(Scope scope, @SymId int component, @Position int position) {
    int type = syms.owner(component);
    if (exprs.isHidden(scope, component)) {
      messages.privateComponent(position, syms.name(component), syms.name(type));
      return false;
    }
    return !syms.has(component, SymFlag.ERRONEOUS);
  }

  static boolean isWithin(Scope scope, @SymId int unit) {
    for (Scope around = scope; around != null; around = around.host()) {
      if (around.owner() == unit) {
        return true;
      }
    }
    return false;
  }

  boolean hasVectorSubscript(@AstId int designator) {
    for (int part = designator; part != NONE; part = comp.symbols.parent(part)) {
      if (ast.is(part, AstKind.SUBSCRIPT)) {
        for (int subscript : comp.asd.subscripts(ast.subscriptSubscripts(part))) {
          if (ast.shape(subscript) != NONE) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
