package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.tables.Association;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Directives;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** One leaf of a directive that is being checked. */
final class OpenMpConstruct {
  /** A clause as it is written, and as it is checked where the directive stands. */
  record Given(@SynId int written, Clause kind, @AstId int node) {}

  final Directive leaf;

  /** The directive that it is a leaf of. */
  final Directive whole;

  final @SynId int[] body;
  final List<Given> given = new ArrayList<>();

  /** The clauses of inner leaves whose variables this one must leave shared. */
  final List<Given> passedInwards = new ArrayList<>();

  /** Those that checking adds. */
  final AstList added = new AstList();

  boolean opens;
  @SymId int inside = NONE;

  /** Null unless the leaf has the trait SHARES. */
  DataEnvironment data;

  /** Null unless the directive has loops. */
  AssociatedLoops loops;

  OpenMpConstruct(Directive leaf, Directive whole, @SynId int[] body) {
    this.leaf = leaf;
    this.whole = whole;
    this.body = body.clone();
    opens = whole.association() == Association.BLOCK || body.length > 0;
  }

  boolean has(DirectiveTrait trait) {
    return Directives.has(leaf, trait);
  }

  List<Given> all(Clause kind) {
    return given.stream().filter(clause -> clause.kind() == kind).toList();
  }

  boolean has(Clause kind) {
    return !all(kind).isEmpty();
  }

  Clauses clauses(Compilation comp) {
    AstList nodes = new AstList();
    given.forEach(clause -> nodes.add(clause.node()));
    return new Clauses(comp, nodes.toArray());
  }

  /** The data environment has made the clauses that ask for copies anew. */
  @AstId
  int node(Compilation comp) {
    AstList nodes = new AstList();
    given.stream()
        .filter(clause -> data == null || !DataEnvironment.remakes(clause.kind()))
        .filter(clause -> clause.kind() != Clause.TASK_REDUCTION)
        .forEach(clause -> nodes.add(clause.node()));
    nodes.addAll(added.toArray());
    return comp.ast.newRegion(
        NONE,
        NONE,
        leaf,
        Clauses.listOf(comp, nodes.toArray()),
        opens,
        leaf != Directives.leaves(whole).get(0),
        data == null ? NONE : data.scope.owner(),
        inside);
  }
}
