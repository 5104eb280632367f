package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Derived types with their bindings, structures, unions and enumerations. */
final class ParseTypeDefinitions extends AbstractParser {
  /** What the first statement of a definition says; a faulty one leaves it incomplete. */
  private static final class Header {
    @SynId int name = NONE;
    @SynId int[] attributes = EMPTY;
    @SynId int[] list = EMPTY;
  }

  ParseTypeDefinitions(Grammar grammar) {
    super(grammar);
  }

  @SynId
  int derivedType() {
    int position = statements.position();
    Header header = new Header();
    finish(
        () -> {
          header.attributes = grammar.entities.attributes(ParseEntities.OF_TYPES);
          header.name = name();
          header.list = optionalList(this::name);
        });
    @SynId int[] components = components(StatementKind.END_TYPE);
    SynList bindings = new SynList();
    if (statements.at(StatementKind.CONTAINS)) {
      grammar.blocks.inertLabel();
      finish(() -> {});
      while (atMember(StatementKind.END_TYPE)) {
        binding(bindings);
      }
    }
    grammar.blocks.endDefinition(StatementKind.END_TYPE, StatementKind.TYPE, position, header.name);
    return syn.newTypeDefinition(
        position, header.name, header.attributes, header.list, components, bindings.toArray());
  }

  /**
   * Whether the statement can be inside a definition. Skips directives, which mean nothing there.
   */
  private boolean atMember(StatementKind closer) {
    while (statements.at(StatementKind.DIRECTIVE)) {
      statements.advance();
    }
    StatementKind kind = statements.kind();
    if (kind == closer
        || kind.role == StatementKind.Role.CLOSER
        || kind.endsAllConstructs()
        || kind.isExecutable()) {
      return false;
    }
    grammar.blocks.inertLabel();
    return true;
  }

  private @SynId int[] components(StatementKind closer) {
    statements.enter();
    SynList components = new SynList();
    boolean inType = closer == StatementKind.END_TYPE;
    while (atMember(closer)) {
      StatementKind kind = statements.kind();
      boolean allowed =
          switch (kind) {
            case TYPE_DECLARATION, RECORD -> true;
            case PROCEDURE -> inType;
            case ATTRIBUTE -> inType && (isBare("private") || isBare("sequence"));
            case STRUCTURE, PARAMETER -> !inType;
            default -> false;
          };
      if (kind == StatementKind.UNION) {
        components.add(union());
      } else if (allowed) {
        grammar.specifications.specification(components);
      } else {
        grammar.blocks.misplaced("among the components of a type");
      }
    }
    statements.leave();
    return components.toArray();
  }

  private boolean isBare(String keyword) {
    statements.rewind();
    return in.word(keyword) && in.atEnd();
  }

  private void binding(SynList into) {
    int position = statements.position();
    if (statements.at(StatementKind.PROCEDURE)) {
      addPresent(into, statement(this::specificBindings));
    } else if (statements.at(StatementKind.FINAL)) {
      in.accept(':', ':');
      addPresent(into, statement(() -> syn.newFinal(position, list(this::name))));
    } else if (statements.at(StatementKind.GENERIC)
        || (statements.at(StatementKind.ATTRIBUTE) && isBare("private"))) {
      grammar.specifications.specification(into);
    } else {
      grammar.blocks.misplaced("among the bindings of a type");
    }
  }

  private @SynId int specificBindings() {
    int model = in.at('(') ? parenthesized(this::name) : NONE;
    boolean hasColons = grammar.entities.atColons();
    @SynId int[] attributes = grammar.entities.attributes(ParseEntities.OF_BINDINGS);
    return syn.newBindings(
        statements.position(),
        model,
        attributes,
        grammar.entities.afterColons(
            hasColons, list(() -> grammar.entities.withArrow(this::name))));
  }

  @SynId
  int structure() {
    int position = statements.position();
    extension(position, "STRUCTURE");
    Header header = new Header();
    finish(
        () -> {
          header.name = in.at('/') ? grammar.entities.slashedName() : NONE;
          header.list = header.name != NONE && in.atEnd() ? EMPTY : list(grammar.entities::entity);
        });
    grammar.specifications.noteRecords(header.list);
    @SynId int[] components = components(StatementKind.END_STRUCTURE);
    grammar.blocks.endDefinition(
        StatementKind.END_STRUCTURE, StatementKind.STRUCTURE, position, header.name);
    return syn.newStructure(position, header.name, header.list, components);
  }

  private @SynId int union() {
    int position = statements.position();
    extension(position, "UNION");
    finish(() -> {});
    SynList maps = new SynList();
    while (atMember(StatementKind.END_UNION)) {
      if (statements.at(StatementKind.MAP)) {
        maps.add(map());
      } else {
        grammar.blocks.misplaced("in a UNION outside a MAP");
      }
    }
    grammar.blocks.endDefinition(StatementKind.END_UNION, StatementKind.UNION, position, NONE);
    return syn.newUnion(position, maps.toArray());
  }

  private @SynId int map() {
    int position = statements.position();
    finish(() -> {});
    @SynId int[] components = components(StatementKind.END_MAP);
    grammar.blocks.endDefinition(StatementKind.END_MAP, StatementKind.MAP, position, NONE);
    return syn.newMap(position, components);
  }

  @SynId
  int enumeration() {
    int position = statements.position();
    StatementKind opener = statements.kind();
    boolean interoperable = opener == StatementKind.ENUM;
    StatementKind closer =
        interoperable ? StatementKind.END_ENUM : StatementKind.END_ENUMERATION_TYPE;
    Header header = new Header();
    finish(
        () -> {
          if (interoperable) {
            in.expect(',');
            in.expectKeyword("bind(");
            in.expect('(');
            in.expectKeyword("c");
            in.expect(')');
            header.name = in.accept(':', ':') ? name() : NONE;
          } else {
            header.attributes = grammar.entities.attributes(ParseEntities.ACCESS);
            header.name = name();
          }
        });
    SynList enumerators = new SynList();
    while (atMember(closer)) {
      if (statements.at(StatementKind.ENUMERATOR)) {
        boolean hasColons = in.accept(':', ':');
        finish(
            () ->
                enumerators.addAll(
                    grammar.entities.afterColons(hasColons, list(this::enumerator))));
      } else {
        grammar.blocks.misplaced("in an enumeration");
      }
    }
    grammar.blocks.endDefinition(closer, opener, position, header.name);
    return syn.newEnum(
        position, interoperable, header.name, header.attributes, enumerators.toArray());
  }

  private @SynId int enumerator() {
    return grammar.entities.initialized(name(), in.accept('=') ? expression() : NONE, false);
  }
}
