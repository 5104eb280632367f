package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.sema.expr.LocalCopies;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Symbols;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SymToSym;
import org.jflang.shared.ids.SynId;

/**
 * The private copies of one construct, which are the variables of a block. Names are looked up as
 * usual, and then {@link #seenAs} swaps in the copy; so one that no clause lists is dealt with when
 * it is first used.
 */
final class DataEnvironment implements Scope.Sharing {
  /** What DEFAULT can say. */
  private enum Default {
    SHARED,
    PRIVATE,
    FIRSTPRIVATE,
    NONE
  }

  /** A variable of the scope around, and its copy. */
  record Pair(@AstId int original, @AstId int copy) {}

  /** A LINEAR variable: its value before the loop, and its step. */
  record Linear(@AstId int copy, @AstId int start, @AstId int step) {}

  final Scope scope;
  final List<Linear> linear = new ArrayList<>();

  private final DirectiveContext context;
  private final Sym syms;
  private final Syn syn;
  private final CheckClauses clauses;
  private final Scope outer;
  private final Default byDefault;
  private final Set<String> loopIndices;
  private final SymToSym seen = new SymToSym();
  private final SymSet first = new SymSet();
  private final List<Pair> last = new ArrayList<>();
  private final ReductionClauses reductions;
  private final List<OpenMpConstruct> around;
  private final Body body;
  private final @StdId int opening;
  private boolean readsWhatItWrites;

  /** Null, or what decides about the variables that no clause lists. */
  private Scope.Sharing unlisted;

  /** Opens the block, and makes the copies that the clauses ask for. */
  DataEnvironment(DirectiveContext context, Scope outer, @SymId int owner, CheckClauses clauses) {
    this.context = context;
    this.outer = outer;
    this.clauses = clauses;
    syms = context.syms;
    syn = context.syn;
    around = List.copyOf(context.open);
    byDefault = clauses.keyword("default", List.of(Default.values()), null);
    loopIndices =
        clauses.leaf.isRegion() ? ConstructContents.loopIndices(syn, clauses.directive) : Set.of();
    reductions = new ReductionClauses(context);
    scope = outer.child(context.comp.symbols.create("", SymKind.BLOCK, owner, context.position));
    scope.shareBy(this);
    context.environments.push(this);
    context.add(context.ast.newBlock(NONE, NONE, scope.owner(), new @SymId int[0], NONE));
    body = context.list.body();
    opening = body.last();
    applyClauses();
  }

  private void applyClauses() {
    forEach(
        "firstprivate",
        (clause, variable) -> {
          if (isNew(variable, clause)) {
            first.add(variable);
            privatize(variable, true, syn.position(clause));
          }
        });
    forEach(
        "lastprivate",
        (clause, variable) -> {
          readsWhatItWrites |= first.contains(variable);
          if (first.contains(variable) || isNew(variable, clause)) {
            last.add(pair(variable, clause));
          }
        });
    forEach(
        "private",
        (clause, variable) -> {
          if (isNew(variable, clause)) {
            privatize(variable, false, syn.position(clause));
          }
        });
    forEach(
        "reduction",
        (clause, variable) -> {
          if (isNew(variable, clause)) {
            if (syn.clauseModifiersCount(clause) == 1) {
              reductions.start(
                  outer,
                  scope,
                  clauses.word(syn.clauseModifiersAt(clause, 0)),
                  pair(variable, clause),
                  syn.position(clause));
            } else {
              clauses.malformed(clause, "one operator, a colon and its variables");
            }
          }
        });
    forEach("linear", this::addLinear);
    forEach(
        "shared",
        (clause, variable) -> {
          if (isNew(variable, clause)) {
            seen.put(variable, variable);
          }
        });
    shareMapped();
  }

  private void shareMapped() {
    for (int clause : clauses.passedInwards.toArray()) {
      for (int variable : clauses.variables(outer, clause)) {
        seen.put(variable, seen.containsKey(variable) ? seen.get(variable) : variable);
      }
    }
    for (int clause : clauses.all("map")) {
      for (int item : syn.clauseArguments(clause)) {
        int variable =
            syn.isExpr(item) ? context.comp.symbols.root(context.exprs.entity(outer, item)) : NONE;
        seen.put(variable, seen.containsKey(variable) ? seen.get(variable) : variable);
      }
    }
  }

