package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.ClauseForm;
import org.jflang.flang1.tables.ClauseTrait;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.ModifierGroup;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.TraitSet;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/**
 * What follows the name of a directive, by the forms that the spec gives. Which clauses it may have
 * is left to the checker.
 */
final class ParseOpenMpClauses extends AbstractParser {
  ParseOpenMpClauses(Grammar grammar) {
    super(grammar);
  }

  /** It stops at a closing parenthesis too, since a directive may be a clause's argument. */
  void afterName(Directive directive, SynList clauses) {
    if (in.at('(')) {
      Clause unnamed =
          directive.clauses().stream()
              .filter(clause -> Directives.has(clause, ClauseTrait.UNNAMED))
              .findFirst()
              .orElseThrow(() -> in.expected("a clause"));
      parenthesizedPart(in.position(), unnamed, clauses);
    }
    while (!in.atEnd() && !in.at(')')) {
      in.accept(',');
      int position = in.position();
      Clause clause = DirectiveNames.clause(in, directive);
      if (clause == null) {
        messages.unknownOpenMp(position, "clause", in.quotation());
        throw new SyntaxError();
      }
      if (clause.form() == ClauseForm.BARE
          || (Directives.has(clause, ClauseTrait.OPTIONAL) && !in.at('('))) {
        clauses.add(syn.newDirectiveClause(position, clause, EMPTY, EMPTY));
      } else {
        parenthesizedPart(position, clause, clauses);
      }
    }
  }

  private void parenthesizedPart(@Position int position, Clause clause, SynList clauses) {
    in.expect('(');
    SynList modifiers = new SynList();
    boolean modifiersLast = Directives.has(clause, ClauseTrait.MODIFIERS_LAST);
    @SynId int[] arguments;
    if (clause.form() == ClauseForm.KEYWORDS || clause.form() == ClauseForm.SCHEDULE) {
      arguments = keywords(clause, modifiers);
    } else if (clause == Clause.DOACROSS && in.word("source")) {
      modifiers.add(syn.newModifier(position, Modifier.SOURCE, EMPTY));
      arguments = in.accept(':') && !in.at(')') ? list(this::expression) : EMPTY;
    } else {
      if (!modifiersLast && !clause.modifiers().isEmpty() && in.find(in.index(), ":") >= 0) {
        do {
          modifiers.add(modifier(clause));
        } while (in.accept(',') || (clause == Clause.MAP && in.atName()));
        in.close(':');
      }
      arguments = clause == Clause.LINEAR ? linear(modifiers) : arguments(clause);
      if (modifiersLast && in.accept(':')) {
        modifiers.addAll(list(() -> modifier(clause)));
      }
    }
    in.close(')');
    if (clause == Clause.USES_ALLOCATORS) {
      allocators(position, modifiers, arguments, clauses);
    } else {
      clauses.add(syn.newDirectiveClause(position, clause, modifiers.toArray(), arguments));
    }
  }

  /** A comma after the kind of a schedule leads to the chunk size. */
  private @SynId int[] keywords(Clause clause, SynList modifiers) {
    do {
      modifiers.add(modifier(clause));
      if (clause.form() == ClauseForm.SCHEDULE
          && syn.modifierModifier(modifiers.last()).group() == ModifierGroup.CHOICE) {
        return in.accept(',') ? one(expression()) : EMPTY;
      }
    } while (in.accept(':') || in.accept(','));
    return EMPTY;
  }

  /** The older form is {@code linear(val(list) : step)}. */
  private @SynId int[] linear(SynList modifiers) {
    int position = in.position();
    for (Modifier kind : List.of(Modifier.VAL, Modifier.REF, Modifier.UVAL)) {
      if (in.word(Directives.spelling(kind) + "(")) {
        modifiers.add(syn.newModifier(position, kind, EMPTY));
        return parenthesizedList(this::name);
      }
    }
    return list(this::item);
  }

  /** Each allocator gets a clause. The older form is {@code allocator(traits)}. */
  private void allocators(
      @Position int position, SynList modifiers, @SynId int[] allocators, SynList clauses) {
    for (int allocator : allocators) {
      boolean hasTraits = syn.is(allocator, SynKind.APPLY);
      clauses.add(
          syn.newDirectiveClause(
              position,
              Clause.USES_ALLOCATORS,
              hasTraits
                  ? one(syn.newModifier(position, Modifier.TRAITS, syn.applyArguments(allocator)))
                  : modifiers.toArray(),
              one(hasTraits ? syn.applyBase(allocator) : allocator)));
    }
  }

  private static @SynId int[] one(@SynId int node) {
    return new @SynId int[] {node};
  }

  private @SynId int[] arguments(Clause clause) {
    return switch (clause.form()) {
      case BARE, KEYWORDS, SCHEDULE -> EMPTY;
      case LOGICAL, INTEGER, POSITIVE, CONSTANT, STRING -> one(expression());
      case CONSTANTS, INTEGERS -> list(this::expression);
      case VARIABLES, REDUCED, DESIGNATORS, ENTITIES -> list(this::item);
      case NAME -> one(name());
      case DIRECTIVES -> list(this::directiveName);
      case DIRECTIVE -> in.at(')') ? EMPTY : one(variant());
      case SELECTOR -> selector();
      case STATEMENT -> one(action());
      case TYPED -> clause == Clause.COMBINER ? declaredReduction() : declaredMapper();
      case QUALIFIED -> qualified();
    };
  }

  private @SynId int item() {
    return in.at('/') ? grammar.entities.commonName() : expression();
  }

