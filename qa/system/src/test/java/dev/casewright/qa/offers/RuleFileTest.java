package dev.casewright.qa.offers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.qa.stack.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleFileTest {
    @Test
    void aBadRuleFileStopsTheServiceWithItsLineAndColumn(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path rules = Files.writeString(folder.resolve("my.rules"), "# Ours\r\nwhen covrage is stable then helpful\r\n");
        Path output = folder.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-jar",
                        Checkout.ROOT
                                .resolve("hint-service/target/quarkus-app/quarkus-run.jar")
                                .toString())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().clear();
        builder.environment().put("CASEWRIGHT_HINT_RULES", rules.toString());

        Process service = builder.start();
        try {
            assertThat(service.waitFor(60, TimeUnit.SECONDS)).isTrue();
            assertThat(service.exitValue()).isEqualTo(2);
        } finally {
            service.destroyForcibly();
        }

        assertThat(Files.readAllLines(output))
                .containsExactly("CASEWRIGHT_HINT_RULES: " + rules
                        + ", line 2, column 6: unexpected \"covrage\"; did you mean \"coverage\"?");
    }
}