  private interface Item {
    void accept(@SynId int clause, @SymId int variable);
  }

  private void forEach(String name, Item action) {
    for (int clause : clauses.all(name)) {
      for (int variable : clauses.variables(outer, clause)) {
        if (!syms.has(variable, SymFact.ERRONEOUS)) {
          action.accept(clause, variable);
        }
      }
    }
  }

  private boolean isNew(@SymId int variable, @SynId int clause) {
    if (seen.containsKey(variable)) {
      context.messages.sharedTwice(syn.position(clause), syms.name(variable));
    }
    return !seen.containsKey(variable);
  }

  private Pair pair(@SymId int variable, @SynId int clause) {
    return new Pair(
        context.build.ident(variable),
        context.build.ident(privatize(variable, false, syn.position(clause))));
  }

  private void addLinear(@SynId int clause, @SymId int variable) {
    if (!context.types.isInteger(syms.type(variable)) || syms.shape(variable) != NONE) {
      clauses.malformed(clause, "scalar integer variables");
    } else if (isNew(variable, clause)) {
      Pair pair = pair(variable, clause);
      int step =
          syn.clauseModifiersCount(clause) == 0
              ? context.number(1)
              : context.exprs.scalarInteger(outer, syn.clauseModifiersAt(clause, 0));
      linear.add(
          new Linear(pair.copy(), context.save(scope, pair.original()), context.save(scope, step)));
      last.add(pair);
      readsWhatItWrites = true;
    }
  }

  /** Makes a loop's index private; that of a SIMD loop keeps its last value. */
  @AstId
  int index(@SynId int name) {
    context.isNaming = true;
    int original = context.exprs.entity(outer, name);
    context.isNaming = false;
    int variable = context.comp.symbols.whole(original);
    if (context.comp.symbols.is(variable, SymKind.VARIABLE)
        && (!seen.containsKey(variable) || seen.get(variable) == variable)) {
      seen.remove(variable);
      int copy = context.build.ident(privatize(variable, false, syn.position(name)));
      if (syn.openmpName(clauses.directive).endsWith("simd")) {
        last.add(new Pair(original, copy));
      }
    }
    linear.removeIf(each -> context.ast.identSym(each.copy()) == seen.get(variable));
    return context.exprs.loops.variable(scope, name);
  }

  private @SymId int privatize(@SymId int variable, boolean withValue, @Position int position) {
    if (seen.containsKey(variable)) {
      return seen.get(variable);
    }
    String obstacle = obstacleTo(variable);
    int copy = variable;
    if (!obstacle.isEmpty()) {
      context.messages.cannotBePrivate(position, syms.name(variable), obstacle);
    } else if (!syms.has(variable, SymFlag.CRAY_POINTEE)) {
      copy = new LocalCopies(context.exprs).declare(scope, variable, position);
      if (withValue || syms.has(copy, SymFlag.ALLOCATABLE)) {
        addFirst(
            context.ast.newCopyVariable(
                NONE,
                NONE,
                context.build.ident(copy),
                context.build.ident(variable),
                NONE,
                !withValue));
      }
    }
    seen.put(variable, copy);
    return copy;
  }

  private String obstacleTo(@SymId int variable) {
    if (isThreadprivate(syms, variable)) {
      return "THREADPRIVATE";
    }
    return switch (syms.form(variable)) {
      case ASSUMED_SIZE -> "of assumed size";
      case ASSUMED_RANK -> "of assumed rank";
      default -> "";
    };
  }

  static boolean isThreadprivate(Sym syms, @SymId int variable) {
    return syms.has(variable, SymFlag.THREADPRIVATE)
        || syms.has(syms.container(variable), SymFlag.THREADPRIVATE);
  }

