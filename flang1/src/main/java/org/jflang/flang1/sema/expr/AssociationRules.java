package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Constants;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Layout;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.TypeWalker;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToSym;
import org.jflang.shared.ids.SynId;

/**
 * The finer constraints on what a dummy argument, a pointer or an allocation is associated with.
 */
public final class AssociationRules extends ExpressionCheck {
  private final AssociationMessages breaches;
  private final SymToSym enumerators = new SymToSym();

  /** The argument of an inquiry that a SIMPLE procedure may make of any variable. */
  private @SymId int inquired = NONE;

  AssociationRules(CheckExpressions exprs) {
    super(exprs);
    breaches = new AssociationMessages(comp.diagnostics);
  }

  /** For a data object that has been matched with its dummy. */
  void checkArgument(@SymId int dummy, @AstId int value, @Position int position) {
    String name = syms.name(dummy);
    int type = syms.type(dummy);
    int given = ast.type(value);
    checkLengths(type, given, position);
    checkCoindexed(value, position);
    checkAssumedRank(dummy, value, position);
    if (isWatched(dummy)
        && isWatched(comp.symbols.root(value))
        && comp.symbols.isCoindexed(value)
        && !syms.has(dummy, SymFlag.VALUE)) {
      breaches.coindexedPart(
          position, "be VOLATILE or ASYNCHRONOUS, and go to a dummy that is too");
    }
    if (isWatched(dummy)
        && isWatched(comp.symbols.root(value))
        && ast.shape(value) != NONE
        && !syms.has(dummy, SymFlag.VALUE)
        && !syms.has(dummy, SymFlag.POINTER)
        && needsContiguous(dummy)
        && isDoubtful(value)) {
      breaches.notContiguous(
          position,
          "argument '" + name + "', which is VOLATILE or ASYNCHRONOUS and so cannot be a copy,");
    }
    if (comp.dtypes.is(given, DtypeKind.ASSUMED) && !comp.dtypes.is(type, DtypeKind.ASSUMED)) {
      breaches.assumedTypePassed(
          position, syms.name(comp.symbols.root(value)), "a dummy of another type");
    }
    if (comp.dtypes.is(type, DtypeKind.ASSUMED)) {
      if (needsTypeTable(given) && !syms.ignored(dummy).contains("t")) {
        breaches.assumedTypeActual(position, name, types.describe(given));
      }
    } else if (comp.symbols.isPointerOrAllocatable(dummy)) {
      if (!exprs.pointers.isNull(value)) {
        checkIndirect(dummy, value, position);
      }
    } else if (syms.shape(dummy) != NONE
        && ast.is(value, AstKind.SUBSCRIPT)
        && ast.shape(value) == NONE
        && !types.isCharacter(given)) {
      int array = comp.symbols.whole(ast.subscriptArray(value));
      if (mayBeScattered(array)) {
        breaches.elementOfScattered(position, name, syms.name(array));
      }
    }
  }

  private void checkAssumedRank(@SymId int dummy, @AstId int value, @Position int position) {
    int whole = comp.symbols.whole(value);
    int type = ast.type(value);
    ArrayForm form = syms.form(whole);
    if (syms.form(dummy) != ArrayForm.ASSUMED_RANK) {
      return;
    }
    if (comp.dtypes.is(type, DtypeKind.ASSUMED)
        && form != ArrayForm.ASSUMED_SHAPE
        && form != ArrayForm.ASSUMED_RANK) {
      breaches.assumedTypePassed(
          position,
          syms.name(whole),
          "a dummy of assumed rank, unless its own shape or rank is assumed");
    } else if (syms.intent(dummy) == Intent.OUT
        && types.needsEnding(type)
        && !comp.symbols.isPointerOrAllocatable(whole)
        && (form == ArrayForm.ASSUMED_SIZE || form == ArrayForm.ASSUMED_RANK)) {
      breaches.sizeNeeded(position, syms.name(whole), syms.name(dummy));
    }
  }

