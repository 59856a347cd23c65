package dev.casewright.qa.jobs;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.qa.game.Player;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** One job's routes, as an editor calls them. Closing cancels it, so that no test leaves work for the next. */
record MiningJob(Player editor, String id) implements AutoCloseable {
    /** It finds nothing, and takes far longer than any test. */
    static final String ENDLESS =
            "{\"kind\": \"case\", \"filter\": \"clue_count > 0 and clue_count > 999\", \"count\": 1000000}";

    static MiningJob start(Player editor, String order) {
        return new MiningJob(
                editor, editor.post("/v1/jobs", order).expect(202).path("id").asText());
    }

    String path() {
        return "/v1/jobs/" + id;
    }

    JsonNode view() {
        return editor.get(path()).expect(200);
    }

    JsonNode ended() {
        return editor.get(path() + "?wait=60").expect(200);
    }

    void awaitExamined(long candidates) {
        await().atMost(Duration.ofMinutes(2))
                .until(() -> view().path("examined").asLong() >= candidates);
    }

    /** Read in small pages, to try the paging too. */
    List<String> matches() {
        List<String> ids = new ArrayList<>();
        for (String after = "0"; after != null; ) {
            JsonNode page =
                    editor.get(path() + "/matches?limit=10&after=" + after).expect(200);
            page.path("items").forEach(match -> ids.add(match.asText()));
            after = page.path("next").textValue();
        }
        return ids;
    }

    JsonNode cancel() {
        return editor.post(path() + "/cancellation", "").expect(200);
    }

    @Override
    public void close() {
        cancel();
    }
}
