package org.jflang.flang1.instrument;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jflang.flang1.abi.Marks;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Inspection;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicExpander;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.IoOperation;
import org.jflang.shared.runtime.IoSpecifier;

/** Says what each statement does with its expressions, for {@code -fcheck=undefined}. */
final class StatementInspections {
  private final Compilation comp;
  private final Ast ast;
  private final Body body;
  private final UseInspections uses;
  private final Marks marks;

  /** For each open loop, WHERE and FORALL, how many indices were in use before it. */
  private final IntArrayList outerIndices = new IntArrayList();

  /** How many WHERE and FORALL constructs are open. No statement can be added in them. */
  private int masks;

  StatementInspections(Compilation comp, Body body, UseInspections uses) {
    this.comp = comp;
    this.body = body;
    this.uses = uses;
    ast = comp.ast;
    marks = new Marks(comp);
  }

  void run() {
    for (int stmt : body.statements()) {
      comp.std.setAst(stmt, comp.build.finish(rewritten(stmt, comp.std.ast(stmt))));
    }
  }

  private @AstId int rewritten(@StdId int stmt, @AstId int node) {
    return switch (ast.kind(node)) {
      case ASSIGN -> assignment(stmt, ast.assignTarget(node), ast.assignValue(node));
      case DEFINED_ASSIGN -> uses.children(node, uses::call);
      case POINTER_ASSIGN ->
          uses.children(node, part -> ast.isExpr(part) ? uses.place(part) : uses.used(part));
      case EVALUATE ->
          uses.children(
              node, call -> ast.is(call, AstKind.CALL) ? uses.call(call) : intrinsic(stmt, call));
      case IF_THEN, SWITCH, ARITHMETIC_IF, SELECT_CASE, ELSEWHERE, STOP ->
          uses.children(node, uses::used);
      case LOOP, DO_WHILE, WHERE, FORALL -> open(stmt, node);
      case END_DO, END_WHERE, END_FORALL -> close(stmt, node);
      case BLOCK -> uses.children(node, uses::passed);
      case ALLOCATE -> allocate(stmt, node);
      case IO -> io(stmt, node);
      case ATOMIC -> {
        uses.unnoted |= marks.within(ast.type(ast.atomicVariable(node))) & Marks.NARROW;
        yield node;
      }
      default -> node;
    };
  }

  private @AstId int inspect(Inspection inspection, @AstId int object) {
    return ast.newInspect(NONE, NONE, inspection, object, NONE);
  }

  private @AstId int assignment(@StdId int stmt, @AstId int target, @AstId int value) {
    // -stdpar saves the variables of a loop whether they are set or not.
    boolean isSaving =
        comp.options.has(Switch.PARALLEL_CONCURRENT)
            && ast.is(value, AstKind.IDENT)
            && comp.syms.has(comp.symbols.whole(target), SymFact.GENERATED);
    return ast.newAssign(
        NONE, NONE, uses.place(target), isSaving ? value : source(stmt, target, value));
  }

  /** What is appended to is only copied, so that a long string is not searched again and again. */
  private @AstId int source(@StdId int stmt, @AstId int target, @AstId int value) {
    if (appendsTo(target, value)) {
      return comp.build.finish(
          ast.newBinary(
              ast.type(value),
              ast.shape(value),
              Operator.CAT,
              source(stmt, target, ast.binaryLeft(value)),
              uses.used(ast.binaryRight(value))));
    }
    if (comp.syms.has(comp.symbols.whole(target), SymFlag.ALLOCATABLE)
        && Instrumentation.convertsWhole(comp, value)) {
      int operand = ast.convertOperand(value);
      if (masks == 0 && Instrumentation.isRepeatable(comp, operand) && uses.isWatched(operand)) {
        body.addBefore(stmt, inspect(Inspection.USE, operand));
      }
      return uses.allocated(value);
    }
    boolean hasParts = ast.shape(value) != NONE || comp.types.isCharacter(ast.type(value));
    if (masks == 0
        && hasParts
        && marks.of(ast.type(value)) != null
        && Instrumentation.isRepeatable(comp, value)
        && uses.isWatched(value)) {
      body.addBefore(stmt, inspect(Inspection.COPY, uses.place(value)));
    }
    return uses.copied(value);
  }

