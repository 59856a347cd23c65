package dev.casewright.qa.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import dev.casewright.qa.browser.Visitor.Device;
import dev.casewright.qa.game.Game;
import dev.casewright.qa.game.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** An editor's round from a job to the calendar, and a player's daily as that editor then sees it. */
class DeskTest extends InBrowser {
    /** It must stay text in a page, a path and a query. */
    private static final String COLLECTION = "<i>Q&A? #1 100%";

    private static final String CALENDAR = "/v1/calendars/case";

    private Visitor editor;
    private Page page;

    @Test
    void anEditorMinesKeepsAndSchedulesAndSeesHowAPlayerFared() throws IOException, SQLException {
        editor = visitor(Device.DESKTOP);
        page = editor.page;
        signIn();
        cancelAJob();
        List<String> titles = mineAndKeep();
        JsonNode record = previewAndTestPlay(titles.get(0));
        retellAndRewrite(record);
        exportAndImport();
        search();
        schedule();
        playTheDaily();
        readTodaysFigures();

        editor.button("Sign out").click();
        assertThat(editor.field("Editor's token")).isVisible();
        Assertions.assertThat(page.evaluate("JSON.stringify([localStorage, sessionStorage])")
                        .toString())
                .doesNotContain(stack.editorToken());
    }

    private void signIn() {
        assertThat(editor.daily("case")).isVisible();
        editor.link("Editor's desk").click();
        enter("Editor's token", editor.token());
        assertThat(page.locator("[role=alert]")).hasText("That token isn't an editor's.");
        enter("Editor's token", " " + stack.editorToken() + " ");
    }

    private void cancelAJob() {
        editor.choose("Grade", "Easy");
        enter("Filter", "tag = LIAR and clue_cuont > 99");
        assertThat(page.locator("#filter-slip")).containsText(Pattern.compile("Column 16: .*clue_count"));
        assertThat(page.locator("#filter-slip mark")).hasText("clue_cuont");
        page.getByText("Tags and stats to filter by").click();
        assertThat(editor.button("LATE_CULPRIT")).isVisible();
        editor.inspectAtBothWidths("desk-jobs");

        editor.field("Candidates at most").fill("1000000");
        editor.field("Filter").fill("");
        new Keys(page).use(editor.button("LIAR"), "Enter");
        page.keyboard().press("Enter");
        assertThat(page.locator("job-page")).containsText("Failed most often: tag = LIAR");
        editor.button("Cancel the job").click();
        assertThat(page.locator("job-page .stamp")).hasText("cancelled");
    }

    /** Keeps three of a job's matches, and gives all their titles. */
    private List<String> mineAndKeep() {
        editor.link("Jobs").click();
        editor.field("Matches wanted").fill("6");
        editor.field("Seed").fill("the desk");
        enter("Filter", "clue_count >= 5");
        assertThat(page.locator("job-page .stamp")).hasText("done");
        Locator found = page.locator("puzzle-list li");
        assertThat(found).hasCount(6);
        enter("Keep in", COLLECTION);
        for (int index = 0; index < 3; index++) {
            found.nth(index).locator("button").click();
        }
        assertThat(found.locator("[aria-pressed=true]")).hasCount(3);
        editor.inspectAtBothWidths("desk-job");
        return found.locator("a").allInnerTexts();
    }

    private JsonNode previewAndTestPlay(String title) {
        page.locator("puzzle-list a").first().click();
        assertThat(page.locator("h1")).hasText(title);
        String id = page.url().substring(page.url().lastIndexOf('/') + 1);
        JsonNode record = Player.editor(stack)
                .get("/v1/library/puzzles/" + id)
                .expect(200)
                .path("record");
        String motive = record.at("/answer/motive").asText().substring(0, 20);
        assertThat(page.locator("puzzle-figures")).containsText("Not published yet");
        Assertions.assertThat(page.locator("main").textContent()).doesNotContain(motive, "clue_count");
        page.getByText("Released: players may").click();
        assertThat(page.locator("puzzle-figures")).containsText("No player has tried it yet");
        page.getByText("Show the answer").click();
        assertThat(page.locator("fold-out pre")).containsText(motive);

        editor.button("Test-play").click();
        assertThat(page.locator("case-desk .desk")).isVisible();
        editor.button("Give up").click();
        editor.button("Show the answer").click();
        editor.link("Back to the desk").click();
        return record;
    }

    private void retellAndRewrite(JsonNode record) {
        page.getByText("Retell in another theme").click();
        editor.field("New theme").selectOption("office");
        editor.button("Retell").click();
        assertThat(page.locator("puzzle-page .eyebrow").first()).containsText("office · released · revision 2");
        assertThat(page.locator(".question"))
                .not()
                .containsText(record.at("/answer/culprit").asText());

        page.getByText("Rewrite the text").click();
        editor.field("Slot").selectOption("title");
        page.locator("slot-editor textarea").fill("The {nonsense} Affair");
        editor.button("Save the text").click();
        assertThat(page.locator("slot-editor [role=alert]")).containsText("{nonsense}");
        editor.inspectAtBothWidths("desk-puzzle");
        page.locator("slot-editor textarea").fill("Ink & Ashes");
        editor.button("Save the text").click();
        assertThat(page.locator("h1")).hasText("Ink & Ashes");
    }

