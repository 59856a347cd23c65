package dev.casewright.logic.generate;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Op;
import java.util.List;

/** Refuses requests that can't be met, saying what to change. */
final class Feasibility {
    private Feasibility() {}

    static void checkShape(int size, int categories, boolean story) {
        checkRange("size", size, PuzzleSpec.MIN_SIZE, PuzzleSpec.MAX_SIZE);
        checkRange("categories", categories, PuzzleSpec.MIN_CATEGORIES, PuzzleSpec.MAX_CATEGORIES);
        if (story && size > PuzzleSpec.MAX_STORY_SIZE) {
            throw new BadInputException(
                    "size",
                    "a case with a story has at most " + PuzzleSpec.MAX_STORY_SIZE
                            + " suspects; ask for fewer, or for no story");
        }
        if (story && categories > PuzzleSpec.MAX_STORY_CATEGORIES) {
            throw new BadInputException(
                    "categories",
                    "a case with a story has at most " + PuzzleSpec.MAX_STORY_CATEGORIES
                            + " categories; ask for fewer, or for no story");
        }
    }

    // Matching a liar to a rank by mentions rejects most drafts, which past this size takes too long.
    static void checkLiar(int size, int categories) {
        if (size > PuzzleSpec.MAX_STORY_SIZE || categories > PuzzleSpec.MAX_STORY_CATEGORIES) {
            throw new BadInputException(
                    "liar",
                    "a case with a liar has at most " + PuzzleSpec.MAX_STORY_SIZE + " suspects and "
                            + PuzzleSpec.MAX_STORY_CATEGORIES + " categories; ask for a smaller one");
        }
    }

    static void checkGrade(Grade grade, int size, int categories) {
        if (grade == Grade.TRIAL) {
            throw new BadInputException(
                    "grade",
                    "trial puzzles need nested guessing and are never generated; ask for easy, medium, hard or expert");
        }
        if (grade == Grade.HARD && size < 4) {
            throw new BadInputException(
                    "grade",
                    "hard needs a size of at least 4, as three items have no sets to find; raise the size or ask for medium");
        }
        if (grade == Grade.EXPERT && size < 4 && categories < 3) {
            throw new BadInputException(
                    "grade",
                    "expert needs a size of at least 4, or at least 3 categories; raise either or ask for medium");
        }
    }

    static void checkAttributes(List<Hallmark> attrs) {
        if (attrs.isEmpty()) {
            throw new BadInputException("attrs", "name at least one of register and bearing");
        }
        for (Hallmark axis : attrs) {
            if (!axis.repeats()) {
                throw new BadInputException(
                        "attrs",
                        "no two secrets share a " + axis.label()
                                + ", so no clue could compare them; use register or bearing");
            }
            if (axis == Hallmark.VALENCE) {
                throw new BadInputException(
                        "attrs", "valence belongs to staged cases and carries no clues; use register or bearing");
            }
        }
    }

    static void checkOperators(List<Op> prefer, boolean noDirect, int categories) {
        if (noDirect && prefer.contains(Op.IS)) {
            throw new BadInputException(
                    "prefer", "\"is\" can't be preferred while direct clues are banned; drop one of the two");
        }
        for (Op op : prefer) {
            if (OperatorMix.needsOrder(op) && categories <= Cast.HOUR) {
                throw new BadInputException(
                        "prefer",
                        Names.quote(op.label())
                                + " compares hours, which are the fourth category; ask for at least 4 categories");
            }
        }
    }

    private static void checkRange(String field, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInputException(field, "must be from " + least + " to " + most + ", not " + value);
        }
    }
}