  private boolean isWatched(@SymId int variable) {
    return syms.has(variable, SymFlag.VOLATILE) || syms.has(variable, SymFlag.ASYNCHRONOUS);
  }

  private boolean needsContiguous(@SymId int dummy) {
    return syms.form(dummy) == ArrayForm.EXPLICIT
        || syms.form(dummy) == ArrayForm.ASSUMED_SIZE
        || syms.has(dummy, SymFlag.CONTIGUOUS);
  }

  /** For NULL() without a type. */
  void checkNull(@SymId int dummy, @Position int position) {
    if (!comp.symbols.isPointerOrAllocatable(dummy) && !syms.has(dummy, SymFlag.OPTIONAL)) {
      breaches.nullForData(position, syms.name(dummy));
    }
  }

  /** For a designator whose value is needed, or that gets one. */
  void checkRemote(@AstId int value, @Position int position) {
    int type = ast.type(value);
    if ((!types.isDerived(type) && !types.isPolymorphic(type))
        || !comp.symbols.isCoindexed(value)) {
      return;
    }
    if (exprs.coarrays.belongsToImage(type)) {
      breaches.coindexedPart(position, "be of " + types.describe(type));
    } else if (types.isPolymorphic(type) && ast.is(value, AstKind.MEMBER)) {
      breaches.coindexedPart(position, "be polymorphic");
    } else if (!types.isPolymorphic(type) && new Finalization(comp).reachesPolymorphic(type)) {
      breaches.coindexedPart(position, "hold a polymorphic allocatable");
    }
  }

  /** For the object through which a binding is called. */
  void checkBoundObject(@AstId int object, @SymId int binding, @Position int position) {
    if (!syms.has(binding, SymFlag.ABSTRACT)) {
      checkWhole(object, position);
    }
    if (types.isPolymorphic(ast.type(object))
        && comp.symbols.isCoindexed(comp.symbols.parent(object))
        && ast.is(object, AstKind.MEMBER)) {
      breaches.coindexedPart(position, "be polymorphic");
    }
  }

  /** For the callee of a reference through an array. */
  void checkNoPass(@AstId int object, @SymId int binding, @Position int position) {
    if (ast.shape(object) != NONE
        && syms.passed(binding) == 0
        && !syms.has(binding, SymFact.ERRONEOUS)) {
      breaches.noPassOfArray(position, syms.name(binding));
    }
  }

  /** For TYPE(*), which only a dummy of that kind can take. */
  void checkWithoutInterface(@AstId int value, @Position int position) {
    if (comp.dtypes.is(ast.type(value), DtypeKind.ASSUMED)) {
      breaches.assumedTypePassed(
          position, syms.name(comp.symbols.root(value)), "a procedure with no explicit interface");
    }
    checkCoindexed(value, position);
  }

  private void checkCoindexed(@AstId int value, @Position int position) {
    if (types.isDerived(ast.type(value))
        && comp.symbols.isCoindexed(value)
        && holdsPointer(ast.type(value))) {
      breaches.coindexedPart(position, "be passed with a pointer component");
    }
  }

  /** For a designator of which no part is being selected. */
  void checkWhole(@AstId int value, @Position int position) {
    if (ast.is(value, AstKind.MEMBER)
        && syms.has(ast.memberComponent(value), SymFact.PARENT)
        && syms.has(comp.dtypes.derivedSym(ast.type(value)), SymFlag.ABSTRACT)) {
      breaches.abstractPart(position, syms.name(ast.memberComponent(value)));
    }
  }

  /** Checks the arguments of a reference by name, for which lookup has found a symbol or NONE. */
  List<ActualArgument> argumentsOf(
      Scope scope, @SymId int found, String name, @SynId int[] arguments, boolean isCall) {
    if (syms.has(scope.procedure(), SymFlag.SIMPLE)
        && found == NONE
        && exprs.intrinsics.isInquiry(name)
        && arguments.length > 0
        && syn.is(arguments[0], SynKind.NAME)) {
      int sym = scope.lookup(syn.nameText(arguments[0]), syn.position(arguments[0]));
      boolean isFixed =
          name.equals("kind")
              || (sym != NONE
                  && syms.type(sym) != NONE
                  && !comp.symbols.isPointerOrAllocatable(sym)
                  && comp.layout.dataBytes(sym) != Layout.UNKNOWN);
      inquired = isFixed ? sym : NONE;
    }
    List<ActualArgument> actuals = exprs.arguments.check(scope, arguments, isCall);
    inquired = NONE;
    return actuals;
  }

