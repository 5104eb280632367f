package org.jflang.flang1.modfile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jflang.flang1.Flang1;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.diagnostics.CompilationAborted;
import org.jflang.shared.diagnostics.Diagnostic;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.target.Target;
import org.jflang.shared.text.ByteStrings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ModuleFilesTest implements Outputs {
  private static final String LOW = "module low; type t; integer :: i = %d; end type; end";
  private static final String HIGH = "module high; use low; type(t) :: v; end";

  @TempDir Path folder;

  private final List<String> written = new ArrayList<>();
  private Options.Builder options;
  private SourceFiles files;
  private Compilation comp;

  @BeforeEach
  void setUp() {
    options =
        Options.defaults().toBuilder()
            .workingDirectory(folder)
            .sourceForm(SourceForm.FREE)
            .target(Target.X86_64_LINUX);
  }

  @Test
  void bodiesCommentsAndNeighboursLeaveTheFileAlone() {
    String module =
        "module m; integer n; contains; subroutine s(a, b); real a(n); %s; end subroutine; end";
    compile(module.formatted("continue"));
    compile(
        "! moved\nsubroutine other(x); real(8) :: x(7); end\n"
            + module.formatted("integer :: k = 3; n = k; a(1) = b"));
    assertEquals(List.of("m.mod"), written);
    compile(module.formatted("intent(in) a"));
    assertEquals(List.of("m.mod", "m.mod"), written);
  }

  @Test
  void oneSourceOrTwoGiveTheSameFiles() {
    compile(LOW.formatted(1) + "\n" + HIGH);
    compile(HIGH);
    assertEquals(List.of("low.mod", "high.mod"), written);
  }

  @Test
  void refersToOtherModulesAndNoticesTheirChanges() throws IOException {
    compile(LOW.formatted(1));
    compile(HIGH);
    String before = Files.readString(folder.resolve("high.mod"));
    assertFalse(before.contains("COMPONENT"), before);
    compile(LOW.formatted(2));
    assertRefused("use high; end", "'high.mod' is out of date: 'low.mod' has changed");
    compile(HIGH);
    assertNotEquals(before, Files.readString(folder.resolve("high.mod")));
    compile("use high; end");
    assertEquals(List.of("main.f90", "high.mod", "low.mod"), files.names());
    Files.delete(folder.resolve("low.mod"));
    assertRefused("use high; end", "cannot find 'low.mod', which 'high.mod' needs");
  }

  @Test
  void entersOnlyTheNamesThatAreUsed() {
    compile("module m; integer :: wanted, unwanted; end");
    compile("use m; wanted = 1; end");
    List<String> names = Arrays.stream(comp.syms.allIds()).mapToObj(comp.syms::name).toList();
    assertTrue(names.contains("wanted") && !names.contains("unwanted"), names::toString);
  }

  @Test
  void searchesInOrder() throws IOException {
    List<Path> order =
        List.of(Path.of("j1"), Path.of("j2"), Path.of("i"), Path.of(""), Path.of("std"));
    for (Path directory : order) {
      Files.createDirectories(folder.resolve(directory));
      options.moduleDirectories(List.of(directory, Path.of("unused")));
      compile("module m; end");
    }
    options
        .moduleDirectories(order.subList(0, 2))
        .includeDirectories(order.subList(2, 3))
        .standardDirectories(order.subList(4, 5));
    for (Path directory : order) {
      compile("use m; end");
      assertEquals(directory.resolve("m.mod").toString(), files.names().get(1));
      Files.delete(folder.resolve(directory).resolve("m.mod"));
    }
    assertRefused("use m; end", "looked in 'j1', 'j2', 'i', the current directory, 'std'");
  }

  @Test
  void saysWhyAFileIsOfNoUse() throws IOException {
    compile(LOW.formatted(1));
    String good = Files.readString(folder.resolve("low.mod"));
    assertFileRefused("", "is damaged");
    assertFileRefused(good.substring(0, good.length() / 2), "is damaged");
    assertFileRefused(good.replace("name=i", "name=j"), "is damaged");
    assertFileRefused(good.replace("module 2", "module 99"), "has module format 99");
    assertFileRefused("\037\213\010", "it comes from gfortran");
    assertFileRefused("V35 :0x24 low\n", "it comes from Classic Flang");
    assertFileRefused("\357\273\277!mod$ v1 sum:0\n", "it comes from LLVM Flang");
    Files.writeString(folder.resolve("other.mod"), good);
    assertRefused("use other; end", "holds module 'low', not 'other'");
    Files.writeString(folder.resolve("low.mod"), good.replace("\n", "\r\n"));
    compile("use low; end");
    options.target(Target.I386_LINUX);
    assertRefused("use low; end", "was compiled for x86_64");
  }

  @Test
  void writesNothingAfterAnError() {
    assertRefused("module m; integer :: i, i; end", "already has a type");
    assertEquals(List.of(), written);
  }

  private void assertFileRefused(String content, String message) throws IOException {
    Files.write(folder.resolve("low.mod"), ByteStrings.bytes(content));
    assertRefused("use low; end", message);
  }

  private void assertRefused(String source, String message) {
    String messages = check(source);
    assertTrue(messages.contains(message), messages);
  }

  private void compile(String source) {
    assertEquals("", check(source));
  }

  private String check(String source) {
    files = new SourceFiles();
    Diagnostics diagnostics = new Diagnostics();
    try {
      comp =
          new Flang1(
                  files.add("main.f90", ByteStrings.bytes(source)),
                  options.build(),
                  files,
                  diagnostics,
                  this)
              .check();
    } catch (CompilationAborted e) {
      comp = null;
    }
    return diagnostics.all().stream()
        .filter(message -> message.severity().isError())
        .map(Diagnostic::text)
        .collect(Collectors.joining("\n"));
  }

  @Override
  public void writeFile(Path file, byte[] content) throws IOException {
    written.add(file.toString());
    Files.write(folder.resolve(file), content);
  }

  @Override
  public void print(String text) {
    throw new AssertionError(text);
  }

  @Override
  public void printError(String text) {
    throw new AssertionError(text);
  }
}
