package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jflang.flang1.abi.HiddenArguments;
import org.jflang.flang1.expand.designator.CoindexedAccess;
import org.jflang.flang1.expand.memory.AssumedRank;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.LengthParameters;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;

/** Passes actual arguments. Copies are made here, and copied back when the cleanup scope ends. */
public final class ArgumentAssociation extends AbstractExpander {
  private final Descriptors descriptors;
  private final AssumedRank assumedRank;
  private final Temporaries temporaries;
  private final LengthParameters lengthParameters;
  private final CoindexedAccess coindexed;
  private final DataArguments dataArguments;
  private final PointerArguments pointerArguments;

  public ArgumentAssociation(
      ProcedureContext context,
      Descriptors descriptors,
      AssumedRank assumedRank,
      Temporaries temporaries,
      LengthParameters lengthParameters,
      CoindexedAccess coindexed,
      DataArguments dataArguments,
      PointerArguments pointerArguments) {
    super(context);
    this.descriptors = descriptors;
    this.assumedRank = assumedRank;
    this.temporaries = temporaries;
    this.lengthParameters = lengthParameters;
    this.coindexed = coindexed;
    this.dataArguments = dataArguments;
    this.pointerArguments = pointerArguments;
  }

  public Arguments start(@SymId int described, @AstId int[] actuals) {
    return new Arguments(described, actuals);
  }

  /** The arguments of one call. */
  public final class Arguments {
    /** The data that is certainly passed, by its position. The result's is 0. */
    final Map<Integer, Value> data = new HashMap<>();

    private final HiddenArguments passing;
    private final @SymId int described;
    private final boolean bindC;
    private final @AstId int[] actuals;
    private final SymMap<Value> passed = new SymMap<>();
    private final SymMap<Integer> places = new SymMap<>();
    private final AstList arguments = new AstList();
    private final AstList lengths = new AstList();
    private final AstList resultLengths = new AstList();

    /** That of the actual argument which is being added; -1 where values stand in for those. */
    private int position = -1;

