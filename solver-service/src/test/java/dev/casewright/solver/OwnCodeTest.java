package dev.casewright.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.EventType;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Examiner;
import dev.casewright.kinds.Role;
import dev.casewright.kinds.Roles;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds what the native build registers to what the solver uses, without the ten minutes of building it. */
class OwnCodeTest {
    private static OwnCode solver;

    @BeforeAll
    static void scan() throws IOException {
        solver = OwnCode.on(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .toList());
    }

    @ParameterizedTest
    @ValueSource(classes = {Certifier.class, Assessor.class, Examiner.class})
    void everyKindsRolesAreKept(Class<? extends Role> role) {
        assertThat(solver.resources()).contains("META-INF/services/" + role.getName());
        assertThat(Roles.load(role).all())
                .isNotEmpty()
                .allSatisfy(player ->
                        assertThat(solver.classes()).contains(player.getClass().getName()));
    }

    @Test
    void whatJacksonBindsIsKeptAndWhatOnlyTheBuilderCanRunIsNot() {
        assertThat(solver.classes())
                .containsAll(Stream.of(EventType.values())
                        .map(type -> type.payload().getName())
                        .toList())
                .contains(PuzzleRecord.class.getName(), "dev.casewright.mystery.advice.Advice$NextStep")
                .doesNotContain(OwnCodeFeature.class.getName());
    }

    @Test
    void theDataOfShapesIsKept() {
        assertThat(solver.classes()).contains("dev.casewright.shapes.game.Position");
        assertThat(solver.resources())
                .contains(
                        "dev/casewright/shapes/rule/shipped.rules",
                        "dev/casewright/shapes/sample/mixes.yaml",
                        "dev/casewright/shapes/puzzle/levels.yaml");
    }

    /** Quarkus initialises classes in the builder, which refuses to save a generator's state in the binary. */
    @Test
    void noClassKeepsARandomGeneratorInAStaticField() throws ClassNotFoundException {
        for (String name : solver.classes()) {
            assertThat(Class.forName(name, false, getClass().getClassLoader()).getDeclaredFields())
                    .noneMatch(field -> Modifier.isStatic(field.getModifiers())
                            && RandomGenerator.class.isAssignableFrom(field.getType()));
        }
    }

    @Test
    void aNewKindsJarIsKeptWhole(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("maze.jar");
        try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : List.of(
                    "dev/casewright/maze/Plan$Door.class",
                    "dev/casewright/maze/tiles.yaml",
                    "META-INF/services/dev.casewright.kinds.Certifier",
                    "META-INF/services/org.example.Plugin",
                    "org/example/Plugin.class")) {
                zip.putNextEntry(new ZipEntry(name));
            }
        }

        OwnCode maze = OwnCode.on(List.of(jar));

        assertThat(maze.classes()).containsExactly("dev.casewright.maze.Plan$Door");
        assertThat(maze.resources())
                .containsExactlyInAnyOrder(
                        "dev/casewright/maze/tiles.yaml", "META-INF/services/dev.casewright.kinds.Certifier");
    }

    @Test
    void theBuildNamesTheFeature() throws IOException {
        var settings = new Properties();
        try (Reader file = Files.newBufferedReader(Path.of("src/main/resources/application.properties"))) {
            settings.load(file);
        }
        assertThat(settings.getProperty("quarkus.native.additional-build-args").split(",", -1))
                .contains("--features=" + OwnCodeFeature.class.getName());
    }
}
