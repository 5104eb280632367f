package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.runtime.RuntimeEntry;

/** The procedures of ISO_C_BINDING. A C_PTR or C_FUNPTR is a structure that holds one address. */
public final class ExpandCPointers extends AbstractExpander implements IntrinsicFamily {
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Variables variables;
  private final Strings strings;
  private final Temporaries temporaries;
  private final OptionalArguments optionals;

  public ExpandCPointers(
      ProcedureContext context,
      ArrayValues values,
      Descriptors descriptors,
      Variables variables,
      Strings strings,
      Temporaries temporaries,
      OptionalArguments optionals) {
    super(context);
    this.values = values;
    this.descriptors = descriptors;
    this.variables = variables;
    this.strings = strings;
    this.temporaries = temporaries;
    this.optionals = optionals;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    return switch (id) {
      case C_LOC -> located(argument(reference, 0), ast.type(reference));
      case C_ASSOCIATED -> register(associated(argument(reference, 0), argument(reference, 1)));
      case F_C_STRING -> terminated(argument(reference, 0), argument(reference, 1));
      default -> null;
    };
  }

  @Override
  public boolean subroutine(Intrinsic id, @AstId int reference) {
    if (id == Intrinsic.C_F_STRPOINTER) {
      pointAtString(argument(reference, 0), argument(reference, 1), argument(reference, 2));
      return true;
    }
    if (id != Intrinsic.C_F_POINTER) {
      return false;
    }
    int address = addressIn(view(argument(reference, 0)));
    Slot pointer = slotOf(argument(reference, 1));
    if (comp.symbols.isProcedure(pointer.object())) {
      emit.assign(dataAddress(pointer), address);
      return true;
    }
    int rank = comp.symbols.rank(pointer.object());
    @AstId int[] extents = elements(argument(reference, 2), rank);
    Arrays.setAll(extents, dim -> emit.save(ops.max(extents[dim], build.zero)));
    View data =
        values.contiguous(
            syms.type(pointer.object()),
            address,
            variables.declaredLength(pointer.object()),
            comp.shapes.ofExtents(extents),
            Origin.PRIVATE);
    descriptors.associate(pointer, data.withLowers(elements(argument(reference, 3), rank)));
    return true;
  }

  private View terminated(@AstId int string, @AstId int asIs) {
    View text = values.pin(view(string));
    int keepsBlanks = scalarOr(asIs, build.logical(false));
    int length = emit.save(ops.select(keepsBlanks, text.length(), strings.trimmedLength(text)));
    View result =
        temporaries.allocate(
            types.characterOfUnknownLength(1), emit.save(ops.plusConstant(length, 1)), NONE);
    strings.assign(result, text);
    emit.assign(strings.characterAt(result, length), build.zero);
    return result;
  }

  private void pointAtString(@AstId int source, @AstId int pointer, @AstId int count) {
    View given = view(source);
    int address = given.isScalar() ? addressIn(given) : emit.save(given.address());
    int most = scalarOr(count, values.size(given));
    int length = emit.save(emit.runtime(RuntimeEntry.STRING_C_LENGTH, address, most));
    descriptors.associate(
        slotOf(pointer), View.scalar(ast.type(pointer), address, length, Origin.PRIVATE));
  }

  /** The elements of a vector of bounds; ones if it is absent. */
  private @AstId int[] elements(@AstId int vector, int count) {
    Value values =
        optionals.valueOr(vector, register(build.one), comp.shapes.ofConstantExtents(count));
    AstList elements = new AstList();
    for (int i = 0; i < count; i++) {
      elements.add(emit.save(build.toIndex(load(at(values, build.index(i))))));
    }
    return elements.toArray();
  }

  private Value located(@AstId int object, @DtypeId int type) {
    int address = locationOf(object);
    View result = temporaries.allocate(type, NONE, NONE);
    emit.assign(ops.memory(types.address, result.address(), result.origin()), address);
    return result;
  }

  private @AstId int associated(@AstId int first, @AstId int second) {
    int address = addressIn(view(first));
    int answer = emit.variableHolding("associated", ops.notNull(address));
    emit.when(
        emit.save(presence(second)),
        () -> emit.assign(answer, ops.and(answer, ops.equal(address, addressIn(view(second))))));
    return answer;
  }

  private @AstId int addressIn(View pointer) {
    return emit.save(ops.memory(types.address, pointer.address(), pointer.origin()));
  }
}
