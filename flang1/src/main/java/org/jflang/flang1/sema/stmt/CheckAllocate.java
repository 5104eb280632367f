package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.sema.expr.MultipleSubscripts;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SynId;

/** ALLOCATE and DEALLOCATE. */
final class CheckAllocate extends StatementCheck {
  private final CheckCrayAllocate cray;

  CheckAllocate(CheckStatements statements) {
    super(statements);
    cray = new CheckCrayAllocate(statements);
  }

  void allocate(Scope scope, @SynId int statement) {
    Keywords options = new Keywords(syn.allocateOptions(statement), "source", "mold");
    int source = exprs.typed(scope, options.given("source"));
    int mold = exprs.typed(scope, options.given("mold"));
    int typeSpec = exprs.typeSpec(scope, syn.allocateType(statement));
    int model = source != NONE ? source : mold;
    if (source != NONE) {
      exprs.associationRules.checkExposed(
          scope, source, false, syn.position(options.given("source")));
    }
    if ((typeSpec != NONE && model != NONE) || (source != NONE && mold != NONE)) {
      messages.severalAllocationTypes(syn.position(statement));
    }
    if (hasPointees(scope, syn.allocateObjects(statement), typeSpec != NONE || model != NONE)) {
      allocatePointees(scope, statement, options.status(scope));
      return;
    }
    AstList allocations = new AstList();
    AstSet objects = new AstSet();
    for (int item : syn.allocateObjects(statement)) {
      int written = syn.is(item, SynKind.COINDEXED) ? syn.coindexedBase(item) : item;
      boolean hasBounds = syn.is(written, SynKind.APPLY);
      int object = object(scope, hasBounds ? syn.applyBase(written) : written);
      @AstId
      int[] bounds =
          hasBounds && !exprs.failed(object) ? bounds(scope, written) : new @AstId int[0];
      if (!exprs.failed(object, model) && bounds != null) {
        if (!ast.has(object, AstFlag.CALLS) && !objects.add(object)) {
          messages.repeatedObject(syn.position(written));
        }
        checkType(object, typeSpec != NONE ? typeSpec : ast.type(model), written);
        new AllocatedTypes(statements)
            .check(
                object,
                typeSpec != NONE ? typeSpec : ast.type(model),
                source != NONE,
                syn.position(written));
        checkRank(object, bounds.length, model, written);
        if (bounds.length > 0 && bounds.length == comp.shapes.rankOf(source)) {
          exprs.checkConformance(
              exprs.associationRules.shapeOf(comp.astli.create(bounds)),
              ast.shape(source),
              syn.position(written));
        }
        checkLength(object, typeSpec, model, syn.position(written));
        options.checkApart(scope, object);
        allocations.add(
            ast.newAllocation(
                NONE,
                NONE,
                object,
                bounds.length > 0 ? comp.astli.create(bounds) : NONE,
                cobounds(scope, object, item),
                NONE));
      }
    }
    statements.add(
        ast.newAllocate(
            NONE,
            NONE,
            comp.astli.create(allocations.toArray()),
            typeSpec,
            types.isCharacter(typeSpec) ? comp.dtypes.characterLength(typeSpec) : NONE,
            source,
            mold,
            options.status(scope),
            options.message(scope)),
        statement);
  }

  void deallocate(Scope scope, @SynId int statement) {
    Keywords options = new Keywords(syn.deallocateOptions(statement));
    if (hasPointees(scope, syn.deallocateObjects(statement), false)) {
      for (int written : syn.deallocateObjects(statement)) {
        cray.deallocate(cray.pointee(scope, written), written);
      }
      cray.clear(options.status(scope), statement);
      return;
    }
    AstList objects = new AstList();
    AstSet seen = new AstSet();
    for (int written : syn.deallocateObjects(statement)) {
      int object = object(scope, written);
      if (!exprs.failed(object)) {
        if (!ast.has(object, AstFlag.CALLS) && !seen.add(object)) {
          messages.repeatedObject(syn.position(written));
        }

        options.checkApart(scope, object);
      }
      objects.add(object);
    }
    statements.add(
        ast.newDeallocate(
            NONE,
            NONE,
            comp.astli.create(objects.toArray()),
            options.status(scope),
            options.message(scope)),
        statement);
  }

