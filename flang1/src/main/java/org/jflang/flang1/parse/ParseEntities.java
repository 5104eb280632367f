package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynOperator;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;

/** The parts of declarations: attributes, declared names, bounds and generic specifications. */
final class ParseEntities extends AbstractParser {
  static final Set<SynAttribute> OF_ENTITIES =
      attributeSet(
          "ALLOCATABLE ASYNCHRONOUS AUTOMATIC BIND CODIMENSION CONTIGUOUS DIMENSION EXTERNAL INTENT_IN"
              + " INTRINSIC KIND LEN NOPASS OPTIONAL PARAMETER PASS POINTER PRIVATE PROTECTED PUBLIC RANK SAVE"
              + " STATIC TARGET VALUE VOLATILE");
  static final Set<SynAttribute> OF_TYPES = attributeSet("ABSTRACT BIND EXTENDS PRIVATE PUBLIC");
  static final Set<SynAttribute> OF_BINDINGS =
      attributeSet("DEFERRED NON_OVERRIDABLE NOPASS PASS PRIVATE PUBLIC");
  static final Set<SynAttribute> ACCESS = attributeSet("PRIVATE PUBLIC");
  static final Set<SynAttribute> PREFIXES =
      attributeSet("ELEMENTAL IMPURE MODULE NON_RECURSIVE PURE RECURSIVE SIMPLE");

  private static final Map<SynAttribute, String> KEYWORDS = keywords();

  ParseEntities(Grammar grammar) {
    super(grammar);
  }

  private static Set<SynAttribute> attributeSet(String names) {
    return Pattern.compile(" ")
        .splitAsStream(names)
        .map(SynAttribute::valueOf)
        .collect(Collectors.toCollection(() -> EnumSet.noneOf(SynAttribute.class)));
  }

  private static Map<SynAttribute, String> keywords() {
    Map<SynAttribute, String> keywords = new EnumMap<>(SynAttribute.class);
    for (SynAttribute attribute : SynAttribute.values()) {
      keywords.put(attribute, attribute.name().toLowerCase(Locale.ROOT));
    }
    keywords.put(SynAttribute.INTENT_IN, "intent");
    return keywords;
  }

  /**
   * Takes the keyword of one of some attributes; null if there is none. INTENT_IN is any intent.
   */
  SynAttribute takeKeyword(Set<SynAttribute> allowed) {
    for (SynAttribute attribute : allowed) {
      if (in.keyword(KEYWORDS.get(attribute))) {
        return attribute;
      }
    }
    return null;
  }

  /** Gives back the entities of a statement, which may have values only after a double colon. */
  @SynId
  int[] afterColons(boolean hasColons, @SynId int[] entities) {
    for (int entity : entities) {
      if (!hasColons && syn.entityInitial(entity) != NONE) {
        messages.colonsNeeded(syn.position(entity));
        break;
      }
    }
    return entities;
  }

  /** Whether a double colon, or an attribute that needs one, comes next. */
  boolean atColons() {
    return in.at(',') || in.at(':');
  }

  /** {@code , attribute ... ::}, where the colons are optional if there is no attribute. */
  @SynId
  int[] attributes(Set<SynAttribute> allowed) {
    @SynId int[] attributes = in.accept(',') ? list(() -> attribute(allowed)) : EMPTY;
    if (!in.accept(':', ':') && attributes.length > 0) {
      throw in.expected("',' or '::'");
    }
    return attributes;
  }

  @SynId
  int attribute(Set<SynAttribute> allowed) {
    int position = in.position();
    SynAttribute which = takeKeyword(allowed);
    if (which == null) {
      throw in.expected("an attribute");
    }
    return attribute(position, which);
  }

  /** What follows an attribute's keyword. */
  @SynId
  int attribute(@Position int position, SynAttribute which) {
    if (which == SynAttribute.AUTOMATIC || which == SynAttribute.STATIC) {
      extension(position, which.name());
    }
    int value =
        switch (which) {
          case BIND -> bindingName();
          case CODIMENSION -> bounds('[', ']');
          case DIMENSION -> bounds('(', ')');
          case EXTENDS -> parenthesized(this::name);
          case PASS -> in.at('(') ? parenthesized(this::name) : NONE;
          case RANK -> parenthesized(this::expression);
          default -> NONE;
        };
    return syn.newAttribute(position, which == SynAttribute.INTENT_IN ? intent() : which, value);
  }

  private SynAttribute intent() {
    in.expect('(');
    SynAttribute intent;
    if (in.word("in out")) {
      intent = SynAttribute.INTENT_INOUT;
    } else if (in.word("in")) {
      intent = SynAttribute.INTENT_IN;
    } else if (in.word("out")) {
      intent = SynAttribute.INTENT_OUT;
    } else {
      throw in.expected("IN, OUT or INOUT");
    }
    in.expect(')');
    return intent;
  }

