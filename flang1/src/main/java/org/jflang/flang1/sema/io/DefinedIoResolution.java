package org.jflang.flang1.sema.io;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.options.Switch;

/** Decides how one statement transfers each derived type: by a procedure, or by its components. */
final class DefinedIoResolution {
  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final CheckExpressions exprs;
  private final Scope scope;
  private final String generic;
  private final SymMap<Way> ways = new SymMap<>();
  private final AstList parts = new AstList();
  private boolean mustFail;

  /**
   * @param procedure NONE if there is none
   * @param obstacle a component, at any depth, that cannot be transferred; or NONE
   */
  private record Way(@SymId int procedure, @SymId int obstacle) {}

  /** {@code generic} is like {@code read(formatted)}, or empty where no procedure may be called. */
  DefinedIoResolution(Compilation comp, CheckExpressions exprs, Scope scope, String generic) {
    this.comp = comp;
    syms = comp.syms;
    types = comp.types;
    this.exprs = exprs;
    this.scope = scope;
    this.generic = generic;
  }

  /** A DEFINED_IO for each type met so far that has a procedure. */
  @AstId
  int[] parts() {
    return parts.toArray();
  }

  /** Whether an item that cannot be transferred has drawn only a warning. */
  boolean mustFail() {
    return mustFail;
  }

  /** Complains, and gives false, if an item of some type cannot be transferred. */
  boolean check(@DtypeId int type, @Position int position) {
    IoMessages messages = new IoMessages(comp.diagnostics);
    if (types.isKanji(type)) {
      comp.messages.notImplemented(position, "input and output of NCHARACTER");
      return false;
    }
    Way way = types.isDerived(type) ? way(type) : new Way(NONE, NONE);
    if (way.procedure() != NONE) {
      return !syms.has(way.procedure(), SymFact.ERRONEOUS);
    }
    if (types.isPolymorphic(type) || comp.dtypes.is(type, DtypeKind.ASSUMED)) {
      messages.itemType(position, types.describe(type));
      return false;
    }
    if (syms.has(way.obstacle(), SymFlag.ALLOCATABLE) && comp.options.has(Switch.PERMISSIVE)) {
      messages.itemWillFail(
          position, syms.name(comp.dtypes.derivedSym(type)), syms.name(way.obstacle()));
      mustFail = true;
      return true;
    }
    if (way.obstacle() != NONE) {
      messages.itemComponent(
          position,
          syms.name(comp.dtypes.derivedSym(type)),
          syms.name(way.obstacle()),
          fault(way.obstacle()));
    }
    return way.obstacle() == NONE;
  }

  private Way way(@DtypeId int type) {
    int derived = comp.dtypes.derivedSym(type);
    Way way = ways.get(derived);
    if (way == null) {
      way =
          new Way(generic.isEmpty() ? NONE : procedure(types.derived(derived)), obstacle(derived));
      ways.put(derived, way);
      if (way.procedure() != NONE) {
        syms.set(way.procedure(), SymFact.REFERENCED);
        parts.add(
            comp.ast.newDefinedIo(NONE, NONE, derived, way.procedure(), way.obstacle() == NONE));
      }
    }
    return way;
  }

  private @SymId int procedure(@DtypeId int type) {
    @SymId int[] bindings = exprs.bindings.specifics(scope, type, generic);
    if (bindings.length > 0) {
      return bindings[0];
    }
    for (int found : scope.generics(generic)) {
      scope.complete(found);
      for (int specific : syms.members(found)) {
        int described = comp.symbols.interfaceOf(specific);
        if (syms.membersCount(described) > 0
            && TypePattern.isCompatible(comp, syms.type(syms.membersAt(described, 0)), type)) {
          return specific;
        }
      }
    }
    return NONE;
  }

  private @SymId int obstacle(@SymId int derived) {
    for (int component : syms.members(derived)) {
      if (syms.has(component, SymFact.PARENT)) {
        int inherited = obstacle(comp.dtypes.derivedSym(syms.type(component)));
        if (inherited != NONE) {
          return inherited;
        }
      } else if (!fault(component).isEmpty()) {
        return component;
      } else if (types.isDerived(syms.type(component))) {
        Way inner = way(syms.type(component));
        if (inner.procedure() == NONE && inner.obstacle() != NONE) {
          return inner.obstacle();
        }
      }
    }
    return NONE;
  }

  private String fault(@SymId int component) {
    if (comp.symbols.isPointerOrAllocatable(component)
        && !syms.has(component, SymFact.SIZED_BY_LENGTH)) {
      return syms.has(component, SymFlag.POINTER) ? "a pointer" : "allocatable";
    }
    if (types.isKanji(syms.type(component))) {
      return "NCHARACTER";
    }
    // As in other compilers, a C pointer goes as its address.
    boolean isAddress = types.isCPointer(types.derived(syms.owner(component)));
    return !isAddress && exprs.isHidden(scope, component) ? "private" : "";
  }
}
