package dev.casewright.shapes.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Referee;
import dev.casewright.shapes.puzzle.ShapesOptions;
import dev.casewright.shapes.puzzle.ShapesRecord;

/** Sets up and resumes games of shapes. */
public final class ShapesReferee implements Referee {
    @Override
    public String kind() {
        return ShapesRecord.KIND;
    }

    @Override
    public Setup setUp(Field request) {
        ShapesOptions options = ShapesOptions.read(request);
        boolean chosen = options.rule() != null || options.rules() != null;
        return new Setup(
                options.toJson(),
                Json.tree(Ledger.opening(Budget.USUAL)),
                chosen ? "a game whose rule or rules the player chose" : null);
    }

    @Override
    public Setup setUp(PuzzleRecord record, Field request, boolean daily) {
        if (!request.memberNames().isEmpty()) {
            throw request.get(request.memberNames().get(0))
                    .bad("is not an option for a shapes puzzle that exists already");
        }
        return new Setup(record.options(), Json.tree(Ledger.opening(daily ? Budget.DAILY : Budget.USUAL)), null);
    }

    @Override
    public Match resume(PuzzleRecord record, JsonNode ledger, Board board) {
        return new ShapesMatch(record, Json.bind(ledger, Ledger.class));
    }
}
