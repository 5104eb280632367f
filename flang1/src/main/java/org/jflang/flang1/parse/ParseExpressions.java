package org.jflang.flang1.parse;

import org.jflang.flang1.source.Statement;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynOperator;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.text.Ascii;

/** Expressions, by precedence climbing: a chain of operators is a loop. */
final class ParseExpressions extends AbstractParser {
  ParseExpressions(Grammar grammar) {
    super(grammar);
  }

  @SynId
  int any() {
    return operations(Operators.DEFINED);
  }

  /** An expression that a {@code >} ends. */
  @SynId
  int arithmetic() {
    return operations(Operators.SUM);
  }

  private @SynId int operations(int weakest) {
    statements.enter();
    int left = operand(weakest);
    boolean compared = false;
    while (true) {
      int start = in.index();
      int position = in.position();
      String letters = Operators.lettersAt(in, start);
      SynOperator operator = letters.isEmpty() ? symbol() : dotted(letters);
      int precedence =
          operator != null
              ? Operators.precedence(operator)
              : letters.isEmpty() ? 0 : Operators.DEFINED;
      if (precedence < weakest
          || operator == SynOperator.NOT
          || (compared && precedence == Operators.RELATION)) {
        in.moveTo(start);
        statements.leave();
        return left;
      }
      compared = precedence <= Operators.RELATION;
      int right = operations(operator == SynOperator.POWER ? precedence : precedence + 1);
      left =
          operator != null
              ? syn.newBinary(position, operator, left, right)
              : syn.newDefinedBinary(position, operatorName(position, letters), left, right);
    }
  }

  private SynOperator symbol() {
    if (in.at('/') && in.peekNext() == ')') {
      return null;
    }
    if (in.at('<') && in.peekNext() == '>') {
      extension(in.position(), "the operator <>");
    }
    return Operators.takeSymbol(in);
  }

  /** Takes {@code .letters.}; null means a defined operator. */
  private SynOperator dotted(String letters) {
    SynOperator operator = Operators.dotted(letters);
    if (operator == null && !grammar.dottedNames.mayBeDefinedOperator(letters)) {
      operator = Operators.abbreviated(letters);
      if (operator != null) {
        extension(in.position(), "the operator ." + letters + ".");
      }
    }
    Operators.skipDotted(in, letters);
    return operator;
  }

  private @SynId int operatorName(@Position int position, String letters) {
    return syn.newName(position, Operators.genericName("." + letters + "."));
  }

  private @SynId int operand(int weakest) {
    int position = in.position();
    if (in.at('+') || in.at('-')) {
      if (weakest > Operators.SUM) {
        extension(position, "a sign directly after an operator");
      }
      return syn.newUnary(position, sign(), operations(Math.max(weakest, Operators.PRODUCT)));
    }
    String letters = Operators.lettersAt(in, in.index());
    if (letters.isEmpty() || isLogical(letters)) {
      return primary();
    }
    int start = in.index();
    SynOperator operator = dotted(letters);
    if (operator == SynOperator.NOT) {
      return syn.newUnary(position, operator, operations(Math.max(weakest, Operators.NOT)));
    } else if (operator != null) {
      in.moveTo(start);
      throw in.expected("an expression");
    }
    return syn.newDefinedUnary(
        position, operatorName(position, letters), operations(Operators.POWER + 1));
  }

  private SynOperator sign() {
    SynOperator sign = in.at('-') ? SynOperator.NEGATE : SynOperator.IDENTITY;
    in.skip();
    return sign;
  }

  /** A primary with an optional sign, as DATA has them. */
  @SynId
  int signedPrimary() {
    return in.at('+') || in.at('-') ? syn.newUnary(in.position(), sign(), primary()) : primary();
  }

  private boolean isLogical(String letters) {
    if (letters.equals("t") || letters.equals("f")) {
      int next = in.charAt(in.skipBlank(in.index() + 3));
      return next == '_' || !(Ascii.isNamePart(next) || "(['".indexOf(next) >= 0);
    }
    return letters.equals("true") || letters.equals("false");
  }

  private @SynId int primary() {
    ParseLiterals literals = grammar.literals;
    if (in.atName()) {
      return literals.atPrefixedString() ? substring(literals.prefixedString()) : reference();
    } else if (in.atDigit() || (in.at('.') && Ascii.isDigit(in.charAt(in.index() + 1)))) {
      return substring(literals.number());
    }
    String letters = Operators.lettersAt(in, in.index());
    if (isLogical(letters)) {
      return literals.logical(letters);
    }
    return switch (in.peek()) {
      case Statement.STRING -> substring(literals.string());
      case Statement.HOLLERITH -> literals.hollerith();
      case '[' -> grammar.lists.arrayConstructor();
      case '(' -> in.peekNext() == '/' ? grammar.lists.arrayConstructor() : parentheses();
      case '%' -> location();
      default -> throw in.expected("an expression");
    };
  }

  private @SynId int substring(@SynId int literal) {
    if (in.at('(') && syn.is(literal, SynKind.STRING_LITERAL)) {
      return syn.newApply(syn.position(literal), literal, grammar.lists.arguments());
    }
    return literal;
  }

  private @SynId int location() {
    int position = in.position();
    int start = in.index();
    in.skip();
    if (!in.word("loc(")) {
      in.moveTo(start);
      throw in.expected("an expression");
    }
    return syn.newApply(position, syn.newName(position, "loc"), grammar.lists.arguments());
  }

  private @SynId int parentheses() {
    int position = in.position();
    in.skip();
    int first = any();
    int node;
    if (in.accept(',')) {
      node = syn.newComplexLiteral(position, first, any());
    } else if (in.at('?')) {
      node = conditional(position, first);
    } else {
      node = syn.newParentheses(position, first);
    }
    in.expect(')');
    return node;
  }

  private @SynId int conditional(@Position int position, @SynId int firstCondition) {
    SynList conditions = new SynList();
    SynList values = new SynList();
    int next = firstCondition;
    while (!syn.is(next, SynKind.NIL) && in.accept('?')) {
      conditions.add(next);
      values.add(consequent());
      in.expect(':');
      next = consequent();
    }
    values.add(next);
    return syn.newConditional(position, conditions.toArray(), values.toArray());
  }

  private @SynId int consequent() {
    int position = in.position();
    return in.prefix(".nil.") ? syn.newNil(position) : any();
  }

  /** A name with its subscripts, components and image selectors. */
  @SynId
  int reference() {
    int position = in.position();
    int lastName = name();
    int node = lastName;
    while (true) {
      if (in.at('(')) {
        node = syn.newApply(position, node, grammar.lists.arguments());
      } else if (in.at('[')) {
        node = syn.newCoindexed(position, node, grammar.lists.cosubscripts());
      } else if (in.at('%') || (in.at('.') && atField(lastName))) {
        if (in.at('.')) {
          extension(in.position(), "'.' before a component");
        }
        in.skip();
        lastName = name();
        node = syn.newComponent(position, node, lastName);
      } else {
        return node;
      }
    }
  }

  private boolean atField(@SynId int baseName) {
    int dot = Operators.closingDot(in, in.index());
    if (dot < 0) {
      return Ascii.isNameStart(in.peekNext());
    }
    String letters = in.text(in.index() + 1, dot);
    if (Operators.dotted(letters) != null) {
      return false;
    }
    return Operators.dotted(Operators.lettersAt(in, dot)) != null
        || grammar.dottedNames.isField(syn.nameText(baseName), letters);
  }
}