  /** Whether all the objects are Cray pointees, and the statement says nothing of their type. */
  private boolean hasPointees(Scope scope, @SynId int[] objects, boolean hasType) {
    for (int written : objects) {
      if (cray.pointee(scope, written) == NONE) {
        return false;
      }
    }
    return !hasType;
  }

  private void allocatePointees(Scope scope, @SynId int statement, @AstId int status) {
    cray.clear(status, statement);
    for (int written : syn.allocateObjects(statement)) {
      @AstId
      int[] bounds = syn.is(written, SynKind.APPLY) ? bounds(scope, written) : new @AstId int[0];
      if (bounds != null) {
        cray.allocate(cray.pointee(scope, written), bounds, status, written);
      }
    }
  }

  private @AstId int object(Scope scope, @SynId int written) {
    int object = exprs.check(scope, written);
    if (exprs.failed(object)) {
      return object;
    }
    if (!comp.symbols.isPointerOrAllocatable(comp.symbols.whole(object))) {
      messages.notAllocatable(syn.position(written));
      comp.notes.declaration(comp.symbols.whole(object));
      return comp.build.error();
    }
    return exprs.definability.checkAssociation(scope, object, syn.position(written))
        ? object
        : comp.build.error();
  }

  private void checkType(@AstId int object, @DtypeId int given, @SynId int written) {
    int type = ast.type(object);
    if (given == NONE) {
      if (types.hasLengthForm(type, LengthForm.DEFERRED)
          || comp.dtypes.is(type, DtypeKind.UNLIMITED)
          || isAbstract(type)) {
        messages.allocationNeedsType(syn.position(written));
      }
    } else if (isAbstract(given) && !types.isPolymorphic(given)) {
      messages.abstractAllocated(syn.position(written), syms.name(comp.dtypes.derivedSym(given)));
    } else if (given != types.error && !TypePattern.isCompatible(comp, type, given)) {
      messages.allocationType(syn.position(written), types.describe(type), types.describe(given));
    }
  }

  private void checkLength(
      @AstId int object, @DtypeId int typeSpec, @AstId int model, @Position int position) {
    int declared = syms.type(comp.symbols.whole(object));
    int given = typeSpec != NONE ? typeSpec : ast.type(model);
    if (types.isCharacter(typeSpec)
        && (types.hasLengthForm(typeSpec, LengthForm.DEFERRED)
            || (types.hasLengthForm(typeSpec, LengthForm.ASSUMED)
                && !types.hasLengthForm(declared, LengthForm.ASSUMED)))) {
      messages.allocationLength(position);
    } else if (types.hasLengthForm(typeSpec, LengthForm.EXPLICIT)
        && types.hasLengthForm(declared, LengthForm.ASSUMED)
        && syms.has(comp.symbols.whole(object), SymFlag.DUMMY)) {
      messages.unfitAllocation(
          position,
          syms.name(comp.symbols.whole(object)),
          types.describe(typeSpec),
          "its length is assumed, and so must be '*' here");
    }
    exprs.associationRules.checkLengths(declared, given, position);
    exprs.associationRules.checkCharacterLengths(declared, typeSpec, position);
  }

  private boolean isAbstract(@DtypeId int type) {
    return types.isDerived(type) && syms.has(comp.dtypes.derivedSym(type), SymFlag.ABSTRACT);
  }

  /** With no bounds, an array takes those of SOURCE= or MOLD=. */
  private void checkRank(@AstId int object, int bounds, @AstId int model, @SynId int written) {
    int rank = comp.shapes.rankOf(object);
    if (bounds != rank && (bounds > 0 || ast.shape(model) == NONE)) {
      messages.allocationBounds(syn.position(written), rank, bounds);
    } else if (ast.shape(model) != NONE && comp.shapes.rankOf(model) != rank) {
      messages.allocationRank(syn.position(written), rank, comp.shapes.rankOf(model));
    }
  }

