package dev.plover.samples;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.support.DiagnosticCode;
import dev.plover.api.support.Interrupts;
import java.io.Console;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.Timer;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of docs/architecture.md. It is here because this module sees every engine. */
class ArchitectureTest {
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.plover");
  private static final JavaClasses ENGINES = ALL.that(not(resideInAPackage("..samples..")));

  private static final List<Class<?>> OUTSIDE_WORLD =
      List.of(
          File.class,
          FileInputStream.class,
          FileOutputStream.class,
          FileReader.class,
          FileWriter.class,
          RandomAccessFile.class,
          PrintStream.class,
          Console.class,
          Thread.class,
          Executor.class,
          CompletionStage.class,
          Timer.class,
          Runtime.class,
          ProcessBuilder.class,
          Date.class,
          Random.class);

  private static final Set<String> IMPURE_METHODS =
      Set.of(
          "java.lang.Math.random",
          "java.lang.Integer.getInteger",
          "java.lang.Long.getLong",
          "java.lang.Boolean.getBoolean",
          "java.util.Locale.getDefault",
          "java.nio.charset.Charset.defaultCharset");

  @Test
  void enginesUseNoFileSocketThreadClockOrWindow() {
    DescribedPredicate<JavaClass> outsideWorld =
        resideInAnyPackage(
            "java.nio.file..",
            "java.nio.channels..",
            "java.net..",
            "java.time..",
            "java.awt..",
            "javax..",
            "java.util.logging..",
            "com.google.common.io..");
    for (Class<?> type : OUTSIDE_WORLD) {
      outsideWorld = outsideWorld.or(assignableTo(type));
    }
    // The first two only turn text into other text. An executor can only be the host's own, since
    // the types that implement one stay forbidden.
    noClasses()
        .should()
        .dependOnClassesThat(
            outsideWorld.and(
                not(belongToAnyOf(URLEncoder.class, URLDecoder.class, Executor.class))))
        .check(ENGINES.that(not(equivalentTo(Interrupts.class))));
  }

  @Test
  void enginesReadNoEnvironmentAndPrintNothing() {
    noClasses()
        .should()
        .accessTargetWhere(describe("the outside world is reached", ArchitectureTest::isImpure))
        .check(ENGINES);
  }

  private static boolean isImpure(JavaAccess<?> access) {
    String owner = access.getTargetOwner().getName();
    String name = access.getName();
    return switch (owner) {
      case "java.lang.System" -> !name.equals("arraycopy") && !name.equals("identityHashCode");
      case "org.slf4j.Logger" -> !name.equals("debug") && !name.equals("isDebugEnabled");
      default ->
          IMPURE_METHODS.contains(owner + "." + name)
              || Set.of("printStackTrace", "parallel", "parallelStream").contains(name);
    };
  }

  @Test
  void enginesHaveNoStaticVariables() {
    // ANTLR leaves "final" off two tables of names in every lexer, and never assigns to them.
    String antlrTables = ".*[.]GameScriptLexer[.](channelNames|modeNames)";
    fields()
        .that()
        .areStatic()
        .and()
        .haveFullNameNotMatching(antlrTables)
        .should()
        .beFinal()
        .check(ENGINES);
  }

  @Test
  void apiStandsAlone() {
    classes()
        .that()
        .resideInAPackage("dev.plover.api..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("dev.plover.api..", "java..", "org.jspecify..", "com.google.common..")
        .check(ENGINES);
  }

  @Test
  void enginesDoNotKnowEachOther() {
    slices()
        .matching("dev.plover.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(DescribedPredicate.alwaysTrue(), resideInAPackage("dev.plover.api.."))
        .check(ENGINES);
  }

  @Test
  void everyDiagnosticIsMadeWithACode() {
    noClasses()
        .that(not(belongToAnyOf(DiagnosticCode.class, InvalidInputException.class, Snapshot.class)))
        .should()
        .callMethod(Diagnostic.class, "of", Diagnostic.Severity.class, String.class, String.class)
        .orShould()
        .callMethod(InvalidInputException.class, "of", String.class, String.class)
        .check(ALL);
  }

  @Test
  void noTwoClassesOfAModuleShareAName() {
    ListMultimap<String, JavaClass> byName =
        Multimaps.index(
            ALL.that(JavaClass.Predicates.TOP_LEVEL_CLASSES).stream()
                .filter(type -> !type.getSimpleName().matches("package-info|.*Command"))
                // Released under these names, which rooms and mazes have too.
                .filter(type -> !type.getName().matches("dev.plover.api.script.(Direction|Room)"))
                .toList(),
            type ->
                Splitter.on('.').splitToList(type.getName()).get(2) + " " + type.getSimpleName());

    assertThat(Maps.filterValues(byName.asMap(), types -> types.size() > 1)).isEmpty();
  }

  @Test
  void everyPackageSaysWhatItIsFor() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(".."))) {
      assertThat(
              files
                  .filter(
                      file ->
                          file.toString()
                              .replace('\\', '/')
                              .matches("[.][.]/[^/]+/src/main/java/dev/.*[.]java"))
                  .map(file -> file.resolveSibling("package-info.java"))
                  .distinct())
          .isNotEmpty()
          .filteredOn(Files::notExists)
          .isEmpty();
    }
  }

  @Test
  void onlyTheDebuggersWindowUsesItsLibraries() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..samples.lc4.window")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.formdev..", "org.fife..")
        .check(ALL);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.plover.(**)").should().beFreeOfCycles().check(ALL);
  }

  @ParameterizedTest(name = "{0} uses only [{1}]")
  @CsvSource({
    "isa, ''",
    "program, isa",
    "machine, isa program",
    "asm, isa program",
    "c, isa program asm",
    "runtime, isa program asm c",
    "link, isa program asm c runtime",
    "check, isa program runtime asm machine",
    "call, isa program runtime machine",
    "debug, isa program runtime asm machine",
    "exit, isa runtime debug",
    "sim, isa program runtime asm link machine check debug",
    "grade, isa program runtime asm c link machine call debug exit sim"
  })
  void lc4ImportsFlowOneWay(String layer, String below) {
    String allowed = (layer + " " + below).strip().replace(' ', '|');
    noClasses()
        .that()
        .resideInAPackage("dev.plover.lc4." + layer + "..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("dev\\.plover\\.lc4\\.(?!(" + allowed + ")\\.).*")
        .allowEmptyShould(true)
        .check(ENGINES);
  }
}
