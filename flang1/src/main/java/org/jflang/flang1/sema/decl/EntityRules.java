package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.modfile.IntrinsicModules;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Switch;

/** The standard's constraints on a completely declared variable, constant or procedure. */
final class EntityRules extends DeclarationCheck {
  private static final String NO_VALUE_YET = "a local variable, which has no value yet";

  private static final Set<SynAttribute> ONLY_FOR_DUMMIES =
      Set.of(
          SynAttribute.INTENT_IN,
          SynAttribute.INTENT_INOUT,
          SynAttribute.INTENT_OUT,
          SynAttribute.OPTIONAL,
          SynAttribute.VALUE);

  private static final Set<SynAttribute> NOT_FOR_DUMMIES =
      Set.of(
          SynAttribute.AUTOMATIC,
          SynAttribute.INTRINSIC,
          SynAttribute.PARAMETER,
          SynAttribute.PROTECTED,
          SynAttribute.SAVE,
          SynAttribute.STATIC);

  private static final Set<SynAttribute> ONLY_FOR_PROCEDURE_POINTERS =
      Set.of(
          SynAttribute.INTENT_IN,
          SynAttribute.INTENT_INOUT,
          SynAttribute.INTENT_OUT,
          SynAttribute.PROTECTED,
          SynAttribute.SAVE);

  private final EntityMessages messages;
  private final Scope scope;
  private final DeclaredEntities entities;

  EntityRules(DeclarationContext context, Scope scope, DeclaredEntities entities) {
    super(context);
    this.scope = scope;
    this.entities = entities;
    messages = context.entityMessages;
  }

  /** Whether an object's length or explicit bounds are worked out on entry. */
  static boolean isAutomatic(Compilation comp, @SymId int object) {
    int type = comp.syms.type(object);
    if (comp.types.isDerived(type)) {
      for (int length : comp.argt.arguments(comp.dtypes.derivedLengths(type))) {
        if (length != NONE && comp.ast.alias(length) == NONE) {
          return true;
        }
      }
    }
    return (comp.types.hasLengthForm(type, LengthForm.EXPLICIT)
            && comp.types.hasVariableLength(type))
        || (comp.syms.form(object) == ArrayForm.EXPLICIT
            && comp.shapes.constantSize(comp.syms.shape(object)) == Shapes.UNKNOWN);
  }

  /** An entity that draws a message becomes ERRONEOUS, so it draws no other. */
  void check(Entity entity) {
    List<Consumer<Entity>> rules =
        List.of(
            this::checkAttributes,
            this::checkInitialized,
            this::checkKind,
            new PureRules(context, scope)::check,
            new AttributeConflicts(context, scope)::check,
            new Interoperability(context, scope)::checkEntity);
    for (Consumer<Entity> rule : rules) {
      if (syms.has(entity.sym, SymFact.ERRONEOUS)) {
        return;
      }
      int errors = comp.diagnostics.errorCount();
      rule.accept(entity);
      if (comp.diagnostics.errorCount() > errors) {
        syms.set(entity.sym, SymFact.ERRONEOUS);
      }
    }
  }

  private void checkAttributes(Entity entity) {
    int sym = entity.sym;
    String name = syms.name(sym);
    boolean isDummy = syms.has(sym, SymFlag.DUMMY);
    for (SynAttribute attribute : entity.attributes) {
      String spelling = CheckAttributes.spelling(attribute);
      if (!isDummy && ONLY_FOR_DUMMIES.contains(attribute)) {
        messages.onlyForDummy(entity.position, name, spelling);
      } else if (!role(sym).isEmpty() && NOT_FOR_DUMMIES.contains(attribute)) {
        messages.notFor(entity.position, name, role(sym), spelling);
      } else if (entity.has(SynAttribute.EXTERNAL)
          && !entity.has(SynAttribute.POINTER)
          && ONLY_FOR_PROCEDURE_POINTERS.contains(attribute)) {
        messages.needsPointer(entity.position, name, spelling);
      } else if (attribute == SynAttribute.PROTECTED && !isIn(SymKind.MODULE)) {
        context.nameMessages.attributeMisplaced(entity.position, spelling, "outside a module");
      }
    }
  }

  /** What gives an entity its storage from outside; "" if nothing does. */
  private String role(@SymId int sym) {
    if (syms.has(sym, SymFlag.DUMMY)) {
      return "a dummy argument";
    }
    if (syms.has(sym, SymFlag.RESULT)) {
      return "a function result";
    }
    return syms.has(sym, SymFlag.CRAY_POINTEE) ? "a Cray pointee" : "";
  }

