package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Consumer;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;

/** What the families of intrinsic subroutines share. Any argument may be NONE, or absent. */
abstract class SubroutineFamily extends AbstractExpander implements IntrinsicFamily {
  /** Emits a call, given its arguments. */
  interface Code {
    void emit(@AstId int[] arguments);
  }

  private final Strings strings;
  private final Temporaries temporaries;

  SubroutineFamily(ProcedureContext context, Strings strings, Temporaries temporaries) {
    super(context);
    this.strings = strings;
    this.temporaries = temporaries;
  }

  @Override
  public final boolean subroutine(Intrinsic id, @AstId int reference) {
    Code code = codeFor(id);
    if (code != null) {
      code.emit(comp.argt.arguments(ast.intrinsicArguments(reference)));
    }
    return code != null;
  }

  /** Null if the subroutine is not of this family. */
  abstract Code codeFor(Intrinsic id);

  final void ifPresent(@AstId int actual, Consumer<Value> use) {
    emit.ifThen(presence(actual), () -> use.accept(value(actual)));
  }

  /** Gives a number to an argument. */
  final void define(@AstId int actual, @AstId int number) {
    ifPresent(actual, variable -> emit.assign(load(variable), number));
  }

  final void defineText(@AstId int actual, View text) {
    strings.grow(actual, text.length());
    ifPresent(actual, variable -> strings.assign((View) variable, text));
  }

  final void defineText(@AstId int actual, String text) {
    defineText(actual, view(build.string(text)));
  }

  /** A logical argument as 1 or 0. */
  final @AstId int flag(@AstId int actual, boolean otherwise) {
    return ops.select(scalarOr(actual, build.logical(otherwise)), build.one, build.zero);
  }

  /** Storage in which the runtime exchanges integers. */
  final View integers(@DtypeId int type, int count) {
    return temporaries.allocate(type, NONE, comp.shapes.ofConstantExtents(count));
  }

  /** Copies the elements that two vectors both have. */
  final void copyElements(Value to, Value from) {
    emit.loop(
        ops.min(extents(to)[0], extents(from)[0]),
        i -> emit.assign(load(at(to, i)), load(at(from, i))));
  }
}
