package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.fold.ConstantArrays;
import org.jflang.flang1.fold.ConstantConversions;
import org.jflang.flang1.intrinsics.CheckIntrinsics;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Folding;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/**
 * Turns parsed expressions into typed ones. After a message every method gives the error node,
 * which the others accept in silence. An absent expression, NONE, stays NONE.
 */
public final class CheckExpressions {
  final Compilation comp;
  final ExpressionMessages messages;
  final CheckIntrinsics intrinsics;
  final ConstantConversions values;

  final CheckLiterals literals;
  final ArithmeticWarnings arithmetic;
  final IntrinsicArguments intrinsicArguments;
  final NameResolution names;
  final CheckDesignators designators;
  final CheckSubscripts subscripts;
  final ImplicitConversions conversions;
  final CheckArguments arguments;
  final GenericResolution generics;
  final CheckConditionals conditionals;
  final CheckStructureConstructors structures;
  final IntrinsicWrappers wrappers;
  public final CheckCalls references;
  public final BindingResolution bindings;
  public final CheckStatementFunctions statementFunctions;
  public final Definability definability;
  public final CheckPointerTargets pointers;
  public final CheckLoopControl loops;
  public final LintWarnings advice;
  public final AssociationRules associationRules;
  public final CheckExternalCalls externalCalls;
  public final CheckCoarrays coarrays;

  private final Syn syn;
  private final Ast ast;
  final TypeSpecResolver typeSpecs;
  private final CheckOperations operations;
  private final CheckArrayConstructors arrays;

  public CheckExpressions(Compilation comp, TypeSpecResolver typeSpecs) {
    this.comp = comp;
    this.typeSpecs = typeSpecs;
    syn = comp.syn;
    ast = comp.ast;
    messages = new ExpressionMessages(comp.diagnostics);
    intrinsics = new CheckIntrinsics(comp);
    values = new ConstantConversions(comp);
    names = new NameResolution(this);
    designators = new CheckDesignators(this);
    subscripts = new CheckSubscripts(this);
    conversions = new ImplicitConversions(this);
    arguments = new CheckArguments(this);
    generics = new GenericResolution(this);
    conditionals = new CheckConditionals(this);
    structures = new CheckStructureConstructors(this);
    wrappers = new IntrinsicWrappers(this);
    references = new CheckCalls(this);
    bindings = new BindingResolution(this);
    statementFunctions = new CheckStatementFunctions(this);
    definability = new Definability(this);
    pointers = new CheckPointerTargets(this);
    loops = new CheckLoopControl(this);
    advice = new LintWarnings(comp);
    associationRules = new AssociationRules(this);
    externalCalls = new CheckExternalCalls(this);
    coarrays = new CheckCoarrays(this);
    literals = new CheckLiterals(this);
    arithmetic = new ArithmeticWarnings(this);
    intrinsicArguments = new IntrinsicArguments(this);
    operations = new CheckOperations(this);
    arrays = new CheckArrayConstructors(this);
  }

  /** Any expression that has a value. A BOZ or Hollerith constant, or NULL(), is left typeless. */
  public @AstId int check(Scope scope, @SynId int expr) {
    if (expr == NONE) {
      return NONE;
    }
    int value = requireValue(entity(scope, expr), syn.position(expr));

    associationRules.checkWhole(value, syn.position(expr));
    associationRules.checkRemote(value, syn.position(expr));
    return value;
  }

  /** The same where no context gives a type: BOZ becomes an integer, and Hollerith a string. */
  public @AstId int typed(Scope scope, @SynId int expr) {
    return conversions.standalone(check(scope, expr), syn.position(expr));
  }

  /** The same for what {@link #entity} gave. */
  public @AstId int typedValue(@AstId int entity, @Position int position) {
    return conversions.standalone(requireValue(entity, position), position);
  }

