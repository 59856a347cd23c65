package dev.casewright.wordplay.sim;

import dev.casewright.wordplay.moves.Scored;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A play, its place by equity alone, and its trials in the order of the deals. */
record Candidate(Scored play, int equityRank, List<Trial> trials) {
    private static final double Z_95 = 1.96;

    double mean(ToDoubleFunction<Trial> figure) {
        return trials.stream().mapToDouble(figure).average().orElse(0);
    }

    double gain() {
        return mean(Trial::gain);
    }

    /** Half the 95% interval of the gap to another candidate. Taken deal by deal, it leaves out the luck that they share. */
    double gapError(Candidate other) {
        int count = trials.size();
        double gap = other.gain() - gain();
        double squares = IntStream.range(0, count)
                .mapToDouble(i -> other.trials.get(i).gain() - trials.get(i).gain() - gap)
                .map(deviation -> deviation * deviation)
                .sum();
        return Z_95 * Math.sqrt(squares / (count - 1) / count);
    }
}
