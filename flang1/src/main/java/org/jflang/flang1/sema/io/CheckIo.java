package org.jflang.flang1.sema.io;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.body.StatementList;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynIoVerb;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.runtime.IoOperation;

/** Checks the input, output and FORMAT statements of one procedure. */
public final class CheckIo {
  private final Compilation comp;
  private final Syn syn;
  private final CheckExpressions exprs;
  private final StatementList statements;
  private final IoMessages messages;

  public CheckIo(Compilation comp, CheckExpressions exprs, StatementList statements) {
    this.comp = comp;
    syn = comp.syn;
    this.exprs = exprs;
    this.statements = statements;
    messages = new IoMessages(comp.diagnostics);
  }

  /** Adds the IO node of a valid statement to the statement list, and gives it; or gives NONE. */
  public @AstId int check(Scope scope, @SynId int statement) {
    SynIoVerb verb = syn.ioVerb(statement);
    int position = syn.position(statement);
    int errorsBefore = comp.diagnostics.errorCount();
    CheckIoSpecifiers specifiers =
        new CheckIoSpecifiers(comp, exprs, scope, statements.labels, statement);
    for (int specifier : syn.ioSpecifiers(statement)) {
      specifiers.check(specifier);
    }
    specifiers.checkConstantFormat();
    ControlList list = specifiers.list();
    if (!specifiers.failed() && comp.diagnostics.errorCount() == errorsBefore) {
      list.checkTogether(syn.ioItemsCount(statement) > 0);
      if (comp.syms.has(scope.procedure(), SymFlag.PURE) && list.usesExternalFile()) {
        messages.externalIoInPure(position, verb.name());
      }
    }
    IoOperation operation = operation(verb, list);
    DefinedIoResolution derived =
        new DefinedIoResolution(comp, exprs, scope, genericFor(operation, list));
    CheckIoItems itemLists =
        new CheckIoItems(comp, exprs, scope, derived, operation == IoOperation.READ);
    specifiers.checkGroup(itemLists);
    @AstId int[] items = itemLists.check(syn.ioItems(statement));
    if (list.isListDirected()) {
      itemLists.refuseEnumerations(position, items);
    }
    if (derived.mustFail()) {
      String reason = "an item with an allocatable component cannot be transferred as a whole";
      statements.add(comp.ast.newFail(NONE, NONE, reason), position);
    } else if (!specifiers.failed()
        && !exprs.failed(items)
        && comp.diagnostics.errorCount() == errorsBefore) {
      int checked = specifiers.statement(operation, items, derived.parts());
      statements.add(checked, position);
      return checked;
    }
    return NONE;
  }

  /** The generic specification of the procedures for defined I/O that a statement may call. */
  private static String genericFor(IoOperation operation, ControlList list) {
    String form = list.isFormatted() ? "(formatted)" : "(unformatted)";
    return switch (operation) {
      case READ -> "read" + form;
      case WRITE -> "write" + form;
      default -> "";
    };
  }

  private static IoOperation operation(SynIoVerb verb, ControlList list) {
    return switch (verb) {
      case READ, DECODE -> IoOperation.READ;
      case WRITE, ENCODE -> IoOperation.WRITE;
      case INQUIRE -> list.has("IOLENGTH") ? IoOperation.IOLENGTH : IoOperation.INQUIRE;
      case OPEN, CLOSE, BACKSPACE, ENDFILE, REWIND, FLUSH, WAIT -> IoOperation.valueOf(verb.name());
    };
  }
}
