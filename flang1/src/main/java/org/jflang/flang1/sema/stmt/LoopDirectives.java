package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SynId;

/** Takes the advice of compiler directives to the loop that follows them. */
final class LoopDirectives extends StatementCheck {
  private static final int LARGEST_AMOUNT = 1024;

  private final AstList pending = new AstList();

  LoopDirectives(CheckStatements statements) {
    super(statements);
  }

  /** Sees every statement, since advice lapses at any that is not a loop. */
  void note(Scope scope, @SynId int statement) {
    switch (syn.kind(statement)) {
      case DIRECTIVE -> directive(scope, statement);
      case DO, DO_CONCURRENT, LABELED -> {}
      default -> pending.clear();
    }
  }

  /** For the start of a loop's body. */
  void give(@SynId int loop) {
    for (int hint : pending.toArray()) {
      statements.add(hint, loop);
    }
    pending.clear();
  }

  private void directive(Scope scope, @SynId int directive) {
    switch (syn.directiveName(directive)) {
      case "vector", "vector always", "simd" -> add(LoopAdvice.VECTORIZE, width(scope, directive));
      case "ivdep" -> add(LoopAdvice.INDEPENDENT, 0);
      case "novector" -> add(LoopAdvice.DO_NOT_VECTORIZE, 0);
      case "unroll" -> add(LoopAdvice.UNROLL, amount(scope, syn.directiveArguments(directive)));
      case "nounroll" -> add(LoopAdvice.DO_NOT_UNROLL, 0);
      default -> {}
    }
  }

  private void add(LoopAdvice advice, int amount) {
    pending.add(ast.newLoopHint(NONE, NONE, advice, amount));
  }

  private int width(Scope scope, @SynId int directive) {
    for (int clause : syn.directiveClauses(directive)) {
      if (syn.clauseName(clause).equals("vectorlength")) {
        return amount(scope, syn.clauseArguments(clause));
      }
    }
    return 0;
  }

  /** The first argument if it is a number or a named constant, and otherwise 0. */
  private int amount(Scope scope, @SynId int[] arguments) {
    if (arguments.length == 0 || !isConstant(scope, arguments[0])) {
      return 0;
    }
    int value = exprs.check(scope, arguments[0]);
    long amount = comp.constants.isInteger(value) ? comp.constants.longOf(value) : 0;
    return amount < 0 || amount > LARGEST_AMOUNT ? 0 : (int) amount;
  }

  private boolean isConstant(Scope scope, @SynId int argument) {
    return syn.is(argument, SynKind.NAME)
        ? comp.symbols.is(
            scope.lookup(syn.nameText(argument), syn.position(argument)), SymKind.CONSTANT)
        : syn.is(argument, SynKind.INTEGER_LITERAL);
  }
}
