package dev.casewright.qa.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.local.Service;
import dev.casewright.qa.game.Answer;
import dev.casewright.qa.game.Game;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.stack.RunningStack;
import java.net.http.HttpRequest;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** An editor with puzzles to hand, who can also turn the calendar's days by its row in the database. */
final class Newsroom {
    static final String CALENDAR = "/v1/calendars/case";

    private final RunningStack stack;
    private final Player editor;
    private final Deque<String> puzzles = new ArrayDeque<>();

    Newsroom(RunningStack stack) {
        this.stack = stack;
        this.editor = Player.editor(stack);
    }

    Player editor() {
        return editor;
    }

    void mineEasy(int count) {
        String job = "/v1/jobs/"
                + editor.post("/v1/jobs", """
                        {"kind": "case", "options": {"grade": "easy"}, "count": %d}""".formatted(count))
                        .expect(202)
                        .path("id")
                        .asText();
        await().atMost(Duration.ofSeconds(90))
                .until(() -> !editor.get(job).expect(200).path("state").asText().equals("running"));
        editor.get(job + "/matches").expect(200).path("items").forEach(id -> puzzles.add(id.asText()));
        assertThat(puzzles).hasSize(count);
    }

    String freshPuzzle() {
        return puzzles.removeFirst();
    }

    LocalDate today() {
        return LocalDate.parse(editor.get(CALENDAR).expect(200).path("today").asText());
    }

    /** To the gateway this is a day that opened in a zone further east. */
    void turnTo(LocalDate day) {
        sql(turning(day));
    }

    static String turning(LocalDate day) {
        return "update calendar set opened_through = '" + day + "' where kind = 'case' returning kind";
    }

    Answer swap(LocalDate day, String puzzle) {
        return send("PUT", CALENDAR + "/days/" + day, "{\"puzzle\": \"" + puzzle + "\"}");
    }

    /** Opens the next day with this puzzle. */
    LocalDate publish(String puzzle) {
        LocalDate day = today().plusDays(1);
        swap(day, puzzle).expect(200);
        turnTo(day);
        return day;
    }

    JsonNode day(LocalDate day) {
        return editor.get(CALENDAR + "?from=" + day + "&to=" + day).expect(200).at("/days/0");
    }

    void release(String puzzle) {
        send("PATCH", "/v1/library/puzzles/" + puzzle, "{\"released\": true}").expect(200);
    }

    Answer send(String method, String path, String body) {
        return editor.send(editor.request(path).method(method, HttpRequest.BodyPublishers.ofString(body)));
    }

    JsonNode recordOf(Game game) {
        return editor.get(game.path() + "/record").expect(200);
    }

    /** Wins with every file as evidence, which costs the same for each player. */
    void win(Game game) {
        JsonNode answer = recordOf(game).path("answer");
        JsonNode row = answer.path("solution")
                .valueStream()
                .filter(each -> each.path("suspect").equals(answer.path("culprit")))
                .findFirst()
                .orElseThrow();
        assertThat(game.accuse(game.accusationOf(row)).expect(200).path("state").asText())
                .isEqualTo("won");
    }

    /** The first column of a statement's rows. */
    List<String> sql(String statement) {
        try (Connection database = stack.database(Service.GATEWAY);
                ResultSet rows = database.createStatement().executeQuery(statement)) {
            List<String> column = new ArrayList<>();
            while (rows.next()) {
                column.add(rows.getString(1));
            }
            return column;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    static String daily(Object date) {
        return "{\"kind\": \"case\", \"daily\": \"" + date + "\"}";
    }

    static String byId(String puzzle) {
        return "{\"puzzle\": \"" + puzzle + "\"}";
    }
}
