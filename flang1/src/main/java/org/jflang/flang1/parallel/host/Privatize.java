package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.ArgtId;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Makes a BLOCK of each construct's private copies, gives them their first values, and joins the
 * results of reductions. A task's block lies around it: the thread that makes the task sets its
 * variables up, and they then move into the task.
 */
public final class Privatize {
  private final RegionWriter out;
  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Build build;
  private final Combining combining;
  private final TaskReductions taskReductions;

  public Privatize(Compilation comp, Body body) {
    this.comp = comp;
    out = new RegionWriter(comp, body);
    ast = comp.ast;
    syms = comp.syms;
    build = comp.build;
    combining = new Combining(out);
    taskReductions = new TaskReductions(out);
  }

  public void run() {
    for (DirectiveRegion region : DirectiveRegion.innermostFirst(comp, out.body)) {
      if (region.directive == Directive.TASKGROUP) {
        taskReductions.taskgroup(region);
      } else if (region.directive == Directive.ALLOCATE
          || region.directive == Directive.ALLOCATORS) {
        chooseAllocators(region);
      } else if (region.has(DirectiveTrait.DEFERS)) {
        task(region);
      } else if (region.copies() != NONE) {
        inPlace(region);
      }
    }
  }

  private void task(DirectiveRegion region) {
    syms.set(region.copies(), SymFact.HANDED_OVER);
    taskReductions.participant(region);
    ownAllocators(region);
    out.before(region);
    begin(region);
    out.atStart(region);
    out.add(ast.newAdopt(NONE, NONE, region.copies()));
    out.after(region);
    out.close();
  }

  private void inPlace(DirectiveRegion region) {
    Clauses clauses = region.clauses;
    taskReductions.modified(region);
    out.before(region);
    AstList starts = new AstList();
    for (int variable : clauses.items(Clause.COPYIN)) {
      int master = out.save(out.storageOf(ast.identSym(variable)));
      starts.add(ast.newCopyVariable(NONE, NONE, variable, variable, master, false));
    }
    // A thread may end before another begins, so these values are saved before any does.
    @AstId int[] scalars = clauses.items(Clause.LASTPRIVATE, Modifier.IF_CHANGED);
    AstList before = new AstList();
    for (int pair : scalars) {
      before.add(out.saveItem(ast.privateCopyOriginal(pair)));
    }
    out.atStart(region);
    begin(region);
    for (int start : starts.toArray()) {
      out.add(start);
    }
    for (int i = 0; i < scalars.length; i++) {
      int copy = ast.privateCopyCopy(scalars[i]);
      int value = before.get(i);
      out.ifPresent(copy, () -> out.add(ast.newAssign(NONE, NONE, copy, value)));
    }
    if (clauses.has(Clause.COPYIN)) {
      out.call(RuntimeEntry.OMP_BARRIER);
    }
    out.atEnd(region);
    combine(region);
    for (int i = 0; i < scalars.length; i++) {
      storeIfChanged(scalars[i], before.get(i));
    }
    out.close();
  }

  /** Opens the block, and gives the copies their first values. */
  private void begin(DirectiveRegion region) {
    Clauses clauses = region.clauses;
    out.open(region.copies());
    AstSet begun = new AstSet();
    for (int pair : clauses.items(Clause.FIRSTPRIVATE)) {
      start(clauses, ast.privateCopyCopy(pair), ast.privateCopyOriginal(pair), true, begun);
    }
    for (int pair : clauses.items(Clause.PRIVATE, Clause.LASTPRIVATE, Clause.LINEAR)) {
      start(clauses, ast.privateCopyCopy(pair), ast.privateCopyOriginal(pair), false, begun);
    }
    for (int clause : clauses.all(Clause.REDUCTION, Clause.IN_REDUCTION)) {
      for (int reduced : clauses.itemsOf(clause)) {
        int copy = build.ident(comp.symbols.root(ast.reducedCopy(reduced)));
        start(
            clauses,
            copy,
            build.ident(comp.symbols.root(ast.reducedOriginal(reduced))),
            false,
            begun);
        if (ast.reducedPointer(reduced) != NONE) {
          out.add(ast.newPointerAssign(NONE, NONE, ast.reducedPointer(reduced), copy, NONE));
        }
        if (!clauses.modifies(clause, Modifier.INSCAN)) {
          out.ifPresent(
              ast.reducedOriginal(reduced),
              () -> combining.initialize(reduced, ast.reducedCopy(reduced)));
          markPartial(reduced);
        }
      }
    }
  }

  private void markPartial(@AstId int reduced) {
    int original = comp.symbols.root(ast.reducedOriginal(reduced));
    if (!comp.symbols.is(syms.owner(original), SymKind.MODULE)) {
      syms.set(original, SymFact.REDUCED);
    }
    if (ast.reducedDeclared(reduced) == NONE) {
      syms.set(comp.symbols.root(ast.reducedCopy(reduced)), SymFact.PARTIAL_RESULT);
    }
  }

  private void start(
      Clauses clauses, @AstId int copy, @AstId int original, boolean withValue, AstSet begun) {
    if (!begun.add(copy)) {
      return;
    }
    int variable = ast.identSym(copy);
    int allocator = allocatorOf(clauses, original, false);
    boolean isAllocatable = syms.has(variable, SymFlag.ALLOCATABLE);
    if (allocator != NONE && syms.has(ast.identSym(original), SymFlag.ALLOCATABLE)) {
      int allocation = ast.newAllocation(NONE, NONE, copy, NONE, NONE, allocator);
      out.ifThen(
          build.intrinsic(comp.types.defaultLogical, NONE, Intrinsic.ALLOCATED, original),
          () ->
              out.add(
                  ast.newAllocate(
                      NONE,
                      NONE,
                      comp.astli.create(allocation),
                      NONE,
                      NONE,
                      withValue ? original : NONE,
                      withValue ? NONE : original,
                      NONE,
                      NONE)));
      return;
    }
    if (allocator != NONE && !comp.symbols.isPointerOrAllocatable(variable)) {
      comp.placements.setOnHeap(variable, true);
      comp.placements.setAllocator(variable, allocator);
    }
    if (withValue || isAllocatable) {
      out.add(ast.newCopyVariable(NONE, NONE, copy, original, NONE, !withValue));
    }
  }

