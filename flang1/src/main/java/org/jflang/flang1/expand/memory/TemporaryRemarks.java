package org.jflang.flang1.expand.memory;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Locale;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Switch;

/** Says, for {@code -Minfo}, why each array or string temporary is made. */
public final class TemporaryRemarks extends AbstractExpander {
  private final RemarkMessages messages;
  private final boolean wanted;

  /** The innermost expression or statement that is being expanded. */
  private @AstId int cause = NONE;

  public TemporaryRemarks(ProcedureContext context) {
    super(context);
    messages = new RemarkMessages(comp.diagnostics);
    wanted = comp.options.has(Switch.TEMPORARY_REMARKS);
  }

  /** Blames a node for the temporaries to come, and gives the one that was blamed before. */
  public @AstId int blame(@AstId int node) {
    int outer = cause;
    cause = node;
    return outer;
  }

  void temporary() {
    if (!isReported()) {
      return;
    }
    int at = emit.position();
    int node = ast.is(cause, AstKind.EVALUATE) ? ast.evaluateCall(cause) : cause;
    switch (ast.kind(node)) {
      case ASSIGN -> messages.overlapTemporary(at);
      case CALL -> messages.argumentTemporary(at, calleeName(node));
      case INTRINSIC ->
          messages.intrinsicTemporary(at, ast.intrinsicId(node).name().toLowerCase(Locale.ROOT));
      case ARRAY_CONSTRUCTOR, STRUCTURE_CONSTRUCTOR -> messages.constructorTemporary(at);
      case SUBSCRIPT -> messages.subscriptTemporary(at);
      case WHERE, ELSEWHERE, FORALL -> messages.maskTemporary(at);
      case BINARY -> messages.concatenationTemporary(at);
      default -> messages.valueTemporary(at);
    }
  }

  public void result(@AstId int call) {
    if (isReported() && ast.shape(call) != NONE) {
      messages.resultTemporary(emit.position(), calleeName(call));
    }
  }

  void packing(View array, boolean copyBack) {
    int variable = comp.symbols.root(array.origin().designator());
    if (variable == NONE) {
      temporary();
    } else if (isReported() && copyBack) {
      messages.copyInAndOut(emit.position(), syms.name(variable));
    } else if (isReported()) {
      messages.copyIn(emit.position(), syms.name(variable));
    }
  }

  private boolean isReported() {
    return wanted && emit.position() != NONE;
  }

  private String calleeName(@AstId int call) {
    return syms.name(comp.symbols.calleeOf(call));
  }
}