  private boolean isIn(SymKind owner) {
    return comp.symbols.is(scope.owner(), owner);
  }

  private void checkInitialized(Entity entity) {
    int sym = entity.sym;
    if (entity.initializer == NONE || comp.symbols.is(sym, SymKind.CONSTANT)) {
      return;
    }
    String role = role(sym);
    if (entity.has(SynAttribute.ALLOCATABLE)) {
      role = "ALLOCATABLE";
    } else if (!comp.symbols.is(sym, SymKind.VARIABLE) && !entity.has(SynAttribute.POINTER)) {
      role = "a procedure";
    }
    if (!role.isEmpty()) {
      messages.notFor(entity.position, syms.name(sym), role, "initialised");
    }
  }

  private void checkKind(Entity entity) {
    int sym = entity.sym;
    switch (syms.kind(sym)) {
      case VARIABLE -> {
        if (new CoarrayRules(context).check(entity)) {
          checkVariable(entity);
        }
      }
      case INTRINSIC -> {
        boolean isOfModule =
            IntrinsicModules.includes(syms.name(scope.owner()))
                && context.intrinsics.isModuleProcedure(syms.name(sym));
        if (!isOfModule && !context.intrinsics.isIntrinsic(syms.name(sym))) {
          context.procedureMessages.unknownIntrinsic(entity.position, syms.name(sym));
        }
      }
      case PROCEDURE -> {
        if (entity.typeSpec != NONE && (entity.interfaceBody != null || entity.model != NONE)) {
          context.nameMessages.typeRepeated(entity.position, syms.name(sym));
        }
      }
      default -> {}
    }
  }

  private void checkVariable(Entity entity) {
    int sym = entity.sym;
    int type = syms.type(sym);
    String name = syms.name(sym);
    ArrayForm form = syms.form(sym);
    if (types.hasLengthForm(type, LengthForm.ASSUMED) && role(sym).isEmpty()) {
      messages.assumedLengthMisplaced(entity.position, name);
    } else if (types.hasLengthForm(type, LengthForm.DEFERRED)
        && !comp.symbols.isPointerOrAllocatable(sym)) {
      messages.deferredLengthMisplaced(entity.position, name);
    } else if (form == ArrayForm.ASSUMED_RANK
        && (!syms.has(sym, SymFlag.DUMMY) || entity.has(SynAttribute.VALUE))) {
      messages.assumedRankMisplaced(entity.position, name);
    } else if (entity.has(SynAttribute.CONTIGUOUS)
        && form != ArrayForm.ASSUMED_RANK
        && form != ArrayForm.ASSUMED_SHAPE
        && !(form == ArrayForm.DEFERRED && entity.has(SynAttribute.POINTER))) {
      messages.contiguousMisplaced(entity.position, name);
    } else if (entity.has(SynAttribute.VALUE) && form == ArrayForm.ASSUMED_SIZE) {
      messages.notFor(entity.position, name, "of assumed size", "VALUE");
    } else if (entity.isCrayPointer && (!types.isInteger(type) || form != ArrayForm.SCALAR)) {
      messages.crayPointerType(entity.position, name);
    } else if (!context.typeSpecs.checkFits(entity)) {
      context.spoil(sym);

    } else if (isAutomatic(comp, sym) && !whyConstant(entity).isEmpty()) {
      messages.mustBeConstant(entity.position, name, whyConstant(entity));
    } else {
      checkSpecificationExpressions(entity);
    }
  }

  /** Why a variable's size cannot vary; "" if it can. */
  private String whyConstant(Entity entity) {
    if (syms.has(entity.sym, SymFlag.CRAY_POINTEE)) {
      return "";
    }
    if (!isIn(SymKind.PROCEDURE) && !isIn(SymKind.BLOCK)) {
      return "not in a procedure or BLOCK";
    }
    if (entity.hasStorage) {
      return "in COMMON, EQUIVALENCE or DATA";
    }
    return syms.has(entity.sym, SymFlag.SAVE) ? "saved or initialised" : "";
  }

