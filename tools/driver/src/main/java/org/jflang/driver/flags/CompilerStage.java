package org.jflang.driver.flags;

/** The compiler's two stages, each of which is also a command. */
public enum CompilerStage {
  FLANG1,
  FLANG2;

  public String commandName() {
    return Use.spelling(this);
  }
}
