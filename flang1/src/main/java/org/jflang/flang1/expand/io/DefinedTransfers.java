package org.jflang.flang1.expand.io;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToAst;
import org.jflang.shared.runtime.RuntimeEntry;

/** Hands the runtime the procedures for defined I/O that one statement uses. */
final class DefinedTransfers extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final Descriptors descriptors;
  private final @AstId int handle;
  private final SymToAst byType = new SymToAst();
  private boolean any;

  DefinedTransfers(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      Descriptors descriptors,
      @AstId int handle,
      @AstId int[] specifiers) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.descriptors = descriptors;
    this.handle = handle;
    for (int part : specifiers) {
      if (ast.is(part, AstKind.DEFINED_IO)) {
        byType.put(ast.definedIoDerived(part), part);
        any = true;
      }
    }
  }

  /** Whether a derived type has a procedure. */
  boolean exists(@DtypeId int type) {
    return partFor(type) != NONE;
  }

  /** Whether the statement may call any procedure at all. */
  boolean any() {
    return any;
  }

  private @AstId int partFor(@DtypeId int type) {
    return byType.get(comp.dtypes.derivedSym(type));
  }

  /** {@code byComponents} emits what is done if an explicit format has no DT for the item. */
  void transfer(View item, Runnable byComponents) {
    int called = pass(RuntimeEntry.IO_TRANSFER_DEFINED, item);
    boolean possible =
        ast.definedIoByComponents(partFor(item.type())) && !types.isPolymorphic(item.type());
    emit.ifThen(
        ops.equal(called, ops.number(ast.type(called), 0)),
        possible ? byComponents : () -> emit.runtime(RuntimeEntry.IO_FAIL_UNDEFINED, handle));
  }

  /** For the namelist object that was added last. */
  void attach(View firstElement) {
    pass(RuntimeEntry.IO_NAMELIST_DEFINED, firstElement);
  }

  private @AstId int pass(RuntimeEntry entry, View scalar) {
    int procedure = ast.definedIoProcedure(partFor(scalar.type()));
    @SymId int[] dummies = syms.members(comp.symbols.interfaceOf(procedure));
    boolean polymorphic = types.isPolymorphic(syms.type(dummies[0]));
    return emit.runtime(
        entry,
        handle,
        address(procedure, scalar.type()),
        polymorphic ? descriptors.describeWithType(scalar) : scalar.address(),
        polymorphic ? build.one : build.zero,
        build.index(types.kind(syms.type(dummies[1]))));
  }

  private @AstId int address(@SymId int procedure, @DtypeId int type) {
    if (!comp.symbols.is(procedure, SymKind.BINDING)) {
      return procedureAddress(build.ident(procedure));
    }
    return types.isPolymorphic(type)
        ? dynamicTypes.procedureOf(dynamicTypes.table(type), procedure)
        : ops.addressOf(syms.model(procedure));
  }
}
