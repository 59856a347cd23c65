package dev.casewright.qa.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.restassured.RestAssured.given;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotCaret;
import dev.casewright.input.Json;
import dev.casewright.qa.stack.RunningStack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.assertj.core.api.Assertions;

/** One person's browser, with its own storage. */
final class Visitor {
    private static final int PATIENCE_MS = 30_000;

    final Page page;
    private final Device device;
    private final BrowserContext context;
    private final RunningStack stack;
    private final List<String> complaints = new ArrayList<>();

    /** Between them they cover both colour schemes. */
    enum Device {
        DESKTOP(1280, 800, ColorScheme.LIGHT),
        PHONE(375, 667, ColorScheme.DARK);

        private final int width;
        private final int height;
        private final ColorScheme scheme;

        Device(int width, int height, ColorScheme scheme) {
            this.width = width;
            this.height = height;
            this.scheme = scheme;
        }
    }

    Visitor(Browser browser, Device device, RunningStack stack) {
        this.device = device;
        this.stack = stack;
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
        context = browser.newContext(new Browser.NewContextOptions()
                .setViewportSize(device.width, device.height)
                .setHasTouch(device == Device.PHONE)
                .setColorScheme(device.scheme));
        context.setDefaultTimeout(PATIENCE_MS);
        context.onConsoleMessage(message -> complaints.add(message.text()));
        context.onWebError(error -> complaints.add(error.error()));
        context.onRequest(request -> {
            if (!request.url().startsWith(stack.gatewayUrl() + "/")) {
                complaints.add("asked for " + request.url());
            }
        });
        page = context.newPage();
        page.navigate(stack.gatewayUrl());
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator link(String name) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    void choose(String group, String option) {
        page.getByRole(
                        AriaRole.GROUP,
                        new Page.GetByRoleOptions().setName(group).setExact(true))
                .getByLabel(option)
                .check();
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    /** The start page's card for a kind's daily. */
    Locator daily(String kind) {
        return page.locator("daily-card:has(#daily-" + kind + ")");
    }

    /** Opens a case from the start page's form, and goes to its board. */
    void openCase(String mode) {
        choose("Mode", mode);
        button("Open the case").click();
        assertThat(page.locator("case-desk .desk")).isVisible();
        if (device == Device.PHONE) {
            button("Board").click();
        }
    }

    /** A square of the grid, whose label ends in its state. */
    Locator square(String one, String other) {
        return square(page, one, other);
    }

    static Locator square(Page page, String one, String other) {
        return page.locator("grid-view :is([aria-label^=\"%1$s and %2$s:\"], [aria-label^=\"%2$s and %1$s:\"])"
                .formatted(one, other));
    }

    void awaitSaved() {
        assertThat(page.locator(".notices")).hasAttribute("data-unsaved", "0");
    }

    /** The whole record of the game on the page, as an editor sees it. */
    JsonNode record() {
        return fetch(stack.editorToken(), "/record");
    }

    /** The game as the server has it. */
    JsonNode game() {
        return fetch(token(), "");
    }

    /** The guest's. */
    String token() {
        return (String) page.evaluate("JSON.parse(localStorage['casewright.token'])");
    }

    String gameId() {
        return page.url().substring(page.url().lastIndexOf('/') + 1);
    }

    private JsonNode fetch(String token, String route) {
        return Json.parse(given().auth()
                .oauth2(token)
                .get(stack.gatewayUrl() + "/v1/games/" + gameId() + route)
                .asString());
    }

    /** Holds the screen to axe and to the device's width, and leaves a picture in target/screens. */
    void inspect(String screen) {
        measure(screen, device);
        Assertions.assertThat(new AxeBuilder(page)
                        .analyze().getViolations().stream()
                                .filter(rule -> Set.of("serious", "critical").contains(rule.getImpact()))
                                .map(rule -> rule.getId() + ": "
                                        + rule.getNodes().get(0).getHtml()))
                .as(screen)
                .isEmpty();
    }

    /** Inspects the screen, and holds it to a phone's width too. */
    void inspectAtBothWidths(String screen) {
        inspect(screen);
        imitate(Device.PHONE);
        measure(screen, Device.PHONE);
        imitate(device);
    }

    private void imitate(Device other) {
        page.setViewportSize(other.width, other.height);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(other.scheme));
    }

    private void measure(String screen, Device shownAs) {
        page.screenshot(new Page.ScreenshotOptions()
                .setCaret(ScreenshotCaret.INITIAL)
                .setFullPage(true)
                .setPath(Path.of("target/screens", screen + "-" + shownAs + ".png")));
        Assertions.assertThat(
                        page.evaluate(
                                "[...document.querySelectorAll('html, main, .working, .reading, dialog')].some(box => box.scrollWidth > box.clientWidth)"))
                .as("%s scrolls sideways", screen)
                .isEqualTo(false);
    }

    /** The browser itself logs a request that found no server, and no page can stop it. */
    void excuseLostRequests() {
        complaints.removeIf(line -> line.startsWith("Failed to load resource: net::ERR_"));
    }

    void excuseStatus(int status) {
        complaints.removeIf(
                line -> line.startsWith("Failed to load resource: the server responded with a status of " + status));
    }

    List<String> leave() {
        context.close();
        return complaints;
    }
}
