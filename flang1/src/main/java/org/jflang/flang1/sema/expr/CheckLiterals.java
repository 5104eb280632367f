package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Locale;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;
import org.jflang.shared.target.Target;

/** Literal constants. */
final class CheckLiterals extends ExpressionCheck {
  private static final int QUAD_KIND = 16;

  private final Target target;

  CheckLiterals(CheckExpressions exprs) {
    super(exprs);
    target = comp.options.target();
  }

  @AstId
  int check(Scope scope, @SynId int literal) {
    return switch (syn.kind(literal)) {
      case INTEGER_LITERAL -> integer(scope, literal, false);
      case UNSIGNED_LITERAL -> unsigned(scope, literal);
      case REAL_LITERAL -> real(scope, literal);
      case COMPLEX_LITERAL -> complex(scope, literal);
      case LOGICAL_LITERAL -> logical(scope, literal);
      case STRING_LITERAL -> string(scope, literal);
      case KANJI_LITERAL -> build.constant(exprs.values.kanji(syn.kanjiLiteralValue(literal)));
      case BOZ_LITERAL -> boz(literal);
      default -> hollerith(literal);
    };
  }

  /** The sign comes with the digits, since the most negative integer has no positive twin. */
  @AstId
  int integer(Scope scope, @SynId int literal, boolean negated) {
    int given = syn.integerLiteralKindParameter(literal);
    int kind = kind(scope, given, types.defaultInteger, target.integerKinds());
    if (kind == 0) {
      return build.error();
    }
    String digits = syn.integerLiteralDigits(literal);
    int value = exprs.values.integer(digits, types.integer(kind), negated);
    if (value == NONE && given == NONE) {
      kind = Long.BYTES;
      value = exprs.values.integer(digits, types.integer(kind), negated);
      if (value != NONE) {
        messages.literalWidened(syn.position(literal), digits, types.describe(types.integer(kind)));
      }
    }
    return value == NONE ? tooLarge(literal, digits, types.integer(kind)) : build.constant(value);
  }

  private @AstId int unsigned(Scope scope, @SynId int literal) {
    int implied = types.unsigned(types.kind(types.defaultInteger));
    int kind =
        kind(scope, syn.unsignedLiteralKindParameter(literal), implied, target.integerKinds());
    if (kind == 0) {
      return build.error();
    }
    String digits = syn.unsignedLiteralDigits(literal);
    int value = exprs.values.integer(digits, types.unsigned(kind));
    return value == NONE ? tooLarge(literal, digits, types.unsigned(kind)) : build.constant(value);
  }

  private @AstId int real(Scope scope, @SynId int literal) {
    String text = syn.realLiteralText(literal).toLowerCase(Locale.ROOT);
    int given = syn.realLiteralKindParameter(literal);
    int implied = types.defaultReal;
    if (text.contains("d") || text.contains("q")) {
      if (given != NONE) {
        messages.kindWithExponent(syn.position(literal));
        return build.error();
      }
      boolean quad = text.contains("q") && !comp.options.has(Switch.QUAD_AS_DOUBLE);
      implied = quad ? types.real(QUAD_KIND) : types.doublePrecision;
    }
    int kind = kind(scope, given, implied, target.realKinds());
    if (kind == 0 || !exists(literal, implied, kind, target.realKinds())) {
      return build.error();
    }
    int value = exprs.values.real(text, types.real(kind));
    if (exprs.values.isInfinite(value)) {
      return tooLarge(literal, text, types.real(kind));
    }
    int constant = build.constant(value);
    if (given == NONE && !text.contains("d") && !text.contains("q")) {
      exprs.arithmetic.checkLiteral(text, constant, syn.position(literal));
    }
    return constant;
  }

  private @AstId int complex(Scope scope, @SynId int literal) {
    int real = complexPart(scope, syn.complexLiteralReal(literal));
    int imaginary = complexPart(scope, syn.complexLiteralImaginary(literal));
    if (exprs.failed(real, imaginary)) {
      return build.error();
    }
    int kind = Math.max(realKind(real), realKind(imaginary));
    int kindArgument =
        build.integer(types.defaultInteger, kind == 0 ? types.kind(types.defaultReal) : kind);
    return build.folded(
        exprs.references.intrinsic("cmplx", syn.position(literal), real, imaginary, kindArgument));
  }

  private @AstId int complexPart(Scope scope, @SynId int part) {
    int value = exprs.check(scope, part);
    if (ast.alias(value) == NONE && !exprs.failed(value)) {
      comp.messages.nonstandard(syn.position(part), "a variable in a complex constant");
    }
    int type = ast.type(value);
    if (type == types.typeless) {
      return exprs.convertForAssignment(value, types.defaultReal, syn.position(part));
    }
    return types.isIntegral(type) || types.isReal(type)
        ? exprs.asScalar(value, syn.position(part))
        : exprs.wrongType(value, "an integer or a real", syn.position(part));
  }

  private int realKind(@AstId int part) {
    return types.isReal(ast.type(part)) ? types.kind(ast.type(part)) : 0;
  }

  private @AstId int logical(Scope scope, @SynId int literal) {
    int given = syn.logicalLiteralKindParameter(literal);
    int kind = kind(scope, given, types.defaultLogical, target.logicalKinds());
    return kind == 0
        ? build.error()
        : build.constant(
            comp.consts.newLogical(types.logical(kind), syn.logicalLiteralValue(literal)));
  }

  private @AstId int string(Scope scope, @SynId int literal) {
    int given = syn.stringLiteralKindParameter(literal);
    int kind = kind(scope, given, types.character(1, 1), List.of(1, 4));
    return kind == 0
        ? build.error()
        : build.constant(exprs.values.string(syn.stringLiteralValue(literal), kind));
  }

  private @AstId int boz(@SynId int literal) {
    String digits = syn.bozLiteralDigits(literal);
    int value = exprs.values.boz(digits, syn.bozLiteralRadix(literal));
    if (value == NONE) {
      messages.literalTooLarge(syn.position(literal), digits, "any type");
      return build.error();
    }
    return build.constant(value);
  }

  private @AstId int hollerith(@SynId int literal) {
    return build.constant(exprs.values.hollerith(syn.hollerithLiteralValue(literal)));
  }

  /** The kind that is given, or else that of the implied type; 0 after a message. */
  private int kind(Scope scope, @SynId int given, @DtypeId int implied, List<Integer> kinds) {
    if (given == NONE) {
      return types.kind(implied);
    }
    int value = exprs.constant(scope, given);
    if (!comp.constants.isInteger(value)) {
      exprs.wrongType(value, "a scalar integer", syn.position(given));
      return 0;
    }
    long kind = comp.constants.longOf(value);
    return exists(given, implied, kind, kinds) ? (int) kind : 0;
  }

  private boolean exists(@SynId int where, @DtypeId int family, long kind, List<Integer> kinds) {
    boolean exists = kind == (int) kind && kinds.contains((int) kind);
    if (!exists) {
      messages.badKind(syn.position(where), comp.dtypes.kind(family).name(), kind);
    }
    return exists;
  }

  private @AstId int tooLarge(@SynId int literal, String text, @DtypeId int type) {
    messages.literalTooLarge(syn.position(literal), text, types.describe(type));
    return build.error();
  }
}
