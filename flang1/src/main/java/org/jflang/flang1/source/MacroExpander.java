package org.jflang.flang1.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Expands macros by the rules of C99. */
final class MacroExpander {
  /** The most characters that the macros of one line may produce, counting every rescan. */
  static final int SIZE_LIMIT = 1 << 22;

  /** How deep macro calls may be nested in each other's arguments. */
  static final int DEPTH_LIMIT = 200;

  /** Supplies the lines over which a macro call may go on. */
  interface Continuation {
    /** The next line's tokens, or null; {@code needed} says that an argument list is open. */
    List<PreprocessorToken> more(boolean needed);
  }

  static final Continuation NO_MORE = needed -> null;

  private final MacroTable macros;
  private final PreprocessorMessages messages;
  private final Set<String> active = new HashSet<>();
  private int produced;
  private int depth;

  MacroExpander(MacroTable macros, PreprocessorMessages messages) {
    this.macros = macros;
    this.messages = messages;
  }

  List<PreprocessorToken> expand(List<PreprocessorToken> tokens, Continuation continuation) {
    produced = 0;
    return new Scan(tokens, continuation, false).run();
  }

  /** Expands the text of {@code #if}, in which the operand of {@code defined} stays as it is. */
  List<PreprocessorToken> expandCondition(List<PreprocessorToken> tokens) {
    produced = 0;
    return new Scan(tokens, NO_MORE, true).run();
  }

  private List<PreprocessorToken> expandArgument(
      List<PreprocessorToken> argument, PreprocessorToken use) {
    if (++depth > DEPTH_LIMIT) {
      messages.nestedTooDeep(use.position(), DEPTH_LIMIT);
    }
    List<PreprocessorToken> expanded = new Scan(argument, NO_MORE, false).run();
    depth--;
    return expanded;
  }

  private void count(PreprocessorToken token, PreprocessorToken use) {
    produced += token.text().length();
    if (produced > SIZE_LIMIT) {
      messages.expansionTooLarge(use.position(), SIZE_LIMIT);
    }
  }

  /** One pass over a list of tokens, in front of which each expansion is put to be read again. */
  private final class Scan {
    private final Deque<PreprocessorToken> input;
    private final List<PreprocessorToken> output = new ArrayList<>();
    private final Continuation continuation;
    private final boolean condition;

    Scan(List<PreprocessorToken> tokens, Continuation continuation, boolean condition) {
      input = new ArrayDeque<>(tokens);
      this.continuation = continuation;
      this.condition = condition;
    }

    List<PreprocessorToken> run() {
      boolean afterDefined = false;
      for (PreprocessorToken token = take(); token != null; token = take()) {
        boolean isName = token.kind() == PreprocessorToken.Kind.NAME;
        MacroDefinition macro = isName && !afterDefined ? macros.find(token) : null;
        if (isName) {
          afterDefined = condition && token.text().equals("defined");
        }
        if (macro == null) {
          output.add(token);
        } else if (macro.isFunctionLike()) {
          call(macro, token);
        } else {
          replace(macro, token, List.of());
        }
      }
      return output;
    }

    private PreprocessorToken take() {
      PreprocessorToken token = input.poll();
      while (token != null && token.kind() == PreprocessorToken.Kind.END_OF_MACRO) {
        active.remove(token.text());
        token = input.poll();
      }
      return token != null
              && token.kind() == PreprocessorToken.Kind.NAME
              && active.contains(token.text())
          ? new PreprocessorToken(
              PreprocessorToken.Kind.SPENT_NAME, token.text(), token.position(), token.inPlace())
          : token;
    }

    private PreprocessorToken takeOverLines(boolean needed) {
      PreprocessorToken token = take();
      while (token == null) {
        List<PreprocessorToken> more = continuation.more(needed);
        if (more == null) {
          return null;
        }
        input.addAll(more);
        token = take();
      }
      return token;
    }

    private void call(MacroDefinition macro, PreprocessorToken use) {
      int before = output.size();
      output.add(use);
      PreprocessorToken next = takeOverLines(false);
      while (next != null && next.isBlank()) {
        output.add(next);
        next = takeOverLines(false);
      }
      if (next != null && next.is("(")) {
        output.subList(before, output.size()).clear();
        List<List<PreprocessorToken>> arguments = arguments(macro, use);
        if (arguments != null && fit(macro, use, arguments)) {
          replace(macro, use, arguments);
        }
      } else if (next != null) {
        input.push(next);
      }
    }

    /** Reads to the closing parenthesis. Commas within an array constructor part nothing. */
    private List<List<PreprocessorToken>> arguments(MacroDefinition macro, PreprocessorToken use) {
      List<List<PreprocessorToken>> arguments = new ArrayList<>();
      List<PreprocessorToken> argument = new ArrayList<>();
      int parentheses = 0;
      int brackets = 0;
      for (PreprocessorToken token = takeOverLines(true);
          token != null;
          token = takeOverLines(true)) {
        boolean takesRest = macro.variadic() && arguments.size() + 1 == macro.parameters().size();
        if (parentheses == 0 && (token.is(")") || (token.is(",") && brackets <= 0 && !takesRest))) {
          arguments.add(PreprocessorToken.strip(argument));
          if (token.is(")")) {
            return arguments;
          }
          argument = new ArrayList<>();
        } else {
          parentheses += token.is("(") ? 1 : token.is(")") ? -1 : 0;
          brackets += token.is("[") ? 1 : token.is("]") ? -1 : 0;
          argument.add(token);
        }
      }
      messages.unclosedArguments(use.position(), macro.name());
      return null;
    }

