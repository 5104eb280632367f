package org.jflang.flang1.sema.decl;

import static org.jflang.flang1.tables.SynAttribute.ALLOCATABLE;
import static org.jflang.flang1.tables.SynAttribute.ASYNCHRONOUS;
import static org.jflang.flang1.tables.SynAttribute.AUTOMATIC;
import static org.jflang.flang1.tables.SynAttribute.BIND;
import static org.jflang.flang1.tables.SynAttribute.CONTIGUOUS;
import static org.jflang.flang1.tables.SynAttribute.DIMENSION;
import static org.jflang.flang1.tables.SynAttribute.EXTERNAL;
import static org.jflang.flang1.tables.SynAttribute.INTENT_IN;
import static org.jflang.flang1.tables.SynAttribute.INTENT_INOUT;
import static org.jflang.flang1.tables.SynAttribute.INTENT_OUT;
import static org.jflang.flang1.tables.SynAttribute.INTRINSIC;
import static org.jflang.flang1.tables.SynAttribute.OPTIONAL;
import static org.jflang.flang1.tables.SynAttribute.PARAMETER;
import static org.jflang.flang1.tables.SynAttribute.POINTER;
import static org.jflang.flang1.tables.SynAttribute.PROTECTED;
import static org.jflang.flang1.tables.SynAttribute.SAVE;
import static org.jflang.flang1.tables.SynAttribute.STATIC;
import static org.jflang.flang1.tables.SynAttribute.TARGET;
import static org.jflang.flang1.tables.SynAttribute.VALUE;
import static org.jflang.flang1.tables.SynAttribute.VOLATILE;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.Map;
import java.util.Set;
import org.jflang.flang1.sema.expr.CoarrayMessages;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynBaseType;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/** Records the parts of a declaration in an entity, and refuses those that exclude each other. */
final class CheckAttributes extends DeclarationCheck {
  /** Each pair stands once, under either of its members. */
  private static final Map<SynAttribute, Set<SynAttribute>> EXCLUSIONS =
      Map.of(
          PARAMETER,
          Set.of(
              ALLOCATABLE,
              ASYNCHRONOUS,
              AUTOMATIC,
              BIND,
              EXTERNAL,
              INTRINSIC,
              POINTER,
              PROTECTED,
              SAVE,
              STATIC,
              TARGET,
              VOLATILE),
          POINTER,
          Set.of(ALLOCATABLE, TARGET, VALUE),
          EXTERNAL,
          Set.of(ALLOCATABLE, DIMENSION, TARGET, VALUE),
          INTRINSIC,
          Set.of(ALLOCATABLE, BIND, DIMENSION, EXTERNAL, POINTER, SAVE, STATIC, TARGET, VOLATILE),
          VALUE,
          Set.of(ALLOCATABLE, INTENT_INOUT, INTENT_OUT, VOLATILE),
          INTENT_IN,
          Set.of(INTENT_INOUT, INTENT_OUT),
          INTENT_OUT,
          Set.of(INTENT_INOUT),
          SynAttribute.CODIMENSION,
          Set.of(EXTERNAL, INTRINSIC, PARAMETER, POINTER, VALUE),
          AUTOMATIC,
          Set.of(SAVE, STATIC));

  private static final Map<SynAttribute, SymFlag> FLAGS =
      Map.ofEntries(
          Map.entry(ALLOCATABLE, SymFlag.ALLOCATABLE),
          Map.entry(ASYNCHRONOUS, SymFlag.ASYNCHRONOUS),
          Map.entry(AUTOMATIC, SymFlag.AUTOMATIC),
          Map.entry(CONTIGUOUS, SymFlag.CONTIGUOUS),
          Map.entry(EXTERNAL, SymFlag.EXTERNAL),
          Map.entry(OPTIONAL, SymFlag.OPTIONAL),
          Map.entry(POINTER, SymFlag.POINTER),
          Map.entry(PROTECTED, SymFlag.PROTECTED),
          Map.entry(SAVE, SymFlag.SAVE),
          Map.entry(STATIC, SymFlag.SAVE),
          Map.entry(TARGET, SymFlag.TARGET),
          Map.entry(VALUE, SymFlag.VALUE),
          Map.entry(VOLATILE, SymFlag.VOLATILE));

  CheckAttributes(DeclarationContext context) {
    super(context);
  }

  /** An attribute as a user writes it. */
  static String spelling(SynAttribute attribute) {
    return switch (attribute) {
      case INTENT_IN -> "INTENT(IN)";
      case INTENT_OUT -> "INTENT(OUT)";
      case INTENT_INOUT -> "INTENT(INOUT)";
      case BIND -> "BIND(C)";
      case DIMENSION -> "an array";
      case CODIMENSION -> "a coarray";
      default -> attribute.name();
    };
  }

