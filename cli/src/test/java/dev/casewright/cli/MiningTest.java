package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Roles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MiningTest {
    private static final Path MANUAL = Path.of("../docs/mining.md");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");

    @TempDir
    Path folder;

    @Test
    void theMatchesAreThoseOfAPlainRunThatFit() throws IOException {
        List<JsonNode> fitting = Run.of("generate case --seed -max --count 30 --json").records().stream()
                .filter(record -> record.at("/stats/clue_count").asInt() >= 7)
                .limit(3)
                .toList();
        Path file = folder.resolve("found.jsonl");

        Run mined = Run.of("puzzlegen case -seed -max -filter=CLUE_COUNT>=7 -max 3 -out " + file);

        assertThat(Files.readAllLines(file).stream().map(Json::parse))
                .hasSize(3)
                .isEqualTo(fitting);
        assertThat(mined.out())
                .hasLineCount(3)
                .contains(fitting.get(2).at("/story/title").asText());
        assertThat(mined.err())
                .contains("budget of 100,000")
                .contains(
                        "Found 3 matches in " + (fitting.get(2).get("candidate").asInt() + 1) + " candidates")
                .doesNotContain("\r");
    }

    @Test
    void aLineHoldsBackWhatSpoils() {
        Run run = Run.of("generate case --seed s --filter tag=late_culprit --max 2");

        assertThat(run.out().lines())
                .hasSize(2)
                .allMatch(line -> line.matches(".*MEDIUM NO_GUESSING.* \\(\\+\\d hidden\\)"));
        assertThat(run.out()).doesNotContain("CULPRIT");
    }

    @Test
    void showPrintsThePartsAskedFor() {
        String bare = "generate case --seed s --no-story --show ";
        Run some = Run.of(bare + "stats,cgp");

        assertThat(some.out()).containsPattern("proof_length +\\d+").doesNotContain("Culprit:");
        assertThat(some.err()).contains("the kind case has none");
        assertThat(Run.of(bare + "all").out())
                .containsSubsequence(Stream.of("line", "board", "answer", "stats")
                        .map(part -> Run.of(bare + part).out())
                        .toList());
    }

    @Test
    void findingNothingNamesTheConditionThatFailedMost() {
        Run run =
                Run.withInput("", "generate", "case", "--count", "20", "--filter", "tag = medium and clue_count > 99");

        assertThat(run.status()).isZero();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("failed most often was clue_count > 99: 20 of 20");
    }

    @Test
    void aSlipLeavesNoFile() {
        Path file = folder.resolve("none.jsonl");

        assertThat(Run.of("generate case --filter liar --out " + file).status()).isEqualTo(2);
        assertThat(Run.of("generate case --size 99 --out " + file).status()).isEqualTo(2);
        assertThat(file).doesNotExist();
    }

    @Test
    void ctrlCInTheShellKeepsAllThatWasFoundAndAllThatWasThere() throws IOException {
        Path file = folder.resolve("kept.jsonl");
        String before = Run.of("generate case --no-story --json --out " + file).out();
        Thread caller = Thread.currentThread();
        OutputStream impatient = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes) {
                if (size() == 0) {
                    caller.interrupt();
                }
                super.write(bytes, 0, bytes.length);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        int status = Casewright.run(
                new Terminal(InputStream.nullInputStream(), impatient, err),
                ("generate case --no-story --json --count 1000000000 --out " + file).split(" ", -1));

        assertThat(status).isEqualTo(130);
        assertThat(Files.readString(file)).isEqualTo(before + impatient).endsWith("}\n");
        assertThat(err.toString(StandardCharsets.UTF_8)).startsWith("Stopped with ");
    }

    static Stream<String> recipes() throws IOException {
        return Files.readAllLines(MANUAL).stream().filter(line -> line.startsWith("./casewright puzzlegen "));
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void everyRecipeFindsSomething(String recipe) {
        String shorter = recipe.replaceAll(" --(max|out|seed|count) \\S+", "") + " --max 1 --count 500 --seed recipe";
        List<String> words = new ArrayList<>(WORD.matcher(shorter)
                .results()
                .map(word -> word.group(word.group(1) == null ? 0 : 1))
                .toList());

        Run run = Run.withInput("", words.subList(1, words.size()).toArray(String[]::new));

        assertThat(run.err()).contains("Found 1 match");
    }

    @ParameterizedTest
    @CsvSource({"case, case", "shapes, shapes", "wordplay, selfplay"})
    void theManualAndTheCommandListEveryName(String kind, String source) throws IOException {
        Vocabulary vocabulary = Roles.load(Curator.class).of(kind).vocabulary();
        List<String> names = Stream.concat(vocabulary.tagNames().stream(), vocabulary.statNames().stream())
                .toList();

        assertThat(Files.readString(MANUAL))
                .contains(names.stream().map(name -> "`" + name + "`").toList());
        assertThat(Run.of("generate " + source + " --vocabulary").out()).contains(names);
    }
}
