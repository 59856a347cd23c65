package dev.casewright.wordplay.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GcgFilesTest {
    private static final String GAME = """
            #player1 zoë Zoë Ødegård
            #player2 ben Ben
            #lexicon NWL23
            #title Club night: CHARTED wins
            #description Two lines,
            the second unmarked
            #id org.example 42
            #style plain
            >zoë: ACEHRST 8D CHART +26 26
            #note Ben has TONE next,

            > or so I thought
            #1 choice: TONE
            #note A second note
            >ben: EILNOUU H8 .ONE +4 4
            """;
    private static final String UTF_8 = "#character-encoding UTF-8\n";

    @Test
    void encodingsAndLineEndsChangeNothing() {
        String expected = Gcg.write(Gcg.read(GAME));
        assertThat(expected).contains("#player1 zoë Zoë Ødegård\n", "#lexicon NWL23\n");

        for (String end : List.of("\n", "\r\n", "\r", " \r\r\n")) {
            assertThat(List.of(
                            GAME.replace("\n", end).getBytes(StandardCharsets.ISO_8859_1),
                            ("#character-encoding ISO-8859-1\n" + GAME)
                                    .replace("\n", end)
                                    .getBytes(StandardCharsets.ISO_8859_1),
                            (UTF_8 + GAME).replace("\n", end).getBytes(StandardCharsets.UTF_8),
                            ("\uFEFF" + UTF_8 + GAME).replace("\n", end).getBytes(StandardCharsets.UTF_8),
                            ("\uFEFF" + GAME).replace("\n", end).getBytes(StandardCharsets.UTF_8)))
                    .allSatisfy(file -> assertThat(Gcg.write(Gcg.read(file))).isEqualTo(expected));
        }
    }

    @Test
    void theIdComesFromTheMovesAlone() {
        // UTF-8 that isn't declared garbles the names.
        String id = Gcg.read(GAME.getBytes(StandardCharsets.UTF_8)).id();

        assertThat(id)
                .matches("gcg-[0-9a-f]{20}")
                .isEqualTo(Games.after(">ben: UUONLIE h8 TONE +4 4").id());
        assertThat(Gcg.read(GAME.replace(".ONE", ".OIL")).id()).isNotEqualTo(id);
        assertThat(Gcg.read(GAME.replace("EILNOUU", "EILNOUV")).id()).isNotEqualTo(id);
    }

    @Test
    void notesSurviveBeingWritten() {
        GameLog game = Gcg.read(GAME);

        assertThat(game.commentary().notes())
                .isEqualTo(Map.of(
                        1, List.of("Ben has TONE next,", "> or so I thought", "#1 choice: TONE", "A second note")));
        assertThat(Gcg.read(Gcg.write(game)).commentary()).isEqualTo(game.commentary());
    }

    @Test
    void theGameBeforeATurnGivesNothingAway() {
        GameLog game = Gcg.read(GAME);

        assertThat(Gcg.writeBefore(game, game.turns().get(1))).isEqualTo("""
                #character-encoding UTF-8
                #player1 zoë Zoë Ødegård
                #player2 ben Ben
                #lexicon NWL23
                >zoë: ACEHRST 8D CHART +26 26
                #rack2 EILNOUU
                """);
    }

    @Test
    void aGameCopiedFromAWebPageMayHaveNoBreakSpaces() {
        assertThat(Gcg.write(Gcg.read(Games.OPENING.replace(' ', '\u00a0'))))
                .isEqualTo(Gcg.write(Gcg.read(Games.OPENING)));
    }

    @Test
    void namesCarryNoControlCharacters() {
        assertThat(Gcg.read("#player1 a A\u001b[2J\n#player2 b").players())
                .containsExactly(new Player("a", "A\uFFFD[2J"), new Player("b", "b"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                ">bem: EILNOUU H8 .ONE +4 4|no player is called \"bem\"; did you mean \"ben\"?",
                ">ben EILNOUU H8 .ONE +4 4|an event begins with >",
                "ben: EILNOUU H8 .ONE +4 4|an event begins with >",
                ">ben: EILNOUU H8 .ONE +4|ends with its score and the total",
                ">ben: EILNOUU H8 .ONE +4 99999999999|up to five digits",
                ">ben: EILNOUU +4 4|the move is missing",
                ">ben: EILNOUU (resign) +0 0|\"(resign)\" is not a move",
                ">ben: EILNOUU H8 .ONES +5 5|needs ENOS, which the rack EILNOUU doesn't hold",
                ">ben: EILNOUU H8 .one +1 1|a small letter is a blank",
                ">ben: EILNOUU -Q +0 0|needs Q",
                ">ben: EILNOUU -8 +0 0|1 to 7 tiles",
                ">ben: EILNOUUU - +0 0|has 8 tiles",
                ">ben: EIL*OUU - +0 0|is not a rack",
                ">ben: EILNOUU H8 LONE +4 4|H8 already holds T",
                ">ben: EILNOUU A1 ONE +9 9|touches no tile",
                ">ben: EILNOUU P8 ONE +9 9|names no square",
                ">ben: EILNOUU -- -26 -26|the last turn was not a word of this player's",
                ">ben: CCEILNO - +0 0|have 3 of C, but the English set has 2",
                ">ben: H8 .ZZ +21 21|have 2 of Z",
                "#rack2 ???|have 3 blanks",
                ">ben: ŁILNOUU - +0 0|the tile \"Ł\" is not supported",
                "#tile CH ch|the tile \"CH\" is not supported",
                "#tile-distribution french|the tile set \"french\" is not supported",
                "#lexicon FRA24|the lexicon \"FRA24\" has another language's tiles",
                "#board-layout SuperCrosswordGame|the board \"SuperCrosswordGame\" is not supported",
                "#game-type wordsmog|the variant \"wordsmog\" is not supported",
                "#player3 cy Cy|two players",
                "#player1 cy Cy|a file holds one game"
            })
    void aWrongLineIsNamedWithItsCauseEvenAfterANote(String line, String cause) {
        assertThatThrownBy(() -> Games.after("#note fine so far", line))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("line 5: ")
                .hasMessageContaining(cause);
    }

    @Test
    void whatIsNoGameSaysWhy() {
        assertRefused("", "there is no game here");
        assertRefused("<!DOCTYPE html>", "line 1: this is a web page");
        assertRefused(Games.OPENING + "oops", "line 4: \"oops\" is neither a pragma");
        assertRefused("#player1 a\n>a: - +0 0", "line 2: the line \"#player2 NICKNAME NAME\" is missing");
        assertRefused("#player1 a\n#player2 a", "line 2: both players have the nickname");
        assertRefused("#character-encoding KOI8-R\n", "line 1: the encoding \"KOI8-R\" is not supported");
        assertThatThrownBy(() -> Gcg.read(GAME.getBytes(StandardCharsets.UTF_16)))
                .hasMessageContaining("UTF-16");
    }

    @Test
    void everySizeHasALimit() {
        assertRefused("#".repeat(Gcg.MAX_BYTES + 1), "the limit for a game is 1000000 bytes");
        assertRefused(Games.PLAYERS + ">ana: - +0 0\n>ben: - +0 0\n".repeat(501), "line 1003: too many events");
        assertRefused(Games.PLAYERS + ">ana: " + "A".repeat(500), "line 3: too long");
        assertRefused("#player1 " + "a".repeat(201), "line 1: too long");
    }

    private static void assertRefused(String file, String message) {
        assertThatThrownBy(() -> Gcg.read(file.getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
