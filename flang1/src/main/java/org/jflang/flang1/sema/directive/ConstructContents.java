package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** What must be known of a construct's statements before they are checked. */
final class ConstructContents {
  private ConstructContents() {}

  /** Whether a CANCEL stands inside. */
  static boolean cancels(Syn syn, @SynId int directive) {
    SynList pending = new SynList();
    pending.addAll(syn.openmpBody(directive));
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (syn.is(node, SynKind.OPENMP) && syn.openmpName(node).startsWith("cancel")) {
        return true;
      }
      if (!syn.isArgument(node)) {
        syn.forEachChild(node, pending::add);
      }
    }
    return false;
  }

  /** Whether an expression holds a name. */
  static boolean names(Syn syn, @SynId int expr, String name) {
    SynList pending = new SynList();
    pending.add(expr);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (syn.is(node, SynKind.NAME) && syn.nameText(node).equals(name)) {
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

  /** The indices of the sequential loops for which a region is the innermost. */
  static Set<String> loopIndices(Syn syn, @SynId int region) {
    Set<String> indices = new HashSet<>();
    SynList pending = new SynList();
    addBody(syn, region, pending);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (syn.is(node, SynKind.OPENMP)) {
        if (LeafDirective.of(syn.openmpName(node)).stream().noneMatch(LeafDirective::isRegion)) {
          addBody(syn, node, pending);
        }
        continue;
      }
      if (syn.is(node, SynKind.DO) || syn.is(node, SynKind.IMPLIED_DO)) {
        indices.add(
            syn.nameText(
                syn.is(node, SynKind.DO) ? syn.doVariable(node) : syn.impliedDoVariable(node)));
      }
      if (!syn.isExpr(node) && !syn.is(node, SynKind.DATA)) {
        syn.forEachChild(node, pending::add);
      }
    }
    return indices;
  }

  /** A loop directive makes its own indices private, and may have to give them back. */
  private static void addBody(Syn syn, @SynId int directive, SynList pending) {
    @SynId int[] body = syn.openmpBody(directive);
    boolean isLoop =
        LeafDirective.of(syn.openmpName(directive)).stream().anyMatch(LeafDirective::isLoop);
    int loop = isLoop ? onlyLoop(syn, body) : NONE;
    pending.addAll(loop == NONE ? body : syn.doBody(loop));
  }

  /** The DO that statements consist of, but for CONTINUE and hints; or NONE. */
  static @SynId int onlyLoop(Syn syn, @SynId int[] statements) {
    int loop = NONE;
    for (int written : statements) {
      int statement = syn.is(written, SynKind.LABELED) ? syn.labeledStatement(written) : written;
      if (syn.is(statement, SynKind.DO) && loop == NONE) {
        loop = statement;
      } else if (!syn.is(statement, SynKind.CONTINUE) && !syn.is(statement, SynKind.DIRECTIVE)) {
        return NONE;
      }
    }
    return loop;
  }
}
