package org.jflang.driver.mpi;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Reads from one of gfortran's module files, which are nested lists, what interfaces need. */
final class GfortranModule {
  private static final Pattern HEADING = Pattern.compile("GFORTRAN module version '1[56]'");
  private static final Pattern TOKEN = Pattern.compile("'((?:[^']++|'')*+)'|[()]|[^\\s()]++");
  private static final int GENERICS = 2;
  private static final int SYMBOL_ITEMS = 6;

  /** A word, or a list. */
  record Item(String word, List<Item> items) {
    Item get(int index) {
      return items.get(index);
    }

    boolean holds(String sought) {
      return items.stream().anyMatch(item -> item.word.equals(sought));
    }
  }

  /** A type's class, such as INTEGER, and its kind; of a derived type, its name. */
  record DataType(String category, String parameter) {}

  record Component(String name, DataType type, boolean isPrivate) {}

  /** Its lists are the attributes, the components, the type, and then those of {@link #after}. */
  final class Symbol {
    private final String name;
    private final Item body;

    private Symbol(String name, Item body) {
      this.name = name.toLowerCase(Locale.ROOT);
      this.body = body;
    }

    String name() {
      return name;
    }

    /** Its flavour, its intent and its attributes stand in one list. */
    boolean is(String attribute) {
      return body.get(0).holds(attribute);
    }

    DataType type() {
      return typeOf(body.get(2));
    }

    List<Component> components() {
      return body.get(1).items().stream()
          .map(
              part -> new Component(part.get(1).word(), typeOf(part.get(2)), part.holds("PRIVATE")))
          .toList();
    }

    List<Symbol> dummies() {
      return after(0).items().stream().map(id -> symbols.get(id.word())).toList();
    }

    /** Of a scalar constant, or of the first component of a structure. */
    String value() {
      Item value = after(1);
      return (value.holds("STRUCTURE") ? value.get(3).get(0).get(0) : value).get(3).word();
    }

    /** An assumed rank counts as 0. */
    int rank() {
      Item shape = after(is("PARAMETER") ? 2 : 1);
      return shape.items().isEmpty() ? 0 : Integer.parseInt(shape.get(0).word());
    }

    /** The dummies, a constant's value, and the shape. */
    private Item after(int place) {
      return body.get(5 + place);
    }
  }

  private final Map<String, Symbol> symbols = new HashMap<>();

  /** What USE gives, by name. A type hides the generic name of its constructor. */
  final Map<String, Symbol> visible = new TreeMap<>();

  final Map<String, List<Symbol>> generics = new TreeMap<>();

  GfortranModule(Path file) throws IOException {
    List<Item> sections = parse(file);
    List<Item> rows = sections.get(sections.size() - 2).items();
    for (int i = 0; i < rows.size(); i += SYMBOL_ITEMS) {
      symbols.put(
          rows.get(i).word(), new Symbol(rows.get(i + 1).word(), rows.get(i + SYMBOL_ITEMS - 1)));
    }
    List<Item> names = sections.get(sections.size() - 1).items();
    for (int i = 0; i < names.size(); i += 3) {
      visible.merge(
          names.get(i).word().toLowerCase(Locale.ROOT),
          symbols.get(names.get(i + 2).word()),
          (one, other) -> one.is("DERIVED") ? one : other);
    }
    for (Item generic : sections.get(GENERICS).items()) {
      generics.put(
          generic.get(0).word(),
          generic.items().stream().skip(2).map(id -> symbols.get(id.word())).toList());
    }
  }

  private DataType typeOf(Item item) {
    String category = item.get(0).word();
    String parameter = item.get(1).word();
    return new DataType(
        category, category.equals("DERIVED") ? symbols.get(parameter).name() : parameter);
  }

  private static List<Item> parse(Path file) throws IOException {
    String text;
    try (InputStream stream = new GZIPInputStream(Files.newInputStream(file))) {
      text = new String(stream.readAllBytes(), StandardCharsets.ISO_8859_1);
    } catch (ZipException e) {
      throw new IOException(file + " is not a module file of gfortran", e);
    }
    if (!HEADING.matcher(text).lookingAt()) {
      throw new IOException(file + " is not a module file of gfortran 8 to 16");
    }
    Deque<List<Item>> open = new ArrayDeque<>(List.of(new ArrayList<>()));
    Matcher token = TOKEN.matcher(text).region(text.indexOf('\n'), text.length());
    while (token.find()) {
      switch (token.group()) {
        case "(" -> open.push(new ArrayList<>());
        case ")" -> {
          Item list = new Item("", open.pop());
          open.element().add(list);
        }
        default ->
            open.element().add(new Item(token.group(token.group(1) != null ? 1 : 0), List.of()));
      }
    }
    return open.element();
  }
}
