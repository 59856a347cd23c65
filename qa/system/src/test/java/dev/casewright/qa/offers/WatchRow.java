package dev.casewright.qa.offers;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import dev.casewright.qa.stack.RunningStack;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;

/** What the hint service remembers of a game. Only this can show that it has seen a move and chosen to say nothing. */
record WatchRow(RunningStack stack, String gameId) {
    /** Waits for both the start and the first state, which come on different topics. */
    void awaitStart() {
        awaitSequence(0);
        awaitRow(row -> row.at("/watch/mode").isObject());
    }

    void awaitSequence(long sequence) {
        awaitRow(row -> row.at("/watch/sequence").asLong(-1) >= sequence);
    }

    List<String> rulesThatOffered() {
        return awaitRow(row -> !row.isMissingNode()).at("/watch/offers").findValuesAsText("rule");
    }

    JsonNode awaitRow(Predicate<JsonNode> isThere) {
        return await().pollInterval(Duration.ofMillis(30))
                .atMost(Duration.ofSeconds(30))
                .until(this::read, isThere);
    }

    private JsonNode read() throws SQLException {
        try (var database = stack.database(Service.HINT);
                var query = database.prepareStatement(
                        "select json_build_object('watch', watch::json, 'due', due_at) from watched_game where id"
                                + " = ?")) {
            query.setString(1, gameId);
            try (var rows = query.executeQuery()) {
                return rows.next() ? Json.parse(rows.getString(1)) : MissingNode.getInstance();
            }
        }
    }
}
