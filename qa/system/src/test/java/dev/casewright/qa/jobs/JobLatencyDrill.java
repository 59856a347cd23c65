package dev.casewright.qa.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.qa.game.Game;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Prints how long a player waits with no job, beside a job that only draws, and beside one that keeps all that it draws.
 * It requires only that every game, move and hint succeeds while the job gets on.
 */
@ExtendWith(SharedStack.class)
class JobLatencyDrill {
    private static final int ROUNDS = Integer.getInteger("casewright.rounds", 4);
    private static final int GAMES_IN_A_ROUND = Integer.getInteger("casewright.games", 25);
    private static final String KEEPS_ALL = "{\"kind\": \"case\", \"count\": 1000000}";

    private final Map<String, List<Double>> millis = new LinkedHashMap<>();
    private final RunningStack stack;

    JobLatencyDrill(RunningStack stack) {
        this.stack = stack;
    }

    /** The three take turns, so that none has all the cold start. The first round only warms up. */
    @Test
    @Timeout(1800)
    void playersBesideAJob() {
        for (int round = 0; round <= ROUNDS; round++) {
            play("no job");
            playBeside("a job that keeps nothing", MiningJob.ENDLESS);
            playBeside("a job that keeps all", KEEPS_ALL);
            if (round == 0) {
                millis.clear();
            }
        }
        millis.forEach((what, times) -> {
            List<Double> sorted = times.stream().sorted().toList();
            System.out.printf(
                    "%-40s n %4d  median %4.0f ms  p95 %4.0f ms%n",
                    what, sorted.size(), sorted.get(sorted.size() / 2), sorted.get(sorted.size() * 95 / 100));
        });
    }

    private void playBeside(String setting, String order) {
        Player editor = Player.editor(stack);
        try (MiningJob job = MiningJob.start(editor, order)) {
            job.awaitExamined(100);
            long before = job.view().path("examined").asLong();
            play(setting);
            JsonNode after = job.view();
            assertThat(after.path("state").asText()).isEqualTo("running");
            assertThat(after.path("examined").asLong()).isGreaterThan(before);
        }
        // It queues behind the cancelled job's last shards, which must not fall into the next measurement.
        MiningJob.start(editor, "{\"kind\": \"case\"}").ended();
    }

    private void play(String setting) {
        Player player = Player.guest(stack);
        for (int i = 0; i < GAMES_IN_A_ROUND; i++) {
            Game game = timed("new game, " + setting, player::newGame);
            for (String link : game.idleLinks().subList(0, 4)) {
                timed("move, " + setting, () -> game.move(link).expect(200));
            }
            timed("hint, " + setting, game::hint);
        }
    }

    private <T> T timed(String what, Supplier<T> call) {
        long start = System.nanoTime();
        T result = call.get();
        millis.computeIfAbsent(what, first -> new ArrayList<>()).add((System.nanoTime() - start) / 1e6);
        return result;
    }
}
