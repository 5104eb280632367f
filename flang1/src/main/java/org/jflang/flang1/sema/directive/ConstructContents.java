package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.ClauseTrait;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** What must be known of a construct's statements before they are checked. */
final class ConstructContents {
  private interface NodeTest {
    boolean test(@SynId int node);
  }

  private ConstructContents() {}

  static boolean is(Syn syn, @SynId int statement, Directive directive) {
    return syn.is(statement, SynKind.OPENMP) && syn.openmpDirective(statement) == directive;
  }

  static @SynId int unlabeled(Syn syn, @SynId int statement) {
    return syn.is(statement, SynKind.LABELED) ? syn.labeledStatement(statement) : statement;
  }

  /** The names of components and keywords are passed over. */
  private static boolean any(Syn syn, NodeTest test, @SynId int... roots) {
    SynList pending = new SynList();
    pending.addAll(roots);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (test.test(node)) {
        return true;
      }
      switch (syn.kind(node)) {
        case COMPONENT -> pending.add(syn.componentBase(node));
        case KEYWORD -> pending.add(syn.keywordValue(node));
        default -> syn.forEachChild(node, pending::add);
      }
    }
    return false;
  }

  static boolean names(Syn syn, @SynId int root, String name) {
    return any(syn, node -> syn.is(node, SynKind.NAME) && syn.nameText(node).equals(name), root);
  }

  static boolean hasModifier(Syn syn, @SynId int[] statements, Modifier modifier) {
    return any(
        syn,
        node -> syn.is(node, SynKind.MODIFIER) && syn.modifierModifier(node) == modifier,
        statements);
  }

  /** Whether some statements may be skipped by a jump. */
  static boolean jumps(Syn syn, @SynId int[] statements) {
    return any(syn, node -> syn.is(node, SynKind.LABEL) || syn.is(node, SynKind.CYCLE), statements);
  }

  /**
   * The names by which the scope around a region knows the indices of the sequential loops for
   * which the region is the innermost. An index that a construct inside declares has none.
   */
  static Set<String> loopIndices(Syn syn, OpenMpConstruct region) {
    Set<String> indices = new LinkedHashSet<>();
    for (int statement : region.body) {
      addIndices(syn, statement, region.loops, indices);
    }
    return indices;
  }

  private static void addIndices(
      Syn syn, @SynId int node, AssociatedLoops own, Set<String> indices) {
    if (syn.isExpr(node) || syn.is(node, SynKind.DATA) || generates(syn, node)) {
      return;
    }
    if (syn.is(node, SynKind.IMPLIED_DO)) {
      indices.add(syn.nameText(syn.impliedDoVariable(node)));
    } else if (syn.is(node, SynKind.DO) && (own == null || !own.includes(node))) {
      indices.add(syn.nameText(syn.doVariable(node)));
    }
    Set<String> hidden = hiddenBy(syn, node);
    Set<String> inside = hidden.isEmpty() ? indices : new LinkedHashSet<>();
    syn.forEachChild(node, child -> addIndices(syn, child, own, inside));
    if (!hidden.isEmpty()) {
      inside.removeAll(hidden);
      indices.addAll(inside);
    }
  }

  private static boolean generates(Syn syn, @SynId int node) {
    return syn.is(node, SynKind.OPENMP)
        && Directives.leaves(syn.openmpDirective(node)).stream()
            .anyMatch(leaf -> Directives.has(leaf, DirectiveTrait.GENERATES));
  }

  /** The names that stand for other variables inside a construct than around it. */
  private static Set<String> hiddenBy(Syn syn, @SynId int construct) {
    Set<String> names = new HashSet<>();
    syn.forEachChild(construct, child -> addDeclared(syn, child, names));
    if (syn.is(construct, SynKind.OPENMP)
        && Directives.leaves(syn.openmpDirective(construct)).stream()
            .anyMatch(leaf -> leaf == Directive.DO || leaf == Directive.DISTRIBUTE)) {
      for (int statement : syn.openmpBody(construct)) {
        if (syn.is(unlabeled(syn, statement), SynKind.DO)) {
          names.add(syn.nameText(syn.doVariable(unlabeled(syn, statement))));
        }
      }
    }
    return names;
  }

  private static void addDeclared(Syn syn, @SynId int part, Set<String> names) {
    SynList declared = new SynList();
    switch (syn.kind(part)) {
      case TYPE_DECLARATION -> {
        for (int entity : syn.typeDeclarationEntities(part)) {
          declared.add(syn.entityName(entity));
        }
      }
      case USE -> {
        for (int item : syn.useItems(part)) {
          declared.add(
              syn.useItemLocal(item) != NONE ? syn.useItemLocal(item) : syn.useItemRemote(item));
        }
      }
      case ASSOCIATION -> declared.add(syn.associationName(part));
      case DIRECTIVE_CLAUSE -> {
        Clause clause = syn.directiveClauseClause(part);
        if (clause != Clause.PRIVATE && Directives.has(clause, ClauseTrait.PRIVATIZES)) {
          declared.addAll(syn.directiveClauseArguments(part));
        }
      }
      default -> {}
    }
    for (int name : declared.toArray()) {
      if (syn.is(name, SynKind.NAME)) {
        names.add(syn.nameText(name));
      }
    }
  }
}
