package org.jflang.flang2.target;

import java.util.List;

/** How the result and arguments of one signature travel. Definitions and calls both follow it. */
public record CallPlan(ArgumentPassing result, List<ArgumentPassing> arguments) {
  public CallPlan {
    arguments = List.copyOf(arguments);
  }
}
