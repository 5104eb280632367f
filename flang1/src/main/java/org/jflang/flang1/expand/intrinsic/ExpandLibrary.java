package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.runtime.RuntimeType;

/**
 * GNU Fortran's procedures for the operating system. Each has a runtime entry named after it, which
 * takes numbers by value, strings with their lengths, and for an array storage of a fixed size.
 */
public final class ExpandLibrary extends SubroutineFamily {
  /** The most values that any of them stores. */
  private static final int VALUES = 13;

  private final ArrayValues values;
  private final Temporaries temporaries;

  public ExpandLibrary(
      ProcedureContext context, ArrayValues values, Strings strings, Temporaries temporaries) {
    super(context, strings, temporaries);
    this.values = values;
    this.temporaries = temporaries;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    int type = ast.type(reference);
    @AstId int[] arguments = comp.argt.arguments(ast.intrinsicArguments(reference));
    if (types.isCharacter(type)) {
      View text = temporaries.allocate(type, build.index(types.constantLength(type)), NONE);
      call(id, arguments, text.address(), text.length());
      return text;
    }
    int result = call(id, arguments);
    return register(
        ops.convert(
            types.isLogical(type) ? ops.less(ops.number(ast.type(result), 0), result) : result,
            type));
  }

  @Override
  Code codeFor(Intrinsic id) {
    return arguments -> {
      int last = arguments.length - 1;
      if (entry(id).result() == RuntimeType.VOID) {
        call(id, arguments);
      } else {
        define(arguments[last], call(id, Shapes.without(arguments, last)));
      }
    };
  }

  private static RuntimeEntry entry(Intrinsic id) {
    return RuntimeEntry.valueOf("GNU_" + id);
  }

  private @AstId int call(Intrinsic id, @AstId int[] arguments, @AstId int... more) {
    AstList passed = new AstList();
    List<Runnable> copies = new ArrayList<>();
    for (int argument : arguments) {
      if (argument != NONE && ast.shape(argument) != NONE) {
        Value array = value(argument);
        View actuals = storageFor(array);
        passed.add(actuals.address());
        copies.add(() -> copyElements(array, actuals));
      } else if (argument != NONE && types.isCharacter(ast.type(argument))) {
        View text = values.pin(view(argument));
        passed.add(text.address());
        passed.add(text.length());
      } else {
        boolean isReal = argument != NONE && types.isReal(ast.type(argument));
        int zero = ops.number(isReal ? ast.type(argument) : types.index, 0);
        passed.add(scalarOr(argument, zero));
      }
    }
    for (int extra : more) {
      passed.add(extra);
    }
    int result = emit.runtime(entry(id), passed.toArray());
    copies.forEach(Runnable::run);
    return result;
  }

  /** It starts as a copy, since a procedure may store fewer values than the array has. */
  private View storageFor(Value array) {
    int type = types.isReal(array.type()) ? types.real(Float.BYTES) : types.integer(Long.BYTES);
    View values = temporaries.allocate(type, NONE, comp.shapes.ofConstantExtents(VALUES));
    copyElements(values, array);
    return values;
  }
}
