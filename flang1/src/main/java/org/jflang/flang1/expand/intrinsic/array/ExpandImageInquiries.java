package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.object.Cobounds;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.runtime.ImageStatus;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.runtime.TeamLevel;

/** The functions that ask about images, teams and cobounds. */
public final class ExpandImageInquiries extends AbstractExpander implements IntrinsicFamily {
  private final ArrayValues values;
  private final Temporaries temporaries;
  private final ElementalOperations operations;
  private final CoarrayStorage coarrays;

  public ExpandImageInquiries(
      ProcedureContext context,
      ArrayValues values,
      Temporaries temporaries,
      ElementalOperations operations,
      CoarrayStorage coarrays) {
    super(context);
    this.values = values;
    this.temporaries = temporaries;
    this.operations = operations;
    this.coarrays = coarrays;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    int first = argument(reference, 0);
    int second = argument(reference, 1);
    int type = ast.type(reference);
    return switch (id) {
      case NUM_IMAGES -> result(type, imageCount(first));
      case THIS_IMAGE ->
          comp.symbols.corankOf(first) == 0
              ? result(type, thisImage(first))
              : chosen(type, cosubscripts(first, argument(reference, 2)), second);
      case TEAM_NUMBER -> result(type, emit.runtime(RuntimeEntry.TEAM_NUMBER, team(first)));
      case GET_TEAM -> teamAt(type, first);
      case IMAGE_STATUS -> statuses(type, first, team(second));
      case FAILED_IMAGES -> listed(type, first, ImageStatus.FAILED);
      case STOPPED_IMAGES -> listed(type, first, ImageStatus.STOPPED);
      case LCOBOUND -> chosen(type, coarrays.cobounds(first).lowers(), second);
      case UCOBOUND -> chosen(type, uppers(coarrays.cobounds(first)), second);
      case COSHAPE -> chosen(type, coshape(coarrays.cobounds(first)), NONE);
      case IMAGE_INDEX -> result(type, imageIndex(first, value(second), argument(reference, 2)));
      default -> null;
    };
  }

  private Value result(@DtypeId int type, @AstId int expr) {
    return register(ops.convert(expr, type));
  }

  private Value chosen(@DtypeId int type, @AstId int[] values, @AstId int dim) {
    return dim == NONE
        ? temporaries.vector(type, values)
        : result(type, new DimArgument(context, dim, values.length).of(values));
  }

  private @AstId int team(@AstId int team) {
    return coarrays.team(team);
  }

  private @AstId int imageCount(@AstId int teamOrNumber) {
    return types.isInteger(ast.type(teamOrNumber))
        ? emit.runtime(RuntimeEntry.IMAGE_COUNT, build.nullAddress, index(teamOrNumber))
        : emit.runtime(RuntimeEntry.IMAGE_COUNT, team(teamOrNumber), build.zero);
  }

  private @AstId int thisImage(@AstId int team) {
    return emit.runtime(RuntimeEntry.IMAGE_THIS, team(team));
  }

  private Value teamAt(@DtypeId int type, @AstId int level) {
    View held = temporaries.allocate(type, NONE, NONE);
    int chosen = scalarOr(level, build.index(TeamLevel.CURRENT.code()));
    emit.assign(
        ops.memory(types.address, held.address(), Origin.PRIVATE),
        emit.runtime(RuntimeEntry.TEAM_GET, chosen, emit.file(), emit.line()));
    return held;
  }

  private Value statuses(@DtypeId int type, @AstId int images, @AstId int team) {
    return values.arithmetic(
        type,
        image -> {
          int process =
              emit.runtime(
                  RuntimeEntry.IMAGE_SELECT, image[0], team, build.zero, emit.file(), emit.line());
          return ops.convert(emit.runtime(RuntimeEntry.IMAGE_STATUS, process), type);
        },
        value(images));
  }

  private Value listed(@DtypeId int type, @AstId int given, ImageStatus status) {
    int team = team(given);
    View room =
        temporaries.raw(
            types.index,
            NONE,
            comp.shapes.ofExtents(emit.runtime(RuntimeEntry.IMAGE_COUNT, team, build.zero)));
    int count =
        emit.runtime(RuntimeEntry.IMAGE_LIST, team, build.index(status.code()), room.address());
    return operations.converted(
        values.contiguous(
            types.index, room.address(), NONE, comp.shapes.ofExtents(count), room.origin()),
        type);
  }

  private @AstId int[] cosubscripts(@AstId int coarray, @AstId int team) {
    Cobounds cobounds = coarrays.cobounds(coarray);
    @AstId int[] cosubscripts = new @AstId int[cobounds.corank()];
    int rest = ops.plusConstant(thisImage(team), -1);
    for (int dim = 0; dim < cosubscripts.length; dim++) {
      boolean isLast = dim == cosubscripts.length - 1;
      cosubscripts[dim] =
          ops.plus(
              cobounds.lowers()[dim], isLast ? rest : ops.remainder(rest, cobounds.extents()[dim]));
      rest = isLast ? NONE : emit.save(ops.divide(rest, cobounds.extents()[dim]));
    }
    return cosubscripts;
  }

  private @AstId int[] coshape(Cobounds cobounds) {
    int plane = emit.save(ops.product(cobounds.extents()));
    int last = ops.divide(ops.plus(imageCount(NONE), ops.plusConstant(plane, -1)), plane);
    return Shapes.with(cobounds.extents(), cobounds.corank() - 1, last);
  }

  private @AstId int[] uppers(Cobounds cobounds) {
    @AstId int[] uppers = coshape(cobounds);
    for (int dim = 0; dim < uppers.length; dim++) {
      uppers[dim] = ops.plusConstant(ops.plus(cobounds.lowers()[dim], uppers[dim]), -1);
    }
    return uppers;
  }

  private @AstId int imageIndex(@AstId int coarray, Value given, @AstId int teamOrNumber) {
    Cobounds cobounds = coarrays.cobounds(coarray);
    @AstId int[] cosubscripts = new @AstId int[cobounds.corank()];
    int outside = build.logical(false);
    for (int dim = 0; dim < cosubscripts.length; dim++) {
      cosubscripts[dim] = emit.save(build.toIndex(load(at(given, build.index(dim)))));
      int before = ops.minus(cosubscripts[dim], cobounds.lowers()[dim]);
      outside = ops.or(outside, ops.less(before, build.zero));
      if (dim < cobounds.extents().length) {
        outside = ops.or(outside, ops.not(ops.less(before, cobounds.extents()[dim])));
      }
    }
    int image = emit.save(coarrays.imageIndex(cobounds, cosubscripts));
    return ops.select(
        ops.or(outside, ops.less(imageCount(teamOrNumber), image)), build.zero, image);
  }
}
