package dev.casewright.qa.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.Finding;
import dev.casewright.events.ShardCertified;
import dev.casewright.events.ShardDrawn;
import dev.casewright.events.ShardRequested;
import dev.casewright.events.ShardTold;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import dev.casewright.qa.game.Answer;
import dev.casewright.qa.game.Description;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.pipeline.Wire;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(SharedStack.class)
class JobsTest {
    private static final String SEED = "jobs-and-the-command-line";
    private static final String FILTER = "clue_count <= 6";
    private static final int MAX = 24;

    private static List<PuzzleRecord> expected;
    private static Description description;

    private final RunningStack stack;
    private final Player editor;

    JobsTest(RunningStack stack) {
        this.stack = stack;
        this.editor = Player.editor(stack);
    }

    @BeforeAll
    static void mineOnTheCommandLine(RunningStack stack) throws Exception {
        description = Description.of(stack);
        expected = CommandLine.generate("--seed", SEED, "--grade", "easy", "--filter", FILTER, "--max", "" + MAX);
        assertThat(expected).hasSize(MAX);
    }

    @AfterEach
    void everyAnswerWasAsDescribed() {
        assertThat(editor.answers()).flatMap(description::faultsIn).isEmpty();
    }

    @Test
    void aSeedGivesTheCommandLinesMatchesInItsOrder() {
        String order = """
                {"kind": "case", "options": {"grade": "easy"}, "filter": "%s", "seed": "%s", "max": %d}
                """.formatted(FILTER, SEED, MAX);
        try (Wire wire = new Wire(stack.kafkaAddress(), "");
                MiningJob job = MiningJob.start(editor, order)) {
            JsonNode ended = job.ended();
            PuzzleRecord last = expected.get(MAX - 1);

            assertThat(ended.path("state").asText()).as(ended.toString()).isEqualTo("done");
            assertThat(job.matches()).isEqualTo(CommandLine.ids(expected));
            assertThat(ended.path("examined").asLong()).isEqualTo(last.candidate() + 1);
            assertThat(ended.at("/failedMost/condition").asText()).isEqualTo(FILTER);
            assertThat(editor.get("/v1/library/puzzles/" + last.id())
                            .expect(200)
                            .path("record"))
                    .isEqualTo(Json.parse(Json.text(last)));
            assertThat(wire.recordsWhere(
                            Topic.SHARD_REQUESTED, shard -> shard.key().startsWith(job.id()), 4))
                    .map(ConsumerRecord::key)
                    .doesNotHaveDuplicates();
            assertThat(job.cancel()).isEqualTo(ended);
        }
        for (Service service : Service.values()) {
            assertThat(stack.log(service)).doesNotContain(SEED);
        }
    }

    @Test
    void shardsThatComeBackwardsAndTwiceCountOnceAndInOrder() throws SQLException {
        MiningJob job = withNoWorkers("now()");
        sql("insert into job_shard select ?, n, n + 1 from generate_series(0, 2) n", job.id());
        try (Wire wire = new Wire(stack.kafkaAddress(), "")) {
            for (int from : new int[] {2, 2, 1, 2, 1, 0, 0}) {
                // Each candidate also finds the next one's puzzle.
                var finding = new Finding(expected.subList(from, from + 2), 2, List.of(), 0);
                wire.send(new ShardTold(shard(job.id(), from), List.of(finding)));
            }
        }

        assertThat(job.ended().path("examined").asInt()).isEqualTo(3);
        assertThat(job.matches()).isEqualTo(CommandLine.ids(expected.subList(0, 4)));
    }

    @Test
    void theSolverTakesAnUnfairDraftOut() {
        ShardRequested shard = shard(UUID.randomUUID().toString(), 0);
        try (Wire wire = new Wire(stack.kafkaAddress(), "")) {
            wire.send(shard);
            PuzzleRecord fair = wire.first(ShardDrawn.class, shard.key())
                    .findings()
                    .get(0)
                    .matches()
                    .get(0);
            PuzzleRecord unfair = fair.told(fair.puzzle(), null, expected.get(0).answer());
            ShardRequested other = shard(shard.jobId(), 1);
            wire.send(new ShardDrawn(other, List.of(new Finding(List.of(unfair, fair), 2, List.of(), 0))));

            assertThat(wire.first(ShardCertified.class, other.key()).findings())
                    .containsExactly(new Finding(List.of(fair), 2, List.of(), 1));
        }
    }

