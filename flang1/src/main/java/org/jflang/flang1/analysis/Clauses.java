package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.ModifierGroup;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.SymId;

/** The CLAUSE nodes of one directive. */
public final class Clauses {
  private final Compilation comp;
  private final Ast ast;
  private final @AstId int[] nodes;

  public Clauses(Compilation comp, @AstId int... nodes) {
    this.comp = comp;
    this.nodes = nodes.clone();
    ast = comp.ast;
  }

  public static Clauses of(Compilation comp, @AstId int region) {
    return new Clauses(comp, comp.astli.items(comp.ast.regionClauses(region)));
  }

  public static @AstId int clause(
      Compilation comp, Clause kind, @AstId int[] modifiers, @AstId int... items) {
    return comp.ast.newClause(NONE, NONE, kind, listOf(comp, modifiers), listOf(comp, items));
  }

  public static @AstId int clause(Compilation comp, Clause kind, @AstId int... items) {
    return comp.ast.newClause(NONE, NONE, kind, NONE, listOf(comp, items));
  }

  public static @AstId int clause(
      Compilation comp, Clause kind, Modifier modifier, @AstId int... items) {
    return clause(
        comp, kind, new @AstId int[] {comp.ast.newModifier(NONE, NONE, modifier, NONE)}, items);
  }

  /** NONE if there are no items. */
  public static @AstliId int listOf(Compilation comp, @AstId int... items) {
    return items.length == 0 ? NONE : comp.astli.create(items);
  }

  public @AstId int[] nodes() {
    return nodes.clone();
  }

  public @AstId int[] all(Clause... kinds) {
    AstList found = new AstList();
    for (int clause : nodes) {
      if (Arrays.asList(kinds).contains(ast.clauseKind(clause))) {
        found.add(clause);
      }
    }
    return found.toArray();
  }

  /** NONE if there is none. */
  public @AstId int first(Clause kind) {
    @AstId int[] found = all(kind);
    return found.length == 0 ? NONE : found[0];
  }

  public boolean has(Clause... kinds) {
    return all(kinds).length > 0;
  }

  /** The items of all clauses of some kinds. */
  public @AstId int[] items(Clause... kinds) {
    AstList items = new AstList();
    for (int clause : all(kinds)) {
      items.addAll(itemsOf(clause));
    }
    return items.toArray();
  }

  /** The items of the clauses of a kind that have a modifier. */
  public @AstId int[] items(Clause kind, Modifier modifier) {
    AstList items = new AstList();
    for (int clause : all(kind)) {
      if (modifies(clause, modifier)) {
        items.addAll(itemsOf(clause));
      }
    }
    return items.toArray();
  }

  public @AstId int[] itemsOf(@AstId int clause) {
    return comp.astli.items(ast.clauseItems(clause));
  }

  /** The first item of a clause; NONE if there is none. */
  public @AstId int value(Clause kind) {
    return valueOr(kind, NONE);
  }

  public @AstId int valueOr(Clause kind, @AstId int otherwise) {
    @AstId int[] items = items(kind);
    return items.length == 0 ? otherwise : items[0];
  }

  /** The value of a clause that takes a constant. */
  public int constantOr(Clause kind, int otherwise) {
    int value = value(kind);
    return comp.constants.isInteger(value) ? (int) comp.constants.longOf(value) : otherwise;
  }

  /** The keyword that a clause such as DEFAULT or SCHEDULE chooses. */
  public Modifier choiceOr(Clause kind, Modifier otherwise) {
    Modifier choice = modifierOf(first(kind), ModifierGroup.CHOICE);
    return choice == null ? otherwise : choice;
  }

  /** Null if the clause, which may be NONE, has none of the group. */
  public Modifier modifierOf(@AstId int clause, ModifierGroup group) {
    for (int modifier : modifiers(clause)) {
      if (ast.modifierKind(modifier).group() == group) {
        return ast.modifierKind(modifier);
      }
    }
    return null;
  }

  public boolean modifies(@AstId int clause, Modifier kind) {
    return modifier(clause, kind) != NONE;
  }

  /** None if the clause lacks the modifier. */
  public @AstId int[] operands(@AstId int clause, Modifier kind) {
    int modifier = modifier(clause, kind);
    return comp.astli.items(modifier == NONE ? NONE : ast.modifierOperands(modifier));
  }

  public @AstId int operandOr(@AstId int clause, Modifier kind, @AstId int otherwise) {
    @AstId int[] operands = operands(clause, kind);
    return operands.length == 0 ? otherwise : operands[0];
  }

  private @AstId int[] modifiers(@AstId int clause) {
    return comp.astli.items(clause == NONE ? NONE : ast.clauseModifiers(clause));
  }

  private @AstId int modifier(@AstId int clause, Modifier kind) {
    for (int modifier : modifiers(clause)) {
      if (ast.modifierKind(modifier) == kind) {
        return modifier;
      }
    }
    return NONE;
  }

  /** The clauses of the directives of a kind that apply to a unit or to one of its hosts. */
  public static Clauses inForce(Compilation comp, @SymId int unit, Directive directive) {
    AstList found = new AstList();
    for (int sym = unit; sym != NONE; sym = comp.syms.owner(sym)) {
      for (int region : comp.syms.directives(sym)) {
        if (comp.ast.regionDirective(region) == directive) {
          found.addAll(of(comp, region).nodes);
        }
      }
    }
    return new Clauses(comp, found.toArray());
  }
}