  /** The handle and the alignment that an ALLOCATE clause gives an object, or NONE. */
  private @ArgtId int allocatorOf(Clauses clauses, @AstId int object, boolean isExact) {
    for (int clause : clauses.all(Clause.ALLOCATE)) {
      for (int item : clauses.itemsOf(clause)) {
        if (item == object
            || (!isExact
                && syms.name(comp.symbols.root(item))
                    .equals(syms.name(comp.symbols.root(object))))) {
          return comp.argt.create(
              clauses.operandOr(clause, Modifier.ALLOCATOR, build.zero),
              clauses.operandOr(clause, Modifier.ALIGN, build.one));
        }
      }
    }
    return NONE;
  }

  /** An ALLOCATE directive without a list is for the objects that no other names. */
  private void chooseAllocators(DirectiveRegion region) {
    Clauses clauses = region.clauses;
    int stmt = region.opening;
    while (stmt != NONE && !ast.is(comp.std.ast(stmt), AstKind.ALLOCATE)) {
      stmt = comp.std.next(stmt);
    }
    if (stmt == NONE) {
      return;
    }
    Cloner chooser = new Cloner(comp);
    for (int allocation : comp.astli.items(ast.allocateAllocations(comp.std.ast(stmt)))) {
      int object = ast.allocationObject(allocation);
      int allocator = allocatorOf(clauses, object, true);
      boolean isListed =
          AstWalker.any(ast, item -> item == object, clauses.items(Clause.VARIABLES));
      if (region.directive == Directive.ALLOCATE
          && (isListed
              || (!clauses.has(Clause.VARIABLES) && ast.allocationAllocator(allocation) == NONE))) {
        allocator =
            comp.argt.create(
                clauses.valueOr(Clause.ALLOCATOR, build.zero),
                clauses.valueOr(Clause.ALIGN, build.one));
      }
      if (allocator != NONE) {
        chooser.replace(
            allocation,
            build.finish(
                ast.newAllocation(
                    NONE,
                    NONE,
                    object,
                    ast.allocationBounds(allocation),
                    ast.allocationCobounds(allocation),
                    allocator)));
      }
    }
    comp.std.setAst(stmt, chooser.copy(comp.std.ast(stmt)));
  }

  /**
   * USES_ALLOCATORS makes an allocator, for the time of the region, of each variable that it names.
   */
  private void ownAllocators(DirectiveRegion region) {
    for (int clause : region.clauses.all(Clause.USES_ALLOCATORS)) {
      for (int pair : region.clauses.itemsOf(clause)) {
        int traits = region.clauses.operandOr(clause, Modifier.TRAITS, NONE);
        out.atStart(region);
        out.assign(
            ast.privateCopyCopy(pair),
            out.ask(
                out.count,
                RuntimeEntry.OMP_ALLOCATOR_NEW,
                region.clauses.operandOr(clause, Modifier.MEMSPACE, build.zero),
                traits == NONE ? build.nullAddress : traits,
                traits == NONE ? build.zero : out.inquire(Intrinsic.SIZE, traits, 1)));
        out.atEnd(region);
        out.call(RuntimeEntry.OMP_ALLOCATOR_DESTROY, ast.privateCopyCopy(pair));
      }
    }
  }

  /** A thread that runs a loop by itself needs no lock. */
  private void combine(DirectiveRegion region) {
    AstList items = new AstList();
    for (int clause : region.clauses.all(Clause.REDUCTION)) {
      if (!region.clauses.modifies(clause, Modifier.INSCAN)) {
        items.addAll(region.clauses.itemsOf(clause));
      }
    }
    boolean locks = !items.isEmpty() && !runsAlone(region);
    if (locks) {
      out.call(RuntimeEntry.OMP_REDUCTION_BEGIN);
    }
    for (int reduced : items.toArray()) {
      int original = ast.reducedOriginal(reduced);
      out.ifPresent(original, () -> combining.combine(reduced, original, ast.reducedCopy(reduced)));
    }
    if (locks) {
      out.call(RuntimeEntry.OMP_REDUCTION_END);
    }
  }

  private boolean runsAlone(DirectiveRegion region) {
    return region.directive == Directive.SIMD
        || region.clauses.choiceOr(Clause.BIND, Modifier.PARALLEL) == Modifier.THREAD;
  }

  /** A variable that just one iteration defines keeps that value after the loop. */
  private void storeIfChanged(@AstId int pair, @AstId int before) {
    int differs = build.binary(Operator.NE, bytesOf(ast.privateCopyCopy(pair)), bytesOf(before));
    int isChanged = build.intrinsic(ast.type(differs), NONE, Intrinsic.ANY, differs, NONE);
    int original = ast.privateCopyOriginal(pair);
    out.ifPresent(
        original,
        () -> out.ifThen(isChanged, () -> out.assign(original, ast.privateCopyCopy(pair))));
  }

  private @AstId int bytesOf(@AstId int value) {
    int type = comp.types.integer(1);
    long bytes = comp.layout.elementBytes(ast.type(value));
    return build.intrinsic(
        type,
        comp.shapes.ofConstantExtents(bytes),
        Intrinsic.TRANSFER,
        value,
        build.integer(type, 0),
        out.number(bytes));
  }
}
