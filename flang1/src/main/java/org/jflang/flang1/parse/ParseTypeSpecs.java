package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Locale;
import org.jflang.flang1.tables.SynBaseType;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;

/** Types as written. */
final class ParseTypeSpecs extends AbstractParser {
  private static final List<SynBaseType> BASES = List.of(SynBaseType.values());
  private static final List<String> KEYWORDS =
      BASES.stream().map(base -> base.name().toLowerCase(Locale.ROOT).replace('_', ' ')).toList();

  ParseTypeSpecs(Grammar grammar) {
    super(grammar);
  }

  /** The type that starts a declaration. */
  @SynId
  int declared() {
    return declared(false);
  }

  /** The type in IMPLICIT, where the last parentheses hold letters. */
  @SynId
  int beforeLetters() {
    return declared(true);
  }

  private @SynId int declared(boolean beforeLetters) {
    int position = in.position();
    SynBaseType base = base(false);
    if (base != null) {
      boolean bare = beforeLetters && in.at('(') && in.charAt(in.afterBrackets(in.index())) != '(';
      return bare ? syn.newIntrinsicType(position, base, NONE, NONE) : intrinsic(position, base);
    }
    boolean polymorphic = in.at('c');
    if (in.keyword("typeof(") || in.keyword("classof(")) {
      return syn.newTypeOf(position, polymorphic, parenthesized(this::designator));
    }
    if (!in.keyword("type(") && !in.keyword("class(")) {
      throw in.expected("a type");
    }
    in.expect('(');
    int type =
        in.accept('*')
            ? syn.newAnyType(position, polymorphic)
            : polymorphic ? derived(position, true) : bare();
    in.expect(')');
    return type;
  }

  /** Moves past a declared type without building it; false if there is none. */
  boolean skipDeclared() {
    if (base(false) == null
        && !in.keyword("type(")
        && !in.keyword("class(")
        && !in.keyword("typeof(")
        && !in.keyword("classof(")) {
      return false;
    }
    if (in.accept('*')) {
      in.moveTo(in.endOfDigits(in.index()));
    }
    if (in.at('(')) {
      in.moveTo(in.afterBrackets(in.index()));
    }
    return true;
  }

  /** An intrinsic type, or the name of a derived type with its parameters. */
  @SynId
  int bare() {
    int position = in.position();
    SynBaseType base = base(true);
    return base != null ? intrinsic(position, base) : derived(position, false);
  }

  /** {@code type ::} if that stands here, else NONE. */
  @SynId
  int beforeDoubleColon() {
    if (!in.atName() || !in.isDoubleColon(in.find(in.index(), ":,="))) {
      return NONE;
    }
    int type = bare();
    if (!in.accept(':', ':')) {
      throw in.expected("'::'");
    }
    return type;
  }

  /** What stands in {@code PROCEDURE(...)}: a type, or the name of an interface. */
  @SynId
  int typeOrName() {
    int start = in.index();
    boolean isType = base(true) != null || in.charAt(in.afterName(start)) == '(';
    in.moveTo(start);
    return isType ? declared() : name();
  }

  /** Where a name may stand instead, a keyword must be whole, and a vendor's is a name. */
  private SynBaseType base(boolean mayBeName) {
    for (SynBaseType base : BASES) {
      String keyword = KEYWORDS.get(BASES.indexOf(base));
      boolean isVendors =
          base == SynBaseType.BYTE
              || base == SynBaseType.NCHARACTER
              || (base == SynBaseType.UNSIGNED && !grammar.hasUnsigned);
      if (mayBeName ? !isVendors && in.word(keyword) : in.keyword(keyword)) {
        return base;
      }
    }
    return null;
  }

  private @SynId int derived(@Position int position, boolean polymorphic) {
    return syn.newDerivedType(position, polymorphic, name(), grammar.lists.arguments());
  }

  private @SynId int intrinsic(@Position int position, SynBaseType base) {
    if (base == SynBaseType.BYTE
        || base == SynBaseType.DOUBLE_COMPLEX
        || base == SynBaseType.NCHARACTER) {
      extension(position, base.name().replace('_', ' '));
    }
    if (base == SynBaseType.UNSIGNED) {
      useUnsigned(position);
    }
    if (base == SynBaseType.CHARACTER || base == SynBaseType.NCHARACTER) {
      return in.at('(')
          ? characterSelector(position, base)
          : syn.newIntrinsicType(position, base, NONE, starLength());
    }
    if (in.accept('*')) {
      return syn.newIntrinsicType(position, base, NONE, grammar.literals.plainInteger());
    }
    int kind = NONE;
    if (in.accept('(')) {
      in.specifier("kind");
      kind = expression();
      in.expect(')');
    }
    return syn.newIntrinsicType(position, base, kind, NONE);
  }

  private @SynId int characterSelector(@Position int position, SynBaseType base) {
    in.expect('(');
    int kind = NONE;
    int length = NONE;
    do {
      if (kind == NONE && in.specifier("kind")) {
        kind = expression();
      } else if (length == NONE && (in.specifier("len") || kind == NONE)) {
        length = lengthValue();
      } else if (kind == NONE) {
        kind = expression();
      } else {
        throw in.expected("LEN=");
      }
    } while ((kind == NONE || length == NONE) && in.accept(','));
    in.expect(')');
    return syn.newIntrinsicType(position, base, kind, length);
  }

  /** {@code *n} or {@code *(length)} if that stands here, else NONE. */
  @SynId
  int starLength() {
    if (!in.accept('*')) {
      return NONE;
    }
    return in.at('(') ? parenthesized(this::lengthValue) : grammar.literals.plainInteger();
  }

  private @SynId int lengthValue() {
    int position = in.position();
    if (in.accept(':')) {
      return syn.newTriplet(position, NONE, NONE, NONE);
    }
    return in.at('*') ? star() : expression();
  }
}