  /** For a variable that an expression names. */
  void checkNamed(Scope scope, @SymId int variable, @Position int position) {
    if (syms.has(variable, SymFlag.VOLATILE)
        && syms.has(scope.procedure(), SymFlag.PURE)
        && comp.symbols.unitOf(variable) != scope.procedure()) {
      breaches.volatileInPure(position, syms.name(variable));
    } else if (variable != inquired) {
      checkSimple(scope, variable, position);
    }
  }

  void checkRecursion(Scope scope, @SymId int procedure, @Position int position) {
    if (syms.nonRecursive(procedure) && scope.liesIn(procedure)) {
      breaches.callsItself(position, syms.name(procedure));
    }
  }

  /** For a statement function, which is as pure as what it calls. */
  void checkStatementFunction(Scope scope, @SymId int function, @Position int position) {
    if (exprs.references.needsPure(scope)
        && !syms.has(scope.procedure(), SymFlag.PURE)
        && callsImpure(function)) {
      breaches.impureStatementFunction(position, syms.name(function));
    }
  }

  private boolean callsImpure(@SymId int procedure) {
    return comp.symbols.is(procedure, SymKind.STATEMENT_FUNCTION)
        ? AstWalker.any(
            ast,
            node -> ast.is(node, AstKind.CALL) && callsImpure(comp.symbols.calleeOf(node)),
            syms.definition(procedure))
        : !exprs.references.has(procedure, SymFlag.PURE);
  }

  /** An integer mixes with an enum type only if one of the type's enumerators is in it. */
  public void checkEnumMixing(@DtypeId int type, @AstId int value, @Position int position) {
    if (types.isInteroperableEnum(type)
        && types.isInteger(ast.type(value))
        && !AstWalker.any(
            ast, node -> mayBeEnumerator(node, comp.dtypes.derivedSym(type)), value)) {
      breaches.noEnumerator(position, types.describe(type));
    }
  }

  /** A module file does not tell which of its constants are a type's enumerators. */
  private boolean mayBeEnumerator(@AstId int node, @SymId int type) {
    int sym = ast.is(node, AstKind.IDENT) ? ast.identSym(node) : NONE;
    return comp.symbols.is(sym, SymKind.CONSTANT)
        && (syms.has(type, SymFact.IMPORTED)
            ? syms.owner(sym) == syms.owner(type)
            : enumerators.get(sym) == type);
  }

  public void noteEnumerator(@SymId int enumerator, @SymId int type) {
    enumerators.put(enumerator, type);
  }

  /** For a variable or procedure that a statement names. */
  void checkSimple(Scope scope, @SymId int sym, @Position int position) {
    int procedure = scope.procedure();
    if (!syms.has(procedure, SymFlag.SIMPLE)) {
      return;
    }
    if (comp.symbols.isProcedure(sym)) {
      if (!exprs.references.has(sym, SymFlag.SIMPLE)) {
        breaches.notSimple(position, syms.name(sym), "not SIMPLE");
      }
    } else if (comp.symbols.is(syms.container(sym), SymKind.COMMON)) {
      breaches.notSimple(position, syms.name(sym), "in COMMON");
    } else if (comp.symbols.unitOf(sym) != procedure) {
      breaches.notSimple(position, syms.name(sym), "a variable of its host or of a module");
    }
  }

