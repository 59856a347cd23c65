package dev.casewright.qa.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.local.Service;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;

/** Kills each service on a shard's road in the middle of one job, which two generators share. */
@ExtendWith(SharedStack.class)
class KilledWorkerDrill {
    private static final String SEED = "killed-workers";
    private static final String FILTER = "clue_count <= 5";

    @Test
    @Timeout(900)
    void theJobGoesOnAndStillFindsWhatTheCommandLineFinds(RunningStack stack) throws Exception {
        String order = """
                {"kind": "case", "filter": "%s", "seed": "%s", "count": 1000000}
                """.formatted(FILTER, SEED);
        String second = stack.addReplica(Service.GENERATOR);
        try (MiningJob job = MiningJob.start(Player.editor(stack), order)) {
            job.awaitExamined(300);
            assertThat(List.of(shardsMinedAt(stack.url(Service.GENERATOR)), shardsMinedAt(second)))
                    .allMatch(shards -> shards > 0);
            for (Service victim : List.of(Service.GENERATOR, Service.SOLVER, Service.NARRATIVE, Service.GATEWAY)) {
                stack.kill(victim);
                // A shard that the kill had lost would hold the job below this.
                job.awaitExamined(furthestAskedFor(stack, job) + 1);
            }
            JsonNode ended = job.cancel();
            List<String> matches = job.matches();
            System.out.println(ended);

            assertThat(ended.path("state").asText()).isEqualTo("cancelled");
            String examined = ended.path("examined").asText();
            assertThat(matches)
                    .isNotEmpty()
                    .isEqualTo(CommandLine.ids(
                            CommandLine.generate("--seed", SEED, "--filter", FILTER, "--count", examined)));
        } finally {
            stack.removeReplica(Service.GENERATOR);
        }
    }

    private static double shardsMinedAt(String generator) throws IOException {
        try (var metrics = URI.create(generator + "/q/metrics").toURL().openStream()) {
            return new String(metrics.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("casewright_lane_step_seconds_count") && line.contains("\"mine\""))
                    .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                    .sum();
        }
    }

    private static long furthestAskedFor(RunningStack stack, MiningJob job) throws SQLException {
        try (var database = stack.database(Service.GATEWAY);
                var query = database.prepareStatement("select max(until_candidate) from job_shard where job_id = ?")) {
            query.setString(1, job.id());
            try (var row = query.executeQuery()) {
                row.next();
                assertThat(row.getLong(1)).as("the job has shards under way").isPositive();
                return row.getLong(1);
            }
        }
    }
}
