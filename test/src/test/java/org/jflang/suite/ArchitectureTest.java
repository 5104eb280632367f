package org.jflang.suite;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jflang.shared.options.Options;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md that the compiler itself cannot hold. */
class ArchitectureTest {
  private static final JavaClasses COMPILER =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(
              "org.jflang.shared", "org.jflang.flang1", "org.jflang.flang2", "org.jflang.driver");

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