  private void checkSpecificationExpressions(Entity entity) {
    int sym = entity.sym;
    if (syms.has(sym, SymFlag.CRAY_POINTEE)) {
      return;
    }
    if (types.isCharacter(syms.type(sym))) {
      checkRestricted(comp.dtypes.characterLength(syms.type(sym)), entity);
    }
    if (types.isDerived(syms.type(sym))) {
      for (int length : comp.argt.arguments(comp.dtypes.derivedLengths(syms.type(sym)))) {
        checkRestricted(length, entity);
      }
    }
    for (int dim = 0; dim < comp.symbols.rank(sym); dim++) {
      checkRestricted(comp.shd.lower(syms.shape(sym), dim), entity);
      checkRestricted(comp.shd.upper(syms.shape(sym), dim), entity);
    }
    for (int dim = 0; dim < comp.symbols.corank(sym); dim++) {
      checkRestricted(comp.shd.lower(syms.coshape(sym), dim), entity);
      checkRestricted(comp.shd.upper(syms.coshape(sym), dim), entity);
    }
  }

  /** Refuses values that do not exist yet when the scope is entered. */
  private void checkRestricted(@AstId int specification, Entity entity) {
    Ast ast = comp.ast;
    AstWalker.walk(
        ast,
        (expr, walk) -> {
          if (ast.alias(expr) == NONE && !isInquiry(expr)) {
            if (ast.is(expr, AstKind.IDENT)) {
              checkAvailable(ast.identSym(expr), entity);
            }
            walk.enter(expr);
          } else if (ast.alias(expr) == NONE) {
            checkInquiry(expr, entity);
          }
        },
        specification);
  }

  /** The properties of an absent argument do not exist, nor yet those of what is not allocated. */
  private void checkInquiry(@AstId int inquiry, Entity entity) {
    Intrinsic id = comp.ast.intrinsicId(inquiry);
    int subject = comp.symbols.whole(comp.argt.argument(comp.ast.intrinsicArguments(inquiry), 0));
    if (syms.owner(subject) != scope.owner()
        || (id != Intrinsic.LEN && id != Intrinsic.SIZE && id != Intrinsic.UBOUND)) {
      return;
    }
    boolean isDeferred =
        id == Intrinsic.LEN
            ? types.hasLengthForm(syms.type(subject), LengthForm.DEFERRED)
            : syms.form(subject) == ArrayForm.DEFERRED;
    if (syms.has(subject, SymFlag.OPTIONAL)) {
      context.constraints.conflict(
          entity.position, syms.name(subject), "OPTIONAL", "inquired about in a bound or length");
    } else if (isDeferred
        && !syms.has(subject, SymFlag.SAVE)
        && (!syms.has(subject, SymFlag.DUMMY) || syms.intent(subject) == Intent.OUT)) {
      context.constraints.conflict(
          entity.position,
          syms.name(subject),
          "not allocated or associated on entry",
          "inquired about in a bound or length");
    }
  }

  private void checkAvailable(@SymId int sym, Entity entity) {
    String reason = sym == entity.sym ? "the variable that it describes" : whyUnavailable(sym);
    if (reason.equals(NO_VALUE_YET)
        && syms.has(scope.owner(), SymFlag.INTERFACE_BODY)
        && !syms.has(scope.owner(), SymFlag.SEPARATE)
        && comp.options.has(Switch.PERMISSIVE)) {
      messages.importMissing(entity.position, syms.name(sym));
    } else if (!reason.isEmpty()) {
      messages.notInSpecification(entity.position, syms.name(sym), reason);
    }
  }

  private boolean isInquiry(@AstId int expr) {
    return comp.ast.is(expr, AstKind.INTRINSIC)
        && context.intrinsics.isInquiry(comp.ast.intrinsicId(expr).name().toLowerCase(Locale.ROOT));
  }

  private String whyUnavailable(@SymId int sym) {
    if (comp.symbols.is(sym, SymKind.PROCEDURE)) {
      boolean isInternal =
          syms.owner(sym) == scope.owner()
              && isIn(SymKind.PROCEDURE)
              && !syms.has(sym, SymFlag.EXTERNAL);
      if (isInternal) {
        return "an internal function";
      }
      return syms.has(sym, SymFlag.PURE) ? "" : "not a pure function";
    }
    if (syms.owner(sym) != scope.owner()
        || !comp.symbols.is(sym, SymKind.VARIABLE)
        || syms.has(sym, SymFact.GENERATED)
        || syms.has(sym, SymFact.ERRONEOUS)) {
      return "";
    }
    if (syms.has(sym, SymFlag.DUMMY)) {
      if (syms.has(sym, SymFlag.OPTIONAL)) {
        return "OPTIONAL";
      }
      return syms.intent(sym) == Intent.OUT ? "INTENT(OUT)" : "";
    }
    Entity entity = entities.of(sym);
    boolean hasValue = syms.has(sym, SymFlag.SAVE) || (entity != null && entity.hasStorage);
    return hasValue ? "" : NO_VALUE_YET;
  }
}
