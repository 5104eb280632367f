package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Modifier;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.runtime.OmpSchedule;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Divides the work of DO, DISTRIBUTE, LOOP, TASKLOOP, SECTIONS, SINGLE and WORKSHARE. The regions
 * stay, for their private copies; a TASKLOOP becomes a loop around a TASK.
 */
public final class ShareWork {
  private final RegionWriter out;
  private final Compilation comp;
  private final Ast ast;

  public ShareWork(Compilation comp, Body body) {
    this.comp = comp;
    out = new RegionWriter(comp, body);
    ast = comp.ast;
  }

  public void run() {
    for (DirectiveRegion region : DirectiveRegion.innermostFirst(comp, out.body)) {
      switch (region.directive) {
        case DO, SIMD, DISTRIBUTE, LOOP, TASKLOOP -> {
          if (region.copies() != NONE || region.directive == Directive.DO) {
            new SharedLoop(out, region).divide();
          }
        }
        case SECTIONS -> sections(region);
        case SINGLE -> single(region);
        case WORKSHARE -> new SharedStatements(out, region).divide();
        case SCOPE -> new TeamSchedule(out, region).end();
        default -> {}
      }
      if (region.clauses.items(Clause.REDUCTION, Modifier.TASK).length > 0) {
        // The tasks that take part in the reduction must end before it does.
        @StdId int[] statements = region.statements();
        out.atEnd(region);
        out.region(Directive.TASKGROUP, () -> out.move(statements));
      }
    }
  }

  private void sections(DirectiveRegion region) {
    out.before(region);
    LastPrivates values = new LastPrivates(out, region);
    TeamSchedule schedule = new TeamSchedule(out, region);
    int total = out.number(region.children.size());
    @StdId int[] statements = region.statements();
    out.atEnd(region);
    if (values.readsWhatItWrites()) {
      out.barrier();
    }
    schedule.share(
        total,
        OmpSchedule.STATIC,
        out.number(1),
        false,
        (first, last) -> {
          int chosen = out.variable("section", out.count);
          out.add(ast.newDo(NONE, NONE, out.control(chosen, first, last, NONE)));
          out.add(ast.newSelectCase(NONE, NONE, chosen));
          for (int i = 0; i < region.children.size(); i++) {
            DirectiveRegion section = region.children.get(i);
            out.add(ast.newCase(NONE, NONE, comp.astli.create(out.number(i))));
            out.move(section.statements());
            out.dissolve(section);
          }
          out.add(ast.newEndSelect(NONE, NONE));
          out.add(ast.newEndDo(NONE, NONE));
          values.endChunk(first, last, total);
        });
    values.watch(statements);
    values.finish(true);
    schedule.end();
  }

  private void single(DirectiveRegion region) {
    out.before(region);
    int isChosen = out.test(RuntimeEntry.OMP_SINGLE_BEGIN);
    out.add(ast.newIfThen(NONE, NONE, isChosen));
    out.after(region);
    out.call(RuntimeEntry.OMP_SINGLE_END);
    out.add(ast.newEndIf(NONE, NONE));
    if (region.clauses.has(Clause.COPYPRIVATE)) {
      out.meet(region);
    }
    for (int variable : region.clauses.items(Clause.COPYPRIVATE)) {
      int source =
          out.ask(
              comp.types.address,
              RuntimeEntry.OMP_BROADCAST,
              out.storageOf(ast.identSym(variable)),
              isChosen);
      out.add(ast.newCopyVariable(NONE, NONE, variable, variable, source, false));
    }
    if (!region.clauses.has(Clause.NOWAIT)) {
      out.barrier();
    }
  }
}