    private boolean fit(
        MacroDefinition macro, PreprocessorToken use, List<List<PreprocessorToken>> arguments) {
      int wanted = macro.parameters().size();
      if (wanted == 0 && arguments.equals(List.of(List.of()))) {
        return true;
      }
      if (macro.variadic() && arguments.size() == wanted - 1) {
        arguments.add(List.of());
      }
      if (arguments.size() != wanted) {
        messages.argumentCount(use.position(), macro.name(), wanted, arguments.size());
      }
      return arguments.size() == wanted;
    }

    private void replace(
        MacroDefinition macro, PreprocessorToken use, List<List<PreprocessorToken>> arguments) {
      List<PreprocessorToken> replacement = new Substitution(macro, use, arguments).run();
      active.add(macro.name());
      input.push(
          new PreprocessorToken(
              PreprocessorToken.Kind.END_OF_MACRO, macro.name(), use.position(), false));
      for (int i = replacement.size() - 1; i >= 0; i--) {
        input.push(replacement.get(i));
      }
    }
  }

  /**
   * A macro's body with the arguments of one call put in, and its {@code #} and {@code ##} done.
   */
  private final class Substitution {
    private final MacroDefinition macro;
    private final PreprocessorToken use;
    private final List<List<PreprocessorToken>> arguments;
    private final Map<String, List<PreprocessorToken>> expanded = new HashMap<>();
    private final List<PreprocessorToken> result = new ArrayList<>();

    Substitution(
        MacroDefinition macro, PreprocessorToken use, List<List<PreprocessorToken>> arguments) {
      this.macro = macro;
      this.use = use;
      this.arguments = arguments;
    }

    List<PreprocessorToken> run() {
      List<PreprocessorToken> body = macro.variadic() ? withOptionalParts() : macro.body();
      boolean pasting = false;
      int leftStart = 0;
      int at = 0;
      while (at < body.size()) {
        PreprocessorToken token = body.get(at++);
        int next = PreprocessorToken.skipBlanks(body, at);
        List<PreprocessorToken> operand = List.of(token.movedTo(use.position()));
        if (token.is("#") && next < body.size() && macro.parameterIndex(body.get(next)) >= 0) {
          operand = List.of(stringOf(arguments.get(macro.parameterIndex(body.get(next)))));
          at = next + 1;
          next = PreprocessorToken.skipBlanks(body, at);
        }
        boolean pasted = next < body.size() && body.get(next).is("##");
        int parameter = macro.parameterIndex(token);
        if (parameter >= 0) {
          List<PreprocessorToken> argument = arguments.get(parameter);
          operand =
              pasting || pasted
                  ? argument
                  : expanded.computeIfAbsent(token.text(), name -> expandArgument(argument, use));
        }
        operand.forEach(part -> count(part, use));
        if (pasting && result.size() > leftStart) {
          paste(operand, macro.variadic() && parameter == arguments.size() - 1);
        } else {
          leftStart = result.size();
          result.addAll(operand);
        }
        pasting = pasted;
        at = pasted ? PreprocessorToken.skipBlanks(body, next + 1) : at;
      }
      return result;
    }

    /** The body with each {@code __VA_OPT__(text)} replaced by its text, or by nothing. */
    private List<PreprocessorToken> withOptionalParts() {
      boolean present = !arguments.get(arguments.size() - 1).isEmpty();
      List<PreprocessorToken> body = new ArrayList<>();
      boolean optional = false;
      int parentheses = 0;
      for (PreprocessorToken token : macro.body()) {
        if (!optional) {
          optional = token.text().equals("__VA_OPT__");
          if (!optional) {
            body.add(token);
          }
          continue;
        }
        parentheses -= token.is(")") ? 1 : 0;
        optional = parentheses > 0 || !token.is(")");
        if (present && parentheses > 0) {
          body.add(token);
        }
        parentheses += token.is("(") ? 1 : 0;
      }
      return body;
    }

    /** Joins the last token to an operand's first; {@code ,##__VA_ARGS__} drops a spare comma. */
    private void paste(List<PreprocessorToken> right, boolean isRest) {
      int last = result.size() - 1;
      if (!right.isEmpty()) {
        String joined = result.remove(last).text() + right.get(0).text();
        result.addAll(macros.tokens(joined, use.position()));
        result.addAll(right.subList(1, right.size()));
      } else if (isRest && result.get(last).is(",")) {
        result.remove(last);
      }
    }

    private PreprocessorToken stringOf(List<PreprocessorToken> argument) {
      StringBuilder text = new StringBuilder();
      boolean afterBlank = false;
      for (PreprocessorToken token : argument) {
        text.append(!token.isBlank() ? token.text() : afterBlank ? "" : " ");
        afterBlank = token.isBlank();
      }
      return new PreprocessorToken(
          PreprocessorToken.Kind.CONSTANT, macros.quote(text.toString()), use.position(), false);
    }
  }
}
