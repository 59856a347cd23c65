package dev.casewright.wordlists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.Drawer;
import dev.casewright.wordplay.puzzle.WordplayCurator;
import dev.casewright.wordplay.puzzle.WordplayDrawer;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** People share positions by seed. The leave values, the lists, the deal and the order of ties all bear on these. */
class PinnedPositionsTest {
    private static final String WHY =
            "This changes shared positions. If that is meant, raise WordplayDrawer.VERSION and pin them again";

    private final Drawer drawer = new WordplayDrawer();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HASTY_BOT                 | v1 4a623156 290/335 AAEILNV N6 V..IA 28.422
            LEVEL4_COMMON_WORD_BOT    | v1 351d107f 280/325 IILNSTV C7 VIN. 22.82
            COMMON_WORD_PLUS_TWOS_BOT | v1 4daa9115 254/359 CEILOT? N1 CLOIsTE. 72.0
            """)
    void aSeedGivesTheGameThatItAlwaysHas(String bot, String lastPosition) {
        List<PuzzleRecord> drafts = drawer.drafts(Json.object().put("bot", bot), "tuesday", 0);

        assertThat(summary(drafts.get(drafts.size() - 1))).as(WHY).isEqualTo(lastPosition);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            easy   | v1 899de978 66/14 ACDEFIM E5 DEC.AIM 45.961
            expert | v1 b136bc93 63/114 EKLSTY? H8 .YESTaLK 95.0
            """)
    void aSeedGivesTheDrawThatItAlwaysHas(String grade, String position) {
        assertThat(summary(drawer.draw(new WordplayCurator().optionsFor(grade), "tuesday", 0)))
                .as(WHY)
                .isEqualTo(position);
    }

    /** The two scores stand for every play before. */
    private static String summary(PuzzleRecord record) {
        WordplayRecord puzzle = WordplayRecord.of(record);
        return "v" + record.generator() + " " + record.id().substring(0, 8) + " "
                + puzzle.position().score() + "/" + puzzle.position().opponentScore() + " "
                + puzzle.position().rack() + " " + puzzle.answer().play() + " "
                + record.answer().get("equity");
    }
}
