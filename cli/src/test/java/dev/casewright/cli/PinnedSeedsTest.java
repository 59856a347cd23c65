package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.logic.generate.PuzzleGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * People share a case by its seed, so a seed's whole record must stay the same for as long as the generator's version
 * does. After raising the version, run this test once with {@code -Dcasewright.pin=true} to write its files.
 */
class PinnedSeedsTest {
    private static final String PIN = "casewright.pin";
    private static final Path FOLDER = Path.of("src/test/resources/pinned", "v" + PuzzleGenerator.VERSION);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            default   | --seed tuesday --count 3
            large     | --seed tuesday --size 6 --categories 5 --grade hard --attrs register,bearing
            bare      | --seed wednesday --count 3 --no-story
            liar      | --seed thursday --count 3 --liar
            bare-liar | --seed friday --count 3 --liar --no-story
            staged    | --seed saturday --count 2 --staged --size 5
            """)
    void aSeedGivesTheBytesThatItAlwaysHas(String name, String options) throws IOException {
        Run run = Run.of("generate case --json " + options);
        assertThat(run.status()).as(run.err()).isZero();
        Path file = FOLDER.resolve(name + ".jsonl");
        if (Boolean.getBoolean(PIN) && Files.notExists(file)) {
            Files.createDirectories(FOLDER);
            Files.writeString(file, run.out(), StandardOpenOption.CREATE_NEW);
        }

        assertThat(file)
                .as("Version %s is not pinned yet. Run this test once with -D%s=true", PuzzleGenerator.VERSION, PIN)
                .exists();
        assertThat(run.out())
                .as(
                        "This changes cases that people have shared by seed. If that is meant, raise"
                                + " PuzzleGenerator.VERSION and run this test with -D%s=true. Never edit %s",
                        PIN, file)
                .isEqualTo(Files.readString(file));
    }
}