  private @SynId int bindingName() {
    in.expect('(');
    in.expectKeyword("c");
    int name = NONE;
    if (in.accept(',')) {
      if (!in.specifier("name")) {
        throw in.expected("NAME=");
      }
      name = expression();
    }
    in.expect(')');
    return name;
  }

  /** A name with all that a type declaration may put after it. */
  @SynId
  int entity() {
    int position = in.position();
    int name = in.prefix("%fill") ? syn.newName(position, "%fill") : name();
    int length = grammar.typeSpecs.starLength();
    int shape = shape();
    int coshape = coshape();
    if (length == NONE) {
      length = grammar.typeSpecs.starLength();
    }
    boolean arrow = in.accept('=', '>');
    int initial = arrow || in.accept('=') ? expression() : NONE;
    @SynId int[] data = EMPTY;
    if (initial == NONE && in.at('/')) {
      extension(in.position(), "an initial value between slashes");
      data = grammar.storage.dataValues();
    }
    return syn.newEntity(position, name, shape, coshape, length, initial, arrow, data);
  }

  /** A name with optional bounds and cobounds. */
  @SynId
  int shaped() {
    return syn.newEntity(in.position(), name(), shape(), coshape(), NONE, NONE, false, EMPTY);
  }

  @SynId
  int plain(@SynId int name) {
    return initialized(name, NONE, false);
  }

  @SynId
  int initialized(@SynId int name, @SynId int initial, boolean arrow) {
    return syn.newEntity(syn.position(name), name, NONE, NONE, NONE, initial, arrow, EMPTY);
  }

  /** {@code name} or {@code name => target}. */
  @SynId
  int withArrow(Rule target) {
    int name = name();
    return in.accept('=', '>') ? initialized(name, target.parse(), true) : plain(name);
  }

  private @SynId int shape() {
    return in.at('(') ? bounds('(', ')') : NONE;
  }

  @SynId
  int coshape() {
    return in.at('[') ? bounds('[', ']') : NONE;
  }

  private @SynId int bounds(char open, char close) {
    int position = in.position();
    in.expect(open);
    @SynId int[] dimensions = open == '(' && in.accept('.', '.') ? EMPTY : list(this::dimension);
    in.close(close);
    return syn.newArraySpec(position, dimensions);
  }

  private @SynId int dimension() {
    int position = in.position();
    if (in.accept(':')) {
      return syn.newBounds(position, NONE, NONE);
    } else if (in.at('*')) {
      return syn.newBounds(position, NONE, star());
    }
    int first = expression();
    if (!in.accept(':')) {
      return syn.newBounds(position, NONE, first);
    }
    int upper = in.at('*') ? star() : ",)]".indexOf(in.peek()) >= 0 ? NONE : expression();
    return syn.newBounds(position, first, upper);
  }

  @SynId
  int commonName() {
    return syn.newCommonName(in.position(), slashedName());
  }

  @SynId
  int slashedName() {
    in.expect('/');
    int name = name();
    in.expect('/');
    return name;
  }

  /** A name or a generic specification, in its canonical spelling. */
  @SynId
  int genericName() {
    int position = in.position();
    String name = in.name();
    if (!in.at('(')) {
      return syn.newName(position, name);
    }
    int open = in.index();
    in.skip();
    String spelling;
    switch (name) {
      case "operator" -> spelling = operator();
      case "assignment" -> {
        in.expect('=');
        spelling = "assignment(=)";
      }
      case "read", "write" -> spelling = name + "(" + transferForm() + ")";
      default -> {
        in.moveTo(open);
        return syn.newName(position, name);
      }
    }
    in.expect(')');
    return syn.newName(position, spelling);
  }

  private String transferForm() {
    if (in.word("formatted")) {
      return "formatted";
    } else if (in.word("unformatted")) {
      return "unformatted";
    }
    throw in.expected("FORMATTED or UNFORMATTED");
  }

  /** The operation of a reduction: an operator, or a name such as {@code max}. */
  @SynId
  int reductionOperation() {
    return in.atName() ? name() : syn.newName(in.position(), operator());
  }

  private String operator() {
    String letters = Operators.lettersAt(in, in.index());
    SynOperator operator = letters.isEmpty() ? Operators.takeSymbol(in) : Operators.dotted(letters);
    if (!letters.isEmpty()) {
      Operators.skipDotted(in, letters);
    } else if (operator == null) {
      throw in.expected("an operator");
    }
    if (operator != null) {
      return Operators.genericName(Operators.spelling(operator));
    }
    if (letters.equals("true") || letters.equals("false")) {
      messages.formRule(in.position(), "a logical constant cannot be an operator");
    }
    grammar.dottedNames.noteOperator(letters);
    return Operators.genericName("." + letters + ".");
  }
}
