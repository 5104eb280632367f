package org.jflang.flang1.expand.memory;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.UnaryOperator;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ShdId;

/** Arguments of elemental references that may be absent at run time. */
public final class OptionalArguments extends AbstractExpander {
  private final ArrayValues values;
  private final Temporaries temporaries;
  private final ElementalOperations operations;

  public OptionalArguments(
      ProcedureContext context,
      ArrayValues values,
      Temporaries temporaries,
      ElementalOperations operations) {
    super(context);
    this.values = values;
    this.temporaries = temporaries;
    this.operations = operations;
  }

  /** An argument that may be absent, evaluated only if it is not. */
  public MaybeAbsent optional(@AstId int actual) {
    int present = emit.save(presence(actual));
    Value[] evaluated = new Value[1];
    emit.when(present, () -> evaluated[0] = pinned(value(actual)));
    return new MaybeAbsent(present, evaluated[0]);
  }

  private Value pinned(Value value) {
    return value instanceof View view ? values.pin(view) : value;
  }

  /**
   * An argument that may be absent.
   *
   * @param present a settled test
   * @param value to be used only where the test holds; null if it never does
   */
  public record MaybeAbsent(@AstId int present, Value value) {}

  /**
   * An argument of an elemental operation that may be absent, in which case each element is {@code
   * otherwise}, a scalar of its type and length. An array takes the shape of the other arguments.
   */
  public Value valueOr(@AstId int actual, Value otherwise, @ShdId int shape) {
    MaybeAbsent given = optional(actual);
    if (ast.alias(given.present()) != NONE) {
      return given.value() == null ? otherwise : given.value();
    }
    return valueOr(
        given, element -> operations.converted(element, otherwise.type()), otherwise, shape);
  }

  /** The same for an argument that has been evaluated, with what is to be made of each element. */
  public Value valueOr(
      MaybeAbsent given, UnaryOperator<Value> conversion, Value otherwise, @ShdId int shape) {
    Value fallback = values.settle(otherwise);
    Elements.Formula chosen =
        indices ->
            temporaries.choose(
                given.present(),
                otherwise.type(),
                otherwise.length(),
                () -> conversion.apply(at(given.value(), indices)),
                () -> fallback);
    return given.value().isScalar()
        ? chosen.at(new @AstId int[0])
        : new Elements(otherwise.type(), shape, otherwise.length(), given.value().reads(), chosen);
  }
}