    private void exportAndImport() throws IOException {
        editor.link("Collections").click();
        Download download =
                page.waitForDownload(() -> editor.button("Export " + COLLECTION).click());
        List<String> lines = Files.readAllLines(download.path());
        Assertions.assertThat(lines).hasSize(3);
        Assertions.assertThat(Json.parse(lines.get(0)).at("/story/title").asText())
                .isEqualTo("Ink & Ashes");

        String file = "\uFEFF" + lines.get(1) + "\r\n\r\n{damaged\r\n";
        editor.field("File").setInputFiles(new FilePayload("kept.jsonl", "", file.getBytes(UTF_8)));
        enter("Into the collection", "Spare");
        assertThat(page.locator("import-form [role=status]"))
                .containsText("0 puzzles added, 1 in the library already, 1 line refused. Line 3,");
        editor.inspectAtBothWidths("desk-collections");
        editor.button("Delete Spare").click();
        editor.button("Delete it").click();
        assertThat(editor.link("Spare")).hasCount(0);
    }

    private void search() {
        editor.link(COLLECTION).click();
        assertThat(page.locator("search-results h2")).hasText("3 puzzles");
        enter("Filter", "clue_count < ");
        assertThat(page.locator("#filter-slip")).containsText("Column 14");
        enter("Filter", "clue_count < 5");
        assertThat(page.locator("search-results h2")).hasText("0 puzzles");
        enter("Filter", "tag = NO_GUESSING");
        editor.choose("Show", "Histograms");
        assertThat(page.locator(".tag-counts")).containsText("NO_GUESSING 3");
        assertThat(page.locator(".histograms figure").first()).isVisible();
        editor.inspectAtBothWidths("desk-histograms");
    }

    /** A year ahead, out of other tests' way. Mondays and Tuesdays are easy from the start. */
    private void schedule() {
        Player api = Player.editor(stack);
        JsonNode weekdays = api.get(CALENDAR).expect(200).path("weekdays");
        LocalDate monday = LocalDate.now(ZoneOffset.UTC).plusYears(1).with(DayOfWeek.MONDAY);
        editor.link("Calendar").click();
        editor.field("Thursday").selectOption("easy");
        editor.button("Save grades").click();
        assertThat(page.locator("weekday-form [role=status]")).containsText("Saved");
        editor.field("Collection").selectOption(COLLECTION);
        editor.field("From").fill(monday.toString());
        editor.button("Schedule").click();
        assertThat(page.locator("schedule-form [role=status]")).containsText("3 puzzles scheduled");
        api.send("PUT", CALENDAR, "{\"weekdays\": " + weekdays + "}").expect(200);
        page.locator("schedule-form [role=status] a").click();
        assertThat(day(monday)).containsText("Ink & Ashes");
        assertThat(day(monday.plusDays(2))).containsText("Empty");
        assertThat(day(monday.plusDays(3)).locator("a")).isVisible();

        day(monday).locator("button").click();
        editor.button("Empty the day").click();
        assertThat(day(monday)).containsText("Empty");
        day(monday.plusDays(1)).locator("button").click();
        editor.field("Look in").selectOption(COLLECTION);
        assertThat(page.locator("dialog li")).hasCount(3);
        editor.inspectAtBothWidths("desk-swap");
        editor.button("Use Ink & Ashes").click();
        assertThat(day(monday.plusDays(1))).containsText("Ink & Ashes");
    }

    private void playTheDaily() throws SQLException {
        Visitor player = visitor(Device.PHONE);
        Locator card = player.daily("case");
        assertThat(card).containsText("Ranked");
        player.button("Play today's case").click();
        player.button("Board").click();
        player.button("Hint").click();
        assertThat(player.page.locator("section.hint")).isVisible();
        JsonNode answer = player.record().path("answer");
        Game game = new Game(new Player(stack, player.token()), player.gameId());
        for (JsonNode row : answer.path("solution")) {
            if (row.path("suspect").equals(answer.path("culprit"))) {
                game.accuse(game.accusationOf(row)).expect(200);
            }
        }

        player.link("See the leaderboard").click();
        assertThat(card.locator(".stamp")).hasText("Solved");
        assertThat(card.locator(".figures dd")).hasText(new String[] {"1", "1"});
        assertThat(card.locator("tr.you td").nth(1))
                .hasText(game.view().path("score").asText());
        player.inspect("daily");

        seal(game);
        player.link("See your game").click();
        assertThat(player.page.locator("verdict-banner h2")).hasText("The answer is sealed.");
        player.link("See the leaderboard").click();
        card.getByLabel("The day before").click();
        player.button("Play this day, unranked").click();
        assertThat(player.page.locator("case-desk .desk")).isVisible();
        Assertions.assertThat(player.game().required("ranked").asBoolean()).isFalse();
    }

    /** Makes it an unranked guest's game, without restarting the gateway under that setting. */
    private void seal(Game game) throws SQLException {
        try (Connection database = stack.database(Service.GATEWAY);
                PreparedStatement update = database.prepareStatement("update game set sealed = true where id = ?")) {
            update.setString(1, game.id());
            update.executeUpdate();
        }
    }

    private void readTodaysFigures() {
        editor.link("Today").click();
        Locator today = page.locator(".days [aria-current=date]");
        assertThat(today.locator("a")).isVisible();
        assertThat(today.locator("button")).hasCount(0);
        editor.inspectAtBothWidths("desk-calendar");
        today.locator("a").click();
        Locator figures = page.locator("puzzle-figures");
        assertThat(figures).containsText(Pattern.compile("Solve rate\\s*100%\\s*Median time\\s*\\d+:\\d\\d"));
        assertThat(figures).containsText("Most hints were taken at step 1 of");
        page.getByText("Show what the steps say").click();
        assertThat(figures.locator(".worded")).not().isEmpty();
        editor.inspectAtBothWidths("desk-figures");
    }

    private Locator day(LocalDate date) {
        return page.locator(".days li:has([datetime='" + date + "'])");
    }

    private void enter(String label, String text) {
        editor.field(label).fill(text);
        editor.field(label).press("Enter");
    }
}
