package org.jflang.astgen;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jflang.astgen.Spec.Constant;
import org.jflang.astgen.Spec.Enumeration;
import org.jflang.astgen.Spec.Field;

/** Writes Java enums whose constants carry values. */
final class EnumWriter {
  private EnumWriter() {}

  static void write(Spec spec, Enumeration declared, Output output) {
    List<ParameterSpec> properties = new ArrayList<>();
    properties.add(ParameterSpec.builder(int.class, "code").build());
    for (Field property : declared.properties()) {
      String name = property.name().text();
      switch (PropertyKind.of(property)) {
        case STRING -> properties.add(ParameterSpec.builder(String.class, name).build());
        case BOOL -> properties.add(ParameterSpec.builder(boolean.class, name).build());
        case ENUM ->
            properties.add(ParameterSpec.builder(classOf(typeOf(spec, property)), name).build());
        case ENUM_LIST ->
            properties.add(
                ParameterSpec.builder(
                        ParameterizedTypeName.get(
                            ClassName.get(List.class), classOf(typeOf(spec, property))),
                        name)
                    .build());
        case SYMBOL -> {}
      }
    }
    TypeSpec.Builder type =
        withProperties(
            declared.name().text(), declared.doc(), properties.toArray(ParameterSpec[]::new));
    for (Constant constant : declared.constants()) {
      CodeBlock.Builder arguments = CodeBlock.builder().add("$L", constant.code());
      for (int i = 0; i < constant.values().size(); i++) {
        Field property = declared.properties().get(i);
        SpecToken value = constant.values().get(i);
        switch (PropertyKind.of(property)) {
          case STRING -> arguments.add(", $S", value.text());
          case BOOL -> arguments.add(", $L", truthOf(value));
          case ENUM -> arguments.add(", $L", valueOf(typeOf(spec, property), value));
          case ENUM_LIST -> arguments.add(", $L", listOf(typeOf(spec, property), value));
          case SYMBOL -> {}
        }
      }
      add(type, constant.name().text(), constant.doc(), arguments.build());
    }
    output.java(declared.pkg(), type.build());
  }

  private static Enumeration typeOf(Spec spec, Field property) {
    SpecToken name = property.type().name();
    if (!spec.enums.containsKey(name.text())) {
      throw new SpecException(name, "unknown enum '" + name.text() + "'");
    }
    return spec.enums.get(name.text());
  }

  private static boolean truthOf(SpecToken value) {
    if (!value.text().equals("true") && !value.text().equals("false")) {
      throw new SpecException(value, "a bool is true or false");
    }
    return value.text().equals("true");
  }

  private static ClassName classOf(Enumeration declared) {
    return ClassName.get(declared.pkg(), declared.name().text());
  }

  private static CodeBlock valueOf(Enumeration type, SpecToken value) {
    if (type.constants().stream().noneMatch(known -> known.name().text().equals(value.text()))) {
      throw new SpecException(value, type.name().text() + " has no '" + value.text() + "'");
    }
    return CodeBlock.of("$T.$L", classOf(type), value.text());
  }

  private static CodeBlock listOf(Enumeration type, SpecToken names) {
    CodeBlock items =
        Arrays.stream(names.text().split(" ", -1))
            .filter(name -> !name.isEmpty())
            .map(name -> valueOf(type, names.withText(name)))
            .collect(CodeBlock.joining(", "));
    return CodeBlock.of("$T.of($L)", List.class, items);
  }

  /** An enum with a constructor parameter, a field and an accessor for each property. */
  static TypeSpec.Builder withProperties(String name, String doc, ParameterSpec... properties) {
    TypeSpec.Builder type =
        TypeSpec.enumBuilder(name).addModifiers(PUBLIC).addJavadoc("$L\n", SpecNames.comment(doc));
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
    for (ParameterSpec property : properties) {
      constructor.addParameter(property).addStatement("this.$1N = $1N", property);
      type.addField(property.type(), property.name(), PRIVATE, FINAL);
      type.addMethod(
          Output.method(property.name(), property.type())
              .addStatement("return $N", property)
              .build());
    }
    return type.addMethod(constructor.build());
  }

  static void add(TypeSpec.Builder type, String name, String doc, CodeBlock arguments) {
    type.addEnumConstant(
        name,
        TypeSpec.anonymousClassBuilder(arguments).addJavadoc("$L", SpecNames.comment(doc)).build());
  }
}
