package dev.casewright.cli;

import dev.casewright.catalog.PuzzleRecord;
import java.util.List;

/**
 * All that comes of one candidate. Workers run ahead of a search, so whatever the user could notice waits here for the
 * candidate's turn, which may never come.
 *
 * @param complaints what was wrong with it
 * @param status the least exit status that the run may now have; a candidate that raises it counts as left out
 * @param inTurn what to do once it counts as examined
 */
record Offer(List<PuzzleRecord> drafts, List<String> complaints, int status, Runnable inTurn) {

    static Offer of(List<PuzzleRecord> drafts) {
        return new Offer(drafts, List.of(), Exit.DONE, () -> {});
    }

    static Offer failed(String cause, int status) {
        return new Offer(List.of(), List.of(cause), status, () -> {});
    }
}
