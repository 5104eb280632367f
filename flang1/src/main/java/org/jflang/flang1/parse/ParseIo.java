package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Set;
import org.jflang.flang1.source.Statement;
import org.jflang.flang1.tables.SynIoVerb;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Input and output statements. */
final class ParseIo extends AbstractParser {
  private static final Set<String> BARE_WORDS = Set.of("readonly", "shared", "noshared");

  ParseIo(Grammar grammar) {
    super(grammar);
  }

  @SynId
  int transfer(StatementKind kind, @Position int position) {
    return switch (kind) {
      case PRINT -> shortForm(position, SynIoVerb.WRITE);
      case TYPE_AS_PRINT -> {
        extension(position, "TYPE as PRINT");
        yield shortForm(position, SynIoVerb.WRITE);
      }
      case ACCEPT -> {
        extension(position, "ACCEPT");
        yield shortForm(position, SynIoVerb.READ);
      }
      case READ ->
          atControlList()
              ? withItems(position, SynIoVerb.READ, "unit", "fmt")
              : shortForm(position, SynIoVerb.READ);
      case WRITE -> withItems(position, SynIoVerb.WRITE, "unit", "fmt");
      case ENCODE, DECODE -> {
        extension(position, kind.title());
        yield withItems(position, SynIoVerb.valueOf(kind.name()), "count", "fmt", "unit");
      }
      case INQUIRE -> withItems(position, SynIoVerb.INQUIRE, "unit");
      case END_FILE -> onUnit(position, SynIoVerb.ENDFILE);
      case OPEN, CLOSE, WAIT -> {
        SynIoVerb verb = SynIoVerb.valueOf(kind.name());
        yield syn.newIo(position, verb, specifiers("unit"), EMPTY);
      }
      case BACKSPACE, REWIND, FLUSH -> onUnit(position, SynIoVerb.valueOf(kind.name()));
      default -> throw new IllegalArgumentException("not an action statement: " + kind);
    };
  }

  /** A format may start with a parenthesis too: {@code read ('(i' // w) // ')', n}. */
  private boolean atControlList() {
    if (!in.at('(')) {
      return false;
    }
    int after = in.charAt(in.afterBrackets(in.index()));
    boolean oneItem = in.find(in.index() + 1, ",=") < 0;
    return !(after == '/' || (after == ',' && oneItem && in.peekNext() == Statement.STRING));
  }

  private @SynId int shortForm(@Position int position, SynIoVerb verb) {
    int unit = implied("unit", syn.newStar(position));
    if (in.atEnd()) {
      throw in.expected("a format or '*'");
    }
    int format = implied("fmt", value("fmt"));
    @SynId int[] items = EMPTY;
    if (!in.atEnd()) {
      in.expect(',');
      items =
          in.atEnd() && syn.is(syn.keywordValue(format), SynKind.STAR)
              ? trailingComma()
              : grammar.lists.items();
    }
    return syn.newIo(position, verb, new @SynId int[] {unit, format}, items);
  }

  private @SynId int[] trailingComma() {
    extension(in.position(), "a comma before an empty list");
    return EMPTY;
  }

  private @SynId int withItems(@Position int position, SynIoVerb verb, String... positional) {
    @SynId int[] specifiers = specifiers(positional);
    if (in.accept(',')) {
      extension(in.position(), "a comma before the list of items");
    }
    return syn.newIo(position, verb, specifiers, in.atEnd() ? EMPTY : grammar.lists.items());
  }

  private @SynId int onUnit(@Position int position, SynIoVerb verb) {
    boolean listed = in.at('(') && "+-*/".indexOf(in.charAt(in.afterBrackets(in.index()))) < 0;
    @SynId
    int[] specifiers =
        listed ? specifiers("unit") : new @SynId int[] {implied("unit", expression())};
    return syn.newIo(position, verb, specifiers, EMPTY);
  }

  private @SynId int[] specifiers(String... positional) {
    in.expect('(');
    SynList specifiers = new SynList();
    boolean hasKeyword = false;
    do {
      int index = specifiers.size();
      if (in.atSpecifier()) {
        hasKeyword = true;
        String keyword = in.text(in.index(), in.endOfName(in.index()));
        specifiers.add(grammar.lists.keyword(() -> value(keyword)));
      } else if (index < positional.length) {
        if (hasKeyword) {
          messages.specifierKeyword(in.position());
        }
        specifiers.add(implied(positional[index], value(positional[index])));
      } else {
        specifiers.add(bareWord());
      }
    } while (in.accept(','));
    in.close(')');
    return specifiers.toArray();
  }

  private @SynId int bareWord() {
    int position = in.position();
    if (!BARE_WORDS.contains(in.text(in.index(), in.endOfName(in.index())))) {
      throw in.expected("a specifier and '='");
    }
    return syn.newKeyword(position, name(), syn.newLogicalLiteral(position, true, NONE));
  }

  private @SynId int value(String keyword) {
    boolean isLabel =
        switch (keyword) {
          case "err", "end", "eor" -> true;
          case "fmt" -> in.atDigit() && in.charAt(in.endOfDigits(in.index())) != '_';
          default -> false;
        };
    return isLabel ? label() : in.at('*') ? star() : expression();
  }

  private @SynId int implied(String keyword, @SynId int value) {
    int position = syn.position(value);
    return syn.newKeyword(position, syn.newName(position, keyword), value);
  }
}
