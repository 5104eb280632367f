package org.jflang.astgen;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jflang.astgen.Spec.Node;
import org.jflang.astgen.Spec.Table;

/** Generates tables, messages and the runtime interface from the specs; see docs/specs.md. */
public final class AstGen {
  private AstGen() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 3) {
      System.err.println("usage: astgen SPEC_FOLDER CODE_FOLDER REFERENCE_FOLDER");
      System.exit(2);
    }
    try {
      generate(Path.of(args[0]), Path.of(args[1]), Path.of(args[2]));
    } catch (SpecException fault) {
      System.err.println(fault.getMessage());
      System.exit(1);
    }
  }

  /** Replaces the content of the two output folders. */
  public static void generate(Path specs, Path codeFolder, Path referenceFolder)
      throws IOException {
    Spec spec = read(specs);
    Output code = new Output(codeFolder);
    for (Table table : spec.tables.values()) {
      TableLayout layout = new TableLayout(spec, table);
      new TableWriter(spec, layout).write(code);
      SchemaWriter.write(spec, layout, code);
    }
    new IdWriter(spec, code).write();
    spec.enums.values().forEach(declared -> EnumWriter.write(spec, declared, code));
    spec.catalogues.forEach(catalogue -> MessageWriter.write(catalogue, code));
    MessageWriter.writeWarningNames(spec.catalogues, code);
    RuntimeWriter.write(spec, code);
    new HeaderWriter(spec).write(code);
    Output reference = new Output(referenceFolder);
    new ReferenceWriter().write(spec, reference);
    code.save();
    reference.save();
  }

  private static boolean isSpec(Path path) {
    return path.toString().endsWith(".spec") && Files.isRegularFile(path);
  }

  private static Spec read(Path specs) throws IOException {
    SpecReader reader = new SpecReader();
    try (Stream<Path> files = Files.walk(specs)) {
      for (Path file : files.filter(AstGen::isSpec).sorted().toList()) {
        reader.read(
            specs.relativize(file).toString(),
            new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
      }
    }
    for (Node node : reader.spec().nodes) {
      if (!reader.spec().tables.containsKey(node.table().text())) {
        throw new SpecException(node.table(), "unknown table '" + node.table().text() + "'");
      }
    }
    return reader.spec();
  }
}
