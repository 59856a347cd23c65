package dev.casewright.qa.leaves;

import dev.casewright.wordplay.moves.LeaveModel;
import dev.casewright.wordplay.moves.LeaveTerms;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.selfplay.Seeds;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.Lexicons;
import dev.casewright.wordplay.words.WordGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.CombinatoricsUtils;

/**
 * Fits the leave values from nothing. A leave is worth what it adds to the equity of the next turn, which holds the
 * next leave's value in turn. So each round plays by the last round's values, and the first by score alone.
 */
public final class LeaveFit {
    private static final String FILE = "libs/wordplay/src/main/resources/dev/casewright/wordplay/moves/leaves.txt";
    private static final String HEADER = """
            # Written by `qa/benchmarks/run fit-leaves`. See docs/wordplay-bots.md.
            # A leave's value in points is the sum of a term for each of its tiles, one for each pair
            # of its tiles, and one for its mix (2v3c is two vowels and three consonants).
            """;
    private static final int[] GAMES = {500, 500, 500, 1000, 1500, 12_000};

    // These terms take up what the tiles don't cause, and are then dropped: how far on the game is, and how many
    // tiles the last play laid on the board.
    private static final int BAG_STEP = 10;
    private static final int FIRST_STAGE = LeaveTerms.COUNT;
    private static final int FIRST_KEPT = FIRST_STAGE + 9;
    private static final int TERMS = FIRST_KEPT + LeaveTerms.MOST_TILES + 1;

    private static final double LIGHT_PENALTY = 1;
    private static final double PAIR_PENALTY = 30;

    private LeaveFit() {}

    /** Replaces the checkout's file of values, and says whether it changed. A quick fit is only printed. */
    public static void run(Path checkout, boolean quick) throws IOException {
        WordGraph words = Lexicons.shipped().all();
        LeaveModel model = LeaveModel.of(new double[LeaveTerms.COUNT]);
        for (int round = 0; round < GAMES.length; round++) {
            int games = quick ? GAMES[round] / 20 : GAMES[round];
            model = refit(words, model, "fit " + round, games);
            System.err.println("Round " + (round + 1) + ", " + games + " games:" + samples(model));
        }
        String text = HEADER + model.text();
        if (quick) {
            System.out.print(text);
            return;
        }
        Path file = checkout.resolve(FILE);
        boolean same = Files.exists(file) && Files.readString(file).equals(text);
        Files.writeString(file, text);
        System.out.println((same ? "The fit is the same as " : "The fit has changed ") + FILE);
    }

    private static LeaveModel refit(WordGraph words, Leaves leaves, String seed, int games) {
        ThreadLocal<MoveGenerator> bots = ThreadLocal.withInitial(() -> new MoveGenerator(words, leaves));
        List<List<Sequel>> played = IntStream.range(0, games)
                .parallel()
                .mapToObj(game -> Sequel.ofGame(bots.get(), Seeds.random(seed, game)))
                .toList();
        // Summed in the games' order, so that rounding is the same on any number of cores.
        Regression regression = new Regression(TERMS);
        played.forEach(game -> game.forEach(sequel -> learn(regression, sequel)));
        double[] penalties = new double[TERMS];
        Arrays.fill(penalties, LIGHT_PENALTY);
        Arrays.fill(penalties, LeaveTerms.FIRST_PAIR, LeaveTerms.FIRST_MIX, PAIR_PENALTY);
        return LeaveModel.of(Arrays.copyOf(regression.solve(penalties), LeaveTerms.COUNT));
    }

    /**
     * The draw is random, so the kept tiles with any part of it are also a leave that was filled at random. That gives
     * many rows for a turn, among them leaves that no bot would choose. The rows of one size share a weight of 1.
     */
    private static void learn(Regression regression, Sequel sequel) {
        Rack drawn = sequel.drawn();
        for (int places = 0; places < (1 << drawn.size()) - 1; places++) {
            Rack part = drawn.subset(places);
            int[] terms = LeaveTerms.of(sequel.kept().plus(part));
            int[] row = Arrays.copyOf(terms, terms.length + 2);
            row[terms.length] = FIRST_STAGE + sequel.bagSize() / BAG_STEP;
            row[terms.length + 1] = FIRST_KEPT + sequel.kept().size();
            regression.add(
                    row, sequel.equity(), 1.0 / CombinatoricsUtils.binomialCoefficient(drawn.size(), part.size()));
        }
    }

    private static String samples(Leaves leaves) {
        StringBuilder text = new StringBuilder();
        for (String leave : List.of("?", "S", "Z", "E", "V", "Q", "QU", "II", "ERS", "AEINST", "UUVW")) {
            text.append(String.format(Locale.ROOT, "  %s %.1f", leave, leaves.value(Rack.of(leave))));
        }
        return text.toString();
    }
}
