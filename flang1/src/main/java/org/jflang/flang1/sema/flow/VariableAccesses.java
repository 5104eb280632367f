package org.jflang.flang1.sema.flow;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicFolder;
import org.jflang.flang1.tables.IntrinsicNature;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.runtime.IoOperation;

/** What one statement reads and may assign, and where it may jump. */
final class VariableAccesses {
  /** In the order in which a statement is taken to make its accesses. */
  enum Mode {
    /** Something may give it a value, perhaps before the statement reads it. */
    HANDED_ON,
    READ,
    /** Read, unless another part of the statement decides otherwise. */
    GUARDED_READ,
    /** Given to a dummy with INTENT(IN) that its procedure names. */
    PASSED,
    /** The same for a procedure of another file, whose dummy may only choose a type. */
    OFFERED,
    ASSIGNED;

    boolean assigns() {
      return this == HANDED_ON || this == ASSIGNED;
    }
  }

  record Access(@SymId int variable, Mode mode) {}

  /** They read some of their arguments only in part, or not at all. */
  private static final Set<Intrinsic> SELECTIVE =
      EnumSet.of(Intrinsic.IEEE_VALUE, Intrinsic.MERGE, Intrinsic.NULL, Intrinsic.TRANSFER);

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final List<Access> accesses = new ArrayList<>();
  private final SymList jumps = new SymList();
  private final AstList guarded = new AstList();
  private Mode reading = Mode.READ;

  VariableAccesses(Compilation comp, @AstId int statement) {
    this.comp = comp;
    ast = comp.ast;
    syms = comp.syms;
    AstWalker.walk(ast, this::visit, statement);
    reading = Mode.GUARDED_READ;
    if (!guarded.isEmpty()) {
      AstWalker.walk(ast, this::visit, guarded.toArray());
    }
    accesses.sort(Comparator.comparing(Access::mode));
  }

  List<Access> all() {
    return accesses;
  }

  @SymId
  int[] jumps() {
    return jumps.toArray();
  }

  private void visit(@AstId int node, AstWalker walk) {
    switch (ast.kind(node)) {
      case IDENT, SUBSCRIPT, MEMBER, SUBSTRING, COMPLEX_PART -> read(node, reading, walk);
      case BINARY -> {
        Operator operator = ast.binaryOperator(node);
        if (operator == Operator.LAND || operator == Operator.LOR) {
          guard(node, walk);
        } else {
          walk.enter(node);
        }
      }
      case UNARY -> {
        if (ast.unaryOperator(node) == Operator.LOC || ast.unaryOperator(node) == Operator.REF) {
          handOnAll(node);
        } else {
          walk.enter(node);
        }
      }
      case CONDITIONAL, IMPLIED_DO -> guard(node, walk);
      case CALL -> call(node, walk);
      case INTRINSIC -> intrinsic(node, walk);
      case ASSIGN -> assignment(node, walk);
      case LOOP_CONTROL -> {
        Mode mode = reading == Mode.READ ? Mode.ASSIGNED : Mode.HANDED_ON;
        access(ast.loopControlIndex(node), mode, walk);
        walk.add(ast.loopControlFirst(node), ast.loopControlLast(node), ast.loopControlStep(node));
      }
      case IO -> transfer(node, walk);
      case NAMELIST_GROUP -> {
        for (int member : syms.members(ast.namelistGroupGroup(node))) {
          accesses.add(new Access(member, Mode.HANDED_ON));
        }
      }
      case ALLOCATE -> {
        walk.add(comp.astli.items(ast.allocateAllocations(node)));
        walk.add(ast.allocateSource(node));
        handOnAll(ast.allocateStat(node), ast.allocateMessage(node));
      }
      case ALLOCATION -> {
        access(ast.allocationObject(node), Mode.HANDED_ON, walk);
        walk.add(comp.astli.items(ast.allocationBounds(node)));
      }
      case BLOCK -> {
        for (int selector : comp.astli.items(ast.blockSelectors(node))) {
          access(selector, Mode.HANDED_ON, walk);
        }
      }
      case GOTO -> jump(ast.gotoLabel(node));
      case SWITCH_CASE -> jump(ast.switchCaseLabel(node));
      case LABEL_REF -> jump(ast.labelRefLabel(node));
      case ARITHMETIC_IF -> {
        jump(ast.arithmeticIfNegative(node), ast.arithmeticIfZero(node));
        jump(ast.arithmeticIfPositive(node));
        walk.enter(node);
      }
      case PARENS, CONVERT, ARRAY_CONSTRUCTOR, STRUCTURE_CONSTRUCTOR, TRIPLET, IO_VALUE ->
          walk.enter(node);
      case EVALUATE, DEFINED_ASSIGN, IF_THEN, ELSE_IF, SELECT_CASE, SWITCH, RETURN, STOP ->
          walk.enter(node);
      case DO, DO_WHILE, DO_CONCURRENT, FORALL, WHERE, ELSEWHERE -> walk.enter(node);
      default -> handOnAll(node);
    }
  }

  private void jump(@SymId int... labels) {
    for (int label : labels) {
      if (label != NONE) {
        jumps.add(label);
      }
    }
  }

