package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.StringJoiner;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.SymId;

/** Spells statements as Fortran. */
final class StatementText {
  private final Compilation comp;
  private final Ast ast;
  private final Unparser text;

  StatementText(Compilation comp, Unparser text) {
    this.comp = comp;
    this.text = text;
    ast = comp.ast;
  }

  String of(@AstId int node) {
    return switch (ast.kind(node)) {
      case ENTRY -> entry(ast.entryProcedure(node));
      case END, CONTINUE, ELSE, END_IF, END_DO, END_SELECT, END_WHERE, END_FORALL, END_BLOCK ->
          Unparser.lower(ast.kind(node)).replace('_', ' ');
      case RETURN -> "return" + text.optional(" ", ast.returnAlternate(node));
      case ASSIGN -> text.of(ast.assignTarget(node)) + " = " + text.of(ast.assignValue(node));
      case DEFINED_ASSIGN -> "assign by " + text.of(ast.definedAssignCall(node));
      case POINTER_ASSIGN ->
          text.of(ast.pointerAssignPointer(node))
              + text.bounds(ast.pointerAssignBounds(node))
              + " => "
              + text.of(ast.pointerAssignTarget(node));
      case EVALUATE -> "call " + text.of(ast.evaluateCall(node));
      case IF_THEN -> text.call("if ", ast.ifThenCondition(node)) + " then";
      case ELSE_IF -> text.call("else if ", ast.elseIfCondition(node)) + " then";
      case DO -> "do " + text.of(ast.doControl(node));
      case LOOP ->
          "do "
              + text.of(ast.loopControl(node))
              + (ast.loopOrder(node) == LoopOrder.SEQUENTIAL
                  ? ""
                  : " ! " + Unparser.lower(ast.loopOrder(node)).replace('_', ' '));
      case CONFORMANCE -> "equal extents " + text.items(ast.conformanceExtents(node));
      case TEMPORARY ->
          "temporary "
              + text.type(ast.temporaryElement(node))
              + " "
              + text.of(ast.temporaryArray(node))
              + text.bounds(ast.accessExtents(ast.temporaryArray(node)));
      case END_TEMPORARY ->
          "end temporary " + text.name(ast.memoryVariable(ast.endTemporaryFirst(node)));
      case RELEASE -> "release " + text.of(ast.memoryAddress(ast.releaseFirst(node)));
      case DO_WHILE ->
          ast.doWhileCondition(node) == NONE
              ? "do"
              : text.call("do while ", ast.doWhileCondition(node));
      case DO_CONCURRENT ->
          header("do concurrent", ast.doConcurrentControls(node), ast.doConcurrentMask(node));
      case GOTO -> "goto " + text.name(ast.gotoLabel(node));
      case SWITCH ->
          "goto (" + text.items(ast.switchCases(node)) + "), " + text.of(ast.switchSelector(node));
      case ARITHMETIC_IF ->
          text.call("if ", ast.arithmeticIfValue(node))
              + " "
              + names(
                  ast.arithmeticIfNegative(node),
                  ast.arithmeticIfZero(node),
                  ast.arithmeticIfPositive(node));
      case SELECT_CASE -> text.call("select case ", ast.selectCaseSelector(node));
      case CASE ->
          ast.caseRanges(node) == NONE
              ? "case default"
              : "case " + text.bounds(ast.caseRanges(node));
      case WHERE -> text.call("where ", ast.whereMask(node));
      case ELSEWHERE ->
          ast.elsewhereMask(node) == NONE
              ? "elsewhere"
              : text.call("elsewhere ", ast.elsewhereMask(node));
      case FORALL -> header("forall", ast.forallControls(node), ast.forallMask(node));
      case BLOCK -> block(node);
      case REGION -> new DirectiveSpelling(comp, text).of(node);
      case END_REGION -> "end region";
      case ALLOCATE -> allocate(node);
      case DEALLOCATE ->
          "deallocate ("
              + text.items(ast.deallocateObjects(node))
              + text.optional(", stat=", ast.deallocateStat(node))
              + text.optional(", errmsg=", ast.deallocateMessage(node))
              + ")";
      case STOP ->
          Unparser.lower(ast.stopKind(node)).replace('_', ' ')
              + text.optional(" ", ast.stopCode(node))
              + text.optional(", quiet=", ast.stopQuiet(node));
      case FAIL -> "fail " + ConstantText.quote(ast.failMessage(node));
      case CREATE -> "create locals of " + text.name(ast.createScope(node));
      case IO -> io(node);
      case IMAGE_CONTROL ->
          text.call(
                  Unparser.lower(ast.imageControlVerb(node)).replace('_', ' ') + " ",
                  text.arguments(ast.imageControlOperands(node)))
              + text.optional(", stat=", ast.imageControlStat(node));
      default -> text.bySchema(node);
    };
  }

