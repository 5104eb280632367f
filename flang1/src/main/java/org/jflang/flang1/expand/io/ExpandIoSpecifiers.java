package org.jflang.flang1.expand.io;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.IoSpecifier;
import org.jflang.shared.runtime.RuntimeEntry;

/** Passes control lists to the runtime. Temporaries last until the statement has ended. */
public final class ExpandIoSpecifiers extends AbstractExpander {
  /** The length of a format in an assumed-size array; its closing parenthesis ends it sooner. */
  private static final int MOST_FORMAT_BYTES = 65536;

  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Variables variables;
  private final Strings strings;
  private final Temporaries temporaries;

  public ExpandIoSpecifiers(
      ProcedureContext context,
      ArrayValues values,
      Descriptors descriptors,
      Variables variables,
      Strings strings,
      Temporaries temporaries) {
    super(context);
    this.values = values;
    this.descriptors = descriptors;
    this.variables = variables;
    this.strings = strings;
    this.temporaries = temporaries;
  }

  public ControlList start(@AstId int handle, DefinedTransfers defined, boolean output) {
    return new ControlList(handle, defined, output);
  }

  /** The control list of one statement. */
  public final class ControlList {

    private final @AstId int handle;
    private final DefinedTransfers defined;
    private final boolean output;
    private Runnable refreshFormat;

    private ControlList(@AstId int handle, DefinedTransfers defined, boolean output) {
      this.handle = handle;
      this.defined = defined;
      this.output = output;
    }

    /** What emits a new evaluation of the variable format expressions; null if there are none. */
    Runnable refreshFormat() {
      return refreshFormat;
    }

    void pass(@AstId int part) {
      switch (ast.kind(part)) {
        case IO_VALUE -> setValue(ast.ioValueSpecifier(part), ast.ioValueValue(part));
        case IO_RESULT -> result(ast.ioResultSpecifier(part), ast.ioResultVariable(part));
        case INTERNAL_FILE -> internalFile(part);
        case ASSIGNED_FORMAT -> assignedFormat(part);
        case FORMAT_VALUES -> formatValues(comp.astli.items(ast.formatValuesValues(part)));
        case NAMELIST_GROUP -> namelist(ast.namelistGroupGroup(part));
        case DEFINED_IO -> {}
        default -> throw new IllegalArgumentException("not a specifier: " + ast.kind(part));
      }
    }

    private void setValue(IoSpecifier specifier, @AstId int expr) {
      int code = build.index(specifier.code());
      if (specifier != IoSpecifier.FMT && types.isInteger(ast.type(expr))) {
        emit.runtime(RuntimeEntry.IO_SET_INTEGER, handle, code, scalar(expr));
        return;
      }
      if (syms.form(comp.symbols.whole(expr)) == ArrayForm.ASSUMED_SIZE) {
        emit.runtime(
            RuntimeEntry.IO_SET_TEXT,
            handle,
            code,
            view(expr).address(),
            build.index(MOST_FORMAT_BYTES));
        return;
      }
      View text = temporaries.contiguous(value(expr), false);
      emit.runtime(RuntimeEntry.IO_SET_TEXT, handle, code, text.address(), values.bytes(text));
    }

    private void formatValues(@AstId int[] expressions) {
      int type = types.integer(4);
      View given =
          temporaries.allocate(type, NONE, comp.shapes.ofConstantExtents(expressions.length));
      emit.runtime(
          RuntimeEntry.IO_SET_FORMAT_VALUES,
          handle,
          given.address(),
          build.index(expressions.length));
      refreshFormat =
          () -> {
            for (int i = 0; i < expressions.length; i++) {
              emit.assign(
                  load(at(given, build.index(i))), build.convert(scalar(expressions[i]), type));
            }
          };
    }

    /** For a string that the runtime fits to its text. */
    private @AstId int descriptorOf(@AstId int allocatable) {
      emit.runtime(
          RuntimeEntry.IO_SET_LENGTH_RULE, handle, build.index(strings.lengthRule().code()));
      return slotOf(allocatable).address();
    }