  /** An expression, or else a procedure or a whole array whose size or rank is not known. */
  public @AstId int entity(Scope scope, @SynId int expr) {
    if (syn.isLiteral(expr)) {
      return literals.check(scope, expr);
    }
    return switch (syn.kind(expr)) {
      case NAME -> names.entity(scope, expr);
      case APPLY -> designators.apply(scope, expr);
      case COMPONENT -> designators.component(scope, expr);
      case UNARY, DEFINED_UNARY -> operations.unary(scope, expr);
      case BINARY, DEFINED_BINARY -> operations.binary(scope, expr);
      case PARENTHESES -> operations.parentheses(scope, expr);
      case CONDITIONAL -> conditionals.check(scope, expr, false);
      case ARRAY_CONSTRUCTOR -> arrays.check(scope, expr);
      case COINDEXED -> coarrays.coindexed(scope, expr);
      case NIL -> {
        messages.misplacedNil(syn.position(expr));
        yield comp.build.error();
      }
      default -> {
        messages.notAnExpression(syn.position(expr));
        yield comp.build.error();
      }
    };
  }

  /** An expression whose alias is set. */
  public @AstId int constant(Scope scope, @SynId int expr) {
    return constant(scope, expr, Folding.Targets.NOWHERE);
  }

  /** The same where structure constructors may give their pointer components initial targets. */
  public @AstId int constant(Scope scope, @SynId int expr, Folding.Targets targets) {
    int value = check(scope, expr);
    if (value == NONE || failed(value) || ast.alias(value) != NONE) {
      return value;
    }
    int large = comp.folder.evaluate(value, targets);
    if (large != NONE) {
      return comp.build.constant(large);
    }
    if (new ConstantLimit(comp).isPassedBy(value)) {
      messages.constantTooLarge(syn.position(expr), ConstantArrays.LIMIT);
    } else {
      messages.notConstant(syn.position(expr));
    }
    return comp.build.error();
  }

  public @AstId int scalar(Scope scope, @SynId int expr) {
    return asScalar(check(scope, expr), syn.position(expr));
  }

  public @AstId int asScalar(@AstId int value, @Position int position) {
    if (ast.shape(value) == NONE) {
      return value;
    }
    messages.notScalar(position);
    return comp.build.error();
  }

  public @AstId int typedScalar(Scope scope, @SynId int expr) {
    return conversions.standalone(scalar(scope, expr), syn.position(expr));
  }

  /** A scalar integer where, as in a subscript, old programs may have a real. */
  public @AstId int scalarIndex(Scope scope, @SynId int expr) {
    return subscripts.scalarIndex(scope, expr);
  }

  /** The left side of an assignment, which may yet be a defined one. */
  public @AstId int target(Scope scope, @SynId int expr) {
    if (syn.is(expr, SynKind.APPLY) && syn.is(syn.applyBase(expr), SynKind.NAME)) {
      String name = syn.nameText(syn.applyBase(expr));
      int sym = scope.lookup(name, syn.position(expr));
      if ((sym == NONE || comp.symbols.is(sym, SymKind.UNKNOWN))
          && !names.isData(sym, syn.applyArguments(expr))) {
        messages.notAnArrayTarget(syn.position(expr), name);
        return comp.build.error();
      }
    }
    return check(scope, expr);
  }

  /** A subscript or bound of any rank; NONE stays. */
  public @AstId int indices(Scope scope, @SynId int expr) {
    return expr == NONE ? NONE : subscripts.asIndex(check(scope, expr), syn.position(expr));
  }

  public @AstId int scalarInteger(Scope scope, @SynId int expr) {
    return expr == NONE ? NONE : asInteger(scalar(scope, expr), syn.position(expr));
  }

  public @AstId int scalarLogical(Scope scope, @SynId int expr) {
    return expr == NONE ? NONE : asLogical(scalar(scope, expr), syn.position(expr));
  }

  /** A variable that the statement gives a value. */
  public @AstId int variable(Scope scope, @SynId int expr) {
    int variable = check(scope, expr);
    return variable == NONE || definability.checkValue(scope, variable, syn.position(expr))
        ? variable
        : comp.build.error();
  }

