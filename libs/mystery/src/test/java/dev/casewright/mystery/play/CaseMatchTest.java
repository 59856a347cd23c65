package dev.casewright.mystery.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.RefusedException;
import dev.casewright.kinds.Ruling;
import dev.casewright.mystery.Cases;
import dev.casewright.mystery.Table;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseMatchTest {
    private static final String WRONG_MOTIVE =
            "{'culprit': 'Ames', 'row': {'secret': 'theft', 'place': 'attic'}, 'evidence': ['f1']}";

    private final Table table = new Table(Cases.attic());

    @Test
    void anOpenGameShowsOnlyWhatIsAllowed() {
        ObjectNode view = table.match().view(false);
        assertThat(view.fieldNames())
                .toIterable()
                .containsExactly("puzzle", "story", "board", "attemptsLeft", "staged", "guided", "confrontations");
        assertThat(view.get("puzzle").fieldNames()).toIterable().containsExactly("categories", "culprit");
        assertThat(table.match().view(true).at("/answer/culprit").asText()).isEqualTo("Ames");

        PuzzleRecord otherAnswer = Cases.altered(Cases.attic(), json -> {
            json.put("id", "other").put("seed", "other").withObject("/answer").put("culprit", "Cole");
            json.withObject("/story").put("smuggled", "Cole");
        });
        assertThat(new Table(otherAnswer).match().view(false)).isEqualTo(view);
    }

    @Test
    void aRowMayBeClaimedThroughItsOwnItems() {
        table.claim("place:attic", "is", "suspect:Ames")
                .claim("secret:debt", "is", "place:attic")
                .link("suspect:Ames", "file:f2");
        Ruling ruling = table.accuse("{'culprit': 'ames'}");
        assertThat(ruling.outcome()).isEqualTo(Ruling.Outcome.WON);
        assertThat(ruling.edit()).isEqualTo(Edit.NONE);
        assertThat(ruling.reply()).isEqualTo(Cases.json("{'correct': true, 'attemptsLeft': 3}"));
    }

    @Test
    void theRowAndEvidenceAreLinkedFirstAndSpareFilesDoNoHarm() {
        table.move("{'type': 'link', 'from': 'suspect:Ames', 'to': 'place:attic', 'claim': 'is', 'label': 'seen'}");
        Ruling ruling = table.accuse("""
                {'culprit': 'suspect:Ames', 'row': {'suspect': 'Ames', 'Secret': 'debt', 'place': 'attic'},
                 'evidence': ['f1', 'file:f1', 'file:f3']}""");
        assertThat(ruling.outcome()).isEqualTo(Ruling.Outcome.WON);
        assertThat(ruling.edit().changes()).hasSize(3);
        assertThat(table.links().findValuesAsText("label")).hasSize(4).contains("seen");
    }

    @Test
    void anInadmissibleAccusationSaysWhatIsMissingAlikeForTheGuiltyAndTheInnocent() {
        for (String name : List.of("Ames", "Birch")) {
            assertThatThrownBy(() -> table.accuse("{'culprit': '" + name + "', 'row': {'place': 'cellar'}}"))
                    .isInstanceOf(RefusedException.class)
                    .hasMessage(("The board doesn't make the case yet. No \"is\" claim gives X any secret."
                                    + " The culprit goes with place:attic, and no \"is\" claim joins that to X."
                                    + " No file is linked to X as evidence.")
                            .replace("X", name));
        }
    }

    @Test
    void aRowWithTwoItemsOfACategoryIsInadmissible() {
        table.claim("suspect:Birch", "is", "place:attic");
        assertThatThrownBy(() -> table.accuse(WRONG_MOTIVE))
                .hasMessageContaining("more than one suspect in the row of Ames: Ames, Birch");
    }

    @Test
    void aRowWithAClaimAgainstItIsInadmissible() {
        table.claim("secret:theft", "not", "place:attic");
        assertThatThrownBy(() -> table.accuse(WRONG_MOTIVE))
                .hasMessageContaining("between secret:theft and place:attic goes against");
    }

    @Test
    void theRightRowWithTheWrongFileCostsNothing() {
        String accusation = "{'culprit': 'Ames', 'row': {'secret': 'debt', 'place': 'attic'}, 'evidence': ['%s']}";
        assertThatThrownBy(() -> table.accuse(accusation.formatted("f3")))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo("better-evidence"));
        assertThat(table.accuse(accusation.formatted("f2")).reply())
                .isEqualTo(Cases.json("{'correct': true, 'attemptsLeft': 3}"));
    }

    @Test
    void theThirdWrongAccusationLoses() {
        assertThat(table.accuse(WRONG_MOTIVE).reply()).isEqualTo(Cases.json("{'correct': false, 'attemptsLeft': 2}"));
        assertThat(table.accuse(WRONG_MOTIVE).outcome()).isEqualTo(Ruling.Outcome.PLAYING);
        assertThat(table.accuse(WRONG_MOTIVE).outcome()).isEqualTo(Ruling.Outcome.LOST);
    }

    @Test
    void aPlainMatchingHasOneAttempt() {
        Table matching = new Table(Cases.told(Cases.draw("{'categories': 2}", 0)));
        assertThat(matching.match().view(false).get("attemptsLeft").intValue()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                               | culprit: missing
            {'culprit': 'Amis'}                              | culprit: no suspect "Amis"; did you mean "Ames"?
            {'culprit': 'Ames', 'row': {'plaice': 'attic'}}  | row: no category "plaice"; did you mean "place"?
            {'culprit': 'Ames', 'row': {'place': 'debt'}}    | row.place: no place "debt"; the choices are attic, cellar, library
            {'culprit': 'Ames', 'row': {'suspect': 'Cole'}}  | row: is the row of Cole, but the accused is Ames
            {'culprit': 'Ames', 'evidence': ['f1', 'f9']}    | evidence[1]: no file "f9"
            {'culprit': 'Ames', 'evidence': 'f1'}            | evidence: expected a list
            """)
    void refusesAMalformedAccusation(String request, String message) {
        assertThatThrownBy(() -> table.accuse(request))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aGameNeedsAStory() {
        assertThatThrownBy(() -> Table.REFEREE.setUp(Field.root(Cases.json("{'story': false}"))))
                .hasMessageStartingWith("story: a game needs");
    }
}
