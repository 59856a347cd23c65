package dev.casewright.qa.offers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import dev.casewright.qa.game.Game;
import dev.casewright.qa.game.HintFollower;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Players over HTTP, under the shipped rules. */
@ExtendWith(SharedStack.class)
class OffersTest {
    private final Game game;
    private final WatchRow row;

    OffersTest(RunningStack stack) {
        game = Player.guest(stack).newGame();
        row = new WatchRow(stack, game.id());
        row.awaitStart();
    }

    @Test
    void aWrongClaimBringsAnOfferOfAHintAboutIt() {
        // A cell is either confirmed or ruled out, so just one of these is wrong.
        ObjectNode link = (ObjectNode) Json.parse(game.idleLinks().get(0));
        play(link.put("claim", "is").toString());
        if (row.rulesThatOffered().isEmpty()) {
            play(link.put("claim", "not").toString());
        }

        JsonNode hint = accept(awaitOffer());

        assertThat(row.rulesThatOffered()).containsExactly("wrong-claim");
        assertThat(hint.path("state").asText()).isEqualTo("given");
        assertThat(hint.path("text").asText()).isNotBlank();
    }

    @Test
    void aDozenIdleLinksBringAnOfferThatSaysNothingOfItsRule() {
        game.idleLinks().stream().limit(12).forEach(this::play);

        assertThat(awaitOffer().fieldNames()).toIterable().containsExactlyInAnyOrder("id", "at");
        assertThat(row.rulesThatOffered()).containsExactly("idle-links");
    }

    @Test
    void aPlayerWhoIsDoingWellIsLeftAlone() {
        new HintFollower(game).playUpToTheAccusation();

        row.awaitSequence(game.view().required("version").asLong());

        assertThat(row.rulesThatOffered()).isEmpty();
        assertThat(game.eventTypes()).doesNotContain("hint.offered");
    }

    @Test
    void aHintThatIsAskedForDoesNotWaitForTheDatabase(RunningStack stack) throws SQLException {
        try (var database = stack.database(Service.HINT);
                var statement = database.createStatement()) {
            database.setAutoCommit(false);
            statement.execute("lock table watched_game");
            game.move(game.idleLinks().get(0)).expect(200);

            assertThat(game.hint().path("text").asText()).isNotBlank();
            database.rollback();
        }
    }

    private void play(String move) {
        game.move(move).expect(200);
        row.awaitSequence(game.view().required("version").asLong());
    }

    private JsonNode awaitOffer() {
        return await().atMost(Duration.ofSeconds(30))
                .until(
                        () -> game.events().stream()
                                .filter(event -> event.path("type").asText().equals("hint.offered"))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow()
                .findPath("offer");
    }

    private JsonNode accept(JsonNode offer) {
        String body = Json.object().put("offer", offer.required("id").asText()).toString();
        return game.player().post(game.path() + "/hints?wait=60", body).expect(202);
    }
}