  /** Records one ENTITY of a type declaration or PROCEDURE statement, with the statement's part. */
  void declare(Entity entity, @SynId int statement, @SynId int item) {
    entity.position = syn.position(item);
    if (syn.is(statement, SynKind.TYPE_DECLARATION)) {
      setType(entity, syn.typeDeclarationType(statement), item);
      addAll(entity, syn.typeDeclarationAttributes(statement), item);
      return;
    }
    add(entity, EXTERNAL, item);
    int model = syn.procedureDeclarationModel(statement);
    if (syn.is(model, SynKind.NAME)) {
      entity.model = model;
    } else if (model != NONE) {
      setType(entity, model, item);
    }
    addAll(entity, syn.procedureDeclarationAttributes(statement), item);
  }

  void setType(Entity entity, @SynId int typeSpec, @SynId int where) {
    if (entity.typeSpec == NONE) {
      entity.typeSpec = typeSpec;
    } else if (comp.options.has(Switch.PERMISSIVE)
        && keywordAlone(typeSpec) != null
        && keywordAlone(typeSpec) == keywordAlone(entity.typeSpec)) {
      context.nameMessages.sameTypeRepeated(syn.position(where), syms.name(entity.sym));
    } else {
      context.nameMessages.typeRepeated(syn.position(where), syms.name(entity.sym));
    }
  }

  /** Null unless a type is written with no kind or length. */
  private SynBaseType keywordAlone(@SynId int typeSpec) {
    return syn.is(typeSpec, SynKind.INTRINSIC_TYPE)
            && syn.intrinsicTypeKindParameter(typeSpec) == NONE
            && syn.intrinsicTypeLength(typeSpec) == NONE
        ? syn.intrinsicTypeBase(typeSpec)
        : null;
  }

  /** Records a statement's attributes, and what follows the name in one of its ENTITYs. */
  void addAll(Entity entity, @SynId int[] attributes, @SynId int item) {
    int arraySpec = syn.entityShape(item);
    int coshape = syn.entityCoshape(item);
    for (int attribute : attributes) {
      switch (syn.attributeWhich(attribute)) {
        case DIMENSION, RANK ->
            arraySpec = arraySpec == NONE ? syn.attributeValue(attribute) : arraySpec;
        case CODIMENSION -> coshape = coshape == NONE ? syn.attributeValue(attribute) : coshape;

        case PUBLIC, PRIVATE -> {}
        case BIND -> {
          add(entity, BIND, item);
          entity.bindAttribute = attribute;
        }
        default -> add(entity, syn.attributeWhich(attribute), item);
      }
    }
    if (arraySpec != NONE) {
      setBounds(entity, arraySpec, item);
    }
    if (coshape != NONE && entity.coshape != NONE) {
      new CoarrayMessages(comp.diagnostics)
          .coshapeRepeated(syn.position(item), syms.name(entity.sym));
    } else if (coshape != NONE && add(entity, SynAttribute.CODIMENSION, item)) {
      entity.coshape = coshape;
    }
    if (syn.entityLength(item) != NONE) {
      entity.length = syn.entityLength(item);
    }
    if (syn.entityInitial(item) != NONE) {
      if (entity.initializer != NONE) {
        context.nameMessages.valueRepeated(syn.position(item), syms.name(entity.sym));
      } else {
        entity.initializer = item;
      }
    }
  }

  private void setBounds(Entity entity, @SynId int arraySpec, @SynId int where) {
    if (entity.arraySpec != NONE) {
      context.nameMessages.boundsRepeated(syn.position(where), syms.name(entity.sym));
    } else if (add(entity, DIMENSION, where)) {
      entity.arraySpec = arraySpec;
    }
  }

  /** False if the entity cannot have the attribute, which is then left out. */
  boolean add(Entity entity, SynAttribute attribute, @SynId int where) {
    String name = syms.name(entity.sym);
    int position = syn.position(where);
    for (SynAttribute earlier : entity.attributes) {
      if (excludes(earlier, attribute) || excludes(attribute, earlier)) {
        context.nameMessages.attributesConflict(
            position, name, spelling(earlier), spelling(attribute));
        syms.set(entity.sym, SymFact.ERRONEOUS);
        return false;
      }
    }
    if (!entity.attributes.add(attribute)) {
      context.nameMessages.attributeRepeated(position, name, spelling(attribute));
    }
    switch (attribute) {
      case INTENT_IN -> syms.setIntent(entity.sym, Intent.IN);
      case INTENT_OUT -> syms.setIntent(entity.sym, Intent.OUT);
      case INTENT_INOUT -> syms.setIntent(entity.sym, Intent.INOUT);
      default -> {}
    }
    if (FLAGS.containsKey(attribute)) {
      syms.set(entity.sym, FLAGS.get(attribute));
    }
    return true;
  }

  private static boolean excludes(SynAttribute one, SynAttribute other) {
    return EXCLUSIONS.getOrDefault(one, Set.of()).contains(other);
  }
}
