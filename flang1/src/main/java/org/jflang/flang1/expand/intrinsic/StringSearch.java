package org.jflang.flang1.expand.intrinsic;

import java.util.function.IntUnaryOperator;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.RuntimeEntry;

/** A reference to INDEX, SCAN or VERIFY. A constant set of characters becomes a table. */
final class StringSearch extends AbstractExpander {
  private static final int CODES = 256;

  private final Strings strings;
  private final Intrinsic id;
  private final @AstId int reference;

  StringSearch(ProcedureContext context, Strings strings, Intrinsic id, @AstId int reference) {
    super(context);
    this.strings = strings;
    this.id = id;
    this.reference = reference;
  }

  @AstId
  int position(View string, View sought, @AstId int isBack) {
    int back = ops.select(isBack, build.one, build.zero);
    String text = constantArgument(0);
    if (id != Intrinsic.VERIFY
        && sought.length() == build.one
        && back == build.zero
        && text != null
        && text.length() < CODES
        && applies(Optimization.SEARCH_TABLES)) {
      return lookUp(table(code -> text.indexOf(code) + 1), sought);
    }
    String set = id == Intrinsic.INDEX ? null : constantArgument(1);
    // The library finds one character faster.
    if (set != null
        && (id == Intrinsic.VERIFY || set.length() > 1)
        && applies(Optimization.SEARCH_TABLES)) {
      int marks = table(code -> (set.indexOf(code) >= 0) == (id == Intrinsic.SCAN) ? 1 : 0);
      return string.length() == build.one
          ? lookUp(marks, string)
          : emit.runtime(
              RuntimeEntry.STRING_FIND_MARKED, string.address(), string.length(), marks, back);
    }
    RuntimeEntry entry =
        switch (id) {
          case SCAN -> RuntimeEntry.STRING_SCAN;
          case VERIFY -> RuntimeEntry.STRING_VERIFY;
          default -> RuntimeEntry.STRING_INDEX;
        };
    int kind = build.index(types.kind(string.type()));
    return emit.runtime(
        entry, string.address(), string.length(), sought.address(), sought.length(), back, kind);
  }

  /** Null unless it is a constant scalar of the default kind. */
  private String constantArgument(int position) {
    int value = ast.alias(argument(reference, position));
    return comp.consts.is(value, ConstKind.CHARACTER) && types.kind(comp.consts.type(value)) == 1
        ? comp.consts.characterBytes(value)
        : null;
  }

  private @AstId int table(IntUnaryOperator entry) {
    char[] bytes = new char[CODES];
    for (int code = 0; code < CODES; code++) {
      bytes[code] = (char) entry.applyAsInt(code);
    }
    return ops.text(new String(bytes));
  }

  private @AstId int lookUp(@AstId int table, View character) {
    int code = unsigned(strings.characterAt(character, build.zero));
    return emit.save(
        unsigned(ops.memory(types.integer(1), ops.offset(table, code), Origin.PRIVATE)));
  }

  private @AstId int unsigned(@AstId int oneByte) {
    return ops.machine(types.index, IlmConversion.UNSIGNED, oneByte);
  }
}
