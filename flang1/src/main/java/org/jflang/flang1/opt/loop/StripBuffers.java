package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;

/**
 * The arrays in a procedure's frame that hold a value for each trip of a strip. All the loops that
 * one pass cuts into strips share them, since none of these is inside another.
 */
final class StripBuffers {
  /** An array whose subscript counts from 0. */
  final class Buffer {
    private final @AstId int first;

    private Buffer(@DtypeId int type) {
      first = make.frameElement(type, VectorCosts.STRIP, comp.build.zero);
    }

    @AstId
    int at(@AstId int place) {
      int element = comp.ast.memoryAddress(first);
      int moved = ops.element(comp.ast.elementArray(element), new @AstId int[] {place}, true);
      return new Cloner(comp).replace(element, moved).copy(first);
    }
  }

  private final Compilation comp;
  private final Ops ops;
  private final LoopBuilder make;
  private final boolean isRecursive;
  private final List<Buffer> all = new ArrayList<>();
  private final List<Buffer> free = new ArrayList<>();

  StripBuffers(LoopPass pass, boolean isRecursive) {
    comp = pass.comp;
    ops = pass.ops;
    make = pass.make;
    this.isRecursive = isRecursive;
  }

  /** Deep recursion multiplies a frame. */
  boolean areAllowed() {
    return !isRecursive;
  }

  /** Starts on another loop, which may use them all again. */
  void release() {
    free.clear();
    free.addAll(all);
  }

  Buffer take(@DtypeId int type) {
    for (int at = 0; at < free.size(); at++) {
      if (comp.ast.type(free.get(at).first) == type) {
        return free.remove(at);
      }
    }
    Buffer buffer = new Buffer(type);
    all.add(buffer);
    return buffer;
  }
}
