package org.jflang.flang2.codegen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jflang.flang2.target.CallPlan;
import org.jflang.flang2.target.CallingConvention;
import org.jflang.flang2.target.Shape;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ids.IlmInterfaceMap;
import org.jflang.shared.ilm.IlmExtension;
import org.jflang.shared.ilm.IlmInterface;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.target.Target;

/** Makes the one {@link Prototype} of each signature. */
final class Prototypes {
  private final IlmInterface table;
  private final Target target;
  private final CallingConvention convention;
  private final IlmInterfaceMap<Prototype> known = new IlmInterfaceMap<>();

  Prototypes(IlmInterface table, Target target) {
    this.table = table;
    this.target = target;
    convention = CallingConvention.of(target);
  }

  Prototype of(@IlmInterfaceId int signature) {
    Prototype prototype = known.get(signature);
    if (prototype == null) {
      prototype = make(signature);
      known.put(signature, prototype);
    }
    return prototype;
  }

  /** The prototype of a C function that takes and returns no records. */
  Prototype of(IlmType resultType, List<LlvmValue> operands) {
    Shape result = shape(resultType);
    List<Shape> arguments = operands.stream().map(operand -> shape(operand.type())).toList();
    List<String> promises = Collections.nCopies(arguments.size(), "");
    return new Prototype(
        result, "", arguments, promises, convention.plan(result, arguments), false);
  }

  private Shape shape(IlmType type) {
    return Shape.of(type, IlmExtension.SIGNED, target);
  }

  private Prototype make(@IlmInterfaceId int signature) {
    int resultSlot = table.signatureResult(signature);
    Shape result = Shape.of(table, resultSlot, target);
    List<Shape> arguments = new ArrayList<>();
    List<String> promises = new ArrayList<>();
    for (int slot : table.signatureParameters(signature)) {
      arguments.add(Shape.of(table, slot, target));
      promises.add(attributes(slot));
    }
    CallPlan plan = convention.plan(result, arguments);
    String resultPromises = resultSlot == Ids.NONE ? "" : attributes(resultSlot);
    return new Prototype(
        result, resultPromises, arguments, promises, plan, table.signatureVariadic(signature));
  }

  private String attributes(@IlmInterfaceId int slot) {
    int promises = table.slotPromises(slot);
    if (promises == Ids.NONE) {
      return table.slotChain(slot) ? "nest" : "";
    }
    StringJoiner words = new StringJoiner(" ");
    if (table.promisesNoAlias(promises)) {
      words.add("noalias");
    }
    if (table.promisesNoCapture(promises)) {
      words.add("nocapture");
    }
    if (table.promisesReadOnly(promises)) {
      words.add("readonly");
    }
    if (table.promisesReadableBytes(promises) > 0) {
      words.add("dereferenceable(" + table.promisesReadableBytes(promises) + ")");
    }
    if (table.promisesAlignment(promises) > 1) {
      words.add("align " + table.promisesAlignment(promises));
    }
    return words.toString();
  }
}
