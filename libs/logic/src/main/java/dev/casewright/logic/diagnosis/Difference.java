package dev.casewright.logic.diagnosis;

import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.List;

/** An item of the first category that has one partner in the first of two solutions and another in the second. */
public record Difference(Item item, Item first, Item second) {

    /** Row by row. */
    public static List<Difference> between(Puzzle puzzle, Solution first, Solution second) {
        List<Difference> differences = new ArrayList<>();
        for (Item item : puzzle.itemsOf(0)) {
            for (int category = 1; category < puzzle.categories().size(); category++) {
                Item one = first.partnerOf(item, category);
                Item other = second.partnerOf(item, category);
                if (!one.equals(other)) {
                    differences.add(new Difference(item, one, other));
                }
            }
        }
        return List.copyOf(differences);
    }
}
