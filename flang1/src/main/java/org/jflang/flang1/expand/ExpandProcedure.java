package org.jflang.flang1.expand;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.DesignatorDependence;
import org.jflang.flang1.emit.Cleanups;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.assign.AssignmentRules;
import org.jflang.flang1.expand.assign.ElementwiseAssignment;
import org.jflang.flang1.expand.assign.ExpandAssignment;
import org.jflang.flang1.expand.assign.ManagedAssignment;
import org.jflang.flang1.expand.assign.PointerAssignment;
import org.jflang.flang1.expand.assign.Reallocation;
import org.jflang.flang1.expand.call.ArgumentAssociation;
import org.jflang.flang1.expand.call.CallSequence;
import org.jflang.flang1.expand.call.DataArguments;
import org.jflang.flang1.expand.call.ElementalCall;
import org.jflang.flang1.expand.call.ExpandCall;
import org.jflang.flang1.expand.call.ExpandStatementFunction;
import org.jflang.flang1.expand.call.FunctionResults;
import org.jflang.flang1.expand.call.KeptResults;
import org.jflang.flang1.expand.call.PointerArguments;
import org.jflang.flang1.expand.check.CallChecks;
import org.jflang.flang1.expand.check.ExpandInspections;
import org.jflang.flang1.expand.designator.CoindexedAccess;
import org.jflang.flang1.expand.designator.ExpandDesignator;
import org.jflang.flang1.expand.expression.ExpandArrayConstructor;
import org.jflang.flang1.expand.expression.ExpandExpression;
import org.jflang.flang1.expand.expression.ExpandIntrinsic;
import org.jflang.flang1.expand.expression.ExpandOperator;
import org.jflang.flang1.expand.expression.ExpandStructureConstructor;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.expression.ItemCount;
import org.jflang.flang1.expand.idiom.AppendInPlace;
import org.jflang.flang1.expand.idiom.DirectDispatch;
import org.jflang.flang1.expand.idiom.KnownShapes;
import org.jflang.flang1.expand.idiom.MoveElision;
import org.jflang.flang1.expand.idiom.ResultsInPlace;
import org.jflang.flang1.expand.intrinsic.ExpandAtomics;
import org.jflang.flang1.expand.intrinsic.ExpandBits;
import org.jflang.flang1.expand.intrinsic.ExpandCPointers;
import org.jflang.flang1.expand.intrinsic.ExpandCharacters;
import org.jflang.flang1.expand.intrinsic.ExpandClocks;
import org.jflang.flang1.expand.intrinsic.ExpandCollectives;
import org.jflang.flang1.expand.intrinsic.ExpandCommands;
import org.jflang.flang1.expand.intrinsic.ExpandEnumerations;
import org.jflang.flang1.expand.intrinsic.ExpandIeeeFunctions;
import org.jflang.flang1.expand.intrinsic.ExpandIeeeStatuses;
import org.jflang.flang1.expand.intrinsic.ExpandKindSelection;
import org.jflang.flang1.expand.intrinsic.ExpandLibrary;
import org.jflang.flang1.expand.intrinsic.ExpandMathematics;
import org.jflang.flang1.expand.intrinsic.ExpandMoveAlloc;
import org.jflang.flang1.expand.intrinsic.ExpandNumbers;
import org.jflang.flang1.expand.intrinsic.ExpandRandomNumbers;
import org.jflang.flang1.expand.intrinsic.ExpandRealModel;
import org.jflang.flang1.expand.intrinsic.ExpandTokens;
import org.jflang.flang1.expand.intrinsic.ExpandVectorElements;
import org.jflang.flang1.expand.intrinsic.array.ExpandImageInquiries;
import org.jflang.flang1.expand.intrinsic.array.ExpandInquiries;
import org.jflang.flang1.expand.intrinsic.array.ExpandPacking;
import org.jflang.flang1.expand.intrinsic.array.ExpandProducts;
import org.jflang.flang1.expand.intrinsic.array.ExpandRearrangements;
import org.jflang.flang1.expand.intrinsic.array.ExpandReductions;
import org.jflang.flang1.expand.io.ExpandIo;
import org.jflang.flang1.expand.io.ExpandIoItems;
import org.jflang.flang1.expand.io.ExpandIoSpecifiers;
import org.jflang.flang1.expand.memory.AssumedRank;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.memory.ResultReserves;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.StringExpressions;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.TemporaryRemarks;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.object.LengthParameters;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.statement.AllocatedData;
import org.jflang.flang1.expand.statement.AllocationOutcomes;
import org.jflang.flang1.expand.statement.AutomaticStorage;
import org.jflang.flang1.expand.statement.DeferredAssignments;
import org.jflang.flang1.expand.statement.ExpandAllocate;
import org.jflang.flang1.expand.statement.ExpandAtomicUpdate;
import org.jflang.flang1.expand.statement.ExpandBlock;
import org.jflang.flang1.expand.statement.ExpandControl;
import org.jflang.flang1.expand.statement.ExpandDeallocate;
import org.jflang.flang1.expand.statement.ExpandDirective;
import org.jflang.flang1.expand.statement.ExpandEntry;
import org.jflang.flang1.expand.statement.ExpandImageControl;
import org.jflang.flang1.expand.statement.ExpandLocals;
import org.jflang.flang1.expand.statement.ExpandMaskedAssignment;
import org.jflang.flang1.expand.statement.ExpandSelectCase;
import org.jflang.flang1.expand.statement.ForallLoops;
import org.jflang.flang1.expand.statement.KeywordTables;
import org.jflang.flang1.expand.statement.LocalPresets;
import org.jflang.flang1.expand.value.Addressing;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.CountedLoops;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.Evaluate;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.UnsupportedFeature;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.IntrinsicExpander;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;

