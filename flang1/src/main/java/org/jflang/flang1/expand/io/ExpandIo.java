package org.jflang.flang1.expand.io;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.IoHandler;
import org.jflang.shared.runtime.IoOperation;
import org.jflang.shared.runtime.IoOption;
import org.jflang.shared.runtime.RuntimeEntry;

/** Expands an I/O statement into the runtime calls that {@code io.spec} describes. */
public final class ExpandIo extends AbstractExpander {
  private static final int END_OF_FILE = -1;
  private static final int END_OF_RECORD = -2;

  private final DynamicTypes dynamicTypes;
  private final Descriptors descriptors;
  private final ExpandIoSpecifiers ioSpecifiers;
  private final ExpandIoItems ioItems;
  private final OutputCopies copies;

  public ExpandIo(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      Descriptors descriptors,
      Temporaries temporaries,
      ExpandIoSpecifiers ioSpecifiers,
      ExpandIoItems ioItems) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.descriptors = descriptors;
    this.ioSpecifiers = ioSpecifiers;
    this.ioItems = ioItems;
    copies = new OutputCopies(context, temporaries);
  }

  public void startProcedure() {
    copies.forget();
  }

  public void statement(@AstId int io) {
    int status = emit.variable("iostat", types.integer(4));
    cleanups.scope(() -> emit.assign(status, run(io)));
    if (ast.ioStatus(io) != NONE) {
      cleanups.scope(() -> emit.assign(scalar(ast.ioStatus(io)), status));
    }
    jumpIf(ops.less(statusValue(0), status), ast.ioOnError(io));
    jumpIf(ops.equal(status, statusValue(END_OF_FILE)), ast.ioOnEnd(io));
    jumpIf(ops.equal(status, statusValue(END_OF_RECORD)), ast.ioOnEndOfRecord(io));
  }

  /** Emits the calls, and gives the status. */
  private @AstId int run(@AstId int io) {
    IoOperation operation = ast.ioOperation(io);
    int handlers = handlers(io);
    int handle =
        emit.runtime(
            RuntimeEntry.IO_BEGIN,
            build.index(operation.code()),
            build.index(handlers + options()),
            emit.file(),
            emit.line());
    @AstId int[] parts = comp.astli.items(ast.ioSpecifiers(io));
    DefinedTransfers defined =
        new DefinedTransfers(context, dynamicTypes, descriptors, handle, parts);
    ExpandIoSpecifiers.ControlList specifiers =
        ioSpecifiers.start(handle, defined, operation == IoOperation.WRITE);
    for (int specifier : parts) {
      specifiers.pass(specifier);
    }
    ioItems
        .start(
            handle,
            defined,
            operation == IoOperation.READ ? null : copies,
            handlers != 0,
            specifiers.refreshFormat())
        .transferAll(ast.ioItems(io));
    return emit.runtime(RuntimeEntry.IO_END, handle);
  }

  private int options() {
    return (comp.options.has(Switch.CLASSIC_LIST_OUTPUT) ? 0 : IoOption.GNU_LIST_OUTPUT.code())
        + (comp.options.has(Switch.CLASSIC_ERROR_STATUS) ? 0 : IoOption.ERROR_STATUS_2.code());
  }

  private int handlers(@AstId int io) {
    return (ast.ioStatus(io) == NONE ? 0 : IoHandler.IOSTAT.code())
        + (ast.ioOnError(io) == NONE ? 0 : IoHandler.ERR.code())
        + (ast.ioOnEnd(io) == NONE ? 0 : IoHandler.END.code())
        + (ast.ioOnEndOfRecord(io) == NONE ? 0 : IoHandler.EOR.code());
  }

  private @AstId int statusValue(int value) {
    return build.integer(types.integer(4), value);
  }

  private void jumpIf(@AstId int condition, @SymId int label) {
    if (label != NONE) {
      emit.ifThen(condition, () -> emit.jump(label));
    }
  }
}
