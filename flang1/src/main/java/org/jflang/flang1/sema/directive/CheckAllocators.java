package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SynId;

/** The ALLOCATE clause and directive, and ALLOCATORS. */
final class CheckAllocators {
  private final DirectiveContext context;
  private final Compilation comp;
  private final Syn syn;
  private final Ast ast;
  private final Sym syms;

  /** That of an ALLOCATE directive which waits for its statement. */
  private @Position int waiting = NONE;

  CheckAllocators(DirectiveContext context) {
    this.context = context;
    comp = context.comp;
    syn = comp.syn;
    ast = comp.ast;
    syms = comp.syms;
  }

  void note(@SynId int statement) {
    if (waiting != NONE
        && !syn.is(statement, SynKind.LABELED)
        && !ConstructContents.is(syn, statement, Directive.ALLOCATE)) {
      if (!syn.is(statement, SynKind.ALLOCATE)) {
        misplaced(waiting, Directive.ALLOCATE);
      }
      waiting = NONE;
    }
  }

  private void misplaced(@Position int position, Directive directive) {
    context.messages.directiveMisplaced(
        position, Directives.fullTitle(directive), "directly before an ALLOCATE statement");
  }

  /** The directive declares where ordinary variables lie, or applies to an ALLOCATE statement. */
  void directive(Scope scope, OpenMpConstruct construct) {
    Clauses clauses = construct.clauses(comp);
    int alignment = clauses.valueOr(Clause.ALIGN, context.build.one);
    checkAlignment(construct.all(Clause.ALIGN), alignment);
    @AstId int[] variables = clauses.items(Clause.VARIABLES);
    if (context.list != null
        && (!construct.has(Clause.VARIABLES)
            || (variables.length > 0
                && comp.symbols.isPointerOrAllocatable(ast.identSym(variables[0]))))) {
      waiting = context.position;
      construct.inside = scope.owner();
      context.region(construct, () -> {});
      return;
    }
    for (int variable : variables) {
      declare(
          scope,
          ast.identSym(variable),
          clauses.valueOr(Clause.ALLOCATOR, context.build.zero),
          alignment);
    }
  }

  /** Static storage is in the one memory that all predefined allocators share. */
  private void declare(
      Scope scope, @SymId int variable, @AstId int allocator, @AstId int alignment) {
    if (syms.owner(variable) != scope.owner()
        || syms.has(variable, SymFlag.DUMMY)
        || syms.has(variable, SymFlag.RESULT)
        || comp.symbols.isPointerOrAllocatable(variable)) {
      context.messages.notAllocatedHere(
          context.position, syms.name(variable), "a local variable of this scope");
    } else if (comp.layout.isStatic(variable) || syms.container(variable) != NONE) {
      int aligned = syms.container(variable) != NONE ? syms.container(variable) : variable;
      if (alignment != context.build.one) {
        syms.setAlignment(
            aligned, Math.max(syms.alignment(aligned), (int) comp.constants.longOf(alignment)));
      }
    } else {
      comp.placements.setOnHeap(variable, true);
      comp.placements.setAllocator(variable, comp.argt.create(allocator, alignment));
    }
  }

  private void checkAlignment(List<OpenMpConstruct.Given> given, @AstId int alignment) {
    if (!context.exprs.failed(alignment)
        && (!comp.constants.isInteger(alignment)
            || Long.bitCount(comp.constants.longOf(alignment)) != 1)) {
      context.malformed(given.get(0).written(), "an alignment that is a constant power of two");
    }
  }

  /** An ALLOCATE clause names variables that some leaf of its directive makes private. */
  void checkClauses(List<OpenMpConstruct> leaves) {
    SymSet copied = new SymSet();
    Set<OpenMpConstruct.Given> allocating = new LinkedHashSet<>();
    for (OpenMpConstruct leaf : leaves) {
      allocating.addAll(leaf.all(Clause.ALLOCATE));
      for (int item :
          leaf.clauses(comp)
              .items(
                  Clause.PRIVATE,
                  Clause.FIRSTPRIVATE,
                  Clause.LASTPRIVATE,
                  Clause.LINEAR,
                  Clause.REDUCTION,
                  Clause.IN_REDUCTION,
                  Clause.TASK_REDUCTION)) {
        copied.add(comp.symbols.root(item));
      }
    }
    for (OpenMpConstruct.Given clause : allocating) {
      Clauses one = new Clauses(comp, clause.node());
      checkAlignment(
          List.of(clause), one.operandOr(clause.node(), Modifier.ALIGN, context.build.one));
      for (int item : one.itemsOf(clause.node())) {
        if (leaves.get(0).leaf != Directive.ALLOCATORS
            && !copied.contains(comp.symbols.whole(item))) {
          context.messages.notAllocatedHere(
              syn.position(clause.written()),
              syms.name(comp.symbols.root(item)),
              "private in this directive");
        }
      }
    }
  }

  void construct(Scope scope, OpenMpConstruct construct) {
    context.host.checkAll(scope, construct.body);
    int statement = comp.std.ast(context.list.body().last());
    if (!ast.is(statement, AstKind.ALLOCATE)) {
      misplaced(context.position, Directive.ALLOCATORS);
      return;
    }
    AstSet objects = new AstSet();
    for (int allocation : comp.astli.items(ast.allocateAllocations(statement))) {
      objects.add(ast.allocationObject(allocation));
    }
    for (int item : construct.clauses(comp).items(Clause.ALLOCATE)) {
      if (!objects.contains(item)) {
        context.messages.notAllocatedHere(
            context.position,
            syms.name(comp.symbols.root(item)),
            "an object of the ALLOCATE statement");
      }
    }
  }
}
