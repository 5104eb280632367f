package org.jflang.flang1.analysis;

import java.util.Arrays;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.options.Switch;

/**
 * An integer as a constant plus multiples of other expressions, its terms. It stands for a
 * subscript or a bound, whose arithmetic does not overflow.
 */
public final class Affine {
  public static final Affine ZERO = new Affine(new @AstId int[0], new long[0], 0);

  /** In the order of their ids, which is the same in every run. */
  private final @AstId int[] terms;

  /** Of each term; none is 0. */
  private final long[] coefficients;

  private final long constant;

  private Affine(@AstId int[] terms, long[] coefficients, long constant) {
    this.terms = terms;
    this.coefficients = coefficients;
    this.constant = constant;
  }

  public static Affine of(long constant) {
    return ZERO.plus(constant);
  }

  /** An expression that is not to be taken apart. */
  public static Affine term(@AstId int term) {
    return new Affine(new @AstId int[] {term}, new long[] {1}, 0);
  }

  /** Takes apart an integer expression of any form. What is not linear becomes a term. */
  public static Affine of(Compilation comp, @AstId int expr) {
    Ast ast = comp.ast;
    if (comp.constants.isInteger(expr)) {
      return of(comp.constants.longOf(expr));
    }
    return switch (ast.kind(expr)) {
      case PARENS -> of(comp, ast.parensOperand(expr));
      case CONVERT -> keepsValue(comp, expr) ? of(comp, ast.convertOperand(expr)) : term(expr);
      case UNARY ->
          ast.unaryOperator(expr) == Operator.NEG
              ? of(comp, ast.unaryOperand(expr)).times(-1)
              : term(expr);
      case BINARY -> ofBinary(comp, expr);
      default -> term(expr);
    };
  }

  private static boolean keepsValue(Compilation comp, @AstId int conversion) {
    int from = comp.ast.type(comp.ast.convertOperand(conversion));
    int to = comp.ast.type(conversion);
    boolean mayWrap =
        comp.options.has(Switch.WRAPPING_INTEGERS)
            && !comp.ast.isLvalue(comp.ast.convertOperand(conversion));
    return !mayWrap
        && comp.types.isInteger(from)
        && comp.types.isInteger(to)
        && (comp.types.kind(from) <= comp.types.kind(to)
            || (comp.types.kind(to) >= Integer.BYTES
                && isExtent(comp, comp.ast.convertOperand(conversion))));
  }

  /** SIZE narrows an extent to the default kind, which a program may ask for only if it fits. */
  private static boolean isExtent(Compilation comp, @AstId int expr) {
    Ast ast = comp.ast;
    return !comp.options.has(Switch.WRAPPING_INTEGERS)
        && (ast.is(expr, AstKind.MEMORY)
            ? ast.memoryIsDescriptor(expr)
            : isMaximum(ast, expr) && comp.constants.is(ast.machineBinaryRight(expr), 0));
  }

  private static Affine ofBinary(Compilation comp, @AstId int expr) {
    Operator operator = comp.ast.binaryOperator(expr);
    if (operator != Operator.ADD && operator != Operator.SUB && operator != Operator.MUL) {
      return term(expr);
    }
    Affine left = of(comp, comp.ast.binaryLeft(expr));
    Affine right = of(comp, comp.ast.binaryRight(expr));
    if (operator != Operator.MUL) {
      return operator == Operator.ADD ? left.plus(right) : left.minus(right);
    }
    if (left.isConstant()) {
      return right.times(left.constant);
    }
    return right.isConstant() ? left.times(right.constant) : term(expr);
  }

  public long constant() {
    return constant;
  }

  public boolean isConstant() {
    return terms.length == 0;
  }

  public boolean is(long value) {
    return isConstant() && constant == value;
  }

  public @AstId int[] terms() {
    return terms.clone();
  }

  public long coefficient(@AstId int term) {
    for (int at = 0; at < terms.length; at++) {
      if (terms[at] == term) {
        return coefficients[at];
      }
    }
    return 0;
  }

  public Affine plus(long amount) {
    return new Affine(terms, coefficients, constant + amount);
  }

  public Affine plus(Affine other) {
    return plusMultiple(other, 1);
  }

  public Affine minus(Affine other) {
    return plusMultiple(other, -1);
  }

  public Affine times(long factor) {
    return ZERO.plusMultiple(this, factor);
  }

  /** Merges the two lists of terms. */
  private Affine plusMultiple(Affine other, long factor) {
    if (other.isConstant()) {
      return plus(other.constant * factor);
    }
    AstList merged = new AstList();
    long[] sums = new long[terms.length + other.terms.length];
    for (int own = 0, theirs = 0; own < terms.length || theirs < other.terms.length; ) {
      boolean isOwnFirst =
          theirs == other.terms.length || (own < terms.length && terms[own] <= other.terms[theirs]);
      int term = isOwnFirst ? terms[own] : other.terms[theirs];
      long sum = isOwnFirst ? coefficients[own++] : 0;
      if (theirs < other.terms.length && other.terms[theirs] == term) {
        sum += other.coefficients[theirs++] * factor;
      }
      if (sum != 0) {
        sums[merged.size()] = sum;
        merged.add(term);
      }
    }
    return new Affine(
        merged.toArray(), Arrays.copyOf(sums, merged.size()), constant + other.constant * factor);
  }

  /** With a value in the place of a term. */
  public Affine substitute(@AstId int term, Affine value) {
    long factor = coefficient(term);
    return factor == 0 ? this : plus(value.minus(term(term)).times(factor));
  }

  /** Whether it is certainly not negative. A maximum is at least each of its operands. */
  public boolean isNonNegative(Compilation comp) {
    for (int term : terms()) {
      if (coefficient(term) > 0 && isMaximum(comp.ast, term)) {
        return substitute(term, of(comp, comp.ast.machineBinaryLeft(term))).isNonNegative(comp)
            || substitute(term, of(comp, comp.ast.machineBinaryRight(term))).isNonNegative(comp);
      }
    }
    return isConstant() && constant >= 0;
  }

  /**
   * What it is whenever it is positive. An extent is kept from being negative by a maximum, which
   * this takes away, so that it can be compared with the number of a loop's trips.
   */
  public Affine ifPositive(Compilation comp) {
    for (int term : terms()) {
      if (coefficient(term) == 1 && isMaximum(comp.ast, term)) {
        Affine least = substitute(term, of(comp, comp.ast.machineBinaryRight(term)));
        if (least.isConstant() && least.constant <= 0) {
          return substitute(term, of(comp, comp.ast.machineBinaryLeft(term))).ifPositive(comp);
        }
      }
    }
    return this;
  }

  private static boolean isMaximum(Ast ast, @AstId int term) {
    return ast.is(term, AstKind.MACHINE_BINARY)
        && ast.machineBinaryOperator(term) == IlmBinary.MAXIMUM;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Affine affine
        && constant == affine.constant
        && Arrays.equals(terms, affine.terms)
        && Arrays.equals(coefficients, affine.coefficients);
  }

  @Override
  public int hashCode() {
    return (Arrays.hashCode(terms) * 31 + Arrays.hashCode(coefficients)) * 31
        + Long.hashCode(constant);
  }

  @Override
  public String toString() {
    return Arrays.toString(coefficients) + " * " + Arrays.toString(terms) + " + " + constant;
  }
}