  private void guard(@AstId int node, AstWalker walk) {
    if (reading == Mode.READ) {
      guarded.add(node);
    } else {
      walk.enter(node);
    }
  }

  /** Programs copy whole structures that they have filled only in part, or not at all. */
  private void read(@AstId int designator, Mode mode, AstWalker walk) {
    int type = ast.type(designator);
    boolean hasValues =
        comp.types.fitsRegister(type)
            || (comp.types.isCharacter(type) && comp.types.constantLength(type) != 0);
    if (hasValues && comp.shapes.constantSize(ast.shape(designator)) != 0) {
      access(designator, mode, walk);
    } else {
      walk.add(comp.symbols.subscriptsOf(designator).toArray());
    }
  }

  private void access(@AstId int value, Mode mode, AstWalker walk) {
    int root = comp.symbols.root(value);
    if (!ast.isLvalue(value)) {
      walk.add(value);
      return;
    }
    if (comp.symbols.is(root, SymKind.VARIABLE)) {
      accesses.add(new Access(root, mode));
    }
    walk.add(comp.symbols.subscriptsOf(value).toArray());
  }

  private void handOnAll(@AstId int... nodes) {
    for (int name : AstWalker.all(ast, node -> ast.is(node, AstKind.IDENT), nodes)) {
      accesses.add(new Access(ast.identSym(name), Mode.HANDED_ON));
    }
  }

  /** {@code n = n + 1} gives no value to a variable that had none. */
  private void assignment(@AstId int node, AstWalker walk) {
    int target = ast.assignTarget(node);
    int value = ast.assignValue(node);
    int operand = value;
    while (ast.is(operand, AstKind.BINARY) && ast.binaryRight(operand) != target) {
      operand = ast.binaryLeft(operand);
    }
    boolean isUpdate =
        ast.is(target, AstKind.IDENT)
            && comp.types.isNumeric(ast.type(target))
            && (operand == target || ast.is(operand, AstKind.BINARY));
    if (!isUpdate) {
      access(target, Mode.ASSIGNED, walk);
    }
    walk.add(value);
  }

  private void call(@AstId int call, AstWalker walk) {
    int callee = comp.symbols.calleeOf(call);
    @AstId int[] actuals = comp.symbols.actuals(call);
    if (comp.symbols.is(callee, SymKind.STATEMENT_FUNCTION)) {
      walk.add(actuals);
      handOnAll(AstWalker.all(ast, node -> ast.is(node, AstKind.CALL), syms.definition(callee)));
      return;
    }
    int described = comp.symbols.interfaceOf(callee);
    for (int i = 0; i < actuals.length; i++) {
      int dummy = i < syms.membersCount(described) ? syms.membersAt(described, i) : NONE;
      boolean isInput = syms.intent(dummy) == Intent.IN || syms.has(dummy, SymFlag.VALUE);
      if (!isInput || syms.has(dummy, SymFlag.TARGET) || !syms.ignored(dummy).isEmpty()) {
        if (ast.is(actuals[i], AstKind.CONDITIONAL)) {
          handOnAll(actuals[i]);
        } else {
          access(actuals[i], Mode.HANDED_ON, walk);
        }
      } else if (!ast.isLvalue(actuals[i])) {
        walk.add(actuals[i]);
      } else if (ast.shape(actuals[i]) == NONE && syms.form(dummy) == ArrayForm.SCALAR) {
        pass(actuals[i], callee, dummy, walk);
      }
    }
  }

  private void pass(@AstId int actual, @SymId int callee, @SymId int dummy, AstWalker walk) {
    if (reading != Mode.READ) {
      return;
    }
    if (syms.first(callee) == NONE) {
      read(actual, Mode.OFFERED, walk);
    } else if (syms.has(dummy, SymFact.REFERENCED)) {
      read(actual, Mode.PASSED, walk);
    }
  }

  private void intrinsic(@AstId int reference, AstWalker walk) {
    Intrinsic id = ast.intrinsicId(reference);
    @AstId int[] arguments = comp.argt.arguments(ast.intrinsicArguments(reference));
    boolean isInquiry =
        id.folder() == IntrinsicFolder.OBJECT_INQUIRIES
            || id.folder() == IntrinsicFolder.TYPE_INQUIRIES;
    if (ast.type(reference) == NONE || id.nature() == IntrinsicNature.IMPURE) {
      for (int argument : arguments) {
        access(argument, Mode.HANDED_ON, walk);
      }
    } else if (ast.alias(reference) == NONE && !isInquiry && !SELECTIVE.contains(id)) {
      walk.add(arguments);
    } else {
      handOnAll(AstWalker.all(ast, node -> ast.is(node, AstKind.CALL), arguments));
    }
  }

  private void transfer(@AstId int statement, AstWalker walk) {
    jump(ast.ioOnError(statement), ast.ioOnEnd(statement), ast.ioOnEndOfRecord(statement));
    handOnAll(ast.ioStatus(statement));
    walk.add(comp.astli.items(ast.ioSpecifiers(statement)));
    @AstId int[] items = comp.astli.items(ast.ioItems(statement));
    if (ast.ioOperation(statement) == IoOperation.WRITE) {
      walk.add(items);
    } else {
      handOnAll(items);
    }
  }
}
