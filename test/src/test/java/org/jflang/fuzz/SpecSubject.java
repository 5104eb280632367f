package org.jflang.fuzz;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.astgen.AstGen;
import org.jflang.astgen.SpecException;

/** One spec file, whose first line names it, among those that it needs; through astgen. */
final class SpecSubject implements Subject {
  private static final Pattern DECLARATION =
      Pattern.compile("(?m)^(?:enum|flags|table|record|list|layout) (\\w+)");

  private final MemoryFolder folder = new MemoryFolder();
  private final Map<String, String> specs = ProjectFiles.read(".*\\.spec", "include-specs");
  private final List<String> seeds = new ArrayList<>();

  SpecSubject() throws IOException {
    for (String name : specs.keySet()) {
      seeds.add("# " + name + "\n" + specs.get(name));
      Set<String> needed = new HashSet<>();
      addNeeded(name, needed);
      for (String other : needed) {
        folder.write(name + "/" + other, specs.get(other));
      }
    }
  }

  private void addNeeded(String name, Set<String> needed) {
    if (!needed.add(name)) {
      return;
    }
    Set<String> words =
        new HashSet<>(List.of(specs.get(name).replaceAll("\".*?\"|#.*", "").split("\\W+", -1)));
    for (String other : specs.keySet()) {
      Matcher declarations = DECLARATION.matcher(specs.get(other));
      if (declarations.results().anyMatch(declared -> words.contains(declared.group(1)))) {
        addNeeded(other, needed);
      }
    }
  }

  @Override
  public List<String> seeds() {
    return seeds;
  }

  @Override
  public Verdict read(String text) throws IOException {
    String name = text.lines().findFirst().orElseThrow().substring("# ".length());
    folder.write(name + "/" + name, text);
    try {
      AstGen.generate(folder.path(name), folder.path("code"), folder.path("reference"));
      return Verdict.ACCEPTED;
    } catch (SpecException refusal) {
      return Verdict.REFUSED;
    }
  }
}
