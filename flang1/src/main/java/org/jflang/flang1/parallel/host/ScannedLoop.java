package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.runtime.OmpSchedule;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * A loop with an INSCAN reduction. SCAN parts its body into an input phase, which gives each
 * iteration's term, and a scan phase, which uses the total so far.
 */
final class ScannedLoop {
  /** The terms are NONE unless threads share the loop. */
  private record Item(
      @AstId int reduced, @AstId int identity, @AstId int running, @AstId int terms) {}

  private final RegionWriter out;
  private final Ast ast;
  private final DirectiveRegion region;
  private final CollapsedLoops loops;
  private final LastPrivates values;
  private final Combining combining;
  private final boolean isInclusive;
  private final @StdId int[] input;
  private final @StdId int[] use;
  private final List<Item> items = new ArrayList<>();

  ScannedLoop(RegionWriter out, DirectiveRegion region, CollapsedLoops loops, LastPrivates values) {
    this.out = out;
    this.region = region;
    this.loops = loops;
    this.values = values;
    ast = out.ast;
    combining = new Combining(out);
    DirectiveRegion scan =
        (region.innerLeaf() == null ? region : region.innerLeaf())
            .children.stream()
                .filter(inner -> inner.directive == Directive.SCAN)
                .findFirst()
                .orElseThrow();
    isInclusive = scan.clauses.has(Clause.INCLUSIVE);
    @StdId int[] body = loops.body();
    int place = 0;
    while (body[place] != scan.opening) {
      place++;
    }
    @StdId int[] before = NestedLoop.range(body, 0, place);
    @StdId int[] after = NestedLoop.range(body, place + 1, body.length);
    input = isInclusive ? before : after;
    use = isInclusive ? after : before;
    out.dissolve(scan);
  }

  /** Opens a block with the variables of each item; {@code terms} is NONE or how many it keeps. */
  private void begin(@AstId int terms) {
    int block = out.newBlock();
    for (int reduced : region.clauses.items(Clause.REDUCTION, Modifier.INSCAN)) {
      int copy = ast.reducedCopy(reduced);
      items.add(
          new Item(
              reduced,
              combining.like(block, copy),
              combining.like(block, copy),
              terms == NONE ? NONE : combining.like(block, copy, terms)));
    }
    out.open(block);
    items.forEach(item -> combining.initialize(item.reduced(), item.identity()));
  }

  private @AstId int copy(Item item) {
    return ast.reducedCopy(item.reduced());
  }

  private void inputPhase() {
    items.forEach(item -> out.assign(copy(item), item.identity()));
    out.move(input);
    values.watch(input);
  }

  private void scanPhase() {
    items.forEach(item -> out.assign(copy(item), item.running()));
    out.move(use);
    values.watch(use);
  }

  private void accumulate() {
    items.forEach(item -> combining.combine(item.reduced(), item.running(), copy(item)));
  }

  void alone() {
    begin(NONE);
    items.forEach(item -> out.assign(item.running(), ast.reducedOriginal(item.reduced())));
    int last = out.plus(loops.total, -1);
    loops.run(
        out.number(0),
        last,
        iteration -> {
          values.startIteration(loops, iteration);
          if (!isInclusive) {
            scanPhase();
          }
          inputPhase();
          accumulate();
          if (isInclusive) {
            scanPhase();
          }
        });
    values.endChunk(out.number(0), last, loops.total);
    items.forEach(item -> out.assign(ast.reducedOriginal(item.reduced()), item.running()));
    out.close();
  }

  /**
   * Each thread keeps the terms of its block, adds their total to the original in its turn, and
   * then runs the scan phases from the value that it found there.
   */
  void amongThreads() {
    int threads = out.ask(out.count, RuntimeEntry.OMP_THREADS);
    out.part(
        out.ask(out.count, RuntimeEntry.OMP_THREAD),
        threads,
        loops.total,
        (first, last) -> {
          begin(out.save(out.plus(out.operate(last, Operator.SUB, first), 1)));
          items.forEach(item -> out.assign(item.running(), item.identity()));
          loops.run(
              first,
              last,
              iteration -> {
                values.startIteration(loops, iteration);
                inputPhase();
                items.forEach(item -> out.assign(term(item, iteration, first), copy(item)));
                accumulate();
              });
          out.meet(region);
          new TeamSchedule(out, region)
              .share(threads, OmpSchedule.STATIC, out.number(0), true, (from, to) -> takeTurn());
          loops.run(
              first,
              last,
              iteration -> {
                values.startIteration(loops, iteration);
                if (!isInclusive) {
                  scanPhase();
                }
                items.forEach(
                    item ->
                        combining.combine(
                            item.reduced(), item.running(), term(item, iteration, first)));
                if (isInclusive) {
                  scanPhase();
                }
              });
          values.endChunk(first, last, loops.total);
          out.close();
        });
  }

  private void takeTurn() {
    out.call(RuntimeEntry.OMP_ORDERED_BEGIN);
    for (Item item : items) {
      int original = ast.reducedOriginal(item.reduced());
      out.assign(copy(item), original);
      combining.combine(item.reduced(), original, item.running());
      out.assign(item.running(), copy(item));
    }
    out.call(RuntimeEntry.OMP_ORDERED_END);
    out.call(RuntimeEntry.OMP_ITERATION_END);
  }

  private @AstId int term(Item item, @AstId int iteration, @AstId int first) {
    AstList subscripts = new AstList();
    for (int dim = 1; dim < out.comp.shapes.rankOf(item.terms()); dim++) {
      subscripts.add(out.build.triplet(NONE, NONE, NONE));
    }
    subscripts.add(out.plus(out.operate(iteration, Operator.SUB, first), 1));
    return out.build.subscript(item.terms(), subscripts.toArray());
  }
}
