package org.jflang.flang2.llvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.shared.target.Target;

/** The text of one LLVM module, with its declarations, attribute groups and metadata. */
public final class LlvmModuleWriter {
  private final StringBuilder text = new StringBuilder();
  private final Set<String> ownNames = new HashSet<>();
  private final Map<String, String> declarations = new LinkedHashMap<>();
  private final Set<String> keptNames = new LinkedHashSet<>();
  private final List<String> constructors = new ArrayList<>();
  private final Map<String, String> attributeGroups = new LinkedHashMap<>();
  private final List<String> nodes = new ArrayList<>();
  private final Map<String, String> sharedNodes = new HashMap<>();
  private final Map<String, List<String>> namedNodes = new LinkedHashMap<>();
  private boolean isCounted;

  public LlvmModuleWriter(String sourceName, Target target) {
    text.append("source_filename = ").append(LlvmSyntax.quoted(sourceName));
    text.append("\ntarget datalayout = \"").append(target.dataLayout());
    text.append("\"\ntarget triple = \"").append(target.triple()).append("\"\n\n");
  }

  /** Where globals and functions are written. */
  public StringBuilder text() {
    return text;
  }

  /** Notes a name that the program itself defines or declares. */
  public void claim(String name) {
    ownNames.add(name);
  }

  /** Declares a library function or an intrinsic, unless its name is declared already. */
  public void declare(String result, String name, String parameters, String attributes) {
    if (!ownNames.contains(name) && !declarations.containsKey(name)) {
      String group = attributes.isEmpty() ? "" : " " + attributeGroup(attributes);
      declarations.put(name, "declare " + result + " " + name + "(" + parameters + ")" + group);
    }
  }

  /** Declares a library's variable; {@code description} is what follows the equals sign. */
  public void declareStorage(String name, String description) {
    declarations.put(name, name + " = " + description);
  }

  /** Keeps a declaration that nothing calls yet from being removed. */
  public void keep(String name) {
    keptNames.add("ptr " + name);
  }

  /** The reference, such as {@code #0}, to a set of function attributes. */
  public String attributeGroup(String attributes) {
    return attributeGroups.computeIfAbsent(attributes, unused -> "#" + attributeGroups.size());
  }

  /** The reference, such as {@code !3}, to the one metadata node with this text. */
  public String node(String content) {
    return sharedNodes.computeIfAbsent(content, unused -> define(reserve(), content));
  }

  /** Has a function run at load time, before those of C and C++, which may call Fortran. */
  public void runAtStart(String name) {
    constructors.add("{ i32, ptr, ptr } { i32 1000, ptr " + name + ", ptr null }");
  }

  /** A metadata tuple. */
  public String tuple(List<String> elements) {
    return node("!{" + String.join(", ", elements) + "}");
  }

  /** The reference to a node that {@link #define} gives its text later. */
  public String reserve() {
    nodes.add("");
    return "!" + (nodes.size() - 1);
  }

  /** Gives a reserved node its text, and returns its reference. */
  public String define(String reference, String content) {
    nodes.set(Integer.parseInt(reference, 1, reference.length(), 10), content);
    return reference;
  }

  /** A node that equals no other, and names itself before its other elements. */
  public String distinctTuple(List<String> elements) {
    String self = reserve();
    StringBuilder content = new StringBuilder("distinct !{").append(self);
    elements.forEach(element -> content.append(", ").append(element));
    return define(self, content.append('}').toString());
  }

  public void addNamed(String name, String node) {
    namedNodes.computeIfAbsent(name, unused -> new ArrayList<>()).add(node);
  }

  /** Adds a module flag; {@code merging} is LLVM's code for what linking does with two of them. */
  public void addFlag(int merging, String name, int value) {
    addNamed(
        "llvm.module.flags", node("!{i32 " + merging + ", !\"" + name + "\", i32 " + value + "}"));
  }

  public String finish() {
    text.append('\n');
    declarations.values().forEach(line -> text.append(line).append('\n'));
    if (!constructors.isEmpty()) {
      text.append("@llvm.global_ctors = appending global [").append(constructors.size());
      text.append(" x { i32, ptr, ptr }] [").append(String.join(", ", constructors)).append("]\n");
    }
    if (!keptNames.isEmpty()) {
      text.append("@llvm.compiler.used = appending global [").append(keptNames.size());
      text.append(" x ptr] [").append(String.join(", ", keptNames));
      text.append("], section \"llvm.metadata\"\n");
    }
    attributeGroups.forEach(
        (attributes, group) ->
            text.append("attributes " + group + " = { ").append(attributes).append(" }\n"));
    namedNodes.forEach(
        (name, list) -> text.append("!" + name + " = !{" + String.join(", ", list) + "}\n"));
    for (int i = 0; i < nodes.size(); i++) {
      text.append('!').append(i).append(" = ").append(nodes.get(i)).append('\n');
    }
    return text.toString();
  }

  /** Has the functions that follow written so that LLVM counts their lines right. */
  public void prepareForCoverage() {
    isCounted = true;
  }

  boolean isCounted() {
    return isCounted;
  }
}