  private boolean appendsTo(@AstId int target, @AstId int value) {
    int first = value;
    while (ast.is(first, AstKind.BINARY) && ast.binaryOperator(first) == Operator.CAT) {
      first = ast.binaryLeft(first);
    }
    return first != value && first == target;
  }

  private @AstId int open(@StdId int stmt, @AstId int node) {
    outerIndices.push(uses.indices.size());
    masks += ast.is(node, AstKind.WHERE) || ast.is(node, AstKind.FORALL) ? 1 : 0;
    if (ast.is(node, AstKind.LOOP)) {
      body.addAfter(stmt, inspect(Inspection.NOTE, ast.loopControlIndex(ast.loopControl(node))));
    }
    return uses.children(
        node,
        part -> {
          int rewritten = uses.used(part);
          if (ast.is(part, AstKind.LOOP_CONTROL)) {
            uses.indices.add(ast.identSym(ast.loopControlIndex(part)));
          }
          return rewritten;
        });
  }

  private @AstId int close(@StdId int stmt, @AstId int node) {
    masks -= ast.is(node, AstKind.END_DO) ? 0 : 1;
    for (int outer = outerIndices.popInt(); uses.indices.size() > outer; ) {
      int index = uses.indices.removeLast();
      if (ast.is(node, AstKind.END_DO)) {
        body.addAfter(stmt, inspect(Inspection.NOTE, comp.build.ident(index)));
      }
    }
    return node;
  }

  /** Any argument of an intrinsic subroutine may get a new value. */
  private @AstId int intrinsic(@StdId int stmt, @AstId int call) {
    if (!ast.is(call, AstKind.INTRINSIC)) {
      return call;
    }
    Intrinsic id = ast.intrinsicId(call);
    @AstId int[] arguments = comp.argt.arguments(ast.intrinsicArguments(call));
    if (id.expander() == IntrinsicExpander.C_POINTERS) {
      uses.unnoted |= marks.within(ast.type(arguments[1])) & Marks.NARROW;
    } else if (id != Intrinsic.MOVE_ALLOC) {
      for (int argument : arguments) {
        if (argument != NONE && comp.symbols.isVariable(argument) && isComputed(argument)) {
          noteAfter(stmt, argument);
        }
      }
    }
    return uses.children(call, uses::place);
  }

  private boolean isComputed(@AstId int variable) {
    return marks.arisesIn(ast.type(variable)) || comp.types.isDerived(ast.type(variable));
  }

  private void noteAfter(@StdId int stmt, @AstId int variable) {
    if (Instrumentation.isRepeatable(comp, variable)) {
      body.addAfter(stmt, inspect(Inspection.NOTE, variable));
    } else {
      uses.unnoted |= marks.within(ast.type(variable));
    }
  }

  /** Adds statements after one, for when its status is zero, or is not. */
  private void afterStatus(@StdId int stmt, @AstId int status, Operator test, Runnable additions) {
    if (status == NONE) {
      additions.run();
    } else if (!ast.has(status, AstFlag.CALLS)) {
      body.addAfter(stmt, ast.newEndIf(NONE, NONE));
      additions.run();
      body.addAfter(
          stmt,
          ast.newIfThen(
              NONE,
              NONE,
              comp.build.binary(test, status, comp.build.integer(ast.type(status), 0))));
    }
  }

  private @AstId int allocate(@StdId int stmt, @AstId int node) {
    int source = ast.allocateSource(node);
    if (source == NONE) {
      afterStatus(stmt, ast.allocateStat(node), Operator.EQ, () -> markAllocated(stmt, node));
    }
    return uses.children(
        node,
        part -> {
          if (ast.is(part, AstKind.ALLOCATION)) {
            return uses.children(
                part, inner -> ast.is(inner, AstKind.TRIPLET) ? uses.used(inner) : inner);
          }
          if (part == ast.allocateLength(node)) {
            return uses.used(part);
          }
          return part == source ? uses.passed(part) : part;
        });
  }

