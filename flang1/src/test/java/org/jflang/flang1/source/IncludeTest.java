package org.jflang.flang1.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncludeTest {
  @TempDir Path directory;

  private void write(String name, String text) throws IOException {
    Path path = directory.resolve(name);
    Files.createDirectories(path.getParent());
    Files.writeString(path, text);
  }

  private Reading read(SourceForm form, String text) {
    return Reading.of(
        Reading.options(form, Switch.PREPROCESS)
            .workingDirectory(directory)
            .includeDirectories(List.of(Path.of("inc"))),
        text);
  }

  @Test
  void eachStyleHasItsOrderOfSearch() throws IOException {
    write("a.h", "here");
    write("inc/a.h", "there");
    String text = "include 'a.h'\n#include \"a.h\"\n#define H <a.h>\n#include H";
    assertEquals("there|here|there", read(SourceForm.FREE, text).summary());
  }

  @Test
  void includedFilesFindTheirNeighboursAndAreRecorded() throws IOException {
    write("sub/A.h", "      IN CLUDE \"b.h\" ! why\n      y");
    write("sub/b.h", "\n      x");
    Reading reading = read(SourceForm.FIXED, "      include 'sub/A.h'\n      z");
    assertEquals("x|y|z", reading.summary());
    assertEquals("sub/b.h:2:7", reading.place(0, 0));
    assertEquals(List.of("main", "sub/A.h", "sub/b.h"), reading.files().names());
  }

  @Test
  void pragmaOnceReadsOnce() throws IOException {
    write("a.h", "#pragma once\nx");
    assertEquals("x", read(SourceForm.FREE, "#include \"a.h\"\n#include \"./a.h\"").summary());
  }

  @Test
  void missingAndEndlessFilesAreRefused() throws IOException {
    write("self.h", "include 'self.h'");
    write("self.hpp", "#include \"self.hpp\"");
    assertEquals("includeNotFound@1", read(SourceForm.FREE, "include 'none.h'").summary());
    assertEquals("includeTooDeep@1", read(SourceForm.FREE, "include 'self.h'").summary());
    assertEquals("includeTooDeep@1", read(SourceForm.FREE, "#include \"self.hpp\"").summary());
  }
}
