package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Directives;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdList;
import org.jflang.shared.ids.SymId;

/** A REGION with its statements, as a node of its procedure's tree of regions. */
public final class DirectiveRegion {
  public final Directive directive;
  public final Clauses clauses;

  /** Null for an outermost one. */
  public final DirectiveRegion parent;

  public final List<DirectiveRegion> children = new ArrayList<>();
  public final @StdId int opening;

  private final Compilation comp;
  private final @AstId int node;
  private @StdId int closing;

  private DirectiveRegion(Compilation comp, @StdId int opening, DirectiveRegion parent) {
    this.comp = comp;
    this.opening = opening;
    this.parent = parent;
    closing = opening;
    node = comp.std.ast(opening);
    directive = comp.ast.regionDirective(node);
    clauses = Clauses.of(comp, node);
  }

  /** The regions of a procedure, each before those inside it. */
  public static List<DirectiveRegion> in(Compilation comp, Body body) {
    List<DirectiveRegion> all = new ArrayList<>();
    DirectiveRegion open = null;
    for (int stmt = body.first(); stmt != NONE; stmt = comp.std.next(stmt)) {
      int node = comp.std.ast(stmt);
      if (comp.ast.is(node, AstKind.REGION)) {
        DirectiveRegion region = new DirectiveRegion(comp, stmt, open);
        all.add(region);
        if (open != null) {
          open.children.add(region);
        }
        open = comp.ast.regionOpens(node) ? region : open;
      } else if (comp.ast.is(node, AstKind.END_REGION)) {
        open.closing = stmt;
        open = open.parent;
      }
    }
    return all;
  }

  /** The same, each after those inside it. */
  public static List<DirectiveRegion> innermostFirst(Compilation comp, Body body) {
    List<DirectiveRegion> all = in(comp, body);
    Collections.reverse(all);
    return all;
  }

  /** The END_REGION, or the REGION itself if it stands alone. */
  public @StdId int closing() {
    return closing;
  }

  /** Those between the two, as they are now. */
  public @StdId int[] statements() {
    StdList rows = new StdList();
    for (int stmt = comp.std.next(opening);
        closing != opening && stmt != closing;
        stmt = comp.std.next(stmt)) {
      rows.add(stmt);
    }
    return rows.toArray();
  }

  public boolean has(DirectiveTrait trait) {
    return Directives.has(directive, trait);
  }

  /** Whether it is an inner leaf of its parent's directive. */
  public boolean isJoined() {
    return comp.ast.regionJoined(node);
  }

  /** The next leaf of the same directive, or null. */
  public DirectiveRegion innerLeaf() {
    return children.size() == 1 && children.get(0).isJoined() ? children.get(0) : null;
  }

  /** The block whose locals are its private copies, or NONE. */
  public @SymId int copies() {
    return comp.ast.regionCopies(node);
  }

  /** What owns the variables that are made for use inside it. */
  public @SymId int inside() {
    return comp.ast.regionInside(node);
  }

  /** Likewise around it. */
  public @SymId int outside() {
    return copies() == NONE ? inside() : comp.syms.owner(copies());
  }

  /** The innermost region around it that passes a test, or null. */
  public DirectiveRegion enclosing(Predicate<DirectiveRegion> test) {
    DirectiveRegion around = parent;
    while (around != null && !test.test(around)) {
      around = around.parent;
    }
    return around;
  }

  /** The regions in it, at any depth. */
  public Stream<DirectiveRegion> descendants() {
    return children.stream().flatMap(child -> Stream.concat(Stream.of(child), child.descendants()));
  }

  public boolean holds(Directive... kinds) {
    return descendants().anyMatch(inner -> Arrays.asList(kinds).contains(inner.directive));
  }

  /** Whether a thread may leave it early. */
  public boolean isCancellable() {
    return holds(Directive.CANCEL, Directive.CANCELLATION_POINT);
  }

  /** The PARALLEL whose threads meet it, if that is in sight and can be cancelled; or null. */
  public DirectiveRegion cancellableTeam() {
    DirectiveRegion team = enclosing(around -> around.has(DirectiveTrait.GENERATES));
    return team != null && team.directive == Directive.PARALLEL && team.isCancellable()
        ? team
        : null;
  }
}
