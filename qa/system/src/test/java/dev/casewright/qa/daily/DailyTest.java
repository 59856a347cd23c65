package dev.casewright.qa.daily;

import static dev.casewright.qa.daily.Newsroom.CALENDAR;
import static dev.casewright.qa.daily.Newsroom.byId;
import static dev.casewright.qa.daily.Newsroom.daily;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import dev.casewright.qa.game.Answer;
import dev.casewright.qa.game.Description;
import dev.casewright.qa.game.Game;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.pipeline.Wire;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;

/** These tests live years ahead, where neither a real midnight nor another test's days can reach them. */
@ExtendWith(SharedStack.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DailyTest {
    private static final String STATUS = "/v1/dailies/case";

    private RunningStack stack;
    private Newsroom room;
    private LocalDate realToday;
    private String realWeekdays;
    private Player ada;
    private Player bob;

    @BeforeAll
    void leaveThePresent(RunningStack running) {
        stack = running;
        room = new Newsroom(running);
        room.mineEasy(13);
        realToday = room.today();
        realWeekdays =
                room.sql("select weekdays from calendar where kind = 'case'").get(0);
        room.turnTo(realToday.plusYears(10));
        ObjectNode allEasy = Json.object();
        Arrays.stream(DayOfWeek.values()).forEach(day -> allEasy.put(day.name(), "easy"));
        room.send("PUT", CALENDAR, "{\"weekdays\": " + allEasy + "}").expect(200);
    }

    @AfterAll
    void comeBack() {
        room.sql("update calendar set weekdays = '" + realWeekdays + "' where kind = 'case' returning kind");
        room.turnTo(realToday);
        room.sql("delete from daily where day > current_date + 2000 returning day");
    }

    @BeforeEach
    void meet() {
        room.turnTo(room.today().plusDays(30));
        ada = Player.guest(stack);
        bob = Player.guest(stack);
    }

    @AfterEach
    void everyAnswerIsAsDescribed() {
        Description description = Description.of(stack);
        assertThat(Stream.of(ada, bob, room.editor()).flatMap(player -> player.answers().stream()))
                .flatMap(description::faultsIn)
                .isEmpty();
    }

    @Test
    void anEmptyDayFillsItselfOnceAndGivesEachPlayerOneRankedTry() {
        LocalDate today = room.today();
        List<JsonNode> asked = ada.postAtOnce("/v1/games?wait=60", Collections.nCopies(6, daily(today))).stream()
                .map(answer -> answer.expect(202))
                .toList();

        assertThat(asked).map(game -> game.path("id")).containsOnly(asked.get(0).path("id"));
        JsonNode game = asked.get(0);
        assertThat(only(game, "state", "ranked", "attemptsLeft", "daily")).isEqualTo(json("""
                {"state": "playing", "ranked": true, "attemptsLeft": 1, "daily": "%s"}""", today));
        assertThat(bob.newGame(daily("today")).view().path("story")).isEqualTo(game.path("story"));
        assertThat(only(room.day(today), "selfFilled", "opened")).isEqualTo(json("""
                {"selfFilled": true, "opened": true}"""));
        assertThat(room.sql("select jobs_tried from daily where kind = 'case' and day = '" + today + "'"))
                .containsExactly("1");

        Game own = new Game(ada, game.path("id").asText());
        JsonNode record = room.recordOf(own);
        assertThat(ada.get("/v1/dailies").expect(200).path("items"))
                .contains(ada.get(STATUS).expect(200));
        assertThat(game + bodies(ada))
                .doesNotContain(record.path("id").asText(), record.path("seed").asText(), "\"answer\"");
        own.surrender().expect(200);
        assertThat(only(ada.post("/v1/games", daily(today)).expect(202), "id", "state"))
                .isEqualTo(json("{\"id\": \"%s\", \"state\": \"lost\"}", own.id()));
    }

    @Test
    void nothingEasesARankedTryAndARefusalSpendsNone() {
        room.publish(room.freshPuzzle());
        for (String member :
                List.of("guided\": true", "ranked\": false", "size\": 3", "seed\": \"x\"", "puzzle\": \"x\"")) {
            assertThat(ada.post("/v1/games", "{\"kind\": \"case\", \"daily\": \"today\", \"" + member + "}")
                            .problem(400, "bad-input"))
                    .startsWith(member.substring(0, member.indexOf('"')) + ": ");
        }

        assertThat(ada.get(STATUS).expect(200).has("game")).isFalse();
    }

    @Test
    void aPuzzleIsHeldBackUntilItsDayAndByIdUntilThatHasEnded() {
        String puzzle = room.freshPuzzle();
        LocalDate day = room.today().plusDays(1);
        String unknown = ada.post("/v1/games", byId("none")).problem(404, "no-puzzle");
        ada.post("/v1/games", byId(puzzle)).problem(404, "no-puzzle");
        room.swap(day, puzzle).expect(200);
        room.release(puzzle);

        for (Player early : List.of(ada, Player.ofBackend(stack, stack.serviceToken(), "early"))) {
            early.post("/v1/games", daily(day)).problem(404, "no-daily");
            early.get(STATUS + "/" + day + "/leaderboard").problem(404, "no-daily");
            assertThat(early.post("/v1/games", byId(puzzle)).problem(404, "no-puzzle"))
                    .isEqualTo(unknown);
            early.get(CALENDAR).problem(403, "forbidden");
            early.post(CALENDAR + "/schedules", "{}").problem(403, "forbidden");
            early.send(early.request(CALENDAR + "/days/" + day).DELETE()).problem(403, "forbidden");
            early.get("/v1/library/puzzles/" + puzzle + "/figures").problem(403, "forbidden");
        }
        room.editor().newGame(byId(puzzle));
        room.turnTo(day);
        ada.post("/v1/games", byId(puzzle)).problem(404, "no-puzzle");
        JsonNode story = ada.newGame(daily(day)).view().path("story");

        room.editor()
                .post("/v1/library/puzzles/" + puzzle + "/retellings?wait=60", "{\"theme\": \"office\"}")
                .expect(202);
        assertThat(bob.newGame(daily(day)).view().path("story")).isEqualTo(story);
        room.turnTo(day.plusDays(1));
        assertThat(bob.post("/v1/games", "{\"puzzle\": \"" + puzzle + "\", \"ranked\": true}")
                        .expect(400)
                        .path("detail")
                        .asText())
                .contains("can't be ranked");
        JsonNode guided = bob.newGame("{\"puzzle\": \"" + puzzle + "\", \"guided\": true}")
                .view();
        assertThat(guided.at("/story/plot")).isNotEqualTo(story.path("plot"));
        assertThat(only(guided, "guided", "attemptsLeft")).isEqualTo(json("{\"guided\": true, \"attemptsLeft\": 3}"));
    }

    @Test
    void anUnrankedGameOfTodayGivesNoHintAndNoAnswerUntilTheDayHasEnded() {
        String puzzle = room.freshPuzzle();
        room.release(puzzle);
        ada.newGame(byId(puzzle));
        LocalDate day = room.publish(puzzle);

        assertThat(ada.get(STATUS).expect(200).required("ranked").asBoolean()).isFalse();
        Game game = ada.newGame(daily(day));
        ada.post(game.path() + "/hints", "").problem(422, "sealed");
        assertThat(only(game.surrender().expect(200), "ranked", "sealed", "score", "answer", "debrief"))
                .isEqualTo(json("{\"ranked\": false, \"sealed\": true, \"score\": 0}"));

        room.turnTo(day.plusDays(1));
        await().atMost(Duration.ofSeconds(60)).until(() -> game.view().has("answer"));
        assertThat(game.view().has("debrief")).isTrue();
    }

    @Test
    void winsOnTheirDayMakeStreaksPlacesAndFiguresThatOutlastTheGames() {
        String puzzle = room.freshPuzzle();
        LocalDate first = room.publish(room.freshPuzzle());
        room.win(ada.newGame(daily(first)));
        LocalDate second = room.publish(puzzle);
        Game helped = ada.newGame(daily(second));
        helped.hint("{\"tier\": 1}");
        helped.hint()
                .at("/details/moves")
                .forEach(move -> helped.move(move.toString()).expect(200));
        helped.hint("{\"tier\": 1}");
        room.win(helped);
        Player backend = Player.ofBackend(stack, stack.serviceToken(), "their own id");
        room.win(backend.newGame(daily(second)));
        room.win(room.editor().newGame(daily(second)));
        Game late = bob.newGame(daily(second));
        Player.guest(stack).newGame(daily(second)).surrender().expect(200);
        room.turnTo(second.plusDays(1));
        room.win(late);
        Game again = ada.newGame(daily(second));
        assertThat(again.view().required("ranked").asBoolean()).isFalse();
        again.hint();
        room.win(again);
        room.sql("delete from game where daily in ('" + first + "', '" + second + "') returning id");

        String path = STATUS + "/" + second + "/leaderboard?limit=1";
        JsonNode board = ada.get(path).expect(200);
        JsonNode status = ada.get(STATUS).expect(200);
        assertThat(only(board, "players", "solved")).isEqualTo(json("{\"players\": 4, \"solved\": 2}"));
        assertThat(board.at("/items/0/name"))
                .isEqualTo(backend.get(STATUS).expect(200).required("name"));
        assertThat(only(board.path("you"), "rank", "name", "score", "hintsUsed"))
                .isEqualTo(json(
                        """
                {"rank": 2, "name": %s, "score": %d, "hintsUsed": 3}""", status.path("name"), board.at("/items/0/score").asInt() - 50));
        assertThat(board.toString()).doesNotContain("their own id", "guest-", helped.id(), puzzle);
        assertThat(ada.get(path + "&after=" + board.path("next").asText())
                        .expect(200)
                        .path("items"))
                .containsExactly(board.path("you"));
        assertThat(status.path("streak")).isEqualTo(json("{\"current\": 2, \"longest\": 2}"));
        assertThat(bob.get(STATUS).expect(200).path("streak")).isEqualTo(json("{\"current\": 0, \"longest\": 0}"));

        JsonNode figures =
                room.editor().get("/v1/library/puzzles/" + puzzle + "/figures").expect(200);
        assertThat(only(figures, "published", "plays", "finished", "solved", "solveRate"))
                .isEqualTo(json("""
                {"published": true, "plays": 4, "finished": 4, "solved": 3, "solveRate": 0.75}"""));
        assertThat(figures.path("medianSeconds").asDouble())
                .isEqualTo(Long.parseLong(room.sql(
                                        "select millis from play where won and puzzle_id = '" + puzzle + "' order by 1")
                                .get(1))
                        / 1000.0);
        assertThat(only(figures.at("/steps/0"), "step", "hints", "players"))
                .isEqualTo(json("{\"step\": 1, \"hints\": 2, \"players\": 1}"));
        assertThat(figures.path("steps").findValues("hints").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum())
                .isEqualTo(3);
    }

    @Test
    void aCollectionTakesTheFreeDaysOfItsGradeAndNoPuzzleComesTwice() {
        LocalDate monday = room.today().with(TemporalAdjusters.next(DayOfWeek.MONDAY));
        List<String> puzzles = List.of(room.freshPuzzle(), room.freshPuzzle(), room.freshPuzzle());
        String name = "dailies-" + UUID.randomUUID();
        room.editor()
                .post("/v1/library/collections", "{\"name\": \"" + name + "\"}")
                .expect(201);
        puzzles.forEach(id -> room.send("PUT", "/v1/library/collections/" + name + "/puzzles/" + id, "")
                .expect(200));
        room.swap(monday.plusDays(2), puzzles.get(1)).expect(200);
        room.sql("""
                insert into daily (kind, day, grade, self_filled) values ('case', '%s', 'easy', true), ('case', '%s', 'easy', true)
                returning day""".formatted(monday.plusDays(1), monday.plusDays(3)));
        room.send("PUT", CALENDAR, "{\"weekdays\": {\"tuesday\": \"medium\"}}").expect(200);

        JsonNode schedule = room.editor()
                .post(CALENDAR + "/schedules", "{\"collection\": \"%s\", \"from\": \"%s\"}".formatted(name, monday))
                .expect(200);

        assertThat(schedule.path("scheduled"))
                .isEqualTo(json("""
                [{"date": "%s", "puzzle": "%s"}, {"date": "%s", "puzzle": "%s"}]""", monday, puzzles.get(0), monday.plusDays(3), puzzles.get(2)));
        assertThat(schedule.path("skipped").findValuesAsText("code")).containsExactly("already-daily");
        assertThat(only(room.day(monday.plusDays(1)), "grade", "selfFilled"))
                .isEqualTo(json("{\"grade\": \"medium\", \"selfFilled\": false}"));
        room.swap(monday.plusDays(9), puzzles.get(0)).problem(409, "already-daily");
        room.send("DELETE", CALENDAR + "/days/" + monday, "").expect(200);
        assertThat(room.swap(monday.plusDays(9), puzzles.get(0))
                        .expect(200)
                        .at("/entry/id")
                        .asText())
                .isEqualTo(puzzles.get(0));
    }

    @Test
    void aSwapThatMeetsTheOpeningIsRefused() throws SQLException {
        LocalDate day = room.today().plusDays(1);
        String kept = room.freshPuzzle();
        String other = room.freshPuzzle();
        room.swap(day, other).expect(200);
        room.swap(day, kept).expect(200);

        try (Connection opening = stack.database(Service.GATEWAY)) {
            opening.setAutoCommit(false);
            opening.createStatement().execute(Newsroom.turning(day));
            CompletableFuture<Answer> swap = CompletableFuture.supplyAsync(() -> room.swap(day, other));
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> !room.sql("select pid from pg_locks where not granted")
                            .isEmpty());
            opening.commit();
            swap.join().problem(409, "day-opened");
        }

        room.send("DELETE", CALENDAR + "/days/" + day, "").problem(409, "day-opened");
        assertThat(room.recordOf(ada.newGame(daily(day))).path("id").asText()).isEqualTo(kept);
    }

    @Test
    void anEmptyPastDayFillsItselfOnlyWithinTheArchive() {
        LocalDate oldest = room.today().minusDays(365);

        assertThat(only(ada.newGame(daily(oldest)).view(), "ranked", "sealed")).isEqualTo(json("{\"ranked\": false}"));
        ada.post("/v1/games", daily(oldest.minusDays(1))).problem(404, "no-daily");
        assertThat(room.day(oldest.minusDays(1)).required("selfFilled").asBoolean())
                .isFalse();
    }

    @Test
    void aDayThatCannotBeFilledFailsItsGamesAndGivesTheirTriesBack() {
        LocalDate day = room.today().plusDays(5);
        String job = UUID.randomUUID().toString();
        room.sql("""
                insert into job (id, kind, options, filter, seed, candidates, max_matches, by_editor, state, examined,
                    matched, rejected, misses, stride, created_at, heard_at)
                select '%s', kind, options, filter, seed, 1, 1, false, 'RUNNING', 0, 0, 0, misses, 1, now(), now()
                from job where kind = 'case' limit 1 returning id""".formatted(job));
        room.sql("""
                insert into daily (kind, day, grade, self_filled, job_id, jobs_tried)
                values ('case', '%s', 'easy', true, '%s', 3) returning day""".formatted(day, job));
        room.turnTo(day);
        Game waiting = new Game(
                ada, ada.post("/v1/games", daily(day)).expect(202).path("id").asText());

        room.sql("update job set state = 'FAILED' where id = '" + job + "' returning id");

        assertThat(waiting.view().path("state").asText()).isEqualTo("failed");
        ada.post("/v1/games", daily(day)).problem(503, "not-filled");
        room.sql("update daily set rests_until = now() where rests_until is not null returning day");
        assertThat(ada.newGame(daily(day)).view().required("ranked").asBoolean())
                .isTrue();
    }

    @Test
    void aBackendAsksForADailyOverKafkaAndIsToldOfASecondTry() {
        room.publish(room.freshPuzzle());
        String player = "player " + UUID.randomUUID();
        try (Wire wire = new Wire(stack.kafkaAddress(), "")) {
            for (String correlation : List.of("first", "first", "second")) {
                JsonNode request = json("""
                        {"playerId": "%s", "correlationId": "%s", "kind": "case", "daily": "today"}""", player, correlation);
                wire.send(Topic.GAME_REQUESTED, player, request.toString().getBytes(UTF_8), Map.of());
            }

            assertThat(only(heard(wire, Topic.GAME_STARTED, player), "correlationId", "ranked"))
                    .isEqualTo(json("{\"correlationId\": \"first\", \"ranked\": true}"));
            assertThat(only(heard(wire, Topic.GAME_FAILED, player), "correlationId", "code"))
                    .isEqualTo(json("{\"correlationId\": \"second\", \"code\": \"already-played\"}"));
        }
    }

    private static JsonNode heard(Wire wire, Topic topic, String player) {
        return Json.parse(wire.recordsWhere(topic, record -> record.value().contains(player), 1)
                .get(0)
                .value());
    }

    private static String bodies(Player player) {
        return player.answers().stream().map(answer -> answer.response().body()).collect(Collectors.joining());
    }

    private static JsonNode only(JsonNode object, String... members) {
        return object.<ObjectNode>deepCopy().retain(members);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static JsonNode json(String template, Object... values) {
        return Json.parse(template.formatted(values));
    }
}
