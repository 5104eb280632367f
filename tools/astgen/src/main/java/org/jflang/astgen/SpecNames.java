package org.jflang.astgen;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.Locale;
import javax.lang.model.SourceVersion;

/** How spec names are spelt in Java and C. */
final class SpecNames {
  static final String IDS = "org.jflang.shared.ids";
  static final String ARENA = "org.jflang.shared.arena";
  static final ClassName POSITION = ClassName.get(IDS, "Position");

  private SpecNames() {}

  /** DO_LOOP gives doLoop. */
  static String camel(String constant) {
    StringBuilder name = new StringBuilder();
    for (String word : constant.toLowerCase(Locale.ROOT).split("_", -1)) {
      name.append(name.isEmpty() ? word : capital(word));
    }
    return name.toString();
  }

  static String capital(String name) {
    return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** IoMode gives io_mode. */
  static String snake(String name) {
    return name.replaceAll("([a-z0-9])([A-Z])", "$1_$2").toLowerCase(Locale.ROOT);
  }

  static String upper(String name) {
    return snake(name).toUpperCase(Locale.ROOT);
  }

  static String plural(String name) {
    return name + (name.endsWith("s") || name.endsWith("x") ? "es" : "s");
  }

  static String variable(String name) {
    return SourceVersion.isKeyword(name) ? name + "Value" : name;
  }

  static ClassName qualifier(String table) {
    return ClassName.get(IDS, table + "Id");
  }

  static TypeName id(String table) {
    return qualified(qualifier(table));
  }

  static TypeName qualified(ClassName qualifier) {
    return TypeName.INT.annotated(AnnotationSpec.builder(qualifier).build());
  }

  /** A description as the text of a comment. */
  static String comment(String doc) {
    return capital(doc).replace("*/", "* /").replace("/*", "/ *").replace("\\u", "\\ u");
  }
}
