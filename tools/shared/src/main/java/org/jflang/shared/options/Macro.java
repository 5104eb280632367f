package org.jflang.shared.options;

/**
 * One {@code -D} or {@code -U}, in byte strings.
 *
 * @param name the macro's name, followed by its parameter list if it has one: {@code F(a,b)}
 * @param body the replacement text; empty for a removal
 * @param defined false for a removal
 */
public record Macro(String name, String body, boolean defined) {
  public static Macro define(String name, String body) {
    return new Macro(name, body, true);
  }

  public static Macro undefine(String name) {
    return new Macro(name, "", false);
  }
}