  /** For a procedure with no explicit interface that a dummy or a pointer takes. */
  void checkImplicit(@SymId int taker, @SymId int procedure, @Position int position) {
    int result = syms.result(comp.symbols.interfaceOf(taker));
    int expected = syms.type(result == NONE ? taker : result);
    int given = syms.type(procedure);
    if (expected != NONE
        && given != NONE
        && expected != types.error
        && given != types.error
        && !types.sameTypeAndKind(expected, given)) {
      breaches.procedureUnfit(
          position, syms.name(procedure), syms.name(taker), "it returns " + types.describe(given));
    } else if (syms.has(taker, SymFlag.DUMMY)
        && syms.has(taker, SymFlag.INTERFACE_BODY)
        && syms.has(taker, SymFlag.PURE)) {
      breaches.procedureUnfit(
          position, syms.name(procedure), syms.name(taker), "it is not known to be pure");
    } else if (given != NONE && exprs.references.has(taker, SymFlag.SUBROUTINE)) {
      breaches.procedureUnfit(position, syms.name(procedure), syms.name(taker), "it is a function");
    } else if (result != NONE
        && (syms.shape(result) != NONE || comp.symbols.isPointerOrAllocatable(result))) {
      breaches.procedureUnfit(
          position,
          syms.name(procedure),
          syms.name(taker),
          "it needs an explicit interface for that");
    }
  }

  /** For a specific intrinsic, whose dummies have no INTENT that a program could match. */
  void checkIntrinsicTarget(@SymId int taker, @SymId int wrapper, @Position int position) {
    int model = comp.symbols.interfaceOf(taker);
    int result = syms.result(wrapper);
    if (syms.membersCount(model) != syms.membersCount(wrapper)
        || !types.sameTypeAndKind(syms.type(syms.result(model)), syms.type(result))) {
      breaches.procedureUnfit(
          position, syms.name(result), syms.name(taker), "its arguments or its result differ");
    }
  }

  private boolean needsTypeTable(@DtypeId int type) {
    int derived = types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE;
    return syms.bindingsCount(derived)
            + syms.finalsCount(derived)
            + syms.typeParametersCount(derived)
        > 0;
  }

  private void checkIndirect(@SymId int dummy, @AstId int value, @Position int position) {
    int type = syms.type(dummy);
    int whole = comp.symbols.whole(value);
    if (syms.has(dummy, SymFlag.POINTER) && !comp.symbols.isPointer(value)) {
      if (!exprs.pointers.isTarget(value)) {
        breaches.pointerNeedsTarget(position, syms.name(dummy));
      }
    } else if (types.isCharacter(type)
        && whole != NONE
        && types.hasLengthForm(type, LengthForm.DEFERRED)
            != types.hasLengthForm(syms.type(whole), LengthForm.DEFERRED)) {
      breaches.deferredDiffers(position, syms.name(dummy));
    } else {
      checkCharacterLengths(type, ast.type(value), position);
    }
    if (syms.has(dummy, SymFlag.CONTIGUOUS) && isDoubtful(value)) {
      breaches.notContiguous(position, "the CONTIGUOUS pointer '" + syms.name(dummy) + "'");
    }
  }

  /** Complains if two strings certainly differ in length. */
  public void checkCharacterLengths(@DtypeId int type, @DtypeId int given, @Position int position) {
    if (types.isCharacter(type)
        && types.isCharacter(given)
        && !types.hasVariableLength(type)
        && !types.hasVariableLength(given)
        && types.constantLength(type) != types.constantLength(given)) {
      breaches.lengthsDiffer(
          position, "len", types.constantLength(type), types.constantLength(given));
    }
  }

  /** Complains if two derived types certainly differ in a LEN parameter. */
  public void checkLengths(@DtypeId int type, @DtypeId int given, @Position int position) {
    if (!types.hasLengths(type) || !types.hasLengths(given)) {
      return;
    }
    @AstId int[] expected = comp.argt.arguments(comp.dtypes.derivedLengths(type));
    @AstId int[] actual = comp.argt.arguments(comp.dtypes.derivedLengths(given));
    Constants constants = comp.constants;
    for (int i = 0; i < Math.min(expected.length, actual.length); i++) {
      if (constants.isInteger(expected[i])
          && constants.isInteger(actual[i])
          && constants.longOf(expected[i]) != constants.longOf(actual[i])) {
        int parameter = types.lengthParameters(comp.dtypes.derivedSym(type))[i];
        breaches.lengthsDiffer(
            position,
            syms.name(parameter),
            constants.longOf(expected[i]),
            constants.longOf(actual[i]));
        return;
      }
    }
  }

