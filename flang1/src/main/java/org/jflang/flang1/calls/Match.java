package org.jflang.flang1.calls;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.BiConsumer;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;

/** The actuals in the order of the dummies, or the reason why they do not match. */
public final class Match {
  private final ActualArgument[] actuals;
  private final @ShdId int shape;
  private final int progress;
  private final BiConsumer<CallMessages, String> reason;

  private Runnable note = () -> {};

  private Match(
      ActualArgument[] actuals,
      @ShdId int shape,
      int progress,
      BiConsumer<CallMessages, String> reason) {
    this.actuals = actuals;
    this.shape = shape;
    this.progress = progress;
    this.reason = reason;
  }

  static Match success(ActualArgument[] actuals, @ShdId int shape) {
    return new Match(actuals, shape, Integer.MAX_VALUE, null);
  }

  static Match failure(int progress, BiConsumer<CallMessages, String> reason) {
    return new Match(new ActualArgument[0], NONE, progress, reason);
  }

  Match withNote(Runnable addition) {
    note = addition;
    return this;
  }

  public boolean succeeded() {
    return reason == null;
  }

  /** Grows with the number of arguments that did match, to choose the failure worth reporting. */
  public int progress() {
    return progress;
  }

  /** One value for each dummy, and NONE where it is absent. */
  public @AstId int[] values() {
    return valuesOf(actuals);
  }

  static @AstId int[] valuesOf(ActualArgument[] ordered) {
    @AstId int[] values = new @AstId int[ordered.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = ordered[i] == null ? NONE : ordered[i].value();
    }
    return values;
  }

  /** The place of a dummy's actual; NONE if it is absent. */
  public @Position int position(int dummyIndex) {
    return actuals[dummyIndex] == null ? NONE : actuals[dummyIndex].position();
  }

  /** The shape of an elemental reference; NONE if all its arguments are scalars. */
  public @ShdId int elementalShape() {
    return shape;
  }

  /** Says why the match failed. It is silent if an actual has already drawn a message. */
  public void report(Diagnostics diagnostics, String procedure) {
    reason.accept(new CallMessages(diagnostics), procedure);
    note.run();
  }

  /** The same as text for another message; "" where that is silent. */
  public String explain(String procedure) {
    Diagnostics said = new Diagnostics();
    reason.accept(new CallMessages(said), procedure);
    return said.hasErrors() ? said.all().get(0).text() : "";
  }
}
