package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads server-sent events as they come. Reading blocks, so a test that uses it needs a timeout. */
public final class EventStream implements AutoCloseable {
    private final InputStream body;
    private final BufferedReader lines;

    EventStream(HttpRequest request) {
        HttpResponse<InputStream> response = Player.HTTP
                .sendAsync(request, HttpResponse.BodyHandlers.ofInputStream())
                .join();
        assertThat(response.statusCode()).isEqualTo(200);
        assertThat(response.headers().firstValue("Content-Type")).contains("text/event-stream");
        body = response.body();
        lines = new BufferedReader(new InputStreamReader(body, StandardCharsets.UTF_8));
    }

    /** The next event's data, or null once the server has ended the stream. */
    public JsonNode next() throws IOException {
        Map<String, String> fields = new HashMap<>();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.isEmpty() && fields.containsKey("data")) {
                JsonNode event = Json.parse(fields.get("data"));
                assertThat(fields)
                        .containsEntry("id", event.path("id").asText())
                        .containsEntry("event", event.path("type").asText());
                return event;
            }
            String[] field = line.split(": ", 2);
            if (field.length == 2) {
                fields.put(field[0], field[1]);
            }
        }
        return null;
    }

    /** Every event until the server ends the stream. */
    public List<JsonNode> rest() throws IOException {
        List<JsonNode> events = new ArrayList<>();
        for (JsonNode event = next(); event != null; event = next()) {
            events.add(event);
        }
        return events;
    }

    @Override
    public void close() throws IOException {
        body.close();
    }
}