  private void markAllocated(@StdId int stmt, @AstId int node) {
    for (int allocation : comp.astli.items(ast.allocateAllocations(node))) {
      int object = ast.allocationObject(allocation);
      if (Instrumentation.isRepeatable(comp, object)
          && uses.isWatched(object)
          && comp.symbols.corankOf(object) == 0) {
        body.addAfter(
            stmt,
            ast.newInspect(NONE, NONE, Inspection.MARK, object, ast.allocateDynamicType(node)));
      }
    }
  }

  /** The items of input are noted as they are read. */
  private @AstId int io(@StdId int stmt, @AstId int node) {
    boolean isEdited = false;
    boolean hasDefined = false;
    AstList specifiers = new AstList();
    for (int part : comp.astli.items(ast.ioSpecifiers(node))) {
      specifiers.add(specifier(stmt, node, part));
      hasDefined |= ast.is(part, AstKind.DEFINED_IO);
      isEdited |=
          ast.is(part, AstKind.ASSIGNED_FORMAT)
              || (ast.is(part, AstKind.IO_VALUE)
                  && (ast.ioValueSpecifier(part) == IoSpecifier.FMT
                      || ast.ioValueSpecifier(part) == IoSpecifier.LIST_DIRECTED));
    }
    Ast.Rewriter action = uses::place;
    if (ast.ioOperation(node) == IoOperation.WRITE) {
      action = !isEdited ? this::unformatted : hasDefined ? uses::used : this::edited;
    }
    AstList items = new AstList();
    for (int item : comp.astli.items(ast.ioItems(node))) {
      items.add(item(item, action));
    }
    return ast.newIo(
        NONE,
        NONE,
        ast.ioOperation(node),
        comp.astli.create(specifiers.toArray()),
        comp.astli.create(items.toArray()),
        ast.ioStatus(node),
        ast.ioOnError(node),
        ast.ioOnEnd(node),
        ast.ioOnEndOfRecord(node));
  }

  private @AstId int item(@AstId int item, Ast.Rewriter action) {
    if (!ast.is(item, AstKind.IMPLIED_DO)) {
      return action.apply(item);
    }
    uses.unnoted |=
        marks.within(ast.type(ast.loopControlIndex(ast.impliedDoControl(item)))) & Marks.NARROW;
    return uses.impliedDo(item, inner -> item(inner, action));
  }

  /** Unformatted output is a copy. */
  private @AstId int unformatted(@AstId int item) {
    return ast.isLvalue(item) && ast.shape(item) == NONE && comp.types.fitsRegister(ast.type(item))
        ? uses.used(item)
        : uses.passed(item);
  }

  private @AstId int edited(@AstId int item) {
    return ast.isLvalue(item)
            && ast.alias(item) == NONE
            && uses.isWatched(item)
            && marks.hasMarkedComponents(ast.type(item))
        ? Instrumentation.inspected(comp, Inspection.USE, uses.place(item))
        : uses.used(item);
  }

  private @AstId int specifier(@StdId int stmt, @AstId int io, @AstId int part) {
    boolean isInput = ast.ioOperation(io) == IoOperation.READ;
    if (ast.is(part, AstKind.NAMELIST_GROUP) && isInput) {
      for (int member : comp.syms.members(ast.namelistGroupGroup(part))) {
        if (isComputed(comp.build.ident(member))) {
          noteAfter(stmt, comp.build.ident(member));
        }
      }
    } else if (ast.is(part, AstKind.IO_RESULT)
        && ast.ioResultSpecifier(part) == IoSpecifier.IOMSG) {
      // The message may quote the input.
      if (isInput && ast.ioStatus(io) != NONE) {
        afterStatus(
            stmt, ast.ioStatus(io), Operator.NE, () -> noteAfter(stmt, ast.ioResultVariable(part)));
      }
    } else if (ast.is(part, AstKind.IO_VALUE) && ast.ioValueSpecifier(part) != IoSpecifier.FMT) {
      return uses.children(part, uses::used);
    } else if (ast.is(part, AstKind.IO_VALUE) || (ast.is(part, AstKind.INTERNAL_FILE) && isInput)) {
      // Only the start of a format or a record may be read.
      return uses.children(
          part,
          text ->
              comp.types.isCharacter(ast.type(text)) && ast.shape(text) == NONE
                  ? uses.used(text, Inspection.COPY)
                  : text);
    }
    return part;
  }
}
