package dev.casewright.kinds;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.kinds.page.Chapter;

/** Lays a record out: as plain text for a terminal, and as blocks and figures for paper. */
public interface Printer extends Role {
    /** All that a newcomer needs to solve it, without the answer. */
    String question(PuzzleRecord record);

    String answer(PuzzleRecord record);

    /** Its pages in a booklet, for a record that {@link Curator#admit} has passed. It may raise {@code BadInputException}. */
    Chapter chapter(PuzzleRecord record);
}
