package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** The clauses that apply to one leaf of a directive. */
final class CheckClauses {
  private static final Set<String> REPEATABLE =
      Set.of(
          "private",
          "firstprivate",
          "lastprivate",
          "shared",
          "reduction",
          "linear",
          "copyin",
          "copyprivate",
          "depend",
          "map",
          "to",
          "from",
          "aligned",
          "if",
          "is_device_ptr",
          "use_device_ptr",
          "use_device_addr",
          "nontemporal");

  private static final Set<String> FOR_INNERMOST =
      Set.of("private", "firstprivate", "lastprivate", "reduction", "linear");

  final LeafDirective leaf;
  final @SynId int directive;

  /** Those of inner leaves whose variables this one must leave shared. */
  final SynList passedInwards = new SynList();

  private final DirectiveContext context;
  private final Syn syn;
  private final SynList clauses = new SynList();

  private CheckClauses(DirectiveContext context, LeafDirective leaf, @SynId int directive) {
    this.context = context;
    this.leaf = leaf;
    this.directive = directive;
    syn = context.syn;
  }

  /**
   * Shares a directive's clauses out among its leaves. There is one team and no vector lane, so of
   * several leaves that divide one loop only DO or TASKLOOP is kept.
   */
  static List<CheckClauses> split(
      DirectiveContext context, @SynId int directive, List<LeafDirective> leaves) {
    Syn syn = context.syn;
    boolean isShared = leaves.contains(LeafDirective.DO) || leaves.contains(LeafDirective.TASKLOOP);
    LeafDirective loop =
        leaves.stream()
            .filter(
                leaf ->
                    leaf.isLoop()
                        && (!isShared
                            || leaf == LeafDirective.DO
                            || leaf == LeafDirective.TASKLOOP))
            .findFirst()
            .orElse(null);
    List<CheckClauses> kept =
        leaves.stream()
            .filter(leaf -> !leaf.isLoop() || leaf == loop)
            .map(leaf -> new CheckClauses(context, leaf, directive))
            .toList();
    Set<String> seen = new HashSet<>();
    for (int clause : syn.openmpClauses(directive)) {
      String name = syn.clauseName(clause);
      if (leaves.stream().noneMatch(leaf -> leaf.takes(name))) {
        context.messages.clauseMisplaced(
            syn.position(clause), upper(name), upper(syn.openmpName(directive)));
      } else if (!seen.add(name) && !REPEATABLE.contains(name)) {
        context.messages.clauseRepeated(syn.position(clause), upper(name));
      } else {
        distribute(kept, clause, name);
      }
    }
    return kept;
  }

  private static void distribute(List<CheckClauses> leaves, @SynId int clause, String name) {
    boolean isTaken = false;
    for (int i = leaves.size() - 1; i >= 0; i--) {
      CheckClauses each = leaves.get(i);
      if (isTaken && FOR_INNERMOST.contains(name)) {
        each.passedInwards.add(clause);
      } else if (each.leaf.takes(name) || (each.leaf.isLoop() && FOR_INNERMOST.contains(name))) {
        each.clauses.add(clause);
        isTaken = true;
      }
    }
  }

  static String upper(String name) {
    return name.toUpperCase(Locale.ROOT);
  }

  @SynId
  int[] all(String name) {
    SynList found = new SynList();
    for (int clause : clauses.toArray()) {
      if (syn.clauseName(clause).equals(name)) {
        found.add(clause);
      }
    }
    return found.toArray();
  }

  boolean has(String name) {
    return all(name).length > 0;
  }

  /** The only argument of a clause; NONE if there is no such clause, or after a message. */
  private @SynId int argument(@SynId int[] given, String expected) {
    if (given.length == 0) {
      return NONE;
    }
    if (syn.clauseArgumentsCount(given[0]) != 1
        || !syn.isExpr(syn.clauseArgumentsAt(given[0], 0))) {
      malformed(given[0], expected);
      return NONE;
    }
    return syn.clauseArgumentsAt(given[0], 0);
  }

