package org.jflang.astgen;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jflang.astgen.Spec.Field;
import org.jflang.astgen.Spec.IdMap;

/** Writes each table's id qualifier, and the collections that keep it. */
final class IdWriter {
  private static final String FASTUTIL = "it.unimi.dsi.fastutil.ints";
  private static final ClassName TOP = ClassName.get(SpecNames.IDS, "AnyInt");
  private static final ClassName BOTTOM = ClassName.get(SpecNames.IDS, "NoId");

  private final Spec spec;
  private final Output output;

  IdWriter(Spec spec, Output output) {
    this.spec = spec;
    this.output = output;
  }

  void write() {
    List<ClassName> qualifiers = new ArrayList<>(List.of(SpecNames.POSITION));
    for (String table : spec.tables.keySet()) {
      if (spec.tables.get(table).key() != null) {
        continue;
      }
      qualifiers.add(SpecNames.qualifier(table));
      qualifier(SpecNames.qualifier(table), List.of(TOP));
      list(table);
      set(table);
      objectMap(table);
    }
    spec.maps.forEach(this::idMap);
    qualifier(BOTTOM, qualifiers);
    qualifiers.addAll(List.of(TOP, BOTTOM));
    output.text(
        "id-checker.options",
        qualifiers.stream()
            .map(ClassName::canonicalName)
            .collect(Collectors.joining(",", "-Aquals=", "\n")));
  }

  private void qualifier(ClassName name, List<ClassName> supertypes) {
    AnnotationSpec.Builder subtypeOf =
        AnnotationSpec.builder(ClassName.get("org.checkerframework.framework.qual", "SubtypeOf"));
    supertypes.forEach(supertype -> subtypeOf.addMember("value", "$T.class", supertype));
    output.java(
        SpecNames.IDS,
        TypeSpec.annotationBuilder(name)
            .addModifiers(PUBLIC)
            .addAnnotation(subtypeOf.build())
            .addAnnotation(
                AnnotationSpec.builder(Target.class)
                    .addMember("value", "{$1T.TYPE_USE, $1T.TYPE_PARAMETER}", ElementType.class)
                    .build())
            .build());
  }

  private void list(String table) {
    TypeName id = SpecNames.id(table);
    TypeName ids = ArrayTypeName.of(id);
    finish(
        wrapper(table + "List", "a growable list of ids", ClassName.get(FASTUTIL, "IntArrayList"))
            .addMethod(forward("add", TypeName.VOID, "ids.add(id)").addParameter(id, "id").build())
            .addMethod(
                forward("addAll", TypeName.VOID, "ids.addElements(size(), more)")
                    .addParameter(ids, "more")
                    .build())
            .addMethod(
                forward("get", id, "ids.getInt(index)").addParameter(int.class, "index").build())
            .addMethod(
                forward("set", TypeName.VOID, "ids.set(index, id)")
                    .addParameter(int.class, "index")
                    .addParameter(id, "id")
                    .build())
            .addMethod(
                forward("indexOf", TypeName.INT, "ids.indexOf(id)").addParameter(id, "id").build())
            .addMethod(forward("last", id, "ids.topInt()").build())
            .addMethod(forward("removeLast", id, "ids.popInt()").build())
            .addMethod(
                forward("contains", TypeName.BOOLEAN, "ids.contains(id)")
                    .addParameter(id, "id")
                    .build())
            .addMethod(forward("toArray", ids, "ids.toIntArray()").build()));
  }

  private void set(String table) {
    TypeName id = SpecNames.id(table);
    TypeSpec.Builder type =
        wrapper(table + "Set", "a set of ids", ClassName.get(FASTUTIL, "IntLinkedOpenHashSet"));
    for (String name : List.of("add", "remove", "contains")) {
      type.addMethod(
          forward(name, TypeName.BOOLEAN, "ids." + name + "(id)").addParameter(id, "id").build());
    }
    finish(type.addMethod(forward("toArray", ArrayTypeName.of(id), "ids.toIntArray()").build()));
  }

  private void objectMap(String table) {
    TypeVariableName value = TypeVariableName.get("V");
    TypeName store =
        ParameterizedTypeName.get(ClassName.get(FASTUTIL, "Int2ObjectLinkedOpenHashMap"), value);
    finish(
        map(
                wrapper(table + "Map", "a map from ids; an absent one gives null", store),
                SpecNames.id(table),
                value)
            .addTypeVariable(value)
            .addMethod(
                forward(
                        "values",
                        ParameterizedTypeName.get(ClassName.get(Collection.class), value),
                        "ids.values()")
                    .build()));
  }

  private void idMap(IdMap map) {
    if (map.fields().size() != 2) {
      throw new SpecException(map.name(), "a map has two fields, its key and its value");
    }
    TypeSpec.Builder type =
        wrapper(map.name().text(), map.doc(), ClassName.get(FASTUTIL, "Int2IntLinkedOpenHashMap"));
    finish(map(type, idOf(map.fields().get(0)), idOf(map.fields().get(1))));
  }

  private TypeName idOf(Field field) {
    SpecToken table = field.type().name();
    if (!spec.tables.containsKey(table.text())) {
      throw new SpecException(table, "unknown table '" + table.text() + "'");
    }
    return SpecNames.id(table.text());
  }

  private static TypeSpec.Builder map(TypeSpec.Builder type, TypeName key, TypeName value) {
    return type.addMethod(forward("get", value, "ids.get(key)").addParameter(key, "key").build())
        .addMethod(
            forward("put", TypeName.VOID, "ids.put(key, value)")
                .addParameter(key, "key")
                .addParameter(value, "value")
                .build())
        .addMethod(
            forward("remove", TypeName.VOID, "ids.remove(key)").addParameter(key, "key").build())
        .addMethod(
            forward("containsKey", TypeName.BOOLEAN, "ids.containsKey(key)")
                .addParameter(key, "key")
                .build())
        .addMethod(forward("keys", ArrayTypeName.of(key), "ids.keySet().toIntArray()").build());
  }

  private static TypeSpec.Builder wrapper(String name, String doc, TypeName store) {
    return Output.uncheckedClass(name, doc)
        .addField(
            FieldSpec.builder(store, "ids", PRIVATE, FINAL)
                .initializer("new $T(4)", store)
                .build());
  }

  private void finish(TypeSpec.Builder type) {
    type.addMethod(forward("size", TypeName.INT, "ids.size()").build())
        .addMethod(forward("isEmpty", TypeName.BOOLEAN, "ids.isEmpty()").build())
        .addMethod(forward("clear", TypeName.VOID, "ids.clear()").build());
    output.java(SpecNames.IDS, type.build());
  }

  private static MethodSpec.Builder forward(String name, TypeName result, String call) {
    return Output.method(name, result)
        .addStatement(result.equals(TypeName.VOID) ? "$L" : "return $L", call);
  }
}
