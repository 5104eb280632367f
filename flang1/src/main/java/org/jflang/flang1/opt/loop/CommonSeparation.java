package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.CommonMembers;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.SimpleStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.Reach;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Optimization;

/**
 * Tells the members of a COMMON block apart. To LLVM they are one object, so that a store to one
 * may change any other; and old programs do run from one member into the next. So each reference is
 * proved or tested to stay within its member, and then gets the reach {@code MEMBER}:
 *
 * <pre>
 * common /c/ a(100), b(100)          if (n &lt;= 100) then
 * do i = 1, n; b(i) = a(i)             do i = 1, n; b(i) = a(i)    ! a and b are apart
 *                                    else
 *                                      do i = 1, n; b(i) = a(i)
 * </pre>
 *
 * A reference with that reach is apart only from others that have it, so any may be left as it is.
 */
public final class CommonSeparation extends LoopPass {
  private final CommonMembers members;

  private CommonSeparation(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.COMMON_SEPARATION, comp, kept, body);
    members = new CommonMembers(comp);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new CommonSeparation(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt loop) || !costs.isShortEnough(loop)) {
      return false;
    }
    Set<String> blocks = contendedBlocks(loop);
    if (blocks.isEmpty() || analyses.effects(loop).hasEntry()) {
      return false;
    }
    LoopReferences references = analyses.everyReference(before, loop);
    Dependence dependence = new Dependence(comp, analyses, references);
    Map<Stmt, AstSet> confined = new HashMap<>();
    RuntimeCondition all = RuntimeCondition.ALWAYS;
    boolean failsOnlyByOverrun = true;
    for (MemoryReference reference : references.all()) {
      if (!blocks.contains(blockOf(reference.memory()))) {
        continue;
      }
      int member = ast.memoryVariable(reference.memory());
      RuntimeCondition stays = dependence.staysWithin(reference, member, members.room(member));
      if (!stays.isNever()) {
        all = all.and(stays);
        failsOnlyByOverrun &= stays.isAlways() || reference.isSure();
        confined
            .computeIfAbsent(reference.statement(), unused -> new AstSet())
            .add(reference.memory());
      } else if (isInLongInnerLoop(reference)) {
        return false; // More is invariant further in.
      }
    }
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    boolean isWorthIt =
        all.isAlways()
            || (!costs.isUnrolledWhole(references.bounds(loop), loop)
                && versioning.isWorthTesting(all));
    if (confined.isEmpty() || !isWorthIt || !tryApply(loop)) {
      return false;
    }
    List<Stmt> apart = confine(List.of(loop), confined);
    List<Stmt> asWritten = failsOnlyByOverrun ? plain(List.of(loop)) : List.of(loop);
    List<Stmt> versions =
        all.isAlways()
            ? apart
            : versioning.choose(loop, all, new Cloner(comp).duplicate(apart), asWritten);
    replace(siblings, at, at + 1, finish(versions));
    return true;
  }

  /** Loops that will hardly ever run, on which LLVM should spend no time. */
  private List<Stmt> plain(List<Stmt> statements) {
    List<Stmt> all = new ArrayList<>();
    for (Stmt stmt : statements) {
      if (stmt instanceof LoopStmt loop) {
        LoopStmt inner = loop.withBody(plain(loop.body));
        boolean takesHints =
            ast.is(loop.node, AstKind.LOOP)
                && (loop.body.isEmpty() || !ast.is(loop.body.get(0).node, AstKind.LOOP_HINT));
        all.add(
            takesHints
                ? make.withHint(
                    make.withHint(inner, LoopAdvice.DO_NOT_UNROLL), LoopAdvice.DO_NOT_VECTORIZE)
                : inner);
      } else if (stmt instanceof IfStmt branch) {
        all.add(branch.withArms(plain(branch.then), plain(branch.otherwise)));
      } else {
        all.add(stmt);
      }
    }
    return all;
  }

  /** The blocks in which a loop stores to an array and uses another member. */
  private Set<String> contendedBlocks(LoopStmt loop) {
    @AstId int[] nodes = Stmt.nodes(List.of(loop));
    Map<String, @SymId Integer> stored = new HashMap<>();
    for (int node : nodes) {
      int target = Effects.targetOf(ast, node);
      if (ast.is(target, AstKind.MEMORY) && !blockOf(target).isEmpty()) {
        stored.put(blockOf(target), ast.memoryVariable(target));
      }
    }
    Set<String> blocks = new HashSet<>();
    if (!stored.isEmpty()) {
      for (int used : AstWalker.all(ast, ast::isLvalue, nodes)) {
        String block = blockOf(used);
        if (stored.containsKey(block) && stored.get(block) != analyses.aliasing.variableOf(used)) {
          blocks.add(block);
        }
      }
    }
    return blocks;
  }

  /** Empty unless an IDENT or a MEMORY is in the storage of a member that only its name reaches. */
  private String blockOf(@AstId int lvalue) {
    int variable = analyses.aliasing.variableOf(lvalue);
    boolean isOwnStorage =
        ast.is(lvalue, AstKind.IDENT) || ast.memoryReach(lvalue) == Reach.STORAGE;
    return variable != NONE && isOwnStorage && !analyses.aliasing.isExposed(variable)
        ? members.blockOf(variable)
        : "";
  }

  private boolean isInLongInnerLoop(MemoryReference reference) {
    return IntStream.range(1, reference.loops().size())
        .anyMatch(
            level ->
                !costs.isUnrolledWhole(
                    reference.bounds().get(level), reference.loops().get(level)));
  }

  /** Statement by statement, since one node may stand in loops with different bounds. */
  private List<Stmt> confine(List<Stmt> statements, Map<Stmt, AstSet> confined) {
    List<Stmt> all = new ArrayList<>();
    for (Stmt stmt : statements) {
      int node = confined.containsKey(stmt) ? confine(stmt.node, confined.get(stmt)) : stmt.node;
      if (stmt instanceof LoopStmt loop) {
        all.add(new LoopStmt(loop.row, node, confine(loop.body, confined), loop.endRow));
      } else if (stmt instanceof IfStmt branch) {
        all.add(
            new IfStmt(
                branch.row,
                node,
                confine(branch.then, confined),
                confine(branch.otherwise, confined),
                branch.endRow));
      } else {
        all.add(new SimpleStmt(stmt.row, node, ((SimpleStmt) stmt).label));
      }
    }
    return all;
  }

  private @AstId int confine(@AstId int statement, AstSet confined) {
    Cloner[] cloner = new Cloner[1];
    cloner[0] =
        new Cloner(
            comp,
            node ->
                confined.contains(node)
                    ? comp.build.finish(
                        ast.newMemory(
                            ast.type(node),
                            NONE,
                            cloner[0].copy(ast.memoryAddress(node)),
                            ast.memoryVariable(node),
                            Reach.MEMBER,
                            ast.memoryAllocatable(node),
                            ast.memoryIsDescriptor(node)))
                    : NONE);
    return cloner[0].copy(statement);
  }
}
