package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** A player who never thinks: they ask for a hint and do as it says. */
public record HintFollower(Game game) {
    private static final int MOST_HINTS = 200;

    /** Plays until a hint says to accuse, and gives that accusation without making it. */
    public ObjectNode playUpToTheAccusation() {
        for (int hints = 0; hints < MOST_HINTS; hints++) {
            JsonNode details = game.hint().path("details");
            if (details.path("type").asText().equals("accuse")) {
                return details.required("accusation").deepCopy();
            }
            details.path("moves").forEach(move -> game.move(move.toString()).expect(200));
            if (details.has("confrontation")) {
                JsonNode reaction = game.confront(details.path("confrontation")).expect(200);
                assertThat(reaction.path("correct").asBoolean())
                        .as(reaction.toString())
                        .isTrue();
            }
        }
        throw new AssertionError(MOST_HINTS + " hints did not lead to an accusation");
    }
}
