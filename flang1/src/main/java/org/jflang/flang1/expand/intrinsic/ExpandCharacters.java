package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Read;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.memory.StringExpressions;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.runtime.RuntimeEntry;

/** The functions on strings. */
public final class ExpandCharacters extends ElementalFamily {
  private final ArrayValues values;
  private final Strings strings;
  private final Temporaries temporaries;
  private final StringExpressions stringExpressions;
  private final OptionalArguments optionals;

  public ExpandCharacters(
      ProcedureContext context,
      ArrayValues values,
      Strings strings,
      Temporaries temporaries,
      StringExpressions stringExpressions,
      ElementalOperations operations,
      OptionalArguments optionals) {
    super(context, values, operations, optionals);
    this.values = values;
    this.strings = strings;
    this.temporaries = temporaries;
    this.stringExpressions = stringExpressions;
    this.optionals = optionals;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    return switch (id) {
      case ADJUSTL, ADJUSTR -> adjusted(reference, id == Intrinsic.ADJUSTR);
      case CHAR -> character(reference);
      case ICHAR -> number(reference, s -> code((View) s[0]), operands(reference, 1));
      case LEN_TRIM ->
          number(
              reference,
              s -> strings.trimmedLength((View) s[0]),
              stringExpressions.unpadded(argument(reference, 0)));
      case INDEX, SCAN, VERIFY -> search(id, reference);
      case TRIM -> trimmed(reference);
      case REPEAT -> repeated(reference);
      case MAX -> extreme(reference, Operator.GT);
      case MIN -> extreme(reference, Operator.LT);
      default -> null;
    };
  }

  private interface Measure {
    @AstId
    int of(Value[] scalars);
  }

  private Value number(@AstId int reference, Measure measure, Value... operands) {
    int type = ast.type(reference);
    return values.elemental(
        type, NONE, scalars -> register(ops.convert(measure.of(scalars), type)), operands);
  }

  private @AstId int kindOf(Value string) {
    return build.index(types.kind(string.type()));
  }

  private @AstId int code(View string) {
    return ops.machine(
        types.integer(Long.BYTES), IlmConversion.UNSIGNED, strings.characterAt(string, build.zero));
  }

  private Value character(@AstId int reference) {
    int type = ast.type(reference);
    return values.elemental(
        type,
        build.one,
        scalars -> {
          View result = temporaries.allocate(type, build.one, NONE);
          emit.assign(strings.characterAt(result, build.zero), load(scalars[0]));
          return result;
        },
        operands(reference, 1));
  }

  private Value adjusted(@AstId int reference, boolean right) {
    Value string = value(argument(reference, 0));
    return values.elemental(
        string.type(),
        string.length(),
        scalars -> {
          View result = temporaries.allocate(string.type(), string.length(), NONE);
          emit.runtime(
              RuntimeEntry.STRING_ADJUST,
              result.address(),
              ((View) scalars[0]).address(),
              string.length(),
              right ? build.one : build.zero,
              kindOf(string));
          return result;
        },
        string);
  }

  private Value search(Intrinsic id, @AstId int reference) {
    Value string = stringExpressions.borrowed(argument(reference, 0));
    Value sought = stringExpressions.borrowed(argument(reference, 1));
    Value back = optional(argument(reference, 2), build.logical(false), string, sought);
    StringSearch search = new StringSearch(context, strings, id, reference);
    return number(
        reference,
        scalars -> search.position((View) scalars[0], (View) scalars[1], load(scalars[2])),
        string,
        sought,
        back);
  }

  /** The result is a copy only if its argument is a variable, which might change under it. */
  private Value trimmed(@AstId int reference) {
    View string = stringExpressions.trimmedPart(reference);
    if (string.reads().isEmpty()) {
      return string;
    }
    // Room for the whole of a short string is found in the frame, not on the heap.
    int whole = ast.type(argument(reference, 0));
    int room =
        types.hasVariableLength(whole) ? string.length() : build.index(types.constantLength(whole));
    View copy = temporaries.allocate(string.type(), room, NONE);
    emit.copyBytes(copy.address(), string.address(), values.elementBytes(string), false);
    return View.scalar(string.type(), copy.address(), string.length(), copy.origin());
  }

  private Value repeated(@AstId int reference) {
    View string = values.pin(view(argument(reference, 0)));
    int copies = index(argument(reference, 1));
    emit.ifThen(isNegative(copies), () -> emit.fail("REPEAT was given a negative NCOPIES"));
    int length = emit.save(ops.times(string.length(), copies));
    View result = temporaries.allocate(ast.type(reference), length, NONE);
    int bytes = values.elementBytes(string);
    emit.loop(
        ops.min(copies, length),
        i ->
            emit.copyBytes(
                ops.offset(result.address(), ops.times(i, bytes)), string.address(), bytes, false));
    return result;
  }

  private Value extreme(@AstId int reference, Operator beats) {
    int type = ast.type(reference);
    Value[] required = operands(reference, 2);
    List<OptionalArguments.MaybeAbsent> others = new ArrayList<>();
    int longest =
        emit.variableHolding("length", ops.max(required[0].length(), required[1].length()));
    for (int i = 2; i < argumentCount(reference); i++) {
      OptionalArguments.MaybeAbsent other = optionals.optional(argument(reference, i));
      emit.ifThen(
          other.present(), () -> emit.assign(longest, ops.max(longest, other.value().length())));
      others.add(other);
    }
    int length =
        types.hasVariableLength(type)
            ? emit.settle(longest)
            : build.index(types.constantLength(type));
    List<Read> reads = new ArrayList<>();
    int shape = values.commonShape(required);
    for (int i = 0; i < 2; i++) {
      others.add(
          i, new OptionalArguments.MaybeAbsent(build.logical(true), values.settle(required[i])));
    }
    for (OptionalArguments.MaybeAbsent candidate : others) {
      reads.addAll(candidate.value().reads());
      shape = shape == NONE ? candidate.value().shape() : shape;
    }
    Elements.Formula best = indices -> best(type, length, beats, others, indices);
    return shape == NONE
        ? best.at(new @AstId int[0])
        : new Elements(type, shape, length, reads, best);
  }

  private View best(
      @DtypeId int type,
      @AstId int length,
      Operator beats,
      List<OptionalArguments.MaybeAbsent> candidates,
      @AstId int[] indices) {

    View best = temporaries.allocate(type, length, NONE);
    strings.assign(best, (View) at(candidates.get(0).value(), indices));
    for (OptionalArguments.MaybeAbsent candidate : candidates.subList(1, candidates.size())) {
      emit.ifThen(
          candidate.present(),
          () -> {
            View string = (View) at(candidate.value(), indices);
            emit.ifThen(
                stringExpressions.compare(beats, string, best), () -> strings.assign(best, string));
          });
    }
    return best;
  }
}
