package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.sema.body.StatementList;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Association;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.options.Switch;

/** Checks the executable OpenMP directives of one procedure. */
public final class CheckOpenMp {
  /** The checker of ordinary statements. */
  public interface Host {
    void checkAll(Scope scope, @SynId int[] statements);

    /** Checks an assignment without adding it; NONE after a message. */
    @AstId
    int assignment(Scope scope, @SynId int statement);
  }

  /** Checks a DO CONCURRENT whose last index runs through these values only. */
  public interface Iterations {
    void check(Scope scope, @AstId int first, @AstId int last, @AstId int step);
  }

  /** Checks a DO with this LOOP_CONTROL or, given NONE, with that which is written. */
  public interface CountedLoop {
    void check(@AstId int control);
  }

  private final DirectiveContext context;
  private final Syn syn;
  private final DirectiveRules rules;
  private final CheckAllocators allocators;

  public CheckOpenMp(Compilation comp, CheckExpressions exprs, StatementList list, Host host) {
    context = new DirectiveContext(comp, exprs, list, host);
    syn = comp.syn;
    rules = new DirectiveRules(context);
    allocators = new CheckAllocators(context);
  }

  /** Whether a statement is a directive that may stand among declarations, or after them. */
  public static boolean standsAnywhere(Syn syn, @SynId int statement) {
    return syn.is(statement, SynKind.OPENMP)
        && syn.openmpDirective(statement).association() == Association.ANYWHERE;
  }

  public void check(Scope scope, @SynId int directive) {
    context.list.labels.within(directive, () -> check(scope, directive, syn.openmpBody(directive)));
  }

  /** Sees every statement before it is checked. */
  public void note(@SynId int statement) {
    allocators.note(statement);
  }

  /** The directives around a loop may have decided about its index and limits. */
  public void loop(Scope scope, @SynId int loop, CountedLoop check) {
    for (OpenMpConstruct construct : context.open) {
      if (construct.loops != null && construct.loops.controlOf(loop) != NONE) {
        construct.loops.check(loop, check);
        return;
      }
    }
    for (OpenMpConstruct construct : context.open) {
      if (construct.has(DirectiveTrait.GENERATES)) {
        construct.data.noteIndex(scope, syn.doVariable(loop));
        break;
      }
    }
    check.check(NONE);
  }

  /** Whether a DO CONCURRENT here would start threads. */
  public boolean dividesConcurrent(Scope scope) {
    return context.comp.options.has(Switch.PARALLEL_CONCURRENT)
        && context.open.isEmpty()
        && !context.syms.has(scope.procedure(), SymFlag.PURE);
  }

  public void concurrent(Scope scope, @SynId int loop, Iterations iterations) {
    context.position = syn.position(loop);
    new ParallelDoConcurrent(context, loop).check(scope, iterations);
  }

  /** The body is given apart, since a variant has that of its METADIRECTIVE. */
  private void check(Scope scope, @SynId int written, @SynId int[] body) {
    Directive directive = syn.openmpDirective(written);
    int outer = context.position;
    context.position = syn.position(written);
    if (directive.association() == Association.DECLARATION) {
      context.messages.directiveMisplaced(
          context.position, Directives.fullTitle(directive), "in a specification part");
    } else if (context.syms.has(scope.procedure(), SymFlag.PURE)
        && !Directives.has(directive, DirectiveTrait.PURE)) {
      context.messages.inPure(context.position, Directives.fullTitle(directive));
    } else {
      construct(scope, rules.split(scope, written, body));
    }
    context.position = outer;
  }

  private void construct(Scope scope, List<OpenMpConstruct> leaves) {
    OpenMpConstruct first = leaves.get(0);
    switch (first.leaf) {
      case NOTHING -> {}
      case METADIRECTIVE, BEGIN_METADIRECTIVE ->
          new CheckMetadirective(context, this::check).check(scope, first);
      case ALLOCATE -> allocators.directive(scope, first);
      default -> {
        rules.checkNesting(first.leaf);
        Directive dividing = Directives.dividingLeaf(first.whole);
        leaves.stream()
            .filter(leaf -> leaf.leaf == dividing)
            .map(leaf -> new AssociatedLoops(context, leaf))
            .forEach(loops -> leaves.forEach(leaf -> leaf.loops = loops));
        allocators.checkClauses(leaves);
        leaf(scope, leaves);
      }
    }
  }

  private void leaf(Scope outer, List<OpenMpConstruct> leaves) {
    OpenMpConstruct construct = leaves.get(0);
    new ConstructRules(context, outer, construct).check();
    boolean divides = construct.leaf == Directives.dividingLeaf(construct.whole);
    boolean isOtherLoop = construct.leaf.association() == Association.LOOP && !divides;
    if (construct.has(DirectiveTrait.SHARES) && !isOtherLoop) {
      construct.data = new DataEnvironment(context, outer, construct);
    }
    for (OpenMpConstruct.Given clause : construct.all(Clause.TASK_REDUCTION)) {
      construct.added.add(new CheckReductions(context, outer, null).clause(clause));
    }
    Scope scope = construct.data == null ? outer : construct.data.inside();
    construct.inside = scope.owner();
    if (divides) {
      construct.loops.prepare(outer);
    }
    context.region(
        construct,
        () -> {
          if (leaves.size() > 1) {
            leaf(scope, leaves.subList(1, leaves.size()));
          } else {
            new StructuredBlock(context, construct.leaf).check(() -> body(scope, construct));
          }
          if (construct.data != null) {
            construct.data.close();
          }
        });
  }

  private void body(Scope scope, OpenMpConstruct construct) {
    switch (construct.leaf) {
      case ATOMIC -> new CheckAtomic(context, scope, construct).check();
      case SECTIONS -> sections(scope, construct.body);
      case ALLOCATORS -> allocators.construct(scope, construct);
      default -> context.host.checkAll(scope, construct.body);
    }
  }

  /** Each section becomes a REGION, the first too. */
  private void sections(Scope scope, @SynId int[] statements) {
    List<SynList> sections = new ArrayList<>();
    for (int statement : statements) {
      boolean divides = ConstructContents.is(syn, statement, Directive.SECTION);
      if (divides || sections.isEmpty()) {
        sections.add(new SynList());
      }
      if (divides) {
        context.position = syn.position(statement);
        rules.split(scope, statement, syn.openmpBody(statement));
      } else {
        sections.get(sections.size() - 1).add(statement);
      }
    }
    for (SynList each : sections) {
      OpenMpConstruct section =
          new OpenMpConstruct(Directive.SECTION, Directive.SECTION, each.toArray());
      section.opens = true;
      section.inside = scope.owner();
      context.region(
          section,
          () ->
              new StructuredBlock(context, Directive.SECTIONS)
                  .check(() -> context.host.checkAll(scope, section.body)));
    }
  }
}
