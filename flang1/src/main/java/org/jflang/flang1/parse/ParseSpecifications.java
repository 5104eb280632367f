package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynBaseType;
import org.jflang.flang1.tables.SynImportForm;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynModuleNature;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.text.Ascii;

/** Type declarations, attribute statements, IMPLICIT, USE and IMPORT. */
final class ParseSpecifications extends AbstractParser {
  private static final Set<SynAttribute> WITH_STATEMENTS = withStatements();

  ParseSpecifications(Grammar grammar) {
    super(grammar);
  }

  private static Set<SynAttribute> withStatements() {
    Set<SynAttribute> attributes = EnumSet.copyOf(ParseEntities.OF_ENTITIES);
    attributes.add(SynAttribute.SEQUENCE);
    return attributes;
  }

  /** Parses the current specification statement, or the whole block that it opens. */
  void specification(SynList into) {
    ParseStorage storage = grammar.storage;
    ParseTypeDefinitions definitions = grammar.typeDefinitions;
    switch (statements.kind()) {
      case TYPE_DECLARATION -> addPresent(into, statement(this::typeDeclaration));
      case ATTRIBUTE -> addPresent(into, statement(this::attributeStatement));
      case PARAMETER -> addPresent(into, statement(this::parameters));
      case PROCEDURE -> addPresent(into, statement(this::procedureDeclaration));
      case IMPLICIT -> addPresent(into, statement(this::implicit));
      case USE -> addPresent(into, statement(this::use));
      case IMPORT -> addPresent(into, statement(this::imports));
      case OPTIONS -> addPresent(into, statement(this::options));
      case RECORD -> finish(() -> records(into));
      case COMMON -> addPresent(into, statement(storage::common));
      case EQUIVALENCE -> addPresent(into, statement(storage::equivalence));
      case GENERIC -> addPresent(into, statement(grammar.interfaces::generic));
      case INTERFACE, ABSTRACT_INTERFACE -> into.add(grammar.interfaces.block());
      case TYPE -> into.add(definitions.derivedType());
      case STRUCTURE -> into.add(definitions.structure());
      case ENUM, ENUMERATION_TYPE -> into.add(definitions.enumeration());
      default -> grammar.blocks.misplaced("here");
    }
  }

  private @SynId int typeDeclaration() {
    statements.rewind();
    int type = grammar.typeSpecs.declared();
    if (atLoneComma()) {
      if (!syn.is(type, SynKind.INTRINSIC_TYPE)
          || syn.intrinsicTypeBase(type) != SynBaseType.CHARACTER) {
        extension(in.position(), "a comma after the type");
      }
      in.skip();
    }
    boolean hasColons = grammar.entities.atColons();
    @SynId int[] attributes = grammar.entities.attributes(ParseEntities.OF_ENTITIES);
    return declaration(
        statements.position(),
        type,
        attributes,
        grammar.entities.afterColons(hasColons, list(grammar.entities::entity)));
  }

  /** Whether a comma is followed by a name, rather than by an attribute that lacks its colons. */
  private boolean atLoneComma() {
    int comma = in.index();
    if (!in.at(',') || in.isDoubleColon(in.find(comma, ":"))) {
      return false;
    }
    in.skip();
    boolean attribute = grammar.entities.takeKeyword(ParseEntities.OF_ENTITIES) != null;
    int next = in.at('(') ? in.charAt(in.afterBrackets(in.index())) : in.peek();
    in.moveTo(comma);
    return !(attribute && in.isFreeForm() && Ascii.isNameStart(next));
  }

  private @SynId int declaration(
      @Position int position, @SynId int type, @SynId int[] attributes, @SynId int[] entities) {
    if (syn.is(type, SynKind.DERIVED_TYPE)) {
      noteRecords(entities);
      grammar.dottedNames.noteType(syn.nameText(syn.derivedTypeName(type)));
    }
    return syn.newTypeDeclaration(position, type, attributes, entities);
  }

  void noteRecords(@SynId int[] entities) {
    for (@SynId int entity : entities) {
      grammar.dottedNames.noteRecord(syn.nameText(syn.entityName(entity)));
    }
  }

