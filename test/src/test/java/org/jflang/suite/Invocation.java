package org.jflang.suite;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** The outcome of one run of flang-test in this JVM. */
record Invocation(int status, String out, String err) {
  static Invocation of(List<String> arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        FlangTest.run(new PrintWriter(out), new PrintWriter(err), arguments.toArray(String[]::new));
    return new Invocation(status, out.toString(), err.toString());
  }
}
