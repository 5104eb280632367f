package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** DO, DO WHILE and DO CONCURRENT, and the header that the last shares with FORALL. */
final class CheckLoops extends StatementCheck {

  /** A checked concurrent header, with the scope that holds its indices. */
  static final class Header {
    final Scope scope;
    final SymList indices = new SymList();
    @AstliId int controls = NONE;
    @AstId int mask = NONE;

    Header(Scope scope) {
      this.scope = scope;
    }
  }

  CheckLoops(CheckStatements statements) {
    super(statements);
  }

  void counted(Scope scope, @SynId int loop) {
    statements.openMp.loop(scope, loop, control -> counted(scope, loop, control));
  }

  private void counted(Scope scope, @SynId int loop, @AstId int given) {
    int index =
        ast.is(given, AstKind.LOOP_CONTROL)
            ? ast.loopControlIndex(given)
            : given != NONE ? given : exprs.loops.variable(scope, syn.doVariable(loop));
    int control =
        given != NONE
            ? given
            : exprs.loops.control(
                scope, index, syn.doFirst(loop), syn.doLast(loop), syn.doStep(loop));
    statements.add(ast.newDo(NONE, NONE, control), loop);
    exprs.definability.whileIndexing(
        new @SymId int[] {comp.symbols.whole(index)},
        () -> body(scope, loop, syn.doName(loop), syn.doBody(loop), syn.doEnd(loop)));
  }

  void doWhile(Scope scope, @SynId int loop) {
    int condition = exprs.scalarLogical(scope, syn.doWhileCondition(loop));
    statements.add(ast.newDoWhile(NONE, NONE, condition), loop);
    body(scope, loop, syn.doWhileName(loop), syn.doWhileBody(loop), syn.doWhileEnd(loop));
  }

  void concurrent(Scope scope, @SynId int loop) {
    if (!statements.openMp.dividesConcurrent(scope)) {
      concurrent(scope, loop, header(scope, syn.doConcurrentHeader(loop)));
      return;
    }
    statements.openMp.concurrent(
        scope,
        loop,
        (inner, first, last, step) -> {
          Header header = header(inner, syn.doConcurrentHeader(loop));
          @AstId int[] controls = comp.astli.items(header.controls);
          if (!exprs.failed(controls)) {
            int index = ast.loopControlIndex(controls[controls.length - 1]);
            controls[controls.length - 1] =
                ast.newLoopControl(
                    NONE, NONE, index, limit(first, index), limit(last, index), limit(step, index));
          }
          header.controls = comp.astli.create(controls);
          concurrent(inner, loop, header);
        });
  }

  private @AstId int limit(@AstId int value, @AstId int index) {
    return comp.build.folded(comp.build.convert(value, ast.type(index)));
  }

  private void concurrent(Scope scope, @SynId int loop, Header header) {
    statements.add(ast.newDoConcurrent(NONE, NONE, header.controls, header.mask), loop);
    statements.hints.give(loop);
    Runnable inside = new CheckLocality(statements, header, loop)::checkBody;
    statements.constructs.check(
        scope,
        loop,
        syn.doConcurrentName(loop),
        () -> under(header, inside),
        ast.newEndDo(NONE, NONE),
        syn.doConcurrentEnd(loop));
  }

  private void body(
      Scope scope, @SynId int loop, @SynId int name, @SynId int[] body, @Position int end) {
    statements.hints.give(loop);
    statements.constructs.check(
        scope, loop, name, () -> statements.checkAll(scope, body), ast.newEndDo(NONE, NONE), end);
  }

  Header header(Scope scope, @SynId int written) {
    Header header = new Header(scope.construct());
    int type = exprs.typeSpec(scope, syn.concurrentHeaderType(written));
    AstList controls = new AstList();
    for (int control : syn.concurrentHeaderControls(written)) {
      int name = syn.concurrentControlVariable(control);
      if (header.scope.lookupLocal(syn.nameText(name)) != NONE) {
        messages.repeatedName(syn.position(name), syn.nameText(name));
        continue;
      }
      exprs.loops.refuseOuterIndex(scope, name);
      int index = exprs.loops.declareIndex(header.scope, name, type);
      header.indices.add(comp.symbols.whole(index));
      controls.add(
          exprs.loops.control(
              scope,
              index,
              syn.concurrentControlFirst(control),
              syn.concurrentControlLast(control),
              syn.concurrentControlStep(control)));
    }
    header.controls = comp.astli.create(controls.toArray());
    for (int control : syn.concurrentHeaderControls(written)) {
      refuseIndices(header.scope, syn.concurrentControlFirst(control));
      refuseIndices(header.scope, syn.concurrentControlLast(control));
      refuseIndices(header.scope, syn.concurrentControlStep(control));
    }
    under(
        header,
        () -> header.mask = exprs.scalarLogical(header.scope, syn.concurrentHeaderMask(written)));
    return header;
  }

  /** The bounds were checked outside the header's scope, where such a name is another variable. */
  private void refuseIndices(Scope indices, @SynId int bound) {
    SynList pending = new SynList();
    if (bound != NONE) {
      pending.add(bound);
    }
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      switch (syn.kind(node)) {
        case NAME -> {
          if (indices.lookupLocal(syn.nameText(node)) != NONE) {
            messages.indexInBound(syn.position(node), syn.nameText(node));
          }
        }
        case COMPONENT -> pending.add(syn.componentBase(node));
        case KEYWORD -> pending.add(syn.keywordValue(node));
        case IMPLIED_DO -> {}
        default -> syn.forEachChild(node, pending::add);
      }
    }
  }

  /** Checks what a header controls: it must be pure, and leave the indices alone. */
  void under(Header header, Runnable part) {
    exprs.definability.whileIndexing(
        header.indices.toArray(), () -> exprs.references.inPureConstruct(part));
  }
}
