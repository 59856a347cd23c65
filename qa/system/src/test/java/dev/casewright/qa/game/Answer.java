package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import java.net.http.HttpResponse;

/** What the gateway said to one request. */
public record Answer(HttpResponse<String> response) {
    public int status() {
        return response.statusCode();
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    public JsonNode json() {
        return Json.parse(response.body());
    }

    /** The body, which must have come with this status. */
    public JsonNode expect(int status) {
        assertThat(status()).as("%s: %s", response.request(), response.body()).isEqualTo(status);
        return json();
    }

    /** The detail of what must be a problem with this status and code. */
    public String problem(int status, String code) {
        JsonNode problem = expect(status);
        assertThat(header("Content-Type")).startsWith("application/problem+json");
        assertThat(problem.path("status").asInt()).isEqualTo(status);
        assertThat(problem.path("code").asText()).as(response.body()).isEqualTo(code);
        assertThat(problem.path("title").asText()).isNotBlank();
        assertThat(problem.path("detail").asText()).isNotBlank().doesNotContain("Exception", "jackson", "java.");
        return problem.path("detail").asText();
    }
}
