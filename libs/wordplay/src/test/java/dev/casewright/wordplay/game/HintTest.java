package dev.casewright.wordplay.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Narrator;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Exchange;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.tiles.Rack;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HintTest {
    private static final Assessor ASSESSOR = new WordplayAssessor();

    @Test
    void theTiersGiveTheAreaThenTheLengthThenTheFirstLetter() {
        List<Narrator.Hint> hints = tiers(Table.CAT.place("I8", "TAXES"));

        assertThat(hints.get(2).text())
                .isEqualTo("Look at the bottom middle of the board: rows 11 to 15, columns F to J."
                        + " The word has 5 letters, and takes 4 of your tiles."
                        + " It starts with T in row 8, column I, and reads down.");
        assertThat(hints)
                .map(hint -> Field.root(hint.details()).memberNames())
                .containsExactly(
                        List.of("type", "area"),
                        List.of("type", "area", "length", "count"),
                        List.of("type", "area", "length", "count", "letter", "across", "start"));
        assertThat(hints.get(0).text()).endsWith("F to J.");
        assertThat(hints.get(1).text()).endsWith("your tiles.");
    }

    @Test
    void anExchangeHasTiersToo() {
        assertThat(tiers(new Exchange(Rack.of("VUV"))))
                .map(hint -> hint.details().toString().replace("\"", ""))
                .containsExactly("{type:exchange}", "{type:exchange,count:3}", "{type:exchange,count:3,letter:U}");
    }

    @Test
    void adviceIsOfTheBestPlayAndARedHerringOfAnAreaThatItLeavesAlone() {
        Table table = new Table(Table.CAT, "AESTUVX");
        Play best = table.problem.answer();

        assertThat(ASSESSOR.advise(table.match().position())).isEqualTo(Json.tree(Written.of(best)));
        Placement decoy = (Placement) WordplayAssessor.decoy(table.all()).orElseThrow();
        assertThat(Area.of(decoy).isTouchedBy(best)).isFalse();
        assertThat(Area.of((Placement) best).isTouchedBy(best)).isTrue();
    }

    private static List<Narrator.Hint> tiers(Play play) {
        return IntStream.rangeClosed(1, 3)
                .mapToObj(tier -> WordplayNarrator.hint(Table.CAT, Json.tree(Written.of(play)), tier))
                .toList();
    }
}
