package org.jflang.driver.server;

import java.io.File;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Prints the names of the compiler's classes, for {@code archive-classes}. */
public final class ClassList {
  private ClassList() {}

  public static void main(String[] args) throws IOException {
    for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      try (ZipFile zip = new ZipFile(jar)) {
        zip.stream()
            .map(ZipEntry::getName)
            .filter(name -> name.matches("org/jflang/(shared|flang1|flang2|driver)/.*\\.class"))
            .forEach(name -> System.out.println(name.substring(0, name.lastIndexOf('.'))));
      }
    }
  }
}
