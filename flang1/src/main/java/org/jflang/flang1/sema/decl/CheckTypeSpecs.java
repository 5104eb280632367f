package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.sema.expr.TypeSpecResolver;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;
import org.jflang.shared.target.Target;

/** Turns a type as written into a data type. After a message, that is the error type. */
final class CheckTypeSpecs extends DeclarationCheck implements TypeSpecResolver {
  private static final List<Integer> CHARACTER_KINDS = List.of(1, 4);
  private static final int QUAD = 16;

  CheckTypeSpecs(DeclarationContext context) {
    super(context);
  }

  @Override
  public @DtypeId int resolve(Scope scope, @SynId int spec) {
    return resolve(scope, spec, true);
  }

  /**
   * For a pointer or allocatable component, whose type need not be laid out yet, and may hold its
   * container.
   */
  @DtypeId
  int resolveIndirect(Scope scope, @SynId int spec) {
    return resolve(scope, spec, false);
  }

  @Override
  public @DtypeId int withParameters(
      Scope scope, @SymId int template, @SynId int[] parameters, @Position int position) {
    return context.parameterized.resolve(scope, template, parameters, false, position);
  }

  private @DtypeId int resolve(Scope scope, @SynId int spec, boolean complete) {
    return switch (syn.kind(spec)) {
      case INTRINSIC_TYPE -> intrinsic(scope, spec);
      case DERIVED_TYPE -> derived(scope, spec, complete);
      case ANY_TYPE ->
          syn.anyTypePolymorphic(spec) ? types.polymorphic(NONE) : comp.dtypes.newAssumed(0);
      default -> typeOf(scope, spec);
    };
  }

  private @DtypeId int typeOf(Scope scope, @SynId int spec) {
    int object = context.expressions.entity(scope, syn.typeOfValue(spec));
    int type = comp.ast.type(object);
    int derived = types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE;
    boolean polymorphic = syn.typeOfPolymorphic(spec);
    if (type == types.error || (polymorphic && types.isPolymorphic(type))) {
      return type;
    }
    if (type == NONE
        || !comp.ast.isLvalue(object)
        || (polymorphic && (derived == NONE || !context.isExtensible(derived)))) {
      context.typeMessages.typeOfWhat(syn.position(spec));
      return types.error;
    }
    if (syms.has(comp.symbols.root(object), SymFlag.OPTIONAL)
        && types.isCharacter(type)
        && !types.hasLengthForm(type, LengthForm.EXPLICIT)) {
      context.constraints.conflict(
          syn.position(spec),
          syms.name(comp.symbols.root(object)),
          "OPTIONAL, with no length of its own",
          "named by TYPEOF");
    }
    if (derived != NONE) {
      return types.withLengths(
          derived, polymorphic, comp.argt.arguments(comp.dtypes.derivedLengths(type)));
    }
    if (types.isPolymorphic(type)) {
      return comp.dtypes.newAssumed(0);
    }
    if (!types.hasVariableLength(type) || types.hasLengthForm(type, LengthForm.DEFERRED)) {
      return type;
    }
    int position = syn.position(spec);
    return types.characterOfLength(
        types.kind(type),
        context.intrinsics.reference(
            "len", List.of(ActualArgument.positional(object, position)), false, position));
  }

  private @DtypeId int derived(Scope scope, @SynId int spec, boolean complete) {

    int type = typeNamed(scope, syn.derivedTypeName(spec), complete);
    if (type == NONE) {
      return types.error;
    }
    if (context.parameterized.isTemplate(type)) {
      return context.parameterized.resolve(
          scope,
          type,
          syn.derivedTypeParameters(spec),
          syn.derivedTypePolymorphic(spec),
          syn.position(spec));
    }
    if (syn.derivedTypeParametersCount(spec) > 0) {
      context.typeMessages.typeParameterSurplus(
          syn.position(syn.derivedTypeParametersAt(spec, 0)), syms.name(type));
      return types.error;
    }
    if (!syn.derivedTypePolymorphic(spec)) {
      return types.derived(type);
    }
    if (!context.isExtensible(type)) {
      context.typeMessages.classNotExtensible(syn.position(spec), syms.name(type));
      return types.error;
    }
    return types.polymorphic(type);
  }