    private Arguments(@SymId int described, @AstId int[] actuals) {
      this.described = described;
      this.actuals = actuals;
      passing = new HiddenArguments(comp, described);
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

    /** The object that a binding or procedure component has certainly been passed, or null. */
    View passedObject(@SymId int procedure) {
      return syms.passed(procedure) == 0 ? null : (View) passed.get(passedDummy(procedure));
    }

    private @SymId int passedDummy(@SymId int procedure) {
      return syms.membersAt(comp.symbols.interfaceOf(procedure), syms.passed(procedure) - 1);
    }

    /** The argument that stands for that object. */
    @AstId
    int passedDescriptor(@SymId int binding) {
      return all()[places.get(passedDummy(binding))];
    }

    /** All arguments, with another in the place of that one. */
    @AstId
    int[] allWith(@SymId int binding, @AstId int descriptor) {
      @AstId int[] all = all();
      all[places.get(passedDummy(binding))] = descriptor;
      return all;
    }

    /** The dummy is NONE if the interface is implicit, and the actual is NONE if it is absent. */
    void add(@SymId int declared, @AstId int actual) {
      position = Math.max(position, 0) + 1;
      int dummy = bindC && syms.inC(declared) != NONE ? syms.inC(declared) : declared;
      if (ast.is(actual, AstKind.LABEL_REF)) {
        return;
      }
      if (comp.symbols.isProcedure(dummy)
          || (actual != NONE && comp.symbols.namesProcedure(actual))) {
        addProcedure(dummy, actual);
      } else if (actual == NONE) {
        addData(dummy, build.logical(false), null, false);
      } else if (isWrapped(actual, Operator.VAL)) {
        arguments.add(dataArguments.byValue(value(actual)));
      } else if (isWrapped(actual, Operator.REF)) {
        int operand = ast.unaryOperand(actual);
        arguments.add(temporaries.contiguous(value(operand), mayChange(NONE, operand)).address());
      } else if (comp.symbols.isPointerOrAllocatable(dummy)) {
        addSlot(dummy, actual);
      } else if (ast.is(actual, AstKind.PARENS) && ast.alias(actual) != NONE && dummy == NONE) {
        // Old programs put a constant in parentheses so that the callee may change it.
        addData(NONE, build.logical(true), () -> temporaries.copy(value(actual)), false);
      } else if (assumedRank.isOpaque(actual)) {
        addOpaque(dummy, actual);
      } else if (comp.symbols.isScattered(actual)) {
        boolean mayChange = mayChange(dummy, actual);
        addData(
            dummy, build.logical(true), () -> dataArguments.gathered(actual, mayChange), mayChange);
      } else if (mayLackDescriptor(dummy, actual)) {
        addUnlessAbsent(dummy, actual);
      } else {
        addData(
            dummy,
            presenceFor(dummy, actual),
            () ->
                lengthParameters.ofArgument(
                    actual, dataArguments.dataOf(actual, mayChange(dummy, actual))),
            mayChange(dummy, actual));
      }
    }

    /** Old programs pass an absent argument on to a dummy that is not optional, and is not used. */
    private boolean mayLackDescriptor(@SymId int dummy, @AstId int actual) {
      return dummy != NONE
          && !syms.has(dummy, SymFlag.OPTIONAL)
          && !syms.has(dummy, SymFlag.VALUE)
          && syms.form(dummy) != ArrayForm.ASSUMED_RANK
          && ast.is(actual, AstKind.IDENT)
          && syms.has(ast.identSym(actual), SymFlag.OPTIONAL)
          && (comp.layout.representation(dummy) == Representation.DESCRIPTOR
              || comp.layout.representation(ast.identSym(actual)) != Representation.DIRECT);
    }

    /**
     * A dummy's descriptor may be read at any time, so an empty one stands in for what is absent.
     */
    private void addUnlessAbsent(@SymId int dummy, @AstId int actual) {
      boolean mayChange = mayChange(dummy, actual);
      addData(dummy, isPassed(actual), () -> dataArguments.dataOf(actual, mayChange), mayChange);
      if (comp.layout.representation(dummy) == Representation.DESCRIPTOR) {
        emit.ifThen(
            ops.isNull(arguments.last()),
            () -> {
              int empty = descriptors.temporaryLike(dummy).address();
              emit.fillBytes(empty, 0, build.index(comp.layout.storageBytes(dummy)));
              emit.assign(arguments.last(), empty);
            });
      }
    }

    private boolean isWrapped(@AstId int actual, Operator operator) {
      return ast.is(actual, AstKind.UNARY) && ast.unaryOperator(actual) == operator;
    }

    private @AstId int presenceFor(@SymId int dummy, @AstId int actual) {
      boolean isPassedOn =
          dummy == NONE
              && ast.is(actual, AstKind.IDENT)
              && syms.has(ast.identSym(actual), SymFlag.OPTIONAL);
      return syms.has(dummy, SymFlag.OPTIONAL) || isPassedOn
          ? presence(actual)
          : build.logical(true);
    }

    private boolean mayChange(@SymId int dummy, @AstId int actual) {
      int root = comp.symbols.root(actual);
      boolean isReadOnly = syms.intent(root) == Intent.IN && !context.aliasing().isIndirect(actual);
      return syms.intent(dummy) != Intent.IN && comp.symbols.isVariable(actual) && !isReadOnly;
    }

    /** A data object, which is evaluated only if it is present. */
    void addData(@SymId int dummy, @AstId int present, Supplier<Value> actual, boolean mayChange) {
      if (comp.constants.is(present, true)) {
        Value value = actual.get();
        passed.put(dummy, value);
        data.put(position, value);
        places.put(dummy, arguments.size());
        arguments.add(
            passing.isByValue(dummy)
                ? dataArguments.byValue(value)
                : dataArguments.addressOf(described, actuals, dummy, value, mayChange));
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
              emit.assign(
                  address, dataArguments.addressOf(described, actuals, dummy, value, mayChange));
              if (value.length() != NONE) {
                emit.assign(length, value.length());
              }
              addLength(dummy, value.length() == NONE ? NONE : length);
            });
        arguments.add(address);
      }
    }

