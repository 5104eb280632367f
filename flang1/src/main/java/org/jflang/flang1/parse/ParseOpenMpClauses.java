package org.jflang.flang1.parse;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/**
 * What follows the name of an OpenMP directive. Which clauses it may have is left to the checker.
 */
final class ParseOpenMpClauses extends AbstractParser {
  /** Each comes before any that it starts with, as fixed form has no blank between clauses. */
  private static final List<String> NAMES =
      Pattern.compile(" ")
          .splitAsStream(
              "acq_rel acquire affinity aligned allocate atomic_default_mem_order bind capture collapse copyin"
                  + " copyprivate default defaultmap depend detach device device_type dist_schedule do doacross"
                  + " dynamic_allocators enter exclusive filter final firstprivate from grainsize has_device_addr"
                  + " hint if in_reduction inbranch inclusive is_device_ptr lastprivate linear link map mergeable"
                  + " nogroup nontemporal notinbranch nowait num_tasks num_teams num_threads order ordered parallel"
                  + " priority private proc_bind read reduction relaxed release reverse_offload safelen schedule"
                  + " sections seq_cst shared simd simdlen task_reduction taskgroup thread_limit threads to"
                  + " unified_address unified_shared_memory uniform untied update use_device_addr use_device_ptr write")
          .sorted(Comparator.comparingInt(name -> -name.length()))
          .toList();

  private static final Set<String> WITH_MODIFIERS_LAST = Set.of("aligned", "linear");

  ParseOpenMpClauses(Grammar grammar) {
    super(grammar);
  }

  void afterName(String directive, SynList arguments, SynList clauses) {
    if (directive.equals("declare reduction")) {
      declareReduction(arguments, clauses);
      return;
    }
    if (in.at('(')) {
      switch (directive) {
        case "critical", "declare simd" -> arguments.add(parenthesized(this::name));
        case "declare target", "flush", "threadprivate" ->
            arguments.addAll(parenthesizedList(this::argument));
        default -> throw in.expected("a clause");
      }
    }
    while (!in.atEnd()) {
      in.accept(',');
      clauses.add(clause());
    }
  }

  private @SynId int clause() {
    int position = in.position();
    for (String name : NAMES) {
      if (in.keyword(name)) {
        return in.at('(') ? clause(position, name) : syn.newClause(position, name, EMPTY, EMPTY);
      }
    }
    messages.unknownOpenMp(position, "clause", in.quotation());
    throw new SyntaxError();
  }

  private @SynId int clause(@Position int position, String name) {
    in.expect('(');
    @SynId int[] modifiers = EMPTY;
    if (!WITH_MODIFIERS_LAST.contains(name) && in.find(in.index(), ":") >= 0) {
      modifiers = list(() -> modifier(name));
      in.close(':');
    }
    @SynId int[] arguments = list(this::argument);
    if (WITH_MODIFIERS_LAST.contains(name) && in.accept(':')) {
      modifiers = list(this::expression);
    }
    in.close(')');
    return syn.newClause(position, name, modifiers, arguments);
  }

  private @SynId int modifier(String clause) {
    if (clause.endsWith("reduction")) {
      return grammar.entities.reductionOperation();
    } else if (!clause.equals("if")) {
      return expression();
    }
    int position = in.position();
    OpenMpDirectives.Directive directive = OpenMpDirectives.take(in);
    if (directive == null) {
      throw in.expected("the name of a directive");
    }
    return syn.newName(position, directive.name());
  }

  private @SynId int argument() {
    return in.at('/') ? grammar.entities.commonName() : in.at('*') ? star() : expression();
  }

  private void declareReduction(SynList arguments, SynList clauses) {
    in.expect('(');
    arguments.add(grammar.entities.reductionOperation());
    in.expect(':');
    clauses.add(syn.newClause(in.position(), "types", EMPTY, list(this::reducedType)));
    in.close(':');
    clauses.add(statementClause("combiner"));
    if (in.keyword("initializer(")) {
      in.expect('(');
      clauses.add(statementClause("initializer"));
    }
  }

  private @SynId int reducedType() {
    int start = in.index();
    boolean declared = in.word("type(");
    in.moveTo(start);
    return declared ? grammar.typeSpecs.declared() : grammar.typeSpecs.bare();
  }

  /** An assignment, or a call without its keyword, and then the closing parenthesis. */
  private @SynId int statementClause(String name) {
    int position = in.position();
    int action =
        in.find(in.index(), "=") >= 0
            ? grammar.actions.assignment()
            : grammar.actions.call(position);
    in.expect(')');
    return syn.newClause(position, name, EMPTY, new @SynId int[] {action});
  }
}
