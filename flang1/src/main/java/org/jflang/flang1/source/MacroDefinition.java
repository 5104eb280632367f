package org.jflang.flang1.source;

import java.util.List;

/**
 * A macro.
 *
 * @param parameters null unless it is function-like; a variadic macro's last takes the rest
 */
record MacroDefinition(
    String name, List<String> parameters, boolean variadic, List<PreprocessorToken> body) {
  boolean isFunctionLike() {
    return parameters != null;
  }

  /** The index of the parameter that a token names, or -1. */
  int parameterIndex(PreprocessorToken token) {
    return isFunctionLike() && token.kind() == PreprocessorToken.Kind.NAME
        ? parameters.indexOf(token.text())
        : -1;
  }

  /** The definition as {@code #define} takes it. */
  String spelling() {
    if (!isFunctionLike()) {
      return name + " " + PreprocessorToken.join(body);
    }
    String list = String.join(",", parameters).replace(MacroTable.REST, "");
    return name + "(" + list + (variadic ? "..." : "") + ") " + PreprocessorToken.join(body);
  }
}
