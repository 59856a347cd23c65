package dev.casewright.story.wording;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Clue;
import java.util.List;
import java.util.Optional;

/** Holds the sentences of an author's clues to their logic. A theme's words are checked when it is read, but these are new. */
public final class ReadBack {
    /** Of all the sentences together. It keeps a record well inside the limit on a collection's line or an event. */
    private static final int MOST_CHARACTERS = 150_000;

    private ReadBack() {}

    /** {@code sentences} has one for each of the puzzle's clues. */
    public static void require(Lexicon lexicon, List<String> sentences) {
        long length = sentences.stream().mapToLong(String::length).sum();
        if (length > MOST_CHARACTERS) {
            throw new BadInputException(
                    "clues",
                    "come to " + length + " characters as sentences; the limit for a story is " + MOST_CHARACTERS);
        }
        ClueParser parser = new ClueParser(lexicon);
        for (int i = 0; i < sentences.size(); i++) {
            Clue clue = Symmetry.normal(lexicon.puzzle().clues().get(i));
            if (!parser.read(sentences.get(i)).equals(Optional.of(clue))) {
                throw new BadInputException(
                        "clues[" + i + "]",
                        "its sentence, " + Names.quote(sentences.get(i))
                                + ", would not have just one reading; rename any"
                                + " item that holds a stray bracket or reads like other names put together");
            }
        }
    }
}
