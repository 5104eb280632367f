package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.fold.ConstantArrays;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.sema.storage.InitialTargets;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** Evaluates what follows `=` or `=>` in a declaration, and fits it to the declared object. */
final class CheckInitializers extends DeclarationCheck {
  private final Ast ast;
  private final EntityMessages messages;

  CheckInitializers(DeclarationContext context) {
    super(context);
    ast = comp.ast;
    messages = context.entityMessages;
  }

  /** Gives a named constant its value, and the length and bounds that it takes from that. */
  void defineConstant(Scope scope, Entity entity) {
    int constant = entity.sym;
    int value = NONE;
    if (entity.initializer == NONE) {
      messages.constantWithoutValue(entity.position, syms.name(constant));

    } else if (context.typeSpecs.checkFits(entity) && hasFittingOperator(entity)) {
      int written = syn.entityInitial(entity.initializer);
      int given = constant(scope, written);
      if (ast.alias(given) != NONE) {
        inherit(constant, ast.alias(given));
        value = fitted(constant, syms.shape(constant), given, syn.position(written));
      }
    }
    if (value == NONE) {
      context.spoil(constant);
      return;
    }
    syms.setValue(constant, value);
    // In `x = huge(x)` the shared node for x was made before it had a value.
    ast.setAlias(comp.build.ident(constant), value);
  }

  private @AstId int constant(Scope scope, @SynId int written) {
    return context.expressions.constant(
        scope, written, InitialTargets.inConstructors(comp, syn.position(written)));
  }

  private void inherit(@SymId int constant, @ConstId int value) {
    int type = syms.type(constant);
    int valueType = comp.consts.type(value);
    if (type == NONE) {
      syms.setType(constant, valueType == types.typeless ? types.defaultInteger : valueType);
    } else if (types.hasLengths(type) && types.sameTypeAndKind(type, valueType)) {
      syms.setType(constant, withAssumedLengths(type, valueType));
    } else if (types.hasLengthForm(type, LengthForm.ASSUMED)) {
      syms.setType(constant, types.character(types.kind(type), lengthOf(value)));
    }
    int shape = syms.shape(constant);
    if (shape != NONE
        && comp.shd.upper(shape, 0) == NONE
        && comp.consts.is(value, ConstKind.ARRAY)
        && comp.shapes.rank(comp.consts.arrayShape(value)) == comp.shapes.rank(shape)) {
      syms.setShape(constant, impliedShape(shape, comp.consts.arrayShape(value)));
    }
  }

