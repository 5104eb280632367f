package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.options.Switch;

/** An associate name has no storage. For debuggers, a pointer of that name follows its selector. */
final class AssociateNames extends AbstractExpander {
  private final Descriptors descriptors;
  private final Variables variables;

  AssociateNames(ProcedureContext context, Descriptors descriptors, Variables variables) {
    super(context);
    this.descriptors = descriptors;
    this.variables = variables;
  }

  void show(@SymId int name, View selector) {
    if (!comp.options.has(Switch.DEBUG)) {
      return;
    }
    int block = syms.owner(name);
    int type = syms.type(name);
    int pointer =
        comp.symbols.create(syms.name(name), SymKind.VARIABLE, block, syms.position(name));
    syms.set(pointer, SymFlag.ASSOCIATE_NAME);
    syms.set(pointer, SymFlag.POINTER);
    syms.setType(
        pointer,
        types.hasVariableLength(type)
            ? comp.dtypes.newCharacter(types.kind(type), LengthForm.DEFERRED, NONE)
            : type);
    syms.setShape(pointer, syms.shape(name));
    syms.setForm(pointer, selector.isScalar() ? ArrayForm.SCALAR : ArrayForm.DEFERRED);
    SymList locals = new SymList();
    locals.addAll(syms.locals(block));
    locals.add(pointer);
    syms.setLocals(block, locals.toArray());
    descriptors.associate(variables.slot(pointer), selector);
  }
}
