package dev.casewright.qa.peer;

import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A clue about attributes or values, as the pairs of items of one category that the rows of {@code a} and {@code b}
 * may hold. For {@code has}, the two are the same item.
 *
 * @param allowed for each index in the row of {@code a}, a mask of the indexes that the row of {@code b} may hold
 */
record Comparison(Clue clue, Item a, Item b, int category, IntUnaryOperator allowed) {
    static Comparison of(Puzzle puzzle, Clue clue) {
        int category = categoryOf(clue);
        int[] masks = new int[puzzle.size()];
        IndexTest test = testOf(puzzle, clue, puzzle.categories().get(category).values());
        for (int i = 0; i < masks.length; i++) {
            for (int j = 0; j < masks.length; j++) {
                masks[i] |= test.holds(i, j) ? 1 << j : 0;
            }
        }
        List<Item> named = clue.mentions();
        return new Comparison(clue, named.get(0), named.get(named.size() - 1), category, i -> masks[i]);
    }

    /** The category that the clue looks into, or -1 if it looks into none. */
    static int categoryOf(Clue clue) {
        return switch (clue.op()) {
            case ATTR_EQ -> ((Clue.AttrEq) clue).attr().category();
            case ATTR_NE -> ((Clue.AttrNe) clue).attr().category();
            case HAS -> ((Clue.Has) clue).attr().category();
            case BEFORE -> ((Clue.Before) clue).in();
            case OFFSET -> ((Clue.Offset) clue).in();
            case APART -> ((Clue.Apart) clue).in();
            default -> -1;
        };
    }

    /** The category that most clues look into. Numbering the rows by it saves those clues their look-ups. */
    static int busiestCategory(Puzzle puzzle) {
        int[] uses = new int[puzzle.categories().size()];
        count(puzzle.clues(), uses);
        int busiest = 0;
        for (int category = 1; category < uses.length; category++) {
            busiest = uses[category] > uses[busiest] ? category : busiest;
        }
        return busiest;
    }

    boolean allows(int i, int j) {
        return (allowed.applyAsInt(i) >> j & 1) != 0;
    }

    private static void count(List<Clue> clues, int[] uses) {
        for (Clue clue : clues) {
            if (clue instanceof Clue.Compound compound) {
                count(compound.parts(), uses);
            } else if (categoryOf(clue) >= 0) {
                uses[categoryOf(clue)]++;
            }
        }
    }

    private static IndexTest testOf(Puzzle puzzle, Clue clue, List<Integer> values) {
        if (clue instanceof Clue.AttrEq same) {
            List<String> column = puzzle.column(same.attr());
            return (i, j) -> column.get(i).equals(column.get(j));
        } else if (clue instanceof Clue.AttrNe differ) {
            List<String> column = puzzle.column(differ.attr());
            return (i, j) -> !column.get(i).equals(column.get(j));
        } else if (clue instanceof Clue.Has has) {
            List<String> column = puzzle.column(has.attr());
            return (i, j) -> i == j && column.get(i).equals(has.value());
        } else if (clue instanceof Clue.Offset offset) {
            return (i, j) -> values.get(j) - values.get(i) == offset.by();
        } else if (clue instanceof Clue.Apart apart) {
            return (i, j) -> Math.abs(values.get(j) - values.get(i)) == apart.by();
        }
        return (i, j) -> values.get(i) < values.get(j);
    }

    private interface IndexTest {
        boolean holds(int i, int j);
    }
}