  private @DtypeId int withAssumedLengths(@DtypeId int type, @DtypeId int model) {
    @AstId int[] lengths = comp.argt.arguments(comp.dtypes.derivedLengths(type));
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] =
          lengths[i] != NONE
              ? lengths[i]
              : comp.argt.argument(comp.dtypes.derivedLengths(model), i);
    }
    return types.withLengths(comp.dtypes.derivedSym(type), false, lengths);
  }

  private long lengthOf(@ConstId int value) {
    if (comp.consts.is(value, ConstKind.BYTES)) {
      return comp.consts.bytesBytes(value).length();
    }
    int type = comp.consts.type(value);
    return types.isCharacter(type) ? types.constantLength(type) : 1;
  }

  private @ShdId int impliedShape(@ShdId int declared, @ShdId int given) {
    AstList uppers = new AstList();
    for (int dim = 0; dim < comp.shapes.rank(declared); dim++) {
      int span = comp.build.index(comp.shapes.constantExtent(given, dim) - 1);
      int upper = comp.build.binary(Operator.ADD, comp.shd.lower(declared, dim), span);
      uppers.add(comp.build.folded(upper));
    }
    return comp.shapes.ofBounds(comp.shd.lowers(declared), uppers.toArray());
  }

  /** The initial value of a variable, procedure pointer or component; NONE after a message. */
  @ConstId
  int valueOf(Scope scope, Entity entity) {
    if (syms.has(entity.sym, SymFact.ERRONEOUS) || !hasFittingOperator(entity)) {
      return NONE;
    }
    int written = syn.entityInitial(entity.initializer);
    if (syms.has(entity.sym, SymFlag.POINTER)) {
      return target(scope, entity.sym, context.expressions.entity(scope, written), written);
    }
    int value =
        fitted(entity.sym, syms.shape(entity.sym), constant(scope, written), syn.position(written));
    if (value != NONE && comp.symbols.holdsLengths(entity.sym)) {
      // The object gets storage for its components, and so this value, only when it gets its
      // lengths.
      syms.setDefinition(entity.sym, comp.build.constant(value));
      return NONE;
    }
    return value;
  }

  /** The scalar that fills a component whose size is not constant; NONE after a message. */
  @ConstId
  int elementValue(Scope scope, Entity entity) {
    int written = syn.entityInitial(entity.initializer);
    return hasFittingOperator(entity)
        ? fitted(entity.sym, NONE, constant(scope, written), syn.position(written))
        : NONE;
  }

  /** The value of a component that lists its elements between slashes; NONE after a message. */
  @ConstId
  int listedValue(Scope scope, @SymId int component, @SynId int item) {
    int type = syms.type(component);
    int shape = syms.shape(component);
    long size = comp.shapes.constantSize(shape);
    ConstList elements = new ConstList();
    for (int listed : syn.entityData(item)) {
      int repeat = context.expressions.scalarInteger(scope, syn.dataValueRepeat(listed));
      int given = constant(scope, syn.dataValueValue(listed));
      int element = fitted(component, NONE, given, syn.position(listed));
      long count =
          repeat == NONE
              ? 1
              : comp.constants.isInteger(repeat) ? comp.constants.longOf(repeat) : -1;
      if (element == NONE || context.expressions.failed(repeat)) {
        return NONE;
      }
      if (count == size && syn.entityDataCount(item) == 1) {
        return context.values.fit(element, type, shape);
      }
      if (count < 0 || count > size - elements.size()) {
        elements.clear();
        break;
      }
      for (long i = 0; i < count; i++) {
        elements.add(element);
      }
    }
    if (shape == NONE || elements.size() != size) {
      messages.initialShape(syn.position(item), syms.name(component));
      return NONE;
    }
    return new ConstantArrays(comp)
        .generate(type, comp.shapes.constantExtents(shape), elements::get);
  }

  private boolean hasFittingOperator(Entity entity) {
    boolean isPointer = syms.has(entity.sym, SymFlag.POINTER);
    if (isPointer == syn.entityArrow(entity.initializer)) {
      return true;
    }
    int position = syn.position(entity.initializer);
    if (isPointer) {
      messages.pointerWithoutArrow(position, syms.name(entity.sym));
    } else {
      messages.arrowWithoutPointer(position, syms.name(entity.sym));
    }
    return false;
  }

  private @ConstId int fitted(
      @SymId int object, @ShdId int shape, @AstId int given, @Position int position) {
    int type = syms.type(object);
    if (ast.alias(given) == NONE || type == types.error) {
      return NONE;
    }
    if (comp.shapes.constantSize(shape) == Shapes.UNKNOWN
        || (shape == NONE && ast.shape(given) != NONE)
        || !comp.shapes.mayConform(shape, ast.shape(comp.build.folded(given)))) {
      messages.initialShape(position, syms.name(object));
      return NONE;
    }
    context.expressions.associationRules.checkLengths(type, ast.type(given), position);
    int converted = context.expressions.convertForAssignment(given, type, position);
    if (ast.type(converted) == types.error) {
      return NONE;
    }
    int value = ast.alias(converted);
    value = value == NONE ? NONE : context.values.fit(value, type, shape);
    if (value == NONE) {
      messages.initialNotConvertible(position, syms.name(object), types.describe(type));
    }
    return value;
  }

  private @ConstId int target(
      Scope scope, @SymId int pointer, @AstId int target, @SynId int written) {
    if (ast.type(target) == types.error) {
      return NONE;
    }
    if (context.expressions.pointers.isNull(target)) {
      return comp.consts.newNull(types.address);
    }
    int root = comp.symbols.root(target);
    if (!canPointAt(pointer, target, root)) {
      messages.initialTarget(syn.position(written), syms.name(pointer));
      return NONE;
    }
    context.expressions.associationRules.checkProtected(scope, target, syn.position(written));
    if (comp.symbols.isProcedure(root)
        && !syms.has(root, SymFlag.EXTERNAL)
        && !syms.has(root, SymFact.GENERATED)
        && syms.owner(root) != NONE
        && !comp.symbols.is(syms.owner(root), SymKind.MODULE)) {
      context.constraints.conflict(
          syn.position(written), syms.name(root), "an internal procedure", "an initial target");
    }
    return InitialTargets.address(comp, pointer, target, syn.position(written));
  }

  private boolean canPointAt(@SymId int pointer, @AstId int target, @SymId int root) {
    if (!InitialTargets.isStatic(comp, root)) {
      return false;
    }
    if (comp.symbols.isProcedure(pointer)) {
      return comp.symbols.isProcedure(root);
    }
    return syms.has(root, SymFlag.TARGET)
        && !context.expressions.hasVectorSubscript(target)
        && TypePattern.isCompatible(comp, syms.type(pointer), ast.type(target))
        && comp.symbols.rank(pointer) == comp.shapes.rankOf(target);
  }
}
