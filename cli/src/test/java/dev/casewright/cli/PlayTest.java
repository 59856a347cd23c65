package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayTest {
    private static final JsonNode CASE = record("--seed tuesday");
    private static final List<String> SUSPECTS = items(CASE, 0);
    private static final List<String> SECRETS = items(CASE, 1);
    private static final List<String> PLACES = items(CASE, 2);

    @TempDir
    Path folder;

    @Test
    void aRightAccusationWinsAndTheRowIsFilledInFromTheGrid() {
        JsonNode row = rowOf(CASE, CASE.at("/answer/culprit").asText());
        String culprit = row.path("suspect").asText();
        List<String> otherSecrets = SECRETS.stream()
                .filter(secret -> !secret.equals(row.path("secret").asText()))
                .toList();
        String evidence =
                afterLast("Evidence", play("give up").out()).lines().findFirst().orElseThrow();

        Run run = play(culprit + " is not " + String.join(", ", otherSecrets), "accuse " + culprit + evidence, "story");

        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("Case solved", "5 marks, none wrong").endsWith("Score: 1000\n");
    }

    @Test
    void threeWrongAccusationsLoseAndOneWithNoEvidenceIsFree() {
        String innocent = SUSPECTS.stream()
                .filter(name -> !name.equals(CASE.at("/answer/culprit").asText()))
                .findFirst()
                .orElseThrow();
        String charge = "accuse " + innocent + " " + SECRETS.get(0);

        Run run = play(charge, charge + " f1", charge, charge);

        assertThat(run.err()).contains("doesn't make the case");
        assertThat(flat(run.out())).containsSubsequence("2 attempts left", "1 attempt left", "Case lost", "Score: 0");
    }

    @Test
    void theAnswerWaitsForTheEnd() {
        String motive = CASE.at("/answer/motive").asText();
        String tour = "story\ncast\nglossary\nfiles\nread all\nclues\ngrid\nboard\nhelp\nhint\n";

        Run left = play(tour + "give\nquit\ngive up");

        assertThat(flat(left.out())).doesNotContain(motive, "Culprit", "Score:");
        assertThat(left.out().lines()).allMatch(line -> line.length() <= 80);
        assertThat(left.err()).isEqualToIgnoringNewLines("to end the game and see the answer, type give up");
        assertThat(flat(play(tour + "GIVE UP").out())).contains(motive, "Score: 0");
    }

    @Test
    void aStagedFileIsUnseenUntilItsOwnerIsConfronted() {
        JsonNode staged = record("--seed tuesday --staged");
        JsonNode held =
                staged.at("/layout/files").get(staged.at("/layout/files").size() - 1);
        String id = held.path("id").asText();
        String owner = items(staged, 0).get(held.at("/author/index").asInt());
        String secret = rowOf(staged, owner).path("secret").asText();
        String valence = staged.at("/puzzle/categories/1/attributes/valence")
                .get(items(staged, 1).indexOf(secret))
                .asText();
        String stance = Map.of("perpetrator", "accuse", "victim", "comfort", "witness", "question")
                .get(valence);
        String confront = "confront " + owner + " about " + secret + " ";
        String look = "files\nread all\nclues\n";

        Run run = Run.withInput(
                look + confront + (valence.equals("victim") ? "acc" : "com") + "\n" + look + confront + stance + "\n"
                        + look + "give up",
                "play --seed tuesday --staged".split(" ", -1));

        String[] halves = run.out().split("Now open to read", -1);
        assertThat(halves).hasSize(2);
        String clue = "[" + (held.at("/clues/0").asInt() + 1) + "]";
        assertThat(halves[0]).contains("2 attempts left").doesNotContain(id, clue);
        assertThat(halves[1]).contains(id + ". ", clue);
        assertThat(run.err()).isEmpty();
    }

    @Test
    void marksOnOneLineAreOneMoveAndSnapshotsKeepTheHistory() {
        String marks =
                "is " + SUSPECTS.get(0) + " " + PLACES.get(1) + "; " + SUSPECTS.get(0) + " not " + SECRETS.get(2);
        String marked = "│       x    │ ·  O  ·  · │";
        String blank = "│            │            │";

        assertThat(firstRow(marks)).isEqualTo(marked);
        assertThat(firstRow(marks, "undo")).isEqualTo(blank);
        assertThat(firstRow(marks + "; is nobody nowhere")).isEqualTo(blank);
        assertThat(firstRow(marks, "undo", "save Plan A", "note drops the redo", "restore plan a", "redo"))
                .isEqualTo(marked);
        assertThat(firstRow(marks, "clear " + SUSPECTS.get(0) + " " + PLACES.get(1) + " " + SECRETS.get(2)))
                .isEqualTo(blank);
    }

    @Test
    void aMarkKeepsALabel() {
        String pair = SUSPECTS.get(0) + " " + PLACES.get(0);

        Run run = play("link " + pair + " seen, perhaps", "is " + pair, "clear " + pair, "note it is odd", "board");

        assertThat(afterLast("> board", run.out())).contains("seen, perhaps", "it is odd");
    }

    @Test
    void aRecordCannotCommandTheTerminal() throws IOException {
        String file = write(changed("/story", story -> story.put("title", "A\033[2Jcase")));

        assertThat(Run.of("play " + file).out()).startsWith("A?[2Jcase");
    }

    @Test
    void aSlipGetsTheNearestNameAndTheGameGoesOn() {
        Run run = play("\uFEFFgird\r\n\r\n# a comment\r\nis " + SUSPECTS.get(0) + "x " + PLACES.get(0), "undo", "fi");

        assertThat(run.err().lines())
                .containsExactly(
                        "no command \"gird\"; did you mean \"grid\"?",
                        "no name \"" + SUSPECTS.get(0).toLowerCase(Locale.ROOT) + "x\"; did you mean \""
                                + SUSPECTS.get(0) + "\"?",
                        "There is no move to undo.");
        assertThat(afterLast("> fi", run.out())).contains("f1");
        assertThat(play("x".repeat(2_001)).err()).contains("limit of 2000");
    }

    @Test
    void hintsClimbATierUntilTheNextMove() {
        Run run = play("hint", "hint", "hint", "hint", "apply", "hint");

        assertThat(run.out().lines().filter(line -> line.startsWith("Hint ")).map(line -> line.charAt(5)))
                .containsExactly('1', '2', '3', '3', '1');
    }

    @Test
    void aRecordIsPickedFromAFile() throws IOException {
        JsonNode other = record("--seed friday --liar");
        String file = write(CASE + "\n" + other + "\n");

        assertThat(Run.withInput("", "play", file).out()).isEqualTo(play().out());
        assertThat(Run.withInput("", "play", file, "--number", "2", "--guided").out())
                .startsWith(other.at("/story/title").asText());
        assertThat(Run.of("play " + file + " --number 3").err()).contains("ends after record 2");
        assertThat(Run.of("play " + file + " --size 5").err()).contains("--size: describes a new puzzle");
        assertThat(Run.of("play --staged --guided").err()).contains("--guided: doesn't go with a staged case");
    }

    @Test
    void aBareOrDamagedRecordIsRefusedBeforePlay() throws IOException {
        assertRefused(record("--no-story").toString(), "bare puzzle");
        assertRefused(CASE.toString().substring(0, 300), "malformed JSON");
        assertRefused(changed("", record -> record.remove("answer")), "answer: missing");
        assertRefused(changed("", record -> record.put("candidate", "x")), "candidate: expected a whole number");
        assertRefused(changed("/answer", answer -> answer.put("culprit", "Nobody")), "answer is not the puzzle's");
        assertRefused(changed("/story", story -> story.remove("plot")), "story.plot: the record is damaged");
        assertRefused(changed("/story/files/0", file -> file.put("text", "Torn.")), "story.files[0]: the record");
        assertRefused(
                changed(
                        "/story",
                        story -> ((ObjectNode) story.findParent("start"))
                                .put("start", 0)
                                .put("end", 1)),
                "story.files: the words marked c");
    }

    @Test
    void anEditorsOwnTagDoesNotStopPlay() throws IOException {
        String file = write(changed("", record -> record.withArray("tags").add("SATURDAY")));

        assertThat(Run.withInput("", "play", file).out()).isEqualTo(play().out());
    }

    private void assertRefused(String content, String message) throws IOException {
        Run run = Run.withInput("give up", "play", write(content));
        assertThat(run.status()).isEqualTo(Exit.WANTING);
        assertThat(run.err()).contains(message).doesNotContain("Exception");
        assertThat(run.out()).isEmpty();
    }

    private static String changed(String pointer, Consumer<ObjectNode> change) {
        JsonNode copy = CASE.deepCopy();
        change.accept((ObjectNode) copy.at(pointer));
        return copy.toString();
    }

    private String write(String content) throws IOException {
        return Files.writeString(folder.resolve("cases.jsonl"), content).toString();
    }

    private static String firstRow(String... commands) {
        String out = play(Stream.concat(Stream.of(commands), Stream.of("grid")).toArray(String[]::new))
                .out();
        return afterLast(SUSPECTS.get(0), out).lines().findFirst().orElseThrow().strip();
    }

    private static Run play(String... commands) {
        return Run.withInput(String.join("\n", commands), "play", "--seed", "tuesday");
    }

    private static JsonNode record(String options) {
        return Run.of("generate case --json " + options).records().get(0);
    }

    private static List<String> items(JsonNode record, int category) {
        return record.at("/puzzle/categories/" + category + "/items")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    private static JsonNode rowOf(JsonNode record, String suspect) {
        return record.at("/answer/solution")
                .valueStream()
                .filter(row -> row.path("suspect").asText().equals(suspect))
                .findFirst()
                .orElseThrow();
    }

    private static String afterLast(String marker, String text) {
        assertThat(text).contains(marker);
        return text.substring(text.lastIndexOf(marker) + marker.length());
    }

    private static String flat(String text) {
        return text.replaceAll("\\s+", " ");
    }
}
