package org.jflang.driver.mpi;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jflang.driver.mpi.GfortranModule.DataType;
import org.jflang.driver.mpi.GfortranModule.Symbol;

/** Fortran source, with the declarations that both modules need. */
final class FortranText {
  private final StringBuilder text = new StringBuilder();

  void line(String line) {
    text.append(line).append('\n');
  }

  @Override
  public String toString() {
    return text.toString();
  }

  static String of(DataType type) {
    return switch (type.category()) {
      case "DERIVED" -> "type(" + type.parameter() + ")";
      case "CHARACTER" -> "character(*)";
      default -> type.category() + "(" + type.parameter() + ")";
    };
  }

  static String list(List<String> names) {
    return "(" + String.join(", &\n  ", names) + ")";
  }

  /** A procedure's first statement, under any name. */
  void heading(String name, Symbol procedure) {
    String dummies = list(procedure.dummies().stream().map(Symbol::name).toList());
    line(
        (procedure.is("FUNCTION") ? of(procedure.type()) + " function " : "subroutine ")
            + name
            + dummies);
  }

  void interfaceBody(String name, Symbol procedure) {
    heading(name, procedure);
    line("import");
    dummies(procedure);
    line("end");
  }

  /** Extents do not matter to a caller, so all are 1 but the last. */
  void dummies(Symbol procedure) {
    for (Symbol dummy : procedure.dummies()) {
      String name = dummy.name();
      if (dummy.is("PROCEDURE")) {
        line("external " + name);
      } else if (dummy.type().category().equals("ASSUMED")) {
        // The MPI may go on using a buffer after the call.
        line("integer(1), target :: " + name + "(*)");
        line("!dir$ ignore_tkr " + name);
      } else {
        String shape = dummy.rank() == 0 ? "" : "(" + "1, ".repeat(dummy.rank() - 1) + "*)";
        line(of(dummy.type()) + attributes(dummy) + " :: " + name + shape);
      }
    }
  }

  private static String attributes(Symbol dummy) {
    return Stream.concat(
            Stream.of("IN", "OUT", "INOUT")
                .filter(dummy::is)
                .map(intent -> "intent(" + intent + ")"),
            Stream.of("OPTIONAL", "VALUE", "ASYNCHRONOUS").filter(dummy::is))
        .map(attribute -> ", " + attribute)
        .collect(Collectors.joining());
  }
}