  /** For a procedure that is an actual argument or a pointer's target. */
  void checkProcedure(@AstId int target, @Position int position) {
    int procedure = TypePattern.procedureOf(comp, target);
    if (exprs.references.has(procedure, SymFlag.ELEMENTAL)
        && !syms.has(procedure, SymFlag.POINTER)
        && !syms.has(procedure, SymFlag.DUMMY)) {
      breaches.elementalAsTarget(position, syms.name(procedure));
    } else if (syms.has(procedure, SymFlag.ABSTRACT) && ast.is(target, AstKind.IDENT)) {
      messages.abstractReferenced(position, syms.name(procedure));
    }
  }

  /** For the data target of a pointer assignment, whose bounds are NONE unless it remaps. */
  public void checkTarget(
      Scope scope,
      @AstId int pointer,
      @AstId int target,
      @AstliId int bounds,
      @Position int position) {
    int root = comp.symbols.root(target);
    checkLengths(ast.type(pointer), ast.type(target), position);
    checkProtected(scope, target, position);
    if (comp.symbols.corankOf(target) > 0
        && syms.has(root, SymFlag.VOLATILE)
            != syms.has(comp.symbols.root(pointer), SymFlag.VOLATILE)) {
      breaches.volatileCoarrayTarget(position, syms.name(root));
    } else if (isOutOfReach(scope, exprs.definability.baseOf(target))) {
      breaches.impureExposure(position, syms.name(root));
    } else if (bounds != NONE && comp.shapes.rankOf(target) > 1 && isDoubtful(target)) {
      breaches.notContiguous(
          position, "a pointer with new bounds, if its target has a rank above 1,");
    } else if (syms.has(comp.symbols.whole(pointer), SymFlag.CONTIGUOUS) && hasGaps(target)) {
      breaches.notContiguous(position, "a CONTIGUOUS pointer");
    } else if (bounds != NONE && exprs.pointers.isNull(target)) {
      breaches.nullRemapped(position);
    } else if (bounds != NONE) {
      checkRemappedSize(bounds, target, position);
    }
  }

  /** For a pointer's target. */
  public void checkProtected(Scope scope, @AstId int target, @Position int position) {
    int root = comp.symbols.root(target);
    if (syms.has(root, SymFlag.PROTECTED)
        && !scope.liesIn(syms.owner(root))
        && !exprs.pointers.passesThroughPointer(target)) {
      breaches.protectedTarget(position, syms.name(root));
    }
  }

  private boolean hasGaps(@AstId int target) {
    int first =
        ast.is(target, AstKind.SUBSCRIPT)
            ? comp.asd.subscripts(ast.subscriptSubscripts(target))[0]
            : NONE;
    return ast.is(first, AstKind.TRIPLET)
        && comp.constants.isInteger(ast.tripletStride(first))
        && !comp.constants.is(ast.tripletStride(first), 1)
        && comp.shapes.constantExtent(ast.shape(target), 0) > 1;
  }

  /** The shape that a list of pairs of bounds gives; NONE if one has drawn a message. */
  public @ShdId int shapeOf(@AstliId int bounds) {
    AstList lowers = new AstList();
    AstList uppers = new AstList();
    for (int pair : comp.astli.items(bounds)) {
      if (exprs.failed(pair) || exprs.failed(ast.tripletLower(pair), ast.tripletUpper(pair))) {
        return NONE;
      }
      lowers.add(ast.tripletLower(pair));
      uppers.add(ast.tripletUpper(pair));
    }
    return lowers.isEmpty() ? NONE : comp.shapes.ofBounds(lowers.toArray(), uppers.toArray());
  }

