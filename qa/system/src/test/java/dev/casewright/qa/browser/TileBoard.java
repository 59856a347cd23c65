package dev.casewright.qa.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.stream.IntStream;

/** An open game of wordplay on a visitor's page, and its best play as the record has it. */
final class TileBoard {
    private static final int SIZE = 15;

    final boolean across;
    final List<Tile> best;
    final int length;
    private final int score;
    private final Visitor visitor;
    private final Page page;

    record Tile(int row, int column, char letter) {
        boolean isBlank() {
            return Character.isLowerCase(letter);
        }

        String capital() {
            return String.valueOf(Character.toUpperCase(letter));
        }
    }

    TileBoard(Visitor visitor) {
        this.visitor = visitor;
        page = visitor.page;
        assertThat(page.locator("tile-layer")).isVisible();
        JsonNode answer = visitor.record().required("answer");
        String coordinates = answer.required("coordinates").asText();
        String tiles = answer.required("tiles").asText();
        int row = Integer.parseInt(coordinates.replaceAll("\\D", "")) - 1;
        int column = coordinates.replaceAll("\\d", "").charAt(0) - 'A';
        across = Character.isDigit(coordinates.charAt(0));
        length = tiles.length();
        score = answer.required("score").asInt();
        best = IntStream.range(0, length)
                .filter(at -> tiles.charAt(at) != '.')
                .mapToObj(at -> new Tile(across ? row : row + at, across ? column + at : column, tiles.charAt(at)))
                .toList();
    }

    Locator square(Tile tile) {
        return page.locator("[data-square='%d']".formatted(tile.row * SIZE + tile.column));
    }

    Locator onRack(Tile tile) {
        return page.locator("[data-slot][aria-label^='%s']".formatted(tile.isBlank() ? "blank" : tile.letter + ","))
                .first();
    }

    Locator laid() {
        return page.locator("tile-layer .fresh");
    }

    Locator remark() {
        return page.locator(".reading-out");
    }

    void nameIfBlank(Tile tile) {
        if (tile.isBlank()) {
            visitor.button(tile.capital()).click();
            assertThat(page.locator("dialog")).hasCount(0);
        }
    }

    /** Playwright can only tap, so the touches go straight to the browser. */
    void dragByFinger(Locator from, Locator to) {
        CDPSession browser = page.context().newCDPSession(page);
        touch(browser, "touchStart", middleOf(from));
        touch(browser, "touchMove", middleOf(to));
        touch(browser, "touchEnd", "");
        browser.detach();
    }

    private static String middleOf(Locator element) {
        BoundingBox box = element.boundingBox();
        return "{x: " + (box.x + box.width / 2) + ", y: " + (box.y + box.height / 2) + "}";
    }

    private static void touch(CDPSession browser, String type, String point) {
        browser.send(
                "Input.dispatchTouchEvent",
                JsonParser.parseString("{type: %s, touchPoints: [%s]}".formatted(type, point))
                        .getAsJsonObject());
    }

    /** The page reckons the score by itself. */
    void assertBestIsLaid() {
        assertThat(laid()).hasCount(best.size());
        assertThat(remark()).containsText(": " + score + " point");
    }
}
