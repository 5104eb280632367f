package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.memory.AssumedRank;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.LengthParameters;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;

/** The inquiries whose answers are parts of a view. */
public final class ExpandInquiries extends AbstractExpander implements IntrinsicFamily {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final AssumedRank assumedRank;
  private final Temporaries temporaries;
  private final LengthParameters lengthParameters;

  public ExpandInquiries(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      AssumedRank assumedRank,
      Temporaries temporaries,
      LengthParameters lengthParameters) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.assumedRank = assumedRank;
    this.temporaries = temporaries;
    this.lengthParameters = lengthParameters;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    Value ofDescriptor = assumedRank.inquire(id, reference);
    if (ofDescriptor != null) {
      return ofDescriptor;
    }
    int object = argument(reference, 0);
    int type = ast.type(reference);
    return switch (id) {
      case SIZE -> result(type, size(described(object), argument(reference, 1)));
      case SHAPE -> temporaries.vector(type, extents(described(object)));
      case LBOUND, UBOUND -> bounds(reference, id == Intrinsic.UBOUND);
      case LEN -> result(type, described(object).length());
      case LENGTH_PARAMETER ->
          lengthParameters.inquire(object, (int) comp.constants.longOf(argument(reference, 1)));
      case SIZEOF ->
          result(
              type,
              ast.shape(object) == NONE ? elementBytes(object) : values.bytes(described(object)));
      case STORAGE_SIZE -> result(type, ops.timesConstant(elementBytes(object), Byte.SIZE));
      case IS_CONTIGUOUS ->
          result(
              type,
              described(object) instanceof View view
                  ? isContiguous(object, view)
                  : build.logical(!ast.isLvalue(object)));
      case SAME_TYPE_AS -> result(type, sameType(tableOf(object), tableOf(argument(reference, 1))));
      case EXTENDS_TYPE_OF ->
          result(type, dynamicTypes.isExtension(tableOf(object), tableOf(argument(reference, 1))));
      case PRESENT -> result(type, ops.notNull(ops.addressOf(ast.identSym(object))));
      case ALLOCATED -> result(type, hasData(object));
      case ASSOCIATED -> result(type, associated(object, argument(reference, 1)));
      default -> null;
    };
  }

  /** A polymorphic object that has no data has its declared type. */
  private @AstId int elementBytes(@AstId int object) {
    Value value = described(object);
    int bytes = values.elementBytes(value);
    int type = ast.type(object);
    return types.isDerived(type) && types.isPolymorphic(type) && value instanceof View view
        ? ops.select(
            ops.isNull(view.address()),
            values.elementBytes(dynamicTypes.declared(type), NONE),
            bytes)
        : bytes;
  }

  private @AstId int tableOf(@AstId int object) {
    return dynamicTypes.tableEvenIfNull(object);
  }

  private @AstId int sameType(@AstId int table, @AstId int other) {
    return ops.and(ops.notNull(table), ops.equal(table, other));
  }

  private Value result(@DtypeId int type, @AstId int expr) {
    return register(ops.convert(expr, type));
  }

  private @AstId int size(Value array, @AstId int dim) {
    if (dim == NONE) {
      return values.size(array);
    }
    return ops.select(
        presence(dim),
        new DimArgument(context, dim, rank(array)).of(extents(array)),
        values.size(array));
  }

  /** A dimension that has no elements runs from 1 to 0. */
  private Value bounds(@AstId int reference, boolean upper) {
    Value array = described(argument(reference, 0));
    boolean isWhole = comp.symbols.whole(argument(reference, 0)) != NONE;
    @AstId int[] extents = extents(array);
    @AstId int[] bounds = new @AstId int[extents.length];
    for (int dim = 0; dim < bounds.length; dim++) {
      int declared = isWhole && array instanceof View view ? view.lowers()[dim] : build.one;
      int lower = ops.select(ops.equal(extents[dim], build.zero), build.one, declared);
      bounds[dim] = upper ? ops.plusConstant(ops.plus(lower, extents[dim]), -1) : lower;
    }
    int dim = argument(reference, 1);
    int type = ast.type(reference);
    return dim == NONE
        ? temporaries.vector(type, bounds)
        : result(type, new DimArgument(context, dim, bounds.length).of(bounds));
  }

  private @AstId int hasData(@AstId int object) {
    return comp.symbols.isNullPointer(object)
        ? build.logical(false)
        : ops.notNull(dataAddress(slotOf(object)));
  }

  private @AstId int associated(@AstId int pointer, @AstId int target) {
    if (target == NONE) {
      return hasData(pointer);
    }
    if (comp.symbols.isNullPointer(pointer) || comp.symbols.isNullPointer(target)) {
      return build.logical(false);
    }
    if (!ast.is(target, AstKind.IDENT) || !syms.has(ast.identSym(target), SymFlag.OPTIONAL)) {
      return pointsTo(pointer, target);
    }
    int answer = emit.variable("associated", types.defaultLogical);
    emit.ifElse(
        ops.notNull(ops.addressOf(ast.identSym(target))),
        () -> emit.assign(answer, pointsTo(pointer, target)),
        () -> emit.assign(answer, hasData(pointer)));
    return answer;
  }

  /** A pointer with no target is not contiguous. */
  private @AstId int isContiguous(@AstId int object, View view) {
    int contiguous = values.isContiguous(view);
    return comp.symbols.isPointer(object)
        ? ops.binary(Operator.LAND, ops.notNull(view.address()), contiguous)
        : contiguous;
  }

  private @AstId int pointsTo(@AstId int pointer, @AstId int target) {
    if (comp.symbols.namesProcedure(pointer)) {
      int address = emit.save(procedureAddress(pointer));
      return ops.and(ops.notNull(address), ops.equal(address, procedureAddress(target)));
    }
    View one = viewEvenIfNull(pointer);
    View other = viewEvenIfNull(target);
    int same = ops.and(ops.notNull(one.address()), ops.equal(one.address(), other.address()));
    if (one.length() != NONE) {
      same =
          ops.and(
              same,
              ops.and(ops.less(build.zero, one.length()), ops.equal(one.length(), other.length())));
    }
    for (int dim = 0; dim < Math.min(one.rank(), other.rank()); dim++) {
      int extent = comp.shd.upper(one.shape(), dim);
      same =
          ops.and(
              same,
              ops.and(
                  ops.less(build.zero, extent),
                  ops.equal(extent, comp.shd.upper(other.shape(), dim))));
      same =
          ops.and(
              same,
              ops.or(
                  ops.equal(extent, build.one),
                  ops.equal(one.strides()[dim], other.strides()[dim])));
    }
    return same;
  }
}
