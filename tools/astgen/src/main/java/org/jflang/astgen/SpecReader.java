package org.jflang.astgen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.jflang.astgen.Spec.Field;
import org.jflang.astgen.Spec.Form;
import org.jflang.astgen.Spec.TypeRef;

/** Parses spec files, one after another, into one {@link Spec}. */
final class SpecReader {
  private static final int GENERAL_MESSAGE_NUMBER = 155;
  private static final int DEFAULT_ROW_LIMIT = 1 << 26;
  private static final Pattern PACKAGE = Pattern.compile("org\\.jflang(\\.[a-z][a-z0-9]*)+");
  private static final Pattern NAME = Pattern.compile("[A-Za-z]\\w*");

  private final Spec spec = new Spec();
  private final Set<String> declared = new HashSet<>();
  private List<SpecToken> tokens = List.of();
  private int at;
  private String pkg = "";
  private SpecToken table;
  private Spec.Catalogue catalogue;

  Spec spec() {
    return spec;
  }

  void read(String file, String source) {
    tokens = SpecToken.scan(file, source);
    at = 0;
    table = null;
    catalogue = null;
    expect("package");
    pkg = packageName();
    while (peek().type() != SpecToken.Type.END) {
      declaration(take(SpecToken.Type.WORD));
    }
  }

  private String packageName() {
    SpecToken name = take(SpecToken.Type.WORD);
    if (!PACKAGE.matcher(name.text()).matches() || !SourceVersion.isName(name.text())) {
      throw new SpecException(name, "expected a Java package below org.jflang, in lower case");
    }
    return name.text();
  }

  private void declaration(SpecToken keyword) {
    switch (keyword.text()) {
      case "enum" -> enumeration(false);
      case "flags" -> enumeration(true);
      case "table" -> table(Form.NODES);
      case "record" -> table(Form.RECORD);
      case "list" -> table(Form.LIST);
      case "extend" -> table = take(SpecToken.Type.WORD);
      case "group" -> group(keyword);
      case "node" -> node(keyword);
      case "map" -> spec.maps.add(new Spec.IdMap(newClassName(), doc(), fields("{", "}")));
      case "messages" -> catalogue();
      case "note", "remark", "extension", "advice", "warning", "forgivable", "error", "fatal" ->
          message(keyword);
      case "layout" -> layout();
      case "entry" -> entry();
      default -> throw new SpecException(keyword, "unknown declaration '" + keyword.text() + "'");
    }
  }

  private void enumeration(boolean flags) {
    SpecToken name = newClassName();
    boolean exported = accept("exported");
    String doc = doc();
    List<Field> properties = fields("(", ")");
    List<Spec.Constant> constants = new ArrayList<>();
    List<SpecToken> values = new ArrayList<>();
    expect("{");
    int code = 0;
    while (!accept("}")) {
      if (accept("(")) {
        values.clear();
        while (!accept(")")) {
          values.add(
              values.size() < properties.size() ? value(properties.get(values.size())) : name());
        }
      }
      SpecToken constant = newName(name.text() + ".");
      if (values.size() != properties.size()) {
        throw new SpecException(constant, "this needs one value for each property");
      }
      code = accept("=") ? number() : code;
      constants.add(new Spec.Constant(constant, code++, optionalDoc(), List.copyOf(values)));
    }
    if (flags && constants.size() > Long.SIZE) {
      throw new SpecException(name, "a set of flags holds at most 64");
    }
    spec.enums.put(
        name.text(), new Spec.Enumeration(name, pkg, flags, exported, doc, properties, constants));
  }

  /** The names of a list are joined by blanks. */
  private SpecToken value(Field property) {
    if (PropertyKind.of(property) != PropertyKind.ENUM_LIST) {
      return PropertyKind.of(property) == PropertyKind.STRING
          ? take(SpecToken.Type.STRING)
          : name();
    }
    SpecToken opening = peek();
    expect("[");
    StringJoiner names = new StringJoiner(" ");
    while (!accept("]")) {
      names.add(name().text());
    }
    return opening.withText(names.toString());
  }

  private void table(Form form) {
    SpecToken name = newClassName();
    SpecToken key = form == Form.RECORD && accept("of") ? take(SpecToken.Type.WORD) : null;
    boolean shared = accept("shared");
    String doc = doc();
    int limit = accept("limit") ? number() : DEFAULT_ROW_LIMIT;
    List<Field> fields = fields("{", "}");
    if (form == Form.LIST && fields.isEmpty()) {
      throw new SpecException(name, "a list needs a field");
    }
    if (key != null && (shared || !fields.stream().allMatch(Field::mutable))) {
      throw new SpecException(name, "a side table is not shared, and all its fields are mutable");
    }
    fields.forEach(field -> refuseKeyword(field.name()));
    spec.tables.put(name.text(), new Spec.Table(name, key, pkg, form, shared, limit, doc, fields));
    table = form == Form.NODES ? name : table;
  }

  private void group(SpecToken keyword) {
    SpecToken name = newName(tableOf(keyword) + ".");
    spec.groups.add(new Spec.Group(name, table, groupNames(), doc()));
  }