  private void records(SynList into) {
    extension(statements.position(), "RECORD");
    do {
      int position = in.position();
      int type = syn.newDerivedType(position, false, grammar.entities.slashedName(), EMPTY);
      SynList entities = new SynList();
      do {
        entities.add(grammar.entities.shaped());
      } while (in.accept(',') && !in.at('/'));
      into.add(declaration(position, type, EMPTY, entities.toArray()));
    } while (in.at('/'));
  }

  private @SynId int attributeStatement() {
    statements.rewind();
    int position = in.position();
    SynAttribute which = grammar.entities.takeKeyword(WITH_STATEMENTS);
    if (which == SynAttribute.POINTER && in.at('(')) {
      return grammar.storage.crayPointers();
    }
    boolean takesBounds = which == SynAttribute.DIMENSION || which == SynAttribute.CODIMENSION;
    int attribute =
        takesBounds
            ? syn.newAttribute(position, which, NONE)
            : grammar.entities.attribute(position, which);
    boolean isAccess = ParseEntities.ACCESS.contains(which);
    boolean mayBeBare =
        isAccess
            || which == SynAttribute.SAVE
            || which == SynAttribute.AUTOMATIC
            || which == SynAttribute.STATIC;
    if (which == SynAttribute.SEQUENCE || (mayBeBare && in.atEnd())) {
      return syn.newAttributeStatement(position, attribute, EMPTY, EMPTY);
    }
    in.accept(':', ':');
    SynList entities = new SynList();
    SynList blocks = new SynList();
    do {
      if (in.at('/') && takesCommonBlocks(which)) {
        blocks.add(grammar.entities.commonName());
      } else {
        entities.add(
            isAccess ? grammar.entities.plain(grammar.entities.genericName()) : attributed(which));
      }
    } while (in.accept(','));
    return syn.newAttributeStatement(position, attribute, entities.toArray(), blocks.toArray());
  }

  private static boolean takesCommonBlocks(SynAttribute which) {
    return which == SynAttribute.SAVE
        || which == SynAttribute.BIND
        || which == SynAttribute.VOLATILE;
  }

  private @SynId int attributed(SynAttribute which) {
    int entity =
        switch (which) {
          case ALLOCATABLE, CODIMENSION, DIMENSION, POINTER, TARGET -> grammar.entities.shaped();
          default -> grammar.entities.plain(name());
        };
    if (which == SynAttribute.DIMENSION && syn.entityShape(entity) == NONE) {
      throw in.expected("the bounds in parentheses");
    } else if (which == SynAttribute.CODIMENSION && syn.entityCoshape(entity) == NONE) {
      throw in.expected("the cobounds in brackets");
    }
    return entity;
  }

  private @SynId int parameters() {
    int position = statements.position();
    if (!in.at('(')) {
      extension(position, "PARAMETER without parentheses");
      return syn.newTypelessParameter(position, list(this::namedConstant));
    }
    int attribute = syn.newAttribute(position, SynAttribute.PARAMETER, NONE);
    return syn.newAttributeStatement(
        position, attribute, parenthesizedList(this::namedConstant), EMPTY);
  }

  private @SynId int namedConstant() {
    int name = name();
    in.expect('=');
    return grammar.entities.initialized(name, expression(), false);
  }

  private @SynId int procedureDeclaration() {
    int model =
        !in.at('(') || in.accept('(', ')') ? NONE : parenthesized(grammar.typeSpecs::typeOrName);
    @SynId int[] attributes = grammar.entities.attributes(ParseEntities.OF_ENTITIES);
    @SynId int[] entities = list(() -> grammar.entities.withArrow(this::designator));
    return syn.newProcedureDeclaration(statements.position(), model, attributes, entities);
  }

  private @SynId int implicit() {
    if (!in.word("none")) {
      return syn.newImplicit(statements.position(), list(this::implicitRule));
    }
    boolean types = false;
    boolean externals = false;
    if (in.accept('(') && !in.accept(')')) {
      do {
        int position = in.position();
        boolean isType = in.word("type");
        if (!isType && !in.word("external")) {
          throw in.expected("TYPE or EXTERNAL");
        }
        if (isType ? types : externals) {
          messages.formRule(position, "IMPLICIT NONE names each of TYPE and EXTERNAL at most once");
        }
        types |= isType;
        externals |= !isType;
      } while (in.accept(','));
      in.close(')');
    }
    return syn.newImplicitNone(statements.position(), types || !externals, externals);
  }

