package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;

/** NEXT, PREVIOUS, and integers as values of enumeration and enum types. */
public final class ExpandEnumerations extends AbstractExpander implements IntrinsicFamily {
  private final ArrayValues values;
  private final Variables variables;
  private final Temporaries temporaries;

  public ExpandEnumerations(
      ProcedureContext context, ArrayValues values, Variables variables, Temporaries temporaries) {
    super(context);
    this.values = values;
    this.variables = variables;
    this.temporaries = temporaries;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    return switch (id) {
      case ENUM_VALUE -> values(ast.type(reference), argument(reference, 0), given -> given);
      case NEXT -> step(reference, 1);
      case PREVIOUS -> step(reference, -1);
      default -> null;
    };
  }

  /** Computes one integer from another. */
  private interface Mapping {
    @AstId
    int apply(@AstId int integer);
  }

  private Value step(@AstId int reference, int distance) {
    int type = ast.type(reference);
    int stat = argument(reference, 1);
    int last = build.index(distance > 0 ? types.enumerators(type) : 1);
    int hasStat = emit.save(presence(stat));
    emit.ifThen(hasStat, () -> emit.assign(scalar(stat), build.zero));
    return values(
        type,
        build.enumInteger(argument(reference, 0)),
        given -> {
          int isLast = emit.save(ops.equal(given, last));
          emit.ifThen(
              isLast,
              () ->
                  emit.ifElse(
                      hasStat,
                      () -> emit.assign(scalar(stat), build.one),
                      () ->
                          emit.fail(
                              distance > 0
                                  ? "NEXT of the last enumerator"
                                  : "PREVIOUS of the first enumerator")));
          return ops.select(isLast, given, ops.plusConstant(given, distance));
        });
  }

  private Value values(@DtypeId int type, @AstId int integers, Mapping mapping) {
    int component = syms.membersAt(comp.dtypes.derivedSym(type), 0);
    return values.elemental(
        type,
        NONE,
        elements -> {
          int integer = mapping.apply(emit.save(ops.convert(load(elements[0]), types.index)));
          View result = temporaries.allocate(type, NONE, NONE);
          emit.assign(load(variables.view(variables.slot(result, component))), integer);
          return result;
        },
        value(integers));
  }
}
