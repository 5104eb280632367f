package org.jflang.astgen;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jflang.astgen.Spec.Form;
import org.jflang.astgen.Spec.Node;
import org.jflang.astgen.Spec.Table;

/** Writes the description of a table from which its dump, checks and stored form are made. */
final class SchemaWriter {
  private static final ClassName SCHEMA = ClassName.get(SpecNames.ARENA, "Schema");
  private static final ClassName KIND = SCHEMA.nestedClass("Kind");
  private static final ClassName FIELD = SCHEMA.nestedClass("Field");

  private SchemaWriter() {}

  static void write(Spec spec, TableLayout layout, Output output) {
    Table table = layout.table;
    TypeSpec.Builder type = TypeSpec.classBuilder(layout.name() + "Schema").addModifiers(FINAL);
    List<CodeBlock> kinds = new ArrayList<>();
    if (table.form() != Form.NODES) {
      kinds.add(kind(SpecNames.upper(layout.name()), table.shared(), Set.of(), layout.common));
    }
    for (Node node : layout.byNode.keySet()) {
      // A method for each kind keeps the initialiser below the JVM's limit on code size.
      String method = "kind" + kinds.size();
      CodeBlock kind =
          kind(
              node.name().text(),
              node.shared(),
              spec.allGroups(table, node),
              layout.columnsOf(node));
      type.addMethod(
          MethodSpec.methodBuilder(method)
              .addModifiers(PRIVATE, STATIC)
              .returns(KIND)
              .addStatement("return $L", kind)
              .build());
      kinds.add(CodeBlock.of("$L()", method));
    }
    type.addField(
        FieldSpec.builder(SCHEMA, "SCHEMA", STATIC, FINAL)
            .initializer(
                "new $T($S, $T.Form.$L, $L, $L, $L, $T.of($L))",
                SCHEMA,
                layout.name(),
                SCHEMA,
                table.form(),
                layout.width,
                layout.keyWidth,
                table.limit(),
                List.class,
                CodeBlock.join(kinds, ",$W"))
            .build());
    output.java(table.pkg(), type.build());
  }

  private static CodeBlock kind(
      String name, boolean shared, Set<String> groups, List<Column> columns) {
    return CodeBlock.of(
        "new $T($S, $L, $T.of($L), $T.of($L))",
        KIND,
        name,
        shared,
        Set.class,
        groups.stream().map(group -> CodeBlock.of("$S", group)).collect(CodeBlock.joining(", ")),
        List.class,
        columns.stream().map(SchemaWriter::field).collect(CodeBlock.joining(",$W")));
  }

  private static CodeBlock field(Column column) {
    CodeBlock head =
        CodeBlock.of(
            "$S, $T.Type.$L, $L, $L",
            column.name(),
            SCHEMA,
            column.storage(),
            column.slot(),
            column.mutable());
    return switch (column.storage()) {
      case INT, LONG, BOOL, STRING, POSITION -> CodeBlock.of("$T.plain($L)", FIELD, head);
      case ENUM, FLAGS ->
          CodeBlock.of("$T.named($L, $T.values())", FIELD, head, column.enumClass());
      case ID, ID_LIST ->
          CodeBlock.of(
              "$T.ids($L, $L, $S, $S)",
              FIELD,
              head,
              column.field().type().optional(),
              column.target(),
              column.restriction());
    };
  }
}
