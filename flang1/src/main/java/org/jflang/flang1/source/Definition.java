package org.jflang.flang1.source;

import java.util.List;

/**
 * A macro.
 *
 * @param parameters null unless it is function-like; a variadic macro's last takes the rest
 */
record Definition(String name, List<String> parameters, boolean variadic, List<Token> body) {
  boolean isFunctionLike() {
    return parameters != null;
  }

  /** The index of the parameter that a token names, or -1. */
  int parameterIndex(Token token) {
    return isFunctionLike() && token.kind() == Token.Kind.NAME
        ? parameters.indexOf(token.text())
        : -1;
  }

  /** The definition as {@code #define} takes it. */
  String spelling() {
    if (!isFunctionLike()) {
      return name + " " + Token.join(body);
    }
    String list = String.join(",", parameters).replace(Macros.REST, "");
    return name + "(" + list + (variadic ? "..." : "") + ") " + Token.join(body);
  }
}
