package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;

/** The addresses of array elements: ELEMENT nodes if a loop pass is on, and else plain offsets. */
public final class Addressing {
  private final Compilation comp;
  private final Ops ops;
  private final Emitter emit;

  /** Whether {@link Subscripting} is of use. */
  public final boolean makesElements;

  public Addressing(Compilation comp, Ops ops, Emitter emit) {
    this.comp = comp;
    this.ops = ops;
    this.emit = emit;
    makesElements = comp.optimizations.usesLoopForm();
  }

  /** The element at some indices, which count from 0 and stay within the extents. */
  public @AstId int atIndices(View array, @AstId int[] indices) {
    return makesElements
        ? element(subscripting(array), indices, true)
        : emit.elementAddress(array.address(), indices, array.strides());
  }

  /** The element that some subscripts select. */
  public @AstId int atSubscripts(View array, @AstId int[] subscripts) {
    if (makesElements && array.subscripting() == null) {
      return ops.element(access(array), subscripts, false);
    }
    @AstId int[] indices = ops.minusEach(subscripts, array.lowers());
    return makesElements
        ? element(array.subscripting(), indices, false)
        : ops.elementAddress(array.address(), indices, array.strides());
  }

  private @AstId int element(Subscripting map, @AstId int[] indices, boolean inBounds) {
    int element = ops.element(map.array(), subscripts(map, indices), inBounds);
    return ops.offset(element, comp.build.index(map.offset()));
  }

  private @AstId int[] subscripts(Subscripting map, @AstId int[] indices) {
    @AstId int[] subscripts = map.firsts().clone();
    for (int dim = 0; dim < indices.length; dim++) {
      int along = map.dims()[dim];
      subscripts[along] = ops.plus(subscripts[along], ops.times(indices[dim], map.steps()[dim]));
    }
    return subscripts;
  }

  /** That which a settled array has, or else that of itself. */
  public Subscripting subscripting(View array) {
    if (array.subscripting() != null) {
      return array.subscripting();
    }
    @AstId int[] steps = new @AstId int[array.rank()];
    Arrays.fill(steps, comp.build.one);
    int[] dims = IntStream.range(0, array.rank()).toArray();
    return new Subscripting(access(array), array.lowers(), dims, steps, 0);
  }

  /** That of a section of a settled array, which starts at some subscripts. */
  public Subscripting ofSection(View array, @AstId int[] firsts, int[] dims, @AstId int[] steps) {
    Subscripting outer = array.subscripting();
    if (outer == null) {
      return new Subscripting(access(array), emit.saveAll(firsts), dims, steps, 0);
    }
    int[] outerDims = new int[dims.length];
    @AstId int[] outerSteps = new @AstId int[dims.length];
    for (int dim = 0; dim < dims.length; dim++) {
      outerDims[dim] = outer.dims()[dims[dim]];
      outerSteps[dim] = emit.save(ops.times(outer.steps()[dims[dim]], steps[dim]));
    }
    @AstId int[] outerFirsts = subscripts(outer, ops.minusEach(firsts, array.lowers()));
    return new Subscripting(
        outer.array(), emit.saveAll(outerFirsts), outerDims, outerSteps, outer.offset());
  }

  public @AstId int access(View array) {
    return comp.build.finish(
        comp.ast.newAccess(
            NONE,
            NONE,
            array.address(),
            comp.astli.create(array.lowers()),
            comp.astli.create(comp.shd.uppers(array.shape())),
            comp.astli.create(array.strides()),
            array.origin().variable(),
            array.contiguous(),
            emit.likelyValue(array.strides()[0])));
  }
}
