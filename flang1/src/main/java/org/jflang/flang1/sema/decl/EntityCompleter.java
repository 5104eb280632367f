package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Optional;
import org.jflang.flang1.intrinsics.SpecificIntrinsic;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/** Evaluates what has been gathered about an entity: its type, length, bounds and interface. */
final class EntityCompleter extends DeclarationCheck {
  /** Beyond any address space, yet far enough from 2**63 that offsets cannot overflow. */
  private static final long MOST_OBJECT_BYTES = 1L << 48;

  private final Scope scope;

  EntityCompleter(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
  }

  /** The type comes first, so that bounds and values may ask for the entity's own kind. */
  void complete(Entity entity) {
    int sym = entity.sym;
    if (entity.interfaceBody != null) {
      entity.interfaceBody.specifyInterface();
      return;
    }
    giveType(entity);
    if (entity.arraySpec != NONE) {
      new CheckArraySpecs(context).apply(scope, sym, entity.arraySpec);
    }
    checkSize(entity);
    if (entity.coshape != NONE) {
      new CoarrayRules(context).giveCoshape(scope, entity);
    }
    if (entity.model != NONE) {
      giveModel(entity);
    } else if (comp.symbols.isProcedure(sym) && syms.type(sym) != NONE) {
      syms.set(sym, SymFlag.FUNCTION);
    }
    if (entity.bindAttribute != NONE) {
      context.bind(scope, sym, entity.bindAttribute);
    }
    if (comp.symbols.is(sym, SymKind.CONSTANT)) {
      new CheckInitializers(context).defineConstant(scope, entity);
    }
  }

  /** A dummy or a pointee has no storage, and old programs give it the largest bound they can. */
  private void checkSize(Entity entity) {
    int sym = entity.sym;
    if (!syms.has(sym, SymFlag.DUMMY)
        && !syms.has(sym, SymFlag.CRAY_POINTEE)
        && comp.layout.dataBytes(sym) > MOST_OBJECT_BYTES) {
      context.entityMessages.objectTooLarge(entity.position, syms.name(sym));
      context.spoil(sym);
    }
  }

  private void giveType(Entity entity) {
    int sym = entity.sym;
    CheckTypeSpecs typeSpecs = context.typeSpecs;
    if (entity.typeSpec != NONE) {
      boolean indirect =
          comp.symbols.is(sym, SymKind.COMPONENT) && comp.symbols.isPointerOrAllocatable(sym);
      syms.setType(
          sym,
          indirect
              ? typeSpecs.resolveIndirect(scope, entity.typeSpec)
              : typeSpecs.resolve(scope, entity.typeSpec));
    } else if (entity.isCrayPointer) {
      syms.setType(sym, types.index);
    } else if (comp.symbols.is(sym, SymKind.VARIABLE)
        || (comp.symbols.is(sym, SymKind.CONSTANT) && !entity.takesTypeOfValue)) {
      scope.applyImplicitType(sym, entity.position);
    }
    if (entity.length != NONE && syms.type(sym) != NONE) {
      syms.setType(sym, typeSpecs.withLength(scope, syms.type(sym), entity.length, syms.name(sym)));
    }
    if (syms.type(sym) == types.error) {
      syms.set(sym, SymFact.ERRONEOUS);
    }
  }

  private void giveModel(Entity entity) {
    int sym = entity.sym;
    int model = modelNamed(entity.model, comp.symbols.is(sym, SymKind.COMPONENT));
    if (model == NONE) {
      syms.set(sym, SymFact.ERRONEOUS);
      return;
    }
    syms.setModel(sym, model);
    for (SymFlag flag :
        List.of(
            SymFlag.FUNCTION,
            SymFlag.SUBROUTINE,
            SymFlag.PURE,
            SymFlag.ELEMENTAL,
            SymFlag.BIND_C)) {
      if (syms.has(model, flag)) {
        syms.set(sym, flag);
      }
    }
    if (syms.has(sym, SymFlag.BIND_C) && !syms.has(sym, SymFlag.POINTER)) {
      syms.setLinkName(sym, syms.name(sym));
    }
  }

  /** The procedure that lists the dummies of the interface of this name; NONE after a message. */
  private @SymId int modelNamed(@SynId int written, boolean forComponent) {
    String name = context.text(written);
    int position = syn.position(written);
    int model = scope.peek(name, position);
    // A component's interface may need the type that is being defined, so it waits its turn.
    if (!forComponent || !syms.has(model, SymFlag.EXPLICIT_INTERFACE)) {
      model = scope.lookupNonGeneric(name, position);
    }
    if (model == NONE || comp.symbols.is(model, SymKind.INTRINSIC)) {
      model = intrinsicInterface(model == NONE ? name : syms.name(model), position);
    } else if (syms.has(model, SymFact.ERRONEOUS)) {
      return NONE;
    }
    int described =
        comp.symbols.is(model, SymKind.PROCEDURE) ? comp.symbols.interfaceOf(model) : NONE;
    if (described == NONE) {
      context.procedureMessages.notAnInterface(position, name);
    }
    return described;
  }

  private @SymId int intrinsicInterface(String name, @Position int position) {
    Optional<SpecificIntrinsic> specific = context.intrinsics.specific(name);
    if (specific.isEmpty()) {
      return NONE;
    }
    int procedure = comp.symbols.create(name, SymKind.PROCEDURE, scope.owner(), position);
    for (SymFlag flag :
        List.of(
            SymFlag.FUNCTION,
            SymFlag.PURE,
            SymFlag.EXPLICIT_INTERFACE,
            SymFlag.INTERFACE_BODY,
            SymFlag.ABSTRACT)) {
      syms.set(procedure, flag);
    }
    SymList dummies = new SymList();
    for (int type : specific.get().argumentTypes()) {
      dummies.add(comp.symbols.temporary("argument", type, procedure));
      syms.set(dummies.last(), SymFlag.DUMMY);
      syms.setIntent(dummies.last(), Intent.IN);
    }
    syms.setMembers(procedure, dummies.toArray());
    int result = comp.symbols.temporary("result", specific.get().resultType(), procedure);
    syms.set(result, SymFlag.RESULT);
    syms.setResult(procedure, result);
    return procedure;
  }
}
