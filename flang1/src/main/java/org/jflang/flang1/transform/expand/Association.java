package org.jflang.flang1.transform.expand;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.options.Check;

/**
 * Passes the actual arguments of one call. Copies are made here, and copied back when the cleanup
 * scope ends.
 */
final class Association extends Mechanism {
  private final Passing passing;
  private final boolean bindC;
  private final SymMap<Value> passed = new SymMap<>();
  private final AstList arguments = new AstList();
  private final AstList lengths = new AstList();
  private final AstList resultLengths = new AstList();

  Association(Expansion expansion, @SymId int described) {
    super(expansion);
    passing = new Passing(comp, described);
    bindC = syms.has(described, SymFlag.BIND_C);
  }

  /** The storage of a function's result, and its length or NONE. */
  void addResult(@AstId int address, @AstId int length) {
    arguments.add(address);
    if (length != NONE) {
      arguments.add(ops.convert(length, passing.lengthType()));
    }
  }

  @AstId
  int[] all() {
    AstList all = new AstList();
    all.addAll(arguments.toArray());
    all.addAll(lengths.toArray());
    all.addAll(resultLengths.toArray());
    return all.toArray();
  }

  /** The type of the data object that a dummy has certainly been given, or NONE. */
  @DtypeId
  int typePassedTo(@SymId int dummy) {
    return passed.containsKey(dummy) ? passed.get(dummy).type() : NONE;
  }

  /** The dummy is NONE if the interface is implicit, and the actual is NONE if it is absent. */
  void add(@SymId int dummy, @AstId int actual) {
    if (ast.is(actual, AstKind.LABEL_REF)) {
      return;
    }
    if (comp.symbols.isProcedure(dummy)
        || (actual != NONE && expansion.calls.isProcedure(actual))) {
      addProcedure(dummy, actual);
    } else if (actual == NONE) {
      addData(dummy, build.logical(false), null, false);
    } else if (isWrapped(actual, Operator.VAL)) {
      arguments.add(byValue(value(actual)));
    } else if (isWrapped(actual, Operator.REF)) {
      int operand = ast.unaryOperand(actual);
      arguments.add(
          expansion.temporaries.contiguous(value(operand), mayChange(NONE, operand)).address());
    } else if (comp.symbols.isPointerOrAllocatable(dummy)) {
      addSlot(dummy, actual);
    } else if (ast.is(actual, AstKind.PARENS) && ast.alias(actual) != NONE && dummy == NONE) {
      // Old programs put a constant in parentheses so that the callee may change it.
      addData(NONE, build.logical(true), () -> expansion.temporaries.copy(value(actual)), false);
    } else {
      addData(dummy, presence(dummy, actual), () -> dataOf(actual), mayChange(dummy, actual));
    }
  }

  private boolean isWrapped(@AstId int actual, Operator operator) {
    return ast.is(actual, AstKind.UNARY) && ast.unaryOperator(actual) == operator;
  }

  /** Old programs pass arrays that are not allocated to procedures that will not touch them. */
  private Value dataOf(@AstId int actual) {
    return syms.has(comp.symbols.whole(actual), SymFlag.ALLOCATABLE)
            && !comp.options.has(Check.POINTER)
        ? expansion.designators.viewEvenIfNull(actual)
        : value(actual);
  }

  private @AstId int presence(@SymId int dummy, @AstId int actual) {
    boolean isPassedOn =
        dummy == NONE
            && ast.is(actual, AstKind.IDENT)
            && syms.has(ast.identSym(actual), SymFlag.OPTIONAL);
    return syms.has(dummy, SymFlag.OPTIONAL) || isPassedOn
        ? expansion.evaluator.presence(actual)
        : build.logical(true);
  }

  private boolean mayChange(@SymId int dummy, @AstId int actual) {
    int root = comp.symbols.root(actual);
    boolean isReadOnly = syms.intent(root) == Intent.IN && !expansion.overlap.isIndirect(actual);
    return syms.intent(dummy) != Intent.IN && comp.symbols.isVariable(actual) && !isReadOnly;
  }

  /** A data object, which is evaluated only if it is present. */
  void addData(@SymId int dummy, @AstId int present, Supplier<Value> actual, boolean mayChange) {
    if (comp.constants.is(present, true)) {
      Value value = actual.get();
      passed.put(dummy, value);
      arguments.add(passing.isByValue(dummy) ? byValue(value) : addressOf(dummy, value, mayChange));
      addLength(dummy, value.length());
    } else if (comp.constants.is(present, false)) {
      arguments.add(build.nullAddress);
      addLength(dummy, build.zero);
    } else {
      int address = emit.variableHolding("argument", build.nullAddress);
      int length = emit.variableHolding("length", build.zero);
      emit.when(
          present,
          () -> {
            Value value = actual.get();
            emit.assign(address, addressOf(dummy, value, mayChange));
            if (value.length() != NONE) {
              emit.assign(length, value.length());
            }
            addLength(dummy, value.length() == NONE ? NONE : length);
          });
      arguments.add(address);
    }
  }

