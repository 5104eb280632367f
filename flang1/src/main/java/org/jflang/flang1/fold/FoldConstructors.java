package org.jflang.flang1.fold;

import static org.jflang.shared.ids.Ids.NONE;

import java.math.BigInteger;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ComponentSizes;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;

/** Array and structure constructors. */
final class FoldConstructors {
  private final Compilation comp;
  private final Ast ast;
  private final Const consts;
  private final ScalarConstants scalars;
  private final ConstantArrays arrays;
  private final ConstantConversions values;

  FoldConstructors(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    consts = comp.consts;
    scalars = new ScalarConstants(comp);
    arrays = new ConstantArrays(comp);
    values = new ConstantConversions(comp);
  }

  @ConstId
  int array(@AstId int expr, ConstantEvaluator evaluation) {
    if (comp.shapes.constantSize(ast.shape(expr)) > ConstantArrays.LIMIT) {
      return NONE;
    }
    Expansion expansion = new Expansion(evaluation.limit());
    if (!expansion.addItems(ast.arrayConstructorItems(expr), evaluation)) {
      return NONE;
    }
    ConstList elements = expansion.elements;
    long[] extents = {elements.size()};
    int type = ast.type(expr);
    if (!comp.types.isCharacter(type)) {
      return arrays.generate(type, extents, elements::get);
    }
    long length = lengthOf(expr, elements, evaluation);
    return length < 0
        ? NONE
        : arrays.generate(
            comp.types.character(comp.types.kind(type), length),
            extents,
            index -> values.withLength(elements.get(index), length));
  }

  /** Negative if it is not constant. */
  private long lengthOf(@AstId int expr, ConstList elements, ConstantEvaluator evaluation) {
    if (ast.arrayConstructorLength(expr) != NONE) {
      int given = evaluation.valueOf(ast.arrayConstructorLength(expr));
      return given == NONE ? -1 : Math.max(0, scalars.clamped(given));
    }
    boolean fromItems = comp.types.hasVariableLength(ast.type(expr)) && !elements.isEmpty();
    return comp.types.constantLength(fromItems ? consts.type(elements.get(0)) : ast.type(expr));
  }

  /** The elements of one constructor. Each method tells whether all so far were constant. */
  private final class Expansion {
    private final ConstList elements = new ConstList();
    private long iterationsLeft;

    Expansion(long limit) {
      // Nested loops spend iterations of the outer ones too.
      iterationsLeft = 2 * limit;
    }

    boolean addItems(@AstliId int items, ConstantEvaluator evaluation) {
      for (int i = 0; i < comp.astli.count(items); i++) {
        int item = comp.astli.item(items, i);
        boolean added =
            ast.is(item, AstKind.IMPLIED_DO)
                ? addLoop(item, evaluation)
                : addValue(evaluation.valueOf(item));
        if (!added) {
          return false;
        }
      }
      return true;
    }

    private boolean addValue(@ConstId int value) {
      long size = comp.constants.size(value);
      if (value == NONE || size > ConstantArrays.LIMIT - elements.size()) {
        return false;
      }
      for (int i = 0; i < size; i++) {
        elements.add(comp.constants.element(value, i));
      }
      return true;
    }

    private boolean addLoop(@AstId int loop, ConstantEvaluator evaluation) {
      int control = ast.impliedDoControl(loop);
      int first = evaluation.valueOf(ast.loopControlFirst(control));
      int last = evaluation.valueOf(ast.loopControlLast(control));
      int stepExpr = ast.loopControlStep(control);
      int step = evaluation.valueOf(stepExpr == NONE ? comp.build.one : stepExpr);
      if (!consts.is(first, ConstKind.INTEGER)
          || last == NONE
          || step == NONE
          || scalars.clamped(step) == 0) {
        return false;
      }
      BigInteger index = scalars.integer(first);
      BigInteger stride = scalars.integer(step);
      BigInteger trips = scalars.integer(last).subtract(index).add(stride).divide(stride);
      if (trips.compareTo(BigInteger.valueOf(iterationsLeft)) > 0) {
        return false;
      }
      long count = trips.max(BigInteger.ZERO).longValue();
      iterationsLeft -= count;
      int variable = ast.identSym(ast.loopControlIndex(control));
      for (long trip = 0; trip < count; trip++) {
        ConstantEvaluator inner =
            new ConstantEvaluator(evaluation, variable, scalars.of(consts.type(first), index));
        if (!addItems(ast.impliedDoItems(loop), inner)) {
          return false;
        }
        index = index.add(stride);
      }
      return true;
    }
  }

