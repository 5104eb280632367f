package org.jflang.flang1.expand.check;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.abi.Marks;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Inspection;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmUnary;
import org.jflang.shared.options.Check;
import org.jflang.shared.runtime.Mark;
import org.jflang.shared.runtime.MarkPattern;
import org.jflang.shared.runtime.RuntimeEntry;

/** Compares values with the marks of {@code -fcheck=undefined}. */
public final class ValueChecks extends AbstractExpander {
  private final RuntimeChecks checks;
  private final ArrayValues values;
  private final Variables variables;
  private final Marks marks;

  public ValueChecks(
      ProcedureContext context, RuntimeChecks checks, ArrayValues values, Variables variables) {
    super(context);
    this.checks = checks;
    this.values = values;
    this.variables = variables;
    marks = new Marks(comp);
  }

  /** What is done with each part of an object: data of an intrinsic type, or a pointer. */
  private interface PartAction {
    void apply(View part, String components);
  }

  /** The same value. Each element is inspected when it is fetched, and so only if it is needed. */
  Value inspected(Inspection inspection, Value value, @AstId int subject) {
    if (types.isPolymorphic(value.type())) {
      return value;
    }
    boolean isElement = !value.isScalar() || !comp.symbols.subscriptsOf(subject).isEmpty();
    return values.elemental(
        value.type(),
        value.length(),
        scalars -> {
          if (types.fitsRegister(value.type())) {
            int address =
                isElement && scalars[0] instanceof View place ? place.address() : build.nullAddress;
            return register(
                guarded(
                    inspection,
                    ifPresent(load(scalars[0]), subject),
                    address,
                    checks.nameOf(subject)));
          }
          View object = values.pin((View) scalars[0]);
          inspect(inspection, object, subject);
          return object;
        },
        value);
  }

  private @AstId int guarded(
      Inspection inspection, @AstId int number, @AstId int element, @AstId int name) {
    Mark mark = marks.of(ast.type(number));
    if (mark == null) {
      return number;
    }
    return inspection == Inspection.NOTE
        ? ops.guarded(number, isMarked(number), RuntimeEntry.MARKS_DISTRUST, code(mark))
        : ops.guarded(
            number,
            isMarked(number),
            RuntimeEntry.MARK_FOUND,
            code(mark),
            mark == Mark.INTEGER ? element : build.nullAddress,
            name,
            emit.file(),
            emit.line());
  }

  /** A number that is loaded from a designator, which may be a part of an optional dummy. */
  private @AstId int ifPresent(@AstId int number, @AstId int designator) {
    int root = comp.symbols.root(designator);
    if (!syms.has(root, SymFlag.OPTIONAL)) {
      return number;
    }
    return ops.guarded(
        number,
        ops.isNull(ops.addressOf(root)),
        RuntimeEntry.FAIL_ABSENT,
        ops.text(syms.name(root)),
        emit.file(),
        emit.line());
  }

  private @AstId int code(Mark mark) {
    return build.index(mark.code());
  }

  private @AstId int isMarked(@AstId int number) {
    int type = ast.type(number);
    if (types.isComplex(type)) {
      int part = types.real(types.kind(type));
      return ops.or(
          isMarked(ops.machine(part, IlmUnary.REAL_PART, number)),
          isMarked(ops.machine(part, IlmUnary.IMAGINARY_PART, number)));
    }
    int bytes = marks.partBytes(type);
    int compared = types.integer(Math.min(bytes, Long.BYTES));
    int bits =
        types.isReal(type)
            ? ops.machine(
                types.integer(bytes > Long.BYTES ? 2 * Long.BYTES : bytes),
                IlmConversion.BITS,
                number)
            : number;
    int unused = Long.SIZE - Byte.SIZE * types.kind(compared);
    return ops.equal(
        ops.convert(bits, compared), build.integer(compared, Marks.BITS << unused >> unused));
  }

  /** Inspects all of an object now. */
  void inspect(Inspection inspection, View object, @AstId int subject) {
    if (inspection == Inspection.COPY && !object.isScalar()) {
      requireSomeElement(object, checks.nameOf(subject));
      return;
    }
    forEachPart(
        object,
        "",
        (part, components) ->
            inspectPart(inspection, part, ops.text(checks.textOf(subject) + components)));
  }

