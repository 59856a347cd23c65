package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedStack.class)
class IdempotencyTest {
    private static final String KEY = "Idempotency-Key";
    private static final String CASE = "{\"kind\": \"case\", \"size\": 4}";

    private final RunningStack stack;
    private final Player player;

    IdempotencyTest(RunningStack stack) {
        this.stack = stack;
        this.player = Player.guest(stack);
    }

    @Test
    void aGameAskedForAgainOrAtOnceIsOneGame() {
        List<Answer> answers = player.postAtOnce("/v1/games", Collections.nCopies(12, CASE), KEY, "k");
        JsonNode first = answers.get(0).expect(202);
        assertThat(answers).map(answer -> answer.expect(202)).containsOnly(first);

        JsonNode waited = player.post("/v1/games?wait=60", "{ \"size\":4, \"kind\":\"case\" }", KEY, "k")
                .expect(202);
        assertThat(waited.path("id")).isEqualTo(first.path("id"));
        assertThat(waited.path("state").asText()).isEqualTo("playing");
    }

    @Test
    void aRepeatedMoveHintOrAccusationIsMadeOnce() {
        Game game = player.newGame();
        ObjectNode wrong = game.accusationOf(Secrets.of(stack, game).framed());
        Map.of("/moves", game.idleLinks().get(0), "/hints", "", "/accusations", wrong.toString())
                .forEach((route, body) -> {
                    List<Answer> answers =
                            player.postAtOnce(game.path() + route, Collections.nCopies(6, body), KEY, route);
                    assertThat(answers)
                            .map(answer -> answer.expect(route.equals("/hints") ? 202 : 200))
                            .containsOnly(answers.get(0).json());
                });

        JsonNode view = game.view();
        assertThat(view.path("version").asInt()).isEqualTo(2);
        assertThat(view.path("hintsUsed").asInt()).isEqualTo(1);
        assertThat(view.path("attemptsLeft").asInt()).isEqualTo(2);
    }

    @Test
    void theWinningAccusationIsReplayedThoughTheGameIsOver() {
        Game game = player.newGame();
        ObjectNode right = game.accusationOf(Secrets.of(stack, game).culpritsRow());
        JsonNode won = game.accuse(right, KEY, "k").expect(200);
        assertThat(game.accuse(right, KEY, "k").expect(200)).isEqualTo(won);
    }

    @Test
    void aKeyServesOneRequestAndARefusalDoesNotSpendIt() {
        Game game = player.newGame();
        game.move(Game.UNDO, KEY, "k").problem(422, "nothing-to-undo");
        game.move(game.idleLinks().get(0), KEY, "k").expect(200);

        assertThat(game.move(Game.UNDO, KEY, "k").problem(422, "key-reused")).startsWith(KEY);
        player.post("/v1/games", CASE, KEY, "k").problem(422, "key-reused");
        assertThat(game.links()).hasSize(1);
    }

    @Test
    void nobodyGetsTheAnswerToSomeoneElsesKey() {
        assertThat(Player.guest(stack)
                        .post("/v1/games", CASE, KEY, "k")
                        .expect(202)
                        .path("id"))
                .isNotEqualTo(
                        player.post("/v1/games", CASE, KEY, "k").expect(202).path("id"));
        Player nobody = new Player(stack, "");
        assertThat(nobody.post("/v1/guests", "", KEY, "k").expect(201))
                .isNotEqualTo(nobody.post("/v1/guests", "", KEY, "k").expect(201));
    }
}