    @Test
    void longJobsAreLimitedLetOthersPassAndStopWhenCancelled() throws SQLException {
        try (MiningJob first = MiningJob.start(editor, MiningJob.ENDLESS);
                MiningJob second = MiningJob.start(editor, MiningJob.ENDLESS);
                MiningJob third = MiningJob.start(editor, MiningJob.ENDLESS)) {
            try (MiningJob fourth = MiningJob.start(editor, MiningJob.ENDLESS)) {
                editor.post("/v1/jobs", MiningJob.ENDLESS).problem(429, "too-many-jobs");
                JsonNode page = editor.get("/v1/jobs?limit=2").expect(200);
                JsonNode next = editor.get(
                                "/v1/jobs?limit=2&after=" + page.path("next").asText())
                        .expect(200);
                assertThat(List.of(page, next))
                        .flatMap(each -> each.findValuesAsText("id"))
                        .containsExactly(fourth.id(), third.id(), second.id(), first.id());
            }
            first.awaitExamined(1);
            Player.guest(stack).newGame().hint();
            assertThat(MiningJob.start(editor, "{\"kind\": \"case\"}")
                            .ended()
                            .path("matched")
                            .asInt())
                    .isOne();

            JsonNode cancelled = first.cancel();
            assertThat(cancelled.path("state").asText()).isEqualTo("cancelled");
            assertThat(cancelled.at("/failedMost/condition").asText()).isEqualTo("clue_count > 999");
            assertThat(sql("delete from job_shard where job_id = ?", first.id()))
                    .isZero();
            second.awaitExamined(second.view().path("examined").asLong() + 1);
            assertThat(first.view()).isEqualTo(cancelled);
        }
    }

    @Test
    void aDeadLetterOrSilenceFailsAJobWithAReason() throws SQLException {
        MiningJob forgotten = withNoWorkers("now() - interval '1 hour'");
        MiningJob spoilt = withNoWorkers("now()");
        try (Wire wire = new Wire(stack.kafkaAddress(), "")) {
            wire.send(Topic.SHARD_DRAWN, spoilt.id() + "/0", "garbage".getBytes(UTF_8), Map.of());
        }

        assertThat(List.of(spoilt.ended(), forgotten.ended()))
                .map(job ->
                        job.path("state").asText() + ": " + job.path("reason").asText())
                .containsExactly(
                        "failed: An event's type is missing or unknown on its topic.",
                        "failed: No work came back for 300 seconds.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "filter": "clue_count > 3 and cluse < 9" | filter          | column 20
            "options": {"size": 99}             | options.size    | must be from
            "options": {"sise": 4}              | options         | did you mean "size"
            "options": {"theme": "nowhere"}     | options.theme   | nowhere
            "options": {"story": false}         | options.story   | needs its story
            "options": []                       | options         | expected an object
            "count": 1000001                    | count           | from 1 to 1000000
            "max": 0                            | max             | from 1 to 10000
            "maxx": 1                           | body            | did you mean "max"
            """)
    void aBadOrderIsRefusedBeforeAnyWork(String member, String field, String cause) {
        JsonNode newest = editor.get("/v1/jobs?limit=1").expect(200);
        Answer answer = editor.post("/v1/jobs", "{\"kind\": \"case\", " + member + "}");

        assertThat(answer.problem(400, "bad-input")).contains(cause);
        assertThat(answer.json().path("field").asText()).isEqualTo(field);
        assertThat(editor.get("/v1/jobs?limit=1").expect(200)).isEqualTo(newest);
    }

    @Test
    void aRepeatedRequestStartsOneJobWhichOnlyEditorsReach() {
        String key = UUID.randomUUID().toString();
        Answer first = editor.post("/v1/jobs", "{\"kind\": \"case\"}", "Idempotency-Key", key);
        String job = first.header("Location");
        assertThat(editor.post("/v1/jobs", "{\"kind\": \"case\"}", "Idempotency-Key", key)
                        .expect(202))
                .isEqualTo(first.expect(202));

        for (Player other : List.of(Player.guest(stack), Player.ofBackend(stack, stack.serviceToken(), "ann"))) {
            other.post("/v1/jobs", MiningJob.ENDLESS).problem(403, "forbidden");
            other.post(job + "/cancellation", "").problem(403, "forbidden");
            List.of("/v1/jobs", job, job + "/matches")
                    .forEach(path -> other.get(path).problem(403, "forbidden"));
        }
        assertThat(editor.get(job + "?wait=60").expect(200).path("state").asText())
                .isEqualTo("done");
        editor.get("/v1/jobs/no%00job/matches").problem(404, "no-job");
        editor.post("/v1/jobs/" + key + "/cancellation", "").problem(404, "no-job");
    }

    /** A running job of three candidates, for which nothing has been sent. */
    private MiningJob withNoWorkers(String heardAt) throws SQLException {
        String id = UUID.randomUUID().toString();
        sql("""
                insert into job (id, kind, options, filter, seed, candidates, max_matches, by_editor, state,
                    examined, matched, rejected, misses, stride, created_at, heard_at)
                values (?, 'case', '{}', '', 's', 3, 10, false, 'RUNNING',
                    0, 0, 0, '{"drafts": 0, "failures": []}', 1, now(), %s)
                """.formatted(heardAt), id);
        return new MiningJob(editor, id);
    }

    private static ShardRequested shard(String jobId, long from) {
        return new ShardRequested(jobId, "case", Json.object(), "", "s", from, from + 1, 10, false);
    }

    private int sql(String statement, String jobId) throws SQLException {
        try (var database = stack.database(Service.GATEWAY);
                var prepared = database.prepareStatement(statement)) {
            prepared.setString(1, jobId);
            return prepared.executeUpdate();
        }
    }
}
