package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.Read;
import org.jflang.flang1.tables.DesignatorPath;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Check;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeEntry;

/** The checks that {@code -Mbounds}, {@code -Mchkptr} and {@code -fcheck=} ask for. */
public final class RuntimeChecks extends AbstractExpander {
  private final boolean bounds;
  private final boolean pointers;

  public RuntimeChecks(ProcedureContext context) {
    super(context);
    bounds = comp.options.has(Check.BOUNDS);
    pointers = comp.options.has(Check.POINTER);
  }

  /** {@link #textOf} as text for a message. */
  public @AstId int nameOf(@AstId int expr) {
    return ops.text(textOf(expr));
  }

  /** A designator's names, such as {@code a%b}; or the first that an expression has. */
  public String textOf(@AstId int expr) {
    int named = expr;
    while (named != NONE && DesignatorPath.of(comp, named).isEmpty()) {
      AstList operands = new AstList();
      ast.forEachChild(
          named,
          child -> {
            if (child != NONE && ast.alias(child) == NONE) {
              operands.add(child);
            }
          });
      named = operands.isEmpty() ? NONE : operands.get(0);
    }
    return named == NONE ? "expression" : DesignatorPath.of(comp, named);
  }

  /** Gives the subscript back, having checked it. */
  public @AstId int subscript(@AstId int name, View array, int dim, @AstId int subscript) {
    if (!bounds) {
      return subscript;
    }
    int saved = emit.save(subscript);
    int lower = array.lowers()[dim];
    int extent = comp.shd.upper(array.shape(), dim);
    int upper = ops.plusConstant(ops.plus(lower, extent), -1);
    boolean assumedSize = comp.constants.is(extent, -1);
    int outside =
        assumedSize
            ? ops.less(saved, lower)
            : ops.or(ops.less(saved, lower), ops.less(upper, saved));
    emit.ifThen(
        outside,
        () ->
            emit.runtime(
                RuntimeEntry.FAIL_SUBSCRIPT,
                nameOf(name),
                build.index(dim + 1L),
                saved,
                lower,
                upper,
                emit.file(),
                emit.line()));
    return saved;
  }

  public void triplet(
      @AstId int name,
      View array,
      int dim,
      @AstId int first,
      @AstId int extent,
      @AstId int stride) {
    if (bounds) {
      emit.ifThen(
          ops.less(build.zero, extent),
          () -> {
            subscript(name, array, dim, first);
            subscript(
                name, array, dim, ops.plus(first, ops.times(ops.plusConstant(extent, -1), stride)));
          });
    }
  }

  public void substring(@AstId int name, @AstId int first, @AstId int last, @AstId int length) {
    if (bounds) {
      emit.ifThen(
          ops.and(
              ops.not(ops.less(last, first)),
              ops.or(ops.less(first, build.one), ops.less(length, last))),
          () ->
              emit.runtime(
                  RuntimeEntry.FAIL_SUBSTRING,
                  nameOf(name),
                  first,
                  last,
                  length,
                  emit.file(),
                  emit.line()));
    }
  }

  /** Checks that two values have one shape, unless one is a scalar. */
  public void conformance(Value one, Value other) {
    if (!bounds || one.isScalar() || other.isScalar()) {
      return;
    }
    List<Read> reads = one.reads().isEmpty() ? other.reads() : one.reads();
    int name = nameOf(reads.isEmpty() ? NONE : reads.get(0).designator());
    for (int dim = 0; dim < rank(one); dim++) {
      sameExtent(name, dim, comp.shd.upper(one.shape(), dim), comp.shd.upper(other.shape(), dim));
    }
  }

  public void sameExtent(@AstId int name, int dim, @AstId int extent, @AstId int otherExtent) {
    if (bounds) {
      emit.ifThen(
          ops.not(ops.equal(extent, otherExtent)),
          () ->
              emit.runtime(
                  RuntimeEntry.FAIL_CONFORMANCE,
                  name,
                  build.index(dim + 1L),
                  extent,
                  otherExtent,
                  emit.file(),
                  emit.line()));
    }
  }

  /** Checks that a pointer is associated, or an allocatable allocated. */
  public void hasData(@AstId int name, Slot slot) {
    boolean isPointer = syms.has(slot.object(), SymFlag.POINTER);
    if (isPointer
        ? pointers
        : (syms.has(slot.object(), SymFlag.ALLOCATABLE) && (pointers || bounds))) {
      RuntimeEntry failure =
          isPointer ? RuntimeEntry.FAIL_DISASSOCIATED : RuntimeEntry.FAIL_UNALLOCATED;
      emit.ifThen(
          ops.isNull(dataAddress(slot)),
          () -> emit.runtime(failure, nameOf(name), emit.file(), emit.line()));
    }
  }

  /** Checks an argument of a bit procedure, which is settled. */
  public void bitCount(String argument, @AstId int value, @AstId int least, @AstId int most) {
    if (comp.options.has(Check.BITS)) {
      int count = build.toIndex(value);
      emit.ifThen(
          ops.or(ops.less(count, build.toIndex(least)), ops.less(build.toIndex(most), count)),
          () -> emit.fail(argument + " is out of range"));
    }
  }

  /** The variable that is true while a procedure runs; NONE if it may be entered again. */
  public @AstId int activityFlag(@SymId int procedure) {
    boolean isForbidden =
        syms.nonRecursive(procedure)
            || (comp.options.has(Switch.NON_RECURSIVE_BY_DEFAULT)
                && !syms.has(procedure, SymFlag.RECURSIVE)
                && !comp.options.has(Switch.RECURSIVE));
    if (!comp.options.has(Check.RECURSION)
        || !isForbidden
        || comp.options.has(Switch.OPENMP)
        || syms.has(procedure, SymFlag.PURE)
        || comp.symbols.is(procedure, SymKind.PROGRAM)) {
      return NONE;
    }
    return emit.staticFlag("active");
  }

  /** Gives the step of a DO loop back, having checked that it is not zero. */
  public @AstId int step(@AstId int step) {
    if (step == NONE || !comp.options.has(Check.DO)) {
      return step;
    }
    int saved = emit.save(step);
    emit.ifThen(
        ops.equal(saved, ops.number(ast.type(saved), 0)),
        () -> emit.fail("the step of a DO loop is zero"));
    return saved;
  }
}