  /** The derived type of a NAME; NONE after a message, now or about its definition. */
  @SymId
  int typeNamed(Scope scope, @SynId int name, boolean complete) {
    String text = context.text(name);
    int position = syn.position(name);
    String structure = DeclaredEntities.structureName(text);
    boolean isShared =
        scope.isVisible(structure) && !comp.symbols.is(scope.peek(text, position), SymKind.TYPE);
    String key = isShared ? structure : text;
    int type = complete ? scope.lookupNonGeneric(key, position) : scope.peek(key, position);
    if (isDataThatHidesType(scope, type, key, position)) {
      context.typeMessages.hiddenType(position, text);
      type = scope.host().lookupNonGeneric(key, position);
    }
    if (type == NONE) {
      context.typeMessages.unknownType(position, text);
      scope.suggestFor(text, position);
    } else if (!comp.symbols.is(type, SymKind.TYPE)) {
      context.typeMessages.notAType(position, text);
      comp.notes.declaration(type);
    } else if (!syms.has(type, SymFact.ERRONEOUS)) {
      return type;
    }
    return NONE;
  }

  /** As in {@code TYPE(gauge) :: gauge}, where the type is the host's. */
  private boolean isDataThatHidesType(
      Scope scope, @SymId int found, String name, @Position int position) {
    return found != NONE
        && !comp.symbols.is(found, SymKind.TYPE)
        && scope.lookupLocal(name) == found
        && scope.host() != null
        && comp.symbols.is(scope.host().peek(name, position), SymKind.TYPE);
  }

  /** Complains if a variable or component cannot be polymorphic and is, or must be and is not. */
  boolean checkFits(Entity entity) {
    int type = syms.type(entity.sym);
    if (types.isPolymorphic(type)) {
      if (syms.has(entity.sym, SymFlag.DUMMY) || comp.symbols.isPointerOrAllocatable(entity.sym)) {
        return true;
      }
      context.typeMessages.classMisplaced(entity.position, syms.name(entity.sym));
    } else if (comp.dtypes.is(type, DtypeKind.ASSUMED)) {
      int sym = entity.sym;
      if (syms.has(sym, SymFlag.DUMMY)
          && !comp.symbols.isPointerOrAllocatable(sym)
          && !syms.has(sym, SymFlag.VALUE)
          && syms.intent(sym) != Intent.OUT
          && syms.form(sym) != ArrayForm.EXPLICIT) {
        return true;
      }
      context.typeMessages.assumedTypeMisplaced(entity.position, syms.name(sym));
    } else if (types.isDerived(type) && syms.has(comp.dtypes.derivedSym(type), SymFlag.ABSTRACT)) {
      context.typeMessages.abstractType(entity.position, syms.name(comp.dtypes.derivedSym(type)));
    } else {
      return true;
    }
    return false;
  }

  private @DtypeId int intrinsic(Scope scope, @SynId int spec) {
    int type =
        switch (syn.intrinsicTypeBase(spec)) {
          case INTEGER -> types.defaultInteger;
          case UNSIGNED -> types.unsigned(types.kind(types.defaultInteger));
          case BYTE -> types.integer(1);
          case REAL -> types.defaultReal;
          case DOUBLE_PRECISION -> types.doublePrecision;
          case COMPLEX -> types.defaultComplex;
          case DOUBLE_COMPLEX -> types.complex(types.kind(types.doublePrecision));
          case LOGICAL -> types.defaultLogical;
          case CHARACTER -> types.character(1, 1);
          case NCHARACTER -> types.character(Types.KANJI_KIND, 1);
        };
    if (syn.intrinsicTypeKindParameter(spec) != NONE) {
      type = withKind(scope, type, syn.intrinsicTypeKindParameter(spec));
    }
    int length = syn.intrinsicTypeLength(spec);
    return length == NONE ? type : withLength(scope, type, length, "");
  }

