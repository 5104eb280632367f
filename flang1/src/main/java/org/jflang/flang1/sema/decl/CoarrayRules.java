package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.expr.CoarrayMessages;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** The declarations of coarrays, and of what holds them. */
final class CoarrayRules extends DeclarationCheck {
  private final CoarrayMessages messages;

  CoarrayRules(DeclarationContext context) {
    super(context);
    messages = new CoarrayMessages(comp.diagnostics);
  }

  void giveCoshape(Scope scope, Entity entity) {
    int sym = entity.sym;
    @SynId int[] dimensions = syn.arraySpecDimensions(entity.coshape);
    int coshape = NONE;
    if (comp.symbols.rank(sym) + dimensions.length > Shapes.MAX_RANK) {
      context.entityMessages.rankTooHigh(entity.position, syms.name(sym), Shapes.MAX_RANK);
    } else if (syms.has(sym, SymFlag.ALLOCATABLE)) {
      coshape = deferred(entity, dimensions);
    } else if (comp.symbols.is(sym, SymKind.COMPONENT)) {
      messages.coarrayComponent(entity.position, syms.name(sym));
    } else {
      coshape =
          context.expressions.coarrays.cobounds(
              syms.name(sym),
              entity.position,
              dimensions,
              bound -> context.boundOrLength(scope, bound));
    }
    syms.setCoshape(sym, coshape);
    if (coshape == NONE) {
      context.spoil(sym);
    }
  }

  private @ShdId int deferred(Entity entity, @SynId int[] dimensions) {
    for (int dimension : dimensions) {
      if (syn.boundsLower(dimension) != NONE || syn.boundsUpper(dimension) != NONE) {
        messages.coshapeDeferred(entity.position, syms.name(entity.sym));
        return NONE;
      }
    }
    return comp.shapes.deferred(dimensions.length);
  }

  /** For any variable or component; false after a message. */
  boolean check(Entity entity) {
    int errors = comp.diagnostics.errorCount();
    int sym = entity.sym;
    String controlType =
        types.isDerived(syms.type(sym))
                && comp.symbols.is(sym, SymKind.VARIABLE)
                && !syms.has(sym, SymFlag.POINTER)
            ? context.expressions.coarrays.controlTypeWithin(syms.type(sym))
            : types.controlTypeName(syms.type(sym));
    if (!controlType.isEmpty() && syms.intent(sym) == Intent.OUT) {
      context.constraints.conflict(
          entity.position, syms.name(sym), "of " + controlType, "INTENT(OUT)");
    }
    if (types.holdsCoarray(syms.type(sym)) && !whyNoHolder(sym).isEmpty()) {
      messages.holdsCoarray(entity.position, syms.name(sym), whyNoHolder(sym));
    } else if (entity.coshape != NONE) {
      checkCoarray(entity);
    } else if (!controlType.isEmpty()
        && comp.symbols.is(sym, SymKind.VARIABLE)
        && !syms.has(sym, SymFlag.DUMMY)) {
      messages.needsCoarray(entity.position, syms.name(sym), controlType);
    }
    return comp.diagnostics.errorCount() == errors;
  }

  private String whyNoHolder(@SymId int sym) {
    if (comp.symbols.corank(sym) > 0) {
      return "a coarray";
    }
    if (syms.has(sym, SymFlag.RESULT)) {
      return "a function result";
    }
    if (syms.has(sym, SymFlag.VALUE)) {
      return "VALUE"; // C867
    }
    if (syms.intent(sym) == Intent.OUT) {
      return "INTENT(OUT)"; // C848
    }
    return syms.has(sym, SymFlag.POINTER) ? "a pointer" : "";
  }

  private void checkCoarray(Entity entity) {
    int sym = entity.sym;
    String reason = whyNoCoarray(entity);
    boolean isLasting =
        syms.has(sym, SymFlag.SAVE)
            || entity.initializer != NONE
            || entity.hasStorage
            || comp.symbols.is(syms.owner(sym), SymKind.MODULE)
            || comp.symbols.is(syms.owner(sym), SymKind.PROGRAM);
    if (!reason.isEmpty()) {
      messages.coarrayCannotBe(entity.position, syms.name(sym), reason);
    } else if (syms.has(sym, SymFlag.DUMMY) || syms.has(sym, SymFlag.ALLOCATABLE)) {
      return;
    } else if (!isLasting) {
      messages.coarrayNotSaved(entity.position, syms.name(sym));
    } else if (!hasConstantCobounds(sym)) {
      messages.coarrayCannotBe(entity.position, syms.name(sym), "saved, since its cobounds vary");
    } else if (!types.hasLengths(syms.type(sym))) {
      // Other images may use it before this one has entered its scope.
      syms.set(sym, SymFlag.SAVE);
    }
  }

  private String whyNoCoarray(Entity entity) {
    int sym = entity.sym;
    if (syms.has(sym, SymFlag.RESULT)) {
      return "a function result";
    }
    if (entity.inCommon) {
      return "in COMMON"; // C8123
    }
    if (syms.form(sym) == ArrayForm.ASSUMED_RANK) {
      return "of assumed rank"; // C839
    }
    if (context.expressions.coarrays.belongsToImage(syms.type(sym))
        || comp.dtypes.is(syms.type(sym), DtypeKind.ASSUMED)) {
      return "of " + types.describe(syms.type(sym)); // C824
    }
    if (syms.has(sym, SymFlag.DUMMY) && syms.has(syms.owner(sym), SymFlag.BIND_C)) {
      return "an argument of a BIND(C) procedure"; // C1567
    }
    if (syms.has(sym, SymFlag.DUMMY) && syms.has(syms.owner(sym), SymFlag.ELEMENTAL)) {
      return "an argument of an elemental procedure"; // C15118
    }
    return syms.has(sym, SymFlag.ALLOCATABLE) && syms.intent(sym) == Intent.OUT
        ? "both allocatable and INTENT(OUT)"
        : "";
  }

  private boolean hasConstantCobounds(@SymId int sym) {
    AstList bounds = new AstList();
    bounds.addAll(comp.shd.lowers(syms.coshape(sym)));
    bounds.addAll(comp.shd.uppers(syms.coshape(sym)));
    bounds.removeLast();
    while (!bounds.isEmpty() && comp.constants.isInteger(bounds.last())) {
      bounds.removeLast();
    }
    return bounds.isEmpty();
  }
}
