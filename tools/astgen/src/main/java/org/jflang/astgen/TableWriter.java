package org.jflang.astgen;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.astgen.Column.Storage;
import org.jflang.astgen.Spec.Group;
import org.jflang.astgen.Spec.Node;

/** Writes a table's class: constructors, accessors, walk and rewrite. */
final class TableWriter {
  private static final String ROW = "rowId";

  private final Spec spec;
  private final TableLayout layout;
  private final SpecToken key;
  private final TypeName id;
  private final String readRow;
  private final String writtenRow;
  private final ClassName kindClass;
  private final TypeSpec.Builder type;
  private final Set<String> members = new HashSet<>();

  TableWriter(Spec spec, TableLayout layout) {
    this.spec = spec;
    this.layout = layout;
    key = layout.table.key();
    if (key != null && !spec.tables.containsKey(key.text())) {
      throw new SpecException(key, "unknown table '" + key.text() + "'");
    }
    this.id = SpecNames.id(key == null ? layout.name() : key.text());
    readRow = key == null ? ROW : "rowOf(" + ROW + ")";
    writtenRow = key == null ? ROW : "rowFor(" + ROW + ")";
    this.kindClass = ClassName.get(layout.table.pkg(), layout.name() + "Kind");
    this.type = Output.uncheckedClass(layout.name(), layout.table.doc());
  }

  void write(Output output) {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(PUBLIC)
            .addParameter(ClassName.get(SpecNames.ARENA, "TableSet"), "tables");
    if (key == null) {
      constructor.addStatement("super(tables, $LSchema.SCHEMA)", layout.name());
      rows(output);
    } else {
      constructor.addStatement("super(tables, $LSchema.SCHEMA, $S)", layout.name(), key.text());
      layout.common.forEach(column -> accessors(column.name(), column, CodeBlock.of("")));
    }
    type.superclass(ClassName.get(SpecNames.ARENA, key == null ? "Arena" : "SideTable"))
        .addMethod(constructor.build());
    output.java(layout.table.pkg(), type.build());
  }

  private void rows(Output output) {
    type.addMethod(
        Output.method("rows", ArrayTypeName.of(id)).addStatement("return allIds()").build());
    switch (layout.table.form()) {
      case NODES -> nodes(output);
      case RECORD -> {
        constructor("create", layout.table.doc(), layout.common, null, layout.table.shared());
        layout.common.forEach(column -> accessors(column.name(), column, CodeBlock.of("")));
      }
      case LIST -> list();
    }
  }

  private void nodes(Output output) {
    output.java(layout.table.pkg(), kindEnum());
    constants("KINDS", kindClass);
    type.addMethod(
        onRow("kind", kindClass)
            .addStatement("assert $L != 0 : describe(0)", ROW)
            .addStatement("return KINDS[slot($L, 0)]", ROW)
            .build());
    type.addMethod(
        onRow("is", TypeName.BOOLEAN)
            .addJavadoc("Whether the node is of this kind; NONE is of no kind.\n")
            .addParameter(kindClass, "kind")
            .addStatement("return $L != 0 && slot($L, 0) == kind.ordinal()", ROW, ROW)
            .build());
    for (Group group : spec.groupsOf(layout.table)) {
      type.addMethod(
          onRow(test(group), TypeName.BOOLEAN)
              .addStatement("return $L != 0 && kind($L).$L()", ROW, ROW, test(group))
              .build());
    }
    layout.common.forEach(column -> accessors(column.name(), column, CodeBlock.of("")));
    layout.byNode.keySet().forEach(this::node);
    traversal("Visitor", TypeName.VOID, "forEachChild", "walk($L, action::apply)");
    traversal("Rewriter", id, "rewrite", "return mapChildren($L, this, action::apply)");
  }

  private void node(Node node) {
    String kind = node.name().text();
    String prefix = SpecNames.camel(kind);
    constructor(
        "new" + SpecNames.capital(prefix), node.doc(), layout.columnsOf(node), kind, node.shared());
    CodeBlock check =
        CodeBlock.of("assert is($L, $T.$L) : describe($L);\n", ROW, kindClass, kind, ROW);
    for (Column column : layout.byNode.get(node)) {
      accessors(prefix + SpecNames.capital(column.name()), column, check);
    }
  }

  private TypeSpec kindEnum() {
    List<Group> groups = spec.groupsOf(layout.table);
    TypeSpec.Builder kinds =
        TypeSpec.enumBuilder(kindClass)
            .addModifiers(PUBLIC)
            .addField(long.class, "groups", PRIVATE, FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(long.class, "groups")
                    .addStatement("this.groups = groups")
                    .build());
    for (Node node : layout.byNode.keySet()) {
      Set<String> names = spec.allGroups(layout.table, node);
      long mask =
          groups.stream()
              .filter(group -> names.contains(group.name().text()))
              .mapToLong(group -> 1L << groups.indexOf(group))
              .sum();
      kinds.addEnumConstant(
          node.name().text(),
          TypeSpec.anonymousClassBuilder("$LL", mask)
              .addJavadoc("$L\n", SpecNames.comment(node.doc()))
              .build());
    }
    for (Group group : groups) {
      kinds.addMethod(
          Output.method(test(group), TypeName.BOOLEAN)
              .addStatement("return (groups & $LL) != 0", 1L << groups.indexOf(group))
              .build());
    }
    return kinds.build();
  }

  private static String test(Group group) {
    return "is" + SpecNames.capital(group.name().text());
  }

