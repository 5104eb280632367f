package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.ClauseForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynOperator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;

/**
 * Makes a CLAUSE node of a written clause, by its form, in the scope where its directive stands.
 */
final class CheckClauses {
  private static final Set<Clause> TAKE_CONSTANTS_TOO =
      EnumSet.of(Clause.SHARED, Clause.FIRSTPRIVATE, Clause.MAP, Clause.TO);

  private final DirectiveContext context;
  private final Compilation comp;
  private final Syn syn;
  private final Ast ast;
  private final CheckExpressions exprs;
  private final Directive directive;

  /** It gains the iterators of the clause. */
  private Scope scope;

  CheckClauses(DirectiveContext context, Scope scope, Directive directive) {
    this.context = context;
    this.scope = scope;
    this.directive = directive;
    comp = context.comp;
    syn = context.syn;
    ast = context.ast;
    exprs = context.exprs;
  }

  @AstId
  int check(@SynId int clause) {
    Clause kind = syn.directiveClauseClause(clause);
    AstList modifiers = new AstList();
    for (int modifier : syn.directiveClauseModifiers(clause)) {
      AstList operands = new AstList();
      for (int operand : syn.modifierOperands(modifier)) {
        operands.add(operand(syn.modifierModifier(modifier), operand));
      }
      modifiers.add(
          ast.newModifier(
              NONE,
              NONE,
              syn.modifierModifier(modifier),
              Clauses.listOf(comp, operands.toArray())));
    }
    AstList items = new AstList();
    context.naming(
        kind == Clause.PRIVATE || kind == Clause.ALLOCATE,
        () -> {
          for (int argument : syn.directiveClauseArguments(clause)) {
            argument(clause, kind, argument, items);
          }
        });
    return Clauses.clause(comp, kind, modifiers.toArray(), items.toArray());
  }

  private @AstId int named(String text) {
    return ast.newNamed(NONE, NONE, text);
  }

  private @AstId int operand(Modifier modifier, @SynId int written) {
    return switch (modifier.form()) {
      case INTEGER, VALUE -> integer(written);
      case WORD, EXPRESSIONS -> exprs.typed(scope, written);
      case NAME, OPERATION -> named(syn.nameText(written));
      case DIRECTIVE -> named(Directives.spelling(syn.openmpDirective(written)));
      case ITERATORS -> iterator(written);
      case SELECTOR -> new CheckSelectors(context, scope).trait(written);
    };
  }

  private @AstId int integer(@SynId int written) {
    int value = exprs.scalarInteger(scope, written);
    return directive == Directive.ALLOCATE ? value : context.save(scope, value);
  }

  private @AstId int iterator(@SynId int written) {
    Scope outer = scope;
    scope = scope.construct();
    int type = exprs.typeSpec(outer, syn.iteratorType(written));
    int index =
        exprs.loops.declareIndex(
            scope, syn.iteratorName(written), type == NONE ? context.types.defaultInteger : type);
    return exprs.loops.control(
        outer,
        index,
        syn.iteratorFirst(written),
        syn.iteratorLast(written),
        syn.iteratorStep(written));
  }

  private void argument(@SynId int clause, Clause kind, @SynId int written, AstList items) {
    switch (kind.form()) {
      case LOGICAL -> {
        int value = exprs.scalarLogical(scope, written);
        items.add(kind == Clause.HOLDS ? value : context.save(scope, value));
      }
      case INTEGER -> items.add(integer(written));
      case POSITIVE, SCHEDULE -> items.add(positive(clause, integer(written)));
      case CONSTANT, CONSTANTS -> items.add(constant(clause, written));
      case INTEGERS ->
          items.add(
              kind == Clause.DOACROSS ? iteration(written) : exprs.scalarInteger(scope, written));
      case STRING -> items.add(string(written));
      case VARIABLES, REDUCED, DESIGNATORS, ENTITIES -> item(clause, kind, written, items);
      case NAME -> items.add(named(syn.nameText(written)));
      case DIRECTIVES -> items.add(named(Directives.spelling(syn.openmpDirective(written))));
      case SELECTOR -> items.add(new CheckSelectors(context, scope).trait(written));
      // The checker of the one directive that takes such a clause reads it.
      case BARE, KEYWORDS, DIRECTIVE, STATEMENT, TYPED, QUALIFIED -> {}
    }
  }

  private @AstId int positive(@SynId int clause, @AstId int value) {
    if (comp.constants.isInteger(value) && comp.constants.longOf(value) < 1) {
      context.malformed(clause, "a positive integer");
    }
    return value;
  }

  /** It is 1 after a message. */
  private @AstId int constant(@SynId int clause, @SynId int written) {
    int value = exprs.constant(scope, written);
    long number = comp.constants.isInteger(value) ? comp.constants.longOf(value) : 0;
    if (number >= 1 && number <= Integer.MAX_VALUE) {
      return context.build.folded(value);
    }
    if (!exprs.failed(value)) {
      context.malformed(clause, "a positive constant");
    }
    return context.build.one;
  }