/**
 * Expands the statements of procedures. This is the one place where expanders are wired together,
 * from the lowest layer up; it hands none of them out.
 */
final class ExpandProcedure {
  private final Compilation comp;
  private final Ast ast;
  private final Cleanups cleanups = new Cleanups();
  private final Emitter emit;
  private final ProcedureContext context;
  private final RuntimeChecks checks;
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final TemporaryRemarks remarks;
  private final Descriptors descriptors;
  private final Variables variables;
  private final AssumedRank assumedRank;
  private final Strings strings;
  private final Stores stores;
  private final Temporaries temporaries;
  private final StringExpressions stringExpressions;
  private final ElementalOperations operations;
  private final OptionalArguments optionals;
  private final Lifetimes lifetimes;
  private final LengthParameters lengthParameters;
  private final CoarrayStorage coarrays;
  private final CoindexedAccess coindexed;
  private final ElementwiseAssignment elementwise;
  private final Reallocation reallocation;
  private final ExpandCall calls;
  private final ExpandVectorElements vectorElements;
  private final ExpandIntrinsic intrinsics;
  private final ExpandExpression expressions;
  private final ExpandInspections inspections;
  private final KnownShapes knownShapes;
  private final ExpandIo io;
  private final AutomaticStorage automatics;
  private final ExpandLocals locals;
  private final ExpandEntry entries;
  private final ExpandBlock blocks;
  private final ExpandControl control;
  private final ExpandSelectCase selections;
  private final ExpandAllocate allocations;
  private final ExpandDeallocate deallocations;
  private final ExpandMaskedAssignment masked;