  @ConstId
  int structure(@AstId int expr, ConstantEvaluator evaluation) {
    int type = ast.type(expr);
    if (comp.types.hasLengths(type) && !evaluation.isRequired()) {
      return NONE; // Its components may be large.
    }
    return structure(
        type,
        comp.argt.arguments(ast.structureConstructorValues(expr)),
        comp.types.hasLengths(type) ? ComponentSizes.ofType(comp, type, evaluation::valueOf) : null,
        evaluation);
  }

  /** The sizes are null for a type without LEN parameters. */
  private @ConstId int structure(
      @DtypeId int type, @AstId int[] given, ComponentSizes sizes, ConstantEvaluator evaluation) {
    int definition = comp.dtypes.derivedSym(type);
    @ConstId int[] components = new @ConstId int[given.length];
    for (int i = 0; i < components.length; i++) {
      int component = comp.syms.membersAt(definition, i);
      boolean isLength = comp.syms.has(component, SymFact.LENGTH_PARAMETER);
      if (isLength) {
        components[i] = sizes.lengthIn(component);
      } else if (comp.syms.has(component, SymFact.SIZED_BY_LENGTH)
          || comp.symbols.holdsLengths(component)) {
        if (comp.shapes.constantSize(sizes.shape(component)) == Shapes.UNKNOWN
            || comp.types.hasVariableLength(sizes.type(component))) {
          return NONE;
        }
        components[i] =
            values.fit(
                sized(component, given[i], sizes, evaluation),
                sizes.type(component),
                sizes.shape(component));
      } else if (given[i] == NONE) {
        boolean allocatable = comp.syms.has(component, SymFlag.ALLOCATABLE);
        components[i] = allocatable ? nullOf(component) : comp.syms.value(component);
      } else {
        components[i] =
            (comp.syms.has(component, SymFlag.POINTER) && ast.isLvalue(given[i]))
                ? evaluation.targets.addressOf(component, given[i])
                : componentValue(component, evaluation.valueOf(given[i]));
      }
      if (components[i] == NONE && (isLength || given[i] != NONE)) {
        return NONE;
      }
    }
    return consts.newStructure(type, components);
  }

  /** The value of a component that has LEN parameters or depends on some. */
  private @ConstId int sized(
      @SymId int component, @AstId int given, ComponentSizes sizes, ConstantEvaluator evaluation) {
    int type = comp.syms.type(component);
    if (comp.syms.has(component, SymFact.PARENT) && ast.is(given, AstKind.STRUCTURE_CONSTRUCTOR)) {
      return structure(
          type, comp.argt.arguments(ast.structureConstructorValues(given)), sizes, evaluation);
    }
    int value = given != NONE ? evaluation.valueOf(given) : comp.symbols.ownDefault(component);
    if (given != NONE || value != NONE || !comp.types.isDerived(type)) {
      return value;
    }
    int definition = comp.dtypes.derivedSym(type);
    return comp.types.hasLengths(type)
        ? structure(
            type,
            new @AstId int[comp.syms.membersCount(definition)],
            sizes.within(component),
            evaluation)
        : comp.syms.value(definition);
  }

  private @ConstId int componentValue(@SymId int component, @ConstId int value) {
    if (comp.layout.representation(component) == Representation.DIRECT) {
      return values.fit(value, comp.syms.type(component), comp.syms.shape(component));
    }
    if (consts.is(value, ConstKind.NULL)) {
      return nullOf(component);
    }
    return consts.is(value, ConstKind.ADDRESS) || consts.is(value, ConstKind.DESCRIPTOR)
        ? value
        : NONE;
  }

  private @ConstId int nullOf(@SymId int component) {
    boolean isData = !comp.symbols.isProcedure(component);
    return consts.newNull(isData ? comp.syms.type(component) : comp.types.address);
  }
}