  /** A TRIPLET for each dimension; null after a message. */
  private @AstId int[] bounds(Scope scope, @SynId int apply) {
    MultipleSubscripts multiple = new MultipleSubscripts(exprs);
    AstList bounds = new AstList();
    for (int dimension : syn.applyArguments(apply)) {
      boolean isPair = syn.is(dimension, SynKind.TRIPLET);
      if (isPair
          && (syn.tripletLower(dimension) == NONE
              || syn.tripletUpper(dimension) == NONE
              || syn.tripletStride(dimension) != NONE)) {
        messages.allocationStride(syn.position(dimension));
        return null;
      }
      @AstId
      int[] pairs =
          multiple.bounds(
              isPair ? exprs.indices(scope, syn.tripletLower(dimension)) : comp.build.one,
              exprs.indices(scope, isPair ? syn.tripletUpper(dimension) : dimension),
              syn.applyArgumentsCount(apply) == 1,
              syn.position(dimension));
      if (pairs == null) {
        return null;
      }
      bounds.addAll(pairs);
    }
    return bounds.toArray();
  }

  private @ShdId int cobounds(Scope scope, @AstId int object, @SynId int item) {
    int whole = comp.symbols.whole(object);
    int given = syn.is(item, SynKind.COINDEXED) ? syn.coindexedArgumentsCount(item) : 0;
    if (given != comp.symbols.corank(whole)) {
      exprs.coarrays.coarrayMessages.allocationCobounds(
          syn.position(item), comp.symbols.corank(whole), given);
      return NONE;
    }
    return given == 0
        ? NONE
        : exprs.coarrays.cobounds(
            syms.name(whole),
            syn.position(item),
            syn.coindexedArguments(item),
            bound -> exprs.scalarInteger(scope, bound));
  }

  /** The `name=value` options of one statement. */
  private final class Keywords {
    private final Map<String, @SynId Integer> values = new HashMap<>();

    Keywords(@SynId int[] written, String... others) {
      for (int option : written) {
        String name = syn.nameText(syn.keywordName(option));
        if (!name.equals("stat") && !name.equals("errmsg") && !List.of(others).contains(name)) {
          messages.unknownOption(syn.position(option), name);
        } else if (values.put(name, syn.keywordValue(option)) != null) {
          messages.repeatedName(syn.position(option), name);
        }
      }
    }

    @SynId
    int given(String name) {
      return values.containsKey(name) ? values.get(name) : NONE;
    }

    void checkApart(Scope scope, @AstId int object) {
      for (int written : new @SynId int[] {given("stat"), given("errmsg")}) {
        int name = syn.is(written, SynKind.APPLY) ? syn.applyBase(written) : written;
        if (syn.is(name, SynKind.NAME)
            && ast.is(object, AstKind.IDENT)
            && ast.identSym(object) == scope.lookup(syn.nameText(name), syn.position(name))) {
          messages.allocationStatus(syn.position(name), syn.nameText(name));
        }
      }
    }

    @AstId
    int status(Scope scope) {
      return scalarVariable(scope, given("stat"), DtypeKind.INTEGER, "a scalar integer");
    }

    @AstId
    int message(Scope scope) {
      return scalarVariable(scope, given("errmsg"), DtypeKind.CHARACTER, "a scalar string");
    }

    private @AstId int scalarVariable(
        Scope scope, @SynId int written, DtypeKind category, String expected) {
      int variable = exprs.variable(scope, written);
      return variable == NONE
              || (comp.dtypes.is(ast.type(variable), category) && ast.shape(variable) == NONE)
          ? variable
          : exprs.wrongType(variable, expected, syn.position(written));
    }
  }
}
