package org.jflang.suite;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jflang.shared.options.Options;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md that the compiler itself cannot hold. */
class ArchitectureTest {
  private static final JavaClasses COMPILER =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(
              "org.jflang.shared", "org.jflang.flang1", "org.jflang.flang2", "org.jflang.driver");

  private static final String FLANG1 = "org.jflang.flang1.";

  /**
   * Each package of flang1, and what it may use besides {@code tables}. A package goes with the
   * longest name here that it starts with.
   */
  private static final String PACKAGES =
      """
      tables:
      source:
      format:
      parse: source format
      fold:
      calls:
      intrinsics: calls fold
      modfile: fold parse
      sema: analysis calls fold format intrinsics modfile parse sema.directive
      sema.directive: sema analysis calls
      analysis:
      abi:
      emit:
      expand: analysis abi emit fold intrinsics
      instrument: analysis abi
      opt.loop: analysis emit
      opt.call: analysis emit
      opt.inline: abi lower modfile
      parallel.host: analysis abi emit
      parallel.device: analysis abi emit
      passes: analysis abi emit expand instrument opt.loop opt.call parallel.host parallel.device
      lower: analysis abi
      dump: source fold analysis abi passes
      """;

  /** The layers of {@code expand}, lowest first. Those on one line do not use each other. */
  private static final List<List<String>> EXPAND_LAYERS =
      List.of(
          List.of("value"),
          List.of("memory"),
          List.of("check", "object"),
          List.of("designator"),
          List.of("assign"),
          List.of("call"),
          List.of("expression"),
          List.of("intrinsic", "io", "statement", "idiom"));

  @Test
  void eachPackageUsesOnlyWhatItsRowNames() {
    Map<String, List<String>> rows = new HashMap<>();
    for (String line : PACKAGES.lines().toList()) {
      List<String> words = List.of(line.replace(":", "").split(" ", -1));
      rows.put(words.get(0), words);
    }
    Set<String> faults = new TreeSet<>();
    for (JavaClass user : COMPILER.that(resideInAPackage(FLANG1 + "*.."))) {
      String row = rowOf(user, rows.keySet());
      if (row.isEmpty()) {
        faults.add(user.getPackageName() + " has no row");
        continue;
      }
      for (Dependency use : user.getDirectDependenciesFromSelf()) {
        String used = rowOf(use.getTargetClass(), rows.keySet());
        if (!used.isEmpty() && !used.equals("tables") && !rows.get(row).contains(used)) {
          faults.add(user.getName() + " uses " + used);
        }
      }
    }
    assertEquals(Set.of(), faults);
  }

  /** Empty if there is none. */
  private static String rowOf(JavaClass type, Set<String> rows) {
    return rows.stream()
        .filter(row -> (type.getPackageName() + ".").startsWith(FLANG1 + row + "."))
        .max(Comparator.comparingInt(String::length))
        .orElse("");
  }

  /** Only the package at the top, which wires them, sees all layers. */
  @Test
  void expandIsInLayers() {
    List<String> above = new ArrayList<>(List.of(FLANG1 + "expand"));
    for (int height = EXPAND_LAYERS.size() - 1; height >= 0; height--) {
      List<String> level =
          EXPAND_LAYERS.get(height).stream().map(name -> FLANG1 + "expand." + name + "..").toList();
      above.addAll(level);
      for (String layer : level) {
        String[] forbidden =
            above.stream().filter(other -> !other.equals(layer)).toArray(String[]::new);
        noClasses()
            .that()
            .resideInAPackage(layer)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(forbidden)
            .check(COMPILER);
      }
    }
  }

  /** A constructor takes the handlers that its class uses, so that they can be read off there. */
  @Test
  void noClassHandsOutHandlers() {
    DescribedPredicate<JavaClass> handler =
        assignableTo(FLANG1 + "expand.value.AbstractExpander")
            .or(
                nameMatching(
                    ".*\\.lower\\.(Lower[A-Z]\\w*|Signatures|Globals|Promises|DebugTables|RuntimeCalls)"));
    fields()
        .that()
        .haveRawType(handler)
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .should()
        .bePrivate()
        .check(COMPILER);
    methods().that().haveRawReturnType(handler).should().bePrivate().check(COMPILER);
  }

  @Test
  void everyPackageSaysWhatItIsFor() throws IOException {
    assertEquals(
        List.of(),
        mainSources().stream()
            .map(Path::getParent)
            .distinct()
            .filter(folder -> !Files.exists(folder.resolve("package-info.java")))
            .toList());
  }

  @Test
  void noTwoClassesShareAName() throws IOException {
    Set<String> names = new HashSet<>();
    assertEquals(
        List.of(),
        mainSources().stream()
            .map(file -> file.getFileName().toString())
            .filter(name -> !name.equals("package-info.java") && !names.add(name))
            .toList());
  }

  private static List<Path> mainSources() throws IOException {
    Path root = Path.of(System.getProperty("jflang.root"));
    List<Path> sources = new ArrayList<>();
    for (String part : List.of("flang1/src", "flang2/src", "tools", "test/src", "test/bench")) {
      try (Stream<Path> files = Files.walk(root.resolve(part))) {
        files
            .filter(file -> root.relativize(file).toString().matches(".*/src/main/java/.*\\.java"))
            .forEach(sources::add);
      }
    }
    return sources;
  }

  @Test
  void stagesMeetOnlyInSharedCode() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("shared")
        .definedBy("org.jflang.shared..")
        .layer("flang1")
        .definedBy("org.jflang.flang1..")
        .layer("flang2")
        .definedBy("org.jflang.flang2..")
        .layer("driver")
        .definedBy("org.jflang.driver..")
        .whereLayer("shared")
        .mayNotAccessAnyLayer()
        .whereLayer("flang1")
        .mayOnlyAccessLayers("shared")
        .whereLayer("flang2")
        .mayOnlyAccessLayers("shared")
        .check(COMPILER);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("org.jflang.(**)").should().beFreeOfCycles().check(COMPILER);
  }

  /**
   * Two classes ask whether LLVM will optimise: to name Classic's phases, and to guard against it.
   */
  @Test
  void theFirstStageChoosesNoCodeByTheLevel() {
    noClasses()
        .that()
        .resideInAPackage("org.jflang.flang1..")
        .and()
        .haveNameNotMatching(".*\\.(ClassicSwitches|LowerProcedure)")
        .should()
        .callMethod(Options.class, "optimizationLevel")
        .check(COMPILER);
  }

  @Test
  void nothingStaticCanBeAssigned() {
    fields().that().areStatic().should().beFinal().check(COMPILER);
  }

  /** One server compiles for many callers, each with streams and an environment of its own. */
  @Test
  void stagesNeverTouchTheProcess() {
    noClasses()
        .that()
        .resideOutsideOfPackage("org.jflang.driver..")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .accessField(System.class, "in")
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(COMPILER);
  }
}
