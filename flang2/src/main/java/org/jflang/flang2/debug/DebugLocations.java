package org.jflang.flang2.debug;

import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmFileId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmScopeId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmModule;

/** Follows the operations of one procedure, and gives each its place in the source. */
public final class DebugLocations {
  private final DebugInfo info;
  private final Ilm ops;
  private final FunctionWriter writer;
  private final int firstLine;
  private final boolean hasVariables;
  private final String subprogram;
  private @IlmScopeId int scope;
  private @IlmFileId int file = Ids.NONE;
  private int line = -1;

  /** Code that stores the arguments has no line, so that a breakpoint comes after it. */
  private boolean inPrologue = true;

  /** Without variables, blocks have no scopes of their own. */
  public DebugLocations(
      DebugInfo info,
      IlmModule ilm,
      @IlmGlobalId int procedure,
      boolean hasVariables,
      FunctionWriter writer) {
    this.hasVariables = hasVariables;
    this.info = info;
    this.writer = writer;
    ops = ilm.ops();
    scope = ilm.globals().procedureScope(procedure);
    firstLine = ilm.scopes().line(scope);
    subprogram = info.subprogram(procedure, hasVariables);
  }

  public String subprogram() {
    return subprogram;
  }

  public void moveTo(@IlmId int op) {
    inPrologue &= ops.line(op) == firstLine && !isControl(op);
    int newLine = inPrologue ? 0 : ops.line(op);
    boolean entersScope = hasVariables && ops.is(op, IlmKind.ENTER_SCOPE);
    if (entersScope || newLine != line || ops.file(op) != file) {
      scope = entersScope ? ops.enterScopeScope(op) : scope;
      line = newLine;
      file = ops.file(op);
      writer.locate(info.location(scope, hasVariables ? info.node(scope) : subprogram, file, line));
    }
  }

  private boolean isControl(@IlmId int op) {
    return switch (ops.kind(op)) {
      case CALL, RETURN, JUMP, BRANCH, SWITCH -> true;
      default -> false;
    };
  }
}