  private void inspectPart(Inspection inspection, View part, @AstId int name) {
    int type = part.type();
    boolean isText = types.isCharacter(type);
    if (part.isScalar() && !isText) {
      emit.save(guarded(inspection, load(part), build.nullAddress, name));
    } else if (!part.isScalar() && !(inspection == Inspection.NOTE && part.contiguous())) {
      emit.forEach(
          part.shape(), indices -> inspectPart(inspection, (View) at(part, indices), name));
    } else {
      emit.ifThen(mayHoldMark(part), () -> search(inspection, part, name));
    }
  }

  /** One character is tested inline. */
  private @AstId int mayHoldMark(View data) {
    if (marks.of(data.type()) != Mark.TEXT || !comp.constants.is(values.bytes(data), 1)) {
      return build.logical(true);
    }
    return startsWithMark(data);
  }

  private @AstId int startsWithMark(View scalar) {
    int type = scalar.type();
    if (!types.isCharacter(type)) {
      return isMarked(load(scalar));
    }
    int integer = types.integer(types.kind(type));
    int first = ops.memory(integer, scalar.address(), Origin.PRIVATE);
    return marks.of(type) != Mark.TEXT
        ? isMarked(first)
        : ops.equal(
            ops.machine(IlmBinary.AND, first, build.integer(integer, (byte) Marks.TEXT_MASK)),
            build.integer(integer, (byte) MarkPattern.TEXT_BYTE.code()));
  }

  private void search(Inspection inspection, View data, @AstId int name) {
    int mark = code(marks.of(data.type()));
    if (inspection == Inspection.NOTE) {
      emit.runtime(RuntimeEntry.MARKS_NOTE, data.address(), values.bytes(data), mark);
    } else {
      emit.runtime(
          RuntimeEntry.MARKS_CHECK,
          data.address(),
          values.bytes(data),
          mark,
          build.index(inspection == Inspection.COPY ? 1 : 0),
          name,
          emit.file(),
          emit.line());
    }
  }

  /** The search ends at the first element that is set. */
  private void requireSomeElement(View array, @AstId int name) {
    emit.ifThen(
        ops.less(build.zero, values.bytes(array)),
        () -> {
          int found = emit.newLabel();
          emit.forEach(
              array.shape(),
              indices ->
                  emit.ifThen(
                      ops.not(startsWithMark((View) at(array, indices))),
                      () -> emit.add(ast.newGoto(NONE, NONE, found))));
          View first = array.elementAt(array.address());
          if (types.isCharacter(array.type())) {
            search(Inspection.COPY, first, name);
          } else {
            emit.save(guarded(Inspection.USE, load(first), first.address(), name));
          }
          emit.place(found);
        });
  }

  private void forEachPart(View object, String components, PartAction action) {
    if (marks.of(object.type()) != null) {
      action.apply(object, components);
    } else if (marks.hasMarkedComponents(object.type())) {
      values.forEachElement(
          object,
          element -> {
            for (int component : syms.members(comp.dtypes.derivedSym(object.type()))) {
              if (!comp.symbols.isPointerOrAllocatable(component)) {
                String path =
                    syms.has(component, SymFact.PARENT)
                        ? components
                        : components + "%" + syms.name(component);
                forEachPart(variables.view(variables.slot(element, component)), path, action);
              }
            }
          });
    }
  }

  /** Notes what an input item has been given. After a failure a number may be as it was. */
  public void noteInput(Value item, @AstId int handle) {
    if (comp.options.has(Check.UNDEFINED) && !types.isPolymorphic(item.type())) {
      int failed =
          types.isCharacter(item.type())
              ? build.zero
              : build.toIndex(emit.runtime(RuntimeEntry.IO_FAILED, handle));
      emit.ifThen(
          ops.equal(failed, build.zero),
          () -> {
            if (item instanceof View object) {
              inspect(Inspection.NOTE, object, NONE);
            } else {
              emit.forEach(
                  item.shape(),
                  indices -> inspect(Inspection.NOTE, (View) at(item, indices), NONE));
            }
          });
    }
  }
}
