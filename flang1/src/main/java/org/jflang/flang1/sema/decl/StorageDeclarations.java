package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/**
 * COMMON, EQUIVALENCE and DATA as declarations: they make names local variables. What they mean for
 * storage is left to {@link StorageChecker}.
 */
final class StorageDeclarations extends DeclarationCheck {
  private final Scope scope;
  private final DeclaredEntities entities;
  private final SynList associations = new SynList();
  private final SynList data = new SynList();
  private final SynList blockStatements = new SynList();

  StorageDeclarations(DeclarationContext context, Scope scope, DeclaredEntities entities) {
    super(context);
    this.scope = scope;
    this.entities = entities;
  }

  void common(@SynId int statement) {
    associations.add(statement);
    for (int group : syn.commonGroups(statement)) {
      for (int item : syn.namedGroupMembers(group)) {
        Entity entity = entities.named(syn.entityName(item));
        int shape = syn.entityShape(item);
        if (shape != NONE
            && syn.arraySpecDimensionsCount(shape) > 0
            && syn.boundsUpper(syn.arraySpecDimensionsAt(shape, 0)) == NONE
            && entity.has(SynAttribute.POINTER)) {
          context.constraints.outOfPlace(syn.position(item), "a deferred shape", "in COMMON");
        }
        entity.inCommon = true;
        entity.hasStorage = true;
        new CheckAttributes(context).addAll(entity, new @SynId int[0], item);
      }
    }
  }

  void equivalence(@SynId int statement) {
    associations.add(statement);
    for (int set : syn.equivalenceSets(statement)) {
      declareObjects(syn.equivalenceSetObjects(set), true);
    }
  }

  void data(@SynId int statement) {
    data.add(statement);
    for (int set : syn.dataSets(statement)) {
      declareObjects(syn.dataSetObjects(set), false);
    }
  }

  /** `integer i /1/` is short for a DATA statement. */
  void initializer(@SynId int item) {
    int position = syn.position(item);
    int set =
        syn.newDataSet(position, new @SynId int[] {syn.entityName(item)}, syn.entityData(item));
    data(syn.newData(position, new @SynId int[] {set}));
  }

  /** A SAVE or BIND statement that names common blocks. */
  void blockAttribute(@SynId int statement) {
    blockStatements.add(statement);
  }

  private void declareObjects(@SynId int[] objects, boolean inEquivalence) {
    for (int object : objects) {
      if (syn.is(object, SynKind.IMPLIED_DO)) {
        declareObjects(syn.impliedDoItems(object), inEquivalence);
        continue;
      }
      int root = object;
      while (syn.is(root, SynKind.APPLY) || syn.is(root, SynKind.COMPONENT)) {
        root = syn.is(root, SynKind.APPLY) ? syn.applyBase(root) : syn.componentBase(root);
      }
      if (syn.is(root, SynKind.NAME) && scope.used().find(context.text(root)).length == 0) {
        Entity entity = entities.named(root);
        entity.hasStorage = true;
        entity.inEquivalence |= inEquivalence;
      }
    }
  }

  /** For when the declarations are complete. */
  void associate() {
    for (int statement : associations.toArray()) {
      if (syn.is(statement, SynKind.COMMON)) {
        context.storage.common(scope, statement);
      } else {
        context.storage.equivalence(scope, statement);
      }
    }
    for (int statement : blockStatements.toArray()) {
      int attribute = syn.attributeStatementAttribute(statement);
      for (int written : syn.attributeStatementBlocks(statement)) {
        String name = context.text(syn.commonNameName(written));
        int block = scope.common(name, syn.position(written));
        if (syms.membersCount(block) == 0 && !comp.diagnostics.hasErrors()) {
          context.constraints.unknownCommon(syn.position(written), name);
        }
        if (syn.attributeWhich(attribute) == SynAttribute.BIND) {
          context.bind(scope, block, attribute);
          for (int member : syms.members(block)) {
            if (entities.of(member) != null && entities.of(member).inEquivalence) {
              context.constraints.conflict(
                  syn.position(written), syms.name(member), "in a BIND(C) block", "in EQUIVALENCE");
            }
            new Interoperability(context, scope).checkCommonMember(member, syn.position(written));
          }
        } else {
          syms.set(block, SymFlag.SAVE);
        }
      }
    }
  }

  void initialize() {
    for (int statement : data.toArray()) {
      context.storage.data(scope, statement);
    }
  }
}
