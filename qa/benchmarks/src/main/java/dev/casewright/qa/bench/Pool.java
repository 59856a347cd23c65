package dev.casewright.qa.bench;

import dev.casewright.logic.generate.GeneratedPuzzle;
import dev.casewright.logic.generate.PuzzleGenerator;
import dev.casewright.logic.generate.PuzzleSpec;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import dev.casewright.qa.peer.Peer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Seeded puzzles, each unique and minimal. One timed operation goes through a whole pool. */
public enum Pool {
    SMALL("4 by 4", 4, 4),
    USUAL("6 by 7", 6, 7),
    UNSTRUCTURED("6 by 7, random clues", 6, 7),
    LARGE("10 by 7", 10, 7);

    static final int PUZZLES = 48;
    static final List<Grade> GRADES = List.of(Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXPERT);

    final String label;
    private final int size;
    private final int categories;

    Pool(String label, int size, int categories) {
        this.label = label;
        this.size = size;
        this.categories = categories;
    }

    List<GeneratedPuzzle> puzzles() {
        return IntStream.range(0, PUZZLES).mapToObj(this::puzzle).toList();
    }

    /** The grades take turns. */
    PuzzleSpec spec(int number) {
        return PuzzleSpec.of(size, categories, GRADES.get(number % GRADES.size()));
    }

    static Dice dice(int number) {
        return Dice.of("benchmark", number, "puzzle");
    }

    /** The pool's puzzles, once the solver has found the intended solution of each and no other. */
    List<Puzzle> checkedWith(Peer solver) {
        List<Puzzle> checked = new ArrayList<>();
        for (GeneratedPuzzle drawn : puzzles()) {
            Puzzle puzzle = drawn.puzzle();
            Puzzle loose =
                    puzzle.withClues(puzzle.clues().subList(1, puzzle.clues().size()));
            if (!solver.twoSolutions(puzzle).equals(List.of(drawn.solution()))
                    || Set.copyOf(solver.twoSolutions(loose)).size() != 2) {
                throw new IllegalStateException(solver + " is wrong about puzzle " + checked.size() + " of " + label);
            }
            checked.add(puzzle);
        }
        return checked;
    }

    private GeneratedPuzzle puzzle(int number) {
        GeneratedPuzzle drawn = PuzzleGenerator.generate(spec(number), dice(number));
        return this == UNSTRUCTURED ? new RandomClues(drawn, Dice.of("benchmark", number, "clues")).minimal() : drawn;
    }
}
