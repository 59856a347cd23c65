package dev.casewright.wordplay.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.kinds.Examiner;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.notation.Cgp;
import dev.casewright.wordplay.words.Lexicon;
import java.util.List;
import org.junit.jupiter.api.Test;

class WordplayFindingsTest {
    private static final Position OPENING = Cgp.read("15/".repeat(14) + "15 AEINRST/ 0/0 0");
    private static final Lexicon ANAGRAMS = Lexicon.of("tiny", List.of("RETAINS", "STAINER"), List.of());

    @Test
    void anyOfSeveralBestPlaysIsRight() {
        // Each word has seven places, and all but the one from 8E reach a double letter.
        Examiner.Findings findings = check(OPENING.board().place("H8", "STAINER"));

        assertThat(findings.json().path("verdict").asText()).isEqualTo("multiple");
        assertThat(findings.text()).contains("12 of the ", "is right");
        assertThat(findings.passes()).isTrue();
    }

    @Test
    void aLesserPlayGetsItsRankAndItsLoss() {
        Examiner.Findings findings = check(OPENING.board().place("8E", "RETAINS"));

        assertThat(findings.text()).contains("ranks 13, and gives up 2.0");
        assertThat(findings.passes()).isFalse();
    }

    @Test
    void anUnlistedWordIsWrongWhateverItScores() {
        Examiner.Findings findings = check(OPENING.board().place("8H", "NASTIER"));

        assertThat(findings.json().path("check").toString())
                .contains("\"holds\":false", "[\"NASTIER\"]")
                .doesNotContain("rank");
        assertThat(findings.passes()).isFalse();
    }

    private static Examiner.Findings check(Play play) {
        return WordplayFindings.of(OPENING, ANAGRAMS, play);
    }
}
