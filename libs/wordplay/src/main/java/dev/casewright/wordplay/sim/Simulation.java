package dev.casewright.wordplay.sim;

import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.selfplay.Seeds;
import dev.casewright.wordplay.selfplay.Table;
import dev.casewright.wordplay.words.WordGraph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Ranks the plays of best equity by what follows them when both sides go on by equity. For one thread. */
final class Simulation {
    static final int CANDIDATES = 10;

    private static final int PLIES = 2;
    /** With no more in the bag than this, some plays empty it and others don't, and two plies would treat them unequally. */
    private static final int ENDGAME_BAG = 7;

    private final MoveGenerator generator;
    private final Position position;
    private final boolean toTheEnd;

    Simulation(WordGraph words, Leaves leaves, Position position) {
        this.generator = new MoveGenerator(words, leaves);
        this.position = position;
        this.toTheEnd = position.bagSize() <= ENDGAME_BAG;
    }

    /** An interrupt stops it between trials, so that every candidate has met the same racks, and stays set. */
    Ranking run(String seed, int trials) {
        int planned = position.bagSize() == 0 ? 1 : trials;
        List<Candidate> candidates = new ArrayList<>();
        for (Scored play : generator.top(position, CANDIDATES)) {
            candidates.add(new Candidate(play, candidates.size() + 1, new ArrayList<>()));
        }
        Random deals = Seeds.random(seed, 0);
        int done = 0;
        for (; done < planned && !Thread.currentThread().isInterrupted(); done++) {
            long deal = deals.nextLong();
            for (Candidate candidate : candidates) {
                candidate.trials().add(follow(candidate.play(), new Random(deal)));
            }
        }
        candidates.sort(Comparator.comparingDouble(Candidate::gain).reversed().thenComparing(Candidate::equityRank));
        return new Ranking(position, candidates, done, planned, toTheEnd);
    }

    private Trial follow(Scored play, Random deal) {
        Table table = Table.resume(position, deal);
        int before = table.spread(0);
        table.play(play.play());
        int[] points = new int[PLIES];
        double[] leaves = new double[2];
        for (int ply = 0; !table.isOver() && (toTheEnd || ply < PLIES); ply++) {
            Scored best = generator.best(table.position());
            if (ply < PLIES) {
                points[ply] = best.score();
            }
            leaves[table.onTurn()] = best.equity() - best.score();
            table.play(best.play());
        }
        double gain = table.spread(0) - before + (table.isOver() ? 0 : leaves[0] - leaves[1]);
        return new Trial(points[0], points[1], gain, table.spread(0));
    }
}
