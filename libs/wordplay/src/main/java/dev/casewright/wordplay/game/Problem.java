package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import dev.casewright.wordplay.words.Lexicon;
import java.util.function.Supplier;

/**
 * All that a game needs of a record. What it leaves out, such as the seed and the game so far, can't reach a player.
 *
 * @param reference the word list's
 * @param lexicon loads that list
 */
record Problem(Position position, Play answer, String grade, JsonNode reference, Supplier<Lexicon> lexicon) {
    static Problem of(PuzzleRecord stored) {
        WordplayRecord record = WordplayRecord.of(stored);
        return new Problem(
                record.position(),
                record.answer().play(),
                record.grade().label(),
                stored.options().path("lexicon"),
                record::lexicon);
    }

    Ranking ranking() {
        return Ranking.of(position, lexicon.get());
    }
}
