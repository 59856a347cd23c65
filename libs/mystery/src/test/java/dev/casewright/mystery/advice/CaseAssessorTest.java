package dev.casewright.mystery.advice;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.Ruling;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.Cases;
import dev.casewright.mystery.Table;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.confront.Stance;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaseAssessorTest {
    private static final Item AMES = new Item(0, 0);

    private final Table table = new Table(Cases.attic());

    @ParameterizedTest
    @CsvSource({
        "3,2,easy,10",
        "6,2,hard,5",
        "8,2,expert,3",
        "4,3,easy,10",
        "4,3,medium,20",
        "4,3,hard,5",
        "4,3,expert,10",
        "5,4,medium,3",
        "5,4,expert,3",
        "8,5,medium,1"
    })
    void aPlayerWhoOnlyFollowsHintsWins(int size, int categories, String grade, int games) {
        winByHints("{'size': %d, 'categories': %d, 'grade': '%s'}".formatted(size, categories, grade), games);
    }

    @ParameterizedTest
    @CsvSource({"4,3,easy", "4,3,medium", "4,3,hard", "4,3,expert", "6,2,medium", "5,4,medium"})
    void aPlayerWhoOnlyFollowsHintsCatchesALiar(int size, int categories, String grade) {
        winByHints("{'liar': true, 'size': %d, 'categories': %d, 'grade': '%s'}".formatted(size, categories, grade), 4);
    }

    @ParameterizedTest
    @CsvSource({
        "3,2,easy,false",
        "4,3,easy,false",
        "4,3,medium,false",
        "4,3,hard,false",
        "4,3,expert,false",
        "6,2,medium,false",
        "5,4,medium,false",
        "5,3,expert,false",
        "4,3,medium,true",
        "5,4,medium,true"
    })
    void aPlayerWhoOnlyFollowsHintsWinsAStagedCase(int size, int categories, String grade, boolean liar) {
        winByHints(
                "{'staged': true, 'size': %d, 'categories': %d, 'grade': '%s', 'liar': %b}"
                        .formatted(size, categories, grade, liar),
                4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "{'grade': 'expert'}", "{'liar': true}", "{'size': 5, 'categories': 4}"})
    void aPlayerWhoOnlyFollowsHintsWinsAGuidedGame(String options) {
        for (int candidate = 0; candidate < 4; candidate++) {
            PuzzleRecord record = Cases.told(Cases.draw(options, candidate));
            assertThat(followHints(
                                    new Table(record, true),
                                    CaseRecord.of(record).puzzle())
                            .outcome())
                    .isEqualTo(Ruling.Outcome.WON);
        }
    }

    @Test
    void aRedHerringIsASpentClueOrElseAFileThatIsNoHelp() {
        int useful = ((Advice.NextStep) table.advice()).step().clues().get(0);
        Advice.RedHerring colour = (Advice.RedHerring) table.redHerring();
        assertThat(colour.clue()).isNull();
        assertThat(colour.file()).isNotEqualTo(List.of("f1", "f2", "f3", "f3").get(useful));

        table.claim("suspect:Birch", "is", "place:cellar").claim("suspect:Birch", "is", "secret:forgery");
        assertThat(table.redHerring()).isEqualTo(new Advice.RedHerring("f3", 2));
    }

    @Test
    void openCellsAreThoseThatTheProverLeavesAfterItsBookkeeping() {
        for (int candidate = 0; candidate < 20; candidate++) {
            PuzzleRecord record = Cases.told(Cases.draw("{'size': 5, 'categories': 4}", candidate));
            CaseRecord read = CaseRecord.of(record);
            Puzzle puzzle = read.puzzle();
            List<Mark> marks = Prover.prove(puzzle, Budget.standard()).steps().stream()
                    .flatMap(step -> step.concludes().stream())
                    .toList();
            List<Mark> claims =
                    Dice.of("claims", candidate, "test").shuffled(marks).subList(0, 3 * candidate);
            Table game = new Table(record);
            claims.forEach(mark -> claim(game, puzzle, mark));

            assertThat(game.metrics()).containsEntry("accuracy", 1.0).containsEntry("open_cells", (double)
                    Prover.look(puzzle, claims, Budget.standard()).openCells());
        }
    }

    private static void winByHints(String options, int games) {
        for (int candidate = 0; candidate < games; candidate++) {
            PuzzleRecord record = Cases.told(Cases.draw(options, candidate));
            Puzzle puzzle = CaseRecord.of(record).puzzle();
            Table game = new Table(record);
            // Every other game starts from guesses, most of them wrong, which the hints must first undo.
            Dice dice = Dice.of("guesses", candidate, "test");
            for (int guess = 0; guess < 5 * (candidate % 2); guess++) {
                claim(game, puzzle, new Mark(dice.pick(puzzle.itemsOf(0)), dice.pick(puzzle.itemsOf(1)), dice.flip()));
            }
            assertThat(followHints(game, puzzle).outcome()).isEqualTo(Ruling.Outcome.WON);
        }
    }

    @Test
    void aWrongClaimComesBeforeAnythingElse() {
        table.claim("suspect:Ames", "is", "place:attic")
                .claim("suspect:Ames", "is", "secret:debt")
                .link("file:f1", "suspect:Ames");
        assertThat(table.advice()).isEqualTo(new Advice.Accuse(AMES));
        table.claim("place:library", "not", "suspect:Cole");
        assertThat(table.advice()).isEqualTo(new Advice.WrongClaim(new Mark(new Item(0, 2), new Item(2, 2), false)));
    }

    @Test
    void onceTheGridHasEnoughHintsNameTheClaimAndTheFile() {
        table.claim("suspect:Ames", "is", "place:attic")
                .claim("suspect:Birch", "is", "secret:forgery")
                .claim("suspect:Cole", "is", "secret:theft");
        assertThat(table.advice()).isEqualTo(new Advice.MakeClaim(new Mark(AMES, new Item(1, 0), true)));
        table.claim("suspect:Ames", "is", "secret:debt").link("file:f3", "suspect:Ames");
        assertThat(table.advice()).isIn(new Advice.LinkFile("f1", AMES), new Advice.LinkFile("f2", AMES));
    }

    @Test
    void measuresProgressAndIdleLinksApart() {
        assertThat(table.metrics())
                .isEqualTo(Map.of("density", 0.0, "notes", 0.0, "coverage", 0.0, "accuracy", 1.0, "open_cells", 27.0));
        table.claim("witness:Pugh", "is", "place:cellar").claim("suspect:Ames", "is", "suspect:Cole");
        assertThat(table.metrics())
                .isEqualTo(Map.of(
                        "density", 2.0 / 156, "notes", 2.0, "coverage", 0.0, "accuracy", 1.0, "open_cells", 27.0));
        table.claim("suspect:Ames", "is", "place:attic").claim("suspect:Cole", "is", "secret:debt");
        assertThat(table.metrics())
                .isEqualTo(Map.of(
                        "density", 4.0 / 156, "notes", 2.0, "coverage", 1.0 / 3, "accuracy", 0.5, "open_cells", 22.0));
        table.claim("suspect:Ames", "is", "secret:debt").link("file:f2", "suspect:Ames");
        assertThat(table.metrics()).containsEntry("coverage", 1.0);
    }

    @Test
    void evidenceIsNoProgressUntilTheCulpritIsKnown() {
        assertThat(table.link("file:f1", "suspect:Ames").metrics()).containsEntry("coverage", 0.0);
    }

    @Test
    void aPositionHoldsNoLabelsStoryOrAnswer() {
        table.move("{'type': 'link', 'from': 'suspect:Ames', 'to': 'place:attic', 'claim': 'is', 'label': 'private'}");
        assertThat(Json.text(table.match().position())).doesNotContain("private", "Pugh", "solution", "the-seed");
    }

    private static Ruling followHints(Table game, Puzzle puzzle) {
        for (int hint = 0; hint < 1_000; hint++) {
            Advice advice = game.advice();
            if (advice instanceof Advice.WrongClaim wrong) {
                claim(game, puzzle, wrong.claim().opposite());
            } else if (advice instanceof Advice.NextStep next) {
                List<String> files = game.match()
                        .position()
                        .path("files")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList();
                assertThat(game.openFiles())
                        .containsAll(
                                next.step().clues().stream().map(files::get).toList());
                next.step().concludes().forEach(mark -> claim(game, puzzle, mark));
            } else if (advice instanceof Advice.Confront confront) {
                Ruling ruling = game.confront(
                        puzzle.nameOf(confront.suspect()),
                        puzzle.nameOf(confront.secret()),
                        Stance.forSecret(puzzle, confront.secret()));
                assertThat(ruling.reply().path("opened")).hasSize(1);
            } else if (advice instanceof Advice.MakeClaim make) {
                claim(game, puzzle, make.claim());
            } else if (advice instanceof Advice.LinkFile link) {
                game.link("file:" + link.file(), puzzle.referenceTo(link.suspect()));
            } else {
                return game.accuse("{'culprit': '" + puzzle.nameOf(((Advice.Accuse) advice).suspect()) + "'}");
            }
        }
        throw new AssertionError("the hints go round in a circle");
    }

    private static void claim(Table game, Puzzle puzzle, Mark mark) {
        game.claim(puzzle.referenceTo(mark.a()), mark.together() ? "is" : "not", puzzle.referenceTo(mark.b()));
    }
}