  private void node(SpecToken keyword) {
    SpecToken name = newName(tableOf(keyword) + ".");
    spec.nodes.add(
        new Spec.Node(name, table, groupNames(), accept("shared"), doc(), fields("{", "}")));
  }

  private String tableOf(SpecToken keyword) {
    if (table == null) {
      throw new SpecException(keyword, "a " + keyword.text() + " must follow 'table' or 'extend'");
    }
    return table.text();
  }

  private List<SpecToken> groupNames() {
    List<SpecToken> names = new ArrayList<>();
    if (accept(":")) {
      while (peek().type() == SpecToken.Type.WORD && !peek().text().equals("shared")) {
        names.add(take(SpecToken.Type.WORD));
      }
    }
    return names;
  }

  private void catalogue() {
    catalogue = new Spec.Catalogue(newClassName(), pkg, doc(), new ArrayList<>());
    spec.catalogues.add(catalogue);
  }

  private void message(SpecToken severity) {
    if (catalogue == null) {
      throw new SpecException(severity, "a message must follow 'messages'");
    }
    SpecToken name = newName(catalogue.name().text() + ".");
    int number = peek().type() == SpecToken.Type.NUMBER ? number() : GENERAL_MESSAGE_NUMBER;
    List<Field> parameters = fields("(", ")");
    catalogue
        .messages()
        .add(
            new Spec.Message(
                name, severity.text(), number, parameters, take(SpecToken.Type.STRING)));
  }

  private void layout() {
    SpecToken name = newName("layout ");
    spec.layouts.put(name.text(), new Spec.Layout(name, doc(), fields("{", "}")));
  }

  private void entry() {
    SpecToken name = newName("entry ");
    List<String> attributes = new ArrayList<>();
    while (peek().type() == SpecToken.Type.WORD) {
      SpecToken attribute = take(SpecToken.Type.WORD);
      if (!RuntimeWriter.ATTRIBUTES.contains(attribute.text())) {
        throw new SpecException(attribute, "unknown attribute '" + attribute.text() + "'");
      }
      attributes.add(attribute.text());
    }
    spec.entries.add(
        new Spec.Entry(name, attributes, doc(), fields("(", ")"), accept("->") ? type() : null));
  }

  private List<Field> fields(String open, String close) {
    List<Field> fields = new ArrayList<>();
    Set<String> names = new HashSet<>();
    if (accept(open)) {
      while (!accept(close)) {
        boolean mutable = accept("mutable");
        SpecToken name = name();
        if (!names.add(name.text())) {
          throw new SpecException(name, "field '" + name.text() + "' is declared twice");
        }
        expect(":");
        fields.add(new Field(name, type(), mutable, optionalDoc()));
      }
    }
    return fields;
  }

  private TypeRef type() {
    boolean list = accept("[");
    boolean pointer = accept("*");
    boolean constant = pointer && accept("const");
    TypeRef type = new TypeRef(take(SpecToken.Type.WORD), accept("?"), list, pointer, constant);
    if (list) {
      expect("]");
    }
    return type;
  }

  private SpecToken name() {
    SpecToken name = take(SpecToken.Type.WORD);
    if (!NAME.matcher(name.text()).matches()) {
      throw new SpecException(name, "a name starts with a letter and has no dot");
    }
    return name;
  }

  private static void refuseKeyword(SpecToken name) {
    if (SourceVersion.isKeyword(name.text())) {
      throw new SpecException(name, "'" + name.text() + "' is a keyword of Java");
    }
  }

  private SpecToken newClassName() {
    SpecToken name = newName("");
    if (!Character.isUpperCase(name.text().charAt(0))) {
      throw new SpecException(name, "this names a class, so it starts with a capital");
    }
    return name;
  }

  private SpecToken newName(String namespace) {
    SpecToken name = name();
    refuseKeyword(name);
    if (!declared.add(namespace + name.text())) {
      throw new SpecException(name, "'" + name.text() + "' is declared twice");
    }
    return name;
  }

  private String doc() {
    return take(SpecToken.Type.STRING).text();
  }

  private String optionalDoc() {
    return peek().type() == SpecToken.Type.STRING ? doc() : "";
  }

  private int number() {
    SpecToken number = take(SpecToken.Type.NUMBER);
    try {
      return Integer.decode(number.text());
    } catch (NumberFormatException tooBig) {
      throw new SpecException(number, "this number does not fit in 32 bits");
    }
  }

  private SpecToken peek() {
    return tokens.get(at);
  }

  private SpecToken take(SpecToken.Type type) {
    if (peek().type() != type) {
      throw expected("a " + type.name().toLowerCase(Locale.ROOT));
    }
    return tokens.get(at++);
  }

  private boolean accept(String text) {
    boolean found = peek().type() != SpecToken.Type.STRING && peek().text().equals(text);
    at += found ? 1 : 0;
    return found;
  }

  private void expect(String text) {
    if (!accept(text)) {
      throw expected("'" + text + "'");
    }
  }

  private SpecException expected(String what) {
    return new SpecException(peek(), "expected " + what + ", not '" + peek().text() + "'");
  }
}
