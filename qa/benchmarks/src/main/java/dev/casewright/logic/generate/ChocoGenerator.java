package dev.casewright.logic.generate;

import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.random.Dice;
import dev.casewright.qa.peer.ChocoRivals;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The generator's own loop, with Choco answering its searches. It sits in this package to reach that seam. */
public final class ChocoGenerator {
    private ChocoGenerator() {}

    public static GeneratedPuzzle generate(PuzzleSpec spec, Dice dice) {
        return PuzzleGenerator.generate(spec, dice, (cast, slots, rules, shape, scope) -> {
            ChocoRivals choco = new ChocoRivals(cast, scope);
            return (broken, start, near) -> {
                List<Clue> kept = new ArrayList<>();
                for (int slot = 0; slot < slots.size(); slot++) {
                    DraftClue clue = slots.get(slot);
                    if (clue != null && slot != broken) {
                        kept.add(clue.clue);
                    }
                }
                return choco.find(kept, Objects.requireNonNull(slots.get(broken)).clue, start, near);
            };
        });
    }
}
