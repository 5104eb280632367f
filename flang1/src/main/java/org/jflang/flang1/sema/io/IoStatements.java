package org.jflang.flang1.sema.io;

import org.jflang.flang1.sema.body.StatementList;
import org.jflang.flang1.sema.expr.Expressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynIoVerb;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.runtime.IoOperation;

/** Checks the input, output and FORMAT statements of one procedure. */
public final class IoStatements {
  private final Compilation comp;
  private final Syn syn;
  private final Expressions exprs;
  private final StatementList statements;
  private final IoMessages messages;

  public IoStatements(Compilation comp, Expressions exprs, StatementList statements) {
    this.comp = comp;
    syn = comp.syn;
    this.exprs = exprs;
    this.statements = statements;
    messages = new IoMessages(comp.diagnostics);
  }

  /** Adds the IO node of a valid statement to the statement list. */
  public void check(Scope scope, @SynId int statement) {
    SynIoVerb verb = syn.ioVerb(statement);
    int position = syn.position(statement);
    int errorsBefore = comp.diagnostics.errorCount();
    ItemLists itemLists =
        new ItemLists(comp, exprs, scope, verb == SynIoVerb.READ || verb == SynIoVerb.DECODE);
    Specifiers specifiers =
        new Specifiers(comp, exprs, scope, statements.labels, itemLists, statement);
    for (int specifier : syn.ioSpecifiers(statement)) {
      specifiers.check(specifier);
    }
    ControlList list = specifiers.list();
    if (!specifiers.failed() && comp.diagnostics.errorCount() == errorsBefore) {
      list.checkTogether(syn.ioItemsCount(statement) > 0);
      if (comp.syms.has(scope.procedure(), SymFlag.PURE) && list.usesExternalFile()) {
        messages.externalIoInPure(position, verb.name());
      }
    }
    @AstId int[] items = itemLists.check(syn.ioItems(statement));
    if (!specifiers.failed()
        && !exprs.failed(items)
        && comp.diagnostics.errorCount() == errorsBefore) {
      statements.add(specifiers.statement(operation(verb, list), items), position);
    }
  }

  private static IoOperation operation(SynIoVerb verb, ControlList list) {
    return switch (verb) {
      case READ, DECODE -> IoOperation.READ;
      case WRITE, ENCODE -> IoOperation.WRITE;
      case INQUIRE -> list.has("IOLENGTH") ? IoOperation.IOLENGTH : IoOperation.INQUIRE;
      case OPEN, CLOSE, BACKSPACE, ENDFILE, REWIND, FLUSH, WAIT -> IoOperation.valueOf(verb.name());
    };
  }

  /** Checks a FORMAT for what its grammar lets through, such as a repeat count of zero. */
  public void format(@SynId int format) {
    FormatText.faultOf(syn.formatText(format))
        .ifPresent(fault -> messages.badFormat(syn.position(format), fault.problem()));
  }
}
