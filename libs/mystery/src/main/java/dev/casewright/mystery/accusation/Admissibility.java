package dev.casewright.mystery.accusation;

import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.board.Findings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Whether a board makes a case against someone. It sees neither clues nor solution, so a refusal leaks nothing. */
public final class Admissibility {
    private Admissibility() {}

    /** What the board lacks, a sentence each. With none, the accusation is admissible. */
    public static List<String> faults(Puzzle puzzle, Findings findings, Item accused) {
        Puzzle grid = puzzle.withClues(List.of());
        String name = grid.nameOf(accused);
        List<Item> row = findings.joinedTo(accused);
        List<String> faults = new ArrayList<>();
        for (int category = 0; category < grid.categories().size(); category++) {
            List<Item> items =
                    grid.itemsOf(category).stream().filter(row::contains).toList();
            String noun = grid.categories().get(category).name();
            if (items.isEmpty()) {
                faults.add("No \"is\" claim gives " + name + " any " + noun + ".");
            } else if (items.size() > 1) {
                faults.add("The \"is\" claims put more than one " + noun + " in the row of " + name + ": "
                        + items.stream().map(grid::nameOf).collect(Collectors.joining(", "))
                        + ". Unlink those that you no longer hold.");
            }
        }
        Item telltale = Objects.requireNonNull(grid.culprit());
        if (!row.contains(telltale)) {
            faults.add("The culprit goes with " + grid.referenceTo(telltale) + ", and no \"is\" claim joins that to "
                    + name + ".");
        }
        findings.claims().stream()
                .filter(claim -> !claim.together() && row.contains(claim.a()) && row.contains(claim.b()))
                .findFirst()
                .ifPresent(claim -> faults.add("The \"not\" claim between " + grid.referenceTo(claim.a()) + " and "
                        + grid.referenceTo(claim.b()) + " goes against the row of " + name + "."));
        if (findings.filesLinkedTo(accused).isEmpty()) {
            faults.add("No file is linked to " + name + " as evidence.");
        }
        return faults;
    }
}
