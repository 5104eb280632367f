package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.BitSet;
import java.util.List;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.StdMap;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;

/** Which of a procedure's scalars may be read after each of its loops, before they are assigned. */
final class Liveness {
  private final Compilation comp;
  private final Ast ast;

  /** The bit of each variable that only this call can read. Any other is always live. */
  private final AstMap<Integer> bits = new AstMap<>();

  private final AstMap<int[]> readBy = new AstMap<>();
  private final SymMap<BitSet> atLabel = new SymMap<>();
  private final StdMap<BitSet> atTop = new StdMap<>();

  /** By a loop's last row: after its end, and at the labels outside it to which it jumps. */
  private final StdMap<BitSet> afterLoop = new StdMap<>();

  private boolean hasGrown;

  Liveness(Compilation comp, EscapeAnalysis escapes, List<Stmt> statements) {
    this.comp = comp;
    ast = comp.ast;
    for (int node : Stmt.nodes(statements)) {
      int target = Effects.targetOf(ast, node);
      if (ast.is(target, AstKind.IDENT)
          && !bits.containsKey(target)
          && escapes.endsWithCall(ast.identSym(target))) {
        bits.put(target, bits.size());
      }
    }
    do {
      hasGrown = false;
      before(statements, new BitSet());
    } while (hasGrown);
  }

  boolean isLiveAfter(LoopStmt loop, @AstId int scalar) {
    BitSet live = afterLoop.get(loop.endRow);
    if (live == null || !bits.containsKey(scalar) || live.get(bits.get(scalar))) {
      return true;
    }
    SymSet targets = new SymSet();
    SymSet inner = new SymSet();
    Stmt.forEach(
        loop.body,
        stmt -> {
          inner.add(stmt instanceof SimpleStmt simple ? simple.label : NONE);
          for (int label : LoopTree.labelsJumpedTo(comp, stmt.node)) {
            targets.add(label);
          }
        });
    for (int label : targets.toArray()) {
      if (!inner.contains(label)
          && (!atLabel.containsKey(label) || atLabel.get(label).get(bits.get(scalar)))) {
        return true;
      }
    }
    return false;
  }

  /** Changes what is live after some statements into what is live before them. */
  private BitSet before(List<Stmt> statements, BitSet live) {
    for (int i = statements.size() - 1; i >= 0; i--) {
      Stmt stmt = statements.get(i);
      if (stmt instanceof LoopStmt loop) {
        passLoop(loop, live);
      } else if (stmt instanceof IfStmt branch) {
        BitSet ifTrue = before(branch.then, (BitSet) live.clone());
        before(branch.otherwise, live).or(ifTrue);
      } else {
        passJumps((SimpleStmt) stmt, live);
      }
      Integer assigned = bits.get(Effects.targetOf(ast, stmt.node));
      if (assigned != null) {
        live.clear(assigned);
      }
      for (int bit : readBy(stmt.node)) {
        live.set(bit);
      }
    }
    return live;
  }

  private void passLoop(LoopStmt loop, BitSet live) {
    afterLoop.put(loop.endRow, (BitSet) live.clone());
    if (!atTop.containsKey(loop.endRow)) {
      atTop.put(loop.endRow, new BitSet());
    }
    BitSet top = atTop.get(loop.endRow);
    BitSet atBottom = (BitSet) live.clone();
    atBottom.or(top);
    grow(top, before(loop.body, atBottom));
    live.or(top);
  }

  private void passJumps(SimpleStmt stmt, BitSet live) {
    if (ast.is(stmt.node, AstKind.GOTO)) {
      live.clear();
    }
    for (int label : LoopTree.labelsJumpedTo(comp, stmt.node)) {
      live.or(liveAt(label));
    }
    if (stmt.label != NONE) {
      grow(liveAt(stmt.label), live);
    }
  }

  private BitSet liveAt(@SymId int label) {
    if (!atLabel.containsKey(label)) {
      atLabel.put(label, new BitSet());
    }
    return atLabel.get(label);
  }

  private void grow(BitSet set, BitSet more) {
    int count = set.cardinality();
    set.or(more);
    hasGrown |= set.cardinality() > count;
  }

  private int[] readBy(@AstId int statement) {
    if (!readBy.containsKey(statement)) {
      @AstId int[] read = AstWalker.all(ast, bits::containsKey, Effects.operandsOf(ast, statement));
      int[] numbers = new int[read.length];
      for (int i = 0; i < read.length; i++) {
        numbers[i] = bits.get(read[i]);
      }
      readBy.put(statement, numbers);
    }
    return readBy.get(statement);
  }
}
