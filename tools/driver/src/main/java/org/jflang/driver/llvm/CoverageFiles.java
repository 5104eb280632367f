package org.jflang.driver.llvm;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.driver.flags.Goal;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Request;
import org.jflang.flang2.llvm.LlvmSyntax;

/**
 * Tells LLVM where the notes and counts of {@code --coverage} go, which clang does only for C. As
 * with gcc they lie beside the object or, if one command compiles and links, beside the program.
 */
final class CoverageFiles {
  private static final Pattern UNIT =
      Pattern.compile("^!llvm\\.dbg\\.cu = !\\{(![0-9]+)}$", Pattern.MULTILINE);
  private static final String UNUSED_NODE = "!" + Integer.MAX_VALUE;

  private CoverageFiles() {}

  static String nameIn(
      String ir, String irName, String object, Invocation invocation, Request request) {
    Matcher unit = UNIT.matcher(ir);
    if (!unit.find() || ir.contains("\n!llvm.gcov = ")) {
      return ir;
    }
    String stem =
        invocation.goal == Goal.LINK
            ? invocation.output.orElse("a") + "-" + FileNames.stem(irName)
            : object.replaceFirst("\\.[^./]*$", "");
    String path = FileNames.of(request.directory().resolve(FileNames.toPath(stem)));
    return ir
        + "\n!llvm.gcov = !{%s}\n%s = !{!%s, !%s, %s}\n"
            .formatted(
                UNUSED_NODE,
                UNUSED_NODE,
                LlvmSyntax.quoted(path + ".gcno"),
                LlvmSyntax.quoted(path + ".gcda"),
                unit.group(1));
  }
}