  /** Wires once for all the procedures of a file. */
  ExpandProcedure(Compilation comp, FileFacts file) {
    this.comp = comp;
    ast = comp.ast;
    Ops ops = new Ops(comp);
    emit = new Emitter(comp, ops, cleanups);
    context =
        new ProcedureContext(
            comp,
            ops,
            emit,
            cleanups,
            new ScratchStorage(comp, ops, emit, file.frames()),
            new Addressing(comp, ops, emit),
            file.aliasing(),
            new DesignatorDependence(comp, file.aliasing()),
            this::evaluator);

    // Values and memory.
    checks = new RuntimeChecks(context);
    dynamicTypes = new DynamicTypes(context, file.typeTables());
    values = new ArrayValues(context, checks, dynamicTypes);
    var loops = new CountedLoops(context, checks, values);
    remarks = new TemporaryRemarks(context);
    descriptors = new Descriptors(context, dynamicTypes, values, file.componentFields());
    variables = new Variables(context, values, descriptors, file.names());
    assumedRank = new AssumedRank(context, dynamicTypes, values, descriptors, variables);
    strings = new Strings(context, values, descriptors);
    var reserves = new ResultReserves(context, descriptors);
    var objects =
        new ManagedObjects(
            context,
            checks,
            dynamicTypes,
            values,
            descriptors,
            variables,
            assumedRank,
            file.typeTables().parts);
    stores = new Stores(context, values, strings, objects);
    temporaries = new Temporaries(context, values, remarks, objects, stores);
    stringExpressions = new StringExpressions(context, values, strings, temporaries);
    operations = new ElementalOperations(context, values, stringExpressions);
    optionals = new OptionalArguments(context, values, temporaries, operations);

    // Objects and designators.
    var moves = new MoveElision(context, descriptors, objects, stores);
    lifetimes = new Lifetimes(context, descriptors, variables, objects, stores);
    lengthParameters =
        new LengthParameters(
            context, values, descriptors, variables, stores, temporaries, lifetimes);
    coarrays = new CoarrayStorage(context, dynamicTypes, values, variables, strings, temporaries);
    coindexed =
        new CoindexedAccess(
            context, dynamicTypes, values, descriptors, stores, temporaries, coarrays);
    var designators =
        new ExpandDesignator(
            context, checks, values, variables, temporaries, lengthParameters, coindexed);

    // Assignment, and the parts of a call.
    var assignmentRules = new AssignmentRules(context);
    elementwise = new ElementwiseAssignment(context, values, objects, stores, temporaries);
    var pointers = new PointerAssignment(context, dynamicTypes, values, descriptors);
    var managed =
        new ManagedAssignment(
            context, checks, values, objects, stores, temporaries, moves, elementwise);
    reallocation =
        new Reallocation(
            context,
            dynamicTypes,
            values,
            descriptors,
            variables,
            operations,
            moves,
            lifetimes,
            lengthParameters,
            elementwise,
            managed);
    var dataArguments =
        new DataArguments(
            context, dynamicTypes, values, descriptors, variables, stores, temporaries, coindexed);
    var pointerArguments =
        new PointerArguments(context, dynamicTypes, descriptors, variables, lifetimes, pointers);
    var association =
        new ArgumentAssociation(
            context,
            descriptors,
            assumedRank,
            temporaries,
            lengthParameters,
            coindexed,
            dataArguments,
            pointerArguments);
    var dispatch = new DirectDispatch(context, file.likelyTargets(), file.callGraph());
    var callSequence =
        new CallSequence(
            context,
            new CallChecks(context, values),
            dynamicTypes,
            variables,
            association,
            dispatch);
    var results =
        new FunctionResults(
            context,
            remarks,
            descriptors,
            variables,
            reserves,
            objects,
            temporaries,
            moves,
            lifetimes,
            callSequence);
    var keptResults = new KeptResults(context, objects, temporaries, callSequence);
    var elementalCalls =
        new ElementalCall(
            context, values, objects, temporaries, optionals, callSequence, results, keptResults);
    var statementFunctions =
        new ExpandStatementFunction(context, values, variables, stores, temporaries);
    calls = new ExpandCall(context, callSequence, results, elementalCalls, statementFunctions);

    // Expressions.
    var itemCount = new ItemCount(context, checks, values);
    var arrayConstructors =
        new ExpandArrayConstructor(
            context,
            dynamicTypes,
            values,
            loops,
            objects,
            temporaries,
            moves,
            keptResults,
            itemCount);
    var structureConstructors =
        new ExpandStructureConstructor(
            context,
            variables,
            objects,
            temporaries,
            moves,
            lifetimes,
            lengthParameters,
            assignmentRules,
            pointers,
            reallocation);
    var operators =
        new ExpandOperator(
            context, dynamicTypes, values, temporaries, stringExpressions, operations);
    vectorElements = new ExpandVectorElements(context);
    intrinsics = new ExpandIntrinsic(context, variables, dataArguments, this::family);
    inspections = new ExpandInspections(context, checks, values, variables);
    expressions =
        new ExpandExpression(
            context,
            dynamicTypes,
            remarks,
            assumedRank,
            designators,
            results,
            calls,
            arrayConstructors,
            structureConstructors,
            operators,
            intrinsics,
            lengthParameters,
            inspections);

    // The assignment statement, with its idioms.
    knownShapes = new KnownShapes(context, assignmentRules);
    var resultsInPlace =
        new ResultsInPlace(context, checks, values, variables, reserves, stores, results);
    var appendInPlace =
        new AppendInPlace(
            context,
            values,
            descriptors,
            strings,
            objects,
            stores,
            temporaries,
            stringExpressions,
            reallocation,
            arrayConstructors);
    var assignments =
        new ExpandAssignment(
            context,
            stringExpressions,
            operations,
            lifetimes,
            coindexed,
            assignmentRules,
            elementwise,
            managed,
            reallocation,
            knownShapes,
            List.of(resultsInPlace, appendInPlace));

    // The other statements.
    var ioSpecifiers =
        new ExpandIoSpecifiers(context, values, descriptors, variables, strings, temporaries);
    var ioItems = new ExpandIoItems(context, checks, values, loops, descriptors, variables);
    io = new ExpandIo(context, dynamicTypes, descriptors, temporaries, ioSpecifiers, ioItems);
    automatics = new AutomaticStorage(context, values, descriptors, variables, reserves);
    var presets = new LocalPresets(context, values, variables, strings, stores);
    locals =
        new ExpandLocals(
            context,
            descriptors,
            variables,
            objects,
            stores,
            lifetimes,
            lengthParameters,
            coarrays,
            automatics,
            presets,
            pointers);
    entries = new ExpandEntry(context, checks);
    blocks =
        new ExpandBlock(
            context,
            dynamicTypes,
            values,
            descriptors,
            variables,
            assumedRank,
            temporaries,
            coarrays);
    KeywordTables keywords = new KeywordTables(context, values, stringExpressions);
    control = new ExpandControl(context, loops, keywords);
    selections = new ExpandSelectCase(context, values, stringExpressions, operations, keywords);
    var outcomes = new AllocationOutcomes(context, checks, strings, coarrays);
    var allocatedData =
        new AllocatedData(
            context,
            checks,
            values,
            descriptors,
            objects,
            stores,
            temporaries,
            moves,
            lifetimes,
            lengthParameters);
    allocations =
        new ExpandAllocate(
            context,
            dynamicTypes,
            values,
            variables,
            temporaries,
            moves,
            lengthParameters,
            coarrays,
            outcomes,
            allocatedData);
    deallocations = new ExpandDeallocate(context, variables, objects, coarrays, outcomes);
    var iterations = new ForallLoops(context, checks, values, temporaries);
    var deferredAssignments =
        new DeferredAssignments(
            context,
            dynamicTypes,
            values,
            variables,
            objects,
            stores,
            temporaries,
            operations,
            coindexed,
            assignmentRules,
            keptResults);
    masked =
        new ExpandMaskedAssignment(
            context,
            values,
            objects,
            stores,
            temporaries,
            elementwise,
            pointers,
            calls,
            assignments,
            iterations,
            deferredAssignments);
  }

