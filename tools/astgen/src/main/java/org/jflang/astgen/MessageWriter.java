package org.jflang.astgen;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jflang.astgen.Spec.Catalogue;
import org.jflang.astgen.Spec.Field;
import org.jflang.astgen.Spec.Message;

/** Writes a catalogue's class, with one typed method for each message. */
final class MessageWriter {
  private static final String PACKAGE = "org.jflang.shared.diagnostics";
  private static final ClassName DIAGNOSTICS = ClassName.get(PACKAGE, "Diagnostics");
  private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");
  private static final Set<String> SELECTABLE =
      Set.of("remark", "extension", "advice", "warning", "forgivable");

  private MessageWriter() {}

  static void write(Catalogue catalogue, Output output) {
    TypeSpec.Builder type =
        Output.uncheckedClass(catalogue.name().text(), catalogue.doc())
            .addField(DIAGNOSTICS, "diagnostics", PRIVATE, FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(PUBLIC)
                    .addParameter(DIAGNOSTICS, "diagnostics")
                    .addStatement("this.diagnostics = diagnostics")
                    .build());
    catalogue.messages().forEach(message -> type.addMethod(method(message)));
    output.java(catalogue.pkg(), type.build());
  }

  /** Lists the messages that flags can select, for the driver. */
  static void writeWarningNames(List<Catalogue> catalogues, Output output) {
    String names =
        catalogues.stream()
            .flatMap(catalogue -> catalogue.messages().stream())
            .filter(message -> SELECTABLE.contains(message.severity()))
            .map(message -> message.name().text())
            .collect(Collectors.joining(" "));
    output.java(
        PACKAGE,
        Output.uncheckedClass("SelectableMessages", "the warnings that flags can name")
            .addField(
                FieldSpec.builder(
                        ParameterizedTypeName.get(List.class, String.class),
                        "NAMES",
                        PUBLIC,
                        STATIC,
                        FINAL)
                    .initializer("$T.of($S.split($S))", List.class, names, " ")
                    .build())
            .build());
  }

  private static MethodSpec method(Message message) {
    MethodSpec.Builder method =
        Output.method(message.name().text(), TypeName.VOID)
            .addParameter(SpecNames.qualified(SpecNames.POSITION), "sourcePosition");
    for (Field parameter : message.parameters()) {
      method.addParameter(typeOf(parameter), SpecNames.variable(parameter.name().text()));
    }
    return method
        .addStatement(
            "this.diagnostics.report(new $T($L, $L, $S, sourcePosition, $L))",
            ClassName.get(PACKAGE, "Diagnostic"),
            severity(message),
            message.number(),
            message.name().text(),
            text(message))
        .build();
  }

  private static Class<?> typeOf(Field parameter) {
    return switch (parameter.type().toString()) {
      case "string" -> String.class;
      case "int" -> int.class;
      case "long" -> long.class;
      default ->
          throw new SpecException(parameter.type().name(), "a message takes string, int or long");
    };
  }

  private static CodeBlock text(Message message) {
    String text = message.text().text();
    CodeBlock.Builder code = CodeBlock.builder();
    Matcher blank = BLANK.matcher(text);
    int done = 0;
    while (blank.find()) {
      String name = blank.group(1);
      if (message.parameters().stream().noneMatch(field -> field.name().text().equals(name))) {
        throw new SpecException(
            message.text(), "'" + name + "' is not a parameter of this message");
      }
      code.add("$S + $L + ", text.substring(done, blank.start()), SpecNames.variable(name));
      done = blank.end();
    }
    return code.add("$S", text.substring(done)).build();
  }

  private static CodeBlock severity(Message message) {
    return message.severity().equals("forgivable")
        ? CodeBlock.of("this.diagnostics.forgivable()")
        : CodeBlock.of(
            "$T.$L", ClassName.get(PACKAGE, "Severity"), SpecNames.upper(message.severity()));
  }
}