  private void checkRemappedSize(@AstliId int bounds, @AstId int target, @Position int position) {
    long needed = comp.shapes.constantSize(shapeOf(bounds));
    long given = comp.shapes.constantSize(ast.shape(target));
    if (given != Shapes.UNKNOWN && given < needed) {
      breaches.remapTooSmall(position, needed, given);
    }
  }

  /** For intrinsic assignment, which copies the pointers among a value's components. */
  public void checkAssigned(
      Scope scope, @AstId int variable, @AstId int value, @Position int position) {
    int type = ast.type(value);
    checkLengths(ast.type(variable), type, position);
    checkExposed(scope, value, false, position);
  }

  private boolean holdsPointer(@DtypeId int type) {
    return TypeWalker.any(
        comp,
        type,
        component -> !comp.symbols.isPointerOrAllocatable(component),
        types::hasDataPointer);
  }

  /** For a value whose pointers are copied, or with {@code isTarget} one that a pointer takes. */
  public void checkExposed(
      Scope scope, @AstId int value, boolean isTarget, @Position int position) {
    int root = exprs.definability.baseOf(value);
    if (isOutOfReach(scope, root) && (isTarget || holdsPointer(ast.type(value)))) {
      breaches.impureExposure(position, syms.name(root));
    }
  }

  /** For the actual argument of a pointer dummy that has no INTENT. */
  void checkPassedPointer(Scope scope, @SymId int dummy, @AstId int value, @Position int position) {
    if (syms.has(dummy, SymFlag.POINTER)
        && syms.intent(dummy) == Intent.UNSPECIFIED
        && !syms.has(syms.owner(dummy), SymFlag.FUNCTION)) {
      checkExposed(scope, value, true, position);
    }
  }

  /** Whether this is a pure procedure that must leave a variable as it is. */
  private boolean isOutOfReach(Scope scope, @SymId int variable) {
    return comp.symbols.is(variable, SymKind.VARIABLE)
        && syms.has(scope.procedure(), SymFlag.PURE)
        && (exprs.definability.isSideEffect(scope.procedure(), variable)
            || (syms.intent(variable) == Intent.IN && !syms.has(variable, SymFlag.VALUE)));
  }

  private boolean mayBeScattered(@SymId int array) {
    return !syms.has(array, SymFlag.CONTIGUOUS)
        && (syms.form(array) == ArrayForm.ASSUMED_SHAPE || syms.has(array, SymFlag.POINTER));
  }

  /** Whether an array is plainly not simply contiguous. */
  private boolean isDoubtful(@AstId int array) {
    if (!ast.is(array, AstKind.SUBSCRIPT)) {
      return mayBeScattered(comp.symbols.whole(array));
    }
    boolean partial = false;
    for (int subscript : comp.asd.subscripts(ast.subscriptSubscripts(array))) {
      boolean isRange = ast.is(subscript, AstKind.TRIPLET);
      int stride = isRange ? ast.tripletStride(subscript) : NONE;
      if (isRange && (partial || (stride != NONE && !comp.constants.is(stride, 1)))) {
        return true;
      }
      partial =
          partial
              || !isRange
              || ast.tripletLower(subscript) != NONE
              || ast.tripletUpper(subscript) != NONE;
    }
    return mayBeScattered(comp.symbols.whole(ast.subscriptArray(array)));
  }

  /** The statement may never run, so this is only a warning. */
  void checkSubstring(
      @AstId int parent, @AstId int first, @AstId int last, @Position int position) {
    Constants constants = comp.constants;
    long length = types.constantLength(ast.type(parent));
    if (length < 0
        || (first != NONE && !constants.isInteger(first))
        || (last != NONE && !constants.isInteger(last))) {
      return;
    }
    long from = first == NONE ? 1 : constants.longOf(first);
    long to = last == NONE ? length : constants.longOf(last);
    if (from <= to && (from < 1 || to > length)) {
      breaches.substringOutside(position, from, to, length);
    }
  }
}
