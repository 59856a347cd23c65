package dev.casewright.mystery.play;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Referee;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;

/** Sets up and resumes games of a case. */
public final class CaseReferee implements Referee {
    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public Setup setUp(Field request) {
        CaseOptions options = CaseOptions.read(request);
        if (!options.spec().story()) {
            throw request.get("story").bad("a game needs its story, since the clues are in the files");
        }
        return new Setup(options.toJson(), Json.tree(Ledger.opening(options.spec())));
    }

    @Override
    public Match resume(PuzzleRecord record, JsonNode ledger, Board board) {
        return new CaseMatch(record, Json.bind(ledger, Ledger.class), board);
    }
}
