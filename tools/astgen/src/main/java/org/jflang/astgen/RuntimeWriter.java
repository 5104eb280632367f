package org.jflang.astgen;

import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Set;
import org.jflang.astgen.Spec.Entry;
import org.jflang.astgen.Spec.Field;
import org.jflang.astgen.Spec.Layout;

/** Writes the compiler's side of the runtime interface. */
final class RuntimeWriter {
  static final List<String> ATTRIBUTES = List.of("noreturn", "pure", "constant", "heap");
  static final String SYMBOL_PREFIX = "_jf_";

  private static final String PACKAGE = "org.jflang.shared.runtime";
  static final ClassName ENTRIES = ClassName.get(PACKAGE, "RuntimeEntry");
  private static final ClassName TYPE = ClassName.get(PACKAGE, "RuntimeType");
  private static final ClassName ATTRIBUTE = ClassName.get(PACKAGE, "RuntimeAttribute");

  private RuntimeWriter() {}

  static void write(Spec spec, Output output) {
    plainEnum(TYPE, List.of(CType.values()).stream().map(CType::name).toList(), output);
    plainEnum(ATTRIBUTE, ATTRIBUTES.stream().map(SpecNames::upper).toList(), output);
    if (!spec.entries.isEmpty()) {
      output.java(PACKAGE, entries(spec));
    }
    spec.layouts.values().forEach(layout -> output.java(PACKAGE, layout(spec, layout)));
  }

  private static void plainEnum(ClassName name, List<String> constants, Output output) {
    TypeSpec.Builder type = TypeSpec.enumBuilder(name).addModifiers(PUBLIC);
    constants.forEach(type::addEnumConstant);
    output.java(PACKAGE, type.build());
  }

  private static TypeSpec entries(Spec spec) {
    TypeSpec.Builder type =
        EnumWriter.withProperties(
            ENTRIES.simpleName(),
            "the functions that compiled code calls",
            property(ClassName.get(String.class), "symbol"),
            property(TYPE, "result"),
            property(ParameterizedTypeName.get(ClassName.get(List.class), TYPE), "parameters"),
            property(ParameterizedTypeName.get(ClassName.get(Set.class), ATTRIBUTE), "attributes"));
    for (Entry entry : spec.entries) {
      EnumWriter.add(
          type,
          SpecNames.upper(entry.name().text()),
          entry.doc(),
          CodeBlock.of(
              "$S, $T.$L, $T.of($L), $T.of($L)",
              SYMBOL_PREFIX + entry.name().text(),
              TYPE,
              CType.of(spec, entry.result()),
              List.class,
              entry.parameters().stream()
                  .map(parameter -> CodeBlock.of("$T.$L", TYPE, CType.of(spec, parameter.type())))
                  .collect(CodeBlock.joining(", ")),
              Set.class,
              entry.attributes().stream()
                  .map(attribute -> CodeBlock.of("$T.$L", ATTRIBUTE, SpecNames.upper(attribute)))
                  .collect(CodeBlock.joining(", "))));
    }
    return type.build();
  }

  private static TypeSpec layout(Spec spec, Layout layout) {
    StructLayout narrow = StructLayout.of(spec, layout, 4);
    StructLayout wide = StructLayout.of(spec, layout, 8);
    TypeSpec.Builder type =
        EnumWriter.withProperties(
            layout.name().text() + "Layout",
            layout.doc(),
            property(TYPE, "type"),
            property(TypeName.INT, "offset32"),
            property(TypeName.INT, "offset64"));
    for (int i = 0; i < layout.fields().size(); i++) {
      Field field = layout.fields().get(i);
      CType scalar = StructLayout.isStruct(spec, field) ? CType.VOID : CType.of(spec, field.type());
      EnumWriter.add(
          type,
          SpecNames.upper(field.name().text()),
          field.doc(),
          CodeBlock.of(
              "$T.$L, $L, $L", TYPE, scalar, narrow.offsets().get(i), wide.offsets().get(i)));
    }
    return type.addMethod(
            Output.method("offset", TypeName.INT)
                .addParameter(int.class, "pointerBytes")
                .addStatement("return pointerBytes == 4 ? offset32 : offset64")
                .build())
        .addMethod(
            Output.method("size", TypeName.INT)
                .addModifiers(STATIC)
                .addParameter(int.class, "pointerBytes")
                .addStatement("return pointerBytes == 4 ? $L : $L", narrow.size(), wide.size())
                .build())
        .build();
  }

  private static ParameterSpec property(TypeName type, String name) {
    return ParameterSpec.builder(type, name).build();
  }
}
