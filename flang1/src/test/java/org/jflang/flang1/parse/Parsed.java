package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jflang.flang1.source.SourceReader;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.arena.TableSet;
import org.jflang.shared.arena.TableVerifier;
import org.jflang.shared.diagnostics.CompilationAborted;
import org.jflang.shared.diagnostics.Diagnostic;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.diagnostics.Severity;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;

/** A parsed source text, with its tree written as nested lists. */
final class Parsed {
  final Syn syn = new Syn(new TableSet());
  final SynList units = new SynList();
  private final SourceFiles files = new SourceFiles();
  private final Diagnostics diagnostics = new Diagnostics();

  Parsed(SourceForm form, String source) {
    Options options =
        Options.builder(Personality.STANDARD).sourceForm(form).set(Switch.OPENMP, true).build();
    SourceFile file = files.add("test", ByteStrings.bytes(source));
    Parser parser =
        new Parser(
            syn,
            SourceReader.open(file, options, files, diagnostics),
            ModuleRecords.NOTHING,
            diagnostics,
            false);
    try {
      for (int unit = parser.nextUnit(); unit != NONE; unit = parser.nextUnit()) {
        units.add(unit);
      }
    } catch (CompilationAborted reported) {
      units.clear();
    }
  }

  /** The statements of a free-form main program. */
  static String free(String statements) {
    return new Parsed(SourceForm.FREE, statements + "\nend\n").statements();
  }

  /** Likewise in fixed form; each line starts with its label, if any, and then a bar. */
  static String fixed(String... lines) {
    StringBuilder source = new StringBuilder();
    for (String line : lines) {
      int bar = line.indexOf('|');
      source.append(
          String.format("%-6s%s\n", line.substring(0, Math.max(bar, 0)), line.substring(bar + 1)));
    }
    return new Parsed(SourceForm.FIXED, source + "      end\n").statements();
  }

  /** Each error and warning as {@code line:column text}. */
  List<String> messages() {
    List<String> messages = new ArrayList<>();
    for (Diagnostic message : diagnostics.all()) {
      if (message.severity() != Severity.EXTENSION) {
        Location location = files.locate(message.position());
        messages.add(location.line() + ":" + location.column() + " " + message.text());
      }
    }
    return messages;
  }

  private String statements() {
    assertEquals(List.of(), messages());
    assertEquals(List.of(), TableVerifier.check(syn));
    StringJoiner statements = new StringJoiner(" ");
    syn.forEachChild(units.last(), statement -> statements.add(tree(statement)));
    return statements.toString();
  }

  String tree(@SynId int node) {
    String leaf =
        switch (syn.kind(node)) {
          case NAME -> syn.nameText(node);
          case LABEL -> "#" + syn.labelValue(node);
          case INTEGER_LITERAL -> syn.integerLiteralDigits(node);
          case REAL_LITERAL -> syn.realLiteralText(node);
          case STRING_LITERAL -> "'" + syn.stringLiteralValue(node) + "'";
          case BOZ_LITERAL -> syn.bozLiteralRadix(node) + "#" + syn.bozLiteralDigits(node);
          case FORMAT -> syn.formatText(node);
          default -> "";
        };
    if (!leaf.isEmpty()) {
      return leaf;
    }
    StringJoiner list = new StringJoiner(" ", "(", ")").add(head(node));
    syn.forEachChild(node, child -> list.add(tree(child)));
    return list.toString();
  }

  private String head(@SynId int node) {
    return switch (syn.kind(node)) {
      case UNARY -> Operators.spelling(syn.unaryOperator(node));
      case BINARY -> Operators.spelling(syn.binaryOperator(node));
      case OPENMP -> "omp " + Directives.spelling(syn.openmpDirective(node));
      case DIRECTIVE_CLAUSE -> Directives.spelling(syn.directiveClauseClause(node));
      case CLAUSE -> syn.clauseName(node);
      case DIRECTIVE -> "dir " + syn.directiveName(node);
      default -> syn.kind(node).name().toLowerCase(Locale.ROOT);
    };
  }
}