  private @DtypeId int withKind(Scope scope, @DtypeId int type, @SynId int written) {
    int value = context.expressions.constant(scope, written);
    if (!comp.constants.isInteger(value)) {
      if (comp.ast.type(value) != types.error) {
        context.typeMessages.kindNotConstant(syn.position(written));
      }
      return types.error;
    }
    long kind = comp.constants.longOf(value);
    if (!hasKind(type, kind)) {
      String known = kinds(type).stream().map(String::valueOf).collect(Collectors.joining(", "));
      context.typeMessages.unknownKind(syn.position(written), category(type), kind, known);
      return types.error;
    }
    return ofKind(type, (int) kind);
  }

  /** Applies what follows a `*`, or LEN=: a character length, or else a size in bytes. */
  @DtypeId
  int withLength(Scope scope, @DtypeId int type, @SynId int written, String name) {
    if (type == types.error) {
      return type;
    }
    if (types.isCharacter(type)) {
      return character(scope, types.kind(type), written);
    }
    if (types.isDerived(type) || !syn.is(written, SynKind.INTEGER_LITERAL)) {
      context.typeMessages.lengthOfNonCharacter(syn.position(written), name);
      return types.error;
    }
    return withSize(type, written);
  }

  private @DtypeId int character(Scope scope, int kind, @SynId int written) {
    if (syn.is(written, SynKind.STAR)) {
      return types.characterOfUnknownLength(kind);
    }
    if (syn.is(written, SynKind.TRIPLET)) {
      return comp.dtypes.newCharacter(kind, LengthForm.DEFERRED, NONE);
    }
    int length = context.boundOrLength(scope, written);
    return comp.ast.type(length) == types.error
        ? types.error
        : types.characterOfLength(kind, length);
  }

  private @DtypeId int withSize(@DtypeId int type, @SynId int literal) {
    String digits = syn.integerLiteralDigits(literal);
    int position = syn.position(literal);
    int parts = types.isComplex(type) ? 2 : 1;
    for (int kind : kinds(type)) {
      if (new BigInteger(digits).equals(BigInteger.valueOf((long) kind * parts))) {
        comp.messages.nonstandard(position, category(type) + "*" + digits);
        if (kind == QUAD && !types.isIntegral(type) && comp.options.has(Switch.QUAD_AS_DOUBLE)) {
          context.typeMessages.quadAsDouble(position, category(type), kind * parts);
          return ofKind(type, Double.BYTES);
        }
        return ofKind(type, kind);
      }
    }
    context.typeMessages.unknownSize(position, category(type), digits);
    return types.error;
  }

  private boolean hasKind(@DtypeId int type, long kind) {
    return kind == (int) kind && kinds(type).contains((int) kind);
  }

  private List<Integer> kinds(@DtypeId int type) {
    Target target = comp.options.target();
    return switch (comp.dtypes.kind(type)) {
      case INTEGER, UNSIGNED -> target.integerKinds();
      case LOGICAL -> target.logicalKinds();
      case CHARACTER -> CHARACTER_KINDS;
      default -> target.realKinds();
    };
  }

  private @DtypeId int ofKind(@DtypeId int type, int kind) {
    return switch (comp.dtypes.kind(type)) {
      case INTEGER -> types.integer(kind);
      case UNSIGNED -> types.unsigned(kind);
      case LOGICAL -> types.logical(kind);
      case CHARACTER -> types.character(kind, 1);
      case COMPLEX -> types.complex(kind);
      default -> types.real(kind);
    };
  }

  private String category(@DtypeId int type) {
    return comp.dtypes.kind(type).name();
  }
}
