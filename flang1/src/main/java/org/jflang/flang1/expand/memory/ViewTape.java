package org.jflang.flang1.expand.memory;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;

/** Records one view in each trip of a loop, for another loop to read back in the same order. */
public final class ViewTape extends AbstractExpander {
  /** Holds an address or any integer. */
  private static final int WORD_BYTES = 8;

  private interface Step {
    @AstId
    int apply(@AstId int part);
  }

  private final DynamicTypes dynamicTypes;
  private final GrowingBuffer words;

  /** Gives what is the same in all trips: the rank, the declared type and each constant part. */
  private View model;

  public ViewTape(ProcedureContext context, DynamicTypes dynamicTypes, Temporaries temporaries) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    words = new GrowingBuffer(context, temporaries);
  }

  public void record(View view) {
    model = view;
    mapParts(
        view,
        part -> {
          emit.assign(wordAt(words.append(build.index(WORD_BYTES)), part), part);
          return part;
        });
  }

  public void rewind() {
    words.rewind();
  }

  public View next() {
    return mapParts(model, part -> emit.save(wordAt(words.next(build.index(WORD_BYTES)), part)));
  }

  private @AstId int wordAt(@AstId int address, @AstId int part) {
    return ops.memory(ast.type(part), address, Origin.PRIVATE);
  }

  private View mapParts(View view, Step step) {
    int type = view.type();
    if (types.isPolymorphic(type)) {

      type =
          dynamicTypes.with(
              type, step.apply(dynamicTypes.table(type)), step.apply(dynamicTypes.bytes(type)));
    }
    int process = view.origin().process();
    return new View(
        type,
        step.apply(view.address()),
        mapVariable(view.length(), step),
        comp.shapes.ofExtents(mapVariables(extents(view), step)),
        mapVariables(view.lowers(), step),
        mapVariables(view.strides(), step),
        view.contiguous(),
        Origin.inProcess(mapVariable(process, step)));
  }

  private @AstId int[] mapVariables(@AstId int[] parts, Step step) {
    @AstId int[] mapped = new @AstId int[parts.length];
    for (int i = 0; i < parts.length; i++) {
      mapped[i] = mapVariable(parts[i], step);
    }
    return mapped;
  }

  private @AstId int mapVariable(@AstId int part, Step step) {
    return (part == NONE || comp.constants.isInteger(part)) ? part : step.apply(part);
  }
}
