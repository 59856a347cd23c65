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
import java.util.List;

/** Sets up and resumes games of a case. */
public final class CaseReferee implements Referee {
    private static final String GUIDED = "guided";

    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public Setup setUp(Field request) {
        CaseOptions options = CaseOptions.read(request, List.of(GUIDED));
        boolean guided = request.get(GUIDED).flag();
        if (!options.spec().story()) {
            throw request.get("story").bad("a game needs its story, since the clues are in the files");
        }
        if (guided && options.staged()) {
            throw request.get(GUIDED)
                    .bad("doesn't go with a staged case, as each has its own way of opening files; choose one");
        }
        return new Setup(options.toJson(), Json.tree(Ledger.opening(options.spec(), guided)), !guided);
    }

    @Override
    public Match resume(PuzzleRecord record, JsonNode ledger, Board board) {
        return new CaseMatch(record, Json.bind(ledger, Ledger.class), board);
    }
}
