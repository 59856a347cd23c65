package dev.casewright.gateway.library;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Printer;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Tally;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;

/** Puts a record through what a game of it will ask, so that a fault shows now and not to a player. */
final class Playable {

    /** A hint's event carries the record, and Kafka takes 1 MiB. */
    static final int MOST_BYTES = 500_000;

    private static final int LAST_TIER = 3;

    private static final Roles<Referee> REFEREES = Roles.load(Referee.class);
    private static final Roles<Assessor> ASSESSORS = Roles.load(Assessor.class);
    private static final Roles<Narrator> NARRATORS = Roles.load(Narrator.class);
    private static final Roles<Printer> PRINTERS = Roles.load(Printer.class);

    private Playable() {}

    /** Raises whatever the kind raises. It may think for a while. */
    static PuzzleRecord checked(PuzzleRecord record) {
        String kind = fitting(record).kind();
        Referee referee = REFEREES.of(kind);
        Match match = referee.resume(
                record, referee.setUp(record, Field.root(Json.object()), false).ledger(), Board.EMPTY);
        match.view(false);
        match.view(true);
        match.debrief(new Tally(Ending.GAVE_UP, Duration.ZERO, List.of()));
        NARRATORS.of(kind).wordHint(record, ASSESSORS.of(kind).advise(match.position()), LAST_TIER);
        NARRATORS.of(kind).slots(record);
        NARRATORS.of(kind).proofread(record);
        PRINTERS.of(kind).question(record);
        PRINTERS.of(kind).answer(record);
        return record;
    }

    static PuzzleRecord fitting(PuzzleRecord record) {
        int bytes = Json.text(record).getBytes(StandardCharsets.UTF_8).length;
        if (bytes > MOST_BYTES) {
            throw new BadInputException("", "the record has " + bytes + " bytes; the library's limit is " + MOST_BYTES);
        }
        return record;
    }
}
