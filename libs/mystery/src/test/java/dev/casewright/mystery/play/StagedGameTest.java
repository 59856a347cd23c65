package dev.casewright.mystery.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.RefusedException;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Ruling;
import dev.casewright.kinds.Tally;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.search.Solver;
import dev.casewright.mystery.Cases;
import dev.casewright.mystery.Table;
import dev.casewright.mystery.advice.Advice;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.OpenClues;
import dev.casewright.mystery.confront.Stance;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StagedGameTest {
    private final PuzzleRecord record = Cases.told(Cases.draw("{'staged': true, 'size': 5, 'categories': 3}", 0));
    private final CaseRecord read = CaseRecord.of(record);
    private final Puzzle puzzle = read.puzzle();
    private final List<Layout.Entry> withheld =
            read.layout().files().stream().filter(file -> file.stage() > 0).toList();
    private final Table table = new Table(record);

    @ParameterizedTest
    @CsvSource({"3,2,1", "4,3,1", "5,3,2", "6,2,2", "6,4,2"})
    void eachStageCanBeReachedAndNoneCanBeSkipped(int size, int categories, int stages) {
        for (int candidate = 0; candidate < 5; candidate++) {
            PuzzleRecord drawn =
                    Cases.draw("{'staged': true, 'size': %d, 'categories': %d}".formatted(size, categories), candidate);
            CaseRecord staged = CaseRecord.of(drawn);
            List<Item> row = CaseRecord.culpritRow(staged.puzzle(), staged.solution());
            assertThat(Roles.load(Certifier.class).of("case").objection(drawn)).isEmpty();
            assertThat(staged.layout().files())
                    .filteredOn(file -> file.stage() > 0)
                    .hasSize(stages)
                    .allSatisfy(file -> {
                        Item owner = ownerOf(file);
                        List<Clue> open = staged.layout().files().stream()
                                .filter(other -> other.stage() < file.stage())
                                .flatMap(other -> other.clues().stream())
                                .map(staged.puzzle().clues()::get)
                                .toList();
                        List<Solution> possible =
                                Solver.solutions(staged.puzzle().withClues(open), 100_000, Budget.UNLIMITED);

                        assertThat(row).doesNotContain(owner);
                        assertThat(possible)
                                .allMatch(solution -> solution.partnerOf(owner, 1)
                                        .equals(staged.solution().partnerOf(owner, 1)));
                        assertThat(possible)
                                .anyMatch(solution -> !CaseRecord.culpritRow(staged.puzzle(), solution)
                                        .equals(row));
                    });
        }
    }

    @Test
    void theCertifierRefusesAStageThatIsNotFair() {
        int culprit = CaseRecord.culpritRow(puzzle, read.solution()).get(0).index();
        String author = "/layout/files/" + (read.layout().files().size() - 2) + "/author";
        Function<Integer, Optional<String>> withOwner = owner -> Roles.load(Certifier.class)
                .of("case")
                .objection(Cases.altered(
                        Cases.draw("{'staged': true, 'size': 5, 'categories': 3}", 0),
                        json -> json.withObject(author).put("index", owner)));

        assertThat(withOwner.apply(culprit))
                .contains("the withheld files don't each have an innocent owner of their own");
        assertThat(IntStream.range(0, 5).boxed().flatMap(owner -> withOwner.apply(owner).stream()))
                .contains("the files that are open before stage 1 don't prove its owner's secret");
    }

    @Test
    void aRightConfrontationOpensItsOwnersFileInAnyOrder() {
        Layout.Entry second = withheld.get(1);
        assertThat(Json.text(table.match().view(false)))
                .doesNotContain('"' + second.id() + '"', "file:" + second.id(), "stage\"");
        assertThatThrownBy(() -> table.link("file:" + second.id(), "witness:Pugh"))
                .isInstanceOf(BadInputException.class);

        Ruling ruling = confrontRightly(ownerOf(second));

        assertThat(ruling.reply().path("opened")).containsExactly(Json.tree(second.id()));
        assertThat(ruling.reply().path("attemptsLeft").asInt()).isEqualTo(3);
        assertThat(table.openFiles())
                .contains(second.id())
                .doesNotContain(withheld.get(0).id());
        assertThatThrownBy(() -> confrontRightly(ownerOf(second))).isInstanceOf(RefusedException.class);
    }

    @Test
    void wrongOnesCostAttemptsSayAlikeAndAreExplainedAfterwards() {
        Item owner = ownerOf(withheld.get(0));
        Item secret = read.solution().partnerOf(owner, 1);
        Item other = new Item(1, (secret.index() + 1) % 5);
        Stance wrong = Stance.forSecret(puzzle, secret) == Stance.ACCUSE ? Stance.COMFORT : Stance.ACCUSE;

        Ruling badStance = table.confront(puzzle.nameOf(owner), puzzle.nameOf(secret), wrong);
        Ruling badSecret = table.confront(puzzle.nameOf(owner), puzzle.nameOf(other), Stance.forSecret(puzzle, other));
        Ruling last = table.confront(puzzle.nameOf(owner), puzzle.nameOf(other), wrong);

        assertThat(badSecret.reply()).isEqualTo(badStance.reply().deepCopy().put("attemptsLeft", 1));
        assertThat(last.outcome()).isEqualTo(Ruling.Outcome.LOST);
        JsonNode attempts = table.match()
                .debrief(new Tally(Ending.OUT_OF_ATTEMPTS, Duration.ZERO, List.of()))
                .at("/debrief/attempts");
        assertThat(attempts.at("/0/account").asText())
                .contains("stance should have been "
                        + Stance.forSecret(puzzle, secret).label());
        assertThat(attempts.at("/1/account").asText()).contains(puzzle.nameOf(other), puzzle.nameOf(secret));
        boolean alike = puzzle.categories().get(1).attributes().values().stream()
                .anyMatch(column -> column.get(secret.index()).equals(column.get(other.index())));
        assertThat(attempts.at("/1/nearMiss").asBoolean()).isEqualTo(alike);
    }

    @Test
    void aFalseClaimThatTheOpenFilesDontRefuteIsNotCalledWrong() {
        Puzzle open = OpenClues.without(
                puzzle, withheld.stream().flatMap(file -> file.clues().stream()).toList());
        Solution rival = Solver.solutions(open, 2, Budget.UNLIMITED).stream()
                .filter(solution -> !solution.equals(read.solution()))
                .findFirst()
                .orElseThrow();
        Advice before = table.advice();
        Mark guess = puzzle.itemsOf(0).stream()
                .flatMap(suspect ->
                        Stream.of(1, 2).map(category -> new Mark(suspect, rival.partnerOf(suspect, category), true)))
                .filter(mark -> !read.solution().agreesWith(mark))
                .findFirst()
                .orElseThrow();

        table.claim(puzzle.referenceTo(guess.a()), "is", puzzle.referenceTo(guess.b()));

        assertThat(table.advice()).isEqualTo(before);
        assertThat(table.metrics()).containsEntry("accuracy", 1.0);
        withheld.forEach(file -> confrontRightly(ownerOf(file)));
        assertThat(table.advice()).isEqualTo(new Advice.WrongClaim(guess));
    }

    private Ruling confrontRightly(Item suspect) {
        Item secret = read.solution().partnerOf(suspect, 1);
        return table.confront(puzzle.nameOf(suspect), puzzle.nameOf(secret), Stance.forSecret(puzzle, secret));
    }

    private static Item ownerOf(Layout.Entry file) {
        return new Item(0, file.author().index());
    }
}
