package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SharedStack.class)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SecrecyTest {
    private static final List<String> SECRET_MEMBERS = List.of(
            "answer",
            "solution",
            "motive",
            "seed",
            "candidate",
            "tags",
            "stats",
            "layout",
            "position",
            "metrics",
            "scenes",
            "stage",
            "score",
            "debrief",
            "misleading",
            "rule",
            "nearMiss",
            "op");

    private final RunningStack stack;

    SecrecyTest(RunningStack stack) {
        this.stack = stack;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingThatAPlayerCanFetchFromAnOpenGameHoldsTheAnswer(boolean staged) throws IOException {
        Player player = Player.guest(stack);
        Game game = player.newGame("{\"kind\": \"case\", \"redHerrings\": true, \"staged\": " + staged + "}");
        Secrets secrets = Secrets.of(stack, game);
        assertThat(secrets.withheldFiles()).hasSize(staged ? 1 : 0);
        game.hint(Offering.accepting(Offering.make(stack, game, true)));
        useEveryRouteRightlyAndWrongly(game, secrets);
        try (EventStream stream = game.stream()) {
            for (JsonNode listed : game.events()) {
                assertThat(stream.next()).isEqualTo(listed);
            }
        }

        assertThat(game.view().path("state").asText()).isEqualTo("playing");
        assertThat(player.answers()).flatMap(answer -> leaks(answer, secrets)).isEmpty();
        assertThat(game.view().path("puzzle").has("clues")).isFalse();

        // The same search finds each secret where it does belong.
        assertThat(leaks(Player.editor(stack).get(game.path() + "/record"), secrets))
                .contains(
                        "answer",
                        "tags",
                        "stats",
                        "op",
                        secrets.record().path("seed").asText(),
                        secrets.record().path("id").asText());
        game.surrender().expect(200);
        assertThat(leaks(player.get(game.path()), secrets))
                .contains("answer", "solution", "debrief", secrets.culpritsRow().toString())
                .containsAll(tracesOfWithheldFiles(secrets))
                .doesNotContain("seed", "tags", "stats", "scenes");
        assertThat(stack.log(Service.GATEWAY))
                .doesNotContain(secrets.record().path("seed").asText());
    }

    @Test
    void theBoardAndItsRefusalsTreatTheCulpritLikeAnyoneElse() {
        Game game = Player.guest(stack).newGame();
        Set<String> wordings = new HashSet<>();
        for (JsonNode suspect : game.view().at("/puzzle/categories/0/items")) {
            String refusal = game.accuse(Json.object().set("culprit", suspect)).problem(422, "inadmissible");
            wordings.add(refusal.replace(suspect.asText(), "NAME"));
            String telltale = game.view().at("/puzzle/culprit").asText();
            JsonNode moved = game.move(Game.link("suspect:" + suspect.asText(), telltale)
                            .put("claim", "is")
                            .toString())
                    .expect(200);
            assertThat(moved.propertyStream().map(Map.Entry::getKey)).containsExactly("version");
            game.move(Game.UNDO).expect(200);
        }
        assertThat(wordings).hasSize(1);
    }

    @Test
    void someoneElsesGameLooksLikeNoGame() {
        Game game = Player.guest(stack).newGame();
        String none = UUID.randomUUID().toString();
        for (Player stranger : List.of(Player.guest(stack), Player.editor(stack))) {
            String missing =
                    stranger.get("/v1/games/" + none).problem(404, "no-game").replace(none, game.id());
            for (String route : List.of("", "/events", "/events?after=0", "/snapshots")) {
                assertThat(stranger.get(game.path() + route).problem(404, "no-game"))
                        .isEqualTo(missing);
            }
            for (String route : List.of(
                    "/moves",
                    "/hints",
                    "/accusations",
                    "/confrontations",
                    "/surrender",
                    "/snapshots",
                    "/snapshots/any/restore")) {
                assertThat(stranger.post(game.path() + route, "{}").problem(404, "no-game"))
                        .isEqualTo(missing);
            }
        }
    }

    private static void useEveryRouteRightlyAndWrongly(Game game, Secrets secrets) {
        Player player = game.player();
        game.hint();
        game.move(game.idleLinks().get(0)).expect(200);
        game.move(Game.UNDO).expect(200);
        game.move(Game.UNDO).problem(422, "nothing-to-undo");
        game.move(Game.link("suspect:nobody", "place:nowhere").toString()).problem(400, "bad-input");
        game.accuse(Json.object().put("culprit", "nobody")).problem(400, "bad-input");
        game.accuse(Json.object().set("culprit", secrets.culpritsRow().path("suspect")))
                .problem(422, "inadmissible");
        game.accuse(game.accusationOf(secrets.framed())).expect(200);
        game.hint();
        game.move(Game.UNDO).expect(200);
        JsonNode snapshot = game.save("now").expect(201);
        game.snapshots();
        game.restore(snapshot, "").expect(200);
        game.delete(snapshot).expect(200);
        game.delete(snapshot).problem(404, "no-snapshot");
        game.move(Game.link("file:zzzz", "file:f1").toString()).problem(400, "bad-input");
        game.confront(secrets.wrongConfrontation())
                .expect(secrets.withheldFiles().isEmpty() ? 422 : 200);
        player.get(game.path() + "/record").problem(403, "forbidden");
        player.post("/v1/games", "{\"kind\": \"case\", \"seed\": \"mine\"}").problem(403, "forbidden");
        player.post("/v1/games", "{\"puzzle\": " + secrets.record().path("id") + "}")
                .problem(404, "no-puzzle");
    }

    private static List<String> tracesOfWithheldFiles(Secrets secrets) {
        return secrets.withheldFiles().stream()
                .flatMap(file ->
                        Stream.of(file.path("id").toString(), file.path("text").toString()))
                .toList();
    }

    private static List<String> leaks(Answer answer, Secrets secrets) {
        JsonNode record = secrets.record();
        List<String> values = new ArrayList<>(
                List.of(record.path("seed").asText(), record.path("id").asText()));
        record.path("tags").forEach(tag -> values.add(tag.asText()));
        record.path("stats").fieldNames().forEachRemaining(stat -> values.add('"' + stat + '"'));
        record.at("/answer/solution").forEach(row -> values.add(row.toString()));
        values.add("\"culprit\":" + record.at("/answer/culprit"));
        secrets.withheldFiles()
                .forEach(file -> values.add("file:" + file.path("id").asText()));
        values.addAll(tracesOfWithheldFiles(secrets));
        record.at("/answer/scenes").findValues("confession").forEach(words -> values.add(words.toString()));
        String said = answer.response().headers() + answer.response().body();
        // A hint names the marks that its step concludes, in the form of clues.
        JsonNode besidesHints = answer.json();
        besidesHints.findParents("details").forEach(hint -> ((ObjectNode) hint).remove("details"));
        return Stream.concat(
                        values.stream().filter(said::contains),
                        SECRET_MEMBERS.stream()
                                .filter(name ->
                                        (name.equals("op") ? besidesHints : answer.json()).findValue(name) != null))
                .toList();
    }
}