  private void addLength(@SymId int dummy, @AstId int length) {
    if (dummy == NONE ? length != NONE : passing.hasLength(dummy)) {
      lengths.add(ops.convert(length == NONE ? build.zero : length, passing.lengthType()));
    }
  }

  private @AstId int byValue(Value value) {
    if (value instanceof View string && types.isCharacter(value.type())) {
      return ops.memory(
          types.character(types.kind(value.type()), 1), string.address(), string.origin());
    }
    return load(
        expansion.dynamicTypes.partOfType(value, expansion.dynamicTypes.declared(value.type())));
  }

  private @AstId int addressOf(@SymId int dummy, Value actual, boolean mayChange) {
    Temporaries temporaries = expansion.temporaries;
    int type = dummy == NONE ? expansion.dynamicTypes.declared(actual.type()) : syms.type(dummy);
    Value part = expansion.dynamicTypes.partOfType(actual, type);
    Value value = syms.has(dummy, SymFlag.VALUE) ? temporaries.copy(part) : part;
    if (dummy == NONE || comp.layout.representation(dummy) != Representation.DESCRIPTOR) {
      return temporaries.contiguous(value, mayChange).address();
    }
    if (comp.layout.descriptorRank(dummy) < comp.symbols.rank(dummy)) {
      View sequence = temporaries.contiguous(value, mayChange);
      return expansion.descriptors.describeWithType(sequence.elementAt(sequence.address()));
    }
    View view =
        syms.has(dummy, SymFlag.CONTIGUOUS)
            ? temporaries.contiguous(value, mayChange)
            : temporaries.inMemory(value);
    if (types.isPolymorphic(type)) {
      return expansion.descriptors.describeWithType(view);
    }
    @AstId int[] zeros = new @AstId int[view.rank()];
    Arrays.fill(zeros, build.zero);
    return expansion.descriptors.describe(bindC ? view.withLowers(zeros) : view);
  }

  /**
   * A pointer or allocatable goes as its own storage; a target, or NULL(), through a new pointer.
   */
  private void addSlot(@SymId int dummy, @AstId int actual) {
    int whole =
        ast.is(actual, AstKind.CALL) ? comp.symbols.resultOf(actual) : comp.symbols.whole(actual);
    SymFlag attribute = syms.has(dummy, SymFlag.POINTER) ? SymFlag.POINTER : SymFlag.ALLOCATABLE;
    int length =
        types.isCharacter(ast.type(actual))
            ? build.index(Math.max(0, types.constantLength(ast.type(actual))))
            : NONE;
    Slot slot;
    if (syms.has(whole, attribute)
        && comp.layout.representation(whole) == comp.layout.representation(dummy)
        && types.isPolymorphic(syms.type(whole)) == types.isPolymorphic(syms.type(dummy))) {
      slot = expansion.designators.slot(actual);
    } else {
      slot = expansion.descriptors.temporaryLike(dummy);
      expansion.assignments.pointTo(slot, actual, NONE);
    }
    if (passing.hasLength(dummy)
        && types.hasVariableLength(ast.type(actual))
        && ast.isLvalue(actual)) {
      length = expansion.designators.viewEvenIfNull(actual).length();
    }
    arguments.add(slot.address());
    addLength(dummy, length);
  }

  private void addProcedure(@SymId int dummy, @AstId int actual) {
    if (actual == NONE) {
      arguments.add(build.nullAddress);
    } else if (!syms.has(dummy, SymFlag.POINTER)) {
      arguments.add(expansion.calls.procedureAddress(actual));
    } else if (comp.symbols.isPointer(actual)) {
      arguments.add(expansion.designators.slot(actual).address());
    } else {
      Slot slot = expansion.descriptors.temporaryLike(dummy);
      expansion.assignments.pointTo(slot, actual, NONE);
      arguments.add(slot.address());
    }
    int procedure = comp.symbols.whole(actual);
    if (passing.hasResultLength(dummy == NONE ? procedure : dummy)) {
      int type = passing.resultType(procedure);
      int length = syms.savedLength(procedure);
      if (length == NONE) {
        length = build.index(types.isCharacter(type) ? Math.max(0, types.constantLength(type)) : 0);
      }
      resultLengths.add(ops.convert(length, passing.lengthType()));
    }
  }
}