  private @AstId int string(@SynId int written) {
    int value = exprs.scalar(scope, written);
    return exprs.failed(value) || context.types.isCharacter(ast.type(value))
        ? value
        : exprs.wrongType(value, "a string", syn.position(written));
  }

  /** The present iteration and the one before it are named, and have no value. */
  private @AstId int iteration(@SynId int written) {
    boolean isPrevious =
        syn.is(written, SynKind.BINARY)
            && syn.binaryOperator(written) == SynOperator.SUBTRACT
            && syn.is(syn.binaryRight(written), SynKind.INTEGER_LITERAL)
            && syn.integerLiteralDigits(syn.binaryRight(written)).equals("1");
    return isWord(isPrevious ? syn.binaryLeft(written) : written, "omp_cur_iteration")
        ? named(isPrevious ? "omp_cur_iteration - 1" : "omp_cur_iteration")
        : exprs.scalarInteger(scope, written);
  }

  private boolean isWord(@SynId int written, String word) {
    return syn.is(written, SynKind.NAME) && syn.nameText(written).equals(word);
  }

  private void item(@SynId int clause, Clause kind, @SynId int written, AstList items) {
    int position = syn.position(written);
    if (syn.is(written, SynKind.COMMON_NAME)) {
      addMembers(syn.commonNameName(written), items);
    } else if (kind == Clause.DEPEND && isWord(written, "omp_all_memory")) {
      items.add(named("omp_all_memory"));
    } else if (kind.form() == ClauseForm.ENTITIES && syn.is(written, SynKind.NAME)) {
      addEntity(written, items);
    } else if (syn.is(written, SynKind.NAME)) {
      addWhole(kind, exprs.entity(scope, written), position, items);
    } else if (kind.form() == ClauseForm.DESIGNATORS || kind.form() == ClauseForm.REDUCED) {
      addPart(clause, kind, exprs.entity(scope, written), items);
    } else {
      context.messages.notAVariable(position);
    }
  }

  /** A name that nothing else declares is that of an external procedure. */
  private void addEntity(@SynId int name, AstList items) {
    int sym = scope.lookup(syn.nameText(name), syn.position(name));
    if (context.syms.has(sym, SymFlag.RESULT)) {
      items.add(context.build.ident(scope.procedure()));
    } else if (comp.symbols.is(sym, SymKind.PROCEDURE)) {
      items.add(context.build.ident(sym));
    } else if (comp.symbols.is(sym, SymKind.VARIABLE)
        || (comp.symbols.is(sym, SymKind.UNKNOWN)
            && comp.symbols.is(scope.owner(), SymKind.MODULE))) {
      items.add(exprs.entity(scope, name));
    }
  }

  private void addWhole(Clause kind, @AstId int entity, @Position int position, AstList items) {
    int sym = comp.symbols.whole(entity);
    if (exprs.failed(entity) || context.syms.has(sym, SymFact.ERRONEOUS)) {
      return;
    }
    if (comp.symbols.is(sym, SymKind.VARIABLE) || context.syms.has(sym, SymFlag.POINTER)) {
      items.add(entity);
    } else if (!TAKE_CONSTANTS_TOO.contains(kind)
        || (kind != Clause.SHARED && ast.alias(entity) == NONE)) {
      context.messages.notAVariable(position);
    }
  }

  private void addPart(@SynId int clause, Clause kind, @AstId int part, AstList items) {
    if (exprs.failed(part)) {
      return;
    }
    boolean isReduced = kind.form() == ClauseForm.REDUCED;
    boolean isOfArray =
        ast.is(part, AstKind.SUBSCRIPT) && ast.is(ast.subscriptArray(part), AstKind.IDENT);
    if (!comp.symbols.isVariable(part)
        || exprs.hasVectorSubscript(part)
        || (isReduced && !isOfArray)) {
      context.malformed(clause, "variables, array elements or sections");
    } else {
      items.add(isReduced ? withSavedSubscripts(part) : part);
    }
  }

  private @AstId int withSavedSubscripts(@AstId int part) {
    @AstId int[] subscripts = comp.asd.subscripts(ast.subscriptSubscripts(part));
    for (int dim = 0; dim < subscripts.length; dim++) {
      subscripts[dim] =
          ast.is(subscripts[dim], AstKind.TRIPLET)
              ? context.build.finish(
                  ast.rewrite(subscripts[dim], bound -> context.save(scope, bound)))
              : context.save(scope, subscripts[dim]);
    }
    return context.build.subscript(ast.subscriptArray(part), subscripts);
  }

  private void addMembers(@SynId int name, AstList items) {
    int block = scope.findCommon(syn.nameText(name));
    if (block == NONE) {
      context.messages.unknownCommon(syn.position(name), syn.nameText(name));
    }
    for (int member : context.syms.members(block)) {
      items.add(context.build.ident(scope.asSeen(member, syn.position(name))));
    }
  }
}