  private String entry(@SymId int procedure) {
    Sym syms = comp.syms;
    if (comp.symbols.is(procedure, SymKind.PROGRAM)) {
      return "program " + text.name(procedure);
    }
    String keyword =
        syms.has(procedure, SymFlag.ENTRY)
            ? "entry"
            : syms.has(procedure, SymFlag.FUNCTION) ? "function" : "subroutine";
    boolean expanded = comp.conventions.parametersCount(procedure) > 0;
    String dummies =
        names(expanded ? comp.conventions.parameters(procedure) : syms.members(procedure));
    return keyword + " " + text.name(procedure) + "(" + dummies + ")";
  }

  private String header(String keyword, @AstliId int controls, @AstId int mask) {
    StringJoiner words = new StringJoiner(", ", keyword + " (", text.optional(", ", mask) + ")");
    for (int control : comp.astli.items(controls)) {
      words.add(
          ast.is(control, AstKind.ERROR)
              ? text.of(control)
              : "%s = %s:%s%s"
                  .formatted(
                      text.of(ast.loopControlIndex(control)),
                      text.of(ast.loopControlFirst(control)),
                      text.of(ast.loopControlLast(control)),
                      text.optional(":", ast.loopControlStep(control))));
    }
    return words.toString();
  }

  private String block(@AstId int node) {
    StringJoiner words = new StringJoiner(", ", "associate (", ")").setEmptyValue("block");
    for (int i = 0; i < ast.blockNamesCount(node); i++) {
      words.add(
          text.name(ast.blockNamesAt(node, i))
              + " => "
              + text.of(comp.astli.item(ast.blockSelectors(node), i)));
    }
    return words.toString();
  }

  private String allocate(@AstId int node) {
    return "allocate ("
        + text.items(ast.allocateAllocations(node))
        + text.optional(", len=", ast.allocateLength(node))
        + text.optional(", source=", ast.allocateSource(node))
        + text.optional(", mold=", ast.allocateMold(node))
        + text.optional(", stat=", ast.allocateStat(node))
        + text.optional(", errmsg=", ast.allocateMessage(node))
        + ")";
  }

  private String io(@AstId int node) {
    String words =
        Unparser.lower(ast.ioOperation(node))
            + " ("
            + text.items(ast.ioSpecifiers(node))
            + text.optional(", iostat=", ast.ioStatus(node))
            + branch(", err=", ast.ioOnError(node))
            + branch(", end=", ast.ioOnEnd(node))
            + branch(", eor=", ast.ioOnEndOfRecord(node))
            + ") "
            + text.items(ast.ioItems(node));
    return words.strip();
  }

  private String branch(String prefix, @SymId int label) {
    return label == NONE ? "" : prefix + text.name(label);
  }

  private String names(@SymId int... syms) {
    StringJoiner words = new StringJoiner(", ");
    for (int sym : syms) {
      words.add(text.name(sym));
    }
    return words.toString();
  }
}