  private @SynId int[] qualified() {
    int first = name();
    return in.accept(':') ? new @SynId int[] {first, name()} : one(first);
  }

  private Directive knownDirective() {
    Directive directive = DirectiveNames.directive(in);
    if (directive == null) {
      throw in.expected("the name of a directive");
    }
    return directive;
  }

  private @SynId int directiveName() {
    return syn.newOpenmp(in.position(), knownDirective(), EMPTY, EMPTY);
  }

  private @SynId int variant() {
    int position = in.position();
    Directive directive = knownDirective();
    SynList clauses = new SynList();
    afterName(directive, clauses);
    return syn.newOpenmp(position, directive, clauses.toArray(), EMPTY);
  }

  /** A keyword wins over a variable of its name. */
  private @SynId int modifier(Clause clause) {
    int position = in.position();
    Modifier unspelt = null;
    for (Modifier modifier : clause.modifiers()) {
      String spelling = Directives.spelling(modifier);
      boolean isSpelt =
          switch (modifier.form()) {
            case WORD -> in.word(spelling);
            case INTEGER, VALUE, EXPRESSIONS, NAME, ITERATORS -> in.word(spelling + "(");
            case OPERATION, DIRECTIVE, SELECTOR -> false;
          };
      if (isSpelt) {
        return syn.newModifier(position, modifier, spelledOperands(modifier));
      }
      unspelt = isBare(modifier) ? modifier : unspelt;
    }
    if (unspelt == null) {
      throw in.expected(
          clause.modifiers().stream()
              .map(modifier -> Directives.spelling(modifier).toUpperCase(Locale.ROOT))
              .collect(Collectors.joining(", ", "one of ", "")));
    }
    return syn.newModifier(
        position,
        unspelt,
        switch (unspelt.form()) {
          case OPERATION -> one(grammar.entities.reductionOperation());
          case DIRECTIVE -> one(directiveName());
          case SELECTOR -> selector();
          default -> one(expression());
        });
  }

  private static boolean isBare(Modifier modifier) {
    return switch (modifier.form()) {
      case VALUE, OPERATION, DIRECTIVE, SELECTOR -> true;
      case WORD, INTEGER, EXPRESSIONS, NAME, ITERATORS -> false;
    };
  }

  private @SynId int[] spelledOperands(Modifier modifier) {
    return switch (modifier.form()) {
      case WORD -> EMPTY;
      case NAME -> one(parenthesized(this::name));
      case ITERATORS -> parenthesizedList(this::iterator);
      case EXPRESSIONS -> parenthesizedList(this::expression);
      default -> one(parenthesized(this::expression));
    };
  }

  private @SynId int iterator() {
    int position = in.position();
    int type = NONE;
    if (!in.atSpecifier()) {
      type = typeSpec();
      in.accept(':', ':');
    }
    int name = name();
    in.expect('=');
    int first = expression();
    in.expect(':');
    int last = expression();
    return syn.newIterator(position, type, name, first, last, in.accept(':') ? expression() : NONE);
  }

  private @SynId int[] selector() {
    SynList traits = new SynList();
    do {
      TraitSet set =
          Arrays.stream(TraitSet.values())
              .filter(each -> in.specifier(each.name().toLowerCase(Locale.ROOT)))
              .findFirst()
              .orElseThrow(
                  () ->
                      in.expected("CONSTRUCT=, DEVICE=, TARGET_DEVICE=, IMPLEMENTATION= or USER="));
      in.expect('{');
      traits.addAll(list(() -> trait(set)));
      in.close('}');
    } while (in.accept(','));
    return traits.toArray();
  }

  /** The clauses of a SIMD trait choose among vector variants, of which there are none. */
  private @SynId int trait(TraitSet set) {
    int position = in.position();
    String name = in.name();
    int score = NONE;
    @SynId int[] properties = EMPTY;
    if (set == TraitSet.CONSTRUCT && in.at('(')) {
      in.moveTo(in.afterBrackets(in.index()));
    } else if (in.accept('(')) {
      if (in.find(in.index(), ":") >= 0 && in.word("score(")) {
        score = parenthesized(this::expression);
        in.expect(':');
      }
      properties = list(this::expression);
      in.close(')');
    }
    return syn.newTrait(position, set, name, score, properties);
  }

  /** The operation, the combiner, and then the types. */
  private @SynId int[] declaredReduction() {
    int operation = grammar.entities.reductionOperation();
    in.expect(':');
    @SynId int[] types = list(this::typeSpec);
    in.close(':');
    SynList parts = new SynList();
    parts.add(operation);
    parts.add(action());
    parts.addAll(types);
    return parts.toArray();
  }

  /** The identifier, the variable and the type. */
  private @SynId int[] declaredMapper() {
    int identifier = syn.newName(in.position(), "default");
    if (!in.isDoubleColon(in.find(in.index(), ":"))) {
      identifier = name();
      in.expect(':');
    }
    int type = typeSpec();
    in.expect(':');
    in.expect(':');
    return new @SynId int[] {identifier, name(), type};
  }

  private @SynId int typeSpec() {
    int start = in.index();
    boolean declared = in.word("type(");
    in.moveTo(start);
    return declared ? grammar.typeSpecs.declared() : grammar.typeSpecs.bare();
  }

  /** An assignment, or a call without its keyword. */
  private @SynId int action() {
    return in.find(in.index(), "=") >= 0
        ? grammar.actions.assignment()
        : grammar.actions.call(in.position());
  }
}