  void malformed(@SynId int clause, String expected) {
    context.messages.clauseForm(syn.position(clause), upper(syn.clauseName(clause)), expected);
  }

  /** A clause's integer, or 0. */
  @AstId
  int integer(Scope scope, String name) {
    int written = argument(all(name), "one integer");
    return written == NONE ? context.number(0) : context.exprs.scalarInteger(scope, written);
  }

  /** A clause's positive constant, or 0. */
  int constant(Scope scope, String name) {
    int written = argument(all(name), "one positive constant");
    int value = context.exprs.constant(scope, written);
    long number =
        context.comp.constants.isInteger(value) ? context.comp.constants.longOf(value) : 0;
    if (written != NONE
        && !context.exprs.failed(value)
        && (number < 1 || number > Integer.MAX_VALUE)) {
      malformed(all(name)[0], "one positive constant");
      return 0;
    }
    return (int) number;
  }

  /** An IF clause counts unless it names another leaf. */
  @AstId
  int condition(Scope scope, String name, boolean otherwise) {
    SynList mine = new SynList();
    for (int clause : all(name)) {
      if (syn.clauseModifiersCount(clause) == 0
          || upper(word(syn.clauseModifiersAt(clause, 0))).equals(leaf.title())) {
        mine.add(clause);
      }
    }
    int written = argument(mine.toArray(), "one logical value");
    return written == NONE
        ? context.build.logical(otherwise)
        : context.exprs.scalarLogical(scope, written);
  }

  /** The text of a name, or "" for anything else. */
  String word(@SynId int written) {
    return syn.is(written, SynKind.NAME) ? syn.nameText(written) : "";
  }

  /** The constant that a word of a clause names; null after a message. */
  <E extends Enum<E>> E choice(@SynId int clause, @SynId int written, List<E> choices) {
    for (E choice : choices) {
      if (choice.name().equals(upper(word(written)))) {
        return choice;
      }
    }
    malformed(
        clause, "one of " + choices.stream().map(Enum::name).collect(Collectors.joining(", ")));
    return null;
  }

  /** The constant that a clause's first argument names. */
  <E extends Enum<E>> E keyword(String name, List<E> choices, E otherwise) {
    if (!has(name)) {
      return otherwise;
    }
    int clause = all(name)[0];
    E chosen =
        choice(
            clause,
            syn.clauseArgumentsCount(clause) == 0 ? NONE : syn.clauseArgumentsAt(clause, 0),
            choices);
    return chosen == null ? otherwise : chosen;
  }

  /** The variables that a clause lists, as the scope around the construct sees them. */
  @SymId
  int[] variables(Scope scope, @SynId int clause) {
    SymList variables = new SymList();
    context.isNaming = true;
    for (int item : syn.clauseArguments(clause)) {
      if (syn.is(item, SynKind.COMMON_NAME)) {
        addMembers(scope, syn.commonNameName(item), variables);
        continue;
      }
      int entity = syn.is(item, SynKind.NAME) ? context.exprs.entity(scope, item) : NONE;
      int sym = context.comp.symbols.whole(entity);
      if (context.comp.symbols.is(sym, SymKind.VARIABLE)
          || context.syms.has(sym, SymFlag.POINTER)) {
        variables.add(sym);
      } else if (!context.exprs.failed(entity)
          && !(syn.clauseName(clause).equals("shared") && sym != NONE)) {
        context.messages.notAVariable(syn.position(item));
      }
    }
    context.isNaming = false;
    return variables.toArray();
  }

  private void addMembers(Scope scope, @SynId int name, SymList variables) {
    int block = scope.findCommon(syn.nameText(name));
    if (block == NONE) {
      context.messages.unknownCommon(syn.position(name), syn.nameText(name));
    }
    for (int member : context.syms.members(block)) {
      variables.add(scope.asSeen(member, syn.position(name)));
    }
  }
}
