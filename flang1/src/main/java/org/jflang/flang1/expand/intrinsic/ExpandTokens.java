package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;

/** SPLIT and TOKENIZE. */
public final class ExpandTokens extends SubroutineFamily {
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Variables variables;
  private final Strings strings;
  private final Lifetimes lifetimes;

  public ExpandTokens(
      ProcedureContext context,
      ArrayValues values,
      Descriptors descriptors,
      Variables variables,
      Strings strings,
      Temporaries temporaries,
      Lifetimes lifetimes) {
    super(context, strings, temporaries);
    this.values = values;
    this.descriptors = descriptors;
    this.variables = variables;
    this.strings = strings;
    this.lifetimes = lifetimes;
  }

  @Override
  Code codeFor(Intrinsic id) {
    return switch (id) {
      case SPLIT -> this::split;
      case TOKENIZE -> this::tokenize;
      default -> null;
    };
  }

  private View pinned(@AstId int string) {
    return values.pin(view(string));
  }

  /** The characters between two positions, without those. */
  private View between(View string, @AstId int after, @AstId int before) {
    return View.scalar(
        string.type(),
        ops.offset(string.address(), ops.timesConstant(after, types.kind(string.type()))),
        emit.save(ops.max(ops.plusConstant(ops.minus(before, after), -1), build.zero)),
        string.origin());
  }

  private @AstId int scan(View string, View set, @AstId int back) {
    int kind = build.index(types.kind(set.type()));
    return emit.runtime(
        RuntimeEntry.STRING_SCAN,
        string.address(),
        string.length(),
        set.address(),
        set.length(),
        back,
        kind);
  }

  /** The position of the next delimiter, or the one just beyond the string. */
  private @AstId int next(View string, View set, @AstId int after) {
    int end = ops.plusConstant(string.length(), 1);
    int found = scan(between(string, after, end), set, build.zero);
    return emit.save(ops.select(ops.equal(found, build.zero), end, ops.plus(after, found)));
  }

  private void split(@AstId int[] arguments) {
    View string = pinned(arguments[0]);
    View set = pinned(arguments[1]);
    int variable = load(pinned(arguments[2]));
    int position = emit.save(build.toIndex(variable));
    emit.ifElse(
        scalarOr(arguments[3], build.logical(false)),
        () -> emit.assign(variable, scan(between(string, build.zero, position), set, build.one)),
        () -> emit.assign(variable, next(string, set, position)));
  }

  private interface Visitor {
    /** A token's number from 0, and the positions of the delimiters around it. */
    void visit(@AstId int token, @AstId int after, @AstId int before);
  }

  private void forEachToken(View string, View set, @AstId int count, Visitor visitor) {
    int position = emit.variableHolding("position", build.zero);
    emit.loop(
        count,
        token -> {
          int after = emit.save(position);
          int before = next(string, set, after);
          visitor.visit(token, after, before);
          emit.assign(position, before);
        });
  }

  private void tokenize(@AstId int[] arguments) {
    View string = pinned(arguments[0]);
    View set = pinned(arguments[1]);
    int count = emit.variableHolding("tokens", build.one);
    emit.loop(
        string.length(),
        i -> {
          int found = scan(between(string, i, ops.plusConstant(i, 2)), set, build.zero);
          emit.increase(count, found);
        });
    emit.settle(count);
    if (types.isCharacter(ast.type(arguments[2]))) {
      copyTokens(string, set, count, arguments[2], arguments[3]);
      return;
    }
    View first = reallocate(arguments[2], NONE, count);
    View last = reallocate(arguments[3], NONE, count);
    forEachToken(
        string,
        set,
        count,
        (token, after, before) -> {
          emit.assign(load(at(first, token)), ops.plusConstant(after, 1));
          emit.assign(load(at(last, token)), ops.plusConstant(before, -1));
        });
  }

  private void copyTokens(
      View string, View set, @AstId int count, @AstId int tokens, @AstId int separators) {
    int longest = emit.variableHolding("longest", build.zero);
    forEachToken(
        string,
        set,
        count,
        (token, after, before) ->
            emit.assign(longest, ops.max(longest, between(string, after, before).length())));
    View copies = reallocate(tokens, emit.settle(longest), count);
    forEachToken(
        string,
        set,
        count,
        (token, after, before) ->
            strings.assign((View) at(copies, token), between(string, after, before)));
    if (separators != NONE) {
      View delimiters = reallocate(separators, build.one, ops.plusConstant(count, -1));
      forEachToken(
          string,
          set,
          ops.plusConstant(count, -1),
          (token, after, before) ->
              strings.assign(
                  (View) at(delimiters, token),
                  between(string, ops.plusConstant(before, -1), ops.plusConstant(before, 1))));
    }
  }

  /** The length is for a character array that has none of its own. */
  private View reallocate(@AstId int array, @AstId int length, @AstId int count) {
    Slot slot = slotOf(array);
    int type = ast.type(array);
    int used =
        types.hasLengthForm(syms.type(slot.object()), LengthForm.DEFERRED)
            ? length
            : variables.view(slot).length();
    lifetimes.release(slot);
    int storage = scratch.onHeap(ops.times(count, values.elementBytes(type, used)));
    View data =
        values.contiguous(type, storage, used, comp.shapes.ofExtents(count), Origin.PRIVATE);
    descriptors.associate(slot, data);
    return data;
  }
}
