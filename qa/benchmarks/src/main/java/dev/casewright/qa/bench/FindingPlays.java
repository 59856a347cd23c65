package dev.casewright.qa.bench;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import dev.casewright.qa.peer.TrieAndAnchors;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.notation.Turn;
import dev.casewright.wordplay.selfplay.Bot;
import dev.casewright.wordplay.selfplay.SelfPlay;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.Lexicon;
import dev.casewright.wordplay.words.Lexicons;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The tables of what a self-played crossword game costs, and move generation beside a trie with anchors. */
final class FindingPlays {
    private static final String SEED = "benchmark";
    private static final int PASSES = 3;

    /** About as many words as a rack can make. */
    private static final Rack RICH_RACK = Rack.of("AERST??");

    private final boolean quick;
    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    FindingPlays(boolean quick) {
        this.quick = quick;
    }

    /** Counts the CPU time of the whole process, so that collecting garbage is paid for too. */
    void games() {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        Lexicon lexicon = Lexicons.shipped();
        int games = quick ? 500 : 2000;
        Table.begin("A self-played game", "Bot", "Turns", "CPU for a game", "Games a second", "Goal");
        for (Bot bot : Bot.values()) {
            System.err.println("Timing games of " + bot);
            play(lexicon, bot, "warm-up", games);
            long start = system.getProcessCpuTime();
            int turns = play(lexicon, bot, SEED, games);
            double millis = (system.getProcessCpuTime() - start) / 1e6 / games;
            Table.row(
                    "`" + bot + "`",
                    Table.decimal((double) turns / games, 1),
                    Table.decimal(millis, 2) + " ms",
                    Table.whole(1000 / millis),
                    "6 ms");
        }
    }

    private static int play(Lexicon lexicon, Bot bot, String seed, int games) {
        return IntStream.range(0, games)
                .map(game -> SelfPlay.play(lexicon, bot, seed, game).turns().size())
                .sum();
    }

    void moves() {
        Lexicon lexicon = Lexicons.shipped();
        List<Position> positions = IntStream.range(0, quick ? 10 : 50)
                .mapToObj(game -> SelfPlay.play(lexicon, Bot.HASTY_BOT, SEED, game))
                .flatMap(game -> game.turns().stream())
                .map(Turn::position)
                .toList();
        MoveGenerator ours = new MoveGenerator(lexicon.all(), Leaves.fitted());
        TrieAndAnchors baseline = new TrieAndAnchors(lexicon.all().words(), Leaves.fitted());
        System.err.println("Comparing and timing the plays of " + positions.size() + " positions");
        int plays = positions.stream()
                .mapToInt(position -> agreedPlays(position, ours, baseline))
                .sum();
        Position richest = positions.stream()
                .limit(quick ? 12 : 100)
                .filter(position -> position.board().tiles().count('?') == 0)
                .map(position -> new Position(position.board(), RICH_RACK, 0, 0, 0))
                .max(Comparator.comparingInt(position -> ours.all(position).size()))
                .orElseThrow();

        Table.begin("Generating moves", "Work for a position", "Ours", "Trie and anchors", "Ratio");
        row("The best play", positions, ours::best, baseline::best);
        row("A survey, beside the best play alone", positions, ours::survey, baseline::best);
        row("Every play, sorted", positions, ours::all, baseline::all);
        List<Position> rich = List.of(richest);
        String richPlays = Table.whole(agreedPlays(richest, ours, baseline));
        row("Two blanks: the best play", rich, ours::best, baseline::best);
        row("Two blanks: all " + richPlays + " plays, sorted", rich, ours::all, baseline::all);
        long before = threads.getCurrentThreadAllocatedBytes();
        ours.all(richest);
        double megabytes = (threads.getCurrentThreadAllocatedBytes() - before) / 1e6;
        System.out.println("\nBoth found the same " + Table.whole(plays) + " plays in " + Table.whole(positions.size())
                + " positions. Listing the plays for two blanks allocates " + Table.whole(megabytes) + " MB.");
    }

    private static int agreedPlays(Position position, MoveGenerator ours, TrieAndAnchors baseline) {
        List<Scored> plays = baseline.all(position);
        Scored best = plays.get(0);
        if (!ours.all(position).equals(plays)
                || !ours.best(position).equals(best)
                || !ours.survey(position).best().equals(best)
                || !baseline.best(position).equals(best)) {
            throw new IllegalStateException(
                    "the generators disagree with " + position.rack() + " on\n" + position.board());
        }
        return plays.size();
    }

    private void row(
            String work, List<Position> positions, Function<Position, ?> ours, Function<Position, ?> baseline) {
        double ourMicros = micros(positions, ours);
        double theirMicros = micros(positions, baseline);
        Table.row(
                work,
                Table.whole(ourMicros) + " µs",
                Table.whole(theirMicros) + " µs",
                Table.decimal(theirMicros / ourMicros, 1));
    }

    /** The mean CPU time for a position, in the fastest pass. Quick work gets more passes, for the compiler's sake. */
    private double micros(List<Position> positions, Function<Position, ?> work) {
        long fastest = Long.MAX_VALUE;
        List<Object> latest = new ArrayList<>(List.of(""));
        long until = threads.getCurrentThreadCpuTime() + (quick ? 500_000_000L : 2_000_000_000L);
        for (int pass = 0; pass < PASSES || threads.getCurrentThreadCpuTime() < until; pass++) {
            long start = threads.getCurrentThreadCpuTime();
            // Keeping the result stops the compiler from dropping the work.
            positions.forEach(position -> latest.set(0, work.apply(position)));
            fastest = Math.min(fastest, threads.getCurrentThreadCpuTime() - start);
        }
        return fastest / 1e3 / positions.size();
    }
}