  @Override
  public @SymId int seenAs(@SymId int variable, @Position int position) {
    if (syms.has(variable, SymFlag.CRAY_POINTEE)) {
      return pointee(variable, position);
    }
    if (seen.containsKey(variable)) {
      return seen.get(variable);
    }
    if (!obstacleTo(variable).isEmpty()
        || syms.has(variable, SymFlag.ASSOCIATE_NAME)
        || syms.has(variable, SymFact.ERRONEOUS)) {
      return variable;
    }
    if (unlisted != null) {
      seen.put(variable, unlisted.seenAs(variable, position));
      return seen.get(variable);
    }
    Default rule =
        loopIndices.contains(syms.name(variable))
            ? Default.PRIVATE
            : byDefault != null ? byDefault : implied(variable);
    if (rule == Default.PRIVATE || rule == Default.FIRSTPRIVATE) {
      return privatize(variable, rule == Default.FIRSTPRIVATE, position);
    }
    if (rule == Default.NONE && !context.isNaming && !isPrivateFurtherIn(variable)) {
      context.messages.needsSharing(position, syms.name(variable));
      seen.put(variable, variable);
    }
    return variable;
  }

  @Override
  public @SymId int seenSoFarAs(@SymId int variable) {
    return seen.containsKey(variable) ? seen.get(variable) : variable;
  }

  void shareUnlistedBy(Scope.Sharing rule) {
    unlisted = rule;
  }

  /** Adds a statement at the start of the block. */
  void addFirst(@AstId int statement) {
    body.addAfter(opening, statement);
  }

  private boolean isPrivateFurtherIn(@SymId int variable) {
    return context.environments.stream()
        .takeWhile(inner -> inner != this)
        .anyMatch(
            inner -> inner.seen.containsKey(variable) && inner.seen.get(variable) != variable);
  }

  /** A Cray pointee goes where its pointer goes. */
  private @SymId int pointee(@SymId int variable, @Position int position) {
    int pointer = seenAs(syms.container(variable), position);
    if (pointer != syms.container(variable)
        && (!seen.containsKey(variable) || seen.get(variable) == variable)) {
      int copy = scope.declare(syms.name(variable), SymKind.VARIABLE, position);
      syms.set(copy, SymFlag.CRAY_POINTEE);
      syms.setType(copy, syms.type(variable));
      syms.setForm(copy, syms.form(variable));
      syms.setShape(copy, syms.shape(variable));
      syms.setContainer(copy, pointer);
      seen.put(variable, copy);
    }
    return seen.containsKey(variable) ? seen.get(variable) : variable;
  }

  private Default implied(@SymId int variable) {
    boolean isCopied =
        switch (clauses.leaf) {
          case TASK, TASKLOOP -> !isSharedByTeam(variable);
          case TARGET ->
              !clauses.has("defaultmap")
                  && syms.shape(variable) == NONE
                  && context.types.fitsRegister(syms.type(variable))
                  && !context.comp.symbols.isPointerOrAllocatable(variable);
          default -> false;
        };
    return isCopied ? Default.FIRSTPRIVATE : Default.SHARED;
  }

  /** Static variables are, and so is whatever is declared outside the innermost parallel region. */
  private boolean isSharedByTeam(@SymId int variable) {
    Symbols symbols = context.comp.symbols;
    if (syms.has(variable, SymFlag.SAVE)
        || syms.container(variable) != NONE
        || syms.initial(variable) != NONE
        || symbols.is(syms.owner(variable), SymKind.MODULE)) {
      return true;
    }
    for (OpenMpConstruct construct : around) {
      if (construct.leaf == LeafDirective.PARALLEL) {
        return !symbols.liesIn(variable, construct.region);
      }
    }
    return !symbols.liesIn(variable, scope.procedure());
  }

  /** Whether no thread may finish before every thread has started. */
  boolean readsWhatItWrites() {
    return readsWhatItWrites;
  }

  boolean hasLastValues() {
    return !last.isEmpty();
  }

  void storeLastValues() {
    for (Pair pair : last) {
      context.add(
          context.ast.newCopyVariable(NONE, NONE, pair.original(), pair.copy(), NONE, false));
    }
  }

  /** The scope is where this is done: for a task, inside it. */
  void combineReductions(Scope where) {
    reductions.combine(where);
  }

  void close() {
    context.environments.pop();
    syms.setLocals(scope.owner(), scope.declared());
    context.add(context.ast.newEndBlock(NONE, NONE));
  }
}
