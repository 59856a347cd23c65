package dev.casewright.gateway.library;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Records;
import dev.casewright.input.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Takes in one file of records, a line at a time, and keeps the tally. It blocks. */
final class Import {

    static final int MOST_RECORDS = 10_000;
    static final int MOST_LISTED = 100;

    private final Predicate<PuzzleRecord> store;
    private final int mostRecords;
    private final List<Fault> faults = new ArrayList<>();
    private long records;
    private long added;
    private long duplicates;
    private long refused;

    /** {@code store} says whether the record was new. */
    Import(Predicate<PuzzleRecord> store, int mostRecords) {
        this.store = store;
        this.mostRecords = mostRecords;
    }

    record Fault(long line, String message) {}

    record Report(long added, long duplicates, long refused, List<Fault> faults) {}

    Report read(InputStream in) throws IOException {
        Records.read(in, this::take, damage -> refuse(damage.line(), damage.message()));
        return new Report(added, duplicates, refused, List.copyOf(faults));
    }

    private void take(Records.Line line) {
        String place = "line " + line.number();
        if (++records > mostRecords) {
            refused++;
            // Listed however many faults came before it, since it stands for all the lines that follow.
            if (records == mostRecords + 1L) {
                faults.add(new Fault(
                        line.number(),
                        place + ": the limit for an import is " + mostRecords
                                + " records; send this line and those after it in another"));
            }
            return;
        }
        PuzzleRecord record;
        try {
            record = Admission.admit(line.record());
        } catch (BadInputException e) {
            refuse(line.number(), String.valueOf(e.within(place).getMessage()));
            return;
        }
        if (store.test(record)) {
            added++;
        } else {
            duplicates++;
        }
    }

    private void refuse(long line, String message) {
        if (++refused <= MOST_LISTED) {
            faults.add(new Fault(line, message));
        }
    }
}
