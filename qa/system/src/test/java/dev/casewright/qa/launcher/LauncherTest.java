package dev.casewright.qa.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.qa.stack.Checkout;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real script and the real command line, in a small checkout whose Maven only copies the finished jar. */
class LauncherTest {
    private static final String MAVEN = """
            #!/bin/sh
            echo "$*" >> builds
            echo compiling
            sleep 1
            cp "$BUILT_JAR" cli/target/
            [ ! -e broken ]
            """;

    @TempDir
    Path home;

    private Path checkout;
    private Path source;

    @BeforeEach
    void layOutACheckout() throws IOException {
        checkout = home.resolve("a checkout");
        source =
                Files.createDirectories(checkout.resolve("libs/logic/src/main")).resolve("Solver.java");
        Files.createFile(source);
        Files.createDirectories(checkout.resolve("cli"));
        Files.copy(
                Checkout.ROOT.resolve("casewright"),
                checkout.resolve("casewright"),
                StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(home.resolve("link"), Path.of("a checkout/casewright"));
        assertThat(Files.writeString(home.resolve("mvn"), MAVEN).toFile().setExecutable(true))
                .isTrue();
    }

    @Test
    void buildsOnceForCommandsGivenTogetherAndAgainAfterADeletion() throws Exception {
        List<Process> together = List.of(launch("--help"), launch("--help"));
        for (Process process : together) {
            assertThat(output(process)).contains("generate").doesNotContain("compiling");
        }
        output(launch("--help"));
        assertThat(builds()).singleElement().asString().contains("-pl cli -am");

        Files.delete(source);
        output(launch("--help"));
        assertThat(builds()).hasSize(2);
    }

    @Test
    void trustsNothingThatAFailedBuildLeft() throws Exception {
        Files.createFile(checkout.resolve("broken"));
        assertThat(launch("--help").waitFor()).isEqualTo(2);

        Files.delete(checkout.resolve("broken"));
        output(launch("--help"));
        assertThat(builds()).hasSize(2);
    }

    @Test
    void keepsTheCallersFolderAndAccentsInTheCLocale() throws Exception {
        Process process = launch(
                "generate case --seed café --no-story --json > été.json && ./link solve été.json && cat été.json");

        assertThat(output(process)).contains("\"seed\":\"café\"");
    }

    /** Through a script, so that the test's own locale has no part in encoding the arguments. */
    private Process launch(String arguments) throws IOException {
        Path script = Files.writeString(Files.createTempFile(home, "run", ".sh"), "./link " + arguments);
        var builder = new ProcessBuilder("/bin/sh", script.toString())
                .directory(home.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("LC_ALL", "C");
        builder.environment().put("PATH", home + ":" + System.getenv("PATH"));
        builder.environment().put("BUILT_JAR", Checkout.ROOT + "/cli/target/casewright-cli.jar");
        return builder.start();
    }

    private static String output(Process process) throws Exception {
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        return output;
    }

    private List<String> builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds"));
    }
}
