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
            "op");

    private final RunningStack stack;

    SecrecyTest(RunningStack stack) {
        this.stack = stack;
    }

    @Test
    void nothingThatAPlayerCanFetchFromAnOpenGameHoldsTheAnswer() throws IOException {
        Player player = Player.guest(stack);
        Game game = player.newGame();
        Secrets secrets = Secrets.of(stack, game);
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
        game.accuse(game.accusationOf(secrets.culpritsRow())).expect(200);
        assertThat(leaks(player.get(game.path()), secrets))
                .contains("answer", "solution", secrets.culpritsRow().toString())
                .doesNotContain("seed", "tags", "stats");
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
            for (String route : List.of("", "/events", "/events?after=0")) {
                assertThat(stranger.get(game.path() + route).problem(404, "no-game"))
                        .isEqualTo(missing);
            }
            for (String route : List.of("/moves", "/hints", "/accusations")) {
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
        player.get(game.path() + "/record").problem(403, "forbidden");
        player.post("/v1/games", "{\"kind\": \"case\", \"seed\": \"mine\"}").problem(403, "forbidden");
        player.post("/v1/games", "{\"puzzle\": " + secrets.record().path("id") + "}")
                .problem(404, "no-library");
    }

    private static List<String> leaks(Answer answer, Secrets secrets) {
        JsonNode record = secrets.record();
        List<String> values = new ArrayList<>(
                List.of(record.path("seed").asText(), record.path("id").asText()));
        record.path("tags").forEach(tag -> values.add(tag.asText()));
        record.path("stats").fieldNames().forEachRemaining(stat -> values.add('"' + stat + '"'));
        record.at("/answer/solution").forEach(row -> values.add(row.toString()));
        values.add("\"culprit\":" + record.at("/answer/culprit"));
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
