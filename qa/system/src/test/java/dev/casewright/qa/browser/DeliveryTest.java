package dev.casewright.qa.browser;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.qa.browser.Visitor.Device;
import io.restassured.response.Response;
import org.junit.jupiter.api.Test;

class DeliveryTest extends InBrowser {
    private static final String STATIC_FILES =
            "performance.getEntries().filter(entry => entry.encodedBodySize && !entry.name.includes('/v1/'))";

    @Test
    void theWayToTheGridIsLightAndLeavesTheGraphTheDeskAndOtherKindsForLater() {
        Visitor visitor = visitor(Device.DESKTOP);
        visitor.openCase("Classic");
        int bytes =
                (Integer) visitor.page.evaluate(STATIC_FILES + ".reduce((sum, file) => sum + file.encodedBodySize, 0)");
        System.err.println("[browser] The first load is " + bytes + " bytes.");
        assertThat(bytes).isBetween(10_000, 300_000);
        assertThat(visitor.page
                        .evaluate(STATIC_FILES + ".map(file => file.name).join()")
                        .toString())
                .contains("main.js")
                .doesNotContain("canvas", "editor-desk")
                .containsOnlyOnce("screens-");
    }

    @Test
    void thePageIsCompressedAndUnderAStrictPolicy() {
        Response page = given().get(stack.gatewayUrl() + "/");
        assertThat(page.header("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe", "*");
        Response script = given().get(stack.gatewayUrl() + "/app/main.js");
        assertThat(script.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(script.header("Cache-Control")).isEqualTo("no-cache");
    }

    @Test
    void aRefusalComesUnder200OnlyWhenThatIsAskedFor() {
        String url = stack.gatewayUrl() + "/v1/themes";
        Response quiet = given().header("Prefer", "quiet-refusals").get(url);
        assertThat(quiet.statusCode()).isEqualTo(200);
        assertThat(quiet.contentType()).startsWith("application/problem+json");
        assertThat(quiet.jsonPath().getInt("status")).isEqualTo(401);
        assertThat(given().get(url).statusCode()).isEqualTo(401);
    }
}