    private void result(IoSpecifier specifier, @AstId int designator) {
      if (specifier == IoSpecifier.IOMSG && strings.mayGrow(designator)) {
        emit.runtime(RuntimeEntry.IO_RESULT_ALLOCATABLE, handle, descriptorOf(designator));
        return;
      }
      View variable = view(designator);
      emit.runtime(
          RuntimeEntry.IO_RESULT,
          handle,
          build.index(specifier.code()),
          variable.address(),
          descriptors.typeCode(variable.type()),
          values.elementBytes(variable));
    }

    private void internalFile(@AstId int file) {
      int designator = ast.internalFileVariable(file);
      if (output && strings.mayGrow(designator) && ast.internalFileBytes(file) == NONE) {
        emit.runtime(
            RuntimeEntry.IO_SET_INTERNAL_ALLOCATABLE,
            handle,
            descriptorOf(designator),
            descriptors.typeCode(ast.type(designator)));
        return;
      }
      View variable = view(designator);
      if (ast.internalFileBytes(file) != NONE) {
        emit.runtime(
            RuntimeEntry.IO_SET_INTERNAL,
            handle,
            variable.address(),
            descriptors.typeCode(types.character(1, 1)),
            ops.max(index(ast.internalFileBytes(file)), build.zero));
      } else if (variable.isScalar()) {
        emit.runtime(
            RuntimeEntry.IO_SET_INTERNAL,
            handle,
            variable.address(),
            descriptors.typeCode(variable.type()),
            values.elementBytes(variable));
      } else {
        emit.runtime(RuntimeEntry.IO_SET_INTERNAL_ARRAY, handle, descriptors.describe(variable));
      }
    }

    private void assignedFormat(@AstId int format) {
      int selector = index(ast.assignedFormatSelector(format));
      int found = emit.newLabel();
      for (int choice : comp.astli.items(ast.assignedFormatCases(format))) {
        emit.ifThen(
            ops.equal(selector, build.index(ast.switchCaseValue(choice))),
            () -> {
              setValue(IoSpecifier.FMT, build.constant(syms.value(ast.switchCaseLabel(choice))));
              emit.jump(found);
            });
      }
      emit.fail("The format variable does not hold the label of a FORMAT statement");
      emit.place(found);
    }

    private void namelist(@SymId int group) {
      setValue(IoSpecifier.NML, build.string(syms.name(group)));
      String[] names = syms.memberNames(group).split(" ", -1);
      for (int i = 0; i < names.length; i++) {
        addObject(build.zero, names[i], view(build.ident(syms.membersAt(group, i))), NONE);
      }
    }

    /** {@code slot} holds the address of a component that lies outside its parent; else NONE. */
    private void addObject(@AstId int parent, String name, View view, @AstId int slot) {
      if (types.isEnum(view.type())) {
        View integers =
            new View(
                types.integer(Integer.BYTES),
                view.address(),
                NONE,
                view.shape(),
                view.lowers(),
                view.strides(),
                view.contiguous(),
                view.origin());
        addObject(parent, name, integers, slot);
        return;
      }
      int number = describeObject(parent, name, view);
      if (slot != NONE) {
        emit.runtime(RuntimeEntry.IO_NAMELIST_INDIRECT, handle, parent, slot);
      }
      if (types.isDerived(view.type()) && defined.exists(view.type())) {
        defined.attach(view.elementAt(view.address()));
      } else if (types.isDerived(view.type())) {
        addComponents(number, view.elementAt(view.address()));
      }
    }

    /** Gives the number by which components name the object. */
    private @AstId int describeObject(@AstId int parent, String name, View view) {
      return emit.runtime(
          RuntimeEntry.IO_NAMELIST_OBJECT,
          handle,
          parent,
          ops.text(name),
          build.index(name.length()),
          descriptors.describe(view));
    }

    private void addComponents(@AstId int parent, View structure) {
      for (int component : syms.members(comp.dtypes.derivedSym(structure.type()))) {
        Slot slot = variables.slot(structure, component);
        View part = variables.view(slot);
        if (syms.has(component, SymFact.PARENT)) {
          int inherited = describeObject(parent, syms.name(component), part);
          emit.runtime(RuntimeEntry.IO_NAMELIST_INHERITED, handle);
          addComponents(inherited, part);
        } else if (!syms.has(component, SymFact.LENGTH_PARAMETER)) {
          addObject(
              parent,
              syms.name(component),
              part,
              syms.has(component, SymFact.SIZED_BY_LENGTH) ? slot.address() : NONE);
        }
      }
    }
  }
}
