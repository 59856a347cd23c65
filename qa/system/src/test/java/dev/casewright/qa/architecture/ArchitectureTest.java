package dev.casewright.qa.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.local.Service;
import dev.casewright.qa.stack.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArchitectureTest {
    private static final String SERVICES =
            Arrays.stream(Service.values()).map(Service::module).collect(Collectors.joining("|"));
    /** The libraries that know no kind of puzzle. Any other belongs to a kind. */
    private static final String SHARED_LIBS = "libs/(input|catalog|writing|models|kinds|events|hinting|booklet)";

    private static Modules modules;

    @BeforeAll
    static void importEveryModule() throws Exception {
        modules = new Modules();
    }

    @Test
    void librariesAndTheCommandLineArePlainJava() {
        noClasses()
                .that(modules.in("libs/.*|cli"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.quarkus..",
                        "io.smallrye..",
                        "io.vertx..",
                        "jakarta..",
                        "org.eclipse.microprofile..",
                        "org.apache.kafka..",
                        "org.hibernate..",
                        "org.postgresql..",
                        "java.sql..",
                        "javax.sql..")
                .check(modules.classes());
    }

    @Test
    void librariesDependOnlyOnLibraries() {
        forbid("libs/.*", "(?!libs/).+");
    }

    @ParameterizedTest
    @EnumSource
    void nothingDependsOnAService(Service service) {
        noClasses()
                .that(not(modules.in(service.module())))
                .should()
                .dependOnClassesThat(modules.in(service.module()))
                .check(modules.classes());
    }

    @Test
    void servicesAndWhatTheyShareReachAKindOnlyThroughItsRoles() {
        forbid(SERVICES + "|platform/.*|" + SHARED_LIBS, "(?!" + SHARED_LIBS + ")libs/.*");
    }

    @Test
    void theSolverShipsWithoutStoriesOrWordLists() throws IOException {
        try (Stream<Path> files = Files.walk(Checkout.ROOT.resolve("solver-service/target/quarkus-app"))) {
            List<String> names =
                    files.map(file -> file.getFileName().toString()).toList();
            assertThat(names)
                    .anyMatch(name -> name.contains("casewright-logic"))
                    .anyMatch(name -> name.contains("casewright-wordplay"))
                    .noneMatch(name -> name.contains("casewright-story") || name.contains("casewright-wordlists"));
        }
    }

    @Test
    void onlyTheBookletKnowsPdf() {
        noClasses()
                .that(not(modules.in("libs/booklet")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.pdfbox..", "org.apache.fontbox..")
                .check(modules.classes());
    }

    @ParameterizedTest
    @EnumSource
    void noServiceShipsThePdfLibrary(Service service) throws IOException {
        try (Stream<Path> files = Files.walk(Checkout.ROOT.resolve(service.module() + "/target/quarkus-app"))) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .anyMatch(name -> name.contains("casewright-"))
                    .noneMatch(name -> name.contains("pdfbox") || name.contains("casewright-booklet"));
        }
    }

    @Test
    void packagesAreNamedForTheirSubject() {
        noClasses()
                .should()
                .resideInAnyPackage("..dto..", "..impl..", "..util..", "..utils..")
                .check(modules.classes());
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.casewright.(**)").should().beFreeOfCycles().check(modules.classes());
    }

    private static void forbid(String from, String to) {
        noClasses()
                .that(modules.in(from))
                .should()
                .dependOnClassesThat(modules.in(to))
                .check(modules.classes());
    }
}
