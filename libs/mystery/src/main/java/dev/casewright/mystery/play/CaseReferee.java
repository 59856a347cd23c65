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
import org.jspecify.annotations.Nullable;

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
        if (!options.spec().story()) {
            throw request.get("story").bad("a game needs its story, since the clues are in the files");
        }
        boolean guided = guided(request, options.staged());
        return new Setup(
                options.toJson(),
                Json.tree(Ledger.opening(options.spec().categories(), false, guided)),
                unrankable(guided));
    }

    @Override
    public Setup setUp(PuzzleRecord record, Field request, boolean daily) {
        CaseRecord told = CaseRecord.of(record);
        boolean staged = told.layout().files().stream().anyMatch(file -> file.stage() > 0);
        boolean guided = guided(request.allowOnly(List.of(GUIDED)), staged);
        int categories = told.puzzle().categories().size();
        return new Setup(record.options(), Json.tree(Ledger.opening(categories, daily, guided)), unrankable(guided));
    }

    @Override
    public Match resume(PuzzleRecord record, JsonNode ledger, Board board) {
        return new CaseMatch(record, Json.bind(ledger, Ledger.class), board);
    }

    private static @Nullable String unrankable(boolean guided) {
        return guided ? "a guided game" : null;
    }

    private static boolean guided(Field request, boolean staged) {
        boolean guided = request.get(GUIDED).flag();
        if (guided && staged) {
            throw request.get(GUIDED)
                    .bad("doesn't go with a staged case, as each has its own way of opening files; choose one");
        }
        return guided;
    }
}
