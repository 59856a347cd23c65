package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Simulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowseTest {
    private static final Vocabulary WORDS = Roles.load(Curator.class).of("case").vocabulary();
    private static final List<String> LINES = Run.of("generate case --seed browse --count 3 --json")
            .out()
            .lines()
            .map(line -> line.replaceFirst("}$", ", \"note\": 1.50}"))
            .toList();

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeTheFile() throws IOException {
        file = Files.write(folder.resolve("a.jsonl"), LINES);
    }

    @Test
    void everyWayToMoveWorksWithAndWithoutThePrefix() {
        Run run = browse("next", "puzzle N", "n", "prev", "p", "p", "3", "puzzle 2", "GOTO 1", "s", "quit", "next");

        assertThat(found("(?<=Puzzle )\\d(?= of 3)", run)).containsExactly("1", "2", "3", "2", "1", "3", "2", "1", "1");
        assertThat(run.out()).contains("This is the last puzzle.", "This is the first puzzle.");
        assertThat(run.status()).isEqualTo(Exit.DONE);
        assertThat(Run.withInput("s", "puzzle", "open", file.toString())).isEqualTo(browse("s"));
    }

    @Test
    void nothingSpoilsUntilItIsAskedFor() throws IOException {
        List<String> spoilers = Stream.concat(
                        WORDS.tags().stream().filter(Vocabulary.Tag::spoils).map(Vocabulary.Tag::name),
                        Stream.of("UNHEARD_OF"))
                .toList();
        ObjectNode record = record(0);
        spoilers.forEach(record.putArray("tags").add("MEDIUM")::add);
        Files.writeString(file, record.toString());

        assertThat(browse("s", "list", "keep", "kept").out())
                .contains("Tags:   MEDIUM (and " + spoilers.size() + " about the answer")
                .doesNotContain(spoilers)
                .doesNotContain(WORDS.statNames())
                .doesNotContain("Culprit:");
        assertThat(browse("info").out())
                .contains(spoilers)
                .contains(WORDS.statNames())
                .containsPattern("seed +browse")
                .doesNotContain("Culprit:");
        assertThat(browse("answer").out())
                .contains("Culprit: " + record.at("/answer/culprit").asText());
    }

    @Test
    void genAsksTheEngineAndSimGoesToAKindThatHasOne() throws IOException {
        PuzzleRecord first = Json.bind(record(0), PuzzleRecord.class);
        Run run = browse("gen 2", "sim");
        assertThat(run.out())
                .contains(Roles.load(Curator.class).of("case").afresh(first, 2).strip(), "no plays to simulate");
        assertThat(run.status()).isEqualTo(Exit.DONE);

        Files.writeString(file, record(0).put("kind", "toy").toString());
        assertThat(browse("sim").out()).contains("Simulated " + first.id());
    }

    @Test
    void keepingDerivesANameForEachOpenFile() throws IOException {
        Run run = browse(
                "keep",
                "keep",
                "3",
                "keep",
                "list",
                "open " + at("a-kept.jsonl"),
                "keep",
                "open " + at("a-kept2.jsonl"),
                "keep");

        assertThat(Files.readAllLines(at("a-kept.jsonl"))).containsExactly(LINES.get(0), LINES.get(2));
        assertThat(Files.readAllLines(at("a-kept2.jsonl"))).containsExactly(LINES.get(0));
        assertThat(Files.readAllLines(at("a-kept3.jsonl"))).containsExactly(LINES.get(0));
        assertThat(found("(?m)^(->|  ) [* ] \\d", run)).containsExactly("   * 1", "     2", "-> * 3");
    }

    @Test
    void aNamedCollectionStaysInUseAndKnowsAPuzzleUnderOtherProse() throws IOException {
        String retold = Run.of("generate case --seed browse --theme office --json")
                .out()
                .strip();
        Path best = Files.writeString(at("the best.jsonl"), retold + "\r\n");
        Path other = Files.write(at("b.jsonl"), LINES.subList(1, 3));

        Run run = browse(
                "keep '" + best + "'",
                "open " + other,
                "keep",
                "keep " + at("none/x"),
                "n",
                "keep",
                "unkeep",
                "unkeep",
                "kept");

        assertThat(Files.readString(best)).isEqualTo(retold + "\r\n" + LINES.get(1) + "\n");
        assertThat(Files.readAllLines(other)).hasSize(2);
        assertThat(run.out())
                .contains("Already kept", "This puzzle is not in")
                .endsWith("Keeping in " + best + ", which holds 2 puzzles.\n");
    }

    @Test
    void theOpenFileCannotBeKeptIntoByAnyName() throws IOException {
        Path soft = Files.createSymbolicLink(at("soft"), file);
        Path hard = Files.createLink(at("a-kept.jsonl"), file);

        Run run =
                browse("keep " + file, "keep " + folder + "/./a.jsonl", "keep " + soft, "keep " + hard, "keep", "kept");

        assertThat(run.err().lines()).hasSize(5).allMatch(line -> line.contains("it is the open file"));
        assertThat(run.out()).contains("No collection is in use");
        assertThat(run.status()).isEqualTo(Exit.MISUSED);
        assertThat(Files.readAllLines(file)).isEqualTo(LINES);
    }

    @Test
    void withNoCollectionUnkeepPrunesAndLeavesADamagedLine() throws IOException {
        Files.write(file, List.of(LINES.get(1), LINES.get(0), "{\"torn", LINES.get(1), LINES.get(2)));

        Run run = browse("3", "unkeep");

        assertThat(Files.readAllLines(file)).containsExactly(LINES.get(0), "{\"torn", LINES.get(2));
        assertThat(found("Puzzle \\d of \\d", run)).containsExactly("Puzzle 1 of 4", "Puzzle 3 of 4", "Puzzle 2 of 2");
        assertThat(run.err().lines()).singleElement().asString().startsWith(file + ", line 3, column");
        assertThat(run.status()).isEqualTo(Exit.WANTING);

        assertThat(browse("unkeep", "unkeep", "unkeep", "s", "list", "answer")
                        .err()
                        .lines())
                .filteredOn(line -> line.endsWith("holds no puzzles"))
                .hasSize(4);
        assertThat(Files.readAllLines(file)).containsExactly("{\"torn");
    }

    @Test
    void unkeepPrunesOnlyWhatWasMeant() throws IOException {
        browse("keep", "open " + at("a-kept.jsonl"), "open " + file, "unkeep");
        assertThat(at("a-kept.jsonl")).isEmptyFile();

        assertThat(browse("goto 9", "unkeep").err()).contains("from 1 to 3", "nothing was deleted");
        assertThat(browse("open " + at("none"), "unkeep").err()).contains("no such file", "nothing was deleted");
        for (String slip : List.of("open " + at("none"), "open my file", "opne b", "keep " + at("none/b.jsonl"))) {
            assertThat(browse(slip, "2", "unkeep").err()).as(slip).contains("nothing was deleted");
        }
        assertThat(Files.readAllLines(file)).isEqualTo(LINES);

        browse("opne b", "open " + file, "goto 9", "2", "gen 0", "unkeep");
        assertThat(Files.readAllLines(file)).containsExactly(LINES.get(0), LINES.get(2));
    }

    @Test
    void puzzlegenRunsInsideAndTheOpenFileGrows() {
        Run run = browse(
                "puzzlegen case -seed more -filter \"tag = MEDIUM and clue_count >= 1\" -max 2 -out " + file,
                "puzzlegen case --filter nonsense",
                "5");

        assertThat(run.out()).contains("Puzzle 5 of 5");
        assertThat(run.err()).contains("column 1");
    }

    @Test
    void aSlipGetsAMessageAndTheShellGoesOn() {
        Run run = Run.withInput("nexr\nnext\nopen a b\nopen it's\nhelp clue_cuont\nhelp\nhelp stats\n", "browse");

        assertThat(run.err())
                .contains(
                        "did you mean \"next\"",
                        "no file is open",
                        "goes in quotes",
                        "closing quote",
                        "\"clue_count\"");
        assertThat(run.out())
                .contains(WORDS.tagNames())
                .contains(WORDS.statNames())
                .contains("unkeep");
    }

    @Test
    void aFileWithNothingToShowEndsTheRun() throws IOException {
        assertThat(Run.of("browse " + at("none")).status()).isEqualTo(Exit.MISUSED);

        Files.writeString(file, record(0).toPrettyString());
        Run run = browse("help");
        assertThat(run.status()).isEqualTo(Exit.WANTING);
        assertThat(run.err()).contains("one whole record on each line");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aRecordThatItsKindCannotReadCanStillBePassedAndDeleted() throws IOException {
        Files.write(
                file, List.of(record(0).<JsonNode>set("puzzle", Json.object()).toString(), LINES.get(1)));

        Run run = browse("list", "unkeep");

        assertThat(run.err()).contains("line 1: the record can't be read");
        assertThat(Files.readAllLines(file)).containsExactly(LINES.get(1));
    }

    private Path at(String name) {
        return folder.resolve(name);
    }

    private static ObjectNode record(int index) {
        return (ObjectNode) Json.parse(LINES.get(index));
    }

    private Run browse(String... commands) {
        return Run.withInput(String.join("\r\n", commands), "browse", file.toString());
    }

    private static List<String> found(String pattern, Run run) {
        return Pattern.compile(pattern)
                .matcher(run.out())
                .results()
                .map(MatchResult::group)
                .toList();
    }

    public static final class ToySimulator implements Simulator {
        @Override
        public String kind() {
            return "toy";
        }

        @Override
        public String simulate(PuzzleRecord record) {
            return "Simulated " + record.id();
        }
    }
}