    private void addOpaque(@SymId int dummy, @AstId int actual) {
      int address = emit.variableHolding("argument", build.nullAddress);
      emit.when(
          presenceFor(dummy, actual),
          () ->
              emit.assign(
                  address, assumedRank.pass(dummy, actual, bindC, mayChange(dummy, actual))));
      arguments.add(address);
      addLength(dummy, lengthOf(actual));
    }

    /** That of an argument which may be absent, or have no data; NONE for a type that has none. */
    private @AstId int lengthOf(@AstId int actual) {
      int type = ast.type(actual);
      if (!types.hasVariableLength(type) || !ast.isLvalue(actual)) {
        return types.isCharacter(type)
            ? build.index(Math.max(0, types.constantLength(type)))
            : NONE;
      }
      int length = emit.variableHolding("length", build.zero);
      emit.ifThen(isPassed(actual), () -> emit.assign(length, viewEvenIfNull(actual).length()));
      return length;
    }

    private @AstId int isPassed(@AstId int actual) {
      int whole = comp.symbols.whole(actual);
      return syms.has(whole, SymFlag.OPTIONAL)
          ? ops.notNull(ops.addressOf(whole))
          : build.logical(true);
    }

    private void addLength(@SymId int dummy, @AstId int length) {
      if (dummy == NONE ? length != NONE : passing.hasLength(dummy)) {
        lengths.add(ops.convert(length == NONE ? build.zero : length, passing.lengthType()));
      }
    }

    /**
     * A pointer or allocatable goes as its own storage; a target, or NULL(), through a new pointer.
     */
    private void addSlot(@SymId int dummy, @AstId int actual) {
      int whole =
          ast.is(actual, AstKind.CALL) ? comp.symbols.resultOf(actual) : comp.symbols.whole(actual);
      boolean isOwnStorage =
          syms.has(whole, syms.has(dummy, SymFlag.POINTER) ? SymFlag.POINTER : SymFlag.ALLOCATABLE);
      if (comp.symbols.isCoindexed(actual)) {
        arguments.add(coindexed.allocatableCopy(dummy, actual).address());
      } else if (assumedRank.isNamedBy(actual) && !comp.symbols.isPointerOrAllocatable(whole)) {
        addOpaque(dummy, actual);
        return;
      } else if (assumedRank.isNamedBy(actual)
          || (isOwnStorage && pointerArguments.isHeldAlike(whole, dummy) && !bindC)) {
        arguments.add(slotOf(actual).address());
      } else {
        int address = emit.variableHolding("argument", build.nullAddress);
        emit.when(
            isPassed(actual),
            () ->
                emit.assign(
                    address,
                    pointerArguments
                        .standIn(dummy, actual, isOwnStorage && ast.isLvalue(actual), bindC)
                        .address()));
        arguments.add(address);
      }
      if (passing.hasLength(dummy)) {
        addLength(dummy, lengthOf(actual));
      }
    }

    private void addProcedure(@SymId int dummy, @AstId int actual) {
      if (actual == NONE) {
        arguments.add(build.nullAddress);
      } else if (!syms.has(dummy, SymFlag.POINTER)) {
        arguments.add(procedureAddress(actual));
      } else if (comp.symbols.isPointer(actual)) {
        arguments.add(slotOf(actual).address());
      } else {
        arguments.add(pointerArguments.standIn(dummy, actual, false, bindC).address());
      }
      int procedure = comp.symbols.whole(actual);
      if (passing.hasResultLength(dummy == NONE ? procedure : dummy)) {
        int type = passing.resultType(procedure);
        int length = comp.specifications.savedLength(procedure);
        if (length == NONE) {
          length =
              build.index(types.isCharacter(type) ? Math.max(0, types.constantLength(type)) : 0);
        }
        resultLengths.add(ops.convert(length, passing.lengthType()));
      }
    }
  }
}
