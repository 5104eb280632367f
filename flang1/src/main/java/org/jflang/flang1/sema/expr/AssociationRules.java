package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Constants;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.TypeWalker;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;

/**
 * The finer constraints on what a dummy argument, a pointer or an allocation is associated with.
 */
public final class AssociationRules extends ExpressionCheck {
  private final AssociationMessages breaches;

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

  /** For a designator of which no part is being selected. */
  void checkWhole(@AstId int value, @Position int position) {
    if (ast.is(value, AstKind.MEMBER)
        && syms.has(ast.memberComponent(value), SymFact.PARENT)
        && syms.has(comp.dtypes.derivedSym(ast.type(value)), SymFlag.ABSTRACT)) {
      breaches.abstractPart(position, syms.name(ast.memberComponent(value)));
    }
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
    if (syms.has(root, SymFlag.PROTECTED)
        && !scope.liesIn(syms.owner(root))
        && !exprs.pointers.passesThroughPointer(target)) {
      breaches.protectedTarget(position, syms.name(root));
    } else if (isOutOfReach(scope, root)) {
      breaches.impureExposure(position, syms.name(root));
    } else if (bounds != NONE && comp.shapes.rankOf(target) > 1 && isDoubtful(target)) {
      breaches.notContiguous(
          position, "a pointer with new bounds, if its target has a rank above 1,");
    } else if (syms.has(comp.symbols.whole(pointer), SymFlag.CONTIGUOUS) && hasGaps(target)) {
      breaches.notContiguous(position, "a CONTIGUOUS pointer");
    } else if (bounds != NONE) {
      checkRemappedSize(bounds, target, position);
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
    if (types.isDerived(type)
        && isOutOfReach(scope, comp.symbols.root(value))
        && holdsPointer(type)) {
      breaches.impureExposure(position, syms.name(comp.symbols.root(value)));
    }
  }

  private boolean holdsPointer(@DtypeId int type) {
    return TypeWalker.any(
        comp,
        type,
        component -> !comp.symbols.isPointerOrAllocatable(component),
        types::hasDataPointer);
  }

  /** For an object of DEALLOCATE. */
  public void checkDeallocated(Scope scope, @AstId int object, @Position int position) {
    if (syms.has(scope.procedure(), SymFlag.PURE) && types.isPolymorphic(ast.type(object))) {
      breaches.impureDeallocation(position, syms.name(comp.symbols.whole(object)));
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
