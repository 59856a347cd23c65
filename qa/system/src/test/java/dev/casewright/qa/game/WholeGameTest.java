package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SharedStack.class)
class WholeGameTest {
    private final RunningStack stack;
    private final Player player;

    WholeGameTest(RunningStack stack) {
        this.stack = stack;
        this.player = Player.guest(stack);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ", \"categories\": 2",
                ", \"staged\": true",
                ", \"staged\": true, \"size\": 5",
                ", \"guided\": true",
                ", \"size\": 5, \"categories\": 4, \"grade\": \"hard\"",
                ", \"liar\": true"
            })
    void aPlayerWhoOnlyFollowsHintsWins(String options) {
        Game game = player.newGame("{\"kind\": \"case\"" + options + "}");
        assertThat(game.links()).isEmpty();

        JsonNode verdict =
                game.accuse(new HintFollower(game).playUpToTheAccusation()).expect(200);

        assertThat(verdict.path("correct").asBoolean()).isTrue();
        assertThat(verdict.path("state").asText()).isEqualTo("won");
        JsonNode view = game.view();
        assertThat(view.path("answer"))
                .isEqualTo(Secrets.of(stack, game)
                        .record()
                        .path("answer")
                        .<ObjectNode>deepCopy()
                        .without("scenes"));
        assertThat(view.path("ending").asText()).isEqualTo("solved");
        assertThat(view.path("score").asInt()).isBetween(100, 999);
        assertThat(game.events("game.finished"))
                .map(event -> event.path("score"))
                .containsExactly(view.path("score"));
        assertThat(view.path("confrontations").isEmpty()).isEqualTo(!options.contains("staged"));
        assertThat(view.path("hints")).hasSize(view.path("hintsUsed").asInt());
        assertThat(game.eventTypes())
                .startsWith("game.started", "game.hinted")
                .endsWith("game.accused", "game.finished");
        assertEveryAnswerWasAsDescribed();
    }

    @Test
    void threeWrongAccusationsLoseAndNoUndoRefundsOne() {
        Game game = player.newGame();
        ObjectNode wrong = game.accusationOf(Secrets.of(stack, game).framed());
        for (int left = 2; left > 0; left--) {
            JsonNode verdict = game.accuse(wrong).expect(200);
            assertThat(verdict.path("correct").asBoolean(true)).isFalse();
            assertThat(verdict.path("state").asText()).isEqualTo("playing");
            game.move(Game.UNDO).expect(200);
            assertThat(game.links())
                    .as("the row and the evidence were one move")
                    .isEmpty();
            assertThat(game.view().path("attemptsLeft").asInt()).isEqualTo(left);
        }

        assertThat(game.accuse(wrong).expect(200).path("state").asText()).isEqualTo("lost");

        assertThat(game.view().has("answer")).isTrue();
        assertThat(game.view().path("ending").asText()).isEqualTo("out-of-attempts");
        game.move(Game.UNDO).problem(409, "game-over");
        game.accuse(wrong).problem(409, "game-over");
        player.post(game.path() + "/hints", "").problem(409, "game-over");
        assertThat(game.eventTypes()).endsWith("game.finished");
        assertEveryAnswerWasAsDescribed();
    }

    @Test
    void anAccusationThatTheBoardDoesNotMakeIsFree() {
        Game game = player.newGame();
        JsonNode before = game.viewBesidesOffers();
        String suspect = before.at("/puzzle/categories/0/items/0").asText();

        assertThat(game.accuse(Json.object().put("culprit", suspect)).problem(422, "inadmissible"))
                .contains(suspect);

        assertThat(game.viewBesidesOffers()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void linkingEverythingToEverythingWinsNothing(boolean claiming) {
        Game game = player.newGame();
        List<String> nodes = game.view().at("/board/nodes").findValuesAsText("id");
        for (int from = 1; from < nodes.size(); from++) {
            String node = nodes.get(from);
            game.move(Game.batch(nodes.subList(0, from).stream()
                            .map(other -> Game.link(node, other))
                            .map(link -> claiming ? link.put("claim", "is") : link)
                            .toList()))
                    .expect(200);
        }
        assertThat(game.links()).hasSize(nodes.size() * (nodes.size() - 1) / 2);

        for (JsonNode suspect : game.view().at("/puzzle/categories/0/items")) {
            game.accuse(Json.object().set("culprit", suspect)).problem(422, "inadmissible");
        }
        assertThat(game.view().path("state").asText()).isEqualTo("playing");
    }

    @Test
    void wrongConfrontationsCostAttemptsAndTheLastLosesTheGame() {
        Game game = player.newGame("{\"kind\": \"case\", \"staged\": true}");
        ObjectNode wrong = Secrets.of(stack, game).wrongConfrontation();
        for (int left = 2; left >= 0; left--) {
            JsonNode reaction = game.confront(wrong).expect(200);
            assertThat(reaction.path("attemptsLeft").asInt()).isEqualTo(left);
            assertThat(reaction.path("opened")).isEmpty();
            assertThat(reaction.path("state").asText()).isEqualTo(left > 0 ? "playing" : "lost");
        }

        assertThat(game.view().at("/debrief/attempts").findValuesAsText("account"))
                .hasSize(3);
        assertThat(game.eventTypes()).endsWith("game.confronted", "game.finished");
        assertEveryAnswerWasAsDescribed();
    }

    @Test
    void anEditorsSeedGivesTheSameCaseUnderAnotherId() {
        Player editor = Player.editor(stack);
        Game first = editor.newGame("{\"kind\": \"case\", \"seed\": \"twins\"}");
        Game second = editor.newGame("{\"kind\": \"case\", \"seed\": \"twins\"}");

        assertThat(second.id()).isNotEqualTo(first.id());
        assertThat(Secrets.of(stack, second)).isEqualTo(Secrets.of(stack, first));
        assertThat(editor.answers()).flatMap(Description.of(stack)::faultsIn).isEmpty();
    }

    @Test
    void theSwaggerPageIsServed() {
        Answer page = player.get("/q/swagger-ui/");
        assertThat(page.status()).isEqualTo(200);
        assertThat(page.response().body()).contains("/q/openapi");
    }

    private void assertEveryAnswerWasAsDescribed() {
        assertThat(player.answers()).flatMap(Description.of(stack)::faultsIn).isEmpty();
    }
}