  public @AstId int asInteger(@AstId int value, @Position int position) {
    return conversions.asInteger(value, position);
  }

  public @AstId int asLogical(@AstId int value, @Position int position) {
    return conversions.asLogical(value, position);
  }

  /** The value with the type and kind that assignment gives it; its length and shape stay. */
  public @AstId int convertForAssignment(
      @AstId int value, @DtypeId int type, @Position int position) {
    return conversions.forAssignment(value, type, position);
  }

  /** The CALL that an assignment stands for, or NONE if it is intrinsic. */
  public @AstId int definedAssignment(Scope scope, ActualArgument target, ActualArgument value) {
    return generics.assignment(scope, target, value);
  }

  /** Complains, and gives false, if two shapes certainly differ. */
  public boolean checkConformance(@ShdId int one, @ShdId int other, @Position int position) {
    boolean conform = comp.shapes.mayConform(one, other);
    if (!conform) {
      messages.shapesDiffer(position, describeShape(one), describeShape(other));
    }
    return conform;
  }

  private String describeShape(@ShdId int shape) {
    List<String> extents = new ArrayList<>();
    for (long extent : comp.shapes.constantExtents(shape)) {
      extents.add(extent == Shapes.UNKNOWN ? ":" : Long.toString(extent));
    }
    return "(" + String.join(",", extents) + ")";
  }

  /** Says that an expression should have had another type, unless it has drawn a message. */
  public @AstId int wrongType(@AstId int value, String expected, @Position int position) {
    if (!failed(value)) {
      messages.wrongType(position, expected, comp.types.describe(ast.type(value)));
    }
    return comp.build.error();
  }

  public boolean hasVectorSubscript(@AstId int designator) {
    return subscripts.hasVectorSubscript(designator);
  }

  /** Whether a component is private to a module that the scope is not in. */
  public boolean isHidden(Scope scope, @SymId int component) {
    return comp.syms.has(component, SymFlag.PRIVATE)
        && !scope.liesIn(comp.syms.owner(comp.syms.owner(component)));
  }

  public @DtypeId int typeSpec(Scope scope, @SynId int typeSpec) {
    return typeSpec == NONE ? NONE : typeSpecs.resolve(scope, typeSpec);
  }

  /** Declares the variables of a unit that its contained procedures may take from it. */
  public void declareImplicitNames(Scope scope, @SynId int unit) {
    new ImplicitNames(this, scope).declareAll(unit);
  }

  /** Whether any of these expressions has drawn a message. */
  public boolean failed(@AstId int... exprs) {
    for (int expr : exprs) {
      if (ast.type(expr) == comp.types.error) {
        return true;
      }
    }
    return false;
  }

  @AstId
  int requireValue(@AstId int entity, @Position int position) {
    int whole = comp.symbols.whole(entity);
    String name = comp.syms.name(whole);
    if (ast.type(entity) == NONE) {
      int procedure = TypePattern.procedureOf(comp, entity);
      messages.notAValue(position, comp.syms.name(procedure), names.describe(procedure));
    } else if (comp.dtypes.is(ast.type(entity), DtypeKind.ASSUMED)) {
      messages.assumedTypeUse(position, comp.syms.name(comp.symbols.root(entity)));
    } else if (comp.syms.form(whole) == ArrayForm.ASSUMED_SIZE) {
      messages.wholeAssumedSize(position, name);
    } else if (comp.syms.form(whole) == ArrayForm.ASSUMED_RANK) {
      messages.assumedRankUse(position, name);
    } else {
      return entity;
    }
    return comp.build.error();
  }

  /** The type and rank of an operand or argument, for a message. */
  String describe(@AstId int value) {
    int rank = comp.shapes.rankOf(value);
    return TypePattern.describeActual(comp, value) + (rank == 0 ? "" : " of rank " + rank);
  }

  @AstId
  int notImplemented(@SynId int node, String feature) {
    comp.messages.notImplemented(syn.position(node), feature);
    return comp.build.error();
  }
}
