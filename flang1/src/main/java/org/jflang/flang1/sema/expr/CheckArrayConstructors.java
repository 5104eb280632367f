package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/** Array constructors. */
final class CheckArrayConstructors extends ExpressionCheck {

  CheckArrayConstructors(CheckExpressions exprs) {
    super(exprs);
  }

  @AstId
  int check(Scope scope, @SynId int constructor) {
    int declared = exprs.typeSpec(scope, syn.arrayConstructorType(constructor));
    if (types.isCharacter(declared) && !types.hasLengthForm(declared, LengthForm.EXPLICIT)) {
      messages.constructorLength(syn.position(constructor));
      return build.error();
    }
    Items walk = new Items(declared);
    @AstId int[] items = walk.checkAll(scope, syn.arrayConstructorItems(constructor));
    if (exprs.failed(items) || walk.type == types.error) {
      return build.error();
    }
    if (walk.type == NONE) {
      messages.emptyConstructor(syn.position(constructor));
      return build.error();
    }
    int length = types.isCharacter(declared) ? comp.dtypes.characterLength(declared) : NONE;
    long size = size(items);
    int array =
        build.finish(
            ast.newArrayConstructor(
                items.length == 0 && types.hasLengths(declared) ? declared : elementType(walk.type),
                comp.shapes.ofConstantExtents(size),
                comp.astli.create(items),
                length));
    return size == Shapes.UNKNOWN ? build.folded(array) : array;
  }

  private @DtypeId int elementType(@DtypeId int type) {
    return types.isDerived(type)
        ? types.derived(comp.dtypes.derivedSym(type))
        : exprs.references.valueType(type);
  }

  private long size(@AstId int[] items) {
    long total = 0;
    for (int item : items) {
      long size =
          ast.is(item, AstKind.IMPLIED_DO)
              ? loopSize(item)
              : comp.shapes.constantSize(ast.shape(item));
      if (size == Shapes.UNKNOWN || total + size < 0) {
        return Shapes.UNKNOWN;
      }
      total += size;
    }
    return total;
  }

  private long loopSize(@AstId int loop) {
    int control = ast.impliedDoControl(loop);
    int step = ast.loopControlStep(control);
    int range =
        comp.shd.create(
            new @AstId int[] {build.toIndex(ast.loopControlFirst(control))},
            new @AstId int[] {build.toIndex(ast.loopControlLast(control))},
            new @AstId int[] {step == NONE ? build.one : build.toIndex(step)});
    long trips = comp.shapes.constantSize(range);
    long each = size(comp.astli.items(ast.impliedDoItems(loop)));
    return trips == 0 ? 0 : comp.shapes.constantSize(comp.shapes.ofConstantExtents(trips, each));
  }

  /** Checks the items of one constructor, and finds their type. */
  private final class Items {
    private final boolean isDeclared;
    private final Set<String> openIndices = new HashSet<>();
    private @DtypeId int type;

    Items(@DtypeId int declared) {
      isDeclared = declared != NONE;
      type = declared;
    }

    @AstId
    int[] checkAll(Scope scope, @SynId int[] items) {
      AstList checked = new AstList();
      for (int item : items) {
        checked.add(syn.is(item, SynKind.IMPLIED_DO) ? loop(scope, item) : value(scope, item));
      }
      return checked.toArray();
    }

    private @AstId int loop(Scope scope, @SynId int loop) {
      Scope inner = scope.construct();
      int control = exprs.loops.impliedWithOwnIndex(inner, loop);
      String index = syn.nameText(syn.impliedDoVariable(loop));
      boolean isOwn = openIndices.add(index);
      if (!isOwn) {
        messages.indexReused(syn.position(syn.impliedDoVariable(loop)), index);
      }
      @AstId int[] items = checkAll(inner, syn.impliedDoItems(loop));
      if (isOwn) {
        openIndices.remove(index);
      }
      return exprs.failed(control) || exprs.failed(items)
          ? build.error()
          : build.finish(ast.newImpliedDo(NONE, NONE, control, comp.astli.create(items)));
    }

    private @AstId int value(Scope scope, @SynId int item) {
      int position = syn.position(item);
      int value = type == NONE ? exprs.typed(scope, item) : exprs.check(scope, item);
      int given = ast.type(value);
      if (comp.dtypes.is(given, DtypeKind.UNLIMITED)) {
        messages.unlimitedItem(position);
        return build.error();
      }
      if (types.isDerived(given) && syms.has(comp.dtypes.derivedSym(given), SymFlag.ABSTRACT)) {
        messages.abstractItem(position, types.describe(given));
      }
      if (type == NONE) {
        type = given;
      }
      if (isDeclared || given == types.typeless || exprs.failed(value) || type == types.error) {
        return exprs.convertForAssignment(value, type, position);
      }
      if (given != type && types.mix(type, given) && comp.options.has(Switch.PERMISSIVE)) {
        messages.itemConverted(position, types.describe(type), types.describe(given));
        return build.convert(value, type);
      }
      if (!types.sameTypeAndKind(type, given)) {
        messages.mixedConstructor(position, types.describe(type), types.describe(given));
        return build.error();
      }
      if (types.isCharacter(type)) {
        widenTo(given, position);
      }
      return value;
    }

    private void widenTo(@DtypeId int given, @Position int position) {
      long length = types.constantLength(type);
      long other = types.constantLength(given);
      if (length >= 0 && other >= 0 && length != other) {
        comp.messages.nonstandard(position, "an array constructor with strings of unlike lengths");
        type = length < other ? given : type;
      }
    }
  }
}
