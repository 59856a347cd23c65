package dev.casewright.wordplay.sim;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.kinds.Simulator;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.puzzle.WordplayRecord;

/** The shell's {@code sim}. The position is the seed, so a puzzle gives the same table every time. */
public final class WordplaySimulator implements Simulator {
    private static final int TRIALS = 300;

    @Override
    public String kind() {
        return WordplayRecord.KIND;
    }

    @Override
    public String simulate(PuzzleRecord record) {
        WordplayRecord puzzle = WordplayRecord.of(record);
        Simulation simulation = new Simulation(puzzle.lexicon().all(), Leaves.fitted(), puzzle.position());
        return RankingText.of(simulation.run(puzzle.cgp(), TRIALS));
    }
}
