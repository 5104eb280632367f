package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.CountedLoops;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.runtime.RuntimeEntry;

/** Statements that steer control. None leaves a temporary alive across a branch. */
public final class ExpandControl extends AbstractExpander {
  private final CountedLoops loops;
  private final KeywordTables keywords;
  private final Deque<Runnable> loopEnds = new ArrayDeque<>();

  public ExpandControl(ProcedureContext context, CountedLoops loops, KeywordTables keywords) {
    super(context);
    this.loops = loops;
    this.keywords = keywords;
  }

  public void ifThen(@StdId int stmt) {
    emit.add(ast.newIfThen(NONE, NONE, detached(keywords.conditionOf(stmt))[0]));
  }

  public void countedLoop(@AstId int node) {
    loopEnds.push(loops.open(ast.loopControl(node), ast.loopOrder(node)));
  }

  public void endlessLoop(@AstId int node) {
    emit.add(node);
    loopEnds.push(() -> emit.add(ast.newEndDo(NONE, NONE)));
  }

  public void endLoop() {
    loopEnds.pop().run();
  }

  public void jumpByValue(@AstId int node) {
    emit.jumpBy(detached(ast.switchSelector(node))[0], comp.astli.items(ast.switchCases(node)));
  }

  public void arithmeticIf(@AstId int node) {
    int value = emit.save(detached(ast.arithmeticIfValue(node))[0]);
    int zero = ops.number(ast.type(value), 0);
    emit.ifThen(ops.less(value, zero), () -> emit.jump(ast.arithmeticIfNegative(node)));
    emit.ifThen(ops.equal(value, zero), () -> emit.jump(ast.arithmeticIfZero(node)));
    emit.jump(ast.arithmeticIfPositive(node));
  }

  public void stop(@AstId int node) {
    int kind = build.index(ast.stopKind(node).code());
    int quiet =
        ast.stopQuiet(node) == NONE
            ? build.zero
            : ops.select(scalar(ast.stopQuiet(node)), build.one, build.zero);
    int code = ast.stopCode(node);
    if (code == NONE) {
      emit.runtime(RuntimeEntry.STOP, kind, quiet);
    } else if (types.isCharacter(ast.type(code))) {
      View text = view(code);
      emit.runtime(RuntimeEntry.STOP_TEXT, kind, quiet, text.address(), text.length());
    } else {
      emit.runtime(RuntimeEntry.STOP_NUMBER, kind, quiet, scalar(code));
    }
  }
}
