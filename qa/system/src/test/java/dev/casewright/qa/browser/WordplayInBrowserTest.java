package dev.casewright.qa.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.casewright.qa.browser.TileBoard.Tile;
import dev.casewright.qa.browser.Visitor.Device;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Each way to lay tiles, and the desk with wordplay. */
class WordplayInBrowserTest extends InBrowser {
    private static final int CENTRE = 7;

    @Test
    void touchWinsTheDailyAfterAnExchangeAndEveryHint() {
        Visitor visitor = visitor(Device.PHONE);
        Page page = visitor.page;
        visitor.button("Play today's wordplay").tap();
        TileBoard board = new TileBoard(visitor);
        Tile first = board.best.get(0);

        visitor.button("Exchange").tap();
        page.locator("dialog .rack button").first().tap();
        visitor.button("Exchange 1 tile").tap();
        Assertions.assertThat(
                        page.locator(".plays tbody td").first().innerText().replace(",", ""))
                .isEqualTo(visitor.game().at("/tries/0/rank").asText());

        visitor.button("Hint").tap();
        assertThat(board.square(board.best.get(board.best.size() / 2))).containsText("in the hint's area");
        visitor.button("Tell me more (−100)").tap();
        assertThat(page.locator("section.hint")).containsText("has " + board.length + " letters");
        visitor.button("Tell me more (−100)").tap();
        assertThat(page.locator("td.lit")).hasCount(board.length);

        page.locator(".scoreline").scrollIntoViewIfNeeded();
        board.dragByFinger(board.onRack(first), board.square(first));
        board.nameIfBlank(first);
        board.square(first).tap();
        assertThat(board.laid()).hasCount(0);
        board.square(first).tap();
        if (!board.across) {
            board.square(first).tap();
        }
        for (Tile tile : board.best) {
            board.onRack(tile).tap();
            board.nameIfBlank(tile);
        }
        board.assertBestIsLaid();
        visitor.inspect("wordplay-laid");
        visitor.button("Play").tap();

        assertSolved(page);
        Assertions.assertThat(visitor.game().at("/debrief/points/hints").asInt())
                .as("the hint costs what its buttons said")
                .isEqualTo(-3 * 100);
        visitor.link("See the leaderboard").tap();
        assertThat(visitor.daily("wordplay").locator(".stamp")).hasText("Solved");
    }

    @Test
    void theKeyboardAloneWins() {
        Visitor visitor = visitor(Device.DESKTOP);
        Page page = visitor.page;
        Keyboard keyboard = page.keyboard();
        Keys keys = new Keys(page);
        visitor.button("Play wordplay").press("Enter");
        TileBoard board = new TileBoard(visitor);
        Tile first = board.best.get(0);

        keys.tabTo(page.locator("td[tabindex='0']"));
        keys.press(first.row() - CENTRE, "ArrowDown", "ArrowUp");
        keys.press(first.column() - CENTRE, "ArrowRight", "ArrowLeft");
        if (!board.across) {
            keyboard.press("Space");
        }
        keyboard.press(keyFor(first));
        assertThat(board.square(first)).hasAccessibleName(Pattern.compile(first.capital() + ",.* newly laid"));
        keyboard.press("Backspace");
        assertThat(board.laid()).hasCount(0);
        assertThat(board.square(first)).isFocused();
        board.best.forEach(tile -> keyboard.press(keyFor(tile)));
        board.assertBestIsLaid();
        keyboard.press("Enter");

        assertSolved(page);
        assertThat(page.locator(".shown .fresh")).hasCount(board.best.size());
        Locator runnerUp = page.locator(".plays button").nth(1);
        keys.use(runnerUp, "Enter");
        assertThat(page.locator(".shown p b")).hasText(runnerUp.innerText());
        visitor.inspectAtBothWidths("wordplay-debrief");
    }

    @Test
    void anEditorMinesABingoWithABlankAndWinsItByMouse() {
        Visitor editor = visitor(Device.DESKTOP);
        Page page = editor.page;
        mineAndKeep(editor);
        editor.link("Library").click();
        editor.link("Case").click();
        editor.link("Collections").click();
        editor.link("Bingos").click();
        page.locator("puzzle-list a").click();
        assertThat(page.locator("puzzle-page .word-board td")).hasCount(15 * 15);
        editor.inspectAtBothWidths("desk-wordplay");

        editor.button("Test-play").click();
        TileBoard board = new TileBoard(editor);
        for (Tile tile : board.best) {
            board.onRack(tile).click();
            board.square(tile).click();
            board.nameIfBlank(tile);
        }
        board.assertBestIsLaid();
        board.square(board.best.get(3)).dragTo(page.locator(".scoreline"));
        editor.button("Play").click();
        assertThat(board.remark().locator("mark")).containsText("gap");
        assertThat(board.laid()).hasCount(6);
        editor.inspect("wordplay-refused");
        editor.button("Recall").click();
        editor.button("Shuffle").click();
        for (Tile tile : board.best) {
            board.onRack(tile).dragTo(board.square(tile));
            board.nameIfBlank(tile);
        }
        editor.button("Play").click();

        assertSolved(page);
        editor.link("Back to the desk").click();
        editor.link("Calendar").click();
        editor.link("Wordplay").click();
        assertThat(editor.link("Wordplay")).hasAttribute("aria-current", "true");
        page.locator(".days [aria-current=date] a").click();
        assertThat(page.locator("puzzle-page .eyebrow").first()).containsText("wordplay · ");
    }

    private void mineAndKeep(Visitor editor) {
        editor.link("Editor's desk").click();
        editor.field("Editor's token").fill(stack.editorToken());
        editor.page.keyboard().press("Enter");
        editor.link("Wordplay").click();
        editor.field("The bots play").selectOption("LEVEL4_COMMON_WORD_BOT");
        editor.field("Filter").fill("tag = BLANK_BINGO");
        editor.field("Matches wanted").fill("1");
        editor.field("Candidates at most").fill("20");
        editor.button("Start the job").click();
        assertThat(editor.page.locator("job-page .stamp")).hasText("done");
        editor.field("Keep in").fill("Bingos");
        editor.page.keyboard().press("Enter");
        editor.page.locator("puzzle-list [aria-pressed=false]").click();
        assertThat(editor.page.locator("puzzle-list [aria-pressed=true]")).isVisible();
    }

    private static String keyFor(Tile tile) {
        return (tile.isBlank() ? "Shift+Key" : "Key") + tile.capital();
    }

    private static void assertSolved(Page page) {
        assertThat(page.locator("verdict-banner .stamp")).hasText("Solved");
    }
}
