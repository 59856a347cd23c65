package dev.casewright.wordplay.print;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.page.Block;
import java.util.ArrayList;
import java.util.List;

/** The hints that a game would give, for the back of a booklet. */
final class Hints {
    private static final int TIERS = 3;

    private Hints() {}

    /** In a game each tier repeats the one before. Here it has only what it adds. */
    static List<Block> of(PuzzleRecord record) {
        Referee referee = Roles.load(Referee.class).of(record.kind());
        Narrator narrator = Roles.load(Narrator.class).of(record.kind());
        JsonNode ledger =
                referee.setUp(record, Field.root(Json.object()), false).ledger();
        JsonNode advice = Roles.load(Assessor.class)
                .of(record.kind())
                .advise(referee.resume(record, ledger, Board.EMPTY).position());
        List<Block> hints = new ArrayList<>();
        String told = "";
        for (int tier = 1; tier <= TIERS; tier++) {
            String text = narrator.wordHint(record, advice, tier).text();
            hints.add(new Block.Item(
                    tier + ".",
                    text.substring(text.startsWith(told) ? told.length() : 0).strip(),
                    false));
            told = text;
        }
        return hints;
    }
}
