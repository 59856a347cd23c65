package dev.casewright.logic.generate;

import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import java.util.Comparator;
import java.util.List;

/** Which suspect a puzzle may blame. */
final class CulpritRules {
    private CulpritRules() {}

    /** The suspects from the least named to the most, with ties in random order. */
    static List<Item> byMentions(Puzzle puzzle, Dice dice) {
        int[] mentions = new int[puzzle.size()];
        for (Clue clue : puzzle.clues()) {
            for (Item item : clue.mentions()) {
                mentions[item.index()] += item.category() == Cast.SUSPECT ? 1 : 0;
            }
        }
        List<Item> suspects = dice.shuffled(puzzle.itemsOf(Cast.SUSPECT));
        suspects.sort(Comparator.comparingInt(suspect -> mentions[suspect.index()]));
        return suspects;
    }

    /** Whether the mark that names the culprit comes after the first half of the proof, read with or without its bookkeeping. */
    static boolean isNamedLate(Proof proof, Mark naming) {
        return isLate(proof.steps(), naming) && isLate(proof.folded(), naming);
    }

    private static boolean isLate(List<Step> steps, Mark naming) {
        return steps.stream()
                .limit((steps.size() + 1) / 2)
                .noneMatch(step -> step.concludes().contains(naming));
    }

    static Grade below(Grade grade) {
        return switch (grade) {
            case EASY -> throw new IllegalArgumentException("no rung is below easy");
            case MEDIUM -> Grade.EASY;
            case HARD -> Grade.MEDIUM;
            case EXPERT -> Grade.HARD;
            case TRIAL -> Grade.EXPERT;
        };
    }
}