  private Evaluate evaluator() {
    return expressions;
  }

  /** False after a message, which leaves constructs open, so that this object is of no more use. */
  boolean run(Body body) {
    emit.startProcedure(body);
    io.startProcedure();
    automatics.startProcedure();
    try {
      for (int stmt : body.statements()) {
        comp.diagnostics.workingOn(comp.std.position(stmt));
        int node = comp.std.ast(stmt);
        remarks.blame(node);
        emit.replace(stmt, () -> expand(stmt, node));
        knownShapes.pass(node, masked.isInConstruct());
      }
      return true;
    } catch (UnsupportedFeature reported) {
      assert comp.diagnostics.hasErrors();
      return false;
    }
  }

  private void expand(@StdId int stmt, @AstId int node) {
    switch (ast.kind(node)) {
      case CONTINUE, ELSE, END_IF, LOOP_HINT -> emit.add(node);
      case ENTRY -> entries.entry(node);
      case CREATE -> locals.create(ast.createScope(node), ast.createSkipped(node));
      case END -> entries.end(node);
      case ASSIGN, DEFINED_ASSIGN, POINTER_ASSIGN -> masked.assignment(node);
      case EVALUATE -> call(ast.evaluateCall(node));
      case IF_THEN -> control.ifThen(stmt);
      case LOOP -> control.countedLoop(node);
      case DO_WHILE -> control.endlessLoop(node);
      case END_DO -> control.endLoop();
      case GOTO -> emit.jump(ast.gotoLabel(node));
      case SWITCH -> control.jumpByValue(node);
      case ARITHMETIC_IF -> control.arithmeticIf(node);
      case BLOCK -> blocks.block(node);
      case END_BLOCK -> emit.endBlock();
      case STOP -> control.stop(node);
      case FAIL -> emit.fail(ast.failMessage(node));
      case SELECT_CASE -> selections.open(stmt);
      case CASE -> selections.nextCase();
      case END_SELECT -> selections.close();
      case WHERE, FORALL -> masked.open(stmt);
      case ELSEWHERE -> masked.elsewhere(ast.elsewhereMask(node));
      case END_WHERE, END_FORALL -> masked.close();
      case OPENMP -> directives().step(node);
      case ATOMIC -> new ExpandAtomicUpdate(context, node).expand();
      case COPY_VARIABLE -> directives().copyVariable(node);
      case ADOPT -> locals.adopt(ast.adoptScope(node));
      case ALLOCATE -> allocations.allocate(node);
      case DEALLOCATE -> deallocations.deallocate(node);
      case IO -> io.statement(node);
      case INSPECT, DISTRUST, ANSWER, MEASURE -> inspections.statement(node);
      case IMAGE_CONTROL -> images().statement(node);
      default -> {
        comp.messages.notImplemented(emit.position(), "the statement " + ast.kind(node));
        throw new UnsupportedFeature();
      }
    }
  }

