package org.jflang.astgen;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import org.jflang.astgen.Spec.Constant;
import org.jflang.astgen.Spec.Enumeration;

/** Writes Java enums whose constants carry values. */
final class EnumWriter {
  private EnumWriter() {}

  static void write(Enumeration declared, Output output) {
    TypeSpec.Builder type =
        withProperties(
            declared.name().text(),
            declared.doc(),
            ParameterSpec.builder(int.class, "code").build());
    for (Constant constant : declared.constants()) {
      add(type, constant.name().text(), constant.doc(), CodeBlock.of("$L", constant.code()));
    }
    output.java(declared.pkg(), type.build());
  }

  /** An enum with a constructor parameter, a field and an accessor for each property. */
  static TypeSpec.Builder withProperties(String name, String doc, ParameterSpec... properties) {
    TypeSpec.Builder type =
        TypeSpec.enumBuilder(name).addModifiers(PUBLIC).addJavadoc("$L\n", Names.comment(doc));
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
        TypeSpec.anonymousClassBuilder(arguments).addJavadoc("$L", Names.comment(doc)).build());
  }
}
