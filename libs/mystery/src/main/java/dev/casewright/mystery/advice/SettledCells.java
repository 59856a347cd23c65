package dev.casewright.mystery.advice;

import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.BitSet;
import java.util.List;

/**
 * The cells of the grid that some true claims settle. A confirmed cell stands for the rest of its row and column, which
 * few players trouble to cross out.
 */
final class SettledCells {
    private final int size;
    private final int items;
    private final BitSet settled = new BitSet();

    SettledCells(Puzzle puzzle, List<Mark> claims) {
        size = puzzle.size();
        items = size * puzzle.categories().size();
        for (Mark claim : claims) {
            settled.set(cell(claim.a(), claim.b()));
            if (claim.together()) {
                for (int index = 0; index < size; index++) {
                    settled.set(cell(claim.a(), new Item(claim.b().category(), index)));
                    settled.set(cell(new Item(claim.a().category(), index), claim.b()));
                }
            }
        }
    }

    boolean has(Mark mark) {
        return settled.get(cell(mark.a(), mark.b()));
    }

    /** How many cells are not settled. */
    int open() {
        return items * (items - size) / 2 - settled.cardinality();
    }

    private int cell(Item a, Item b) {
        return (a.category() * size + a.index()) * items + b.category() * size + b.index();
    }
}
