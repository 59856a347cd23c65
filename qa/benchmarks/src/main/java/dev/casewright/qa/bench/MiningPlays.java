package dev.casewright.qa.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Mining crossword positions through the command line, timed by the wall clock from the launcher's start. */
record MiningPlays(Launcher launcher, boolean quick) {
    private static final String FILTER = "tag=NON_BINGO and tag=CEL_PLUS_TWOS and score>=30 and score_advantage>=10";

    /** The seed decides how many games twenty matches take, so each run has its own. */
    void command() throws IOException, InterruptedException {
        // Any build that is due happens here, and not on the clock.
        Launcher.finish(launcher.run(List.of(), List.of("--version")).start());
        List<Double> seconds = new ArrayList<>();
        Path out = Files.createTempFile("casewright-plays", ".jsonl");
        try {
            for (int run = 0; run < (quick ? 1 : 7); run++) {
                seconds.add(Launcher.secondsFor(
                        mine(List.of(), 200, "benchmark" + run, "-max", "20", "-out", out.toString())));
            }
            Collections.sort(seconds);
            Table.begin("Twenty scoring plays from self-play", "Runs", "Puzzles in all", "Median", "Slowest", "Goal");
            Table.row(
                    Table.whole(seconds.size()),
                    Table.whole(Files.readAllLines(out).size()),
                    Table.decimal(seconds.get(seconds.size() / 2), 1) + " s",
                    Table.decimal(Collections.max(seconds), 1) + " s",
                    "within 5 s");
        } finally {
            Files.delete(out);
        }
    }

    void cores() throws IOException, InterruptedException {
        int games = quick ? 100 : 10_000;
        LongRuns.compareCores("Games", games, prefix -> mine(prefix, games, "benchmark", "-json"));
    }

    private ProcessBuilder mine(List<String> prefix, int games, String seed, String... more) {
        List<String> arguments = new ArrayList<>(List.of("puzzlegen", "selfplay", "-bot", "COMMON_WORD_PLUS_TWOS_BOT"));
        arguments.addAll(List.of("-numgames", String.valueOf(games), "-filter", FILTER, "-seed", seed));
        arguments.addAll(List.of(more));
        return launcher.run(prefix, arguments);
    }
}
