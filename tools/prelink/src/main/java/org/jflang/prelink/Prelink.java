package org.jflang.prelink;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Replaces the {@code invokedynamic} instructions of jars by ordinary code. Java would otherwise
 * link each one when it first runs, which is most of what a short compilation costs.
 */
public final class Prelink {
  private static final String SUFFIX = ".class";

  private Prelink() {}

  public static void main(String[] jars) throws IOException {
    for (String jar : jars) {
      rewrite(Path.of(jar));
    }
  }

  private static void rewrite(Path jar) throws IOException {
    Map<String, byte[]> entries = new LinkedHashMap<>();
    LocalDateTime time;
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      time = zip.entries().nextElement().getTimeLocal();
      for (ZipEntry entry : Collections.list(zip.entries())) {
        entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
      }
    }
    if (!link(entries)) {
      return;
    }
    Path partial = jar.resolveSibling(jar.getFileName() + ".partial");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(partial))) {
      for (Map.Entry<String, byte[]> file : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(time);
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
    Files.move(partial, jar, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Rewrites the class files among a jar's entries, and tells whether there was anything to do. */
  static boolean link(Map<String, byte[]> entries) {
    Map<String, ClassNode> classes = new LinkedHashMap<>();
    entries.forEach(
        (name, content) -> {
          if (name.endsWith(SUFFIX)) {
            ClassNode node = new ClassNode();
            new ClassReader(content).accept(node, 0);
            classes.put(node.name, node);
          }
        });
    boolean changed = false;
    for (ClassNode node : classes.values()) {
      changed |= RecordMethods.expand(node);
      ClassNode nestHost = node.nestHostClass == null ? node : classes.get(node.nestHostClass);
      List<LambdaClass> lambdas = LambdaClass.extract(node, nestHost);
      lambdas.forEach(made -> entries.put(made.name + SUFFIX, made.classFile()));
      changed |= !lambdas.isEmpty();
    }
    for (ClassNode node : classes.values()) {
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      node.accept(writer);
      entries.put(node.name + SUFFIX, writer.toByteArray());
    }
    return changed;
  }
}
