package org.jflang.shared.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import javax.tools.ToolProvider;
import org.jflang.astgen.AstGen;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Adds one line to a spec, compiles what astgen makes of it, and uses every part. */
class NewSpecEntryTest {
  private static final String SPEC =
      """
      package org.jflang.shared.toy
      table Toy "a small tree"
      group expr "an expression"
      node NUMBER : expr shared "a number" { value: long }
      node HALT "a statement"
      """;
  private static final String NEW_ENTRY =
      "node CLAMP : expr shared \"keeps a value in range\" { value: expr, limit: expr?, note: string }\n";

  @TempDir static Path folder;
  private static URLClassLoader loader;
  private static String sourceWithoutEntry;

  private Arena toy;
  private int seven;
  private int nine;
  private int clamp;

  @BeforeAll
  static void generateAndCompile() throws IOException {
    sourceWithoutEntry = Files.readString(generate(SPEC));
    Path source = generate(SPEC + NEW_ENTRY);
    Path classes = Files.createDirectory(folder.resolve("classes"));
    String[] command = {
      "-proc:none",
      "-d",
      classes.toString(),
      "-cp",
      System.getProperty("java.class.path"),
      "-sourcepath",
      folder.resolve("code/shared").toString(),
      source.toString()
    };
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, command));
    loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, Arena.class.getClassLoader());
  }

  private static Path generate(String spec) throws IOException {
    Path specs = Files.createDirectories(folder.resolve("specs"));
    Files.writeString(specs.resolve("toy.spec"), spec);
    AstGen.generate(specs, folder.resolve("code"), folder.resolve("pages"));
    return folder.resolve("code/shared/org/jflang/shared/toy/Toy.java");
  }

  @AfterAll
  static void closeLoader() throws IOException {
    loader.close();
  }

  @BeforeEach
  void buildTree() throws ReflectiveOperationException {
    toy =
        (Arena)
            loader
                .loadClass("org.jflang.shared.toy.Toy")
                .getConstructor(TableSet.class)
                .newInstance(new TableSet());
    seven = (int) call("newNumber", 7L);
    nine = (int) call("newNumber", 9L);
    clamp = (int) call("newClamp", seven, nine, "why");
  }

  private Object call(String name, Object... arguments) throws ReflectiveOperationException {
    return Arrays.stream(toy.getClass().getMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow()
        .invoke(toy, arguments);
  }

  private static Object callback(String type, Function<Integer, Object> action)
      throws ClassNotFoundException {
    Class<?>[] generated = {loader.loadClass("org.jflang.shared.toy.Toy$" + type)};
    return Proxy.newProxyInstance(
        loader, generated, (proxy, method, arguments) -> action.apply((Integer) arguments[0]));
  }

  @Test
  void nothingKnewTheNodeBefore() {
    assertFalse(sourceWithoutEntry.contains("Clamp"));
  }

  @Test
  void constructorSharesAndAccessorsRead() throws ReflectiveOperationException {
    assertEquals(clamp, call("newClamp", seven, nine, "why"));
    assertEquals(seven, call("clampValue", clamp));
    assertEquals(nine, call("clampLimit", clamp));
    assertEquals("why", call("clampNote", clamp));
    assertEquals(true, call("isExpr", clamp));
  }

  @Test
  void walkAndRewriteReachItsChildren() throws ReflectiveOperationException {
    List<Integer> children = new ArrayList<>();
    call("forEachChild", clamp, callback("Visitor", children::add));
    assertEquals(List.of(seven, nine), children);
    Object rewritten = call("rewrite", clamp, callback("Rewriter", child -> nine));
    assertEquals(call("newClamp", nine, nine, "why"), rewritten);
  }

  @Test
  void dumpAndReferencePageShowIt() throws IOException {
    assertTrue(TableDump.of(toy).contains("3 CLAMP value=1 limit=2 note=why"), TableDump.of(toy));
    assertTrue(Files.readString(folder.resolve("pages/toy.md")).contains("Keeps a value in range"));
  }

  @Test
  void verifierChecksItsFields() throws ReflectiveOperationException {
    call("newClamp", seven, 0, "");
    assertEquals(List.of(), TableVerifier.check(toy));
    call("newClamp", 0, call("newHalt"), "");
    String faults = TableVerifier.check(toy).toString();
    assertTrue(faults.contains("value is missing"), faults);
    assertTrue(faults.contains("limit is HALT, not expr"), faults);
  }
}
