package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Referee;
import dev.casewright.wordplay.puzzle.WordplayOptions;
import dev.casewright.wordplay.puzzle.WordplayRecord;

/** Sets up and resumes games of wordplay. */
public final class WordplayReferee implements Referee {
    @Override
    public String kind() {
        return WordplayRecord.KIND;
    }

    @Override
    public Setup setUp(Field request) {
        JsonNode options = WordplayOptions.read(request).toJson(WordplayOptions.lexiconOf(request));
        return new Setup(options, Json.tree(Ledger.USUAL), null);
    }

    @Override
    public Setup setUp(PuzzleRecord record, Field request, boolean daily) {
        if (!request.memberNames().isEmpty()) {
            throw request.get(request.memberNames().get(0)).bad("is not an option for a position that exists already");
        }
        return new Setup(record.options(), Json.tree(daily ? Ledger.DAILY : Ledger.USUAL), null);
    }

    @Override
    public Match resume(PuzzleRecord record, JsonNode ledger, Board board) {
        return new WordplayMatch(Problem.of(record), Json.bind(ledger, Ledger.class));
    }

    @Override
    public void study(PuzzleRecord record) {
        Problem.of(record).ranking();
    }

    @Override
    public boolean hintsAddUp() {
        return true;
    }
}