  private void call(@AstId int call) {
    if (ast.is(call, AstKind.INTRINSIC)) {
      intrinsics.subroutine(call);
    } else {
      calls.subroutine(call);
    }
  }

  private ExpandDirective directives() {
    return new ExpandDirective(
        context, descriptors, variables, lifetimes, elementwise, reallocation);
  }

  private ExpandImageControl images() {
    return new ExpandImageControl(context, values, temporaries, operations, coarrays, coindexed);
  }

  /**
   * The class behind each expander that intrinsics.spec names. It keeps nothing between references.
   */
  private IntrinsicFamily family(IntrinsicExpander expander) {
    return switch (expander) {
      case NONE -> new IntrinsicFamily() {};
      case VECTOR_ELEMENTS -> vectorElements;
      case NUMBERS ->
          new ExpandNumbers(
              context, values, strings, temporaries, stringExpressions, operations, optionals);
      case REAL_MODEL -> new ExpandRealModel(context, values, operations, optionals);
      case MATHEMATICS ->
          new ExpandMathematics(context, values, temporaries, operations, optionals);
      case BITS -> new ExpandBits(context, checks, values, operations, optionals, elementwise);
      case CHARACTERS ->
          new ExpandCharacters(
              context, values, strings, temporaries, stringExpressions, operations, optionals);
      case INQUIRIES ->
          new ExpandInquiries(
              context, dynamicTypes, values, assumedRank, temporaries, lengthParameters);
      case KIND_SELECTION -> new ExpandKindSelection(context);
      case ENUMERATIONS -> new ExpandEnumerations(context, values, variables, temporaries);
      case REDUCTIONS ->
          new ExpandReductions(context, values, stores, temporaries, operations, optionals, calls);
      case REARRANGEMENTS ->
          new ExpandRearrangements(context, values, strings, temporaries, operations, optionals);
      case PACKING -> new ExpandPacking(context, values, stores, temporaries, optionals);
      case PRODUCTS -> new ExpandProducts(context, checks, values, temporaries, operations);
      case COMMANDS -> new ExpandCommands(context, values, strings, temporaries);
      case CLOCKS -> new ExpandClocks(context, strings, temporaries);
      case RANDOM_NUMBERS -> new ExpandRandomNumbers(context, values, strings, temporaries);
      case MOVE_ALLOC ->
          new ExpandMoveAlloc(
              context, values, descriptors, variables, strings, temporaries, lifetimes, coarrays);
      case TOKENS ->
          new ExpandTokens(
              context, values, descriptors, variables, strings, temporaries, lifetimes);
      case ATOMICS -> new ExpandAtomics(context, values, strings, temporaries, coindexed);
      case COLLECTIVES ->
          new ExpandCollectives(
              context,
              dynamicTypes,
              values,
              strings,
              stores,
              temporaries,
              operations,
              coarrays,
              calls);
      case IMAGE_INQUIRIES ->
          new ExpandImageInquiries(context, values, temporaries, operations, coarrays);
      case C_POINTERS ->
          new ExpandCPointers(
              context, values, descriptors, variables, strings, temporaries, optionals);
      case IEEE_FUNCTIONS ->
          new ExpandIeeeFunctions(context, values, temporaries, operations, optionals);
      case IEEE_STATUSES -> new ExpandIeeeStatuses(context, values, strings, temporaries);
      case LIBRARY -> new ExpandLibrary(context, values, strings, temporaries);
    };
  }
}
