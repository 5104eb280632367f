package org.jflang.flang1.dump;

import java.util.Locale;
import java.util.StringJoiner;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directives;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstliId;

/** Spells a REGION and its parts as the directive would be written. */
final class DirectiveSpelling {
  private final Compilation comp;
  private final Ast ast;
  private final Unparser text;

  DirectiveSpelling(Compilation comp, Unparser text) {
    this.comp = comp;
    this.text = text;
    ast = comp.ast;
  }

  String of(@AstId int node) {
    return switch (ast.kind(node)) {
      case REGION -> {
        StringJoiner words = new StringJoiner(" ");
        words.add(Directives.fullTitle(ast.regionDirective(node)).toLowerCase(Locale.ROOT));
        for (int clause : comp.astli.items(ast.regionClauses(node))) {
          words.add(of(clause));
        }
        yield words.toString();
      }
      case CLAUSE -> {
        String modifiers = list(ast.clauseModifiers(node));
        String items = list(ast.clauseItems(node));
        yield applied(
            Directives.spelling(ast.clauseKind(node)),
            modifiers + (modifiers.isEmpty() || items.isEmpty() ? "" : ": ") + items);
      }
      case MODIFIER ->
          applied(Directives.spelling(ast.modifierKind(node)), list(ast.modifierOperands(node)));
      case NAMED -> ast.namedText(node);
      case PRIVATE_COPY -> text.of(ast.privateCopyOriginal(node));
      case REDUCED -> text.of(ast.reducedOriginal(node));
      case TRAIT -> applied(ast.traitName(node), list(ast.traitProperties(node)));
      default -> text.of(node);
    };
  }

  private static String applied(String name, String arguments) {
    return arguments.isEmpty() ? name : name + "(" + arguments + ")";
  }

  private String list(@AstliId int nodes) {
    StringJoiner words = new StringJoiner(", ");
    for (int node : comp.astli.items(nodes)) {
      words.add(of(node));
    }
    return words.toString();
  }
}
