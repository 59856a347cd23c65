package dev.casewright.mystery.casefile;

import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A puzzle as a player has it while some of its clues are withheld. */
public final class OpenClues {
    private static final Clue SILENCE = new Clue.Is(new Item(0, 0), new Item(0, 0));

    private OpenClues() {}

    /** Each withheld clue becomes one that says nothing, so that the others keep their numbers. */
    public static Puzzle without(Puzzle puzzle, Collection<Integer> withheld) {
        List<Clue> clues = new ArrayList<>(puzzle.clues());
        withheld.forEach(clue -> clues.set(clue, SILENCE));
        return puzzle.withClues(clues);
    }
}