  private void constructor(
      String name, String doc, List<Column> columns, String kind, boolean shared) {
    MethodSpec.Builder method =
        Output.method(name, id)
            .addJavadoc("$L\n", SpecNames.comment(doc))
            .addStatement("int $L = append(1)", ROW);
    if (kind != null) {
      method.addStatement("setSlot($L, 0, $T.$L.ordinal())", ROW, kindClass, kind);
    }
    for (Column column : columns) {
      if (!column.mutable()) {
        String parameter = SpecNames.variable(column.name());
        method
            .addParameter(column.javaType(), parameter)
            .addStatement(column.store(ROW, parameter));
      }
    }
    type.addMethod(method.addStatement(shared ? "return share($L)" : "return $L", ROW).build());
  }

  private void accessors(String name, Column column, CodeBlock check) {
    if (column.storage() == Storage.ENUM) {
      constants(column.constantsField(), column.enumClass());
    }
    type.addMethod(
        onRow(name, column.javaType())
            .addJavadoc("$L", SpecNames.comment(column.field().doc()))
            .addCode(check)
            .addStatement("return $L", column.load(readRow))
            .build());
    if (column.mutable()) {
      type.addMethod(
          onRow("set" + SpecNames.capital(name), TypeName.VOID)
              .addParameter(column.javaType(), "value")
              .addCode(check)
              .addStatement(column.store(writtenRow, "value"))
              .build());
    }
    if (column.storage() == Storage.FLAGS) {
      flagAccessors(name, column);
    } else if (column.storage() == Storage.ID_LIST) {
      type.addMethod(
          onRow(name + "Count", TypeName.INT)
              .addCode(check)
              .addStatement("return listCount($L, $L)", readRow, column.slot())
              .build());
      type.addMethod(
          onRow(name + "At", SpecNames.id(column.target()))
              .addParameter(int.class, "index")
              .addCode(check)
              .addStatement("return listElement($L, $L, index)", readRow, column.slot())
              .build());
    }
  }

  private void flagAccessors(String name, Column column) {
    String bits = name + "(" + ROW + ")";
    String bit = "1L << flag.ordinal()";
    flagAccessor("has", TypeName.BOOLEAN, column, CodeBlock.of("return ($L & $L) != 0", bits, bit));
    flagAccessor("set", TypeName.VOID, column, column.store(writtenRow, bits + " | " + bit));
    flagAccessor(
        "clear", TypeName.VOID, column, column.store(writtenRow, bits + " & ~(" + bit + ")"));
  }

  private void flagAccessor(String name, TypeName result, Column column, CodeBlock body) {
    MethodSpec method =
        onRow(name, result).addParameter(column.enumClass(), "flag").addStatement(body).build();
    if (members.add(name + column.target())) {
      type.addMethod(method);
    } else {
      throw new SpecException(column.field().name(), "make these flags a field of the whole table");
    }
  }

  private void list() {
    String first = SpecNames.plural(layout.common.get(0).name());
    MethodSpec.Builder create =
        Output.method("create", id)
            .addStatement("int $L = append(1 + $L.length)", ROW, first)
            .addStatement("setSlot($L, 0, $L.length)", ROW, first)
            .beginControlFlow("for (int index = 0; index < $L.length; index++)", first);
    for (Column column : layout.common) {
      String all = SpecNames.plural(column.name());
      create.addParameter(ArrayTypeName.of(column.javaType()), all);
      create.addStatement(column.store(ROW + " + 1 + index", all + "[index]"));
      listAccessors(column, all);
    }
    create
        .endControlFlow()
        .addStatement(layout.table.shared() ? "return share($L)" : "return $L", ROW);
    type.addMethod(create.varargs(layout.common.size() == 1).build());
    type.addMethod(
        onRow("count", TypeName.INT)
            .addJavadoc("NONE has no elements.\n")
            .addStatement("return slot($L, 0)", ROW)
            .build());
  }

  private void listAccessors(Column column, String all) {
    if (column.storage() == Storage.ENUM) {
      constants(column.constantsField(), column.enumClass());
    }
    type.addMethod(
        onRow(column.name(), column.javaType())
            .addJavadoc("$L", SpecNames.comment(column.field().doc()))
            .addParameter(int.class, "index")
            .addStatement(
                "assert index >= 0 && index < count($L) : index + $S + count($L)", ROW, " of ", ROW)
            .addStatement("return $L", column.load(ROW + " + 1 + index"))
            .build());
    TypeName element = column.javaType().withoutAnnotations();
    type.addMethod(
        onRow(all, ArrayTypeName.of(column.javaType()))
            .addStatement("$T[] all = new $T[count($L)]", element, element, ROW)
            .beginControlFlow("for (int index = 0; index < all.length; index++)")
            .addStatement("all[index] = $L($L, index)", column.name(), ROW)
            .endControlFlow()
            .addStatement("return all")
            .build());
  }

  private void traversal(String callback, TypeName result, String name, String body) {
    type.addType(
        TypeSpec.interfaceBuilder(callback)
            .addModifiers(PUBLIC)
            .addMethod(
                Output.method("apply", result)
                    .addModifiers(ABSTRACT)
                    .addParameter(id, "child")
                    .build())
            .build());
    type.addMethod(
        onRow(name, result)
            .addParameter(ClassName.get(layout.table.pkg(), layout.name(), callback), "action")
            .addStatement(body, ROW)
            .build());
  }

  private void constants(String name, ClassName enumClass) {
    if (members.add(name)) {
      type.addField(
          FieldSpec.builder(ArrayTypeName.of(enumClass), name, PRIVATE, STATIC, FINAL)
              .initializer("$T.values()", enumClass)
              .build());
    }
  }

  private MethodSpec.Builder onRow(String name, TypeName result) {
    return Output.method(name, result).addParameter(id, ROW);
  }
}