  private @SynId int implicitRule() {
    int position = in.position();
    int type = grammar.typeSpecs.beforeLetters();
    StringBuilder letters = new StringBuilder();
    in.expect('(');
    do {
      int rangePosition = in.position();
      char first = letter();
      char last = in.accept('-') ? letter() : first;
      // Old code ends the alphabet with $ or _.
      char lastLetter = Ascii.isLetter(first) && !Ascii.isLetter(last) ? 'z' : last;
      if (lastLetter < first) {
        messages.backwardLetters(rangePosition, String.valueOf(first), String.valueOf(last));
      }
      for (char letter = first; letter <= lastLetter; letter++) {
        letters.append(letter);
      }
      if (last != lastLetter) {
        letters.append(last);
      }
    } while (in.accept(','));
    in.close(')');
    return syn.newImplicitRule(position, type, letters.toString());
  }

  private char letter() {
    if (!in.atName() || in.endOfName(in.index()) != in.index() + 1) {
      throw in.expected("a letter");
    }
    return in.name().charAt(0);
  }

  private @SynId int use() {
    SynModuleNature nature = SynModuleNature.ANY;
    if (in.accept(',')) {
      if (in.word("intrinsic")) {
        nature = SynModuleNature.INTRINSIC;
      } else if (in.word("non_intrinsic")) {
        nature = SynModuleNature.NON_INTRINSIC;
      } else {
        throw in.expected("INTRINSIC or NON_INTRINSIC");
      }
    }
    if (!in.accept(':', ':') && nature != SynModuleNature.ANY) {
      throw in.expected("'::'");
    }
    int name = name();
    grammar.dottedNames.noteUse(
        new ModuleRecords.Use(syn.nameText(name), nature, false, syn.position(name)));
    if (!in.accept(',')) {
      return syn.newUse(statements.position(), nature, name, false, EMPTY);
    }
    boolean only = in.prefix("only :");
    @SynId int[] items = only && in.atEnd() ? EMPTY : list(() -> useItem(only));
    return syn.newUse(statements.position(), nature, name, only, items);
  }

  private @SynId int useItem(boolean only) {
    int position = in.position();
    int first = grammar.entities.genericName();
    if (in.accept('=', '>')) {
      int remote = grammar.entities.genericName();
      if (!Operators.mayBeRenamed(syn.nameText(first))
          || !Operators.mayBeRenamed(syn.nameText(remote))) {
        messages.formRule(position, "only a name or a defined operator can be renamed");
      }
      return syn.newUseItem(position, first, remote);
    } else if (!only) {
      throw in.expected("'=>', or ONLY: before the list");
    }
    return syn.newUseItem(position, NONE, first);
  }

  private @SynId int imports() {
    int position = statements.position();
    if (!in.accept(',')) {
      boolean listed = in.accept(':', ':') || !in.atEnd();
      return syn.newImport(
          position, SynImportForm.PLAIN, listed ? list(grammar.entities::genericName) : EMPTY);
    } else if (in.prefix("only :")) {
      return syn.newImport(position, SynImportForm.ONLY, list(grammar.entities::genericName));
    } else if (in.word("none")) {
      return syn.newImport(position, SynImportForm.NOTHING, EMPTY);
    } else if (in.word("all")) {
      return syn.newImport(position, SynImportForm.ALL, EMPTY);
    }
    throw in.expected("ONLY, NONE or ALL");
  }

  private @SynId int options() {
    extension(statements.position(), "OPTIONS");
    SynList switches = new SynList();
    do {
      in.expect('/');
      switches.add(in.atSpecifier() ? grammar.lists.keyword(this::optionValue) : name());
    } while (in.at('/'));
    return syn.newOptions(statements.position(), switches.toArray());
  }

  /** A list such as {@code (overflow, bounds)} becomes an array constructor of names. */
  private @SynId int optionValue() {
    if (in.at('(')) {
      return syn.newArrayConstructor(in.position(), NONE, parenthesizedList(this::name));
    }
    return in.atDigit() ? grammar.literals.plainInteger() : name();
  }
}
