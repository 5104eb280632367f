package org.jflang.flang1.expand;

import org.jflang.flang1.expand.intrinsic.IntrinsicFamilies;
import org.jflang.flang1.expand.io.ExpandIo;
import org.jflang.flang1.expand.statement.ExpandAllocate;
import org.jflang.flang1.expand.statement.ExpandControl;
import org.jflang.flang1.expand.statement.ExpandDirective;
import org.jflang.flang1.expand.statement.ExpandImageControl;
import org.jflang.flang1.expand.statement.ExpandMaskedAssignment;
import org.jflang.flang1.expand.statement.ExpandSelectCase;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;

/** Replaces each statement of a procedure with statements of the scalar form. */
public final class ExpandPass {
  private final Compilation comp;
  private final Ast ast;
  private final Body body;
  private final Expansion expansion;
  private final ExpandControl control;
  private final ExpandSelectCase selections;
  private final ExpandAllocate allocations;
  private final ExpandMaskedAssignment masked;

  private final ExpandIo io;

  public ExpandPass(Compilation comp, Body body, FileContext file) {
    this.comp = comp;
    this.body = body;
    ast = comp.ast;
    expansion = new Expansion(comp, body, file, IntrinsicFamilies::create);
    control = new ExpandControl(expansion);
    selections = new ExpandSelectCase(expansion);
    allocations = new ExpandAllocate(expansion);
    masked = new ExpandMaskedAssignment(expansion);

    io = new ExpandIo(expansion);
  }

  public void run() {
    try {
      for (int stmt : body.statements()) {
        comp.diagnostics.workingOn(comp.std.position(stmt));
        int node = comp.std.ast(stmt);
        expansion.remarks.blame(node);
        expansion.emit.replace(stmt, () -> expand(stmt, node));
        expansion.shapes.pass(node, masked.isInConstruct());
      }
    } catch (Expansion.Unsupported reported) {
      assert comp.diagnostics.hasErrors();
    }
  }

  private void expand(@StdId int stmt, @AstId int node) {
    switch (ast.kind(node)) {
      case CONTINUE, ELSE, END_IF, LOOP_HINT -> expansion.emit.add(node);
      case ENTRY -> control.entry(node);
      case CREATE -> expansion.lifetimes.create(ast.createScope(node), ast.createSkipped(node));
      case END -> control.end(node);
      case ASSIGN, DEFINED_ASSIGN, POINTER_ASSIGN -> masked.assignment(node);
      case EVALUATE -> control.call(ast.evaluateCall(node));
      case IF_THEN -> control.ifThen(node);
      case LOOP -> control.countedLoop(node);
      case DO_WHILE -> control.endlessLoop(node);
      case END_DO -> control.endLoop();
      case GOTO -> expansion.emit.jump(ast.gotoLabel(node));
      case SWITCH -> control.jumpByValue(node);
      case ARITHMETIC_IF -> control.arithmeticIf(node);
      case BLOCK -> control.block(node);
      case END_BLOCK -> expansion.cleanups.closeConstruct();
      case STOP -> control.stop(node);
      case FAIL -> expansion.emit.fail(ast.failMessage(node));
      case SELECT_CASE -> selections.open(stmt);
      case CASE -> selections.nextCase();
      case END_SELECT -> selections.close();
      case WHERE, FORALL -> masked.open(stmt);
      case ELSEWHERE -> masked.elsewhere(ast.elsewhereMask(node));
      case END_WHERE, END_FORALL -> masked.close();
      case OPENMP -> new ExpandDirective(expansion).step(node);
      case COPY_VARIABLE -> new ExpandDirective(expansion).copyVariable(node);
      case ADOPT -> expansion.lifetimes.adopt(ast.adoptScope(node));
      case ALLOCATE -> allocations.allocate(node);
      case DEALLOCATE -> allocations.deallocate(node);
      case IO -> io.statement(node);
      case IMAGE_CONTROL -> new ExpandImageControl(expansion).statement(node);
      default -> throw expansion.unsupported("the statement " + ast.kind(node));
    }
  }
}
