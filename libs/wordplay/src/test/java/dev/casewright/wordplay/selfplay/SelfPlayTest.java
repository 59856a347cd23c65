package dev.casewright.wordplay.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.notation.GameLog;
import dev.casewright.wordplay.notation.Gcg;
import dev.casewright.wordplay.notation.Turn;
import dev.casewright.wordplay.words.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SelfPlayTest {
    /** Any two letters are a word, alone or before E, S or T. Common words have three letters and begin with A to M. */
    private static final Lexicon SHORT_WORDS = shortWords();

    private static Lexicon shortWords() {
        List<String> letters =
                IntStream.rangeClosed('A', 'Z').mapToObj(Character::toString).toList();
        List<String> twos = letters.stream()
                .flatMap(first -> letters.stream().map(first::concat))
                .toList();
        List<String> threes = twos.stream()
                .flatMap(two -> Stream.of("E", "S", "T").map(two::concat))
                .toList();
        return Lexicon.of(
                "SHORT",
                Stream.concat(twos.stream(), threes.stream()).toList(),
                threes.stream().filter(word -> word.charAt(0) <= 'M').toList());
    }

    @Test
    void aGameReadsBackFromItsGcgWithNoScoreInDoubt() {
        for (Bot bot : Bot.values()) {
            GameLog game = SelfPlay.play(SHORT_WORDS, bot, "seed", 0);
            GameLog read = Gcg.read(Gcg.write(game));

            assertThat(read.warnings()).isEmpty();
            assertThat(read.turns()).isEqualTo(game.turns()).allMatch(Turn::wholeRack);
        }
    }

    @Test
    void withNothingToPlayTheBotsExchangeSixTimesAndLoseTheirRacks() {
        Lexicon hopeless = Lexicon.of("HOPELESS", List.of("QQQQQ"), List.of("QQQQQ"));
        GameLog game = SelfPlay.play(hopeless, Bot.HASTY_BOT, "seed", 0);

        assertThat(game.turns()).hasSize(6).allMatch(turn -> turn.played() instanceof Play.Exchange);
        assertThat(List.of(game.score(0), game.score(1))).allMatch(score -> score < 0);
        assertThat(Gcg.read(Gcg.write(game)).warnings()).isEmpty();
    }

    @Test
    void eachBotKeepsToItsVocabulary() {
        assertThat(wordsOf(Bot.HASTY_BOT)).anyMatch(word -> word.matches("[N-Z].."));
        assertThat(wordsOf(Bot.LEVEL4_COMMON_WORD_BOT)).isNotEmpty().allMatch(word -> word.matches("[A-M].."));
        assertThat(wordsOf(Bot.COMMON_WORD_PLUS_TWOS_BOT))
                .allMatch(word -> word.matches("..|[A-M].."))
                .anyMatch(word -> word.length() == 2);
    }

    @Test
    void seedNumberAndBotDecideTheGameAndItsId() {
        GameLog game = SelfPlay.play(SHORT_WORDS, Bot.HASTY_BOT, "seed", 1);
        List<GameLog> games = List.of(
                game,
                SelfPlay.play(SHORT_WORDS, Bot.HASTY_BOT, "seed", 2),
                SelfPlay.play(SHORT_WORDS, Bot.HASTY_BOT, "other", 1),
                SelfPlay.play(SHORT_WORDS, Bot.LEVEL4_COMMON_WORD_BOT, "seed", 1));

        assertThat(Gcg.write(SelfPlay.play(SHORT_WORDS, Bot.HASTY_BOT, "seed", 1)))
                .isEqualTo(Gcg.write(game));
        assertThat(games).extracting(GameLog::id).doesNotHaveDuplicates();
        assertThat(games).extracting(GameLog::turns).doesNotHaveDuplicates();
    }

    private static List<String> wordsOf(Bot bot) {
        List<String> words = new ArrayList<>();
        for (Turn turn : SelfPlay.play(SHORT_WORDS, bot, "seed", 0).turns()) {
            if (turn.played() instanceof Play.Placement placement) {
                turn.position()
                        .board()
                        .wordsFormed(placement)
                        .forEach(word -> words.add(word.letters().toUpperCase(Locale.ROOT)));
            }
        }
        return words;
    }
}
