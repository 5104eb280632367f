package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;

/** The LASTPRIVATE and LINEAR variables of a construct that divides work. */
final class LastPrivates {
  private record Linear(@AstId int copy, @AstId int start, @AstId int step) {}

  /**
   * A variable with the modifier CONDITIONAL.
   *
   * @param chunk the start of the latest chunk in which this thread has assigned it, or -1
   */
  private record Conditional(
      @AstId int pair, @AstId int isAssigned, @AstId int chunk, @AstId int value) {}

  private final RegionWriter out;
  private final Ast ast;
  private final DirectiveRegion region;
  private final AstList pairs = new AstList();
  private final List<Linear> linear = new ArrayList<>();
  private final List<Conditional> conditional = new ArrayList<>();

  /** The writer stands before the region. */
  LastPrivates(RegionWriter out, DirectiveRegion region) {
    this.out = out;
    this.region = region;
    ast = out.ast;
    Clauses clauses = region.clauses;
    for (int clause : clauses.all(Clause.LASTPRIVATE, Clause.LINEAR)) {
      for (int pair : clauses.itemsOf(clause)) {
        if (clauses.modifies(clause, Modifier.CONDITIONAL)) {
          conditional.add(
              new Conditional(
                  pair,
                  out.variableHolding("assigned", out.build.logical(false)),
                  out.variableHolding("chunk", out.number(-1)),
                  out.variable("value", ast.type(ast.privateCopyCopy(pair)))));
          continue;
        }
        pairs.add(pair);
        if (ast.clauseKind(clause) == Clause.LINEAR) {
          linear.add(
              new Linear(
                  ast.privateCopyCopy(pair),
                  out.saveItem(ast.privateCopyOriginal(pair)),
                  clauses.operandOr(clause, Modifier.STEP, out.number(1))));
        }
      }
    }
  }

  /** Whether no thread may finish before every thread has started. */
  boolean readsWhatItWrites() {
    boolean reads = !linear.isEmpty();
    for (int first : region.clauses.items(Clause.FIRSTPRIVATE)) {
      for (int last : region.clauses.items(Clause.LASTPRIVATE)) {
        reads |= ast.privateCopyCopy(first) == ast.privateCopyCopy(last);
      }
    }
    return reads;
  }

  boolean hasLinear() {
    return !linear.isEmpty();
  }

  void startIteration(CollapsedLoops loops, @AstId int iteration) {
    for (Linear each : linear) {
      if (!loops.hasIndex(each.copy())) {
        int value =
            out.operate(
                each.start(), Operator.ADD, out.operate(iteration, Operator.MUL, each.step()));
        out.ifPresent(each.copy(), () -> out.assign(each.copy(), value));
      }
    }
  }

  /** Notes each assignment to a conditional variable among statements that are in their place. */
  void watch(@StdId int[] statements) {
    for (Conditional each : conditional) {
      for (int stmt : statements) {
        int node = out.std.ast(stmt);
        if (ast.is(node, AstKind.ASSIGN)
            && ast.assignTarget(node) == ast.privateCopyCopy(each.pair())) {
          out.body.addAfter(
              stmt, ast.newAssign(NONE, NONE, each.isAssigned(), out.build.logical(true)));
        }
      }
    }
  }

  /** After some iterations, which may end all of them. */
  void endChunk(@AstId int first, @AstId int last, @AstId int total) {
    for (Conditional each : conditional) {
      out.ifThen(
          out.build.binary(
              Operator.LAND, each.isAssigned(), out.operate(first, Operator.GT, each.chunk())),
          () -> {
            out.assign(each.chunk(), first);
            out.assign(each.value(), ast.privateCopyCopy(each.pair()));
          });
      out.assign(each.isAssigned(), out.build.logical(false));
    }
    if (!pairs.isEmpty()) {
      out.ifThen(
          out.build.binary(
              Operator.LAND,
              out.operate(out.plus(last, 1), Operator.EQ, total),
              out.operate(first, Operator.LE, last)),
          () -> {
            for (int pair : pairs.toArray()) {
              int original = ast.privateCopyOriginal(pair);
              out.ifPresent(original, () -> out.copy(original, ast.privateCopyCopy(pair)));
            }
          });
    }
  }

  /** After all chunks: the thread that has assigned in the latest gives its value. */
  void finish(boolean isOfTeam) {
    for (Conditional each : conditional) {
      int latest = out.variableHolding("latest", each.chunk());
      if (isOfTeam) {
        out.assign(
            latest,
            out.build.intrinsic(
                out.count, NONE, Intrinsic.MAXVAL, out.gather(region, each.chunk()), NONE, NONE));
        out.close();
      }
      out.ifThen(
          out.operate(
              each.chunk(), Operator.EQ, out.function(Intrinsic.MAX, latest, out.number(0))),
          () -> out.assign(ast.privateCopyOriginal(each.pair()), each.value()));
    }
  }
}
