package dev.casewright.qa.leaves;

import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.selfplay.Seeds;
import dev.casewright.wordplay.selfplay.Table;
import dev.casewright.wordplay.words.Lexicons;
import dev.casewright.wordplay.words.WordGraph;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** The equity bot against one that takes the top score, on bags that the fit never saw. No figure depends on a clock. */
public final class BotMatch {
    private static final double Z_95 = 1.96;

    private final List<Pair> pairs;

    private BotMatch(List<Pair> pairs) {
        this.pairs = pairs;
    }

    /** One game, from the equity bot's side. */
    public record Result(int score, int opponentScore) {
        public int spread() {
            return score - opponentScore;
        }

        /** A draw is half a win. */
        public double win() {
            return (Integer.signum(spread()) + 1) / 2.0;
        }
    }

    /** The same bag, with the equity bot first and then second. */
    private record Pair(Result first, Result second) {}

    public static BotMatch play(int bags) {
        WordGraph words = Lexicons.shipped().all();
        MoveGenerator equity = new MoveGenerator(words, Leaves.fitted());
        MoveGenerator topScore = new MoveGenerator(words, Leaves.NONE);
        return new BotMatch(IntStream.range(0, bags)
                .mapToObj(bag -> new Pair(game(equity, topScore, 0, bag), game(equity, topScore, 1, bag)))
                .toList());
    }

    private static Result game(MoveGenerator equity, MoveGenerator topScore, int seat, int bag) {
        Table table = Table.deal(Seeds.random("match", bag));
        while (!table.isOver()) {
            MoveGenerator bot = table.onTurn() == seat ? equity : topScore;
            table.play(bot.best(table.position()).play());
        }
        return new Result(table.score(seat), table.score(1 - seat));
    }

    /** How many games ended with a spread of this sign. */
    public long count(int sign) {
        return pairs.stream()
                .flatMap(pair -> List.of(pair.first(), pair.second()).stream())
                .filter(game -> Integer.signum(game.spread()) == sign)
                .count();
    }

    /** A figure's mean and its 95% interval. That is taken over bags, since a bag's two games are not independent. */
    public String mean(ToDoubleFunction<Result> figure) {
        SummaryStatistics bags = new SummaryStatistics();
        for (Pair pair : pairs) {
            bags.addValue((figure.applyAsDouble(pair.first()) + figure.applyAsDouble(pair.second())) / 2);
        }
        double error = Z_95 * Math.sqrt(bags.getVariance() / pairs.size());
        return String.format(Locale.ROOT, "%.1f ± %.1f", bags.getMean(), error);
    }
}
