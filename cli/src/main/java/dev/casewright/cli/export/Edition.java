package dev.casewright.cli.export;

import dev.casewright.catalog.PuzzleRecord;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** A file in the making. */
public interface Edition extends Closeable {
    /**
     * Works out what a record contributes, and changes nothing. A record that can't be used raises
     * {@code BadInputException}.
     *
     * @return what adds it, and raises the same if the edition is full
     */
    Runnable prepare(PuzzleRecord record, String place);

    /** Returns what was written, such as {@code 3 puzzles on 12 pages}. */
    String write(OutputStream out) throws IOException;

    @Override
    default void close() throws IOException {}
}
